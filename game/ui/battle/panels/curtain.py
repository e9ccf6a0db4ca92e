"""The curtain, which hides everything while the screen changes hands."""

from pygame import Rect

from game.session.seats import Curtain
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.keys import Command
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import livery
from game.ui.toolkit.widgets import Button


def draw_curtain(canvas: Canvas, frame: Frame, actions: Actions, curtain: Curtain) -> None:
    side, rect = curtain.side, canvas.rect
    colours = livery(frame.view.scenario, side)
    canvas.cover(rect, colours.field)
    icon, title, text = "eye", ui("curtain", side=side), ui("curtain-text", side=side)
    if side is None:
        icon, title, text = "eye_off", ui("curtain-shared"), ui("curtain-shared-text")
    middle = Rect(rect.centerx - 330, rect.centery - 70, 660, 0)
    canvas.icon(icon, (rect.centerx, middle.y - 50), 64, colours.marks)
    large, small = Style(Font.HEADING, 34, colours.marks), Style(Font.TEXT, 18, colours.marks)
    y = middle.y + canvas.paragraph(title, middle, large, "centre") + 12
    y += canvas.paragraph(text, middle.move_to(y=y), small, "centre") + 24
    lift = Button("curtain", ui("continue"), actions.lift_curtain, Command.ACT, primary=True)
    lift.draw(canvas, Rect(0, y, lift.width(canvas), 40).move_to(centerx=rect.centerx))
