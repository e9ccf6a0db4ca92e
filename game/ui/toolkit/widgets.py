"""Buttons, switches, text boxes and scrolling. Each draws itself and leaves a spot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.engine.presentation import Wording
from game.ui.keys import Command, key_label
from game.ui.toolkit.canvas import NOTCH, Action, Canvas, Point, Spot, Style
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import FAINT, FOCUS, INK, LIGHT, MUTED, RAISED, mix

T = TypeVar("T")

LABEL = Style(Font.BOLD)
SMALL = Style(size=14, colour=MUTED)
TITLE = Style(Font.HEADING, 22)
HEIGHT = 30
GAP = 6
# What a scrolling area keeps clear for its bar.
BAR_ROOM = 10
# The icon that warns of a roll.
DIE = "dice_multiple"
_ICON = 22


@dataclass
class Button:
    """With no `press` it is greyed, and its `tip` should say why."""

    id: str
    label: Wording = ""
    press: Action | None = None
    key: Command | str | None = None
    icon: str = ""
    note: Wording = ""
    tip: Wording | None = None
    primary: bool = False
    on: bool = False
    about: object = None
    # In a grid it has a row to itself, so that no other comes under the pointer that pressed it.
    alone: bool = False

    def width(self, canvas: Canvas) -> int:
        if not self.label:
            return HEIGHT
        width = canvas.width(self.label, LABEL) + 16
        if self.icon:
            width += _ICON
        if self.note:
            width += canvas.width(self.note, SMALL) + 6
        if key := self._key(canvas):
            width += canvas.width(key, SMALL) + 13
        return width

    def height(self, canvas: Canvas, width: int) -> int:
        """A label too long for its button wraps."""
        return HEIGHT + LABEL.height * (len(self._lines(canvas, width)) - 1)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        tip = self.tip
        if not self.label and tip is not None and self._key(canvas):
            tip = f"{canvas.say(tip)} ({self._key(canvas)})"
        spot = Spot(self.id, rect, self.press, tip, self.key, about=self.about)
        lit = canvas.spot(spot) and self.press is not None
        bold = self.press is not None and (self.primary or self.on)
        ground = (FOCUS if self.primary else LIGHT) if bold else RAISED
        ink = INK if bold else LIGHT if self.press else FAINT
        canvas.fill(rect, mix(ground, (255, 255, 255), 0.14) if lit else ground, 5)
        if not self.label:
            canvas.icon(self.icon, rect.center, 18, ink)
            return
        inner = rect.inflate(-16, 0)
        aside = SMALL.coloured(mix(ink, ground, 0.25))
        if self.icon:
            canvas.icon(self.icon, (inner.x + 8, inner.centery), 18, ink)
        if key := self._key(canvas):
            cap = Rect(0, 0, canvas.width(key, SMALL) + 8, 20).move_to(
                midright=(inner.right + 2, inner.centery)
            )
            canvas.frame(cap, mix(ink, ground, 0.65), 4)
            canvas.text(key, cap, aside, "centre")
            inner.width -= cap.width + 5
        if self.note:
            canvas.text(self.note, inner, aside, "right")
            inner.width -= canvas.width(self.note, SMALL) + 6
        lines = self._lines(canvas, rect.width)
        left = inner.x + (_ICON if self.icon else 0)
        if len(lines) * LABEL.height > rect.height:
            lines = (canvas.say(self.label),)
        top = rect.centery - len(lines) * LABEL.height // 2
        for index, line in enumerate(lines):
            row = Rect(left, top + index * LABEL.height, inner.right - left, LABEL.height)
            canvas.text(line, row, LABEL.coloured(ink))

    def _lines(self, canvas: Canvas, width: int) -> tuple[str, ...]:
        short = self.width(canvas) - width
        if short <= 0:
            return (canvas.say(self.label),)
        return canvas.wrap(self.label, max(60, canvas.width(self.label, LABEL) - short), LABEL)

    def _key(self, canvas: Canvas) -> str:
        key = canvas.settings.key(self.key) if isinstance(self.key, Command) else self.key
        return canvas.say(key_label(key)) if key else ""


def flow(canvas: Canvas, buttons: Sequence[Button], rect: Rect) -> int:
    """Lay buttons out like words. Returns the height that they took."""
    x = rect.x
    y = bottom = rect.y
    for button in buttons:
        width = min(button.width(canvas), rect.width)
        if x + width > rect.right:
            x, y = rect.x, bottom + GAP
        place = Rect(x, y, width, button.height(canvas, width))
        button.draw(canvas, place)
        x = place.right + GAP
        bottom = max(bottom, place.bottom)
    return bottom - rect.y


def column(canvas: Canvas, buttons: Sequence[Button], rect: Rect, gap: int = 4) -> int:
    y = rect.y
    for button in buttons:
        place = Rect(rect.x, y, rect.width, button.height(canvas, rect.width))
        button.draw(canvas, place)
        y = place.bottom + gap
    return y - rect.y


def grid(canvas: Canvas, buttons: Sequence[Button], rect: Rect) -> int:
    """As many to a row as fit, stretched to fill it, with those that are greyed last."""
    rows: list[list[tuple[Button, int]]] = []
    for button in sorted(buttons, key=lambda button: button.press is None):
        width = rect.width if button.alone else min(button.width(canvas), rect.width)
        if not rows or sum(taken + 4 for _, taken in rows[-1]) + width > rect.width:
            rows.append([])
        rows[-1].append((button, width))
    y = rect.y
    for row in rows:
        spare = (rect.width + 4 - sum(width + 4 for _, width in row)) // len(row)
        x, height = rect.x, 0
        for button, width in row:
            height = max(height, column(canvas, [button], Rect(x, y, width + spare, 0)))
            x += width + spare + 4
        y += height
    return y - rect.y


def from_right(canvas: Canvas, buttons: Sequence[Button], rect: Rect) -> Rect:
    """Lay buttons against the right of a strip. Returns what is left of the strip."""
    left = rect.right - sum(button.width(canvas) + GAP for button in buttons)
    flow(canvas, buttons, Rect(left + GAP, rect.centery - HEIGHT // 2, rect.right - left, HEIGHT))
    return Rect(rect.x, rect.y, left - rect.x, rect.height)


def one_of(
    id: str, choices: Sequence[tuple[T, Wording]], chosen: T, choose: Callable[[T], object]
) -> list[Button]:
    return [
        Button(f"{id}-{value}", label, partial(choose, value), on=value == chosen)
        for value, label in choices
    ]


def switch(id: str, label: Wording, on: bool, turn: Callable[[bool], object]) -> Button:
    icon = "checkbox_marked" if on else "checkbox_blank_outline"
    return Button(id, label, partial(turn, not on), icon=icon)


class Scroll:
    """How far a tall area has been wound, in points. What has since shrunk shows its end."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.offset: float = 0

    def draw(self, canvas: Canvas, rect: Rect, content: Callable[[Rect], int]) -> int:
        """`content` draws down from the top of a rectangle and returns its height."""
        inner = rect.move_to(width=rect.width - BAR_ROOM)
        offset = round(self.offset)
        if offset:
            height = canvas.measure(partial(content, inner.move(0, -offset)))
            offset = min(offset, max(0, height - rect.height))
        canvas.spot(area := Spot(self.id, rect))
        with canvas.clipped(rect):
            height = content(inner.move(0, -offset))
        most = max(0, height - rect.height)
        area.wheel = partial(self._wind, most)
        if most:
            track = Rect(rect.right - 8, rect.y, 8, rect.height)
            canvas.spot(Spot(f"{self.id}-bar", track, drag=partial(self._drag, most, track)))
            thumb = max(24, rect.height * rect.height // max(1, height))
            top = rect.y + (rect.height - thumb) * offset // most
            canvas.fill(Rect(track.x + 3, top, 5, thumb), MUTED, 2)
        return height

    def _wind(self, most: int, notches: float) -> None:
        self.offset = max(0, min(most, min(most, self.offset) - NOTCH * notches))

    def _drag(self, most: int, track: Rect, at: Point) -> None:
        self.offset = max(0, min(most, most * (at[1] - track.y) // max(1, track.height)))
