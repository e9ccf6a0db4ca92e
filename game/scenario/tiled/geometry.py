"""Where Tiled draws each hex, in the map's own pixels."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.board import Hex, Layout
from game.errors import invalid
from game.scenario.tiled.documents import whole

Point = tuple[float, float]


@dataclass(frozen=True)
class Grid:
    """Measured along the staggered axis (`step`, `length`) and across it (`breadth`)."""

    layout: Layout
    step: int
    length: int
    breadth: int
    # Tiled 1.10.1 changed its rounding, so versions disagree on where such a map's hexes are.
    disputed: bool = False

    @classmethod
    def of(cls, root: Element) -> Grid:
        flat_top = root.get("staggeraxis") == "x"
        width, height = whole(root, "tilewidth"), whole(root, "tileheight")
        length, breadth = (width, height) if flat_top else (height, width)
        side = whole(root, "hexsidelength", 0)
        if min(length, breadth) < 2 or not 0 <= side <= length:
            raise invalid("not-a-hexagon")
        disputed = bool(length % 2 and side % 2)
        version = [int(part) for part in re.findall(r"\d{1,6}", root.get("tiledversion", ""))]
        if version < [1, 10, 1]:
            length -= length % 2
        slope = (length - side) // 2
        layout = Layout(flat_top, root.get("staggerindex") == "even")
        return cls(layout, slope + side, 2 * slope + side, breadth - breadth % 2, disputed)

    @property
    def cell(self) -> Point:
        return self._oriented(self.length, self.breadth)

    @property
    def pitch(self) -> Point:
        """From one column to the next, and one row to the next."""
        return self._oriented(self.step, self.breadth)

    def centre(self, at: Hex) -> Point:
        along, across = (at.q, at.r) if self.layout.flat_top else (at.r, at.q)
        shift = along / 2 + (1 if self.layout.stagger_even else 0.5)
        return self._oriented(along * self.step + self.length / 2, (across + shift) * self.breadth)

    def hex_at(self, point: Point) -> Hex:
        return self._nearest(point)[0]

    def to_border(self, point: Point) -> float:
        """Pixels from a point to the nearest side of its hex."""
        own, other = map(self.centre, self._nearest(point)[:2])
        return (math.dist(point, other) ** 2 - math.dist(point, own) ** 2) / (
            2 * math.dist(own, other)
        )

    def to_plane(self, point: Point) -> Point:
        """The same place on the board's plane, where hexes are regular however Tiled's are."""
        (x0, y0), (sx, sy) = self.centre(Hex(0, 0)), self.scale
        return (point[0] - x0) * sx, (point[1] - y0) * sy

    @property
    def scale(self) -> Point:
        """Units of the plane for each pixel, in x and in y."""
        return self._oriented(math.sqrt(3) / 2 / self.step, 1 / self.breadth)

    def _nearest(self, point: Point) -> list[Hex]:
        near = self.layout.hex_at(*self.to_plane(point))
        return sorted((near, *near.neighbours), key=lambda at: math.dist(self.centre(at), point))

    def _oriented(self, along: float, across: float) -> Point:
        return (along, across) if self.layout.flat_top else (across, along)


def rotated(point: Point, degrees: float) -> Point:
    """Clockwise about the origin, with y running down."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def encloses(outline: list[Point], point: Point) -> bool:
    x, y = point
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
    )
    return crossings % 2 == 1
