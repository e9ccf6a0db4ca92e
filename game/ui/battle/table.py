"""A battle in play: who is at the screen, the computer's turns, and the autosave."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from game.engine.decisions import Decision, IllegalAnswer
from game.engine.ids import Side
from game.engine.match import Habit
from game.engine.table_dice import Throw
from game.players.player import ask, player
from game.saves.autosave import Autosave
from game.saves.saved import Saved
from game.ui.battle.playback import Viewpoint
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.screen import Window

# Long enough to follow each of the computer's moves.
_PACE_MS = 600


class Table:
    def __init__(self, app: Window, saved: Saved) -> None:
        self.app, self.saved = app, saved
        self.match = saved.resume()
        self.autosave = Autosave(saved)
        # The side that has lifted the curtain on its own view, and one waiting to.
        self.alone: Side | None = None
        self.asking: Side | None = None
        # Set when a private view has just closed, until the screen has been handed back.
        self.handing_back = False
        self.skipping = False
        self._thought: tuple[Decision[Any], Future[object]] | None = None
        self._next_move = 0
        self.autosave.save()
        if saved.torn:
            app.notify(ui("torn-save"))
        if self.match.restarted:
            app.notify(ui("rules-changed"))

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if side not in self.saved.computer]

    @property
    def computers_turn(self) -> bool:
        pending = self.match.pending
        return (
            pending is not None
            and pending.side in self.saved.computer
            and not isinstance(pending, Throw)
        )

    @property
    def has_secrets(self) -> bool:
        return any(piece.hidden and piece.in_play for piece in self.match.state.pieces.values())

    @property
    def viewpoint(self) -> Viewpoint:
        if self.match.pending is None:
            return Viewpoint(all_seeing=True)
        return Viewpoint(self.people[0] if len(self.people) == 1 else self.alone)

    @property
    def curtain_for(self) -> Side | None:
        """The side that must be alone at the screen before it shows anything more."""
        pending = self.match.pending
        if pending is None or len(self.people) < 2:
            return None
        wanted = pending.side if pending.private else self.asking
        return None if wanted is self.alone else wanted

    @property
    def curtained(self) -> bool:
        return self.curtain_for is not None or self.handing_back

    def lift_curtain(self) -> None:
        self.alone, self.asking, self.handing_back = self.curtain_for, None, False

    def toggle_own_view(self) -> None:
        pending = self.match.pending
        if self.alone is not None:
            self.alone, self.handing_back = None, True
        elif pending is not None:
            self.asking = pending.side

    def answer(self, answer: object) -> None:
        self._do(partial(self.match.answer, answer))

    def set_habit(self, habit: Habit) -> None:
        self._do(partial(self.match.set_habit, habit))

    def undo(self) -> None:
        self._do(partial(self._back, self.match.undo, lambda: self.match.can_undo))

    def take_back(self) -> None:
        self._do(partial(self._back, self.match.take_back, lambda: self.match.can_take_back))

    def redo(self) -> None:
        self._do(self.match.redo)

    def hand_over(self, side: Side, to_computer: bool) -> None:
        others = tuple(each for each in self.saved.computer if each is not side)
        self.saved.computer = (*others, side) if to_computer else others
        self.autosave.save()

    def advice(self) -> Future[object]:
        """What the computer would answer, worked out off the frame."""
        decision = self.match.pending
        assert decision is not None
        if self._thought is None or self._thought[0] is not decision:
            tactic = player("computer", self.match.scenario.rules)
            thinking = self.app.in_background(partial(ask, tactic, self.match.state, decision))
            self._thought = decision, thinking
        return self._thought[1]

    def update(self) -> bool:
        """Let the computer move if it is ready. Returns whether a move is waiting for its frame."""
        if not self.computers_turn:
            self.skipping = False
            return False
        thought = self.advice()
        if thought.done() and (self.skipping or self.app.now >= self._next_move):
            before = len(self.match.history.line)
            self.match.answer(thought.result())
            self._after()
            lines = (line for node in self.match.history.line[before:] for line in node.entry.lines)
            shown = any(not line.quiet and self.viewpoint.knows(line) for line in lines)
            self._next_move = self.app.now + _PACE_MS * shown
        # Frames drawn while it thinks would only slow it. It wakes the window when it is done.
        return thought.done()

    def _back(self, step: Callable[[], None], may: Callable[[], bool]) -> None:
        """Back over the computer's answers too, or it would only give them again."""
        step()
        while self.computers_turn and self.people and may():
            step()

    def _do(self, change: Callable[[], None]) -> None:
        self.app.notice = None
        try:
            change()
        except IllegalAnswer as error:
            self.app.notify(self.app.canvas.say(error.reason))
        self._next_move = self.app.now + _PACE_MS
        self._after()

    def _after(self) -> None:
        pending = self.match.pending
        if self.alone is not None and (pending is None or pending.side is not self.alone):
            self.alone, self.handing_back = None, pending is not None
        self.autosave.save()
        self.app.touch()
