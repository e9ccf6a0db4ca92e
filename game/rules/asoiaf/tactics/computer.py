"""The computer player: hands each kind of decision to the part that answers it."""

from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.rules.asoiaf.characters.menus import CharacterStep, OpeningParley
from game.rules.asoiaf.orders.engine_step import EngineStep
from game.rules.asoiaf.orders.menus import GiveOrder
from game.rules.asoiaf.setup.secret_deployment import Deploy
from game.rules.asoiaf.tactics import ambush, characters, duels_and_parleys, engines, orders


def computer(view: State, decision: Decision[Any], pressing: bool | None = None) -> object:
    match decision:
        case GiveOrder():
            return orders.best_order(view, decision, pressing)
        case EngineStep():
            return engines.best_volley(view, decision)
        case Deploy():
            return ambush.deploy(view, decision)
        case CharacterStep() | OpeningParley():
            return characters.best_deed(view, decision)
    return duels_and_parleys.answer(view, decision) or decision.default
