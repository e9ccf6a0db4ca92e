"""S15 in words: how each side wins, and why the battle ended."""

from collections.abc import Mapping, Sequence

from game.common import forces
from game.common.victory import holding_out
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece
from game.engine.reporting import Way
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.setup.placements import ObjectivePlacement
from game.rules.spqr.turn.objectives import CAPTURE
from game.rules.spqr.turn.victory import VICTORY


class SpqrStakes:
    def measure(self, view: State) -> Text:
        return Text("spqr-stakes-measure")

    def nearness(self, view: State, side: Side) -> tuple[int, int]:
        return VICTORY.nearness(view, side)

    def tolls(self, view: State, side: Side) -> Mapping[PieceId, int]:
        return {piece.id: forces.value(view, piece) for piece in forces.losses(view, side, Piece)}

    def aim(self, view: State, side: Side) -> Text:
        level = VICTORY.nearness(view, side.enemy).limit
        whole = forces.remaining(view, side.enemy)
        return Text(
            "spqr-stakes-aim", enemy=side.enemy, level=level, whole=whole, short=whole < level
        )

    def ways(self, view: State, side: Side) -> Sequence[Way]:
        return CAPTURE.ways(view, side)

    def terms(self, view: State) -> Sequence[Text]:
        last = view.scenario.options.turn_limit
        found = [Text("spqr-stakes-points")]
        found += (
            Text("spqr-stakes-objective", name=each.name or None, at=each.hex, points=each.value)
            for each in view.scenario.placed(ObjectivePlacement)
        )
        if holding_out(view) is None:
            found.append(Text("spqr-stakes-night", turn=last))
        return found

    def verdict(self, final: State) -> Text:
        winner, beaten = final.winner, VICTORY.beaten(final)
        if not beaten:
            return Text("spqr-verdict-night", turn=final.turn, winner=winner)
        if winner is None:
            return Text("spqr-verdict-level", turn=final.turn)
        loser = winner.enemy
        if len(beaten) == 1:
            return Text("spqr-verdict-one", turn=final.turn, loser=loser)
        more, less = (-VICTORY.nearness(final, side).margin for side in (loser, winner))
        return Text("spqr-verdict-both", turn=final.turn, loser=loser, more=more, less=less)

    def standing(self, view: State, side: Side) -> Text:
        near = VICTORY.nearness(view, side)
        if near.margin < 0:
            return Text("spqr-standing-over", points=near.lost, level=near.limit, over=-near.margin)
        return Text("spqr-standing", points=near.lost, level=near.limit, share=near.share)
