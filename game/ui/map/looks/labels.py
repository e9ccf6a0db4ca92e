"""Finds room for upright words on the map, so that none covers another or an enemy."""

import math
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.ids import PieceId, Side
from game.ui.map.camera import Point
from game.ui.map.looks.tokens import Token


class Label(NamedTuple):
    """`rect` is in pixels from the plane's origin."""

    piece: PieceId | None
    picture: Surface
    rect: Rect
    # Where the pole stands, if it is a standard.
    pole: tuple[int, int] | None = None


class Labels:
    def __init__(self, tokens: Mapping[PieceId, Token], size: int) -> None:
        self.placed: list[Label] = []
        self._bodies: dict[Side, list[Rect]] = {side: [] for side in Side}
        self._people: list[Rect] = []
        for token in tokens.values():
            squares = list(_squares(token, size))
            self._bodies[token.piece.side] += squares
            if token.counter.medallion:
                self._people += squares

    def room(
        self, rects: Iterable[Rect], side: Side | None, taken: list[Rect], most: float = math.inf
    ) -> Rect | None:
        """Of those that are clear of `taken` and of a side's enemies, the best.

        That is the one that hides least of its friends, if no more than `most` square pixels.
        The earlier ones are preferred.
        """
        enemies = [] if side is None else self._bodies[side.enemy]
        friends = list(chain(*self._bodies.values())) if side is None else self._bodies[side]
        best, least = None, math.inf
        for order, rect in enumerate(rects):
            if rect.collidelist(taken) >= 0 or rect.collidelist(enemies) >= 0:
                continue
            hidden = _covered(rect, friends) + 3 * _covered(rect, self._people)
            cost = hidden + order * rect.height * 2
            if hidden <= most and cost < least:
                best, least = rect, cost
            if not hidden:
                break
        return best

    @property
    def taken(self) -> list[Rect]:
        return [label.rect for label in self.placed]


def _covered(rect: Rect, others: list[Rect]) -> int:
    return sum(math.prod(rect.clip(others[index]).size) for index in rect.collidelistall(others))


def _squares(token: Token, size: int) -> Iterable[Rect]:
    """A few upright squares that roughly cover a piece, whichever way it faces."""
    if token.counter.medallion:
        yield around(token.point, size, 0.42 * token.scale)
        return
    (x, y), angle = token.point, math.radians(token.degrees)
    across = (-0.75, -0.38, 0, 0.38, 0.75) if token.piece.pose.wide else (-0.27, 0, 0.27)
    for right in across:
        yield around((x + right * math.cos(angle), y + right * math.sin(angle)), size, 0.38)


def around(point: Point, size: int, side: float) -> Rect:
    left, top = ((each - side / 2) * size for each in point)
    return Rect(left, top, side * size, side * size)
