"""The right-hand panel: a piece's card and orders, the forecast, and the log."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.engine.presentation import Heading, Paragraph
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.battle.panels.log import Log
from game.ui.battle.panels.order_buttons import Placed, block_painter
from game.ui.battle.panels.review import draw_card
from game.ui.toolkit.canvas import Canvas, Style
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import PANEL, RULE, livery
from game.ui.toolkit.widgets import Scroll, grid

_NAME = Style(Font.HEADING, 19)
_LEAST_LOG = 76


class SidePanel:
    def __init__(self, actions: Actions, log: Log) -> None:
        self._actions, self._log = actions, log
        self.scroll = Scroll("card")
        # A forecast is read from its top, however far down the button that asked for it was.
        self._forecast_scroll = Scroll("card")

    def rewind(self) -> None:
        self.scroll.offset = self._forecast_scroll.offset = 0

    def draw(self, canvas: Canvas, frame: Frame, buttons: Placed) -> None:
        rect = frame.layout.panel
        canvas.cover(rect, PANEL)
        canvas.fill(rect.move_to(width=1), RULE)
        inner = Rect(rect.x + 14, rect.y + 10, rect.width - 18, rect.height - 16)
        content = partial(self._content, canvas, frame, buttons)
        wanted = canvas.measure(lambda: content(inner.move_to(width=inner.width - 10)))
        log = inner.height * 3 // 5 if self._log.open else _LEAST_LOG
        # The log keeps its place while the card is short, so that it does not jump about.
        height = min(max(wanted, inner.height * 2 // 5), inner.height - log)
        scroll = self._forecast_scroll if _is_aiming(frame) else self.scroll
        scroll.draw(canvas, inner.move_to(height=height), content)
        canvas.fill(Rect(inner.x, inner.y + height + 4, inner.width - 10, 1), RULE)
        log_rect = Rect(inner.x, inner.y + height + 9, inner.width - 10, inner.height - height - 9)
        self._log.draw(canvas, frame, log_rect)

    def _content(self, canvas: Canvas, frame: Frame, placed: Placed, rect: Rect) -> int:
        view, focus, situation = frame.view, frame.focus, frame.situation
        blocks = block_painter(canvas, frame, self._actions, "card")
        general, y = placed.panel, rect.y + draw_card(canvas, frame, self._actions, rect)

        def below() -> Rect:
            return Rect(rect.x, y, rect.width, 0)

        y += blocks.draw(focus.advice, below()) + (10 if focus.advice else 0)
        if general and frame.chooser.selected is None:
            # Above the card of a piece merely pointed at, so that they stay where they are.
            y, general = y + grid(canvas, general, below()) + 6, []
        if focus.piece is not None:
            piece = view.pieces[focus.piece]
            style = _NAME.coloured(livery(view.scenario, piece.side).bright)
            y += canvas.paragraph(piece.name, below(), style) + 4
        # A forecast for the hex pointed at comes first. One that stays comes after the buttons.
        forecast = [] if situation.stage else list(focus.preview.blocks)
        if _is_aiming(frame) or focus.hint:
            y += blocks.draw(forecast, below()) + (8 if forecast else 0)
            forecast = []
        card = partial(blocks.draw, focus.card.blocks)
        # Under a card as long as a hero's, the buttons would be out of sight.
        long = canvas.measure(partial(card, rect)) > frame.layout.panel.height * 3 // 5
        y += 0 if long else card(below())
        buttons = [*(placed.card if focus.piece == frame.chooser.selected else ()), *general]
        if buttons:
            y += 6 + grid(canvas, buttons, below().move(0, 6)) + (8 if long else 0)
        y += card(below()) if long else 0
        if forecast:
            y += 6 if y > rect.y else 0
            y += blocks.draw(forecast, below()) + 6
        if focus.piece is None or focus.piece == frame.chooser.selected:
            y += blocks.draw(focus.news, below().move(0, 4)) + (12 if focus.news else 0)
        if focus.piece is None:
            y += blocks.draw(situation.blocks, below())
        if y == rect.y:
            scenario = view.scenario
            y += blocks.draw([Heading(scenario.title), Paragraph(scenario.options.briefing)], rect)
        return y - rect.y


def _is_aiming(frame: Frame) -> bool:
    return frame.pointer.hex is not None and frame.focus.pick is not None
