"""A scenario fought many times by the computer, to show its author how it goes."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median_low
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.engine.ids import PieceId, Side
from game.engine.scenario_model import Scenario
from game.engine.text import Text
from game.players.simulation import Result, Series

BATTLES = 20


class Turns(NamedTuple):
    first: int
    usual: int
    last: int

    @classmethod
    def of(cls, turns: list[int]) -> "Turns":
        return cls(min(turns), median_low(turns), max(turns))


class Finish(NamedTuple):
    """The battles that ended in one way, with one of usual length as their example."""

    winner: Side | None
    battles: int
    turns: Turns
    example: Result


class Trial:
    """It starts at once, in other processes. `close` ends them, and deletes the saves."""

    def __init__(self, scenario: Scenario, battles: int = BATTLES) -> None:
        self.battles = battles
        self.results: list[Result] = []
        self.failures: list[Result] = []
        self._saves = TemporaryDirectory(prefix="triarii-", ignore_cleanup_errors=True)
        series = Series(scenario, ("computer", "computer"), Path(self._saves.name))
        # One core is left to the window and Tiled.
        self._run = series.in_background(range(1, battles + 1), max(1, (os.cpu_count() or 1) - 1))

    @property
    def done(self) -> bool:
        return len(self.results) + len(self.failures) == self.battles

    def update(self) -> bool:
        """Whether more battles have ended. Raises `BrokenProcessPool` if a worker has died."""
        fresh = self._run.finished()
        for result in fresh:
            (self.failures if result.failure else self.results).append(result)
        if fresh and self.done:
            self._run.stop()
        return bool(fresh)

    def close(self) -> None:
        self._run.stop()
        self._saves.cleanup()


def finishes(results: list[Result]) -> list[Finish]:
    """The commonest first."""
    alike: dict[object, list[Result]] = {}
    for result in sorted(results, key=lambda result: (result.turns, result.seed)):
        alike.setdefault((result.winner, *_manner(result.reason)), []).append(result)
    found = (
        Finish(same[0].winner, len(same), Turns.of([r.turns for r in same]), _middle(same))
        for same in alike.values()
    )
    return sorted(found, key=lambda finish: -finish.battles)


def _middle(results: list[Result]) -> Result:
    return results[(len(results) - 1) // 2]


def firings(results: list[Result], event: PieceId) -> list[int]:
    """The turn in which an event fired, for each battle in which it did."""
    return [turn for result in results for key, turn in result.fired if key == event]


def _manner(reason: Text | None) -> Iterator[object]:
    """What a reason says without its figures: its message, and the event or exit that it names."""
    if reason is not None:
        yield reason.key
        yield from (reason.arguments.get(name) for name in ("event", "way"))
