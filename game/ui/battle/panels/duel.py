"""The panel over the map for a duel or a parley, and the boxes for typed answers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.decisions import Composed
from game.engine.presentation import Columns, Paragraph, Stage
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.battle.panels.order_buttons import block_painter
from game.ui.keys import Command
from game.ui.toolkit.canvas import Canvas, ui
from game.ui.toolkit.text_box import text_box
from game.ui.toolkit.theme import FAINT, PANEL, RULE
from game.ui.toolkit.widgets import HEIGHT, SMALL, TITLE, Button, Scroll, flow


def _draw_blanks(canvas: Canvas, frame: Frame, actions: Actions, rect: Rect) -> int:
    """The text boxes of a composed decision. Returns the height that they took."""
    chooser, y = frame.chooser, rect.y
    if not isinstance(chooser.decision, Composed):
        return 0
    for index, blank in enumerate(chooser.decision.blanks(chooser.draft)):
        y += canvas.paragraph(blank.label, Rect(rect.x, y, rect.width, 0), SMALL) + 2
        change = partial(lambda fill, text: actions.redraft(fill(text)), blank.fill)
        text_box(canvas, f"blank-{index}", Rect(rect.x, y, rect.width, HEIGHT), blank.text, change)
        y += HEIGHT + 6
    return y - rect.y


def draw_typing(canvas: Canvas, frame: Frame, actions: Actions) -> None:
    rect, inner = frame.layout.map, Rect(0, 0, 420, 0)
    if height := canvas.measure(partial(_draw_blanks, canvas, frame, actions, inner)):
        box = Rect(0, 0, 448, height + 18).move_to(midbottom=(rect.centerx, rect.bottom - 8))
        canvas.cover(box, PANEL, 8)
        _draw_blanks(canvas, frame, actions, box.inflate(-28, -22))


def draw_duel(
    canvas: Canvas,
    frame: Frame,
    actions: Actions,
    stage: Stage,
    buttons: Sequence[Button],
    scroll: Scroll,
) -> None:
    """It hangs from its bottom edge, so that the buttons stay put as the rest changes."""
    rect, focus = frame.layout.free, frame.focus
    forecast = (focus.aside or focus.preview).blocks
    if not forecast and focus.preview.blocks:
        # Its place is kept, so that the columns do not shift as the pointer moves.
        forecast = [Paragraph("")]
    columns = Columns([*stage.columns, forecast])
    if not (buttons or any(columns.columns)):
        return
    fold = partial(actions.toggle, Command.HIDE)
    if Command.HIDE in frame.showing:
        unfold = Button("stage-fold", stage.title, fold, icon="chevron_up")
        flow(canvas, [unfold], Rect(rect.x + 12, rect.bottom - 40, rect.width - 70, 0))
        return
    width = min(rect.width - 60, 940)
    inner, painter = Rect(0, 0, width - 32, 0), block_painter(canvas, frame, actions, "stage")
    draw_columns = partial(painter.draw, [columns])

    def draw_controls(area: Rect) -> int:
        blanks = _draw_blanks(canvas, frame, actions, area)
        return blanks + flow(canvas, buttons, area.move(0, blanks))

    controls = canvas.measure(partial(draw_controls, inner))
    body = min(canvas.measure(partial(draw_columns, inner)), rect.height - controls - 86)
    box = Rect(0, 0, width, body + controls + 72).move_to(
        bottomleft=(rect.x + (rect.width - width - 36) // 2, rect.bottom - 8)
    )
    canvas.cover(box, PANEL, 8)
    canvas.frame(box, FAINT, 8)
    canvas.text(stage.title, Rect(box.x + 16, box.y + 6, width - 70, 34), TITLE)
    Button("stage-fold", "", fold, icon="chevron_down", tip=ui("see-the-map")).draw(
        canvas, Rect(box.right - 40, box.y + 8, HEIGHT, HEIGHT)
    )
    scroll.draw(canvas, Rect(box.x + 16, box.y + 44, inner.width + 10, body), draw_columns)
    if controls:
        canvas.fill(Rect(box.x + 16, box.bottom - controls - 20, inner.width, 1), RULE)
        draw_controls(Rect(box.x + 16, box.bottom - controls - 12, inner.width, 0))
