"""The computer's orders for a unit that stays where it is, or charges."""

from collections.abc import Iterator
from itertools import takewhile

from game.board import Arc, Hex
from game.rules.asoiaf.combat.attacks import Blow, arc_of, can_strike, charges_at
from game.rules.asoiaf.model.pieces import Order, Unit, enemies_of
from game.rules.asoiaf.model.ratings import shot_range
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.paths import charge_reach
from game.rules.asoiaf.movement.terrain import on_wall, turned_to
from game.rules.asoiaf.orders.legality import withdrawals
from game.rules.asoiaf.tables import BATTLE_FORMATION, tables
from game.rules.asoiaf.tactics.distances import NEAR, are_archers
from game.rules.asoiaf.tactics.evaluation import (
    HEALTH,
    PLACE,
    attack_worth,
    blow_worth,
    clash_worth,
    worth,
)
from game.rules.asoiaf.tactics.unit_context import (
    ADVANCE,
    LASTING,
    READINESS,
    Candidate,
    UnitContext,
)

SHIELD_WALL = "shield_wall"


def recover(context: UnitContext) -> Iterator[Candidate]:
    """A unit rests only out of harm's way."""
    unit, value = context.unit, worth(context.view, context.unit)
    if unit.routed:
        yield Candidate(value * PLACE * 1.5, Order(Verb.RALLY))
    elif not unit.steady:
        yield Candidate(value * (PLACE * 1.5 if unit.health == 0 else 0.2), Order(Verb.REORGANISE))
    elif unit.health < unit.full_health and not (context.near or context.under_fire_from):
        healed = min(2, unit.full_health - unit.health) / unit.full_health
        yield Candidate(
            value * HEALTH * healed * (2 - unit.health / unit.full_health), Order(Verb.REGROUP)
        )


def attack(context: UnitContext) -> Iterator[Candidate]:
    """An enemy about to break is struck at once, before he can be put in order."""
    view, unit = context.view, context.unit
    reach, ready = max(1, shot_range(view, unit)), False
    for enemy in _enemies_within(context, reach)[:6]:
        if harm := attack_worth(view, unit.id, enemy.id):
            value = harm * (1.5 if enemy.routed else LASTING) + READINESS
            haste = harm * is_breaking(enemy)
            # Ready does the same to the nearest and never runs out.
            if not (ready or enemy.routed):
                ready = True
                yield Candidate(value * 1.02, Order(Verb.READY), haste)
                if unit.hidden:
                    yield Candidate(value * 1.6, Order(Verb.AMBUSH))
            yield Candidate(value, Order(Verb.ATTACK, enemy.id), haste)


def is_breaking(enemy: Unit) -> bool:
    return enemy.health == 0 and not enemy.ordered


def charge(context: UnitContext) -> Iterator[Candidate]:
    view, unit, overview = context.view, context.unit, context.overview
    if context.archers or not unit.steady:
        return
    reach = charge_reach(view, unit)
    for enemy in _enemies_within(context, reach)[:4]:
        if context.holds_back_from(enemy) or not (runs := charges_at(view, unit, enemy)):
            continue
        reply = 0 if enemy.routed else clash_worth(view, enemy, unit)
        helps = overview.in_contact(enemy) > 0
        eager = ADVANCE * (helps or overview.pressing)
        eager += 2 * ADVANCE * (enemy in overview.bowmen) - context.post
        for run in runs:
            harm = blow_worth(view, Blow(unit.id, enemy.id, charge=True), run.pose)
            frontal = arc_of(view, enemy, run.pose.hex) is Arc.FRONT
            risk = reply * (0.2 if helps else 0.6 if frontal else 0.4)
            if frontal and enemy.under(Verb.SET_FOR_CHARGE):
                risk = LASTING * clash_worth(view, enemy, unit, braced=True)
            value = harm * (1.2 if enemy.routed else LASTING) - risk + eager
            value -= ADVANCE * outnumbered(context, run.pose.hex)
            yield Candidate(value, Order(Verb.CHARGE, enemy.id, facing=run.pose.facing))


def _enemies_within(context: UnitContext, hexes: int) -> list[Unit]:
    at = context.unit.hex
    nearest_first = enemies_of(context.view, context.unit)
    return list(takewhile(lambda enemy: at.distance(enemy.hex) <= hexes, nearest_first))


def outnumbered(context: UnitContext, at: Hex) -> int:
    """By how many the enemies who could fall on a hex exceed the friends who could help there."""
    overview = context.overview
    foes = sum(foe.steady and foe.hex.distance(at) < NEAR for foe in context.foes)
    friends = sum(u.id != context.unit.id and u.hex.distance(at) <= NEAR for u in overview.melee)
    return max(0, foes - friends - 1)


def stand(context: UnitContext) -> Iterator[Candidate]:
    unit = context.unit
    if unit.hidden:
        yield Candidate(2 * READINESS, Order(Verb.AMBUSH))
        return
    yield Candidate(READINESS * (2 if context.near or context.archers else 1), Order(Verb.READY))
    if context.engaged:
        yield from _break_off(context) if context.archers else _turn_about(context)
    elif context.under_fire_from and not (context.near or context.archers or context.early):
        yield Candidate(1.5 * READINESS, Order(Verb.DEFEND))
    if unit.steady and not (unit.mounted or context.archers or on_wall(context.view, unit.hex)):
        yield from _brace(context)
        yield from _lock_shields(context)


def _brace(context: UnitContext) -> Iterator[Candidate]:
    """Foot set against whoever may charge them, and set again when he works round their flank."""
    view, unit, overview = context.view, context.unit, context.overview
    for foe in () if context.engaged else context.foes[:3]:
        if foe.id in overview.engaged or not foe.steady or are_archers(view, foe):
            continue
        coming = foe.under(Verb.SPRINT) or (foe.order is not None and foe.order.target == unit.id)
        waiting = overview.forming or not overview.pressing
        if (coming or waiting) and 1 < foe.hex.distance(unit.hex) <= charge_reach(
            view, foe
        ) + 2 * coming:
            value = 0.7 * clash_worth(view, unit, foe, braced=True) + READINESS
            flanked = unit.pose.arc_toward(foe.hex) is not Arc.FRONT
            yield Candidate(value, Order(Verb.SET_FOR_CHARGE), value / 2 * flanked)
            return


def _lock_shields(context: UnitContext) -> Iterator[Candidate]:
    view, unit = context.view, context.unit
    ahead = [foe for foe in context.near if foe.hex in unit.pose.front and foe.steady]
    if ahead and unit.formation == BATTLE_FORMATION and SHIELD_WALL in tables(view).formation:
        saved = sum(
            clash_worth(view, foe, unit) - clash_worth(view, foe, unit, SHIELD_WALL)
            for foe in ahead
        )
        later = clash_worth(view, unit, ahead[0]) * (LASTING - 1)
        rounds = 2 if context.overview.pressing else 3
        yield Candidate(
            rounds * saved + later + READINESS, Order(Verb.FORMATION, formation=SHIELD_WALL)
        )


def _turn_about(context: UnitContext) -> Iterator[Candidate]:
    """A unit that is held from the flank or the rear alone turns to meet its enemy."""
    view, unit = context.view, context.unit
    beside = [foe for foe in context.near if foe.hex.distance(unit.hex) == 1]
    if beside and all(arc_of(view, unit, foe.hex) is not Arc.FRONT for foe in beside):
        foe = beside[0]
        later = clash_worth(view, unit, foe) * (1.2 if can_strike(view, unit, foe) else LASTING)
        facing = turned_to(unit.pose, foe.hex).facing
        yield Candidate(
            later + 0.5 * clash_worth(view, foe, unit) + READINESS, Order(Verb.FACE, facing=facing)
        )


def _break_off(context: UnitContext) -> Iterator[Candidate]:
    """Archers step out of a melee, to where they can shoot again."""
    view, unit = context.view, context.unit
    if context.near and not on_wall(view, unit.hex) and (ways_out := withdrawals(view, unit)):
        safest = max(ways_out, key=lambda at: min(at.distance(foe.hex) for foe in context.near))
        value = LASTING * clash_worth(view, context.near[0], unit) + READINESS
        yield Candidate(value, Order(Verb.WITHDRAW, hex=safest))
