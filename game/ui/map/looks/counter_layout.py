"""Where each counter of a view lies, stacks included, and which one a point is on."""

import math
from typing import NamedTuple

from game.board import Hex, Layout, Pose
from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.engine.presentation import Counter
from game.engine.state import State, per_state
from game.ui.map.camera import Point, between
from game.ui.map.looks.counters import MEDALLION
from game.ui.toolkit.theme import Livery, livery

# Where medallions sit when they share a hex, clear of a shield's figures.
_PERCHES = ((-0.33, 0.35), (0.33, 0.35), (0, 0.5), (-0.5, 0), (0.5, 0))
_PERCHED = 0.66


class Token(NamedTuple):
    piece: Piece
    counter: Counter
    livery: Livery
    point: Point
    scale: float = 1


def middle(layout: Layout, pose: Pose) -> Point:
    return between(layout.point(pose.hexes[0]), layout.point(pose.hexes[-1]), 0.5)


@per_state
def tokens(view: State) -> dict[PieceId, Token]:
    """In drawing order."""
    presenter, layout = view.scenario.rules.presenter, view.board.layout
    counters = {piece.id: presenter.counter(view, piece.id) for piece in view.all(Piece)}
    order = sorted(counters, key=lambda piece: (counters[piece].medallion, counters[piece].layer))
    rank = {piece: index for index, piece in enumerate(order)}
    laid = {}
    for piece in (view.pieces[each] for each in order):
        counter, (x, y), scale = counters[piece.id], middle(layout, piece.pose), 1.0
        stack = sorted(view.occupants[piece.hex], key=rank.__getitem__)
        alike = [other for other in stack if counters[other].medallion == counter.medallion]
        if counter.medallion and len(stack) > 1:
            dx, dy = _PERCHES[alike.index(piece.id) % len(_PERCHES)]
            x, y, scale = x + dx, y + dy, _PERCHED
        elif len(alike) > 1:
            shift = 0.1 * ((len(alike) - 1) / 2 - alike.index(piece.id))
            x, y = x + shift, y + shift
        laid[piece.id] = Token(piece, counter, livery(view.scenario, piece.side), (x, y), scale)
    return laid


def stack_at(view: State, at: Hex) -> list[PieceId]:
    """The top shield first, then those beneath it, then the medallions."""
    laid = tokens(view)
    stack = reversed(view.occupants.get(at, ()))
    return sorted(stack, key=lambda p: (laid[p].counter.medallion, -laid[p].counter.layer))


def piece_at(view: State, point: Point) -> PieceId | None:
    at = view.board.layout.hex_at(*point)
    stack = stack_at(view, at)
    # A perched medallion overhangs its hex.
    for token in (tokens(view)[p] for near in (at, *at.neighbours) for p in stack_at(view, near)):
        if token.counter.medallion and math.dist(token.point, point) < MEDALLION * token.scale:
            return token.piece.id
    return stack[0] if stack else None
