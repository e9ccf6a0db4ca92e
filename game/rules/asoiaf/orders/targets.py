"""A5. Where an order would take a unit and whom it would meet. Play and previews share these."""

from game.board import Hex, Route
from game.engine.frozen import replace
from game.engine.state import State
from game.rules.asoiaf.combat.attacks import Blow, attack_pool, blow_at, can_shoot, charges_at
from game.rules.asoiaf.model.dice import Pool, harder
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.ratings import move_m, passive, shot_range
from game.rules.asoiaf.model.terms import Ability
from game.rules.asoiaf.movement.paths import marching, sprinting, sprints
from game.rules.asoiaf.movement.search import Path
from game.rules.asoiaf.movement.terrain import parted


def target_of(state: State, order: Order) -> Unit:
    assert order.target is not None
    return state.get(Unit, order.target)


def partner_of(state: State, order: Order) -> Unit:
    assert order.partner is not None
    return state.get(Unit, order.partner)


def goal_of(order: Order) -> Hex:
    assert order.hex is not None
    return order.hex


def blow_for(view: State, unit: Unit, order: Order) -> Blow | None:
    """A5.3, A15.2. The attack that it can make now, on its target or his engine."""
    target = target_of(view, order)
    blow = blow_at(view, unit, target, order.melee_only)
    return replace(blow, at_engine=True) if blow and order.at_engine and target.engine else blow


def way_to_enemy(view: State, unit: Unit, order: Order) -> Path:
    """A5.3. To where it can strike, but no further than where it can first shoot."""
    target = target_of(view, order)
    shoots = shot_range(view, unit) > 0 and not order.melee_only

    def in_contact(at: Hex) -> bool:
        return at.distance(target.hex) == 1 and (shoots or not parted(view, at, target.hex))

    path = marching(view, unit).toward(target.hex, in_contact)
    for count, at in enumerate(path if shoots else (), 1):
        if can_shoot(view, replace(unit, pose=unit.pose.at(at)), target):
            return path[:count]
    return path


def sprint_run(view: State, unit: Unit, goal: Hex) -> Route | None:
    """A5.2. The run to the goal or furthest along the way there, unless a walk gets further."""
    runs, walker = sprints(view, unit.id), sprinting(view, unit)
    if goal in runs:
        return runs[goal]
    way = walker.toward(goal)
    walked = len(walker.within(way, move_m(view, unit)))
    return next((runs[at] for at in reversed(way[max(0, walked - 1) :]) if at in runs), None)


def charge_run(view: State, unit: Unit, order: Order) -> Route | None:
    runs = charges_at(view, unit, target_of(view, order))
    return min(runs, key=lambda run: run.pose.facing != order.facing, default=None)


def shove_pool(state: State, unit: Unit, target: Unit) -> Pool:
    footing = harder("asoiaf-for-footing", passive(state, target, Ability.AGILITY), "A5.9")
    return attack_pool(state, Blow(unit.id, target.id)).plus(footing)
