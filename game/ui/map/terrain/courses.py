"""The curves that streams, rivers, slopes and ramparts follow between the hexes."""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.board import Board, Edge, Hex, Hexside, Terrain
from game.ui.map.camera import Point, between
from game.ui.map.terrain.outlines import scatter

WATERS = (Hexside.STREAM, Hexside.RIVER, Hexside.FORD)
# How far water wanders from the corners of the hexes, and how far it runs on beyond the field.
_WANDER, _OFF_THE_FIELD = 0.06, 40
_OUTWARD = {Edge.NORTH: (0, -1), Edge.SOUTH: (0, 1), Edge.WEST: (-1, 0), Edge.EAST: (1, 0)}

# The three hexes that meet there.
Corner = frozenset[Hex]


class Course(NamedTuple):
    """One hexside's stretch. Those of a chain join without a kink."""

    kind: Hexside
    points: list[Point]
    # Where a road would cross it, and the angle of the way over toward the protected side.
    middle: Point
    inward: float
    # What it is to those who cross it: None at a bridge or a gateway.
    crossed_as: Hexside | None


def courses_in(board: Board, area: FRect) -> list[Course]:
    """Those that come near an area of the plane."""
    courses, boxes = _courses(board)
    return [courses[index] for index in area.inflate(1, 1).collidelistall(boxes)]


@lru_cache(maxsize=4)
def _courses(board: Board) -> tuple[list[Course], list[FRect]]:
    point = board.layout.point
    meeting: defaultdict[tuple[Corner, Hexside], list[Point]] = defaultdict(list)
    for (outer, inner), kind in board.hexsides.items():
        for third in _flanks(outer, inner):
            corner = frozenset((outer, inner, third))
            meeting[corner, _family(kind)].append(between(point(outer), point(inner), 0.5))
    courses = []
    for (outer, inner), kind in board.hexsides.items():
        (x, y), (x2, y2) = point(outer), point(inner)
        middle, halves = between((x, y), (x2, y2), 0.5), []
        for third in _flanks(outer, inner):
            corner = frozenset((outer, inner, third))
            others = [each for each in meeting[corner, _family(kind)] if each != middle]
            half = _half(middle, _place(board, corner, kind), others)
            halves.append(half + ([] if others else _outflow(board, kind, half[-1], third)))
        crossing = board.crossing(outer, inner)
        points = [*reversed(halves[0]), *halves[1][1:]]
        angle = math.atan2(y2 - y, x2 - x)
        courses.append(Course(kind, points, middle, angle, crossing and crossing.kind))
    return courses, [_box(course.points) for course in courses]


def _flanks(outer: Hex, inner: Hex) -> tuple[Hex, Hex]:
    """The hexes at its two ends. From the first to the second, `inner` is on the left."""
    direction = outer.direction_to(inner)
    return outer.step(direction - 1), outer.step(direction + 1)


def _family(kind: Hexside) -> Hexside:
    return Hexside.RIVER if kind in WATERS else kind


def _place(board: Board, corner: Corner, kind: Hexside) -> Point:
    xs, ys = zip(*map(board.layout.point, sorted(corner)), strict=True)
    key = Hex(sum(at.q for at in corner), sum(at.r for at in corner))
    wander = _WANDER if kind in WATERS else 0
    return sum(xs) / 3 + wander * scatter(key, 1), sum(ys) / 3 + wander * scatter(key, 2)


def _half(middle: Point, corner: Point, others: list[Point]) -> list[Point]:
    """From a hexside's middle to a corner, or halfway round it if just one other goes on."""
    if len(others) != 1:
        return [between(middle, corner, step / 3) for step in range(4)]
    shares = (step / 6 for step in range(4))
    return [between(between(middle, corner, t), between(corner, others[0], t), t) for t in shares]


def _outflow(board: Board, kind: Hexside, end: Point, beyond: Hex) -> list[Point]:
    """Water runs on into a lake, or off the field."""
    if kind not in WATERS:
        return []
    if beyond in board:
        wet = board.terrain(beyond) in (Terrain.WATER, Terrain.MARSH)
        return [board.layout.point(beyond)] if wet else []
    edge = min(Edge, key=lambda each: board.depth(beyond, each))
    if board.depth(beyond, edge) >= 0:
        return []
    (x, y), (dx, dy) = end, _OUTWARD[edge]
    steps = ((step / 4, 0.1 * math.sin(step * 0.7)) for step in range(1, 4 * _OFF_THE_FIELD))
    return [(x + dx * out + dy * sway, y + dy * out + dx * sway) for out, sway in steps]


def _box(points: list[Point]) -> FRect:
    xs, ys = zip(*points, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(0.1, 0.1)
