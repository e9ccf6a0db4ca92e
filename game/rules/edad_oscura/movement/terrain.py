"""E4.2: the kinds of ground, and what a step onto each costs."""

from game.board import Cell, Hex
from game.common.terrain import StepCosts, step_costs
from game.engine.state import State
from game.rules.edad_oscura.model.terms import Ground, Kind
from game.rules.edad_oscura.tables import Going, Tables, tables


def ground_of(figures: Tables, cell: Cell) -> Ground:
    kind = figures.terrain[cell.terrain]
    return Ground.HILL if kind is Ground.CLEAR and cell.elevation else kind


def ground(state: State, at: Hex) -> Ground:
    return ground_of(tables(state), state.board.cells[at])


def going(state: State, at: Hex) -> Going:
    return tables(state).ground[ground(state, at)]


def step_cost(state: State, start: Hex, to: Hex, kind: Kind) -> int | None:
    """In points, or None if the ground is closed to this kind of host."""
    return going(state, to).cost(kind) or None


def costs(state: State, kind: Kind) -> StepCosts[int]:
    return step_costs(state, step_cost, kind)
