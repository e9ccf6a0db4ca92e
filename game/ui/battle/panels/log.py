"""The log: one sentence for each line, which opens to show dice, modifiers and the rule."""

from __future__ import annotations

from bisect import bisect_right
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.dice import Face
from game.engine.events import Mark
from game.engine.log import Line, Thrown
from game.engine.presentation import Block, Figure, Tone
from game.ui.battle.playback import Row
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

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

_SENTENCE = Style(size=14)
_DIE = 22
# Ground and ink, and a shape so that colour is not the only cue.
_FACES = {
    Face.KEPT: (LIGHT, INK, 4),
    Face.SUCCESS: (ON_PANEL[Tone.GOOD], INK, 4),
    Face.ONE: (DANGER, LIGHT, _DIE // 2),
    Face.DROPPED: (RULE, MUTED, 4),
}


class Chronicle:
    def __init__(self, screen: BattleScreen) -> None:
        self.screen = screen
        self.open: Line | None = None
        # How many rows lie above the bottom edge; None keeps up with the moment shown.
        self.end: int | None = None
        self._shown = 1

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        rows, depth = self.screen.playback.rows, self.screen.playback.depth
        canvas.text(ui("chronicle"), Rect(rect.topleft, (rect.width, 22)), HEADING)
        area = Rect(rect.x - 6, rect.y + 24, rect.width + 12, rect.height - 24)
        canvas.spot(Spot("chronicle", area, wheel=self._wind))
        stacked: list[tuple[int, int]] = []
        room = area.height
        for index in reversed(range(min(self._end(), len(rows)))):
            height = canvas.measure(partial(self._row, canvas, index, rows[index], area, False))
            if height > room and stacked:
                break
            stacked.append((index, height))
            room -= height
        self._shown = len(stacked)
        with canvas.clipped(area):
            y = area.y
            for index, height in reversed(stacked):
                place = Rect(area.x, y, area.width, height)
                self._row(canvas, index, rows[index], place, rows[index].depth > depth)
                y += height

    def catch_up(self) -> None:
        """Another moment is on screen. In a replay the log stays where its reader left it."""
        if self.screen.table is not None:
            self.end = None
        if self.screen.in_play:
            self.open = None

    def _end(self) -> int:
        playback = self.screen.playback
        if self.end is not None:
            return self.end
        return bisect_right(playback.rows, playback.depth, key=lambda row: row.depth)

    def _wind(self, notches: int) -> None:
        count = len(self.screen.playback.rows)
        self.end = max(min(self._shown, count), min(self._end() - notches, count))

    def _click(self, index: int, row: Row) -> None:
        self.open = None if self.open is row.line else row.line
        # Keep the row in view, however tall it grows.
        end = min(self._end(), index + 2) if self.open else self._end()
        if self.screen.table is None:
            self.screen.seek(row.depth)
        self.end = end

    def _row(self, canvas: Canvas, index: int, row: Row, rect: Rect, to_come: bool) -> int:
        line, inner = row.line, Rect(rect.x + 12, rect.y + 2, rect.width - 18, 0)
        lit = canvas.spot(Spot(f"line-{index}", rect, partial(self._click, index, row), about=line))
        if lit or line is self.open:
            canvas.fill(rect, TABLE if line is self.open else RAISED, 4)
        style = (
            _SENTENCE._replace(font=Font.BOLD)
            if line.mark in (Mark.TURN, Mark.ACTIVATION)
            else _SENTENCE
        )
        height = canvas.paragraph(line.text, inner, style.coloured(FAINT) if to_come else style)
        if line.side is not None:
            canvas.fill(
                Rect(rect.x + 4, rect.y + 5, 3, height - 5),
                livery(self.screen.view.scenario, line.side).bright,
            )
        if line is self.open:
            height += 4 + self._details(canvas, row, inner.move(0, height + 4))
        return height + 4

    def _details(self, canvas: Canvas, row: Row, rect: Rect) -> int:
        line, y, screen = row.line, rect.y, self.screen
        blocks: list[Block] = list(line.modifiers)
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
                    "line-rule", ui("rule", number=line.rule), partial(screen.open_rules, line.rule)
                )
            )
        if row.depth != screen.playback.depth:
            links.append(Button("line-go", ui("go-there"), partial(screen.seek, row.depth)))
        return y + flow(canvas, links, Rect(rect.x, y, rect.width, 0)) + 2 - rect.y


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
