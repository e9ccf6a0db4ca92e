"""A14.3 to A14.9. What a unit does under the advanced orders that need no page of their own."""

from collections.abc import Awaitable, Callable, Iterable

from game.board import Hex, Terrain
from game.engine.battle import Battle
from game.engine.events import Event, TerrainChanged
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note
from game.rules.asoiaf.combat.assault import attack, push
from game.rules.asoiaf.combat.attacks import Blow, Struck, can_strike
from game.rules.asoiaf.combat.casualties import lose_engine
from game.rules.asoiaf.combat.siege import work
from game.rules.asoiaf.model.dice import Pool, harder
from game.rules.asoiaf.model.events import Attached, OrderSet, UnitLost
from game.rules.asoiaf.model.pieces import Order, Unit, attached_to
from game.rules.asoiaf.model.ratings import roll_for, roll_total, unit_pool
from game.rules.asoiaf.model.records import army, with_army
from game.rules.asoiaf.model.terms import Ability, Fate, Manner, Verb
from game.rules.asoiaf.movement.hiding import reveal, reveal_all
from game.rules.asoiaf.movement.march import turn_freely
from game.rules.asoiaf.orders.advanced.runs import run_through
from game.rules.asoiaf.orders.advanced.split import split_attack
from game.rules.asoiaf.orders.targets import partner_of, target_of
from game.rules.asoiaf.tables import tables


@frozen
class Enveloped(Event):
    rule = "A14.3"
    unit: PieceId
    target: PieceId


@frozen
class HammerRoll(Note):
    rule = "A14.4"
    unit: PieceId
    target: PieceId


@frozen
class FootingRoll(Note):
    rule = "A14.4"
    unit: PieceId


@frozen
class Probed(Event):
    rule = "A14.6"
    unit: PieceId
    defence: int

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Unit, self.unit), wary_until=state.turn + 1)


@frozen
class Reformed(Event):
    rule = "A14.7"
    unit: PieceId
    weaker: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        unit = state.get(Unit, self.unit)
        marks = max(unit.marks, state.get(Unit, self.weaker).marks)
        yield replace(unit, health=unit.full_health, marks=marks, order=None)


@frozen
class Disbanded(Event):
    rule = "A14.7"
    unit: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        return UnitLost(self.unit, Fate.RETREATED).apply(state)


@frozen
class Burnt(Event):
    rule = "A14.9"
    unit: PieceId
    at: Hex
    score: int

    def apply(self, state: State) -> Iterable[Part]:
        unit = state.get(Unit, self.unit)
        own = army(state, unit.side)
        yield replace(unit, order=None)
        yield with_army(state, replace(own, burnt=own.burnt + 1))
        yield from TerrainChanged(self.at, Terrain.RUIN).apply(state)


def heave_pool(state: State, unit: Unit) -> Pool:
    """A14.4. Hammer and enemy each roll this, and the hammer needs the higher total."""
    return unit_pool(state, unit, Ability.ATHLETICS)


async def _envelop(battle: Battle, unit: Unit, order: Order) -> None:
    """A14.3. It strikes each round, until they part."""
    target = target_of(battle.state, order)
    if can_strike(battle.state, unit, target):
        battle.emit(Enveloped(unit.id, target.id))
        await attack(battle, Blow(unit.id, target.id, manner=Manner.ENVELOP))


async def _hammer_and_anvil(battle: Battle, unit: Unit, order: Order) -> None:
    """A14.4. Drive the enemy onto a friend who stands Ready."""
    state = battle.state
    target, anvil = target_of(state, order), partner_of(state, order)
    battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, target.id)))
    turn_freely(battle, unit.id, target.hex)
    battle.emit(Struck(unit.id, target.id))
    footing = await roll_total(battle, target, FootingRoll(target.id), heave_pool(state, target))
    pool = heave_pool(state, unit).plus(harder("asoiaf-for-their-roll", footing + 1, "A14.4"))
    if not (await roll_for(battle, unit, HammerRoll(unit.id, target.id), pool)).passed:
        return
    await push(battle, unit, target, "A14.4", anvil)
    state = battle.state
    target, anvil = target_of(state, order), partner_of(state, order)
    if anvil.fighting and target.in_play and can_strike(state, anvil, target):
        await attack(battle, Blow(anvil.id, target.id, manner=Manner.ANVIL))


async def _pincer(battle: Battle, unit: Unit, order: Order) -> None:
    """A14.5. Each half strikes in turn, unless the first has driven the enemy off."""
    target = target_of(battle.state, order)
    battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, target.id, melee_only=True)))
    if target.in_play and can_strike(battle.state, unit, target):
        await attack(battle, Blow(unit.id, target.id, manner=Manner.PINCER))


async def _probe(battle: Battle, unit: Unit, order: Order) -> None:
    """A14.6. With nobody to strike, it then stands Ready."""
    figures = tables(battle.state).advanced
    reveal(battle, unit.id)
    battle.emit(Probed(unit.id, figures.probe_defence))
    enemies = battle.state.all(Unit, unit.side.enemy)
    near = (enemy.id for enemy in enemies if enemy.hex.distance(unit.hex) <= figures.probe_hexes)
    reveal_all(battle, near, "A14.6")
    if order.target is None:
        battle.emit(OrderSet(unit.id, Order(Verb.READY)))
    else:
        battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, order.target)))
        await attack(battle, Blow(unit.id, order.target, manner=Manner.PROBE))


async def _reform(battle: Battle, unit: Unit, order: Order) -> None:
    """A14.7. The weaker unit fills the ranks of the stronger."""
    weaker = target_of(battle.state, order)
    reveal_all(battle, (unit.id, weaker.id))
    lose_engine(battle, weaker.id)
    battle.emit(Reformed(unit.id, weaker.id))
    for who in attached_to(battle.state, weaker):
        battle.emit(Attached(who.id, unit.id), "A14.7")
    battle.emit(Disbanded(weaker.id))


async def _slash_and_burn(battle: Battle, unit: Unit, order: Order) -> None:
    reveal(battle, unit.id)
    battle.emit(Burnt(unit.id, unit.hex, tables(battle.state).advanced.burn_score))


BY_VERB: dict[Verb, Callable[[Battle, Unit, Order], Awaitable[None]]] = {
    Verb.BLITZ: run_through,
    Verb.TRAMPLE: run_through,
    Verb.ENVELOP: _envelop,
    Verb.HAMMER_AND_ANVIL: _hammer_and_anvil,
    Verb.PINCER: _pincer,
    Verb.PROBE: _probe,
    Verb.REFORM: _reform,
    Verb.SAP: work,
    Verb.SLASH_AND_BURN: _slash_and_burn,
    Verb.SPLIT_ATTACK: split_attack,
}
