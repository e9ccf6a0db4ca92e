"""A3.6, A6.6. What lies between two hexes: a stream, a river, a ford, a slope or a rampart."""

from game.board import Crossing, Hex, Hexside
from game.engine.state import State
from game.rules.asoiaf.tables import Obstacle, tables


def obstacle(state: State, crossing: Crossing) -> Obstacle:
    return tables(state).hexside[crossing.kind]


def toll(state: State, crossing: Crossing | None, mounted: bool) -> int | None:
    """The metres that it adds to a step, or None if it is closed."""
    if crossing is None:
        return 0
    side = obstacle(state, crossing)
    return None if side.closed or (mounted and not side.horse) else side.cost_m


def river_between(state: State, one: Hex, other: Hex) -> bool:
    """Whether a side that nobody can cross, or fight over, parts two hexes."""
    return toll(state, state.board.crossing(one, other), mounted=False) is None


def breaks_a_run(state: State, start: Hex, to: Hex) -> bool:
    crossing = state.board.crossing(start, to)
    return crossing is not None and not obstacle(state, crossing).run


def is_below(state: State, one: Hex, other: Hex) -> bool:
    """Whether `one` is at the foot of a slope or a rampart that protects `other`."""
    crossing = state.board.crossing(one, other)
    return crossing is not None and crossing.inward and obstacle(state, crossing).raised


def side_cover(state: State, origin: Hex, at: Hex, shot: bool) -> tuple[int, Hexside | None]:
    """The cover that a hex has from its own side, against an attack that comes in over it."""
    covers = [
        (cover_behind(state, crossing, shot), crossing.kind)
        for _, far, crossing in state.board.crossings(origin, at)
        if far == at
    ]
    return max(covers, default=(0, None))


def cover_behind(state: State, crossing: Crossing, shot: bool) -> int:
    side = obstacle(state, crossing)
    if side.raised and not crossing.inward:
        return 0
    return side.shot_cover if shot else side.melee_cover


def is_screened(state: State, one: Hex, other: Hex) -> bool:
    """A rampart blocks sight, unless an end of the line stands at it or is higher."""
    board = state.board
    eye = max(board.elevation(one), board.elevation(other))
    return any(
        obstacle(state, crossing).blocks_sight and near != one and far != other
        for near, far, crossing in board.crossings(one, other)
        if max(board.elevation(near), board.elevation(far)) >= eye
    )
