"""The title screen."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.engine.match import opening_state
from game.engine.parts import Piece
from game.engine.text import Text
from game.saves.library import saves
from game.scenario.catalogue import bundled, load_scenario
from game.ui.export.picture import picture
from game.ui.screens.open_file import open_dropped
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.dialog import tell
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.screen import Screen, Window
from game.ui.toolkit.theme import FOCUS, MUTED, PANEL
from game.ui.toolkit.widgets import SMALL, Button

_COLUMN = 420
# The height of the name above the buttons and the note below them.
_BESIDES_BUTTONS = 240


class Title(Screen):
    def __init__(self, app: Window) -> None:
        super().__init__(app)
        self._backdrop = Surface((0, 0))
        self._latest: Path | None = None
        app.on_drop = lambda path: app.leave(partial(open_dropped, app, path))
        self.resumed()

    def resumed(self) -> None:
        # The language of its place names may have changed.
        self._backdrop = Surface((0, 0))
        self._latest = next(iter(saves()), None)

    def draw(self, canvas: Canvas) -> None:
        rect = canvas.rect
        field = Rect(_COLUMN, 0, rect.width - _COLUMN, rect.height)
        if self._backdrop.size != (size := canvas.pixels(field).size):
            view = opening_state(load_scenario(bundled()[0].path))
            self._backdrop = picture(
                view,
                size,
                around=[piece.hex for piece in view.all(Piece)],
                words=canvas.words,
                plain=True,
            )
        canvas.surface.blit(self._backdrop, canvas.pixels(field))
        canvas.fill(rect.move_to(width=_COLUMN), PANEL)
        canvas.fill(Rect(_COLUMN - 3, 0, 3, rect.height), FOCUS)
        buttons = self._buttons()
        # On a low screen the buttons close up, to leave room for the note beneath them.
        pitch = min(50, (rect.height - _BESIDES_BUTTONS) // len(buttons))
        height = 150 + len(buttons) * pitch + 40
        column = Rect(56, rect.centery - height // 2, _COLUMN - 112, 0)
        canvas.text("TRIARII", column.move_to(height=84), Style(Font.HEADING, 66), "centre")
        canvas.paragraph(ui("motto"), column.move(0, 86), Style(Font.ITALIC, 17, MUTED), "centre")
        for index, button in enumerate(buttons):
            button.draw(
                canvas, Rect(column.x, column.y + 150 + index * pitch, column.width, pitch - 8)
            )
        canvas.paragraph(
            ui("drop-note"), Rect(24, rect.bottom - 50, _COLUMN - 48, 0), SMALL, "centre"
        )

    def _buttons(self) -> list[Button]:
        app = self.app
        go = app.navigation
        resume = None if self._latest is None else partial(go.save_file, self._latest)
        return [
            Button("continue", ui("continue"), resume, icon="play", primary=True),
            Button(
                "learn",
                ui("learn"),
                partial(go.battle_list, lessons=True),
                icon="school",
                primary=resume is None,
            ),
            Button("battles", ui("battles"), go.battle_list, icon="sword_cross"),
            Button("quick", Text("quick-battle"), go.quick_battle, icon="dice_multiple"),
            Button("muster", Text("muster-roll"), go.muster_roll, icon="script_text_outline"),
            Button("replays", ui("replays"), go.library, icon="history"),
            Button("settings", ui("settings"), go.settings, icon="cog"),
            Button(
                "credits",
                ui("credits"),
                partial(tell, app, ui("credits"), ui("credits-text")),
                icon="information_outline",
            ),
            Button("quit", ui("quit"), app.stop, icon="exit_to_app"),
        ]
