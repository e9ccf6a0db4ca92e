"""How axial hexes lie on a page: Tiled's columns and rows, and points on the plane."""

from __future__ import annotations

import math
from typing import NamedTuple

from game.board.hexes import Hex

_ROW = math.sqrt(3) / 2
# From a hex's centre to a corner at each clock hour.
_CORNERS = [
    (math.sin(hour * math.pi / 6) / (2 * _ROW), -math.cos(hour * math.pi / 6) / (2 * _ROW))
    for hour in range(12)
]


class Layout(NamedTuple):
    """Pointy-top hexes stagger their rows, flat-top hexes their columns.

    Points are measured in hexes: neighbouring centres are 1 apart and y runs down.
    """

    flat_top: bool = False
    stagger_even: bool = False

    def hex(self, col: int, row: int) -> Hex:
        if self.flat_top:
            return Hex(col, row - (col + self.stagger_even) // 2)
        return Hex(col - (row + self.stagger_even) // 2, row)

    def offset(self, at: Hex) -> tuple[int, int]:
        """Tiled's column and row."""
        if self.flat_top:
            return at.q, at.r + (at.q + self.stagger_even) // 2
        return at.q + (at.r + self.stagger_even) // 2, at.r

    def point(self, at: Hex) -> tuple[float, float]:
        if self.flat_top:
            return at.q * _ROW, at.r + at.q / 2
        return at.q + at.r / 2, at.r * _ROW

    def hex_at(self, x: float, y: float) -> Hex:
        if self.flat_top:
            q = x / _ROW
            r = y - q / 2
        else:
            r = y / _ROW
            q = x - r / 2
        near = (Hex(math.floor(q) + dq, math.floor(r) + dr) for dq in (0, 1) for dr in (0, 1))
        return min(near, key=lambda at: math.dist(self.point(at), (x, y)))

    def degrees(self, facing: int) -> int:
        """Clockwise from the top of the page."""
        return facing * 60 + 30 * self.flat_top

    def facing(self, degrees: float) -> int:
        """The facing nearest to an angle clockwise from the top of the page."""
        return math.floor((degrees - 30 * self.flat_top + 30) / 60) % 6

    def hour(self, facing: int) -> int:
        """The facing as a clock hour: even on pointy-top maps, odd on flat-top."""
        return self.degrees(facing) // 30 or 12

    def corners(self, at: Hex) -> list[tuple[float, float]]:
        """The six vertices, in facing order."""
        x, y = self.point(at)
        return [(x + dx, y + dy) for dx, dy in _CORNERS[self.flat_top :: 2]]
