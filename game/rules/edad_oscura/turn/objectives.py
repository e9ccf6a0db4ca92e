"""E13.3: an objective belongs to the last side that ended a turn on it."""

from collections.abc import Iterator

from game.board import Hex
from game.common.objectives import Capture
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.state import State
from game.rules.edad_oscura.model.pieces import Host, Objectives
from game.rules.edad_oscura.setup.placements import ObjectivePlacement


@frozen
class Captured(Event):
    rule = "E13.3"
    side: Side
    at: Hex

    def apply(self, state: State) -> Iterator[Part]:
        holders = dict(state.record(Objectives).holders) | {self.at: self.side}
        yield Objectives(tuple(holders.items()))


class EdadOscuraCapture(Capture[ObjectivePlacement]):
    def holder(self, state: State, at: Hex) -> Side | None:
        return dict(state.record(Objectives).holders).get(at)

    def claimant(self, state: State, objective: ObjectivePlacement) -> Side | None:
        return next((host.side for host in state.at(Host, objective.hex)), None)

    def taken(self, objective: ObjectivePlacement, side: Side) -> Event:
        return Captured(side, objective.hex)


CAPTURE = EdadOscuraCapture(ObjectivePlacement)
