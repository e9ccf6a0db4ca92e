"""The events that several chapters share. The others stand beside the rule that emits them."""

from collections.abc import Iterable

from game.board import Hex, Pose
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Character, Order, Unit, attached_to
from game.rules.asoiaf.model.records import Round
from game.rules.asoiaf.model.terms import Fate


@frozen
class TookOver(Event):
    quiet = True
    mark = Mark.ACTIVATION
    side: Side

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.record(Round), acting=self.side)


@frozen
class Stepped(Event):
    """One hex entered or one turn made. A unit takes its characters along (A9.3)."""

    quiet = True
    piece: PieceId
    pose: Pose

    def apply(self, state: State) -> Iterable[Part]:
        piece = state.pieces[self.piece]
        yield replace(piece, pose=self.pose)
        if isinstance(piece, Unit) and piece.hex != self.pose.hex:
            yield from (replace(c, pose=Pose(self.pose.hex)) for c in attached_to(state, piece))


@frozen
class Moved(Event):
    mark = Mark.MOVE
    piece: PieceId
    to: Hex
    ran: bool = False


@frozen
class OrderSet(Event):
    """Progress up a wall is lost with the order that made it (A10.2)."""

    quiet = True
    unit: PieceId
    order: Order | None

    def apply(self, state: State) -> Iterable[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, order=self.order, climbed=unit.climbed * (self.order == unit.order))


@frozen
class Attached(Event):
    rule = "A9.3"
    who: PieceId
    host: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        place = Pose(state.pieces[self.host].hex)
        yield replace(state.get(Character, self.who), host=self.host, pose=place)


@frozen
class UnitLost(Event):
    """Whoever was with the unit stays where it stood, lone."""

    mark = Mark.DEATH
    unit: PieceId
    fate: Fate

    def apply(self, state: State) -> Iterable[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, in_play=False, fate=self.fate, order=None)
        yield from (replace(each, host=None) for each in attached_to(state, unit))
