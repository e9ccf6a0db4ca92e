"""After the battle: why it ended as it did, what each unit did, and how the dice fell."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.analysis.facts import facts_of
from game.analysis.ledger import ledger_of
from game.analysis.review import Moment
from game.analysis.ways import all_ways
from game.common.encounters import name_of, principal
from game.engine.events import Mark
from game.engine.ids import PieceId, Side
from game.engine.text import Text
from game.session.session import Session
from game.ui.export import charts, stories, summary
from game.ui.export.reviewed import icon_of, progress_of
from game.ui.export.save_as import export_report
from game.ui.export.survivors import condition_of, offer_survivors
from game.ui.keys import Command
from game.ui.screens.army_lists import capitalised, halves, table_row
from game.ui.screens.chart import draw_chart
from game.ui.screens.unit_stories import UnitStories
from game.ui.toolkit.blocks import HEADING, Blocks
from game.ui.toolkit.canvas import BODY, Canvas, Said, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.navigator import Revisit
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import TABLE, livery, mix
from game.ui.toolkit.widgets import LABEL, SMALL, Button, column, flow, one_of

_WAYS = 760
_TABS = (
    ("story", ui("tab-story")),
    ("review", Text("review-tab")),
    ("ways", Text("story-tab-ways")),
    ("units", Text("story-tab-units")),
    ("strength", Text("story-tab-strength")),
    ("luck", ui("tab-luck")),
)
_ENCOUNTER_TABS = (("blows", Text("muster-blow-by-blow")), ("luck", ui("tab-luck")))


class Aftermath(Page):
    def __init__(
        self, app: Window, session: Session, revisit: Revisit, show: Callable[[Moment], None]
    ) -> None:
        super().__init__(app, session.saved.title)
        self._session, self._saved = session, (saved := session.saved)
        self._revisit, self._show = revisit, show
        self._scenario = saved.history.scenario
        self._facts = facts_of(saved.history)
        self._ledger = ledger_of(saved.history)
        self._way_to_defeat = charts.way_to_defeat(self._facts, self._ledger)
        self._moments = summary.key_moments(saved.history, self._facts, self._ledger)
        self._units = UnitStories(self._ledger, self._go_to)
        self._tabs = _ENCOUNTER_TABS if name_of(self._scenario) else _TABS
        self._tab = self._tabs[0][0]

    def command(self, command: Command) -> None:
        if command is Command.RULES:
            self.app.navigation.manual(self._scenario.rules.id)

    def update(self) -> bool:
        if (reviewing := self._session.reviewing) is not None and reviewing.update():
            self.app.touch()
        return False

    def tools(self) -> list[Button]:
        report = partial(export_report, self.app, self._saved, self._session.reviewing)
        return [
            Button("watch", ui("watch-replay"), partial(self._go_to, 0), icon="play", primary=True),
            Button("report", ui("write-report"), report),
            Button("again", ui("fight-again"), partial(self.app.leave, self._again)),
            Button("leave", ui("leave"), partial(self.app.leave, self.app.go)),
        ]

    def body(self, canvas: Canvas, rect: Rect) -> int:
        canvas.state = self._ledger.final
        verdict = partial(self._verdict, canvas, rect.inflate(-40, 0).move(0, 6))
        banner = rect.move_to(height=canvas.measure(verdict) + 16)
        canvas.fill(banner, livery(self._scenario, self._facts.final.winner).field, 8)
        verdict()
        tabs = one_of("tab", self._tabs, self._tab, self._turn_to)
        if self._facts.final.over and self._scenario.rules.recruiter is not None:
            keep = partial(offer_survivors, self.app, self._facts.final)
            tabs.append(
                Button("survivors", Text("muster-keep-survivors"), keep, icon="script_text_outline")
            )
        y = banner.bottom + 22 + flow(canvas, tabs, rect.move_to(y=banner.bottom + 10))
        draw = {
            "story": self._story,
            "review": self._review,
            "blows": self._blows,
            "ways": self._ways,
            "units": self._units.draw,
            "strength": self._strength,
            "luck": self._luck,
        }[self._tab]
        return y - rect.y + draw(canvas, rect.move_to(y=y))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        if tab == "review":
            self._session.review(self.app.in_background)

    def _again(self) -> None:
        saved = self._saved
        self.app.navigation.briefing(
            self._scenario,
            saved.computer,
            saved.table_dice,
            saved.lesson is not None,
            saved.real_dice,
            saved.levels,
        )

    def _go_to(self, depth: int, piece: PieceId | None = None) -> None:
        self.app.pop()
        self._revisit(depth, piece)

    def _verdict(self, canvas: Canvas, rect: Rect) -> int:
        facts, ink = self._facts, livery(self._scenario, self._facts.final.winner).marks
        y = canvas.paragraph(summary.headline(facts), rect, Style(Font.HEADING, 32, ink), "centre")
        words = Style(Font.TEXT, 17, ink)
        y += canvas.paragraph(summary.reason(facts), rect.move(0, y), words, "centre") + 4
        standings, style = [summary.standing(facts, side) for side in Side], LABEL.coloured(ink)
        places = halves(rect.move(0, y).move_to(height=style.height))
        if all(canvas.width(each, style) <= places[0].width for each in standings):
            for side in Side:
                canvas.text(standings[side], places[side], style, "centre")
            return y + style.height
        for each in standings:
            y += canvas.paragraph(each, rect.move(0, y), style, "centre")
        return y

    def _story(self, canvas: Canvas, rect: Rect) -> int:
        left, right = halves(rect)
        chart = draw_chart(canvas, left, self._way_to_defeat, self._scenario) + 12
        chart += self._turning_points(canvas, left.move(0, chart))
        y = 0
        for side in stories.loser_first(self._ledger):
            y += self._causes(canvas, right.move(0, y), side) + 14
        if stories.has_tolls(self._ledger):
            y += canvas.paragraph(Text("story-toll-note"), right.move(0, y - 8), SMALL)
        return max(chart, y)

    def _review(self, canvas: Canvas, rect: Rect) -> int:
        reviewing, (left, right) = self._session.reviewing, halves(rect)
        assert reviewing is not None
        if (review := reviewing.review) is None:
            return Blocks(canvas, "review").draw([progress_of(reviewing)], left)

        def show(moment: Moment) -> None:
            self.app.pop()
            self._show(moment)

        y = canvas.paragraph(Text("review-moments"), right, HEADING) + 6
        buttons = [
            Button(f"review-{index}", each.dated, partial(show, each), icon=icon_of(each))
            for index, each in enumerate(review.moments)
        ]
        y += column(canvas, buttons, right.move(0, y))
        y += 0 if buttons else canvas.paragraph(Text("review-no-moments"), right.move(0, y))
        return max(y, draw_chart(canvas, left, charts.chances(self._facts, review), self._scenario))

    def _blows(self, canvas: Canvas, rect: Rect) -> int:
        """A bare duel or parley: how each of the two came out of it, and all that passed."""
        final, (left, right), y = self._ledger.final, halves(rect), 0
        for side in Side:
            person, style = (
                principal(final, side),
                HEADING.coloured(livery(self._scenario, side).bright),
            )
            y += canvas.paragraph(person.name, left.move(0, y), style) + 2
            condition = Said(condition_of(final, person, side, canvas.words))
            y += canvas.paragraph(condition, left.move(0, y)) + 14
        told = 0
        for line in (line for node in self._saved.history.line for line in node.entry.lines):
            if self._facts.known(line) and not line.quiet and line.mark is not Mark.TURN:
                ink = BODY.colour if line.side is None else livery(self._scenario, line.side).bright
                told += canvas.paragraph(line.text, right.move(0, told), BODY.coloured(ink)) + 3
        return max(y, told)

    def _causes(self, canvas: Canvas, rect: Rect, side: Side) -> int:
        ledger, colour = self._ledger, livery(self._scenario, side).bright
        y = canvas.paragraph(stories.losses_heading(ledger, side), rect, HEADING.coloured(colour))
        why = Said(" ".join(map(canvas.say, stories.explanation(ledger, side))))
        y += canvas.paragraph(why, rect.move(0, y + 2)) + 8
        _, *titles = columns = stories.cause_columns(ledger)
        pitch = max(canvas.width(title, SMALL) for title in titles) + 16
        y += table_row(canvas, columns, rect.move(0, y), SMALL, pitch)
        rows = stories.cause_rows(ledger, side)
        for row in rows:
            bar = Rect(rect.x - 4, rect.y + y - 2, round(rect.width * row.share), BODY.height + 3)
            if bar.width:
                canvas.fill(bar, mix(TABLE, colour, 0.3), 3)
            cells = [capitalised(canvas, row.cause), *row.figures]
            y += table_row(
                canvas, cells, rect.move(0, y), LABEL if row is rows[-1] else BODY, pitch
            )
        return y

    def _turning_points(self, canvas: Canvas, rect: Rect) -> int:
        y = canvas.paragraph(ui("turning-points"), rect, HEADING) + 6
        points = [
            Button(f"point-{index}", words, partial(self._go_to, depth))
            for index, (depth, words) in enumerate(self._moments)
        ]
        if not points:
            return y + canvas.paragraph(ui("no-blows"), rect.move(0, y))
        return y + column(canvas, points, rect.move(0, y))

    def _ways(self, canvas: Canvas, rect: Rect) -> int:
        middle = rect.inflate(min(0, _WAYS - rect.width), 0)
        return Blocks(canvas, "ways").draw(all_ways(self._ledger.final), middle)

    def _strength(self, canvas: Canvas, rect: Rect) -> int:
        left, right = halves(rect)
        y = 0
        for side in Side:
            style = HEADING.coloured(livery(self._scenario, side).bright)
            y += canvas.paragraph(ui("losses-of", side=side), right.move(0, y), style) + 2
            y += canvas.paragraph(summary.losses(self._facts, side), right.move(0, y)) + 12
        return max(y, draw_chart(canvas, left, charts.strength(self._facts), self._scenario))

    def _luck(self, canvas: Canvas, rect: Rect) -> int:
        y = max(self._luck_of(canvas, halves(rect)[side], side) for side in Side) + 12
        return y + canvas.paragraph(ui("luck-note"), rect.move(0, y), SMALL)

    def _luck_of(self, canvas: Canvas, rect: Rect, side: Side) -> int:
        style = LABEL._replace(size=17, colour=livery(self._scenario, side).bright)
        y = canvas.paragraph(summary.luck_verdict(self._facts, side), rect, style) + 8
        y += table_row(canvas, summary.LUCK_COLUMNS, rect.move(0, y), SMALL)
        for row in summary.luck_rows(self._facts, side):
            y += table_row(canvas, row, rect.move(0, y))
        return y
