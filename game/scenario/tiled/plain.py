"""Normalises a map into the one plain form that pytmx reads rightly, and reads it.

Alone, pytmx crashes on JSON, infinite maps, zstd and typed properties, and silently misreads
templates, group offsets, rotated tile objects and the hex rotation flags. So it is given only
inline tilesets and finite CSV layers without flags, and it cuts the tiles and lays out the cells.
"""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.scenario.tiled.cells import MOST_HEXES, TOO_LARGE, Cells
from game.scenario.tiled.documents import beside, whole
from game.scenario.tiled.layers import Layer
from game.scenario.tiled.model import Image
from game.scenario.tiled.tilesets import Tile, Tileset


class PlainMap:
    """`painted` is each layer's gids and `tiles` what they stand for; `also` are objects' tiles."""

    def __init__(
        self, painted: dict[Element, Cells], tiles: dict[int, Tile], also: list[Tile]
    ) -> None:
        columns, rows = zip(*(at for cells in painted.values() for at in cells), strict=True)
        self._left, self._top = min(columns), min(rows)
        width, height = max(columns) - self._left + 1, max(rows) - self._top + 1
        if width * height > MOST_HEXES:
            raise ValueError(TOO_LARGE)
        size = {"width": str(width), "height": str(height)}
        root = Element("map", size)
        used = list(dict.fromkeys([*tiles.values(), *also]))
        self._gids: dict[Tile, int] = {}
        first = 1
        for tileset in dict.fromkeys(tile.tileset for tile in used):
            own = [tile for tile in used if tile.tileset is tileset]
            root.append(_plain_tileset(tileset, first, own))
            self._gids |= {tile: first + tile.id for tile in own}
            first += max(tileset.count, *(tile.id + 1 for tile in own))
        plain = {gid: str(self._gids[tile]) for gid, tile in tiles.items()} | {0: "0"}
        places = [(self._left + i % width, self._top + i // width) for i in range(width * height)]
        for cells in painted.values():
            data = SubElement(SubElement(root, "layer", size), "data", encoding="csv")
            data.text = ",".join(plain[cells.get(at, 0)] for at in places)
        self._map = _load(root)
        self._layers = dict(zip(painted, self._map.layers, strict=True))
        self._tiles = {self._map.map_gid(gid)[0][0]: tile for tile, gid in self._gids.items()}

    def cells(self, layer: Layer) -> Iterator[tuple[int, int, Tile]]:
        if layer.element in self._layers:
            for x, y, gid in self._layers[layer.element].iter_data():
                if gid:
                    yield self._left + x, self._top + y, self._tiles[gid]

    def image(self, tile: Tile) -> Image | None:
        image: Image | None = self._map.images[self._map.map_gid(self._gids[tile])[0][0]]
        if image and "width" in tile.element.attrib:
            x, y, w, h = (whole(tile.element, key, 0) for key in ("x", "y", "width", "height"))
            return image._replace(rect=(x, y, w, h))
        return image


def _plain_tileset(tileset: Tileset, first: int, used: list[Tile]) -> Element:
    def copy_image(source: Element, to: Element) -> None:
        if (image := source.find("image")) is not None:
            size = {side: str(whole(image, side, 0)) for side in ("width", "height")}
            path = str(beside(tileset.path, image.get("source", "")).absolute())
            SubElement(to, "image", size, source=path, trans=image.get("trans", ""))

    keys = ("tilewidth", "tileheight", "margin", "spacing")
    plain = Element("tileset", {key: str(whole(tileset.element, key, 0)) for key in keys})
    plain.set("firstgid", str(first))
    copy_image(tileset.element, plain)
    for tile in used:
        copy_image(tile.element, SubElement(plain, "tile", id=str(tile.id)))
    return plain


def _load(root: Element) -> Any:
    # pytmx imports pygame, whose greeting would spoil the JSON that commands print.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    def loader(path: str, key: str | None, **_: object) -> Callable[..., Image]:
        return lambda rect=None, flags=None: Image(Path(path), rect, key or "")

    tiled = pytmx.TiledMap(image_loader=loader)
    tiled.filename = ""
    tiled.parse_xml(root)
    return tiled
