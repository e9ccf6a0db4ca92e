"""Who is winning: a weighted sum of a position's features, which tools/fit_chances.py fits."""

import tomllib
from collections.abc import Mapping
from functools import cache
from math import exp

from game.engine.ids import Side
from game.engine.state import State
from game.folders import ASSETS

WEIGHTS = ASSETS / "chances.toml"
# The most log odds that a battle has before it is over.
_SUREST = 5.0


@cache
def weights() -> Mapping[str, Mapping[str, float]]:
    return tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))


def edges(state: State) -> dict[str, float]:
    """The first side's features less the second's."""
    ours, theirs = (state.scenario.rules.strategy.features(state, side) for side in Side)
    return {name: ours[name] - theirs[name] for name in ours}


def weighed(rules: str, edges: Mapping[str, float]) -> float:
    """The first side's log odds."""
    weight = weights().get(rules, {})
    total = sum(weight.get(name, 0) * edge for name, edge in edges.items())
    return max(-_SUREST, min(_SUREST, total))


def win_chance(state: State, side: Side = Side.FIRST) -> float:
    """A draw counts as half a win. Pieces that a view lacks count for nothing."""
    if state.over:
        return 0.5 if state.winner is None else float(state.winner is side)
    odds = weighed(state.scenario.rules.id, edges(state))
    return as_chance(odds if side is Side.FIRST else -odds)


def as_chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))
