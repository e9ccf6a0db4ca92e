"""Events, the only way that state changes, and the ones that every rule set shares."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar

from game.board import Hex, Terrain
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Agenda, Clock, Earthworks, Outcome, Part, Task
from game.engine.state import State
from game.engine.text import Note, Text


class Mark(StrEnum):
    """What kind of moment an event is, for the timeline, animation and statistics.

    A SHOT or COMBAT names the attacker first and its target last.
    """

    TURN = "turn"
    ACTIVATION = "activation"
    MOVE = "move"
    SHOT = "shot"
    COMBAT = "combat"
    HIT = "hit"
    ROUT = "rout"
    DEATH = "death"
    DUEL = "duel"


# One of these is emitted for each whole ordered move, shot and resolved combat.
ACTIONS = (Mark.MOVE, Mark.SHOT, Mark.COMBAT)


@frozen
class Event(Note):
    """Something that happened. It gives the log a sentence, and the state its new parts."""

    mark: ClassVar[Mark | None] = None
    # A quiet event is bookkeeping: it is recorded, but has no sentence and needs no message.
    quiet: ClassVar[bool] = False
    # Whether it tells a player something new, so that it cannot be undone. A roll always
    # does, and so does a piece coming out of hiding.
    reveals: ClassVar[bool] = False

    def apply(self, state: State) -> Iterable[Part]:
        """The pieces and records that change, each as it now is."""
        return ()


@frozen
class Deployed(Event):
    quiet = True

    def apply(self, state: State) -> Iterable[Part]:
        rules = state.scenario.rules
        parts = list(rules.deploy(state.scenario))
        planned = any(isinstance(part, Agenda) for part in parts)
        return parts if planned else [*parts, Agenda((rules.opening,))]


@frozen
class Scheduled(Event):
    quiet = True
    tasks: tuple[Task, ...]

    def apply(self, state: State) -> Iterable[Part]:
        return (Agenda(self.tasks),)


@frozen
class TaskBegun(Event):
    """Marks the point in the history from which an open procedure is run again."""

    quiet = True

    def apply(self, state: State) -> Iterable[Part]:
        return (Agenda(state.agenda[1:]),)


@frozen
class TurnBegan(Event):
    mark = Mark.TURN
    turn: int

    def apply(self, state: State) -> Iterable[Part]:
        yield Clock(self.turn)


@frozen
class TerrainChanged(Event):
    at: Hex
    terrain: Terrain

    def apply(self, state: State) -> Iterable[Part]:
        yield Earthworks((*state.record(Earthworks).changed, (self.at, self.terrain)))


@frozen
class Released(Event):
    """Pieces that waited for their cue now take orders."""

    pieces: tuple[PieceId, ...]
    count: int

    def apply(self, state: State) -> Iterable[Part]:
        return (replace(state.pieces[key], waits=False) for key in self.pieces)


@frozen
class BattleEnded(Event):
    winner: Side | None
    reason: Text

    def apply(self, state: State) -> Iterable[Part]:
        yield Outcome(self.winner, self.reason)
        yield Agenda()


def after(state: State, *events: Event) -> State:
    """How things would stand after some events, with nothing logged. Rules use `Battle.emit`."""
    for event in events:
        state = state.with_parts(event.apply(state))
    return state
