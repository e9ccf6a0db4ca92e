"""One trace from centre to centre. A rule set says what blocks it."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from game.board.hexes import Hex


def hexes_between(start: Hex, end: Hex) -> list[Hex]:
    """The hexes that the line crosses or runs along, nearest first and without its ends."""
    return [start.plus(offset) for offset in _trace(end.minus(start))]


def in_sight(start: Hex, end: Hex, blocks: Callable[[Hex], bool]) -> bool:
    """A line along a hexside is blocked by either hex; touching a corner blocks nothing."""
    return not any(map(blocks, hexes_between(start, end)))


@lru_cache(maxsize=4096)
def _trace(end: Hex) -> tuple[Hex, ...]:
    origin = Hex(0, 0)
    length = origin.distance(end)
    waypoints = (Hex(end.q * i // length, end.r * i // length) for i in range(1, length + 1))
    near = {at for waypoint in waypoints for at in waypoint.within(2)} - {origin, end}
    entries = ((_entry(at, end), at) for at in near)
    return tuple(at for _, at in sorted(entry for entry in entries if entry[0] is not None))


def _entry(at: Hex, end: Hex) -> Fraction | None:
    """How far along the line it enters a hex, if it spends any length there."""
    enters, leaves = Fraction(0), Fraction(1)
    # A hex is where three bands overlap, one for each pair of opposite sides.
    for a, b in ((1, -1), (1, 2), (2, 1)):
        centre, pace = a * at.q + b * at.r, a * end.q + b * end.r
        if pace:
            low, high = sorted((Fraction(centre - 1, pace), Fraction(centre + 1, pace)))
            enters, leaves = max(enters, low), min(leaves, high)
        elif abs(centre) > 1:
            return None
    return enters if enters < leaves else None
