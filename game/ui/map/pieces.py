"""Draws the pieces of a view in a look, with their labels. What stands still is worked out once."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.ids import PieceId
from game.engine.parts import Absence
from game.engine.presentation import Counter, Ghost
from game.engine.state import State, per_state
from game.ui.map import traces
from game.ui.map.camera import Camera, Point
from game.ui.map.looks.labels import Label, Labels
from game.ui.map.looks.look import Look, Say
from game.ui.map.looks.tokens import Token, counters, middle
from game.ui.map.motion import Motion
from game.ui.toolkit.theme import FOCUS, INK, livery

_LETTERING = 14
_GHOST, _EXPECTED, _LIFTED = 0.62, 0.42, 0.3


class Pieces:
    def __init__(self, camera: Camera, look: Look) -> None:
        self.camera, self.look = camera, look
        # The interface scale, for lettering that should stay legible at any zoom.
        self.scale = 1.0
        self._labels: tuple[Hashable, Labels] | None = None
        self._pictures: tuple[Hashable, dict[PieceId, tuple[object, Surface]]] = None, {}
        self._fallen: tuple[Hashable, list[tuple[Surface, Point]]] = None, []

    @property
    def near(self) -> bool:
        return self.camera.size >= self.look.detailed * self.scale

    @property
    def lettering(self) -> int:
        return round(_LETTERING * self.scale)

    def labels(self, view: State, say: Say) -> Labels:
        size = self.camera.size
        key = view, size, self.scale, self.look, say(view.scenario.title)
        if self._labels is None or self._labels[0] != key:
            self._labels = key, self.look.labels(view, size, self.near, self.lettering, say)
        return self._labels[1]

    def piece_at(self, view: State, pixel: Point, flags: bool) -> PieceId | None:
        """With `flags`, a standard stands for its leader even where it flies over another hex."""
        if flags and self._labels is not None:
            x, y = self.camera.origin
            for label in self._labels[1].placed:
                on_it = label.pole and label.rect.collidepoint(pixel[0] - x, pixel[1] - y)
                if on_it and label.piece in self.look.tokens(view):
                    return label.piece
        return self.look.piece_at(view, self.camera.point(pixel))

    def draw_traces(
        self, surface: Surface, view: State, night: bool, motion: Motion, now: int
    ) -> None:
        size = self.camera.size
        if self._fallen[0] != (view, size):
            self._fallen = (view, size), list(traces.fallen(view, size))
        self._blit(surface, self._fallen[1])
        if night:
            shown = (motion.place(token, now) for token in self._on_screen(view, motion))
            self._blit(surface, (each for t in shown for each in traces.torchlight(t, size)))

    def draw(
        self,
        surface: Surface,
        view: State,
        ringed: Collection[PieceId],
        lifted: Collection[PieceId],
        motion: Motion,
        now: int,
    ) -> None:
        """The `lifted` are faint, since their ghosts stand elsewhere."""
        size, near, along = self.camera.size, self.near, motion.along(now)
        if self._pictures[0] != (key := (size, near, self.look)):
            self._pictures = key, {}
        pictures, stamps = self._pictures[1], []
        moved = motion.moved if along < 1 else frozenset()
        standing = self.look.tokens(view)
        for token in motion.fading if along < 1 else ():
            gone = token if token.piece.id in standing else motion.place(token, now)
            self.draw_faded(surface, gone, min(1, 1.6 * (1 - along)))
        for token in self._on_screen(view, motion):
            piece = token.piece.id
            if piece in lifted:
                self.draw_faded(surface, token, _LIFTED)
            elif piece in moved and piece in motion.entering:
                self.draw_faded(surface, motion.place(token, now), min(1, 0.3 + 2 * along))
            elif piece in moved:
                token = motion.place(token, now)
                stamps.append((self.look.picture(token, size, near), token.point))
            else:
                # From one moment to the next, most pieces look as they did.
                looks = token.appearance, piece in ringed
                if (known := pictures.get(piece)) is None or known[0] != looks:
                    known = pictures[piece] = looks, self.look.picture(token, size, near, looks[-1])
                stamps.append((known[1], token.point))
        self._blit(surface, stamps)

    def draw_ghost(self, surface: Surface, view: State, ghost: Ghost, solid: bool) -> None:
        """One that is yet to come is always faint."""
        layout, piece = self.camera.layout, view.pieces.get(ghost.piece)
        if piece is None or not (piece.in_play or piece.absence is Absence.EXPECTED):
            return
        counter = counters(view).get(piece.id) or _counter_off_the_map(view, piece.id)
        posed = Token(
            replace(piece, pose=ghost.pose),
            counter,
            livery(view.scenario, piece.side),
            middle(layout, ghost.pose),
            0 if counter.medallion else layout.degrees(ghost.pose.facing),
        )
        self.draw_faded(surface, posed, _EXPECTED if not piece.in_play else 1 if solid else _GHOST)

    def draw_faded(self, surface: Surface, token: Token, alpha: float) -> None:
        picture = self.look.picture(token, self.camera.size, self.near).copy()
        picture.set_alpha(round(255 * alpha))
        self._blit(surface, [(picture, token.point)])

    def draw_labels(
        self,
        surface: Surface,
        view: State,
        labels: Iterable[Label],
        motion: Motion,
        now: int,
    ) -> None:
        (x, y), size, tokens = self.camera.origin, self.camera.size, self.look.tokens(view)
        moved, stamps = motion.moved if motion.along(now) < 1 else (), []
        screen = self.camera.rect.inflate(2 * size, 2 * size)
        for label in labels:
            dx, dy = x, y
            if label.piece is not None and label.piece in moved:
                token = tokens[label.piece]
                (px, py), (qx, qy) = token.point, motion.place(token, now).point
                dx, dy = x + round((qx - px) * size), y + round((qy - py) * size)
            if screen.colliderect(rect := label.rect.move(dx, dy)):
                stamps.append((label.picture, rect))
                if label.pole is not None:
                    self._pole(surface, rect, (label.pole[0] + dx, label.pole[1] + dy))
        surface.fblits(stamps)

    def _pole(self, surface: Surface, flag: Rect, foot: tuple[int, int]) -> None:
        width = max(2, round(2 * self.scale))
        top, bottom = min(foot[1], flag.top - 2), max(foot[1], flag.bottom)
        surface.fill(INK, (foot[0] - width // 2, top, width, bottom - top))
        finial = _finial(width)
        surface.blit(finial, finial.get_rect(center=(foot[0], flag.top - width)))

    def _on_screen(self, view: State, motion: Motion) -> Iterator[Token]:
        reach = self.camera.rect.inflate(3 * self.camera.size, 3 * self.camera.size)
        (left, top), (right, bottom) = map(self.camera.point, (reach.topleft, reach.bottomright))
        for piece, token in self.look.tokens(view).items():
            x, y = token.point
            if (left < x < right and top < y < bottom) or piece in motion.marches:
                yield token

    def _blit(self, surface: Surface, stamps: Iterable[tuple[Surface, Point]]) -> None:
        (left, top), size = self.camera.origin, self.camera.size
        surface.fblits(
            [
                (
                    picture,
                    (left + x * size - picture.width // 2, top + y * size - picture.height // 2),
                )
                for picture, (x, y) in stamps
            ]
        )


@per_state
def _counter_off_the_map(view: State, piece: PieceId) -> Counter:
    return view.scenario.rules.presenter.counter(view, piece)


@lru_cache(maxsize=4)
def _finial(width: int) -> Surface:
    finial = Surface((2 * width + 7, 2 * width + 7), pygame.SRCALPHA)
    for colour, rim in ((INK, 1.5), (FOCUS, 0.5)):
        pygame.draw.aacircle(finial, colour, finial.get_rect().center, width + rim)
    return finial
