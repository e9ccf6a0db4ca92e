"""E13: hosts scatter, their heroes cut their way out, and the battle is judged."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from game.board import Hex
from game.engine.battle import Battle
from game.engine.events import BattleEnded, Event, Mark
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State
from game.engine.text import Text
from game.rules.edad_oscura.characters.distance import DistancesForgotten, Joined
from game.rules.edad_oscura.characters.wounds import Felled
from game.rules.edad_oscura.combat.clash import superiority
from game.rules.edad_oscura.combat.counterattack import CounterattackRoll, suffer
from game.rules.edad_oscura.model.dice import Pool, at, dice, pool
from game.rules.edad_oscura.model.hosts import (
    current_level,
    fighting,
    heroes_with,
    mustered,
    soldiers,
)
from game.rules.edad_oscura.model.pieces import Hero, Host, Objectives
from game.rules.edad_oscura.model.terms import Condition, say
from game.rules.edad_oscura.movement.contact import hosts_in, linked, melees, numbers
from game.rules.edad_oscura.setup.placements import Dawn, options
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.narrated_rolls import roll_successes


@frozen
class Scattered(Event):
    """`soldiers` is 0 for a host that had nobody left to scatter."""

    rule = "E13.1"
    mark = Mark.DEATH
    host: PieceId
    soldiers: int

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Host, self.host), soldiers=0, in_play=False)


def doomed(state: State) -> list[Host]:
    """E13.1: the empty hosts, and those that are hopelessly outnumbered."""
    hosts = [host for host in state.all(Host) if not host.soldiers]
    for melee in melees(state):
        for side in Side:
            factor = superiority(numbers(state, melee, side.enemy), numbers(state, melee, side))
            if factor >= tables(state).host.disperse_factor:
                hosts += hosts_in(state, melee, side)
    return hosts


@frozen
class Dispersal(Task):
    async def run(self, battle: Battle) -> None:
        hosts = doomed(battle.state)
        stranded = [hero.id for host in hosts for hero in heroes_with(battle.state, host)]
        for host in hosts:
            battle.emit(Scattered(host.id, host.soldiers))
        for hero in stranded:
            await cut_a_way_out(battle, hero)
        battle.emit(DistancesForgotten())


async def cut_a_way_out(battle: Battle, key: PieceId) -> None:
    """E13.2"""
    state = battle.state
    hero, enemies = state.get(Hero, key), linked(state, state.get(Hero, key).host)
    if enemies and hero.condition is Condition.ACTIVE:
        enemy = max(enemies, key=lambda host: current_level(state, host))
        gauntlet = pool(
            state,
            dice(say("level-of", host=enemy.id), current_level(state, enemy), "E13.2"),
            at(tables(state).counterattack.stranded_difficulty, "E13.2", say("stranded")),
        )

        def gather(state: State) -> Pool | None:
            able = state.get(Host, enemy.id).soldiers and state.pieces[key].in_play
            return gauntlet if able else None

        successes = await roll_successes(battle, CounterattackRoll(enemy.id, key), gather)
        await suffer(battle, key, successes)
    hero, refuges = battle.state.get(Hero, key), fighting(battle.state, hero.side)
    if hero.condition is Condition.ACTIVE and refuges:
        nearest = min(refuges, key=lambda host: hero.hex.distance(host.hex))
        battle.emit(Joined(key, nearest.id), "E13.2")
    elif hero.in_play:
        battle.emit(Felled(key, Condition.LOST), "E13.2")


@frozen
class Captured(Event):
    rule = "E13.3"
    side: Side
    at: Hex

    def apply(self, state: State) -> Iterator[Part]:
        holders = dict(state.record(Objectives).holders) | {self.at: self.side}
        yield Objectives(tuple(holders.items()))


def surviving_share(state: State, side: Side) -> Fraction:
    return Fraction(soldiers(state.all(Host, side)), max(1, mustered(state, side)))


def least_to_fight_on(state: State, side: Side) -> int:
    return max(1, -(-mustered(state, side) * options(state).break_percent // 100))


def objectives_held(state: State, side: Side) -> int:
    return sum(holder is side for _, holder in state.record(Objectives).holders)


def verdict(state: State) -> tuple[Side | None, Text] | None:
    """E13.3: the winner and why, or None while the battle goes on."""
    beaten = [s for s in Side if soldiers(state.all(Host, s)) < least_to_fight_on(state, s)]
    if len(beaten) == 1:
        loser, percent = beaten[0], options(state).break_percent
        how = "army-broke" if fighting(state, loser) else "army-destroyed"
        return loser.enemy, say(how, side=loser, percent=percent)
    if beaten:
        return _by_survivors(state, "both-broke")
    return at_dawn(state) if state.turn >= options(state).turn_limit else None


def at_dawn(state: State) -> tuple[Side | None, Text]:
    """The winner and why, if the night ended now."""
    if options(state).dawn is Dawn.DEFENDER:
        return Side.SECOND, say("held-till-dawn")
    held = [objectives_held(state, side) for side in Side]
    ahead = Side.with_more(lambda side: held[side])
    if options(state).dawn is Dawn.OBJECTIVES and ahead is not None:
        return ahead, say("held-more", most=max(held), fewer=min(held))
    return _by_survivors(state, "dawn-survivors")


def _by_survivors(state: State, message: str) -> tuple[Side | None, Text]:
    shares = [surviving_share(state, side) for side in Side]
    winner = Side.with_more(lambda side: shares[side])
    return winner, say(message, more=max(shares), fewer=min(shares))


@frozen
class Verdict(Task):
    async def run(self, battle: Battle) -> None:
        for place, holder in battle.state.record(Objectives).holders:
            for host in battle.state.at(Host, place):
                if host.side is not holder:
                    battle.emit(Captured(host.side, place))
        if (outcome := verdict(battle.state)) is not None:
            battle.emit(BattleEnded(*outcome), "E13.3")
