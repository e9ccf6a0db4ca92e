"""The computer: it picks a plan for its army, gives each unit its duty, and orders to suit."""

from __future__ import annotations

from typing import Any

from game.engine.decisions import Choice, Decision
from game.engine.state import State
from game.rules.spqr.combat.shock.declare import Pairings
from game.rules.spqr.movement.reactions import Extend
from game.rules.spqr.orders.line_command import LineFire
from game.rules.spqr.orders.line_move import LineMove
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.tactics.duties import Duties
from game.rules.spqr.tactics.front import Front
from game.rules.spqr.tactics.initiative import busiest, trump
from game.rules.spqr.tactics.lines import LinePlanner, volley
from game.rules.spqr.tactics.orders import best_order
from game.rules.spqr.tactics.overview import Overview
from game.rules.spqr.tactics.reactions import choose_attacks, extension, react
from game.rules.spqr.turn.activation import AskCounterTrump, AskTrump, ChooseElite, ChooseWindfall


def computer(view: State, decision: Decision[Any]) -> object:
    def duties() -> Duties:
        assert decision.side is not None
        return Duties(Front(Overview(view, decision.side)))

    match decision:
        case Orders():
            return best_order(duties(), decision)
        case LineMove():
            return LinePlanner(duties(), decision).plan()[1]
        case LineFire():
            return volley(view, decision)
        case Pairings():
            return choose_attacks(view, decision)
        case Choice(prompt=AskTrump() | AskCounterTrump()):
            return trump(duties(), decision)
        case Choice(prompt=ChooseElite() | ChooseWindfall()):
            return busiest(duties(), decision)
        case Choice(prompt=Extend(unit=key)):
            return extension(view, decision, key)
        case Choice():
            return react(view, decision)
    return decision.default
