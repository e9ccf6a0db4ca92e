"""Paints any rectangle of the board as a printed map."""

import math
from collections.abc import Callable, Collection
from functools import cache
from itertools import pairwise
from random import Random

import pygame
from pygame import Rect, Surface

from game.board import Board, Cell, Hex, Terrain, spread
from game.ui.map.camera import Point
from game.ui.map.terrain.brush import FINE, Brush
from game.ui.map.terrain.outlines import curves, near_centre, scatter
from game.ui.toolkit.theme import HILL, INK, PAPER, WATER, WOODS, Rgb, mix

GRAIN = 512
# Pixels to a hex below which no feature can be made out.
_FINEST_DETAIL = 4
_EARTH = (0xB9, 0x9B, 0x6B)
_STONE = (0xA9, 0xA4, 0x99)
_ROOF = (0xB5, 0x6A, 0x4A)
_FOREST = (0x7C, 0x94, 0x6C)
_BANK = (0x5F, 0x8B, 0xA3)
_LONGEST_CROSSING = 4
_PATCHES = {
    Terrain.BROKEN: ((0xDB, 0xCB, 0xA6), 0.08),
    Terrain.MARSH: ((0xC3, 0xD0, 0xB6), 0.12),
    Terrain.VILLAGE: ((0xE2, 0xD0, 0xAC), 0.04),
    Terrain.RUIN: ((0xD8, 0xD0, 0xBC), 0.06),
}
_DABS = {terrain: colour for terrain, (colour, _) in _PATCHES.items()} | {
    Terrain.WOODS: WOODS,
    Terrain.FOREST: _FOREST,
    Terrain.WATER: WATER,
    Terrain.ROAD: _EARTH,
    Terrain.WALL: _STONE,
}


def paint(board: Board, size: int, window: Rect, ground: Rgb = PAPER) -> Surface:
    """`window` is in pixels from the plane's origin, at `size` pixels to a hex."""
    brush = _Painter(board, size * FINE, Rect([side * FINE for side in window]))
    brush.surface.fill(ground)
    if size < _FINEST_DETAIL:
        brush.sketch()
    else:
        brush.paint()
    return pygame.transform.smoothscale(brush.surface, window.size)


@cache
def paper_grain() -> Surface:
    """Three scales of faint noise that tile seamlessly, to multiply the map by."""
    random, grain = Random(1), Surface((GRAIN, GRAIN))
    grain.fill((255, 255, 255))
    for cells, depth in ((4, 7), (32, 5), (256, 6)):
        rows = [random.choices(range(255 - depth, 256), k=cells) for _ in range(cells)]
        shades = bytes(shade for row in (*rows, rows[0]) for shade in (*row, row[0]) for _ in "rgb")
        small = pygame.image.frombytes(shades, (cells + 1, cells + 1), "RGB")
        grain.blit(
            pygame.transform.smoothscale(small, grain.size), special_flags=pygame.BLEND_RGB_MULT
        )
    return grain


class _Painter(Brush):
    def __init__(self, board: Board, size: int, window: Rect) -> None:
        super().__init__(board.layout, size, window)
        self.board = board
        corners = (window.topleft, window.bottomright)
        (c0, r0), (c1, r1) = (
            self.layout.offset(self.layout.hex_at(x / size, y / size)) for x, y in corners
        )
        # Beyond its edge the ground goes on as it was, so rivers and roads run off the paper.
        self.cells: dict[Hex, Cell] = {}
        for row in range(max(r0, board.rows[0]) - 3, min(r1, board.rows[-1]) + 4):
            for col in range(max(c0, board.columns[0]) - 3, min(c1, board.columns[-1]) + 4):
                nearest = self.layout.hex(_clamp(col, board.columns), _clamp(row, board.rows))
                if nearest in board:
                    self.cells[self.layout.hex(col, row)] = board.cells[nearest]

    def paint(self) -> None:
        for level in (1, 2, 3):
            high = {at for at, cell in self.cells.items() if cell.elevation >= level}
            colour = mix(mix(PAPER, HILL, 0.7), _EARTH, (level - 1) * 0.36)
            self.region(high, colour, mix(colour, (0x6B, 0x4A, 0x20), 0.5), 0.07)
        for terrain, (colour, rough) in _PATCHES.items():
            self.region(self.having(terrain), colour, mix(colour, INK, 0.16), rough, 170)
        self.waters()
        self.roads()
        self.region(self.having(Terrain.WOODS, Terrain.FOREST), WOODS, mix(WOODS, INK, 0.3), 0.1)
        self.region(self.having(Terrain.FOREST), _FOREST, mix(_FOREST, INK, 0.2), 0.1)
        self.walls()
        details: dict[Terrain, Callable[[Hex], None]] = {
            Terrain.WOODS: lambda at: self.trees(at, 5, WOODS),
            Terrain.FOREST: lambda at: self.trees(at, 8, _FOREST),
            Terrain.MARSH: self.tufts,
            Terrain.BROKEN: self.rocks,
            Terrain.VILLAGE: self.roofs,
            Terrain.RUIN: self.ruins,
        }
        touching = self.surface.get_rect().inflate(self.size * 1.3, self.size * 1.3)
        seen = [at for at in self.cells if touching.collidepoint(self.pixel(self.layout.point(at)))]
        for at in seen:
            if (terrain := self.cells[at].terrain) in details:
                details[terrain](at)
        self.grid([at for at in seen if at in self.board])

    def sketch(self) -> None:
        """A dab of colour for each hex, quick enough for the largest map."""
        for at, cell in self.cells.items():
            if colour := _DABS.get(cell.terrain, HILL if cell.elevation else None):
                self.disc(self.layout.point(at), 0.7, colour)

    def having(self, *terrains: Terrain) -> set[Hex]:
        return {at for at, cell in self.cells.items() if cell.terrain in terrains}

    def courses(self, hexes: set[Hex], joins: set[Hex], wander: float) -> list[list[Point]]:
        """Lines through `hexes`. One that would stop short runs on into a hex of `joins`."""
        found: list[list[Point]] = []
        for at in sorted(hexes):
            links = [n for n in at.neighbours if n in hexes and not _shortcut(at, n, hexes)]
            spare = [n for n in at.neighbours if n in joins or n not in self.board]
            spare.sort(
                key=lambda n: (
                    n not in joins,
                    -min((n.distance(link) for link in links), default=0),
                )
            )
            ends = spare[: max(0, 2 - len(links))]
            found += curves(self.layout, at, links + ends, wander)
            for end in ends:
                found += curves(self.layout, end, [at], wander)
        return found

    def waters(self) -> None:
        water, fords = self.having(Terrain.WATER), self.having(Terrain.FORD)
        crossings = {at for at in fords if _crosses_water(self.board, at)}
        streams = self.courses({at for at in fords - crossings if at in self.board}, water, 0.12)
        for stream in streams:
            self.stroke(stream, 0.24, _BANK)
        self.region(water | crossings, WATER, _BANK, 0.05)
        for stream in streams:
            self.stroke(stream, 0.19, WATER)
        shallows = mix(WATER, PAPER, 0.55)
        self.region(crossings, shallows, shallows, 0.04, 220)
        for at in crossings:
            for stone in self.spots(at, 6, 0.26):
                self.disc(stone, 0.035, mix(_STONE, INK, 0.15))
        for at in water:
            x, y = near_centre(self.layout, at, 3, 0.2)
            wave = [(x + step * 0.03, y + math.sin(step) * 0.018) for step in range(-5, 6)]
            self.line(wave, 0.016, mix(WATER, _BANK, 0.55))

    def roads(self) -> None:
        roads = {at for at in self.having(Terrain.ROAD) if at in self.board}
        courses = self.courses(
            roads, self.having(Terrain.VILLAGE, Terrain.GATE, Terrain.FORD), 0.07
        )
        for course in courses:
            self.stroke(course, 0.17, mix(PAPER, _EARTH, 0.45))
        for course in courses:
            for start in range(1, len(course) - 1, 4):
                self.line(course[start : start + 3], 0.026, mix(INK, _EARTH, 0.4))

    def walls(self) -> None:
        walls = {at for at in self.having(Terrain.WALL, Terrain.GATE) if at in self.board}
        courses = self.courses(walls, set(), 0)
        for width, colour in (
            (0.44, mix(_STONE, INK, 0.6)),
            (0.38, _STONE),
            (0.2, mix(_STONE, PAPER, 0.5)),
        ):
            for course in courses:
                self.stroke(course, width, colour)
        for course in courses:
            for (x, y), (x2, y2) in list(pairwise(course))[::2]:
                angle = math.atan2(y2 - y, x2 - x)
                for side in (-0.15, 0.15):
                    merlon = x - math.sin(angle) * side, y + math.cos(angle) * side
                    self.block(merlon, 0.09, 0.08, angle, mix(_STONE, INK, 0.45))
        for at in self.having(Terrain.GATE) & walls:
            (x, y), beside = self.layout.point(at), [n for n in at.neighbours if n in walls]
            bx, by = self.layout.point(beside[0] if beside else at.step(1))
            angle = math.atan2(by - y, bx - x)
            self.block((x, y), 0.56, 0.46, angle, INK)
            for plank in (-0.18, -0.06, 0.06, 0.18):
                place = x + math.cos(angle) * plank, y + math.sin(angle) * plank
                self.block(place, 0.1, 0.4, angle, (0x8A, 0x5E, 0x36))

    def spots(self, at: Hex, count: int, radius: float) -> list[Point]:
        """Points strewn evenly over a hex, from the top down."""
        (x, y), start = self.layout.point(at), scatter(at, 1) * math.pi
        polar = (
            (radius * math.sqrt((i + 0.6) / count) * 1.15, start + i * 2.4) for i in range(count)
        )
        return sorted(
            ((x + r * math.cos(a), y + r * math.sin(a)) for r, a in polar), key=lambda p: p[1]
        )

    def trees(self, at: Hex, count: int, ground: Rgb) -> None:
        for index, (x, y) in enumerate(self.spots(at, count, 0.34)):
            radius = 0.115 + 0.025 * scatter(at, index + 20)
            leaves = mix(ground, (0x55, 0x75, 0x48), 0.4 + 0.2 * scatter(at, index + 40))
            self.disc((x + 0.03, y + 0.04), radius, mix(ground, INK, 0.38))
            self.disc((x, y), radius, leaves)
            self.disc(
                (x - radius * 0.25, y - radius * 0.3), radius * 0.52, mix(leaves, PAPER, 0.24)
            )

    def tufts(self, at: Hex) -> None:
        for x, y in self.spots(at, 4, 0.3):
            self.line([(x - 0.11, y + 0.03), (x + 0.11, y + 0.03)], 0.02, _BANK)
            for lean in (-0.06, 0, 0.06):
                self.line(
                    [(x + lean / 2, y), (x + lean, y - 0.11 + abs(lean) / 2)],
                    0.016,
                    (0x55, 0x6E, 0x4C),
                )

    def rocks(self, at: Hex) -> None:
        for index, (x, y) in enumerate(self.spots(at, 6, 0.33)):
            width, angle = 0.075 + 0.03 * scatter(at, index), scatter(at, index + 9) * 2
            self.block((x + 0.015, y + 0.02), width * 1.3, width, angle, mix(_EARTH, INK, 0.4))
            self.block((x, y), width * 1.3, width, angle, mix(_STONE, _EARTH, 0.4))

    def roofs(self, at: Hex) -> None:
        for index, (x, y) in enumerate(self.spots(at, 4, 0.29)):
            angle = scatter(at, 5) + index % 2 * math.pi / 2
            self.block((x + 0.025, y + 0.03), 0.26, 0.18, angle, mix(_EARTH, INK, 0.55))
            self.block((x, y), 0.26, 0.18, angle, _ROOF)
            sunny = x + math.sin(angle) * 0.045, y - math.cos(angle) * 0.045
            self.block(sunny, 0.26, 0.09, angle, mix(_ROOF, PAPER, 0.3))

    def ruins(self, at: Hex) -> None:
        for index, (x, y) in enumerate(self.spots(at, 3, 0.24)):
            angle = scatter(at, 5) + index * math.pi / 2
            arms = [
                (x + 0.2 * math.cos(a), y + 0.2 * math.sin(a)) for a in (angle, angle + math.pi / 2)
            ]
            self.stroke([arms[0], (x, y), arms[1]], 0.07, mix(_STONE, INK, 0.45))
            self.stroke([arms[0], (x, y), arms[1]], 0.035, _STONE)

    def grid(self, hexes: list[Hex]) -> None:
        ink = Surface(self.surface.size, pygame.SRCALPHA)
        width = FINE if self.size < 200 else FINE * 2
        for at in hexes:
            corners = list(map(self.pixel, self.layout.corners(at)))
            pygame.draw.lines(ink, (*INK, 51 if self.size > 60 else 30), True, corners, width)
        self.surface.blit(ink)


def _clamp(value: int, span: range) -> int:
    return min(max(value, span[0]), span[-1])


def _shortcut(a: Hex, b: Hex, hexes: Collection[Hex]) -> bool:
    """One link of every triangle is left out, so that a thick line draws as a single one."""
    return any(
        c in hexes and min(a, b) < c < max(a, b) for c in set(a.neighbours) & set(b.neighbours)
    )


def _crosses_water(board: Board, at: Hex) -> bool:
    """A few fords beside water are a crossing. A longer run of them is a stream."""

    def is_a(terrain: Terrain, place: Hex) -> bool:
        return place in board and board.terrain(place) is terrain

    run = spread([at], lambda place: is_a(Terrain.FORD, place), _LONGEST_CROSSING)
    banks = {n for ford in run for n in ford.neighbours if is_a(Terrain.WATER, n)}
    return (
        bool(banks)
        and (len(run) <= _LONGEST_CROSSING or len(banks) > 2)
        and len(run) <= 2 * _LONGEST_CROSSING
    )
