"""A9.3, A9.4, A4.8. A character's move, and his one action."""

from collections.abc import Iterable
from enum import StrEnum, auto

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.dice import Affects, Modifier
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.characters.duel.challenge import challenge
from game.rules.asoiaf.characters.parley.opening import parley
from game.rules.asoiaf.characters.wounds import combat_defence, through_armour
from game.rules.asoiaf.combat.attacks import (
    Struck,
    against_armour,
    defence_against,
    high_ground,
    running_target,
    why_no_attacks,
)
from game.rules.asoiaf.combat.morale import deal_damage, strike_characters
from game.rules.asoiaf.model.dice import Pool, dice, harder, pool_of
from game.rules.asoiaf.model.events import Attached, Moved, Stepped
from game.rules.asoiaf.model.labels import order_text
from game.rules.asoiaf.model.pieces import Character, Order, Unit, unit_at
from game.rules.asoiaf.model.ratings import gear_of, roll_for, unit_pool
from game.rules.asoiaf.model.records import Amended, army, with_army
from game.rules.asoiaf.model.terms import Ability, Role, Specialty, Verb
from game.rules.asoiaf.movement.hiding import as_shown, break_cover, reveal, reveal_all
from game.rules.asoiaf.movement.paths import character_reach
from game.rules.asoiaf.orders.command import Command, order_pool
from game.rules.asoiaf.orders.execution import recover
from game.rules.asoiaf.orders.menus import OrderSpent, OrderTest
from game.rules.asoiaf.tables import EMPTY_HAND, tables
from game.rules.asoiaf.turn.objectives import CAPTURE


class Act(StrEnum):
    MOVE = auto()
    RALLY = auto()
    CHARGE = auto()
    CHALLENGE = auto()
    PARLEY = auto()
    ASSUME_COMMAND = auto()
    REST = auto()


@frozen
class Deed:
    who: PieceId
    act: Act
    target: PieceId | None = None
    to: Hex | None = None
    facing: int | None = None


@frozen
class HeroBlow(Note):
    rule = "A9.4"
    who: PieceId
    unit: PieceId


@frozen
class Riposte(Note):
    rule = "A9.4"
    unit: PieceId
    who: PieceId


@frozen
class ClaimTest(Note):
    rule = "A4.8"
    who: PieceId


@frozen
class TookCommand(Event):
    rule = "A4.8"
    who: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        who = state.get(Character, self.who)
        yield replace(who, role=Role.COMMANDER)
        yield with_army(state, replace(army(state, who.side), commander=who.id))
        yield from (
            replace(u, leader=who.id) for u in state.all(Unit, who.side) if u.leader is None
        )


@frozen
class Rested(Event):
    rule = "A9.4"
    who: PieceId
    health: int

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Character, self.who), health=self.health, fatigue=0)


def hand_weapon(state: State, who: Character) -> str:
    """The first that he carries which can strike a blow unaided."""
    weapons = tables(state).weapon
    handy = (w for w in (who.main, who.spare) if not (weapons[w].shoots or weapons[w].set_only))
    return next(handy, EMPTY_HAND)


def rally_command(state: State, hero: PieceId, unit: PieceId) -> Command:
    verb = Verb.RALLY if state.get(Unit, unit).routed else Verb.REORGANISE
    return Command(unit, Order(verb), hero)


def charge_pool(state: State, hero: Character, unit: Unit) -> Pool:
    weapon = tables(state).weapon[hand_weapon(state, hero)]
    return pool_of(state, hero, weapon.test, weapon.specialty).plus(
        high_ground(state, hero, unit),
        running_target(state, unit),
        *defence_against(state, unit, hero.hex, shot=False),
        harder("asoiaf-for-alone", tables(state).command.hero_charge_defence, "A9.4"),
    )


def claim_pool(state: State, who: Character) -> Pool:
    pool = pool_of(state, who, Ability.STATUS, Specialty.REPUTATION)
    return pool.against(tables(state).command.assume_difficulty, "A4.8")


async def perform(battle: Battle, deed: Deed) -> None:
    who = battle.state.get(Character, deed.who)
    if deed.to is not None:
        _move(battle, who, deed.to)
        return
    battle.emit(Amended(replace(who, moved=True, acted=True)))
    if who.leads:
        battle.emit(OrderSpent(who.side))
    match deed.act, deed.target:
        case Act.RALLY, PieceId() as unit:
            await _rally(battle, who.id, unit, deed.facing)
        case Act.CHARGE, PieceId() as unit:
            await _charge(battle, who.id, unit)
        case Act.CHALLENGE, PieceId() as target:
            await challenge(battle, who.id, target)
        case Act.PARLEY, PieceId() as target:
            await parley(battle, who.id, target)
        case Act.ASSUME_COMMAND, _:
            reveal(battle, who.id, "A4.8")
            if (await battle.roll(ClaimTest(who.id), claim_pool(battle.state, who).test())).passed:
                battle.emit(TookCommand(who.id))
        case Act.REST, _:
            battle.emit(Rested(who.id, who.healed(who.rank(Ability.ENDURANCE))))


def _move(battle: Battle, who: Character, to: Hex) -> None:
    """A9.3. He cannot join a hidden unit in plain sight, since he would betray its every step."""
    path = character_reach(as_shown(battle.state.view(who.side), who), who).get(to, ())
    battle.emit(Amended(replace(who, moved=True, host=None)))
    found: list[PieceId] = []
    for at in path:
        if (other := unit_at(battle.state, at)) is not None and other.side is not who.side:
            break
        battle.emit(Stepped(who.id, Pose(at)))
        if found := break_cover(battle, who.id, stalking=at == to):
            break
    now = battle.state.get(Character, who.id)
    if now.hex != who.hex:
        battle.emit(Moved(who.id, now.hex), "A9.3")
    reveal_all(battle, found)
    host = unit_at(battle.state, now.hex)
    if host is not None and host.side is who.side and (now.hidden or not host.hidden):
        if not host.hidden:
            reveal(battle, who.id)
        battle.emit(Attached(who.id, host.id))


async def _rally(battle: Battle, hero: PieceId, target: PieceId, facing: int | None) -> None:
    state = battle.state
    unit, command = state.get(Unit, target), rally_command(state, hero, target)
    purpose = OrderTest(hero, target, order_text(state, command.order))
    outcome = await battle.roll(purpose, order_pool(state, command).test())
    battle.emit(Amended(replace(unit, attempts=unit.attempts + 1, ordered=outcome.passed)))
    if outcome.passed:
        recover(battle, target, facing)
        CAPTURE.take_objectives(battle)


async def _charge(battle: Battle, who: PieceId, target: PieceId) -> None:
    reveal(battle, who)
    state = battle.state
    hero, unit = state.get(Character, who), state.get(Unit, target)
    battle.emit(Struck(who, target))
    outcome = await battle.roll(HeroBlow(who, target), charge_pool(state, hero, unit).test())
    if outcome.passed:
        base = hero.base_damage(tables(state).weapon[hand_weapon(state, hero)].damage)
        modifiers = [Modifier(Text("asoiaf-for-base-damage"), base, "A11.2", Affects.BASE)]
        force = against_armour(state, modifiers, gear_of(state, unit).armour)
        await deal_damage(battle, target, force, outcome.degrees)
    state = battle.state
    hero, unit = state.get(Character, who), state.get(Unit, target)
    if hero.in_play and unit.in_play and unit.steady and why_no_attacks(state, unit) is None:
        await _riposte(battle, unit, hero)


async def _riposte(battle: Battle, unit: Unit, hero: Character) -> None:
    state = battle.state
    guard = combat_defence(state, hero, hand_weapon(state, hero))
    pool = unit_pool(state, unit, Ability.FIGHTING).plus(
        dice("asoiaf-for-numbers", tables(state).command.hero_charge_riposte_dice, "A9.4"),
        high_ground(state, unit, hero),
        harder("asoiaf-for-combat-defence", guard, "A11.2"),
    )
    outcome = await roll_for(battle, unit, Riposte(unit.id, hero.id), pool)
    damage = unit.base_damage(gear_of(state, unit).melee) * outcome.degrees
    await strike_characters(battle, [hero.id], through_armour(state, hero, damage), "A9.4")
