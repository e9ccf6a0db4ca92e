"""What lies over the map: the order of play, tools, facing handles and notes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.engine.presentation import Block, Chip
from game.ui.battle.attention import Focus
from game.ui.battle.dialogs import save_elsewhere
from game.ui.battle.gestures import Drag
from game.ui.battle.table import Table
from game.ui.keys import Command, key_label
from game.ui.toolkit.canvas import Canvas, Spot, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import DANGER, FOCUS, INK, LIGHT, MOVE, PANEL, RAISED, livery
from game.ui.toolkit.widgets import DIE, HEIGHT, LABEL, SMALL, Button, flow

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

_CHIP = Style(Font.BOLD, 14)
_TOOLS = (
    (Command.FIT, "fit_to_screen_outline"),
    (Command.MINIMAP, "map_outline"),
    (Command.THREATS, "alert_outline"),
    (Command.SIGHT, "eye_outline"),
    (Command.RECAP, "history"),
)


def draw_order_of_play(screen: BattleScreen, canvas: Canvas, rect: Rect, chips: list[Chip]) -> int:
    """Returns the height that it took."""
    x, y = rect.x + 6, rect.y + 6
    for chip in (chip for chip in chips if chip.piece in screen.view.pieces):
        piece = screen.view.pieces[chip.piece]
        colours = livery(screen.view.scenario, piece.side)
        label = f"{chip.figure}  {canvas.say(piece.name)}"
        box = Rect(
            x, y, min(canvas.width(label, _CHIP), 200) + (32 if chip.done or chip.due else 16), 22
        )
        if box.right > rect.right - 6:
            box.topleft = rect.x + 6, y + 26
        if box.bottom > rect.bottom:
            break
        canvas.fill(
            box.inflate(4, 4) if chip.due else box.inflate(2, 2), FOCUS if chip.due else INK, 12
        )
        canvas.fill(box, RAISED if chip.done else colours.field, 11)
        ink = colours.bright if chip.done else colours.marks
        if chip.done or chip.due:
            canvas.icon("play" if chip.due else "check", (box.x + 13, box.centery), 15, ink)
        canvas.text(label, box.inflate(-14, 0), _CHIP.coloured(ink), "right")
        canvas.spot(
            Spot(
                f"chip-{chip.piece}",
                box,
                partial(screen.go_to, chip.piece),
                chip.tip,
                about=chip.piece,
            )
        )
        x, y = box.right + 6, box.y
    return y + 26 - rect.y if chips else 0


def draw_tools(screen: BattleScreen, canvas: Canvas, rect: Rect) -> None:
    column = Rect(0, 0, HEIGHT, 33 * len(_TOOLS) - 3).move_to(
        bottomright=rect.move(-6, -6).bottomright
    )

    def draw() -> None:
        for index, (command, icon) in enumerate(_TOOLS):
            press = screen.fit if command is Command.FIT else partial(screen.toggle, command)
            tip = ui(f"tool-{command}", key=key_label(canvas.settings.key(command)))
            tool = Button(f"tool-{command}", "", press, icon=icon, tip=tip)
            tool.on = screen.showing(command)
            tool.draw(canvas, Rect(column.x, column.y + index * 33, HEIGHT, HEIGHT))

    key = screen, *(screen.showing(command) for command, _ in _TOOLS)
    canvas.remembered("tools", column, key, draw, clear=True)


def draw_handles(screen: BattleScreen, canvas: Canvas) -> None:
    """A knob at each corner that the selected piece can turn to face."""
    chooser, camera = screen.chooser, screen.map.camera
    if chooser.selected is None or screen.gestures.drag or camera.size < canvas.px(36):
        return
    pose = screen.view.pieces[chooser.selected].pose
    for facing, pick in chooser.turns_on_the_spot().items():
        corner = canvas.points(camera.pixel(camera.layout.corners(pose.hex)[facing]))
        box = Rect(0, 0, 14, 14).move_to(center=corner)
        press = partial(screen.guarded, partial(chooser.take, pick))
        lit = canvas.spot(Spot(f"face-{facing}", box, press, about=pick))
        canvas.fill(box.inflate(-2, -2), LIGHT, 6)
        canvas.fill(box.inflate(-5, -5), FOCUS if lit else MOVE, 5)


def draw_pointer_notes(screen: BattleScreen, canvas: Canvas, rect: Rect, focus: Focus) -> None:
    """A die warns that a click cannot be undone; a note says why a click would do nothing."""
    gestures = screen.gestures
    if (box := gestures.box) is not None:
        pygame.draw.rect(canvas.surface, MOVE, box, 2)
    (x, y), pick = gestures.point, focus.pick
    if pick is not None and pick.option.rolls and pick is not screen.attention.hint:
        canvas.fill(Rect(x + 14, y + 12, 24, 24), INK, 6)
        canvas.icon(DIE, (x + 26, y + 24), 18, FOCUS)
    elif focus.why_not is not None and gestures.drag in (None, Drag.CARRY):
        style = SMALL.coloured(LIGHT)
        lines = canvas.wrap(focus.why_not, 280, style)
        size = max(canvas.width(line, style) for line in lines) + 18, len(lines) * style.height + 8
        note = Rect((x + 16, y + 22), size).clamp(rect)
        canvas.backing(note, DANGER, 5)
        canvas.paragraph("\n".join(lines), note.inflate(-14, -8), style)


def draw_aside(screen: BattleScreen, canvas: Canvas, rect: Rect, blocks: list[Block]) -> None:
    """The forecast for a button, beside the panel so that the button stays where it is."""
    painter, inner = screen.blocks(canvas, "aside"), Rect(0, 0, 272, 0)
    height = min(canvas.measure(partial(painter.draw, blocks, inner)) + 20, rect.height - 12)
    box = Rect(rect.right - 302, rect.y + 6, 296, height)
    spot = screen.app.inputs.pointed
    if spot is not None and spot.rect.colliderect(box):
        box.x = rect.x + 6
    canvas.backing(box, PANEL, 6)
    with canvas.clipped(box), canvas.inert():
        painter.draw(blocks, box.inflate(-24, -20))


def draw_warning(screen: BattleScreen, canvas: Canvas, rect: Rect, table: Table) -> None:
    text, width = ui("autosave-failed", cause=table.autosave.trouble), min(rect.width - 24, 640)
    move = partial(save_elsewhere, screen, table)
    button = Button("save-elsewhere", ui("save-elsewhere"), move, primary=True)
    room = width - button.width(canvas) - 36
    box = Rect(
        0, rect.y + 4, width, max(46, len(canvas.wrap(text, room, LABEL)) * LABEL.height + 16)
    )
    box.centerx = rect.centerx
    canvas.cover(box, DANGER, 6)
    canvas.paragraph(text, Rect(box.x + 12, box.y + 8, room, 0), LABEL)
    flow(canvas, [button], Rect(box.x + room + 26, box.centery - HEIGHT // 2, box.width, 0))
