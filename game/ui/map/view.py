"""Puts the map together: ground, washes, counters, then arrows and tags."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.board import Hex
from game.engine.ids import PieceId
from game.engine.presentation import Arrow, Ghost, Overlay, Situation, Tag, Wash, Wording
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.ui.map.camera import Camera
from game.ui.map.looks.counter_layout import Token, middle, tokens
from game.ui.map.looks.counters import DETAILED, MEDALLION, SHIELD, counter_picture
from game.ui.map.motion import Motion
from game.ui.map.overlays import draw_arrow, draw_brackets, draw_outline, draw_tag, draw_wash
from game.ui.map.terrain.chunks import Ground
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, PANEL, SEPIA

# A picture, and its place in pixels from the plane's origin.
Stamp = tuple[Surface, int, int]


@per_state
def situation_of(view: State) -> Situation:
    return view.scenario.rules.presenter.situation(view)


@lru_cache(maxsize=16)
def _ring(radius: int) -> Surface:
    ring = Surface((2 * radius + 4, 2 * radius + 4), pygame.SRCALPHA)
    pygame.draw.aacircle(ring, INK, ring.get_rect().center, radius + 1)
    pygame.draw.aacircle(ring, FOCUS, ring.get_rect().center, radius)
    ring.set_alpha(255, pygame.RLEACCEL)
    return ring


def _nose_is_down(view: State, at: Hex) -> bool:
    """Then a tag goes above the counter, where it hides no facing."""
    shields = (tokens(view)[p] for p in view.occupants.get(at, ()))
    facings = (token.piece.pose.facing for token in shields if not token.counter.medallion)
    return any(abs(view.board.layout.degrees(facing) - 180) <= 30 for facing in facings)


@dataclass
class Marking:
    """What the players' attention adds to the map."""

    overlays: Sequence[Overlay] = ()
    ready: Collection[PieceId] = ()
    selected: Collection[PieceId] = ()
    targets: Collection[Hex] = ()
    cursor: Hex | None = None
    magnified: PieceId | None = None
    counters: bool = True
    # The ghosts are a plan already made: they are drawn solid, and their pieces faint.
    planned: bool = False
    sepia: bool = False
    # Without the rule set's own arrows and tags.
    plain: bool = False


class MapView:
    def __init__(self, scenario: Scenario, rect: Rect) -> None:
        self.camera = Camera(scenario.board, rect)
        self.ground = Ground(scenario)
        self.motion = Motion()
        # The interface scale, for lettering that should stay legible at any zoom.
        self.scale = 1.0
        self._stamps: tuple[object, list[Stamp]] = None, []

    def moving(self, now: int) -> bool:
        return self.ground.unfinished or self.motion.along(now) < 1

    def draw(
        self,
        surface: Surface,
        view: State,
        marking: Marking,
        say: Callable[[Wording], str],
        now: int | None = None,
    ) -> None:
        """With no `now` it is a still picture, painted whole however long that takes."""
        camera, situation = self.camera, situation_of(view) if view.pieces else None
        overlays = [
            *(situation.overlays if situation and not marking.plain else ()),
            *marking.overlays,
        ]
        clip = surface.get_clip()
        surface.set_clip(camera.rect.clip(clip))
        self.ground.show(view.board, situation is not None and situation.night, say)
        self.ground.draw(surface, camera, patient=now is None)
        if marking.sepia:
            surface.fill(SEPIA, camera.rect, pygame.BLEND_RGB_MULT)
        for wash in (each for each in overlays if isinstance(each, Wash)):
            draw_wash(surface, camera, wash)
        if marking.counters:
            self._counters(surface, view, marking, now or 0)
        draw_brackets(surface, camera, marking.targets)
        if marking.cursor is not None:
            draw_outline(surface, camera, [marking.cursor], LIGHT)
        self._on_top(surface, view, overlays, say, marking.planned)
        self.motion.draw(surface, camera, now or 0)
        if marking.magnified in (laid := tokens(view)) and camera.size < DETAILED:
            self._magnify(surface, laid[marking.magnified])
        surface.set_clip(clip)

    def _picture(self, token: Token, size: int | None = None) -> Surface:
        pose, layout = token.piece.pose, self.camera.layout
        degrees = 0 if token.counter.medallion else layout.degrees(pose.facing)
        size = size or round(self.camera.size * token.scale)
        return counter_picture(token.counter, token.livery, degrees, pose.wide, size)

    def _faded(self, surface: Surface, token: Token, alpha: float) -> None:
        picture = self._picture(token).copy()
        picture.set_alpha(round(255 * alpha))
        surface.blit(picture, picture.get_rect(center=self.camera.pixel(token.point)))

    def _counters(self, surface: Surface, view: State, marking: Marking, now: int) -> None:
        camera, laid, along = self.camera, tokens(view), self.motion.along(now)
        for piece in marking.selected:
            if piece in laid:
                draw_outline(surface, camera, laid[piece].piece.pose.hexes, FOCUS)
        for token in self.motion.fading if along < 1 else ():
            self._faded(surface, token, 1 - along)
        ringed = frozenset((*marking.ready, *marking.selected))
        ghosts = (each for each in marking.overlays if marking.planned and isinstance(each, Ghost))
        lifted = frozenset(ghost.piece for ghost in ghosts if ghost.piece in laid)
        for piece in lifted:
            self._faded(surface, laid[piece], 0.35)
        if self._stamps[0] != (key := (view, camera.size, ringed, lifted, along)):
            shown = [token for piece, token in laid.items() if piece not in lifted]
            self._stamps = key, list(self._stamped(shown, ringed, now))
        x, y = camera.origin
        surface.fblits([(picture, (x + dx, y + dy)) for picture, dx, dy in self._stamps[1]])

    def _stamped(
        self, shown: list[Token], ringed: Collection[PieceId], now: int
    ) -> Iterator[Stamp]:
        size, layout = self.camera.size, self.camera.layout

        def centred(picture: Surface, x: float, y: float) -> Stamp:
            return (
                picture,
                round(x * size) - picture.width // 2,
                round(y * size) - picture.height // 2,
            )

        for token in shown:
            x, y = self.motion.place(token, now)
            if token.piece.id in ringed:
                radius = (MEDALLION if token.counter.medallion else SHIELD) * token.scale * size
                ring = _ring(round(radius + max(2, size * 0.075)))
                mx, my = middle(layout, token.piece.pose)
                for hx, hy in map(layout.point, token.piece.pose.hexes):
                    yield centred(ring, x + hx - mx, y + hy - my)
            yield centred(self._picture(token), x, y)

    def _on_top(
        self,
        surface: Surface,
        view: State,
        overlays: list[Overlay],
        say: Callable[[Wording], str],
        planned: bool,
    ) -> None:
        camera, laid = self.camera, tokens(view)
        for ghost in (each for each in overlays if isinstance(each, Ghost)):
            if ghost.piece in laid:
                token = laid[ghost.piece]
                posed = replace(token.piece, pose=ghost.pose)
                point = middle(camera.layout, ghost.pose)
                self._faded(
                    surface,
                    token._replace(piece=posed, point=point, scale=1),
                    1 if planned else 0.62,
                )
        for arrow in (each for each in overlays if isinstance(each, Arrow)):
            draw_arrow(surface, camera, arrow)
        taken: Counter[Hex] = Counter()
        size = round(min(max(camera.size * 0.22, 12 * self.scale), 16 * self.scale))
        # A tag shrinks less than the map does, and must not cover a small counter.
        clear = max(camera.size * 0.43, camera.size * 0.25 + size * 0.8)
        for tag in (each for each in overlays if isinstance(each, Tag)):
            (x, y), way = camera.at(tag.at), -1 if _nose_is_down(view, tag.at) else 1
            at = x, y + way * (clear + taken[tag.at])
            taken[tag.at] += draw_tag(surface, at, tag, view.scenario, say, size)

    def _magnify(self, surface: Surface, token: Token) -> None:
        """In a dark lens, so that it is not taken for another piece."""
        picture, at = self._picture(token, round(64 * self.scale)), self.camera.pixel(token.point)
        lens = picture.get_rect(midbottom=(at[0], at[1] - self.camera.size * 0.7))
        lens = lens.clamp(self.camera.rect)
        pygame.draw.aaline(surface, PANEL, (at[0], at[1] - self.camera.size * 0.4), lens.center, 4)
        pygame.draw.rect(surface, PANEL, lens.inflate(6, 6), border_radius=14)
        pygame.draw.rect(surface, LIGHT, lens.inflate(-2, -2), border_radius=10)
        surface.blit(picture, lens)
