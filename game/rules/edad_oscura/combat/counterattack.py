"""E9: the enemy's answer to a hero's turn, in stages that forecasts can follow."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.dice import Modifier, total
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State, per_state
from game.engine.text import term
from game.rules.edad_oscura.characters.wounds import fell, wound
from game.rules.edad_oscura.model.dice import D10, Pool, at, dice, harder, pool
from game.rules.edad_oscura.model.heroes import soak_pool
from game.rules.edad_oscura.model.hosts import current_level
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Condition, Damage, Exposure, Morale, say
from game.rules.edad_oscura.movement.contact import linked
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.narrated_rolls import Purpose, roll_die, roll_pool, roll_successes
from game.rules.edad_oscura.turn.narrator import Narration, Noted, Pause, interject


class Threat(NamedTuple):
    host: PieceId
    pool: Pool


class Blow(NamedTuple):
    levels: int
    damage: Damage


@frozen
class CounterattackRoll(Purpose):
    rule = "E9.1"
    host: PieceId
    hero: PieceId


@frozen
class SeverityRoll(Purpose):
    rule = "E9.3"
    hero: PieceId
    damage: Damage


@frozen
class FateRoll(Purpose):
    rule = "E9.4"
    hero: PieceId


@frozen
class SoakRoll(Purpose):
    rule = "E3.4"
    hero: PieceId
    levels: int
    damage: Damage


@frozen
class CoverSpent(Event):
    quiet = True
    hero: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Hero, self.hero), cover=0)


def _dice_of(state: State, enemy: Host, hero: Hero) -> tuple[Modifier, ...]:
    provoked = enemy.mood.morale is Morale.EMBOLDENED and hero.id in enemy.mood.provokers
    return (
        dice(say("level-of", host=enemy.id), current_level(state, enemy), "E9.1"),
        dice(say("provoked"), tables(state).counterattack.provoker_dice * provoked, "E12.4"),
    )


def _difficulty_of(state: State, hero: Hero) -> Iterator[Modifier]:
    """E9.2: how hard he is to hit, after all that he did this turn."""
    figures, done = tables(state), hero.deeds
    rules = figures.counterattack
    yield at(rules.base, "E9.2")
    for exposure in done.exposures:
        if not (
            exposure is Exposure.IMMEDIATE_POWER and Exposure.PROLONGED_POWER in done.exposures
        ):
            yield harder(term(exposure), rules.exposures[exposure], "E9.2")
    for key in done.powers:
        yield harder(figures.title("power", key), figures.powers[key].guard, "E9.2")
    yield harder(say("defence"), done.defence * rules.per_defence_success, "E7.12")
    yield harder(say("cover"), hero.cover * rules.per_defence_success, "E8.3")


@per_state
def threat(state: State, key: PieceId) -> Threat | None:
    """E9.1: of the enemies that he fought or stood against, the one with most dice."""
    hero = state.get(Hero, key)
    enemies = [state.get(Host, host) for host in hero.deeds.targeted]
    enemies += (enemy for host in hero.been_with for enemy in linked(state, host))
    able = [(enemy.id, _dice_of(state, enemy, hero)) for enemy in enemies if enemy.soldiers]
    if not able or hero.condition is not Condition.ACTIVE:
        return None
    host, its_dice = min(able, key=lambda each: (-sum(m.value for m in each[1]), each[0]))
    rules = tables(state).counterattack
    modifiers = (*its_dice, *_difficulty_of(state, hero))
    return Threat(host, pool(state, *modifiers, limits=(rules.min, rules.max)))


async def counterattack(battle: Battle, key: PieceId) -> None:
    await suffer(battle, key, await strike_back(battle, key))


async def suffer(battle: Battle, key: PieceId, successes: int) -> None:
    blow = await blow_for(battle, key, successes)
    await take(battle, key, await soak(battle, key, blow))


async def strike_back(battle: Battle, key: PieceId) -> int:
    if (coming := threat(battle.state, key)) is None:
        return 0

    def gather(state: State) -> Pool | None:
        now = threat(state, key)
        return now.pool if now is not None and now.host == coming.host else None

    result = await roll_pool(battle, CounterattackRoll(coming.host, key), gather)
    if result is None:
        # The Narrator has changed matters, and another host may strike instead.
        return await strike_back(battle, key)
    if battle.state.get(Hero, key).cover:
        battle.emit(CoverSpent(key))
    return result.successes


async def blow_for(battle: Battle, key: PieceId, successes: int) -> Blow | None:
    """E9.3: what the successes come to. Past the table there is no blow to soak, only fate."""
    rows = tables(battle.state).counterattack.wounds
    if not successes:
        return None
    if successes > len(rows):
        await meet_fate(battle, key, successes - len(rows) - 1)
        return None
    row = rows[successes - 1]
    if isinstance(row.levels, int):
        return Blow(row.levels, row.type)
    severity = total(D10).valued(lambda levels: -levels)
    return Blow(await roll_die(battle, SeverityRoll(key, row.type), severity), row.type)


async def soak(battle: Battle, key: PieceId, blow: Blow | None) -> Blow | None:
    """E3.4: what gets through."""
    return None if blow is None else left_of(blow, await roll_soak(battle, key, blow))


async def roll_soak(battle: Battle, key: PieceId, blow: Blow) -> int:
    def gather(state: State) -> Pool | None:
        return soak_pool(state, key, blow.damage) if state.pieces[key].in_play else None

    return await roll_successes(battle, SoakRoll(key, *blow), gather)


def left_of(blow: Blow, soaked: int) -> Blow | None:
    return Blow(blow.levels - soaked, blow.damage) if blow.levels > soaked else None


async def take(battle: Battle, key: PieceId, blow: Blow | None) -> None:
    if blow is not None:
        wound(battle, key, *blow)


async def meet_fate(battle: Battle, key: PieceId, excess: int) -> None:
    """E9.4, unless the Narrator has picked the result. A mortal falls whatever it is (E3.6)."""
    if battle.state.get(Hero, key).mortal:
        fell(battle, key, Condition.FALLEN, "E3.6")
        return
    await interject(battle, Pause.RULING, FateRoll(key).due())
    narration, rules = battle.state.record(Narration), tables(battle.state).counterattack
    if narration.fate is not None:
        battle.emit(Noted(replace(narration, fate=None)))
        fell(battle, key, narration.fate, "E14.2")
        return

    def fate(score: int) -> Condition:
        if score <= rules.staked_up_to:
            return Condition.STAKED
        return Condition.TORPOR if score <= rules.torpor_up_to else Condition.DEAD

    worse = [Modifier(say("excess-successes"), excess, "E9.4")] if excess else []
    rolled = await battle.roll(FateRoll(key), total(D10).modified(*worse).map(fate))
    fell(battle, key, rolled, "E9.4")
