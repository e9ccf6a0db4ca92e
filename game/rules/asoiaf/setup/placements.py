"""What authors write on a map."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, Field

from game.common.objectives import Objective
from game.engine.ids import Side
from game.engine.scenario_model import OneOf, Options, PiecePlacement, Placement, SideSetup
from game.engine.state import State
from game.errors import invalid
from game.rules.asoiaf.model.terms import Ability, Disposition, Kit, Light, Role, Specialty
from game.rules.asoiaf.tables import Rank

Term = TypeVar("Term", Ability, Specialty)


def read_figures(entries: tuple[str, ...], kind: type[Term]) -> dict[Term, int]:
    """Entries such as `long blades 2` or `endurance +2`."""
    figures: dict[Term, int] = {}
    for entry in entries:
        found = re.fullmatch(r"\s*([a-z _]+?)[ :=]*([+-]?\d)\s*", entry.lower())
        if found is None or (name := found[1].replace(" ", "_")) not in list(kind):
            raise invalid(f"asoiaf-{kind.__name__.lower()}", entry=entry, known=list(kind))
        figures[kind(name)] = int(found[2])
    return figures


def read_feelings(entries: tuple[str, ...]) -> dict[str, Disposition]:
    """Entries such as `Lady Quillane: unfriendly`."""
    feelings = {}
    for entry in entries:
        name, _, feeling = (part.strip() for part in entry.rpartition(":"))
        if not name or feeling.lower() not in list(Disposition):
            raise invalid("asoiaf-feeling", entry=entry, known=list(Disposition))
        feelings[name] = Disposition(feeling.lower())
    return feelings


def _specialties(entries: tuple[str, ...]) -> tuple[str, ...]:
    if any(dice < 0 for dice in read_figures(entries, Specialty).values()):
        raise invalid("asoiaf-negative-bonus")
    return entries


def _modifiers(entries: tuple[str, ...]) -> tuple[str, ...]:
    read_figures(entries, Ability)
    return entries


def _feelings(entries: tuple[str, ...]) -> tuple[str, ...]:
    read_feelings(entries)
    return entries


class AsoiafOptions(Options):
    light: Light = Field(Light.DAY, description="Dim light and darkness hamper tests (A6.4).")
    parley: bool = Field(True, description="Whether characters may parley (A12).")
    opening_parley: bool = Field(
        False, description="Whether each side has a parley at any range before turn 1 (A12.1)."
    )
    strict_secrecy: bool = Field(
        False, description="Units pass through hidden friends, so no detour gives one away (A8.4)."
    )
    advanced_orders: bool = Field(
        False, description="Steady units take ten more orders, from Blitz to Split attack (A14)."
    )
    siege_engines: bool = Field(False, description="Engineers work the engines given them (A15).")
    encounter: Literal["duel", "parley"] | None = Field(
        None, description="No battle: only this, between each side's one character."
    )
    surrender_points: int = Field(
        3, ge=1, le=99, description="Points that force a surrender: 3, or 6 if hard (A12.9)."
    )


class House(SideSetup):
    attacker: bool = Field(False, description="The attacker deploys and parleys first.")
    leverage: tuple[str, ...] = Field(
        (), description="Things to bring up in a parley, each worth a bonus die once (A12.7)."
    )


RankOverride = Annotated[Rank | None, Field(description="A rank in place of its type's.")]


class RatedPlacement(PiecePlacement):
    agility: RankOverride = None
    animal_handling: RankOverride = None
    athletics: RankOverride = None
    awareness: RankOverride = None
    cunning: RankOverride = None
    deception: RankOverride = None
    endurance: RankOverride = None
    fighting: RankOverride = None
    marksmanship: RankOverride = None
    persuasion: RankOverride = None
    status: RankOverride = None
    stealth: RankOverride = None
    survival: RankOverride = None
    warfare: RankOverride = None
    will: RankOverride = None

    def ranks(self, usual: Mapping[Ability, int]) -> tuple[tuple[Ability, int], ...]:
        chosen = ((ability, getattr(self, ability) or usual.get(ability)) for ability in Ability)
        return tuple((ability, rank) for ability, rank in chosen if rank is not None)


class UnitPlacement(RatedPlacement):
    type: Annotated[str, OneOf("units", "A2.1")] = Field(description="A unit type from the tables.")
    kind: Annotated[str | None, OneOf("kind", "A2.1")] = Field(
        None, description="Infantry, cavalry and so on, in place of its type's (A2.1)."
    )
    training: Annotated[str | None, OneOf("training", "A2.1")] = Field(
        None, description="Green, trained, veteran or elite, in place of its type's (A2.1)."
    )
    gear: Annotated[str | None, OneOf("gear", "A2.3")] = Field(
        None, description="Arms and armour in place of its type's (A2.3)."
    )
    kit: tuple[Kit, ...] = Field((), description="Ladders, a ram or both (A10).")
    engine: Annotated[str | None, OneOf("engine", "A15.1")] = Field(
        None, description="The siege engine that these engineers crew (A15.1)."
    )
    leader: str = Field("", description="Its sub-commander's name; if empty, the commander.")
    damage: int = Field(0, ge=0, le=99, description="The Health that it has lost already (A7.2).")
    may_hide: bool = Field(False, description="Whether it may try to hide at deployment (A8.1).")
    zone: str = Field("", description="The name of a zone in which it may deploy privately.")

    @property
    def deploys_unseen(self) -> bool:
        return self.arrives is None and (self.may_hide or bool(self.zone))


class CharacterPlacement(RatedPlacement):
    """One who stands on a unit of his side begins attached to it."""

    faces: ClassVar[bool] = False
    type: Annotated[str, OneOf("characters", "A9.1")] = Field(
        description="A character type from the tables."
    )
    role: Role | None = Field(
        None, description="If empty, a hero; but the highest Status commands if nobody does (A4.1)."
    )
    specialties: Annotated[tuple[str, ...], AfterValidator(_specialties)] = Field(
        (), description='Bonus dice in place of his type\'s, such as "long blades 2, command 1".'
    )
    modifiers: Annotated[tuple[str, ...], AfterValidator(_modifiers)] = Field(
        (), description='Added to every test of an ability, such as "endurance +2" (A1.2).'
    )
    armour: Annotated[str | None, OneOf("armour", "A11.2")] = Field(
        None, description="Armour in place of his type's (A11.2)."
    )
    main: Annotated[str | None, OneOf("weapon", "A11.2")] = Field(
        None, description="His main weapon, in place of his type's (A11.2)."
    )
    off: Annotated[str | None, OneOf("weapon", "A11.2")] = Field(
        None, description='What his off hand holds, or "none" (A11.2).'
    )
    spare: Annotated[str | None, OneOf("weapon", "A11.2")] = Field(
        None, description='The weapon that he can swap to, or "none" (A11.4).'
    )
    mounted: bool | None = Field(None, description="Whether he rides, in place of his type's.")
    injuries: int = Field(0, ge=0, le=10, description="The injuries that he starts with (A11.6).")
    wounds: int = Field(0, ge=0, le=10, description="The wounds that he starts with (A11.6).")
    sellsword: bool = Field(
        False, description="A sub-commander whom a parley can turn, with his units (A12.5)."
    )
    disposition: Disposition = Field(
        Disposition.INDIFFERENT, description="How he regards enemy characters (A12.4)."
    )
    feelings: Annotated[tuple[str, ...], AfterValidator(_feelings)] = Field(
        (), description='Exceptions to his disposition, such as "Lady Quillane: unfriendly".'
    )


class ObjectivePlacement(Objective):
    value: int | None = Field(None, ge=0, le=99, description="Its score; 3 if empty (A13.2).")
    prize: bool = Field(False, description="Won for good by a Seize order, not by standing on it.")


class Inside(Placement):
    """Hexes within the walls, from which foot can step up onto them (A10.1)."""


class Lands(Placement):
    """An area whose villages belong to a side, so that its enemy may burn them (A14.9)."""

    owner: Side = Field(description="The side whose villages these are.")


def options(state: State) -> AsoiafOptions:
    return state.scenario.options_as(AsoiafOptions)


def attacker_first(state: State) -> list[Side]:
    return sorted(Side, key=lambda side: not state.scenario.side_as(House, side).attacker)
