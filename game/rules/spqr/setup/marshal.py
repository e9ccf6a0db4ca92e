"""Where a scenario's plot may put units and leaders."""

from collections.abc import Sequence

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.ids import PieceId
from game.engine.marshal import Marshal
from game.engine.parts import Piece
from game.engine.state import State
from game.rules.spqr.characters.leaders import is_stranded, note_exposure, rescue_stranded
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.hexsides import is_astride
from game.rules.spqr.movement.terrain import LEADERS_PAY_AS, ground, group, is_open


class SpqrMarshal(Marshal):
    def may_stand(self, state: State, piece: Piece, pose: Pose) -> bool:
        if isinstance(piece, Unit):
            passable = all(is_open(state, at, group(state, piece)) for at in pose.hexes)
            return passable and not is_astride(state, piece.kind, pose)
        return is_open(state, pose.hex, LEADERS_PAY_AS) and not is_stranded(
            state, pose.hex, piece.side
        )

    def likes(self, state: State, unit: Piece, at: Hex) -> float:
        """Height, and ground that does not disorder its kind."""
        assert isinstance(unit, Unit)
        return min(1, state.board.elevation(at)) - 2 * ground(state, at).hits[group(state, unit)]

    async def settle(self, battle: Battle, pieces: Sequence[PieceId]) -> None:
        poses = [battle.state.pieces[key].pose for key in pieces]
        rescue_stranded(battle, {at: None for p in poses for at in (*p.hexes, *p.adjacent)})
        note_exposure(battle, battle.state.all(Leader))
