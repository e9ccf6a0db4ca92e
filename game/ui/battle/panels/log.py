"""The log: one sentence for each line, which opens to show dice, modifiers and the rule."""

from __future__ import annotations

from bisect import bisect_right
from fractions import Fraction
from functools import partial

from pygame import Rect

from game.engine.dice import Face
from game.engine.events import Mark
from game.engine.log import Line, Thrown
from game.engine.presentation import Block, Figure, Paragraph, Tone
from game.session.log_rows import Row
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.toolkit.blocks import HEADING, Blocks
from game.ui.toolkit.canvas import Canvas, Spot, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import (
    DANGER,
    FAINT,
    INK,
    LIGHT,
    MUTED,
    ON_PANEL,
    RAISED,
    RULE,
    TABLE,
    livery,
)
from game.ui.toolkit.widgets import Button, flow

_SENTENCE = Style(size=14)
_DIE = 22
# A longer row, such as an event's card, is cut short until it is opened.
_MOST_LINES = 8
# Ground and ink, and a shape so that colour is not the only cue.
_FACES = {
    Face.KEPT: (LIGHT, INK, 4),
    Face.SUCCESS: (ON_PANEL[Tone.GOOD], INK, 4),
    Face.ONE: (DANGER, LIGHT, _DIE // 2),
    Face.DROPPED: (RULE, MUTED, 4),
}


class Log:
    def __init__(self, actions: Actions) -> None:
        self._actions = actions
        self.open: Line | None = None
        # How many rows lie above the bottom edge; None keeps up with the moment shown.
        self._end: float | None = None

    def draw(self, canvas: Canvas, frame: Frame, rect: Rect) -> None:
        canvas.text(ui("chronicle"), Rect(rect.topleft, (rect.width, 22)), HEADING)
        area = Rect(rect.x - 6, rect.y + 24, rect.width + 12, rect.height - 24)
        end = round(self._rows_above_edge(frame))
        stacked = self._stacked(canvas, frame, end, area)
        if len(stacked) == 1 and end > 1 and frame.playback.rows[end - 2].line is self.open:
            # The open row leaves no room for the one after it.
            stacked = self._stacked(canvas, frame, end - 1, area)
        canvas.spot(Spot("chronicle", area, wheel=partial(self._wind, frame, len(stacked))))
        with canvas.clipped(area):
            y = area.y
            for index, height in reversed(stacked):
                self._row(canvas, frame, index, Rect(area.x, y, area.width, height))
                y += height

    def catch_up(self, close: bool) -> None:
        self._end = None
        if close:
            self.open = None

    def _stacked(self, canvas: Canvas, frame: Frame, end: int, area: Rect) -> list[tuple[int, int]]:
        """The rows that fit, each with its height, from the bottom up."""
        stacked: list[tuple[int, int]] = []
        room = area.height
        for index in reversed(range(end)):
            height = self._height(canvas, frame, index, area)
            if height > room and stacked:
                break
            stacked.append((index, height))
            room -= height
        return stacked

    def _rows_above_edge(self, frame: Frame) -> float:
        rows = frame.playback.rows
        if self._end is None:
            return bisect_right(rows, frame.playback.depth, key=lambda row: row.depth)
        return min(self._end, len(rows))

    def _wind(self, frame: Frame, shown: int, notches: float) -> None:
        count = len(frame.playback.rows)
        self._end = max(min(shown, count), min(self._rows_above_edge(frame) - notches, count))

    def _click(self, frame: Frame, index: int) -> None:
        row, end = frame.playback.rows[index], self._rows_above_edge(frame)
        self.open = None if self.open is row.line else row.line
        # Keep the row in view, however tall it grows.
        self._end = min(end, index + 2) if self.open else end
        if not frame.live:
            self._actions.seek(row.depth)

    def _height(self, canvas: Canvas, frame: Frame, index: int, area: Rect) -> int:
        line = frame.playback.rows[index].line
        if line is self.open:
            return canvas.measure(partial(self._row, canvas, frame, index, area))
        lines = len(canvas.wrap(line.text, area.width - 18, _style(line)))
        return min(lines, _MOST_LINES) * _SENTENCE.height + 4

    def _row(self, canvas: Canvas, frame: Frame, index: int, rect: Rect) -> int:
        row = frame.playback.rows[index]
        to_come = row.depth > frame.playback.depth
        line, inner = row.line, Rect(rect.x + 12, rect.y + 2, rect.width - 18, 0)
        lit = canvas.spot(
            Spot(f"line-{index}", rect, partial(self._click, frame, index), about=line)
        )
        if lit or line is self.open:
            canvas.fill(rect, TABLE if line is self.open else RAISED, 4)
        style = _style(line).coloured(FAINT) if to_come else _style(line)
        most = None if line is self.open else _MOST_LINES
        height = canvas.paragraph(line.text, inner, style, most=most)
        if line.side is not None:
            canvas.fill(
                Rect(rect.x + 4, rect.y + 5, 3, height - 5),
                livery(frame.view.scenario, line.side).bright,
            )
        if line is self.open:
            height += 4 + self._details(canvas, frame, row, inner.move(0, height + 4))
        return height + 4

    def _details(self, canvas: Canvas, frame: Frame, row: Row, rect: Rect) -> int:
        line, y, actions = row.line, rect.y, self._actions
        blocks: list[Block] = [*line.modifiers, *(Paragraph(each.text) for each in row.members)]
        if (thrown := line.thrown) is not None:
            y += _dice(canvas, thrown, rect)
            against = "total" if thrown.difficulty is None else "total-against"
            counts = Face.KEPT in thrown.counted
            total = ui(
                against if counts else "successes-at",
                total=thrown.total,
                difficulty=thrown.difficulty,
            )
            blocks.append(Figure(ui("result"), total))
            blocks.append(
                Figure(ui("chance-of-this"), ui("chance", chance=Fraction(thrown.chance)))
            )
        y += Blocks(canvas, "details").draw(blocks, Rect(rect.x, y, rect.width, 0)) + 4
        links = []
        if line.rule:
            links.append(
                Button(
                    "line-rule",
                    ui("rule", number=line.rule),
                    partial(actions.open_rules, line.rule),
                )
            )
        if row.depth != frame.playback.depth:
            links.append(Button("line-go", ui("go-there"), partial(actions.seek, row.depth)))
        return y + flow(canvas, links, Rect(rect.x, y, rect.width, 0)) + 2 - rect.y


def _style(line: Line) -> Style:
    begins = line.mark in (Mark.TURN, Mark.ACTIVATION)
    return _SENTENCE._replace(font=Font.BOLD) if begins else _SENTENCE


def _dice(canvas: Canvas, thrown: Thrown, rect: Rect) -> int:
    across = rect.width // (_DIE + 3)
    for index, (face, counted) in enumerate(zip(thrown.faces, thrown.counted, strict=False)):
        box = Rect(
            rect.x + index % across * (_DIE + 3), rect.y + index // across * (_DIE + 3), _DIE, _DIE
        )
        ground, ink, radius = _FACES[counted]
        (canvas.frame if counted is Face.DROPPED else canvas.fill)(box, ground, radius)
        canvas.text(str(face), box, Style(Font.HEAVY, 14, ink), "centre")
    return -(-len(thrown.faces) // across) * (_DIE + 3) + 2
