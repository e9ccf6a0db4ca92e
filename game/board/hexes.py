"""Axial hex coordinates. Directions and facings are indices, clockwise and modulo six."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from game.board.memo import Memo

# Play goes over the same places again and again, and to look one up is quicker than to make it.
remembered = lru_cache(maxsize=1 << 13)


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
        a, b, c, d = ROTATIONS[sixths % 6]
        return Hex(a * q + b * r, c * q + d * r)

    @property
    def neighbours(self) -> tuple[Hex, ...]:
        """The six adjacent hexes, in direction order."""
        return NEIGHBOURS[self]

    def distance(self, other: Hex) -> int:
        dq, dr = self.q - other.q, self.r - other.r
        if dq < 0:
            dq, dr = -dq, -dr
        if dr >= 0:
            return dq + dr
        return dq if dq > -dr else -dr

    def within(self, radius: int) -> tuple[Hex, ...]:
        """Every hex at most `radius` away, this one included."""
        return _small_discs[self, radius] if radius <= _SMALL else _disc(self, radius)

    def near(self, among: Collection[Hex], radius: int) -> list[Hex]:
        """Those of a set that are at most `radius` away. It goes through whichever are fewer."""
        if 3 * radius * (radius + 1) < len(among):
            return [*filter(among.__contains__, self.within(radius))]
        q, r = self
        return [
            at
            for at in among
            if -radius <= (dr := at[1] - r) <= radius
            and -radius <= (dq := at[0] - q) <= radius
            and -radius <= dq + dr <= radius
        ]

    def way_to(self, other: Hex) -> list[Hex]:
        """The hexes of a shortest way, without this one. Each step takes the lowest direction."""
        here, way = self, []
        for direction in _directions_along(other.q - self.q, other.r - self.r):
            way.append(here := NEIGHBOURS[here][direction])
        return way

    def direction_to(self, other: Hex) -> int:
        """The direction closest in angle to `other`; the lowest index on a tie."""
        offset = other.minus(self)
        return max(range(6), key=lambda direction: _dot(DIRECTIONS[direction], offset))

    def facing_to(self, other: Hex) -> int:
        """The facing closest in angle to `other`; the lowest index on a tie."""
        return _facing_along(other.q - self.q, other.r - self.r)


def _neighbours(at: Hex) -> tuple[Hex, ...]:
    q, r = at
    return tuple([_shared[q + dq, r + dr] for dq, dr in DIRECTIONS])


_shared: Memo[tuple[int, int], Hex] = Memo(Hex._make, 1 << 13)
# The hottest loops read this themselves, which spares the call to `Hex.neighbours`.
NEIGHBOURS = Memo(_neighbours, 1 << 13)

DIRECTIONS = (Hex(1, -1), Hex(1, 0), Hex(0, 1), Hex(-1, 1), Hex(-1, 0), Hex(0, -1))
# The matrix of each sixth of a turn clockwise, by rows.
ROTATIONS = (
    (1, 0, 0, 1),
    (0, -1, 1, 1),
    (-1, -1, 1, 0),
    (-1, 0, 0, -1),
    (0, 1, -1, -1),
    (1, 1, -1, 0),
)


def vertex(facing: int) -> Hex:
    """An offset that points straight through the vertex of `facing`."""
    return DIRECTIONS[(facing - 1) % 6].plus(DIRECTIONS[facing % 6])


def turns_between(facing: int, other: int) -> int:
    """The fewest vertices from one facing to another: positive clockwise, -2 to 3."""
    return (other - facing + 2) % 6 - 2


def _disc(centre: Hex, radius: int) -> tuple[Hex, ...]:
    q, r = centre
    return tuple([_shared[q + dq, r + dr] for dq, dr in _offsets(radius)])


@lru_cache(maxsize=16)
def _offsets(radius: int) -> list[tuple[int, int]]:
    return [
        (dq, dr)
        for dr in range(-radius, radius + 1)
        for dq in range(max(-radius, -dr - radius), min(radius, radius - dr) + 1)
    ]


# Larger discs are seldom asked for twice, and would fill the memory.
_SMALL = 10
_small_discs: Memo[tuple[Hex, int], tuple[Hex, ...]] = Memo(lambda key: _disc(*key), 2048)


@lru_cache(maxsize=2048)
def _directions_along(q: int, r: int) -> tuple[int, ...]:
    """No shortest way needs more than two directions, which lie side by side."""
    sectors = ((first, *Hex(q, r).turned(1 - first)) for first in range(6))
    first, along, aside = next(sector for sector in sectors if min(sector) >= 0)
    return tuple(sorted([first] * along + [(first + 1) % 6] * aside))


@remembered
def _facing_along(q: int, r: int) -> int:
    return max(range(6), key=lambda facing: _dot(vertex(facing), Hex(q, r)))


def _dot(a: Hex, b: Hex) -> int:
    """Twice the dot product on the plane, which keeps it whole."""
    return 2 * (a.q * b.q + a.r * b.r) + a.q * b.r + a.r * b.q
