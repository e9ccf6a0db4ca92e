"""Streams, rivers, slopes and ramparts, as they are painted and named."""

import pygame
import pytest

from game.board import Board, Cell, Hex, Hexside, Layout, Terrain
from game.engine.translation import Words
from game.ui.battle.panels.map_notes import hexsides_of
from game.ui.map.terrain.painter import paint
from tests.bench import open_field

WEST, EAST = Hex(0, 0), Hex(1, 0)


def parted(kind, outer=WEST, inner=EAST, terrain=Terrain.CLEAR, layout=None):
    field = open_field(3, dict.fromkeys((WEST, EAST), Cell(terrain)), layout)
    return Board(field.layout, field.cells, {(outer, inner): kind})


def colour(board, size, eastward=0):
    """Of the ground a little way from the middle of the hexside."""
    (x, y), (x2, y2) = map(board.layout.point, (WEST, EAST))
    along = 0.5 + eastward
    at = round(size * (x + (x2 - x) * along)), round(size * (y + (y2 - y) * along))
    return paint(board, size, pygame.Rect(at[0] - 8, at[1] - 8, 16, 16)).get_at((8, 8))


@pytest.mark.parametrize("layout", [Layout(), Layout(flat_top=True)])
@pytest.mark.parametrize("size", [32, 96])
@pytest.mark.parametrize("kind", [Hexside.STREAM, Hexside.RIVER])
def test_water_runs_between_the_hexes_and_under_a_road(kind, size, layout):
    water = colour(parted(kind, layout=layout), size)
    bridge = colour(parted(kind, terrain=Terrain.ROAD, layout=layout), size)
    assert water.b > water.r + 30 and bridge.b <= bridge.r


@pytest.mark.parametrize("size", [32, 96])
def test_a_ramparts_dark_ditch_is_on_the_side_that_it_does_not_protect(size):
    for outer, inner, outward in ((WEST, EAST, -0.08), (EAST, WEST, 0.08)):
        board = parted(Hexside.RAMPART, outer, inner)
        assert colour(board, size, outward).g + 40 < colour(board, size, -outward).g


@pytest.mark.parametrize(
    ("kind", "terrain", "at", "said"),
    [
        (Hexside.STREAM, Terrain.CLEAR, WEST, "stream to the east"),
        (Hexside.RIVER, Terrain.ROAD, EAST, "bridge to the west"),
        (Hexside.RIVER, Terrain.FORD, EAST, "ford to the west"),
        (Hexside.RAMPART, Terrain.CLEAR, EAST, "protected by a rampart to the west"),
        (Hexside.RAMPART, Terrain.ROAD, EAST, "gateway to the west"),
        (Hexside.SLOPE, Terrain.CLEAR, WEST, "at the foot of a steep slope to the east"),
    ],
)
def test_the_note_on_a_hex_names_what_lies_along_its_sides(kind, terrain, at, said):
    assert [Words()(note) for note in hexsides_of(parted(kind, terrain=terrain), at)] == [said]
