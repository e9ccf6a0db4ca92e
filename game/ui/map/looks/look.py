"""A way to show pieces: where each lies, its picture, and which one a point is on."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import Surface

from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.engine.presentation import Counter, Wording
from game.engine.state import State, per_state
from game.ui.map.camera import Point
from game.ui.map.looks.labels import Labels
from game.ui.map.looks.tokens import Token, counters, stack_at

Say = Callable[[Wording], str]


class Look(ABC):
    # Below this many pixels to a hex, a piece's details cannot be made out.
    detailed: int
    # The radius, in hexes, of a leader or hero who has a hex to himself.
    person: float

    @abstractmethod
    def place(self, view: State, piece: Piece, counter: Counter) -> Token: ...

    @abstractmethod
    def picture(self, token: Token, size: int, near: bool, ringed: bool = False) -> Surface:
        """Centred on the token's point, at `size` pixels to a hex. A ring says that it can act."""

    def labels(self, view: State, size: int, near: bool, lettering: int, say: Say) -> Labels:
        """The upright words beside the pieces, `lettering` pixels high."""
        return Labels(self.tokens(view), size)

    def tokens(self, view: State) -> dict[PieceId, Token]:
        """In drawing order."""
        return _tokens(view, self)

    def piece_at(self, view: State, point: Point) -> PieceId | None:
        at, tokens = view.board.layout.hex_at(*point), self.tokens(view)
        # A leader who shares a hex may overhang it.
        nearby = (tokens[piece] for near in (at, *at.neighbours) for piece in stack_at(view, near))
        people = [
            (distance, token.piece.id)
            for token in nearby
            if token.counter.medallion
            and (distance := math.dist(token.point, point)) < self.person * token.scale
        ]
        return min(people)[1] if people else next(iter(stack_at(view, at)), None)


@per_state
def _tokens(view: State, look: Look) -> dict[PieceId, Token]:
    described = counters(view).items()
    return {piece: look.place(view, view.pieces[piece], counter) for piece, counter in described}
