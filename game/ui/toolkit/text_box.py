"""Draws a box to type a line in, wound sideways so that its caret is in sight."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.toolkit.canvas import BODY, Canvas, Said, Spot, Typing
from game.ui.toolkit.caret import Caret, stops
from game.ui.toolkit.scripts import reads_leftward
from game.ui.toolkit.theme import FOCUS, RULE, TABLE, mix


def text_box(
    canvas: Canvas, id: str, rect: Rect, text: str, change: Callable[[str], object]
) -> None:
    active = canvas.typing == id
    caret = (canvas.caret if active else Caret()).within(text)
    composing = canvas.composing if active else ""
    line = _Line(canvas, rect.inflate(-16, 0), caret.typed(composing) if composing else caret)
    canvas.spot(Spot(id, rect, typing=Typing(text, change, line.first, line.stop_at)))
    canvas.fill(rect, TABLE, 4)
    canvas.frame(rect, FOCUS if active else RULE, 4)
    at, anchor = line.caret.at, line.caret.anchor
    if at != anchor:
        canvas.fill(line.between(anchor, at), mix(TABLE, FOCUS, 0.35))
    canvas.text(Said(line.shown), line.rect)
    if composing:
        unfinished = line.between(at - len(composing), at)
        canvas.fill(unfinished.move_to(y=unfinished.bottom - 1, height=1), FOCUS)
    if active:
        canvas.fill(line.between(at, at).move_to(width=1), FOCUS)


class _Line:
    """The part of a text that fits its box. It winds no further than the caret needs."""

    def __init__(self, canvas: Canvas, rect: Rect, caret: Caret) -> None:
        self._canvas, self.rect, self.caret = canvas, rect, caret
        self.first, self.last = 0, len(caret.text)
        if not self._fits(self.first, self.last):
            places = stops(caret.text)
            wound = min(caret.first, caret.at, self._earliest(places, self.last))
            self.first = max(wound, self._earliest(places, caret.at))
            fitting = filter(partial(self._fits, self.first), reversed(places))
            self.last = next(fitting, self.first)
        self.shown = caret.text[self.first : self.last]

    def between(self, start: int, end: int) -> Rect:
        left, right = sorted(self._x(min(max(at, self.first), self.last)) for at in (start, end))
        return Rect(left, self.rect.centery - 9, right - left, BODY.height)

    def stop_at(self, x: int) -> int:
        """Beyond the box's edge it is one that is out of sight, so that a drag winds the line."""
        places = stops(self.caret.text)
        seen = [at for at in places if self.first <= at <= self.last]
        nearest = min(seen, key=lambda at: abs(self._x(at) - x), default=0)
        if self.rect.left - 8 <= x <= self.rect.right + 8:
            return nearest
        index = places.index(nearest) + (-1 if nearest == self.first else 1)
        return places[min(max(index, 0), len(places) - 1)]

    def _x(self, at: int) -> int:
        along = self._width(self.first, at)
        if reads_leftward(self.shown):
            along = self._width(self.first, self.last) - along
        return self.rect.x + along

    def _earliest(self, places: list[int], end: int) -> int:
        return next((at for at in places if self._fits(at, end)), end)

    def _fits(self, start: int, end: int) -> bool:
        return self._width(start, end) <= self.rect.width

    def _width(self, start: int, end: int) -> int:
        return self._canvas.width(Said(self.caret.text[start:end]))
