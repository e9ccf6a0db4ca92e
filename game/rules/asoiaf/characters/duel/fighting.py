"""A11.4 to A11.7. A duel, one combat round at a time, and how it ends."""

from collections.abc import Iterable

from game.common.encounters import won_by
from game.engine.battle import Battle
from game.engine.decisions import Menu, Option, button
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part, Task
from game.engine.state import State
from game.engine.text import Note, Text, term
from game.rules.asoiaf.characters.duel.moves import ATTACKS, GREATER, Duellist, Move, current_duel
from game.rules.asoiaf.characters.wounds import hurt, is_down, mortally_wounded
from game.rules.asoiaf.combat.morale import fall
from game.rules.asoiaf.model.dice import pool_of
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import Character, Unit
from game.rules.asoiaf.model.records import Amended, Duel, Duels, Fighter, Stance
from game.rules.asoiaf.model.terms import Ability, Fate
from game.rules.asoiaf.orders.buttons import LET_IT_RUN, Buttons
from game.rules.asoiaf.tables import tables


@frozen
class WhichMove(Note):
    rule = "A11.4"
    who: PieceId
    time: int
    attacked: bool


@frozen
class WhatFate(Note):
    rule = "A11.7"
    victor: PieceId
    loser: PieceId


@frozen
class DuelBlow(Note):
    rule = "A11.5"
    who: PieceId
    foe: PieceId
    move: Move
    weapon: Text


@frozen
class BreathTest(Note):
    rule = "A11.4"
    who: PieceId


@frozen
class Manoeuvred(Event):
    rule = "A11.4"
    who: PieceId
    move: Move
    gap: int
    weapon: Text


@frozen
class Glanced(Event):
    rule = "A11.5"
    who: PieceId


@frozen
class Shamed(Event):
    rule = "A11.1"
    unit: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Unit, self.unit), shamed_until=state.turn + 1)


@frozen
class DuelWon(Event):
    rule = "A11.7"
    mark = Mark.DUEL
    victor: PieceId
    loser: PieceId
    by: Move

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.record(Duels), current=None)
        yield from won_by(state, state.pieces[self.victor].side)


@frozen
class DuelDrawn(Event):
    rule = "A11.1"
    one: PieceId
    other: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.record(Duels), current=None)


@frozen
class DuelAdjourned(Event):
    rule = "A11.1"
    one: PieceId
    other: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        yield Duels(None, (*state.record(Duels).waiting, current_duel(state)))


@frozen
class DuelRound(Task):
    async def run(self, battle: Battle) -> None:
        await fight_round(battle)
        if battle.state.record(Duels).current is not None:
            battle.do_next(self)


@frozen
class ResumeDuel(Task):
    """A11.1. The duel that has waited longest goes on, unless the two have been parted."""

    async def run(self, battle: Battle) -> None:
        duel, *rest = battle.state.record(Duels).waiting
        battle.emit(Amended(Duels(duel, tuple(rest))))
        if duel.holds(battle.state):
            battle.do_next(DuelRound())
        else:
            battle.emit(DuelDrawn(duel.fighters[0].id, duel.fighters[1].id))


async def fight_round(battle: Battle) -> None:
    one, other = (fighter.id for fighter in current_duel(battle.state).fighters)
    for who in (one, other):
        await take_turn(battle, who)
        if battle.state.record(Duels).current is None:
            return
    duel, table = current_duel(battle.state), tables(battle.state)
    if duel.round >= table.duel.max_rounds:
        battle.emit(DuelDrawn(one, other))
        return
    _update(battle, replace(duel, round=duel.round + 1))
    if duel.round % table.scale.combat_rounds_per_battle_round == 0:
        battle.emit(DuelAdjourned(one, other))


async def take_turn(battle: Battle, who: PieceId) -> None:
    """A11.4. One greater action, or two lesser ones."""
    _set(battle, replace(current_duel(battle.state).fighter(who), stance=Stance.GUARD))
    time, attacked = GREATER, False
    while time > 0 and battle.state.record(Duels).current is not None:
        move = await _choose(battle, who, time, attacked)
        time -= Duellist.of(battle.state, who).cost(move)
        attacked = attacked or move in ATTACKS
        await _make(battle, who, move)


def shame(battle: Battle, who: Character) -> None:
    """A11.1. The price of refusing a challenge, or of running from one."""
    if who.host is not None:
        battle.emit(Shamed(who.host))


async def _choose(battle: Battle, who: PieceId, time: int, attacked: bool) -> Move:
    duellist = Duellist.of(battle.state, who)
    usual = duellist.usual_move(time, attacked)
    if duellist.fighter.unattended:
        return usual

    def menu(move: Move) -> Menu[Move | None]:
        rolls = move in ATTACKS or move is Move.CATCH_BREATH
        option = Option(move.value, move, term(move), passes=move is Move.PASS, rolls=rolls)
        return button(option)

    menus = [menu(move) for move in duellist.moves(time, attacked)]
    menus.append(button(Option(LET_IT_RUN, None, Text("asoiaf-let-duel-run"), rolls=True)))
    chosen = await battle.decide(
        Buttons(duellist.who.side, WhichMove(who, time, attacked), menus, usual.value)
    )
    if chosen is None:
        _set(battle, replace(duellist.fighter, unattended=True))
    return chosen or usual


async def _make(battle: Battle, who: PieceId, move: Move) -> None:
    duellist = Duellist.of(battle.state, who)
    match move:
        case Move.ATTACK:
            await _strike(battle, who, move)
        case Move.TWO_WEAPONS:
            _set(battle, replace(duellist.fighter, stance=Stance.OPEN))
            await _strike(battle, who, move)
        case Move.CHARGE:
            await _charge(battle, duellist)
        case Move.CATCH_BREATH:
            pool = pool_of(battle.state, duellist.who, Ability.ENDURANCE)
            outcome = await battle.roll(BreathTest(who), pool.test())
            battle.emit(Amended(replace(duellist.who, health=duellist.who.healed(outcome.degrees))))
        case Move.YIELD:
            battle.emit(DuelWon(duellist.foe.who.id, who, move))
            await fall(battle, who, Fate.CAPTURED, "A11.7")
        case Move.PASS:
            pass
        case _:
            _manoeuvre(battle, duellist, move)


def _manoeuvre(battle: Battle, duellist: Duellist, move: Move) -> None:
    """The actions that need no dice. He who moves leaves his obstacle behind (A11.5)."""
    duel, fighter, table = duellist.duel, duellist.fighter, tables(battle.state)
    sprint = table.scale.sprint_factor * duellist.pace
    strides = {
        Move.ADVANCE: -duellist.pace,
        Move.GIVE_GROUND: duellist.pace,
        Move.SPRINT_IN: -sprint,
        Move.SPRINT_AWAY: sprint,
    }
    stances = {
        Move.SET: Stance.SET,
        Move.CROUCH: Stance.CROUCHED,
        Move.SPRINT_IN: Stance.RUNNING,
        Move.SPRINT_AWAY: Stance.RUNNING,
    }
    reloaded = duellist.wielded if move is Move.RELOAD else None
    fighter = replace(
        fighter,
        stance=stances.get(move, fighter.stance),
        swapped=fighter.swapped != (move is Move.SWAP),
        unloaded=tuple(weapon for weapon in fighter.unloaded if weapon != reloaded),
        aimed=fighter.aimed or move is Move.AIM,
        covered=fighter.covered and move not in strides,
    )
    duel = replace(duel.having(fighter), gap=max(0, duel.gap + strides.get(move, 0)))
    if move is Move.CROSS:
        duel = duel.having(replace(duellist.foe.fighter, covered=False))
    _update(battle, duel)
    weapon = named("weapon", Duellist.of(battle.state, fighter.id).wielded)
    battle.emit(Manoeuvred(fighter.id, move, duel.gap, weapon))
    if strides.get(move, 0) > 0 and duel.gap >= table.duel.flee_gap_m:
        battle.emit(DuelWon(duellist.foe.who.id, fighter.id, Move.SPRINT_AWAY))
        shame(battle, duellist.who)


async def _charge(battle: Battle, duellist: Duellist) -> None:
    """A foe who is set strikes first: the one exception to the ban on interrupting."""
    foe = duellist.foe.fighter
    _update(battle, replace(duellist.duel.having(replace(duellist.fighter, covered=False)), gap=0))
    if foe.stance is Stance.SET:
        _set(battle, replace(foe, stance=Stance.GUARD))
        await _strike(battle, foe.id, Move.SET)
    if battle.state.record(Duels).current is not None:
        await _strike(battle, duellist.who.id, Move.CHARGE)


async def _strike(battle: Battle, who: PieceId, move: Move) -> None:
    """A11.5. One attack, and its damage."""
    duellist = Duellist.of(battle.state, who)
    foe, fighter = duellist.foe, duellist.fighter
    purpose = DuelBlow(who, foe.who.id, move, named("weapon", duellist.wielded))
    outcome = await battle.roll(purpose, duellist.attack_pool(move).test())
    spent = (duellist.wielded,) if duellist.weapon.reload else ()
    _set(battle, replace(fighter, aimed=False, unloaded=fighter.unloaded + spent))
    if not outcome.passed:
        return
    if not (damage := duellist.damage(move, outcome.degrees)):
        battle.emit(Glanced(foe.who.id))
        return
    await hurt(battle, foe.who.id, damage, "A11.6", ask=not foe.fighter.unattended)
    if is_down(loser := battle.state.get(Character, foe.who.id)):
        await _defeat(battle, duellist, loser)


async def _defeat(battle: Battle, victor: Duellist, loser: Character) -> None:
    """A11.7. The victor captures or kills the loser."""
    fate = Fate.KILLED
    if not (victor.weapon.vicious or mortally_wounded(loser)):
        fates = [
            Option("capture", Fate.CAPTURED, Text("asoiaf-take-prisoner")),
            Option("kill", Fate.KILLED, Text("asoiaf-kill")),
        ]
        fate = await battle.choose(victor.who.side, WhatFate(victor.who.id, loser.id), fates)
    battle.emit(DuelWon(victor.who.id, loser.id, Move.ATTACK))
    await fall(battle, loser.id, fate, "A11.7")


def _update(battle: Battle, duel: Duel) -> None:
    if duel != current_duel(battle.state):
        battle.emit(Amended(replace(battle.state.record(Duels), current=duel)))


def _set(battle: Battle, fighter: Fighter) -> None:
    _update(battle, current_duel(battle.state).having(fighter))
