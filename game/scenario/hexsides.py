"""Streams, rivers, slopes and ramparts: lines on the map, read as the hexsides nearest to them."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise

from pydantic import Field

from game.board import Cell, Hex, Hexside, Layout
from game.engine.scenario_model import Model
from game.engine.spelling import folded
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.scenario.fields import Shape
from game.scenario.problems import Problem
from game.scenario.tiled import TiledMap, TiledObject
from game.scenario.tiled.geometry import Point
from game.scenario.values import read_model

HEXSIDE_CLASS = "hexside"
# The length of all the lines together, in hexes.
MOST_LENGTH = 20_000
# Snap to Grid can draw a line through a hex's very centre. This puts it to one side.
_NUDGE = 1.3e-4, 0.7e-4
_SHAPES = {"type": Shape(Hexside, {kind.value: kind for kind in Hexside})}


class HexsideLine(Model):
    type: Hexside = Field(
        description="A slope or rampart protects the higher hex, or else the left of the line."
    )


def read_hexsides(
    tiled: TiledMap, cells: Mapping[Hex, Cell]
) -> tuple[dict[tuple[Hex, Hex], Hexside], list[Problem]]:
    """Keyed as `Board.hexsides`. Of two lines along one side, the later wins."""
    lines = sorted(
        (found for found in tiled.objects if folded(found.kind) == HEXSIDE_CLASS),
        key=lambda found: found.id,
    )
    courses = [_course(tiled, line) for line in lines]
    if sum(math.dist(*leg) for course in courses for leg in pairwise(course)) > MOST_LENGTH:
        raise BadInput(phrase("hexsides-too-long", most=MOST_LENGTH), tiled.path)
    layout = tiled.grid.layout
    hexsides: dict[tuple[Hex, Hex], Hexside] = {}
    problems = []
    for line, course in zip(lines, courses, strict=True):
        read, faults, _ = read_model(HexsideLine, _SHAPES, line.properties)
        chain = hexsides_along(layout, course, cells)
        if not chain:
            faults.append(phrase("hexside-too-short"))
        for fault in faults:
            message, place = joined(": ", line.name, fault), layout.offset(line.hex)
            problems.append(Problem(tiled.path, message, line.layer, line.id, place))
        for outer, inner in chain if read is not None else ():
            assert read is not None
            hexsides.pop((inner, outer), None)
            hexsides[outer, inner] = read.type
    return hexsides, problems


def hexsides_along(
    layout: Layout, course: list[Point], cells: Mapping[Hex, Cell]
) -> list[tuple[Hex, Hex]]:
    """Each as its two hexes, with the one that a slope would protect second."""
    nudged = [(x + _NUDGE[0], y + _NUDGE[1]) for x, y in course]
    chain = ((a, b) for a, b in _chain(layout, nudged) if a in cells and b in cells)
    return [(b, a) if cells[a].elevation > cells[b].elevation else (a, b) for a, b in chain]


def _course(tiled: TiledMap, line: TiledObject) -> list[Point]:
    """On the board's plane. A closed shape runs so that its inside is on the left."""
    points = list(map(tiled.grid.to_plane, line.outline))
    if line.is_line:
        return points
    points.append(points[0])
    clockwise = sum(_turn((0, 0), a, b) for a, b in pairwise(points)) > 0
    return points[::-1] if clockwise else points


def _chain(layout: Layout, course: list[Point]) -> list[tuple[Hex, Hex]]:
    """The pairs of hexes whose centres the line parts, the right one first, in order along it."""
    chain: dict[tuple[Hex, Hex], None] = {}
    for start, end in pairwise(course):
        for _, right, left in sorted(_parted(layout, start, end)):
            # A line that wavers back has not parted them after all.
            if (left, right) in chain:
                del chain[left, right]
            else:
                chain[right, left] = None
    return list(chain)


def _parted(layout: Layout, start: Point, end: Point) -> Iterator[tuple[float, Hex, Hex]]:
    """Each pair with how far along the straight leg it is."""
    (x, y), steps = start, math.ceil(2 * math.dist(start, end)) or 1
    dx, dy = (end[0] - x) / steps, (end[1] - y) / steps
    passed = {layout.hex_at(x + dx * step, y + dy * step) for step in range(steps + 1)}
    near = {at: layout.point(at) for each in passed for at in each.within(1)}
    on_right = {at for at, point in near.items() if _turn(start, end, point) > 0}
    for right in on_right:
        for left in (at for at in right.neighbours if at in near and at not in on_right):
            before, after = (_turn(near[right], near[left], point) for point in (start, end))
            if (before > 0) != (after > 0):
                yield before / (before - after), right, left


def _turn(start: Point, end: Point, point: Point) -> float:
    """Positive if a point is to the right of the way from start to end, with y running down."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
