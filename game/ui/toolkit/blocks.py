"""Draws the blocks that a rule set describes its cards and forecasts with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from game.engine.dice import Affects, Modifier
from game.engine.presentation import (
    Block,
    Columns,
    Figure,
    Figures,
    Heading,
    Later,
    Odds,
    Paragraph,
    Slots,
    Track,
    Wording,
)
from game.engine.text import signed
from game.engine.translation import percent
from game.ui.toolkit.canvas import Canvas, Spot, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import FOCUS, INK, ON_PANEL, RAISED, RULE, livery
from game.ui.toolkit.widgets import SMALL, Button, flow

HEADING = Style(Font.HEADING, 16, FOCUS)
_ROW = Style(size=14)
_VALUE = Style(Font.BOLD, 14)
_BIG = Style(Font.BOLD, 20)
_MOST_BOXES = 12
_GUTTER = _ICON = 22
_NARROWEST_COLUMN = 170


@dataclass
class Blocks:
    """`later` gives a slow block's result once it is ready, and `take` presses a slot's menu."""

    canvas: Canvas
    id: str
    later: Callable[[Later], Sequence[Block] | None] = field(default=lambda slow: slow.blocks())
    take: Callable[[str], object] | None = None

    def draw(self, blocks: Sequence[Block], rect: Rect) -> int:
        """Returns the height that they took."""
        y = rect.y
        for block in blocks:
            y += 7 if isinstance(block, Heading) and y > rect.y else 0
            y += self._block(block, Rect(rect.x, y, rect.width, 0))
        return y - rect.y

    def _block(self, block: Block, rect: Rect) -> int:
        match block:
            case Heading():
                return self._heading(block, rect)
            case Paragraph():
                return self._paragraph(block, rect)
            case Figure():
                return self._row(block.label, block.value, rect, block.tip)
            case Modifier():
                rule = ui("rule", number=block.rule) if block.rule else None
                return self._row(block.reason, _amount(block), rect, rule)
            case Figures():
                return self._figures(block, rect)
            case Track():
                return self._track(block, rect)
            case Odds():
                return self._odds(block, rect)
            case Slots():
                return self._slots(block, rect)
            case Columns():
                return self._columns(block, rect)
        ready = self.later(block)
        return self.draw([Paragraph(ui("working"))] if ready is None else ready, rect)

    def _tip(self, rect: Rect, tip: Wording | None) -> None:
        if tip is not None:
            self.canvas.spot(Spot(f"{self.id}-{rect.x}-{rect.y}", rect, tip=tip))

    def _heading(self, block: Heading, rect: Rect) -> int:
        style, state = HEADING, self.canvas.state
        if block.side is not None and state is not None:
            style = style.coloured(livery(state.scenario, block.side).bright)
        return self.canvas.paragraph(block.text, rect, style) + 3

    def _paragraph(self, block: Paragraph, rect: Rect) -> int:
        colour = ON_PANEL[block.tone]
        if block.icon:
            self.canvas.icon(block.icon, (rect.x + 8, rect.y + 9), 16, colour)
            rect = Rect(rect.x + _ICON, rect.y, rect.width - _ICON, 0)
        height = self.canvas.paragraph(block.text, rect, _ROW.coloured(colour))
        self._tip(rect.move_to(height=height), block.tip)
        return height + 3

    def _columns(self, block: Columns, rect: Rect) -> int:
        columns = [column for column in block.columns if column]
        across = max(1, min(len(columns), (rect.width + _GUTTER) // _NARROWEST_COLUMN))
        pitch = (rect.width + _GUTTER) // across
        # Each goes under the shortest so far, where they do not all fit side by side.
        feet = [rect.y] * across
        for column in columns:
            index = feet.index(min(feet))
            top = feet[index] + (6 if feet[index] > rect.y else 0)
            place = Rect(rect.x + index * pitch, top, pitch - _GUTTER, 0)
            feet[index] = top + self.draw(column, place)
        return max(feet) - rect.y

    def _row(self, label: Wording, value: Wording, rect: Rect, tip: Wording | None) -> int:
        canvas = self.canvas
        fair = max(rect.width // 2, rect.width - canvas.width(label, _ROW) - 12)
        right = min(canvas.width(value, _VALUE) + 2, fair)
        height = max(
            canvas.paragraph(label, Rect(rect.x, rect.y, rect.width - right - 8, 0), _ROW),
            canvas.paragraph(value, Rect(rect.right - right, rect.y, right, 0), _VALUE, "right"),
        )
        self._tip(Rect(rect.x, rect.y, rect.width, height), tip)
        return height + 1

    def _figures(self, block: Figures, rect: Rect) -> int:
        canvas, figures = self.canvas, block.figures
        if not figures:
            return 0
        widest = max(
            max(canvas.width(f.label, SMALL), canvas.width(f.value, _BIG)) for f in figures
        )
        rows = -(-len(figures) // max(1, (rect.width + 4) // (widest + 8)))
        across = -(-len(figures) // rows)
        pitch = (rect.width + 4) // across
        for index, figure in enumerate(figures):
            box = Rect(
                rect.x + index % across * pitch, rect.y + index // across * 48, pitch - 4, 44
            )
            canvas.fill(box, RAISED, 4)
            canvas.text(figure.value, Rect(box.x, box.y + 2, box.width, 23), _BIG, "centre")
            canvas.text(figure.label, Rect(box.x, box.y + 25, box.width, 16), SMALL, "centre")
            self._tip(box, figure.tip)
        return rows * 48 + 2

    def _track(self, block: Track, rect: Rect) -> int:
        canvas, colour = self.canvas, ON_PANEL[block.tone]
        if block.inset:
            rect = Rect(rect.x + _ICON, rect.y - 2, rect.width - _ICON, 0)
        style = SMALL if block.inset else _ROW
        count = f"{block.filled}/{block.total}"
        number = canvas.width(count, _VALUE) + 6
        label = canvas.width(block.label, _ROW) + 8
        row = Rect(rect.x, rect.y, rect.width, 20)
        canvas.text(block.label, row, style)
        if label > rect.width // 2:
            row, label = row.move(0, 18), 0
        canvas.text(count, row, _VALUE, "right")
        room = min(rect.width - label - number, 170)
        strip = Rect(row.right - number - room, row.y + 4, room, 12)
        if 0 < block.total <= _MOST_BOXES:
            pitch = min(15, strip.width // block.total)
            for index in range(block.total):
                box = Rect(strip.right - (block.total - index) * pitch, strip.y, pitch - 3, 12)
                (canvas.fill if index < block.filled else canvas.frame)(box, colour, 2)
                if index < block.marked:
                    canvas.icon("close_thick", box.center, 12, INK)
        else:
            self._bar(strip, block.filled / max(1, block.total), colour)
        self._tip(row, block.tip)
        return row.bottom - rect.y + 1

    def _bar(self, strip: Rect, share: float, colour: tuple[int, int, int]) -> None:
        self.canvas.fill(strip, RULE, 2)
        if share > 0:
            self.canvas.fill(
                Rect(strip.topleft, (max(2, int(strip.width * min(share, 1))), strip.height)),
                colour,
                2,
            )

    def _odds(self, block: Odds, rect: Rect) -> int:
        canvas, y = self.canvas, rect.y
        widest = max((canvas.width(bar.label, _ROW) for bar in block.bars), default=0)
        labels = min(widest + 8, rect.width - 100)
        for bar in block.bars:
            height = canvas.paragraph(bar.label, Rect(rect.x, y, labels - 4, 0), _ROW)
            strip = Rect(rect.x + labels, y + 4, rect.width - labels - 46, 11)
            self._bar(strip, float(bar.chance), ON_PANEL[bar.tone])
            canvas.text(percent(bar.chance), Rect(rect.right - 44, y, 44, 18), _VALUE, "right")
            y += height + 2
        if not block.exact:
            y += canvas.paragraph(ui("estimate"), Rect(rect.x, y, rect.width, 0), SMALL)
        return y - rect.y + 3

    def _slots(self, block: Slots, rect: Rect) -> int:
        buttons = [
            Button(
                f"{self.id}-slot-{rect.y}-{index}",
                slot.label or "",
                partial(self.take, slot.menu) if self.take and slot.menu else None,
                icon=slot.icon or ("" if slot.label else "circle_small"),
                on=slot.label is not None,
            )
            for index, slot in enumerate(block.slots)
        ]
        return flow(self.canvas, buttons, rect) + 6


def _amount(modifier: Modifier) -> Wording:
    if modifier.affects is Affects.NOTHING:
        return ""
    return ui(
        f"modifier-{modifier.affects}",
        signed=signed(modifier.value) if modifier.value else "0",
        value=modifier.value,
        count=abs(modifier.value),
    )
