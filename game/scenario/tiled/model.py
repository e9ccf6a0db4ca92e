"""A Tiled map once read: one shape, however it was saved."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.board import Hex
from game.scenario.tiled.geometry import Grid, Point


class Image(NamedTuple):
    """A file, or a rectangle of one. `key` is the colour that stands for transparent."""

    path: Path
    rect: tuple[int, int, int, int] | None = None
    key: str = ""


class Sprite(NamedTuple):
    """An image as Tiled draws it, in the map's pixels: mirrored first, then turned clockwise.

    With no `size` it is drawn at its own, and `centre` is then its top left corner.
    """

    image: Image
    centre: Point
    size: Point | None
    mirrored: bool = False
    flipped: bool = False
    degrees: float = 0
    opacity: float = 1


class TiledCell(NamedTuple):
    """One layer's tile in one hex. `tile` describes it for an author who must find it."""

    layer: str
    tile: str
    properties: dict[str, Any]


class TiledObject(NamedTuple):
    """`centre` and `outline` are in pixels from the terrain layer's origin."""

    id: int
    name: str
    kind: str
    layer: str
    hex: Hex
    centre: Point
    rotation: float
    properties: dict[str, Any]
    outline: list[Point]
    is_tile: bool = False
    flipped: bool = False


@dataclass(frozen=True)
class TiledMap:
    path: Path
    grid: Grid
    properties: dict[str, Any]
    # Each painted hex's tiles, from the top layer down.
    cells: dict[Hex, list[TiledCell]]
    objects: list[TiledObject]
    # The author's own tiles and images, in drawing order.
    art: list[Sprite]
    project: Path | None
    # Every file that was read, for reloading when one changes.
    files: list[Path]

    def giving(self, at: Hex, name: str) -> tuple[TiledCell, Any] | None:
        """The topmost tile in a hex that has a property, and its value."""
        for cell in self.cells[at]:
            for key, value in cell.properties.items():
                if key.strip().lower() == name and value != "":
                    return cell, value
        return None
