"""What the terrain is to these rules, and what it costs to cross (S6.1, S6.4)."""

from __future__ import annotations

from typing import NamedTuple

from game.board import Hex, Pose, Terrain
from game.common.terrain import StepCosts, step_costs
from game.engine.state import State
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.tables import Ground, GroundKind, Group, Price, tables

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


def ground_kind(state: State, at: Hex) -> GroundKind:
    return _KINDS[state.board.cells[at].terrain]


def ground(state: State, at: Hex) -> Ground:
    return tables(state).terrain[_KINDS[state.board.cells[at].terrain]]


def group(state: State, unit: Unit) -> Group:
    return tables(state).hit_group[unit.kind]


def is_open(state: State, at: Hex, to: Group) -> bool:
    return at in state.board.cells and to not in ground(state, at).closed_to


def is_clear(state: State, pose: Pose) -> bool:
    return all(ground_kind(state, at) == "clear" for at in pose.hexes)


def is_rough(state: State, pose: Pose) -> bool:
    return any(ground(state, at).rough for at in pose.hexes)


def in_thicket(state: State, pose: Pose) -> bool:
    """In woods or marsh."""
    return any(ground_kind(state, at) in ("woods", "marsh") for at in pose.hexes)


def level(state: State, pose: Pose) -> int:
    """A phalanx stands on its higher half."""
    return max(state.board.elevation(at) for at in pose.hexes)


def entry_costs(state: State, payer: Group, climbed: int = 0) -> StepCosts[Cost]:
    """What each step costs a piece that has already `climbed` some levels in this phase."""
    return step_costs(state, _price, (payer, min(climbed, _LAST_SLOPE)))


def entry_cost(state: State, payer: Group, origin: Hex, to: Hex, climbed: int = 0) -> Cost:
    """The hexes need not touch: a pursuer follows a trail that he did not choose."""
    known = entry_costs(state, payer, climbed)[origin].get(to)
    return known or _price(state, origin, to, (payer, climbed))


def _price(state: State, origin: Hex, to: Hex, mover: tuple[Group, int]) -> Cost:
    """Closed ground has a price too, so ask `is_open` first."""
    payer, climbed = mover
    cell, figures = state.board.cells[to], tables(state)
    base = figures.terrain[_KINDS[cell.terrain]]
    rise = cell.elevation - state.board.cells[origin].elevation
    if rise == 0 and cell.terrain is not Terrain.FORD:
        return Cost(base.mp or 1, base.hits[payer])
    moves = figures.movement
    slopes = (moves.up_first_level, moves.up_second, moves.up_each_later)
    prices: list[Price] = [base, *(slopes[min(climbed + n, _LAST_SLOPE)] for n in range(rise))]
    prices += [moves.down_per_level] * -rise + [moves.stream] * (cell.terrain is Terrain.FORD)
    points, hits = sum(price.mp for price in prices), sum(price.hits[payer] for price in prices)
    return Cost(points or 1, hits, max(rise, 0))


def stride_cost(state: State, payer: Group, before: Pose, after: Pose, climbed: int = 0) -> Cost:
    """The cost of one step. A phalanx pays for the worse of the hexes that it enters."""
    if not after.wide:
        return entry_cost(state, payer, before.hex, after.hex, climbed)
    points = hits = levels = 0
    left, right = before.hexes
    for origin, to, other in zip((left, right), after.hexes, (right, left), strict=True):
        if to != origin:
            cost, spared = entry_cost(state, payer, origin, to, climbed), 0
            if cost.hits and ground_kind(state, other) == ground_kind(state, to):
                spared = ground(state, to).hits[payer]
            points, levels = max(points, cost.points), max(levels, cost.levels)
            hits = max(hits, cost.hits - spared)
    return Cost(points, hits, levels)
