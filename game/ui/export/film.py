"""A battle as a short animated map, with a caption for each turn."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Rect, Surface

from game.analysis.facts import facts_of
from game.common import forces
from game.common.plot.script import so_many
from game.common.plot.triggers import Told
from game.engine.events import Mark
from game.engine.ids import Side
from game.engine.log import Line, fold
from game.engine.parts import Piece
from game.engine.reporting import tells_of
from game.engine.state import State
from game.engine.text import Text
from game.engine.translation import Words
from game.saves.saved import Saved
from game.ui.export import summary
from game.ui.map.motion import Motion, motion_between
from game.ui.map.view import MapView, Marking
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import FOCUS, LIGHT, MUTED, PANEL, RAISED, livery

SUFFIXES = (".gif", ".webp")
_WIDTH, _HEIGHT, _TOP, _BOTTOM = 960, 640, 44, 58
# A film has about this many beats, each a few frames of motion and then a still.
_BEATS, _MOST_IN_A_TURN, _MOVING_FRAMES = 40, 8, 3
_FRAME_MS, _BEAT_MS, _TURN_MS, _END_MS = 110, 250, 1600, 4000
_DEEDS = (Mark.MOVE, Mark.SHOT, Mark.COMBAT, Mark.ROUT, Mark.DEATH, Mark.DUEL)
_MOST_NAMED = 3

Step = tuple[State, Line]


class Beat(NamedTuple):
    """A stretch of a turn, from one state to another, and how long its last frame stays."""

    before: State
    after: State
    lines: list[Line]
    caption: str
    rest_ms: int


class Film:
    """Run `shoot` to its end, and then ask for it `encoded`. It tells no secrets before the end."""

    def __init__(self, saved: Saved, words: Words) -> None:
        self._saved, self._words, self._facts = saved, words, facts_of(saved.history)
        self._say = partial(words, state=self._facts.seen(self._facts.final))
        self.beats = list(self._beats())
        self._frames: list[tuple[Image.Image, int]] = []

    def shoot(self) -> Iterator[None]:
        """Yields after each of its `beats`."""
        surface = Surface((_WIDTH, _HEIGHT))
        field = Rect(0, _TOP, _WIDTH, _HEIGHT - _TOP - _BOTTOM)
        view = MapView(self._saved.history.scenario, field)
        stood = {piece.hex for beat in self.beats for piece in beat.after.all(Piece)}
        view.camera.fit({near for at in stood for near in at.within(1)}, largest=64, smallest=2)
        for beat in self.beats:
            say = partial(self._words, state=beat.after)
            # With no clock the ground is painted whole, which the moving frames then reuse.
            view.motion = Motion()
            view.draw(surface, beat.after, Marking(plain=True), say)
            still = self._frame(surface, beat, beat.after)
            view.motion = motion_between(view.pieces.look, beat.before, beat.after, beat.lines, 0)
            for frame in range(1, _MOVING_FRAMES + 1) if beat.lines else ():
                now = view.motion.length * frame // (_MOVING_FRAMES + 1)
                view.draw(surface, beat.after, Marking(plain=True), say, now)
                self._frames.append((self._frame(surface, beat, beat.before), _FRAME_MS))
            self._frames.append((still, beat.rest_ms))
            yield

    def encoded(self, suffix: str) -> bytes:
        frames, times = [each for each, _ in self._frames], [ms for _, ms in self._frames]
        options: dict[str, object] = {"quality": 70, "method": 1}
        if suffix.lower() == ".gif":
            frames, options = _in_one_palette(frames), {}
        file = io.BytesIO()
        later = {"save_all": True, "append_images": frames[1:], "duration": times, "loop": 0}
        frames[0].save(file, suffix[1:], **later, **options)
        return file.getvalue()

    def _beats(self) -> Iterator[Beat]:
        facts, history = self._facts, self._saved.history
        state, steps = history.state_at(None), list[Step]()
        for line in (line for node in history.line for line in node.entry.lines):
            steps.append((state := fold(state, [line]), line))
        turns = [list(group) for turn, group in groupby(steps, lambda s: s[0].turn) if turn]
        state = facts.seen(next((s for s, _ in reversed(steps) if not s.turn), state))
        first, second = Side
        opening = self._say(Text("film-opening", first=first, second=second))
        yield Beat(state, state, [], opening, _TURN_MS)
        each = max(1, min(_MOST_IN_A_TURN, _BEATS // max(1, len(turns))))
        for turn in turns:
            caption = self._caption(state, turn)
            for part in (parts := _divided(turn, each)):
                before, state = state, facts.seen(part[-1][0])
                lines = [line for _, line in part if facts.known(line)]
                yield Beat(
                    before, state, lines, caption, _TURN_MS if part is parts[-1] else _BEAT_MS
                )
        ending = (self._say(each) for each in (summary.headline(facts), summary.reason(facts)))
        yield Beat(state, state, [], ". ".join(filter(None, ending)), _END_MS)

    def _caption(self, began: State, turn: list[Step]) -> str:
        """The scenario's own words if it has any, and who was lost."""
        facts, ended = self._facts, self._facts.seen(turn[-1][0])
        lines = [line for _, line in turn if facts.known(line)]
        told = [line.text for line in lines if tells_of(line, Told)][-1:]
        for side in Side:
            earlier = {piece.id for piece in forces.losses(began, side, Piece)}
            lost = [each for each in forces.losses(ended, side, Piece) if each.id not in earlier]
            kinds = so_many(each.name for each in sorted(lost, key=lambda p: not p.is_person))
            if kinds:
                named, more = kinds[:_MOST_NAMED], len(kinds) > _MOST_NAMED
                told.append(Text("film-lost", side=side, pieces=named, more=more))
        marks = {line.mark for line in lines}
        quiet = (
            "fighting" if Mark.COMBAT in marks else "shooting" if Mark.SHOT in marks else "marching"
        )
        return " ".join(map(self._say, told or [Text(f"film-{quiet}")]))

    def _frame(self, surface: Surface, beat: Beat, counted: State) -> Image.Image:
        surface.fill(PANEL, (0, 0, _WIDTH, _TOP))
        surface.fill(PANEL, foot := Rect(0, _HEIGHT - _BOTTOM, _WIDTH, _BOTTOM))
        title = fonts.shortened(self._say(self._saved.title), Font.HEADING, 22, 420)
        name = fonts.line(title, Font.HEADING, 22, LIGHT)
        surface.blit(name, place := name.get_rect(midleft=(14, _TOP // 2)))
        if beat.after.turn:
            turn = fonts.line(
                self._say(Text("plot-turn", turn=beat.after.turn)), Font.BOLD, 17, FOCUS
            )
            surface.blit(turn, turn.get_rect(midleft=(place.right + 16, _TOP // 2)))
        for side in Side:
            self._gauge(surface, Rect(_WIDTH - 380 + 190 * side, 28, 176, 7), counted, side)
        rows = fonts.wrapped(beat.caption, Font.TEXT, 18, _WIDTH - 40)
        rows = (*rows[:1], fonts.shortened(" ".join(rows[1:]), Font.TEXT, 18, _WIDTH - 40))[
            : len(rows)
        ]
        for index, row in enumerate(rows):
            words = fonts.line(row, Font.TEXT, 18, LIGHT)
            y = foot.centery + 23 * index - 23 * (len(rows) - 1) // 2
            surface.blit(words, words.get_rect(center=(foot.centerx, y)))
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def _gauge(self, surface: Surface, bar: Rect, view: State, side: Side) -> None:
        """How near a side is to defeat."""
        lost, limit = view.scenario.rules.stakes.nearness(view, side)
        colour = livery(view.scenario, side).bright
        surface.fill(RAISED, bar)
        surface.fill(
            colour, bar.move_to(width=bar.width * min(max(0, lost), limit) // max(1, limit))
        )
        figure = fonts.line(f"{max(0, lost)}/{limit}", Font.TEXT, 14, MUTED)
        surface.blit(figure, figure.get_rect(bottomright=bar.topright))
        name = self._say(view.scenario.sides[side].name)
        name = fonts.shortened(name, Font.BOLD, 14, bar.width - figure.width - 6)
        words = fonts.line(name, Font.BOLD, 14, colour)
        surface.blit(words, words.get_rect(bottomleft=bar.topleft))


def _divided(turn: list[Step], most: int) -> list[list[Step]]:
    """Into parts with about as many deeds in each."""
    deeds = [index for index, (_, line) in enumerate(turn) if line.mark in _DEEDS]
    count = min(most, len(deeds))
    cuts = [0, *(deeds[len(deeds) * part // count - 1] + 1 for part in range(1, count)), len(turn)]
    return [turn[start:end] for start, end in pairwise(cuts) if start < end]


def _in_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """Undithered, so that the ground is the same in every frame and is stored only once."""
    samples = frames[:: max(1, len(frames) // 4)]
    sheet = Image.new("RGB", (_WIDTH, _HEIGHT * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, _HEIGHT * index))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=0)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
