"""What authors get wrong, and what they merely type differently."""

import base64
import re
import zlib
from xml.etree import ElementTree

import pytest

from game.board import Hex
from game.engine.codec import digest
from game.engine.match import opening_state
from game.engine.scenario_model import PiecePlacement
from game.scenario.catalogue import listings, load_scenario, users_folder
from game.scenario.checker import check
from game.scenario.kit import make_kit
from tests.battles import ALL

PIECES = {
    3: ("unit", 3, 5, {"side": "Rome", "type": "hastati"}),
    4: ("leader", 3, 6, {"side": "Rome", "type": "general"}),
    5: ("unit", 3, 1, {"side": "Carthage", "type": "hastati"}),
    6: ("leader", 3, 0, {"side": "Carthage", "type": "general"}),
}


def properties(values):
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in values.items())
    return f"<properties>{listed}</properties>"


def piece(id, kind, col, row, values, extra=""):
    x, y = col * 64 + 32 + 32 * (row % 2), row * 55 + 37
    return f'<object id="{id}" type="{kind}" x="{x}" y="{y}" {extra}>{properties(values)}</object>'


def small_map(pieces=None, top=None, sides=None):
    """Eight hexes by seven, with water at 0,0."""
    north, south = sides or ({"edge": "north"}, {"edge": "south"})
    objects = "".join(piece(id, *each) for id, each in (PIECES | (pieces or {})).items() if each)
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="hexagonal" width="8" height="7" tilewidth="64" tileheight="74"
     hexsidelength="36" staggeraxis="y" staggerindex="odd">
{properties(top or {"rules": "spqr"})}
<tileset firstgid="1" source="terrain.tsx"/>
<layer name="Terrain" width="8" height="7"><data encoding="csv">8{",1" * 55}</data></layer>
<objectgroup name="Sides">
<object id="1" name="Carthage" type="side">{properties(north | {"withdrawal_level": 5})}</object>
<object id="2" name="Rome" type="side">{properties(south | {"withdrawal_level": 5})}</object>
</objectgroup>
<objectgroup name="Units">{objects}</objectgroup>
</map>"""


def unit(col=3, row=5, extra="", **values):
    return {3: ("unit", col, row, {"side": "Rome", "type": "hastati"} | values, extra)}


def faults(path):
    return [problem.located for problem in check(path).problems]


def third(path):
    return opening_state(load_scenario(path)).pieces[3]


@pytest.mark.parametrize("name", ALL)
def test_a_bundled_scenario_has_no_fault_or_warning(name):
    assert faults(next(each.path for each in listings() if each.id == name)) == []


def test_a_misspelt_type_is_placed_and_corrected(write):
    expected = 'Units, object 3, hex 3,5: unknown type "Hastatti". Did you mean "Hastati"?'
    assert expected in faults(write(small_map(unit(type="Hastatti"))))


def test_every_fault_is_listed_at_once(write):
    pieces = unit(qualty=5, size="many", facing=3) | {
        7: ("unit", 20, 3, PIECES[3][3]),
        8: ("uint", 1, 1, {}),
    }
    found = "\n".join(faults(write(small_map(pieces, {"rules": "spqr", "turn_limt": 3}))))
    for words in (
        'unknown property "qualty". Did you mean "quality"?',
        'size is "many". Write a whole number',
        'facing is "3". On this map use a clock hour of 2, 4, 6, 8, 10, 12.',
        "object 7, hex 20,3: Hastati is off the map",
        'unknown class "uint". Did you mean "unit"?',
        'map properties: unknown property "turn_limt". Did you mean "turn_limit"?',
    ):
        assert words in found


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (small_map(unit(0, 0)), "object 3, hex 0,0"),
        (small_map(unit(3, 1)), "hex 3,1"),
        (small_map({4: None}), "Rome"),
        (small_map(sides=({}, {"edge": "south"})), '"edge" is missing'),
        (small_map(sides=({"edge": "south"}, {"edge": "south"})), "same edge"),
        (small_map(unit(side="Rom")), 'Did you mean "Rome"?'),
        (small_map(unit(quality=40)), "quality is 40, but it should be less than or equal to 9"),
        (small_map(unit(size="1.000")), "no separators"),
        (small_map(unit(extra='rotation="90"')), "points at a hexside"),
        (small_map(top={"title": "x"}), 'no "rules" property'),
        (small_map(top={"rules": "sqpr"}), 'Did you mean "spqr"?'),
        (small_map().replace('type="unit"', "", 1), "has no class"),
        (small_map().replace('name="Rome" type="side"', 'name="Rome" type="label"'), "has 1"),
        (small_map().replace("hexagonal", "orthogonal"), "not hexagonal"),
        (small_map()[:400], "not valid XML"),
        ('{"type": "map",', "not valid JSON"),
        ("", "is empty"),
        ("Dear diary", "not a Tiled file"),
        ("<html/>", "not a Tiled map"),
        (small_map().replace("terrain.tsx", "gone.tsx"), "gone.tsx is missing"),
        (small_map().replace(",1<", "<"), 'layer "Terrain": it should have 56 cells but has 55'),
        (small_map().replace(">8,", ">99,"), "tile number 99"),
        (small_map().replace('x="256"', 'x="nan"'), "should be a number"),
        (small_map().replace("Rome", "Léon").encode("cp1252"), "Save the file as UTF-8"),
        (small_map().replace("<map", '<!DOCTYPE m [<!ENTITY a "b">]><map'), "entities"),
        (small_map().replace('"8" height="7"', '"900" height="900"'), "limit of 250,000 hexes"),
        (small_map(dict.fromkeys(range(10, 5200), PIECES[3])), "limit of 5,000 pieces"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "<" not in value else "",
)
def test_a_fault_stops_play_and_names_its_cause(write, text, words):
    report = check(write(text))
    assert words in "\n".join(map(str, report.errors))
    assert all("map.tmx" in str(problem) for problem in report.errors)


def test_a_layer_that_inflates_past_its_size_is_refused(write):
    bomb = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()
    text = re.sub(
        "<data.*</data>", f'<data encoding="base64" compression="zlib">{bomb}</data>', small_map()
    )
    assert "should have 56 cells but has more" in faults(write(text))[0]


def test_a_piece_on_a_border_is_a_warning(write):
    report = check(write(small_map().replace('x="256" y="312"', 'x="287" y="312"')))
    assert not report.errors
    assert "on the border of two hexes" in str(report.problems[0])


def test_what_people_type_is_read_kindly(write):
    clean = digest(opening_state(load_scenario(write(small_map(unit(quality=7, facing=2))))))
    typed = {
        3: (
            "Unit ",
            3,
            5,
            {
                " Side": "ROME ",
                "TYPE": "Hástati",
                "Quality": " 7.0",
                "facing": "2 ",
                "note": "x",
                "size": "",
            },
        )
    }
    text = small_map(typed, {"Rules": " SPQR"}, ({"edge": "North"}, {"Edge": "south "}))
    for saved in (text, text.encode("utf-16"), text.replace("\n", "\r\n").encode("utf-8-sig")):
        assert digest(opening_state(load_scenario(write(saved)))) == clean


@pytest.mark.parametrize(
    ("given", "facing"),
    [
        ({}, 0),
        ({"facing": 4}, 2),
        ({"extra": 'rotation="-60"'}, 5),
        ({"extra": 'rotation="170"'}, 3),
    ],
)
def test_facing_comes_from_the_hour_the_rotation_or_the_enemys_edge(write, given, facing):
    assert third(write(small_map(unit(**given)))).pose.facing == facing


def test_a_wide_piece_lies_across_the_two_hexes_under_it(write):
    text = small_map(unit(kind="PH", role="", legion="", missile="none", facing=6)).replace(
        'x="256" y="312"', 'x="288" y="312"'
    )
    pose = check(write(text)).scenario.placed(PiecePlacement)[0]
    assert (pose.hex, pose.facing) == (Hex(2, 5), 3)


def test_house_rules_add_types_and_override_tables(write):
    rules = '[Units.guard]\nlike = "Hastati"\nquality = 9\n[units.hastati]\nsize = 4\n'
    state = opening_state(load_scenario(write(small_map(unit(type="Guard")), rules)))
    guard, other = state.pieces[3], state.pieces[5]
    assert (guard.name, guard.quality, guard.size, other.size, other.quality) == (
        "Guard",
        9,
        3,
        4,
        6,
    )


def test_a_name_in_house_rules_is_the_same_however_its_accents_and_spaces_were_stored(write):
    rules = '[units.hastati]\nname = "Le\u006f\u0301n\u00a0rojo"'
    assert third(write(small_map(), rules)).name == "León rojo 1"


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("[units.hastati]\nqualty = 4", 'unknown key "qualty". Did you mean "quality"?'),
        ("[unit.hastati]\nquality = 4", 'Did you mean "units"?'),
        ("[units.hastatti]\nquality = 4", 'Did you mean "hastati"?'),
        ("[units.hastati]\nquality = 400", "units.hastati.quality is 400"),
        ('[units.guard]\nlike = "hastatti"', 'Did you mean "hastati"?'),
        ("[units", "not valid TOML"),
    ],
)
def test_house_rules_are_checked_as_strictly(write, rules, words):
    errors = "\n".join(map(str, check(write(small_map(), rules)).errors))
    assert words in errors
    assert "map.toml" in errors


def test_a_users_scenarios_are_listed():
    make_kit(users_folder() / "My war", "spqr")
    assert listings()[-1].id == "My war"
    assert load_scenario("my war").title == "A new battle"


def test_a_missing_image_is_only_a_warning(write):
    layer = ElementTree.tostring(
        ElementTree.fromstring('<imagelayer><image source="scan.png"/></imagelayer>')
    )
    report = check(write(small_map().replace("</map>", f"{layer.decode()}</map>")))
    assert not report.errors
    assert "scan.png is missing" in str(report.problems[0])
