"""Where a piece stands and which vertex it faces, and the arcs that follow from that."""

from __future__ import annotations

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.board.hexes import Hex


class Arc(StrEnum):
    """In order from the most frontal."""

    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


class Pose(NamedTuple):
    """A footprint and a facing. For a `wide` piece, `hex` is its own left half.

    Pieces that have no facing, such as leaders, keep facing 0 and ignore their arcs.
    """

    hex: Hex
    facing: int = 0
    wide: bool = False

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """The footprint, from left to right."""
        return (self.hex, self.hex.step(self.facing + 1)) if self.wide else (self.hex,)

    @property
    def front(self) -> tuple[Hex, ...]:
        """From left to right, as are `flank` and `rear`."""
        return _arcs(self)[0]

    @property
    def flank(self) -> tuple[Hex, ...]:
        return _arcs(self)[1]

    @property
    def rear(self) -> tuple[Hex, ...]:
        return _arcs(self)[2]

    @property
    def adjacent(self) -> tuple[Hex, ...]:
        front, flank, rear = _arcs(self)
        return front + flank + rear

    def arc_of(self, *hexes: Hex) -> Arc | None:
        """The most frontal arc that holds one of `hexes`; None if none is adjacent."""
        for arc, members in zip(Arc, _arcs(self), strict=True):
            if any(at in members for at in hexes):
                return arc
        return None

    def arc_toward(self, far: Hex) -> Arc:
        """The arc through which a line to `far` leaves; the more frontal along a boundary."""
        near = min(self.hexes, key=far.distance)
        q, r = far.minus(near).turned(-self.facing)
        # Facing 0 looks along -r. Each flank is the sixty degrees around its one hex.
        if r <= 0 and 2 * q + r <= -3 * r and -(2 * q + r) <= -3 * r:
            return Arc.FRONT
        return Arc.REAR if abs(2 * q + r) < 3 * r else Arc.FLANK

    def distance(self, other: Pose) -> int:
        """Measured between the nearest halves."""
        if not (self.wide or other.wide):
            return self.hex.distance(other.hex)
        return min(mine.distance(theirs) for mine in self.hexes for theirs in other.hexes)

    def stepped(self, direction: int) -> Pose:
        return Pose(self.hex.step(direction), self.facing, self.wide)

    def at(self, place: Hex) -> Pose:
        return Pose(place, self.facing, self.wide)

    def turned(self, vertices: int) -> Pose:
        """Turned clockwise about `hex`."""
        return Pose(self.hex, (self.facing + vertices) % 6, self.wide)

    def reversed(self) -> Pose:
        """Facing about on the same footprint."""
        return Pose(self.hexes[-1], (self.facing + 3) % 6, self.wide)

    @property
    def key(self) -> str:
        """A stable name for use in option ids."""
        return f"{self.hex.q},{self.hex.r},{self.facing}"


@lru_cache(maxsize=1 << 15)
def _arcs(pose: Pose) -> tuple[tuple[Hex, ...], tuple[Hex, ...], tuple[Hex, ...]]:
    left, right, f = pose.hex, pose.hexes[-1], pose.facing
    front = dict.fromkeys((left.step(f - 1), left.step(f), right.step(f)))
    rear = dict.fromkeys((left.step(f + 3), left.step(f + 2), right.step(f + 2)))
    return tuple(front), (left.step(f + 4), right.step(f + 1)), tuple(rear)
