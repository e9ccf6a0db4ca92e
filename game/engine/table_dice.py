"""Asks the players for the faces of real dice."""

from __future__ import annotations

import re
from collections.abc import Sequence
from random import Random

from game.engine.decisions import Blank, Composed, Menu
from game.engine.dice import Die, Modifier
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.text import Note, Text


@frozen
class ThrowDice(Note):
    count: int
    sides: int
    actor: PieceId | Side | None
    number: str


@frozen
class Typed:
    """Left empty, it lets the game roll."""

    faces: str = ""


class Throw(Composed[Typed]):
    confirm = Text("engine-throw")
    rolls = True

    def __init__(
        self, side: Side | None, prompt: ThrowDice, die: Die, modifiers: Sequence[Modifier]
    ) -> None:
        super().__init__(side, prompt)
        self.die, self.count, self.modifiers = die, prompt.count, modifiers

    @property
    def default(self) -> Typed:
        return Typed()

    def sample(self, random: Random) -> Typed:
        return Typed()

    def menus(self, draft: Typed, piece: PieceId | None = None) -> Sequence[Menu[Typed]]:
        return ()

    def blanks(self, draft: Typed) -> Sequence[Blank[Typed]]:
        return [Blank(Text("engine-faces"), draft.faces, Typed)]

    def objection(self, draft: Typed) -> Text | None:
        if not draft.faces.strip():
            return None
        words = _words(draft)
        for word in words:
            if self._face(word) not in self.die.faces:
                return Text("engine-no-such-face", face=word, low=self.die.low, high=self.die.high)
        if len(words) != self.count:
            return Text("engine-wrong-number-of-faces", typed=len(words), wanted=self.count)
        return None

    def faces(self, draft: Typed) -> tuple[int, ...]:
        return tuple(map(self._face, _words(draft)))

    def _face(self, word: str) -> int:
        face = int(word) if word.isdecimal() and len(word) < 4 else -1
        # The face marked 0 on a real ten-sided die.
        return 10 if face == 0 and self.die == Die(1, 10) else face


def _words(draft: Typed) -> list[str]:
    return re.findall(r"[^\s,;]+", draft.faces)
