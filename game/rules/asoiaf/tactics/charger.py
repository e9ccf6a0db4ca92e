"""The charger: a player who advances on the nearest enemy and always attacks."""

from collections.abc import Iterator
from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.rules.asoiaf.combat.attacks import blow_at
from game.rules.asoiaf.model.pieces import Unit, enemies_of
from game.rules.asoiaf.model.ratings import shot_range
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.terrain import engaged, on_wall, within_walls
from game.rules.asoiaf.orders.menus import GiveOrder


def charger(view: State, decision: Decision[Any]) -> object:
    """Everything but orders is left to its default."""
    if not isinstance(decision, GiveOrder):
        return decision.default
    units = [view.get(Unit, who) for who in decision.actors()]
    for unit in sorted(units, key=lambda unit: (unit.attempts, _urgency(view, unit))):
        orders = decision.orders_for(unit.id)
        for verb, target in _candidates(view, unit):
            if (offer := orders.named(verb)) is not None:
                for order in offer.orders:
                    if target in (None, order.target, order.hex):
                        return orders.answer(offer, order)
    return decision.default


def _urgency(view: State, unit: Unit) -> tuple[bool, int]:
    enemies = enemies_of(view, unit)
    return unit.order is not None, enemies[0].hex.distance(unit.hex) if enemies else 0


def _candidates(view: State, unit: Unit) -> Iterator[tuple[Verb, object]]:
    """Orders with their targets, the most wanted first; none if its standing order will do."""
    if unit.routed:
        yield Verb.RALLY, None
    enemies = [enemy for enemy in enemies_of(view, unit) if not enemy.routed]
    if not enemies or unit.under(Verb.SCALE):
        return
    within_reach = [enemy for enemy in enemies if blow_at(view, unit, enemy) is not None]
    prey = (within_reach or enemies)[0]
    melee = not (within_reach or shot_range(view, unit) or engaged(view, unit))
    if melee:
        yield Verb.CHARGE, prey.id
    if melee and on_wall(view, prey.hex) and not within_walls(view, unit.hex):
        yield Verb.SCALE, prey.hex
    if unit.order is None or (unit.order.verb, unit.order.target) != (Verb.ATTACK, prey.id):
        yield Verb.ATTACK, prey.id
