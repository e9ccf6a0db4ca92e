"""The players that need no person: the charger, and the computer."""

from __future__ import annotations

from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.rules.edad_oscura.bouts import Bouting
from game.rules.edad_oscura.declaring import Planning
from game.rules.edad_oscura.duel import IssueChallenge
from game.rules.edad_oscura.manoeuvre import Orders
from game.rules.edad_oscura.pieces import Hero
from game.rules.edad_oscura.tactics.charging import charger
from game.rules.edad_oscura.tactics.duelling import best_bout, challenged
from game.rules.edad_oscura.tactics.generalship import best_order
from game.rules.edad_oscura.tactics.heroics import best_plan

__all__ = ["charger", "computer"]


def computer(view: State, decision: Decision[Any]) -> object:
    if isinstance(decision, Orders):
        return best_order(view, decision)
    if isinstance(decision, Planning):
        return best_plan(view, decision.hero)
    if isinstance(decision, Bouting):
        return best_bout(view, decision)
    if isinstance(decision.prompt, IssueChallenge):
        foe = challenged(view, view.get(Hero, decision.prompt.hero))
        return decision.default if foe is None else str(foe)
    return decision.default
