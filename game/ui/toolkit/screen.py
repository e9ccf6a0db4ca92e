"""One screen of the stack. Input, update and drawing are kept apart."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import Command

if TYPE_CHECKING:
    from game.ui.app import App


class Screen:
    # A dialog: the screen beneath still shows.
    floats = False
    # Tab and the arrows move among the buttons. A screen with a map has other uses for them.
    tabs_through_buttons = True

    def __init__(self, app: App) -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self) -> bool:
        """Let time pass. Returns whether anything is moving, so that another frame is due."""
        return False

    def command(self, command: Command) -> None:
        """A key that no button has."""
        if command is Command.CANCEL and len(self.app.screens) > 1:
            self.app.pop()

    def takes_key(self, key: str) -> bool:
        """A chance to have a key before anything else does."""
        return False

    def mouse(self, event: pygame.Event) -> bool:
        """A mouse event outside every spot. Returns whether only the map has moved."""
        return False

    def resumed(self) -> None:
        """The screen above it has gone."""

    def close(self) -> Path | None:
        """It is leaving the stack. Returns the file that its battle is kept in, if it has one."""
        return None

    def unsaved(self) -> bool:
        """Whether closing it would lose a battle."""
        return False
