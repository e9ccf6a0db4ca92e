"""Puts the map together: ground, washes, counters, then arrows and tags."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.board import Hex
from game.engine.ids import PieceId
from game.engine.presentation import Arrow, Ghost, Overlay, Situation, Tag, Wash, Wording
from game.engine.setup import Scenario
from game.engine.state import State, per_state
from game.ui import lettering
from game.ui.lettering import Font
from game.ui.map.camera import Camera, Point
from game.ui.map.counters import DETAILED, MEDALLION, SHIELD, counter_picture
from game.ui.map.ground import Ground
from game.ui.map.motion import Motion
from game.ui.map.overlays import draw_arrow, draw_brackets, draw_outline, draw_tag, draw_wash
from game.ui.map.scene import Token, middle, tokens
from game.ui.theme import DANGER, FOCUS, INK, LIGHT, SEPIA


@per_state
def situation_of(view: State) -> Situation:
    return view.scenario.rules.presenter.situation(view)


@lru_cache(maxsize=16)
def _ring(radius: int) -> Surface:
    ring = Surface((2 * radius + 4, 2 * radius + 4), pygame.SRCALPHA)
    pygame.draw.aacircle(ring, INK, ring.get_rect().center, radius + 1)
    pygame.draw.aacircle(ring, FOCUS, ring.get_rect().center, radius)
    return ring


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
        self.ground.show(view.board, situation is not None and situation.night)
        self.ground.draw(surface, camera, patient=now is None)
        if marking.sepia:
            surface.fill(SEPIA, camera.rect, pygame.BLEND_RGB_MULT)
        for wash in (each for each in overlays if isinstance(each, Wash)):
            draw_wash(surface, camera, wash)
        if marking.counters:
            self._counters(surface, view, marking, now or 0)
        for at in marking.targets:
            draw_brackets(surface, camera, at, DANGER)
        if marking.cursor is not None:
            draw_outline(surface, camera, [marking.cursor], LIGHT)
        self._on_top(surface, view, overlays, say)
        self._effects(surface, now or 0)
        if marking.magnified in (laid := tokens(view)) and camera.size < DETAILED * self.scale:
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
        camera, laid, motion = self.camera, tokens(view), self.motion
        (x0, y0), size = camera.origin, camera.size
        seen = camera.rect.inflate(3 * size, 3 * size)
        for piece in marking.selected:
            if piece in laid:
                draw_outline(surface, camera, laid[piece].piece.pose.hexes, FOCUS)
        for token in motion.fading if motion.along(now) < 1 else ():
            self._faded(surface, token, 1 - motion.along(now))
        for piece, token in laid.items():
            x, y = motion.place(token, now) if piece in motion.glides else token.point
            x, y = x0 + x * size, y0 + y * size
            if not seen.collidepoint(x, y):
                continue
            if piece in marking.ready or piece in marking.selected:
                self._halo(surface, token, (x, y))
            picture = self._picture(token)
            surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def _halo(self, surface: Surface, token: Token, at: Point) -> None:
        size, layout = self.camera.size, self.camera.layout
        radius = (MEDALLION if token.counter.medallion else SHIELD) * token.scale * size
        mx, my = middle(layout, token.piece.pose)
        for x, y in map(layout.point, token.piece.pose.hexes):
            centre = at[0] + (x - mx) * size, at[1] + (y - my) * size
            ring = _ring(round(radius + max(3, size * 0.085)))
            surface.blit(ring, ring.get_rect(center=centre))

    def _on_top(
        self, surface: Surface, view: State, overlays: list[Overlay], say: Callable[[Wording], str]
    ) -> None:
        camera, laid = self.camera, tokens(view)
        for ghost in (each for each in overlays if isinstance(each, Ghost)):
            if ghost.piece in laid:
                token = laid[ghost.piece]
                posed = replace(token.piece, pose=ghost.pose)
                point = middle(camera.layout, ghost.pose)
                self._faded(surface, token._replace(piece=posed, point=point, scale=1), 0.62)
        for arrow in (each for each in overlays if isinstance(each, Arrow)):
            draw_arrow(surface, camera, arrow)
        lower: Counter[Hex] = Counter()
        size = round(min(max(camera.size * 0.22, 12 * self.scale), 16 * self.scale))
        for tag in (each for each in overlays if isinstance(each, Tag)):
            x, y = camera.at(tag.at)
            at = x, y + camera.size * 0.43 + lower[tag.at]
            lower[tag.at] += draw_tag(surface, at, tag, view.scenario, say, size)

    def _effects(self, surface: Surface, now: int) -> None:
        camera, along = self.camera, self.motion.along(now)
        if along >= 1:
            return
        for (x1, y1), (x2, y2) in self.motion.missiles:
            shares = (max(0, along - 0.12), along)
            ends = [
                (x1 + (x2 - x1) * t, y1 + (y2 - y1) * t - math.sin(t * math.pi) * 0.3)
                for t in shares
            ]
            pygame.draw.aaline(
                surface,
                INK,
                camera.pixel(ends[0]),
                camera.pixel(ends[1]),
                max(2, camera.size // 20),
            )
        for (x, y), icon in self.motion.bursts.items():
            glyph = lettering.glyph(icon)
            picture = lettering.haloed(
                glyph, Font.ICONS, round(camera.size * 0.55), DANGER, LIGHT
            ).copy()
            picture.set_alpha(round(255 * min(1, 3 - 3 * along)))
            surface.blit(picture, picture.get_rect(center=camera.pixel((x, y - along * 0.3))))

    def _magnify(self, surface: Surface, token: Token) -> None:
        picture, (x, y) = (
            self._picture(token, round(72 * self.scale)),
            self.camera.pixel(token.point),
        )
        place = picture.get_rect(midbottom=(x, y - self.camera.size * 0.3))
        surface.blit(picture, place.clamp(self.camera.rect))
