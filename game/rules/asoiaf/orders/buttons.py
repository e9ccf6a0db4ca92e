"""A question that is answered with buttons and lists, away from the map."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.decisions import Listed, Menu, Option
from game.engine.ids import PieceId, Side
from game.engine.text import Note, Text

T = TypeVar("T")

# The answer that leaves the rest of a duel or a parley to the defaults.
LET_IT_RUN = "auto"


class Buttons(Listed[T]):
    def __init__(self, side: Side, prompt: Note, menus: Sequence[Menu[T]], default: str) -> None:
        super().__init__(side, prompt)
        self._buttons, self._default = menus, default

    @property
    def default(self) -> str:
        return self._default

    def offer(self, piece: PieceId | None) -> Sequence[Menu[T]]:
        return self._buttons if piece is None else ()


def drop_down(id: str, label: Text, options: Sequence[Option[T]]) -> list[Menu[T]]:
    """A list of one opens nothing, so its button must say what it does. One of none is left out."""
    if len(options) == 1:
        label = options[0].label or label
    return [Menu(id, label, lambda: options)] if options else []
