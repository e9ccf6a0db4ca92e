"""The players that need no person: the charger, and the computer."""

from __future__ import annotations

from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.rules.edad_oscura.declaring import Planning
from game.rules.edad_oscura.duel import IssueChallenge, opponents
from game.rules.edad_oscura.forecasts import duel_winners
from game.rules.edad_oscura.manoeuvre import Orders
from game.rules.edad_oscura.pieces import Hero
from game.rules.edad_oscura.tactics.charging import charger
from game.rules.edad_oscura.tactics.generalship import best_order
from game.rules.edad_oscura.tactics.heroics import best_plan

__all__ = ["charger", "computer"]

_DUELS_TRIED = 20


def computer(view: State, decision: Decision[Any]) -> object:
    if isinstance(decision, Orders):
        return best_order(view, decision)
    if isinstance(decision, Planning):
        return best_plan(view, decision.hero)
    if isinstance(decision.prompt, IssueChallenge):
        hero = view.get(Hero, decision.prompt.hero)
        for foe in opponents(view, hero):
            winners = duel_winners(view, hero.id, foe, _DUELS_TRIED)
            if winners.get(hero.side, 0) > 2 * winners.get(hero.side.enemy, 0):
                return str(foe)
    return decision.default
