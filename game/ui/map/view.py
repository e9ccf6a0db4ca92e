"""Puts the map together: ground, washes, pieces, then arrows and labels."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.board import Hex
from game.engine.ids import PieceId, Side
from game.engine.presentation import Arrow, Ghost, Overlay, Situation, Tag, Wash
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.ui.map.camera import Camera
from game.ui.map.effects import draw_blows
from game.ui.map.looks.counters import Counters
from game.ui.map.looks.formations import Formations
from game.ui.map.looks.labels import Label, Labels
from game.ui.map.looks.look import Look, Say
from game.ui.map.looks.tokens import Token
from game.ui.map.motion import Motion
from game.ui.map.overlays import (
    draw_area,
    draw_arrow,
    draw_brackets,
    draw_grid_near,
    draw_outline,
    draw_wash,
    tag_picture,
)
from game.ui.map.pieces import Pieces
from game.ui.map.terrain.chunks import Ground
from game.ui.toolkit.theme import FOCUS, LIGHT, ON_MAP, PANEL, SEPIA, livery

FORMATIONS, COUNTERS = Formations(), Counters()
_LENS = 84
# The width of the map's buttons, at its right.
_TOOLS = 38


@per_state
def situation_of(view: State) -> Situation:
    return view.scenario.rules.presenter.situation(view)


@dataclass
class Marking:
    """What the players' attention adds to the map."""

    overlays: Sequence[Overlay] = ()
    ready: Collection[PieceId] = ()
    selected: Collection[PieceId] = ()
    targets: Collection[Hex] = ()
    # The hex pointed at, and whether it is outlined.
    pointer: Hex | None = None
    cursor: bool = False
    magnified: PieceId | None = None
    pieces: bool = True
    # The ghosts are a plan already made: they are drawn solid, and their pieces faint.
    planned: bool = False
    sepia: bool = False
    # Without the rule set's own arrows and tags.
    plain: bool = False
    labels: bool = True


class MapView:
    def __init__(self, scenario: Scenario, rect: Rect, look: Look = FORMATIONS) -> None:
        self.camera = Camera(scenario.board, rect)
        self.ground = Ground(scenario)
        self.pieces = Pieces(self.camera, look)
        self.motion = Motion()

    def moving(self, now: int) -> bool:
        return self.ground.unfinished or self.motion.along(now) < 1

    def draw(
        self, surface: Surface, view: State, marking: Marking, say: Say, now: int | None = None
    ) -> None:
        """With no `now` it is a still picture, painted whole however long that takes."""
        camera, situation = self.camera, situation_of(view) if view.pieces or view.records else None
        standing = situation.overlays if situation and not marking.plain else ()
        overlays, night = [*standing, *marking.overlays], situation is not None and situation.night
        clip = surface.get_clip()
        surface.set_clip(camera.rect.clip(clip))
        self.ground.show(view.board, night, say)
        self.ground.draw(surface, camera, patient=now is None)
        self.pieces.draw_traces(surface, view, night, self.motion, now or 0)
        if marking.sepia:
            surface.fill(SEPIA, camera.rect, pygame.BLEND_RGB_MULT)
        self._under_pieces(surface, view, marking, overlays)
        # Dashed arrows tell of the past or of standing orders, and must not hide what is there now.
        arrows = [each for each in overlays if isinstance(each, Arrow)]
        self._arrows(surface, view, [arrow for arrow in arrows if arrow.dashed])
        if marking.pieces:
            self._pieces(surface, view, marking, overlays, now or 0)
        draw_brackets(surface, camera, marking.targets)
        self._arrows(surface, view, [arrow for arrow in arrows if not arrow.dashed])
        if marking.labels:
            self._labels(surface, view, marking, overlays, say, now or 0)
        draw_blows(surface, camera, self.motion, now or 0)
        tokens = self.pieces.look.tokens(view)
        if marking.magnified in tokens and not self.pieces.near:
            self._magnify(surface, view, tokens[marking.magnified], say)
        surface.set_clip(clip)

    def _under_pieces(
        self, surface: Surface, view: State, marking: Marking, overlays: list[Overlay]
    ) -> None:
        camera = self.camera
        if marking.pointer is not None:
            draw_grid_near(surface, camera, marking.pointer)
        for tag in (each for each in overlays if isinstance(each, Tag) and each.area):
            colour = LIGHT if tag.side is None else livery(view.scenario, tag.side).field
            draw_area(surface, camera, tag.area, colour)
        for wash in (each for each in overlays if isinstance(each, Wash)):
            draw_wash(surface, camera, wash)
        for piece in (view.pieces[each] for each in marking.selected if each in view.pieces):
            if piece.in_play:
                draw_outline(surface, camera, piece.pose.hexes, FOCUS)
        if marking.pointer is not None and marking.cursor:
            draw_outline(surface, camera, [marking.pointer], LIGHT)

    def _pieces(
        self, surface: Surface, view: State, marking: Marking, overlays: list[Overlay], now: int
    ) -> None:
        ghosts = [each for each in overlays if isinstance(each, Ghost)]
        ringed = {*marking.ready, *marking.selected}
        self.pieces.draw(surface, view, ringed, _lifted(marking), self.motion, now)
        for ghost in ghosts:
            self.pieces.draw_ghost(surface, view, ghost, solid=marking.planned)

    def _arrows(self, surface: Surface, view: State, arrows: list[Arrow]) -> None:
        for arrow in arrows:
            side = _owner(view, arrow)
            colour = ON_MAP[arrow.tone] if side is None else livery(view.scenario, side).field
            draw_arrow(surface, self.camera, arrow, colour)

    def _labels(
        self,
        surface: Surface,
        view: State,
        marking: Marking,
        overlays: list[Overlay],
        say: Say,
        now: int,
    ) -> None:
        labels, lifted = self.pieces.labels(view, say), _lifted(marking)
        shown = [each for each in labels.placed if marking.pieces and each.piece not in lifted]
        coming = [
            self._body(at)
            for ghost in overlays
            if isinstance(ghost, Ghost) and ghost.piece not in self.pieces.look.tokens(view)
            for at in ghost.pose.hexes
        ]
        for tag in (each for each in overlays if isinstance(each, Tag)):
            picture = tag_picture(tag, view.scenario, say, self.pieces.lettering)
            places = list(self._round_hex(tag.at, picture))
            rect = labels.room(places, None, [*coming, *(label.rect for label in shown)])
            shown.append(Label(None, picture, rect or places[0]))
        self.pieces.draw_labels(surface, view, shown, self.motion, now)

    def _body(self, at: Hex) -> Rect:
        size, (x, y) = self.camera.size, self.camera.layout.point(at)
        return Rect(0, 0, 0.55 * size, 0.45 * size).move_to(center=(x * size, y * size))

    def _round_hex(self, at: Hex, picture: Surface) -> Iterator[Rect]:
        size, (x, y) = self.camera.size, self.camera.layout.point(at)
        across, down = 0.3 * size + picture.width / 2, 0.26 * size + picture.height / 2
        # A tag stays whole on the screen for as long as its hex is.
        seen = self.camera.rect.move([-each for each in self.camera.origin])
        seen.width -= round(_TOOLS * self.pieces.scale)
        in_view = self.camera.rect.collidepoint(self.camera.at(at))
        ways = (
            (0, 0),
            (0, 1),
            (0, -1),
            (1, 0.4),
            (-1, 0.4),
            (1, -0.6),
            (-1, -0.6),
            (0, 2),
            (0, -2),
        )
        for dx, dy in ways:
            place = picture.get_rect(center=(x * size + dx * across, y * size + dy * down))
            yield place.clamp(seen) if in_view else place

    def _magnify(self, surface: Surface, view: State, token: Token, say: Say) -> None:
        """In a dark lens, behind the piece or wherever else it hides none of its enemies."""
        camera, pieces = self.camera, self.pieces
        picture = pieces.look.picture(token._replace(scale=1), round(_LENS * pieces.scale), True)
        lens, (left, top) = picture.get_rect().inflate(14, 14), camera.origin
        x, y = (each * camera.size for each in token.point)
        reach = camera.size * 0.6 + max(lens.size) * 0.6
        places = []
        for turn in (180, 135, 225, 90, 270):
            angle = math.radians(token.degrees + turn)
            centre = x + reach * math.sin(angle), y - reach * math.cos(angle)
            places.append(lens.move_to(center=centre).clamp(camera.rect.move(-left, -top)))
        if (room := _clear_of_enemies(pieces.labels(view, say), places, token.piece.side)) is None:
            return
        lens = room.move(left, top)
        pygame.draw.aaline(surface, PANEL, (x + left, y + top), lens.center, 3)
        pygame.draw.rect(surface, PANEL, lens.inflate(4, 4), border_radius=12)
        pygame.draw.rect(surface, LIGHT, lens.inflate(-2, -2), border_radius=10)
        surface.blit(picture, picture.get_rect(center=lens.center))


def _clear_of_enemies(labels: Labels, places: list[Rect], side: Side) -> Rect | None:
    return next((place for place in places if labels.room([place], side, [])), None)


def _lifted(marking: Marking) -> set[PieceId]:
    ghosts = (each for each in marking.overlays if isinstance(each, Ghost))
    return {ghost.piece for ghost in ghosts} if marking.planned else set()


def _owner(view: State, arrow: Arrow) -> Side | None:
    """Unless it says, an arrow belongs to whoever stands at its tail."""
    if arrow.side is not None or arrow.neutral or not arrow.path:
        return arrow.side
    return next((view.pieces[piece].side for piece in view.occupants.get(arrow.path[0], ())), None)
