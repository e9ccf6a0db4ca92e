"""Armies that authors define, and the impossible ones that are refused."""

import pytest
from pydantic import ValidationError

from game.engine.ids import PieceId
from game.engine.match import opening_state
from game.folders import ASSETS, SCENARIOS
from game.rules.asoiaf import RULES
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.terms import Specialty
from game.rules.asoiaf.setup.placements import ObjectivePlacement
from game.scenario.catalogue import load_scenario
from game.scenario.checker import check
from tests.rules.asoiaf.field import HERO, A, G, H, N, S, field, person, scenario, thing, unit

FOES = unit(G, N, "foot", -5, -3), unit(H, S, "foot", -5, 3)


def faults(*placed, **more):
    return [(f.placement, f.message) for f in RULES.check(scenario(*FOES, *placed, **more))]


def test_a9_1_heroes_are_limited_by_the_commanders_status():
    heroes = [person(PieceId(n), N, "champion", n - 30, 0) for n in range(30, 35)]
    assert not faults(*heroes[:4])
    ((who, message),) = faults(*heroes)
    assert who == 34 and "A9.1" in message


@pytest.mark.parametrize(
    ("placed", "rule"),
    [
        (person(A, N, "captain", 0, 0, "sub_commander"), "A4.1"),
        (unit(A, N, "foot", 0, 0, leader="Nobody"), "A4.1"),
        (unit(A, N, "spears", 0, 0, fighting=4), "A2.1"),
        (unit(A, N, "foot", 0, 0, stealth=3), "A2.1"),
        (unit(A, N, "foot", 0, 0, fighting=4), "A2.1"),
        (unit(A, N, "riders", 1, 1), "A3.2"),
        (unit(A, N, "foot", 0, 0, zone="Nowhere"), "A8.4"),
        (unit(A, N, "foot", 0, 0, may_hide=True), "A8.1"),
        (unit(PieceId(9), N, "foot", -5, -3), "A3.1"),
        (person(A, N, "champion", -5, 3), "A9.3"),
        (person(A, N, "champion", 0, 0, off="pike"), "A11.4"),
        (person(A, N, "sellsword", 0, 0, sellsword=True), "A12.5"),
        (person(A, N, "envoy", 0, 0, feelings=("Nobody: friendly",)), "A12.4"),
        (thing(ObjectivePlacement, 1, 0, 0, prize=True, owner=N), "A10.4"),
    ],
)
def test_an_impossible_object_is_refused_with_its_rule(placed, rule):
    found = faults(placed, ground={(1, 1): "forest"})
    assert found and all(who == placed.id and f"({rule})" in message for who, message in found)


@pytest.mark.parametrize(
    "bad", [{"specialties": ("juggling 2",)}, {"feelings": ("Ann",)}, {"will": 0}]
)
def test_a_malformed_rating_is_refused(bad):
    with pytest.raises(ValidationError):
        person(A, N, "lord", 0, 0, **bad)


def copy_of_the_lesson(folder, old, new):
    text = (SCENARIOS / "millers-bell.tmx").read_text(encoding="utf-8")
    path = folder / "mine.tmx"
    path.write_text(text.replace("../assets", ASSETS.as_posix()).replace(old, new, 1), "utf-8")
    return path


def test_an_unknown_weapon_is_refused_with_the_name_and_the_rule(tmp_path):
    champion = '<property name="type" value="champion"'
    path = copy_of_the_lesson(
        tmp_path, champion, f'<property name="main" value="longswerd"/>{champion}'
    )
    (problem,) = map(str, check(path).problems)
    assert all(part in problem for part in ("Sir Odo Fenmarsh", "A11.2", "longsword"))


def test_authors_add_types_in_house_rules(tmp_path):
    path = copy_of_the_lesson(tmp_path, 'value="levy"', 'value="pikes"')
    path.with_suffix(".toml").write_text(
        '[units.pikes]\nkind = "infantry"\ntraining = "veteran"\ngear = "infantry"\n'
        "abilities = { endurance = 4 }\n"
    )
    state = opening_state(load_scenario(path))
    assert [unit.health for unit in state.all(Unit) if unit.type == "pikes"] == [18]


def test_authors_override_ratings_on_the_object():
    mine = person(HERO, N, "envoy", 0, 0, endurance=5, specialties=("Long Blades 2",), main="mace")
    who = field(mine).pieces[HERO]
    assert (who.health, who.bonus(Specialty.LONG_BLADES), who.bonus(Specialty.ACT)) == (15, 2, 1)


def test_a_type_with_an_unknown_weapon_is_refused():
    table = RULES.default_tables()
    table["characters"]["lord"]["main"] = "spoon"
    with pytest.raises(ValidationError, match=r"characters.lord.*spoon.*A11.2"):
        RULES.tables(**table)
