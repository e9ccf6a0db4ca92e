"""The bottom bar, which asks the question and holds its answers and the timeline."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.ids import PieceId, Side
from game.engine.presentation import Tone, Wording
from game.session.playback import Viewpoint
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame, Turn
from game.ui.battle.panels.order_buttons import Placed
from game.ui.battle.panels.timeline import draw_timeline
from game.ui.keys import Command
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.theme import ON_PANEL, PANEL
from game.ui.toolkit.widgets import GAP, HEIGHT, Button, flow, from_right, one_of

_TIMELINE = 27
_PROMPT = Style(size=17)


def draw_bottom_bar(canvas: Canvas, frame: Frame, actions: Actions, buttons: Placed) -> None:
    rect, style = frame.layout.bottom, _PROMPT
    canvas.cover(rect, PANEL)
    row = Rect(rect.x + 12, rect.y + 2, rect.width - 20, rect.height - _TIMELINE - 2)
    if frame.turn is None:
        prompt, answers = _looking_back(frame, actions)
    else:
        # On the left, so that they never slide under a click meant for them.
        tools = _tools(frame, frame.turn, actions)
        flow(canvas, tools, row.move_to(y=row.centery - HEIGHT // 2))
        taken = len(tools) * (HEIGHT + GAP) + GAP
        row = Rect(row.x + taken, row.y, row.width - taken, row.height)
        prompt, answers = _question(frame, frame.turn, actions, buttons.bar)
        if (objection := frame.chooser.objection) is not None:
            prompt, style = objection, style.coloured(ON_PANEL[Tone.DANGER])
    room = from_right(canvas, answers, row)
    room.width -= 8
    if canvas.width(prompt, style) > room.width:
        style = style._replace(size=14)
    lines = min(2, len(canvas.wrap(prompt, room.width, style)))
    top = room.centery - lines * style.height // 2
    canvas.paragraph(prompt, room.move_to(y=top), style, most=2)
    strip = Rect(rect.x + 6, rect.bottom - _TIMELINE, rect.width - 12, _TIMELINE - 2)
    draw_timeline(canvas, frame, actions, strip)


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
        return ui("computer-moves", side=turn.pending.side), [skip]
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
    if frame.finished:
        buttons.append(Button("aftermath", ui("aftermath"), actions.open_aftermath, primary=True))
    elif frame.live:
        now = partial(actions.seek, playback.last)
        buttons.append(Button("now", ui("back-to-now"), now, Command.FINISH, primary=True))
    bookmark = frame.bookmarks.get(playback.node.number)
    return bookmark or ui("entry-of", entry=playback.depth, last=playback.last), buttons
