"""The list of battles to fight, or of lessons to take."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Surface

from game.engine.match import opening_state
from game.engine.text import Text
from game.engine.words import Words
from game.scenario.catalogue import Listing, listings, users_folder
from game.scenario.checker import Report, check
from game.ui.canvas import Canvas, Spot, Style, ui
from game.ui.lettering import Font
from game.ui.picture import thumbnail
from game.ui.screens.muster import Muster, begin
from game.ui.screens.one_by_one import OneByOne
from game.ui.screens.page import Page
from game.ui.screens.preview import Preview
from game.ui.theme import FOCUS, PANEL, RAISED
from game.ui.widgets import SMALL

if TYPE_CHECKING:
    from game.ui.app import App

_NAME = Style(Font.HEADING, 17)


class Card(NamedTuple):
    report: Report
    picture: Surface | None


class Battles(Page):
    def __init__(self, app: App, lessons: bool = False) -> None:
        super().__init__(app, ui("learn" if lessons else "battles"))
        self._lessons = lessons
        self._listings = [each for each in listings() if each.lesson or not lessons]
        self._cards: OneByOne[Card] = OneByOne()

    def update(self) -> bool:
        return self._cards.update()

    def resumed(self) -> None:
        self._listings = [each for each in listings() if each.lesson or not self._lessons]

    def body(self, canvas: Canvas, rect: Rect) -> int:
        across = 3 if self._lessons else 4
        pitch = (rect.width + 14) // across
        height = (pitch - 30) * 3 // 5 + (290 if self._lessons else 130)
        for index, listing in enumerate(self._listings):
            box = Rect(
                rect.x + index % across * pitch,
                rect.y + index // across * (height + 14),
                pitch - 14,
                height,
            )
            self._card(canvas, box, listing)
        y = -(-len(self._listings) // across) * (height + 14)
        note = (
            ui("learn-note") if self._lessons else ui("your-scenarios", folder=str(users_folder()))
        )
        return y + canvas.paragraph(note, rect.move(0, y), SMALL)

    def _card(self, canvas: Canvas, box: Rect, listing: Listing) -> None:
        lit = canvas.spot(Spot(f"battle-{listing.id}", box, partial(self._open, listing)))
        if not box.colliderect(canvas.rect):
            return
        canvas.fill(box, RAISED if lit else PANEL, 8)
        frame = Rect(box.x + 8, box.y + 8, box.width - 16, (box.width - 16) * 3 // 5)
        size = canvas.pixels(frame).size
        card = self._cards.get(
            (listing.path, size), partial(_make_card, listing, size, canvas.words)
        )
        text = Rect(box.x + 12, frame.bottom + 8, box.width - 24, 0)
        if card is None or card.report.errors or (scenario := card.report.scenario) is None:
            y = canvas.paragraph("" if card is None else listing.id, text, _NAME)
            faults = (
                ui("working") if card is None else ui("has-faults", count=len(card.report.errors))
            )
            canvas.paragraph(faults, text.move(0, y + 2), SMALL)
            return
        if card.picture is not None:
            canvas.picture(card.picture, frame.center)
        if listing.id in self.app.settings.lessons_done:
            canvas.fill(Rect(frame.right - 32, frame.y + 6, 26, 26), PANEL, 13)
            canvas.icon("check_bold", (frame.right - 19, frame.y + 19), 18, FOCUS)
        y = (
            canvas.paragraph(
                "\n".join(canvas.wrap(scenario.title, text.width, _NAME)[:2]), text, _NAME
            )
            + 2
        )
        first, second = (side.name for side in scenario.sides)
        length = (
            ui("usual-length", turns=listing.turns)
            if listing.turns
            else ui("longest", turns=scenario.options.turn_limit)
        )
        for line in (
            ui("rules-and-length", rules=Text(f"{scenario.rules.id}-name"), length=length),
            ui("versus", first=first, second=second),
        ):
            y += canvas.paragraph(
                "\n".join(canvas.wrap(line, text.width, SMALL)[:2]), text.move(0, y), SMALL
            )
        if self._lessons:
            canvas.paragraph(scenario.options.briefing, text.move(0, y + 8), Style(size=14))

    def _open(self, listing: Listing) -> None:
        app, report = self.app, check(listing.path)
        if report.errors:
            app.push(Preview(app, listing.path))
        elif self._lessons:
            begin(app, report.playable(), lesson=True)
        else:
            app.push(Muster(app, report.playable()))


def _make_card(listing: Listing, size: tuple[int, int], words: Words) -> Card:
    report = check(listing.path)
    if report.errors:
        return Card(report, None)
    return Card(report, thumbnail(opening_state(report.playable()).view(None), size, words))
