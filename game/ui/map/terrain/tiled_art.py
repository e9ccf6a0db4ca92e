"""An author's own tiles and image layers, drawn as Tiled draws them."""

import math
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.engine.scenario_model import Scenario
from game.engine.translation import phrase
from game.errors import BadInput
from game.files import is_file
from game.scenario.artwork import map_behind
from game.scenario.tiled import Sprite, TiledMap
from game.scenario.tiled.geometry import Point
from game.scenario.tiled.layers import UNTINTED
from game.scenario.tiled.model import Image, TileArt
from game.scenario.tiled.tilesets import size_of

# Of all a map's images together. Each pixel takes four bytes.
MOST_MEGAPIXELS = 100
_LONGEST_SIDE = 8192
# A picture no larger than this, on the map and on the screen, is scaled whole and kept.
_SMALL = 256
# With fewer pixels of the screen than this to each tile, a tile is only a dab of its colour.
_PIXELS_A_TILE = 30


class _Screen(NamedTuple):
    """Where the map's pixels fall on a surface. `seen` is the part of the map that does."""

    surface: Surface
    seen: Rect
    scale: Point
    origin: Point

    def pixels(self, x: float, y: float, width: float, height: float) -> Rect:
        (sx, sy), (ox, oy) = self.scale, self.origin
        left, top = x * sx + ox, y * sy + oy
        size = math.ceil(left % 1 + width * sx), math.ceil(top % 1 + height * sy)
        return Rect((math.floor(left), math.floor(top)), size)


class Art:
    def __init__(self, tiled: TiledMap) -> None:
        self._grid, self._parts = tiled.grid, tiled.artwork.parts
        self._files: dict[Path, Surface] = {}
        # Why an image is left out. A missing one is not here, since the checker tells of that.
        self.unshown: dict[Path, str] = {}
        for path in filter(is_file, tiled.artwork.images):
            self._load(path)
        self._shaped = lru_cache(maxsize=512)(self._shape)
        self._scaled = lru_cache(maxsize=512)(_scale)
        self._colour = lru_cache(maxsize=None)(self._mean_colour)
        self._tiles_a_hex = sum(p.fullness for p in self._parts if isinstance(p, TileArt))

    @classmethod
    def of(cls, scenario: Scenario) -> "Art | None":
        """None if there is none, or if a save's map has since gone or changed its ground."""
        with suppress(BadInput):
            if (tiled := map_behind(scenario)) is not None:
                return cls(tiled)
        return None

    def draw(self, surface: Surface, size: int, window: Rect) -> None:
        """`window` is in pixels from the plane's origin, at `size` pixels to a hex."""
        sx, sy = (scale * size for scale in self._grid.scale)
        ox, oy = (point * size for point in self._grid.to_plane((0, 0)))
        seen = Rect(
            (window.x - ox) / sx - 1, (window.y - oy) / sy - 1, window.w / sx + 3, window.h / sy + 3
        )
        screen = _Screen(surface, seen, (sx, sy), (ox - window.x, oy - window.y))
        for part in self._parts:
            if isinstance(part, Sprite):
                self._draw_loose(screen, part)
            elif size * size < _PIXELS_A_TILE * self._tiles_a_hex:
                self._sketch(screen, part)
            else:
                for sprite, centre in part.within(seen.topleft, seen.bottomright):
                    if sprite.image.path in self._files:
                        self._draw(screen, sprite, centre)

    def _draw_loose(self, screen: _Screen, sprite: Sprite) -> None:
        """An image layer or a tile object."""
        if (file := self._files.get(sprite.image.path)) is not None:
            (x, y), (width, height) = sprite.centre, sprite.size or file.size
            centre = (x, y) if sprite.size else (x + width / 2, y + height / 2)
            reach = math.hypot(width, height) + 2
            if FRect(0, 0, reach, reach).move_to(center=centre).colliderect(screen.seen):
                self._draw(screen, sprite._replace(centre=(0, 0)), centre)

    def _draw(self, screen: _Screen, sprite: Sprite, centre: Point) -> None:
        picture = self._shaped(sprite)
        place, part = picture.get_frect(center=centre), picture.get_rect()
        small = max(part.size) * max(1, *screen.scale) <= _SMALL
        if not small:
            # Scale only the part in view, since a scan may be huge.
            part = screen.seen.move(-place.x, -place.y).clip(part)
        if part.w and part.h:
            box = screen.pixels(place.x + part.x, place.y + part.y, *part.size)
            piece = (
                self._scaled(picture, box.size, sprite)
                if small
                else _scale(picture.subsurface(part), box.size, sprite)
            )
            screen.surface.blit(piece, box)

    def _sketch(self, screen: _Screen, layer: TileArt) -> None:
        """A tile layer from far off, as one picture with a pixel for each cell."""
        columns, rows = layer.near(screen.seen.topleft, screen.seen.bottomright)
        if not (columns and rows):
            return
        (bounds, gids), width = layer.cells, len(columns)
        starts = [bounds.position(columns.start, row) for row in rows]
        shown = list(chain.from_iterable(gids[start : start + width] for start in starts))
        colours = {gid: self._colour(layer.sprites.get(gid)) for gid in set(shown)}
        dabs = pygame.image.frombytes(
            b"".join(map(colours.__getitem__, shown)), (width, len(rows)), "RGBA"
        )
        x, y = self._grid.centre(self._grid.layout.hex(columns.start, rows.start))
        across, down = self._grid.pitch
        box = screen.pixels(x - across / 2, y - down / 2, width * across, len(rows) * down)
        screen.surface.blit(pygame.transform.scale(dabs, box.size), box)

    def _mean_colour(self, sprite: Sprite | None) -> bytes:
        if sprite is None or sprite.image.path not in self._files:
            return bytes(4)
        picture = self._shaped(sprite)
        *colour, _ = pygame.transform.average_color(picture, consider_alpha=True)
        # A hexagon fills three quarters of its tile, and all of its cell.
        cover = pygame.transform.average_color(picture)[3] * picture.width * picture.height
        alpha = min(255, cover / math.prod(self._grid.pitch)) * sprite.opacity
        tinted = (part * tint for part, tint in zip(colour, sprite.tint, strict=True))
        return bytes(map(round, (*tinted, alpha)))

    def _load(self, path: Path) -> None:
        sizes = [size_of(path) or (0, 0), *(file.size for file in self._files.values())]
        if sum(width * height for width, height in sizes) > MOST_MEGAPIXELS * 1_000_000:
            self.unshown[path] = phrase("image-too-large", image=path, most=MOST_MEGAPIXELS)
            return
        try:
            self._files[path] = pygame.image.load(path)
        except (pygame.error, OSError):
            self.unshown[path] = phrase("image-unreadable", image=path)

    def _shape(self, sprite: Sprite) -> Surface:
        """The sprite in the map's own pixels."""
        picture = self._cut(sprite.image)
        if sprite.size and picture.size != sprite.size:
            width, height = (min(max(1, round(side)), _LONGEST_SIDE) for side in sprite.size)
            picture = pygame.transform.smoothscale(picture, (width, height))
        if sprite.mirrored or sprite.flipped:
            picture = pygame.transform.flip(picture, sprite.mirrored, sprite.flipped)
        return pygame.transform.rotate(picture, -sprite.degrees) if sprite.degrees else picture

    def _cut(self, image: Image) -> Surface:
        whole = self._files[image.path]
        plain = whole.get_bitsize() >= 24 and whole.get_colorkey() is None
        if plain and not (image.rect or image.key):
            # A scan is too large to copy for nothing.
            return whole
        part = Rect(image.rect or whole.get_rect()).clip(whole.get_rect())
        picture = Surface(part.size, pygame.SRCALPHA)
        picture.blit(whole, (0, 0), part)
        with suppress(ValueError):
            key = pygame.Color(f"#{image.key.lstrip('#')}")
            keyed = pygame.mask.from_threshold(picture, key, (1, 1, 1, 255))
            keyed.to_surface(picture, setcolor=(0, 0, 0, 0), unsetcolor=None)
        return picture


def _scale(picture: Surface, size: tuple[int, int], sprite: Sprite) -> Surface:
    scaled = pygame.transform.smoothscale(picture, size)
    if sprite.tint != UNTINTED:
        scaled.fill(
            [round(255 * part) for part in sprite.tint], special_flags=pygame.BLEND_RGB_MULT
        )
    scaled.set_alpha(round(255 * sprite.opacity))
    return scaled
