"""A portfolio search: each script is rehearsed on forks, under the same few sets of dice.

The scripts that fall behind are dropped as it goes, so most of the effort goes to the close calls.
Effort is counted in nodes, which are the answers given in rehearsal, and never by the clock.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from statistics import fmean
from typing import Any

from game.engine.decisions import Choice, Decision, Listed
from game.engine.ids import Side
from game.engine.match import Match
from game.engine.state import State
from game.engine.strategy import Script, Tactic
from game.players.chances import win_chance
from game.players.tactics import ask

# Sets of dice come in pairs, each the other's mirror.
_PAIR = 2
_MOST_SAMPLES = 8
# The win chance that a script must gain over the first, divided by the root of its rehearsals.
_DOUBT = 0.01
# No rehearsal goes further, however long its spells are.
_MOST_NODES = 150


class Search:
    """Step through `run`, and read `best` at any time. The first script is the one to beat."""

    def __init__(
        self, fork: Callable[[int], Match], side: Side, scripts: Sequence[Script], effort: int
    ) -> None:
        """`fork` gives the battle as the side knows it, with a numbered set of dice."""
        self._fork, self._side, self._scripts, self._effort = fork, side, scripts, effort
        # The win chance at the end of each rehearsal, by script.
        self.results: list[list[float]] = [[] for _ in scripts]
        # And the states themselves.
        self.ends: list[list[State]] = [[] for _ in scripts]
        self._running = [0]
        self.nodes = 0
        self._answers: dict[Hashable, object] = {}

    @property
    def best(self) -> int:
        return max(self._running, key=self._merit)

    @property
    def progress(self) -> float:
        return min(1, self.nodes / self._effort)

    def gain(self, index: int) -> float:
        """What a script made over the first, on the dice that both have had."""
        pairs = list(zip(self.results[index], self.results[0], strict=False))
        return fmean(own - first for own, first in pairs) if pairs else 0

    def run(self) -> Iterator[None]:
        yield from self._try_each()
        while len(self._running) > 1 and len(self.results[0]) < _MOST_SAMPLES:
            cost = self.nodes / sum(map(len, self.results)) * _PAIR
            room = int((self._effort - self.nodes) / max(1, cost))
            rivals = sorted(self._running[1:], key=self._merit, reverse=True)
            if room < 2:
                return
            self._running = [0, *rivals[: min(room - 1, (len(rivals) + 1) // 2)]]
            for index in self._running * _PAIR:
                yield from self._rehearse(index)

    def compare(self, samples: int) -> Iterator[None]:
        """Rehearse every script so many times, whatever that takes."""
        for index in [*range(len(self._scripts))] * samples:
            yield from self._rehearse(index)

    def _try_each(self) -> Iterator[None]:
        """As many as half the effort allows. One that plays out as another did is dropped."""
        self._running = []
        for index in range(len(self._scripts)):
            if len(self._running) > 1 and 2 * self.nodes > self._effort:
                return
            self._running.append(index)
            yield from self._rehearse(index)
            if any(self.results[index][0] == self.results[i][0] for i in self._running[:-1]):
                self._running.pop()
            else:
                yield from self._rehearse(index)

    def _rehearse(self, index: int) -> Iterator[None]:
        """Play a script against the captain, as far as the rule set looks."""
        fork, script = self._fork(len(self.results[index])), self._scripts[index]
        rules, opening = fork.scenario.rules, script.opening
        captain, strategy = rules.tactics["computer"], rules.strategy
        spell, left = strategy.spell(fork.state), strategy.reach
        for _ in range(_MOST_NODES):
            if (now := strategy.spell(fork.state)) not in (None, spell):
                spell, left = now, left - 1
            if (decision := fork.pending) is None or not left:
                break
            tactic = (script.tactic or captain) if decision.side is self._side else captain
            fork.answer(self._ask(tactic, fork.state, decision) if opening is None else opening)
            opening, self.nodes = None, self.nodes + 1
            yield
        self.ends[index].append(fork.state)
        self.results[index].append(win_chance(fork.state, self._side))

    def _ask(self, tactic: Tactic, state: State, decision: Decision[Any]) -> object:
        """Rehearsals often come to the same position, and orders are dear to work out."""
        if isinstance(decision, Choice) or not isinstance(decision, Listed):
            return ask(tactic, state, decision)
        parts = (*state.pieces.values(), *state.records.values())
        key = tactic, decision.side, decision.prompt, decision.focus, parts
        if (answer := self._answers.get(key)) is None:
            answer = self._answers[key] = ask(tactic, state, decision)
        return answer

    def _merit(self, index: int) -> float:
        return self.gain(index) - _DOUBT / max(1, len(self.results[index])) ** 0.5 if index else 0
