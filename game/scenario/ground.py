"""The board that a map's tile layers describe."""

from collections.abc import Callable
from typing import Any

from game.board import Board, Cell, Hex, Terrain
from game.scenario.fields import Shape
from game.scenario.problems import Problem
from game.scenario.tiled import TiledMap
from game.scenario.tiled.model import TiledCell
from game.scenario.values import plain, read_value, whole_number

HIGHEST = 3
_TERRAIN = Shape(Terrain, {terrain.value: terrain for terrain in Terrain})


def read_board(tiled: TiledMap) -> tuple[Board, list[Problem]]:
    """A faulty hex stands in as clear, so that the rest can still be checked and shown."""
    faults: dict[tuple[str, str], list[Hex]] = {}

    def read(at: Hex, name: str, parse: Callable[[Any], Any], default: Any) -> Any:
        given = tiled.giving(at, name)
        try:
            return default if given is None else parse(plain(given[1]))
        except ValueError as error:
            blame(at, given[0] if given else tiled.cells[at][0], str(error))
            return default

    def blame(at: Hex, cell: TiledCell, fault: str) -> None:
        faults.setdefault((cell.layer, f"{cell.tile}: {fault}"), []).append(at)

    cells: dict[Hex, Cell] = {}
    for at, tiles in tiled.cells.items():
        if tiled.giving(at, "terrain") is None:
            fix = 'Give the tile a "terrain" property, or paint terrain beneath it.'
            blame(at, tiles[-1], f"no terrain here. {fix}")
        cells[at] = Cell(
            read(at, "terrain", _terrain, Terrain.CLEAR), read(at, "elevation", _elevation, 0)
        )
    layout = tiled.grid.layout
    problems = [
        Problem(tiled.path, message + _others(hexes), layer, hex=layout.offset(hexes[0]))
        for (layer, message), hexes in faults.items()
    ]
    return Board(layout, cells), problems


def _terrain(value: Any) -> Terrain:
    return Terrain(read_value("terrain", value, _TERRAIN))


def _elevation(value: Any) -> int:
    if not 0 <= (level := whole_number("elevation", value)) <= HIGHEST:
        raise ValueError(f"elevation is {level}. Use 0 to {HIGHEST}.")
    return level


def _others(hexes: list[Hex]) -> str:
    return f" ({len(hexes)} hexes in all.)" if len(hexes) > 1 else ""
