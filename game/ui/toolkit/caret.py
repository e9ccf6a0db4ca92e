"""A line of text being edited: where its caret stands, what is selected, and what keys do to it."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import NamedTuple

from game.ui.toolkit.scripts import clusters, reads_leftward

MOVES = ("left", "right", "home", "end")
ERASES = ("backspace", "delete")
_LONGEST = 200
_GAPS = re.compile(r"[\s/\\]+")


class Caret(NamedTuple):
    """The selection runs from `anchor` to `at`. `first` is the first character in sight."""

    text: str = ""
    at: int = 0
    anchor: int = 0
    first: int = 0

    @property
    def span(self) -> slice:
        return slice(*sorted((self.at, self.anchor)))

    @property
    def selection(self) -> str:
        return self.text[self.span]

    def within(self, text: str) -> Caret:
        """It goes to the end of a text that has changed under it."""
        return self if text == self.text else Caret(text, len(text), len(text))

    def selecting_all(self) -> Caret:
        return self._replace(at=len(self.text), anchor=0)

    def placed(self, at: int, selects: bool = False) -> Caret:
        return self._replace(at=at, anchor=self.anchor if selects else at)

    def typed(self, typed: str) -> Caret:
        """In place of the selection. What would make the line too long is left out."""
        before, after = self.text[: self.span.start], self.text[self.span.stop :]
        before += typed[: max(0, _LONGEST - len(before) - len(after))]
        return self._replace(text=before + after).placed(len(before))

    def moved(self, key: str, selects: bool, by_word: bool) -> Caret:
        if key in ("home", "end"):
            return self.placed(0 if key == "home" else len(self.text), selects)
        onward = (key == "right") != reads_leftward(self.text)
        if self.selection and not selects:
            return self.placed(self.span.stop if onward else self.span.start)
        return self.placed(self._next_stop(onward, by_word), selects)

    def erased(self, key: str, all_the_way: bool) -> Caret:
        onward = key == "delete"
        if self.selection:
            return self.typed("")
        to = (len(self.text) if onward else 0) if all_the_way else self._next_stop(onward)
        return self.placed(to, selects=True).typed("")

    def _next_stop(self, onward: bool, by_word: bool = False) -> int:
        places = [gap.end() for gap in _GAPS.finditer(self.text)] if by_word else stops(self.text)
        if onward:
            return min((at for at in places if at > self.at), default=len(self.text))
        return max((at for at in places if at < self.at), default=0)


def stops(text: str) -> list[int]:
    """Where a caret may stand, which is never between a letter and its accent."""
    return list(accumulate(map(len, clusters(text)), initial=0))
