"""Reads a map: its layers, cells, objects and art."""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from game.board import Hex
from game.engine.translation import joined, phrase
from game.errors import BadInput, invalid, reason_of
from game.scenario.tiled.art import ArtReader
from game.scenario.tiled.cells import Bounds, Cells, read_cells
from game.scenario.tiled.documents import class_of, read_document
from game.scenario.tiled.geometry import Grid
from game.scenario.tiled.layers import Layer, layers_in
from game.scenario.tiled.model import Artwork, TiledCell, TiledMap
from game.scenario.tiled.objects import ObjectReader, Placed
from game.scenario.tiled.plain import PlainMap
from game.scenario.tiled.properties import Project
from game.scenario.tiled.tilesets import Tile, Tilesets

MOST_OBJECTS = 10_000
MOST_LAYERS = 64


def read_map(path: Path) -> TiledMap:
    """Raises `BadInput` if the file is not a hexagonal Tiled map."""
    with blaming(path):
        root = read_document(path, "map")
        if (orientation := root.get("orientation", "orthogonal")) != "hexagonal":
            raise invalid("not-hexagonal", orientation=orientation)
        return _Reader(path, root).read()


@contextmanager
def blaming(path: Path, layer: str | None = None, object_id: str | None = None) -> Iterator[None]:
    try:
        yield
    except (ValueError, AttributeError, LookupError, TypeError, RecursionError) as error:
        place = None if layer is None else phrase("in-layer", layer=layer)
        if object_id is not None:
            place = joined(", ", layer, phrase("object", id=object_id))
        reason = reason_of(error) or phrase("not-as-tiled-writes")
        raise BadInput(joined(": ", place, reason), path) from None


class _Painted(NamedTuple):
    """A tile layer with something on it, and the tile that each of its gids stands for."""

    name: str
    cells: Cells
    tiles: dict[int, Tile]


class _Flattened(NamedTuple):
    """Several layers as one, with the name of the layer that each cell came from."""

    cells: Cells
    layers: list[str]


class _Reader:
    def __init__(self, path: Path, root: Element) -> None:
        self.path, self.root = path, root
        self.project = Project.of(path)
        self.grid = Grid.of(root)
        self.tilesets = Tilesets(root, path, self.project)
        self.layers = list(layers_in(Layer(root)))
        if len(self.layers) > MOST_LAYERS:
            raise invalid("too-many-layers", most=MOST_LAYERS)
        if sum(len(layer.element.findall("object")) for layer in self.layers) > MOST_OBJECTS:
            raise invalid("too-many-objects", most=MOST_OBJECTS)
        self.painted = self._decode()
        self.tiles = {gid: t for each in self.painted.values() for gid, t in each.tiles.items()}
        # What each tile says of the ground.
        self.gives = {tile: self._ground_of(tile) for tile in set(self.tiles.values())}

    def read(self) -> TiledMap:
        origin = self._terrain_layer().offset
        self.layers = [layer.relative_to(origin) for layer in self.layers]
        reader = ObjectReader(self.path, self.grid, self.tilesets, self.project)
        placed = {layer.element: list(self._objects(layer, reader)) for layer in self.layers}
        object_tiles = [each.tile for group in placed.values() for each in group if each.tile]
        flat = {
            "terrain": self._flattened(self._giving("terrain"), set(self.tiles)),
            "elevation": self._flattened(self._giving("elevation")),
        }
        plain = PlainMap({name: flat[name].cells for name in flat}, self.tiles, object_tiles)
        cells, heights = (self._cells(plain, name, flat[name]) for name in flat)
        artwork = self._artwork(plain, placed, len(cells))
        properties = self.project.defaults(class_of(self.root)) | self.project.properties(self.root)
        objects = [each.object for group in placed.values() for each in group]
        files = [self.path, *(tileset.path for tileset in self.tilesets.all), *reader.templates]
        files += [*artwork.images, *([self.project.path] if self.project.path else [])]
        return TiledMap(
            self.path,
            self.grid,
            properties,
            cells,
            heights,
            objects,
            artwork,
            self.project.path,
            files,
        )

    def _decode(self) -> dict[Element, _Painted]:
        """The tile layers that are not empty, all with the same bounds."""
        found: dict[Element, _Painted] = {}
        for layer in self.layers:
            with blaming(self.path, layer.name):
                if layer.element.tag == "layer" and (cells := read_cells(layer.element)):
                    tiles = {gid: self.tilesets.tile(gid) for gid in sorted({*cells.gids} - {0})}
                    found[layer.element] = _Painted(layer.name, cells, tiles)
        if not found:
            raise invalid("nothing-painted")
        bounds = Bounds.around(each.cells.bounds for each in found.values())
        for element, each in found.items():
            if each.cells.bounds != bounds:
                found[element] = each._replace(cells=Cells.pasted([each.cells], bounds))
        return found

    def _ground_of(self, tile: Tile) -> dict[str, Any]:
        properties = reversed(tile.properties(self.project).items())
        return {key.strip().lower(): value for key, value in properties if value != ""}

    def _giving(self, name: str) -> set[int]:
        return {gid for gid, tile in self.tiles.items() if name in self.gives[tile]}

    def _terrain_layer(self) -> Layer:
        """The lowest layer that gives terrain. Objects stand on its hexes, wherever it lies."""
        giving = self._giving("terrain")
        tiled = [layer for layer in self.layers if layer.element in self.painted]
        found = (each for each in tiled if not giving.isdisjoint(self.painted[each.element].tiles))
        return next(found, tiled[0])

    def _flattened(self, *preferences: set[int]) -> _Flattened:
        """In each cell, the topmost gid that is in the first set; failing that, in the next."""
        stack = list(self.painted.values())
        bounds, size = stack[0].cells.bounds, len(stack[0].cells.gids)
        top, names = array("I", [0]) * size, [""] * size
        bare: Sequence[int] = range(size)
        for wanted in preferences:
            for name, (_, gids), tiles in reversed(stack):
                if not wanted.isdisjoint(tiles):
                    for index in [index for index in bare if gids[index] in wanted]:
                        top[index], names[index] = gids[index], name
                    bare = [index for index in bare if not top[index]]
        return _Flattened(Cells(bounds, top), names)

    def _cells(self, plain: PlainMap, name: str, flat: _Flattened) -> dict[Hex, TiledCell]:
        shared: dict[tuple[str, Tile], TiledCell] = {}
        cells: dict[Hex, TiledCell] = {}
        for col, row, tile in plain.cells(name):
            layer = flat.layers[flat.cells.bounds.position(col, row)]
            if (cell := shared.get((layer, tile))) is None:
                cell = shared[layer, tile] = TiledCell(layer, tile, self.gives[tile].get(name))
            cells[self.grid.layout.hex(col, row)] = cell
        return cells

    def _objects(self, layer: Layer, reader: ObjectReader) -> Iterator[Placed]:
        for element in layer.element.iterfind("object"):
            with blaming(self.path, layer.name, element.get("id", "?")):
                yield reader.read(element, layer)

    def _artwork(self, plain: PlainMap, placed: dict[Element, list[Placed]], hexes: int) -> Artwork:
        art = ArtReader(self.path, self.grid, plain)
        for layer in (layer for layer in self.layers if layer.opacity):
            if (painted := self.painted.get(layer.element)) is not None:
                _, cells, tiles = painted
                ours = [t.tileset.painted and "terrain" in self.gives[t] for t in tiles.values()]
                covers = len(cells.gids) - cells.gids.count(0) == hexes
                if all(ours) and covers and layer.opacity == 1:
                    # Our terrain over a scan that the author only traced.
                    art.artwork = Artwork()
                art.add_tiles(layer, cells, tiles, ground=any(ours))
            art.add_image(layer)
            art.add_objects(layer, placed[layer.element])
        return art.artwork
