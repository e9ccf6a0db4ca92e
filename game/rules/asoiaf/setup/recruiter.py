"""ASOIAF's armies outside a battle."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, cast

from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.engine.presentation import Block
from game.engine.recruiting import Entry, Properties, Recruiter, Section
from game.engine.scenario_model import Model, PiecePlacement
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import BASE_RANK, Character, Unit
from game.rules.asoiaf.model.terms import Ability, Disposition, Role, Specialty
from game.rules.asoiaf.presentation.cards import derived_figures
from game.rules.asoiaf.setup.deploy import unit_of
from game.rules.asoiaf.setup.placements import CharacterPlacement, UnitPlacement, read_figures
from game.rules.asoiaf.tables import Tables

# What a rank above the second is worth to a character, where it is more than 1.
_RANK_WORTH = {Ability.WARFARE: 5, Ability.FIGHTING: 3, Ability.ENDURANCE: 2, Ability.ATHLETICS: 2}


class AsoiafRecruiter(Recruiter):
    unit, person, people_stand_apart = "unit", "character", False
    of_one_battle = "leader", "may_hide", "zone", "feelings"
    hurts = "damage", "injuries", "wounds"
    promotion: ClassVar[Properties] = {"role": Role.COMMANDER.value, "sellsword": ""}
    demotion: ClassVar[Properties] = {"role": Role.HERO.value, "sellsword": ""}

    def might(self, piece: PiecePlacement, tables: Model) -> float:
        figures = cast(Tables, tables)
        if isinstance(piece, UnitPlacement):
            return _unit_might(piece, figures)
        assert isinstance(piece, CharacterPlacement)
        usual = figures.characters[piece.type]
        ranks = piece.ranks(usual.abilities)
        bonus_dice = {**usual.specialties, **read_figures(piece.specialties, Specialty)}
        talent = sum(_RANK_WORTH.get(ability, 1) * (rank - BASE_RANK) for ability, rank in ranks)
        hurt = piece.injuries + 5 * piece.wounds
        armour = figures.armour[piece.armour or usual.armour].rating
        return max(5, 10 + talent + sum(bonus_dice.values()) + armour / 2 - hurt)

    def commands(self, person: PiecePlacement, tables: Model) -> bool:
        return isinstance(person, CharacterPlacement) and person.role is Role.COMMANDER

    def in_line(
        self, unit: PiecePlacement, line: str, people: Sequence[PiecePlacement]
    ) -> Properties:
        characters = (each for each in people if isinstance(each, CharacterPlacement))
        nearest = next((each for each in characters if each.role not in (Role.HERO, None)), None)
        if nearest is None or nearest.role is Role.COMMANDER or "leader" in unit.model_fields_set:
            return {}
        return {"leader": nearest.name}

    def side(self, pieces: Sequence[PiecePlacement], tables: Model, attacks: bool) -> Properties:
        return {"attacker": True} if attacks else {}

    def carried_over(self, final: State, piece: Piece, placed: PiecePlacement) -> Properties:
        """A character gets his Health and his breath back, but not what it cost him (A11.6)."""
        if isinstance(piece, Unit):
            lost = min(piece.full_health - piece.health, piece.full_health - 1)
            return {"damage": lost or "", "engine": piece.engine}
        assert isinstance(piece, Character)
        hurts = {"injuries": piece.injuries or "", "wounds": piece.wounds or ""}
        return {"role": piece.role.value, **hurts}

    def sheet(self, person: PiecePlacement, tables: Model) -> Sequence[Section]:
        assert isinstance(person, CharacterPlacement)
        usual = cast(Tables, tables).characters[person.type]
        ranks = dict(person.ranks(usual.abilities))
        dice = {**usual.specialties, **read_figures(person.specialties, Specialty)}
        arms = [
            Entry(
                key,
                Text(f"muster-{key}"),
                getattr(person, key) or getattr(usual, key),
                names=partial(named, table),
            )
            for key, table in (
                ("armour", "armour"),
                *((k, "weapon") for k in ("main", "off", "spare")),
            )
        ]
        mounted = usual.mounted if person.mounted is None else person.mounted
        role, feeling = person.role or Role.HERO, person.disposition
        standing = [
            Entry("role", Text("muster-role"), role, names=lambda key: term(Role(key))),
            Entry(
                "disposition",
                Text("muster-disposition"),
                feeling,
                names=lambda key: term(Disposition(key)),
            ),
            Entry("injuries", Text("muster-injuries"), person.injuries),
            Entry("wounds", Text("muster-wounds"), person.wounds),
        ]
        return [
            Section(
                Text("muster-abilities"),
                [Entry(a, term(a), ranks.get(a, BASE_RANK)) for a in Ability],
            ),
            Section(
                Text("muster-specialties"),
                [Entry("specialties", term(each), dice.get(each, 0), each) for each in Specialty],
            ),
            Section(
                Text("muster-arms"), [*arms, Entry("mounted", Text("muster-mounted"), mounted)]
            ),
            Section(Text("muster-standing-title"), standing),
        ]

    def derived(self, state: State, person: PieceId) -> Sequence[Block]:
        return derived_figures(state, state.get(Character, person))


def _unit_might(placed: UnitPlacement, tables: Tables) -> float:
    """What it deals times what it can take, under a root, since two units are twice one."""
    unit = unit_of(tables, placed)
    gear = tables.gear[unit.gear]
    blow = unit.rank(Ability.FIGHTING) * unit.base_damage(gear.melee)
    if gear.missile is not None:
        blow = max(blow, unit.rank(Ability.MARKSMANSHIP) * unit.base_damage(gear.missile)) + 4
    if placed.engine:
        blow += 2 * tables.engine[placed.engine].damage
    discipline = tables.training[unit.training].discipline + tables.kind[unit.kind].discipline
    staying = (unit.health + unit.full_health) / 2 * (1 + gear.armour / 4) * (1 - discipline / 30)
    return float(4 * (blow * staying) ** 0.5 * (1 + 0.15 * unit.mounted))
