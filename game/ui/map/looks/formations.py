"""The usual look: units as the blocks of a diagram or as ranks of figures, under standards."""

import math
from functools import lru_cache

import pygame
from cachetools import LRUCache, cached
from pygame import Surface

from game.board import Layout, Pose
from game.engine.parts import Piece
from game.engine.presentation import Counter, Person, Portrait
from game.engine.state import State
from game.ui.map.camera import sheet_of
from game.ui.map.looks.bodies import DEPTH, FRONT, Body
from game.ui.map.looks.diagram import block_depth, draw_block
from game.ui.map.looks.labels import Labels
from game.ui.map.looks.look import Look, Say
from game.ui.map.looks.pen import Pen
from game.ui.map.looks.people import draw_person
from game.ui.map.looks.ranks import draw_ranks
from game.ui.map.looks.tags import place_labels
from game.ui.map.looks.tokens import Token, counters, middle, place_in_stack
from game.ui.toolkit.theme import FOCUS, INK, Livery, livery

# Pictures are drawn this many times too large, then turned and scaled down in one step.
_FINE = 2
_MEGABYTES = 12
# A vampire is worth a host, and is drawn this much larger than a mortal.
_VAMPIRE = 1.27
# From this many pixels to a hex, he is a figure even when the hosts are blocks.
_VAMPIRE_SHOWS = 30
# An engaged unit leans until its front edge is this far ahead, where its enemy's meets it.
_SEAM = 0.42
# Where people stand who share a hex with troops: to the right of its middle, and behind it.
_WITH_TROOPS = ((0.33, 0.22), (-0.33, 0.22), (0.36, -0.14), (-0.36, -0.14), (0, 0.42), (0, -0.2))
_ALONE = ((0.2, 0.06), (-0.2, 0.06), (0, -0.26), (0, 0.34), (0.38, -0.24), (-0.38, -0.24))


class Formations(Look):
    detailed = 48
    person = 0.27

    def place(self, view: State, piece: Piece, counter: Counter) -> Token:
        layout, colours = view.board.layout, livery(view.scenario, piece.side)
        index, count = place_in_stack(view, piece)
        if not counter.medallion:
            leans = not counter.hatched and _faces_enemy(view, piece)
            return Token(piece, counter, colours, *_stance(layout, piece.pose, index, count, leans))
        point, stack = middle(layout, piece.pose), view.occupants[piece.hex]
        troops = [view.pieces[each] for each in stack if not counters(view)[each].medallion]
        scale = _VAMPIRE if counter.portrait.person is Person.VAMPIRE else 1
        if len(stack) == 1:
            return Token(piece, counter, colours, point, scale=scale)
        right, back = (_WITH_TROOPS if troops else _ALONE)[index % len(_ALONE)]
        degrees = layout.degrees(troops[0].pose.facing) if troops else 0
        point = _moved(point, degrees, right, -back)
        return Token(piece, counter, colours, point, scale=0.72 * scale)

    def picture(self, token: Token, size: int, near: bool, ringed: bool = False) -> Surface:
        counter, hidden = token.counter, token.piece.hidden
        if counter.medallion:
            vampire = counter.portrait.person is Person.VAMPIRE
            if not (near or (vampire and size >= _VAMPIRE_SHOWS)):
                return _spot(token.livery, max(3, round(size * 0.13)), ringed)
            height, variant = round(size * token.scale * 0.58), token.piece.id % 12
            down = counter.hatched
            return _person(counter.portrait, token.livery, variant, height, down, hidden, ringed)
        return _unit(Body.of(token, near), token.degrees, size, near, hidden, ringed)

    def labels(self, view: State, size: int, near: bool, lettering: int, say: Say) -> Labels:
        left, _, right, _ = sheet_of(view.board)
        edges = range(round((left - 0.3) * size), round((right + 0.3) * size))
        return place_labels(self.tokens(view), size, near, lettering, say, edges)


@lru_cache(maxsize=4096)
def _stance(
    layout: Layout, pose: Pose, index: int, count: int, leans: bool
) -> tuple[tuple[float, float], int, float]:
    """The middle, the heading and the share of the depth of one of `count` units in a hex."""
    degrees, share = layout.degrees(pose.facing), 1 if count == 1 else 1.2 / count
    ahead = FRONT * (1 - share) - index * DEPTH * share
    if leans:
        ahead += _SEAM - FRONT
    elif count > 1:
        ahead += 0.06
    return _moved(middle(layout, pose), degrees, 0, ahead), degrees, share


def _moved(
    point: tuple[float, float], degrees: float, right: float, ahead: float
) -> tuple[float, float]:
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return point[0] + right * cos + ahead * sin, point[1] + right * sin - ahead * cos


def _faces_enemy(view: State, piece: Piece) -> bool:
    enemies = view.presence[piece.side.enemy]
    for at in piece.pose.front:
        for other in enemies.get(at, ()):
            if not counters(view)[other].medallion:
                return True
    return False


def _bounded(megabytes: int = _MEGABYTES) -> LRUCache[object, Surface]:
    return LRUCache(megabytes << 20, lambda picture: picture.width * picture.height * 4)


@cached(_bounded(2))
def _upright(body: Body, size: int, near: bool) -> Surface:
    """It serves for every facing."""
    return (draw_ranks if near else draw_block)(body, size * _FINE)


@cached(_bounded(), key=lambda *arguments: arguments)
def _unit(body: Body, degrees: int, size: int, near: bool, hidden: bool, ringed: bool) -> Surface:
    upright = _upright(body, size, near)
    if ringed:
        ring = Pen(size * _FINE, upright.width / size / _FINE, upright.height / size / _FINE, 1)
        outline = body.outline(body.depth if near else block_depth(body))
        ring.line([*outline, *outline[:2]], max(0.085, 5.5 / size), (255, 255, 255, 235))
        ring.stamp(upright, (0, 0))
        upright = ring.picture()
    return _quick(_finished(pygame.transform.rotozoom(upright, -degrees, 1 / _FINE), size, hidden))


@cached(_bounded())
def _person(
    portrait: Portrait,
    colours: Livery,
    variant: int,
    height: int,
    down: bool,
    hidden: bool,
    ringed: bool,
) -> Surface:
    figure = draw_person(portrait, colours, variant, height)
    if down:
        figure = pygame.transform.rotozoom(figure, 80, 0.9)
    if ringed:
        ring = Pen(height, 1.4, 1.4)
        ring.oval((0, 0.42), 1.14 if portrait.mounted else 0.94, 0.44, (255, 255, 255, 235))
        picture = ring.picture()
        picture.blit(figure, figure.get_rect(center=picture.get_rect().center))
        figure = picture
    return _quick(_finished(figure, height, hidden))


@lru_cache(maxsize=64)
def _spot(colours: Livery, radius: int, ringed: bool) -> Surface:
    """The foot of a standard, from afar."""
    pen = Pen(radius, 4, 4)
    if ringed:
        pen.disc((0, 0), 1.9, (255, 255, 255, 235))
    pen.disc((0, 0), 1, FOCUS, 0.25)
    pen.disc((0, 0), 0.62, colours.field)
    return pen.picture()


def _finished(figure: Surface, size: int, hidden: bool) -> Surface:
    """Cut to what shows, about the same middle, and over a shadow from the upper left."""
    drop, (x, y), shows = max(1, size // 40), figure.get_rect().center, figure.get_bounding_rect()
    half = max(x - shows.left, shows.right - x) + drop, max(y - shows.top, shows.bottom - y) + drop
    picture = Surface((2 * half[0], 2 * half[1]), pygame.SRCALPHA)
    shadow = figure.copy()
    shadow.fill((*INK, 0), special_flags=pygame.BLEND_RGB_MIN)
    shadow.fill((255, 255, 255, 90), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(shadow, (half[0] - x + drop, half[1] - y + drop))
    picture.blit(figure, (half[0] - x, half[1] - y))
    if hidden:
        picture.fill((255, 255, 255, 185), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _quick(picture: Surface) -> Surface:
    # Run-length encoding makes a mostly clear or mostly solid picture quick to blit.
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture
