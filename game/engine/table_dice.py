"""Asks the players for what their real dice show."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from random import Random
from typing import Any

from game.engine.decisions import Blank, Composed, Menu
from game.engine.dice import Affects, BestOf, Die, Roll, Successes, Tally, total_of
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.text import Note, Text, signed


class RealDice(StrEnum):
    """Which open rolls the players throw. The game rolls the rest."""

    OFF = auto()
    HEROES = auto()
    ALL = auto()

    @classmethod
    def of(cls, table_dice: bool) -> RealDice:
        return cls.ALL if table_dice else cls.OFF

    def covers(self, state: State, actor: PieceId | Side | None) -> bool:
        if self is RealDice.HEROES:
            return isinstance(actor, PieceId) and state.pieces[actor].is_person
        return self is RealDice.ALL


def due(purpose: Note) -> Text:
    """The name of a roll to come: its purpose's message, with `-due` after the key."""
    about = purpose.text()
    return Text(f"{about.key}-due", **about.arguments)


@frozen
class ThrowDice(Note):
    count: int
    sides: int
    actor: PieceId | Side | None
    number: str
    roll: Text | None = None
    # How the dice will be read, such as the difficulty.
    terms: tuple[Text, ...] | None = None


@frozen
class Typed:
    """The faces, or a pool's successes and ones. Left empty, it lets the game roll."""

    faces: str = ""
    tally: str = ""

    @property
    def is_counted(self) -> bool:
        return bool(self.tally.strip())

    @property
    def is_empty(self) -> bool:
        return not (self.faces.strip() or self.is_counted)


def is_throw(answer: object) -> bool:
    """Whether a stored answer gave dice, and was no choice."""
    return isinstance(answer, dict) and "faces" in answer


class Throw(Composed[Typed]):
    confirm = Text("engine-throw")
    rolls = True

    def __init__(
        self,
        side: Side | None,
        actor: PieceId | Side | None,
        purpose: Note,
        roll: Roll[Any],
        rules: str,
    ) -> None:
        self.actor, self.pool, self.modifiers = actor, roll.pool, roll.modifiers
        self.die, self.count = roll.pool.die, roll.pool.count
        sides, terms = len(self.die.faces), _terms(roll, rules) or None
        prompt = ThrowDice(self.count, sides, actor, purpose.rule, due(purpose), terms)
        super().__init__(side, prompt)

    @property
    def default(self) -> Typed:
        return Typed()

    def sample(self, random: Random) -> Typed:
        return Typed()

    def menus(self, draft: Typed, piece: PieceId | None = None) -> Sequence[Menu[Typed]]:
        return ()

    def blanks(self, draft: Typed) -> Sequence[Blank[Typed]]:
        faces = Blank(Text("engine-faces"), draft.faces, lambda text: replace(draft, faces=text))
        if not isinstance(self.pool, Successes):
            return [faces]
        tally = Blank(Text("engine-tally"), draft.tally, lambda text: replace(draft, tally=text))
        return [faces, tally]

    def objection(self, draft: Typed) -> Text | None:
        if draft.is_empty:
            return None
        if draft.is_counted:
            return self._miscounted(draft)
        words = _words(draft.faces)
        for word in words:
            if self._face(word) not in self.die.faces:
                return Text("engine-no-such-face", face=word, low=self.die.low, high=self.die.high)
        if len(words) != self.count:
            return Text("engine-wrong-number-of-faces", typed=len(words), wanted=self.count)
        return None

    def faces(self, draft: Typed) -> tuple[int, ...]:
        return tuple(map(self._face, _words(draft.faces)))

    def tally(self, draft: Typed) -> Tally | None:
        """A single number means that there were no ones."""
        if not draft.is_counted:
            return None
        successes, ones, *_ = *map(_number, _words(draft.tally)), 0, 0
        return Tally(successes, ones)

    def _miscounted(self, draft: Typed) -> Text | None:
        if draft.faces.strip() or not isinstance(self.pool, Successes):
            return Text("engine-faces-or-successes")
        if len(_words(draft.tally)) not in (1, 2) or self.tally(draft) not in self.pool.ways():
            return Text("engine-no-such-tally", count=self.count)
        return None

    def _face(self, word: str) -> int:
        face = _number(word)
        # The face marked 0 on a real ten-sided die.
        return 10 if face == 0 and self.die == Die(1, 10) else face


def _terms(roll: Roll[Any], rules: str) -> tuple[Text, ...]:
    terms = []
    if isinstance(roll.pool, BestOf) and roll.pool.keep < roll.pool.count:
        terms.append(Text("engine-throw-keeps", keep=roll.pool.keep))
    if added := total_of(roll.modifiers, Affects.TOTAL):
        terms.append(Text("engine-throw-adds", added=signed(added)))
    if roll.difficulty is not None:
        terms.append(Text(f"{rules}-roll-needs", difficulty=roll.difficulty))
    return tuple(terms)


def _number(word: str) -> int:
    """What is no number gives -1, which no die shows."""
    return int(word) if word.isdecimal() and len(word) < 4 else -1


def _words(typed: str) -> list[str]:
    return re.findall(r"[^\s,;]+", typed)
