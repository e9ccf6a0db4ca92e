"""Puts a decision to a program, which sees its own side's view and never the dice's seed."""

from random import Random
from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.engine.strategy import Tactic
from game.engine.table_dice import Throw


def ask(tactic: Tactic, state: State, decision: Decision[Any]) -> object:
    if decision.side is None or isinstance(decision, Throw):
        return decision.default
    return tactic(state.view(decision.side), decision)


def mood(view: State, seed: str) -> Random:
    """Random numbers that stay the same until a piece moves or the turn ends."""
    places = sum(piece.hex.q + 7 * piece.hex.r for piece in view.pieces.values())
    return Random(f"{seed} {view.turn} {places}")
