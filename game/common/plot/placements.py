"""The classes of object that every rule set reads, as authors write them."""

from typing import Annotated

from pydantic import Field

from game.board import Hex, Terrain
from game.engine.ids import Side
from game.engine.scenario_model import Names, Placement

LONGEST_CARD = 2000

_Only = Annotated[tuple[str, ...], Names("piece")]


class Trigger(Placement):
    """Class `event`. It fires once, when all its conditions hold."""

    turn: int | None = Field(None, ge=1, le=999, description="When: this turn has begun.")
    entered_by: Side | None = Field(
        None,
        description="When: a unit of this side stands in the area, in good order and in sight.",
    )
    only: _Only = Field((), description="With entered_by: the names or types that count.")
    lost: Annotated[str, Names("piece")] = Field(
        "", description="When: this piece is killed, destroyed or captured."
    )
    losses: int | None = Field(
        None, ge=1, le=100, description="When: `side` has lost this percentage of its strength."
    )
    after: Annotated[str, Names("event")] = Field("", description="When: this event has fired.")
    delay: int | None = Field(
        None, ge=1, le=999, description="With after: the turns that must pass since it fired."
    )
    unless: Annotated[str, Names("event")] = Field(
        "", description="When: this event has not fired."
    )
    called_by: Side | None = Field(
        None, description="When: this side says so. It is asked once a turn while the rest hold."
    )
    chance: int | None = Field(
        None, ge=1, le=100, description="When: this percentage, rolled once a turn, comes up."
    )
    side: Side | None = Field(None, description="The side that losses and penalty are about.")
    say: str = Field("", max_length=LONGEST_CARD, description="Then: a card shows this text.")
    wins: Side | None = Field(None, description="Then: this side wins.")
    penalty: int | None = Field(
        None, ge=1, le=100, description="Then: `side` goes this percentage of the way to defeat."
    )
    terrain: Terrain | None = Field(None, description="Then: the area becomes this terrain.")


class Exit(Placement):
    """Exits of one side that share a name share their count."""

    side: Side = Field(description="The side whose units may leave by it.")
    needed: int | None = Field(None, ge=1, le=5000, description="It wins when this many have left.")
    only: _Only = Field(
        (), description="The names or types that may leave, people too; any unit if empty."
    )
    penalty: int | None = Field(
        None, ge=1, le=100, description="Each takes the enemy this percentage of the way to defeat."
    )


class Zone(Placement):
    side: Side | None = Field(None, description="The side that arranges its army in it.")
    terrain: tuple[Terrain, ...] = Field(
        (), description='Only hexes of these kinds, such as "woods, forest"; any if empty.'
    )


def covered(placement: Placement) -> tuple[Hex, ...]:
    return placement.area or (placement.hex,)
