"""What authors may write, and what is refused."""

import pytest
from pydantic import ValidationError

from game.board import Cell, Hex, Terrain
from game.engine.translation import Words
from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.combat.clash import battlelines
from game.rules.edad_oscura.model.pieces import Action
from game.rules.edad_oscura.model.terms import Verb
from game.rules.edad_oscura.setup.placements import ObjectivePlacement
from tests.rules.edad_oscura.night import (
    ALLY,
    BLUE,
    FRIEND,
    FRONT,
    HERE,
    HERO,
    OURS,
    RED,
    THEIRS,
    act,
    hero,
    host,
    melee,
    scenario,
)

HOSTS = (host(OURS, RED, HERE, 0), host(THEIRS, BLUE, FRONT, 3))


def faults(*placements, **more):
    return " ".join(
        fault.message for fault in RULES.check(scenario(*placements, **more)) if not fault.warning
    )


def house_rules(table, name, entry):
    tables = RULES.default_tables()
    tables[table][name] = entry
    return tables


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            {"disciplines": ("Potense 2",)},
            'Nuño el Mazo has the unknown discipline "potense". Did you mean "potence"?',
        ),
        ({"strength": 6}, "Nuño el Mazo has Strength 6, past the limit of 5 for generation 10"),
        ({"disciplines": ("celerity 7",), "generation": 7}, "Celerity 7, past the limit of 6"),
        ({"disciplines": ("potence 500",)}, "Potence 500, past the limit of 5"),
        ({"generation": 2}, "unknown generation 2"),
        ({"blood": 14}, "holds only 13"),
        ({"mortal": True}, "a mortal cannot have"),
        ({"self_control": 2, "instinct": 2}, "both"),
        ({"at": (3, 3)}, "not with a friendly host"),
        ({"weapons": ("claws",)}, "claws are grown"),
    ],
)
def test_a_faulty_hero_is_refused_by_name(written, said):
    assert said in faults(*HOSTS, hero(HERO, "nuno", **written))


def test_faults_of_the_armies():
    assert "has no host" in faults(HOSTS[0])
    assert "shares a hex" in faults(*HOSTS, host(ALLY, RED, HERE, 0))
    assert "cannot stand on water" in faults(*HOSTS, ground={HERE: Cell(Terrain.WATER)})
    assert "already commanded" in faults(
        *HOSTS, hero(HERO, "gil", leader=True), hero(FRIEND, "nuno", leader=True)
    )
    assert "there is none" in faults(*HOSTS, dawn="objectives")
    island = ObjectivePlacement(id=50, name="", hex=Hex(3, 3))
    moat = dict.fromkeys(island.hex.neighbours, Cell(Terrain.WATER))
    assert "No host can reach" in faults(*HOSTS, island, dawn="objectives", ground=moat)


def test_an_author_defines_a_discipline_a_power_and_a_hero():
    tables = house_rules("disciplines", "koldunism", {})
    tables["powers"]["hoarfrost"] = {"discipline": "koldunism", "dots": 1, "kills_per_dot": 3}
    tables["heroes"]["vlad"] = {"name": "Vlad", "generation": 6, "disciplines": {"koldunism": 6}}
    state = melee(hero(HERO, "vlad", disciplines=("Koldunism: 7",)), tables=tables)
    done = act(state, Action(Verb.IMMEDIATE, THEIRS, power="hoarfrost"))
    assert done.state.pieces[THEIRS].soldiers == 1000 - 21
    assert "Vlad used Hoarfrost on Host 2." in [
        Words()(x.text, state) for x in done.lines if not x.quiet
    ]


@pytest.mark.parametrize(
    ("table", "name", "entry", "said"),
    [
        (
            "heroes",
            "vlad",
            {"disciplines": {"frost": 1}},
            'vlad has the unknown discipline "frost"',
        ),
        ("heroes", "vlad", {"name": "Vlad", "attributes": {"wits": 6}}, "Vlad has Wits 6"),
        ("powers", "x", {"discipline": "frost", "dots": 1}, "unknown discipline"),
        (
            "powers",
            "x",
            {"discipline": "mortis", "dots": 1, "reach": "self", "kills_per_dot": 1},
            "reach",
        ),
        ("duel", "min_rounds", 11, "min_rounds must not be above max_rounds"),
        ("host", "move_points", {"foot": 3}, "needs an entry for horse"),
        ("clash", "scales", [], "at least 1"),
    ],
)
def test_house_rules_that_would_break_play_are_refused(table, name, entry, said):
    with pytest.raises(ValidationError, match=said):
        RULES.tables(**house_rules(table, name, entry))


def test_house_rules_that_allow_a_pool_of_over_fifty_dice_are_refused():
    tables = house_rules("hero", "boost_over_trait_max", 10)
    tables["weapons"]["axe"]["damage"] = 10
    elder = hero(HERO, "nuno", generation=4)
    assert "a blow of up to 51 dice" in faults(*HOSTS, elder, tables=tables)
    assert faults(*HOSTS, elder) == ""


def test_a_least_level_that_would_throw_over_fifty_dice_is_refused():
    tables = house_rules("counterattack", "provoker_dice", 2)
    tables["host"]["min_level"] = 48
    assert faults(*HOSTS, tables=tables) == ""
    tables["host"]["min_level"] = 49
    assert "up to 51 dice" in faults(*HOSTS, tables=tables)


def test_e11_2_the_scales_go_on_past_the_end_of_their_table():
    state = melee(ours=1300, theirs=700, tables=house_rules("clash", "scales", [1, 2, 5]))
    line = battlelines(state, (OURS, THEIRS))[RED]
    assert (line.pool.dice, line.scale) == (7, 100)
