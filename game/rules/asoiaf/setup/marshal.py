"""Where a scenario's plot may put units and characters."""

from collections.abc import Iterator, Sequence

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.marshal import Marshal
from game.engine.parts import Absence, Part, Piece
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Character, Rated, Unit, unit_at
from game.rules.asoiaf.movement.hiding import reveal_around
from game.rules.asoiaf.movement.terrain import can_stand, ground


class AsoiafMarshal(Marshal):
    def may_stand(self, state: State, piece: Piece, pose: Pose) -> bool:
        assert isinstance(piece, Rated)
        carried = isinstance(piece, Character) and unit_at(state, pose.hex) is not None
        return can_stand(state, pose.hex, piece.mounted and not carried)

    def likes(self, state: State, unit: Piece, at: Hex) -> float:
        """Foot likes cover, and horse the open."""
        assert isinstance(unit, Unit)
        if unit.mounted:
            return super().likes(state, unit, at)
        return min(1, state.board.elevation(at)) + ground(state, at).cover / 5

    def regrouped(self, state: State, moved: Sequence[Piece]) -> Iterator[Part]:
        """A9.3. A character is with the unit in his hex, if either of them has just come there."""
        keys = {piece.id for piece in moved}
        for who in state.all(Character):
            unit = unit_at(state, who.hex)
            host = unit.id if unit and (unit.side, unit.hidden) == (who.side, who.hidden) else None
            if host != who.host and not keys.isdisjoint((who.id, who.host, host)):
                yield replace(who, host=host)
        for piece in moved:
            if isinstance(piece, Unit) and piece.absence is Absence.EXITED:
                yield replace(piece, order=None)
            elif isinstance(piece, Character) and piece.absence is Absence.EXITED:
                yield replace(piece, host=None)

    async def settle(self, battle: Battle, pieces: Sequence[PieceId]) -> None:
        """A8.3. Before the first round, the Stealth tests see to who stays hidden."""
        for key in pieces if battle.state.turn else ():
            if battle.state.pieces[key].in_play:
                reveal_around(battle, key)
