"""Figures and chances, as blocks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction

from game.engine.presentation import Bar, Block, Figure, Odds, Tone
from game.engine.text import Text, tenths, term
from game.rules.edad_oscura.combat.forecasts import Harm
from game.rules.edad_oscura.model.dice import Pool
from game.rules.edad_oscura.model.terms import say


def average(value: Fraction | int) -> str:
    """To one decimal place, unless it is whole."""
    return str(value) if value.denominator == 1 else tenths(value)


def dice_at(pool: Pool) -> Text:
    return say("dice-at", dice=pool.dice, difficulty=pool.difficulty)


def pool_blocks(label: Text, pool: Pool) -> Iterator[Block]:
    yield Figure(label, dice_at(pool))
    yield from pool.modifiers


def harm_odds(harm: Mapping[Harm, Fraction], *, ours: bool = True) -> Odds:
    """Harm is a danger if it is ours, and welcome if it is the enemy's."""
    spared, hurt = (Tone.GOOD, Tone.DANGER) if ours else (Tone.PLAIN, Tone.GOOD)
    bars = (
        Bar(term(each), chance, spared if each is Harm.UNHURT else hurt)
        for each, chance in harm.items()
    )
    return Odds(list(bars))
