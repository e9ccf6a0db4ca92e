"""E13.1 and E13.2: hosts scatter, and their heroes cut their way out."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State
from game.rules.edad_oscura.characters.distance import DistancesForgotten, Joined
from game.rules.edad_oscura.characters.wounds import Felled
from game.rules.edad_oscura.combat.clash import superiority
from game.rules.edad_oscura.combat.counterattack import CounterattackRoll, suffer
from game.rules.edad_oscura.model.dice import Pool, at, dice, pool
from game.rules.edad_oscura.model.hosts import (
    current_level,
    fighting,
    heroes_with,
)
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Condition, say
from game.rules.edad_oscura.movement.contact import hosts_in, linked, melees, numbers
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


def due_to_scatter(state: State) -> list[Host]:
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
        hosts = due_to_scatter(battle.state)
        stranded = [hero.id for host in hosts for hero in heroes_with(battle.state, host)]
        for host in hosts:
            battle.emit(Scattered(host.id, host.soldiers))
        for hero in stranded:
            await escape(battle, hero)
        battle.emit(DistancesForgotten())


async def escape(battle: Battle, key: PieceId) -> None:
    """E13.2: a hero whose host has scattered takes a counterattack, and joins the nearest."""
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
