"""Where a scenario's plot may put hosts and heroes."""

from collections.abc import Iterator, Sequence

from game.board import Hex, Pose
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.marshal import Marshal
from game.engine.parts import Part, Piece
from game.engine.state import State
from game.rules.edad_oscura.model.pieces import Hero, Host, Links
from game.rules.edad_oscura.model.terms import Kind
from game.rules.edad_oscura.movement.terrain import going


class EdadOscuraMarshal(Marshal):
    def may_stand(self, state: State, piece: Piece, pose: Pose) -> bool:
        if isinstance(piece, Host):
            return pose.hex in state.board and bool(going(state, pose.hex).cost(piece.kind))
        return any(host.side is piece.side for host in state.at(Host, pose.hex))

    def carrier(self, piece: Piece) -> PieceId | None:
        return piece.host if isinstance(piece, Hero) else None

    def likes(self, state: State, unit: Piece, at: Hex) -> float:
        """Foot likes whatever adds to its clash level; horse wants room to ride."""
        ground = going(state, at)
        mounted = isinstance(unit, Host) and unit.kind is Kind.HORSE
        return ground.clash - mounted * max(0, ground.horse - 2) * 2

    def regrouped(self, state: State, moved: Sequence[Piece]) -> Iterator[Part]:
        """A hero is with the host in his hex, and a host that has gone fights nobody this turn."""
        for hero in moved:
            if isinstance(hero, Hero) and hero.in_play:
                yield from (replace(hero, host=host.id) for host in state.at(Host, hero.hex))
        keys, pairs = {piece.id for piece in moved}, state.record(Links).pairs
        if len(kept := tuple(pair for pair in pairs if keys.isdisjoint(pair))) < len(pairs):
            yield Links(kept)
