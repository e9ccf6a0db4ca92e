"""One screen of the stack, and what it may ask of the window. Update and drawing are apart."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Protocol, TypeVar

import pygame

from game.engine.pace import Pace
from game.engine.presentation import Wording
from game.ui.keys import Command
from game.ui.settings import Settings
from game.ui.sounds import Sounds
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Inputs
from game.ui.toolkit.navigator import Navigator

T = TypeVar("T")


class Window(Protocol):
    """`game/ui/app.py` says what each of these does."""

    canvas: Canvas
    inputs: Inputs
    navigation: Navigator
    notice: tuple[Wording, int] | None
    now: int
    on_drop: Callable[[Path], object]
    pace: Pace
    reviews: bool
    revision: int
    screens: list[Screen]
    seed: int | None
    settings: Settings
    sounds: Sounds

    def push(self, screen: Screen) -> None: ...
    def pop(self) -> None: ...
    def go(self, screen: Screen | None = None) -> None: ...
    def leave(self, onward: Callable[[], object]) -> None: ...
    def stop(self) -> None: ...
    def notify(self, wording: Wording) -> None: ...
    def touch(self) -> None: ...
    def in_background(self, work: Callable[[], T]) -> Future[T]: ...
    def change(self, **settings: Any) -> None: ...


class Screen:
    # A dialog: the screen beneath still shows.
    floats = False
    # Leaving a battle comes back to it, and not to the title.
    is_a_base = False
    # Tab and the arrows move among the buttons. A screen with a map has other uses for them.
    tabs_through_buttons = True

    def __init__(self, app: Window) -> None:
        self.app = app

    def prepare(self, canvas: Canvas) -> None:
        """Lay itself out for the next `draw`, which changes nothing. Under a dialog too."""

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
