"""Axial hex coordinates. Directions and facings are indices, clockwise and modulo six."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

# Play goes over the same places again and again, and to look one up is quicker than to make it.
remembered = lru_cache(maxsize=1 << 15)


class Hex(NamedTuple):
    """A hex in axial coordinates.

    >>> Hex(0, 0).step(2).distance(Hex(2, -1))
    2
    """

    q: int
    r: int

    def step(self, direction: int, times: int = 1) -> Hex:
        if times == 1:
            return self.neighbours[direction % 6]
        dq, dr = DIRECTIONS[direction % 6]
        return Hex(self.q + dq * times, self.r + dr * times)

    def plus(self, other: Hex) -> Hex:
        return Hex(self.q + other.q, self.r + other.r)

    def minus(self, other: Hex) -> Hex:
        return Hex(self.q - other.q, self.r - other.r)

    def turned(self, sixths: int) -> Hex:
        """This offset rotated clockwise about the origin."""
        q, r = self
        for _ in range(sixths % 6):
            q, r = -r, q + r
        return Hex(q, r)

    @property
    @remembered
    def neighbours(self) -> tuple[Hex, ...]:
        """The six adjacent hexes, in direction order."""
        return tuple([_shared(self.q + dq, self.r + dr) for dq, dr in DIRECTIONS])

    def distance(self, other: Hex) -> int:
        dq, dr = self.q - other.q, self.r - other.r
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def within(self, radius: int) -> tuple[Hex, ...]:
        """Every hex at most `radius` away, this one included."""
        return _small_disc(self, radius) if radius <= _SMALL else _disc(self, radius)

    def direction_to(self, other: Hex) -> int:
        """The direction closest in angle to `other`; the lowest index on a tie."""
        offset = other.minus(self)
        return max(range(6), key=lambda direction: _dot(DIRECTIONS[direction], offset))

    def facing_to(self, other: Hex) -> int:
        """The facing closest in angle to `other`; the lowest index on a tie."""
        return _facing_along(other.q - self.q, other.r - self.r)


_shared = remembered(Hex)

DIRECTIONS = (Hex(1, -1), Hex(1, 0), Hex(0, 1), Hex(-1, 1), Hex(-1, 0), Hex(0, -1))


def vertex(facing: int) -> Hex:
    """An offset that points straight through the vertex of `facing`."""
    return DIRECTIONS[(facing - 1) % 6].plus(DIRECTIONS[facing % 6])


def turns_between(facing: int, other: int) -> int:
    """The fewest vertices from one facing to another: positive clockwise, -2 to 3."""
    return (other - facing + 2) % 6 - 2


def _disc(centre: Hex, radius: int) -> tuple[Hex, ...]:
    q, r = centre
    return tuple(
        _shared(q + dq, r + dr)
        for dr in range(-radius, radius + 1)
        for dq in range(max(-radius, -dr - radius), min(radius, radius - dr) + 1)
    )


# Larger discs are seldom asked for twice, and would fill the memory.
_SMALL = 10
_small_disc = lru_cache(maxsize=4096)(_disc)


@remembered
def _facing_along(q: int, r: int) -> int:
    return max(range(6), key=lambda facing: _dot(vertex(facing), Hex(q, r)))


def _dot(a: Hex, b: Hex) -> int:
    """Twice the dot product on the plane, which keeps it whole."""
    return 2 * (a.q * b.q + a.r * b.r) + a.q * b.r + a.r * b.q
