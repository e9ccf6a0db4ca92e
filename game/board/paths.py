"""Facing-aware paths. A rule set says which steps exist and what they cost."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any

from game.board.hexes import Hex
from game.board.pose import Pose


# Steps and routes are never changed, but a search makes so many that they are not frozen: a
# frozen class takes three times as long to make, and a named tuple twice as long to read.
@dataclass(slots=True, unsafe_hash=True)
class Step:
    """One turn or one hex entered.

    `halts` ends the move, as entering a zone of control does. `memory` is whatever else later
    steps depend on, such as levels climbed. Routes that differ in it are kept apart, so it must
    be hashable.
    """

    pose: Pose
    points: int = 0
    hits: int = 0
    halts: bool = False
    memory: Any = None


@dataclass(slots=True, unsafe_hash=True)
class Route:
    """A chain of steps, with its running totals."""

    last: Step
    points: int = 0
    hits: int = 0
    before: Route | None = None

    @property
    def pose(self) -> Pose:
        return self.last.pose

    @property
    def steps(self) -> tuple[Step, ...]:
        """In order, without the starting pose."""
        route, backward = self, []
        while route.before is not None:
            backward.append(route.last)
            route = route.before
        return tuple(reversed(backward))

    @property
    def poses(self) -> tuple[Pose, ...]:
        """From the start to the end."""
        route, backward = self, [self.last.pose]
        while route.before is not None:
            route = route.before
            backward.append(route.last.pose)
        return tuple(reversed(backward))

    def then(self, step: Step) -> Route:
        return Route(step, self.points + step.points, self.hits + step.hits, self)


Steps = Callable[[Route], Iterable[Step]]


def routes(start: Route | Pose, steps: Steps, allowance: int) -> Iterator[Route]:
    """Every route worth having, by fewest hits and then fewest points, lazily.

    A route with more hits is kept if it saves points, since only it may get further. Start
    from an earlier route to go on from a waypoint.
    """
    first = start if isinstance(start, Route) else Route(Step(start))
    # Most are never taken, so each waits as a step and the route before it.
    frontier = [(first.hits, first.points, 0, first.last, first.before)]
    cheapest: dict[Hashable, int] = {}
    order, too_far = 0, allowance + 1
    while frontier:
        hits, points, _, last, before = heappop(frontier)
        node = (last.pose, last.halts, last.memory)
        if cheapest.get(node, points + 1) <= points:
            continue
        cheapest[node] = points
        yield (route := Route(last, points, hits, before))
        if last.halts:
            continue
        for step in steps(route):
            spent = points + step.points
            if spent < cheapest.get((step.pose, step.halts, step.memory), too_far):
                order += 1
                heappush(frontier, (hits + step.hits, spent, order, step, route))


def reach(start: Route | Pose, steps: Steps, allowance: int) -> dict[Pose, Route]:
    """The best route to each pose within the allowance, the start included."""
    best: dict[Pose, Route] = {}
    for route in routes(start, steps, allowance):
        best.setdefault(route.last.pose, route)
    return best


def furthest_toward(start: Hex, goal: Hex, within_reach: Iterable[Hex]) -> Hex | None:
    """The hex nearest to a goal, and of those the most direct. None if staying is as near.

    >>> furthest_toward(Hex(0, 0), Hex(5, 0), Hex(0, 0).within(2))
    Hex(q=2, r=0)
    """

    def remoteness(at: Hex) -> tuple[int, int]:
        q, r = goal.minus(at)
        return at.distance(goal), q * q + q * r + r * r

    nearer = (at for at in within_reach if at.distance(goal) < start.distance(goal))
    return min(nearer, key=remoteness, default=None)


def spread(
    start: Iterable[Hex],
    passable: Callable[[Hex], bool],
    limit: int,
    joined: Callable[[Hex, Hex], bool] | None = None,
) -> dict[Hex, int]:
    """How many hexes away each one is through passable hexes, ignoring facing and cost.

    `joined` says whether the side from one hex to the next may be crossed.
    """
    distances = dict.fromkeys(start, 0)
    ring, tried = list(distances), set(distances)
    for distance in range(1, limit + 1):
        inner, ring = ring, []
        for at in inner:
            for beside in at.neighbours:
                if beside not in tried and (joined is None or joined(at, beside)):
                    tried.add(beside)
                    if passable(beside):
                        distances[beside] = distance
                        ring.append(beside)
        if not ring:
            break
    return distances
