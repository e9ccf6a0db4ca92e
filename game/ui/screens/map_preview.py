"""A map with its faults and its plot, read again whenever its author saves."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.board import Hex
from game.common.plot.diagram import marks, with_everyone
from game.engine.match import opening_state
from game.engine.presentation import Overlay, Tag, Tone, Wash
from game.engine.state import State
from game.engine.translation import joined
from game.scenario.checker import Report
from game.ui.keys import Command
from game.ui.map.camera_keys import CameraKeys
from game.ui.map.looks.tokens import counters
from game.ui.map.view import MapView, Marking, situation_of
from game.ui.map.warnings import check_and_draw
from game.ui.screens.plot_panel import PlotPanel
from game.ui.toolkit.canvas import Canvas, Spot, Style, ui
from game.ui.toolkit.screen import Screen, Window
from game.ui.toolkit.theme import ON_PANEL, PANEL, RAISED, TABLE
from game.ui.toolkit.widgets import LABEL, SMALL, TITLE, Button, Scroll, flow

_PANEL = 380
_LOOK_EVERY_MS = 200


class MapPreview(Screen):
    is_a_base = True

    def __init__(self, app: Window, path: Path) -> None:
        super().__init__(app)
        self.path = path
        self.report = Report([path])
        # The last map that could be read. It stays on screen while the file is half written.
        self._shown: tuple[State, MapView, CameraKeys] | None = None
        self._marks: list[Overlay] = []
        # None while the map has errors.
        self.plot: PlotPanel | None = None
        self._scroll = Scroll("faults")
        self._stamps: object = None
        self._next_look = 0
        self._reload()

    def update(self) -> bool:
        if self.app.now >= self._next_look:
            self._next_look = self.app.now + _LOOK_EVERY_MS
            if _stamps(self.report.files) != self._stamps:
                self._reload()
            if self.plot is not None:
                self.plot.update()
        return self._shown is not None and (
            self._shown[2].update() | self._shown[1].moving(self.app.now)
        )

    def close(self) -> None:
        if self.plot is not None:
            self.plot.close()

    def command(self, command: Command) -> None:
        if self._shown is not None:
            self._shown[2].command(command)
            if command is Command.FIT:
                self._shown[1].camera.fit_sheet()

    def mouse(self, event: pygame.Event) -> bool:
        if self._shown is not None:
            camera = self._shown[1].camera
            if event.type == pygame.MOUSEWHEEL:
                self._shown[2].wheel(event)
            elif event.type == pygame.MOUSEMOTION and any(event.buttons):
                camera.pan(-event.rel[0], -event.rel[1])
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.rect, TABLE)
        if self._shown is not None:
            state, view, _ = self._shown
            canvas.state, view.camera.rect, view.pieces.scale = (
                state,
                self._map_pixels(),
                canvas.scale,
            )
            marking = Marking([*self._marks, *self._pins(state)])
            view.draw(canvas.surface, state, marking, canvas.say, self.app.now)
        panel = Rect(canvas.rect.right - _PANEL, 0, _PANEL, canvas.rect.height)
        canvas.cover(panel, PANEL)
        inner, errors = panel.inflate(-32, -24), len(self.report.errors)
        y = inner.y + canvas.paragraph(self.path.name, inner, TITLE) + 4
        status = ui("preview-status", errors=errors, warnings=len(self.report.problems) - errors)
        y += canvas.paragraph(
            status,
            inner.move_to(y=y),
            LABEL.coloured(ON_PANEL[Tone.DANGER if errors else Tone.GOOD]),
        )
        y += canvas.paragraph(ui("preview-note"), inner.move_to(y=y), SMALL) + 10
        play = None if errors else lambda: self.app.navigation.briefing(self.report.playable())
        buttons = [
            Button("begin", ui("begin"), play, Command.FINISH, primary=True),
            *([self.plot.button()] if self.plot else []),
            Button("back", ui("back"), self.app.pop, Command.CANCEL),
        ]
        y += flow(canvas, buttons, inner.move_to(y=y)) + 12
        self._scroll.draw(
            canvas,
            Rect(inner.x, y, inner.width + 10, inner.bottom - y),
            partial(self._findings, canvas),
        )

    def _findings(self, canvas: Canvas, rect: Rect) -> int:
        height = self._faults(canvas, rect)
        return height + (self.plot.draw(canvas, rect.move(0, height)) if self.plot else 0)

    def _faults(self, canvas: Canvas, rect: Rect) -> int:
        y = rect.y
        for number, problem in enumerate(self.report.problems, 1):
            elsewhere = None if problem.file == self.path else problem.file.name
            text = joined(": ", elsewhere, problem.located)
            style = Style(size=14, colour=ON_PANEL[Tone.FOCUS if problem.warning else Tone.PLAIN])
            box = Rect(
                rect.x,
                y,
                rect.width,
                len(canvas.wrap(text, rect.width - 40, style)) * style.height + 8,
            )
            if canvas.spot(Spot(f"fault-{number}", box, partial(self._look, problem.hex))):
                canvas.fill(box, RAISED, 4)
            canvas.text(str(number), Rect(box.x, y + 3, 30, 19), LABEL, "centre")
            canvas.paragraph(text, Rect(box.x + 34, y + 4, rect.width - 40, 0), style)
            y = box.bottom
        return y - rect.y

    def _pins(self, state: State) -> list[Overlay]:
        pins: list[Overlay] = []
        for number, problem in enumerate(self.report.problems, 1):
            if problem.hex is not None:
                at = state.board.layout.hex(*problem.hex)
                tone = Tone.FOCUS if problem.warning else Tone.DANGER
                pins += [Wash([at], tone, outlined=True), Tag(at, str(number), "alert", tone)]
        return pins

    def _look(self, place: tuple[int, int] | None) -> None:
        if place is not None and self._shown is not None:
            self._look_at(self._shown[1].camera.layout.hex(*place))

    def _look_at(self, at: Hex) -> None:
        if self._shown is not None:
            camera = self._shown[1].camera
            camera.look_at(camera.layout.point(at))

    def _map_pixels(self) -> Rect:
        canvas = self.app.canvas
        return canvas.pixels(canvas.rect.move_to(width=canvas.rect.width - _PANEL))

    def _reload(self) -> None:
        before = _stamps(watched := self.report.files)
        self.report = check_and_draw(self.path)
        self.report.files = list(dict.fromkeys(watched + self.report.files))
        # Stamps from before the reading, so that a save made during it is not missed.
        self._stamps = _stamps(self.report.files) | before
        self.app.touch()
        self.close()
        self.plot = None
        if (scenario := self.report.scenario) is None:
            return
        view = MapView(scenario, self._map_pixels())
        view.camera.fit_sheet()
        if self._shown is not None and self._shown[1].camera.sheet == view.camera.sheet:
            view.camera.size = self._shown[1].camera.size
            view.camera.centre = self._shown[1].camera.centre
        state = _drawable(self.report)
        self._shown = state, view, CameraKeys(self.app, view.camera)
        self._marks = list(marks(state))
        if not self.report.errors:
            self.plot = PlotPanel(self.app, state, self._look_at)


def _drawable(report: Report) -> State:
    """The armies if they can be drawn; a rule set need not cope with one that is faulty."""
    scenario = report.scenario
    assert scenario is not None
    try:
        state = with_everyone(opening_state(scenario))
        counters(state), situation_of(state)
    except (LookupError, ValueError, TypeError, StopIteration, AttributeError):
        if not report.errors:
            raise
        return State(scenario, scenario.board)
    return state


def _stamps(files: list[Path]) -> dict[Path, tuple[int, int] | None]:
    stamps: dict[Path, tuple[int, int] | None] = dict.fromkeys(files)
    for path in files:
        with suppress(OSError):
            stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
    return stamps
