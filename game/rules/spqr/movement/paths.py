"""Searching for routes. `steps` gives the steps of a unit, and `rides` those of a leader."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from random import Random
from threading import Lock

from game.board import Hex, Pose, Route, Step, reach, routes, turns_between
from game.board.hexes import ROTATIONS
from game.board.paths import Steps, furthest_toward
from game.board.pose import POSES

# How far out of its way a piece looks when it cannot reach its goal.
DETOUR_POINTS = 4
# How much dearer a way it tries for a goal in reach, before it searches with all its points.
SLACK_POINTS = 2


class OpenField:
    """What moves cost on an empty plain, which is the least that they can cost anywhere.

    The plain is searched only as far as has been needed, and serves every allowance.
    """

    def __init__(self, steps: Steps, wide: bool) -> None:
        self._unseen = routes(Pose(Hex(0, 0), 0, wide), steps, sys.maxsize)
        # By the goal's offset and facing, as seen from a start that faces 0.
        self._routes: dict[tuple[int, int, int], Route] = {}
        # Every route of fewer points than this is known.
        self._known = 0
        self._searching = Lock()

    def points_to(self, goal: Pose, allowance: int) -> Callable[[Pose], int]:
        """The points from any start; for one out of reach, some figure over the allowance."""
        self._search(allowance)
        (goal_q, goal_r), goal_facing, _ = goal
        known, too_far = self._routes, allowance + 1

        def points(start: Pose) -> int:
            (q, r), facing, _ = start
            q, r, (a, b, c, d) = goal_q - q, goal_r - r, ROTATIONS[-facing]
            route = known.get((a * q + b * r, c * q + d * r, (goal_facing - facing) % 6))
            return too_far if route is None else route.points

        return points

    def way(self, start: Pose, goal: Pose, allowance: int) -> Iterator[Pose]:
        """The poses of the best route to a goal in reach, without the start."""
        self._search(allowance)
        (q, r), facing, wide = start
        offset = Hex(goal.hex.q - q, goal.hex.r - r).turned(-facing)
        route = self._routes.get((*offset, (goal.facing - facing) % 6))
        a, b, c, d = ROTATIONS[facing]
        for (dq, dr), turn, _ in () if route is None else route.poses[1:]:
            yield POSES[wide][Hex(q + a * dq + b * dr, r + c * dq + d * dr)][(facing + turn) % 6]

    def _search(self, allowance: int) -> None:
        if self._known > allowance:
            return
        # The window's forecasts run in a thread of their own.
        with self._searching:
            while self._known <= allowance:
                route = next(self._unseen)
                (q, r), facing, _ = route.last.pose
                self._routes[q, r, facing] = route
                self._known = route.points


class PathFinder(ABC):
    """The routes open to one piece as the battle stands."""

    start: Route
    allowance: int

    @abstractmethod
    def steps(self, route: Route) -> Iterable[Step]: ...

    @abstractmethod
    def may_stop(self, pose: Pose) -> bool: ...

    @abstractmethod
    def least_points_to(self, goal: Pose) -> Callable[[Pose], int]:
        """For any start, a cost that no route from there to the goal is below."""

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
        least = self.least_points_to(goal)(self.start.pose)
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
        away, start = goal.hex.distance, self.start.pose

        def miss(pose: Pose) -> tuple[int, int]:
            turns = abs(turns_between(pose.facing, goal.facing))
            return 2 * away(pose.hex) + 3 * turns, turns

        def steps(route: Route) -> list[Step]:
            # A point takes it at most a hex nearer, so most routes can no longer beat the best.
            gap = min(map(away, route.last.pose.hexes))
            if 2 * (gap - (self.allowance - route.points)) > least[0]:
                return []
            left = budget - route.points
            return [s for s in self.steps(route) if s.points + away(s.pose.hex) <= left]

        best, least, budget = None, miss(start), away(start.hex) + DETOUR_POINTS
        for route in routes(self.start, steps, self.allowance):
            pose = route.last.pose
            if (missed := miss(pose)) < least and self.may_stop(pose) and (not fits or fits(pose)):
                best, least = route, missed
        return best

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
            steps, onward = [], []
            for step in () if route.last.halts else self.steps(route):
                if step.points <= left:
                    steps.append(step)
                    if step.pose.hex != here:
                        onward.append(step)
            if not steps:
                break
            route = route.then(random.choice(onward if onward and random.random() < 0.5 else steps))
        # It ends at the last place on the walk where it may stop.
        while route.before is not None:
            if route.last.pose != self.start.last.pose and self.may_stop(route.last.pose):
                return route
            route = route.before
        return None

    def _search(self, goal: Pose, budget: int) -> Route | None:
        least = self.least_points_to(goal)

        def steps(route: Route) -> list[Step]:
            left = budget - route.points
            return [s for s in self.steps(route) if s.points + least(s.pose) <= left]

        for route in routes(self.start, steps, budget):
            if route.last.pose == goal:
                return route
        return None
