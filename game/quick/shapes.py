"""Natural outlines on a map of hexes: patches and winding lines."""

import math
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import pairwise
from random import Random

from game.board import Hex
from game.scenario.drafts import LAYOUT
from game.scenario.tiled.geometry import Point, rotated


def patch(
    random: Random, centre: Hex, size: int, allowed: Callable[[Hex], bool], level: bool = False
) -> list[Hex]:
    """A lobed and lengthened patch in one piece, from its heart outward.

    It flows round what is not allowed. A `level` one lies east and west.
    """
    tilt, stretch = random.uniform(0, 180) * (not level), random.uniform(1.2, 1.9)
    lobes = [(count, random.uniform(0, math.tau)) for count in (2, 3, 5)]
    x0, y0 = LAYOUT.point(centre)

    def remoteness(at: Hex) -> float:
        x, y = LAYOUT.point(at)
        x, y = rotated((x - x0, y - y0), tilt)
        angle = math.atan2(y, x)
        bulge = sum(0.4 / count * math.sin(count * angle + phase) for count, phase in lobes)
        return math.hypot(x / stretch, y) * (1 + bulge)

    found: list[Hex] = []
    seen, queue = {centre}, [(0.0, centre)] if allowed(centre) else []
    while queue and len(found) < size:
        found.append(here := heappop(queue)[1])
        for at in here.neighbours:
            if at not in seen and allowed(at):
                seen.add(at)
                heappush(queue, (remoteness(at), at))
    return found


def winding(random: Random, start: Point, end: Point, sway: float) -> list[Point]:
    """From one point to another in long bends, never more than `sway` off the straight."""
    length = math.dist(start, end)
    along = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    bends = [(random.uniform(*span), random.uniform(0, math.tau)) for span in ((14, 24), (6, 9))]
    points, steps = [], max(2, round(length / 1.5))
    for step in range(steps + 1):
        far = length * step / steps
        wide, tight = (math.sin(math.tau * far / period + phase) for period, phase in bends)
        aside = sway * (0.75 * wide + 0.25 * tight)
        x, y = start[0] + along[0] * far, start[1] + along[1] * far
        points.append((x - along[1] * aside, y + along[0] * aside))
    return points


def hexes_under(points: list[Point]) -> list[Hex]:
    """A chain of neighbours along a line, with no hex that could be stepped past."""
    chain = [LAYOUT.hex_at(*points[0])]
    for start, end in pairwise(LAYOUT.hex_at(*point) for point in points):
        for at in (*start.way_to(end), end):
            while len(chain) > 1 and chain[-2].distance(at) <= 1:
                chain.pop()
            if at != chain[-1]:
                chain.append(at)
    return chain
