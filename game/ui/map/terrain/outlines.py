"""Natural shapes from hexes. Each depends only on the hexes near it, so chunks agree at seams."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from game.board import Hex, Layout
from game.ui.map.camera import Point, between


def scatter(at: Hex, salt: int) -> float:
    """A fixed number from -1 to 1 for a hex."""
    bits = (at.q * 73856093 ^ at.r * 19349663 ^ (salt + 1) * 83492791) & 0xFFFFFFFF
    bits = (bits ^ bits >> 15) * 2246822519 & 0xFFFFFFFF
    bits = (bits ^ bits >> 13) * 3266489917 & 0xFFFFFFFF
    return (bits >> 8) / 0x7FFFFF - 1


def near_centre(layout: Layout, at: Hex, salt: int, spread: float) -> Point:
    x, y = layout.point(at)
    return x + scatter(at, salt) * spread, y + scatter(at, salt + 100) * spread


def region_loops(layout: Layout, hexes: Collection[Hex], rough: float) -> list[list[Point]]:
    """The smoothed borders of a region: clockwise round land, anticlockwise round holes."""
    sides = {
        (at, d) for at in hexes for d, beyond in enumerate(at.neighbours) if beyond not in hexes
    }
    loops = []
    while sides:
        at, direction = side = min(sides)
        loop = []
        while side in sides:
            sides.remove(side)
            (x, y), (bx, by) = layout.point(at), layout.point(at.step(direction))
            out = 0.53 + rough * scatter(at, direction)
            loop.append((x + (bx - x) * out, y + (by - y) * out))
            turn = at.step(direction + 1)
            at, direction = side = (
                (turn, (direction - 1) % 6) if turn in hexes else (at, (direction + 1) % 6)
            )
        loops.append(_chaikin(_chaikin(_chaikin(loop))))
    return sorted(loops, key=lambda loop: -abs(area(loop)))


def area(loop: list[Point]) -> float:
    """Negative for a hole."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*loop, loop[0]])) / 2


def curves(layout: Layout, at: Hex, links: list[Hex], wander: float) -> Iterator[list[Point]]:
    """A road's or a stream's course through one hex, meeting that of each linked hex halfway."""
    centre = near_centre(layout, at, 7, wander)
    ends = [between(centre, near_centre(layout, link, 7, wander), 0.5) for link in links]
    if len(ends) == 2:
        steps = [step / 8 for step in range(9)]
        yield [between(between(ends[0], centre, t), between(centre, ends[1], t), t) for t in steps]
        return
    for end in ends or [(centre[0] + 0.2, centre[1])]:
        yield [between(centre, end, step / 4) for step in range(5)]


def _chaikin(loop: list[Point]) -> list[Point]:
    sides = pairwise([*loop, loop[0]])
    return [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in sides for t in (0.25, 0.75)]
