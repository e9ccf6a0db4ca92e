"""The rules of thumb behind the computer's answers, as a hint tells them."""

from typing import Any

from game.engine.decisions import Decision, Listed, parts_of
from game.engine.text import Text
from game.rules.asoiaf.characters.actions import Act, Deed
from game.rules.asoiaf.characters.duel.challenge import HowToAnswer
from game.rules.asoiaf.characters.duel.fighting import WhichMove
from game.rules.asoiaf.characters.parley.exchange import WhatToSay
from game.rules.asoiaf.characters.parley.opening import SpeakFirst, WhatToSeek
from game.rules.asoiaf.characters.wounds import HowToSoak
from game.rules.asoiaf.combat.engines import Volley
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.orders.command import Command
from game.rules.asoiaf.setup.secret_deployment import Deploy

# The orders that pay off later, or in something other than Health.
_FARSIGHTED = {
    *(Verb.AMBUSH, Verb.BATTER, Verb.DEFEND, Verb.READY, Verb.SAP, Verb.SCALE, Verb.SEIZE),
    *(Verb.RALLY, Verb.REORGANISE, Verb.SET_FOR_CHARGE, Verb.SLASH_AND_BURN, Verb.SUPPRESS),
}


def maxim(decision: Decision[Any], answer: object) -> Text | None:
    if isinstance(decision, Listed):
        name = _of_an_order(decision.resolve(answer)) or _of_an_answer(decision, answer)
    else:
        name = "deploy" if isinstance(decision, Deploy) else None
    return None if name is None else Text(f"asoiaf-why-{name.replace('_', '-')}")


def _of_an_order(order: object) -> str | None:
    match order:
        case Command() if order.order.verb in _FARSIGHTED:
            return order.order.verb.value
        case Deed(act=Act.ASSUME_COMMAND | Act.CHALLENGE | Act.PARLEY):
            return order.act.value
        case Volley(blow=None):
            return "works"
    return None


def _of_an_answer(decision: Listed[Any], answer: object) -> str | None:
    _, kind, _ = parts_of(answer)
    match decision.prompt:
        case HowToSoak():
            return "bear" if decision.option(answer).passes else "soak"
        case HowToAnswer():
            return "refuse" if decision.resolve(answer) is None else "champion"
        case WhichMove():
            return "fight-on"
        case SpeakFirst():
            return "speak-first"
        case WhatToSeek():
            return "deceive" if kind == "deceive" else "aim"
        case WhatToSay():
            return kind if kind in ("leverage", "ploy") else "technique"
    return None
