"""A question that is answered with buttons and lists, away from the map."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.decisions import Listed, Menu
from game.engine.ids import PieceId, Side
from game.engine.text import Note

T = TypeVar("T")


class Buttons(Listed[T]):
    def __init__(self, side: Side, prompt: Note, menus: Sequence[Menu[T]], default: str) -> None:
        super().__init__(side, prompt)
        self._buttons, self._default = menus, default

    @property
    def default(self) -> str:
        return self._default

    def offer(self, piece: PieceId | None) -> Sequence[Menu[T]]:
        return self._buttons if piece is None else ()
