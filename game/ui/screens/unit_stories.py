"""Each army's pieces after a battle. One at a time opens into its story."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.analysis.ledger import Career, Ledger
from game.engine.ids import PieceId, Side
from game.engine.presentation import Tone
from game.engine.text import Text, name_only
from game.ui.export import stories
from game.ui.screens.army_lists import (
    PICTURE,
    capitalised,
    draw_piece,
    halves,
    side_banner,
    table_row,
)
from game.ui.toolkit.canvas import BODY, Canvas, Spot
from game.ui.toolkit.theme import MUTED, ON_PANEL, PANEL, RAISED
from game.ui.toolkit.widgets import LABEL, SMALL

_FIGURE = 56
_TURN = 70


class UnitStories:
    def __init__(self, ledger: Ledger, revisit: Callable[[int, PieceId], None]) -> None:
        self._ledger = ledger
        self._revisit = revisit
        self._armies = [stories.deadliest_first(ledger, side) for side in Side]
        self._outcomes = {key: stories.outcome(ledger, c) for key, c in ledger.careers.items()}
        self._open: PieceId | None = None

    def draw(self, canvas: Canvas, rect: Rect) -> int:
        measure = self._ledger.final.scenario.rules.reporter.measure
        top = canvas.paragraph(Text("story-units-note", measure=measure), rect, SMALL) + 8
        columns = halves(rect.move(0, top))
        return top + max(self._army(canvas, columns[side], side) for side in Side)

    def _army(self, canvas: Canvas, rect: Rect, side: Side) -> int:
        final = self._ledger.final
        y = rect.y + side_banner(canvas, rect, final, side) + 6
        titles = [Text("story-unit"), Text("story-dealt"), Text("story-took")]
        y += table_row(canvas, titles, rect.inflate(-16, 0).move_to(y=y), SMALL, _FIGURE)
        for career in self._armies[side]:
            y += self._row(canvas, rect.move_to(y=y), career) + 3
            if career.piece.id == self._open:
                y += self._story(canvas, Rect(rect.x + 14, y + 4, rect.width - 22, 0), career) + 16
        return y - rect.y

    def _row(self, canvas: Canvas, rect: Rect, career: Career) -> int:
        ledger, key = self._ledger, career.piece.id
        words = Rect(rect.x + PICTURE + 4, rect.y + 3, rect.width - PICTURE - 2 * _FIGURE - 8, 19)
        outcome = capitalised(canvas, self._outcomes[key])
        height = 26 + len(canvas.wrap(outcome, words.width, SMALL)) * SMALL.height
        row = rect.move_to(height=height)
        lit = canvas.spot(Spot(f"story-{key}", row, partial(self._toggle, key)))
        canvas.fill(row, RAISED if lit or key == self._open else PANEL, 5)
        draw_piece(canvas, (row.x + 4, row.y + 4), ledger.final, ledger.final.pieces[key])
        canvas.text(name_only(key), words, LABEL)
        colour = MUTED if career.fall is None else ON_PANEL[Tone.DANGER]
        canvas.paragraph(outcome, words.move(0, 19), SMALL.coloured(colour))
        for index, harm in enumerate((ledger.harm_dealt(career), career.harm_taken)):
            cell = Rect(row.right - 8 - _FIGURE * (2 - index), row.y, _FIGURE, height)
            canvas.text(stories.figure(harm), cell, LABEL, "right")
        return height

    def _story(self, canvas: Canvas, rect: Rect, career: Career) -> int:
        key, y = career.piece.id, rect.y
        if foes := stories.foe_rows(career):
            y += table_row(canvas, stories.FOE_COLUMNS, rect, SMALL)
        for foe, *figures in foes:
            y += table_row(
                canvas, [name_only(foe), *map(stories.figure, figures)], rect.move_to(y=y)
            )
        episodes = stories.episodes(self._ledger, career)
        if not episodes:
            y += canvas.paragraph(Text("story-never-fought"), rect.move_to(y=y + 2), SMALL)
        turn = None
        for index, (when, words, tone) in enumerate(episodes):
            place = Rect(rect.x + _TURN, y + 7, rect.width - _TURN - 24, 0)
            height = len(canvas.wrap(words, place.width)) * BODY.height + 6
            row = Rect(rect.x - 4, y + 4, rect.width + 8, height)
            if canvas.spot(Spot(f"moment-{index}", row, partial(self._revisit, when.depth, key))):
                canvas.fill(row, RAISED, 4)
            if when.turn != turn:
                turn = when.turn
                canvas.text(Text("story-turn", turn=turn), Rect(rect.x, place.y, _TURN, 19), SMALL)
            canvas.paragraph(words, place, BODY.coloured(ON_PANEL[tone]))
            canvas.icon("play", (rect.right - 8, row.centery), 16, MUTED)
            y += height
        return y - rect.y

    def _toggle(self, piece: PieceId) -> None:
        self._open = None if piece == self._open else piece
