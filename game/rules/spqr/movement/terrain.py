"""What the terrain is to these rules, and what it costs to cross (S6.1, S6.4)."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.board import Cell, Hex, Pose, Terrain
from game.common.terrain import StepCosts, step_costs
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.tables import Ground, GroundKind, Group, Price, Tables, tables

LEADERS_PAY_AS: Group = "horse"
# The first two levels climbed in a phase have prices of their own, and all later ones share one.
_LAST_SLOPE = 2

_KINDS: dict[Terrain, GroundKind] = {
    Terrain.CLEAR: "clear",
    Terrain.ROAD: "clear",
    Terrain.FORD: "clear",
    Terrain.BROKEN: "broken",
    Terrain.RUIN: "broken",
    Terrain.WOODS: "woods",
    Terrain.FOREST: "woods",
    Terrain.MARSH: "marsh",
    Terrain.WATER: "river",
    Terrain.VILLAGE: "village",
    Terrain.WALL: "village",
    Terrain.GATE: "village",
}


class Cost(NamedTuple):
    points: int
    hits: int
    levels: int = 0


FREE = Cost(0, 0)


def ground_kind(state: State, at: Hex) -> GroundKind:
    return _KINDS[state.board.cells[at].terrain]


def ground(state: State, at: Hex) -> Ground:
    return grounds(state.scenario)[state.board.cells[at].terrain]


@lru_cache(maxsize=4)
def grounds(scenario: Scenario) -> dict[Terrain, Ground]:
    """The row of the terrain table for each terrain of the map."""
    table = scenario.tables_as(Tables).terrain
    return {terrain: table[kind].for_chariots() for terrain, kind in _KINDS.items()}


def group(state: State, unit: Unit) -> Group:
    return tables(state).group_of(unit.marches_as)


def is_open(state: State, at: Hex, to: Group) -> bool:
    cell = state.board.cells.get(at)
    return cell is not None and to not in grounds(state.scenario)[cell.terrain].closed_to


def is_clear(state: State, pose: Pose) -> bool:
    return all(ground_kind(state, at) == "clear" for at in pose.hexes)


def is_rough(state: State, pose: Pose) -> bool:
    return ground(state, pose.hex).rough or (pose.wide and ground(state, pose.hexes[1]).rough)


def in_thicket(state: State, pose: Pose) -> bool:
    """In woods or marsh."""
    return any(ground_kind(state, at) in ("woods", "marsh") for at in pose.hexes)


def level(state: State, pose: Pose) -> int:
    """A phalanx stands on its higher half."""
    own = state.board.cells[pose.hex].elevation
    return max(own, state.board.elevation(pose.hexes[1])) if pose.wide else own


def entry_costs(state: State, payers: tuple[Group, ...], climbed: int = 0) -> StepCosts[Cost]:
    """The open steps of a unit or stack that has already `climbed` some levels in this phase."""
    return step_costs(state, _party_cost, (payers, min(climbed, _LAST_SLOPE)))


def _party_cost(
    state: State, origin: Hex, to: Hex, party: tuple[tuple[Group, ...], int]
) -> Cost | None:
    cells = state.board.cells
    return _cost_between(state.scenario, cells[origin], cells[to], party)


# A map has many hexes, but few kinds of cell.
@lru_cache(maxsize=1024)
def _cost_between(
    scenario: Scenario, origin: Cell, to: Cell, party: tuple[tuple[Group, ...], int]
) -> Cost | None:
    """The top unit pays the points, and each takes its own hits."""
    payers, climbed = party
    hits = 0
    for payer in reversed(payers):
        if payer in grounds(scenario)[to.terrain].closed_to:
            return None
        points, own_hits, levels = _entry_cost(scenario, payer, origin, to, climbed)
        hits += own_hits
    return Cost(points, hits, levels)


@lru_cache(maxsize=1024)
def _entry_cost(scenario: Scenario, payer: Group, origin: Cell, cell: Cell, climbed: int) -> Cost:
    figures = scenario.tables_as(Tables)
    base = grounds(scenario)[cell.terrain]
    rise = cell.elevation - origin.elevation
    if rise == 0 and cell.terrain is not Terrain.FORD:
        return Cost(base.mp or 1, base.hits[payer])
    moves = figures.movement
    slopes = (moves.up_first_level, moves.up_second, moves.up_each_later)
    prices: list[Price] = [base, *(slopes[min(climbed + n, _LAST_SLOPE)] for n in range(rise))]
    prices += [moves.down_per_level for _ in range(-rise)]
    if cell.terrain is Terrain.FORD:
        prices.append(moves.stream)
    points = sum(price.mp for price in prices)
    hits = sum(price.hits_for(payer) for price in prices)
    return Cost(points or 1, hits, max(rise, 0))


def stride_cost(state: State, payer: Group, before: Pose, after: Pose, climbed: int = 0) -> Cost:
    """The cost of one step. A phalanx pays for the worse of the hexes that it enters."""
    cells, scenario = state.board.cells, state.scenario
    if not after.wide:
        return _entry_cost(scenario, payer, cells[before.hex], cells[after.hex], climbed)
    (left, right), (new_left, new_right) = before.hexes, after.hexes
    costs: list[Cost] = []
    for origin, to, other in ((left, new_left, right), (right, new_right, left)):
        if to != origin:
            cost, spared = _entry_cost(scenario, payer, cells[origin], cells[to], climbed), 0
            if cost.hits and ground_kind(state, other) == ground_kind(state, to):
                spared = ground(state, to).hits[payer]
            costs.append(cost if not spared else cost._replace(hits=max(0, cost.hits - spared)))
    if costs and costs[0] is costs[-1]:
        return costs[0]
    return Cost(*map(max, zip(FREE, *costs, strict=True)))
