"""The shape of tables.toml, bounded so that no house rule can break play."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.board import Arc, Hexside, Terrain
from game.engine.scenario_model import Model, OneOf
from game.engine.state import State
from game.engine.tables import Key, every, or_standard, standard
from game.engine.translation import phrase
from game.errors import invalid
from game.rules.asoiaf.model.terms import (
    ADVANCED,
    Ability,
    Disposition,
    Light,
    Morale,
    Role,
    Specialty,
    Technique,
    Verb,
)

Rank = Annotated[int, Field(ge=1, le=10)]
Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Shift = Annotated[int, Field(ge=-99, le=99)]
Dice = Annotated[int, Field(ge=-10, le=10)]
Bonus = Annotated[int, Field(ge=0, le=10)]
Metres = Annotated[int, Field(ge=1, le=1000)]
Factor = Annotated[int, Field(ge=1, le=10)]
Damage = tuple[Ability, Shift]
Held = Annotated[str, OneOf("weapon")]
Range = Literal["none", "close", "long"]

BATTLE_FORMATION = "battle"
EMPTY_HAND = "none"
TABLES_FILE = Path(__file__).with_name("tables.toml")


def _with_advanced(modifiers: Mapping[Verb, int]) -> Mapping[Verb, int]:
    missing = (verb for verb in ADVANCED if verb not in modifiers)
    return {**modifiers, **{verb: standard(TABLES_FILE)["order"][verb] for verb in missing}}


class TestFigures(Model):
    degree_step: Positive
    critical_failure_margin: Positive
    passive_per_die: Positive
    min_kept_dice: Factor
    extended_setback: Count


class Scale(Model):
    squads: Positive
    combat_rounds_per_battle_round: Positive
    foot_move_m: Metres
    horse_move_m: Metres
    sprint_factor: Factor
    bulk_m: Count
    close_range_m: Metres
    long_range_m: Metres
    hex_m: Annotated[int, Field(ge=10, le=1000)]
    min_move_m: Metres
    uphill_m: Count
    charge_factor: Factor
    flight_factor: Factor
    character_foot_m: Metres
    character_horse_m: Metres


class UnitFigures(Model):
    health_per_endurance: Positive
    health_bonus: Count
    min_damage: Count
    overkill_factor: Factor
    disorder_dice: Dice
    disorder_discipline: Shift
    routed_discipline: Shift
    surrounded_by: Positive


class Training(Model):
    discipline: Shift
    raises: Count
    power: Count = 0
    max_rank: Rank
    will: Shift


class Kind(Model):
    discipline: Shift
    power: Count = 0
    raisable: tuple[Ability, ...]
    mounted: bool = False
    runs: bool = True
    icon: str = "shield"


class Gear(Model):
    armour: Count
    penalty: Count
    bulk: Count
    melee: Damage
    missile: Damage | None = None
    range: Range = "none"

    @model_validator(mode="after")
    def _missiles_have_a_range(self) -> Self:
        if (self.missile is None) != (self.range == "none"):
            raise invalid("asoiaf-missile-range")
        return self


class UnitType(Model):
    kind: Annotated[str, OneOf("kind")]
    training: Annotated[str, OneOf("training")]
    gear: Annotated[str, OneOf("gear")]
    abilities: Mapping[Ability, Rank] = {}


class CommandFigures(Model):
    units_per_sub: Positive
    assume_status: Count
    assume_difficulty: Count
    repeat_order: Shift
    range_hexes: Count
    out_of_range: Shift
    leaderless_warfare: Rank
    hero_discipline: Shift
    hero_dice: Dice
    charge_dice: Dice
    charge_damage: Shift
    ambush_damage: Shift
    set_damage_factor: Factor
    suppress_discipline: Shift
    scale_with_ladders: Shift
    defend_min_cover: Count
    refused_discipline: Shift
    hero_charge_defence: Shift
    hero_charge_riposte_dice: Dice
    overrun_damage: Count
    overrun_escape_hexes: Count


class ArcFigures(Model):
    dice: Dice
    bonus: Bonus
    surrounded_dice: Dice
    surrounded_bonus: Bonus


class Formation(Model):
    order: Shift
    who: Literal["any", "foot"]
    front: Shift
    missile: Shift
    move_m: Shift
    moves: bool
    runs: bool
    attacks: bool
    melee_dice: Dice
    charge_dice: Dice
    stops_charge: bool
    all_front: bool
    discipline: Shift


class Ground(Model):
    cost_m: Annotated[int, Field(ge=0, le=1000)]
    run: bool
    horse: bool
    cover: Count
    barrier: bool
    conceals: bool
    blocks_sight: bool


class Obstacle(Model):
    cost_m: Annotated[int, Field(ge=0, le=1000)] = 0
    closed: bool = False
    run: bool = False
    horse: bool = True
    raised: bool = False
    melee_cover: Count = 0
    shot_cover: Count = 0
    blocks_sight: bool = False


class Visibility(Model):
    marksmanship_dice: Dice
    other_dice: Dice


class SituationFigures(Model):
    high_ground_bonus: Bonus
    running_target_dice: Dice
    surprise_dice: Dice
    obstacle_defence: Count
    crouch_defence: Count
    flank_strike_dice: Dice
    shoot_into_melee_dice: Dice


class TaskFigures(Model):
    difficulty: Count
    progress: Count
    kit_dice: Dice


class Tasks(Model):
    scale: TaskFigures
    batter: TaskFigures
    seize: TaskFigures


class AdvancedFigures(Model):
    run_factor: Factor
    later_blow_dice: Dice
    trample_damage: Count
    anvil_dice: Dice
    pincer_dice: Dice
    probe_dice: Dice
    probe_defence: Count
    probe_hexes: Count
    sap_difficulty: Count
    sap_defence: Shift
    burn_score: Count
    most_burnt: Count


class Engine(Model):
    damage: Positive
    ignores_armour: bool = False
    throws_stones: bool = False
    range_hexes: Positive
    armour: Count
    health: Positive
    move_m: Annotated[int, Field(ge=0, le=1000)]


class SiegeFigures(Model):
    crew: Annotated[str, OneOf("kind")]
    rounds_per_shot: Positive
    stone_min_hexes: Count
    stone_dice: Dice
    engine_defence: Count
    wall_difficulty: Count
    damage_per_step: Positive
    collapse_damage: Count


class Score(Model):
    unit: Count
    retreated_unit: Count
    bargain: Count
    commander: Count
    other_character: Count
    default_objective: Count


class DuelFigures(Model):
    health_per_endurance: Positive
    pace_m: Positive
    bulk_per_metre: Positive
    charge_dice: Dice
    charge_damage: Shift
    set_damage: Shift
    aim_bonus: Bonus
    close_range_m: Metres
    start_gap_m: Count
    flee_gap_m: Metres
    fatigue_absorbs: Positive
    max_rounds: Positive


class Weapon(Model):
    test: Ability
    specialty: Specialty
    damage: Damage
    hands: Literal[1, 2]
    defensive: Count = 0
    off_hand: Count = 0
    piercing: Count = 0
    bulk: Count = 0
    range: Range = "none"
    reload: Literal[0, 1, 2] = 0
    set_only: bool = False
    vicious: bool = False

    @property
    def shoots(self) -> bool:
        return self.range != "none"


class Armour(Model):
    rating: Count
    penalty: Count
    bulk: Count


class DispositionFigures(Model):
    rating: Count
    deception: Shift
    persuasion: Shift


class TechniqueFigures(Model):
    influence: Ability
    deception_specialty: tuple[Specialty, ...]


class Location(Model):
    host_engaged: Count
    on_or_inside_walls: Count


class Intrigue(Model):
    composure_per_will: Positive
    assist_difficulty: Count
    consider_bonus: Bonus
    mollify_difficulty: Count
    read_dice: Dice
    max_exchanges: Positive
    range_hexes: Count
    simple_status_gap: Positive
    leverage_bonus: Bonus
    routed_unit_defence: Count
    intimidate_will: Count


class CharacterType(Model):
    abilities: Mapping[Ability, Rank] = {}
    specialties: Mapping[Specialty, Bonus] = {}
    modifiers: Mapping[Ability, Shift] = {}
    armour: Annotated[str, OneOf("armour")]
    main: Held
    off: Held = EMPTY_HAND
    spare: Held = EMPTY_HAND
    mounted: bool = False


class Tables(Model):
    tests: TestFigures
    scale: Scale
    unit: UnitFigures
    training: Mapping[str, Training]
    kind: Mapping[str, Kind]
    gear: Mapping[str, Gear]
    units: Mapping[str, UnitType]
    order: Annotated[
        Mapping[Verb, Shift],
        AfterValidator(_with_advanced),
        every(verb for verb in Verb if verb != Verb.FORMATION),
    ]
    command: CommandFigures
    arc: Annotated[Mapping[Arc, ArcFigures], every(Arc)]
    formation: Annotated[Mapping[Key, Formation], every([BATTLE_FORMATION])]
    terrain: Annotated[Mapping[Terrain, Ground], every(Terrain)]
    visibility: Annotated[Mapping[Light, Visibility], every(Light)]
    situation: SituationFigures
    attached_damage: Annotated[Mapping[Morale, Count], every(Morale)]
    fall_will: Annotated[Mapping[Role, Count], every(Role)]
    task: Tasks
    score: Score
    duel: DuelFigures
    weapon: Annotated[Mapping[str, Weapon], every([EMPTY_HAND])]
    armour: Mapping[str, Armour]
    disposition: Annotated[Mapping[Disposition, DispositionFigures], every(Disposition)]
    technique: Annotated[Mapping[Technique, TechniqueFigures], every(Technique)]
    location: Location
    intrigue: Intrigue
    characters: Mapping[str, CharacterType]
    advanced: AdvancedFigures = or_standard(TABLES_FILE, "advanced")
    engine: Mapping[str, Engine] = or_standard(TABLES_FILE, "engine")
    siege: SiegeFigures = or_standard(TABLES_FILE, "siege")
    hexside: Annotated[Mapping[Hexside, Obstacle], every(Hexside)] = or_standard(
        TABLES_FILE, "hexside"
    )

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if fault := next(self._faults(), None):
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        for name, unit in self.units.items():
            for table in ("kind", "training", "gear"):
                yield from self._unknown(f"units.{name}", table, getattr(unit, table), "A2")
        for name, person in self.characters.items():
            yield from self._unknown(f"characters.{name}", "armour", person.armour, "A11.2")
            for weapon in (person.main, person.off, person.spare):
                yield from self._unknown(f"characters.{name}", "weapon", weapon, "A11.2")

    def _unknown(self, owner: str, table: str, key: str, rule: str) -> Iterator[str]:
        if key not in (known := getattr(self, table)):
            yield phrase(
                "asoiaf-unknown-entry",
                owner=owner,
                table=table,
                key=key,
                rule=rule,
                known=list(known),
            )


def tables(state: State) -> Tables:
    return state.scenario.tables_as(Tables)
