"""The victory screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.analysis.facts import facts_of
from game.engine.ids import Side
from game.engine.presentation import Wording
from game.saves.saved import Saved
from game.ui.export import summary
from game.ui.export.save_as import export_report
from game.ui.keys import Command
from game.ui.toolkit.blocks import HEADING
from game.ui.toolkit.canvas import BODY, Canvas, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import PANEL, RULE, livery
from game.ui.toolkit.widgets import LABEL, SMALL, Button, column, flow, one_of


class Aftermath(Page):
    """`seek` shows an entry on the battle screen beneath."""

    def __init__(self, app: Window, saved: Saved, seek: Callable[[int], None]) -> None:
        super().__init__(app, saved.title)
        self._saved = saved
        self._seek = seek
        self._facts = facts_of(saved.history)
        self._tab = "story"

    def command(self, command: Command) -> None:
        if command is Command.RULES:
            self.app.navigation.manual(self._facts.final.scenario.rules.id)

    def tools(self) -> list[Button]:
        return [
            Button("watch", ui("watch-replay"), partial(self._go_to, 0), icon="play", primary=True),
            Button("report", ui("write-report"), partial(export_report, self.app, self._saved)),
            Button("again", ui("fight-again"), partial(self.app.leave, self._again)),
            Button("leave", ui("title-screen"), partial(self.app.leave, self.app.go)),
        ]

    def body(self, canvas: Canvas, rect: Rect) -> int:
        facts = self._facts
        canvas.state = facts.final
        colours = livery(facts.final.scenario, facts.final.winner)
        large = Style(Font.HEADING, 36, colours.marks)
        small = Style(Font.TEXT, 17, colours.marks)
        inner = rect.inflate(-40, 0)

        def words() -> int:
            y = 12 + canvas.paragraph(summary.headline(facts), inner.move(0, 12), large, "centre")
            return y + canvas.paragraph(summary.reason(facts), inner.move(0, y), small, "centre")

        banner = rect.move_to(height=canvas.measure(words) + 16)
        canvas.fill(banner, colours.field, 8)
        words()
        tabs = one_of(
            "tab",
            [(tab, ui(f"tab-{tab}")) for tab in ("story", "luck")],
            self._tab,
            partial(setattr, self, "_tab"),
        )
        y = banner.bottom + 24 + flow(canvas, tabs, rect.move_to(y=banner.bottom + 12))
        half = rect.width // 2 - 14
        left, right = Rect(rect.x, y, half, 0), Rect(rect.right - half, y, half, 0)
        if self._tab == "story":
            return y - rect.y + max(self._chart(canvas, left), self._story(canvas, right))
        y += max(self._luck(canvas, left, Side.FIRST), self._luck(canvas, right, Side.SECOND)) + 12
        return y - rect.y + canvas.paragraph(ui("luck-note"), rect.move_to(y=y), SMALL)

    def _again(self) -> None:
        saved = self._saved
        self.app.navigation.new_battle(
            saved.history.scenario, saved.computer, saved.table_dice, saved.lesson is not None
        )

    def _go_to(self, depth: int) -> None:
        self.app.pop()
        self._seek(depth)

    def _chart(self, canvas: Canvas, rect: Rect) -> int:
        facts, scenario = self._facts, self._facts.final.scenario
        top = rect.y + canvas.paragraph(ui("strength"), rect, HEADING) + 6
        box = Rect(rect.x, top, rect.width, 330)
        canvas.fill(box, PANEL, 8)
        plot = Rect(box.x + 52, box.y + 16, box.width - 68, box.height - 78)
        last = max(1, len(facts.strengths) - 1)
        most = max(1, *map(max, facts.strengths))
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = plot.bottom - round(plot.height * share / most)
            canvas.fill(Rect(plot.x, y, plot.width, 1), RULE)
            canvas.text(f"{share:.0%}", Rect(box.x, y - 9, 46, 18), SMALL, "right")
        free = 0
        for turn, depth in facts.turns.items():
            x = plot.x + plot.width * depth // last
            canvas.fill(Rect(x, plot.y, 1, plot.height), RULE)
            if turn and x >= free:
                canvas.text(str(turn), Rect(x - 14, plot.bottom + 4, 28, 18), SMALL, "centre")
                free = x + 26
        for side in Side:
            colour = livery(scenario, side).bright
            # The first line is wider, so that it still shows where the second lies on it.
            width = 4 if side is Side.FIRST else 2
            every = max(1, last // plot.width)
            depths = [*range(0, last, every), len(facts.strengths) - 1]
            points = [
                (
                    plot.x + plot.width * d / last,
                    plot.bottom - plot.height * facts.strengths[d][side] / most,
                )
                for d in depths
            ]
            canvas.lines(points, colour, width)
            key = Rect(plot.x + side * plot.width // 2, box.bottom - 30, plot.width // 2 - 40, 22)
            canvas.fill(Rect(key.x, key.centery - width // 2, 24, width), colour)
            canvas.text(scenario.sides[side].name, key.move(32, 0), LABEL.coloured(colour))
        return box.bottom - rect.y

    def _story(self, canvas: Canvas, rect: Rect) -> int:
        facts, scenario = self._facts, self._facts.final.scenario
        y = rect.y + canvas.paragraph(ui("turning-points"), rect, HEADING) + 6
        points = [
            Button(f"point-{p.depth}", summary.turning_point(p), partial(self._go_to, p.depth))
            for p in facts.turning_points
        ]
        y += column(canvas, points, rect.move_to(y=y))
        if not points:
            y += canvas.paragraph(ui("no-blows"), rect.move_to(y=y))
        for side in Side:
            style = HEADING.coloured(livery(scenario, side).bright)
            y += canvas.paragraph(ui("losses-of", side=side), rect.move_to(y=y + 10), style) + 12
            y += canvas.paragraph(summary.losses(facts, side), rect.move_to(y=y))
        return y - rect.y

    def _luck(self, canvas: Canvas, rect: Rect, side: Side) -> int:
        style = LABEL._replace(size=17, colour=livery(self._facts.final.scenario, side).bright)
        y = rect.y + canvas.paragraph(summary.luck_verdict(self._facts, side), rect, style) + 8
        y += _row(canvas, summary.LUCK_COLUMNS, rect.move_to(y=y), SMALL)
        for row in summary.luck_rows(self._facts, side):
            y += _row(canvas, row, rect.move_to(y=y), BODY)
        return y - rect.y


def _row(canvas: Canvas, cells: Sequence[Wording], rect: Rect, style: Style) -> int:
    name, *figures = cells
    height = canvas.paragraph(name, rect.move_to(width=rect.width - 72 * len(figures)), style)
    for index, figure in enumerate(reversed(figures), 1):
        canvas.text(figure, Rect(rect.right - 72 * index, rect.y, 72, style.height), style, "right")
    canvas.fill(Rect(rect.x, rect.y + height + 2, rect.width, 1), RULE)
    return height + 6
