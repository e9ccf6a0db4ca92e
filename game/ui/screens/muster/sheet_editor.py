"""A character's sheet, with his card beside it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine.presentation import Wording
from game.engine.recruiting import Entry, Section
from game.engine.ruleset import RuleSet
from game.engine.text import Text
from game.errors import BadInput
from game.scenario.muster.army import Recruit, recruiter_of
from game.scenario.muster.lists import price
from game.scenario.muster.sheets import Sheet
from game.ui.screens.army_lists import PICTURE, capitalised, draw_piece
from game.ui.screens.muster.editor import Editor, draw_faults
from game.ui.toolkit.blocks import HEADING, Blocks
from game.ui.toolkit.canvas import Canvas, Spot, Style
from game.ui.toolkit.dialog import Popup, tell
from game.ui.toolkit.screen import Window
from game.ui.toolkit.text_box import text_box
from game.ui.toolkit.theme import FOCUS, MUTED, PANEL
from game.ui.toolkit.widgets import HEIGHT, LABEL, SMALL, Button, switch

_CARD = 320
_GUTTER = 26
_NARROWEST = 250
_ROW = 29
_DOT = 17
_NAME = Style(size=14)


class SheetEditor(Editor):
    """`keep` is given him when the player is done, and may raise `BadInput`."""

    def __init__(
        self, app: Window, rules: RuleSet, recruit: Recruit, keep: Callable[[Recruit], object]
    ) -> None:
        super().__init__(app, Text("muster-sheet"))
        self.sheet, self._first, self._keep = Sheet(rules, recruit), recruit, keep

    def unsaved(self) -> bool:
        return self.sheet.recruit != self._first or bool(self.sheet.faults)

    def tools(self) -> list[Button]:
        faults = self.sheet.faults
        done, tip = (None, Text("muster-mend-first")) if faults else (self._done, None)
        return [Button("keep", Text("muster-keep"), done, tip=tip, primary=True)]

    def body(self, canvas: Canvas, rect: Rect) -> int:
        left = rect.move_to(width=rect.width - _CARD - _GUTTER)
        name = str(self.sheet.keys["name"])
        text_box(
            canvas, "name", left.move_to(height=HEIGHT), name, partial(self.sheet.change, "name")
        )
        height = HEIGHT + 10 + self._sections(canvas, left.move(0, HEIGHT + 10))
        # The card keeps in view, since it is the reason for every change.
        card = Rect(rect.right - _CARD, max(rect.y, self.top + 18), _CARD, 0)
        draw = partial(self._card, canvas, card.inflate(-24, 0).move(0, 10))
        canvas.fill(card.move_to(height=canvas.measure(draw) + 20), PANEL, 8)
        return max(height, draw() + 20)

    def _card(self, canvas: Canvas, rect: Rect) -> int:
        sheet = self.sheet
        canvas.state = state = sheet.parade.state
        key, words = (
            sheet.parade.id_of(sheet.shown),
            rect.move(PICTURE, 0).move_to(width=rect.width - PICTURE),
        )
        draw_piece(canvas, rect.topleft, state, state.pieces[key])
        y = canvas.paragraph(sheet.shown.name, words, LABEL, most=2)
        points = Text("quick-points", points=price(sheet.rules, sheet.shown))
        y += canvas.paragraph(points, words.move(0, y), SMALL.coloured(FOCUS)) + 8
        y += draw_faults(canvas, rect.move(0, y), sheet.faults)
        blocks = recruiter_of(sheet.rules).derived(state, key)
        return y + Blocks(canvas, "card").draw(blocks, rect.move(0, y))

    def _sections(self, canvas: Canvas, rect: Rect) -> int:
        """Each under the shortest column so far."""
        across = max(1, (rect.width + _GUTTER) // (_NARROWEST + _GUTTER))
        pitch, feet = (rect.width + _GUTTER) // across, [0] * across
        for section in _in_parts(self.sheet.sections):
            index = feet.index(min(feet))
            place = Rect(rect.x + index * pitch, rect.y + feet[index], pitch - _GUTTER, _ROW - 3)
            y = canvas.paragraph(section.title, place, HEADING) + 2
            for entry in section.entries:
                self._entry(canvas, place.move(0, y), entry)
                y += _ROW
            feet[index] += y + 8
        return max(feet)

    def _entry(self, canvas: Canvas, row: Rect, entry: Entry) -> None:
        id, label = (
            "-".join(filter(None, (entry.key, entry.part))),
            capitalised(canvas, entry.label),
        )
        if isinstance(entry.value, bool):
            switch(id, label, entry.value, partial(self.sheet.set, entry)).draw(canvas, row)
            return
        if not isinstance(entry.value, int):
            width = self._choice(canvas, row, id, entry)
        elif entry.dots:
            width = self._dots(canvas, row, id, entry, entry.value)
        else:
            width = self._number(canvas, row, id, entry, entry.value)
        canvas.text(label, row.move_to(width=row.width - width - 4), _NAME)

    def _number(self, canvas: Canvas, row: Rect, id: str, entry: Entry, value: int) -> int:
        side = row.height
        box = Rect(row.right - side - 44, row.y, 42, side)
        text_box(canvas, id, box, self.sheet.text(entry), partial(self.sheet.type, entry))
        for step, icon, x in ((-1, "minus", box.x - side - 2), (1, "plus", box.right + 2)):
            change = partial(self.sheet.set, entry, value + step) if value + step >= 0 else None
            Button(f"{id}-{icon}", press=change, icon=icon).draw(canvas, Rect(x, row.y, side, side))
        return 2 * side + 46

    def _dots(self, canvas: Canvas, row: Rect, id: str, entry: Entry, value: int) -> int:
        """A click on the last dot that is filled clears it."""
        dots = max(entry.dots, value)
        for dot in range(1, dots + 1):
            place = Rect(row.right - (dots - dot + 1) * _DOT, row.y, _DOT, row.height)
            fill = partial(self.sheet.set, entry, dot - (dot == value))
            colour = (
                FOCUS if canvas.spot(Spot(f"{id}-{dot}", place, fill)) or dot <= value else MUTED
            )
            canvas.icon("circle" if dot <= value else "circle_outline", place.center, 15, colour)
        return dots * _DOT

    def _choice(self, canvas: Canvas, row: Rect, id: str, entry: Entry) -> int:
        def name(key: str) -> Wording:
            return capitalised(canvas, entry.names(key) if entry.names else key)

        many = isinstance(entry.value, tuple)
        chosen = entry.value if isinstance(entry.value, tuple) else (str(entry.value),)

        def picking(key: str) -> Callable[[], None]:
            toggled = tuple(each for each in (*chosen, key) if each != key or key not in chosen)
            return partial(self.sheet.set, entry, toggled if many else key)

        def open_list() -> None:
            keys = self.sheet.shape(entry.key).choices or ()
            buttons = [Button(f"pick-{k}", name(k), picking(k), on=k in chosen) for k in keys]
            self.app.push(Popup(self.app, place.bottomleft, buttons))

        place = row.move_to(width=row.width * 3 // 5, right=row.right)
        shown = ", ".join(canvas.say(name(key)) for key in chosen) or "—"
        Button(id, shown, open_list).draw(canvas, place)
        return place.width

    def _done(self) -> None:
        try:
            self._keep(self.sheet.recruit)
        except BadInput as error:
            tell(self.app, Text("muster-not-kept"), str(error))
        else:
            self.app.pop()


def _in_parts(sections: Sequence[Section], most: int = 16) -> Iterator[Section]:
    """A section too long for one column, in two."""
    for title, entries in sections:
        half = len(entries) if len(entries) <= most else len(entries) // 2
        yield from (Section(title, part) for part in (entries[:half], entries[half:]) if part)
