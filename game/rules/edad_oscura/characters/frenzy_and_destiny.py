"""E6: Self-Control and Destiny, rolled before a hero declares."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.dice import total
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, term
from game.rules.edad_oscura.characters.action_events import Exposed, MountChanged
from game.rules.edad_oscura.model.dice import D10, Gather, Pool, at, dice, passes, pool
from game.rules.edad_oscura.model.heroes import action_pool, hungry, incapacitated, may_act
from game.rules.edad_oscura.model.pieces import Hero
from game.rules.edad_oscura.model.terms import Ability, Attribute, Exposure, Mount, Virtue, say
from game.rules.edad_oscura.movement.contact import engaged
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.narrated_rolls import Purpose, pick_pool, roll_die, roll_pool


@frozen
class VirtueRoll(Purpose):
    rule = "E6.1"
    hero: PieceId
    virtue: Virtue


@frozen
class RideTheBeast(Note):
    rule = "E6.3"
    hero: PieceId
    chosen: int


@frozen
class Frenzied(Event):
    rule = "E6.2"
    hero: PieceId
    chosen: int

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        yield replace(hero, deeds=replace(hero.deeds, frenzy=True, chosen=self.chosen))


@frozen
class DestinyRoll(Purpose):
    rule = "E6.4"
    hero: PieceId


@frozen
class SaddleRoll(Purpose):
    rule = "E6.4"
    hero: PieceId


@frozen
class Hindered(Event):
    rule = "E6.4"
    hero: PieceId
    incapacitated: bool = False

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        yield replace(hero, deeds=replace(hero.deeds, halved=True))


@frozen
class Trapped(Event):
    rule = "E6.4"
    hero: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        return Exposed(self.hero, Exposure.DESTINY_BOTCH).apply(state)


def virtue_pool(state: State, hero: Hero) -> Pool:
    """E6.1: never more dice than he has blood."""
    difficulty, dots = tables(state).difficulty, hero.traits.virtue_dots
    return pool(
        state,
        dice(term(hero.traits.virtue), dots, "E6.1"),
        dice(say("short-of-blood"), min(0, hero.blood - dots), "E6.1"),
        at(difficulty.self_control_hungry, "E3.3", say("hungry-difficulty"))
        if hungry(state, hero)
        else at(difficulty.self_control, "E6.1"),
    )


def destiny_pools(state: State, key: PieceId) -> list[Pool]:
    """E6.4: he escapes by agility or by alertness, as he chooses."""
    hero, difficulty = state.get(Hero, key), tables(state).difficulty
    nimble = (Attribute.DEXTERITY, Ability.RIDE if hero.mounted else Ability.ATHLETICS)
    watchful = (Attribute.PERCEPTION, Ability.ALERTNESS)
    return [
        action_pool(state, hero, "E6.4", difficulty.destiny_athletics, *nimble),
        action_pool(state, hero, "E6.4", difficulty.destiny_alertness, *watchful),
    ]


def _while_able(key: PieceId, gather: Gather) -> Gather:
    return lambda state: gather(state) if may_act(state, state.get(Hero, key)) else None


async def roll_frenzy_and_destiny(battle: Battle, key: PieceId) -> None:
    hero = battle.state.get(Hero, key)
    if incapacitated(battle.state, hero):
        battle.emit(Hindered(key, incapacitated=True), "E6.5")
    elif engaged(battle.state, hero.host):  # E6.6
        if not hero.mortal:
            await resist_the_beast(battle, key)
        await meet_destiny(battle, key)


async def resist_the_beast(battle: Battle, key: PieceId) -> None:
    hero = battle.state.get(Hero, key)
    virtue = hero.traits.virtue
    gather = _while_able(key, lambda state: virtue_pool(state, state.get(Hero, key)))
    result = await roll_pool(battle, VirtueRoll(key, virtue), gather)
    if result is None:
        return
    if virtue is Virtue.SELF_CONTROL:
        if not result.successes:
            battle.emit(Frenzied(key, 0))
        return
    may_decline = result.successes >= tables(battle.state).hero.instinct_opt_out
    ways = (
        Option("decline", False, say("decline-frenzy"), passes=True, rolls=True),
        Option("frenzy", True, say("accept-frenzy"), rolls=True),
    )
    question, habit = RideTheBeast(key, result.successes), say("frenzy-habit", hero=key)
    if not may_decline or await battle.choose(hero.side, question, ways, habit=habit):
        battle.emit(Frenzied(key, result.successes), "E6.3")


async def meet_destiny(battle: Battle, key: PieceId) -> None:
    hero, purpose = battle.state.get(Hero, key), DestinyRoll(key)
    measures = (passes, lambda result: not result.botch)
    gather = await pick_pool(battle, hero, purpose, partial(destiny_pools, key=key), measures)
    result = await roll_pool(battle, purpose, _while_able(key, gather))
    if result is None or result.successes:
        return
    battle.emit(Trapped(key) if result.botch else Hindered(key))
    if battle.state.get(Hero, key).mounted:
        seat = total(D10).at_least(tables(battle.state).hero.unhorsed_on_or_below + 1)
        if not await roll_die(battle, SaddleRoll(key), seat):
            battle.emit(MountChanged(key, Mount.UNHORSED), "E6.4")
