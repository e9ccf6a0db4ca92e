"""The victors move up (S11.4, S27.2)."""

from __future__ import annotations

from collections.abc import Sequence

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import escort_of, evade, shift
from game.rules.spqr.combat.cohesion import disorder
from game.rules.spqr.combat.engagement import Disengaged, release
from game.rules.spqr.combat.missile_exchange import entry_fire
from game.rules.spqr.combat.rout import Trails
from game.rules.spqr.model.events import Cause
from game.rules.spqr.model.pieces import Deeds, Ids, Unit
from game.rules.spqr.movement.gaits import pivots
from game.rules.spqr.movement.hexsides import crossing_hits, may_cross
from game.rules.spqr.movement.reactions import frighten_horses, turning_options
from game.rules.spqr.movement.steps import ELEPHANT_FRIGHT_HITS, beside_elephants
from game.rules.spqr.movement.terrain import group, is_open, stride_cost
from game.rules.spqr.movement.zones import units, units_in, units_within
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


def vacated(trails: Trails, defenders: Ids) -> list[Hex]:
    return [at for unit in defenders if unit in trails for at in trails[unit][0].hexes]


def has_room(state: State, unit: Unit, pose: Pose) -> bool:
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
    whole = [step for step in steps if has_room(state, unit, step)]
    if whole or unit.deep or not pose.wide:
        return whole
    left, centre, right = pose.front
    held = [at for at in (left, right) if units_in(state, (at,), unit.side.enemy)]
    if [at for at in pose.front if at in empty] != [centre] or len(held) != 1:
        return []
    wheel = pivots(pose)[held == [left]]
    return [wheel] if has_room(state, unit, wheel) else []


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
    tolls = [(each, entry_hits(before, each, pose)) for each in units(before, unit.stack)]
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
    await arrive(battle, before, unit.id)


def entry_hits(state: State, unit: Unit, pose: Pose) -> int:
    climbed = state.record(Deeds).climbed.count(unit.id)
    shy = unit.cavalry and beside_elephants(state, pose.hex, unit)
    hits = stride_cost(state, group(state, unit), unit.pose, pose, climbed).hits
    return hits + crossing_hits(state, unit.kind, unit.pose, pose) + ELEPHANT_FRIGHT_HITS * shy


async def arrive(battle: Battle, before: State, key: PieceId) -> None:
    """What a unit provokes by entering a hex after a fight."""
    await evade(battle, before, key)
    await frighten_horses(battle, key, before.pieces[key].pose)
    if (unit := battle.state.get(Unit, key)).standing:
        await entry_fire(battle, {key: unit.pose})
