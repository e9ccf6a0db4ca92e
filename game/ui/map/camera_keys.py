"""Pans and zooms a camera from the keyboard, the wheel and a touchpad."""

from __future__ import annotations

import pygame

from game.ui.keys import PANS, Command
from game.ui.map.camera import Camera
from game.ui.toolkit.canvas import NOTCH
from game.ui.toolkit.screen import Window

_POINTS_A_MS = 0.9
# A slow frame must not throw the map a long way.
_LONGEST_FRAME_MS = 34
# Scrolling that pauses for longer than this begins a new swipe.
_SWIPE_PAUSE_MS = 200


class CameraKeys:
    def __init__(self, app: Window, camera: Camera) -> None:
        self._app, self._camera = app, camera
        self._last = app.now
        self._swipe_ends = -1
        self._swipe_pans = False

    def update(self) -> bool:
        """Returns whether the map is being panned."""
        app = self._app
        elapsed = min(app.now - self._last, _LONGEST_FRAME_MS)
        self._last = app.now
        held = [way for command, way in PANS.items() if app.inputs.holding(command)]
        for dx, dy in held:
            pixels = app.canvas.px(elapsed * _POINTS_A_MS)
            self._camera.pan(dx * pixels, dy * pixels)
        return bool(held)

    def command(self, command: Command) -> None:
        if command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self._camera.zoom(1 if command is Command.ZOOM_IN else -1, self._camera.rect.center)

    def wheel(self, event: pygame.Event) -> None:
        """Up and down zooms at the pointer. A swipe that starts sideways pans, wherever it goes."""
        app, inputs = self._app, self._app.inputs
        right, up = event.precise_x, event.precise_y
        if app.now > self._swipe_ends:
            self._swipe_pans = abs(right) > abs(up)
        self._swipe_ends = app.now + _SWIPE_PAUSE_MS
        if self._swipe_pans or inputs.modifier("shift"):
            notch = app.canvas.px(NOTCH)
            self._camera.pan(right * notch, -up * notch)
        else:
            self._camera.zoom(up, inputs.pixel)
