"""The bottom bar, which asks the question and holds its answers and the timeline."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.ids import PieceId, Side
from game.engine.presentation import Tone, Wording
from game.engine.text import Text
from game.session.playback import Viewpoint
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame, Turn
from game.ui.battle.layout import BOTTOM, CHART
from game.ui.battle.panels.order_buttons import Placed
from game.ui.battle.panels.timeline import draw_timeline
from game.ui.keys import Command
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.theme import FOCUS, ON_PANEL, PANEL, RULE
from game.ui.toolkit.widgets import GAP, HEIGHT, Button, flow, from_right, one_of

_TIMELINE = 27
_PROMPT = Style(size=17)
_SMALL_PROMPT = _PROMPT._replace(size=14)
_LEAST_PROMPT = 220
_ROW = HEIGHT + GAP


class _Bar(NamedTuple):
    prompt: Wording
    # On the left, so that they never slide under a click meant for them.
    tools: Sequence[Button] = ()
    beside: Sequence[Button] = ()
    # The rows under the prompt, for answers that leave it too little room beside them.
    below: Sequence[Sequence[Button]] = ()
    alarmed: bool = False


def bar_height(canvas: Canvas, frame: Frame, actions: Actions, buttons: Placed) -> int:
    chart = 0 if frame.reviewing is None else CHART
    return BOTTOM + chart + _ROW * len(_arrange(canvas, frame, actions, buttons).below)


def draw_bottom_bar(canvas: Canvas, frame: Frame, actions: Actions, buttons: Placed) -> None:
    rect, bar = frame.layout.bottom, _arrange(canvas, frame, actions, buttons)
    canvas.cover(rect, PANEL)
    row = _first_row(rect)
    flow(canvas, bar.tools, row.move_to(y=row.centery - HEIGHT // 2))
    room = from_right(canvas, bar.beside, _after(bar.tools, row))
    room.width -= 8
    style = _PROMPT if canvas.width(bar.prompt, _PROMPT) <= room.width else _SMALL_PROMPT
    style = style.coloured(ON_PANEL[Tone.DANGER]) if bar.alarmed else style
    lines = min(2, len(canvas.wrap(bar.prompt, room.width, style)))
    top = room.centery - lines * style.height // 2
    canvas.paragraph(bar.prompt, room.move_to(y=top), style, most=2)
    for number, answers in enumerate(bar.below, 1):
        from_right(canvas, answers, row.move(0, number * _ROW))
    strip = Rect(rect.x + 6, rect.bottom - _TIMELINE, rect.width - 12, _TIMELINE - 2)
    draw_timeline(canvas, frame, actions, strip)
    if frame.turn is not None and frame.turn.thought is not None:
        canvas.fill(rect.move_to(height=4), RULE)
        canvas.fill(rect.move_to(size=(rect.width * frame.turn.thought // 100, 4)), FOCUS)


def _first_row(bar: Rect) -> Rect:
    return Rect(bar.x + 12, bar.y + 2, bar.width - 20, BOTTOM - _TIMELINE - 2)


def _after(tools: Sequence[Button], row: Rect) -> Rect:
    taken = len(tools) * _ROW + GAP if tools else 0
    return Rect(row.x + taken, row.y, row.width - taken, row.height)


def _arrange(canvas: Canvas, frame: Frame, actions: Actions, buttons: Placed) -> _Bar:
    """One row if the prompt can be read whole beside its answers, and otherwise more."""
    if frame.turn is None:
        prompt, answers = _looking_back(frame, actions)
        return _Bar(prompt, beside=answers)
    tools, row = _tools(frame, frame.turn, actions), _first_row(frame.layout.bottom)
    prompt, answers = _question(frame, frame.turn, actions, buttons.bar)

    def fits(beside: Sequence[Button]) -> bool:
        room = _after(tools, row).width - _width(canvas, beside) - 8
        return room > _LEAST_PROMPT and len(canvas.wrap(prompt, room, _SMALL_PROMPT)) <= 2

    # It takes the prompt's place, but moves no button.
    alarm = frame.chooser.objection
    if (warning := frame.chooser.warning) is not None:
        alarm = ui("warning", warning=warning)
    bar = _Bar(alarm or prompt, tools, alarmed=alarm is not None)
    habits = buttons.habits
    folded = Button("habits", "", actions.offer_habits, icon="repeat", tip=ui("habits-tip"))
    for standing in (habits, [folded] if habits else []):
        if fits([*standing, *answers]):
            return bar._replace(beside=[*standing, *answers])
    beside = habits if fits(habits) or not habits else [folded]
    return bar._replace(beside=beside, below=_rows(canvas, answers, row.width))


def _width(canvas: Canvas, buttons: Sequence[Button]) -> int:
    return sum(button.width(canvas) + GAP for button in buttons)


def _rows(canvas: Canvas, buttons: Sequence[Button], width: int) -> list[list[Button]]:
    rows: list[list[Button]] = [[]]
    for button in buttons:
        if rows[-1] and _width(canvas, [*rows[-1], button]) > width:
            rows.append([])
        rows[-1].append(button)
    return rows


def _tools(frame: Frame, turn: Turn, actions: Actions) -> list[Button]:
    asked = not turn.computers
    undo = actions.undo if asked and (frame.chooser.can_revert or turn.can_undo) else None
    redo = actions.redo if asked and turn.can_redo else None
    hint = actions.ask_hint if asked and turn.pending.side is not None else None
    return [
        Button("undo", "", undo, Command.UNDO, "undo", tip=ui("undo" if undo else "undo-sealed")),
        Button("redo", "", redo, Command.REDO, "redo", tip=ui("redo")),
        Button("hint", "", hint, Command.HINT, "lightbulb_outline", tip=ui("hint")),
    ]


def _question(
    frame: Frame, turn: Turn, actions: Actions, answers: Sequence[Button]
) -> tuple[Wording, Sequence[Button]]:
    if turn.computers:
        # Not Enter, which would go on to answer whatever is asked next.
        skip = Button("skip", ui("skip"), actions.skip, Command.STEP_ON, "fast_forward")
        skip.on = turn.skipping
        if turn.thought is not None:
            return Text("review-thinking", side=turn.pending.side), [*answers, skip]
        waits = "computer-waits" if turn.second_thoughts else "computer-moves"
        return ui(waits, side=turn.pending.side), [*answers, skip]
    if turn.offers_own_view:
        label = ui("shared-view" if turn.in_own_view else "own-view")
        own_view = Button("own-view", label, actions.toggle_own_view, Command.OWN_VIEW, "eye")
        answers = [own_view, *answers]
    prompt = turn.pending.prompt.text()
    named = (name for name in prompt.mentions() if isinstance(name, PieceId))
    hidden = any(piece not in frame.view.pieces for piece in named)
    return ui("private-question") if hidden else prompt, answers


def _looking_back(frame: Frame, actions: Actions) -> tuple[Wording, Sequence[Button]]:
    playback, sides = frame.playback, frame.view.scenario.sides
    buttons = []
    if frame.finished and playback.had_secrets:
        views: list[tuple[Viewpoint, Wording]] = [(Viewpoint(s), sides[s].name) for s in Side]
        views.append((Viewpoint(all_seeing=True), ui("both-sides")))
        buttons += one_of("viewpoint", views, playback.viewpoint, actions.look_as)
    if not playback.state.over:
        branch = actions.play_from_here
        buttons.append(Button("branch", ui("play-from-here"), branch, icon="source_branch"))
    if frame.finished and (frame.reviewing is None or frame.reviewing.failed):
        buttons.append(Button("review", Text("review-tab"), actions.review, icon="chart_line"))
    if frame.finished:
        buttons.append(Button("aftermath", ui("aftermath"), actions.open_aftermath, primary=True))
    elif frame.live:
        now = partial(actions.seek, playback.last)
        buttons.append(Button("now", ui("back-to-now"), now, Command.FINISH, primary=True))
    bookmark = frame.bookmarks.get(playback.node.number)
    return bookmark or ui("entry-of", entry=playback.depth, last=playback.last), buttons
