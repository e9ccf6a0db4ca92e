"""Objects: merged with their template, tile and class, and placed in the hex under their centre."""

import math
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.engine.translation import phrase
from game.errors import BadInput
from game.files import is_file
from game.scenario.tiled.cells import FLIPPED
from game.scenario.tiled.documents import beside, class_of, number, read_document, whole
from game.scenario.tiled.geometry import Grid, Point, rotated
from game.scenario.tiled.layers import Layer, opacity_of
from game.scenario.tiled.model import TiledObject
from game.scenario.tiled.properties import Project
from game.scenario.tiled.tilesets import Tile, Tilesets

_SHAPES = ("ellipse", "point", "polygon", "polyline", "text")


class Placed(NamedTuple):
    """An object, with what is needed to draw it if it is a tile."""

    object: TiledObject
    tile: Tile | None
    gid: int
    size: Point
    opacity: float
    # Of its anchor, by which Tiled draws a layer's objects from the top down.
    y: float


class ObjectReader:
    def __init__(self, path: Path, grid: Grid, tilesets: Tilesets, project: Project) -> None:
        self._path, self._grid, self._tilesets, self._project = path, grid, tilesets, project
        self.templates: dict[Path, tuple[Element, Tilesets]] = {}

    def read(self, own: Element, layer: Layer) -> Placed:
        """Raises ValueError."""
        template, tilesets = self._template(own)
        merged = Element("object", template.attrib | own.attrib)
        merged.extend([c for source in (own, template) for c in source if c.tag in _SHAPES][:1])
        gid = whole(merged, "gid", 0)
        tile = (self._tilesets if "gid" in own.attrib else tilesets).tile(gid) if gid else None
        sources = [tile.element, template, own] if tile else [template, own]
        kind = next(filter(None, map(class_of, reversed(sources))), "")
        properties = self._project.defaults(kind)
        for source in sources:
            properties |= self._project.properties(source)

        size = number(merged, "width", 0), number(merged, "height", 0)
        if tile and not all(size):
            size = tile.size
        rotation = number(merged, "rotation", 0)
        x, y = number(merged, "x", 0) + layer.offset[0], number(merged, "y", 0) + layer.offset[1]
        local = _outline(merged, size, tile)
        xs, ys = zip(*local, strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        turned = (rotated(point, rotation) for point in (middle, *local))
        centre, *outline = ((x + dx, y + dy) for dx, dy in turned)
        name = merged.get("name") or merged.findtext("text") or ""
        found = TiledObject(
            whole(own, "id", 0),
            name,
            kind,
            layer.name,
            self._grid.hex_at(centre),
            centre,
            rotation,
            properties,
            outline,
            is_tile=tile is not None,
            flipped=bool(gid & FLIPPED),
            is_line=merged.find("polyline") is not None,
        )
        return Placed(found, tile, gid, size, opacity_of(merged), y)

    def _template(self, own: Element) -> tuple[Element, Tilesets]:
        if not (source := own.get("template")):
            return Element("object"), self._tilesets
        path = beside(self._path, source)
        if path not in self.templates:
            if not is_file(path):
                raise BadInput(phrase("template-missing", source=source), self._path)
            root = read_document(path, "template")
            if (element := root.find("object")) is None:
                raise BadInput(phrase("template-empty"), path)
            self.templates[path] = element, Tilesets(root, path, self._project)
        return self.templates[path]


def _outline(merged: Element, size: Point, tile: Tile | None) -> list[Point]:
    """Before rotation, from the object's anchor."""
    width, height = size
    shape = next(iter(merged), Element("rectangle"))
    if shape.tag in ("polygon", "polyline"):
        pairs = [pair.split(",") for pair in shape.get("points", "").split()]
        points = [Element("point", x=pair[0], y=pair[-1]) for pair in pairs]
        return [(number(point, "x"), number(point, "y")) for point in points] or [(0, 0)]
    if shape.tag == "ellipse":
        angles = [step * math.tau / 24 for step in range(24)]
        return [((1 + math.cos(a)) * width / 2, (1 + math.sin(a)) * height / 2) for a in angles]
    left = top = 0.0
    if tile:
        (ax, ay), (ox, oy), (tw, th) = tile.tileset.anchor, tile.tileset.offset, tile.size
        left, top = ox * width / (tw or 1) - ax * width, oy * height / (th or 1) - ay * height
    return [(left + dx * width, top + dy * height) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
