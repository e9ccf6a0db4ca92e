"""E4.2 and E4.7: the kinds of ground, and what a step onto each costs."""

from collections.abc import Callable
from functools import lru_cache

from game.board import Board, Cell, Hex
from game.common.terrain import StepCosts, step_costs
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.rules.edad_oscura.model.terms import Ground, Kind
from game.rules.edad_oscura.tables import Going, Tables, tables

Joined = Callable[[Hex, Hex], bool]


def ground_of(figures: Tables, cell: Cell) -> Ground:
    kind = figures.terrain[cell.terrain]
    return Ground.HILL if kind is Ground.CLEAR and cell.elevation else kind


def ground(state: State, at: Hex) -> Ground:
    return ground_of(tables(state), state.board.cells[at])


def going(state: State, at: Hex) -> Going:
    return tables(state).ground[ground(state, at)]


def step_cost(state: State, start: Hex, to: Hex, kind: Kind) -> int | None:
    """In points, or None if the way is closed to this kind of host."""
    if not (points := going(state, to).cost(kind)):
        return None
    if (crossing := state.board.crossing(start, to)) is None:
        return points
    barrier = tables(state).hexsides[crossing.kind]
    if kind in barrier.closed_to:
        return None
    if barrier.one_way and not crossing.inward:
        return points
    # E4.7: a hexside may take a whole move, but never more.
    whole_move = tables(state).host.move_points[kind]
    return max(points, min(whole_move, points + barrier.cost(kind)))


def passes(scenario: Scenario, board: Board, kind: Kind | None = None) -> Joined | None:
    """A test of whether a hexside is open to a kind of host, or with None to either."""
    barriers, kinds = scenario.tables_as(Tables).hexsides, set(Kind) if kind is None else {kind}

    def is_open(start: Hex, to: Hex) -> bool:
        crossing = board.crossing(start, to)
        return crossing is None or not kinds.issubset(barriers[crossing.kind].closed_to)

    return is_open if board.hexsides else None


def costs(state: State, kind: Kind) -> StepCosts[int]:
    return step_costs(state, step_cost, kind)


@lru_cache(maxsize=8)
def open_ground(
    scenario: Scenario, board: Board, kind: Kind | None = None
) -> Callable[[Hex], bool]:
    """A quick test of whether a hex is open to a kind of host, or with None to either."""
    figures, kinds = scenario.tables_as(Tables), list(Kind) if kind is None else [kind]

    @lru_cache(maxsize=1 << 14)
    def is_open(at: Hex) -> bool:
        if at not in board:
            return False
        return any(map(figures.ground[ground_of(figures, board.cells[at])].cost, kinds))

    return is_open
