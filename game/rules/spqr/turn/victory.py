"""S15: an army withdraws, or night falls."""

from __future__ import annotations

from fractions import Fraction

from game.engine.battle import Battle
from game.engine.events import BattleEnded
from game.engine.ids import Side
from game.engine.text import Text
from game.rules.spqr.model.pieces import Losses
from game.rules.spqr.setup.placements import army


def judge(battle: Battle) -> None:
    """S15"""
    state = battle.state
    points = state.record(Losses).points
    levels = [army(state, side).withdrawal_level for side in Side]
    over = [points[side] - levels[side] for side in Side]
    if max(over) >= 0:
        winner = Side.with_more(lambda side: -over[side])
        reason = Text("spqr-both-withdraw")
        if winner is not None:
            loser = winner.enemy
            reason = Text("spqr-withdraws", side=loser, points=points[loser], level=levels[loser])
        battle.emit(BattleEnded(winner, reason), "S15.1")
    elif state.turn >= state.scenario.options.turn_limit:
        first, second = (Fraction(points[side], levels[side]) for side in Side)
        reason = Text(
            "spqr-nightfall", first=Side.FIRST, ours=first, second=Side.SECOND, theirs=second
        )
        winner = Side.with_more(lambda side: -Fraction(points[side], levels[side]))
        battle.emit(BattleEnded(winner, reason), "S15.2")
