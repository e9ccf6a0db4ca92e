"""A6. Strikes and shots between units: who may make them, the dice, and the damage."""

from collections.abc import Iterable

from game.board import Arc, Hex, Route
from game.engine.battle import Battle
from game.engine.dice import Affects, Modifier, total_of
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part, Piece
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.combat.morale import take_hit
from game.rules.asoiaf.model.dice import Pool, added, bonus, dice, harder
from game.rules.asoiaf.model.pieces import Unit, units_beside
from game.rules.asoiaf.model.ratings import (
    defence,
    formation_of,
    gear_of,
    roll_for,
    shot_range,
    unit_pool,
)
from game.rules.asoiaf.model.records import under_truce
from game.rules.asoiaf.model.terms import Ability, Verb
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.movement.march import turn_freely
from game.rules.asoiaf.movement.paths import charge_runs
from game.rules.asoiaf.movement.terrain import engaged, ground, height, on_wall, sees, wall_between
from game.rules.asoiaf.tables import tables


@frozen
class Blow(Note):
    """One attack, with whatever the order behind it adds."""

    rule = "A6.1"
    attacker: PieceId
    target: PieceId
    shot: bool = False
    charge: bool = False
    ambush: bool = False
    braced: bool = False
    parting: bool = False
    suppressing: bool = False


@frozen
class Struck(Event):
    quiet = True
    mark = Mark.COMBAT
    attacker: PieceId
    target: PieceId


@frozen
class Shot(Event):
    quiet = True
    mark = Mark.SHOT
    attacker: PieceId
    target: PieceId


@frozen
class Suppressed(Event):
    rule = "A5.10"
    unit: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Unit, self.unit), suppressed_until=state.turn + 1)


def why_no_attacks(state: State, unit: Unit) -> Text | None:
    if under_truce(state, unit.side):
        return Text("asoiaf-no-truce")
    return None if formation_of(state, unit).attacks else Text("asoiaf-no-formation-attacks")


def why_no_shot(state: State, unit: Unit, target: Unit) -> Text | None:
    """A6.2. A shot needs range and sight, and an engaged unit has few."""
    distance, reach = unit.hex.distance(target.hex), shot_range(state, unit)
    if not reach:
        return Text("asoiaf-no-missiles")
    if distance > reach:
        return Text("asoiaf-no-range", distance=distance, range=reach)
    point_blank = gear_of(state, unit).range == "close" and target.hex in unit.pose.front
    if engaged(state, unit) and not point_blank:
        return Text("asoiaf-no-shot-engaged")
    if not sees(state, unit.hex, target.hex):
        return Text("asoiaf-no-sight")
    return why_no_attacks(state, unit)


def why_no_strike(state: State, unit: Unit, target: Unit) -> Text | None:
    """A6.2, A10.1. A unit that is free to turn can strike any neighbour."""
    if unit.hex.distance(target.hex) != 1:
        return Text("asoiaf-no-contact")
    if wall_between(state, unit.hex, target.hex) and not _on_the_ladders(state, unit, target):
        return Text("asoiaf-no-melee-wall")
    if arc_of(state, unit, target.hex) is Arc.REAR and engaged(state, unit):
        return Text("asoiaf-no-rear")
    return why_no_attacks(state, unit)


def can_shoot(state: State, unit: Unit, target: Unit) -> bool:
    return why_no_shot(state, unit, target) is None


def can_strike(state: State, unit: Unit, target: Unit) -> bool:
    return why_no_strike(state, unit, target) is None


def blow_at(state: State, unit: Unit, target: Unit, melee_only: bool = False) -> Blow | None:
    """A5.3. A shot if it can, or else a strike."""
    if not melee_only and can_shoot(state, unit, target):
        return Blow(unit.id, target.id, shot=True)
    return Blow(unit.id, target.id) if can_strike(state, unit, target) else None


def charges_at(state: State, unit: Unit, target: Unit) -> list[Route]:
    """A5.4. The best run in each facing: the one that comes furthest round, then the cheapest."""
    if unit.hex.distance(target.hex) < 2 or why_no_attacks(state, unit) is not None:
        return []
    if engaged(state, unit) or not formation_of(state, unit).runs:
        return []
    at = target.hex
    home = [run for run in charge_runs(state, unit.id) if at in run.last.pose.front]
    best: dict[int, Route] = {}
    for route in sorted(
        home, key=lambda run: -list(Arc).index(arc_of(state, target, run.pose.hex))
    ):
        if not wall_between(state, route.pose.hex, target.hex):
            best.setdefault(route.pose.facing, route)
    return list(best.values()) if best and sees(state, unit.hex, target.hex) else []


def arc_of(state: State, unit: Unit, at: Hex) -> Arc:
    """The arc of a unit in which an adjacent hex counts as lying (A6.5)."""
    return Arc.FRONT if formation_of(state, unit).all_front else unit.pose.arc_toward(at)


def surrounded(state: State, unit: Unit) -> bool:
    enemies = units_beside(state, unit.hex, unit.side.enemy)
    return sum(not enemy.routed for enemy in enemies) >= tables(state).unit.surrounded_by


def attack_pool(state: State, blow: Blow) -> Pool:
    """The attacker's dice, without the difficulty."""
    unit, target = state.get(Unit, blow.attacker), state.get(Unit, blow.target)
    if not blow.shot:
        return unit_pool(state, unit, Ability.FIGHTING).plus(*_melee_dice(state, blow))
    crowded = any(friend.id != unit.id for friend in units_beside(state, target.hex, unit.side))
    penalty = tables(state).situation.shoot_into_melee_dice * crowded
    return unit_pool(state, unit, Ability.MARKSMANSHIP).plus(
        dice("asoiaf-for-friends-close", penalty, "A6.2"), running_target(state, target)
    )


def high_ground(state: State, attacker: Piece, target: Piece) -> Modifier:
    above = height(state, attacker.hex) > height(state, target.hex)
    return bonus("asoiaf-for-height", tables(state).situation.high_ground_bonus * above, "A6.3")


def running_target(state: State, target: Unit) -> Modifier:
    penalty = tables(state).situation.running_target_dice * (target.running_until >= state.turn)
    return dice("asoiaf-for-running", penalty, "A6.3")


def defence_against(state: State, target: Unit, origin: Hex, shot: bool) -> list[Modifier]:
    """A6.3, A6.5, A5.7. A unit's Defence, with cover, formation and a Defend order."""
    terrain, formation = ground(state, target.hex), formation_of(state, target)
    along_the_wall = on_wall(state, origin) and on_wall(state, target.hex)
    cover = terrain.cover if shot or (terrain.barrier and not along_the_wall) else 0
    defended = max(2 * cover, tables(state).command.defend_min_cover) - cover
    frontal = arc_of(state, target, origin) is Arc.FRONT
    ranks = formation.missile if shot else formation.front * frontal
    return [
        harder("asoiaf-for-defence", defence(state, target), "A2.3"),
        harder("asoiaf-for-cover", cover, "A6.3"),
        harder("asoiaf-for-defending", defended * target.under(Verb.DEFEND), "A5.7"),
        harder("asoiaf-for-their-formation", ranks, "A6.5"),
    ]


def blow_pool(state: State, blow: Blow) -> Pool:
    origin, target = state.pieces[blow.attacker].hex, state.get(Unit, blow.target)
    return attack_pool(state, blow).plus(*defence_against(state, target, origin, blow.shot))


def base_damage(state: State, blow: Blow) -> list[Modifier]:
    unit, command = state.get(Unit, blow.attacker), tables(state).command
    gear = gear_of(state, unit)
    base = unit.base_damage(gear.missile if blow.shot and gear.missile else gear.melee)
    parts = [
        Modifier(Text("asoiaf-for-base-damage"), base, "A2.3", Affects.BASE),
        added("asoiaf-for-charge", command.charge_damage * _charge_counts(state, blow), "A5.4"),
        added("asoiaf-for-ambush", command.ambush_damage * blow.ambush, "A5.6"),
        added("asoiaf-for-braced", base * (command.set_damage_factor - 1) * blow.braced, "A5.8"),
    ]
    return [part for part in parts if part.value]


async def attack(battle: Battle, blow: Blow) -> None:
    """A6.1. One test, and damage for each degree of success."""
    reveal(battle, blow.attacker)
    turn_freely(battle, blow.attacker, battle.state.pieces[blow.target].hex)
    state = battle.state
    battle.emit((Shot if blow.shot else Struck)(blow.attacker, blow.target))
    outcome = await roll_for(battle, state.get(Unit, blow.attacker), blow, blow_pool(state, blow))
    if outcome.passed and blow.suppressing:
        battle.emit(Suppressed(blow.target))
    degrees = outcome.degrees - blow.suppressing
    if degrees > 0:
        await deal_damage(battle, blow.target, base_damage(state, blow), degrees)


def damage_to(state: State, target: Unit, dealt: int) -> int:
    """A6.1. What is left after armour."""
    return max(tables(state).unit.min_damage, dealt - gear_of(state, target).armour)


async def deal_damage(battle: Battle, target: PieceId, base: list[Modifier], degrees: int) -> None:
    state = battle.state
    unit, dealt = state.get(Unit, target), total_of(base, Affects.BASE, Affects.TOTAL) * degrees
    armour = gear_of(state, unit).armour
    modifiers = [
        *base,
        Modifier(Text("asoiaf-for-degrees"), degrees, "A6.1", Affects.MULTIPLIER),
        added("asoiaf-for-armour", -armour, "A6.1"),
    ]
    await take_hit(battle, target, damage_to(state, unit, dealt), modifiers)


def _melee_dice(state: State, blow: Blow) -> list[Modifier]:
    table = tables(state)
    unit, target = state.get(Unit, blow.attacker), state.get(Unit, blow.target)
    formation, arc = formation_of(state, unit), arc_of(state, target, unit.hex)
    row, ringed = table.arc[arc], surrounded(state, target)
    where = Text("asoiaf-for-arc", arc=arc, surrounded=ringed)
    sideways = arc_of(state, unit, target.hex) is Arc.FLANK
    return [
        dice("asoiaf-for-sideways", table.situation.flank_strike_dice * sideways, "A6.2"),
        Modifier(where, row.surrounded_dice if ringed else row.dice, "A6.2", Affects.DICE),
        Modifier(where, row.surrounded_bonus if ringed else row.bonus, "A6.2", Affects.BONUS_DICE),
        high_ground(state, unit, target),
        running_target(state, target),
        dice("asoiaf-for-formation", formation.melee_dice, "A6.5"),
        dice("asoiaf-for-formation", formation.charge_dice * _charge_counts(state, blow), "A6.5"),
        dice("asoiaf-for-charge", table.command.charge_dice * blow.charge, "A5.4"),
        dice("asoiaf-for-parting", -blow.parting, "A5.11"),
    ]


def _charge_counts(state: State, blow: Blow) -> bool:
    """A6.5. Whether it is a charge that no shield wall takes the force out of."""
    target = state.get(Unit, blow.target)
    frontal = arc_of(state, target, state.pieces[blow.attacker].hex) is Arc.FRONT
    return blow.charge and not (frontal and formation_of(state, target).stops_charge)


def _on_the_ladders(state: State, unit: Unit, target: Unit) -> bool:
    """Whether one of the two is scaling the other's hex; the climber must have reached the top."""

    def scaling(climber: Unit, defender: Unit) -> bool:
        order = climber.order
        return order is not None and order.verb is Verb.SCALE and order.hex == defender.hex

    at_the_top = unit.climbed >= tables(state).task.scale.progress
    return scaling(target, unit) or (scaling(unit, target) and at_the_top)
