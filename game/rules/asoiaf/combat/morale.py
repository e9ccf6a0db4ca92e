"""A6.1, A7. A blow and all that follows: damage, morale, flight and the fall of characters.

These call one another: a hit can kill a hero, whose fall routs a unit, which is struck as it runs.
"""

from collections.abc import Iterable, Sequence

from game.board import Hex, Pose
from game.common.encounters import name_of
from game.engine.battle import Battle
from game.engine.dice import Modifier
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note
from game.rules.asoiaf.characters.wounds import hurt, is_down
from game.rules.asoiaf.combat.attacks import (
    Blow,
    Force,
    Shot,
    Struck,
    Suppressed,
    blow_pool,
    can_strike,
    force_of,
)
from game.rules.asoiaf.combat.casualties import (
    CaughtInTheShot,
    CharacterLost,
    CommandVacant,
    Cornered,
    Damaged,
    Disorganised,
    EngineDamaged,
    Fled,
    Overrun,
    Routed,
    lose_engine,
)
from game.rules.asoiaf.model.dice import added
from game.rules.asoiaf.model.events import Attached, OrderSet, Stepped, UnitLost
from game.rules.asoiaf.model.pieces import Character, Unit, attached_to, envelopers, led_by, unit_at
from game.rules.asoiaf.model.ratings import move_m, roll_for, unit_pool
from game.rules.asoiaf.model.records import Amended, army
from game.rules.asoiaf.model.terms import Ability, Fate, Manner, Morale, Verb
from game.rules.asoiaf.movement.hiding import break_cover, reveal, reveal_all, units_in
from game.rules.asoiaf.movement.paths import at_home, home_edge, through_friends
from game.rules.asoiaf.movement.search import Path
from game.rules.asoiaf.setup.placements import options
from game.rules.asoiaf.tables import tables


@frozen
class WillTest(Note):
    rule = "A7.6"
    unit: PieceId


async def land_blow(battle: Battle, blow: Blow, staged: State | None = None) -> bool:
    """A6.1. One test, and damage for each degree of success. Returns whether it hit.

    `staged` is how the pieces stand for this blow, if one is in the midst of its enemies.
    """
    state = battle.state if staged is None else staged
    battle.emit((Shot if blow.shot else Struck)(blow.attacker, blow.target))
    attacker, target = state.get(Unit, blow.attacker), state.get(Unit, blow.target)
    outcome = await roll_for(battle, attacker, blow.purpose, blow_pool(state, blow))
    if outcome.passed and blow.suppressing:
        battle.emit(Suppressed(blow.target))
    degrees = outcome.degrees - blow.suppressing
    if degrees > 0 and blow.at_engine:
        _hit_engine(battle, target, force_of(state, blow), degrees)
    elif degrees > 0:
        await deal_damage(battle, target.id, force_of(state, blow), degrees)
        for near in envelopers(state, target) if blow.shot else ():
            if battle.state.pieces[near.id].in_play:
                battle.emit(CaughtInTheShot(near.id))
                force = force_of(state, replace(blow, target=near.id))
                await deal_damage(battle, near.id, force, degrees)
    return outcome.passed


async def strike_the_leaver(battle: Battle, who: PieceId, to: Hex) -> None:
    """A14.3. Each enveloper that a unit is about to move away from strikes it once more."""
    for near in envelopers(battle.state, battle.state.get(Unit, who)):
        state = battle.state
        unit, leaver = state.get(Unit, near.id), state.get(Unit, who)
        if leaver.in_play and unit.under(Verb.ENVELOP) and to.distance(unit.hex) > 1:
            battle.emit(OrderSet(unit.id, None))
            if can_strike(state, unit, leaver):
                await land_blow(battle, Blow(unit.id, who, manner=Manner.PURSUIT))


async def deal_damage(battle: Battle, target: PieceId, force: Force, degrees: int) -> None:
    await take_hit(battle, target, force.damage(degrees), force.modifiers(degrees))


async def take_hit(
    battle: Battle, target: PieceId, damage: int, modifiers: Iterable[Modifier] = ()
) -> None:
    """A7.1 to A7.5. Damage, what it does to morale, and the harm to those attached."""
    unit, table = battle.state.get(Unit, target), tables(battle.state)
    company = attached_to(battle.state, unit)
    health = max(0, unit.health - damage)
    marked = health == 0 < unit.health
    battle.emit(Damaged(target, damage, health, marked), modifiers=modifiers)
    morale = unit.morale.worse if health == 0 or unit.routed else unit.morale
    worn_out = unit.marks + marked >= unit.rank(Ability.ENDURANCE)
    if worn_out or damage > table.unit.overkill_factor * unit.full_health:
        morale = Morale.DESTROYED
        _lower_morale(battle, target, morale, "A7.3")
    elif morale is not unit.morale:
        _lower_morale(battle, target, morale, "A7.2")
    await strike_characters(battle, [c.id for c in company], table.attached_damage[morale], "A7.5")
    if morale is Morale.ROUTED:
        await flee(battle, target)


async def strike_characters(
    battle: Battle, victims: Sequence[PieceId], damage: int, rule: str
) -> None:
    """Outside a duel Health 0 is death (A11.7). All are hurt before anyone's fall is felt."""
    for victim in victims if damage else ():
        if battle.state.pieces[victim].in_play:
            await hurt(battle, victim, damage, rule)
    hit = (battle.state.get(Character, victim) for victim in victims)
    await fall_together(battle, [c for c in hit if c.in_play and is_down(c)], Fate.KILLED, "A11.7")


async def step_down(battle: Battle, who: PieceId, rule: str) -> None:
    morale = battle.state.get(Unit, who).morale.worse
    _lower_morale(battle, who, morale, rule)
    if morale is Morale.ROUTED:
        await flee(battle, who)


async def rout(battle: Battle, who: PieceId, rule: str) -> None:
    _lower_morale(battle, who, Morale.ROUTED, rule)
    await flee(battle, who)


async def flee(battle: Battle, who: PieceId) -> None:
    """A7.4. A routed unit runs for its edge, and is destroyed if it has no way there."""
    state = battle.state
    unit = state.get(Unit, who)
    if not (unit.in_play and unit.routed):
        return
    path = _flight(state.view(unit.side), unit)
    if path is None:
        battle.emit(Cornered(who))
        _lower_morale(battle, who, Morale.DESTROYED, "A7.4")
        return
    if path and envelopers(state, unit):
        await strike_the_leaver(battle, who, path[-1])
        # Any hit destroys it, so nothing else has changed if it is still there.
        if not battle.state.pieces[who].in_play:
            return
    facing = state.board.facing_toward(home_edge(state, unit.side))
    found: list[PieceId] = []
    for count, at in enumerate(path, 1):
        battle.emit(Stepped(who, Pose(at, facing)))
        if found := break_cover(battle, who):
            path = path[:count]
            break
    if path:
        battle.emit(Fled(who, path[-1]))
    reveal_all(battle, found)
    if options(state).strict_secrecy:
        # Hidden friends who have made it run further than it seemed to need are seen.
        expected = _flight(state.view(None), unit) or ()
        reveal_all(battle, units_in(state, path[max(0, len(expected) - 1) : -1]), "A8.4")
    if at_home(state, unit, here := battle.state.pieces[who].hex):
        leave_field(battle, who, Fate.FLED, "A7.4")
    elif len(battle.state.at(Unit, here)) > 1:
        # A hidden enemy has halted it on a friend, where it may not stay.
        await flee(battle, who)
    for at in path:
        await overrun(battle, who, at)


def leave_field(battle: Battle, who: PieceId, fate: Fate, rule: str) -> None:
    """A unit goes off the map. Its characters go too, but have not fallen (A7.6)."""
    reveal(battle, who)
    company = attached_to(battle.state, battle.state.get(Unit, who))
    battle.emit(UnitLost(who, fate), rule)
    for character in company:
        battle.emit(CharacterLost(character.id, fate), rule)
    for character in company:
        _lose_leader(battle, character)


async def fall(battle: Battle, victim: PieceId, fate: Fate, rule: str) -> None:
    await fall_together(battle, [battle.state.get(Character, victim)], fate, rule)


async def fall_together(battle: Battle, fallen: Sequence[Character], fate: Fate, rule: str) -> None:
    """A7.6. Characters are killed or taken, and the friends who see it may break."""
    for who in fallen:
        battle.emit(CharacterLost(who.id, fate), rule)
        _lose_leader(battle, who)
    for who in fallen:
        witnesses = [u for u in battle.state.all(Unit, who.side) if u.hex.distance(who.hex) <= 1]
        for unit in witnesses:
            await roll_will(battle, unit.id, tables(battle.state).fall_will[who.role], "A7.6")


async def roll_will(battle: Battle, who: PieceId, difficulty: int, rule: str) -> None:
    state = battle.state
    unit = state.get(Unit, who)
    if not unit.in_play:
        return
    training = added("asoiaf-for-training", tables(state).training[unit.training].will, "A7.6")
    pool = unit_pool(state, unit, Ability.WILL).plus(training).against(difficulty, rule)
    if not (await roll_for(battle, unit, WillTest(who), pool)).passed:
        await step_down(battle, who, rule)


async def overrun(battle: Battle, by: PieceId, at: Hex) -> None:
    """A9.5. The lone enemy characters in a hex that a unit has entered."""
    command, enemy = tables(battle.state).command, battle.state.pieces[by].side.enemy
    for who in battle.state.at(Character, at):
        if who.side is not enemy or who.host is not None:
            continue
        battle.emit(Overrun(who.id, by))
        await strike_characters(battle, [who.id], command.overrun_damage, "A9.5")
        if not battle.state.pieces[who.id].in_play:
            continue
        friends = battle.state.all(Unit, enemy)
        refuge = min(friends, key=lambda unit: unit.hex.distance(at), default=None)
        if refuge is not None and refuge.hex.distance(at) <= command.overrun_escape_hexes:
            reveal(battle, refuge.id, "A9.5")
            battle.emit(Attached(who.id, refuge.id), "A9.5")
        else:
            await fall(battle, who.id, Fate.CAPTURED, "A9.5")


def _lower_morale(battle: Battle, who: PieceId, morale: Morale, rule: str) -> None:
    if morale is Morale.DISORGANISED:
        battle.emit(Disorganised(who), rule)
        return
    reveal(battle, who)
    lose_engine(battle, who)
    battle.emit(Routed(who) if morale is Morale.ROUTED else UnitLost(who, Fate.DESTROYED), rule)


def _hit_engine(battle: Battle, crew: Unit, force: Force, degrees: int) -> None:
    damage = force.damage(degrees)
    health = max(0, crew.engine_health - damage)
    battle.emit(EngineDamaged(crew.id, damage, health), modifiers=force.modifiers(degrees))
    if not health:
        lose_engine(battle, crew.id)


def _lose_leader(battle: Battle, who: Character) -> None:
    """A4.7. His units are disorganised, and pass to the commander."""
    if army(battle.state, who.side).commander == who.id and not name_of(battle.state.scenario):
        battle.emit(CommandVacant(who.id))
    for unit in led_by(battle.state, who.id):
        battle.emit(Amended(replace(unit, leader=army(battle.state, who.side).commander)))
        if unit.steady:
            battle.emit(Disorganised(unit.id), "A4.7")


def _flight(state: State, unit: Unit) -> Path | None:
    """This round's flight, which never ends on a friend; None if no way leads home."""
    walker = through_friends(state, unit)
    way = walker.home()
    if not at_home(state, unit, way[-1] if way else unit.hex):
        return None
    length = len(walker.within(way, tables(state).scale.flight_factor * move_m(state, unit)))
    while length < len(way) and unit_at(state, way[length - 1]) is not None:
        length += 1
    return way[:length]
