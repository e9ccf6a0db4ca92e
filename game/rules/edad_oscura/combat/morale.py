"""E12: what the soldiers saw, and how they bear it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.dice import Modifier
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.engine.text import term
from game.rules.edad_oscura.combat.clash import superiority
from game.rules.edad_oscura.model.dice import Pool, Result, at, dice, harder, pool
from game.rules.edad_oscura.model.hosts import after_losses, fighting
from game.rules.edad_oscura.model.pieces import Hero, Host, Mood
from game.rules.edad_oscura.model.terms import Display, Morale, say
from game.rules.edad_oscura.movement.contact import melee_of, numbers
from game.rules.edad_oscura.tables import MoraleRow, Tables, tables
from game.rules.edad_oscura.turn.narrated_rolls import Purpose, roll_pool

Trigger = list[Modifier]
# Each vampire whom a host has seen, with his displays.
Sights = tuple[tuple[PieceId, tuple[Display, ...]], ...]


def displays(state: State, hero: Hero) -> tuple[Display, ...]:
    """E12.1: the inhuman things that he has shown this turn."""
    if hero.mortal:
        return ()
    slayer = hero.deeds.kills > tables(state).morale.slayer_kills_above
    return (*hero.deeds.displays, Display.SLAYER) if slayer else hero.deeds.displays


def witnessed(state: State, host: Host, side: Side) -> list[Hero]:
    """E12.1: the vampires of a side whose displays a host saw, even those who have since died."""
    near = {host.id, *melee_of(state, host.id)}
    return [
        hero
        for hero in _displayers(state)
        if hero.side is side
        if host.id in hero.deeds.targeted or not near.isdisjoint(hero.been_with)
    ]


@per_state
def _displayers(state: State) -> list[Hero]:
    heroes = (piece for piece in state.pieces.values() if isinstance(piece, Hero))
    return [hero for hero in heroes if displays(state, hero)]


class _MoraleFactors(NamedTuple):
    """All that bears on a host's morale roll. It seldom changes, so it keys a cache."""

    enemy_displays: Sights
    friendly_displays: Sights
    outnumbered: int
    slain_by_friends: int
    led: int
    blessings: tuple[str, ...]
    curses: tuple[str, ...]


def morale_pool(state: State, host: Host) -> Pool | None:
    """None if nothing calls for a roll."""
    melee, side = melee_of(state, host.id), host.side
    enemies, friends = (
        tuple([(hero.id, displays(state, hero)) for hero in witnessed(state, host, each)])
        for each in (side.enemy, side)
    )
    factor = superiority(numbers(state, melee, side.enemy), numbers(state, melee, side))
    if not (enemies or friends or factor):
        return None
    factors = _MoraleFactors(
        enemies, friends, factor, host.slain_by_friends, host.led, host.blessings, host.curses
    )
    return _pool_under(state.scenario, factors)


@lru_cache(maxsize=512)
def _pool_under(scenario: Scenario, factors: _MoraleFactors) -> Pool:
    figures = scenario.tables_as(Tables)
    worst = max(_triggers(figures, factors), key=lambda each: sum(m.value for m in each))
    powers = [(key, figures.powers[key].own_morale) for key in factors.blessings]
    powers += [(key, figures.powers[key].foe_morale) for key in factors.curses]
    return pool(
        State(scenario, scenario.board),
        dice(say("morale"), figures.morale.dice, "E12.2"),
        *worst,
        harder(say("led"), -factors.led, "E7.4"),
        *(harder(figures.title("power", key), by, "E7.10") for key, by in powers),
    )


def _triggers(figures: Tables, factors: _MoraleFactors) -> Iterator[Trigger]:
    """E12.2: enemy displays, friendly displays, and being outnumbered."""
    rules, slain = figures.morale, factors.slain_by_friends
    if factors.enemy_displays:
        yield _worst_display(figures, factors.enemy_displays)
    if factors.friendly_displays:
        betrayed = slain // rules.friendly_dead_per_point
        yield [
            *_worst_display(figures, factors.friendly_displays),
            harder(say("own-masters"), rules.own_side, "E12.2"),
            harder(say("slain-by-friends", slain=slain), betrayed, "E12.2"),
        ]
    if factors.outnumbered:
        outnumbered = at(rules.outnumbered_base, "E12.2", say("outnumbered"))
        yield [outnumbered, harder(say("superiority"), factors.outnumbered, "E11.4")]


def _worst_display(figures: Tables, sights: Sights) -> Trigger:
    rules = figures.morale
    seen = ((hero, display) for hero, shown in sights for display in shown)
    hero, worst = max(seen, key=lambda each: rules.displays[each[1]])
    return [
        at(rules.displays[worst], "E12.1", say("display-by", display=term(worst), hero=hero)),
        harder(say("several-vampires"), rules.several_vampires * (len(sights) > 1), "E12.2"),
    ]


@frozen
class MoraleRoll(Purpose):
    rule = "E12.2"
    host: PieceId


@frozen
class MoodSet(Event):
    rule = "E12.3"
    host: PieceId
    morale: Morale
    mood: Mood

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Host, self.host), next_mood=self.mood)


@frozen
class Fled(Event):
    rule = "E12.3"
    mark = Mark.ROUT
    host: PieceId
    soldiers: int

    def apply(self, state: State) -> Iterator[Part]:
        yield after_losses(state, self.host, self.soldiers)


@frozen
class MoraleRolls(Task):
    """Every difficulty is fixed before anyone flees (E12.2)."""

    async def run(self, battle: Battle) -> None:
        due = [(host.id, morale_pool(battle.state, host)) for host in fighting(battle.state)]
        for host, nerve in due:
            if nerve is not None and battle.state.get(Host, host).soldiers:
                await roll_morale(battle, host, nerve)


def morale_row(state: State, result: Result) -> MoraleRow:
    """E12.3: what a morale roll does to a host."""
    rules = tables(state).morale
    return (
        rules.botch
        if result.botch
        else rules.results[min(result.successes, len(rules.results) - 1)]
    )


async def roll_morale(battle: Battle, key: PieceId, nerve: Pool) -> None:
    def gather(state: State) -> Pool | None:
        return nerve if state.get(Host, key).soldiers else None

    if (result := await roll_pool(battle, MoraleRoll(key), gather)) is None:
        return
    row, host = morale_row(battle.state, result), battle.state.get(Host, key)
    provokers = witnessed(battle.state, host, host.side.enemy)  # E12.4
    if row.state is not Morale.EMBOLDENED:
        provokers = []
    battle.emit(MoodSet(key, row.state, Mood(row.state, tuple(hero.id for hero in provokers))))
    if fleeing := min(row.flee, host.soldiers):
        battle.emit(Fled(key, fleeing))
