"""Normalises a map into the one plain form that pytmx reads rightly, and reads it.

Alone, pytmx crashes on JSON, infinite maps, zstd and typed properties, and silently misreads
templates, group offsets, rotated tile objects and the hex rotation flags. So it is given only
inline tilesets and finite CSV layers without flags, and it cuts the tiles and lays out the cells.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.scenario.tiled.cells import Cells
from game.scenario.tiled.documents import whole
from game.scenario.tiled.model import Image
from game.scenario.tiled.tilesets import Picture, Tile, Tileset


class PlainMap:
    """`tiles` are what the gids of `layers` stand for; `also` are other tiles to be cut."""

    def __init__(
        self, layers: Mapping[str, Cells], tiles: Mapping[int, Tile], also: list[Tile]
    ) -> None:
        self._columns, self._rows = next(iter(layers.values())).bounds
        size = {"width": str(len(self._columns)), "height": str(len(self._rows))}
        root = Element("map", size)
        used: dict[Tileset, list[Tile]] = {}
        for tile in dict.fromkeys([*tiles.values(), *also]):
            used.setdefault(tile.tileset, []).append(tile)
        self._gids: dict[Tile, int] = {}
        first = 1
        for tileset, own in used.items():
            root.append(_plain_tileset(tileset, first, own))
            self._gids |= {tile: first + tile.id for tile in own}
            first += max(tileset.count, *(tile.id + 1 for tile in own))
        plain = {gid: str(self._gids[tile]) for gid, tile in tiles.items()} | {0: "0"}
        for cells in layers.values():
            data = SubElement(SubElement(root, "layer", size), "data", encoding="csv")
            data.text = ",".join(map(plain.__getitem__, cells.gids))
        self._map = _load(root)
        self._layers = dict(zip(layers, self._map.layers, strict=True))
        self._tiles = {self._map.map_gid(gid)[0][0]: tile for tile, gid in self._gids.items()}

    def cells(self, layer: str) -> Iterator[tuple[int, int, Tile]]:
        for x, y, gid in self._layers[layer].iter_data():
            if gid:
                yield self._columns[x], self._rows[y], self._tiles[gid]

    def image(self, tile: Tile) -> Image | None:
        """None for a tile that has no image, or lies beyond the edge of its sheet."""
        image: Image | None = self._map.images[self._map.map_gid(self._gids[tile])[0][0]]
        if image and "width" in tile.element.attrib:
            x, y, w, h = (whole(tile.element, key, 0) for key in ("x", "y", "width", "height"))
            return image._replace(rect=(x, y, w, h))
        return image


def _plain_tileset(tileset: Tileset, first: int, used: list[Tile]) -> Element:
    keys = ("tilewidth", "tileheight", "margin", "spacing")
    width, height, margin, spacing = (whole(tileset.element, key, 0) for key in keys)
    plain = Element("tileset", firstgid=str(first), margin=str(margin), spacing=str(spacing))
    plain.attrib |= {"tilewidth": str(width), "tileheight": str(height)}
    if tileset.sheet is not None and tileset.count:
        # pytmx would count the margin as room for more tiles, so it is told of the tiles alone.
        size = (
            tileset.columns * (width + spacing) - spacing,
            tileset.rows * (height + spacing) - spacing,
        )
        _add_image(plain, tileset.sheet._replace(size=size))
    for tile in used:
        element = SubElement(plain, "tile", id=str(tile.id))
        if tile.picture is not None:
            _add_image(element, tile.picture)
    return plain


def _add_image(element: Element, picture: Picture) -> None:
    size = {"width": str(picture.size[0]), "height": str(picture.size[1])}
    SubElement(element, "image", size, source=str(picture.path), trans=picture.key)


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
