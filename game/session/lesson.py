"""A guided first battle: one-sentence goals, shown while possible and met by any legal play."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Iterator, Set
from functools import cache

from game.engine.ids import Side
from game.engine.log import Line
from game.engine.match import Match
from game.engine.scenario_model import Model
from game.engine.text import Text
from game.folders import ASSETS
from game.saves.saved import Saved

# What the goal of looking back at the battle waits for, in place of a message key.
REWIND = "rewind"
# And that of ending one's orders.
FINISH = "finish"


class Goal(Model):
    """It is met by a line that uses a message key in `met_by`, or by a feat named there."""

    say: str
    met_by: tuple[str, ...]
    # The rule set's query for the ways to meet it. With none, it is always possible.
    when: str | None = None
    from_turn: int = 0
    # The enemy's lines meet it too.
    by_anyone: bool = False


class Syllabus(Model):
    # The sides that the computer plays. With none, the learner plays both.
    computer: tuple[Side, ...] = ()
    # Before this turn the computer gives only the usual answers, which leaves time to learn.
    enemy_stirs_in: int = 0
    # What to say while no goal is possible.
    meanwhile: str = "ui-lesson-watch"
    goal: tuple[Goal, ...] = ()


@cache
def syllabus_of(scenario: str) -> Syllabus:
    for path in (ASSETS / "lessons").iterdir():
        if path.stem == scenario:
            return Syllabus.model_validate(tomllib.loads(path.read_text(encoding="utf-8")))
    return Syllabus()


class Lesson:
    """It shows the first goal left that is possible. Its progress is kept in the battle's notes."""

    def __init__(self, saved: Saved, match: Match) -> None:
        self._saved, self._match = saved, match
        self._syllabus = syllabus_of(match.scenario.id)
        self._teaching = match.scenario.rules.teaching
        self.goals = self._syllabus.goal
        # Only a goal that has been on screen counts, so that none goes by unread.
        self._read: set[Goal] = set()
        self._entries = len(match.history.nodes)
        self._chosen: tuple[object, Goal | None] = None, None

    @property
    def left(self) -> tuple[Goal, ...]:
        goals = self.goals[self._saved.lesson :]
        return tuple(goal for goal in goals if goal.say not in self._saved.goals_met)

    @property
    def shown(self) -> Goal | None:
        moment = self._match.pending, self.left
        if self._chosen[0] != moment:
            self._chosen = moment, next(filter(self._is_possible, self.left), None)
        if (goal := self._chosen[1]) is not None:
            self._read.add(goal)
        return goal

    @property
    def sentence(self) -> Text:
        if (goal := self.shown) is not None:
            return Text(goal.say)
        if not self.left:
            return Text("ui-lesson-done")
        return Text(self._syllabus.meanwhile if self._is_asked else "ui-lesson-watch")

    @property
    def enemy_waits(self) -> bool:
        going_on = self._saved.lesson is not None and bool(self.left)
        return going_on and self._match.state.turn < self._syllabus.enemy_stirs_in

    def ways(self, goal: Goal) -> Iterator[object]:
        """The answers to the learner's question that lead to a goal."""
        decision = self._match.pending
        if decision is None or goal.when is None or not self._is_asked:
            return iter(())
        return self._teaching.ways[goal.when](self._match.state.view(decision.side), decision)

    def notice(self) -> None:
        """Take in what has been played since the last call."""
        nodes, computer = self._match.history.nodes, self._saved.computer
        entries, self._entries = [node.entry for node in nodes[self._entries :]], len(nodes)
        if not entries:
            return
        lines = [line for entry in entries for line in entry.lines]
        own = _keys_in(line for line in lines if line.side not in computer)
        if any(entry.answer == FINISH and entry.side not in computer for entry in entries):
            own.add(FINISH)
        for side in (side for side in Side if side not in computer):
            view = self._match.state.view(side)
            own |= {name for name, done in self._teaching.feats.items() if done(view, side)}
        self.met(own, _keys_in(lines))

    def met(self, own: Set[str], anyones: Set[str] = frozenset()) -> None:
        for goal in self._read.intersection(self.left):
            if not (anyones if goal.by_anyone else own).isdisjoint(goal.met_by):
                self._tick(goal)

    def skip(self) -> None:
        if (goal := self.shown) is not None:
            self._tick(goal)

    def close(self) -> None:
        self._saved.lesson = None

    def _tick(self, goal: Goal) -> None:
        self._saved.goals_met = tuple(sorted((*self._saved.goals_met, goal.say)))

    @property
    def _is_asked(self) -> bool:
        pending = self._match.pending
        return pending is not None and pending.side not in self._saved.computer

    def _is_possible(self, goal: Goal) -> bool:
        if not self._is_asked or self._match.state.turn < goal.from_turn:
            return False
        return goal.when is None or next(self.ways(goal), None) is not None


def _keys_in(lines: Iterable[Line]) -> set[str]:
    texts = (text for line in lines for text in (line.text, *(m.reason for m in line.modifiers)))
    return {key for text in texts for key in _keys(text)}


def _keys(text: Text) -> Iterator[str]:
    yield text.key
    for value in text.arguments.values():
        if isinstance(value, Text):
            yield from _keys(value)
