"""What the plot has done so far."""

from __future__ import annotations

from collections.abc import Iterator

from game.common.plot.script import script_of
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Record
from game.engine.scenario_model import Cue
from game.engine.state import State


@frozen
class Chronicle(Record):
    """Events and exits go by their objects' ids."""

    # Each event with the turn in which it fired.
    fired: tuple[tuple[int, int], ...] = ()
    # Each event with the last turn in which it was called for or rolled for in vain.
    tried: tuple[tuple[int, int], ...] = ()
    # The percentage of the way to defeat that each side has been moved.
    penalties: tuple[int, int] = (0, 0)
    # Each piece that counted as it left, with its exit.
    departures: tuple[tuple[PieceId, int], ...] = ()
    # Each piece with the last turn in which it chose to stay in an exit.
    stayed: tuple[tuple[PieceId, int], ...] = ()

    def toll(self, side: Side, limit: int) -> int:
        """A side's penalties, in whatever counts toward the `limit` that beats it."""
        return limit * self.penalties[side] // 100


@frozen
class Noted(Event):
    quiet = True
    chronicle: Chronicle

    def apply(self, state: State) -> Iterator[Part]:
        yield self.chronicle


@frozen
class Penalised(Event):
    side: Side
    percent: int

    def apply(self, state: State) -> Iterator[Part]:
        chronicle = state.record(Chronicle)
        first, second = (
            so_far + self.percent * (side is self.side)
            for side, so_far in zip(Side, chronicle.penalties, strict=True)
        )
        yield replace(chronicle, penalties=(first, second))


def fired_in(state: State, name: str) -> int | None:
    """The turn in which an event fired. Of several with one name, the first to fire counts."""
    fired = dict(state.record(Chronicle).fired)
    named = script_of(state.scenario).triggers[name]
    return min((fired[each.id] for each in named if each.id in fired), default=None)


def has_come(state: State, cue: Cue) -> bool:
    return state.turn >= cue if isinstance(cue, int) else fired_in(state, cue) is not None
