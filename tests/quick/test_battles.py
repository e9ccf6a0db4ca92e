"""Quick battles: every kind is a sound scenario, and the commands make them."""

import json
from collections import Counter
from itertools import cycle, product
from random import Random

import pytest

import game
from game.board import Hexside, Terrain, spread
from game.cli import main
from game.common.plot.deployment import Arrange
from game.common.plot.ways import ways_to_win
from game.engine.ids import Side
from game.engine.match import Match
from game.engine.scenario_model import Label
from game.engine.translation import Words
from game.quick.battle import Wishes, quick_battle
from game.quick.choices import Country, Kind, Size
from game.rules import RULE_SETS, rule_set
from game.scenario.checker import check_scenario
from game.scenario.muster.buying import buy, least_of
from game.scenario.muster.files import ARMIES, keep
from game.scenario.muster.lists import all_lists, lists_of, points_of
from tests.common.plot.field import to_turn

MIXED = [
    (*each, country, size)
    for each, country, size in zip(
        product(RULE_SETS, Kind), cycle(Country), cycle([*Size, Size.SMALL]), strict=False
    )
]


def made(rules, **wishes):
    return quick_battle(Wishes(rule_set(rules), **wishes))


@pytest.mark.parametrize(("rules", "kind", "country", "size"), MIXED)
def test_every_kind_is_a_sound_battle_on_ground_in_one_piece(rules, kind, country, size):
    language = "es" if size is Size.MEDIUM else "en"
    wishes = {"kind": kind, "country": country, "size": size, "language": language}
    scenario = made(rules, seed=len(rules + kind), **wishes).scenario()
    assert check_scenario(scenario).problems == []
    board = scenario.board
    dry = {at for at in board.cells if board.terrain(at) is not Terrain.WATER}
    assert spread([min(dry)], dry.__contains__, len(dry), board.joins).keys() == dry
    assert Terrain.ROAD in map(board.terrain, dry)
    assert (Hexside.RIVER in board.hexsides.values()) == (kind is Kind.CROSSING)
    names = scenario.placed(Label)
    assert len(names) >= 2
    assert {board.terrain(name.hex) for name in names} <= {Terrain.CLEAR, Terrain.WATER}
    if kind is Kind.AMBUSH:
        hidden = [each.hex for each in scenario.placements if getattr(each, "secret", False)]
        woods = [at for at in dry if board.terrain(at) is Terrain.WOODS]
        assert min(at.distance(tree) for at in hidden for tree in woods) <= 2
    match = Match.start(scenario, 1)
    assert isinstance(match.pending, Arrange)
    assert {way.side for way in ways_to_win(match.state)} == set(Side) or kind is Kind.PITCHED
    assert to_turn(match, 2).state.turn == 2


@pytest.mark.parametrize("offered", all_lists(), ids=lambda offered: offered.id)
def test_an_army_is_bought_within_its_lists_bounds_and_its_points(offered):
    for points in (500, 1000, 1600):
        army = buy(offered, points, Random(points))
        assert 0.93 * points <= points_of(army) <= points
        assert points_of(least_of(offered, Random(1), points)) <= points
    counts = Counter(unit.name for unit in buy(offered, 1000, Random(1)).units)
    for recruit, least, most in offered.offers:
        if recruit.kind == offered.rules.recruiter.unit:
            assert least <= counts[recruit.name] <= most
    assert Words("es")(offered.about) != offered.about


def test_a_list_never_runs_out_of_names_for_its_officers():
    offered = lists_of(rule_set("spqr"))["seleucids"]
    names = [person.name for person in buy(offered, 8000, Random(1)).people]
    assert len(set(names)) == len(names) > len(offered.names)


def test_rome_stands_in_its_lines_with_the_horse_on_the_wings():
    rome = lists_of(rule_set("spqr"))["rome"]
    scenario = made("spqr", armies=(rome, rome), size=Size.MEDIUM, kind=Kind.PITCHED).scenario()
    places = {}
    for piece in scenario.placements:
        if getattr(piece, "type", "") and piece.side is Side.FIRST:
            places.setdefault(piece.type, []).append(scenario.board.layout.offset(piece.hex))
    rows = [
        {row for _, row in places[each]} for each in ("velites", "hastati", "principes", "triarii")
    ]
    assert [len(each) for each in rows] == [1] * 4 and sorted(map(min, rows)) == list(
        map(min, rows)
    )
    foot, horse = ([col for col, _ in places[each]] for each in ("hastati", "equites"))
    assert min(horse) < min(foot) and max(foot) < max(horse)
    assert [side.name for side in scenario.sides] == ["Rome", "Rome (rebels)"]


def test_choosing_what_the_seed_drew_changes_nothing():
    drawn = made("asoiaf", seed=7)
    chosen = made("asoiaf", seed=7, size=drawn.size, country=drawn.country, kind=drawn.kind)
    assert chosen.draft == drawn.draft != made("asoiaf", seed=8).draft


def test_the_lists_are_listed(capsys):
    assert main(["armies", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert Counter(row["rules"] for row in rows) == {"spqr": 8, "asoiaf": 5, "edad_oscura": 4}
    assert {"id": "seleucids", "rules": "spqr", "name": "Seleucids"} in rows


def test_the_same_arguments_write_the_same_kit(tmp_path):
    flags = "--rules spqr --armies Gauls,rome --size small --ground woods --kind hill --seed 4"
    for name in "ab":
        assert main(["quick", str(tmp_path / name), *flags.split()]) == 0
    first, second = ((tmp_path / name / "scenario.tmx").read_bytes() for name in "ab")
    assert first == second and (tmp_path / "a" / "scenario.tiled-project").exists()
    assert [side.name for side in game.load_scenario(tmp_path / "a").sides] == ["Gaul", "Rome"]


def test_the_dice_never_set_an_army_of_my_own_against_its_own_list():
    own = buy(lists_of(rule_set("edad_oscura"))["taifa"], 500, Random(1))
    drawn = (made("edad_oscura", armies=(own, None), seed=seed) for seed in range(8))
    assert "taifa" not in {battle.armies[1].bought_from for battle in drawn}


def test_an_army_file_fights_as_it_is_against_a_list_of_its_own_worth(home, tmp_path):
    own = buy(lists_of(rule_set("edad_oscura"))["taifa"], 700, Random(1))
    battle = made("edad_oscura", armies=(None, own), kind=Kind.PITCHED)
    assert battle.armies[1].recruits == own.recruits
    assert 0.93 * points_of(own) <= points_of(battle.armies[0]) <= points_of(own)
    path = keep(own, ARMIES).rename(tmp_path / "one, two.toml")
    assert (
        main(["quick", str(tmp_path / "a"), "--rules", "edad_oscura", "--armies", f"crown,{path}"])
        == 0
    )


@pytest.mark.parametrize(
    ("armies", "said"),
    [("rome", "takes two"), ("rome,cartage", 'Did you mean "carthage"'), ("rome,crown", "no such")],
)
def test_wrong_armies_are_refused_and_nothing_is_written(tmp_path, capsys, armies, said):
    assert main(["quick", str(tmp_path / "a"), "--rules", "spqr", "--armies", armies]) == 1
    assert said in capsys.readouterr().err and not (tmp_path / "a").exists()


def test_a_large_army_has_no_more_heroes_than_its_commanders_status():
    fleet = lists_of(rule_set("asoiaf"))["reaver-fleet"]
    for seed in range(3):
        people = buy(fleet, 3000, Random(seed)).people
        # A9.1, and a captain's Status is 3.
        assert sum(person.ratings["role"] == "hero" for person in people) == 3
