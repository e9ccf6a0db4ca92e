"""A leader or a hero, as an upright figure one unit tall on a base in his side's colour."""

from functools import partial

from pygame import Surface

from game.engine.presentation import Person, Portrait
from game.ui.map.looks.pen import Pen
from game.ui.map.looks.soldiers import BRONZE, COATS, HAIR, SKIN, STEEL, WOOD
from game.ui.map.looks.vampires import BLOOD, draw_vampire
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, Livery, mix

_RIM = 0.022


def draw_person(portrait: Portrait, livery: Livery, variant: int, height: int) -> Surface:
    pen = Pen(height, 1.4, 1.4)
    pen.oval((0, 0.42), 0.9 if portrait.mounted else 0.7, 0.24, livery.field, _RIM * 1.4)
    if portrait.mounted:
        _horse(pen, livery, variant)
    rider = Pen(height * (2.25 if portrait.mounted else 3), 1.4, 1.4, fine=1)
    if portrait.person is Person.VAMPIRE:
        draw_vampire(rider, livery, variant, partial(_legs, rider, portrait))
    elif portrait.person is Person.ENVOY:
        _envoy(rider, livery, variant)
    else:
        _warrior(rider, portrait, livery)
    if portrait.commands and portrait.person is not Person.OFFICER:
        points = [(-0.13, -0.42), (-0.16, -0.58), (-0.07, -0.5), (0, -0.61)]
        rider.shape([*points, *((-x, y) for x, y in reversed(points))], FOCUS, _RIM * 0.7)
    pen.stamp(rider.picture(), (-0.03, -0.17) if portrait.mounted else (0, 0))
    return pen.picture()


def _legs(pen: Pen, portrait: Portrait) -> None:
    for x in (0.03,) if portrait.mounted else (-0.08, 0.08):
        pen.line([(x, 0.1), (x * 1.2, 0.42)], 0.1, mix(WOOD, INK, 0.3), _RIM)


def _warrior(pen: Pen, portrait: Portrait, livery: Livery) -> None:
    ancient = portrait.person is Person.OFFICER
    metal, cloak = BRONZE if ancient else STEEL, mix(livery.field, INK, 0.15)
    hem = 0.2 if portrait.mounted else 0.34
    pen.shape([(-0.15, -0.2), (0.15, -0.2), (0.25, hem), (-0.3, hem)], cloak, _RIM)
    _legs(pen, portrait)
    pen.line([(0.14, -0.12), (0.3, -0.08)], 0.08, metal, _RIM)
    pen.line([(0.3, -0.04), (0.38, -0.56)], 0.045, STEEL, _RIM)
    pen.line([(0.23, -0.15), (0.39, -0.13)], 0.035, FOCUS, _RIM * 0.6)
    pen.box((0, -0.01), (0.28, 0.38), metal if ancient else livery.bright, 0.06, _RIM)
    pen.line([(-0.14, 0.07), (0.14, 0.07)], 0.04, WOOD)
    if ancient:
        pen.oval((0, -0.47), 0.38, 0.22, LIGHT if portrait.commands else BLOOD, _RIM)
    pen.disc((0, -0.32), 0.135, metal, _RIM)
    if ancient:
        pen.box((0, -0.275), (0.14, 0.15), SKIN, 0.05)
        pen.disc((-0.2, 0.03), 0.16, livery.bright, _RIM)
        pen.disc((-0.2, 0.03), 0.045, FOCUS)
    else:
        pen.line([(-0.09, -0.32), (0.09, -0.32)], 0.035, INK)
        pen.line([(0, -0.32), (0, -0.23)], 0.03, INK)
        shield = [(-0.36, -0.13), (-0.07, -0.13), (-0.07, 0.08), (-0.215, 0.26), (-0.36, 0.08)]
        pen.shape(shield, livery.field, _RIM)
        pen.line([(-0.34, 0.06), (-0.215, -0.05), (-0.09, 0.06)], 0.05, livery.marks)


def _envoy(pen: Pen, livery: Livery, variant: int) -> None:
    pen.shape([(-0.14, -0.2), (0.14, -0.2), (0.24, 0.42), (-0.24, 0.42)], LIGHT, _RIM)
    for x in (-0.07, 0.07):
        pen.line([(x, -0.2), (x * 1.4, 0.36)], 0.07, livery.field)
    pen.line([(0.28, -0.2), (0.2, 0.1)], 0.09, (240, 220, 160), _RIM)
    pen.disc((0, -0.34), 0.135, HAIR[variant % 4], _RIM)
    pen.oval((0, -0.3), 0.19, 0.19, SKIN)


def _horse(pen: Pen, livery: Livery, variant: int) -> None:
    coat = COATS[(variant + 2) % 4]
    mane = mix(coat, INK, 0.6)
    pen.line([(-0.33, 0.04), (-0.45, 0.12), (-0.46, 0.3)], 0.07, mane)
    for x, kick in ((-0.27, -0.04), (-0.16, 0.01), (0.16, -0.01), (0.26, 0.05)):
        pen.line([(x, 0.16), (x + kick, 0.43)], 0.06, coat, _RIM)
    pen.shape(
        [(0.16, 0.02), (0.3, -0.24), (0.5, -0.1), (0.47, -0.03), (0.36, -0.07), (0.32, 0.14)],
        coat,
        _RIM,
    )
    pen.oval((0, 0.12), 0.72, 0.28, coat, _RIM)
    pen.line([(0.15, 0), (0.29, -0.25)], 0.05, mane)
    pen.box((-0.03, 0.13), (0.34, 0.25), livery.bright, 0.04, _RIM * 0.6)
