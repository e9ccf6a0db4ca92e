"""A Tiled map once read: one shape, however it was saved."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from game.board import Hex
from game.errors import BadInput
from game.files import read_bytes
from game.scenario.tiled.cells import Bounds, Cells
from game.scenario.tiled.geometry import Grid, Point
from game.scenario.tiled.layers import Tint
from game.scenario.tiled.tilesets import Tile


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
    opacity: float
    tint: Tint
    mirrored: bool = False
    flipped: bool = False
    degrees: float = 0


@dataclass(frozen=True)
class TileArt:
    """A tile layer, kept as its gids. Each gid's sprite is placed about the centre of a hex."""

    grid: Grid
    cells: Cells
    sprites: dict[int, Sprite]

    def within(self, corner: Point, opposite: Point) -> Iterator[tuple[Sprite, Point]]:
        """The sprites that may show in a rectangle, in Tiled's order, each with its centre."""
        layout, (bounds, gids) = self.grid.layout, self.cells
        near = self.near(corner, opposite)
        columns = list(near.columns)
        if layout.flat_top:
            # Every other column of a row stands higher, and is drawn first.
            columns.sort(key=lambda col: (col + layout.stagger_even) % 2)
        for row in near.rows:
            start = bounds.position(0, row)
            for col in columns:
                if (sprite := self.sprites.get(gids[start + col])) is not None:
                    x, y = self.grid.centre(layout.hex(col, row))
                    yield sprite, (x + sprite.centre[0], y + sprite.centre[1])

    def near(self, corner: Point, opposite: Point) -> Bounds:
        """The cells whose tiles may show in a rectangle."""
        (left, top), (right, bottom) = (
            self.grid.layout.offset(self.grid.hex_at((x + reach, y + reach)))
            for (x, y), reach in ((corner, -self._reach), (opposite, self._reach))
        )
        columns, rows = self.cells.bounds
        return Bounds(_overlap(columns, left - 1, right + 1), _overlap(rows, top - 1, bottom + 1))

    @property
    def fullness(self) -> float:
        """The share of its cells that have a tile."""
        return 1 - self.cells.gids.count(0) / len(self.cells.gids)

    @cached_property
    def _reach(self) -> float:
        """How far from its hex's centre a tile can show."""
        return max(
            math.hypot(*sprite.centre) + math.hypot(*sprite.size or ()) / 2
            for sprite in self.sprites.values()
        )


def _overlap(span: range, first: int, last: int) -> range:
    return range(max(span.start, first), min(span.stop, last + 1))


@dataclass
class Artwork:
    """The author's own tiles and images."""

    # In drawing order.
    parts: list[Sprite | TileArt] = field(default_factory=list)
    # Each file that they are cut from, with a layer that uses it.
    images: dict[Path, str] = field(default_factory=dict)
    # Where the game's picture will differ from Tiled's: a layer, and how.
    differences: dict[tuple[str, str], None] = field(default_factory=dict)

    @property
    def sum(self) -> str:
        """A hash of what the images hold, whatever they are called. Empty if there are none."""
        sums = set()
        for image in self.images:
            with suppress(BadInput):
                sums.add(hashlib.sha256(read_bytes(image)).digest())
        return hashlib.sha256(b"".join(sorted(sums))).hexdigest() if sums else ""


class TiledCell(NamedTuple):
    """The tile that decides a hex's terrain or its elevation, and what it gives, if anything."""

    layer: str
    tile: Tile
    value: Any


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
    # A polyline, whose outline does not close.
    is_line: bool = False


@dataclass(frozen=True)
class TiledMap:
    path: Path
    grid: Grid
    properties: dict[str, Any]
    # Every painted hex, row by row, with the topmost tile that gives a terrain, or else any.
    cells: dict[Hex, TiledCell]
    # The hexes in which a tile gives an elevation, with the topmost that does.
    heights: dict[Hex, TiledCell]
    objects: list[TiledObject]
    artwork: Artwork
    project: Path | None
    # Every file that was read, for reloading when one changes.
    files: list[Path]
