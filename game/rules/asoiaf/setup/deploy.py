"""Turns what an author placed into the pieces and records that a battle starts with."""

from collections.abc import Iterator

from game.board import Pose
from game.engine.frozen import replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.scenario_model import Scenario
from game.rules.asoiaf.model.pieces import Character, Unit
from game.rules.asoiaf.model.records import Armies, Army, Holdings
from game.rules.asoiaf.model.terms import Ability, Role, Specialty
from game.rules.asoiaf.setup.placements import (
    AsoiafOptions,
    CharacterPlacement,
    House,
    ObjectivePlacement,
    UnitPlacement,
    read_feelings,
    read_figures,
)
from game.rules.asoiaf.tables import Tables


def deploy(scenario: Scenario) -> Iterator[Part]:
    characters = _characters(scenario)
    heads = {each.side: each.id for each in characters if each.role is Role.COMMANDER}
    yield from characters
    for placed in scenario.placed(UnitPlacement):
        leader = character_named(scenario, placed.leader, placed.side)
        unit = unit_of(scenario.tables_as(Tables), placed)
        if placed.engine and scenario.options_as(AsoiafOptions).siege_engines:
            health = scenario.tables_as(Tables).engine[placed.engine].health
            unit = replace(unit, engine=placed.engine, engine_health=health)
        yield replace(unit, leader=heads.get(placed.side) if leader is None else leader)
    first, second = (
        Army(side, heads.get(side), leverage=scenario.side_as(House, side).leverage)
        for side in Side
    )
    yield Armies((first, second))
    objectives = scenario.placed(ObjectivePlacement)
    yield Holdings(
        tuple((each.hex, side) for each in objectives if (side := each.first_holder) is not None)
    )


def unit_of(tables: Tables, placed: UnitPlacement) -> Unit:
    """A2. One that deploys privately is out of sight until deployment is over (A8.4)."""
    usual = tables.units[placed.type]
    kind = placed.kind or usual.kind
    unit = Unit(
        placed.id,
        placed.side,
        placed.name,
        Pose(placed.hex, placed.facing),
        hidden=placed.deploys_unseen,
        type=placed.type,
        ranks=placed.ranks(usual.abilities),
        mounted=tables.kind[kind].mounted,
        kind=kind,
        training=placed.training or usual.training,
        gear=placed.gear or usual.gear,
        kit=placed.kit,
        raised_by=placed.side,
    )
    health = tables.unit.health_per_endurance * unit.rank(Ability.ENDURANCE)
    health += tables.unit.health_bonus
    return replace(unit, health=max(0, health - placed.damage), full_health=health)


def _characters(scenario: Scenario) -> list[Character]:
    """A4.1. Where no commander is named, the highest Status among those with no role commands."""
    placements = sorted(scenario.placed(CharacterPlacement), key=lambda placed: placed.id)
    characters = {placed.id: _character(scenario, placed) for placed in placements}
    for side in Side:
        own = [placed for placed in placements if placed.side is side]
        free = [characters[placed.id] for placed in own if placed.role is None]
        if free and not any(placed.role is Role.COMMANDER for placed in own):
            head = max(free, key=lambda character: character.rank(Ability.STATUS))
            characters[head.id] = replace(head, role=Role.COMMANDER)
    return list(characters.values())


def character_named(scenario: Scenario, name: str, side: Side | None = None) -> PieceId | None:
    for placed in scenario.placed(CharacterPlacement) if name else ():
        if placed.name.casefold() == name.casefold() and side in (None, placed.side):
            return placed.id
    return None


def _character(scenario: Scenario, placed: CharacterPlacement) -> Character:
    tables = scenario.tables_as(Tables)
    usual = tables.characters[placed.type]
    units = scenario.placed(UnitPlacement)
    alike = (u for u in units if (u.arrives is None) == (placed.arrives is None))
    host = next((u for u in alike if u.hex == placed.hex and u.side is placed.side), None)
    feelings = read_feelings(placed.feelings).items()
    regarded = ((character_named(scenario, name), feeling) for name, feeling in feelings)
    character = Character(
        placed.id,
        placed.side,
        placed.name,
        Pose(placed.hex),
        hidden=host is not None and host.deploys_unseen,
        type=placed.type,
        ranks=placed.ranks(usual.abilities),
        mounted=usual.mounted if placed.mounted is None else placed.mounted,
        role=placed.role or Role.HERO,
        specialties=tuple(
            {**usual.specialties, **read_figures(placed.specialties, Specialty)}.items()
        ),
        modifiers=tuple({**usual.modifiers, **read_figures(placed.modifiers, Ability)}.items()),
        armour=placed.armour or usual.armour,
        main=placed.main or usual.main,
        off=placed.off or usual.off,
        spare=placed.spare or usual.spare,
        sellsword=placed.sellsword,
        injuries=placed.injuries,
        wounds=placed.wounds,
        disposition=placed.disposition,
        feelings=tuple((other, feeling) for other, feeling in regarded if other is not None),
        host=None if host is None else host.id,
    )
    health = tables.duel.health_per_endurance * character.rank(Ability.ENDURANCE)
    return replace(character, health=health, full_health=health)
