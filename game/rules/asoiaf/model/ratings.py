"""A2. What a unit's type, training, gear and present state add up to."""

from game.engine.battle import Battle
from game.engine.dice import Affects, Modifier, total_of
from game.engine.frozen import replace
from game.engine.state import State
from game.engine.text import Note
from game.rules.asoiaf.model.dice import Grade, Pool, base_defence, dice, harder, ranked
from game.rules.asoiaf.model.pieces import Unit, attached_to
from game.rules.asoiaf.model.records import Amended, duelling
from game.rules.asoiaf.model.terms import Ability, Verb
from game.rules.asoiaf.tables import Engine, Formation, Gear, tables


def gear_of(state: State, unit: Unit) -> Gear:
    return tables(state).gear[unit.gear]


def formation_of(state: State, unit: Unit) -> Formation:
    return tables(state).formation[unit.formation]


def squads(state: State, unit: Unit) -> int:
    """A2.1. The squads that are left, in proportion to its Health."""
    return max(1, -(-tables(state).scale.squads * unit.health // unit.full_health))


def engine_of(state: State, unit: Unit) -> Engine | None:
    return tables(state).engine[unit.engine] if unit.engine else None


def is_emplaced(state: State, unit: Unit) -> bool:
    """A15.2. Whether it crews an engine that cannot be moved."""
    engine = engine_of(state, unit)
    return engine is not None and not engine.move_m


def can_move(state: State, unit: Unit) -> bool:
    return formation_of(state, unit).moves and not is_emplaced(state, unit)


def can_run(state: State, unit: Unit) -> bool:
    able = formation_of(state, unit).runs and tables(state).kind[unit.kind].runs
    return able and not is_emplaced(state, unit)


def is_sapping(unit: Unit) -> bool:
    wall = unit.order.hex if unit.order is not None and unit.under(Verb.SAP) else None
    return wall is not None and wall.distance(unit.hex) <= 1


def defence_modifiers(state: State, unit: Unit) -> list[Modifier]:
    """A2.3. Agility, Athletics and Awareness, less the penalty of its armour."""
    figures, points = tables(state).advanced, base_defence(unit) - gear_of(state, unit).penalty
    parts = [harder("asoiaf-for-defence", points, "A2.3")]
    if unit.wary_until >= state.turn:
        parts.append(harder("asoiaf-for-wary", figures.probe_defence, "A14.6"))
    if is_sapping(unit):
        left = max(0, total_of(parts, Affects.DIFFICULTY))
        parts.append(harder("asoiaf-for-sapping", max(-left, figures.sap_defence), "A14.8"))
    return parts


def defence(state: State, unit: Unit) -> int:
    return total_of(defence_modifiers(state, unit), Affects.DIFFICULTY)


def power(state: State, unit: Unit) -> int:
    return tables(state).training[unit.training].power + tables(state).kind[unit.kind].power


def move_m(state: State, unit: Unit) -> int:
    """A3.2. The metres that it walks in a turn, after formation, bulk and any engine."""
    scale = tables(state).scale
    move = scale.horse_move_m if unit.mounted else scale.foot_move_m
    move += formation_of(state, unit).move_m - scale.bulk_m * gear_of(state, unit).bulk
    move, engine = max(scale.min_move_m, move), engine_of(state, unit)
    return move if engine is None else min(move, engine.move_m)


def shot_range(state: State, unit: Unit) -> int:
    """A3.2. In hexes, and 0 for a unit with no missiles."""
    scale = tables(state).scale
    metres = {"none": 0, "close": scale.close_range_m, "long": scale.long_range_m}
    return metres[gear_of(state, unit).range] // scale.hex_m


def disorder(unit: Unit) -> int:
    """A7.3. The marks that it suffers from."""
    return unit.marks if unit.steady else max(1, unit.marks)


def inspired(state: State, unit: Unit) -> bool:
    """A9.2. Whether a hero is with it and has nothing else on his hands (A9.3, A11.1)."""
    return any(
        not (hero.leads or hero.acted or duelling(state, hero)) for hero in attached_to(state, unit)
    )


def discipline_modifiers(state: State, unit: Unit) -> list[Modifier]:
    """A2.2. All that makes up the difficulty of ordering it."""
    table = tables(state)
    command = table.command
    base = table.training[unit.training].discipline + table.kind[unit.kind].discipline
    suppressed, shamed = unit.suppressed_until >= state.turn, unit.shamed_until >= state.turn
    parts = [
        harder("asoiaf-for-discipline", base, "A2.2"),
        harder("asoiaf-for-disorder", table.unit.disorder_discipline * disorder(unit), "A7.3"),
        harder("asoiaf-for-routed", table.unit.routed_discipline * unit.routed, "A7.3"),
        harder("asoiaf-for-formation", formation_of(state, unit).discipline, "A6.5"),
        harder("asoiaf-for-hero", command.hero_discipline * inspired(state, unit), "A9.2"),
        harder("asoiaf-for-suppressed", command.suppress_discipline * suppressed, "A5.10"),
        harder("asoiaf-for-shamed", command.refused_discipline * shamed, "A11.1"),
    ]
    below_zero = max(0, -total_of(parts, Affects.DIFFICULTY))
    return [*parts, harder("asoiaf-for-discipline-floor", below_zero, "A2.2")]


def discipline(state: State, unit: Unit) -> int:
    return total_of(discipline_modifiers(state, unit), Affects.DIFFICULTY)


def unit_pool(state: State, unit: Unit, ability: Ability) -> Pool:
    """A unit's dice. It ignores its disorder when it tests Will (A7.6)."""
    table = tables(state)
    marks = 0 if ability is Ability.WILL else disorder(unit)
    led = ability in (Ability.FIGHTING, Ability.MARKSMANSHIP) and inspired(state, unit)
    return ranked(state, ability, unit.rank(ability)).plus(
        dice("asoiaf-for-disorder", table.unit.disorder_dice * marks, "A7.3"),
        dice("asoiaf-for-hero", table.command.hero_dice * led, "A9.2"),
        dice("asoiaf-for-surprise", table.situation.surprise_dice * unit.surprise, "A8.1"),
    )


def passive(state: State, unit: Unit, ability: Ability) -> int:
    return unit_pool(state, replace(unit, surprise=False), ability).passive


async def roll_for(battle: Battle, unit: Unit, purpose: Note, pool: Pool) -> Grade:
    """Make a unit's test, which uses up the die that it gained by hiding (A8.1)."""
    outcome = await battle.roll(purpose, pool.test())
    _spend_surprise(battle, unit)
    return outcome


async def roll_total(battle: Battle, unit: Unit, purpose: Note, pool: Pool) -> int:
    """The same, for a roll that another must beat."""
    rolled = await battle.roll(purpose, pool.total())
    _spend_surprise(battle, unit)
    return rolled


def _spend_surprise(battle: Battle, unit: Unit) -> None:
    if unit.surprise:
        battle.emit(Amended(replace(battle.state.get(Unit, unit.id), surprise=False)))
