"""A5. What a unit does when it is activated, whether just ordered or carrying on (A4.6)."""

from collections.abc import Awaitable, Callable, Iterable

from game.board import Arc
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.combat.assault import attack, push, push_hex
from game.rules.asoiaf.combat.attacks import (
    Blow,
    Struck,
    arc_of,
    blow_at,
    can_shoot,
    can_strike,
    charges_at,
)
from game.rules.asoiaf.combat.casualties import lose_engine
from game.rules.asoiaf.combat.morale import leave_field
from game.rules.asoiaf.combat.siege import work
from game.rules.asoiaf.model.events import OrderSet, UnitLost
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import NEVER, Order, Unit, enemies_of, units_beside
from game.rules.asoiaf.model.ratings import move_m, roll_for
from game.rules.asoiaf.model.records import Amended, under_truce
from game.rules.asoiaf.model.terms import Fate, Morale, Verb
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.movement.march import advance, can_walk, face, turn_freely, walk
from game.rules.asoiaf.movement.paths import at_home, marching, path_of, retreating, sprinting
from game.rules.asoiaf.orders.advanced import execution as advanced
from game.rules.asoiaf.orders.follow_ups import parting_target, turn_to_threats
from game.rules.asoiaf.orders.legality import withdrawals
from game.rules.asoiaf.orders.targets import (
    blow_for,
    charge_run,
    goal_of,
    shove_pool,
    sprint_run,
    target_of,
    way_to_enemy,
)
from game.rules.asoiaf.turn.objectives import CAPTURE

READY = Order(Verb.READY)


@frozen
class Formed(Event):
    rule = "A5.14"
    unit: PieceId
    formation: str

    def text(self, **more: object) -> Text:
        return Event.text(self, formation=named("formation", self.formation))

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Unit, self.unit), formation=self.formation)


@frozen
class Recovered(Event):
    unit: PieceId
    morale: Morale
    health: int

    def apply(self, state: State) -> Iterable[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, morale=self.morale, health=self.health, order=None)


@frozen
class Shove(Note):
    rule = "A5.9"
    unit: PieceId
    target: PieceId


async def activate(battle: Battle, who: PieceId, degrees: int = 1) -> None:
    """Carry out a unit's order. `degrees` are those of the test that gave it."""
    unit = battle.state.get(Unit, who)
    order = unit.order
    if order is None:
        return
    if unit.running_until != NEVER:
        unit = replace(unit, running_until=NEVER)
        battle.emit(Amended(unit))
    if order.verb is Verb.REGROUP:
        battle.emit(Recovered(who, unit.morale, unit.healed(degrees)), "A5.15")
    else:
        await _BY_VERB[order.verb](battle, unit, order)
    find_new_target(battle, who)
    CAPTURE.take_objectives(battle)


def find_new_target(battle: Battle, who: PieceId) -> None:
    """A5.3. Once its target has routed or gone, an Attack turns on a neighbour or is done.

    An Envelop is done once they have parted (A14.3).
    """
    state = battle.state
    unit = state.get(Unit, who)
    order = unit.order
    if order is None or order.verb not in (Verb.ATTACK, Verb.ENVELOP):
        return
    target = target_of(state, order)
    hostile = target.fighting and target.side is not unit.side
    if order.verb is Verb.ENVELOP:
        if not hostile or target.hex.distance(unit.hex) > 1:
            battle.emit(OrderSet(who, None))
        return
    if order.at_engine and not (hostile and target.engine):
        order = replace(order, at_engine=False)
        battle.emit(OrderSet(who, order))
    if hostile:
        return
    others = [each for each in units_beside(state, unit.hex, unit.side.enemy) if not each.routed]
    others.sort(key=lambda other: not can_strike(state, unit, other))
    battle.emit(OrderSet(who, replace(order, target=others[0].id) if others else None))


def recover(battle: Battle, who: PieceId, facing: int | None = None) -> None:
    """A5.16, A5.17. One step up the ladder."""
    unit = battle.state.get(Unit, who)
    if unit.routed:
        battle.emit(Recovered(who, Morale.DISORGANISED, unit.health), "A5.17")
        face(battle, who, unit.pose.facing if facing is None else facing)
    else:
        health = max(unit.health, unit.full_health // 2)
        battle.emit(Recovered(who, Morale.STEADY, health), "A5.16")


def _then(battle: Battle, who: PieceId, order: Order | None) -> None:
    if battle.state.get(Unit, who).fighting:
        battle.emit(OrderSet(who, order))


async def _move(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.1. Walk toward a hex."""
    goal, view = goal_of(order), battle.state.view(unit.side)
    if goal != unit.hex and can_walk(view, unit):
        walker = marching(view, unit)
        await walk(battle, unit.id, walker.within(walker.toward(goal), move_m(view, unit)), "A5.1")
    unit = battle.state.get(Unit, unit.id)
    if unit.fighting and unit.hex == goal:
        face(battle, unit.id, unit.pose.facing if order.facing is None else order.facing)
        _then(battle, unit.id, None)


async def _sprint(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.2. Run toward a hex, or walk if that gets further."""
    goal, view = goal_of(order), battle.state.view(unit.side)
    if goal != unit.hex and can_walk(view, unit):
        if (run := sprint_run(view, unit, goal)) is not None:
            battle.emit(Amended(replace(unit, running_until=view.turn + 1)))
            face(battle, unit.id, run.pose.facing)
            await advance(battle, unit.id, path_of(run), "A5.2", ran=True)
        else:
            walker = sprinting(view, unit)
            path = walker.within(walker.toward(goal), move_m(view, unit))
            await walk(battle, unit.id, path, "A5.2")
    if battle.state.pieces[unit.id].hex == goal:
        _then(battle, unit.id, None)


async def _attack(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.3. Shoot or strike the target, or else walk toward it."""
    view = battle.state.view(unit.side)
    target = target_of(view, order)
    if (blow := blow_for(view, unit, order)) is not None:
        await attack(battle, blow)
    elif can_walk(view, unit) and not under_truce(view, unit.side):
        path = marching(view, unit).within(way_to_enemy(view, unit, order), move_m(view, unit))
        await walk(battle, unit.id, path, "A5.3", target.hex)


async def _charge(battle: Battle, unit: Unit, order: Order, ambush: bool = False) -> None:
    """A5.4, A5.8. Only a hidden friend in the way can leave it with no run."""
    victim = target_of(battle.state, order).id
    run = charge_run(battle.state.view(unit.side), unit, order)
    follow_up = Order(Verb.ATTACK, victim, melee_only=True)
    battle.emit(OrderSet(unit.id, follow_up))
    if run is None:
        await _attack(battle, battle.state.get(Unit, unit.id), follow_up)
        return
    reveal(battle, unit.id)
    face(battle, unit.id, run.pose.facing)
    arrived, found = await advance(battle, unit.id, path_of(run), "A5.4", ran=True)
    if not arrived:
        lurkers = [each for each in found if isinstance(battle.state.pieces[each], Unit)]
        _then(battle, unit.id, replace(follow_up, target=lurkers[0]) if lurkers else follow_up)
    elif await _survives_first_strike(battle, unit.id, victim):
        await attack(battle, Blow(unit.id, victim, charge=True, ambush=ambush))


async def _survives_first_strike(battle: Battle, who: PieceId, victim: PieceId) -> bool:
    """A5.8. A unit that is set for it strikes first."""
    state = battle.state
    unit, target = state.get(Unit, who), state.get(Unit, victim)
    braced = target.under(Verb.SET_FOR_CHARGE) and arc_of(state, target, unit.hex) is Arc.FRONT
    if braced and can_strike(state, target, unit):
        battle.emit(OrderSet(victim, Order(Verb.ATTACK, who)))
        await attack(battle, Blow(victim, who, braced=True))
        if not battle.state.get(Unit, who).steady:
            return False
    unit, target = battle.state.get(Unit, who), battle.state.get(Unit, victim)
    return unit.in_play and target.in_play and can_strike(battle.state, unit, target)


async def _ready(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.5. Attack the nearest unrouted enemy in reach."""
    enemies = (enemy for enemy in enemies_of(battle.state, unit) if not enemy.routed)
    blows = (blow_at(battle.state, unit, enemy) for enemy in enemies)
    if (blow := next((blow for blow in blows if blow is not None), None)) is not None:
        await attack(battle, blow)


async def _ambush(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.6. Wait until it can shoot, strike or charge."""
    view = battle.state.view(unit.side)
    enemies = enemies_of(view, unit)
    for shot, able in ((True, can_shoot), (False, can_strike)):
        if prey := next((enemy for enemy in enemies if able(view, unit, enemy)), None):
            battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, prey.id)))
            await attack(battle, Blow(unit.id, prey.id, shot=shot, ambush=True))
            return
    if prey := next((enemy for enemy in enemies if charges_at(view, unit, enemy)), None):
        await _charge(battle, unit, Order(Verb.CHARGE, prey.id), ambush=True)


async def _defend(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.7. Stand and make no attacks. Its cover counts when it is attacked."""
    await turn_to_threats(battle, unit)


async def _set_for_charge(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.8. Stand, and attack an enemy who has walked up in front."""
    await turn_to_threats(battle, unit)
    unit = battle.state.get(Unit, unit.id)
    for enemy in units_beside(battle.state, unit.hex, unit.side.enemy):
        if enemy.hex in unit.pose.front and can_strike(battle.state, unit, enemy):
            battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, enemy.id)))
            await attack(battle, Blow(unit.id, enemy.id))
            return


async def _force_back(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.9. Push the enemy one hex and follow him, or strike if he has no room."""
    target = target_of(battle.state, order)
    battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, target.id)))
    if push_hex(battle.state, unit, target) is None:
        await attack(battle, Blow(unit.id, target.id))
        return
    turn_freely(battle, unit.id, target.hex)
    battle.emit(Struck(unit.id, target.id))
    pool = shove_pool(battle.state, unit, target)
    if (await roll_for(battle, unit, Shove(unit.id, target.id), pool)).passed:
        await push(battle, unit, target, "A5.9")


async def _suppress(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.10. Shoot to hamper his orders, for as long as he can be shot at."""
    state = battle.state
    target = target_of(state, order)
    if under_truce(state, unit.side):
        return
    if target.in_play and target.side is not unit.side and can_shoot(state, unit, target):
        await attack(battle, Blow(unit.id, target.id, shot=True, suppressing=True))
    else:
        _then(battle, unit.id, None)


async def _withdraw(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.11. A parting blow, and one step away."""
    battle.emit(OrderSet(unit.id, READY))
    if (foe := await parting_target(battle, unit)) is not None:
        await attack(battle, Blow(unit.id, foe, parting=True))
    facing, unit = unit.pose.facing, battle.state.get(Unit, unit.id)
    if unit.fighting and goal_of(order) in withdrawals(battle.state.view(unit.side), unit):
        face(battle, unit.id, facing)
        await advance(battle, unit.id, (goal_of(order),), "A5.11")


async def _retreat(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.12. Walk toward its own edge, and off the map."""
    lose_engine(battle, unit.id)
    unit = battle.state.get(Unit, unit.id)
    walker = retreating(battle.state.view(unit.side), unit)
    path = walker.within(walker.home(), move_m(battle.state, unit))
    await walk(battle, unit.id, path, "A5.12")
    unit = battle.state.get(Unit, unit.id)
    if unit.fighting and at_home(battle.state, unit, unit.hex):
        leave_field(battle, unit.id, Fate.RETREATED, "A5.12")


async def _face(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.13. Turn, even when engaged, and stand Ready."""
    assert order.facing is not None
    face(battle, unit.id, order.facing)
    _then(battle, unit.id, READY)


async def _form(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.14. Change formation, and stand Ready."""
    await turn_to_threats(battle, unit)
    battle.emit(Formed(unit.id, order.formation))
    _then(battle, unit.id, READY)


async def _recover(battle: Battle, unit: Unit, order: Order) -> None:
    recover(battle, unit.id, order.facing)


async def _surrender(battle: Battle, unit: Unit, order: Order) -> None:
    """A5.19. The unit leaves play."""
    reveal(battle, unit.id)
    battle.emit(UnitLost(unit.id, Fate.SURRENDERED), "A5.19")


_BY_VERB: dict[Verb, Callable[[Battle, Unit, Order], Awaitable[None]]] = {
    Verb.MOVE: _move,
    Verb.SPRINT: _sprint,
    Verb.ATTACK: _attack,
    Verb.CHARGE: _charge,
    Verb.READY: _ready,
    Verb.AMBUSH: _ambush,
    Verb.DEFEND: _defend,
    Verb.SET_FOR_CHARGE: _set_for_charge,
    Verb.FORCE_BACK: _force_back,
    Verb.SUPPRESS: _suppress,
    Verb.WITHDRAW: _withdraw,
    Verb.RETREAT: _retreat,
    Verb.FACE: _face,
    Verb.FORMATION: _form,
    Verb.REORGANISE: _recover,
    Verb.RALLY: _recover,
    Verb.SCALE: work,
    Verb.BATTER: work,
    Verb.SEIZE: work,
    Verb.SURRENDER: _surrender,
    **advanced.BY_VERB,
}
