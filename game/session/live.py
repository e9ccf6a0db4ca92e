"""A battle in play: the match, its seats, the computer's turns and the autosave."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.common.plot.script import script_of
from game.engine.decisions import Decision, IllegalAnswer, Listed
from game.engine.history import Node
from game.engine.ids import Side
from game.engine.match import Habit
from game.engine.pace import Pace
from game.engine.strategy import Level
from game.engine.table_dice import RealDice, Throw
from game.engine.text import Text
from game.saves.autosave import Autosave
from game.saves.saved import Saved
from game.session.computer import Background, Computer, at_once, haste
from game.session.lesson import REWIND, Lesson
from game.session.playback import Playback, Viewpoint
from game.session.seats import Curtain, Seats
from game.session.session import Change, Session


class Live(Session):
    """An answer that the rules refuse changes nothing, and leaves its reason in `notices`."""

    def __init__(self, saved: Saved, background: Background = at_once, keep: bool = True) -> None:
        """Without `keep`, the first autosave waits for the first change, or for `keep()`."""
        self.match = saved.resume()
        self.seats = Seats(saved)
        self.computer = Computer(self.match, saved, background)
        self.match.paces = _paces_of_people(saved)
        self.match.settle()
        self.autosave = Autosave(saved)
        if keep:
            self.autosave.save()
        self.lesson = None if saved.lesson is None else Lesson(saved, self.match)
        self._now = 0
        # The head for which the computer last gave time to think again.
        self._graced: Node | None = None
        playback = Playback(saved.history)
        playback.viewpoint = self._viewpoint()
        super().__init__(saved, playback)
        if saved.torn:
            self.notices.append(Text("ui-torn-save"))
        if self.match.restarted:
            self.notices.append(Text("ui-rules-changed"))

    @property
    def finished(self) -> bool:
        return self.match.pending is None

    @property
    def in_play(self) -> bool:
        return self.playback.cursor is None and not self.finished

    @property
    def computers_turn(self) -> bool:
        pending = self.match.pending
        return (
            pending is not None
            and pending.side in self.saved.computer
            and not isinstance(pending, Throw)
        )

    @property
    def decision(self) -> Decision[Any] | None:
        return self.match.pending if self.in_play and not self.computers_turn else None

    @property
    def curtain(self) -> Curtain | None:
        return self.seats.curtain(self.match.pending)

    @property
    def busy(self) -> bool:
        # Frames drawn while the computer thinks would only slow it. It wakes the window when done.
        return super().busy or (self._computer_may_move and self.computer.advice().done())

    @property
    def side_to_act(self) -> Side | None:
        if self.in_play and self.match.pending is not None:
            return self.match.pending.side
        return super().side_to_act

    @property
    def offers_own_view(self) -> bool:
        """Whether the side to act can step into its own view, or back out of it."""
        pending, pieces = self.match.pending, self.match.state.pieces.values()
        if not self.seats.shared or pending is None or pending.private:
            return False
        # With any plot at all, so that the offer does not itself tell of a secret arrival.
        plotted = script_of(self.match.scenario).has_plot
        return (
            self.seats.alone is not None or plotted or any(p.hidden and p.in_play for p in pieces)
        )

    @property
    def second_thoughts(self) -> list[Node]:
        """The settled questions that a person may still ask for, such as a trump."""
        return [n for n in self.match.second_thoughts if n.entry.side in self.seats.people]

    @property
    def thinking_again(self) -> bool:
        """Whether the question is one of those, which `redo` leaves as it was settled."""
        decision = self.decision
        if decision is None or self.match.first_thought is None:
            return False
        return self.match.quick_answer(decision) is not None

    @property
    def habits_on_offer(self) -> list[Habit]:
        decision = self.decision
        if not isinstance(decision, Listed) or decision.habit is None:
            return []
        habits = [Habit.ALWAYS] if decision.may_be_always else []
        if any(option.passes for _, option in decision.options()):
            habits.append(Habit.NEVER)
        if self.match.quick_answer(decision) is not None:
            habits.append(Habit.ASK)
        return habits

    def update(self, now: int) -> Change | None:
        self._now, held = now, self.playback.held_until
        self._time_second_thoughts()
        if not self.computers_turn:
            self.computer.skipping = False
        elif not self._was_in_play:
            # The present is seen, with any card, before the computer moves on from it.
            self.computer.pause(now)
        elif self._computer_may_move and self.computer.ready(now, held):
            self._let_computer_move()
        change = super().update(now)
        if change is not None and self.lesson is not None:
            self.lesson.notice()
            if change.after.node.depth < change.before.node.depth:
                self.lesson.met({REWIND})
        return change

    def answer(self, answer: object) -> None:
        if self.thinking_again and answer == self.match.first_thought:
            # As if he had never asked, so that the button is still there.
            self.redo()
        else:
            self._do(partial(self.match.answer, answer))

    def set_habit(self, habit: Habit) -> None:
        self._do(partial(self.match.set_habit, habit))

    def think_again(self, node: Node) -> None:
        self._do(partial(self.match.think_again, node))

    def set_pace(self, side: Side, pace: Pace) -> None:
        first, second = (pace if each is side else self.saved.paces[each] for each in Side)
        self.saved.paces = first, second
        self._do(self._keep_pace)

    def set_level(self, side: Side, level: Level) -> None:
        first, second = (level if each is side else self.saved.levels[each] for each in Side)
        self.saved.levels = first, second
        self.keep()

    def switch_dice(self, real_dice: RealDice) -> None:
        self.saved.real_dice = real_dice
        self._do(partial(self.match.switch_dice, real_dice))

    def forget_habit(self, side: Side | None, kind: Text) -> None:
        del self.match.habits[side, kind]
        self.keep()

    def undo(self) -> None:
        self._do(self.match.undo)

    def take_back(self) -> None:
        self._do(self._take_back)

    def redo(self) -> None:
        self._do(self.match.redo)

    def lift_curtain(self) -> None:
        self._do(partial(self.seats.lift_curtain, self.match.pending))

    def toggle_own_view(self) -> None:
        self._do(partial(self.seats.toggle_own_view, self.side_to_act))

    def seating_shows_secrets(self, computer: tuple[Side, ...]) -> bool:
        """Whether someone could see another side's secrets if the computer had these sides."""
        changes = set(computer) != set(self.saved.computer)
        return changes and len(computer) < len(Side) and self.playback.had_private_views

    def seat(self, computer: tuple[Side, ...]) -> None:
        """Give these sides to the computer. If that shows secrets, both players must agree."""
        secrets = self.seating_shows_secrets(computer)
        if secrets:
            self.match.remark(Text("engine-seats-changed", sides=computer, count=len(computer)))
        self.seats.change(computer, secrets)
        self._do(self._keep_pace)

    def keep(self) -> None:
        self.autosave.save()

    def unsaved(self) -> bool:
        self.autosave.save()
        self.autosave.flush()
        return bool(self.autosave.trouble)

    def close(self) -> Path | None:
        super().close()
        self.computer.close()
        self.autosave.close()
        return None if self.autosave.trouble else self.autosave.path

    @property
    def _computer_may_move(self) -> bool:
        return self.in_play and self.computers_turn and self.curtain is None

    @property
    def _readers(self) -> list[Side]:
        return self.seats.people if self.playback.cursor is None else []

    def _viewpoint(self) -> Viewpoint:
        return Viewpoint(all_seeing=True) if self.finished else Viewpoint(self.seats.viewer)

    def _keep_pace(self) -> None:
        self.match.paces = _paces_of_people(self.saved)
        self.match.settle()

    def _time_second_thoughts(self) -> None:
        """The computer holds back a move that would end them, for a while."""
        head = self.match.history.head
        if not (self._computer_may_move and self.second_thoughts):
            self._graced = None
            self.computer.end_grace(self._now)
        elif head is not self._graced:
            self._graced = head
            self.computer.give_grace(self._now)

    def _let_computer_move(self) -> None:
        entries = self.match.history.line
        before = len(entries)
        pending, waits = self.match.pending, self.lesson is not None and self.lesson.enemy_waits
        self.match.answer(pending.default if pending and waits else self.computer.advice().result())
        self._settle()
        lines = (line for node in entries[before:] for line in node.entry.lines)
        if seen := [ln for ln in lines if not ln.quiet and self.playback.viewpoint.knows(ln)]:
            self.computer.pause(self._now, self.playback.speed * haste(seen))

    def _take_back(self) -> None:
        """Back over the computer's answers too, or it would only give them again."""
        self.match.take_back()
        while self.computers_turn and self.seats.people and self.match.can_take_back:
            self.match.take_back()

    def _do(self, change: Callable[[], None]) -> None:
        try:
            change()
        except IllegalAnswer as error:
            self.notices.append(error.reason)
        self.computer.pause(self._now)
        self._settle()

    def _settle(self) -> None:
        self.seats.follow(self.match.pending)
        self.playback.viewpoint = self._viewpoint()
        self.autosave.save()


def _paces_of_people(saved: Saved) -> dict[Side, Pace]:
    return {side: saved.paces[side] for side in Side if side not in saved.computer}
