import json
import os
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from game.engine.codec import digest
from game.engine.match import opening_state
from game.errors import BadInput
from game.folders import ASSETS, SCENARIOS
from game.rules import RULE_SETS, rule_set
from game.saves.scenarios import store
from game.scenario.catalogue import load_scenario
from game.scenario.checker import check
from game.scenario.fields import PLACED
from game.scenario.kit import make_kit
from game.scenario.project import classes_of
from game.scenario.tiled import read_map
from tests.battles import ALL, LESSONS, scenario

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def resave(source, target, kind):
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(target.parent)}
    subprocess.run(
        ["tiled", "--export-map", kind, source, target], check=True, env=env, capture_output=True
    )


@pytest.mark.parametrize(("rules", "lesson"), list(zip(RULE_SETS, LESSONS, strict=True)))
def test_a_kit_is_playable_after_being_zipped_and_moved(rules, lesson, tmp_path):
    make_kit(tmp_path / "kit", rules)
    shutil.unpack_archive(
        shutil.make_archive(tmp_path / "z", "zip", tmp_path / "kit"), tmp_path / "é 2"
    )
    shutil.rmtree(tmp_path / "kit")
    report = check(tmp_path / "é 2" / "scenario.tmx")
    assert report.problems == []
    assert all(tmp_path in path.parents for path in report.files)
    assert digest(opening_state(report.playable())) == digest(opening_state(scenario(lesson)))


def test_a_kit_never_overwrites(tmp_path):
    (tmp_path / "scenario.toml").write_text("mine")
    with pytest.raises(BadInput, match="nothing is overwritten"):
        make_kit(tmp_path, "spqr")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("scenario.toml", "mine")
    ]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_project_has_every_authored_field_with_its_list(rules, tmp_path):
    types = {
        each["name"]: each
        for each in json.loads(make_kit(tmp_path, rules)[1].read_text())["propertyTypes"]
    }
    for kind, model in rule_set(rules).placements.items():
        members = {member["name"]: member for member in types[kind]["members"]}
        # An objective's `holder` is still read, but `owner` is what is offered.
        assert set(model.model_fields) - {*PLACED, "holder"} <= set(members)
        for name in {"type", "side"} & set(members):
            assert len(types[members[name]["propertyType"]]["values"]) > 2
    assert all(
        member.help for members in classes_of(rule_set(rules)).values() for member in members
    )


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_tilesets_have_a_counter_for_every_type(rules):
    tilesets = "".join(path.read_text() for path in (ASSETS / "tiled").glob(f"{rules}*.tsx"))
    for members in map(classes_of(rule_set(rules)).get, rule_set(rules).placements):
        for key in (key for member in members if member.name == "type" for key in member.choices):
            assert f'name="type" value="{key}"' in tilesets, "run tools/make_tiles.py"


def test_an_object_made_from_a_template_needs_only_its_side_and_type(tmp_path):
    path, _ = make_kit(tmp_path, "spqr")
    added = (
        '<object id="900" template="templates/unit.tx" x="480" y="367"><properties>'
        '<property name="side" value="rust"/><property name="type" value="triarii"/>'
        "</properties></object></objectgroup>"
    )
    path.write_text(
        path.read_text(encoding="utf-8").replace("</objectgroup>", added, 1), encoding="utf-8"
    )
    piece = opening_state(load_scenario(path)).pieces[900]
    assert (piece.quality, piece.size) == (8, 2)


@needs_tiled
@pytest.mark.parametrize("name", ALL)
def test_a_bundled_scenario_is_the_same_battle_after_tiled_saves_it_again(name, tmp_path):
    for kind, suffix in (("tmx", "tmx"), ("json", "tmj")):
        resave(SCENARIOS / f"{name}.tmx", target := tmp_path / f"{name}.{suffix}", kind)
        assert check(target).problems == []
        assert store(load_scenario(target)) == store(scenario(name))


@needs_tiled
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_kit_is_the_same_battle_after_tiled_saves_it_again(rules, tmp_path):
    path, _ = make_kit(tmp_path, rules)
    before = store(load_scenario(path))
    resave(path, path, "tmx")
    assert store(load_scenario(path)) == before
    assert read_map(path).artwork.parts == []


@pytest.mark.parametrize("name", ALL)
def test_a_bundled_map_shows_its_pieces_as_counters_in_tiled(name):
    tiles = {found.id for found in read_map(SCENARIOS / f"{name}.tmx").objects if found.is_tile}
    assert tiles == set(opening_state(scenario(name)).pieces), "run tools/make_tiles.py"


def test_the_templates_of_a_plot_work_as_they_are_dropped(tmp_path):
    path, _ = make_kit(tmp_path / "kit", "spqr")
    dropped = "".join(
        f'<object id="{900 + number}" template="templates/{kind}.tx" x="520" y="410">'
        f"<properties>{properties}</properties></object>"
        for number, (kind, properties) in enumerate(
            {
                "event": '<property name="say" value="Rain."/>',
                "exit": '<property name="side" value="sky"/><property name="needed" value="1"/>',
                "zone": '<property name="side" value="rust"/>',
                "hexside": "",
            }.items()
        )
    )
    before, tag, after = path.read_text(encoding="utf-8").rpartition("</objectgroup>")
    path.write_text(before + dropped + tag + after, encoding="utf-8")
    report = check(path)
    assert report.problems == []
    # Each area is two hexes by two, and the line runs along four.
    assert [len(each.area) for each in report.scenario.placements if each.id >= 900] == [4] * 3
    assert [kind.value for kind in report.scenario.board.hexsides.values()] == ["stream"] * 8


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_counter_lists_the_properties_that_bring_it_on_late(tmp_path, rules):
    make_kit(tmp_path, rules)
    for tile in ElementTree.parse(tmp_path / "tilesets" / f"{rules}.tsx").iterfind("tile"):
        listed = {each.get("name") for each in tile.iter("property")}
        assert {"arrives", "arrives_event", "secret", "waits_for"} <= listed
