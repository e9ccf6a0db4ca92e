"""A unit from afar: the block of a battle diagram, which drains from the rear as it wears."""

from random import Random

import pygame
from pygame import Surface

from game.engine.presentation import Shape, Troops
from game.ui.map.looks.bodies import FRONT, MOUNTED, Body
from game.ui.map.looks.engines import engine_picture
from game.ui.map.looks.pen import Pen
from game.ui.map.looks.soldiers import soldier
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, mix

_THIN = (Troops.LIGHT_FOOT, Troops.ARCHERS, Troops.LIGHT_HORSE)
_DRAINED = (226, 218, 196, 150)


def draw_block(body: Body, size: int) -> Surface:
    """Facing up, at `size` pixels to a hex."""
    pen = Pen(size, body.width + 0.4, 1.3, fine=1)
    # The outline stays about a pixel wide however small the block is.
    line = max(0.024, 1.7 / size)
    if body.routed:
        _scattered(pen, body, line)
    elif body.troops is Troops.ELEPHANTS:
        _elephant(pen, body, size, line)
    elif body.troops is Troops.SKIRMISHERS:
        _dots(pen, body, line)
    else:
        _block(pen, body, line)
    if body.engine:
        pen.stamp(engine_picture(body.engine, round(size * 1.1)), (0, 0))
    return pen.picture()


def block_depth(body: Body) -> float:
    if body.share < 1 or body.troops in (Troops.PIKES, Troops.ELEPHANTS):
        return body.depth
    return body.depth * (0.52 if body.troops in _THIN else 0.82)


def _block(pen: Pen, body: Body, line: float) -> None:
    field, half, top = body.livery.field, body.width / 2, -FRONT * body.share
    depth = block_depth(body)
    outline = body.outline(depth)
    pen.shape(outline, field)
    pen.surface.blit(_pattern(pen, body, depth, line), special_flags=pygame.BLEND_RGBA_MAX)
    if body.troops is Troops.PIKES:
        files = round(body.width * 6)
        for x in (-half + body.width * (file + 0.5) / files for file in range(files)):
            pen.line([(x, top), (x, top + depth)], line * 0.8, mix(field, INK, 0.5))
            pen.line([(x, top - 0.22), (x, top)], line * 0.8, INK)
    if body.wear and body.shape is not Shape.CROWD:
        left = top + 0.07 + (depth - 0.07) * (1 - 0.92 * body.wear)
        pen.surface.set_clip(((0, pen.pixel((0, left))[1]), pen.surface.size))
        pen.shape(outline, _DRAINED)
        pen.surface.set_clip(None)
    pen.line([*outline, *outline[:2]], line, INK)
    pen.line(body.front(depth), max(0.07, line * 1.5), FOCUS, line * 0.45)


def _pattern(pen: Pen, body: Body, depth: float, line: float) -> Surface:
    """The pale marks that tell horse, bows and open order, cut to the block."""
    half, top = body.width / 2, -FRONT * body.share
    block, pen.surface = pen.surface, Surface(pen.surface.size, pygame.SRCALPHA)
    if body.troops in MOUNTED:
        pen.shape([(-half, top + depth), (half, top), (half, top + depth)], LIGHT)
    elif body.troops is Troops.CHARIOTS:
        for x in (-0.24, 0.24):
            pen.disc((x * body.width, top + depth * 0.56), depth * 0.32, LIGHT)
            pen.disc((x * body.width, top + depth * 0.56), depth * 0.14, body.livery.field)
    elif body.troops is Troops.ARCHERS:
        for x in (-0.3, 0, 0.3):
            pen.disc((x * body.width, top + depth * 0.6), max(0.05, line), LIGHT)
    elif body.shape is Shape.LOOSE:
        for x, y in ((-0.25, 0.3), (0.25, 0.3), (0, 0.75)):
            pen.box((x * body.width, top + depth * y), (body.width / 4, depth * 0.4), LIGHT)
    pattern, pen.surface = pen.surface, block
    within = pygame.mask.from_surface(block).to_surface(unsetcolor=(0, 0, 0, 0))
    pattern.blit(within, special_flags=pygame.BLEND_RGBA_MULT)
    return pattern


def _dots(pen: Pen, body: Body, line: float) -> None:
    """On a pale strip, or they would be lost in a wood or a melee. The spent ones are hollow."""
    depth, fresh = block_depth(body), round(5 * (1 - 0.85 * body.wear))
    outline = body.outline(depth)
    pen.shape(outline, (*mix(body.livery.field, LIGHT, 0.7), 215))
    pen.line(body.front(depth), max(0.06, line * 1.3), FOCUS, line * 0.45)
    for order, file in enumerate((2, 0, 4, 1, 3)):
        at = (file - 2) * body.width / 5.3, outline[0][1] + depth * (0.68 if file % 2 else 0.38)
        pen.disc(at, 0.092, body.livery.field if order < fresh else _DRAINED, line * 0.7)


def _scattered(pen: Pen, body: Body, line: float) -> None:
    random = Random(body.variant)
    for index in range(9 if body.wide else 6):
        x = (index % 3 - 1 + random.uniform(-0.4, 0.4)) * body.width * 0.3
        y = random.uniform(-0.12, 0.12) + (index % 2 - 0.5) * 0.44
        pen.disc((x, y), 0.052, mix(body.livery.field, LIGHT, 0.25), line * 0.6)


def _elephant(pen: Pen, body: Body, size: int, line: float) -> None:
    pen.stamp(
        soldier(Troops.ELEPHANTS, body.livery, max(2, round(size * 0.21)), 0, True), (0, 0.08)
    )
    pen.box((0, 0.2), (0.42, 0.36), body.livery.field, rim=line * 0.7)
    if body.wear:
        drained = 0.34 * body.wear
        pen.box((0, 0.38 - drained / 2), (0.42, drained), _DRAINED[:3])
