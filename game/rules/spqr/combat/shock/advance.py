"""The victors move up, and their horse may run away with them (S11.3-S11.5)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option, pick
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import escort_of, evade, shift
from game.rules.spqr.combat.cohesion import Check, disorder, passes
from game.rules.spqr.combat.engagement import Disengaged, release
from game.rules.spqr.combat.missile_exchange import entry_fire
from game.rules.spqr.combat.rout import Trails, settle
from game.rules.spqr.combat.shock.pairings import Pairing, targets
from game.rules.spqr.model.events import Cause
from game.rules.spqr.model.pieces import Deeds, Ids, Unit
from game.rules.spqr.movement.gaits import pivots
from game.rules.spqr.movement.hexsides import crossing_hits, may_cross
from game.rules.spqr.movement.reactions import frighten_horses, turning_options
from game.rules.spqr.movement.steps import ELEPHANT_FRIGHT_HITS, beside_elephants
from game.rules.spqr.movement.terrain import group, is_open, stride_cost
from game.rules.spqr.movement.zones import in_enemy_zone, leaders_in, units, units_in, units_within
from game.rules.spqr.setup.placements import options


@frozen
class ChooseAdvance(Note):
    rule = "S11.4"


@frozen
class AdvanceOrHold(Note):
    rule = "S27.2"
    unit: PieceId


@frozen
class KeptTheLine(Event):
    rule = "S27.2"
    party: Ids


@frozen
class TurnAfterAdvance(Note):
    rule = "S11.4"
    unit: PieceId


@frozen
class Advanced(Event):
    rule = "S11.4"
    party: Ids
    to: Hex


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


def vacated(trails: Trails, defenders: Ids) -> list[Hex]:
    return [at for unit in defenders if unit in trails for at in trails[unit][0].hexes]


def _has_room(state: State, unit: Unit, pose: Pose) -> bool:
    payer = group(state, unit)
    free = all(other.id in unit.stack for other in units_in(state, pose.hexes))
    passable = all(is_open(state, at, payer) for at in pose.hexes)
    return free and passable and may_cross(state, unit.kind, unit.pose, pose)


def advances(state: State, unit: Unit, empty: Sequence[Hex]) -> list[Pose]:
    """Where a unit could advance to, given the hexes that its enemies have left (S11.4)."""
    pose = unit.pose
    if not unit.standing or unit.beneath:
        return []
    steps = (step for step in pose.ahead if any(at in empty for at in step.hexes))
    whole = [step for step in steps if _has_room(state, unit, step)]
    if whole or not pose.wide:
        return whole
    left, centre, right = pose.front
    held = [at for at in (left, right) if units_in(state, (at,), unit.side.enemy)]
    if [at for at in pose.front if at in empty] != [centre] or len(held) != 1:
        return []
    wheel = pivots(pose)[held == [left]]
    return [wheel] if _has_room(state, unit, wheel) else []


async def advance(
    battle: Battle,
    attackers: Ids,
    empty: Sequence[Hex],
    superior: PieceId | None = None,
    by_position: bool = False,
) -> list[PieceId]:
    """Fill the hexes: by the superior unit, then by quality, then by choice. Returns who moved."""

    def claim(unit: Unit) -> tuple[bool, int]:
        return superior in unit.stack, unit.tq

    moved: list[PieceId] = []
    asked: list[PieceId] = []
    while True:
        state = battle.state
        waiting = units(state, (key for key in attackers if key not in moved))
        moves = [(unit, pose) for unit in waiting for pose in advances(state, unit, empty)]
        if not moves:
            return moved
        best = max(claim(unit) for unit, _ in moves)
        first = (unit for unit, _ in moves if claim(unit) == best and unit.id not in asked)
        if in_line := next((unit for unit in first if may_keep_line(state, unit)), None):
            asked.append(in_line.id)
            if await _keeps_line(battle, in_line, by_position and superior in in_line.stack):
                attackers = tuple(key for key in attackers if key != in_line.id)
            continue
        options = [
            Option(
                f"{unit.id}@{pose.key}",
                (unit.id, pose),
                Text("spqr-advance-to", unit=unit.id, to=pose),
            )
            for unit, pose in moves
            if claim(unit) == best
        ]
        habit = Text("spqr-habit-advance")
        key, pose = await battle.choose(waiting[0].side, ChooseAdvance(), options, habit=habit)
        moved += state.get(Unit, key).stack
        await _move_up(battle, state.get(Unit, key), pose)


def may_keep_line(state: State, unit: Unit) -> bool:
    """S27.2: foot with a friend standing on its flank need not advance."""
    if not (options(state).steady_lines and unit.foot):
        return False
    return any(friend.standing for friend in units_in(state, unit.pose.flank, unit.side))


async def _keeps_line(battle: Battle, unit: Unit, flanking: bool) -> bool:
    labels = Text("spqr-advance"), Text("spqr-keep-the-line")
    ask, habit = AdvanceOrHold(unit.id), Text("spqr-habit-leave-line", flanking=flanking)
    if await battle.confirm(unit.side, ask, flanking, habit=habit, labels=labels):
        return False
    battle.emit(KeptTheLine(unit.stack))
    return True


async def _move_up(battle: Battle, unit: Unit, pose: Pose) -> None:
    before, escort = battle.state, escort_of(battle.state, unit)
    tolls = [(each, _toll(before, each, pose)) for each in units(before, unit.stack)]
    shift(battle, unit.stack, pose, escort)
    battle.emit(Advanced(unit.stack, pose.hex))
    wheeled = pose.facing != unit.pose.facing
    if unit.engaged and not wheeled:
        battle.emit(Disengaged(unit.stack))
    release(battle)
    for each, hits in tolls:
        disorder(battle, each.id, min(hits, each.tq - 1 - each.hits), Cause.TERRAIN)
    if not pose.wide:
        near = units_within(battle.state, pose, 2, unit.side.enemy)
        hexes = (at for enemy in near if enemy.standing for at in enemy.pose.hexes)
        toward = min(hexes, key=pose.hex.distance, default=pose.front[0])
        options = turning_options(battle.state.get(Unit, unit.id), toward)
        habit = Text("spqr-habit-advance-turn")
        choice = Choice(unit.side, TurnAfterAdvance(unit.id), options, habit=habit, focus=unit.id)
        if (turned := await battle.decide(choice)) != pose:
            shift(battle, unit.stack, turned)
    await _arrive(battle, before, unit.id)


def _toll(state: State, unit: Unit, pose: Pose) -> int:
    climbed = state.record(Deeds).climbed.count(unit.id)
    shy = unit.cavalry and beside_elephants(state, pose.hex, unit)
    hits = stride_cost(state, group(state, unit), unit.pose, pose, climbed).hits
    return hits + crossing_hits(state, unit.kind, unit.pose, pose) + ELEPHANT_FRIGHT_HITS * shy


async def _arrive(battle: Battle, before: State, key: PieceId) -> None:
    await evade(battle, before, key)
    await frighten_horses(battle, key, before.pieces[key].pose)
    if (unit := battle.state.get(Unit, key)).standing:
        await entry_fire(battle, {key: unit.pose})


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
    return await passes(battle, PursuitCheck(horse))


async def pursue(battle: Battle, key: PieceId, defenders: Ids, trails: Trails) -> list[Unit]:
    """Gallop after the fugitives. Returns the enemies that it ends by charging."""
    horse = battle.state.get(Unit, key)
    facing = battle.state.board.facing_toward(battle.state.scenario.sides[horse.side.enemy].edge)
    told = None
    for index, at in enumerate(_chase(battle.state, horse, defenders, trails)):
        before, horse, pose = battle.state, battle.state.get(Unit, key), Pose(at, facing)
        faces_enemy = index > 0 and units_in(before, horse.pose.front, horse.side.enemy)
        if not horse.standing or faces_enemy or not _has_room(before, horse, pose):
            break
        shift(battle, (key,), pose, escort_of(before, horse))
        hits = _toll(before, horse, pose)
        if hits or _meets_anyone(before, horse, pose):
            # The log tells of the way so far before what happens on it.
            battle.emit(Pursued(key, told := at))
        disorder(battle, key, hits, Cause.TERRAIN)
        await settle(battle, (key,))
        if battle.state.get(Unit, key).standing:
            await _arrive(battle, before, key)
        if in_enemy_zone(battle.state, battle.state.get(Unit, key)):
            break
    horse = battle.state.get(Unit, key)
    if not horse.standing:
        return []
    if horse.hex != told:
        battle.emit(Pursued(key, horse.hex))
    return targets(battle.state, horse)


def _meets_anyone(state: State, horse: Unit, pose: Pose) -> bool:
    """Whether an enemy beside a pose could shoot at the horse there, or a leader ride off."""
    near, enemy = pose.hexes + pose.adjacent, horse.side.enemy
    shooters = [unit for unit in units_in(state, near, enemy) if unit.armed]
    return bool(shooters or leaders_in(state, near, enemy))


def _chase(state: State, horse: Unit, defenders: Ids, trails: Trails) -> list[Hex]:
    """The hexes that a pursuit would cross if nothing stopped it."""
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
    if quarry.in_play:
        return path
    del path[1:]
    edge = state.scenario.sides[horse.side.enemy].edge
    while len(path) < (horse.movement if quarry.cavalry else (horse.movement + 1) // 2):
        path.append(max(path[-1].neighbours, key=lambda at: state.board.progress(at, edge)))
    return path
