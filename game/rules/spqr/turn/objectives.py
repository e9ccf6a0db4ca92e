"""S15.3: an objective belongs to the last side that ended a turn alone on it."""

from collections.abc import Iterator

from game.board import Hex
from game.common.objectives import Capture
from game.common.plot.placements import covered
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.state import State
from game.rules.spqr.model.pieces import Holdings
from game.rules.spqr.movement.zones import units_in
from game.rules.spqr.setup.placements import ObjectivePlacement


@frozen
class ObjectiveTaken(Event):
    rule = "S15.3"
    side: Side
    at: Hex
    name: str | None
    points: int

    def apply(self, state: State) -> Iterator[Part]:
        holders = dict(state.record(Holdings).holders) | {self.at: self.side}
        yield Holdings(tuple(holders.items()))


class SpqrCapture(Capture[ObjectivePlacement]):
    def holder(self, state: State, at: Hex) -> Side | None:
        return dict(state.record(Holdings).holders).get(at)

    def claimant(self, state: State, objective: ObjectivePlacement) -> Side | None:
        sides = {unit.side for unit in units_in(state, covered(objective)) if unit.standing}
        return sides.pop() if len(sides) == 1 else None

    def taken(self, objective: ObjectivePlacement, side: Side) -> Event:
        return ObjectiveTaken(side, objective.hex, objective.name or None, objective.value)


CAPTURE = SpqrCapture(ObjectivePlacement)
