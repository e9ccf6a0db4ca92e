"""Small screens that float over another: questions, a line to type, and lists to pick from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.engine.presentation import Wording
from game.ui.keys import Command
from game.ui.toolkit.canvas import Action, Canvas, Point, ui
from game.ui.toolkit.screen import Screen, Window
from game.ui.toolkit.text_box import text_box
from game.ui.toolkit.theme import FAINT, PANEL
from game.ui.toolkit.widgets import HEIGHT, TITLE, Button, Scroll, column, flow


class Dialog(Screen):
    floats = True

    def __init__(
        self,
        app: Window,
        title: Wording,
        text: Wording,
        buttons: Callable[[], list[Button]],
        stacked: bool = False,
    ) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.buttons = buttons
        self.stacked = stacked
        self.typed: str | None = None
        self._scroll = Scroll("dialog")

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(canvas.rect, (0, 0, 0, 150))
        content = partial(self._content, canvas)
        height = min(canvas.measure(partial(content, Rect(0, 0, 530, 0))), canvas.rect.height - 72)
        box = Rect(0, 0, 578, height + 40).move_to(center=canvas.rect.center)
        canvas.cover(box, PANEL, 8)
        canvas.frame(box, FAINT, 8)
        self._scroll.draw(canvas, Rect(box.x + 24, box.y + 20, 540, height), content)

    def _content(self, canvas: Canvas, rect: Rect) -> int:
        y = rect.y + canvas.paragraph(self.title, rect, TITLE) + 8
        if self.text:
            y += canvas.paragraph(self.text, rect.move_to(y=y)) + 14
        if self.typed is not None:
            text_box(canvas, "typed", Rect(rect.x, y, rect.width, HEIGHT), self.typed, self._type)
            y += HEIGHT + 14
        lay_out = column if self.stacked else flow
        return y - rect.y + lay_out(canvas, self.buttons(), rect.move_to(y=y))

    def _type(self, text: str) -> None:
        self.typed = text


class Popup(Screen):
    """A short list at the pointer. A click anywhere else closes it."""

    floats = True

    def __init__(self, app: Window, anchor: Point, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self._anchor = anchor
        self._scroll = Scroll("popup")
        self._buttons = [
            replace(button, press=_after_closing(app, button.press), key=str(n) if n < 10 else None)
            for n, button in enumerate(buttons, 1)
        ]

    def draw(self, canvas: Canvas) -> None:
        width = min(max(button.width(canvas) for button in self._buttons), 420)
        content = partial(column, canvas, self._buttons)
        height = min(
            canvas.measure(partial(content, Rect(0, 0, width, 0))), canvas.rect.height - 40
        )
        box = Rect(self._anchor, (width + 18, height + 8)).move(6, 6).clamp(canvas.rect)
        canvas.cover(box, PANEL, 6)
        canvas.frame(box, FAINT, 6)
        self._scroll.draw(canvas, Rect(box.x + 6, box.y + 6, width + 10, height), content)

    def mouse(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONUP:
            self.app.pop()
        return False


def confirm(app: Window, title: Wording, text: Wording, yes: Wording, then: Action) -> None:
    buttons = [Button("yes", yes, _after_closing(app, then), primary=True), _cancel(app)]
    app.push(Dialog(app, title, text, lambda: buttons))


def ask_text(
    app: Window,
    title: Wording,
    text: Wording,
    start: str,
    then: Callable[[str], object],
    extra: Sequence[Button] = (),
) -> None:
    done = _after_closing(app, lambda: then(dialog.typed or ""))
    buttons = [Button("yes", ui("done"), done, Command.FINISH, primary=True), *extra, _cancel(app)]
    dialog = Dialog(app, title, text, lambda: buttons)
    dialog.typed = start
    app.push(dialog)


def tell(app: Window, title: Wording, text: Wording) -> None:
    buttons = [Button("cancel", ui("close"), app.pop, Command.CANCEL)]
    app.push(Dialog(app, title, text, lambda: buttons))


def _cancel(app: Window) -> Button:
    return Button("cancel", ui("cancel"), app.pop, Command.CANCEL)


def _after_closing(app: Window, action: Action | None) -> Action:
    def close_and_act() -> None:
        app.pop()
        if action is not None:
            action()

    return close_and_act
