"""The rules inside the game, read from the same Markdown as the manual."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.ui.screens.markdown import Passage, Word, page_of, passage_of, passages
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.dialog import Popup
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import FOCUS, RAISED, RULE
from game.ui.toolkit.widgets import Button

_TEXT = Style(size=17)
_HEADINGS = {"h1": Style(Font.HEADING, 28), "h2": Style(Font.HEADING, 22, FOCUS)}
_SUBHEADING = Style(Font.HEADING, 18)


class Manual(Page):
    widest = 860

    def __init__(self, app: Window, rules: str, number: str = "") -> None:
        super().__init__(app, ui("rules"))
        self._page = passages(page_of(rules, app.settings.spoken))
        self._marked = self._sought = passage_of(number, self._page) if number else None
        self._heights: tuple[object, list[int]] = None, []
        self._pictures: dict[tuple[Path, int], Surface] = {}

    def tools(self) -> list[Button]:
        return [Button("contents", ui("contents"), self._contents, icon="format_list_bulleted")]

    def update(self) -> bool:
        if self._sought is not None:
            above = self._heights_on(self.app.canvas)[: self._sought]
            self.scroll.offset = max(0, sum(above) - 30)
            self._sought = None
        return False

    def body(self, canvas: Canvas, rect: Rect) -> int:
        heights = self._heights_on(canvas)
        y = rect.y
        for index, (passage, height) in enumerate(zip(self._page, heights, strict=True)):
            if -height < y < canvas.rect.height:
                if index == self._marked:
                    canvas.fill(Rect(rect.x - 10, y - 4, rect.width + 20, height), RAISED, 6)
                self._passage(canvas, passage, rect.move_to(y=y))
            y += height
        return sum(heights)

    def _heights_on(self, canvas: Canvas) -> list[int]:
        """Of each passage, measured once for a width."""
        rect = Rect(0, 0, self.body_width(canvas), 0)
        if self._heights[0] != (key := (rect.width, canvas.scale)):
            measured = [canvas.measure(partial(self._passage, canvas, p, rect)) for p in self._page]
            self._heights = key, measured
        return self._heights[1]

    def _contents(self) -> None:
        def go(index: int) -> None:
            self._sought = index
            self._marked = None

        chapters = [(index, each.text) for index, each in enumerate(self._page) if each.tag == "h2"]
        buttons = [
            Button(f"chapter-{index}", title, partial(go, index)) for index, title in chapters
        ]
        self.app.push(Popup(self.app, (self.app.canvas.rect.right - 420, 44), buttons))

    def _passage(self, canvas: Canvas, passage: Passage, rect: Rect) -> int:
        if passage.picture is not None:
            return self._picture(canvas, passage.picture, rect)
        if passage.tag.startswith("h"):
            style = _HEADINGS.get(passage.tag, _SUBHEADING)
            return canvas.paragraph(passage.text, rect.move(0, 14), style) + 22
        if passage.weights is not None:
            x, height = rect.x, 0
            for cell, weight in zip(passage.cells, passage.weights, strict=True):
                width = int(rect.width * weight / sum(passage.weights))
                place = Rect(x, rect.y, width - 10, 0)
                x = x + width
                height = max(height, _flow(canvas, cell, place, _TEXT._replace(size=15)))
            canvas.fill(Rect(rect.x, rect.y + height + 2, rect.width, 1), RULE)
            return height + 8
        left = 28 * passage.indent
        canvas.text(
            passage.bullet, Rect(rect.x + left - 28, rect.y, 24, _TEXT.height + 2), _TEXT, "right"
        )
        indented = Rect(rect.x + left, rect.y, rect.width - left, 0)
        return _flow(canvas, passage.cells[0], indented, _TEXT) + 9

    def _picture(self, canvas: Canvas, path: Path, rect: Rect) -> int:
        key = path, canvas.px(rect.width)
        if key not in self._pictures:
            self._pictures[key] = Surface((0, 0))
            with suppress(OSError, pygame.error):
                picture = pygame.image.load(path).convert()
                shrink = min(canvas.scale, key[1] / picture.width)
                self._pictures[key] = pygame.transform.smoothscale_by(picture, shrink)
        height = round(self._pictures[key].height / canvas.scale)
        canvas.picture(self._pictures[key], (rect.centerx, rect.y + height // 2 + 4))
        return height + 12


def _flow(canvas: Canvas, words: list[Word], rect: Rect, style: Style) -> int:
    """Wraps words of mixed fonts, drawing each run of one font as a whole."""
    x, y = rect.topleft
    pitch = style.height + 2
    run, font = "", Font.TEXT

    def flush() -> None:
        nonlocal x, run
        canvas.text(run, Rect(x, y, rect.right - x + 40, pitch), style._replace(font=font))
        x += canvas.width(run, style._replace(font=font))
        run = ""

    for word, word_font, space in words:
        if word_font is not font:
            flush()
            font = word_font
        if space and x + canvas.width(f"{run} {word}", style._replace(font=font)) > rect.right:
            flush()
            x, y = rect.x, y + pitch
            run = word
        else:
            run += f" {word}" if space else word
    flush()
    return y + pitch - rect.y if words else 0
