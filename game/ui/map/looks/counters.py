"""The cardboard look: a shield with a nose for its facing, or a medallion."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.parts import Piece
from game.engine.presentation import Counter
from game.engine.state import State
from game.ui.map.camera import Point
from game.ui.map.looks.look import Look
from game.ui.map.looks.tokens import Token, middle, place_in_stack
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import DANGER, FOCUS, INK, LIGHT, Livery, Rgb, livery, mix

# In hexes.
SHIELD, MEDALLION = 0.405, 0.3
# Below this many pixels to a hex, only the silhouette, the nose and the badge are legible.
DETAILED = 48
_NOSE = 0.585
_FINE = 3
_MOST_PIPS = 10


# Where medallions sit when they share a hex, clear of a shield's figures.
_PERCHES = ((-0.33, 0.35), (0.33, 0.35), (0, 0.5), (-0.5, 0), (0.5, 0))
_PERCHED = 0.66


class Counters(Look):
    detailed = DETAILED
    person = MEDALLION

    def place(self, view: State, piece: Piece, counter: Counter) -> Token:
        layout, colours = view.board.layout, livery(view.scenario, piece.side)
        (x, y), (index, count) = middle(layout, piece.pose), place_in_stack(view, piece)
        if not counter.medallion:
            shift, degrees = 0.1 * (index - (count - 1) / 2), layout.degrees(piece.pose.facing)
            return Token(piece, counter, colours, (x + shift, y + shift), degrees)
        if len(view.occupants[piece.hex]) == 1:
            return Token(piece, counter, colours, (x, y))
        dx, dy = _PERCHES[index % len(_PERCHES)]
        return Token(piece, counter, colours, (x + dx, y + dy), scale=_PERCHED)

    def picture(self, token: Token, size: int, near: bool, ringed: bool = False) -> Surface:
        wide, size = token.piece.pose.wide, round(size * token.scale)
        return counter_picture(token.counter, token.livery, token.degrees, wide, size, ringed)


@lru_cache(maxsize=600)
def counter_picture(
    counter: Counter, livery: Livery, degrees: int, wide: bool, size: int, ringed: bool = False
) -> Surface:
    """Centred on the middle of its footprint. The body turns and its contents stay upright."""
    pen = _Pen(counter, livery, size, degrees, wide)
    if ringed:
        pen.ring()
    if counter.medallion:
        pen.medallion()
    else:
        pen.shield()
    pen.marks()
    side = pen.surface.width // _FINE
    picture = pygame.transform.smoothscale(pen.surface, (side, side))
    # Run-length encoding makes the mostly clear or mostly solid picture quick to blit.
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


class _Pen:
    def __init__(
        self, counter: Counter, livery: Livery, size: int, degrees: int, wide: bool
    ) -> None:
        self.counter, self.livery, self.unit = counter, livery, size * _FINE
        self.detailed, self.angle = size >= DETAILED, math.radians(degrees)
        self.halves = (-0.5, 0.5) if wide else (0.0,)
        side = (round(size * (1.15 if wide else 0.66)) * 2 + 2) * _FINE
        self.surface = Surface((side, side), pygame.SRCALPHA)
        self.surface.fill((*INK, 0))

    def pixel(self, point: Point) -> Point:
        middle = self.surface.width / 2
        return middle + point[0] * self.unit, middle + point[1] * self.unit

    def turned(self, right: float, ahead: float) -> Point:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return right * cos + ahead * sin, right * sin - ahead * cos

    def disc(self, at: Point, radius: float, colour: tuple[int, ...], width: float = 0) -> None:
        pygame.draw.circle(
            self.surface, colour, self.pixel(at), radius * self.unit, round(width * self.unit)
        )

    def stamp(self, picture: Surface, at: Point, room: float = 1) -> None:
        if picture.width > room * self.unit:
            picture = pygame.transform.smoothscale_by(picture, room * self.unit / picture.width)
        self.surface.blit(picture, picture.get_rect(center=self.pixel(at)))

    def icon(self, name: str, at: Point, size: float, colour: Rgb) -> None:
        self.stamp(fonts.icon(name, round(size * self.unit), colour), at)

    def letters(self, text: str, at: Point, size: float, colour: Rgb, room: float) -> None:
        self.stamp(fonts.line(text, Font.HEAVY, round(size * self.unit), colour), at, room)

    def body(
        self, grow: float, colour: tuple[int, ...], shift: Point = (0, 0), noses: bool = True
    ) -> None:
        radius, tip = SHIELD + grow, _NOSE + grow * 1.4

        def polygon(*corners: Point) -> None:
            turned = (self.turned(*corner) for corner in corners)
            pygame.draw.polygon(
                self.surface, colour, [self.pixel((x + shift[0], y + shift[1])) for x, y in turned]
            )

        left, right = self.halves[0], self.halves[-1]
        polygon((left, radius), (right, radius), (right, -radius), (left, -radius))
        for half in self.halves:
            x, y = self.turned(half, 0)
            self.disc((x + shift[0], y + shift[1]), radius, colour)
            if noses:
                ahead = radius * radius / tip
                across = math.sqrt(radius * radius - ahead * ahead)
                polygon((half - across, ahead), (half, tip), (half + across, ahead))

    def ring(self) -> None:
        for grow, colour in ((0.1, INK), (0.085, FOCUS)):
            if self.counter.medallion:
                self.disc((0, 0), MEDALLION + grow, colour)
            else:
                self.body(grow, colour, noses=False)

    def shield(self) -> None:
        counter, (field, marks, _) = self.counter, self.livery
        self.body(0.02, (*INK, 80), (0.025, 0.04))
        self.body(0.02, INK)
        self.body(-0.005, field, noses=False)
        if counter.hatched:
            for offset in (step / 7 for step in range(-2, 3)):
                half = math.sqrt(SHIELD**2 - offset**2) - 0.02
                ends = [
                    ((offset + side) * 0.707, (offset - side) * 0.707) for side in (-half, half)
                ]
                pygame.draw.line(
                    self.surface,
                    mix(field, marks, 0.38),
                    self.pixel(ends[0]),
                    self.pixel(ends[1]),
                    round(0.05 * self.unit),
                )
        if not self.detailed or not (counter.ratings or counter.pips):
            for half in self.halves:
                self.icon(counter.icon, self.turned(half, 0), 0.56, marks)
            return
        if len(self.halves) > 1:
            for half in (-0.58, 0.58):
                self.icon(counter.icon, self.turned(half, 0), 0.44, marks)
        else:
            self.icon(counter.icon, (0, -0.2), 0.33, marks)
        lift = -0.1 if len(self.halves) > 1 else 0
        self.letters("·".join(counter.ratings), (0, 0.06 + lift), 0.225, marks, 0.72)
        if counter.pips is not None:
            self.pips(*counter.pips, 0.235 + lift)

    def pips(self, left: int, total: int, y: float) -> None:
        marks = self.livery.marks
        if total > _MOST_PIPS:
            bar = pygame.Rect(self.pixel((-0.24, y - 0.035)), (0.48 * self.unit, 0.07 * self.unit))
            pygame.draw.rect(self.surface, marks, bar, _FINE)
            pygame.draw.rect(
                self.surface, marks, (bar.topleft, (bar.w * min(1, max(0, left) / total), bar.h))
            )
            return
        pitch = min(0.09, 0.56 / max(1, total))
        for index in range(total):
            at = (index - (total - 1) / 2) * pitch, y
            self.disc(at, pitch * 0.42, marks, 0 if index < left else 0.014)

    def medallion(self) -> None:
        counter, (field, marks, _) = self.counter, self.livery
        self.disc((0.02, 0.03), MEDALLION + 0.02, (*INK, 80))
        self.disc((0, 0), MEDALLION + 0.02, INK)
        self.disc((0, 0), MEDALLION, mix(field, marks, 0.3) if counter.hatched else field)
        self.disc((0, 0), MEDALLION - 0.025, marks, 0.018)
        if counter.ratings and self.unit >= 30 * _FINE:
            self.icon(counter.icon, (0, -0.1), 0.26, marks)
            self.letters(counter.ratings[0], (0, 0.115), 0.26, marks, 0.36)
        else:
            self.icon(counter.icon, (0, 0), 0.38, marks)

    def marks(self) -> None:
        counter = self.counter
        out = 0.23 if counter.medallion else 0.31
        radius = 0.13 if self.detailed else 0.18
        if counter.pips and 0 < counter.pips[0] < min(counter.pips[1], 100):
            self.disc((out, -out), radius + 0.015, INK)
            self.disc((out, -out), radius, LIGHT)
            left = str(counter.pips[0])
            self.letters(left, (out, -out - 0.005), radius * 1.7, DANGER, radius * 1.9)
        for index, status in enumerate(counter.status[: 2 if self.detailed else 1]):
            at = (-out, -out) if index == 0 else (out, out)
            self.disc(at, radius * 0.95, INK)
            self.icon(status, at, radius * 1.45, LIGHT)
