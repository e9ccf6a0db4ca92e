"""A1. Tests: roll and keep, degrees of success, passive values, and longer tests."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from game.engine.dice import Affects, BestOf, Die, Modifier, Roll, total, total_of
from game.engine.frozen import frozen
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.asoiaf.model.pieces import Character, Rated
from game.rules.asoiaf.model.terms import Ability, Specialty
from game.rules.asoiaf.setup.placements import AsoiafOptions
from game.rules.asoiaf.tables import Tables, TestFigures, tables

D6 = Die(1, 6)
HAMPERED_BY_DARK = (Ability.AGILITY, Ability.ATHLETICS, Ability.AWARENESS, Ability.FIGHTING)
_THROWN = (Affects.BASE, Affects.DICE)

T = TypeVar("T")


class Grade(Enum):
    """A1.3. How well a test went."""

    CRITICAL = -1
    FAILED = 0
    ONE = 1
    TWO = 2
    THREE = 3
    FOUR = 4

    @property
    def degrees(self) -> int:
        return max(0, self.value)

    @property
    def passed(self) -> bool:
        return self.value > 0


@lru_cache(maxsize=1024)
def dice(reason: str, count: int, rule: str) -> Modifier:
    """Test dice, or penalty dice if the count is negative."""
    return Modifier(Text(reason), count, rule, Affects.DICE)


@lru_cache(maxsize=1024)
def bonus(reason: str, count: int, rule: str) -> Modifier:
    return Modifier(Text(reason), count, rule, Affects.BONUS_DICE)


@lru_cache(maxsize=1024)
def added(reason: str, points: int, rule: str) -> Modifier:
    return Modifier(Text(reason), points, rule)


@lru_cache(maxsize=1024)
def harder(reason: str, points: int, rule: str) -> Modifier:
    return Modifier(Text(reason), points, rule, Affects.DIFFICULTY)


@frozen
class Pool:
    """A test as the list of all that bears on it, from the rank to the difficulty."""

    figures: TestFigures
    modifiers: tuple[Modifier, ...] = ()

    def plus(self, *modifiers: Modifier) -> Pool:
        return Pool(self.figures, self.modifiers + tuple([m for m in modifiers if m.value]))

    def against(self, difficulty: int, rule: str) -> Pool:
        return self.plus(harder("asoiaf-for-difficulty", difficulty, rule))

    def shared(self, count: int, rule: str) -> Pool:
        """With only so many of its test dice, but all else that bears on it."""
        share = Modifier(Text("asoiaf-for-share", of=self.test_dice), count, rule, Affects.BASE)
        return Pool(self.figures, (share, *(m for m in self.modifiers if not _gives_dice(m))))

    @property
    def test_dice(self) -> int:
        return sum(m.value for m in self.modifiers if _gives_dice(m))

    @property
    def bonus_dice(self) -> int:
        return min(total_of(self.modifiers, Affects.BONUS_DICE), self.test_dice)

    @property
    def kept(self) -> int:
        return max(self.figures.min_kept_dice, total_of(self.modifiers, Affects.BASE, Affects.DICE))

    @property
    def difficulty(self) -> int:
        return max(0, total_of(self.modifiers, Affects.DIFFICULTY))

    @property
    def passive(self) -> int:
        """A1.4. The value that stands in for a roll."""
        flat = total_of(self.modifiers, Affects.TOTAL)
        return self.figures.passive_per_die * self.kept + self.bonus_dice + flat

    def total(self) -> Roll[int]:
        """A1.1, A1.2. The best dice, summed."""
        thrown = total(D6, self.test_dice + self.bonus_dice, self.kept)
        return thrown.modified(*self.modifiers).valued(float)

    def test(self) -> Roll[Grade]:
        thrown, figures = total(D6, self.test_dice + self.bonus_dice, self.kept), self.figures
        grading = _Grading(self.difficulty, figures.degree_step, figures.critical_failure_margin)
        return _Test(thrown.pool, grading, self.modifiers, grading.difficulty, _degrees)

    def chance(self) -> Fraction:
        needed = self.difficulty - total_of(self.modifiers, Affects.TOTAL)
        return _chance(self.test_dice + self.bonus_dice, self.kept, needed)


def _gives_dice(modifier: Modifier) -> bool:
    return modifier.value > 0 and modifier.affects in _THROWN


@frozen
class _Grading:
    """A1.3. Reads a total as a grade, by its margin over the difficulty."""

    difficulty: int
    degree_step: int
    critical_margin: int

    def __call__(self, rolled: int) -> Grade:
        margin = rolled - self.difficulty
        if margin < 0:
            return Grade.CRITICAL if -margin >= self.critical_margin else Grade.FAILED
        return Grade(min(Grade.FOUR.value, 1 + margin // self.degree_step))


class _Test(Roll[Grade]):
    """The same few tests come up again and again, so the odds of each are counted once."""

    __slots__ = ()

    def ways(self) -> Mapping[Grade, int]:
        return _ways(self.pool, self.reading, total_of(self.modifiers, Affects.TOTAL))


@lru_cache(maxsize=2048)
def _ways(thrown: BestOf, grading: _Grading, added: int) -> Mapping[Grade, int]:
    return Roll(thrown, lambda rolled: grading(rolled + added)).ways()


def _degrees(outcome: Grade) -> float:
    return outcome.degrees


@lru_cache(maxsize=2048)
def _chance(thrown: int, kept: int, needed: int) -> Fraction:
    return total(D6, thrown, kept).at_least(needed).chance()


def progress_after(state: State, progress: int, outcome: Grade) -> int:
    """A1.5. One roll of an extended test."""
    setback = tables(state).tests.extended_setback if outcome is Grade.CRITICAL else 0
    return max(0, progress + outcome.degrees - setback)


def best_of(outcomes: Mapping[T, Grade]) -> T | None:
    """A1.6. The winner of a competitive test."""
    most = max((outcome.degrees for outcome in outcomes.values()), default=0)
    leaders = [who for who, outcome in outcomes.items() if outcome.degrees == most]
    return leaders[0] if most and len(leaders) == 1 else None


def ranked(state: State, ability: Ability, rank: int) -> Pool:
    """An ability's dice in the light that there is (A6.4)."""
    return _ranked(state.scenario, ability, rank)


@lru_cache(maxsize=256)
def _ranked(scenario: Scenario, ability: Ability, rank: int) -> Pool:
    figures = scenario.tables_as(Tables)
    light = figures.visibility[scenario.options_as(AsoiafOptions).light]
    gloom = light.other_dice if ability in HAMPERED_BY_DARK else 0
    if ability is Ability.MARKSMANSHIP:
        gloom = light.marksmanship_dice
    base = Modifier(term(ability), rank, "A1.1", Affects.BASE)
    return Pool(figures.tests).plus(base, dice("asoiaf-for-light", gloom, "A6.4"))


def pool_of(state: State, who: Character, ability: Ability, skill: Specialty | None = None) -> Pool:
    """A character's dice, with his gifts and his hurts."""
    pool = ranked(state, ability, who.rank(ability))
    if skill is not None:
        pool = pool.plus(Modifier(term(skill), who.bonus(skill), "A1.1", Affects.BONUS_DICE))
    return pool.plus(
        added("asoiaf-for-gift", dict(who.modifiers).get(ability, 0), "A1.2"),
        added("asoiaf-for-injuries", -who.injuries, "A11.6"),
        added("asoiaf-for-fatigue", -who.fatigue, "A11.6"),
        dice("asoiaf-for-wounds", -who.wounds, "A11.6"),
    )


def base_defence(who: Rated) -> int:
    """What the Defence of a unit (A2.3) and of a character (A11.2) both start from."""
    return who.rank(Ability.AGILITY) + who.rank(Ability.ATHLETICS) + who.rank(Ability.AWARENESS)
