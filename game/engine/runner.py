"""Steps rules from one decision to the next, with no event loop."""

from collections.abc import Coroutine
from typing import Any

from game.engine.battle import Battle
from game.engine.decisions import Decision
from game.engine.events import TaskBegun
from game.engine.log import Line
from game.engine.text import Note

_TASK_BEGUN = TaskBegun()


class Runner:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.pending: Decision[Any] | None = None
        # What a fork needs to run the open task again: its start, and each prompt's answer since.
        self.task_start = battle.state
        self.answers: list[tuple[Note, object]] = []
        self._procedure: Coroutine[Any, Any, None] | None = None

    def advance(self, value: object = None) -> tuple[Line, ...]:
        """Give the paused rule its answer and run on. Returns what happened on the way."""
        battle = self.battle
        if self.pending is not None:
            self.answers.append((self.pending.prompt, value))
        self.pending = None
        while self._procedure is not None or not battle.state.over:
            if self._procedure is None:
                self.task_start, self.answers, battle.drawn = battle.state, [], []
                task = battle.state.agenda[0]
                battle.emit(_TASK_BEGUN)
                self._procedure, value = task.run(battle), None
            try:
                self.pending = self._procedure.send(value)
                break
            except StopIteration:
                self._procedure = None
        lines, battle.lines = tuple(battle.lines), []
        return lines
