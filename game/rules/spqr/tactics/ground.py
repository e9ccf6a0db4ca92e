"""What the ground means to the computer: the way round what bars it, and places worth holding."""

from __future__ import annotations

from heapq import heappop, heappush

from game.board import Hex, Hexside, Pose, Terrain
from game.common.terrain import StepCosts, step_costs
from game.engine.parts import Piece
from game.engine.state import State
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.hexsides import attack_shifts, toll_of
from game.rules.spqr.movement.terrain import Cost, entry_costs, level
from game.rules.spqr.tables import tables

# A search for a way round gives up after this many hexes.
HEXES_SEARCHED = 700
# What a phalanx would go out of its way to keep a hex clear of a bank or a wall.
ELBOW_ROOM = 2

_LEADERS_GO_AS = Kind.LC


def way_round(view: State, unit: Piece, goal: Hex) -> list[Hex] | None:
    """The hexes to a goal by a ford, a bridge or a gate; None if the straight way is open."""
    costs = step_costs(view, _price, unit.kind if isinstance(unit, Unit) else _LEADERS_GO_AS)
    return None if _is_open(view, costs, unit.hex, goal) else _search(costs, unit, goal)


def _price(ground: State, start: Hex, to: Hex, kind: Kind) -> Cost | None:
    entry = entry_costs(ground, (tables(ground).group_of(kind),))[start].get(to)
    toll = toll_of(ground, kind, ground.board.crossing(start, to))
    if entry is None or toll is None:
        return None
    return Cost(entry.points + toll.points, entry.hits + toll.hits)


def _is_open(view: State, costs: StepCosts[Cost], at: Hex, goal: Hex) -> bool:
    """Whether steps that each gain ground, and keep near the straight line, lead to it."""
    for distance in range(at.distance(goal) - 1, -1, -1):
        nearer = [to for to in costs[at] if to.distance(goal) == distance]
        if not nearer:
            return goal not in view.board or (distance == 0 and not _may_enter(costs, goal))
        at = min(nearer, key=lambda to: _squared(goal.minus(to)))
    return True


def _may_enter(costs: StepCosts[Cost], at: Hex) -> bool:
    return any(at in costs[beside] for beside in costs[at])


def _squared(offset: Hex) -> int:
    return offset.q * offset.q + offset.q * offset.r + offset.r * offset.r


def _search(costs: StepCosts[Cost], unit: Piece, goal: Hex) -> list[Hex]:
    """To the goal, or as near as the ground allows."""
    start = unit.hex
    spent, came_from = {start: 0}, {start: start}
    frontier = [(0, 0, start)]
    while frontier and goal not in spent and len(spent) < HEXES_SEARCHED:
        _, _, at = heappop(frontier)
        for to, cost in costs[at].items():
            cramped = unit.pose.wide and len(costs[to]) < len(to.neighbours)
            total = spent[at] + cost.points + cost.hits + ELBOW_ROOM * cramped
            if total < spent.get(to, total + 1):
                spent[to], came_from[to] = total, at
                heappush(frontier, (total + to.distance(goal), -total, to))
    way = [min(spent, key=lambda at: (at.distance(goal), spent[at]))]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[-2::-1]


def ground_shift(view: State, attacker: Pose, defender: Pose) -> int | None:
    """The columns that heights and hexsides give an attack; None if a river bars it."""
    shift, figures = 0, tables(view).shock
    if view.board.hexsides:
        if not (shifts := attack_shifts(view, attacker, defender)):
            return None
        shift = max(shifts.values())
    if rise := level(view, defender) - level(view, attacker):
        shift += figures.all_defenders_higher if rise > 0 else figures.all_defenders_lower
    return shift


def is_strong(view: State, pose: Pose) -> bool:
    """Whether an enemy who comes at its front must climb, wade or cross a ditch."""
    board = view.board
    if not all(at in board and board.terrain(at) is not Terrain.FORD for at in pose.hexes):
        return False
    height = level(view, pose)
    return any(
        board.elevation(at) < height
        or board.terrain(at) is Terrain.FORD
        or _hinders(view, at, min(pose.hexes, key=at.distance))
        for at in pose.front
        if at in board
    )


def _hinders(view: State, origin: Hex, to: Hex) -> bool:
    crossing = view.board.crossing(origin, to)
    if crossing is None or crossing.kind is Hexside.RIVER:
        return False
    return crossing.inward or crossing.kind not in (Hexside.SLOPE, Hexside.RAMPART)
