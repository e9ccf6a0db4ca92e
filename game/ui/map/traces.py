"""What a battle adds to the ground: the fallen where they fell, and torchlight by night."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from game.engine.parts import Piece
from game.engine.state import State
from game.ui.map.camera import Point
from game.ui.map.effects import glow
from game.ui.map.looks.pen import Pen
from game.ui.map.looks.soldiers import SKIN, WOOD
from game.ui.map.looks.tokens import Token
from game.ui.toolkit.theme import INK, Livery, livery, mix

_TRAMPLED, _TORCH = (96, 70, 44), (255, 196, 104)


def fallen(view: State, size: int) -> Iterator[tuple[Surface, Point]]:
    for piece in _lost(view):
        colours = livery(view.scenario, piece.side)
        for at in piece.pose.hexes:
            if at in view.board:
                picture = _fallen(colours, 1 if piece.is_person else 6, piece.id % 3, size)
                yield picture, view.board.layout.point(at)


def torchlight(token: Token, size: int) -> Iterator[tuple[Surface, Point]]:
    if not (token.counter.medallion or token.piece.hidden):
        yield _torches(size), token.point


def _lost(view: State) -> list[Piece]:
    gone = (p for p in view.pieces.values() if not p.in_play and p.absence is None)
    return [piece for piece in gone if not view.scenario.rules.forces.has_left(piece)]


@lru_cache(maxsize=24)
def _fallen(colours: Livery, count: int, variant: int, size: int) -> Surface:
    pen, random = Pen(size, 1, 1, 2), Random(variant)
    cloth = mix(colours.field, _TRAMPLED, 0.3)
    for index in range(count):
        out, way = 0.32 * math.sqrt(index / count), index * 2.4 + variant
        x, y, angle = out * math.cos(way), out * math.sin(way), random.uniform(0, math.tau)
        dx, dy = 0.055 * math.cos(angle), 0.055 * math.sin(angle)
        pen.line([(x - dx, y - dy), (x + dx, y + dy)], 0.05, cloth, 0.006)
        pen.line([(x - dy, y + dx), (x + dy + dx, y - dx + dy)], 0.018, cloth)
        pen.disc((x + 1.4 * dx, y + 1.4 * dy), 0.024, mix(SKIN, INK, 0.25))
        if index % 2 == 0:
            pen.line([(x + 2 * dy, y - 2 * dx), (x - 3 * dx + dy, y - 3 * dy - dx)], 0.012, WOOD)
    stain = glow(round(size * (0.52 if count > 1 else 0.26)) + 1, _TRAMPLED, 120)
    picture = pen.picture()
    ground = Surface(picture.size, pygame.SRCALPHA)
    ground.blit(stain, stain.get_rect(center=ground.get_rect().center))
    picture.set_alpha(200)
    ground.blit(picture)
    ground.set_alpha(255, pygame.RLEACCEL)
    return ground


@lru_cache(maxsize=2)
def _torches(size: int) -> Surface:
    return glow(round(size * 1.35), _TORCH, 165)
