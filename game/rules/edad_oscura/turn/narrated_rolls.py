"""Every open roll goes through here, so that the Narrator can step in before it (E14.2)."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.dice import Roll
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.table_dice import due
from game.engine.text import Note, Text
from game.rules.edad_oscura.model.dice import (
    Gather,
    Measure,
    Pool,
    Result,
    best,
    dice,
    harder,
    passes,
)
from game.rules.edad_oscura.model.pieces import Hero
from game.rules.edad_oscura.model.terms import say
from game.rules.edad_oscura.setup.placements import options
from game.rules.edad_oscura.turn.narrator import Narration, Noted, Pause, interject

H = TypeVar("H", bound=Hashable)


@frozen
class Purpose(Note):
    """Why dice are rolled. A second message, whose key ends in `-due`, names the roll to come."""

    def due(self) -> Text:
        return due(self)


@frozen
class PickPool(Note):
    rule = "E1.2"
    hero: PieceId
    roll: Text


async def pick_pool(
    battle: Battle,
    hero: Hero,
    purpose: Purpose,
    pools: Callable[[State], list[Pool]],
    measures: Sequence[Measure],
) -> Gather:
    """E1.2: the owner is asked only if another pool beats the default by some measure."""
    offered = pools(battle.state)
    usual = best(*offered)
    rivals = [each for each in offered if any(each.mean(m) > usual.mean(m) for m in measures)]
    if not rivals:
        return lambda state: best(*pools(state))
    ways = [
        Option(str(i), offered.index(each), _name_of(each), rolls=True)
        for i, each in enumerate((usual, *rivals))
    ]
    question, habit = PickPool(hero.id, purpose.due()), say("pool-habit", hero=hero.id)
    index = await battle.choose(hero.side, question, ways, habit=habit)
    return lambda state: pools(state)[index]


def _name_of(pool: Pool) -> Text:
    roll = say("dice-at", dice=pool.dice, difficulty=pool.difficulty)
    return say("pool-option", roll=roll, passes=pool.mean(passes))


def as_narrated(state: State, pool: Pool) -> Pool:
    narration = state.record(Narration)
    return pool.plus(
        dice(say("narrator"), narration.dice, "E14.2"),
        harder(say("narrator"), narration.difficulty, "E14.2"),
    )


async def roll_pool(
    battle: Battle, purpose: Purpose, gather: Gather, *, ones: bool = False
) -> Result | None:
    """The dice are gathered after the Narrator has spoken. None if he has left no roll to make."""
    if options(battle.state).narrator:
        await interject(battle, Pause.ROLL, purpose.due(), gather)
    if (pool := gather(battle.state)) is None:
        return None
    narration = battle.state.record(Narration)
    if narration.dice or narration.difficulty:
        pool = as_narrated(battle.state, pool)
        battle.emit(Noted(replace(narration, dice=0, difficulty=0)))
    return await battle.roll(purpose, pool.roll(ones=ones))


async def roll_successes(battle: Battle, purpose: Purpose, gather: Gather) -> int:
    result = await roll_pool(battle, purpose, gather)
    return 0 if result is None else result.successes


async def roll_die(battle: Battle, purpose: Purpose, roll: Roll[H]) -> H:
    """A single die, which has no difficulty or pool for the Narrator to change."""
    if options(battle.state).narrator:
        await interject(battle, Pause.ROLL, purpose.due())
    return await battle.roll(purpose, roll)
