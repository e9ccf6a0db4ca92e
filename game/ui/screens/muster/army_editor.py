"""Buying an army from a list, and naming and posting its pieces."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from pygame import Rect

from game.engine.text import Text
from game.errors import BadInput
from game.quick.battle import translated
from game.quick.choices import Size
from game.quick.settings import settings_of
from game.scenario.muster.army import Army, Post, recruiter_of
from game.scenario.muster.books import Books
from game.scenario.muster.buying import least_of
from game.scenario.muster.files import ARMIES, CHARACTERS, keep, kept, newly_named, read_character
from game.scenario.muster.lists import Offer, points_of, price
from game.ui.screens.army_lists import PICTURE, capitalised, draw_piece, on_screen
from game.ui.screens.muster.editor import Editor, draw_faults
from game.ui.screens.muster.sheet_editor import SheetEditor
from game.ui.toolkit.blocks import HEADING
from game.ui.toolkit.canvas import Canvas, Point, Said, Style
from game.ui.toolkit.dialog import Popup, tell
from game.ui.toolkit.screen import Window
from game.ui.toolkit.text_box import text_box
from game.ui.toolkit.theme import DANGER, FOCUS, MUTED, RAISED
from game.ui.toolkit.widgets import (
    HEIGHT,
    LABEL,
    SMALL,
    Button,
    flow,
    from_right,
    one_of,
    switch,
)

_GUTTER = 30
_ROW = 42
_TINY = SMALL._replace(size=13)


class ArmyEditor(Editor):
    """With no `path`, the army is new."""

    def __init__(
        self, app: Window, army: Army, path: Path | None, budget: int | None = None
    ) -> None:
        super().__init__(app, Text("muster-army"))
        self._path, self._kept = path, army if path else None
        self._budgets = [settings_of(army.rules).sizes[size].points for size in Size]
        budget = budget or next(
            (b for b in self._budgets if b >= points_of(army)), self._budgets[-1]
        )
        self.books = Books(army, budget, app.canvas.words)
        # A new army's pieces, while they are just the least that its list demands.
        self._least = None if path else army.recruits

    def unsaved(self) -> bool:
        return self.books.army != self._kept

    def tools(self) -> list[Button]:
        sound = not self.books.faults
        tip = None if sound else Text("muster-mend-first")
        return [
            Button("fight", Text("muster-fight"), self._fight if sound else None, tip=tip),
            Button(
                "keep", Text("muster-keep"), self._done if sound else None, tip=tip, primary=True
            ),
        ]

    def body(self, canvas: Canvas, rect: Rect) -> int:
        left = rect.move_to(width=rect.width * 2 // 5)
        right = Rect(left.right + _GUTTER, rect.y, rect.right - left.right - _GUTTER, 0)
        return max(self._list(canvas, left), self._army(canvas, right))

    def _list(self, canvas: Canvas, rect: Rect) -> int:
        books, army = self.books, self.books.army
        rename = partial(self._amend, "name")
        text_box(canvas, "name", rect.move_to(height=HEIGHT), army.name, rename)
        y = HEIGHT + 8
        budgets = [(each, Text("quick-points", points=each)) for each in self._budgets]
        buttons = one_of("budget", budgets, books.budget, self._set_budget)
        private = switch(
            "private", Text("muster-private"), army.private, partial(self._amend, "private")
        )
        y += (
            flow(
                canvas,
                [*buttons, replace(private, tip=Text("muster-private-tip"))],
                rect.move(0, y),
            )
            + 10
        )
        y += self._purse(canvas, rect.move(0, y)) + 6
        y += flow(canvas, self._short_cuts(rect.move(0, y + HEIGHT).topleft), rect.move(0, y)) + 8
        y += draw_faults(canvas, rect.move(0, y), books.faults)
        if books.offered is not None:
            y += canvas.paragraph(books.offered.name, rect.move(0, y), HEADING)
            y += canvas.paragraph(books.offered.about, rect.move(0, y), SMALL) + 6
        for number, offer in enumerate(books.offers):
            self._offer(canvas, rect.move(0, y).move_to(height=_ROW - 6), number, offer)
            y += _ROW
        return y

    def _short_cuts(self, at: Point) -> list[Button]:
        books = self.books
        fill = partial(books.fill, Random(self.app.now)) if books.offered else None
        return [
            Button("fill", Text("muster-fill"), fill, icon="dice_multiple"),
            Button(
                "own",
                Text("muster-add-own"),
                partial(self._list_characters, at),
                icon="account",
            ),
            Button(
                "rest",
                Text("muster-rest"),
                books.rest if books.is_hurt else None,
                tip=Text("muster-rest-tip"),
            ),
        ]

    def _purse(self, canvas: Canvas, rect: Rect) -> int:
        spent, budget = points_of(self.books.army), self.books.budget
        words = Text("muster-spent", spent=spent, budget=budget)
        y = canvas.paragraph(words, rect, LABEL) + 2
        bar = Rect(rect.x, rect.y + y, rect.width, 8)
        canvas.fill(bar, RAISED, 4)
        filled = bar.move_to(width=round(bar.width * min(1, spent / budget)))
        canvas.fill(filled, DANGER if spent > budget else FOCUS, 4)
        return y + 12

    def _offer(self, canvas: Canvas, row: Rect, number: int, offer: Offer) -> None:
        books = self.books
        (least, most), count = books.bounds(offer), books.count(offer)
        refusal = books.why_not_add(offer)
        fewer = partial(books.remove_last, offer) if count else None
        more = None if refusal else partial(books.add, offer)
        rest = from_right(
            canvas,
            [
                Button(f"fewer-{number}", press=fewer, icon="minus"),
                Button(f"more-{number}", press=more, icon="plus", tip=refusal),
            ],
            row,
        )
        state, key = books.sample(offer)
        draw_piece(canvas, row.topleft, state, state.pieces[key])
        words = Rect(row.x + PICTURE, row.y, rest.width - PICTURE - 34, 18)
        canvas.text(capitalised(canvas, books.label(offer)), words, LABEL)
        about = Text(
            "muster-offer",
            post=Text(f"muster-post-{offer.recruit.post}"),
            points=price(books.army.rules, offer.recruit),
            least=least,
            most=most,
            fixed=least == most,
        )
        style = SMALL.coloured(FOCUS if not least <= count <= most else MUTED)
        canvas.text(about, words.move(0, 18), style)
        canvas.text(
            str(count), rest.move_to(width=30, right=rest.right - 2), Style(size=18), "right"
        )

    def _army(self, canvas: Canvas, rect: Rect) -> int:
        army, y = self.books.army, 0
        person = recruiter_of(army.rules).person
        for heading, people in (("briefing-leaders", True), ("briefing-troops", False)):
            y += canvas.paragraph(Text(heading), rect.move(0, y), HEADING) + 4
            for index, recruit in enumerate(army.recruits):
                if (recruit.kind == person) is people:
                    self._recruit(canvas, rect.move(0, y).move_to(height=HEIGHT), index, people)
                    y += HEIGHT + 4
            y += 8
        if army.fallen:
            y += canvas.paragraph(Text("muster-fallen"), rect.move(0, y), HEADING) + 2
        for each in army.fallen:
            line = Said(f"{each.name}: {', '.join(filter(None, (each.fate, each.battle)))}")
            y += canvas.paragraph(line, rect.move(0, y), SMALL)
        return y

    def _recruit(self, canvas: Canvas, row: Rect, index: int, is_person: bool) -> None:
        books = self.books
        recruit = books.army.recruits[index]
        if not on_screen(canvas, row):
            return
        Button(
            f"drop-{index}",
            press=partial(books.remove, index),
            icon="close",
            tip=Text("muster-dismiss"),
        ).draw(canvas, row.move_to(width=HEIGHT, right=row.right))
        posts = row.move_to(width=110, right=row.right - HEIGHT - 4)
        choose = partial(self._list_posts, posts.bottomleft, index)
        Button(
            f"post-{index}",
            Text(f"muster-post-{recruit.post}"),
            choose,
            tip=Text("muster-post-tip"),
        ).draw(canvas, posts)
        box = row.move_to(width=row.width // 3)
        text_box(canvas, f"name-{index}", box, recruit.name, partial(books.rename, index))
        about = Rect(box.right + 8, row.y, posts.x - box.right - 14, HEIGHT)
        if is_person:
            edit = Button(
                f"edit-{index}",
                press=partial(self._edit, index),
                icon="pencil",
                tip=Text("muster-sheet"),
            )
            edit.draw(canvas, about.move_to(width=HEIGHT))
            about = Rect(about.x + HEIGHT + 6, row.y, about.width - HEIGHT - 6, HEIGHT)
        canvas.text(str(price(books.army.rules, recruit)), about, LABEL, "right")
        summary, about = (
            capitalised(canvas, books.summary(recruit)),
            about.move_to(width=about.width - 36),
        )
        lines = len(canvas.wrap(summary, about.width, _TINY))
        canvas.paragraph(
            summary, about.move(0, (HEIGHT - min(2, lines) * _TINY.height) // 2), _TINY, most=2
        )

    def _list_posts(self, at: Point, index: int) -> None:
        change = partial(self.books.post, index)
        posts = [(post, Text(f"muster-post-{post}")) for post in Post]
        self._pop_up(at, one_of("post", posts, self.books.army.recruits[index].post, change))

    def _list_characters(self, at: Point) -> None:
        buttons, rules = [], self.books.army.rules
        for path in kept(CHARACTERS):
            with suppress(BadInput):
                if (alone := read_character(path)).rules is rules:
                    add, note = partial(self.books.enlist, alone.recruits[0]), str(points_of(alone))
                    buttons.append(Button(f"own-{path.stem}", alone.name, add, note=note))
        if buttons:
            self._pop_up(at, buttons)
        else:
            self.app.notify(Text("muster-no-characters"))

    def _pop_up(self, at: Point, buttons: Sequence[Button]) -> None:
        self.app.push(Popup(self.app, at, buttons))

    def _edit(self, index: int) -> None:
        army, put = self.books.army, partial(self.books.put, index)
        self.app.push(SheetEditor(self.app, army.rules, army.recruits[index], put))

    def _set_budget(self, points: int) -> None:
        books = self.books
        books.budget = points
        if books.offered is not None and books.army.recruits == self._least:
            least = least_of(books.offered, Random(self.app.now), points)
            self._least = translated(least, self.app.canvas.words).recruits
            self._amend("recruits", self._least)

    def _amend(self, field: str, value: Any) -> None:
        self.books.army = replace(self.books.army, **{field: value})

    def _save(self) -> bool:
        army = self.books.finished() if self._path else newly_named(self.books.finished())
        try:
            self._path = keep(army, ARMIES, self._path)
        except BadInput as error:
            tell(self.app, Text("muster-not-kept"), str(error))
            return False
        self._kept = self.books.army = army
        return True

    def _done(self) -> None:
        if self._save():
            self.app.pop()

    def _fight(self) -> None:
        if self._save():
            self.app.pop()
            self.app.navigation.quick_battle(self.books.army)
