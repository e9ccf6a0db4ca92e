"""Opens the window, and sees that whatever goes wrong in it the battle is kept."""

import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.ids import Side
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import write_whole
from game.folders import home
from game.saves.library import new_path
from game.saves.saved import Saved
from game.session.live import Live
from game.stored_settings import settings_path
from game.ui.app import App
from game.ui.battle.dialogs import change_seats
from game.ui.battle.screen import BattleScreen
from game.ui.desktop import Size
from game.ui.screens.battle_setup import BattleSetup
from game.ui.screens.briefing import Briefing
from game.ui.screens.title import Title
from game.ui.toolkit.canvas import Said, ui
from game.ui.toolkit.dialog import tell

_HINTS = {
    # Windows would stretch a blurred picture. With this it measures windows as macOS does.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # An input method shows its own list of words to choose from.
    "SDL_IME_SHOW_UI": "1",
}
_MOST_FAULTS = 10


def title() -> int:
    return _run(None)


def brief(setup: BattleSetup) -> int:
    return _run(lambda app: app.go(Briefing(app, setup.scenario, setup)))


def play(saved: Saved, computer: tuple[Side, ...] | None = None) -> int:
    return _run(lambda app: resume(app, saved, computer))


def resume(app: App, saved: Saved, computer: tuple[Side, ...] | None) -> None:
    """Open a battle as it was left, and only then give `computer` its sides."""
    app.go(screen := BattleScreen(app, saved, live=True))
    if computer is not None and isinstance(live := screen.session, Live) and not live.finished:
        change_seats(app, live, computer)


def replay(saved: Saved) -> int:
    return _run(lambda app: app.go(BattleScreen(app, saved, live=False)))


def preview(path: Path) -> int:
    from game.ui.screens.map_preview import MapPreview

    return _run(lambda app: app.go(MapPreview(app, path)))


def open_app(size: Size | None = None) -> App:
    """A window at the title screen. Raises `BadInput` if there is no display."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
        # With no desktop SDL falls back to a driver that shows nothing, and would wait for ever.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise BadInput(phrase("no-display"))
        app = App(size)
    except pygame.error as error:
        raise BadInput(joined(" ", phrase("no-display"), f"({error})")) from None
    app.push(Title(app))
    _tell_of_settings(app)
    return app


def _tell_of_settings(app: App) -> None:
    _, faults, kept = app.loaded
    if faults:
        lines = [app.canvas.say(fault) for fault in faults[:_MOST_FAULTS]]
        where = ui("settings-faults-text", path=str(settings_path()), kept=kept and str(kept))
        tell(app, ui("settings-faults"), Said("\n".join([*lines, "", app.canvas.say(where)])))


def _run(first: Callable[[App], None] | None) -> int:
    app = open_app()
    status = 0
    while app.running:
        try:
            if first is not None:
                opening = first
                first = None
                opening(app)
                _tell_of_settings(app)
            app.run()
        except KeyboardInterrupt:
            app.stop()
        except Exception:
            status = 1
            # The title screen has failed if only a dialog is above it, and must not be tried again.
            title_failed = all(screen.floats for screen in app.screens[1:])
            app.running = not title_failed
            recover(app)
    app.close()
    pygame.quit()
    return status


def recover(app: App) -> None:
    """While handling an unexpected exception: keep the battle, write a log, and say where."""
    details = traceback.format_exc()
    kept = None
    while len(app.screens) > 1:
        with suppress(Exception):
            kept = app.screens.pop().close() or kept
    log = None
    for folder in (home() / "logs", Path(tempfile.gettempdir())):
        with suppress(OSError):
            write_whole(path := new_path(folder, "triarii", ".log"), details.encode())
            log = str(path)
            break
    app.canvas.surface.set_clip(None)
    app.go()
    message = app.canvas.say(ui("crashed-text", save=kept and str(kept), log=log))
    print(message if log else details, file=sys.stderr)
    tell(app, ui("crashed"), message)
