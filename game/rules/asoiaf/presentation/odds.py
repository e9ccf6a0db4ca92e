"""Tests and forecasts as blocks for the panel."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from game.engine.forecast import Forecast
from game.engine.presentation import Bar, Block, Figure, Odds, Tone
from game.engine.state import State
from game.engine.text import Text, tenths
from game.rules.asoiaf.model.dice import Pool
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.terms import Fate

# What may become of a unit that is attacked, from the least to the worst.
HARMS = ("unhurt", "hurt", "disorganised", "routed", "destroyed")


def pool_blocks(label: Text, pool: Pool) -> list[Block]:
    """A test in one row, and then everything that bears on it."""
    thrown = pool.test_dice + pool.bonus_dice
    summary = Text(
        "asoiaf-pool",
        thrown=thrown,
        dropped=thrown - pool.kept,
        kept=pool.kept,
        difficulty=pool.difficulty,
    )
    return [Figure(label, summary, Text("asoiaf-pool-tip")), *pool.modifiers]


def chance_of(label: Text, pool: Pool) -> list[Block]:
    return [Odds([Bar(label, pool.chance(), Tone.GOOD)]), *pool_blocks(Text("asoiaf-dice"), pool)]


def harm(before: Unit, state: State) -> str:
    after = state.get(Unit, before.id)
    if after.morale is not before.morale and after.routed:
        return "destroyed" if after.fate is Fate.DESTROYED else "routed"
    if not after.in_play:
        return "destroyed"
    if after.morale is not before.morale:
        return "disorganised"
    return "hurt" if after.health < before.health else "unhurt"


def harm_bars(odds: dict[str, Fraction], ours: bool = False) -> Iterator[Bar]:
    for kind in HARMS:
        if kind in odds and not (ours and kind == "unhurt"):
            tone = Tone.PLAIN if kind == "unhurt" else Tone.DANGER if ours else Tone.GOOD
            yield Bar(Text(f"asoiaf-odds-{kind}", ours=ours), odds[kind], tone)


def harm_blocks(future: Forecast[Any], target: Unit, at_engine: bool = False) -> list[Block]:
    """What an attack that is certain to be made would do to a unit, or to its engine."""
    if at_engine:
        return [Odds(list(engine_bars(future.odds(lambda state, _: engine_harm(target, state)))))]
    bars = list(harm_bars(future.odds(lambda state, _: harm(target, state))))
    return [Odds(bars), mean_damage(future, target)]


def engine_harm(crew: Unit, state: State) -> str:
    left = state.get(Unit, crew.id).engine_health
    return "whole" if left == crew.engine_health else "damaged" if left else "wrecked"


def engine_bars(odds: dict[str, Fraction]) -> Iterator[Bar]:
    for kind in ("whole", "damaged", "wrecked"):
        if kind in odds:
            tone = Tone.PLAIN if kind == "whole" else Tone.GOOD
            yield Bar(Text(f"asoiaf-odds-engine-{kind}"), odds[kind], tone)


def mean_damage(future: Forecast[Any], target: Unit) -> Figure:
    lost = future.mean(lambda state, _: target.health - state.get(Unit, target.id).health)
    value = Text("asoiaf-mean-damage", tenths=tenths(lost), health=target.health)
    return Figure(Text("asoiaf-mean-damage-label"), value, Text("asoiaf-mean-damage-tip"))
