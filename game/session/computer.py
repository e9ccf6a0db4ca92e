"""The computer's thinking, done in the background, and the pace at which its moves are shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from game.engine.decisions import Decision
from game.engine.events import Mark
from game.engine.ids import Side
from game.engine.log import Line
from game.engine.match import Match
from game.engine.strategy import Level, Tactic
from game.players.general import General
from game.players.player import ask, player
from game.saves.saved import Saved

if TYPE_CHECKING:
    from game.analysis.advice import Advice
    from game.session.generals import Staff

T = TypeVar("T")

# Long enough to follow each of its moves.
_PAUSE_MS = 600
# Long enough to reach for a button that its next move will take away.
_GRACE_MS = 3000


class Background(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Future[T]: ...


def at_once(work: Callable[[], T]) -> Future[T]:
    """A background for a program that has no frames to keep smooth."""
    done: Future[T] = Future()
    done.set_result(work())
    return done


def haste(lines: Iterable[Line]) -> int:
    """A march can be followed faster than a blow, and mere words faster still."""
    marks = {line.mark for line in lines} - {None, Mark.ACTIVATION}
    return 4 if not marks else 2 if marks == {Mark.MOVE} else 1


class Computer:
    def __init__(self, match: Match, saved: Saved, background: Background) -> None:
        self._match, self._saved, self._background = match, saved, background
        self._skipping = False
        self._players: dict[tuple[Side, Level], Tactic] = {}
        self._staff: Staff | None = None
        self._thought: tuple[Decision[Any], Future[object]] | None = None
        self._next_move = 0

    @property
    def skipping(self) -> bool:
        """Its moves follow without a pause, and a general answers with the best that he has."""
        return self._skipping

    @skipping.setter
    def skipping(self, skipping: bool) -> None:
        self._skipping = skipping
        if self._staff is not None:
            self._staff.hurry(skipping)

    @property
    def progress(self) -> int | None:
        """In per cent, while a general is thinking."""
        staff = self._staff
        return int(100 * staff.worker.progress) if staff is not None and staff.thinking else None

    def advice(self) -> Future[object]:
        """Its answer to the pending decision."""
        decision = self._match.pending
        assert decision is not None
        if self._thought is None or self._thought[0] is not decision:
            self._thought = decision, self._background(self._thinking(decision))
        return self._thought[1]

    def hint(self) -> Future[Advice]:
        """For the person who is asked."""
        from game.analysis.advice import hint

        assert self._match.pending is not None
        return self._background(partial(hint, self._match.fork(0, self._match.pending.side)))

    def close(self) -> None:
        if self._staff is not None:
            self._staff.worker.close()

    def _thinking(self, decision: Decision[Any]) -> Callable[[], object]:
        match, side = self._match, decision.side or Side.FIRST
        seat = side, self._saved.levels[side]
        if seat not in self._players:
            self._players[seat] = player(seat[1], match.scenario.rules, f"{match.seed} {side}")
        if not isinstance(tactic := self._players[seat], General):
            return partial(ask, tactic, match.state, decision)
        if self._staff is None:
            # Processes are slow to import, and most battles need none.
            from game.session.generals import Staff

            self._staff = Staff()
        self._staff.hurry(self._skipping)
        self._staff.worker.hurry()
        return partial(self._staff.answer, tactic, match.fork(0, side), match.state, decision)

    def ready(self, now: int, held_until: int) -> bool:
        return self.advice().done() and (self.skipping or now >= max(self._next_move, held_until))

    def pause(self, now: int, speed: float = 1) -> None:
        self._next_move = max(self._next_move, now + round(_PAUSE_MS / speed))

    def give_grace(self, now: int) -> None:
        self._next_move = now + _GRACE_MS

    def end_grace(self, now: int) -> None:
        self._next_move = min(self._next_move, now + _PAUSE_MS)
