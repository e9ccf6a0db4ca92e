"""What an army sets out to do, as the battle stands."""

from __future__ import annotations

from collections.abc import Callable

from game.common.victory import holding_out
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.tactics.front import LEFT, RIGHT, Front, weight
from game.rules.spqr.tactics.overview import PATIENCE, formed
from game.rules.spqr.tactics.temper import Plan

# Horse with this much more weight than the enemy's can be left to win the wings.
MASTERY = 1.5
# A wing is refused at worse odds than these, if the other has better than even.
OUTMATCHED = 0.75
# With these hits on most of its foot, an army would rather rest than go on.
WEARY = 2


def best_plan(front: Front) -> Plan:
    overview = front.overview
    if overview.hard_pressed or overview.scents_victory:
        return Plan.COMMIT
    if front.locked:
        return Plan.LURE if overview.may_wait and _relies_on_its_horse(front) else Plan.ENVELOP
    if overview.may_wait and (
        holding_out(overview.view) is not None or _relies_on_its_horse(front)
    ):
        return Plan.HOLD
    if overview.view.turn > PATIENCE:
        return Plan.ENVELOP
    if _is_weary(front):
        return Plan.REST
    weaker = weaker_wing(front)
    return (
        Plan.REFUSE if front.odds(weaker) < OUTMATCHED < 1 < front.odds(-weaker) else Plan.ADVANCE
    )


def weaker_wing(front: Front) -> int:
    return min((LEFT, RIGHT), key=front.odds)


def _is_weary(front: Front) -> bool:
    return 2 * sum(each.unit.hits >= WEARY for each in front.foot) > len(front.foot)


def _relies_on_its_horse(front: Front) -> bool:
    """Weaker in foot and much stronger in horse, it puts off the fight in the centre."""
    side = front.overview.side

    def odds(counts: Callable[[Unit], bool]) -> float:
        ours, theirs = (
            sum(weight(each.unit) for each in army if counts(each.unit))
            for army in (front.troops, front.enemies)
        )
        return (ours + 1) / (theirs + 1)

    army = (each for each in front.overview.view.pieces.values() if each.side is side)
    if any(isinstance(each, Unit) and each.kind is Kind.EL for each in army):
        # Elephants will not wait, and the foot must make use of what they break.
        return False
    return odds(lambda unit: unit.cavalry) > MASTERY and odds(formed) < 1
