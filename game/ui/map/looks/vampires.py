"""Vampires. All are pale and red-eyed; each cloak and head has an outline of its own."""

from collections.abc import Callable

from game.ui.map.camera import Point
from game.ui.map.looks.pen import Pen
from game.ui.map.looks.soldiers import STEEL
from game.ui.toolkit.theme import Livery

BLOOD = (190, 20, 36)
_PALE, _BLACK, _BONE, _PELT = (232, 236, 244), (24, 20, 30), (236, 224, 190), (122, 112, 104)
_RIM = 0.022
# The right half of each.
_WINGS = [(0.1, -0.2), (0.34, -0.36), (0.56, -0.1), (0.5, 0.16), (0.41, 0.06), (0.32, 0.28)]
_WINGS += [(0.22, 0.16), (0.12, 0.36)]
_ROBE = [(0.12, -0.22), (0.36, 0.02), (0.3, 0.12), (0.22, 0.06), (0.32, 0.42)]
_MANTLE = [(0.1, -0.22), (0.4, -0.3), (0.36, -0.08), (0.28, -0.06), (0.36, 0.34)]
_RAGS = [(0.1, -0.22), (0.32, -0.18), (0.46, 0.06), (0.33, 0.04), (0.4, 0.28), (0.24, 0.18)]
_RAGS += [(0.18, 0.36)]
_BELL = [(0.12, -0.2), (0.26, -0.12), (0.5, 0.38), (0.2, 0.42)]


def draw_vampire(pen: Pen, livery: Livery, variant: int, legs: Callable[[], None]) -> None:
    half, lining, head = _KINDS[variant % len(_KINDS)]
    cloak = _mirrored(half)
    pen.line([*cloak, cloak[0]], 0.09, _PALE)
    pen.shape(cloak, _BLACK, _RIM)
    pen.shape([(x * 0.84, y * 0.82) for x, y in cloak], lining)
    legs()
    pen.box((0, 0), (0.24, 0.42), _BLACK, 0.05, _RIM)
    pen.line([(-0.1, -0.16), (0.1, 0.14)], 0.07, livery.bright)
    head(pen)
    for x in (-0.052, 0.052):
        pen.disc((x, -0.335), 0.032, BLOOD)
    pen.line([(-0.045, -0.25), (0.045, -0.25)], 0.022, BLOOD)


def _mirrored(half: list[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


def _face(pen: Pen) -> None:
    pen.oval((0, -0.33), 0.25, 0.29, _PALE, _RIM)


def _collared(pen: Pen) -> None:
    pen.shape(_mirrored([(0, -0.26), (0.23, -0.44), (0.12, -0.16)]), _BLACK)
    _face(pen)
    pen.shape(_mirrored([(0, -0.4), (0.13, -0.38), (0.08, -0.48)]), _BLACK)


def _hooded(pen: Pen) -> None:
    pen.shape(_mirrored([(0, -0.66), (0.19, -0.42), (0.2, -0.16)]), (70, 30, 96), _RIM)
    _face(pen)


def _horned(pen: Pen) -> None:
    for way in (1, -1):
        pen.shape(
            [(0.1 * way, -0.38), (0.3 * way, -0.46), (0.27 * way, -0.66), (0.19 * way, -0.5)],
            _BONE,
            _RIM,
        )
    _face(pen)
    pen.box((0, -0.45), (0.28, 0.13), STEEL, 0.05, _RIM)


def _wolfish(pen: Pen) -> None:
    ears = [(0, -0.52), (0.08, -0.52), (0.2, -0.66), (0.22, -0.36), (0.26, -0.14)]
    pen.shape(_mirrored(ears), _PELT, _RIM)
    _face(pen)


def _maned(pen: Pen) -> None:
    pen.shape(_mirrored([(0.08, -0.52), (0.19, -0.42), (0.24, -0.02), (0.12, -0.1)]), _BONE, _RIM)
    _face(pen)


def _turbaned(pen: Pen) -> None:
    _face(pen)
    pen.oval((0, -0.49), 0.4, 0.2, (226, 170, 50), _RIM)
    pen.disc((0, -0.48), 0.04, BLOOD)


_KINDS = (
    (_WINGS, BLOOD, _collared),
    (_ROBE, (140, 60, 170), _hooded),
    (_MANTLE, (96, 104, 122), _horned),
    (_RAGS, (150, 110, 70), _wolfish),
    (_BELL, (150, 20, 76), _maned),
    (_ROBE, (20, 120, 104), _turbaned),
)
