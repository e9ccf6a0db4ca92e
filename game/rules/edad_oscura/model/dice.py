"""E1: pools of ten-sided dice, and how they are read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.engine.dice import MOST_DICE, Affects, Die, Modifier, Roll, Successes, Tally, total_of
from game.engine.frozen import frozen
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.edad_oscura.model.terms import say
from game.rules.edad_oscura.tables import tables

D10 = Die(1, 10)
_ON_DIFFICULTY = (Affects.BASE, Affects.DIFFICULTY)


@frozen
class Result(Note):
    """`ones` is counted only for rolls on which ones do more than cancel."""

    successes: int
    botch: bool = False
    ones: int = 0


@cache
def read(tally: Tally) -> Result:
    """E1.1: each one cancels a success, and a one with no success at all is a botch."""
    return Result(max(0, tally.successes - tally.ones), tally.ones > 0 and not tally.successes)


@cache
def read_with_ones(tally: Tally) -> Result:
    return Result(read(tally).successes, read(tally).botch, tally.ones)


# Something that a roller wants more of.
Measure = Callable[[Result], int]


def passes(result: Result) -> bool:
    return result.successes > 0


class Pool(NamedTuple):
    """A roll about to be made. Its modifiers account for every die and for the difficulty."""

    dice: int
    difficulty: int
    modifiers: tuple[Modifier, ...]
    limits: tuple[int, int]

    @property
    def merit(self) -> int:
        """E1.2: of alternative pools, the one with the most is the default."""
        return self.dice * (10 - self.difficulty)

    @property
    def unclamped(self) -> int:
        return total_of(self.modifiers, *_ON_DIFFICULTY)

    def plus(self, *modifiers: Modifier) -> Pool:
        """Modifiers of 0 are dropped. The difficulty is clamped only once all are counted."""
        kept = self.modifiers + tuple([modifier for modifier in modifiers if modifier.value])
        count = difficulty = 0
        for modifier in kept:
            if modifier.affects is Affects.DICE:
                count += modifier.value
            elif modifier.affects in _ON_DIFFICULTY:
                difficulty += modifier.value
        lowest, highest = self.limits
        difficulty = max(lowest, min(difficulty, highest))
        return Pool(max(0, min(count, MOST_DICE)), difficulty, kept, self.limits)

    def mean(self, measure: Measure) -> Fraction:
        return self.roll().mean(measure)

    def roll(self, *, ones: bool = False) -> Roll[Result]:
        thrown, reading = _thrown(self.dice, self.difficulty), read_with_ones if ones else read
        return _PoolRoll(thrown, reading, self.modifiers, self.difficulty, _worth)


class _PoolRoll(Roll[Result]):
    """No modifier changes how a pool is read, so the odds of each are counted only once."""

    __slots__ = ()

    def ways(self) -> Mapping[Result, int]:
        return _ways(self.pool, self.reading)


@cache
def _thrown(count: int, difficulty: int) -> Successes:
    return Successes(D10, count, difficulty)


@cache
def _ways(thrown: Successes, reading: Callable[[Tally], Result]) -> Mapping[Result, int]:
    return Roll(thrown, reading).ways()


# Builds the pool for a roll, or gives None if that roll can no longer be made.
Gather = Callable[[State], Pool | None]


def _worth(result: Result) -> float:
    return -1 if result.botch else result.successes


def pool(state: State, *modifiers: Modifier, limits: tuple[int, int] | None = None) -> Pool:
    usual = tables(state).dice
    return Pool(0, 0, (), limits or (usual.min_difficulty, usual.max_difficulty)).plus(*modifiers)


def best(*pools: Pool) -> Pool:
    return max(pools, key=lambda each: each.merit)


def dice(reason: Text, count: int, rule: str) -> Modifier:
    return Modifier(reason, count, rule, Affects.DICE)


def at(difficulty: int, rule: str, reason: Text | None = None) -> Modifier:
    """The difficulty that a pool starts from."""
    return Modifier(reason or say("base-difficulty"), difficulty, rule, Affects.BASE)


def harder(reason: Text, by: int, rule: str) -> Modifier:
    return Modifier(reason, by, rule, Affects.DIFFICULTY)


def half(number: int) -> int:
    """E1.3: halving favours the acting hero."""
    return (number + 1) // 2
