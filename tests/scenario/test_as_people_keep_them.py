"""Scenarios after a zip, a memory stick, another system or Notepad."""

import shutil
from dataclasses import replace

import pytest

from game.board import Hex
from game.errors import BadInput
from game.players.simulation import Series
from game.rules import rule_set
from game.scenario import kit as kits
from game.scenario.catalogue import bundled, find, listings, load_scenario, users_folder
from game.scenario.checker import check, check_scenario
from game.scenario.kit import make_kit
from game.scenario.tiled import read_map
from tests.scenario.test_forms import FORMS

SIDE_FILE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \xff"
BIGGER = "[units.hastati]\nsize = 7\n"


@pytest.fixture
def kit(tmp_path):
    return make_kit(tmp_path / "kit", "spqr")[0]


def own_listings():
    return {each.id: each.path for each in listings()[len(bundled()) :]}


def house_rules(folder, rules, text):
    path = make_kit(folder, rules)[0]
    path.with_suffix(".toml").write_text(text, encoding="utf-8")
    return check(path)


def test_the_files_that_macos_leaves_are_passed_over():
    folder = users_folder() / "war"
    make_kit(folder, "spqr")
    for path in list(folder.iterdir()):
        (folder / f"._{path.name}").write_bytes(SIDE_FILE)
    (users_folder() / "__MACOSX").mkdir()
    (users_folder() / "__MACOSX" / "scenario.tmx").write_bytes(SIDE_FILE)
    assert list(own_listings()) == ["war"]
    assert check(find("war")).problems == []


def test_a_scenario_is_listed_a_folder_deeper_and_as_json():
    deep = make_kit(users_folder() / "war" / "war", "spqr")[0]
    shutil.copy(FORMS / "json_embedded.tmj", users_folder() / "plain.json")
    shutil.copy(FORMS / "tiles" / "units.tsj", users_folder() / "tileset.json")
    assert own_listings() == {"war": deep, "plain": users_folder() / "plain.json"}


def test_a_map_found_deeper_takes_no_name_from_one_that_had_it():
    make_kit(users_folder() / "a" / "war", "spqr")
    usual = make_kit(users_folder() / "war", "spqr")[0]
    assert own_listings()["war"] == usual


def test_a_zip_is_listed_until_it_is_unpacked():
    users_folder().mkdir(parents=True)
    (users_folder() / "war.zip").write_bytes(b"PK")
    assert "Unpack it" in check(own_listings()["war"]).errors[0].message
    path = make_kit(users_folder() / "war", "spqr")[0]
    assert own_listings() == {"war": path}


def test_a_folder_stands_for_its_only_map(tmp_path):
    with pytest.raises(BadInput, match="holds no Tiled map"):
        find(tmp_path)
    shutil.copy(FORMS / "json_embedded.tmj", tmp_path / "ford.tmj")
    assert find(tmp_path) == tmp_path / "ford.tmj"
    shutil.copy(FORMS / "json_embedded.tmj", tmp_path / "hill.tmj")
    with pytest.raises(BadInput, match=r"ford\.tmj, hill\.tmj"):
        find(tmp_path)


def test_paths_are_found_in_any_letter_case(kit):
    cells = load_scenario(kit).board.cells
    text = kit.read_text(encoding="utf-8")
    kit.write_text(text.replace("tilesets/terrain.tsx", "Tilesets\\Terrain.TSX"), encoding="utf-8")
    assert load_scenario(kit.with_name("Scenario.TMX")).board.cells == cells


@pytest.mark.parametrize("name", ["Scenario.toml", "scenario.toml.txt", "scenario.toml.toml"])
def test_house_rules_are_read_under_the_names_that_windows_gives_them(kit, name):
    kit.with_name(name).write_text(BIGGER)
    report = check(kit)
    assert (report.problems, report.scenario.tables.units["hastati"].size) == ([], 7)


def test_of_two_files_of_house_rules_the_unread_one_is_named(kit):
    kit.with_name("scenario.toml").write_text(BIGGER)
    kit.with_name("scenario.toml.txt").write_text(BIGGER.replace("7", "8"))
    report = check(kit)
    assert [(p.file.name, p.warning) for p in report.problems] == [("scenario.toml.txt", True)]
    assert report.scenario.tables.units["hastati"].size == 7


@pytest.mark.parametrize(
    ("rules", "clean", "typed"),
    [
        ("spqr", '[units.velites]\nkind = "LG"', '[Units.Velites]\nKind = " lg"'),
        (
            "spqr",
            '[leaders.x]\nlike = "officer"\ncommands = ["foot", "HC"]\nminor = true',
            '[leaders.x]\nLike = "Officer"\nCommands = ["Foot", "hc"]\nMinor = "Sí"',
        ),
        (
            "asoiaf",
            '[units.x]\nkind = "infantry"\ntraining = "veteran"\ngear = "infantry"\n'
            "abilities = { animal_handling = 2 }",
            '[units.x]\nKind = "Infantry"\ntraining = "VETERAN"\ngear = "infantry "\n'
            'abilities = { "Animal Handling" = "2" }',
        ),
        (
            "edad_oscura",
            '[heroes.x]\nweapons = ["axe"]\ndisciplines = { potence = 2 }',
            '[heroes.x]\nweapons = ["Axe"]\ndisciplines = { Potence = 2 }',
        ),
    ],
    ids=range(4),
)
def test_house_rules_forgive_what_a_map_forgives(tmp_path, rules, clean, typed):
    first, second = (house_rules(tmp_path / n, rules, t) for n, t in (("a", clean), ("b", typed)))
    assert first.problems == second.problems == []
    assert first.scenario.tables == second.scenario.tables


WOUND = '[counterattack]\nwounds = [{{ levels = {}, type = "lethal" }}]'


@pytest.mark.parametrize(
    ("rules", "text", "words"),
    [
        ("spqr", "[units.velites]\nsize = true", 'units.velites.size is "true". Write a whole'),
        ("spqr", "[units.velites]\nsize = 2.5", 'units.velites.size is "2.5". Write a whole'),
        ("spqr", "[units.velites]\nname = 3", "units.velites.name is 3. Write text"),
        ("spqr", '[units.velites]\nkind = "XX"', 'units.velites.kind: unknown value "XX"'),
        ("spqr", "[rally]\ntq_6_up = [1]", "rally.tq_6_up has too few entries"),
        ("spqr", "rally = 3", 'rally is "3". Write a table'),
        ("spqr", "a = 1\na = 2", "line 2 is not valid TOML: it sets a key"),
        ("asoiaf", "[weapon.pike]\nhands = true", 'weapon.pike.hands: unknown value "true"'),
        ("edad_oscura", WOUND.format(0), "counterattack.wounds[1].levels is 0, but it should be"),
        ("edad_oscura", WOUND.format('"2d10"'), "Write a whole number, or one of: 1d10."),
    ],
    ids=range(10),
)
def test_a_bad_house_rule_is_told_once_in_the_authors_terms(tmp_path, rules, text, words):
    (problem,) = house_rules(tmp_path, rules, text).errors
    assert words in problem.message


def test_house_rules_that_could_throw_over_fifty_dice_are_refused(tmp_path):
    generous = "[command]\nhero_dice = 10\ncharge_dice = 10\n[situation]\nsurprise_dice = 10\n"
    assert house_rules(tmp_path / "a", "asoiaf", generous).errors == []
    lavish = generous + "flank_strike_dice = 10\nhigh_ground_bonus = 10"
    (problem,) = house_rules(tmp_path / "b", "asoiaf", lavish).errors
    assert "a pool holds 50" in problem.message


def test_a_new_kit_turns_on_the_recommended_options(tmp_path, monkeypatch):
    rules = replace(rule_set("spqr"), recommended={"clamp_once": True})
    monkeypatch.setattr(kits, "rule_set", lambda _: rules)
    path = make_kit(tmp_path, "spqr")[0]
    assert read_map(path).properties["clamp_once"] is True
    assert load_scenario(path).options.clamp_once


def test_a_scenario_made_in_memory_is_checked():
    whole = replace(load_scenario("foragers"), id="mine")
    assert check_scenario(whole).playable() is whole
    *others, last = whole.placements
    stray = next(each for each in others if hasattr(each, "side"))
    moved = [p.model_copy(update={"hex": Hex(90, 90)}) if p is stray else p for p in others]
    (problem,) = check_scenario(replace(whole, placements=(*moved, last))).errors
    assert (problem.object, "off the map" in problem.message) == (stray.id, True)
    with pytest.raises(BadInput, match="Rome has no unit"):
        check_scenario(replace(whole, placements=())).playable()


def test_a_scenario_made_in_memory_is_fought_in_workers(tmp_path):
    loaded = load_scenario("foragers")
    options = loaded.options.model_copy(update={"turn_limit": 1})
    series = Series(replace(loaded, id="why: now?", options=options), ("charger",) * 2, tmp_path)
    results = sorted(series.results([1, 2], 2), key=lambda result: result.seed)
    assert [result.turns for result in results] == [1, 1]
    assert [r.saved_as.name for r in results] == ["why- now--1.battle", "why- now--2.battle"]
    assert results[0].digest == series.play(1).digest
