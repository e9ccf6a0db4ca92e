"""An author's own tiles and image layers, drawn as Tiled draws them."""

import math
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.engine.scenario_model import Scenario
from game.errors import BadInput
from game.scenario.ground import read_board
from game.scenario.tiled import Sprite, TiledMap, read_map
from game.scenario.tiled.model import Image


class Art:
    def __init__(self, tiled: TiledMap) -> None:
        self._grid = tiled.grid
        self._file = lru_cache(maxsize=None)(_load)
        self._shaped = lru_cache(maxsize=512)(self._shape)
        self._sprites: list[tuple[Rect, Sprite]] = []
        for sprite in tiled.art:
            if (picture := self._file(sprite.image.path)) is not None:
                (x, y), (w, h) = sprite.centre, sprite.size or picture.size
                centre = (x, y) if sprite.size else (x + w / 2, y + h / 2)
                reach = math.ceil(math.hypot(w, h)) + 2
                bounds = Rect(0, 0, reach, reach).move_to(center=centre)
                self._sprites.append((bounds, sprite._replace(centre=centre, size=(w, h))))

    @classmethod
    def of(cls, scenario: Scenario) -> "Art | None":
        """None if there is none, or if a save's map has since gone or changed its ground."""
        with suppress(BadInput):
            if scenario.art is not None:
                tiled = read_map(scenario.art)
                if read_board(tiled)[0].cells == scenario.board.cells:
                    return cls(tiled)
        return None

    def draw(self, surface: Surface, size: int, window: Rect) -> None:
        """`window` is in pixels from the plane's origin, at `size` pixels to a hex."""
        sx, sy = (scale * size for scale in self._grid.scale)
        ox, oy = (point * size for point in self._grid.to_plane((0, 0)))
        seen = Rect(
            (window.x - ox) / sx - 1, (window.y - oy) / sy - 1, window.w / sx + 3, window.h / sy + 3
        )
        for bounds, sprite in self._sprites:
            if bounds.colliderect(seen):
                picture = self._shaped(sprite._replace(centre=(0, 0)))
                place = picture.get_frect(center=sprite.centre)
                # Scale only the part in view, since a scan may be huge.
                part = seen.move(-place.x, -place.y).clip(picture.get_rect())
                left, top = (place.x + part.x) * sx + ox, (place.y + part.y) * sy + oy
                scaled = math.ceil(left % 1 + part.w * sx), math.ceil(top % 1 + part.h * sy)
                if part.w and part.h:
                    piece = pygame.transform.smoothscale(picture.subsurface(part), scaled)
                    piece.set_alpha(round(255 * sprite.opacity))
                    surface.blit(piece, (math.floor(left) - window.x, math.floor(top) - window.y))

    def _shape(self, sprite: Sprite) -> Surface:
        """The sprite in the map's own pixels."""
        picture = self._cut(sprite.image)
        if sprite.size and picture.size != sprite.size:
            width, height = (min(max(1, round(side)), 8192) for side in sprite.size)
            picture = pygame.transform.smoothscale(picture, (width, height))
        picture = pygame.transform.flip(picture, sprite.mirrored, sprite.flipped)
        return pygame.transform.rotate(picture, -sprite.degrees) if sprite.degrees else picture

    def _cut(self, image: Image) -> Surface:
        whole = self._file(image.path)
        assert whole is not None
        part = Rect(image.rect or whole.get_rect())
        picture = Surface(part.size, pygame.SRCALPHA)
        picture.blit(whole, (0, 0), part)
        with suppress(ValueError):
            key = pygame.Color(f"#{image.key.lstrip('#')}")
            keyed = pygame.mask.from_threshold(picture, key, (1, 1, 1, 255))
            keyed.to_surface(picture, setcolor=(0, 0, 0, 0), unsetcolor=None)
        return picture


def _load(path: Path) -> Surface | None:
    try:
        return pygame.image.load(path) if path.is_file() else None
    except (pygame.error, OSError):
        return None
