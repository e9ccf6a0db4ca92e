"""An army, and each piece in it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from functools import cache
from typing import Any

from game.engine.recruiting import Recruiter, Value
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Colour, Model, PiecePlacement

MOST_RECRUITS = 200
# These say where and when a piece stands in one scenario, so an army does not keep them.
OF_THE_SCENARIO = frozenset(PiecePlacement.model_fields)


class Post(StrEnum):
    """A place in the line of battle, from the front."""

    SCREEN = auto()
    FRONT = auto()
    SECOND = auto()
    RESERVE = auto()
    WINGS = auto()


@dataclass(frozen=True)
class Recruit:
    """A unit or a person. `piece` has its name and ratings; its hex and side mean nothing."""

    kind: str
    piece: PiecePlacement
    post: Post = Post.FRONT
    # Hexes from one to the next in its line, and how many share each.
    spacing: int = 1
    stack: int = 1
    note: str = ""

    @property
    def name(self) -> str:
        return self.piece.name

    @property
    def type(self) -> str:
        return str(getattr(self.piece, "type", ""))

    @property
    def ratings(self) -> dict[str, Value]:
        """Those that are set, as an author writes them."""
        fields = (name for name in type(self.piece).model_fields if name not in OF_THE_SCENARIO)
        given = ((name, getattr(self.piece, name)) for name in fields)
        chosen = (each for each in given if each[0] in self.piece.model_fields_set | {"type"})
        return {name: _written(value) for name, value in chosen if value not in (None, (), "")}

    def named(self, name: str) -> Recruit:
        return replace(self, piece=self.piece.model_copy(update={"name": name}))


class Fallen(Model):
    name: str
    fate: str = ""
    battle: str = ""


@dataclass(frozen=True)
class Army:
    rules: RuleSet
    name: str
    recruits: tuple[Recruit, ...]
    colour: Colour | None = None
    # The id of the list that it was bought from, if any.
    bought_from: str = ""
    note: str = ""
    fallen: tuple[Fallen, ...] = ()
    # Its troops are not shown before a battle's briefing.
    private: bool = False

    @property
    def units(self) -> list[Recruit]:
        return [each for each in self.recruits if each.kind == recruiter_of(self.rules).unit]

    @property
    def people(self) -> list[Recruit]:
        return [each for each in self.recruits if each.kind != recruiter_of(self.rules).unit]


def recruiter_of(rules: RuleSet) -> Recruiter:
    assert rules.recruiter is not None
    return rules.recruiter


@cache
def standard_tables(rules: RuleSet) -> Model:
    return rules.tables.model_validate(rules.default_tables())


def _written(value: Any) -> Value:
    if isinstance(value, tuple):
        return ", ".join(str(_written(each)) for each in value)
    plain: Value = value.value if isinstance(value, Enum) else value
    return plain
