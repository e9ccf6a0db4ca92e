"""The briefing: the situation, both orders of battle, and how each side wins."""

from __future__ import annotations

from functools import partial

from pygame import Rect, Surface

from game.analysis.muster import by_kind, muster
from game.analysis.ways import own_ways
from game.common.plot.deployment import deploying_in_secret, veiled
from game.common.plot.presentation import reinforcements
from game.common.plot.script import unnumbered
from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.parts import Piece
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.engine.text import Text
from game.engine.translation import Words
from game.ui.export.picture import overview
from game.ui.keys import Command
from game.ui.screens.army_lists import PICTURE, capitalised, draw_piece, side_banner
from game.ui.screens.battle_setup import BattleSetup
from game.ui.toolkit.blocks import HEADING, Blocks
from game.ui.toolkit.canvas import Canvas, Said, Style, ui
from game.ui.toolkit.lazy_list import LazyList
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import PANEL
from game.ui.toolkit.widgets import LABEL, SMALL, Button

_GAP = 22
_LEAST_PICTURE = 140
# The map is slow to paint, so that is done while the player reads.
_WORDS_FIRST_MS = 150


class Briefing(Page):
    """With no `setup` it is being read again, in a battle that has begun.

    Only then has it a `viewer`: until the battle begins, anyone may yet take either side. The
    ways to win are then measured as things stand `now`.
    """

    def __init__(
        self,
        app: Window,
        scenario: Scenario,
        setup: BattleSetup | None,
        viewer: Side | None = None,
        now: State | None = None,
    ) -> None:
        super().__init__(app, scenario.title)
        self._setup, self._now = setup, now
        self._opening = opening_state(scenario)
        self._view = self._opening.view(viewer)
        self._pictures: LazyList[Surface] = LazyList()
        self._paint_at: int | None = None

    def update(self) -> bool:
        if self._paint_at is None:
            self._paint_at = self.app.now + _WORDS_FIRST_MS
        return self.app.now < self._paint_at or self._pictures.update()

    def command(self, command: Command) -> None:
        if command is Command.RULES:
            self.app.navigation.manual(self._view.scenario.rules.id)

    def tools(self) -> list[Button]:
        if (setup := self._setup) is None:
            return []

        def begin() -> None:
            self.app.navigation.battle(setup.start(), live=True)

        return [Button("begin", ui("begin"), begin, Command.FINISH, primary=True)]

    def prepare(self, canvas: Canvas) -> None:
        # An option may change how the battle is won.
        if self._setup is not None and self._setup.scenario is not self._opening.scenario:
            self._opening = opening_state(self._setup.scenario)
            self._view = self._opening.view(None)

    def body(self, canvas: Canvas, rect: Rect) -> int:
        canvas.state = self._view
        top = canvas.paragraph(self._view.scenario.options.briefing, rect, Style(size=17))
        top += 14 if top else 0
        first = Rect(rect.x, rect.y + top, rect.width * 26 // 100, 0)
        second = first.move_to(right=rect.right)
        middle = Rect(first.right + _GAP, first.y, second.x - first.right - 2 * _GAP, 0)
        return top + max(
            self._army(canvas, first, Side.FIRST),
            self._army(canvas, second, Side.SECOND),
            self._field(canvas, middle),
        )

    def _field(self, canvas: Canvas, rect: Rect) -> int:
        view = self._view
        frame = rect.move_to(height=self._picture_height(canvas, rect))
        size = canvas.pixels(frame).size
        paint = partial(_map, self._opening, size, canvas.words)
        if (painted := self._pictures.get(size, paint)) is None:
            canvas.fill(frame, PANEL)
        else:
            canvas.picture(painted, frame.center)
        y = frame.height + 10
        if self._setup is not None:
            y += self._setup.draw_options(canvas, rect.move(0, y)) + 10
        y += canvas.paragraph(Text("briefing-terms"), rect.move(0, y), HEADING) + 2
        for term in view.scenario.rules.stakes.terms(view):
            y += canvas.paragraph(term, rect.move(0, y)) + 5
        return y

    def _picture_height(self, canvas: Canvas, rect: Rect) -> int:
        """The map gives way to a long list of options, so that all of them show unscrolled."""
        usual = min(rect.width * 3 // 5, canvas.rect.height * 2 // 5)
        if self._setup is None:
            return usual
        options = canvas.measure(partial(self._setup.draw_options, canvas, rect))
        spare = canvas.rect.height - rect.y - round(self.scroll.offset) - options - 16
        # In steps, so that the map is not painted again for every small change.
        return min(usual, max(_LEAST_PICTURE, spare // 20 * 20))

    def _army(self, canvas: Canvas, rect: Rect, side: Side) -> int:
        view, rules = self._view, self._view.scenario.rules
        y = side_banner(canvas, rect, view, side) + 8
        if self._setup is not None:
            y += self._setup.draw_seat(canvas, rect.move(0, y), side) + 8
        y += canvas.paragraph(Text("briefing-to-win"), rect.move(0, y), HEADING) + 2
        blocks = [*own_ways(self._now or view, side), *reinforcements(view, side)]
        y += Blocks(canvas, f"ways-{side}").draw(blocks, rect.move(0, y)) + 8
        army = muster(view, side)
        if people := [piece for piece in army.serving if not rules.reporter.is_unit(piece)]:
            y += canvas.paragraph(Text("briefing-leaders"), rect.move(0, y), HEADING) + 2
            y += self._people(canvas, rect.move(0, y), people) + 10
        if troops := by_kind(view, army.serving):
            y += canvas.paragraph(Text("briefing-troops"), rect.move(0, y), HEADING) + 4
        for kind, units in troops.items():
            y += self._troops(canvas, rect.move(0, y), kind, units) + 5
        if army.unseen:
            y += canvas.paragraph(Text("roster-unseen", count=army.unseen), rect.move(0, y), SMALL)
        return y

    def _people(self, canvas: Canvas, rect: Rect, people: list[Piece]) -> int:
        y = 0
        for person in people:
            kind = self._view.scenario.rules.reporter.kind(person)
            row = Rect(rect.x, rect.y + y, rect.width, LABEL.height)
            y += canvas.paragraph(person.name, row, LABEL)
            if canvas.width(person.name, LABEL) + canvas.width(kind, SMALL) + 8 <= rect.width:
                canvas.text(kind, row, SMALL, "right")
            else:
                y += canvas.paragraph(kind, rect.move(0, y), SMALL, "right")
        return y

    def _troops(self, canvas: Canvas, rect: Rect, kind: Text, units: list[Piece]) -> int:
        draw_piece(canvas, rect.topleft, self._view, units[0])
        words = Rect(rect.x + PICTURE, rect.y, rect.width - PICTURE, 0)
        y = canvas.paragraph(Said(f"{len(units)} × {capitalised(canvas, kind)}"), words, LABEL)
        names = dict.fromkeys(unnumbered(canvas.say(unit.name)) for unit in units)
        rating = canvas.say(self._view.scenario.rules.reporter.rating(units))
        return y + canvas.paragraph(Said(f"{rating} · {', '.join(names)}"), words.move(0, y), SMALL)


def _map(opening: State, size: tuple[int, int], words: Words) -> Surface:
    """An army that deploys in secret may stay just as it stands, so it is left off."""
    return overview(veiled(opening, deploying_in_secret(opening)), size, words)
