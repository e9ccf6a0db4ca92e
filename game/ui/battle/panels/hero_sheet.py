"""A hero's sheet, which fills the side panel while he plans his turn."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.presentation import Heading, Slots, Stage
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.battle.panels.order_buttons import block_painter
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import PANEL, RULE
from game.ui.toolkit.widgets import TITLE, Button, Scroll, flow


def draw_hero_sheet(
    canvas: Canvas,
    frame: Frame,
    actions: Actions,
    sheet: Stage,
    buttons: Sequence[Button],
    scroll: Scroll,
) -> None:
    """His buttons stay put at the foot, under the plan's slots and what follows from it."""
    rect, focus = frame.layout.panel, frame.focus
    painter = block_painter(canvas, frame, actions, "sheet")
    canvas.cover(rect, PANEL)
    canvas.fill(rect.move_to(width=1), RULE)
    inner = Rect(rect.x + 14, rect.y + 8, rect.width - 28, rect.height - 16)
    top = inner.y + canvas.paragraph(sheet.title, inner, TITLE._replace(size=19)) + 4
    plan = (focus.aside or focus.preview).blocks
    slots = [block for block in plan if isinstance(block, Slots)]
    blocks = [*focus.advice, *(block for column in sheet.columns for block in column)]
    blocks += [block for block in plan if not isinstance(block, Slots)]
    if focus.piece is not None:
        piece = frame.view.pieces[focus.piece]
        blocks += [Heading(piece.name, piece.side), *focus.card.blocks]
    blocks += focus.news

    def controls(area: Rect) -> int:
        height = painter.draw(slots, area) + 2
        return height + flow(canvas, buttons, area.move(0, height))

    foot = inner.bottom - canvas.measure(partial(controls, inner))
    body = Rect(inner.x, top, inner.width + 10, max(0, foot - top - 12))
    scroll.draw(canvas, body, partial(painter.draw, blocks))
    canvas.fill(Rect(inner.x, foot - 8, inner.width, 1), RULE)
    controls(inner.move_to(y=foot))
