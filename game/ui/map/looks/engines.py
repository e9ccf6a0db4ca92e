"""A siege engine or a wagon, seen from above and aimed up. Lengths are in hexes."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Surface

from game.engine.presentation import Engine
from game.ui.map.looks.pen import Pen
from game.ui.map.looks.soldiers import COATS, STEEL, WOOD
from game.ui.toolkit.theme import INK, LIGHT, mix

# Its crew stand clear of this much ground on either side of its middle.
HALF_WIDTH = 0.2
_OAK, _ASH, _STONE = (158, 112, 62), (222, 184, 122), (168, 166, 160)
_RIM = 0.008


@lru_cache(maxsize=32)
def engine_picture(engine: Engine, size: int) -> Surface:
    """At `size` pixels to a hex."""
    pen = Pen(size, 0.8, 1.1, fine=2)
    _DRAWN[engine](pen)
    return pen.picture()


def _frame(pen: Pen, half: float, front: float, back: float) -> None:
    for y in (front + 0.04, back - 0.04):
        pen.line([(-half - 0.03, y), (half + 0.03, y)], 0.04, WOOD, _RIM)
    for x in (-half, half):
        pen.line([(x, front), (x, back)], 0.05, _OAK, _RIM)


def _bow(pen: Pen, span: float, y: float, nock: float) -> None:
    pen.line([(-span, y + 0.1), (0, nock), (span, y + 0.1)], 0.012, LIGHT, _RIM / 2)
    limbs = [(-span, y + 0.1), (-span * 0.55, y + 0.02), (0, y), (span * 0.55, y + 0.02)]
    pen.line([*limbs, (span, y + 0.1)], 0.04, _ASH, _RIM)


def _arm(pen: Pen, root: float, cup: float) -> None:
    pen.line([(0, root), (0, cup)], 0.045, _ASH, _RIM)
    pen.disc((0, cup), 0.068, WOOD, _RIM)
    pen.disc((0, cup), 0.046, _STONE, _RIM / 2)


def _scorpion(pen: Pen) -> None:
    for foot in ((-0.14, 0.2), (0.14, 0.2)):
        pen.line([(0, 0), foot], 0.035, WOOD, _RIM)
    pen.line([(0, -0.26), (0, 0.27)], 0.07, _OAK, _RIM)
    _bow(pen, 0.27, -0.2, 0.12)
    pen.line([(0, 0.12), (0, -0.34)], 0.018, INK)
    pen.shape([(-0.03, -0.32), (0, -0.43), (0.03, -0.32)], STEEL, _RIM / 2)


def _mangonel(pen: Pen) -> None:
    for wheel in ((x, y) for x in (-0.175, 0.175) for y in (-0.15, 0.17)):
        pen.box(wheel, (0.04, 0.15), mix(WOOD, INK, 0.4), 0.015, _RIM)
    _frame(pen, 0.115, -0.27, 0.27)
    pen.box((0, -0.06), (0.2, 0.07), LIGHT, 0.03, _RIM)
    _arm(pen, -0.06, 0.27)


def _catapult(pen: Pen) -> None:
    _frame(pen, 0.13, -0.3, 0.3)
    _bow(pen, 0.3, -0.28, 0.1)
    _arm(pen, -0.2, 0.32)


def _trebuchet(pen: Pen) -> None:
    _frame(pen, 0.16, -0.34, 0.3)
    pen.line([(-0.27, -0.06), (0.27, -0.06)], 0.05, WOOD, _RIM)
    pen.box((0, -0.27), (0.22, 0.2), WOOD, 0.01, _RIM)
    for stone in ((-0.05, -0.31), (0.05, -0.3), (-0.045, -0.22), (0.05, -0.22)):
        pen.disc(stone, 0.04, _STONE, _RIM / 2)
    _arm(pen, -0.27, 0.43)
    pen.box((0, -0.06), (0.09, 0.07), STEEL, 0.01, _RIM)


def _wagon(pen: Pen) -> None:
    pen.line([(0, -0.42), (0, 0)], 0.025, WOOD, _RIM)
    for x, coat in ((-0.075, COATS[0]), (0.075, COATS[3])):
        pen.oval((x, -0.27), 0.105, 0.26, coat, _RIM)
        pen.oval((x, -0.43), 0.055, 0.12, coat, _RIM)
    for wheel in ((x, y) for x in (-0.165, 0.165) for y in (0, 0.3)):
        pen.box(wheel, (0.04, 0.16), mix(WOOD, INK, 0.4), 0.015, _RIM)
    pen.box((0, 0.15), (0.27, 0.52), _OAK, 0.01, _RIM)
    pen.box((0, 0.19), (0.27, 0.42), LIGHT, 0.04, _RIM)
    for y in (0.08, 0.19, 0.3):
        pen.line([(-0.13, y), (0.13, y)], 0.014, _ASH)


_DRAWN: dict[Engine, Callable[[Pen], None]] = {
    Engine.SCORPION: _scorpion,
    Engine.MANGONEL: _mangonel,
    Engine.CATAPULT: _catapult,
    Engine.TREBUCHET: _trebuchet,
    Engine.WAGON: _wagon,
}
