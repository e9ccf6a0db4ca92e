"""What the editors share: a page that asks before it drops changes."""

from __future__ import annotations

from pygame import Rect

from game.engine.presentation import Paragraph, Tone
from game.engine.text import Text
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Canvas, Said
from game.ui.toolkit.dialog import confirm
from game.ui.toolkit.page import Page


class Editor(Page):
    widest = 1400

    def back(self) -> None:
        if self.unsaved():
            words = Text("muster-drop"), Text("muster-drop-text"), Text("muster-drop-yes")
            confirm(self.app, *words, self.app.pop)
        else:
            self.app.pop()


def draw_faults(canvas: Canvas, rect: Rect, faults: list[str]) -> int:
    said = (Said(canvas.words.verbatim(fault)) for fault in faults)
    return Blocks(canvas, "faults").draw(
        [Paragraph(each, Tone.DANGER, "alert") for each in said], rect
    )
