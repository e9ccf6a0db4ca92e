"""The computer's thinking, done in the background, and the pace at which its moves are shown."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from typing import Any

from game.engine.decisions import Decision
from game.engine.events import Mark
from game.engine.log import Line
from game.engine.match import Match
from game.players.player import ask, player

Background = Callable[[Callable[[], object]], Future[object]]

# Long enough to follow each of its moves.
_PAUSE_MS = 600
# Long enough to reach for a button that its next move will take away.
_GRACE_MS = 3000


def at_once(work: Callable[[], object]) -> Future[object]:
    """A background for a program that has no frames to keep smooth."""
    done: Future[object] = Future()
    done.set_result(work())
    return done


def haste(lines: Iterable[Line]) -> int:
    """A march can be followed faster than a blow, and mere words faster still."""
    marks = {line.mark for line in lines} - {None, Mark.ACTIVATION}
    return 4 if not marks else 2 if marks == {Mark.MOVE} else 1


class Computer:
    def __init__(self, match: Match, background: Background) -> None:
        self._match, self._background = match, background
        self.skipping = False
        self._thought: tuple[Decision[Any], Future[object]] | None = None
        self._next_move = 0

    def advice(self) -> Future[object]:
        """What it would answer to the pending decision."""
        decision = self._match.pending
        assert decision is not None
        if self._thought is None or self._thought[0] is not decision:
            tactic = player("computer", self._match.scenario.rules)
            thinking = self._background(partial(ask, tactic, self._match.state, decision))
            self._thought = decision, thinking
        return self._thought[1]

    def ready(self, now: int, held_until: int) -> bool:
        return self.advice().done() and (self.skipping or now >= max(self._next_move, held_until))

    def pause(self, now: int, speed: float = 1) -> None:
        self._next_move = max(self._next_move, now + round(_PAUSE_MS / speed))

    def give_grace(self, now: int) -> None:
        self._next_move = now + _GRACE_MS

    def end_grace(self, now: int) -> None:
        self._next_move = min(self._next_move, now + _PAUSE_MS)
