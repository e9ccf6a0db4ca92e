"""Which charges a unit's duty allows it, however tempting the others may be."""

from __future__ import annotations

from collections.abc import Iterator

from game.board import Arc, Pose, turns_between
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import RUNAWAYS
from game.rules.spqr.movement.reserve import may_not_charge
from game.rules.spqr.tactics.duties import Job
from game.rules.spqr.tactics.overview import Opening, formed
from game.rules.spqr.tactics.positions import Friends, Positioning

# Foot with a friend as near as this is still part of a line.
TOUCH = 2
# Those who wait behind the line deal only with an enemy who comes as near as this.
INTRUSION = 4

_WAITING = Job.STAND, Job.SUPPORT, Job.RESERVE, Job.RETIRE


def may_charge(positioning: Positioning, opening: Opening) -> bool:
    unit, job, foe = positioning.unit, positioning.duty.job, opening.foes[0]
    if may_not_charge(positioning.overview.view, unit):
        return False
    if job in _WAITING and unit.pose.distance(foe.pose) > INTRUSION:
        return False
    if job in (Job.SEIZE, Job.RUN):
        # It fights only those who stand in its way, and does not leave its post to do so.
        post = positioning.duty.post
        return opening.pose.hex.distance(post) <= unit.hex.distance(post) and (
            foe.hex.distance(post) <= max(1, unit.hex.distance(post))
        )
    if formed(unit):
        return _keeps_its_place(positioning, opening)
    if unit.kind in RUNAWAYS or (unit.cavalry and foe.cavalry):
        return True
    if _is_held(positioning, foe):
        return opening.arc is not Arc.FRONT
    if unit.cavalry and (job.attacks or job is Job.GUARD):
        # The enemy's horse comes first.
        return False
    # Horse and light foot keep clear of a line that is free to turn on them.
    overview = positioning.overview
    near = _foot_near(opening.pose, overview.enemy_at, TOUCH, foe)
    supported = any(not _is_held(positioning, enemy) for enemy in near)
    if formed(foe) and not foe.routed:
        return opening.arc is not Arc.FRONT and (positioning.plan.turns_in or not supported)
    return not supported


def _keeps_its_place(positioning: Positioning, opening: Opening) -> bool:
    """Foot stays in touch with its line, and turns from the front only on an enemy who is held."""
    unit, friends, foe = positioning.unit, positioning.overview.friend_at, opening.foes[0]
    if not any(_foot_near(unit.pose, friends, TOUCH, unit)):
        return True
    in_touch = any(_foot_near(opening.pose, friends, unit.gap, unit))
    if _is_held(positioning, foe):
        return in_touch or opening.arc is not Arc.FRONT
    facing = positioning.duty.facing
    square = facing is None or abs(turns_between(facing, opening.pose.facing)) <= 1
    return (in_touch and square) or (
        formed(foe) and foe.standing and opening.arc is not Arc.FRONT and positioning.plan.turns_in
    )


def _is_held(positioning: Positioning, enemy: Unit) -> bool:
    return enemy.engaged or not positioning.overview.holding.isdisjoint(enemy.pose.hexes)


def _foot_near(pose: Pose, troops: Friends, reach: int, but: Unit) -> Iterator[Unit]:
    near = (troops[at] for half in pose.hexes for at in troops.keys() & half.within(reach))
    return (unit for unit in near if formed(unit) and unit.standing and unit.id != but.id)
