"""Victorious horse may run away with its riders (S11.5), even off the map (S23.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import pick
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Absence, Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import escort_of, rescue_stranded, shift
from game.rules.spqr.combat.cohesion import D10, Check, disorder, passes
from game.rules.spqr.combat.rout import Trails, settle
from game.rules.spqr.combat.shock.advance import advances, arrive, entry_hits, has_room, vacated
from game.rules.spqr.combat.shock.pairings import Pairing, targets
from game.rules.spqr.model.events import Cause
from game.rules.spqr.model.pieces import Ids, Pursuer, Pursuers, Unit
from game.rules.spqr.movement.zones import (
    in_enemy_zone,
    leaders_in,
    leaders_with,
    units,
    units_in,
)
from game.rules.spqr.setup.placements import options


@frozen
class ChoosePursuer(Note):
    rule = "S11.5"


@frozen
class PursuitCheck(Check):
    rule = "S11.5"


@frozen
class Spent(Event):
    quiet = True
    rule = "S11.5"
    unit: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Unit, self.unit), spent=True)


@frozen
class Pursued(Event):
    rule = "S11.5"
    unit: PieceId
    to: Hex


@frozen
class RodeOff(Event):
    rule = "S23.1"

    unit: PieceId
    escort: Ids
    leaders: int

    def apply(self, state: State) -> Iterator[Part]:
        for key in (self.unit, *self.escort):
            yield replace(state.pieces[key], in_play=False, absence=Absence.AWAY)
        yield Pursuers((*state.record(Pursuers).away, Pursuer(self.unit, self.escort, state.turn)))


async def choose_pursuer(
    battle: Battle, pairing: Pairing, lead: PieceId, trails: Trails
) -> PieceId | None:
    """Which of the victorious horse checks for pursuit, if there is any (S11.5)."""
    empty = vacated(trails, pairing.defenders)
    horse = [
        unit
        for unit in units(battle.state, pairing.attackers)
        if unit.cavalry and not unit.engaged and advances(battle.state, unit, empty)
    ]
    if not horse:
        return None
    horse.sort(key=lambda unit: unit.id != lead)
    options = [pick(unit.id) for unit in horse]
    habit = Text("spqr-habit-pursuer")
    return await battle.choose(horse[0].side, ChoosePursuer(), options, habit=habit)


async def reins_in(battle: Battle, horse: PieceId) -> bool:
    battle.emit(Spent(horse))
    most = options(battle.state).pursuit_quality
    if most < battle.state.get(Unit, horse).tq:
        return await battle.roll(PursuitCheck(horse), D10.at_most(most))
    return await passes(battle, PursuitCheck(horse))


async def pursue(battle: Battle, key: PieceId, path: Sequence[Hex]) -> list[Unit]:
    """Gallop along a path while nothing stops it. Returns the enemies that it ends by charging."""
    horse = battle.state.get(Unit, key)
    facing = battle.state.board.facing_toward(battle.state.scenario.sides[horse.side.enemy].edge)
    told = None
    for index, at in enumerate(path):
        before, horse, pose = battle.state, battle.state.get(Unit, key), Pose(at, facing)
        faces_enemy = index > 0 and units_in(before, horse.pose.front, horse.side.enemy)
        if not horse.standing or faces_enemy or not has_room(before, horse, pose):
            break
        shift(battle, (key,), pose, escort_of(before, horse))
        hits = entry_hits(before, horse, pose)
        if hits or _meets_anyone(before, horse, pose):
            # The log tells of the way so far before what happens on it.
            battle.emit(Pursued(key, told := at))
        disorder(battle, key, hits, Cause.TERRAIN)
        await settle(battle, (key,))
        if battle.state.get(Unit, key).standing:
            await arrive(battle, before, key)
        if in_enemy_zone(battle.state, battle.state.get(Unit, key)):
            break
    horse = battle.state.get(Unit, key)
    if not horse.standing:
        return []
    if horse.hex != told:
        battle.emit(Pursued(key, horse.hex))
    enemies = targets(battle.state, horse)
    if not enemies and _is_carried_off(battle.state, horse):
        escort = tuple(x.id for x in leaders_with(battle.state, horse) if not x.overall)
        battle.emit(RodeOff(key, escort, len(escort)))
        rescue_stranded(battle, horse.pose.hexes)
    return enemies


def _is_carried_off(state: State, horse: Unit) -> bool:
    """S23.1: its gallop has reached the enemy's edge."""
    edge = state.scenario.sides[horse.side.enemy].edge
    at_edge = options(state).off_map_pursuit and state.board.depth(horse.hex, edge) == 0
    return at_edge and not in_enemy_zone(state, horse)


def _meets_anyone(state: State, horse: Unit, pose: Pose) -> bool:
    """Whether an enemy beside a pose could shoot at the horse there, or a leader ride off."""
    near, enemy = pose.hexes + pose.adjacent, horse.side.enemy
    shooters = [unit for unit in units_in(state, near, enemy) if unit.armed]
    return bool(shooters or leaders_in(state, near, enemy))


def chase(state: State, horse: Unit, defenders: Ids, trails: Trails) -> tuple[Unit, list[Hex]]:
    """The quarry, and the hexes that a pursuit would cross if nothing stopped it."""
    open_hexes = [pose.hex for pose in advances(state, horse, vacated(trails, defenders))]
    quarries = [
        (state.get(Unit, key), half)
        for key in defenders
        if key in trails
        for half, at in enumerate(trails[key][0].hexes)
        if at in open_hexes
    ]
    quarry, half = max(quarries, key=lambda found: found[0].in_play)
    path = [pose.hexes[half] for pose in trails[quarry.id]]
    return quarry, path if quarry.in_play else _headlong(state, horse, quarry, path[0])


def run_on(state: State, key: PieceId, quarry: PieceId) -> list[Hex]:
    """S23.1: the way on for a pursuer that has ridden down its fugitive, if nobody bars it."""
    horse, fugitive = units(state, (key, quarry))
    if fugitive.in_play or not (options(state).off_map_pursuit and horse.standing):
        return []
    if in_enemy_zone(state, horse) or units_in(state, horse.pose.front, horse.side.enemy):
        return []
    return _headlong(state, horse, fugitive, _onward(state, horse, horse.hex))


def _headlong(state: State, horse: Unit, quarry: Unit, first: Hex) -> list[Hex]:
    path = [first]
    while len(path) < (horse.movement if quarry.cavalry else (horse.movement + 1) // 2):
        path.append(_onward(state, horse, path[-1]))
    return path


def _onward(state: State, horse: Unit, at: Hex) -> Hex:
    edge = state.scenario.sides[horse.side.enemy].edge
    return max(at.neighbours, key=lambda to: state.board.progress(to, edge))
