"""What the ground of a hex means to a host, in a few words each."""

from collections.abc import Iterator

from game.board import Hex
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Text, signed
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Kind, say
from game.rules.edad_oscura.movement.terrain import going


def effects(view: State, at: Hex, piece: PieceId | None) -> Iterator[Text]:
    """A hero goes with his host. With no piece, the cost is that on foot."""
    mover = None if piece is None else view.pieces[piece]
    if isinstance(mover, Hero):
        mover = view.pieces.get(mover.host)
    ground = going(view, at)
    points = ground.cost(mover.kind if isinstance(mover, Host) else Kind.FOOT)
    yield say("ground-cost", points=points) if points else Text("engine-ground-closed")
    if ground.clash:
        yield say("ground-clash", by=signed(ground.clash))
