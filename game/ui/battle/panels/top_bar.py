"""The top bar: whose decision it is, how near each army is to defeat, and the order of play."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.common.encounters import name_of
from game.engine.ids import Side
from game.engine.presentation import Chip, Gauge, Wording
from game.engine.scenario_model import Scenario
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.battle.layout import FIRST_ROW
from game.ui.keys import Command
from game.ui.toolkit.canvas import Canvas, Said, Spot, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import FOCUS, PANEL, RAISED, RULE, livery
from game.ui.toolkit.widgets import GAP, HEIGHT, LABEL, SMALL, Button, from_right

_BANNER = Style(Font.HEADING, 19)
_CHIP = Style(Font.BOLD, 14)
_CHIP_GAP = 5
_TOOLS = 4 * (HEIGHT + GAP)


def draw_top_bar(canvas: Canvas, frame: Frame, actions: Actions) -> None:
    rect, view, situation = frame.layout.top, frame.view, frame.situation
    scenario, side = view.scenario, frame.side_to_act
    canvas.cover(rect, PANEL)
    colours = livery(scenario, side)
    name: Wording = scenario.title if side is None else scenario.sides[side].name
    banner = rect.move_to(width=min(canvas.width(name, _BANNER) + 32, rect.width // 5))
    canvas.fill(banner, colours.field)
    canvas.fill(Rect(rect.x, rect.bottom - 2, rect.width, 2), colours.field)
    words = banner.inflate(-24, 0)
    words.y = banner.centery - min(2, len(canvas.wrap(name, words.width, _BANNER))) * 12
    canvas.paragraph(name, words, _BANNER.coloured(colours.marks), "centre", most=2)

    row = Rect(banner.right + 12, rect.y + 1, rect.right - banner.right - 18, FIRST_ROW - 2)
    order_of_play = Rect(row.x, FIRST_ROW, min(frame.layout.map.right, rect.right - 6) - row.x, 21)
    corner = row.move_to(width=_TOOLS, right=row.right)
    canvas.remembered("top-tools", corner, frame.camera, partial(_tools, canvas, actions, corner))
    row.width -= _TOOLS
    for each in reversed(Side):
        row.width -= _gauge(canvas, scenario, each, situation.gauges[each], row)
    limit = scenario.options.turn_limit
    when = ui("turn-and-phase", turn=view.turn, limit=limit, phase=situation.phase)
    when = situation.phase if name_of(scenario) else when
    label = canvas.width(situation.gauge_label, SMALL) + 12
    if canvas.width(when, LABEL) + label < row.width:
        canvas.text(situation.gauge_label, row.move_to(x=row.right - label, width=label), SMALL)
    canvas.text(when, row, LABEL)
    _order_of_play(canvas, frame, actions, order_of_play)


def _tools(canvas: Canvas, actions: Actions, rect: Rect) -> None:
    ways = partial(actions.toggle, Command.WAYS)
    tools = [
        Button("ways", "", ways, Command.WAYS, "trophy_outline", tip=ui("command-ways")),
        Button(
            "roster",
            "",
            actions.open_roster,
            Command.ROSTER,
            "format_list_bulleted",
            tip=ui("command-roster"),
        ),
        Button(
            "rules", "", actions.open_rules, Command.RULES, "book_open_variant", tip=ui("rules")
        ),
        Button("menu", "", actions.open_menu, None, "menu", tip=ui("menu")),
    ]
    from_right(canvas, tools, rect)


def _gauge(canvas: Canvas, scenario: Scenario, side: Side, gauge: Gauge, room: Rect) -> int:
    """Drawn against the right of `room`. Returns the width that it took."""
    name, colour = scenario.sides[side].name, livery(scenario, side).bright
    figures = f"{gauge.value}/{gauge.limit}"
    number = canvas.width(figures, LABEL)
    width = min(max(canvas.width(name, LABEL) + number + 10, 110), 230)
    box = Rect(room.right - width - 14, room.y + 3, width, 20)
    canvas.text(name, box.move_to(width=width - number - 6), LABEL.coloured(colour))
    canvas.text(figures, box, LABEL, "right")
    bar = Rect(box.x, box.bottom + 1, width, 6)
    canvas.fill(bar, RULE, 3)
    if gauge.value > 0:
        share = min(1, gauge.value / max(1, gauge.limit))
        canvas.fill(bar.move_to(width=int(width * share)), colour, 3)
    canvas.spot(Spot(f"gauge-{side}", box.union(bar), tip=gauge.tip))
    return width + 16


def _order_of_play(canvas: Canvas, frame: Frame, actions: Actions, row: Rect) -> None:
    pieces = frame.view.pieces
    chips = [chip for chip in frame.situation.order_of_play if chip.piece in pieces]
    names = {chip.piece: canvas.say(pieces[chip.piece].name) for chip in chips}
    labels = {chip.piece: Said(f"{chip.figure}  {names[chip.piece]}") for chip in chips}

    def width(chip: Chip) -> int:
        return min(canvas.width(labels[chip.piece], _CHIP), 220) + (
            30 if chip.done or chip.due else 16
        )

    # Where the row is full, those who are done give up their names first, then the last to come.
    widths = {chip.piece: width(chip) for chip in chips}
    excess = sum(widths.values()) + _CHIP_GAP * len(chips) - row.width
    for chip in sorted(chips, key=lambda chip: (not chip.due, chip.done))[::-1]:
        if excess <= 0:
            break
        named, labels[chip.piece] = widths[chip.piece], Said(chip.figure)
        widths[chip.piece] = width(chip)
        excess -= named - widths[chip.piece]
    x = row.x
    for chip in chips:
        box = Rect(x, row.y, widths[chip.piece], row.height)
        if box.right > row.right:
            break
        colours = livery(frame.view.scenario, pieces[chip.piece].side)
        if chip.due:
            canvas.fill(box.inflate(4, 4), FOCUS, 12)
        canvas.fill(box, RAISED if chip.done else colours.field, 10)
        ink = colours.bright if chip.done else colours.marks
        if chip.done or chip.due:
            canvas.icon("play" if chip.due else "check", (box.x + 13, box.centery), 15, ink)
        canvas.text(labels[chip.piece], box.inflate(-14, 0), _CHIP.coloured(ink), "right")
        tip = chip.tip or names[chip.piece]
        go = partial(actions.go_to, chip.piece)
        canvas.spot(Spot(f"chip-{chip.piece}", box, go, tip, about=chip.piece))
        x = box.right + _CHIP_GAP
