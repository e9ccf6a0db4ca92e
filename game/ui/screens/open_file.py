"""Opens a map or a save from the window, and explains one that will not open."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from game.errors import BadInput
from game.files import is_folder
from game.saves.reading import DamagedSave, is_save, read_save
from game.scenario.catalogue import find
from game.scenario.checker import check
from game.scenario.finding import is_pack
from game.scenario.packs.installing import install
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.dialog import confirm, tell
from game.ui.toolkit.screen import Window


def open_save(app: Window, path: Path, live: bool | None = None) -> None:
    show = partial(app.navigation.battle, live=live)
    try:
        show(read_save(path))
    except BadInput as error:
        if isinstance(error, DamagedSave) and (whole := error.whole) is not None:
            confirm(
                app, ui("cannot-open"), str(error), ui("open-what-is-whole"), lambda: show(whole)
            )
        else:
            tell(app, ui("cannot-open"), str(error))


def open_dropped(app: Window, path: Path) -> None:
    """A save, a map, a scenario's folder, or a pack, which is installed too."""
    if is_save(path):
        open_save(app, path)
        return
    try:
        path = find(path) if is_folder(path) else path
        path = install(path) if is_pack(path) else path
    except BadInput as error:
        tell(app, ui("cannot-open"), str(error))
        return
    report = check(path)
    app.go()
    if report.errors:
        app.navigation.map_preview(path)
    else:
        app.navigation.briefing(report.playable())
