"""Draws a chart of both sides through a battle."""

from pygame import Rect

from game.engine.ids import Side
from game.engine.presentation import Tone
from game.engine.scenario_model import Scenario
from game.ui.export.charts import Chart
from game.ui.toolkit.blocks import HEADING
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import ON_PANEL, PANEL, RULE, livery, mix
from game.ui.toolkit.widgets import LABEL, SMALL

_PLOT_HEIGHT = 216
# The first line is wider, so that it still shows where the second lies on it.
_WIDTHS = (4, 2)


def draw_chart(canvas: Canvas, rect: Rect, chart: Chart, scenario: Scenario) -> int:
    top = rect.y + canvas.paragraph(chart.title, rect, HEADING) + 6
    plot = Rect(rect.x + 54, top + 16, rect.width - 72, _PLOT_HEIGHT)
    box = Rect(rect.x, top, rect.width, _PLOT_HEIGHT + 96)
    canvas.fill(box, PANEL, 8)
    _grid(canvas, plot, chart)
    for side in Side:
        colour, width = livery(scenario, side).bright, _WIDTHS[side]
        points = [(plot.x + plot.w * x, plot.bottom - plot.h * y) for x, y in chart.line(side)]
        canvas.lines(points, colour, width)
        key = Rect(plot.x + 32, plot.bottom + 28 + 22 * side, plot.width - 32, 22)
        canvas.fill(Rect(plot.x, key.centery - width // 2, 24, width), colour)
        canvas.text(chart.legend[side], key, LABEL.coloured(colour))
    if chart.note is None:
        return box.bottom - rect.y
    return box.bottom + 4 - rect.y + canvas.paragraph(chart.note, box.move(0, box.h + 4), SMALL)


def _grid(canvas: Canvas, plot: Rect, chart: Chart) -> None:
    danger, limit = ON_PANEL[Tone.DANGER], plot.bottom - round(plot.height / chart.top)
    if chart.limit is not None:
        canvas.fill(plot.move_to(height=limit - plot.y), mix(PANEL, danger, 0.13))
    for share, height in chart.levels():
        y = plot.bottom - round(plot.height * height)
        canvas.fill(Rect(plot.x, y, plot.width, 1), RULE)
        canvas.text(f"{share:.0%}", Rect(plot.x - 52, y - 9, 46, 18), SMALL, "right")
    free = 0
    for turn, start, end in chart.spans():
        canvas.fill(Rect(plot.x + round(plot.width * start), plot.y, 1, plot.height), RULE)
        x = plot.x + round(plot.width * (start + end) / 2)
        if x >= free:
            canvas.text(str(turn), Rect(x - 14, plot.bottom + 4, 28, 18), SMALL, "centre")
            free = x + 26
    if chart.limit is not None:
        for x in range(plot.x, plot.right - 7, 12):
            canvas.fill(Rect(x, limit - 1, 8, 2), danger)
        canvas.text(chart.limit, Rect(plot.x + 6, limit - 20, plot.w, 18), SMALL.coloured(danger))
