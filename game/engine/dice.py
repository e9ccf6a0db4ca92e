"""A roll as data: what is thrown, how the faces are read, and the exact odds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import field
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.frozen import frozen, read_only
from game.engine.text import Text

MOST_DICE = 50

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Die(NamedTuple):
    low: int
    high: int

    @property
    def faces(self) -> range:
        return range(self.low, self.high + 1)


class Face(StrEnum):
    """What one die counted for."""

    KEPT = "kept"
    DROPPED = "dropped"
    SUCCESS = "success"
    ONE = "one"


class Affects(StrEnum):
    """What a modifier changes. The engine adds in only TOTAL; the rule applies the others."""

    TOTAL = "total"
    DICE = "dice"
    BONUS_DICE = "bonus_dice"
    DIFFICULTY = "difficulty"
    COLUMN = "column"
    MULTIPLIER = "multiplier"
    BASE = "base"
    NOTHING = "nothing"


@frozen
class Modifier:
    """A number with its reason. BASE is a starting figure; NOTHING is a remark with no figure."""

    reason: Text
    value: int
    rule: str = ""
    affects: Affects = Affects.TOTAL


def total_of(modifiers: Iterable[Modifier], *affects: Affects) -> int:
    found = 0
    for modifier in modifiers:
        if modifier.affects in affects:
            found += modifier.value
    return found


class Tally(NamedTuple):
    """Dice at or above the difficulty, and dice that show one."""

    successes: int
    ones: int


@frozen
class BestOf:
    """Throw `count` dice and sum the best `keep`."""

    die: Die
    count: int
    keep: int

    def score(self, faces: Sequence[int]) -> int:
        return sum(sorted(faces, reverse=True)[: self.keep])

    def read(self, faces: Sequence[int]) -> tuple[Face, ...]:
        if len(faces) <= self.keep:
            return (Face.KEPT,) * len(faces)
        kept = sorted(range(len(faces)), key=lambda i: -faces[i])[: self.keep]
        return tuple(Face.KEPT if i in kept else Face.DROPPED for i in range(len(faces)))

    def ways(self) -> Mapping[int, int]:
        return _best_of(self.die, self.count, self.keep)


@frozen
class Successes:
    """Throw `count` dice, each against the difficulty."""

    die: Die
    count: int
    difficulty: int

    def score(self, faces: Sequence[int]) -> Tally:
        return Tally(sum(face >= self.difficulty for face in faces), faces.count(1))

    def read(self, faces: Sequence[int]) -> tuple[Face, ...]:
        return tuple(
            Face.SUCCESS if face >= self.difficulty else Face.ONE if face == 1 else Face.DROPPED
            for face in faces
        )

    def ways(self) -> Mapping[Tally, int]:
        return _successes(self.die, self.count, self.difficulty)


@read_only
class Roll(Generic[T]):
    """Dice, and how they give the outcome that a rule needs.

    >>> total(Die(0, 9)).at_most(4).chance()
    Fraction(1, 2)
    """

    pool: BestOf | Successes
    reading: Callable[[Any], T]
    modifiers: tuple[Modifier, ...] = ()
    difficulty: int | None = None
    worth: Callable[[T], float] | None = None
    # Worked out when first needed, so a roll that is often made is worth keeping.
    _ways: Mapping[T, int] | None = field(default=None, init=False)
    _expected: tuple[float, float] | None = field(default=None, init=False)

    def map(self, read: Callable[[T], U]) -> Roll[U]:
        first = self.reading
        return Roll(self.pool, lambda score: read(first(score)), self.modifiers, self.difficulty)

    def modified(self, *modifiers: Modifier) -> Roll[T]:
        """Modifiers of the total are added to the dice before any reading."""
        return Roll(
            self.pool, self.reading, self.modifiers + modifiers, self.difficulty, self.worth
        )

    def against(self, difficulty: int) -> Roll[T]:
        """Name the figure that the log should compare the total with."""
        return Roll(self.pool, self.reading, self.modifiers, difficulty, self.worth)

    def valued(self, worth: Callable[[T], float]) -> Roll[T]:
        """Say what each outcome is worth to the roller, so that the roll counts toward luck."""
        return Roll(self.pool, self.reading, self.modifiers, self.difficulty, worth)

    def at_most(self: Roll[int], limit: int) -> Roll[bool]:
        return self.map(lambda total: total <= limit).against(limit).valued(float)

    def at_least(self: Roll[int], limit: int) -> Roll[bool]:
        return self.map(lambda total: total >= limit).against(limit).valued(float)

    def total(self, faces: Sequence[int]) -> int:
        """The modified sum, or the number of dice that succeeded."""
        score = self.pool.score(faces)
        return score.successes if isinstance(score, Tally) else score + self._added

    def outcome(self, faces: Sequence[int]) -> T:
        score = self.pool.score(faces)
        return self.reading(score if isinstance(score, Tally) else score + self._added)

    def ways(self) -> Mapping[T, int]:
        """In how many of the `throws` each outcome comes up."""
        if (known := self._ways) is not None:
            return known
        added = self._added
        ways: dict[T, int] = {}
        for score, count in self.pool.ways().items():
            outcome = self.reading(score + added if isinstance(score, int) else score)
            ways[outcome] = ways.get(outcome, 0) + count
        object.__setattr__(self, "_ways", ways)
        return ways

    def expected_worth(self) -> tuple[float, float]:
        """The mean and the variance of a roll that is `valued`."""
        if (known := self._expected) is not None:
            return known
        assert self.worth is not None
        throws = self.throws
        spread = [(self.worth(each), count / throws) for each, count in self.ways().items()]
        mean = sum([worth * share for worth, share in spread])
        variance = sum([(worth - mean) ** 2 * share for worth, share in spread])
        object.__setattr__(self, "_expected", found := (round(mean, 6), round(variance, 6)))
        return found

    @property
    def throws(self) -> int:
        die = self.pool.die
        throws: int = (die.high - die.low + 1) ** self.pool.count
        return throws

    def odds(self) -> dict[T, Fraction]:
        return {outcome: Fraction(count, self.throws) for outcome, count in self.ways().items()}

    def chance(self, wanted: Callable[[T], object] = bool) -> Fraction:
        return Fraction(
            sum(n for outcome, n in self.ways().items() if wanted(outcome)), self.throws
        )

    def mean(self, figure: Callable[[T], int]) -> Fraction:
        """The exact average of a figure.

        >>> total(Die(1, 6)).mean(int)
        Fraction(7, 2)
        """
        return Fraction(sum(figure(outcome) * n for outcome, n in self.ways().items()), self.throws)

    @property
    def _added(self) -> int:
        return total_of(self.modifiers, Affects.TOTAL) if self.modifiers else 0


def total(die: Die, count: int = 1, keep: int | None = None) -> Roll[int]:
    """Sum the best `keep` of `count` dice. A pool larger than `MOST_DICE` is cut to that."""
    count = _pool_size(count)
    return Roll(BestOf(die, count, count if keep is None else min(keep, count)), int)


def successes(die: Die, count: int, difficulty: int) -> Roll[Tally]:
    """Count the dice that reach the difficulty, and the ones."""
    return Roll(Successes(die, _pool_size(count), difficulty), Tally._make, difficulty=difficulty)


def _pool_size(count: int) -> int:
    return max(0, min(count, MOST_DICE))


@cache
def _best_of(die: Die, count: int, keep: int) -> dict[int, int]:
    # Deal out the faces from the highest down: the first `keep` dice dealt are the ones kept.
    ways = Counter({(0, 0): 1})
    for face in reversed(die.faces):
        dealt: Counter[tuple[int, int]] = Counter()
        for (used, score), n in ways.items():
            choices = 1
            for showing in range(count - used + 1):
                kept = min(showing, max(0, keep - used))
                dealt[used + showing, score + kept * face] += n * choices
                choices = choices * (count - used - showing) // (showing + 1)
        ways = dealt
    return dict(sorted((score, n) for (used, score), n in ways.items() if used == count))


@cache
def _successes(die: Die, count: int, difficulty: int) -> dict[Tally, int]:
    if count == 0:
        return {Tally(0, 0): 1}
    one_die = Counter((face >= difficulty, face == 1) for face in die.faces)
    ways: dict[tuple[int, int], int] = {}
    for (so_far, ones), n in _successes(die, count - 1, difficulty).items():
        for (success, one), faces in one_die.items():
            tally = so_far + success, ones + one
            ways[tally] = ways.get(tally, 0) + n * faces
    return {Tally(*tally): n for tally, n in ways.items()}
