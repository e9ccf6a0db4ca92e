"""Draws shapes, measured in hexes, on one window of the board's plane."""

import math
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.board import Hex, Layout
from game.ui.map.camera import Point, between
from game.ui.map.terrain.outlines import area, region_loops
from game.ui.toolkit.theme import Rgb

# The ground is painted this many times too large and scaled down, which smooths its edges.
FINE = 2
_CLEAR_KEY = (255, 0, 255)


class Brush:
    """`window` is in pixels from the plane's origin, at `size` pixels to a hex."""

    def __init__(self, layout: Layout, size: int, window: Rect) -> None:
        self.layout, self.size, self.window = layout, size, window
        self.surface = Surface(window.size)
        self._left, self._top = window.topleft

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.size) - self._left, round(point[1] * self.size) - self._top

    def pixels(self, points: Iterable[Point]) -> list[tuple[int, int]]:
        size, left, top = self.size, self._left, self._top
        return [(round(x * size) - left, round(y * size) - top) for x, y in points]

    def touches(self, points: list[Point], margin: float) -> bool:
        """Most shapes come from the hexes round the window, and lie wholly outside it."""
        xs, ys = zip(*points, strict=True)
        left, top = self.pixel((min(xs) - margin, min(ys) - margin))
        right, bottom = self.pixel((max(xs) + margin, max(ys) + margin))
        return (
            min(right, bottom) >= -FINE
            and left <= self.window.width + FINE
            and top <= self.window.height + FINE
        )

    def thick(self, share: float) -> int:
        return max(FINE, round(share * self.size))

    def disc(self, point: Point, radius: float, colour: Rgb) -> None:
        pygame.draw.circle(self.surface, colour, self.pixel(point), radius * self.size)

    def stroke(self, points: list[Point], width: float, colour: Rgb) -> None:
        if not self.touches(points, width):
            return
        for start, end in pairwise(points):
            angle = math.atan2(end[1] - start[1], end[0] - start[0])
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            self.block(middle, math.dist(start, end), width, angle, colour)
        for point in points:
            self.disc(point, width / 2, colour)

    def block(self, centre: Point, length: float, width: float, angle: float, colour: Rgb) -> None:
        cos, sin = math.cos(angle) / 2, math.sin(angle) / 2
        corners = [
            (
                centre[0] + a * length * cos - b * width * sin,
                centre[1] + a * length * sin + b * width * cos,
            )
            for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        self.shape(corners, colour)

    def shape(self, corners: list[Point], colour: Rgb) -> None:
        pygame.draw.polygon(self.surface, colour, self.pixels(corners))

    def region(
        self,
        hexes: Collection[Hex],
        colour: Rgb,
        rim: Rgb,
        rough: float,
        alpha: int = 255,
        shore: Rgb | None = None,
    ) -> None:
        """`shore` is the colour of a band just inside the rim."""
        loops = [
            loop for loop in region_loops(self.layout, hexes, rough) if self.touches(loop, 0.1)
        ]
        if not loops:
            return
        layer = self
        if alpha < 255 or any(area(loop) < 0 for loop in loops):
            layer = self._layer([point for loop in loops for point in loop], alpha)
        for loop in loops:
            pixels = layer.pixels(loop)
            pygame.draw.polygon(layer.surface, colour if area(loop) > 0 else _CLEAR_KEY, pixels)
            if shore is not None:
                for pixel in layer.pixels(_inside(loop, 0.06)):
                    pygame.draw.circle(layer.surface, shore, pixel, 0.075 * self.size)
            pygame.draw.lines(layer.surface, rim, True, pixels, self.thick(0.026))
        if layer is not self:
            self.surface.blit(layer.surface, layer.window.move(-self._left, -self._top))

    def _layer(self, points: list[Point], alpha: int) -> "Brush":
        """A clear sheet over just so much of the window as some points take."""
        xs, ys = zip(*points, strict=True)
        box = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        extent = Rect([self.size * length for length in box])
        margin = self.size // 4 + 4 * FINE
        layer = Brush(self.layout, self.size, extent.inflate(margin, margin).clip(self.window))
        layer.surface.fill(_CLEAR_KEY)
        layer.surface.set_colorkey(_CLEAR_KEY)
        layer.surface.set_alpha(alpha)
        return layer

    def line(self, points: list[Point], width: float, colour: Rgb) -> None:
        pygame.draw.lines(self.surface, colour, False, self.pixels(points), self.thick(width))


def _inside(loop: list[Point], inset: float) -> Iterator[Point]:
    """Close-set points a little way in from a region's border."""
    for start, end in pairwise([*loop, loop[0]]):
        length = math.dist(start, end) or 1
        dx, dy = (start[1] - end[1]) / length * inset, (end[0] - start[0]) / length * inset
        for x, y in (start, between(start, end, 0.5)):
            yield x + dx, y + dy
