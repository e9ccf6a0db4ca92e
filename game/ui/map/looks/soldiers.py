"""One soldier, rider or elephant, seen from above and facing up. A man is one unit wide."""

import colorsys
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.engine.presentation import Troops
from game.ui.map.looks.pen import Pen
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, Livery, Rgb, mix

BRONZE, STEEL, WOOD, SKIN = (226, 180, 88), (206, 211, 218), (92, 62, 34), (226, 178, 138)
HAIR = ((74, 50, 32), (196, 142, 66), (44, 36, 32), (140, 82, 42))
COATS = ((122, 78, 44), (66, 46, 34), (222, 214, 198), (158, 108, 60))
_HIDE, _MAIL = (142, 140, 138), (176, 184, 194)
_RIM = 0.05


class _Dress(NamedTuple):
    tunic: Rgb
    shield: Rgb
    hair: Rgb
    coat: Rgb
    # His weapon is levelled at the enemy, as in the front ranks.
    levelled: bool


def vivid(livery: Livery) -> Rgb:
    """A side's colour, bright enough for a shield a few pixels wide."""
    hue, saturation, value = colorsys.rgb_to_hsv(*livery.field)
    red, green, blue = map(round, colorsys.hsv_to_rgb(hue, max(saturation, 0.6), max(value, 214)))
    return red, green, blue


@lru_cache(maxsize=512)
def soldier(troops: Troops, livery: Livery, unit: int, variant: int, levelled: bool) -> Surface:
    """At `unit` pixels to a man's shoulders. Variants differ in their hair and their horse."""
    shield = vivid(livery)
    tunic = mix(shield, INK, 0.42)
    pen = Pen(unit, 4, 8) if troops in _LONG else Pen(unit, 2.4, 4.6)
    _DRAWN[troops](pen, _Dress(tunic, shield, HAIR[variant % 4], COATS[variant % 4], levelled))
    return pen.picture()


def _man(pen: Pen, dress: _Dress, head: Rgb, y: float = 0) -> None:
    pen.oval((0, y + 0.04), 0.86, 0.46, dress.tunic, _RIM)
    pen.disc((0, y), 0.22, head, _RIM * 0.7)
    pen.disc((-0.06, y - 0.06), 0.08, mix(head, (255, 255, 255), 0.5))


def _spear(pen: Pen, dress: _Dress, length: float, x: float = 0.4) -> None:
    tip = -length if dress.levelled else -0.5
    pen.line([(x, 0.35), (x, tip)], 0.1, WOOD)
    pen.shape([(x - 0.1, tip + 0.06), (x, tip - 0.32), (x + 0.1, tip + 0.06)], STEEL, 0.02)


def _round_shield(pen: Pen, dress: _Dress, width: float, x: float = -0.12) -> None:
    pen.oval((x, -0.33), width, 0.32, dress.shield, _RIM)
    pen.oval((x, -0.38), 0.2, 0.13, LIGHT)


def _pikeman(pen: Pen, dress: _Dress) -> None:
    _round_shield(pen, dress, 0.55, -0.2)
    _man(pen, dress, BRONZE)
    _spear(pen, dress, 3.1, 0.34)


def _spearman(pen: Pen, dress: _Dress, helmet: Rgb = BRONZE) -> None:
    _round_shield(pen, dress, 0.84)
    _man(pen, dress, helmet)
    _spear(pen, dress, 1.35)


def _legionary(pen: Pen, dress: _Dress) -> None:
    pen.box((-0.04, -0.37), (0.84, 0.33), dress.shield, 0.1, _RIM)
    pen.box((-0.04, -0.4), (0.2, 0.14), FOCUS, 0.05)
    _man(pen, dress, BRONZE)
    pen.line([(0, 0), (0, 0.3)], 0.09, INK)
    if dress.levelled:
        pen.line([(0.46, -0.1), (0.46, -0.85)], 0.09, STEEL, 0.02)


def _swordsman(pen: Pen, dress: _Dress) -> None:
    _round_shield(pen, dress, 0.64, -0.18)
    _man(pen, dress, STEEL)
    pen.line([(0.36, -0.1), (0.46, -0.85 if dress.levelled else -0.5)], 0.1, STEEL, 0.03)


def _warrior(pen: Pen, dress: _Dress) -> None:
    _round_shield(pen, dress, 0.7, -0.22)
    _man(pen, dress._replace(tunic=SKIN), dress.hair)
    pen.line([(0.36, 0), (0.5, -0.8)], 0.09, WOOD)
    pen.shape([(0.48, -0.6), (0.78, -0.5), (0.8, -0.92), (0.52, -0.82)], STEEL, 0.03)


def _javelineer(pen: Pen, dress: _Dress) -> None:
    pen.disc((-0.4, -0.22), 0.2, LIGHT, _RIM)
    _man(pen, dress._replace(tunic=dress.shield), dress.hair)
    pen.line([(0.52, 0.6), (0.36, -0.9)], 0.09, WOOD)


def _archer(pen: Pen, dress: _Dress) -> None:
    bow = [(-0.52, -0.36), (-0.34, -0.64), (0, -0.76), (0.34, -0.64), (0.52, -0.36)]
    pen.line([bow[0], (0, -0.1), bow[-1]], 0.04, LIGHT)
    pen.line(bow, 0.12, WOOD)
    _man(pen, dress._replace(tunic=dress.shield), dress.hair)
    pen.line([(0, -0.25), (0, -1)], 0.06, INK)


def _peasant(pen: Pen, dress: _Dress) -> None:
    _man(pen, dress._replace(tunic=mix(dress.shield, WOOD, 0.3)), (216, 192, 120))
    pen.line([(0.4, 0.3), (0.4, -1.15)], 0.08, WOOD)
    pen.line([(0.24, -1.15), (0.24, -0.85), (0.56, -0.85), (0.56, -1.15)], 0.07, INK)


def _sapper(pen: Pen, dress: _Dress) -> None:
    _man(pen, dress._replace(tunic=dress.shield), STEEL)
    pen.line([(0.42, 0.3), (0.42, -0.75)], 0.09, WOOD)
    pen.box((0.42, -0.8), (0.46, 0.24), mix(STEEL, INK, 0.4), rim=0.04)


def _horse(pen: Pen, dress: _Dress, barded: bool) -> None:
    coat, mane = dress.coat, mix(dress.coat, INK, 0.6)
    pen.line([(0, 0.9), (0.08, 1.32)], 0.18, mane)
    pen.oval((0, -0.98), 0.34, 0.8, coat, _RIM)
    pen.oval((0, 0.2), 0.76, 1.7, coat, _RIM)
    pen.oval((0, -0.62), 0.42, 0.7, coat)
    pen.line([(0, -1), (0, -0.35)], 0.1, mane)
    pen.box((0, 0.3), (0.8, 1.05 if barded else 0.6), dress.shield, 0.2, 0.03)


def _horseman(pen: Pen, dress: _Dress, helmet: Rgb = BRONZE, reach: float = 1.1) -> None:
    _horse(pen, dress, barded=True)
    _man(pen, dress, helmet, 0.1)
    pen.oval((-0.42, -0.02), 0.24, 0.52, LIGHT, 0.04)
    _spear(pen, dress._replace(levelled=True), reach, 0.42)


def _lancer(pen: Pen, dress: _Dress) -> None:
    _horseman(pen, dress, STEEL, 2.2)
    pen.shape([(0.42, -2.1), (0.42, -1.6), (0.85, -1.65)], dress.shield, 0.03)


def _light_horseman(pen: Pen, dress: _Dress) -> None:
    _horse(pen, dress, barded=False)
    _man(pen, dress._replace(tunic=LIGHT), HAIR[2], 0.1)
    pen.line([(0.56, 0.7), (0.36, -0.8)], 0.08, WOOD)


def _cataphract(pen: Pen, dress: _Dress) -> None:
    _horse(pen, dress._replace(coat=_MAIL, shield=_MAIL), barded=True)
    for y in (-0.5, -0.3, 0.55, 0.75):
        pen.line([(-0.28, y), (0.28, y)], 0.05, mix(_MAIL, INK, 0.45))
    _man(pen, dress._replace(tunic=dress.shield), STEEL, 0.1)
    _spear(pen, dress._replace(levelled=True), 2.4, 0.42)


def _chariot(pen: Pen, dress: _Dress) -> None:
    for side in (-1, 1):
        blade = [(side * 0.8, 0.95), (side * 1.42, 0.72), (side * 1.2, 1.12), (side * 0.8, 1.15)]
        pen.shape(blade, STEEL, 0.04)
        pen.box((side * 0.76, 1.05), (0.2, 1.1), WOOD, 0.06, 0.04)
        pen.oval((side * 0.38, -1.62), 0.3, 0.7, dress.coat, _RIM)
        pen.oval((side * 0.38, -0.66), 0.62, 1.5, dress.coat, _RIM)
        pen.line([(side * 0.38, -1.6), (side * 0.38, -1.05)], 0.09, mix(dress.coat, INK, 0.6))
    pen.line([(0, 0.6), (0, -1.5)], 0.11, WOOD)
    pen.line([(-0.74, -0.9), (0.74, -0.9)], 0.16, dress.shield, 0.03)
    pen.box((0, 0.95), (1.24, 1.05), dress.shield, 0.3, _RIM)
    pen.box((0, 1.1), (0.92, 0.72), WOOD, 0.16)
    _man(pen, dress, BRONZE, 1.05)


def _elephant(pen: Pen, dress: _Dress) -> None:
    shade = mix(_HIDE, INK, 0.22)
    pen.line([(0, 1.7), (0.12, 2.2)], 0.12, INK)
    pen.oval((0, 0.5), 1.9, 2.7, _HIDE, _RIM)
    pen.oval((-0.28, 0.5), 0.9, 2.2, mix(_HIDE, LIGHT, 0.16))
    for side in (-1, 1):
        pen.line([(side * 0.36, -1.5), (side * 0.56, -2), (side * 0.46, -2.4)], 0.15, LIGHT, 0.04)
        pen.oval((side * 0.84, -0.92), 1, 0.78, shade, _RIM)
    pen.line([(0, -1.4), (0, -2.1), (0.16, -2.6)], 0.3, _HIDE, _RIM)
    pen.oval((0, -1.15), 1, 1.1, _HIDE, 0.04)
    pen.box((0, 0.5), (1.92, 1.4), FOCUS, 0.12, 0.04)
    pen.box((0, 0.5), (1.72, 1.2), dress.shield, 0.08)
    pen.box((0, 0.5), (0.98, 0.92), WOOD, 0.06, 0.04)
    _man(pen, dress, BRONZE, 0.48)
    pen.disc((0, -0.6), 0.19, LIGHT, 0.05)


_DRAWN: dict[Troops, Callable[[Pen, _Dress], None]] = {
    Troops.PIKES: _pikeman,
    Troops.SPEARS: _spearman,
    Troops.MEN_AT_ARMS: lambda pen, dress: _spearman(pen, dress, STEEL),
    Troops.LEGION: _legionary,
    Troops.SWORDS: _swordsman,
    Troops.WARBAND: _warrior,
    Troops.LEVY: _peasant,
    Troops.SAPPERS: _sapper,
    Troops.LIGHT_FOOT: _javelineer,
    Troops.SKIRMISHERS: _javelineer,
    Troops.ARCHERS: _archer,
    Troops.HORSE: _horseman,
    Troops.LANCERS: _lancer,
    Troops.LIGHT_HORSE: _light_horseman,
    Troops.CATAPHRACTS: _cataphract,
    Troops.CHARIOTS: _chariot,
    Troops.ELEPHANTS: _elephant,
}
_LONG = (Troops.PIKES, Troops.LANCERS, Troops.CATAPHRACTS, Troops.CHARIOTS, Troops.ELEPHANTS)
