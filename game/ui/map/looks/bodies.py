"""The ground that a unit covers, facing up, in hexes from the middle of its footprint."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.engine.presentation import Counter, Engine, Shape, Troops
from game.ui.map.camera import Point
from game.ui.map.looks.tokens import Token
from game.ui.toolkit.theme import Livery

# How far ahead of its middle a unit's front edge is, and how deep the deepest is.
FRONT, DEPTH = 0.28, 0.58
MOUNTED = (Troops.HORSE, Troops.LANCERS, Troops.LIGHT_HORSE, Troops.CATAPHRACTS)
# With no more than this share left, a unit is about to break.
BREAKING = 1 / 3
# Wear is drawn in this many steps, so that units share their pictures.
_STEPS = 8
_VARIANTS = 4


class Body(NamedTuple):
    """All that a unit's picture depends on."""

    troops: Troops
    shape: Shape
    engine: Engine | None
    livery: Livery
    wide: bool
    # How much of it is gone, from 0 to 1.
    wear: float
    breaking: bool
    routed: bool
    # The share of the usual depth that it has in a stack.
    share: float
    # How many figures stand for a crowd.
    crowd: int
    variant: int
    stride: int

    @classmethod
    def of(cls, token: Token, near: bool) -> "Body":
        """From afar, the places of single figures do not show unless they have scattered."""
        piece, counter = token.piece, token.counter
        variant = piece.id % _VARIANTS if near or counter.hatched else 0
        stride = token.stride if near else 0
        return _body(counter, token.livery, piece.pose.wide, token.scale, variant, stride)

    @property
    def width(self) -> float:
        if self.shape is Shape.CROWD:
            return min(0.98, 0.44 + 0.0145 * self.crowd)
        usual = {Shape.COLUMN: 0.46, Shape.SQUARE: 0.68, Shape.TORTOISE: 0.72}.get(self.shape, 0.95)
        return usual + self.wide

    @property
    def depth(self) -> float:
        if self.shape is Shape.CROWD:
            return self.width * 0.74 * self.share
        usual = {Shape.COLUMN: 0.78, Shape.SQUARE: 0.68, Shape.WALL: 0.42}.get(self.shape, DEPTH)
        return usual * self.share

    def outline(self, depth: float) -> list[Point]:
        """From the front edge's left end, clockwise. The front edge is the first `front` points."""
        half, top = self.width / 2, -FRONT * self.share
        if self.shape is Shape.WEDGE:
            shoulder = top + depth * 0.62
            corners = (-half, shoulder), (0, top - 0.06), (half, shoulder)
            return [*corners, (half, top + depth), (-half, top + depth)]
        if self.shape is Shape.CROWD:
            angles = (math.radians(-150 + 15 * step) for step in range(24))
            return [(half * math.cos(a), top + depth / 2 * (1 + math.sin(a))) for a in angles]
        return [(-half, top), (half, top), (half, top + depth), (-half, top + depth)]

    def front(self, depth: float) -> list[Point]:
        outline = self.outline(depth)
        if self.shape is Shape.SQUARE:
            return [*outline, outline[0]]
        return outline[: {Shape.WEDGE: 3, Shape.CROWD: 9}.get(self.shape, 2)]


@lru_cache(maxsize=2048)
def _body(
    counter: Counter, livery: Livery, wide: bool, share: float, variant: int, stride: int
) -> Body:
    (troops, shape, engine), left, routed = counter.ranks, counter.share_left, counter.hatched
    soldiers = counter.pips[0] if counter.pips and shape is Shape.CROWD else 0
    wear, breaking = math.ceil((1 - left) * _STEPS) / _STEPS, left <= BREAKING and not routed
    crowd = soldiers and min(42, math.ceil(2 * soldiers**0.42))
    return Body(
        troops, shape, engine, livery, wide, wear, breaking, routed, share, crowd, variant, stride
    )
