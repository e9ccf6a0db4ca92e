"""Where a leader may ride on his own (S5.6, S6.1). Queries only."""

from __future__ import annotations

from functools import lru_cache

from game.board import Hex, Pose, Route, Step
from game.engine.state import State
from game.rules.spqr.characters.leaders import is_stranded
from game.rules.spqr.model.pieces import Leader
from game.rules.spqr.movement.paths import PathFinder
from game.rules.spqr.movement.terrain import LEADERS_PAY_AS, entry_costs
from game.rules.spqr.movement.zones import holders_of, is_cut_off
from game.rules.spqr.tables import tables


class Rider(PathFinder):
    def __init__(self, state: State, leader: Leader) -> None:
        self.state, self.side = state, leader.side
        self.start = Route(Step(leader.pose))
        self.allowance = tables(state).movement.leader_ma
        self._costs = entry_costs(state, (LEADERS_PAY_AS,))
        self._halts: dict[Hex, bool | None] = {}

    def steps(self, route: Route) -> list[Step]:
        if route.points >= self.allowance:
            return []
        costs = self._costs[route.last.pose.hex]
        return [step for at, cost in costs.items() if (step := self._step(at, cost.points))]

    def straight_to(self, goal: Pose) -> Route | None:
        route = self.start
        for at in route.last.pose.hex.way_to(goal.hex):
            cost = self._costs[route.last.pose.hex].get(at)
            if route.last.halts or cost is None or (step := self._step(at, cost.points)) is None:
                return None
            route = route.then(step)
        return route if route.last.pose == goal else None

    def _step(self, at: Hex, points: int) -> Step | None:
        if at not in self._halts:
            self._halts[at] = self._halts_in(at)
        halts = self._halts[at]
        return None if halts is None else _ride(at, points, halts)

    def _halts_in(self, at: Hex) -> bool | None:
        """None if he may not enter. He may enter an enemy zone only where a friend stands."""
        if is_cut_off(self.state, at, self.side):
            return None
        return at in self.state.occupants and bool(holders_of(self.state, at, self.side))

    def may_stop(self, pose: Pose) -> bool:
        return not is_stranded(self.state, pose.hex, self.side)

    def least_points(self, start: Pose, goal: Pose) -> int:
        return start.hex.distance(goal.hex)


@lru_cache(maxsize=2048)
def _ride(to: Hex, points: int, halts: bool) -> Step:
    return Step(Pose(to), points, 0, halts)
