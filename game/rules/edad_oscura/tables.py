"""The shape of tables.toml, with bounds tight enough that no house rule can crash play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.board import Hexside, Terrain
from game.engine.dice import MOST_DICE
from game.engine.scenario_model import Model, OneOf
from game.engine.state import State
from game.engine.tables import Key, every, or_standard
from game.engine.text import Text
from game.engine.translation import joined, phrase
from game.errors import invalid
from game.rules.edad_oscura.model.terms import (
    Ability,
    Attribute,
    Casting,
    Damage,
    Display,
    Exposure,
    Ground,
    Kind,
    Morale,
    Reach,
    Virtue,
    say,
)

Count = Annotated[int, Field(ge=0, le=100)]
Positive = Annotated[int, Field(ge=1, le=100)]
Shift = Annotated[int, Field(ge=-10, le=10)]
Dots = Annotated[int, Field(ge=0, le=10)]
Difficulty = Annotated[int, Field(ge=2, le=10)]
Level = Annotated[int, Field(ge=3, le=8)]
Soldiers = Annotated[int, Field(ge=1, le=100_000)]

HANDS, CLAWS = "hands", "claws"
TABLES_FILE = Path(__file__).with_name("tables.toml")


def _rising(**figures: int) -> None:
    """Of two figures, the first may not be the greater."""
    lower, higher = figures
    if figures[lower] > figures[higher]:
        raise invalid("out-of-order", lower=lower, higher=higher)


class DiceRules(Model):
    min_difficulty: Difficulty
    max_difficulty: Difficulty

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        _rising(min_difficulty=self.min_difficulty, max_difficulty=self.max_difficulty)
        return self


class HostType(Model):
    level: Level
    kind: Kind = Kind.FOOT


class HostRules(Model):
    min_level: Positive
    move_points: Annotated[dict[Kind, Annotated[int, Field(ge=1, le=20)]], every(Kind)]
    pivot_cost: Dots
    withdraw_loss_percent: Count
    flank_bonus: Shift
    rear_bonus: Shift
    flanker_min_percent: Count
    disperse_factor: Positive


class Going(Model):
    foot: Count
    horse: Count
    clash: Shift

    def cost(self, kind: Kind) -> int:
        """The points to enter, or 0 if it is closed."""
        return self.foot if kind is Kind.FOOT else self.horse


class Barrier(Model):
    """What lies along a hexside. Its costs are added to the ground's."""

    foot: Count = 0
    horse: Count = 0
    closed_to: tuple[Kind, ...] = ()
    # Whether those who cross it from the side that it protects pay nothing.
    one_way: bool = False
    wading: Shift = 0
    shelter: Shift = 0

    def cost(self, kind: Kind) -> int:
        return self.foot if kind is Kind.FOOT else self.horse


Barriers = Annotated[dict[Hexside, Barrier], every(Hexside)]


class HealthRules(Model):
    penalty: tuple[Dots, ...] = Field(min_length=1, max_length=10)
    heal_lethal: Positive
    heal_aggravated: Positive
    soak_difficulty: Difficulty
    hunger_base: Count

    @property
    def boxes(self) -> int:
        return len(self.penalty)


class Generation(Model):
    blood: Count
    per_round: Count
    trait_max: Dots


class Difficulties(Model):
    self_control: Difficulty
    self_control_hungry: Difficulty
    destiny_athletics: Difficulty
    destiny_alertness: Difficulty
    lead_leadership: Difficulty
    lead_intimidation: Difficulty
    unpaired_move: Difficulty
    prolonged: Difficulty
    defend: Difficulty
    defend_mounted: Difficulty


class AttackRules(Model):
    mounted: Shift
    frenzy: Shift
    rear_archery: Shift
    together: Shift
    bare_hands_min_potence: Dots
    friendly_dead_per_one: Count


class HeroRules(Model):
    mortal_trait_max: Dots
    instinct_opt_out: Positive
    boost_over_trait_max: Dots
    friend_distance: Dots
    unhorsed_on_or_below: Dots
    command_radius: Dots
    far_range: Dots
    hexes_per_move: Dots
    hexes_per_move_mounted: Dots


class DefaultPlan(Model):
    celerity_reserve: Count
    heal_from_boxes: Positive
    heal_reserve: Count
    feed_at_blood: Count


class WoundRow(Model):
    levels: Positive | Literal["1d10"]
    type: Damage


class CounterattackRules(Model):
    base: Difficulty
    min: Difficulty
    max: Difficulty
    per_defence_success: Dots
    provoker_dice: Dots
    stranded_difficulty: Difficulty
    wounds: tuple[WoundRow, ...]
    staked_up_to: Count
    torpor_up_to: Count
    exposures: Annotated[dict[Exposure, Shift], every(Exposure)]

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        _rising(min=self.min, max=self.max)
        _rising(staked_up_to=self.staked_up_to, torpor_up_to=self.torpor_up_to)
        return self


class DuelRules(Model):
    min_rounds: Positive
    max_rounds: Positive
    difficulty: Difficulty
    stake_difficulty: Difficulty
    stake_levels: Positive
    distance_after: Dots

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        _rising(min_rounds=self.min_rounds, max_rounds=self.max_rounds)
        return self


class ClashRules(Model):
    base: Difficulty
    max_dice: int = Field(ge=1, le=50)
    scales: tuple[Soldiers, ...] = Field(min_length=1)


class MoraleRow(Model):
    state: Morale
    flee: int = Field(0, ge=0, le=100_000)


class MoraleRules(Model):
    dice: Dots
    slayer_kills_above: Count
    outnumbered_base: Difficulty
    several_vampires: Shift
    own_side: Shift
    friendly_dead_per_point: Positive
    displays: Annotated[dict[Display, Difficulty], every(Display)]
    levels: Annotated[dict[Morale, Shift], every(Morale)]
    botch: MoraleRow
    results: tuple[MoraleRow, ...] = Field(min_length=1)


class Named(Model):
    name: str = ""


class Weapon(Named):
    skill: Ability
    damage: Dots = 0
    type: Damage = Damage.LETHAL
    can_stake: bool = False

    @model_validator(mode="after")
    def _fights(self) -> Self:
        if self.skill not in (Ability.MELEE, Ability.BRAWL, Ability.ARCHERY):
            raise invalid("edad-weapon-skill")
        return self


class Armour(Named):
    soak: Dots
    dexterity: Dots = 0


class Power(Named):
    discipline: Annotated[str, OneOf("disciplines")]
    dots: int = Field(ge=1, le=10)
    kind: Casting = Casting.IMMEDIATE
    blood: Count = 0
    reach: Reach = Reach.CLOSE
    display: Literal["overt", "minor", "none"] = "overt"
    kills_per_dot: Count = 0
    routs_per_dot: Count = 0
    raises_per_dot: Count = 0
    guard: Shift = 0
    foe_morale: Shift = 0
    own_morale: Shift = 0
    foe_clash: Shift = 0
    own_clash: Shift = 0

    @model_validator(mode="after")
    def _has_a_target(self) -> Self:
        hostile = self.kills_per_dot or self.routs_per_dot or self.foe_morale or self.foe_clash
        if hostile and self.reach is Reach.SELF:
            raise invalid("edad-power-reach")
        return self


class HeroType(Model):
    name: str = ""
    mortal: bool = False
    generation: int = 12
    virtue: dict[Virtue, Dots] = Field({Virtue.SELF_CONTROL: 3}, min_length=1, max_length=1)
    attributes: dict[Attribute, Dots] = Field(default_factory=dict)
    abilities: dict[Ability, Dots] = Field(default_factory=dict)
    disciplines: dict[Annotated[str, OneOf("disciplines")], Dots] = Field(default_factory=dict)
    weapons: Annotated[tuple[str, ...], OneOf("weapons")] = ()
    armour: Annotated[str, OneOf("armour")] = "none"
    mounted: bool = False


class Tables(Model):
    dice: DiceRules
    hosts: dict[Key, HostType]
    host: HostRules
    terrain: Annotated[dict[Terrain, Ground], every(Terrain)]
    ground: Annotated[dict[Ground, Going], every(Ground)]
    hexsides: Barriers = or_standard(TABLES_FILE, "hexsides")
    health: HealthRules
    generation: dict[int, Generation]
    difficulty: Difficulties
    attack: AttackRules
    hero: HeroRules
    default_plan: DefaultPlan
    counterattack: CounterattackRules
    duel: DuelRules
    clash: ClashRules
    morale: MoraleRules
    weapons: dict[Key, Weapon]
    armour: dict[Key, Armour]
    disciplines: dict[Key, Named]
    powers: dict[Key, Power]
    heroes: dict[Key, HeroType]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        faults: list[str] = [
            phrase("edad-needs-weapon", key=key)
            for key in (HANDS, CLAWS)
            if key not in self.weapons or self.weapons[key].skill is not Ability.BRAWL
        ]
        for key, power in self.powers.items():
            faults += _unknown(
                power.name or key, "discipline", [power.discipline], self.disciplines
            )
        for key, hero in self.heroes.items():
            faults += self.faults_of(hero, hero.name or key)
        if faults:
            raise ValueError(joined(" ", *faults))
        return self

    def faults_of(self, hero: HeroType, name: str = "") -> Iterator[str]:
        """What a hero has that he may not."""
        yield from _unknown(name, "discipline", hero.disciplines, self.disciplines)
        yield from _unknown(name, "armour", [hero.armour], self.armour)
        yield from _unknown(name, "weapon", hero.weapons, self.weapons)
        if CLAWS in hero.weapons:
            yield phrase("edad-claws", name=name)
        if hero.mortal:
            limit, whose = self.hero.mortal_trait_max, phrase("edad-a-mortal")
            if any(hero.disciplines.values()):
                yield phrase("edad-mortal-disciplines", name=name)
        elif hero.generation in self.generation:
            limit = self.generation[hero.generation].trait_max
            whose = phrase("edad-a-generation", generation=hero.generation)
        else:
            known = sorted(self.generation)
            yield phrase("edad-generation", name=name, generation=hero.generation, known=known)
            return
        ratings = (*hero.attributes.items(), *hero.abilities.items(), *hero.disciplines.items())
        for trait, dots in ratings:
            if dots > limit:
                rating = f"{trait.title()} {dots}"
                yield phrase("edad-past-limit", name=name, rating=rating, limit=limit, whose=whose)
        if (dice := self._heaviest_blow(hero, limit)) > MOST_DICE:
            yield phrase("edad-blow-dice", name=name, dice=dice, most=MOST_DICE)

    def _heaviest_blow(self, hero: HeroType, limit: int) -> int:
        """A hero's largest pool: all the Strength and Dexterity he can have, and every success."""
        boosted = limit + (0 if hero.mortal else self.hero.boost_over_trait_max)
        weapons = (
            self.weapons[key] for key in (*hero.weapons, HANDS, CLAWS) if key in self.weapons
        )
        best = max((hero.abilities.get(w.skill, 0) + w.damage for w in weapons), default=0)
        return 2 * boosted + best - 1

    def title(self, table: Literal["weapon", "armour", "discipline", "power"], key: str) -> Text:
        """What players call an entry: the author's name for it, or else our translation."""
        entries: Mapping[str, Named] = getattr(self, table if table == "armour" else f"{table}s")
        name = entries[key].name
        return say(table, key="" if name else key, name=name or key.replace("_", " ").capitalize())


def _unknown(
    owner: str, what: str, keys: Iterable[str], table: Mapping[str, object]
) -> Iterator[str]:
    for key in keys:
        if key not in table:
            fix = phrase("use-one-of", names=list(table))
            if near := get_close_matches(key, list(table), n=1):
                fix = phrase("did-you-mean", name=near[0])
            yield joined(" ", phrase("has-unknown", owner=owner, what=what, key=key), fix)


def tables(state: State) -> Tables:
    return state.scenario.tables_as(Tables)
