"""Lines drawn in Tiled, read as chains of hexsides."""

from itertools import pairwise

import pytest

from game.board import Cell, Crossing, Hex, Hexside, Layout, Terrain
from game.board.board import Board
from game.saves.scenarios import restore, store
from game.scenario.catalogue import load_scenario
from game.scenario.inspection import inspection
from game.scenario.tiled import read_map
from tests.bench import open_field
from tests.scenario.test_checker import faults, properties, small_map

at = Layout().hex


def drawn(*lines, shape="polyline"):
    """Each line is a type and its points, in the pixels of `small_map`."""
    objects = "".join(
        f'<object id="{50 + n}" type="hexside" x="0" y="0">{properties({"type": kind})}'
        f'<{shape} points="{points}"/></object>'
        for n, (kind, points) in enumerate(lines)
    )
    return small_map().replace("</map>", f"<objectgroup>{objects}</objectgroup></map>")


def test_a_line_from_corner_to_corner_is_those_very_hexsides(write):
    # Down the east side of hex 1,2, and on round its south-east side.
    found = inspection(read_map(write(drawn(("Stream", "128,129 128,165 96,184")))))["hexsides"]
    assert [(each["type"], sorted(each["between"])) for each in found] == [
        ("stream", [[1, 2], [2, 2]]),
        ("stream", [[1, 2], [1, 3]]),
    ]


@pytest.mark.parametrize(
    "points",
    ["-50,174 600,174", "-50,147 600,147", "-40,120 90,200 130,140 260,230 250,150 640,190"],
    ids=["between rows", "through centres", "freehand"],
)
def test_any_line_across_the_map_is_one_chain_that_parts_it(write, points):
    board = load_scenario(write(drawn(("river", points)))).board
    assert all(set(one) & set(next_) for one, next_ in pairwise(board.hexsides))
    north = [at(3, 0)]
    for here in north:
        beside = (to for to in here.neighbours if to in board and not board.crossing(here, to))
        north += [to for to in beside if to not in north]
    assert at(7, 1) in north and at(3, 5) not in north


def test_a_slope_protects_the_left_of_its_line(write):
    eastward = load_scenario(write(drawn(("slope", "-50,174 600,174")))).board
    westward = load_scenario(write(drawn(("slope", "600,174 -50,174")))).board
    assert eastward.crossing(at(3, 3), at(3, 2)) == Crossing(Hexside.SLOPE, inward=True)
    assert westward.crossing(at(3, 3), at(3, 2)) == Crossing(Hexside.SLOPE, inward=False)


def test_a_slope_protects_the_higher_hex_whichever_way_it_is_drawn(write, tmp_path):
    (tmp_path / "hill.tsx").write_text(
        '<tileset name="hill" tilewidth="64" tileheight="74" tilecount="1">'
        f'<tile id="0">{properties({"elevation": 1})}</tile></tileset>'
    )
    gids = ",".join("100" if n // 8 == 3 else "0" for n in range(56))
    hill = f'<layer name="Hill" width="8" height="7"><data encoding="csv">{gids}</data></layer>'
    text = drawn(("slope", "-50,174 600,174")).replace(
        "<layer ", f'<tileset firstgid="100" source="hill.tsx"/>{hill}<layer '
    )
    assert load_scenario(write(text)).board.crossing(at(3, 2), at(3, 3)).inward


@pytest.mark.parametrize(
    "points", ["130,120 190,120 190,175 130,175", "130,175 190,175 190,120 130,120"]
)
def test_a_closed_rampart_protects_its_inside(write, points):
    board = load_scenario(write(drawn(("rampart", points), shape="polygon"))).board
    assert set(board.hexsides) == {(outer, at(2, 2)) for outer in at(2, 2).neighbours}


def test_a_later_line_replaces_an_earlier_and_a_save_keeps_both(write):
    scenario = load_scenario(
        write(drawn(("river", "-50,174 600,174"), ("ford", "160,184 128,165")))
    )
    assert list(scenario.board.hexsides.values()).count(Hexside.FORD) == 1
    assert restore(store(scenario)).board.hexsides == scenario.board.hexsides


@pytest.mark.parametrize(
    ("kind", "banks", "crossed"),
    [
        ("river", ("road", "road"), None),
        ("river", ("road", "clear"), "river"),
        ("river", ("ford", "clear"), "ford"),
        ("stream", ("road", "road"), None),
        ("rampart", ("gate", "clear"), None),
        ("slope", ("road", "road"), "slope"),
    ],
)
def test_roads_fords_and_gates_cross(kind, banks, crossed):
    one, other = Hex(0, 0), Hex(1, 0)
    cells = {place: Cell(Terrain(bank)) for place, bank in zip((one, other), banks, strict=True)}
    found = Board(Layout(), cells, {(one, other): Hexside(kind)}).crossing(other, one)
    assert (found and found.kind) == crossed


def test_a_line_of_sight_knows_what_it_crosses():
    board = Board(Layout(), open_field().cells, {(Hex(1, 0), Hex(2, 0)): Hexside.RAMPART})
    assert board.crossings(Hex(0, 0), Hex(3, 0)) == [(Hex(1, 0), Hex(2, 0), ("rampart", True))]
    assert board.crossings(Hex(0, 1), Hex(3, 1)) == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (("strem", "128,129 128,165"), 'Did you mean "stream"?'),
        (("stream", "115,155 117,156"), "follows no hexside"),
        (("stream", "0,0 900000000,0"), "limit of 20,000"),
    ],
)
def test_a_faulty_line_is_told(write, line, words):
    assert [words in fault for fault in faults(write(drawn(line)))] == [True]
