"""What the screens share of a review: its marks, its progress, and a dialog that waits for it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.presentation import Block, Paragraph, Tone, Track
from game.engine.text import Text
from game.ui.keys import Command
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Canvas, ui
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.screen import Window
from game.ui.toolkit.widgets import DIE, Button

if TYPE_CHECKING:
    from game.analysis.review import Moment, Review
    from game.session.reviewing import Reviewing


def icon_of(moment: Moment) -> str:
    return DIE if moment.cause == "dice" else "sign_direction"


def progress_of(reviewing: Reviewing) -> Block:
    if reviewing.failed:
        return Paragraph(Text("review-failed"), Tone.DANGER)
    return Track(Text("review-working"), reviewing.percent, 100, Tone.FOCUS)


class AwaitReview(Dialog):
    """`then` is given the review, or None if the player will not wait or there can be none."""

    def __init__(
        self, app: Window, reviewing: Reviewing, then: Callable[[Review | None], None], own: bool
    ) -> None:
        """With `own`, nobody else is waiting for the review."""
        buttons = [
            Button("without", Text("review-do-without"), self._finish),
            Button("cancel", ui("cancel"), app.pop, Command.CANCEL),
        ]
        super().__init__(app, ui("write-report"), "", lambda: buttons)
        self._reviewing, self._then, self._own = reviewing, then, own

    def update(self) -> bool:
        if self._reviewing.update():
            self.app.touch()
        if self._reviewing.done:
            self._finish()
        return False

    def close(self) -> None:
        if self._own:
            self._reviewing.close()

    def _finish(self) -> None:
        self.app.pop()
        self._then(self._reviewing.review)

    def _content(self, canvas: Canvas, rect: Rect) -> int:
        y = super()._content(canvas, rect) + 12
        return y + Blocks(canvas, "review").draw([progress_of(self._reviewing)], rect.move(0, y))
