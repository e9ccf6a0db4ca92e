"""What a screen draws on. It also gathers the spots that answer the mouse and the keyboard.

Lengths are in points, which the interface scale turns into pixels, so that all is drawn sharp.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeVar, cast

import pygame
from pygame import Rect, Surface

from game.engine.presentation import Wording
from game.engine.state import State
from game.engine.text import Text
from game.engine.translation import Words
from game.ui.keys import Command
from game.ui.settings import Settings
from game.ui.toolkit import fonts
from game.ui.toolkit.caret import Caret
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import LIGHT, Rgb, Rgba

T = TypeVar("T")
Point = tuple[int, int]
Action = Callable[[], object]
# How many points a notch of the wheel scrolls.
NOTCH = 48
_INDENTS = {"left": 0, "centre": 0.5, "right": 1}
_BAND = 32


def ui(key: str, /, **arguments: object) -> Text:
    """A message of the interface's own."""
    return Text(f"ui-{key}", **arguments)


class Said(str):
    """Words that are shown exactly as they are: already translated, or being typed."""


class Style(NamedTuple):
    font: Font = Font.TEXT
    size: int = 15
    colour: Rgb = LIGHT

    @property
    def height(self) -> int:
        return round(self.size * 1.27)

    def coloured(self, colour: Rgb) -> Style:
        return self._replace(colour=colour)


BODY = Style()


class Typing(NamedTuple):
    """What makes a spot a text box."""

    text: str
    change: Callable[[str], object]
    # The first character in sight, and where a click so far across the screen puts the caret.
    first: int
    stop_at: Callable[[int], int]


@dataclass
class Spot:
    """A part of the screen that reacts. With nothing set, it only shields what lies beneath."""

    id: str
    rect: Rect
    press: Action | None = None
    tip: Wording | None = None
    key: Command | str | None = None
    drag: Callable[[Point], object] | None = None
    # Takes notches, upward. A touchpad gives parts of one.
    wheel: Callable[[float], object] | None = None
    typing: Typing | None = None
    # What the screen should preview while the pointer is here.
    about: object = None
    # The part of `rect` that is not scrolled out of sight.
    shown: Rect = field(default_factory=Rect)


class Lettered(NamedTuple):
    """A line of text as drawn, in pixels, so that a test can look for any that does not fit."""

    text: str
    rect: Rect
    clip: Rect
    cut: bool
    layer: int


class _Memo(NamedTuple):
    key: Hashable
    # None until the area has been drawn twice alike. Scrubbing never gets that far.
    picture: Surface | None
    spots: list[Spot]
    lettered: list[Lettered]
    result: object


class Canvas:
    """`scale` is pixels to a point. It includes `density`, which is the screen's own scaling."""

    def __init__(
        self, surface: Surface, scale: float, settings: Settings, density: float = 1
    ) -> None:
        self.surface = surface
        self.scale = scale
        self.settings = settings
        self.density = density
        self.words = Words(settings.spoken)
        self.rect = Rect(0, 0, int(surface.width / scale), int(surface.height / scale))
        # Gives the names in messages.
        self.state: State | None = None
        self.spots: list[Spot] = []
        self.lettered: list[Lettered] = []
        self.hovered = self.focused = self.typing = ""
        self.caret = Caret()
        # The unfinished word of an input method, which the active text box shows.
        self.composing = ""
        self._layer = 0
        self._measuring = False
        self._said: dict[Hashable, tuple[Wording, str]] = {}
        self._memos: dict[str, _Memo] = {}

    def begin(self) -> None:
        self.spots = []
        self.lettered = []
        self._layer = 0
        self._said = {}

    def say(self, wording: Wording) -> str:
        if isinstance(wording, Said):
            return wording
        # A layout asks for the same words many times. Keeping the wording keeps its id its own.
        key = id(wording), self.state
        if key not in self._said:
            self._said[key] = wording, Said(self.words(wording, self.state))
        return self._said[key][1]

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def pixels(self, rect: Rect) -> Rect:
        if self.scale == 1:
            return rect.copy()
        scale, right, bottom = self.scale, rect.right, rect.bottom
        left, top = round(rect.left * scale), round(rect.top * scale)
        right = self.surface.width if right == self.rect.right else round(right * scale)
        bottom = self.surface.height if bottom == self.rect.bottom else round(bottom * scale)
        return Rect(left, top, right - left, bottom - top)

    def points(self, pixel: tuple[float, float]) -> Point:
        return int(pixel[0] / self.scale), int(pixel[1] / self.scale)

    def fill(self, rect: Rect, colour: Rgb | Rgba, radius: int = 0) -> None:
        if self._measuring:
            return
        area = self.pixels(rect)
        if len(colour) == 3 and not radius:
            _flood(self.surface, colour, area.clip(self.surface.get_clip()))
        elif len(colour) == 3:
            pygame.draw.rect(self.surface, colour, area, border_radius=self.px(radius))
        elif area.colliderect(self.surface.get_clip()):
            veil = Surface(area.size, pygame.SRCALPHA)
            pygame.draw.rect(veil, colour, veil.get_rect(), border_radius=self.px(radius))
            self.surface.blit(veil, area)

    def frame(self, rect: Rect, colour: Rgb, radius: int = 0, width: int = 1) -> None:
        pygame.draw.rect(self.surface, colour, self.pixels(rect), self.px(width), self.px(radius))

    def lines(self, points: list[tuple[float, float]], colour: Rgb, width: int = 1) -> None:
        pixels = [(x * self.scale, y * self.scale) for x, y in points]
        for start, end in pairwise(pixels):
            pygame.draw.aaline(self.surface, colour, start, end, self.px(width))

    def picture(self, picture: Surface, centre: Point) -> None:
        self.surface.blit(
            picture, picture.get_rect(center=(self.px(centre[0]), self.px(centre[1])))
        )

    def icon(self, name: str, centre: Point, size: int = 18, colour: Rgb = LIGHT) -> None:
        self.picture(fonts.icon(name, self.px(size), colour), centre)

    def width(self, wording: Wording, style: Style = BODY) -> int:
        return int(fonts.width(self.say(wording), style.font, self.px(style.size)) / self.scale) + 1

    def text(
        self,
        wording: Wording,
        rect: Rect,
        style: Style = BODY,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        """One line, in the middle of the rectangle's height, cut short if it must be."""
        if self._measuring:
            return
        whole = self.say(wording)
        area = self.pixels(rect)
        size = self.px(style.size)
        text = fonts.shortened(whole, style.font, size, area.width + 1)
        picture = fonts.line(text, style.font, size, style.colour)
        x = _INDENTS[align] * (area.width - picture.width)
        place = picture.get_rect(midleft=(area.x + int(x), area.centery))
        self.surface.blit(picture, place)
        ink = Rect(place.x, place.centery - size // 2, place.width, size)
        self.lettered.append(
            Lettered(whole, ink, self.surface.get_clip(), text != whole, self._layer)
        )

    def wrap(self, wording: Wording, width: int, style: Style = BODY) -> tuple[str, ...]:
        return fonts.wrapped(self.say(wording), style.font, self.px(style.size), self.px(width) - 1)

    def paragraph(
        self,
        wording: Wording,
        rect: Rect,
        style: Style = BODY,
        align: Literal["left", "centre", "right"] = "left",
        most: int | None = None,
    ) -> int:
        """Wrapped text, down from the rectangle's top. Returns the height that it took.

        What does not fit in `most` lines is cut short.
        """
        lines = self.wrap(wording, rect.width, style)
        if most is not None and len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        for index, line in enumerate(lines):
            row = Rect(rect.x, rect.y + index * style.height, rect.width, style.height)
            self.text(line, row, style, align)
        return len(lines) * style.height

    def spot(self, spot: Spot) -> bool:
        """Returns whether the pointer or the keyboard is on it."""
        clip = self.surface.get_clip()
        spot.shown = spot.rect.clip(Rect(self.points(clip.topleft), self.points(clip.size)))
        self.spots.append(spot)
        return spot.id in (self.hovered, self.focused)

    def backing(self, rect: Rect, colour: Rgb | Rgba, radius: int = 0) -> None:
        """Start something that lies over whatever is there."""
        self.fill(rect, colour, radius)
        self._layer += 1

    def cover(self, rect: Rect, colour: Rgb | Rgba, radius: int = 0) -> None:
        """A backing that also keeps the mouse from what lies beneath."""
        self.backing(rect, colour, radius)
        self.spot(Spot("cover", rect))

    @contextmanager
    def inert(self) -> Iterator[None]:
        """Whatever is drawn meanwhile leaves no spots."""
        spots = self.spots
        self.spots = []
        try:
            yield
        finally:
            self.spots = spots

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def measure(self, draw: Callable[[], int]) -> int:
        """The height that something would take, without drawing it."""
        before, self._measuring = self._measuring, True
        try:
            with self.clipped(Rect()), self.inert():
                return draw()
        finally:
            self._measuring = before

    def remembered(
        self, name: str, rect: Rect, key: Hashable, draw: Callable[[], T], clear: bool = False
    ) -> T:
        """Draw an area, or copy it from the last frame if `key` is unchanged.

        `draw` must cover the whole area, unless it is `clear`.
        """
        area = self.pixels(rect).clip(self.surface.get_rect())
        if not area:
            return draw()
        key = (
            key,
            tuple(rect),
            self.hovered,
            self.focused,
            self.typing,
            self.caret,
            self.composing,
        )
        memo = self._memos.get(name)
        again = memo is not None and memo.key == key
        if again and memo is not None and memo.picture is not None:
            self.spots += memo.spots
            self.lettered += memo.lettered
            self.surface.blit(memo.picture, area)
            return cast(T, memo.result)
        spots, lettered = len(self.spots), len(self.lettered)
        screen = self.surface
        if clear:
            self.surface = Surface(area.bottomright, pygame.SRCALPHA)
        with self.clipped(rect):
            result = draw()
        picture = self.surface.subsurface(area).copy() if again or clear else None
        self.surface = screen
        if clear and picture is not None:
            picture.set_alpha(255, pygame.RLEACCEL)
            screen.blit(picture, area)
        self._memos[name] = _Memo(
            key, picture, self.spots[spots:], self.lettered[lettered:], result
        )
        return result


def _flood(surface: Surface, colour: Rgb, area: Rect) -> None:
    """SDL fills a panel more slowly than it copies one, so a tall area is copied in bands."""
    if area.height <= _BAND:
        surface.fill(colour, area)
        return
    band = _band(colour, area.width)
    tops = (*range(area.top, area.bottom - _BAND, _BAND), area.bottom - _BAND)
    surface.fblits([(band, (area.x, top)) for top in tops])


@lru_cache(maxsize=8)
def _band(colour: Rgb, width: int) -> Surface:
    band = Surface((width, _BAND))
    band.fill(colour)
    return band
