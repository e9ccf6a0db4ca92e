"""The features of a position that every rule set has: losses, the clock and the plot's goals."""

from math import log

from game.common.forces import Status
from game.common.plot.advice import Goal, goals
from game.common.victory import Victory, holding_out, turns_left
from game.engine.ids import Side
from game.engine.state import State

# The hexes that a runner makes in a turn, roughly.
_PACE = 4
# A side's prospects rest on these, whether or not the enemy knows of them.
TO_FIGHT = Status.IN_PLAY, Status.WAITING, Status.UNANNOUNCED


def prospects(state: State, side: Side, victory: Victory, wear: float) -> dict[str, float]:
    """`wear` is the harm that has yet to count against a side, in what its victory counts."""
    lost, limit = victory.nearness(state, side)
    share, worn = min(1.3, lost / limit), min(1.3, (lost + wear) / limit)
    late = (state.turn / state.scenario.options.turn_limit) ** 2
    defender = holding_out(state)
    ahead = (victory.out_of_time(state).winner if defender is None else defender) is side
    return {
        "lost": share,
        "worn": worn,
        "brink": -log(1.15 - min(1, worn)),
        "beaten": lost >= limit,
        "holds_out": (defender is side) * (1 - min(1, worn)),
        "ahead": ahead * late * (1 - min(1, worn)),
        "runners": max((_run(state, g) for g in goals(state) if g.side is side), default=0),
    }


def _run(state: State, goal: Goal) -> float:
    """What a goal is worth, less for each turn that it is off, and nothing if time is too short."""
    away = sorted(min(map(state.pieces[key].hex.distance, goal.hexes)) for key in goal.runners)
    turns = [hexes / _PACE for hexes in away[: max(1, goal.wanted)]]
    gain = sum(goal.worth / (1 + each / 2) for each in turns if each <= turns_left(state) + 1)
    return min(1, gain) * (1 if goal.is_decisive else 0.5)
