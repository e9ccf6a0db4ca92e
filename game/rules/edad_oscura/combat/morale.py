"""E12: what the soldiers saw, and how they bear it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.engine.battle import Battle
from game.engine.dice import Modifier
from game.engine.events import Event, Mark
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State, per_state
from game.engine.text import term
from game.rules.edad_oscura.combat.clash import superiority
from game.rules.edad_oscura.model.dice import Pool, Result, at, dice, harder, pool
from game.rules.edad_oscura.model.hosts import fighting, less
from game.rules.edad_oscura.model.pieces import Hero, Host, Mood
from game.rules.edad_oscura.model.terms import Display, Morale, say
from game.rules.edad_oscura.movement.contact import melee_of, numbers
from game.rules.edad_oscura.tables import MoraleRow, tables
from game.rules.edad_oscura.turn.narrated_rolls import Purpose, roll_pool

Trigger = list[Modifier]


def displays(state: State, hero: Hero) -> tuple[Display, ...]:
    """E12.1"""
    if hero.mortal:
        return ()
    slayer = hero.deeds.kills > tables(state).morale.slayer_kills_above
    return (*hero.deeds.displays, Display.SLAYER) if slayer else hero.deeds.displays


def witnessed(state: State, host: Host, side: Side) -> list[Hero]:
    """E12.1: the vampires of a side whose displays a host saw, even those who have since died."""
    near = melee_of(state, host.id) or (host.id,)
    return [
        hero
        for hero in _displayers(state)
        if hero.side is side
        if host.id in hero.deeds.targeted or any(key in near for key in hero.been_with)
    ]


@per_state
def _displayers(state: State) -> list[Hero]:
    heroes = (piece for piece in state.pieces.values() if isinstance(piece, Hero))
    return [hero for hero in heroes if displays(state, hero)]


def _horror(state: State, vampires: list[Hero]) -> Trigger:
    rules = tables(state).morale
    seen = ((hero.id, display) for hero in vampires for display in displays(state, hero))
    hero, worst = max(seen, key=lambda each: rules.displays[each[1]])
    return [
        at(rules.displays[worst], "E12.1", say("display-by", display=term(worst), hero=hero)),
        harder(say("several-vampires"), rules.several_vampires * (len(vampires) > 1), "E12.2"),
    ]


def triggers(state: State, host: Host) -> Iterator[Trigger]:
    """E12.2: enemy displays, friendly displays, and being outnumbered."""
    rules, melee = tables(state).morale, melee_of(state, host.id)
    if enemies := witnessed(state, host, host.side.enemy):
        yield _horror(state, enemies)
    if friends := witnessed(state, host, host.side):
        betrayed = host.slain_by_friends // rules.friendly_dead_per_point
        yield [
            *_horror(state, friends),
            harder(say("own-masters"), rules.own_side, "E12.2"),
            harder(say("slain-by-friends", slain=host.slain_by_friends), betrayed, "E12.2"),
        ]
    ours, theirs = (numbers(state, melee, side) for side in (host.side, host.side.enemy))
    if factor := superiority(theirs, ours):
        outnumbered = at(rules.outnumbered_base, "E12.2", say("outnumbered"))
        yield [outnumbered, harder(say("superiority"), factor, "E11.4")]


def morale_pool(state: State, host: Host) -> Pool | None:
    """None if nothing calls for a roll."""
    figures = tables(state)
    worst = max(triggers(state, host), key=lambda each: sum(m.value for m in each), default=None)
    if worst is None:
        return None
    powers = [(key, figures.powers[key].own_morale) for key in host.blessings]
    powers += [(key, figures.powers[key].foe_morale) for key in host.curses]
    return pool(
        state,
        dice(say("morale"), figures.morale.dice, "E12.2"),
        *worst,
        harder(say("led"), -host.led, "E7.4"),
        *(harder(figures.title("power", key), by, "E7.10") for key, by in powers),
    )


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
        yield less(state, self.host, self.soldiers)


@frozen
class MoraleRolls(Task):
    """Every difficulty is fixed before anyone flees (E12.2)."""

    async def run(self, battle: Battle) -> None:
        due = [(host.id, morale_pool(battle.state, host)) for host in fighting(battle.state)]
        for host, nerve in due:
            if nerve is not None and battle.state.get(Host, host).soldiers:
                await roll_morale(battle, host, nerve)


def morale_row(state: State, result: Result) -> MoraleRow:
    """E12.3"""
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
