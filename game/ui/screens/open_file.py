"""Opens a map or a save from the window, and explains one that will not open."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import BadInput
from game.saves.reading import DamagedSave, read_save
from game.saves.saved import Saved
from game.ui.battle.screen import BattleScreen
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.dialog import confirm, tell

if TYPE_CHECKING:
    from game.ui.app import App


def open_save(app: App, path: Path, live: bool | None = None) -> None:
    """Unless told which, play it on if it is unfinished and replay it if it is over."""

    def show(saved: Saved) -> None:
        over = saved.history.state_at(saved.history.head).over
        app.go(BattleScreen(app, saved, live=not over if live is None else live))

    try:
        show(read_save(path))
    except BadInput as error:
        if isinstance(error, DamagedSave) and (whole := error.whole) is not None:
            confirm(
                app, ui("cannot-open"), str(error), ui("open-what-is-whole"), lambda: show(whole)
            )
        else:
            tell(app, ui("cannot-open"), str(error))
