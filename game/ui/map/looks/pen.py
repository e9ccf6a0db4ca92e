"""Draws small shapes too large, and scales them down so that their edges are smooth."""

import math
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.ui.map.camera import Point
from game.ui.toolkit.theme import INK, Rgb, Rgba

Colour = Rgb | Rgba


class Pen:
    """Lengths are in units of `unit` pixels, from the picture's middle, with y running down."""

    def __init__(self, unit: float, width: float, height: float, fine: int = 3) -> None:
        self._fine, self._unit = fine, unit * fine
        size = (2 * math.ceil(unit * side / 2 + 1) * fine for side in (width, height))
        self.surface = Surface(tuple(size), pygame.SRCALPHA)
        self.surface.fill((*INK, 0))

    def picture(self) -> Surface:
        if self._fine == 1:
            return self.surface
        return pygame.transform.smoothscale_by(self.surface, 1 / self._fine)

    def pixel(self, point: Point) -> Point:
        width, height = self.surface.size
        return width / 2 + point[0] * self._unit, height / 2 + point[1] * self._unit

    def oval(self, at: Point, width: float, height: float, colour: Colour, rim: float = 0) -> None:
        """`rim` is the width of an outline in ink."""
        if rim:
            self.oval(at, width + 2 * rim, height + 2 * rim, INK)
        pygame.draw.ellipse(self.surface, colour, self._box(at, width, height))

    def disc(self, at: Point, radius: float, colour: Colour, rim: float = 0) -> None:
        self.oval(at, 2 * radius, 2 * radius, colour, rim)

    def box(
        self, at: Point, size: Point, colour: Colour, corner: float = 0, rim: float = 0
    ) -> None:
        if rim:
            self.box(at, (size[0] + 2 * rim, size[1] + 2 * rim), INK, corner and corner + rim)
        radius = round(corner * self._unit)
        pygame.draw.rect(self.surface, colour, self._box(at, *size), border_radius=radius)

    def shape(self, points: list[Point], colour: Colour, rim: float = 0) -> None:
        if rim:
            self.line([*points, points[0]], 2 * rim, INK)
        pygame.draw.polygon(self.surface, colour, [self.pixel(point) for point in points])

    def line(self, points: list[Point], width: float, colour: Colour, rim: float = 0) -> None:
        if rim:
            self.line(points, width + 2 * rim, INK)
        for (x1, y1), (x2, y2) in pairwise(points):
            half = width / 2 / (math.hypot(x2 - x1, y2 - y1) or 1)
            dx, dy = (y1 - y2) * half, (x2 - x1) * half
            corners = (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)
            self.shape(list(corners), colour)
        for joint in points[1:-1]:
            self.disc(joint, width / 2, colour)

    def stamp(self, picture: Surface, at: Point) -> None:
        self.surface.blit(picture, picture.get_rect(center=self.pixel(at)))

    def _box(self, at: Point, width: float, height: float) -> Rect:
        left, top = self.pixel((at[0] - width / 2, at[1] - height / 2))
        right, bottom = self.pixel((at[0] + width / 2, at[1] + height / 2))
        return Rect(round(left), round(top), round(right) - round(left), round(bottom) - round(top))
