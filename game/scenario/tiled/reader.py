"""Reads a map: its layers, cells, objects and art."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element

from game.board import Hex
from game.errors import BadInput
from game.scenario.tiled import cells as gids
from game.scenario.tiled.cells import Cells, read_cells
from game.scenario.tiled.documents import beside, class_of, read_document
from game.scenario.tiled.geometry import Grid
from game.scenario.tiled.layers import Layer, layers_in
from game.scenario.tiled.model import Image, Sprite, TiledCell, TiledMap
from game.scenario.tiled.objects import ObjectReader, Placed
from game.scenario.tiled.plain import PlainMap
from game.scenario.tiled.properties import Project
from game.scenario.tiled.tilesets import Tile, Tilesets

MOST_OBJECTS = 5_000
MOST_LAYERS = 64


def read_map(path: Path) -> TiledMap:
    """Raises `BadInput` if the file is not a hexagonal Tiled map."""
    with _blaming(f"{path}"):
        root = read_document(path, "map")
        if (orientation := root.get("orientation", "orthogonal")) != "hexagonal":
            fix = "In Tiled, set Map Properties > Orientation to Hexagonal (Staggered)."
            raise BadInput(f"{path}: the map is {orientation}, not hexagonal. {fix}")
        return _Reader(path, root).read()


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise BadInput(f"{place}: {error}.") from None
    except (AttributeError, KeyError, TypeError, RecursionError):
        fix = "Open it in Tiled and save it again."
        raise BadInput(f"{place}: it is not laid out as Tiled writes it. {fix}") from None


class _Reader:
    def __init__(self, path: Path, root: Element) -> None:
        self.path, self.root = path, root
        self.project = Project.of(path)
        self.grid = Grid.of(root)
        self.tilesets = Tilesets(root, path, self.project)
        self.layers = list(layers_in(Layer(root)))
        if len(self.layers) > MOST_LAYERS:
            raise ValueError(f"it has more than the limit of {MOST_LAYERS} layers")
        if len(root.findall(".//objectgroup/object")) > MOST_OBJECTS + MOST_LAYERS:
            raise ValueError(f"it has more than the limit of {MOST_OBJECTS:,} pieces")
        self.tiles: dict[int, Tile] = {}
        self.painted: dict[Element, Cells] = {}

    def read(self) -> TiledMap:
        for layer in self.layers:
            if layer.element.tag == "layer":
                self._decode(layer)
        origin = self._terrain_layer().offset
        self.layers = [layer.relative_to(origin) for layer in self.layers]
        reader = ObjectReader(self.path, self.grid, self.tilesets, self.project)
        placed = {layer.element: list(self._objects(layer, reader)) for layer in self.layers}
        object_tiles = [each.tile for group in placed.values() for each in group if each.tile]
        plain = PlainMap(self.painted, self.tiles, object_tiles)
        cells = self._cells(plain)
        art: list[Sprite] = []
        for layer in self.layers:
            if self._hides_all_below(layer, len(cells)):
                art.clear()
            if layer.opacity:
                art += self._sprites(layer, placed[layer.element], plain)
        properties = self.project.defaults(class_of(self.root)) | self.project.properties(self.root)
        objects = [each.object for group in placed.values() for each in group]
        files = [self.path, *(tileset.path for tileset in self.tilesets.all), *reader.templates]
        files += [self.project.path] if self.project.path else []
        return TiledMap(
            self.path, self.grid, properties, cells, objects, art, self.project.path, files
        )

    def _decode(self, layer: Layer) -> None:
        with _blaming(f'{self.path}: layer "{layer.name}"'):
            self.painted[layer.element] = cells = read_cells(layer.element)
            self.tiles |= {gid: self.tilesets.tile(gid) for gid in set(cells.values())}

    def _terrain_layer(self) -> Layer:
        """The lowest layer that gives terrain. Objects stand on its hexes, wherever it lies."""
        giving = {
            gid
            for gid, tile in self.tiles.items()
            if any(key.strip().lower() == "terrain" for key in tile.properties(self.project))
        }
        tiled = [layer for layer in self.layers if self.painted.get(layer.element)]
        if not tiled:
            raise ValueError("no hex is painted. Add a tile layer and paint the terrain")
        found = (
            each for each in tiled if not giving.isdisjoint(self.painted[each.element].values())
        )
        return next(found, tiled[0])

    def _objects(self, layer: Layer, reader: ObjectReader) -> Iterator[Placed]:
        for element in layer.element.iterfind("object"):
            with _blaming(f"{self.path}: {layer.name}, object {element.get('id')}"):
                yield reader.read(element, layer)

    def _cells(self, plain: PlainMap) -> dict[Hex, list[TiledCell]]:
        cells: dict[Hex, list[TiledCell]] = {}
        for layer in reversed(self.layers):
            known: dict[Tile, TiledCell] = {}
            for col, row, tile in plain.cells(layer):
                if tile not in known:
                    known[tile] = TiledCell(layer.name, str(tile), tile.properties(self.project))
                cells.setdefault(self.grid.layout.hex(col, row), []).append(known[tile])
        return dict(sorted(cells.items(), key=lambda cell: self.grid.layout.offset(cell[0])[::-1]))

    def _hides_all_below(self, layer: Layer, hexes: int) -> bool:
        """Our terrain over a scan that the author only traced."""
        cells = self.painted.get(layer.element, {})
        tiles = {self.tiles[gid] for gid in set(cells.values())}
        ours = all(t.tileset.painted and "terrain" in t.properties(self.project) for t in tiles)
        return ours and layer.opacity == 1 and len(cells) == hexes

    def _sprites(self, layer: Layer, placed: list[Placed], plain: PlainMap) -> Iterator[Sprite]:
        dx, dy = layer.offset
        if (image := layer.element.find("image")) is not None and image.get("source"):
            path = beside(self.path, image.get("source", ""))
            yield Sprite(
                Image(path, key=image.get("trans", "")), (dx, dy), None, opacity=layer.opacity
            )
        for (col, row), gid in sorted(self.painted.get(layer.element, {}).items(), key=self._order):
            tile = self.tiles[gid]
            if not tile.tileset.painted and (picture := plain.image(tile)):
                # A tile's image sits on the bottom left of its cell.
                (x, y), (w, h) = self.grid.centre(self.grid.layout.hex(col, row)), tile.size
                (cell_w, cell_h), (ox, oy) = self.grid.cell, tile.tileset.offset
                centre = x + dx + ox + (w - cell_w) / 2, y + dy + oy + (cell_h - h) / 2
                degrees = 60 * bool(gid & gids.TURNED_60) + 120 * bool(gid & gids.TURNED_120)
                yield Sprite(picture, centre, (w, h), *_mirrors(gid), degrees, layer.opacity)
        for found, own, gid, size, visible in placed:
            if own and visible and not found.kind and (picture := plain.image(own)):
                yield Sprite(
                    picture, found.centre, size, *_mirrors(gid), found.rotation, layer.opacity
                )

    def _order(self, cell: tuple[tuple[int, int], int]) -> tuple[float, float]:
        x, y = self.grid.centre(self.grid.layout.hex(*cell[0]))
        return y, x


def _mirrors(gid: int) -> tuple[bool, bool]:
    return bool(gid & gids.MIRRORED), bool(gid & gids.FLIPPED)
