"""Finds the map that holds a battle's own art, though it may have moved since the battle began."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.engine.scenario_model import Scenario
from game.engine.translation import phrase
from game.errors import BadInput
from game.scenario.catalogue import installed_packs
from game.scenario.ground import read_board
from game.scenario.packs.opening import map_of
from game.scenario.tiled import TiledMap, read_map


def map_behind(scenario: Scenario) -> TiledMap | None:
    """The map where it was or, if that lacks the same images, an installed pack that has them.

    Raises `BadInput` if there is no such pack, and the map has gone or has other ground now.
    """
    if scenario.art is None:
        return None
    for path in _places(scenario.art) if scenario.art_sum else ():
        with suppress(BadInput):
            if (tiled := _read(path, scenario)).artwork.sum == scenario.art_sum:
                return tiled
    return _read(scenario.art, scenario)


def _places(first: Path) -> Iterator[Path]:
    yield first
    yield from installed_packs()


def _read(path: Path, scenario: Scenario) -> TiledMap:
    tiled = read_map(map_of(path))
    if read_board(tiled)[0].cells != scenario.board.cells:
        raise BadInput(phrase("ground-changed"), path)
    return tiled
