"""Where a leader may ride on his own (S5.6, S6.1). Queries only."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from game.board import Hex, Pose, Route, Step
from game.common.terrain import step_costs
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.characters.leaders import is_stranded
from game.rules.spqr.combat.engagement import is_caught_up
from game.rules.spqr.model.pieces import Leader
from game.rules.spqr.movement.hexsides import barrier, is_joined
from game.rules.spqr.movement.paths import PathFinder
from game.rules.spqr.movement.terrain import LEADERS_PAY_AS, Cost, is_open, stride_cost
from game.rules.spqr.movement.zones import holders_of, is_clear_of, is_cut_off
from game.rules.spqr.tables import Group, tables


def why_not_ride(state: State, leader: Leader) -> Text | None:
    return Text("spqr-leader-engaged") if is_caught_up(state, leader) else None


class Rider(PathFinder):
    def __init__(self, state: State, leader: Leader) -> None:
        self.state, self.side = state, leader.side
        self.start = Route(Step(leader.pose))
        self.allowance = 0 if why_not_ride(state, leader) else tables(state).movement.leader_ma
        self._costs = step_costs(state, _ride_cost, LEADERS_PAY_AS)

    def steps(self, route: Route) -> list[Step]:
        if route.points >= self.allowance:
            return []
        costs = self._costs[here := route.last.pose.hex]
        # One look round usually shows that no enemy is beside any of the six hexes.
        if self.state.presence[self.side.enemy].keys().isdisjoint(here.within(2)):
            return [_ride(at, cost.points, False) for at, cost in costs.items()]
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
        """He may enter an enemy zone only where a friend stands, and there he halts."""
        state = self.state
        if is_clear_of(state, at, self.side.enemy):
            return _ride(at, points, False)
        if is_cut_off(state, at, self.side):
            return None
        return _ride(at, points, at in state.occupants and bool(holders_of(state, at, self.side)))

    def may_stop(self, pose: Pose) -> bool:
        return not is_stranded(self.state, pose.hex, self.side)

    def least_points_to(self, goal: Pose) -> Callable[[Pose], int]:
        return lambda start: start.hex.distance(goal.hex)


def _ride_cost(state: State, start: Hex, to: Hex, payer: Group) -> Cost | None:
    """He pays for a hexside too, but only a river stops him (S26.1)."""
    if not (is_open(state, to, payer) and is_joined(state, start, to)):
        return None
    crossing, cost = (
        state.board.crossing(start, to),
        stride_cost(state, payer, Pose(start), Pose(to)),
    )
    return cost if crossing is None else Cost(cost.points + barrier(state, crossing).mp, 0)


@lru_cache(maxsize=2048)
def _ride(to: Hex, points: int, halts: bool) -> Step:
    return Step(Pose(to), points, 0, halts)
