"""Writes what the player asks for: a copy of a battle, its report, or a change to its notes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.text import Text
from game.engine.translation import joined
from game.files import cause, portable_name, typed_path
from game.saves.autosave import Autosave
from game.saves.library import new_path
from game.saves.reading import SUFFIX
from game.saves.saved import Saved
from game.saves.writing import write_save
from game.ui.export.writing import write_and_tell
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.dialog import ask_text
from game.ui.toolkit.screen import Window

if TYPE_CHECKING:
    from game.analysis.review import Review
    from game.session.reviewing import Reviewing


def keep_notes(app: Window, saved: Saved) -> None:
    """For a battle that is not in play, and so has no autosave of its own."""
    autosave = Autosave(saved)
    autosave.close()
    if autosave.trouble:
        app.notify(ui("not-written", cause=autosave.trouble))


def export_save(app: Window, saved: Saved) -> None:
    _export(app, ui("save-a-copy"), saved, (SUFFIX,), lambda path: write_save(saved, path))


def export_report(app: Window, saved: Saved, reviewing: Reviewing | None = None) -> None:
    """It waits for the review, and has one made unless `reviewing` is doing so."""
    from game.session.reviewing import Reviewing
    from game.ui.export.report import report_page
    from game.ui.export.reviewed import AwaitReview

    def write(path: Path, review: Review | None) -> None:
        write_and_tell(app, path, report_page(saved, app.canvas.words, review).encode())

    def begin(path: Path) -> bool:
        under_way = reviewing or Reviewing(saved, app.in_background)
        app.push(AwaitReview(app, under_way, partial(write, path), own=reviewing is None))
        return True

    _export(app, ui("write-report"), saved, (".html",), begin)


def export_film(app: Window, saved: Saved) -> None:
    from game.ui.export.film import SUFFIXES
    from game.ui.export.filming import Filming

    def begin(path: Path) -> bool:
        app.push(Filming(app, saved, path))
        return True

    _export(app, Text("film-make"), saved, SUFFIXES, begin)


def _export(
    app: Window,
    title: Text,
    saved: Saved,
    suffixes: tuple[str, ...],
    write: Callable[[Path], bool | None],
) -> None:
    """`write` returns True if it has only begun, and will itself say when it is done."""
    suffix = suffixes[0]

    def to(typed: str) -> None:
        try:
            path = typed_path(typed)
            if path.is_dir():
                path = new_path(path, saved.title, suffix)
            elif path.suffix.lower() not in suffixes:
                path = path.with_name(path.name + suffix)
            path = path.with_name(portable_name(path.name))
            if path.exists():
                app.notify(ui("file-exists", path=str(path)))
                return
            if write(path):
                return
        except (OSError, ValueError) as error:
            app.notify(ui("not-written", cause=joined(": ", typed, cause(error))))
        else:
            app.notify(ui("written", path=str(path.absolute())))

    ask_text(app, title, ui("file-text"), str(new_path(Path.home(), saved.title, suffix)), to)
