"""The right-hand panel: a piece's card and orders, the forecast, and the log."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.presentation import Block, Heading, Paragraph, Tone
from game.engine.text import term
from game.ui.battle.attention import Focus
from game.ui.map.view import situation_of
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import PANEL, RULE, livery
from game.ui.toolkit.widgets import Button, Scroll, grid

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

_NAME = Style(Font.HEADING, 19)
_LEAST_LOG = 120


class Panel:
    def __init__(self, screen: BattleScreen) -> None:
        self.screen = screen
        self.scroll = Scroll("card")

    def draw(
        self, canvas: Canvas, rect: Rect, focus: Focus, own: list[Button], general: list[Button]
    ) -> None:
        canvas.cover(rect, PANEL)
        canvas.fill(rect.move_to(width=1), RULE)
        inner = Rect(rect.x + 14, rect.y + 10, rect.width - 18, rect.height - 16)
        content = partial(self._content, canvas, focus, own, general)
        wanted = canvas.measure(lambda: content(inner.move_to(width=inner.width - 10)))
        log = inner.height * 3 // 5 if self.screen.chronicle.open else _LEAST_LOG
        # The log keeps its place while the card is short, so that it does not jump about.
        height = min(max(wanted, inner.height * 2 // 5), inner.height - log)
        self.scroll.draw(canvas, inner.move_to(height=height), content)
        canvas.fill(Rect(inner.x, inner.y + height + 4, inner.width - 10, 1), RULE)
        log_rect = Rect(inner.x, inner.y + height + 9, inner.width - 10, inner.height - height - 9)
        self.screen.chronicle.draw(canvas, log_rect)

    def _content(
        self, canvas: Canvas, focus: Focus, own: list[Button], general: list[Button], rect: Rect
    ) -> int:
        screen, view, y = self.screen, self.screen.view, rect.y
        blocks, situation = screen.blocks(canvas, "card"), situation_of(view)

        def below() -> Rect:
            return Rect(rect.x, y, rect.width, 0)

        if general and screen.chooser.selected is None:
            # Above the card of a piece merely pointed at, so that they stay where they are.
            y, general = y + grid(canvas, general, below()) + 6, []
        if focus.piece is not None:
            piece = view.pieces[focus.piece]
            style = _NAME.coloured(livery(view.scenario, piece.side).bright)
            y += canvas.paragraph(piece.name, below(), style) + 4
        # A forecast for the hex pointed at comes first. One that stays comes after the buttons.
        forecast = [] if situation.stage else list(focus.preview.blocks)
        if (screen.gestures.cursor is not None and focus.pick is not None) or screen.attention.hint:
            y += blocks.draw(forecast, below()) + 8 * bool(forecast)
            forecast = []
        y += blocks.draw(focus.card.blocks, below())
        buttons = (own if focus.piece == screen.chooser.selected else []) + general
        if buttons:
            y += 6 + grid(canvas, buttons, below().move(0, 6))
        if forecast:
            y += 6 * (y > rect.y)
            y += blocks.draw(forecast, below()) + 6
        if focus.piece is None:
            y += blocks.draw(
                [*situation.blocks, *self._ground(bool(forecast or situation.blocks))], below()
            )
        return y - rect.y

    def _ground(self, crowded: bool) -> list[Block]:
        screen, at, board = self.screen, self.screen.gestures.cursor, self.screen.view.board
        if at is not None:
            ground = ui("ground", terrain=term(board.terrain(at)), level=board.elevation(at))
            return [Heading(ui("hex", at=at)), Paragraph(ground)]
        if crowded:
            return []
        scenario = screen.view.scenario
        return [Heading(scenario.title), Paragraph(scenario.options.briefing, Tone.PLAIN)]
