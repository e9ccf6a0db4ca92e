"""Tilesets, embedded or external, and what each tile gives to the cells and objects that use it."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.engine.translation import phrase
from game.errors import BadInput, invalid
from game.files import is_file
from game.scenario.tiled.cells import TILE_BITS
from game.scenario.tiled.documents import beside, class_of, number, read_document, whole
from game.scenario.tiled.geometry import Point
from game.scenario.tiled.properties import Project, Properties

MOST_TILES = 100_000
# Tiled keeps the tiles of its Automapping rules inside itself, and names them so.
BUILT_IN = (":/", "qrc:")


class Picture(NamedTuple):
    """An image file. `key` is the colour that stands for transparent."""

    path: Path
    size: tuple[int, int]
    key: str

    @classmethod
    def of(cls, owner: Element, holder: Path, measure: bool = True) -> Picture | None:
        """Like Tiled, it believes the file's own size rather than the one written down."""
        image = owner.find("image")
        if image is None or not (source := image.get("source")):
            return None
        path = beside(holder, source).absolute()
        written = whole(image, "width", 0), whole(image, "height", 0)
        return cls(path, (measure and size_of(path)) or written, image.get("trans", ""))


def size_of(image: Path) -> tuple[int, int] | None:
    """From the file's header, if it has one that can be read."""
    import imagesize

    width, height = imagesize.get(image, exif_rotation=False) if is_file(image) else (0, 0)
    return (int(width), int(height)) if min(width, height) > 0 else None


@dataclass(frozen=True, eq=False)
class Tileset:
    element: Element
    path: Path
    tiles: dict[int, Element]
    # One of ours, which the game paints afresh instead of drawing its images.
    painted: bool = False
    # Its one image, and the tiles that fit in it. A collection of images has none.
    sheet: Picture | None = None
    columns: int = 0
    rows: int = 0
    # Ids below this are in use, though the image may have shrunk or gone since.
    ids: int = 0

    @classmethod
    def read(cls, element: Element, holder: Path, project: Project) -> Tileset:
        path, source = holder, element.get("source", "")
        if source.startswith(BUILT_IN):
            built_in = Element("tileset", name="Automapping", tilewidth="32", tileheight="32")
            return cls(built_in, holder, {}, ids=MOST_TILES)
        if source:
            path = beside(holder, source)
            if not is_file(path):
                raise BadInput(phrase("tileset-missing", source=source), holder)
            element = read_document(path, "tileset")
        tiles = {whole(tile, "id"): tile for tile in element.iterfind("tile")}
        painted = project.properties(element).get("painted") is True
        if (image := element.find("image")) is None:
            return cls(element, path, tiles, painted)
        sheet = Picture.of(element, path, measure=not painted)
        columns, rows = _fitting(element, sheet.size if sheet else (0, 0))
        across, down = _fitting(element, (whole(image, "width", 0), whole(image, "height", 0)))
        ids = max(columns * rows, across * down, whole(element, "tilecount", 0))
        return cls(element, path, tiles, painted, sheet, columns, rows, ids or MOST_TILES)

    @property
    def name(self) -> str:
        return self.element.get("name", "")

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def offset(self) -> Point:
        offset = self.element.find("tileoffset")
        return (0, 0) if offset is None else (number(offset, "x", 0), number(offset, "y", 0))

    @property
    def anchor(self) -> Point:
        """The point of a tile object that its x and y give, as fractions of its size."""
        alignment = self.element.get("objectalignment", "unspecified")
        if alignment == "unspecified":
            return 0, 1
        x = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        return x, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


@dataclass(frozen=True)
class Tile:
    tileset: Tileset
    id: int

    @property
    def element(self) -> Element:
        return self.tileset.tiles.get(self.id, Element("tile"))

    @cached_property
    def picture(self) -> Picture | None:
        """Its own image, in a collection of images."""
        return Picture.of(self.element, self.tileset.path, measure=not self.tileset.painted)

    @property
    def size(self) -> Point:
        sheet = self.tileset.element
        width, height = number(sheet, "tilewidth"), number(sheet, "tileheight")
        if self.picture is not None and all(self.picture.size):
            width, height = self.picture.size
        return number(self.element, "width", width), number(self.element, "height", height)

    def properties(self, project: Project) -> Properties:
        return project.defaults(class_of(self.element)) | project.properties(self.element)

    def __str__(self) -> str:
        return phrase("tile", tile=str(self.id), tileset=self.tileset.name)


class Tilesets:
    """The tilesets that a map or a template lists, by the gid that each starts at."""

    def __init__(self, root: Element, path: Path, project: Project) -> None:
        listed = sorted(root.iterfind("tileset"), key=lambda tileset: whole(tileset, "firstgid"))
        self.firsts = [whole(element, "firstgid") for element in listed]
        self.all = [Tileset.read(element, path, project) for element in listed]
        self._tiles: dict[int, Tile] = {}

    def tile(self, gid: int) -> Tile:
        """Raises ValueError if no tileset has it."""
        gid &= TILE_BITS
        if gid not in self._tiles:
            self._tiles[gid] = self._find(gid)
        return self._tiles[gid]

    def _find(self, gid: int) -> Tile:
        if index := bisect_right(self.firsts, gid):
            tileset, tile = self.all[index - 1], gid - self.firsts[index - 1]
            if tile < tileset.ids or tile in tileset.tiles:
                return Tile(tileset, tile)
        raise invalid("unknown-tile", gid=str(gid))


def _fitting(tileset: Element, size: tuple[int, int]) -> tuple[int, int]:
    """The columns and rows of tiles in an image of some size."""
    name = tileset.get("name", "")
    margin, spacing = whole(tileset, "margin", 0), whole(tileset, "spacing", 0)
    tile = whole(tileset, "tilewidth"), whole(tileset, "tileheight")
    if min(tile) < 1 or min(margin, spacing) < 0:
        raise invalid("tiles-no-size", tileset=name)
    columns, rows = (
        max(0, (pixels - margin + spacing) // (side + spacing))
        for pixels, side in zip(size, tile, strict=True)
    )
    if columns * rows > MOST_TILES:
        raise invalid("too-many-tiles", tileset=name, most=MOST_TILES)
    return columns, rows
