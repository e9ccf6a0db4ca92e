"""A full screen with a heading, a way back and a body that scrolls."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.engine.presentation import Wording
from game.ui.keys import Command
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.screen import Screen, Window
from game.ui.toolkit.theme import PANEL, TABLE
from game.ui.toolkit.widgets import BAR_ROOM, Button, Scroll, from_right

_BAR = 60
_TITLE = Style(Font.HEADING, 26)
_LONG_TITLE = Style(Font.HEADING, 18)


class Page(Screen):
    widest = 1200
    # Where the body begins.
    top = _BAR

    def __init__(self, app: Window, title: Wording) -> None:
        super().__init__(app)
        self.title = title
        self.scroll = Scroll("page")

    def body(self, canvas: Canvas, rect: Rect) -> int:
        """Draw down from the top of `rect`, and return the height taken."""
        raise NotImplementedError

    def tools(self) -> list[Button]:
        return []

    def back(self) -> None:
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        rect = canvas.rect
        canvas.fill(rect, TABLE)
        self.scroll.draw(
            canvas, Rect(0, _BAR, rect.width, rect.height - _BAR), partial(self._padded, canvas)
        )
        bar = Rect(0, 0, rect.width, _BAR)
        canvas.cover(bar, PANEL)
        back = Button("back", ui("back"), self.back, Command.CANCEL)
        room = from_right(canvas, [*self.tools(), back], bar.inflate(-48, 0))
        fits = canvas.width(self.title, _TITLE) <= room.width
        canvas.text(self.title, room, _TITLE if fits else _LONG_TITLE)

    def body_width(self, canvas: Canvas) -> int:
        return min(canvas.rect.width - BAR_ROOM - 40, self.widest)

    def _padded(self, canvas: Canvas, rect: Rect) -> int:
        width = self.body_width(canvas)
        return self.body(canvas, Rect((canvas.rect.width - width) // 2, rect.y + 18, width, 0)) + 40
