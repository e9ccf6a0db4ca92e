"""What authors write on a map."""

from __future__ import annotations

import re
from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, field_validator

from game.common.objectives import Objective
from game.engine.scenario_model import OneOf, Options, PiecePlacement
from game.engine.state import State
from game.errors import invalid
from game.rules.edad_oscura.model.terms import Ability, Attribute, Kind, Virtue
from game.rules.edad_oscura.tables import HeroType, Tables


class Initiative(StrEnum):
    DEXTERITY_WITS = auto()
    WITS_ALERTNESS = auto()


class HeroOrder(StrEnum):
    INITIATIVE = auto()
    LISTED = auto()


class Dawn(StrEnum):
    SURVIVORS = auto()
    DEFENDER = auto()
    OBJECTIVES = auto()


class EdadOscuraOptions(Options):
    turn_limit: int = Field(10, ge=1, le=999, description="The last turn before dawn.")
    dawn: Dawn = Field(
        Dawn.SURVIVORS,
        description="Who wins at dawn: the side with the greater share of survivors, "
        "the defender (the second side), or the one with more objectives.",
    )
    break_percent: int = Field(
        0, ge=0, le=100, description="A side loses with less than this share of its soldiers."
    )
    initiative: Initiative = Field(
        Initiative.DEXTERITY_WITS, description="The two traits that make a hero's initiative."
    )
    hero_order: HeroOrder = Field(
        HeroOrder.INITIATIVE, description="Heroes act by falling initiative, or as listed."
    )
    rear_archery: bool = Field(True, description="Heroes with bows may shoot from the rear.")
    encounter: Literal["duel"] | None = Field(
        None, description="No battle: only this, between each side's one hero."
    )
    narrator: bool = Field(False, description="A Narrator may step in before rolls and phases.")


def options(state: State) -> EdadOscuraOptions:
    return state.scenario.options_as(EdadOscuraOptions)


class HostPlacement(PiecePlacement):
    type: Annotated[str, OneOf("hosts", rule="E2.1")] = Field(
        "foot", description="Gives its level and kind."
    )
    soldiers: int = Field(100, ge=1, le=100_000, description="How many soldiers it has.")
    level: int | None = Field(None, ge=3, le=8, description="From 3 for a mob to 8 for ghouls.")
    kind: Kind | None = Field(None, description="Foot or horse.")


def _dots(trait: str, least: int = 0) -> Any:
    return Field(None, ge=least, le=10, description=f"{trait}, in place of the type's.")


_RATED = re.compile(r"\s*([^\W\d][\w ]*?)[\s:=]*(?<!\d)(\d{1,9})\s*")


class HeroPlacement(PiecePlacement):
    """A hero goes in the hex of a friendly host. Whatever is left unset comes from his type."""

    faces: ClassVar[bool] = False
    type: Annotated[str, OneOf("heroes")] = Field("cainite", description="The sheet to start from.")
    leader: bool = Field(False, description="Whether this hero leads the army.")
    mortal: bool | None = Field(None, description="A mortal has no blood, frenzy or powers.")
    generation: int | None = Field(None, description="From 13 down to 4, the most potent.")
    blood: int | None = Field(None, ge=0, description="Blood at the start; full if unset.")
    lethal: int = Field(0, ge=0, le=10, description="The lethal wounds that he starts with.")
    aggravated: int = Field(0, ge=0, le=10, description="The aggravated ones.")
    self_control: int | None = _dots("Self-Control")
    instinct: int | None = _dots("Instinct")
    strength: int | None = _dots("Strength", 1)
    dexterity: int | None = _dots("Dexterity", 1)
    stamina: int | None = _dots("Stamina", 1)
    charisma: int | None = _dots("Charisma", 1)
    perception: int | None = _dots("Perception", 1)
    intelligence: int | None = _dots("Intelligence", 1)
    wits: int | None = _dots("Wits", 1)
    alertness: int | None = _dots("Alertness")
    archery: int | None = _dots("Archery")
    athletics: int | None = _dots("Athletics")
    brawl: int | None = _dots("Brawl")
    dodge: int | None = _dots("Dodge")
    intimidation: int | None = _dots("Intimidation")
    leadership: int | None = _dots("Leadership")
    melee: int | None = _dots("Melee")
    ride: int | None = _dots("Ride")
    disciplines: tuple[str, ...] = Field(
        (), description='Added to the type\'s, as in "potence 3, celerity 1". 0 takes one away.'
    )
    weapons: Annotated[tuple[str, ...], OneOf("weapons")] = Field(
        (), description='In place of the type\'s, as in "sword, bow". "hands" leaves him unarmed.'
    )
    armour: Annotated[str | None, OneOf("armour")] = Field(None, description="What he wears.")
    mounted: bool | None = Field(None, description="Whether he starts on horseback.")

    @field_validator("disciplines")
    @classmethod
    def _rated(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        for entry in entries:
            if not _RATED.fullmatch(entry):
                raise invalid("edad-discipline-dots", entry=entry)
        return entries

    def sheet(self, tables: Tables) -> HeroType:
        """His type, with what this object overrides."""
        base = tables.heroes[self.type]
        given = {field: value for field, value in self if value not in (None, ())}
        plain = ("mortal", "generation", "weapons", "armour", "mounted")
        rated = (found.groups() for entry in self.disciplines if (found := _RATED.fullmatch(entry)))
        disciplines = {name.lower().replace(" ", "_"): int(dots) for name, dots in rated}
        return base.model_copy(
            update={field: given[field] for field in plain if field in given}
            | {
                "virtue": {each: given[each] for each in Virtue if each in given} or base.virtue,
                "attributes": base.attributes | {a: given[a] for a in Attribute if a in given},
                "abilities": base.abilities | {a: given[a] for a in Ability if a in given},
                "disciplines": base.disciplines | disciplines,
            }
        )

    def called(self, tables: Tables) -> str:
        """An object with no name of its own is called as its type is."""
        unnamed = self.name.casefold() in ("", self.type.casefold())
        return (unnamed and tables.heroes[self.type].name) or self.name or self.type


class ObjectivePlacement(Objective):
    value: int = Field(1, ge=0, le=99, description="How many objectives it counts as at dawn.")
