"""A6. Strikes and shots between units: who may make them, the dice, and the damage."""

from collections.abc import Iterable
from typing import NamedTuple

from game.board import Arc, Hex, Route
from game.engine.dice import Affects, Modifier, total_of
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part, Piece
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.model.dice import Pool, added, bonus, dice, harder
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import Unit, units_beside
from game.rules.asoiaf.model.ratings import (
    can_run,
    defence_modifiers,
    engine_of,
    formation_of,
    gear_of,
    shot_range,
    unit_pool,
)
from game.rules.asoiaf.model.records import under_truce
from game.rules.asoiaf.model.terms import Ability, Manner, Verb
from game.rules.asoiaf.movement.hexsides import breaks_a_run, is_below, river_between, side_cover
from game.rules.asoiaf.movement.paths import charge_runs
from game.rules.asoiaf.movement.terrain import (
    cover,
    engaged,
    ground,
    height,
    on_wall,
    parted,
    sees,
    wall_between,
)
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
    manner: Manner = Manner.PLAIN
    # It is not the first of a blitz or a trample.
    later: bool = False
    # The test dice that a split attack gives it.
    share: int = 0
    at_engine: bool = False

    @property
    def purpose(self) -> Note:
        if self.manner is Manner.PLAIN and not self.at_engine:
            return self
        return SpecialBlow(self.attacker, self.target, self.manner, self.shot, self.at_engine)


@frozen
class SpecialBlow(Note):
    """How the log tells of an attack of A14 or A15."""

    rule = "A6.1"
    attacker: PieceId
    target: PieceId
    manner: Manner
    shot: bool
    at_engine: bool


class Force(NamedTuple):
    """A6.1. What a hit is worth: `base` for each degree, then `added`, and never below `least`."""

    base: list[Modifier]
    added: list[Modifier]
    least: int

    def damage(self, degrees: int) -> int:
        each = total_of(self.base, Affects.BASE, Affects.TOTAL)
        return max(self.least, each * degrees + total_of(self.added, Affects.TOTAL))

    def modifiers(self, degrees: int) -> list[Modifier]:
        times = Modifier(Text("asoiaf-for-degrees"), degrees, "A6.1", Affects.MULTIPLIER)
        return [*self.base, times, *self.added]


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
    if river_between(state, unit.hex, target.hex):
        return Text("asoiaf-no-melee-river")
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
    if engaged(state, unit) or not can_run(state, unit):
        return []
    at = target.hex
    home = [run for run in charge_runs(state, unit.id) if at in run.last.pose.front]
    best: dict[int, Route] = {}
    for route in sorted(
        home, key=lambda run: -list(Arc).index(arc_of(state, target, run.pose.hex))
    ):
        if not (parted(state, route.pose.hex, at) or breaks_a_run(state, route.pose.hex, at)):
            best.setdefault(route.pose.facing, route)
    return list(best.values()) if best and sees(state, unit.hex, target.hex) else []


def arc_of(state: State, unit: Unit, at: Hex) -> Arc:
    """The arc of a unit in which an adjacent hex counts as lying (A6.5)."""
    return Arc.FRONT if formation_of(state, unit).all_front else unit.pose.arc_toward(at)


def surrounded(state: State, unit: Unit) -> bool:
    enemies = units_beside(state, unit.hex, unit.side.enemy)
    pressing = (not (e.routed or river_between(state, e.hex, unit.hex)) for e in enemies)
    return sum(pressing) >= tables(state).unit.surrounded_by


def ability_for(blow: Blow) -> Ability:
    if blow.manner is Manner.ENGINE:
        return Ability.WARFARE
    return Ability.MARKSMANSHIP if blow.shot else Ability.FIGHTING


def attack_pool(state: State, blow: Blow) -> Pool:
    """The attacker's dice, without the difficulty."""
    unit, target = state.get(Unit, blow.attacker), state.get(Unit, blow.target)
    pool = unit_pool(state, unit, ability_for(blow))
    if blow.share:
        pool = pool.shared(blow.share, "A14.10")
    if blow.manner is not Manner.PLAIN:
        pool = pool.plus(*_special_dice(state, blow))
    if not blow.shot:
        return pool.plus(*_melee_dice(state, blow))
    crowded = any(friend.id != unit.id for friend in units_beside(state, target.hex, unit.side))
    penalty = tables(state).situation.shoot_into_melee_dice * crowded
    return pool.plus(
        dice("asoiaf-for-friends-close", penalty, "A6.2"), running_target(state, target)
    )


def high_ground(state: State, attacker: Piece, target: Piece) -> Modifier:
    above = height(state, attacker.hex) > height(state, target.hex)
    above = above or is_below(state, target.hex, attacker.hex)
    return bonus("asoiaf-for-height", tables(state).situation.high_ground_bonus * above, "A6.3")


def running_target(state: State, target: Unit) -> Modifier:
    penalty = tables(state).situation.running_target_dice * (target.running_until >= state.turn)
    return dice("asoiaf-for-running", penalty, "A6.3")


def defence_against(state: State, target: Unit, origin: Hex, shot: bool) -> list[Modifier]:
    """A6.3, A6.5, A6.6, A5.7. A unit's Defence, with cover, formation and a Defend order."""
    terrain, formation = ground(state, target.hex), formation_of(state, target)
    along_the_wall = on_wall(state, origin) and on_wall(state, target.hex)
    shelter = cover(state, target.hex) if shot or (terrain.barrier and not along_the_wall) else 0
    best = harder("asoiaf-for-cover", shelter, "A6.3")
    bank, kind = side_cover(state, origin, target.hex, shot)
    if bank > shelter:
        best = Modifier(Text("asoiaf-for-hexside", side=kind), bank, "A6.6", Affects.DIFFICULTY)
    defended = max(2 * best.value, tables(state).command.defend_min_cover) - best.value
    frontal = arc_of(state, target, origin) is Arc.FRONT
    ranks = formation.missile if shot else formation.front * frontal
    return [
        *defence_modifiers(state, target),
        best,
        harder("asoiaf-for-defending", defended * target.under(Verb.DEFEND), "A5.7"),
        harder("asoiaf-for-their-formation", ranks, "A6.5"),
    ]


def blow_pool(state: State, blow: Blow) -> Pool:
    if blow.at_engine:
        engine = harder("asoiaf-for-engine", tables(state).siege.engine_defence, "A15.2")
        return attack_pool(state, blow).plus(engine)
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


def force_of(state: State, blow: Blow) -> Force:
    table, target = tables(state), state.get(Unit, blow.target)
    armour = table.engine[target.engine].armour if blow.at_engine else gear_of(state, target).armour
    if blow.manner is Manner.ENGINE:
        return engine_force(state, state.get(Unit, blow.attacker), armour)
    force = against_armour(state, base_damage(state, blow), armour)
    if blow.manner is Manner.TRAMPLE and not stops_charge(state, blow):
        hooves = added("asoiaf-for-trampling", table.advanced.trample_damage, "A14.2")
        return force._replace(added=[hooves, *force.added])
    return force


def engine_force(state: State, crew: Unit, armour: int) -> Force:
    engine = tables(state).engine[crew.engine]
    base = Modifier(named("engine", crew.engine), engine.damage, "A15.1", Affects.BASE)
    return against_armour(state, [base], 0 if engine.ignores_armour else armour)


def against_armour(state: State, base: list[Modifier], armour: int) -> Force:
    return Force(base, [added("asoiaf-for-armour", -armour, "A6.1")], tables(state).unit.min_damage)


def stops_charge(state: State, blow: Blow) -> bool:
    """A6.5. Whether it falls on the front of a shield wall."""
    target = state.get(Unit, blow.target)
    frontal = arc_of(state, target, state.pieces[blow.attacker].hex) is Arc.FRONT
    return frontal and formation_of(state, target).stops_charge


def _special_dice(state: State, blow: Blow) -> list[Modifier]:
    figures, manner = tables(state).advanced, blow.manner
    engine = engine_of(state, state.get(Unit, blow.attacker)) if manner is Manner.ENGINE else None
    stones = engine is not None and engine.throws_stones
    return [
        dice("asoiaf-for-later-blow", figures.later_blow_dice * blow.later, "A14.1"),
        dice("asoiaf-for-anvil", figures.anvil_dice * (manner is Manner.ANVIL), "A14.4"),
        dice("asoiaf-for-pincer", figures.pincer_dice * (manner is Manner.PINCER), "A14.5"),
        dice("asoiaf-for-probing", figures.probe_dice * (manner is Manner.PROBE), "A14.6"),
        dice("asoiaf-for-stones", tables(state).siege.stone_dice * stones, "A15.2"),
    ]


def _melee_dice(state: State, blow: Blow) -> list[Modifier]:
    table = tables(state)
    unit, target = state.get(Unit, blow.attacker), state.get(Unit, blow.target)
    formation, arc = formation_of(state, unit), arc_of(state, target, unit.hex)
    row = table.arc[arc]
    ringed = blow.manner in (Manner.ENVELOP, Manner.PURSUIT) or surrounded(state, target)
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
    return blow.charge and not stops_charge(state, blow)


def _on_the_ladders(state: State, unit: Unit, target: Unit) -> bool:
    """Whether one of the two is scaling the other's hex; the climber must have reached the top."""

    def scaling(climber: Unit, defender: Unit) -> bool:
        order = climber.order
        return order is not None and order.verb is Verb.SCALE and order.hex == defender.hex

    at_the_top = unit.climbed >= tables(state).task.scale.progress
    return scaling(target, unit) or (scaling(unit, target) and at_the_top)
