"""Odds, found by running the very rule that will resolve the roll down every branch."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from operator import mul
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.battle import Battle
from game.engine.dice import Roll
from game.engine.dice_sources import KeyedFaces
from game.engine.ids import Audience
from game.engine.sandbox import Changed, Sandbox, run_through
from game.engine.state import State
from game.engine.text import Note

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)
C = TypeVar("C", bound=Hashable)


class Branch(NamedTuple, Generic[C]):
    """One way that things may go. `carry` is what the last stage returned.

    It comes up in `ways` of so many `throws`: whole numbers add far faster than fractions.
    """

    state: State
    carry: C
    ways: int
    throws: int
    changed: Changed

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.throws)

    def given(self, other: Branch[Any], carry: H) -> Branch[H]:
        """This state, with the chance that both it and a branch explored apart come up."""
        ways, throws = self.ways * other.ways, self.throws * other.throws
        return Branch(self.state, carry, ways, throws, self.changed)


@dataclass(frozen=True, slots=True)
class Forecast(Generic[C]):
    """Every branch of a rule written in stages. Decisions on the way take their defaults.

    A stage is `async def stage(battle, carry) -> carry`; play awaits the same stages in turn.
    """

    branches: Sequence[Branch[C]]
    exact: bool = True

    def then(
        self,
        stage: Callable[[Battle, C], Awaitable[H]],
        reads: Callable[[State], Hashable] | None = None,
    ) -> Forecast[H]:
        """Run one more stage, then merge the branches that agree.

        They agree if they carry the same and reached the same state. Give `reads`, all that
        later stages and the tally read from the state, to merge more of them.
        """
        by_state: dict[Hashable, dict[H, int]] = {}
        merged: list[Branch[H]] = []
        for before in self.branches:
            state = None
            for after in _explore(before, stage):
                # Many stages only roll, and leave the state that was read for the last branch.
                if after.state is not state:
                    state = after.state
                    reached = frozenset(after.changed.values()) if reads is None else reads(state)
                    carried = by_state.setdefault(reached, {})
                # Merged as they come, since each holds a whole state.
                if (twin := carried.get(after.carry)) is None:
                    carried[after.carry] = len(merged)
                    merged.append(after)
                else:
                    merged[twin] = _joined(merged[twin], after)
        return Forecast(merged, self.exact)

    def merged(self, reads: Callable[[State], Hashable]) -> Forecast[C]:
        """The same forecast in fewer branches, once only `reads` matters in the state."""
        alike = self._grouped(lambda state, carry: (carry, reads(state)))
        return Forecast(tuple(alike.values()), self.exact)

    def odds(self, result: Callable[[State, C], H]) -> dict[H, Fraction]:
        return {outcome: branch.chance for outcome, branch in self._grouped(result).items()}

    def mean(self, figure: Callable[[State, C], int | Fraction]) -> Fraction:
        """The expected value of a figure, which for a true or false one is its chance."""
        return sum((value * chance for value, chance in self.odds(figure).items()), Fraction(0))

    def means(self, figures: Callable[[State, C], Sequence[int | Fraction]]) -> list[Fraction]:
        """`mean` for several figures at once."""
        throws = lcm(*[branch.throws for branch in self.branches])
        weights = [branch.ways * (throws // branch.throws) for branch in self.branches]
        rows = [figures(branch.state, branch.carry) for branch in self.branches]
        return [
            Fraction(sum(map(mul, column, weights)), throws) for column in zip(*rows, strict=True)
        ]

    def _grouped(self, key: Callable[[State, C], H]) -> dict[H, Branch[C]]:
        alike: dict[H, Branch[C]] = {}
        for branch in self.branches:
            each = key(branch.state, branch.carry)
            alike[each] = _joined(alike[each], branch) if each in alike else branch
        return alike


def _joined(first: Branch[C], second: Branch[C]) -> Branch[C]:
    """The first, with the chance of both."""
    throws = lcm(first.throws, second.throws)
    ways = first.ways * (throws // first.throws) + second.ways * (throws // second.throws)
    return Branch(first.state, first.carry, ways, throws, first.changed)


def forecast(state: State, carry: C) -> Forecast[C]:
    """The certain start of a forecast. Give it a view, so that it knows no secret."""
    return Forecast((Branch(state, carry, 1, 1, {}),))


def estimate(state: State, rule: Callable[[Battle], Awaitable[C]], samples: int) -> Forecast[C]:
    """Sample a rule too long to enumerate, from fixed seeds that are no battle's own."""
    branches = []
    for sample in range(samples):
        battle = _Sample(state, sample)
        carry = run_through(rule(battle))
        branches.append(Branch(battle.state, carry, 1, samples, battle.changed))
    return Forecast(branches, exact=False)


class _Sample(Sandbox):
    def __init__(self, state: State, sample: int) -> None:
        super().__init__(state, {})
        self.faces = KeyedFaces(sample)
        self._thrown = 0

    async def roll(self, purpose: Note, roll: Roll[H], *, audience: Audience | None = None) -> H:
        self._thrown += 1
        key = f"estimate|{self._thrown}"
        return roll.outcome(self.faces.throw(roll.pool.die, roll.pool.count, key))


# The outcome of each roll on the way, then the ways to get them all, and the ways there are.
Path = tuple[tuple[Any, ...], int, int]


class _Explorer(Sandbox):
    """Follows a path of outcomes, then takes the first of each new roll and notes the others."""

    def __init__(self, start: Branch[Any], path: Path, untried: list[Path]) -> None:
        self.state, self.changed = start.state, start.changed
        self.path, self._untried, self._rolls = path, untried, 0

    async def roll(self, purpose: Note, roll: Roll[H], *, audience: Audience | None = None) -> H:
        outcomes, ways, throws = self.path
        if self._rolls == len(outcomes):
            throws *= roll.throws
            paths = [((*outcomes, each), ways * n, throws) for each, n in roll.ways().items()]
            self._untried += reversed(paths)
            self.path = self._untried.pop()
        outcome: H = self.path[0][self._rolls]
        self._rolls += 1
        return outcome


def _explore(start: Branch[C], stage: Callable[[Battle, C], Awaitable[H]]) -> Iterator[Branch[H]]:
    untried: list[Path] = [((), start.ways, start.throws)]
    while untried:
        battle = _Explorer(start, untried.pop(), untried)
        carry = run_through(stage(battle, start.carry))
        yield Branch(battle.state, carry, battle.path[1], battle.path[2], battle.changed)
