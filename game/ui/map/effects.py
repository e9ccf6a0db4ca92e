"""Draws the blows of a motion: volleys, the dust of a clash, and hits that float up."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.text import signed
from game.ui.map.camera import Camera, Point, between
from game.ui.map.motion import Motion
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import DANGER, FOCUS, INK, LIGHT

_ARROWS = 9
_PUFFS = 7
_DUST, _HIT, _HEALED = (232, 220, 186), (200, 24, 16), (24, 110, 50)


def draw_blows(surface: Surface, camera: Camera, motion: Motion, now: int) -> None:
    if not 0 < (along := motion.blows_along(now)) < 1:
        return
    for at in motion.clashes:
        _dust(surface, camera, at, along)
    for start, end in motion.volleys:
        _volley(surface, camera, start, end, along)
    size = max(17, round(camera.size * 0.42))
    for at, icon in motion.signs.items():
        _float(
            surface,
            camera,
            fonts.haloed(fonts.glyph(icon), Font.ICONS, size, DANGER, LIGHT),
            at,
            along,
        )
    for at, lost in motion.hits.items():
        figure = fonts.haloed(signed(-lost), Font.HEAVY, size, _HIT if lost > 0 else _HEALED, LIGHT)
        _float(surface, camera, figure, at, along)


def _float(surface: Surface, camera: Camera, picture: Surface, at: Point, along: float) -> None:
    faded, (x, y) = picture.copy(), camera.pixel(at)
    faded.set_alpha(round(255 * min(1, 5 - 5 * along)))
    surface.blit(faded, faded.get_rect(center=(x, y - along * picture.height)))


def _volley(surface: Surface, camera: Camera, start: Point, end: Point, along: float) -> None:
    height, width = 0.25 + 0.12 * math.dist(start, end), max(1, camera.size // 48)
    length = 0.16 / (math.dist(start, end) or 1)
    for index in range(_ARROWS):
        # Each leaves from its own place in the ranks, a little after the last.
        dx, dy = 0.3 * math.cos(index * 2.4), 0.2 * math.sin(index * 3.7)
        flown = along * 1.5 - 0.35 * index / _ARROWS
        if 0 < flown < 1:
            shares = max(0, flown - length), flown
            ground = [between(start, end, share) for share in shares]
            lifts = (math.sin(share * math.pi) * height for share in shares)
            shadow = [camera.pixel((x + dx, y + dy)) for x, y in ground]
            tail, head = (
                (x, y - lift * camera.size) for (x, y), lift in zip(shadow, lifts, strict=True)
            )
            pygame.draw.aaline(surface, (96, 100, 64), shadow[0], shadow[1])
            pygame.draw.aaline(surface, LIGHT, tail, head, width + 2)
            pygame.draw.aaline(surface, INK, tail, head, width)


def _dust(surface: Surface, camera: Camera, at: Point, along: float) -> None:
    puff = _puff(round(camera.size * (0.12 + 0.1 * along)) + 2)
    puff.set_alpha(round(230 * (1 - along)))
    for index in range(_PUFFS):
        angle, out = index * 2.4, 0.1 + 0.4 * math.sqrt(along) * (0.5 + index % 3 / 4)
        x, y = at[0] + out * math.cos(angle), at[1] + out * math.sin(angle)
        surface.blit(puff, puff.get_rect(center=camera.pixel((x, y))))
        if along < 0.4:
            spark = camera.pixel(between(at, (x, y), 0.6)), camera.pixel((x, y))
            pygame.draw.aaline(surface, FOCUS, *spark, 2)


@lru_cache(maxsize=32)
def _puff(radius: int) -> Surface:
    return glow(radius, _DUST, 230)


def glow(radius: int, colour: tuple[int, int, int], strength: int) -> Surface:
    """A disc that fades from its middle to its edge."""
    small = Surface((48, 48), pygame.SRCALPHA)
    small.fill((*colour, 0))
    for ring in range(23, 0, -1):
        pygame.draw.circle(
            small, (*colour, round(strength * (1 - (ring / 24) ** 2) ** 2)), (24, 24), ring
        )
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))
