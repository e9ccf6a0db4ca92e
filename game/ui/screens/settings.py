"""The settings screen."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.engine.events import Mark
from game.engine.presentation import Wording
from game.engine.translation import Words
from game.ui.keys import Command, can_be_bound, key_label
from game.ui.settings import SCALES, languages
from game.ui.toolkit.blocks import HEADING
from game.ui.toolkit.canvas import Canvas, ui
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.widgets import HEIGHT, SMALL, Button, flow, one_of

_COLUMNS = 3


class SettingsScreen(Page):
    widest = 1040

    def __init__(self, app: Window) -> None:
        super().__init__(app, ui("settings"))
        self._binding: Command | None = None

    def takes_key(self, key: str) -> bool:
        if self._binding is None:
            return False
        if can_be_bound(key):
            self.app.settings.bind(self._binding, key)
            self.app.change()
        else:
            self.app.notify(ui("fixed-keys"))
        self._binding = None
        return True

    def body(self, canvas: Canvas, rect: Rect) -> int:
        automatic = None, ui("automatic")
        switch = [(False, ui("off")), (True, ui("on"))]
        choices: dict[str, Sequence[tuple[Any, Wording]]] = {
            "language": [
                automatic,
                *((code, Words(code)(ui("this-language"))) for code in languages()),
            ],
            "scale": [automatic, *((scale, f"{scale}%") for scale in SCALES)],
            "full_screen": switch,
            "volume": [(0, ui("off")), *((volume, f"{volume}%") for volume in (25, 50, 75, 100))],
            "reduced_motion": switch,
            "counters": switch,
        }
        y = rect.y
        for name, offered in choices.items():
            canvas.text(ui(f"setting-{name}"), Rect(rect.x, y, 220, HEIGHT))
            buttons = one_of(
                name, offered, getattr(self.app.settings, name), partial(self._set, name)
            )
            y += flow(canvas, buttons, Rect(rect.x + 230, y, rect.width - 230, 0)) + 10
        scale = round(canvas.scale / canvas.density * 100)
        if (self.app.settings.scale or 0) > scale:
            y += canvas.paragraph(ui("scale-limited", scale=scale), rect.move_to(y=y), SMALL)
        canvas.text(ui("keys"), Rect(rect.x, y + 10, 220, HEIGHT), HEADING)
        reset = Button("reset-keys", ui("reset-keys"), partial(self.app.change, keys={}))
        y += flow(canvas, [reset], Rect(rect.x + 230, y + 10, 400, 0)) + 20
        pitch = (rect.width + 8) // _COLUMNS
        rows = math.ceil(len(Command) / _COLUMNS)
        for index, command in enumerate(Command):
            waiting = command is self._binding
            key = ui("press-a-key") if waiting else key_label(self.app.settings.key(command))
            button = Button(
                f"key-{command}",
                ui(f"command-{command}"),
                partial(self._bind, command),
                note=key,
                on=waiting,
            )
            button.draw(
                canvas,
                Rect(rect.x + index // rows * pitch, y + index % rows * 34, pitch - 8, HEIGHT),
            )
        y += rows * 34 + 8
        return y + canvas.paragraph(ui("fixed-keys"), rect.move_to(y=y), SMALL) - rect.y

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})
        if name == "volume":
            self.app.sounds.play([Mark.TURN], self.app.settings.volume)

    def _bind(self, command: Command) -> None:
        self._binding = command
