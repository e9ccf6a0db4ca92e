"""The list of battles to fight, or of lessons to take."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.scenario_model import Scenario
from game.engine.text import Text
from game.engine.translation import Words
from game.scenario.catalogue import Listing, folder_troubles, listings, users_folder
from game.scenario.checker import Report, check
from game.session.lesson import syllabus_of
from game.ui.export.picture import thumbnail
from game.ui.toolkit.canvas import Canvas, Spot, Style, ui
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.lazy_list import LazyList
from game.ui.toolkit.page import Page
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import FOCUS, PANEL, RAISED, mix
from game.ui.toolkit.widgets import HEIGHT, SMALL, Button

_NAME = Style(Font.HEADING, 17)
_GAP = 14


class Card(NamedTuple):
    report: Report
    picture: Surface | None


class BattleList(Page):
    def __init__(self, app: Window, lessons: bool = False) -> None:
        super().__init__(app, ui("learn" if lessons else "battles"))
        self._lessons = lessons
        self._cards: LazyList[Card] = LazyList()
        # The sides given to the computer, by battle.
        self._computer: defaultdict[str, set[Side]] = defaultdict(set)
        self.resumed()

    def update(self) -> bool:
        return self._cards.update()

    def resumed(self) -> None:
        self._troubles = folder_troubles()
        self._listings = [each for each in listings() if each.lesson or not self._lessons]

    def body(self, canvas: Canvas, rect: Rect) -> int:
        across = 3 if self._lessons else 4
        pitch = (rect.width + _GAP) // across
        height = (pitch - 30) * 3 // 5 + (290 if self._lessons else 156)
        for index, listing in enumerate(self._listings):
            row, column = divmod(index, across)
            corner = rect.x + column * pitch, rect.y + row * (height + _GAP)
            self._card(canvas, Rect(corner, (pitch - _GAP, height)), listing)
        y = -(-len(self._listings) // across) * (height + _GAP)
        own = ui("your-scenarios", folder=str(users_folder()))
        note = ui("learn-note") if self._lessons else next(iter(self._troubles), own)
        return y + canvas.paragraph(note, rect.move(0, y), SMALL)

    def _card(self, canvas: Canvas, box: Rect, listing: Listing) -> None:
        lit = canvas.spot(Spot(f"battle-{listing.id}", box, partial(self._open, listing)))
        if not box.colliderect(canvas.rect):
            return
        canvas.fill(box, mix(PANEL, RAISED, 0.5) if lit else PANEL, 8)
        frame = Rect(box.x + 8, box.y + 8, box.width - 16, (box.width - 16) * 3 // 5)
        size = canvas.pixels(frame).size
        make = partial(_make_card, listing, size, canvas.words)
        card = self._cards.get((listing.path, size), make)
        text = Rect(box.x + 12, frame.bottom + 8, box.width - 24, 0)
        if card is None:
            canvas.paragraph(ui("working"), text, SMALL)
        elif card.picture is None:
            y = canvas.paragraph(listing.id, text, _NAME) + 2
            canvas.paragraph(
                ui("has-faults", count=len(card.report.errors)), text.move(0, y), SMALL
            )
        else:
            canvas.picture(card.picture, frame.center)
            if listing.id in self.app.settings.lessons_done:
                canvas.fill(Rect(frame.right - 32, frame.y + 6, 26, 26), PANEL, 13)
                canvas.icon("check_bold", (frame.right - 19, frame.y + 19), 18, FOCUS)
            text.height = box.bottom - text.y - 8
            self._describe(canvas, text, listing, card.report.playable())

    def _describe(self, canvas: Canvas, rect: Rect, listing: Listing, scenario: Scenario) -> None:
        length = ui("longest", turns=scenario.options.turn_limit)
        if listing.turns:
            length = ui("usual-length", turns=listing.turns)
        about = ui("rules-and-length", rules=Text(f"{scenario.rules.id}-name"), length=length)
        y = canvas.paragraph(scenario.title, rect, _NAME, most=2) + 2
        y += canvas.paragraph(about, rect.move(0, y), SMALL, most=1)
        if self._lessons:
            yours = [
                scenario.sides[s].name for s in Side if s not in syllabus_of(listing.id).computer
            ]
            y += canvas.paragraph(ui("you-play", sides=yours), rect.move(0, y), SMALL, most=1)
            canvas.paragraph(scenario.options.briefing, rect.move(0, y + 8), Style(size=14))
            return
        computer = self._computer[listing.id]
        for side in Side:
            button = Button(
                f"plays-{listing.id}-{side}",
                scenario.sides[side].name,
                partial(computer.symmetric_difference_update, {side}),
                icon="robot" if side in computer else "account",
                note=ui("computer" if side in computer else "person"),
            )
            top = rect.bottom - HEIGHT - (1 - side) * (HEIGHT + 4)
            button.draw(canvas, Rect(rect.x - 4, top, rect.width + 8, HEIGHT))

    def _open(self, listing: Listing) -> None:
        go, report = self.app.navigation, check(listing.path)
        if report.errors:
            go.map_preview(listing.path)
        elif self._lessons:
            go.briefing(report.playable(), syllabus_of(listing.id).computer, lesson=True)
        else:
            go.briefing(report.playable(), self._computer[listing.id])


def _make_card(listing: Listing, size: tuple[int, int], words: Words) -> Card:
    report = check(listing.path)
    if report.errors:
        return Card(report, None)
    return Card(report, thumbnail(opening_state(report.playable()).view(None), size, words))
