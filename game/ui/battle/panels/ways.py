"""The ways to win and lose, which hang over the map beneath the gauges while play goes on."""

from functools import partial

from pygame import Rect

from game.analysis.ways import all_ways
from game.engine.text import Text
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.keys import Command
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Canvas, ui
from game.ui.toolkit.theme import FAINT, PANEL
from game.ui.toolkit.widgets import BAR_ROOM, HEIGHT, TITLE, Button, Scroll

_WIDTH = 620


def draw_ways(canvas: Canvas, frame: Frame, actions: Actions, scroll: Scroll) -> None:
    area = frame.layout.map
    content = partial(Blocks(canvas, "ways").draw, all_ways(frame.view))
    inner = Rect(0, 0, min(_WIDTH, area.width - 60) - 32, 0)
    body = min(canvas.measure(partial(content, inner)), area.height - 66)
    box = Rect(0, 0, inner.width + 32, body + 54).move_to(topright=(area.right - 44, area.y + 6))
    canvas.cover(box, PANEL, 8)
    canvas.frame(box, FAINT, 8)
    canvas.text(Text("ways-title"), Rect(box.x + 16, box.y + 6, box.width - 70, 34), TITLE)
    close = partial(actions.toggle, Command.WAYS)
    Button("ways-close", "", close, icon="close", tip=ui("close")).draw(
        canvas, Rect(box.right - 40, box.y + 8, HEIGHT, HEIGHT)
    )
    scroll.draw(canvas, Rect(box.x + 16, box.y + 44, inner.width + BAR_ROOM, body), content)
