"""A player sees its own side's view and the decision, and never the dice's seed."""

import gc
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from game.engine.decisions import Decision
from game.engine.match import Match
from game.engine.ruleset import RuleSet
from game.engine.state import State
from game.engine.strategy import Level, Tactic
from game.players.general import General
from game.players.recruit import recruit
from game.players.tactics import ask as ask

PLAYERS = ("random", "charger", "computer", *(level.value for level in Level))
# Far more than any battle takes; past it, the rules are going round in a circle.
MOST_DECISIONS = 500_000
# A battle's history is some 25,000 objects, so most playouts are over and freed before Python has
# made this many and looks for cycles. The window keeps to a lower figure, which holds less memory.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def player(name: str, rules: RuleSet, seed: int | str = 0) -> Tactic:
    """`seed` varies its choices. `computer` is the captain's other name."""
    match name:
        case Level.GENERAL:
            return General(rules, seed)
        case Level.RECRUIT:
            return recruit(rules, seed)
        case "random":
            return _at_random(seed)
    return rules.tactics["computer" if name == Level.CAPTAIN else name]


def _at_random(seed: int | str) -> Tactic:
    random = Random(f"player {seed}")

    def at_random(view: State, decision: Decision[Any]) -> object:
        return decision.sample(random)

    return at_random


def fight(match: Match, tactics: Sequence[Tactic]) -> Iterator[Decision[Any]]:
    """Play a battle out, yielding each decision once it is answered."""
    gc.set_threshold(max(_OBJECTS_BETWEEN_COLLECTIONS, gc.get_threshold()[0]))
    for _ in range(MOST_DECISIONS):
        if (decision := match.pending) is None:
            return
        if isinstance(tactic := tactics[decision.side or 0], General):
            tactic.look_ahead(match)
        match.answer(ask(tactic, match.state, decision))
        yield decision
    raise RuntimeError(f"the battle has not ended after {MOST_DECISIONS:,} decisions")
