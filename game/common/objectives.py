"""Places that are worth holding, and how they change hands."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Annotated, Generic, TypeVar

from pydantic import Field

from game.board import Hex
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.ids import Side
from game.engine.reporting import Way
from game.engine.scenario_model import Former, Placement
from game.engine.state import State
from game.engine.text import Text


class Objective(Placement):
    """A place worth holding. A rule set's subclass says what its `value` counts in."""

    value: int | None = Field(None, ge=0, le=99)
    owner: Side | None = Field(None, description="The side that holds it at the start.")
    holder: Annotated[Side | None, Former] = None

    @property
    def first_holder(self) -> Side | None:
        return self.holder if self.owner is None else self.owner


Kind = TypeVar("Kind", bound=Objective)


class Capture(ABC, Generic[Kind]):
    """A rule set says who can take an objective, and keeps the record of who holds each."""

    def __init__(self, kind: type[Kind]) -> None:
        self._kind = kind

    @abstractmethod
    def holder(self, state: State, at: Hex) -> Side | None: ...

    @abstractmethod
    def claimant(self, state: State, objective: Kind) -> Side | None:
        """The side that has a piece there which can take it."""

    @abstractmethod
    def taken(self, objective: Kind, side: Side) -> Event:
        """The event that makes a side its holder."""

    def held_by(self, state: State, side: Side) -> list[Kind]:
        return [
            each
            for each in state.scenario.placed(self._kind)
            if self.holder(state, each.hex) is side
        ]

    def ways(self, state: State, side: Side) -> list[Way]:
        """How many of the objectives a side holds, if there are any."""
        every, held = state.scenario.placed(self._kind), self.held_by(state, side)
        names = tuple(Text("ways-objective", name=each.name or None, at=each.hex) for each in held)
        words = Text("ways-objectives", held=names, count=len(held))
        return [Way(side, words, len(held), len(every), Text("ways-held"))] if every else []

    def due(self, state: State) -> Iterator[Event]:
        """An event for each objective that changes hands as the pieces now stand."""
        for objective in state.scenario.placed(self._kind):
            side = self.claimant(state, objective)
            if side is not None and side is not self.holder(state, objective.hex):
                yield self.taken(objective, side)

    def take_objectives(self, battle: Battle) -> None:
        for event in self.due(battle.state):
            battle.emit(event)
