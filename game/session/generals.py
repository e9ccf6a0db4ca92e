"""Lets a general think in another process, so that the window stays smooth."""

from __future__ import annotations

from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any

from game.engine.decisions import Decision
from game.engine.match import Match
from game.engine.state import State
from game.players.general import General, best_script_in
from game.players.tactics import ask
from game.players.workers import Worker
from game.saves.parcels import Parcel


class Staff:
    def __init__(self) -> None:
        self.worker = Worker()
        self.thinking = False
        # While it is set, a search gives the best that it has so far, and none is begun.
        self.hurried = False

    def answer(self, general: General, fork: Match, state: State, asked: Decision[Any]) -> object:
        """For a background thread, which waits. `fork` is of the general's own view."""
        general.plan(state, asked, lambda _: 0 if self.hurried else self._think(fork, general.seed))
        return ask(general, state, asked)

    def hurry(self, hurried: bool) -> None:
        self.hurried = hurried
        if hurried:
            self.worker.hurry()

    def _think(self, fork: Match, seed: int | str) -> int:
        parcel = Parcel.of(fork.scenario, (node.entry for node in fork.history.line))
        try:
            job = self.worker.submit(partial(best_script_in, parcel, seed))
            self.thinking = True
            self.hurry(self.hurried)
            return job.result()
        except BrokenProcessPool:
            # It plays this one as a captain, and a new process takes the next.
            return 0
        finally:
            self.thinking = False
