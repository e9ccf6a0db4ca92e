"""A piece as a look has placed it on the board's plane."""

from typing import NamedTuple

from game.board import Hex, Layout, Pose
from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.engine.presentation import Counter
from game.engine.state import State, per_state
from game.ui.map.camera import Point, between
from game.ui.toolkit.theme import Livery


class Token(NamedTuple):
    piece: Piece
    counter: Counter
    livery: Livery
    point: Point
    # Clockwise from the top of the page.
    degrees: int = 0
    # The share of its usual room that it has in a stack.
    scale: float = 1
    # Which foot its ranks have forward, while they march.
    stride: int = 0

    @property
    def appearance(self) -> tuple[object, ...]:
        """All that a piece's picture depends on while it stands still."""
        piece = self.piece
        return self.counter, self.livery, self.degrees, self.scale, piece.hidden, piece.pose.wide


def middle(layout: Layout, pose: Pose) -> Point:
    return between(layout.point(pose.hexes[0]), layout.point(pose.hexes[-1]), 0.5)


@per_state
def counters(view: State) -> dict[PieceId, Counter]:
    """In drawing order: units from the bottom of their stacks up, then leaders and heroes."""
    presenter = view.scenario.rules.presenter
    found = [(piece.id, presenter.counter(view, piece.id)) for piece in view.all(Piece)]
    return dict(sorted(found, key=lambda each: (each[1].medallion, each[1].layer)))


def stack_at(view: State, at: Hex) -> list[PieceId]:
    """The top unit first, then those beneath it, then the leaders and heroes."""
    described = counters(view)
    stack = reversed(view.occupants.get(at, ()))
    return sorted(stack, key=lambda piece: (described[piece].medallion, -described[piece].layer))


def place_in_stack(view: State, piece: Piece) -> tuple[int, int]:
    """Its place from the top among the units in its hex, or among the people; and their number."""
    if len(stack := view.occupants[piece.hex]) == 1:
        return 0, 1
    described, above, alike = counters(view), 0, 0
    own = described[piece.id]
    for other in stack:
        if (counter := described[other]).medallion == own.medallion:
            alike += 1
            above += (counter.layer, other) > (own.layer, piece.id)
    return above, alike
