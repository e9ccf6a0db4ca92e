"""A unit from near: ranks of figures on a base, which thin and waver as it wears."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.presentation import Shape, Troops
from game.ui.map.looks.bodies import FRONT, MOUNTED, Body
from game.ui.map.looks.engines import HALF_WIDTH, engine_picture
from game.ui.map.looks.pen import Pen
from game.ui.map.looks.soldiers import soldier, vivid
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, mix

# A man's shoulders, in hexes.
_MAN = 0.158
# Files to a hex, ranks in the usual depth, and how untidily they stand when fresh.
_DRILL = {
    Troops.PIKES: (7, 5, 0.002),
    Troops.SPEARS: (6, 4, 0.003),
    Troops.MEN_AT_ARMS: (6, 4, 0.003),
    Troops.LEGION: (5, 4, 0.003),
    Troops.SWORDS: (6, 4, 0.008),
    Troops.WARBAND: (5, 4, 0.024),
    Troops.LEVY: (5, 3, 0.024),
    Troops.SAPPERS: (4, 3, 0.014),
    Troops.LIGHT_FOOT: (5, 3, 0.016),
    Troops.ARCHERS: (5, 3, 0.012),
    Troops.SKIRMISHERS: (4, 2, 0.04),
    Troops.HORSE: (5, 2, 0.006),
    Troops.LANCERS: (5, 2, 0.004),
    Troops.LIGHT_HORSE: (4, 2, 0.022),
    Troops.CATAPHRACTS: (5, 2, 0.002),
    Troops.CHARIOTS: (2, 1, 0.01),
    Troops.ELEPHANTS: (2, 1, 0.01),
}


class _Place(NamedTuple):
    x: float
    y: float
    # From 0 at the front to 1 at the rear.
    back: float
    degrees: float = 0


def draw_ranks(body: Body, size: int) -> Surface:
    """Facing up, at `size` pixels to a hex."""
    pen, random = Pen(size, body.width + 0.5, 1.6, fine=1), Random(body.variant)
    if not body.routed:
        _base(pen, body)
    if body.engine:
        pen.stamp(engine_picture(body.engine, size), (0, 0))
    man = _MAN * (0.84 if body.troops in MOUNTED else 1)
    for place in sorted(_standing(body, random), key=lambda place: -place.y):
        levelled = place.back < (0.6 if body.troops is Troops.PIKES else 0.3) and not body.routed
        variant = hash((place.back, round(place.x * 7), body.variant)) % 4
        figure = soldier(body.troops, body.livery, round(man * size), variant, levelled)
        if place.degrees:
            figure = pygame.transform.rotozoom(figure, -place.degrees, 1)
        if body.shape is Shape.TORTOISE and place.back and not body.routed:
            shield = vivid(body.livery)
            pen.box((place.x, place.y), (0.125, 0.125), shield, 0.025, 0.008)
            pen.disc((place.x, place.y), 0.018, LIGHT)
        else:
            pen.stamp(figure, (place.x, place.y))
    return pen.picture()


def _base(pen: Pen, body: Body) -> None:
    field, outline = body.livery.field, body.outline(body.depth)
    loose = body.troops is Troops.SKIRMISHERS or body.shape is Shape.LOOSE
    pen.shape(outline, (*mix(field, body.livery.bright, 0.4), 80 if loose else 150))
    pen.line([*outline, *outline[:2]], 0.024, mix(field, INK, 0.45))
    pen.line(body.front(body.depth), 0.036, FOCUS, 0.008)


def _standing(body: Body, random: Random) -> Iterator[_Place]:
    """Who is left, and where he has strayed to. The same men go first each time."""
    crowd = body.shape is Shape.CROWD
    places = list(_crowd(body) if crowd else _ranks(body))
    if body.engine:
        places = [place for place in places if abs(place.x) > HALF_WIDTH]
    luck = [(place.back + random.random() * 0.7, place) for place in places]
    nudges = {place: (random.uniform(-1, 1), random.uniform(-1, 1)) for place in places}
    # A crowd's numbers already follow its soldiers.
    wear = 0 if crowd else 0.62 if body.routed else body.wear
    kept = max(1, math.ceil(len(places) * (1 - 0.8 * wear)))
    waver = (0.02 if crowd else _DRILL[body.troops][2]) + 0.036 * body.wear
    for index, (_, place) in enumerate(sorted(luck)[:kept]):
        dx, dy = nudges[place]
        step = 0.014 * body.stride * (1 if index % 2 else -1)
        if body.routed:
            y = (place.y + 0.1 * dy) * 1.25
            yield _Place(place.x * 0.9 + 0.08 * dx, y + step, place.back, 180 + 45 * dx)
        else:
            turn = place.degrees + round(26 * dx * body.wear * min(1, place.back * 2))
            yield _Place(place.x + waver * dx, place.y + waver * dy + step, place.back, turn)


def _ranks(body: Body) -> Iterator[_Place]:
    density, usual_ranks, _ = _DRILL[body.troops]
    files = max(1, round(density * body.width / 0.95))
    ranks = max(1, round(usual_ranks * body.depth / 0.58))
    if body.shape is Shape.WALL:
        files, ranks = files + 1, usual_ranks
    elif body.shape is Shape.WEDGE:
        ranks = max(3, ranks)
    top, depth = -FRONT * body.share + 0.04, body.depth - 0.05
    pitch = (body.width - 0.04) / files
    for rank in range(ranks):
        y, back = top + depth * (rank + 0.5) / ranks, rank / max(1, ranks - 1)
        across = files
        if body.shape is Shape.WEDGE:
            across = min(files, 1 + round(back * (files - 1) * 1.1))
        elif body.troops is Troops.SKIRMISHERS or body.troops in MOUNTED:
            across -= rank % 2
        for file in range(across):
            x = (file - (across - 1) / 2) * pitch
            if body.shape is Shape.SQUARE:
                yield from _in_square(x, y, file / max(1, across - 1), back)
            elif body.shape is not Shape.LOOSE or (file + rank) % 2 == 0:
                yield _Place(x, y, back)


def _in_square(x: float, y: float, across: float, back: float) -> Iterator[_Place]:
    """Hollow, with each face turned outward."""
    faces = {0: back == 0, 180: back == 1, 270: across == 0, 90: across == 1}
    if (degrees := next((way for way, on in faces.items() if on), None)) is not None:
        yield _Place(x, y, 0, degrees)


def _crowd(body: Body) -> Iterator[_Place]:
    count = math.ceil(body.crowd * (0.45 if body.troops in MOUNTED else 1) * body.share)
    middle = -FRONT * body.share + body.depth / 2
    for index in range(count):
        # A sunflower's spiral fills an oval evenly with any number.
        out, angle = math.sqrt((index + 0.3) / count), index * 2.39996
        x, y = out * math.cos(angle), out * math.sin(angle)
        place = x * (body.width / 2 - 0.07), middle + y * (body.depth / 2 - 0.06)
        yield _Place(*place, (y + 1) / 2)
