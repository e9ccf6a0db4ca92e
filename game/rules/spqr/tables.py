"""The shape of tables.toml. Its bounds keep a house rule from breaking play."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import Field

from game.board import Arc, Hexside
from game.engine.scenario_model import Model
from game.engine.state import State
from game.engine.tables import every, or_standard
from game.rules.spqr.model.terms import CAVALRY, TABLED, Command, Kind, Missile, Role

COLUMNS = 13
TABLES_FILE = Path(__file__).with_name("tables.toml")

# A table need not price chariots: see `Price.hits_for` and `Ground.for_chariots`.
Group = Literal["heavy", "foot", "horse", "elephant", "chariot"]
GroundKind = Literal["clear", "broken", "woods", "marsh", "village", "river"]
Superiority = Literal["--", "AS", "DS", "DM"]
Fate = Literal["finished", "wound1", "wound2", "killed"]


T = TypeVar("T")
Count = Annotated[int, Field(ge=0, le=20)]
Positive = Annotated[int, Field(ge=1, le=20)]
Shift = Annotated[int, Field(ge=-20, le=20)]
Face = Annotated[int, Field(ge=0, le=9)]
Column = Annotated[int, Field(ge=0, le=COLUMNS)]
ByFace = Annotated[tuple[T, ...], Field(min_length=10, max_length=10)]
ByColumn = Annotated[tuple[T, ...], Field(min_length=COLUMNS, max_length=COLUMNS)]
ByAttacker = Annotated[tuple[T, ...], Field(min_length=len(TABLED), max_length=len(TABLED))]
ByClass = Annotated[tuple[T, ...], Field(min_length=len(Kind), max_length=len(Kind))]
ByKind = Annotated[dict[Kind, T], every(TABLED)]
Hits = Annotated[dict[Group, Count], every(get_args(Group)[:-1])]

_HAND_WEAPONS = [missile for missile in Missile if missile is not Missile.BOLT]
_ENTRY = {kind: index for index, kind in enumerate(Kind)}


class Results(Model):
    rows: ByFace[ByColumn[tuple[Count, Count]]]


class ShockFigures(Model):
    as_multiplier: Positive
    ds_multiplier: Positive
    all_defenders_in_woods_or_marsh: Shift
    some_defenders_higher: Shift
    all_defenders_higher: Shift
    all_defenders_lower: Shift
    any_attacker_depleted: Shift
    any_defender_depleted: Shift
    phalanx_support_per_flank: Shift
    phalanx_support_per_flank_vs_hi: Shift
    killed_leader_extra: Count
    preshock_el_against_ph_hi_front: Shift


class Price(Model):
    mp: Count
    hits: Hits

    def hits_for(self, payer: Group) -> int:
        """S24.1: a slope troubles a chariot no more than an elephant."""
        return self.hits.get(payer, self.hits["elephant"])


class Ground(Price):
    rough: bool
    blocks_sight: bool
    closed_to: tuple[Group, ...]

    def for_chariots(self) -> Ground:
        """S24.1: they take the hits of horse, and go only where horse and elephants both can."""
        barred = not {"horse", "elephant"}.isdisjoint(self.closed_to)
        hits = {"chariot": self.hits["horse"], **self.hits}
        closed_to = (*self.closed_to, "chariot") if barred else self.closed_to
        return self.model_copy(update={"hits": hits, "closed_to": closed_to})


class Movement(Model):
    stream: Price
    up_first_level: Price
    up_second: Price
    up_each_later: Price
    down_per_level: Price
    turn_mp_per_vertex: Count
    turn_mp_per_vertex_el: Count
    turn_mp_sk: Count
    turn_mp_roman_foot: Count
    about_face_mp_ph: Count
    leader_ma: Positive


class Weapon(Model):
    value: Annotated[tuple[Face, ...], Field(min_length=1, max_length=10)]
    low_on: Annotated[int, Field(ge=0, le=10)]
    moving_penalty: bool


class MissileModifiers(Model):
    target_in_woods: Shift
    target_sk: Shift
    target_ph_hi: Shift
    target_ph_hi_front_adjacent_bow_or_sling: Shift
    moving: Shift
    firer_depleted: Shift


class LeaderCasualty(Model):
    trigger_roll: Face
    effect: ByFace[Fate]


class Replacement(Model):
    initiative: Annotated[int, Field(ge=1, le=8)]
    range: Count
    lines: Face
    charisma: Face


class RallyFigures(Model):
    tq_up_to_5: ByFace[Count]
    tq_6_up: ByFace[Count]
    depleted_attempt_modifier: Shift
    depleted_hits_modifier: Shift


class Jostle(Model):
    hits: Count
    check: bool


class Passage(Model):
    passing: Jostle
    stop: Jostle


class RoutThrough(Model):
    velites_through_sk_or_velites: Passage
    velites_through_other: Passage
    roman_through_own_velites: Passage
    roman_through_own: Passage
    roman_through_other: Passage
    any_other: Passage


class RampageFigures(Model):
    max_rolls: Positive
    hexes_per_roll: Positive
    hits_front: Count
    hits_flank_or_rear: Count
    hits_cavalry: Count
    lost_at_distance: Positive


class RoutPoints(Model):
    tq_multiplier: Count
    ph_tq_multiplier: Count
    sk: Count
    el: Count
    named_leader_initiative_multiplier: Count
    minor_leader_initiative_multiplier: Count


class ElephantFigures(Model):
    screen: Weapon
    lanes_check: Shift
    lanes_hits_spared: Count


class DepthFigures(Model):
    check_defending: Shift
    check_attacked: Shift
    flank_multiplier: Positive


class ChariotFigures(Model):
    attacking: Annotated[dict[Arc, ByClass[Column]], every(Arc)]
    defending: Annotated[dict[Arc, ByClass[Column]], every(Arc)]
    rampage_rolls: Positive


class CataphractFigures(Model):
    shot_at: Shift
    shot_at_by_bows: Shift


class ArtilleryFigures(Model):
    weapon: Weapon
    shots_each_turn: Count
    shots_each_enemy_phase: Count


class Barrier(Model):
    """What lies along a hexside. Inward is toward the hex that it protects."""

    mp: Count = 0
    closed_to: tuple[Kind | Literal["all"], ...] = ()
    hits_inward: Count = 0
    hits_outward: Count = 0
    unhurt: tuple[Kind, ...] = ()
    zone: Literal["both", "outward", "none"] = "both"
    shock_inward: Shift = 0
    shock_outward: Shift = 0
    shots_inward: Shift = 0
    blocks_sight: bool = False

    @property
    def impassable(self) -> bool:
        """It also stops leaders, orders and attacks."""
        return "all" in self.closed_to


Barriers = Annotated[dict[Hexside, Barrier], every(Hexside)]


class UnitType(Model):
    name: str
    kind: Kind
    size: int = Field(ge=1, le=99)
    quality: int = Field(ge=1, le=9)
    movement: int = Field(ge=1, le=15)
    missile: Missile | None = None
    role: Role | None = None
    gap: int = Field(1, ge=1, le=2)
    cataphract: bool = False


class LeaderType(Model):
    name: str
    initiative: int = Field(ge=1, le=8)
    range: Count
    lines: Face
    charisma: Face
    strategy: Face = 0
    commands: tuple[Command, ...] = ("all",)
    overall: bool = False
    minor: bool = False


class Tables(Model):
    clash: Annotated[dict[Arc, ByKind[ByAttacker[Column]]], every(Arc)]
    superiority: ByKind[ByAttacker[Superiority]]
    crt: Results
    shock: ShockFigures
    hit_group: ByKind[Group]
    terrain: Annotated[dict[GroundKind, Ground], every(get_args(GroundKind))]
    movement: Movement
    missile: Annotated[dict[Missile, Weapon], every(_HAND_WEAPONS)]
    missile_modifiers: MissileModifiers
    leader_casualty: LeaderCasualty
    replacement: Replacement
    rally: RallyFigures
    rout_through: RoutThrough
    rampage: RampageFigures
    rout_points: RoutPoints
    elephants: ElephantFigures = or_standard(TABLES_FILE, "elephants")
    double_depth: DepthFigures = or_standard(TABLES_FILE, "double_depth")
    chariots: ChariotFigures = or_standard(TABLES_FILE, "chariots")
    cataphracts: CataphractFigures = or_standard(TABLES_FILE, "cataphracts")
    artillery: ArtilleryFigures = or_standard(TABLES_FILE, "artillery")
    hexsides: Barriers = or_standard(TABLES_FILE, "hexsides")
    units: dict[str, UnitType]
    leaders: dict[str, LeaderType]

    def column(self, attacker: Kind, defender: Kind, arc: Arc) -> int:
        """0 if the attack is not allowed."""
        if attacker is Kind.CH:
            return self.chariots.attacking[arc][_ENTRY[defender]]
        if defender is Kind.CH:
            return self.chariots.defending[arc][_ENTRY[attacker]]
        return self.clash[arc][defender][_ENTRY[attacker]]

    def weapon_superiority(self, attacker: Kind, defender: Kind) -> Superiority:
        if Kind.CH in (attacker, defender):
            return "AS" if attacker is Kind.CH and defender in (Kind.SK, *CAVALRY) else "--"
        return self.superiority[defender][_ENTRY[attacker]]

    def group_of(self, kind: Kind) -> Group:
        return self.hit_group.get(kind, "chariot")

    def weapon(self, missile: Missile) -> Weapon:
        return self.missile.get(missile, self.artillery.weapon)


def tables(state: State) -> Tables:
    # Asked for so often that the call to `cast` shows in a profile.
    return state.scenario.tables  # type: ignore[return-value]
