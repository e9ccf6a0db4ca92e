"""The library of saved battles."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.presentation import Wording
from game.engine.translation import Words, joined
from game.errors import BadInput
from game.files import cause
from game.saves import library
from game.saves.reading import DamagedSave, read_save
from game.saves.saved import Saved
from game.ui.export.picture import thumbnail
from game.ui.export.save_as import export_film, export_report, export_save, keep_notes
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.dialog import ask_text, tell
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.lazy_list import LazyList
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import PANEL
from game.ui.toolkit.widgets import SMALL, Button, flow, switch

_ROW, _PICTURE = 132, (180, 116)


class Summary(NamedTuple):
    title: str
    status: Wording
    picture: Surface | None = None
    over: bool = False
    # Some of it can be opened, though it has no picture.
    salvageable: bool = False


class Library(Page):
    widest = 1040

    def __init__(self, app: Window) -> None:
        super().__init__(app, ui("replays"))
        self._summaries: LazyList[Summary] = LazyList()
        self._show(deleted=False)

    def tools(self) -> list[Button]:
        return [switch("bin", ui("show-deleted"), self._deleted, self._show)]

    def update(self) -> bool:
        return self._summaries.update()

    def resumed(self) -> None:
        self._saves = library.saves(library.bin_folder() if self._deleted else None)

    def body(self, canvas: Canvas, rect: Rect) -> int:
        if not self._saves:
            return canvas.paragraph(ui("nothing-deleted" if self._deleted else "no-saves"), rect)
        for index, (path, played) in enumerate(self._saves.items()):
            row = Rect(rect.x, rect.y + index * (_ROW + 10), rect.width, _ROW)
            # One row beyond the edge too, so that the keyboard can move on to it.
            if row.colliderect(canvas.rect.inflate(0, 2 * _ROW + 20)):
                self._row(canvas, row, path, played)
        return len(self._saves) * (_ROW + 10)

    def _show(self, deleted: bool) -> None:
        self._deleted = deleted
        self.scroll.offset = 0
        self.resumed()

    def _row(self, canvas: Canvas, row: Rect, path: Path, played: datetime) -> None:
        canvas.fill(row, PANEL, 8)
        size = canvas.px(_PICTURE[0]), canvas.px(_PICTURE[1])
        found = self._summaries.get(
            (path, played, size), partial(_summary, path, size, canvas.words)
        )
        summary = found or Summary(path.stem, ui("working"))
        if summary.picture is not None:
            canvas.picture(summary.picture, (row.x + 8 + _PICTURE[0] // 2, row.centery))
        text = Rect(row.x + _PICTURE[0] + 24, row.y + 8, row.width - _PICTURE[0] - 40, 28)
        canvas.text(summary.title, text.move_to(width=text.width - 130), Style(Font.HEADING, 19))
        canvas.text(f"{played:%Y-%m-%d %H:%M}", text, SMALL, "right")
        canvas.paragraph(summary.status, text.move(0, 30), SMALL, most=3)
        if found is not None:
            flow(canvas, self._buttons(path, summary), text.move_to(y=row.bottom - 38))

    def _buttons(self, path: Path, summary: Summary) -> list[Button]:
        app = self.app

        def button(name: str, press: Callable[[], object], primary: bool = False) -> Button:
            return Button(f"{name}-{path.name}", ui(name), press, primary=primary)

        if self._deleted:
            return [
                button("restore", partial(self._move, library.undelete, path, "restored"), True)
            ]
        buttons = []
        if summary.picture is not None:
            if not summary.over:
                buttons.append(
                    button("continue", partial(app.navigation.save_file, path, True), True)
                )
            buttons += [
                button("replay", partial(app.navigation.save_file, path, False), summary.over),
                button("rename", partial(self._with, path, self._rename)),
                button("save-a-copy", partial(self._with, path, partial(export_save, app))),
                button("write-report", partial(self._with, path, partial(export_report, app))),
                button("film", partial(self._with, path, partial(export_film, app))),
            ]
        elif summary.salvageable:
            buttons.append(
                button("open-what-is-whole", partial(app.navigation.save_file, path), True)
            )
        return [*buttons, button("delete", partial(self._move, library.delete, path, "deleted"))]

    def _with(self, path: Path, act: Callable[[Saved], None]) -> None:
        try:
            act(read_save(path))
        except BadInput as error:
            tell(self.app, ui("cannot-open"), str(error))

    def _rename(self, saved: Saved) -> None:
        def rename(name: str) -> None:
            saved.name = name.strip()
            keep_notes(self.app, saved)
            self._summaries.forget()
            self.resumed()

        ask_text(self.app, ui("rename"), "", saved.title, rename)

    def _move(self, move: Callable[[Path], Path], path: Path, done: str) -> None:
        try:
            move(path)
            self.app.notify(ui(done))
        except OSError as error:
            self.app.notify(ui("not-written", cause=joined(": ", path, cause(error))))
        self.resumed()


def _summary(path: Path, size: tuple[int, int], words: Words) -> Summary:
    try:
        saved = read_save(path)
    except BadInput as error:
        salvageable = isinstance(error, DamagedSave) and error.whole is not None
        return Summary(path.name, error.reason_in(path), salvageable=salvageable)
    state = saved.history.state_at(saved.history.head)
    result = ui("drawn" if state.over else "unfinished")
    if state.winner is not None:
        result = ui("won-by", side=state.scenario.sides[state.winner].name)
    status = ui("save-status", scenario=state.scenario.title, turn=state.turn, result=result)
    return Summary(saved.title, status, thumbnail(state.view(None), size, words), state.over)
