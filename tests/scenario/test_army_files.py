"""Armies and characters as files: written, read however they were saved, and named by a map."""

import shutil
from random import Random

import pytest

from game.errors import BadInput
from game.scenario.catalogue import load_scenario
from game.scenario.muster.buying import buy
from game.scenario.muster.files import ARMIES, CHARACTERS, keep, read_army, read_character
from game.scenario.muster.lists import all_lists
from game.scenario.packs.making import make_pack
from tests.common.plot.field import Field, piece

LEGION = """\
rules = "spqr"
name = "Legión décima"

[[leader]]
name = "Labieno"
type = "general"
initiative = 6

[[unit]]
type = "hastati"
count = 3

[[unit]]
name = "Los viejos"
type = "triarii"
post = "reserve"
quality = 9
"""


def written(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize("offered", all_lists(), ids=lambda offered: offered.id)
def test_an_army_reads_back_as_it_was_kept(home, offered):
    army = buy(offered, 500, Random(1))
    assert read_army(keep(army, ARMIES)) == army


@pytest.mark.parametrize(
    ("changes", "encoding"),
    [
        ({"\n": "\r\n"}, "utf-8-sig"),
        ({}, "utf-16"),
        ({"[[unit]]": "[[Units]]", "[[leader]]": "[leader]"}, "utf-8"),
        ({'"spqr"': '" SPQR "', "post =": "Post =", '"reserve"': '"Reserve"'}, "utf-8"),
        ({"= 9": '= "9"', "count = 3": "count = 3.0", "ó": "o\u0301"}, "utf-8"),
    ],
)
def test_it_reads_the_same_however_it_was_saved(tmp_path, changes, encoding):
    clean, text = read_army(written(tmp_path / "a.toml", LEGION)), LEGION
    assert [each.name for each in clean.recruits] == ["Labieno", *["Hastati"] * 3, "Los viejos"]
    for old, new in changes.items():
        text = text.replace(old, new)
    assert read_army(written(tmp_path / "b.toml", text, encoding)) == clean


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("quality", "qualty", ["unit[2]", 'Did you mean "quality"']),
        ("= 9", "= 12", ["unit[2]", "quality", "9"]),
        ("quality = 9", "hits = 8", ["unit[2]", "Los viejos", "hits"]),
        ('"hastati"', '"hastatti"', ["unit[1]", 'Did you mean "hastati"']),
        ('"general"', '"officer"', ["has no commander", "Add a leader of type general"]),
        ("[[leader]]", "[[leadr]]", ['Did you mean "leader"']),
        ('rules = "spqr"', "", ["does not say its rule set"]),
        ("count = 3", "count = 199", ["limit of 200"]),
        ('"Labieno"', "Labieno", ["line 5"]),
    ],
)
def test_a_damaged_file_is_explained_and_never_overwritten(tmp_path, old, new, said):
    whole = read_army(written(path := tmp_path / "a.toml", LEGION))
    before = written(path, LEGION.replace(old, new)).read_bytes()
    for refused in (lambda: read_army(path), lambda: keep(whole, ARMIES, over=path)):
        with pytest.raises(BadInput) as raised:
            refused()
        assert all(words in str(raised.value) for words in (str(path), *said))
    assert path.read_bytes() == before


def test_an_army_and_a_character_are_not_taken_for_each_other(tmp_path):
    with pytest.raises(BadInput, match="laid out as an army"):
        read_character(written(tmp_path / "a.toml", LEGION))
    with pytest.raises(BadInput, match="one character's file"):
        read_army(written(tmp_path / "b.toml", 'rules = "spqr"\ntype = "general"'))


def test_comments_are_kept_in_a_copy_and_a_namesake_is_left_alone(home):
    path = written(home / ARMIES / "Legión décima.toml", f"# Raised in Gaul.\n{LEGION}")
    assert keep(read_army(path), ARMIES).name == "Legión décima 2.toml"
    keep(read_army(path), ARMIES, over=path), keep(read_army(path), ARMIES, over=path)
    (copy,) = path.parent.glob("*.bak")
    assert copy.read_text("utf-8").startswith("# Raised in Gaul.")


def test_a_character_past_the_rules_is_refused(tmp_path):
    text = 'rules = "edad_oscura"\ngeneration = 12\nstrength = 7'
    with pytest.raises(BadInput, match="Strength 7"):
        read_character(written(tmp_path / "Sancha.toml", text))


def test_a_map_names_a_character_and_a_pack_takes_him_along(home, tmp_path):
    written(home / CHARACTERS / "Sancha.toml.txt", 'rules = "edad_oscura"\ntype = "nuno"\nwits = 5')
    (folder := tmp_path / "map").mkdir()
    field = Field(folder, "edad_oscura")
    field.add("hero", "", 4, 2, side="North", type="cainite", sheet="sancha", melee=1)
    traits = piece(field.start(), "Sancha").traits
    assert (traits.wits, traits.strength, traits.melee) == (5, 4, 1)
    make_pack(field.write(), pack := tmp_path / "a.triarii")
    shutil.rmtree(home / CHARACTERS)
    assert "Sancha" in [each.name for each in load_scenario(pack).placements]
    assert 'no file "sancha" in the folder characters' in field.problems()[0].message


def test_a_map_draws_up_a_named_army_along_the_front_of_its_area(tmp_path):
    written(
        tmp_path / ARMIES / "tenth.toml", LEGION.replace('"general"', '"general"\npost = "reserve"')
    )
    field = Field(tmp_path, "spqr")
    field.change("South chief", type="officer")
    area = field.add("army", "", 2, 7, to=(9, 11), side="South", file="Tenth")
    match = field.start()
    rows = [
        match.state.board.layout.offset(piece(match, name).hex)[1]
        for name in ("Hastati 1", "Hastati 3", "Los viejos", "Labieno")
    ]
    assert rows == [7, 7, 9, 10] and piece(match, "Los viejos").quality == 9
    field.change("South chief", type="general")
    assert [problem.object for problem in field.problems()] == [area]


def test_a_missing_army_is_the_only_fault_of_its_side(tmp_path):
    field = Field(tmp_path, "spqr")
    field.change("South chief", type="officer")
    area = field.add("army", "", 2, 7, to=(9, 11), side="South", file="Tenth")
    assert [problem.object for problem in field.problems()] == [area]
