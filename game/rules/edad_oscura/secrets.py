"""Fills in what neither side knows, for a fork."""

from collections.abc import Iterator
from random import Random

from game.engine.frozen import replace
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.state import State
from game.rules.edad_oscura.model.pieces import Duel
from game.rules.edad_oscura.tables import tables


def guess_secrets(view: State, side: Side, random: Random) -> Iterator[Part]:
    """E10.1. A duel's length was drawn in secret, and is more than the rounds already fought."""
    duel, rules = view.record(Duel), tables(view).duel
    if duel.duellists:
        shortest = min(max(rules.min_rounds, duel.round + 1), rules.max_rounds)
        yield replace(duel, last_round=random.randint(shortest, rules.max_rounds))
