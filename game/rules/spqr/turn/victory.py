"""S15: rout points, and the end of the battle when an army withdraws or night falls."""

from game.common.victory import Ending, Nearness, Victory
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.ruleset import Forces
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.model.pieces import Leader, Losses, Unit
from game.rules.spqr.setup.placements import army
from game.rules.spqr.tables import tables
from game.rules.spqr.turn.objectives import CAPTURE


class SpqrForces(Forces):
    def strength(self, state: State, piece: Piece) -> int:
        """The rout points of a unit that still stands, or is yet to come, or has got away."""
        sound = isinstance(piece, Unit) and (piece.standing or piece.absence is not None)
        return self.value(state, piece) if sound else 0

    def value(self, state: State, piece: Piece) -> int:
        assert isinstance(piece, Unit | Leader)
        return piece.worth(tables(state).rout_points)


class SpqrVictory(Victory):
    def losses(self, state: State, side: Side) -> Nearness:
        ground = sum(each.value for each in CAPTURE.held_by(state, side.enemy))
        points = state.record(Losses).points[side] + ground
        return Nearness(points, army(state, side).withdrawal_level)

    def one_beaten(self, state: State, loser: Side) -> Ending:
        points, level = self.nearness(state, loser)
        reason = Text("spqr-withdraws", side=loser, points=points, level=level)
        return Ending(loser.enemy, reason, "S15.1")

    def both_beaten(self, state: State) -> Ending:
        """The army that is further past its withdrawal level loses."""
        winner = Side.with_more(lambda side: self.nearness(state, side).margin)
        if winner is None:
            return Ending(None, Text("spqr-both-withdraw"), "S15.1")
        return self.one_beaten(state, winner.enemy)

    def out_of_time(self, state: State) -> Ending:
        """The army with the smaller share of its withdrawal level wins."""
        shares = [self.nearness(state, side).share for side in Side]
        reason = Text(
            "spqr-nightfall", first=Side.FIRST, ours=shares[0], second=Side.SECOND, theirs=shares[1]
        )
        return Ending(Side.with_more(lambda side: -shares[side]), reason, "S15.2")


VICTORY = SpqrVictory()
