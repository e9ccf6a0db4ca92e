"""What lies over the map: the order of play, a stage, facing handles, the minimap and notes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.engine.decisions import Composed
from game.engine.presentation import Block, Chip, Stage
from game.ui.battle.attention import Focus
from game.ui.battle.gestures import Drag
from game.ui.battle.orders import DIE
from game.ui.canvas import Canvas, Spot, Style, ui
from game.ui.keys import Command, key_label
from game.ui.lettering import Font
from game.ui.theme import DANGER, FAINT, FOCUS, INK, LIGHT, MOVE, PANEL, RAISED, RULE, livery
from game.ui.widgets import HEIGHT, LABEL, SMALL, TITLE, Button, flow, text_box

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
        colours, label = (
            livery(screen.view.scenario, piece.side),
            f"{chip.figure}  {canvas.say(piece.name)}",
        )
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
    for index, (command, icon) in enumerate(reversed(_TOOLS)):
        press = screen.fit if command is Command.FIT else partial(screen.toggle, command)
        tip = ui(f"tool-{command}", key=key_label(canvas.settings.key(command)))
        place = Rect(rect.right - 36, rect.bottom - 36 - index * 33, HEIGHT, HEIGHT)
        Button(f"tool-{command}", "", press, icon=icon, tip=tip, on=screen.showing(command)).draw(
            canvas, place
        )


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
    gestures, camera = screen.gestures, screen.map.camera
    if (box := gestures.box) is not None:
        pygame.draw.rect(canvas.surface, MOVE, box, 2)
    x, y = screen.app.inputs.pointer
    if gestures.by_keyboard and gestures.cursor is not None:
        x, y = canvas.points(camera.at(gestures.cursor))
    if (
        focus.pick is not None
        and focus.pick.option.rolls
        and focus.pick is not screen.attention.hint
    ):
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


def draw_blanks(screen: BattleScreen, canvas: Canvas, rect: Rect) -> int:
    """The text boxes of a composed decision. Returns the height that they took."""
    chooser, y = screen.chooser, rect.y
    if not isinstance(chooser.decision, Composed):
        return 0
    for index, blank in enumerate(chooser.decision.blanks(chooser.draft)):
        y += canvas.paragraph(blank.label, Rect(rect.x, y, rect.width, 0), SMALL) + 2
        change = partial(lambda fill, text: chooser.redraft(fill(text)), blank.fill)
        text_box(canvas, f"blank-{index}", Rect(rect.x, y, rect.width, HEIGHT), blank.text, change)
        y += HEIGHT + 6
    return y - rect.y


def draw_typing(screen: BattleScreen, canvas: Canvas, rect: Rect) -> None:
    inner = Rect(0, 0, 420, 0)
    if height := canvas.measure(partial(draw_blanks, screen, canvas, inner)):
        box = Rect(0, 0, 448, height + 18).move_to(midbottom=(rect.centerx, rect.bottom - 8))
        canvas.cover(box, PANEL, 8)
        draw_blanks(screen, canvas, box.inflate(-28, -22))


def draw_stage(
    screen: BattleScreen,
    canvas: Canvas,
    rect: Rect,
    stage: Stage,
    focus: Focus,
    buttons: list[Button],
) -> None:
    """It hangs from its bottom edge, so that the buttons stay put as the rest changes."""
    fold = partial(screen.toggle, Command.HIDE)
    if screen.showing(Command.HIDE):
        unfold = Button("stage-fold", stage.title, fold, icon="chevron_up")
        flow(canvas, [unfold], Rect(rect.x + 12, rect.bottom - 40, rect.width - 70, 0))
        return
    forecast = (focus.aside or focus.preview).blocks
    columns = [column for column in stage.columns if column]
    columns += [forecast] if forecast or focus.preview.blocks else []
    width = min(rect.width - 60, 940)
    inner, painter = Rect(0, 0, width - 32, 0), screen.blocks(canvas, "stage")
    pitch = (inner.width + 12) // max(1, len(columns))

    def draw_columns(area: Rect) -> int:
        places = (Rect(area.x + i * pitch, area.y, pitch - 22, 0) for i in range(len(columns)))
        return max(map(painter.draw, columns, places), default=0)

    def draw_controls(area: Rect) -> int:
        blanks = draw_blanks(screen, canvas, area)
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
    screen.stage_scroll.draw(
        canvas, Rect(box.x + 16, box.y + 44, inner.width + 10, body), draw_columns
    )
    if controls:
        canvas.fill(Rect(box.x + 16, box.bottom - controls - 20, inner.width, 1), RULE)
        draw_controls(Rect(box.x + 16, box.bottom - controls - 12, inner.width, 0))


def draw_warning(screen: BattleScreen, canvas: Canvas, rect: Rect, trouble: str) -> None:
    text, width = ui("autosave-failed", cause=trouble), min(rect.width - 24, 640)
    button = Button("save-elsewhere", ui("save-elsewhere"), screen.save_elsewhere, primary=True)
    room = width - button.width(canvas) - 36
    box = Rect(
        0, rect.y + 4, width, max(46, len(canvas.wrap(text, room, LABEL)) * LABEL.height + 16)
    )
    box.centerx = rect.centerx
    canvas.cover(box, DANGER, 6)
    canvas.paragraph(text, Rect(box.x + 12, box.y + 8, room, 0), LABEL)
    flow(canvas, [button], Rect(box.x + room + 26, box.centery - HEIGHT // 2, box.width, 0))
