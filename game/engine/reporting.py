"""How a rule set tells of a battle: what is at stake, and what befell each piece.

The briefing, the roster and the pages after a battle are written from these. Both read only
states and recorded lines, so they serve for a battle that was fought under older rules.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.engine.frozen import name_of
from game.engine.ids import PieceId, Side
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.state import State
from game.engine.text import Note, Text


class Way(NamedTuple):
    """`side` gains by it. It comes about when `reached` has risen to `needed`."""

    side: Side
    words: Text
    reached: int = 0
    needed: int = 1
    # What those two count; None for a thing that simply happens.
    measure: Text | None = None


class Stakes(Protocol):
    def measure(self, view: State) -> Text:
        """What `nearness` counts, such as "Rout points"."""

    def nearness(self, view: State, side: Side) -> tuple[int, int]:
        """What a side has lost, and the loss that beats it."""

    def tolls(self, view: State, side: Side) -> Mapping[PieceId, int] | None:
        """What each fallen piece adds to that loss; None where the loss is the harm itself."""

    def aim(self, view: State, side: Side) -> Text:
        """How a side wins outright."""

    def ways(self, view: State, side: Side) -> Sequence[Way]:
        """What else a side wins or gains by, with how near each is."""

    def terms(self, view: State) -> Sequence[Text]:
        """How the battle is decided otherwise, which is the same for both sides."""

    def verdict(self, final: State) -> Text:
        """Why a battle that is over ended as it did."""

    def standing(self, view: State, side: Side) -> Text:
        """A side's figures, as far as they bear on who wins."""


class Blame(NamedTuple):
    """A cause in a few words, and the pieces behind it, who may be friends."""

    cause: Text
    by: tuple[PieceId, ...] = ()


class Scene(NamedTuple):
    """One line among all that the reader may know, and how things stood just before it."""

    lines: Sequence[Line]
    place: int
    state: State

    @property
    def line(self) -> Line:
        return self.lines[self.place]

    def earlier(self) -> Iterator[Line]:
        """The latest first."""
        return (self.lines[place] for place in range(self.place - 1, -1, -1))

    def later(self) -> Iterator[Line]:
        return (self.lines[place] for place in range(self.place + 1, len(self.lines)))

    def enemies(self, line: Line, piece: Piece) -> tuple[PieceId, ...]:
        """Those that a line names who are not on a piece's side."""
        return tuple(key for key in named(line) if self.state.pieces[key].side is not piece.side)


class Reporter(Protocol):
    # What harm to units is counted in, such as "Hits".
    measure: Text

    def is_unit(self, piece: Piece) -> bool:
        """Whether it is a body of troops, and not one person."""

    def kind(self, piece: Piece) -> Text: ...

    def rating(self, units: Sequence[Piece]) -> Text:
        """How good or how many some units of one kind are."""

    def conditions(self, view: State, piece: Piece) -> Sequence[Text]:
        """A word or two for each state that a piece in the fight is in, the gravest first."""

    def fate(self, piece: Piece) -> Text | None:
        """What has put it out of the fight, for now or for good."""

    def harm(self, line: Line, before: Piece, after: Piece) -> int:
        """What a line that changed a piece did to it."""

    def amount(self, piece: Piece, harm: int) -> Text:
        """Harm to a piece in words, such as "3 hits"."""

    def blame(self, scene: Scene, piece: Piece) -> Blame:
        """For the harm that the scene's line does to a piece."""

    def downfall(self, scene: Scene, piece: Piece) -> Blame | None:
        """For the fate that the scene's line gives it; None if that came of its last harm."""


def tells_of(line: Line, *kinds: type[Note]) -> bool:
    """Whether a line records an event or a roll of one of these classes."""
    return any(line.text.key == name_of(kind) for kind in kinds)


def named(line: Line) -> tuple[PieceId, ...]:
    """The pieces in a line, in order."""
    return tuple(dict.fromkeys(each for each in line.text.mentions() if isinstance(each, PieceId)))
