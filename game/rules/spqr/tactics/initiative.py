"""When the computer trumps (S4.4, S4.5), and who takes a free phase (S4.3, S4.6)."""

from __future__ import annotations

from typing import Any

from game.engine.decisions import Choice
from game.rules.spqr.model.pieces import Leader
from game.rules.spqr.orders.command import units_in_range
from game.rules.spqr.tactics.duties import Duties
from game.rules.spqr.tactics.moves import promise
from game.rules.spqr.tactics.overview import Overview
from game.rules.spqr.tactics.positions import Positioning
from game.rules.spqr.turn.activation import (
    MOST_PHASES,
    AskCounterTrump,
    initiative_roll,
    waiting,
)
from game.rules.spqr.turn.orders_phase import is_pinned

# What an order is worth, in rout points, among troops who are near the enemy and far from him.
BUSY_ORDER = 0.9
IDLE_ORDER = 0.4
NEAR = 3
# Each further phase finds this share of the work that the one before it did.
FADING = 0.35
# Troops whose leader fails lose more than his orders, for they stand idle while the enemy acts.
STRANDED = 2
# The sums are rough, so a trump must also clear this, times its chance of failing.
GAMBLE = 5
# The share of a leader's present chances that the enemy would spoil by acting before him.
FLEETING = 0.3


def trump(duties: Duties, decision: Choice[Any]) -> str:
    """Whoever stands to gain more by acting now than he stands to lose by failing."""
    view, prompt = duties.overview.view, decision.prompt
    ours, theirs = duties.overview, Overview(view, duties.overview.side.enemy)
    rival = view.get(Leader, prompt.leader) if isinstance(prompt, AskCounterTrump) else None

    def phases(leader: Leader) -> list[float]:
        return _phases_left(ours if leader.side is ours.side else theirs, leader)

    def gain(leader: Leader) -> float:
        lower = [x for x in waiting(view) if x.initiative < leader.initiative and x is not rival]
        # The bypassed lose their momentum, friend and enemy alike.
        won = sum(
            sum(phases(x)[1:]) * (-1 if x.side is leader.side else 1)
            for x in lower
            if not x.bypassed
        )
        won += 0 if rival is None else sum(phases(rival))
        chance = float(initiative_roll(leader).chance())
        risked = (1 - chance) * (STRANDED * sum(phases(leader)) + GAMBLE)
        forestalls = rival is not None or any(x.side is not leader.side for x in lower)
        # His chances are dear to work out, so they are left out when no likely sum would tell.
        lacking = risked / chance - won
        if forestalls and 0 <= lacking < FLEETING * 4 * leader.initiative:
            won += FLEETING * _chances(duties, leader)
        return chance * won - risked

    able = {answer: option.value for answer, option in decision.options() if not option.passes}
    gains = {answer: gain(view.get(Leader, key)) for answer, key in able.items()}
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > 0 else decision.default


def busiest(duties: Duties, decision: Choice[Any]) -> str:
    """The leader with most to do."""
    view = duties.overview.view
    able = {answer: option.value for answer, option in decision.options() if not option.passes}
    return max(able, key=lambda answer: _chances(duties, view.get(Leader, able[answer])))


def _phases_left(overview: Overview, leader: Leader) -> list[float]:
    """What each phase that he may yet have this turn is worth, allowing for his chance of it."""
    if is_pinned(overview.view, leader):
        return []
    busy = overview.gap(leader.hex) <= leader.range + NEAR
    first = leader.initiative * (BUSY_ORDER if busy else IDLE_ORDER)
    again = FADING * float(initiative_roll(leader).chance())
    last = leader.phases + 1 if leader.bypassed or leader.exposed else MOST_PHASES
    return [first * FADING**leader.phases * again**more for more in range(last - leader.phases)]


def _chances(duties: Duties, leader: Leader) -> float:
    """What the best moves open to his troops promise."""
    overview = duties.overview
    if is_pinned(overview.view, leader):
        return 0
    troops = units_in_range(overview.view, leader)
    free = (u for u in troops if u.standing and not u.beneath and overview.is_free(u))
    promised = sorted((promise(Positioning(duties, unit)) for unit in free), reverse=True)
    return sum(max(0, each) for each in promised[: leader.initiative])
