"""Edits the text box that has the keyboard, by keys, the clipboard and the mouse."""

from __future__ import annotations

import pygame

from game.ui.toolkit.canvas import Point, Spot
from game.ui.toolkit.caret import ERASES, MOVES, Caret


class Typist:
    """A screen owns the text of its boxes. Only the caret of the one last touched is kept here."""

    def __init__(self) -> None:
        self._box, self._caret = "", Caret()
        # A first click selects everything, to type over it, unless it becomes a drag.
        self._selects_all = False

    def caret_of(self, box: str) -> Caret:
        return self._caret if box == self._box else Caret()

    def leave(self) -> None:
        self._box = ""

    def enter(self, box: Spot) -> None:
        self._set(box, self._caret_in(box).selecting_all())

    def type(self, box: Spot, typed: str) -> None:
        self._set(box, self._caret_in(box).typed(typed))

    def key(self, box: Spot, name: str, shift: bool, control: bool) -> bool:
        """Returns whether the key is one for a text box."""
        caret = self._caret_in(box)
        if name in MOVES:
            self._set(box, caret.moved(name, shift, control))
        elif name in ERASES:
            self._set(box, caret.erased(name, control))
        elif control and name == "a":
            self.enter(box)
        elif control and name == "v":
            self.type(box, " ".join(pygame.scrap.get_text().splitlines()))
        elif control and name in ("c", "x") and caret.selection:
            pygame.scrap.put_text(caret.selection)
            if name == "x":
                self.type(box, "")
        return len(name) == 1 or name in ("space", *MOVES, *ERASES)

    def press(self, box: Spot, at: Point, shift: bool, twice: bool) -> None:
        self._selects_all = twice or box.id != self._box
        self._point(box, at, shift)

    def drag(self, box: Spot, at: Point) -> None:
        self._point(box, at, selects=True)

    def release(self, box: Spot) -> None:
        if self._selects_all and not self._caret.selection:
            self.enter(box)

    def _point(self, box: Spot, at: Point, selects: bool) -> None:
        assert box.typing is not None
        self._set(box, self._caret_in(box).placed(box.typing.stop_at(at[0]), selects))

    def _caret_in(self, box: Spot) -> Caret:
        assert box.typing is not None
        return self.caret_of(box.id).within(box.typing.text)._replace(first=box.typing.first)

    def _set(self, box: Spot, caret: Caret) -> None:
        assert box.typing is not None
        self._box, self._caret = box.id, caret
        if caret.text != box.typing.text:
            box.typing.change(caret.text)
