"""ASOIAF's armies outside a battle."""

from collections.abc import Sequence
from typing import cast

from game.engine.recruiting import Properties
from game.engine.scenario_model import Model, PiecePlacement
from game.rules.asoiaf.model.pieces import BASE_RANK
from game.rules.asoiaf.model.terms import Ability, Role, Specialty
from game.rules.asoiaf.setup.deploy import unit_of
from game.rules.asoiaf.setup.placements import CharacterPlacement, UnitPlacement, read_figures
from game.rules.asoiaf.tables import Tables

# What a rank above the second is worth to a character, where it is more than 1.
_RANK_WORTH = {Ability.WARFARE: 5, Ability.FIGHTING: 3, Ability.ENDURANCE: 2, Ability.ATHLETICS: 2}


class AsoiafRecruiter:
    unit, person, people_stand_apart = "unit", "character", False

    def might(self, piece: PiecePlacement, tables: Model) -> float:
        figures = cast(Tables, tables)
        if isinstance(piece, UnitPlacement):
            return _unit_might(piece, figures)
        assert isinstance(piece, CharacterPlacement)
        usual = figures.characters[piece.type]
        ranks = piece.ranks(usual.abilities)
        bonus_dice = {**usual.specialties, **read_figures(piece.specialties, Specialty)}
        talent = sum(_RANK_WORTH.get(ability, 1) * (rank - BASE_RANK) for ability, rank in ranks)
        armour = figures.armour[piece.armour or usual.armour].rating
        return max(5, 10 + talent + sum(bonus_dice.values()) + armour / 2)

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
    staying = unit.health * (1 + gear.armour / 4) * (1 - discipline / 30)
    return float(4 * (blow * staying) ** 0.5 * (1 + 0.15 * unit.mounted))
