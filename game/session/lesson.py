"""A guided first battle: one-sentence goals that stay on screen, met by any legal play."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Iterator
from functools import cache

from game.engine.ids import Side
from game.engine.log import Line
from game.engine.scenario_model import Model
from game.engine.text import Text
from game.folders import ASSETS
from game.saves.saved import Saved

# What the goal of looking back at the battle waits for, in place of a message key.
REWIND = "rewind"


class Goal(Model):
    """It is met by a line that uses any one of the message keys in `met_by`."""

    say: str
    met_by: tuple[str, ...]


class Syllabus(Model):
    # The sides that the computer plays. With none, the learner plays both.
    computer: tuple[Side, ...] = ()
    goal: tuple[Goal, ...] = ()


@cache
def syllabus_of(scenario: str) -> Syllabus:
    for path in (ASSETS / "lessons").iterdir():
        if path.stem == scenario:
            return Syllabus.model_validate(tomllib.loads(path.read_text(encoding="utf-8")))
    return Syllabus()


class Lesson:
    """Its progress is kept in the battle's notes, so that it goes on after a break."""

    def __init__(self, saved: Saved) -> None:
        self._saved = saved
        self.goals = syllabus_of(saved.history.scenario.id).goal

    @property
    def left(self) -> tuple[Goal, ...]:
        return self.goals[self._saved.lesson :]

    def notice(self, lines: Iterable[Line]) -> None:
        own = (line for line in lines if line.side not in self._saved.computer)
        texts = (text for line in own for text in (line.text, *(m.reason for m in line.modifiers)))
        self.met({key for text in texts for key in _keys(text)})

    def met(self, keys: set[str]) -> None:
        """Only the goal on screen counts, so that none goes by unread."""
        if self.left and not keys.isdisjoint(self.left[0].met_by):
            self.skip()

    def skip(self) -> None:
        if self._saved.lesson is not None:
            self._saved.lesson += 1

    def close(self) -> None:
        self._saved.lesson = None


def _keys(text: Text) -> Iterator[str]:
    yield text.key
    for value in text.arguments.values():
        if isinstance(value, Text):
            yield from _keys(value)
