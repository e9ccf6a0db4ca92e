"""The computer: it picks a plan for its army, gives each unit its duty, and orders to suit."""

from __future__ import annotations

from typing import Any

from game.engine.decisions import Choice, Decision
from game.engine.state import State
from game.rules.spqr.combat.shock.declare import Pairings
from game.rules.spqr.movement.giving_ground import GiveGround
from game.rules.spqr.movement.reactions import Extend
from game.rules.spqr.orders.line_command import LineFire
from game.rules.spqr.orders.line_move import LineMove
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.orders.recall import RideIn
from game.rules.spqr.tactics.duties import Duties
from game.rules.spqr.tactics.front import Front
from game.rules.spqr.tactics.giving_ground import give_ground, plan_withdrawal
from game.rules.spqr.tactics.initiative import busiest, trump
from game.rules.spqr.tactics.lines import LinePlanner, volley
from game.rules.spqr.tactics.orders import best_order, ride_in
from game.rules.spqr.tactics.overview import Overview
from game.rules.spqr.tactics.reactions import choose_attacks, extension, react
from game.rules.spqr.tactics.temper import EVEN, Temper
from game.rules.spqr.turn.activation import AskCounterTrump, AskTrump, ChooseElite, ChooseWindfall
from game.rules.spqr.turn.planning import PlanWithdrawal


def computer(view: State, decision: Decision[Any], temper: Temper = EVEN) -> object:
    match decision:
        case Orders():
            return best_order(_duties(view, decision, temper), decision)
        case LineMove():
            return LinePlanner(_duties(view, decision, temper), decision).plan()[1]
        case LineFire():
            return volley(view, decision)
        case Pairings():
            return choose_attacks(view, decision)
        case Choice():
            return _choose(view, decision)
    return decision.default


def _choose(view: State, decision: Choice[Any]) -> str:
    """What belongs to the army's plan. The rest it answers as the Quick pace does for a person."""
    match decision.prompt:
        case AskTrump() | AskCounterTrump():
            return trump(_duties(view, decision), decision)
        case ChooseElite() | ChooseWindfall():
            return busiest(_duties(view, decision), decision)
        case PlanWithdrawal():
            return plan_withdrawal(_duties(view, decision), decision)
        case GiveGround(enemy=key):
            return give_ground(view, decision, key)
        case RideIn(unit=key):
            return ride_in(_duties(view, decision), key)
        case Extend(unit=key):
            return extension(view, decision, key)
    return react(view, decision)


def _duties(view: State, decision: Decision[Any], temper: Temper = EVEN) -> Duties:
    assert decision.side is not None
    return Duties(Front(Overview(view, decision.side, temper)))
