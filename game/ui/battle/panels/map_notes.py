"""What lies over the map: tools, facing handles and notes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.board import Board, Hex, Hexside
from game.engine.presentation import Block, Later, Paragraph
from game.engine.text import Text, term
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame, open_sheet
from game.ui.battle.panels.order_buttons import Placed
from game.ui.battle.pointer import Drag
from game.ui.keys import Command, key_label
from game.ui.map.camera import between
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Canvas, Said, Spot, ui
from game.ui.toolkit.theme import DANGER, FOCUS, INK, LIGHT, MOVE, PANEL
from game.ui.toolkit.widgets import DIE, HEIGHT, LABEL, SMALL, Button, flow

_TOOLS = (
    (Command.FOLD, "dock_right"),
    (Command.FIT, "fit_to_screen_outline"),
    (Command.MINIMAP, "map_outline"),
    (Command.THREATS, "alert_outline"),
    (Command.SIGHT, "eye_outline"),
    (Command.RECAP, "history"),
)
# A knob that would cover a name slides in or out, to one of these shares of the way to its corner.
_KNOB_REACH = (1, 1.2, 0.8, 1.4, 1.6, 0.6)


def draw_tools(canvas: Canvas, frame: Frame, actions: Actions) -> None:
    rect = frame.layout.map
    column = Rect(0, 0, HEIGHT, 33 * len(_TOOLS) - 3).move_to(
        bottomright=rect.move(-6, -6).bottomright
    )

    def draw() -> None:
        for index, (command, icon) in enumerate(_TOOLS):
            press = actions.fit if command is Command.FIT else partial(actions.toggle, command)
            tip = ui(f"tool-{command}", key=key_label(canvas.settings.key(command)))
            tool = Button(f"tool-{command}", "", press, icon=icon, tip=tip)
            tool.on = command in frame.showing
            tool.draw(canvas, Rect(column.x, column.y + index * 33, HEIGHT, HEIGHT))

    key = frame.camera, frame.showing
    canvas.remembered("tools", column, key, draw, clear=True)


def draw_handles(canvas: Canvas, frame: Frame, actions: Actions) -> None:
    """A knob at each corner that the selected piece can turn to face."""
    chooser, camera = frame.chooser, frame.camera
    if chooser.selected is None or frame.pointer.drag or camera.size < canvas.px(36):
        return
    pose = frame.view.pieces[chooser.selected].pose
    names = [rect.move(camera.origin) for rect in frame.labels()]
    for facing, pick in chooser.turns_on_the_spot().items():
        middle, corner = camera.at(pose.hex), camera.pixel(camera.layout.corners(pose.hex)[facing])
        places = [
            Rect(0, 0, 14, 14).move_to(center=canvas.points(between(middle, corner, share)))
            for share in _KNOB_REACH
        ]
        box = min(places, key=lambda place: len(canvas.pixels(place).collidelistall(names)))
        press = partial(actions.take, pick)
        lit = canvas.spot(Spot(f"face-{facing}", box, press, about=pick))
        canvas.fill(box.inflate(-2, -2), LIGHT, 6)
        canvas.fill(box.inflate(-5, -5), FOCUS if lit else MOVE, 5)


def draw_pointer_notes(canvas: Canvas, frame: Frame) -> None:
    """A die warns that a click cannot be undone; a note says why a click would do nothing."""
    pointer, focus, rect = frame.pointer, frame.focus, frame.layout.map
    if (box := pointer.box) is not None:
        pygame.draw.rect(canvas.surface, MOVE, box, 2)
    (x, y), pick = pointer.point, focus.pick
    if pick is not None and pick.option.rolls and pick is not focus.hint:
        canvas.fill(Rect(x + 14, y + 12, 24, 24), INK, 6)
        canvas.icon(DIE, (x + 26, y + 24), 18, FOCUS)
    elif focus.why_not is not None and pointer.drag in (None, Drag.CARRY):
        style = SMALL.coloured(LIGHT)
        lines = canvas.wrap(focus.why_not, 280, style)
        size = max(canvas.width(line, style) for line in lines) + 18, len(lines) * style.height + 8
        note = Rect((x + 16, y + 22), size).clamp(rect)
        canvas.backing(note, DANGER, 5)
        canvas.paragraph("\n".join(lines), note.inflate(-14, -8), style)


def draw_aside(canvas: Canvas, frame: Frame) -> None:
    """A forecast that the panel does not show: a button's, or any while it is folded away."""
    rect, focus = frame.layout.free, frame.focus
    shown = focus.preview.blocks if frame.layout.panel.width else ()
    blocks, spot = (focus.aside or focus.preview).blocks, frame.pointer.spot
    tip = [Paragraph(spot.tip)] if spot is not None and spot.tip is not None else []
    if not blocks or _gist(blocks) in (_gist(shown), tip):
        return
    painter, inner = Blocks(canvas, "aside", frame.later), Rect(0, 0, 272, 0)
    height = min(canvas.measure(partial(painter.draw, blocks, inner)) + 20, rect.height - 12)
    box = Rect(rect.right - 302, rect.y + 6, 296, height)
    if spot is not None and spot.rect.colliderect(box):
        box.x = rect.x + 6
    canvas.backing(box, PANEL, 6)
    with canvas.clipped(box), canvas.inert():
        painter.draw(blocks, box.inflate(-24, -20))


def _gist(blocks: Sequence[Block]) -> list[object]:
    """Two slow forecasts are alike if they are the same call."""
    calls = (block.blocks if isinstance(block, Later) else block for block in blocks)
    return [(c.func, c.args, c.keywords) if isinstance(c, partial) else c for c in calls]


def draw_ground_note(canvas: Canvas, frame: Frame) -> None:
    """What the hex pointed at means to the selected piece, in a corner of the map."""
    at, view, area = frame.pointer.hex, frame.view, frame.layout.free
    if at is None or frame.pointer.drag is Drag.PAN:
        return
    terrain = ui("ground", terrain=term(view.board.terrain(at)), level=view.board.elevation(at))
    effects = view.scenario.rules.presenter.ground(view, at, frame.chooser.selected)
    notes = ui("ground-at", at=at, ground=terrain), *hexsides_of(view.board, at), *effects
    words = Said(" · ".join(map(canvas.say, notes)))
    style = SMALL.coloured(LIGHT)
    lines = canvas.wrap(words, area.width - 76, style)
    box = Rect(
        0, 0, max(canvas.width(line, style) for line in lines) + 18, len(lines) * style.height + 6
    )
    box.bottomleft = area.x + 6, area.bottom - 6
    taken = Command.MINIMAP in frame.showing or not frame.layout.panel.width
    if taken or box.inflate(40, 60).collidepoint(frame.pointer.point):
        box.y = area.y + 6
    canvas.backing(box, (*PANEL, 225), 5)
    canvas.paragraph(Said("\n".join(lines)), box.inflate(-14, -6), style)


def hexsides_of(board: Board, at: Hex) -> list[Text]:
    """What lies along a hex's sides, with the points of the compass."""
    found: dict[tuple[str, Hexside], list[Text]] = {}
    for direction, beyond in enumerate(at.neighbours):
        if (kind := board.hexsides.get((beyond, at)) or board.hexsides.get((at, beyond))) is None:
            continue
        if (crossing := board.crossing(beyond, at)) is None:
            key = "gateway" if kind is Hexside.RAMPART else "bridge"
        elif (kind := crossing.kind) in (Hexside.SLOPE, Hexside.RAMPART):
            key = "protects" if crossing.inward else "faces"
        else:
            key = "water"
        point = round((board.layout.degrees(direction) + 30) / 45) % 8
        found.setdefault((key, kind), []).append(ui("compass", point=point))
    return [ui(f"hexside-{key}", kind=kind, ways=ways) for (key, kind), ways in found.items()]


def draw_loose_buttons(canvas: Canvas, frame: Frame, placed: Placed) -> None:
    """The side panel's buttons, along the foot of the map while it is folded away."""
    sheet = placed.stage if open_sheet(frame.chooser) else ()
    row = partial(flow, canvas, [*placed.card, *placed.panel, *sheet])
    area = Rect(8, 0, frame.layout.map.width - 56, 0)
    row(area.move_to(y=frame.layout.map.bottom - 6 - canvas.measure(partial(row, area))))


def draw_warning(canvas: Canvas, frame: Frame, actions: Actions) -> None:
    rect = frame.layout.free
    text, width = ui("autosave-failed", cause=frame.trouble), min(rect.width - 24, 640)
    button = Button("save-elsewhere", ui("save-elsewhere"), actions.save_elsewhere, primary=True)
    room = width - button.width(canvas) - 36
    box = Rect(
        0, rect.y + 4, width, max(46, len(canvas.wrap(text, room, LABEL)) * LABEL.height + 16)
    )
    box.centerx = rect.centerx
    canvas.cover(box, DANGER, 6)
    canvas.paragraph(text, Rect(box.x + 12, box.y + 8, room, 0), LABEL)
    flow(canvas, [button], Rect(box.x + room + 26, box.centery - HEIGHT // 2, box.width, 0))
