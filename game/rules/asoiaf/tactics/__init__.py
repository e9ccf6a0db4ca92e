"""The players that need no person: each is a function of its side's view and the decision."""

from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.rules.asoiaf.orders.giving import GiveOrder
from game.rules.asoiaf.tactics import characters, general
from game.rules.asoiaf.tactics.charger import charger

__all__ = ["charger", "computer"]


def computer(view: State, decision: Decision[Any]) -> object:
    if isinstance(decision, GiveOrder):
        return general.best_order(view, decision)
    return characters.answer(view, decision) or decision.default
