"""Where a piece stands and which vertex it faces, and the arcs that follow from that."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from game.board.hexes import NEIGHBOURS, Hex, remembered
from game.board.memo import Memo


class Arc(StrEnum):
    """In order from the most frontal."""

    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


# For each facing, what picks a hex's neighbours in the order of `Pose.adjacent`.
_AROUND = [itemgetter(*((facing + n) % 6 for n in (-1, 0, 4, 1, 3, 2))) for facing in range(6)]
# The arc of each of a pose's adjacent hexes.
_ARCS = (Arc.FRONT,) * 2 + (Arc.FLANK,) * 2 + (Arc.REAR,) * 2
_WIDE_ARCS = (Arc.FRONT, *_ARCS, Arc.REAR)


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
        return (self.hex, NEIGHBOURS[self.hex][(self.facing + 1) % 6]) if self.wide else (self.hex,)

    @property
    def front(self) -> tuple[Hex, ...]:
        """From left to right, as are `flank` and `rear`."""
        at, facing, wide = self
        if wide:
            return _around_wide(self)[:3]
        around = NEIGHBOURS[at]
        return around[(facing - 1) % 6], around[facing % 6]

    @property
    def flank(self) -> tuple[Hex, ...]:
        return self.adjacent[2 + self.wide : 4 + self.wide]

    @property
    def rear(self) -> tuple[Hex, ...]:
        return self.adjacent[4 + self.wide :]

    @property
    def adjacent(self) -> tuple[Hex, ...]:
        """The front, the flanks and the rear."""
        return _around_wide(self) if self.wide else _AROUND[self.facing % 6](NEIGHBOURS[self.hex])

    @property
    def ahead(self) -> tuple[Pose, Pose]:
        """One step forward, to the left and to the right."""
        at, facing, wide = self
        around, poses, facing = NEIGHBOURS[at], POSES[wide], facing % 6
        return poses[around[facing - 1]][facing], poses[around[facing]][facing]

    def arc_of(self, *hexes: Hex) -> Arc | None:
        """The most frontal arc that holds one of `hexes`; None if none is adjacent."""
        adjacent = self.adjacent
        if not (places := [adjacent.index(at) for at in hexes if at in adjacent]):
            return None
        return (_WIDE_ARCS if self.wide else _ARCS)[min(places)]

    def arc_toward(self, far: Hex) -> Arc:
        """The arc through which a line to `far` leaves; the more frontal along a boundary."""
        near = min(self.hexes, key=far.distance) if self.wide else self.hex
        return _arc_along(far.q - near.q, far.r - near.r, self.facing)

    def distance(self, other: Pose) -> int:
        """Measured between the nearest halves."""
        if not (self.wide or other.wide):
            return self.hex.distance(other.hex)
        if not other.wide:
            return min(map(other.hex.distance, self.hexes))
        left, right = other.hexes
        return min(*map(left.distance, self.hexes), *map(right.distance, self.hexes))

    def stepped(self, direction: int) -> Pose:
        return POSES[self.wide][NEIGHBOURS[self.hex][direction % 6]][self.facing % 6]

    def at(self, place: Hex) -> Pose:
        return Pose(place, self.facing, self.wide)

    def turned(self, vertices: int) -> Pose:
        """Turned clockwise about `hex`."""
        return POSES[self.wide][self.hex][(self.facing + vertices) % 6]

    def reversed(self) -> Pose:
        """Facing about on the same footprint."""
        return Pose(self.hexes[-1], (self.facing + 3) % 6, self.wide)

    @property
    def key(self) -> str:
        """A stable name for use in option ids."""
        (q, r), facing, _ = self
        return f"{q},{r},{facing}"


def _poses(wide: bool, at: Hex) -> tuple[Pose, ...]:
    return tuple([Pose(at, facing, wide) for facing in range(6)])


# `POSES[wide][hex][facing]`. To look one up is quicker than to make it.
POSES = Memo(partial(_poses, False), 2048), Memo(partial(_poses, True), 1024)


@remembered
def _around_wide(pose: Pose) -> tuple[Hex, ...]:
    """The halves share the middle hex of the front, and that of the rear."""
    left, right = (_AROUND[pose.facing % 6](half.neighbours) for half in pose.hexes)
    return left[0], left[1], right[1], left[2], right[3], left[4], left[5], right[5]


@remembered
def _arc_along(dq: int, dr: int, facing: int) -> Arc:
    q, r = Hex(dq, dr).turned(-facing)
    # Facing 0 looks along -r. Each flank is the sixty degrees around its one hex.
    if abs(2 * q + r) <= -3 * r:
        return Arc.FRONT
    return Arc.REAR if abs(2 * q + r) < 3 * r else Arc.FLANK
