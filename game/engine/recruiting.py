"""What a rule set says of an army outside any battle: what it is worth, and how it is led."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from game.engine.ids import PieceId
from game.engine.parts import Piece, Task
from game.engine.presentation import Block
from game.engine.scenario_model import Model, PiecePlacement
from game.engine.state import State
from game.engine.text import Text

# A property as an author writes it.
Value: TypeAlias = str | int | bool
Properties: TypeAlias = Mapping[str, Value]


class Entry(NamedTuple):
    """One line of a character's sheet, with the value that is in force."""

    key: str
    label: Text
    value: Value | tuple[str, ...]
    # For a property that is a list such as "potence 3, celerity 1", this entry's name in it.
    part: str = ""
    # A number that is shown as so many dots, and the words for a choice.
    dots: int = 0
    names: Callable[[str], Text] | None = None
    # A property that cannot be set along with it.
    instead_of: str = ""


class Section(NamedTuple):
    title: Text
    entries: Sequence[Entry]


class Encounter(NamedTuple):
    """A duel or a parley with no battle round it."""

    tasks: tuple[Task, ...]
    # What wears a person down in it, and how much of that he has suffered of all that he can.
    measure: Text
    wear: Callable[[State, Piece], tuple[int, int]]
    # The unit that each person needs, if he cannot be alone.
    company: Properties | None = None


class Recruiter(ABC):
    # The classes of object for a body of troops, and for a leader or hero.
    unit: ClassVar[str]
    person: ClassVar[str]
    # A person stands behind his line, and not in a unit's hex.
    people_stand_apart: ClassVar[bool]
    # The properties that mean nothing outside one battle, and those that rest clears.
    of_one_battle: ClassVar[Collection[str]]
    hurts: ClassVar[Collection[str]]
    # What makes a person the commander, and what takes any command from him.
    promotion: ClassVar[Properties]
    demotion: ClassVar[Properties]

    @abstractmethod
    def might(self, piece: PiecePlacement, tables: Model) -> float:
        """What its ratings are worth, in points. Its type's price then scales this."""

    @abstractmethod
    def commands(self, person: PiecePlacement, tables: Model) -> bool:
        """Whether he leads the whole army."""

    @abstractmethod
    def in_line(
        self, unit: PiecePlacement, line: str, people: Sequence[PiecePlacement]
    ) -> Properties:
        """What a unit gains by standing in a named line. Its people come nearest first."""

    @abstractmethod
    def side(self, pieces: Sequence[PiecePlacement], tables: Model, attacks: bool) -> Properties:
        """The properties of the side that fields these pieces."""

    @abstractmethod
    def carried_over(self, final: State, piece: Piece, placed: PiecePlacement) -> Properties:
        """What a battle has changed in one who lived through it. An empty value unsets."""

    @abstractmethod
    def sheet(self, person: PiecePlacement, tables: Model) -> Sequence[Section]:
        """Laid out as at the table."""

    def derived(self, state: State, person: PieceId) -> Sequence[Block]:
        """The figures that follow from his sheet."""
        return state.scenario.rules.presenter.card(state, person).blocks
