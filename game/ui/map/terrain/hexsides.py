"""Paints what lies between hexes: water with its fords and bridges, banks, and ramparts."""

import math
from collections.abc import Iterator
from itertools import pairwise

from pygame import FRect

from game.board import Board, Hexside
from game.ui.map.camera import Point, between
from game.ui.map.terrain.brush import Brush
from game.ui.map.terrain.courses import WATERS, Course, courses_in
from game.ui.map.terrain.palettes import Palette
from game.ui.toolkit.theme import INK, LIGHT, mix

_TIMBER = (0x8A, 0x5E, 0x36)
_WIDTHS = {Hexside.STREAM: 0.1, Hexside.RIVER: 0.3, Hexside.FORD: 0.3}


class Hexsides:
    """Each method is one layer, which the painter lays between its own."""

    def __init__(self, brush: Brush, board: Board, palette: Palette) -> None:
        self.brush, self.palette = brush, palette
        self.courses = courses_in(board, FRect([side / brush.size for side in brush.window]))

    def sketch(self) -> None:
        for course in self.courses:
            wet = course.kind in WATERS
            colour = self.palette.water if wet else mix(self.palette.earth, INK, 0.5)
            self.brush.line(course.points, 0.3, colour)

    def slopes(self) -> None:
        """A lit crest on the high side, and hachures that taper down from it."""
        brush, ground, slopes = self.brush, self.palette.ground, self._of(Hexside.SLOPE)
        face, dark = mix(self.palette.earth, INK, 0.14), mix(self.palette.earth, INK, 0.6)
        for inward, width, colour in (
            (-0.06, 0.2, mix(ground, face, 0.5)),
            (-0.02, 0.15, face),
            (0.08, 0.05, mix(ground, LIGHT, 0.45)),
            (0.05, 0.025, dark),
        ):
            for course in slopes:
                brush.stroke(_beside(course.points, inward), width, colour)
        for course in slopes:
            for index, (point, angle) in enumerate(_along(course.points)):
                reach = -0.09 if index % 2 else -0.17
                tooth = ((-0.028, 0.05), (0.028, 0.05), (0, reach))
                brush.shape([_from(point, angle, *corner) for corner in tooth], dark)

    def banks(self) -> None:
        palette = self.palette
        for margin, colour in (
            (0.11, mix(palette.ground, palette.undergrowth, 0.55)),
            (0.045, mix(palette.earth, INK, 0.3)),
            (0, mix(palette.water, LIGHT, 0.2)),
        ):
            for course in self._of(*WATERS):
                self.brush.stroke(course.points, _WIDTHS[course.kind] + margin, colour)

    def water(self) -> None:
        brush, blue, waters = self.brush, self.palette.water, self._of(*WATERS)
        for course in waters:
            brush.stroke(course.points, _WIDTHS[course.kind] * 0.66, blue)
        for course in self._of(Hexside.RIVER):
            brush.stroke(course.points, 0.09, mix(blue, INK, 0.06))
        for course in waters:
            if course.crossed_as is Hexside.FORD:
                self._ford(course)

    def bridges(self) -> None:
        block, stone = self.brush.block, self.palette.stone
        for course in (each for each in self._of(*WATERS) if each.crossed_as is None):
            (x, y), angle = course.middle, course.inward
            deck = _TIMBER if course.kind is Hexside.STREAM else stone
            length = _WIDTHS[course.kind] + 0.22
            block((x + 0.03, y + 0.04), length, 0.3, angle, mix(self.palette.water, INK, 0.55))
            block((x, y), length, 0.3, angle, mix(deck, INK, 0.5))
            block((x, y), length, 0.2, angle, mix(deck, LIGHT, 0.35))
            for step in range(-2, 3):
                joint = _from((x, y), angle, step * length / 6, 0)
                block(joint, 0.008, 0.2, angle, mix(deck, INK, 0.1))

    def ramparts(self) -> None:
        """The ditch is on the open side, and the bank with its stakes on the protected one."""
        brush, earth = self.brush, self.palette.earth
        ramparts = self._of(Hexside.RAMPART)
        runs = [run for course in ramparts for run in _without_gateway(course)]
        for inward, width, colour in (
            (-0.09, 0.15, mix(earth, INK, 0.34)),
            (-0.08, 0.065, mix(earth, INK, 0.7)),
            (0.075, 0.17, mix(earth, INK, 0.2)),
            (0.075, 0.11, mix(earth, LIGHT, 0.3)),
            (0.02, 0.045, mix(_TIMBER, INK, 0.5)),
        ):
            for run in runs:
                brush.stroke(_beside(run, inward), width, colour)
        for point, _ in (each for run in runs for each in _along(_beside(run, 0.02))):
            brush.disc(point, 0.036, mix(_TIMBER, INK, 0.6))
            brush.disc(point, 0.022, mix(_TIMBER, LIGHT, 0.3))
        for course in (each for each in ramparts if each.crossed_as is None):
            for side in (-0.2, 0.2):
                tower = _from(course.middle, course.inward, 0.03, side)
                brush.block(tower, 0.19, 0.16, course.inward, mix(_TIMBER, INK, 0.6))
                brush.block(tower, 0.13, 0.1, course.inward, _TIMBER)

    def _of(self, *kinds: Hexside) -> list[Course]:
        return [course for course in self.courses if course.kind in kinds]

    def _ford(self, course: Course) -> None:
        """Gravel runs down to the shallows from both banks, with stones to step on."""
        brush, palette, middle, angle = self.brush, self.palette, course.middle, course.inward
        brush.stroke([_from(middle, angle, out, 0) for out in (-0.17, 0.17)], 0.3, palette.earth)
        brush.stroke(course.points[2:5], 0.29, mix(palette.water, LIGHT, 0.5))
        for out, aside in ((-0.11, -0.05), (0, -0.07), (0.11, -0.04), (-0.06, 0.07), (0.06, 0.06)):
            x, y = _from(middle, angle, out, aside)
            brush.disc((x + 0.01, y + 0.012), 0.04, mix(palette.water, INK, 0.45))
            brush.disc((x, y), 0.034, palette.stone)


def _without_gateway(course: Course) -> list[list[Point]]:
    points = course.points
    return [points] if course.crossed_as is not None else [points[:2], points[-2:]]


def _from(point: Point, angle: float, ahead: float, left: float) -> Point:
    cos, sin = math.cos(angle), math.sin(angle)
    return point[0] + ahead * cos + left * sin, point[1] + ahead * sin - left * cos


def _along(points: list[Point]) -> Iterator[tuple[Point, float]]:
    """The middle and the heading of each leg."""
    for start, end in pairwise(points):
        yield between(start, end, 0.5), math.atan2(end[1] - start[1], end[0] - start[0])


def _beside(points: list[Point], inward: float) -> list[Point]:
    """The same line, moved toward the protected side."""
    before, after = [points[0], *points[:-1]], [*points[1:], points[-1]]
    return [
        _from(point, math.atan2(b[1] - a[1], b[0] - a[0]), 0, inward)
        for a, point, b in zip(before, points, after, strict=True)
    ]
