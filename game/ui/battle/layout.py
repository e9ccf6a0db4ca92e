"""Lays out and draws the battle screen. Nothing here changes the battle."""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.engine.presentation import Slots
from game.ui.battle.attention import Focus
from game.ui.battle.panels import map_notes
from game.ui.battle.panels.bars import draw_bottom, draw_top
from game.ui.battle.panels.duel import draw_stage, draw_typing
from game.ui.battle.panels.order_buttons import orders_of
from game.ui.battle.table import Table
from game.ui.keys import Command
from game.ui.map.view import situation_of
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import livery
from game.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

TOP, BOTTOM, PANEL_WIDTH = 40, 72, 300
# The share of the bottom bar that answers may take before they move to the panel.
_ANSWERS = 0.48
# Room for four rows of the order of play.
_CHIPS = 112


class _Buttons(NamedTuple):
    """The piece's, those for the panel or the stage, and those for the bottom bar."""

    own: list[Button]
    general: list[Button]
    answers: list[Button]


def map_rect(canvas: Canvas) -> Rect:
    return Rect(0, TOP, canvas.rect.width - PANEL_WIDTH, canvas.rect.height - TOP - BOTTOM)


def draw_battle(screen: BattleScreen, canvas: Canvas, focus: Focus) -> None:
    area, situation = map_rect(canvas), situation_of(screen.view)
    screen.map.draw(canvas.surface, screen.view, focus.marking, canvas.say, screen.app.now)

    # Most frames of a pan or a glide draw no button afresh.
    buttons = cache(partial(_buttons, screen, canvas, focus))

    def draw_panel() -> None:
        general = buttons().general if situation.stage is None else []
        screen.panel.draw(canvas, panel, focus, buttons().own, general)

    key = screen.app.revision, id(focus)
    top = Rect(0, 0, canvas.rect.width, TOP)
    bottom = Rect(0, area.bottom, area.width, BOTTOM)
    panel = Rect(area.right, TOP, PANEL_WIDTH, canvas.rect.height - TOP)
    with canvas.clipped(area):
        map_notes.draw_handles(screen, canvas)
        _over_the_map(
            screen, canvas, area, focus, [] if situation.stage is None else buttons().general
        )
    canvas.remembered("top", top, key, lambda: draw_top(screen, canvas, top))
    canvas.remembered("panel", panel, key, draw_panel)
    canvas.remembered(
        "bottom", bottom, key, lambda: draw_bottom(screen, canvas, bottom, buttons().answers)
    )
    map_notes.draw_pointer_notes(screen, canvas, area, focus)


def _buttons(screen: BattleScreen, canvas: Canvas, focus: Focus) -> _Buttons:
    slots = [
        s.menu for block in focus.preview.blocks if isinstance(block, Slots) for s in block.slots
    ]
    orders = orders_of(screen, slots)
    answers, general = orders.beside + orders.finish, orders.general
    width = sum(button.width(canvas) + 6 for button in general + answers)
    if situation_of(screen.view).stage is None and width < map_rect(canvas).width * _ANSWERS:
        return _Buttons(orders.own, [], general + answers)
    return _Buttons(orders.own, general, answers)


def _over_the_map(
    screen: BattleScreen, canvas: Canvas, area: Rect, focus: Focus, general: list[Button]
) -> None:
    situation = situation_of(screen.view)
    strip = area.move_to(height=_CHIPS)
    chips = partial(
        map_notes.draw_order_of_play, screen, canvas, strip, list(situation.order_of_play)
    )
    used = canvas.remembered("chips", strip, screen.view, chips, clear=True)
    if screen.lesson is not None and not screen.finished:
        used += screen.lesson.draw(canvas, area.move(0, used))
    screen.headroom = canvas.px(used)
    free = Rect(area.x, area.y + used, area.width, area.height - used)
    map_notes.draw_tools(screen, canvas, area)
    if screen.showing(Command.MINIMAP):
        screen.minimap.draw(canvas, area, screen.view, screen.map.camera)
    if situation.stage is not None:
        draw_stage(screen, canvas, free, situation.stage, focus, general)
    else:
        draw_typing(screen, canvas, area)
        if focus.aside is not None and focus.aside.blocks not in ([], (), focus.preview.blocks):
            map_notes.draw_aside(screen, canvas, free, list(focus.aside.blocks))
    if screen.table is not None and screen.table.autosave.trouble:
        map_notes.draw_warning(screen, canvas, free, screen.table)


def draw_curtain(table: Table, canvas: Canvas) -> None:
    side, rect = table.curtain_for, canvas.rect
    colours = livery(table.match.scenario, side)
    canvas.cover(rect, colours.field)
    middle = Rect(rect.centerx - 330, rect.centery - 70, 660, 0)
    canvas.icon(
        "eye_off" if side is None else "eye", (rect.centerx, middle.y - 50), 64, colours.marks
    )
    title, text = ui("curtain", side=side), ui("curtain-text", side=side)
    if side is None:
        title, text = ui("curtain-shared"), ui("curtain-shared-text")
    large, small = Style(Font.HEADING, 34, colours.marks), Style(Font.TEXT, 18, colours.marks)
    y = middle.y + canvas.paragraph(title, middle, large, "centre") + 12
    y += canvas.paragraph(text, middle.move_to(y=y), small, "centre") + 24
    lift = Button("curtain", ui("continue"), table.lift_curtain, Command.ACT, primary=True)
    lift.draw(canvas, Rect(0, y, lift.width(canvas), 40).move_to(centerx=rect.centerx))
