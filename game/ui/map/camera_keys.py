"""Pans and zooms a camera from the keyboard."""

from __future__ import annotations

from game.ui.keys import PANS, Command
from game.ui.map.camera import Camera
from game.ui.toolkit.screen import Window

_POINTS_A_MS = 0.9


class CameraKeys:
    def __init__(self, app: Window, camera: Camera) -> None:
        self._app, self._camera = app, camera
        self._last = app.now

    def update(self) -> bool:
        """Returns whether the map is being panned."""
        app = self._app
        elapsed, self._last = min(app.now - self._last, 34), app.now
        held = [way for command, way in PANS.items() if app.inputs.holding(command)]
        for dx, dy in held:
            pixels = app.canvas.px(elapsed * _POINTS_A_MS)
            self._camera.pan(dx * pixels, dy * pixels)
        return bool(held)

    def command(self, command: Command) -> None:
        if command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self._camera.zoom(1 if command is Command.ZOOM_IN else -1, self._camera.rect.center)
