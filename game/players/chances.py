"""Who is winning: a weighted sum of a position's features, which tools/fit_chances.py fits."""

import tomllib
from collections.abc import Mapping
from functools import cache
from math import exp

from game.engine.ids import Side
from game.engine.state import State
from game.folders import ASSETS

WEIGHTS = ASSETS / "chances.toml"
# The log odds of a battle that is won, and so the most that any position can have.
CERTAIN = 5.0


@cache
def weights() -> Mapping[str, Mapping[str, float]]:
    return tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))


def edges(state: State) -> dict[str, float]:
    """The first side's features less the second's."""
    ours, theirs = (state.scenario.rules.strategy.features(state, side) for side in Side)
    return {name: ours[name] - theirs[name] for name in ours}


def log_odds(state: State, side: Side = Side.FIRST) -> float:
    """`state` is a whole one: a finished battle's, or a fork's with its secrets guessed."""
    if state.over:
        return 0 if state.winner is None else CERTAIN if state.winner is side else -CERTAIN
    weight = weights().get(state.scenario.rules.id, {})
    total = sum(weight.get(name, 0) * edge for name, edge in edges(state).items())
    return max(-CERTAIN, min(CERTAIN, total if side is Side.FIRST else -total))


def win_chance(state: State, side: Side = Side.FIRST) -> float:
    """A draw counts as half a win."""
    if state.over and state.winner is not None:
        return float(state.winner is side)
    return as_chance(log_odds(state, side))


def as_chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))
