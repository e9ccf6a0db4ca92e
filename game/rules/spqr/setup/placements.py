"""What a map may say about an SPQR battle, and the pieces that it becomes."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import Field

from game.board import Pose
from game.common.objectives import Objective
from game.engine.ids import Side
from game.engine.scenario_model import Model, OneOf, Options, PiecePlacement, SideSetup
from game.engine.state import State
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.model.terms import Ammo, Command, Kind, Missile, Role, kinds_in
from game.rules.spqr.tables import Tables

M = TypeVar("M", bound=Model)


class SpqrOptions(Options):
    size_shift: Literal["full", "published"] = Field(
        "full", description="At N to 1, shift N columns (full) or one fewer (published). S16.1"
    )
    clamp_once: bool = Field(
        False, description="Keep the column within 1-13 only after every shift. S16.2"
    )
    collapse_saves: bool = Field(
        False, description="The saves before a clash also apply after it. S16.3"
    )
    advance_after_brink: bool = Field(
        False, description="A rout on the brink also earns an advance. S16.6"
    )
    single_lead: bool = Field(
        False, description="The attacker's class and angle must come from one unit. S16.7"
    )
    may_halt: bool = Field(
        False, description="A mover may halt when a reaction changes what his move was for. S7.5"
    )
    engaged: bool = Field(
        False, description="Units that clash and hold their ground are locked in the fight. S17.1"
    )
    triarii_doctrine: bool = Field(
        False, description="Triarii stand fast until the enemy is near, and charge only late. S21.1"
    )
    elephant_screens: bool = Field(
        False, description="An elephant's escort adds a shot to its reaction fire. S22.1"
    )
    pass_through: bool = Field(
        False, description="Foot may open lanes to a lone elephant or chariot. S22.2"
    )
    off_map_pursuit: bool = Field(
        False, description="Pursuers ride on and off the map, until they are recalled. S23.1"
    )
    pursuit_quality: int = Field(
        9, ge=0, le=9, description="Horse checks for pursuit against no more than this. S23.1"
    )
    column: bool = Field(
        False, description="Foot may march in column: faster, and helpless if caught. S18.1"
    )
    double_depth: bool = Field(False, description="One phalanx may form up within another. S19.1")
    planned_withdrawal: bool = Field(
        False, description="A great commander's lines may give ground by plan. S20.1"
    )
    chariots: bool = Field(
        False, description="Chariots have their own rules; otherwise they fight as lancers. S24.1"
    )
    cataphracts: bool = Field(
        False, description="Cataphracts' armour counts; otherwise they are heavy horse. S24.3"
    )
    artillery: bool = Field(
        False, description="Scorpions have their own rules; otherwise they are archers. S25.1"
    )
    steady_lines: bool = Field(
        False, description="One standing attack a turn, and foot in line need not advance. S27.1"
    )


class Army(SideSetup):
    withdrawal_level: int = Field(
        ge=1, le=99999, description="The rout points at which this side quits the field."
    )


class UnitPlacement(PiecePlacement):
    type: Annotated[str, OneOf("units")] = Field(description="Gives every rating left out.")
    kind: Kind | None = Field(None, description="Its class. A phalanx (PH) fills two hexes.")
    size: int | None = Field(None, ge=1, le=99, description="Numbers, for the odds of a clash.")
    quality: int | None = Field(None, ge=1, le=9, description="The hits at which it routs.")
    movement: int | None = Field(None, ge=1, le=15, description="Its movement allowance.")
    missile: Missile | Literal["none"] | None = Field(
        None, description="A bow, S sling, J javelin, MJ or MA the same mounted, B bolts, or none."
    )
    line: str = Field("", description="Units of one line move together. Its type if left empty.")
    gap: int | None = Field(None, ge=1, le=2, description="2 if its line may have one-hex gaps.")
    legion: str = Field("", description="For Roman foot, the legion that it belongs to.")
    role: Role | None = Field(None, description="Its place in the legion; makes it Roman foot.")
    hits: int = Field(0, ge=0, le=8, description="The hits that it starts with.")
    ammo: Ammo = Field(Ammo.FULL, description="The missiles that it starts with.")
    cataphract: bool | None = Field(None, description="Horse and rider are armoured. S24.3")
    column: bool = Field(False, description="It starts in column. S18.1")
    doubled: bool = Field(
        False, description="A phalanx that starts within the one just ahead of it. S19.1"
    )
    packed: bool = Field(False, description="A scorpion that starts on its cart. S25.1")

    def is_wide(self, tables: Any) -> bool:
        return (self.kind or tables.units[self.type].kind) is Kind.PH

    def piece(self, tables: Tables) -> Unit:
        rated = _overridden(tables.units[self.type], self)
        return Unit(
            self.id,
            self.side,
            self.name or tables.units[self.type].name,
            Pose(self.hex, self.facing, rated.kind is Kind.PH),
            kind=rated.kind,
            size=rated.size,
            quality=rated.quality,
            movement=rated.movement,
            missile=None if self.missile == "none" else rated.missile,
            line=self.line or self.type,
            gap=rated.gap,
            legion=self.legion,
            role=rated.role,
            hits=self.hits,
            ammo=self.ammo,
            column=self.column,
            cataphract=rated.cataphract,
            packed=self.packed and rated.missile is Missile.BOLT,
        )


class LeaderPlacement(PiecePlacement):
    faces: ClassVar[bool] = False
    type: Annotated[str, OneOf("leaders")] = Field(description="Gives every rating left out.")
    initiative: int | None = Field(None, ge=1, le=8, description="Orders in each phase.")
    range: int | None = Field(None, ge=0, le=20, description="How far his orders carry.")
    lines: int | None = Field(None, ge=0, le=9, description="Line commands in each phase.")
    strategy: int | None = Field(
        None, ge=0, le=9, description="What subordinates roll against for a line command."
    )
    charisma: int | None = Field(None, ge=0, le=9, description="Added to a clash that he joins.")
    commands: tuple[Command, ...] | None = Field(
        None, description="Whom he may order: all, foot, cavalry, or classes such as LI."
    )
    overall: bool | None = Field(None, description="The overall commander. Each side has one.")
    minor: bool | None = Field(None, description="A tribune or prefect, worth few rout points.")
    elite: bool = Field(False, description="An overall commander who may open each turn.")
    independent: bool = Field(False, description="Needs no leave for a first line command.")
    phalangarch: bool = Field(False, description="He may order double phalanxes. S19.1")

    def piece(self, tables: Tables) -> Leader:
        rated = _overridden(tables.leaders[self.type], self)
        return Leader(
            self.id,
            self.side,
            self.name or tables.leaders[self.type].name,
            Pose(self.hex),
            initiative=rated.initiative,
            range=rated.range,
            lines=rated.lines,
            strategy=rated.strategy,
            charisma=rated.charisma,
            commands=kinds_in(rated.commands),
            overall=rated.overall,
            elite=self.elite,
            minor=rated.minor,
            independent=self.independent,
            phalangarch=self.phalangarch,
        )


class ObjectivePlacement(Objective):
    value: int = Field(
        10, ge=0, le=9999, description="The rout points that it costs the holder's enemy. S15.3"
    )


def _overridden(ratings: M, placement: Model) -> M:
    given = {name: getattr(placement, name) for name in type(ratings).model_fields}
    return ratings.model_copy(update={k: v for k, v in given.items() if v is not None})


def options(state: State) -> SpqrOptions:
    return state.scenario.options_as(SpqrOptions)


def army(state: State, side: Side) -> Army:
    return state.scenario.side_as(Army, side)
