"""How a scenario's plot may put a rule set's pieces on the map and take them off it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.board import Hex, Pose, Terrain
from game.engine.battle import Battle
from game.engine.ids import PieceId
from game.engine.parts import Part, Piece
from game.engine.state import State


class Marshal:
    def may_stand(self, state: State, piece: Piece, pose: Pose) -> bool:
        """Whether it may be there, other units aside."""
        return True

    def carrier(self, piece: Piece) -> PieceId | None:
        """The unit that a person cannot be without, and so comes and goes with."""
        return None

    def likes(self, state: State, unit: Piece, at: Hex) -> float:
        """How good a hex is to deploy in: 0 for level, open ground, and about 1 for a hill."""
        terrain, elevation = state.board.cells[at]
        return min(1, elevation) - 2 * (terrain not in (Terrain.CLEAR, Terrain.ROAD))

    def regrouped(self, state: State, moved: Sequence[Piece]) -> Iterable[Part]:
        """Whatever says who is with whom, now that some pieces have come, gone or moved."""
        return ()

    async def settle(self, battle: Battle, pieces: Sequence[PieceId]) -> None:
        """What follows by the rules from their having come, gone or moved."""
