"""A13.2. An objective belongs to the last steady unit that stood on it."""

from collections.abc import Iterable

from game.board import Hex
from game.common.objectives import Capture
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.setup.placements import ObjectivePlacement
from game.rules.asoiaf.tables import tables


@frozen
class ObjectiveTaken(Event):
    rule = "A13.2"
    side: Side
    at: Hex
    name: str

    def apply(self, state: State) -> Iterable[Part]:
        yield state.record(Holdings).owned(self.at, self.side)


class AsoiafCapture(Capture[ObjectivePlacement]):
    def holder(self, state: State, at: Hex) -> Side | None:
        return state.record(Holdings).owner(at)

    def claimant(self, state: State, objective: ObjectivePlacement) -> Side | None:
        """A hidden unit takes nothing, which would give it away. A prize must be seized."""
        for unit in state.at(Unit, objective.hex):
            if unit.steady and not (objective.prize or unit.hidden):
                return unit.side
        return None

    def taken(self, objective: ObjectivePlacement, side: Side) -> Event:
        return ObjectiveTaken(side, objective.hex, objective.name)


CAPTURE = AsoiafCapture(ObjectivePlacement)


def points_for(state: State, objective: ObjectivePlacement) -> int:
    return tables(state).score.default_objective if objective.value is None else objective.value
