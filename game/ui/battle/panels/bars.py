"""The top bar, which says whose turn it is, and the bottom one, which asks the question."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.ids import PieceId, Side
from game.engine.presentation import Gauge, Tone, Wording
from game.ui.battle.dialogs import open_menu, play_from_here
from game.ui.battle.panels.timeline import draw_timeline
from game.ui.battle.playback import Viewpoint
from game.ui.keys import Command
from game.ui.map.view import situation_of
from game.ui.toolkit.canvas import Canvas, Spot, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import LIGHT, ON_PANEL, PANEL, RULE, livery
from game.ui.toolkit.widgets import GAP, HEIGHT, LABEL, SMALL, Button, flow, from_right, one_of

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

_BANNER = Style(Font.HEADING, 19)
_TIMELINE = 27


def draw_top(screen: BattleScreen, canvas: Canvas, rect: Rect) -> None:
    view, situation, side = screen.view, situation_of(screen.view), screen.side_to_act
    canvas.cover(rect, PANEL)
    tools = [
        Button("rules", "", screen.open_rules, Command.RULES, "book_open_variant", tip=ui("rules")),
        Button("menu", "", partial(open_menu, screen), None, "menu", tip=ui("menu")),
    ]
    room = from_right(canvas, tools, rect.inflate(-12, 0))
    for each in reversed(Side):
        room.width -= _gauge(canvas, each, situation.gauges[each], room)
    label = canvas.width(situation.gauge_label, SMALL) + 12
    canvas.text(situation.gauge_label, Rect(room.right - label, rect.y, label, rect.height), SMALL)
    colours = livery(view.scenario, side)
    name: Wording = view.scenario.title if side is None else view.scenario.sides[side].name
    banner = Rect(
        rect.x, rect.y, min(canvas.width(name, _BANNER) + 32, rect.width // 4), rect.height
    )
    canvas.fill(banner, colours.field)
    canvas.fill(Rect(rect.x, rect.bottom - 2, rect.width, 2), colours.field)
    canvas.text(name, banner.inflate(-24, 0), _BANNER.coloured(colours.marks), "centre")
    when = ui(
        "turn-and-phase",
        turn=view.turn,
        limit=view.scenario.options.turn_limit,
        phase=situation.phase,
    )
    canvas.text(
        when,
        Rect(banner.right + 14, rect.y, room.right - label - banner.right - 22, rect.height),
        LABEL,
    )


def _gauge(canvas: Canvas, side: Side, gauge: Gauge, room: Rect) -> int:
    assert canvas.state is not None
    scenario, figures = canvas.state.scenario, f"{gauge.value}/{gauge.limit}"
    name, colour = scenario.sides[side].name, livery(scenario, side).bright
    number = canvas.width(figures, LABEL)
    width = min(max(canvas.width(name, LABEL) + number + 10, 110), 230)
    box = Rect(room.right - width - 14, room.y + 4, width, 20)
    canvas.text(name, box.move_to(width=width - number - 6), LABEL.coloured(colour))
    canvas.text(figures, box, LABEL, "right")
    bar = Rect(box.x, box.bottom + 1, width, 6)
    canvas.fill(bar, RULE, 3)
    if gauge.value > 0:
        canvas.fill(
            bar.move_to(width=width * min(gauge.value, gauge.limit) // max(1, gauge.limit)),
            colour,
            3,
        )
    canvas.spot(Spot(f"gauge-{side}", box.union(bar), tip=gauge.tip))
    return width + 16


def draw_bottom(screen: BattleScreen, canvas: Canvas, rect: Rect, answers: list[Button]) -> None:
    canvas.cover(rect, PANEL)
    row = Rect(rect.x + 12, rect.y + 2, rect.width - 20, rect.height - _TIMELINE - 2)
    if screen.in_play:
        # On the left, so that they never slide under a click meant for them.
        tools = _tools(screen)
        flow(canvas, tools, row.move_to(y=row.centery - HEIGHT // 2))
        taken = len(tools) * (HEIGHT + GAP) + GAP
        row = Rect(row.x + taken, row.y, row.width - taken, row.height)
    prompt, buttons = _live(screen, answers) if screen.in_play else _looking_back(screen)
    room = from_right(canvas, buttons, row)
    colour = LIGHT
    if screen.in_play and (objection := screen.chooser.objection) is not None:
        prompt, colour = objection, ON_PANEL[Tone.DANGER]
    style = Style(size=17, colour=colour)
    if canvas.width(prompt, style) > room.width - 8:
        style = style._replace(size=14)
    room.width -= 8
    lines = min(2, len(canvas.wrap(prompt, room.width, style)))
    canvas.paragraph(
        prompt, room.move_to(y=room.centery - lines * style.height // 2), style, most=2
    )
    draw_timeline(
        screen, canvas, Rect(rect.x + 6, rect.bottom - _TIMELINE, rect.width - 12, _TIMELINE - 2)
    )


def _tools(screen: BattleScreen) -> list[Button]:
    table, decision = screen.table, screen.chooser.decision
    assert table is not None
    can_undo = decision is not None and (screen.chooser.can_revert or table.match.can_undo)
    tip = ui("undo" if can_undo else "undo-sealed")
    redo = table.redo if decision is not None and table.match.can_redo else None
    hint = screen.ask_hint if decision is not None and decision.side is not None else None
    return [
        Button("undo", "", screen.undo if can_undo else None, Command.UNDO, "undo", tip=tip),
        Button("redo", "", redo, Command.REDO, "redo", tip=ui("redo")),
        Button("hint", "", hint, Command.HINT, "lightbulb_outline", tip=ui("hint")),
    ]


def _live(screen: BattleScreen, answers: list[Button]) -> tuple[Wording, list[Button]]:
    table = screen.table
    assert table is not None and table.match.pending is not None
    pending = table.match.pending
    if table.computers_turn:
        skip = Button(
            "skip", ui("skip"), screen.skip, Command.FINISH, "fast_forward", on=table.skipping
        )
        return ui("computer-moves", side=pending.side), [skip]
    tools = []
    if (
        len(table.people) == 2
        and not pending.private
        and (table.has_secrets or table.alone is not None)
    ):
        label = ui("own-view" if table.alone is None else "shared-view")
        tools.append(Button("own-view", label, table.toggle_own_view, Command.OWN_VIEW, "eye"))
    named = (name for name in pending.prompt.text().mentions() if isinstance(name, PieceId))
    hidden = any(piece not in screen.view.pieces for piece in named)
    return ui("private-question") if hidden else pending.prompt.text(), tools + answers


def _looking_back(screen: BattleScreen) -> tuple[Wording, list[Button]]:
    playback, scenario = screen.playback, screen.view.scenario
    buttons = []
    if screen.finished and playback.had_secrets:
        views: list[tuple[Viewpoint, Wording]] = [
            (Viewpoint(s), scenario.sides[s].name) for s in Side
        ]
        views.append((Viewpoint(all_seeing=True), ui("both-sides")))
        buttons += one_of("viewpoint", views, playback.viewpoint, screen.look_as)
    if not playback.state.over:
        branch = partial(play_from_here, screen)
        buttons.append(Button("branch", ui("play-from-here"), branch, icon="source_branch"))
    if screen.table is not None and not screen.finished:
        now = partial(screen.seek, playback.last)
        buttons.append(Button("now", ui("back-to-now"), now, Command.FINISH, primary=True))
    elif screen.finished:
        buttons.append(Button("aftermath", ui("aftermath"), screen.open_aftermath, primary=True))
    bookmark = screen.saved.bookmarks.get(playback.node.number)
    return bookmark or ui("entry-of", entry=playback.depth, last=playback.last), buttons
