"""Searching for routes. `steps` gives the steps of a unit, and `rides` those of a leader."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from random import Random

from game.board import Hex, Pose, Route, Step, reach, routes, turns_between
from game.board.paths import Steps, furthest_toward

# How far out of its way a piece looks when it cannot reach its goal.
DETOUR_POINTS = 4
# How much dearer a way it tries for a goal in reach, before it searches with all its points.
SLACK_POINTS = 2


class OpenField:
    """What moves cost on an empty plain, which is the least that they can cost anywhere."""

    def __init__(self, steps: Steps, wide: bool, allowance: int) -> None:
        best = reach(Pose(Hex(0, 0), 0, wide), steps, allowance)
        # By the goal's offset and facing, as seen from a start that faces 0.
        self._routes = {(*pose.hex, pose.facing): route for pose, route in best.items()}
        self._too_far = allowance + 1

    def points(self, start: Pose, goal: Pose) -> int:
        route = self._route(start, goal)
        return self._too_far if route is None else route.points

    def way(self, start: Pose, goal: Pose) -> Iterator[Pose]:
        """The poses of the best route, without the start."""
        route = self._route(start, goal)
        for offset, turn, wide in () if route is None else route.poses[1:]:
            at = start.hex.plus(offset.turned(start.facing))
            yield Pose(at, (start.facing + turn) % 6, wide)

    def _route(self, start: Pose, goal: Pose) -> Route | None:
        here, there = start.hex, goal.hex
        relative = _as_seen(there.q - here.q, there.r - here.r, start.facing, goal.facing)
        return self._routes.get(relative)


@lru_cache(maxsize=4096)
def _as_seen(q: int, r: int, facing: int, goal_facing: int) -> tuple[int, int, int]:
    return *Hex(q, r).turned(-facing), (goal_facing - facing) % 6


class PathFinder(ABC):
    """The routes open to one piece as the battle stands."""

    start: Route
    allowance: int

    @abstractmethod
    def steps(self, route: Route) -> Iterable[Step]: ...

    @abstractmethod
    def may_stop(self, pose: Pose) -> bool: ...

    @abstractmethod
    def least_points(self, start: Pose, goal: Pose) -> int:
        """No route between two poses costs less."""

    @abstractmethod
    def straight_to(self, goal: Pose) -> Route | None:
        """The route that a search would find on an empty plain, if it is open here too."""

    @cached_property
    def destinations(self) -> list[Route]:
        """The best route to everywhere that the move may end, the cheapest first."""
        return self.beyond(self.start)

    def beyond(self, waypoint: Route) -> list[Route]:
        found = reach(waypoint, self.steps, self.allowance)
        del found[waypoint.pose]
        return [route for pose, route in found.items() if self.may_stop(pose)]

    def route_to(self, goal: Pose) -> Route | None:
        """The best route to one pose, without searching everywhere when a direct one is free."""
        least = self.least_points(self.start.pose, goal)
        if least > self.allowance or not self.may_stop(goal):
            return None
        route = self.straight_to(goal)
        if route is not None and route.points == least and route.hits == 0:
            return route
        for budget in (least, least + SLACK_POINTS):
            route = self._search(goal, min(budget, self.allowance))
            if budget >= self.allowance or (route is not None and route.hits == 0):
                return route
        return self._search(goal, self.allowance)

    def nearest(self, goal: Pose, fits: Callable[[Pose], bool] | None = None) -> Route | None:
        """The route that ends closest to a pose out of reach; None if staying is as close."""

        def miss(route: Route) -> tuple[int, int]:
            at, facing, _ = route.last.pose
            turns = abs(turns_between(facing, goal.facing))
            return 2 * at.distance(goal.hex) + 3 * turns, turns

        def steps(route: Route) -> list[Step]:
            left, away = budget - route.points, goal.hex.distance
            return [s for s in self.steps(route) if s.points + away(s.pose.hex) <= left]

        budget = self.start.pose.hex.distance(goal.hex) + DETOUR_POINTS
        found, staying = reach(self.start, steps, self.allowance).values(), miss(self.start)
        closer = sorted((route for route in found if miss(route) < staying), key=miss)
        lawful = (route for route in closer if self.may_stop(route.pose))
        return next((route for route in lawful if fits is None or fits(route.pose)), None)

    def toward(self, goal: Hex, keeps_facing: bool = False) -> list[Route]:
        """The moves that get nearest to a hex with no hit taken, enemy met or stack joined."""
        start = self.start.pose
        easy = [
            route
            for route in self.destinations
            if not (route.hits or route.last.halts) and self.is_vacant(route.pose)
            if route.pose.facing == start.facing or not keeps_facing
        ]
        end = furthest_toward(start.hex, goal, (route.pose.hex for route in easy))
        return [route for route in easy if route.pose.hex == end]

    def is_vacant(self, pose: Pose) -> bool:
        return True

    def wander(self, random: Random) -> Route | None:
        """A legal move found by a random walk, which is far quicker than listing them all."""
        route = self.start
        for _ in range(random.randint(1, max(1, self.allowance))):
            left, here = self.allowance - route.points, route.last.pose.hex
            steps = [] if route.last.halts else [s for s in self.steps(route) if s.points <= left]
            if not steps:
                break
            onward = [step for step in steps if step.pose.hex != here]
            route = route.then(random.choice(onward if onward and random.random() < 0.5 else steps))
        # It ends at the last place on the walk where it may stop.
        while route.before is not None:
            if route.last.pose != self.start.last.pose and self.may_stop(route.last.pose):
                return route
            route = route.before
        return None

    def _search(self, goal: Pose, budget: int) -> Route | None:
        def steps(route: Route) -> list[Step]:
            left, least = budget - route.points, self.least_points
            return [s for s in self.steps(route) if s.points + least(s.pose, goal) <= left]

        return next((r for r in routes(self.start, steps, budget) if r.last.pose == goal), None)
