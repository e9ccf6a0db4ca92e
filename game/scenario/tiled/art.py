"""What Tiled draws of an author's own tiles and images, and what the game will draw otherwise."""

from collections.abc import Iterator
from pathlib import Path

from game.engine.translation import phrase
from game.scenario.tiled.cells import FLIPPED, MIRRORED, TURNED_60, TURNED_120, Cells
from game.scenario.tiled.documents import number
from game.scenario.tiled.geometry import Grid, Point
from game.scenario.tiled.layers import Layer
from game.scenario.tiled.model import Artwork, Image, Sprite, TileArt
from game.scenario.tiled.objects import Placed
from game.scenario.tiled.plain import PlainMap
from game.scenario.tiled.tilesets import Picture, Tile


class ArtReader:
    """Gathers `artwork`, given the visible layers from the bottom up."""

    def __init__(self, path: Path, grid: Grid, plain: PlainMap) -> None:
        self._path, self._grid, self._plain = path, grid, plain
        self.artwork = Artwork()

    def add_image(self, layer: Layer) -> None:
        element = layer.element
        if (picture := Picture.of(element, self._path, measure=False)) is not None:
            self.artwork.images[picture.path] = layer.name
            image = Image(picture.path, key=picture.key)
            self._add(layer, [Sprite(image, layer.offset, None, layer.opacity, layer.tint)])
            if number(element, "repeatx", 0) or number(element, "repeaty", 0):
                self._warn(layer, "art-repeats")
        elif element.find("image/data") is not None:
            self._warn(layer, "art-embedded")

    def add_tiles(self, layer: Layer, cells: Cells, tiles: dict[int, Tile], ground: bool) -> None:
        """`ground` says that the layer has some of the terrain that the game paints."""
        if ground and self.artwork.parts:
            self._warn(layer, "art-over-ground")
        sprites = {
            gid: sprite
            for gid, tile in tiles.items()
            if not tile.tileset.painted and (sprite := self._in_cell(layer, gid, tile))
        }
        if sprites:
            self._add(layer, [TileArt(self._grid, cells, sprites)])

    def add_objects(self, layer: Layer, objects: list[Placed]) -> None:
        if layer.element.get("draworder") != "index":
            objects = sorted(objects, key=lambda placed: placed.y)
        self._add(layer, list(self._scenery(layer, objects)))

    def _scenery(self, layer: Layer, objects: list[Placed]) -> Iterator[Sprite]:
        """An object that has a class is played, and the game gives it a look of its own."""
        for found, tile, gid, size, opacity, _ in objects:
            if tile and opacity and not found.kind and (image := self._image(layer, tile)):
                drawn, shown = _fitted(tile, size), layer.opacity * opacity
                yield Sprite(
                    image, found.centre, drawn, shown, layer.tint, *_mirrors(gid), found.rotation
                )

    def _in_cell(self, layer: Layer, gid: int, tile: Tile) -> Sprite | None:
        """A tile about its hex's centre. Its image sits on the bottom left of the cell."""
        if (image := self._image(layer, tile)) is None:
            return None
        cell_width, cell_height = self._grid.cell
        to_grid = tile.tileset.element.get("tilerendersize") == "grid"
        width, height = self._grid.cell if to_grid else tile.size
        size = _fitted(tile, (width, height))
        dx, dy = (
            offset * drawn / (own or 1)
            for offset, drawn, own in zip(tile.tileset.offset, size, tile.size, strict=True)
        )
        centre = (
            layer.offset[0] + dx + (width - cell_width) / 2,
            layer.offset[1] + dy + (cell_height - height) / 2,
        )
        degrees = 60 * bool(gid & TURNED_60) + 120 * bool(gid & TURNED_120)
        return Sprite(image, centre, size, layer.opacity, layer.tint, *_mirrors(gid), degrees)

    def _image(self, layer: Layer, tile: Tile) -> Image | None:
        image, tileset = self._plain.image(tile), tile.tileset
        if (picture := tile.picture or tileset.sheet) is not None:
            self.artwork.images[picture.path] = layer.name
        if image is None and (picture is None or all(picture.size)):
            self._warn(layer, "art-no-image", tileset=tileset.name)
        if tile.element.find("animation") is not None:
            self._warn(layer, "art-animated", tileset=tileset.name)
        return image

    def _add(self, layer: Layer, parts: list[Sprite] | list[TileArt]) -> None:
        self.artwork.parts += parts
        for element in (*layer.groups, layer.element) if parts else ():
            if number(element, "parallaxx", 1) != 1 or number(element, "parallaxy", 1) != 1:
                self._warn(layer, "art-parallax")
            if (mode := element.get("mode", "normal")) != "normal":
                self._warn(layer, "art-blended", mode=mode)

    def _warn(self, layer: Layer, key: str, **arguments: str) -> None:
        self.artwork.differences[layer.name, phrase(key, **arguments)] = None


def _fitted(tile: Tile, box: Point) -> Point:
    """The size at which a tile is drawn in a box: all of it, unless its tileset keeps its shape."""
    if tile.tileset.element.get("fillmode") != "preserve-aspect-fit" or not all(tile.size):
        return box
    width, height = tile.size
    scale = min(box[0] / width, box[1] / height)
    return width * scale, height * scale


def _mirrors(gid: int) -> tuple[bool, bool]:
    return bool(gid & MIRRORED), bool(gid & FLIPPED)
