"""What a rule set says of an army outside any battle: what it is worth, and how it is led."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias

from game.engine.scenario_model import Model, PiecePlacement

# A property as an author writes it.
Value: TypeAlias = str | int | bool
Properties: TypeAlias = Mapping[str, Value]


class Recruiter(Protocol):
    # The classes of object for a body of troops, and for a leader or hero.
    unit: str
    person: str
    # A person stands behind his line, and not in a unit's hex.
    people_stand_apart: bool

    def might(self, piece: PiecePlacement, tables: Model) -> float:
        """What its ratings are worth, in points. Its type's price then scales this."""

    def commands(self, person: PiecePlacement, tables: Model) -> bool:
        """Whether he leads the whole army."""

    def in_line(
        self, unit: PiecePlacement, line: str, people: Sequence[PiecePlacement]
    ) -> Properties:
        """What a unit gains by standing in a named line. Its people come nearest first."""

    def side(self, pieces: Sequence[PiecePlacement], tables: Model, attacks: bool) -> Properties:
        """The properties of the side that fields these pieces."""
