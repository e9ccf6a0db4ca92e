"""When the computer plans to draw a line back, and when it does so (S20.1)."""

from __future__ import annotations

from typing import Any

from game.engine.decisions import Choice
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.zones import units
from game.rules.spqr.tactics.duties import HANDFUL, Duties
from game.rules.spqr.tactics.overview import formed
from game.rules.spqr.tactics.temper import Plan
from game.rules.spqr.turn.planning import Plan as Arrangement


def plan_withdrawal(duties: Duties, decision: Choice[Any]) -> str:
    """A fresh line that is playing for time, if one step back would make the enemy fall short.

    The leader who can best be spared stands ready, and never the commander.
    """
    view = duties.overview.view
    enemies = [enemy for enemy in duties.overview.standing_enemies if formed(enemy)]

    def gains_a_turn(plan: Arrangement) -> bool:
        line = units(view, plan.line)
        to_spare = [e.pace + 1 - min(e.pose.distance(u.pose) for u in line) for e in enemies]
        fresh = len(line) > HANDFUL and not any(unit.hits > 1 for unit in line)
        return fresh and max(to_spare, default=-1) == 0

    found = {
        answer: view.get(Leader, option.value.leader)
        for answer, option in decision.options()
        if duties.plan is Plan.HOLD and not option.passes and gains_a_turn(option.value)
    }
    officers = (answer for answer, leader in found.items() if not leader.overall)
    return min(officers, key=lambda answer: found[answer].initiative, default=decision.default)


def give_ground(view: State, decision: Choice[Any], enemy: PieceId) -> str:
    """It is the enemy's line that is to be cheated, and not his screen."""
    return decision.default if formed(view.get(Unit, enemy)) else "stay"
