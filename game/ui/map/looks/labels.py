"""Finds room for upright words on the map, so that none covers another or an enemy."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.ids import PieceId, Side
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
            person, wide = token.counter.medallion, token.piece.pose.wide
            squares = _squares(token.point, token.degrees, token.scale, person, wide, size)
            self._bodies[token.piece.side] += squares
            if person:
                self._people += squares

    def room(
        self,
        rects: Iterable[Rect],
        side: Side | None,
        taken: list[Rect],
        most: float = math.inf,
        berth: int = 0,
    ) -> Rect | None:
        """Of those that are clear of `taken`, and of a side's enemies by a `berth`, the best.

        That is the one that hides least of its friends, if no more than `most` square pixels.
        The earlier ones are preferred.
        """
        enemies = [] if side is None else self._bodies[side.enemy]
        friends = list(chain(*self._bodies.values())) if side is None else self._bodies[side]
        best, least = None, math.inf
        for order, rect in enumerate(rects):
            if order * rect.height * 2 >= least:
                break
            if rect.collidelist(taken) >= 0 or rect.inflate(berth, berth).collidelist(enemies) >= 0:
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
    covered = 0
    for index in rect.collidelistall(others):
        _, _, width, height = rect.clip(others[index])
        covered += width * height
    return covered


@lru_cache(maxsize=4096)
def _squares(
    point: tuple[float, float], degrees: int, scale: float, person: bool, wide: bool, size: int
) -> list[Rect]:
    """A few upright squares that roughly cover a piece, whichever way it faces."""
    x, y = point[0] * size, point[1] * size
    if person:
        side = 0.42 * scale * size
        # His head counts, and his base does not.
        return [Rect(x - side / 2, y - side * 0.8, side, side * 1.1)]
    return [each.move(x, y) for each in _about_origin(degrees, wide, size)]


@lru_cache(maxsize=32)
def _about_origin(degrees: int, wide: bool, size: int) -> list[Rect]:
    cos, sin, side = math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), 0.38 * size
    across = (-0.75, -0.38, 0, 0.38, 0.75) if wide else (-0.27, 0, 0.27)
    return [Rect(r * cos * size - side / 2, r * sin * size - side / 2, side, side) for r in across]
