"""Both armies as the viewer knows them, with what is left of each piece."""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.analysis.muster import muster
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece
from game.engine.presentation import Counter, Tone
from game.engine.state import State
from game.engine.text import Text
from game.ui.keys import Command
from game.ui.screens.army_lists import (
    PICTURE,
    capitalised,
    draw_piece,
    halves,
    on_screen,
    side_banner,
)
from game.ui.toolkit.blocks import HEADING
from game.ui.toolkit.canvas import Canvas, Said, Spot
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import LIGHT, MUTED, ON_PANEL, PANEL, RAISED, RULE
from game.ui.toolkit.widgets import LABEL, SMALL, Button, one_of

_ROW = 44
_BAR = 96
# What is left, at or below which a bar takes each colour.
_WEAR = ((1 / 3, Tone.DANGER), (2 / 3, Tone.FOCUS), (1, Tone.GOOD))


class Order(StrEnum):
    WEAR = auto()
    NAME = auto()
    TYPE = auto()


class Row(NamedTuple):
    piece: Piece
    kind: Text
    fate: Text | None
    conditions: list[Text]
    # None for a piece that its side has lost.
    counter: Counter | None = None

    @property
    def left(self) -> float:
        """Nothing, for one that is out of the fight."""
        return 0 if self.fate is not None or self.counter is None else self.counter.share_left


class Roster(Page):
    """`go_to` selects a piece on the battle screen beneath."""

    def __init__(self, app: Window, view: State, go_to: Callable[[PieceId], None]) -> None:
        super().__init__(app, Text("roster-title"))
        self._view = view
        self._go_to = go_to
        self._order = Order.WEAR
        self._armies = [muster(view, side) for side in Side]
        self._serving = [list(map(self._in_service, army.serving)) for army in self._armies]
        self._lost = [list(map(self._gone, army.lost)) for army in self._armies]

    def command(self, command: Command) -> None:
        if command is Command.ROSTER:
            self.app.pop()

    def tools(self) -> list[Button]:
        orders = [(order, Text(f"roster-by-{order}")) for order in Order]
        return one_of("sort", orders, self._order, partial(setattr, self, "_order"))

    def body(self, canvas: Canvas, rect: Rect) -> int:
        canvas.state = self._view
        return max(self._army(canvas, halves(rect)[side], side) for side in Side)

    def _in_service(self, piece: Piece) -> Row:
        view, rules = self._view, self._view.scenario.rules
        fate = rules.reporter.fate(piece)
        if not piece.in_play:
            conditions = [] if fate else [Text("roster-waiting")]
        else:
            conditions = [] if fate else list(rules.reporter.conditions(view, piece))
        counter = rules.presenter.counter(view, piece.id)
        return Row(piece, rules.reporter.kind(piece), fate, conditions, counter)

    def _gone(self, piece: Piece) -> Row:
        reporter = self._view.scenario.rules.reporter
        fate = None if piece.in_play else reporter.fate(piece)
        return Row(piece, reporter.kind(piece), fate or Text("story-went-over"), [])

    def _sorted(self, canvas: Canvas, rows: list[Row]) -> list[Row]:
        def name(row: Row) -> str:
            # So that Hastati 2 comes before Hastati 10.
            return re.sub(r"\d+", lambda n: n[0].zfill(9), canvas.say(row.piece.name).casefold())

        is_unit = self._view.scenario.rules.reporter.is_unit
        rows = sorted(rows, key=name)
        if self._order is Order.WEAR:
            rows.sort(key=lambda row: (row.left, not is_unit(row.piece)))
        elif self._order is Order.TYPE:
            rows.sort(key=lambda row: (is_unit(row.piece), canvas.say(row.kind).casefold()))
        return rows

    def _army(self, canvas: Canvas, rect: Rect, side: Side) -> int:
        view, lost = self._view, self._lost[side]
        y = side_banner(canvas, rect, view, side) + 6
        y += canvas.paragraph(view.scenario.rules.stakes.standing(view, side), rect.move(0, y)) + 6
        if unseen := self._armies[side].unseen:
            y += canvas.paragraph(Text("roster-unseen", count=unseen), rect.move(0, y), SMALL) + 6
        for row in self._sorted(canvas, self._serving[side]):
            y += self._row(canvas, rect.move(0, y), row) + 3
        if lost:
            y += 10
            y += (
                canvas.paragraph(Text("roster-lost", count=len(lost)), rect.move(0, y), HEADING) + 4
            )
        for row in self._sorted(canvas, lost):
            y += self._row(canvas, rect.move(0, y), row) + 3
        return y

    def _row(self, canvas: Canvas, rect: Rect, row: Row) -> int:
        words = Rect(rect.x + PICTURE + 4, rect.y + 3, rect.width - PICTURE - _BAR - 20, 19)
        about = [capitalised(canvas, row.kind), *map(canvas.say, row.conditions)]
        details = Said(" · ".join(about))
        height = _ROW + (len(canvas.wrap(details, words.width, SMALL)) - 1) * SMALL.height
        box = rect.move_to(height=height)
        lit = canvas.spot(Spot(f"piece-{row.piece.id}", box, partial(self._pick, row.piece.id)))
        if not on_screen(canvas, box):
            return height
        canvas.fill(box, RAISED if lit else PANEL, 5)
        draw_piece(canvas, (box.x + 4, box.y + 4), self._view, row.piece)
        canvas.text(row.piece.name, words, LABEL.coloured(LIGHT if row.counter else MUTED))
        canvas.paragraph(details, words.move(0, 19), SMALL)
        _wear(canvas, Rect(box.right - _BAR - 8, box.y + 4, _BAR, 20), row)
        return height

    def _pick(self, piece: PieceId) -> None:
        self.app.pop()
        self._go_to(piece)


def _wear(canvas: Canvas, rect: Rect, row: Row) -> None:
    colour = ON_PANEL[next(tone for most, tone in _WEAR if row.left <= most)]
    if row.fate is not None:
        canvas.paragraph(capitalised(canvas, row.fate), rect, SMALL.coloured(colour), "right")
    elif row.counter is not None and row.counter.pips is not None:
        canvas.text("{}/{}".format(*row.counter.pips), rect, LABEL.coloured(colour), "right")
        bar = Rect(rect.x, rect.bottom + 4, rect.width, 7)
        canvas.fill(bar, RULE, 3)
        canvas.fill(bar.move_to(width=round(bar.width * row.left)), colour, 3)
