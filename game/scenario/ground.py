"""The board that a map's tile layers and hexside lines describe."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from game.board import Board, Cell, Hex, Terrain
from game.engine.translation import joined, phrase
from game.errors import invalid
from game.scenario.fields import Shape
from game.scenario.hexsides import read_hexsides
from game.scenario.problems import Problem
from game.scenario.tiled import TiledMap
from game.scenario.tiled.model import TiledCell
from game.scenario.values import plain, read_value, whole_number

T = TypeVar("T")

HIGHEST = 3
_TERRAIN = Shape(Terrain, {terrain.value: terrain for terrain in Terrain})


def read_board(tiled: TiledMap) -> tuple[Board, list[Problem]]:
    """A faulty hex stands in as clear, so that the rest can still be checked and shown."""
    terrain, faults = _read(tiled, tiled.cells, _terrain)
    heights, more = _read(tiled, tiled.heights, _elevation)
    cells = {at: Cell(terrain.get(at, Terrain.CLEAR), heights.get(at, 0)) for at in tiled.cells}
    hexsides, crooked = read_hexsides(tiled, cells)
    return Board(tiled.grid.layout, cells, hexsides), faults + more + crooked


def _read(
    tiled: TiledMap, cells: Mapping[Hex, TiledCell], parse: Callable[[Any], T]
) -> tuple[dict[Hex, T], list[Problem]]:
    """A tile is read, and blamed, once for all the hexes that it fills on a layer."""
    filled: dict[int, list[Hex]] = {}
    for at, cell in cells.items():
        filled.setdefault(id(cell), []).append(at)
    values: dict[Hex, T] = {}
    problems = []
    for hexes in filled.values():
        layer, tile, value = cells[hexes[0]]
        try:
            values |= dict.fromkeys(hexes, parse(plain(value)))
        except ValueError as error:
            others = phrase("hexes-in-all", count=len(hexes)) if len(hexes) > 1 else None
            message = joined(" ", joined(": ", str(tile), error.args[0]), others)
            place = tiled.grid.layout.offset(hexes[0])
            problems.append(Problem(tiled.path, message, layer, hex=place))
    return values, problems


def _terrain(value: Any) -> Terrain:
    if value is None:
        raise invalid("no-terrain")
    return Terrain(read_value("terrain", value, _TERRAIN))


def _elevation(value: Any) -> int:
    if not 0 <= (level := whole_number("elevation", value)) <= HIGHEST:
        raise invalid("bad-elevation", level=str(level), highest=HIGHEST)
    return level
