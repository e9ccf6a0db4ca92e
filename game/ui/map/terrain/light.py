"""Light on the painted ground: soft mottling, hills shaded from the upper left, and moonlight."""

import math
from collections.abc import Mapping
from functools import cache
from random import Random

import pygame
from pygame import Rect, Surface

from game.board import Cell, Hex, Layout
from game.ui.map.terrain.outlines import area, region_loops
from game.ui.toolkit.theme import Rgb

# Light changes slowly, so it is worked out at this many texels to a hex and stretched.
_TEXELS = 8
_MOTTLE, _GRAIN = 256, 128
_LEVEL = 80
_MOON = (164, 166, 204)


def mottle(picture: Surface, size: int, window: Rect) -> None:
    """Soft patches that zoom with the map, and a fine grain that does not."""
    texels = _texels(size, window)
    patch = Surface(texels.size)
    _tile(patch, _noise(_MOTTLE, ((7, 22), (22, 15), (70, 10))), texels.topleft)
    _stretch(picture, patch, texels, size, window, pygame.BLEND_RGB_MULT)
    grain = _noise(_GRAIN, ((32, 5), (128, 9)))
    _tile(picture, grain, window.topleft, pygame.BLEND_RGB_MULT)


def shade_hills(
    picture: Surface, layout: Layout, cells: Mapping[Hex, Cell], size: int, window: Rect, sun: Rgb
) -> None:
    if not any(cell.elevation for cell in cells.values()):
        return
    texels = _texels(size, window).inflate(2 * _TEXELS, 2 * _TEXELS)
    heights = Surface(texels.size)
    for level in (1, 2, 3):
        high = {at for at, cell in cells.items() if cell.elevation >= level}
        for loop in region_loops(layout, high, 0.07):
            height = _LEVEL * (level if area(loop) > 0 else level - 1)
            points = [(x * _TEXELS - texels.x, y * _TEXELS - texels.y) for x, y in loop]
            pygame.draw.polygon(heights, (height,) * 3, points)
    heights = pygame.transform.gaussian_blur(heights, 2)
    # A slope is lit where it rises away from the light, and dark where it falls away.
    for way, tint, blend in (
        (1, sun, pygame.BLEND_RGB_ADD),
        (-1, (168, 176, 160), pygame.BLEND_RGB_SUB),
    ):
        slope = Surface(texels.size)
        slope.blit(heights, (-way, -2 * way))
        slope.blit(heights, (way, 2 * way), special_flags=pygame.BLEND_RGB_SUB)
        slope.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        _stretch(picture, slope, texels, size, window, blend)


def by_moonlight(picture: Surface) -> None:
    """Colours fade and turn cool, but nothing is lost in the dark."""
    grey = pygame.transform.grayscale(picture)
    grey.set_alpha(130)
    picture.blit(grey)
    picture.fill(_MOON, special_flags=pygame.BLEND_RGB_MULT)
    picture.fill((12, 16, 22), special_flags=pygame.BLEND_RGB_ADD)


def _texels(size: int, window: Rect) -> Rect:
    left, top = (math.floor(edge * _TEXELS / size) - 1 for edge in window.topleft)
    right, bottom = (math.ceil(edge * _TEXELS / size) + 2 for edge in window.bottomright)
    return Rect(left, top, right - left, bottom - top)


def _stretch(
    picture: Surface, small: Surface, texels: Rect, size: int, window: Rect, blend: int
) -> None:
    """Only the part over the window, so that the work is the same at any zoom."""
    part, pitch = _texels(size, window), size / _TEXELS
    piece = small.subsurface(part.move(-texels.x, -texels.y))
    left, top = round(part.x * pitch), round(part.y * pitch)
    # Smooth stretching puts the last texel on the far edge.
    extent = round((part.right - 1) * pitch) - left, round((part.bottom - 1) * pitch) - top
    stretched = pygame.transform.smoothscale(piece, extent)
    picture.blit(stretched, (left - window.x, top - window.y), special_flags=blend)


def _tile(picture: Surface, tile: Surface, corner: tuple[int, int], blend: int = 0) -> None:
    side = tile.width
    for y in range(-(corner[1] % side), picture.height, side):
        for x in range(-(corner[0] % side), picture.width, side):
            picture.blit(tile, (x, y), special_flags=blend)


@cache
def _noise(side: int, octaves: tuple[tuple[int, int], ...]) -> Surface:
    """Near white, and seamless. Each octave is its cells to a side, and how much it darkens."""
    random, noise = Random(side), Surface((side, side))
    noise.fill((255, 255, 255))
    for cells, depth in octaves:
        # Red and blue vary apart, so that patches are lusher and drier as well as darker.
        shades = range(depth + 1)
        tints = [
            bytes((255 - a, 255 - (a + b) // 2 * 7 // 8, 255 - b))
            for a in shades
            for b in shades
            if abs(a - b) <= depth // 3
        ]
        rows = [random.choices(tints, k=cells) for _ in range(cells)]
        texels = b"".join(b"".join((*row, row[0])) for row in (*rows, rows[0]))
        small = pygame.image.frombytes(texels, (cells + 1, cells + 1), "RGB")
        noise.blit(
            pygame.transform.smoothscale(small, noise.size), special_flags=pygame.BLEND_RGB_MULT
        )
    return noise
