"""The computer player: hands each kind of decision to the part that answers it."""

from __future__ import annotations

from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.rules.edad_oscura.characters.duel.menus import BoutChoice
from game.rules.edad_oscura.characters.duel.rounds import IssueChallenge
from game.rules.edad_oscura.model.pieces import Hero
from game.rules.edad_oscura.movement.march import Orders
from game.rules.edad_oscura.orders.menus import Planning
from game.rules.edad_oscura.tactics.duels import best_bout, challenged
from game.rules.edad_oscura.tactics.hero_plans import best_plan
from game.rules.edad_oscura.tactics.moves import best_order


def computer(view: State, decision: Decision[Any]) -> object:
    if isinstance(decision, Orders):
        return best_order(view, decision)
    if isinstance(decision, Planning):
        return best_plan(view, decision.hero)
    if isinstance(decision, BoutChoice):
        return best_bout(view, decision)
    if isinstance(decision.prompt, IssueChallenge):
        foe = challenged(view, view.get(Hero, decision.prompt.hero))
        return decision.default if foe is None else str(foe)
    return decision.default
