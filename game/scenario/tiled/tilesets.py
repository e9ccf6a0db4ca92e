"""Tilesets, embedded or external, and what each tile gives to the cells and objects that use it."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.errors import BadInput
from game.scenario.tiled.cells import TILE_BITS
from game.scenario.tiled.documents import beside, class_of, number, read_document, whole
from game.scenario.tiled.geometry import Point
from game.scenario.tiled.properties import Project, Properties

MOST_TILES = 100_000


@dataclass(frozen=True, eq=False)
class Tileset:
    element: Element
    path: Path
    tiles: dict[int, Element]
    # How many tiles its one image holds; 0 for a collection of images.
    count: int
    # One of ours, which the game paints afresh instead of drawing its images.
    painted: bool

    @classmethod
    def read(cls, element: Element, holder: Path, project: Project) -> Tileset:
        path = holder
        if source := element.get("source"):
            path = beside(holder, source)
            if not path.is_file():
                fix = "Put it back, or point the map at it again in Tiled."
                raise BadInput(f"{holder}: its tileset {source} is missing. {fix}")
            element = read_document(path, "tileset")
        tiles = {whole(tile, "id"): tile for tile in element.iterfind("tile")}
        painted = project.properties(element).get("painted") is True
        return cls(element, path, tiles, _count(element), painted)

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

    @property
    def size(self) -> Point:
        image, sheet = self.element.find("image"), self.tileset.element
        width, height = number(sheet, "tilewidth"), number(sheet, "tileheight")
        if image is not None:
            width, height = number(image, "width", width), number(image, "height", height)
        return number(self.element, "width", width), number(self.element, "height", height)

    def properties(self, project: Project) -> Properties:
        return project.defaults(class_of(self.element)) | project.properties(self.element)

    def __str__(self) -> str:
        return f'tile {self.id} of tileset "{self.tileset.element.get("name", "")}"'


class Tilesets:
    """The tilesets that a map or a template lists, by the gid that each starts at."""

    def __init__(self, root: Element, path: Path, project: Project) -> None:
        listed = sorted(root.iterfind("tileset"), key=lambda tileset: whole(tileset, "firstgid"))
        self.firsts = [whole(element, "firstgid") for element in listed]
        self.all = [Tileset.read(element, path, project) for element in listed]

    def tile(self, gid: int) -> Tile:
        """Raises ValueError if no tileset has it."""
        gid &= TILE_BITS
        if index := bisect_right(self.firsts, gid):
            tileset, tile = self.all[index - 1], gid - self.firsts[index - 1]
            if tile < tileset.count or tile in tileset.tiles:
                return Tile(tileset, tile)
        raise ValueError(f"it uses tile number {gid}, which is in none of the map's tilesets")


def _count(element: Element) -> int:
    image = element.find("image")
    if image is None:
        return 0
    margin, spacing = whole(element, "margin", 0), whole(element, "spacing", 0)
    count = 1
    for side in ("width", "height"):
        pitch = whole(element, f"tile{side}") + spacing
        if pitch < 1 or min(margin, spacing) < 0:
            raise ValueError(f'the tileset "{element.get("name")}" has tiles of no size')
        count *= max(0, (whole(image, side, 0) - margin + spacing) // pitch)
    if count > MOST_TILES:
        raise ValueError(f'the tileset "{element.get("name")}" has over {MOST_TILES:,} tiles')
    return max(count, whole(element, "tilecount", 0))
