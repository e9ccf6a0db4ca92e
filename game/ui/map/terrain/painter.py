"""Paints any rectangle of the board."""

import math
from collections.abc import Collection
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.board import Board, Cell, Hex, Hexside, Terrain, spread
from game.engine.scenario_model import Climate
from game.ui.map.camera import Point
from game.ui.map.terrain.brush import FINE, Brush
from game.ui.map.terrain.hexsides import Hexsides
from game.ui.map.terrain.light import mottle, shade_hills
from game.ui.map.terrain.outlines import curves, near_centre, scatter
from game.ui.map.terrain.palettes import PALETTES, Palette
from game.ui.map.terrain.scenery import Scenery
from game.ui.toolkit.theme import INK, LIGHT, mix

# Pixels to a hex below which no feature can be made out.
_FINEST_DETAIL = 4
_LONGEST_CROSSING = 4
# About how many hexes a wood or a hill goes on beyond the edge.
_SPILL = 3


def paint(board: Board, size: int, window: Rect, climate: Climate = Climate.GRASS) -> Surface:
    """`window` is in pixels from the plane's origin, at `size` pixels to a hex."""
    fine = Rect([side * FINE for side in window])
    painter = _Painter(board, size * FINE, fine, PALETTES[climate])
    if size < _FINEST_DETAIL:
        painter.sketch()
        return pygame.transform.smoothscale(painter.surface, window.size)
    painter.paint()
    picture = pygame.transform.smoothscale(painter.surface, window.size)
    shade_hills(picture, board.layout, painter.cells, size, window, PALETTES[climate].sunlight)
    mottle(picture, size, window)
    return picture


class _Painter(Brush):
    def __init__(self, board: Board, size: int, window: Rect, palette: Palette) -> None:
        super().__init__(board.layout, size, window)
        self.board, self.palette, self.scenery = board, palette, Scenery(self, palette)
        self.hexsides = Hexsides(self, board, palette)
        self.surface.fill(palette.ground)
        corners = (window.topleft, window.bottomright)
        (c0, r0), (c1, r1) = (
            self.layout.offset(self.layout.hex_at(x / size, y / size)) for x, y in corners
        )
        self.cells: dict[Hex, Cell] = {}
        for row in range(r0 - 3, r1 + 4):
            for col in range(c0 - 3, c1 + 4):
                if (cell := ground_at(board, col, row)) is not None:
                    self.cells[self.layout.hex(col, row)] = cell

    def paint(self) -> None:
        palette = self.palette
        for level in (1, 2, 3):
            high = {at for at, cell in self.cells.items() if cell.elevation >= level}
            colour = mix(palette.ground, palette.heights, 0.1 + 0.3 * level)
            self.region(high, colour, mix(palette.earth, INK, 0.18), 0.07)
        patches = (
            (Terrain.BROKEN, mix(palette.earth, palette.stone, 0.4), 0.1),
            (Terrain.MARSH, palette.marsh, 0.12),
            (Terrain.VILLAGE, palette.earth, 0.04),
            (Terrain.RUIN, mix(palette.earth, palette.stone, 0.6), 0.06),
        )
        for terrain, colour, rough in patches:
            self.region(self.having(terrain), colour, colour, rough, 190)
        floor, deep = palette.undergrowth, mix(palette.undergrowth, INK, 0.2)
        self.region(self.having(Terrain.WOODS, Terrain.FOREST), floor, floor, 0.1)
        self.region(self.having(Terrain.FOREST), deep, deep, 0.1)
        self.hexsides.slopes()
        self.waters()
        self.roads()
        touching = self.surface.get_rect().inflate(self.size * 1.4, self.size * 1.4)
        seen = [at for at in self.cells if touching.collidepoint(self.pixel(self.layout.point(at)))]
        self.grid([at for at in seen if at in self.board])
        self.walls()
        for at in seen:
            self.scenery.draw(at, self.cells[at].terrain)
        self.hexsides.bridges()
        self.hexsides.ramparts()

    def sketch(self) -> None:
        """A dab of colour for each hex, quick enough for the largest map."""
        palette = self.palette
        dabs = {
            Terrain.WOODS: palette.undergrowth,
            Terrain.FOREST: palette.leaves,
            Terrain.MARSH: palette.marsh,
            Terrain.WATER: palette.water,
            Terrain.ROAD: palette.road,
            Terrain.VILLAGE: palette.roofs,
        } | dict.fromkeys((Terrain.BROKEN, Terrain.RUIN, Terrain.WALL), palette.stone)
        for at, cell in self.cells.items():
            if colour := dabs.get(cell.terrain, palette.heights if cell.elevation else None):
                self.disc(self.layout.point(at), 0.7, colour)
        self.hexsides.sketch()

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
        # The way down to a river that runs between the hexes has no water of its own.
        landings = {at for at in fords if _beside_river(self.board, at)}
        self.region(landings, self.palette.earth, self.palette.earth, 0.08, 130)
        fords -= landings
        crossings = {at for at in fords if _crosses_water(self.board, at)}
        streams = self.courses({at for at in fords - crossings if at in self.board}, water, 0.12)
        blue = self.palette.water
        bank, shallows = mix(self.palette.earth, INK, 0.2), mix(blue, LIGHT, 0.36)
        for stream in streams:
            self.stroke(stream, 0.26, bank)
        self.hexsides.banks()
        self.region(water | crossings, blue, bank, 0.05, shore=mix(blue, LIGHT, 0.2))
        self.hexsides.water()
        for stream in streams:
            self.stroke(stream, 0.19, shallows)
            self.stroke(stream, 0.1, blue)
        self.region(crossings, shallows, shallows, 0.04, 220)
        for at in crossings:
            for x, y in self.scenery.spots(at, 6, 0.28):
                self.disc((x + 0.012, y + 0.014), 0.04, mix(blue, INK, 0.3))
                self.disc((x, y), 0.036, self.palette.stone)
        for at in water:
            x, y = near_centre(self.layout, at, 3, 0.2)
            wave = [(x + step * 0.03, y + math.sin(step) * 0.018) for step in range(-5, 6)]
            self.line(wave, 0.016, mix(blue, LIGHT, 0.3))

    def roads(self) -> None:
        roads, earth = (
            {at for at in self.having(Terrain.ROAD) if at in self.board},
            self.palette.road,
        )
        ends = self.having(Terrain.VILLAGE, Terrain.GATE, Terrain.FORD)
        courses = self.courses(roads, ends, 0.07)
        # From the verge inward: two ruts, with a crown between them.
        for width, colour in (
            (0.3, mix(earth, self.palette.ground, 0.55)),
            (0.23, earth),
            (0.13, mix(earth, INK, 0.16)),
            (0.075, mix(earth, LIGHT, 0.12)),
        ):
            for course in courses:
                self.stroke(course, width, colour)

    def walls(self) -> None:
        walls = {at for at in self.having(Terrain.WALL, Terrain.GATE) if at in self.board}
        courses, stone = self.courses(walls, set(), 0), self.palette.stone
        for course in courses:
            shadow = [(x + 0.07, y + 0.09) for x, y in course]
            self.stroke(shadow, 0.44, mix(self.palette.ground, INK, 0.4))
        for width, colour in (
            (0.44, mix(stone, INK, 0.6)),
            (0.38, stone),
            (0.2, mix(stone, LIGHT, 0.5)),
        ):
            for course in courses:
                self.stroke(course, width, colour)
        for course in courses:
            for (x, y), (x2, y2) in list(pairwise(course))[::2]:
                angle = math.atan2(y2 - y, x2 - x)
                for side in (-0.15, 0.15):
                    merlon = x - math.sin(angle) * side, y + math.cos(angle) * side
                    self.block(merlon, 0.09, 0.08, angle, mix(stone, INK, 0.45))
        for at in self.having(Terrain.GATE) & walls:
            (x, y), beside = self.layout.point(at), [n for n in at.neighbours if n in walls]
            bx, by = self.layout.point(beside[0] if beside else at.step(1))
            angle = math.atan2(by - y, bx - x)
            self.block((x, y), 0.56, 0.46, angle, INK)
            for plank in (-0.18, -0.06, 0.06, 0.18):
                place = x + math.cos(angle) * plank, y + math.sin(angle) * plank
                self.block(place, 0.1, 0.4, angle, (0x8A, 0x5E, 0x36))

    def grid(self, hexes: list[Hex]) -> None:
        ink = Surface(self.surface.size, pygame.SRCALPHA)
        width = FINE if self.size < 260 else FINE * 2
        for at in hexes:
            corners = self.pixels(self.layout.corners(at))
            pygame.draw.lines(ink, (*INK, 26 if self.size > 60 else 16), True, corners, width)
        self.surface.blit(ink)


def ground_at(board: Board, col: int, row: int) -> Cell | None:
    """Beyond the edge, water runs on, while woods and hills narrow to an end."""
    x, y = _clamp(col, board.columns), _clamp(row, board.rows)
    cell, out = board.cells.get(board.layout.hex(x, y)), max(abs(col - x), abs(row - y))
    if cell is None or not out or cell.terrain is Terrain.WATER:
        return cell
    if out > _SPILL + scatter(Hex(x, y), 9):
        return Cell()
    along = ((x + n * (row != y), y + n * (col != x)) for n in range(1 - out, out))
    edge = [board.cells.get(board.layout.hex(*each), cell) for each in along]
    terrain = cell.terrain if all(each.terrain is not Terrain.CLEAR for each in edge) else None
    return Cell(terrain or Terrain.CLEAR, min(each.elevation for each in edge))


def _clamp(value: int, span: range) -> int:
    return min(max(value, span[0]), span[-1])


def _shortcut(a: Hex, b: Hex, hexes: Collection[Hex]) -> bool:
    """One link of every triangle is left out, so that a thick line draws as a single one."""
    return any(
        c in hexes and min(a, b) < c < max(a, b) for c in set(a.neighbours) & set(b.neighbours)
    )


def _beside_river(board: Board, at: Hex) -> bool:
    sides = (side for beyond in at.neighbours for side in ((at, beyond), (beyond, at)))
    return any(board.hexsides.get(side) is Hexside.RIVER for side in sides)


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
