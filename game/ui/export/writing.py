"""Writes a file that has taken a while to make, and says how that went."""

from pathlib import Path

from game.engine.translation import joined
from game.files import cause, write_whole
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.screen import Window


def write_and_tell(app: Window, path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        app.notify(ui("not-written", cause=joined(": ", path, cause(error))))
    else:
        app.notify(ui("written", path=str(path.absolute())))
