"""An author's own tiles and image layers, drawn as Tiled draws them."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface

from game.engine.scenario_model import Scenario
from game.engine.translation import phrase
from game.errors import BadInput
from game.files import is_file
from game.scenario.ground import map_behind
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
        for sprite, centre in self._within(seen):
            picture = self._shaped(sprite)
            place, part = picture.get_frect(center=centre), picture.get_rect()
            small = max(part.w, part.h, part.w * sx, part.h * sy) <= _SMALL
            if not small:
                # Scale only the part in view, since a scan may be huge.
                part = seen.move(-place.x, -place.y).clip(part)
            left, top = (place.x + part.x) * sx + ox, (place.y + part.y) * sy + oy
            scaled = math.ceil(left % 1 + part.w * sx), math.ceil(top % 1 + part.h * sy)
            if part.w and part.h:
                piece = (
                    self._scaled(picture, scaled, sprite)
                    if small
                    else _scale(picture.subsurface(part), scaled, sprite)
                )
                surface.blit(piece, (math.floor(left) - window.x, math.floor(top) - window.y))

    def _within(self, seen: Rect) -> Iterator[tuple[Sprite, Point]]:
        """What may show in a part of the map, from the bottom up, each with its centre."""
        for part in self._parts:
            if isinstance(part, TileArt):
                found = part.within(seen.topleft, seen.bottomright)
                yield from (each for each in found if each[0].image.path in self._files)
            elif (file := self._files.get(part.image.path)) is not None:
                (x, y), (width, height) = part.centre, part.size or file.size
                centre = (x, y) if part.size else (x + width / 2, y + height / 2)
                reach = math.hypot(width, height) + 2
                if FRect(0, 0, reach, reach).move_to(center=centre).colliderect(seen):
                    yield part._replace(centre=(0, 0)), centre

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
