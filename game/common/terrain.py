"""The cached cost of a step from one hex to the next. A rule set says what the cost is.

A cost is kept by both hexes, since a slope or a wall lies between two of them.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import Any, TypeAlias, TypeVar

from game.board import Hex
from game.engine.parts import Earthworks
from game.engine.scenario_model import Scenario
from game.engine.state import State

Cost = TypeVar("Cost")
Payer = TypeVar("Payer", bound=Hashable)

# The cost of a step between two adjacent hexes of the map, or None if the ground forbids it. The
# state has the terrain and the tables, but no pieces. The payer is whatever else matters, such as
# being mounted.
Price: TypeAlias = Callable[[State, Hex, Hex, Payer], Cost | None]

_TABLES_KEPT = 32


class StepCosts(dict[Hex, dict[Hex, Cost]]):
    """`costs[start][to]`. `costs[start]` has the steps that are allowed, in direction order."""

    def __init__(self, ground: State, price: Price[Any, Cost], payer: Hashable) -> None:
        self._ground, self._price, self._payer = ground, price, payer

    def has(self, at: Hex) -> bool:
        return at in self._ground.board

    def __missing__(self, start: Hex) -> dict[Hex, Cost]:
        ground, price, payer = self._ground, self._price, self._payer
        cells, allowed = ground.board.cells, {}
        for to in start.neighbours:
            if to in cells and (cost := price(ground, start, to, payer)) is not None:
                allowed[to] = cost
        self[start] = allowed
        return allowed


def step_costs(state: State, price: Price[Payer, Cost], payer: Payer) -> StepCosts[Cost]:
    """The costs over the terrain as it now is, shared by every state that has that terrain.

    `price` is part of the cache's key, so pass a module's function and not a new closure.
    """
    return _step_costs(state.scenario, state.records.get(Earthworks), price, payer)


@lru_cache(maxsize=_TABLES_KEPT)
def _step_costs(
    scenario: Scenario, changes: Earthworks | None, price: Price[Payer, Cost], payer: Payer
) -> StepCosts[Cost]:
    ground = State(scenario, scenario.board).with_parts([changes] if changes else [])
    return StepCosts(ground, price, payer)


def points_to(costs: StepCosts[int], goals: Iterable[Hex], limit: int) -> dict[Hex, int]:
    """What the cheapest way from each hex to the nearest goal costs, with no turning or enemies."""
    found, queue = dict[Hex, int](), sorted((0, at) for at in goals)
    while queue:
        points, at = heappop(queue)
        if at not in found and points <= limit:
            found[at] = points
            for before in at.neighbours:
                if before not in found and costs.has(before) and at in costs[before]:
                    heappush(queue, (points + costs[before][at], before))
    return found
