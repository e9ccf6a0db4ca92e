"""The searches behind every walk and run. A path leaves out its starting hex."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from game.board import Edge, Hex, Pose, Route, Step
from game.engine.state import State
from game.rules.asoiaf.movement.terrain import cheapest_step, costs, run_costs

Path = tuple[Hex, ...]
Measure = Callable[[Hex], int]

# A search first tries only the ways that are at most this many hexes longer than the straight one.
SHORT_DETOUR = 5
# On a vast map a unit looks no further than the nearest so many hexes.
MOST_HEXES = 10_000
# A metre outweighs any amount of straying, which only settles ties between cheapest paths.
METRE = 10**9


class Course(NamedTuple):
    """All that a search depends on, so that it can key a cache that outlasts the state."""

    terrain: State
    pose: Pose
    mounted: bool
    # The hexes that the piece may not enter, and those that end its move.
    barred: frozenset[Hex]
    halting: frozenset[Hex]

    def near(self, metres: int) -> Course:
        """Without what is out of range, so that moves made elsewhere leave it the same."""
        start, radius = self.pose.hex, metres // cheapest_step(self.terrain) + 1
        barred, halting = (
            frozenset([at for at in hexes if start.distance(at) <= radius])
            for hexes in (self.barred, self.halting)
        )
        return self._replace(barred=barred, halting=halting)


@lru_cache(maxsize=64)
def reach(course: Course, metres: int) -> Mapping[Hex, Path]:
    terrain, pose, mounted, barred, halting = course
    start, out = pose.hex, costs(terrain, mounted)

    def steps(at: Hex) -> Iterable[tuple[Hex, int]]:
        if at in halting and at != start:
            return ()
        return [step for step in out[at].items() if step[0] not in barred]

    found = {to: (to,) for to, _ in steps(start)} | dict(_cheapest_paths(start, steps, metres))
    del found[start]
    return found


@lru_cache(maxsize=64)
def runs(course: Course, metres: int) -> Sequence[Route]:
    """A3.3. Every run, cheapest first: any facing, and then only front hexes of open ground."""
    terrain, start, mounted, closed, halting = course
    out = run_costs(terrain, mounted)
    found: list[Route] = []
    for turn in (0, 1, -1, 2, -2, 3):
        # Every way to a hex of the cone takes as many steps, so it is searched a rank at a time.
        rank = [Route(Step(start.turned(turn)))]
        while rank:
            ahead: dict[Hex, Route] = {}
            for route in rank:
                pose = route.last.pose
                for to in pose.front:
                    cost = out[pose.hex].get(to)
                    if cost is None or to in closed:
                        continue
                    paid = cost if route.before else min(cost, metres)
                    most = ahead[to].points - 1 if to in ahead else metres
                    if route.points + paid <= most:
                        ahead[to] = route.then(Step(pose.at(to), paid, 0, to in halting))
            found += ahead.values()
            rank = [route for route in ahead.values() if not route.last.halts]
    return sorted(found, key=lambda route: route.points)


@lru_cache(maxsize=64)
def way_to(course: Course, goal: Hex, ends: frozenset[Hex] | None) -> Path:
    """To a goal, or to any of some `ends` within a hex of it."""
    line_q, line_r = goal.minus(course.pose.hex)
    goal_q, goal_r = goal

    def strays(at: Hex) -> int:
        return abs((at.q - goal_q) * line_r - (at.r - goal_r) * line_q)

    if ends is None:
        return _search(course, goal.distance, strays, goal.__eq__)
    return _search(course, lambda at: (goal.distance(at) or 1) - 1, strays, ends.__contains__)


@lru_cache(maxsize=64)
def way_to_edge(course: Course, edge: Edge) -> Path:
    board = course.terrain.board
    across = Edge.EAST if edge in (Edge.NORTH, Edge.SOUTH) else Edge.SOUTH
    line = board.progress(course.pose.hex, across)
    return _search(
        course,
        lambda at: board.depth(at, edge),
        lambda at: abs(board.progress(at, across) - line),
        lambda at: board.depth(at, edge) == 0,
    )


def _search(course: Course, left: Measure, strays: Measure, arrived: Callable[[Hex], bool]) -> Path:
    """`left` counts the hexes still to go, and `strays` how far a hex is off the straight line."""
    if (path := _steered(course, left, strays, arrived, SHORT_DETOUR)) is not None:
        return path
    # Flooding the map is far quicker than searching it for a goal that cannot be reached.
    reachable = _flood(course)
    goals = set(filter(arrived, reachable))
    if not goals:
        nearest = min(map(left, reachable))
        goals = {at for at in reachable if left(at) == nearest}
    return _steered(course, left, strays, goals.__contains__, MOST_HEXES) or ()


def _flood(course: Course) -> list[Hex]:
    """Every hex that it could get to, given the time."""
    terrain, pose, mounted, barred, halting = course
    start, out = pose.hex, costs(terrain, mounted)
    found, seen = [start], {start, *barred}
    for at in islice(found, MOST_HEXES):
        if at is start or at not in halting:
            for to in out[at]:
                if to not in seen:
                    seen.add(to)
                    found.append(to)
    return found


def _steered(
    course: Course, left: Measure, strays: Measure, arrived: Callable[[Hex], bool], detour: int
) -> Path | None:
    """Each step is charged only for what it wastes, which steers the search at its goal."""
    terrain, pose, mounted, barred, halting = course
    start, out, least = pose.hex, costs(terrain, mounted), cheapest_step(terrain)
    closed = {*barred}

    def steps(at: Hex) -> list[tuple[Hex, int]]:
        closed.add(at)
        if at in halting and at != start:
            return []
        before = left(at)
        return [
            (to, (cost + least * (left(to) - before)) * METRE + strays(to))
            for to, cost in out[at].items()
            if to not in closed
        ]

    found = _cheapest_paths(start, steps, (detour * least + 1) * METRE)
    return next((path for at, path in found if arrived(at)), None)


def _cheapest_paths(
    start: Hex, steps: Callable[[Hex], Iterable[tuple[Hex, int]]], allowance: int
) -> Iterator[tuple[Hex, Path]]:
    """Each hex with its cheapest path, the cheapest first.

    A walk has no facing, which makes this several times quicker than the board's `routes`.
    """
    order = count()
    frontier: list[tuple[int, int, Hex, Path]] = [(0, next(order), start, ())]
    cheapest = {start: 0}
    while frontier:
        spent, _, at, path = heappop(frontier)
        if spent > cheapest[at]:
            continue
        yield at, path
        for to, cost in steps(at):
            if spent + cost < cheapest.get(to, allowance + 1):
                cheapest[to] = spent + cost
                heappush(frontier, (spent + cost, next(order), to, (*path, to)))
