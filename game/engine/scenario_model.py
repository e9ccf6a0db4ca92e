"""What a scenario is, and the base models that a rule set extends to say what authors may write.

A field's description is the help that authors see, so give every authored field one.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    cast,
)

from pydantic import BaseModel, ConfigDict, Field

from game.board import Board, Edge, Hex
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side

if TYPE_CHECKING:
    from game.engine.ruleset import RuleSet


class Model(BaseModel):
    """The base of everything read from a file."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


@frozen
class OneOf:
    """Annotates a string, or a tuple of them, that must be a key of one of the tables.

    With `Annotated[str, OneOf("units")]` the reader forgives case and accents, suggests the
    nearest key for a wrong one, and Tiled gets a drop-down list.
    """

    table: str
    # The rule to cite when it is not one of them.
    rule: str = ""


@frozen
class Names:
    """Annotates a string, or a tuple of them, that names another object of the map.

    Tiled gets an object picker, whose choice is read as `#12`. With `or_turn`, a number is a turn.
    """

    what: Literal["piece", "event"]
    or_turn: bool = False


class Former:
    """Annotates a field that is still read, but no longer offered."""


# A turn, or the name of an event.
Cue: TypeAlias = int | str


class Deployment(StrEnum):
    OPEN = "open"
    SECRET = "secret"


class Colour(StrEnum):
    RUST = "rust"
    SKY = "sky"
    INDIGO = "indigo"
    GOLD = "gold"


class Climate(StrEnum):
    GRASS = "grass"
    DUST = "dust"
    SNOW = "snow"


class Options(Model):
    """The properties of the map. A rule set adds its own."""

    title: str = Field("", description="The battle's name; the file's name if left empty.")
    briefing: str = Field("", description="A few sentences shown before the battle.")
    turn_limit: int = Field(12, ge=1, le=999, description="The last turn.")
    climate: Climate = Field(
        Climate.GRASS, description="How the ground is painted. It changes no rule."
    )
    deployment: Deployment = Field(
        Deployment.OPEN, description="Whether sides that have zones see each other deploy."
    )


class SideSetup(Model):
    """An object of class `side`. A rule set adds its own properties."""

    name: str
    edge: Edge = Field(description="The side's home edge.")
    colour: Colour = Field(Colour.RUST, description="Rust and sky unless chosen.")
    holds_out: bool = Field(False, description="It wins if the last turn ends with no winner.")


class Placement(Model):
    """An object on the map. A rule set subclasses it once for each class of object.

    The reader fills in these fields. `area` is every hex whose centre the shape covers.
    """

    id: PieceId
    name: str
    hex: Hex
    area: tuple[Hex, ...] = ()


class PiecePlacement(Placement):
    """An object that belongs to a side. With no name it takes that of its `type`, if it has one.

    Authors give `side` by name, and `facing` as a clock hour or by rotating the object.
    """

    faces: ClassVar[bool] = True
    side: Side = Field(description="Its side, by name or by colour.")
    facing: int = Field(0, ge=0, le=5)
    arrives: Annotated[Cue | None, Names("event", or_turn=True)] = Field(
        None, description="A turn or an event. The piece is off the map until then."
    )
    secret: bool = Field(False, description="The other side is not told that it will arrive.")
    waits_for: Annotated[Cue | None, Names("event", or_turn=True)] = Field(
        None, description="A turn or an event. It takes no orders until then, or until attacked."
    )
    fixed: bool = Field(False, description="It stays where it is while its side deploys.")

    def is_wide(self, tables: Any) -> bool:
        """Whether it fills two hexes, of which `hex` is then its own left."""
        return False


class Label(Placement):
    """A place name printed on the map."""


class Fault(NamedTuple):
    """Something that a rule set finds wrong with a scenario, with the likely fix.

    Make the message with `phrase`, so that it can be read in every language.
    """

    message: str
    placement: PieceId | None = None
    warning: bool = False


M = TypeVar("M", bound=Model)
P = TypeVar("P", bound=Placement)


@dataclass(frozen=True, slots=True, eq=False)
class Scenario:
    """All that a battle starts from, resolved, so that a save can carry it whole."""

    id: str
    rules: RuleSet
    board: Board
    options: Options
    sides: tuple[SideSetup, SideSetup]
    placements: tuple[Placement, ...]
    tables: Model
    # The map's file, if it has tiles or images of the author's own to draw.
    art: Path | None = None
    # A hash of those images, by which they are found in a pack if that file has gone.
    art_sum: str = ""

    @property
    def title(self) -> str:
        return self.options.title or self.id

    def placed(self, kind: type[P]) -> list[P]:
        return cast("list[P]", [*_placed(self, kind)])

    def tables_as(self, kind: type[M]) -> M:
        """The tables, as the rule set's own class. The next two do the same for the rest."""
        return cast(M, self.tables)

    def options_as(self, kind: type[M]) -> M:
        return cast(M, self.options)

    def side_as(self, kind: type[M], side: Side) -> M:
        return cast(M, self.sides[side])


@lru_cache(maxsize=64)
def _placed(scenario: Scenario, kind: type) -> tuple[Placement, ...]:
    return tuple(placement for placement in scenario.placements if isinstance(placement, kind))
