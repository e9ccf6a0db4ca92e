"""Draws washes, arrows, brackets and tags on the map."""

import math
from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface

from game.board import Hex, Layout
from game.engine.presentation import Arrow, Tag, Wash
from game.engine.scenario_model import Scenario
from game.ui.map.camera import Camera, Point, between
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import DANGER, FOCUS, INK, LIGHT, ON_MAP, Rgb, livery


def draw_wash(surface: Surface, camera: Camera, wash: Wash) -> None:
    if wash.outlined:
        draw_outline(surface, camera, wash.hexes, ON_MAP[wash.tone])
        return
    tile = _tile(camera.layout, camera.size, ON_MAP[wash.tone], wash.hatched)
    _stamp(surface, camera, tile, wash.hexes)


def draw_outline(surface: Surface, camera: Camera, hexes: Collection[Hex], colour: Rgb) -> None:
    (x, y), size = camera.origin, camera.size
    sides = [
        ((x + x1 * size, y + y1 * size), (x + x2 * size, y + y2 * size))
        for (x1, y1), (x2, y2) in _border(camera.layout, frozenset(hexes))
    ]
    _strokes(surface, sides, colour, max(2, size // 26))


def draw_area(surface: Surface, camera: Camera, hexes: Collection[Hex], colour: Rgb) -> None:
    """Paled inside, since a blue tint would be taken for water."""
    reach = camera.rect.inflate(2 * camera.size, 2 * camera.size)
    shown = [at for at in hexes if reach.collidepoint(camera.at(at))]
    _stamp(surface, camera, _pale(camera.layout, camera.size), shown)
    draw_outline(surface, camera, hexes, colour)


@lru_cache(maxsize=2)
def _pale(layout: Layout, size: int) -> Surface:
    half = round(size * 0.6)
    tile = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    corners = [(half + x * size, half + y * size) for x, y in layout.corners(Hex(0, 0))]
    pygame.draw.polygon(tile, (*LIGHT, 64), corners)
    tile.set_alpha(255, pygame.RLEACCEL)
    return tile


@lru_cache(maxsize=32)
def _border(layout: Layout, hexes: frozenset[Hex]) -> list[tuple[Point, Point]]:
    outward = ((at, d) for at in hexes for d, n in enumerate(at.neighbours) if n not in hexes)
    return [(layout.corners(at)[d], layout.corners(at)[(d + 1) % 6]) for at, d in sorted(outward)]


def draw_grid_near(surface: Surface, camera: Camera, at: Hex) -> None:
    """The grid is faint, and stronger round the pointer."""
    _stamp(surface, camera, _grid(camera.layout, camera.size), [at])


@lru_cache(maxsize=2)
def _grid(layout: Layout, size: int) -> Surface:
    half = round(size * 2.7)
    tile = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    for at in Hex(0, 0).within(2):
        corners = layout.corners(at)
        for start, end in pairwise([*corners, corners[0]]):
            strength = 125 * (1 - math.hypot(*between(start, end, 0.5)) / 2.7)
            ends = [(half + x * size, half + y * size) for x, y in (start, end)]
            pygame.draw.line(tile, (*INK, max(0, round(strength))), ends[0], ends[1])
    tile.set_alpha(255, pygame.RLEACCEL)
    return tile


def draw_brackets(surface: Surface, camera: Camera, hexes: Collection[Hex]) -> None:
    _stamp(surface, camera, _brackets(camera.layout, camera.size), hexes)


def _stamp(surface: Surface, camera: Camera, tile: Surface, hexes: Collection[Hex]) -> None:
    half = tile.width / 2
    surface.fblits([(tile, (x - half, y - half)) for x, y in map(camera.at, hexes)])


@lru_cache(maxsize=8)
def _brackets(layout: Layout, size: int) -> Surface:
    half = round(size * 0.65) + 2
    tile = Surface((4 * half, 4 * half), pygame.SRCALPHA)
    tile.fill((*LIGHT, 0))
    corners = [(2 * (half + x * size), 2 * (half + y * size)) for x, y in layout.corners(Hex(0, 0))]
    width = max(4, size // 9)
    for ink, thickness in ((LIGHT, width + 4), (DANGER, width)):
        for index, corner in enumerate(corners):
            for beside in (corners[index - 1], corners[(index + 1) % 6]):
                pygame.draw.line(tile, ink, corner, between(corner, beside, 0.3), thickness)
    tile = pygame.transform.smoothscale_by(tile, 0.5)
    tile.set_alpha(255, pygame.RLEACCEL)
    return tile


def draw_arrow(surface: Surface, camera: Camera, arrow: Arrow, colour: Rgb) -> None:
    path = [at for at, before in zip(arrow.path, (None, *arrow.path), strict=False) if at != before]
    if len(path) < 2:
        return
    points, size = [camera.at(at) for at in path], camera.size
    points[0] = between(points[0], points[1], 0.28 * size / math.dist(*points[:2]))
    before, end = points[-2:]
    last = math.dist(before, end)
    tip, base = (
        between(end, before, back * size / last)
        for back in ((0.36, 0.56) if arrow.dashed else (0.26, 0.48))
    )
    legs = list(pairwise([*points[:-1], base]))
    if arrow.dashed:
        legs = [dash for leg in legs for dash in _dashes(*leg, size * 0.14)]
    dx, dy = (tip[0] - base[0]) * 0.6, (tip[1] - base[1]) * 0.6
    head = [tip, (base[0] - dy, base[1] + dx), (base[0] + dy, base[1] - dx)]
    _strokes(surface, legs, colour, max(2, size // (26 if arrow.dashed else 18)))
    pygame.draw.polygon(surface, colour, head)
    pygame.draw.aalines(surface, _edge(colour), True, head)


def tag_picture(tag: Tag, scenario: Scenario, say: Callable[..., str], size: int) -> Surface:
    """With lettering `size` pixels high."""
    ground = ON_MAP[tag.tone]
    ink = INK if ground == FOCUS else LIGHT
    if tag.side is not None:
        ground, ink, _ = livery(scenario, tag.side)
    parts = [fonts.icon(tag.icon, size, ink)] if tag.icon else []
    parts += [fonts.line(say(tag.text), Font.BOLD, size, ink)] if tag.text else []
    box = pygame.Rect(1, 1, sum(part.width + 2 for part in parts) + size // 2, size * 1.25)
    surface = Surface(box.inflate(2, 2).size, pygame.SRCALPHA)
    pygame.draw.rect(surface, _edge(ground), box.inflate(2, 2), border_radius=size // 2)
    pygame.draw.rect(surface, ground, box, border_radius=size // 2)
    x = box.x + size // 4 + 1
    for part in parts:
        surface.blit(part, part.get_rect(midleft=(x, box.centery)))
        x += part.width + 2
    return surface


def _edge(colour: Rgb) -> Rgb:
    return INK if sum(colour) > 450 else LIGHT


def _strokes(surface: Surface, lines: list[tuple[Point, Point]], colour: Rgb, width: int) -> None:
    """With an edge in a contrasting colour, so that they read on any ground."""
    for ink, thickness in ((_edge(colour), width + 2), (colour, width)):
        for start, end in lines:
            pygame.draw.aaline(surface, ink, start, end, thickness)


def _dashes(start: Point, end: Point, length: float) -> list[tuple[Point, Point]]:
    count = max(1, round(math.dist(start, end) / length / 2))
    return [
        (between(start, end, i / count), between(start, end, (i + 0.55) / count))
        for i in range(count)
    ]


@lru_cache(maxsize=32)
def _tile(layout: Layout, size: int, colour: Rgb, hatched: bool) -> Surface:
    side = round(size * 0.6) * 2
    fine = Surface((side * 2, side * 2), pygame.SRCALPHA)
    fine.fill((*colour, 0))
    corners = [(side + x * size * 2, side + y * size * 2) for x, y in layout.corners(Hex(0, 0))]
    if hatched:
        for offset in (step * size * 0.3 for step in range(-2, 3)):
            half = math.sqrt((size * 0.86) ** 2 - offset**2)
            ends = [
                (side + (offset + s) * 0.707, side + (offset - s) * 0.707) for s in (-half, half)
            ]
            pygame.draw.line(fine, (*colour, 170), ends[0], ends[1], max(3, size // 12))
    else:
        pygame.draw.polygon(fine, (*colour, 52), corners)
        pygame.draw.circle(fine, (*colour, 200), (side, side), max(3, size * 0.09))
    return pygame.transform.smoothscale(fine, (side, side))
