"""What lies between hexes: streams, rivers, fords, slopes and ramparts (S26). Queries only.

Most maps have none, so each query first looks whether this one has.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

from game.board import Board, Crossing, Edge, Hex, Hexside, Pose, spread
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.terrain import FREE, Cost, is_open
from game.rules.spqr.tables import Barrier, tables


def barrier(state: State, crossing: Crossing) -> Barrier:
    return tables(state).hexsides[crossing.kind]


@lru_cache(maxsize=8)
def banks(board: Board) -> frozenset[Hex]:
    """The hexes that have something on one of their sides."""
    return frozenset(at for side in board.hexsides for at in side)


def toll_of(state: State, kind: Kind, crossing: Crossing | None) -> Cost | None:
    """What a class pays to cross one side; None if it is closed (S26.1)."""
    if crossing is None:
        return FREE
    side = barrier(state, crossing)
    if side.impassable or kind in side.closed_to:
        return None
    hits = side.hits_inward if crossing.inward else side.hits_outward
    return Cost(side.mp, 0 if kind in side.unhurt else hits)


def crossed(state: State, before: Pose, after: Pose) -> list[Crossing]:
    """What a step takes a unit over."""
    if not state.board.hexsides:
        return []
    found = map(state.board.crossing, before.hexes, after.hexes)
    return [crossing for crossing in found if crossing is not None]


def crossing_cost(state: State, kind: Kind, before: Pose, after: Pose) -> Cost | None:
    """What the sides add to a step; None if one is closed. A phalanx pays for the worse."""
    if not state.board.hexsides:
        return FREE
    tolls = [toll_of(state, kind, crossing) for crossing in crossed(state, before, after)]
    if None in tolls or is_astride(state, kind, after):
        return None
    return Cost(*map(max, zip(FREE, FREE, *filter(None, tolls), strict=True)))


def may_cross(state: State, kind: Kind, before: Pose, after: Pose) -> bool:
    return crossing_cost(state, kind, before, after) is not None


def crossing_hits(state: State, kind: Kind, before: Pose, after: Pose) -> int:
    return (crossing_cost(state, kind, before, after) or FREE).hits


def is_astride(state: State, kind: Kind, pose: Pose) -> bool:
    """Whether a closed side would run between the halves of a phalanx."""
    return pose.wide and toll_of(state, kind, state.board.crossing(*pose.hexes)) is None


def is_joined(state: State, start: Hex, to: Hex) -> bool:
    """Whether leaders, orders and attacks pass between two hexes: all but a river lets them."""
    crossing = state.board.crossing(start, to)
    return crossing is None or not barrier(state, crossing).impassable


def contacts(state: State, pose: Pose, at: Hex) -> Iterator[Crossing | None]:
    """What lies between a hex and each half of a unit that is beside it."""
    return (state.board.crossing(half, at) for half in pose.hexes if half.distance(at) == 1)


def zone_reaches(state: State, pose: Pose, at: Hex) -> bool:
    """S26.2: a zone crosses no river, and only leads down a slope or out of a rampart."""
    return any(
        crossing is None
        or (zone := barrier(state, crossing).zone) == "both"
        or (zone == "outward" and not crossing.inward)
        for crossing in contacts(state, pose, at)
    )


def attack_shifts(state: State, attacker: Pose, defender: Pose) -> dict[Hexside | None, int]:
    """The shift for each kind of side that an attack may go over; empty if all bar it (S26.2)."""
    shifts: dict[Hexside | None, int] = {}
    for at in (at for at in defender.hexes if at in attacker.front):
        for crossing in contacts(state, attacker, at):
            if crossing is None:
                shifts[None] = 0
            elif not (side := barrier(state, crossing)).impassable:
                shifts[crossing.kind] = side.shock_inward if crossing.inward else side.shock_outward
    return shifts


def is_screened(state: State, origin: Hex, end: Hex) -> bool:
    """S26.3: a rampart blocks sight, except for those who stand at it."""
    return any(
        barrier(state, crossing).blocks_sight and near != origin and far != end
        for near, far, crossing in state.board.crossings(origin, end)
    )


def cover(state: State, origin: Hex, end: Hex) -> int:
    """What the sides that a shot flies in over add to its roll (S26.3)."""
    inward = (each for _, _, each in state.board.crossings(origin, end) if each.inward)
    return max((barrier(state, crossing).shots_inward for crossing in inward), default=0)


def way_home(state: State, kind: Kind, edge: Edge) -> Mapping[Hex, int]:
    """How many steps each hex is from an edge, by fords and gates. Hexes cut off are missing."""
    return _way_home(state.scenario, state.board, kind, edge)


@lru_cache(maxsize=32)
def _way_home(scenario: Scenario, board: Board, kind: Kind, edge: Edge) -> Mapping[Hex, int]:
    ground = State(scenario, board)
    passable = partial(is_open, ground, to=tables(ground).group_of(kind))

    def joined(start: Hex, to: Hex) -> bool:
        return toll_of(ground, kind, board.crossing(start, to)) is not None

    home = (at for at in board.cells if board.depth(at, edge) == 0 and passable(at))
    return spread(home, passable, len(board.cells), joined)
