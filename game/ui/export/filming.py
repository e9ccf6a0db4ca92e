"""Makes a film in the window, a beat to a frame, with its progress shown."""

from __future__ import annotations

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import Rect

from game.engine.presentation import Tone, Track
from game.engine.text import Text
from game.saves.saved import Saved
from game.ui.export.film import Film
from game.ui.export.writing import write_and_tell
from game.ui.keys import Command
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Canvas, ui
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.screen import Window
from game.ui.toolkit.widgets import Button


class Filming(Dialog):
    def __init__(self, app: Window, saved: Saved, path: Path) -> None:
        cancel = [Button("cancel", ui("cancel"), app.pop, Command.CANCEL)]
        super().__init__(app, Text("film-make"), "", lambda: cancel)
        self._film, self._path = Film(saved, app.canvas.words), path
        self._shots, self._shot = self._film.shoot(), 0
        self._encoding: Future[bytes] | None = None

    def update(self) -> bool:
        if self._shot < len(self._film.beats):
            next(self._shots)
            self._shot += 1
            return True
        if self._encoding is None:
            self._encoding = self.app.in_background(partial(self._film.encoded, self._path.suffix))
        elif self._encoding.done():
            self.app.pop()
            write_and_tell(self.app, self._path, self._encoding.result())
        return False

    def _content(self, canvas: Canvas, rect: Rect) -> int:
        y = super()._content(canvas, rect) + 12
        stage = Text("film-drawing" if self._encoding is None else "film-writing")
        progress = Track(stage, self._shot, len(self._film.beats), Tone.FOCUS)
        return y + Blocks(canvas, "film").draw([progress], rect.move(0, y))
