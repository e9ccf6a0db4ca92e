"""A whole line steps back, as its leader had planned (S20.1)."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import after
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import Finished
from game.rules.spqr.model.events import Stepped
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.withdrawal import (
    Withdrawal,
    is_vacant,
    step_back,
    withdraw,
    withdrawal_hits,
)
from game.rules.spqr.movement.zones import ALARM_DISTANCE, in_enemy_zone, units
from game.rules.spqr.setup.placements import options

# The two rear hexes, as directions counted from the facing.
_REAR = {"right": 2, "left": 3}


class Retirement(NamedTuple):
    """The steps of the members that are free to go, in the order that they take them."""

    ways: tuple[Withdrawal, ...]


@frozen
class GiveGround(Note):
    rule = "S20.1"

    leader: PieceId
    enemy: PieceId


@frozen
class GaveGround(Finished):
    quiet = False
    rule = "S20.1"


def ready_to_draw_back(state: State, unit: Unit, mover: Unit) -> Leader | None:
    """The leader whose plan a mover has set off, by coming within two hexes of this member."""
    if not (options(state).planned_withdrawal and mover.foot and mover.standing):
        return None
    if not _is_free(state, unit) or unit.pose.distance(mover.pose) != ALARM_DISTANCE:
        return None
    return held_ready_by(state, unit)


def held_ready_by(state: State, unit: Unit) -> Leader | None:
    return next((x for x in state.all(Leader, unit.side) if unit.id in x.drawing_back), None)


def _is_free(state: State, unit: Unit) -> bool:
    hindered = unit.beneath or unit.engaged or unit.column
    return unit.standing and not (hindered or in_enemy_zone(state, unit))


def retirement(state: State, leader: Leader, mover: Unit, direction: int) -> Retirement:
    """One that is blocked by another member is tried again once that one has gone."""
    waiting = [unit for unit in units(state, leader.drawing_back) if _is_free(state, unit)]
    ways: list[Withdrawal] = []
    while found := next(filter(None, (_way(state, u, mover, direction) for u in waiting)), None):
        ways.append(found)
        waiting = [unit for unit in waiting if unit.id != found.unit]
        state = after(state, Stepped(state.get(Unit, found.unit).stack, found.route.pose))
    return Retirement(tuple(ways))


def _way(state: State, unit: Unit, mover: Unit, direction: int) -> Withdrawal | None:
    pose, walker = unit.pose.stepped((unit.pose.facing + direction) % 6), Mover(state, unit.stack)
    if not is_vacant(state, unit, pose) or not (step := step_back(walker, walker.start, pose)):
        return None
    return Withdrawal(unit.id, walker.start.then(step), withdrawal_hits(unit, mover))


async def offer_to_give_ground(
    battle: Battle, unit: Unit, mover: Unit, asked: list[PieceId], tell: Callable[[], None]
) -> bool:
    """Each leader is asked once for each of the enemy's orders. True if the line went."""
    state = battle.state
    if (leader := ready_to_draw_back(state, unit, mover)) is None or leader.id in asked:
        return False
    found = {name: retirement(state, leader, mover, way) for name, way in _REAR.items()}
    choices: list[Option[Retirement | None]] = [
        Option(name, back, Text(f"spqr-give-ground-{name}"))
        for name, back in sorted(found.items(), key=lambda each: -len(each[1].ways))
        if back.ways
    ]
    if not choices:
        return False
    asked.append(leader.id)
    tell()
    choices.append(Option("stay", None, Text("spqr-stand"), passes=True))
    fresh = all(2 * member.hits < member.tq for member in units(state, leader.drawing_back))
    ask, habit = GiveGround(leader.id, mover.id), Text("spqr-habit-give-ground")
    back = await battle.choose(unit.side, ask, choices, None if fresh else "stay", habit=habit)
    if back is None:
        return False
    battle.emit(GaveGround(leader.id))
    for way in back.ways:
        # A member may have routed for its step, and fled across the others' way.
        member = battle.state.get(Unit, way.unit)
        if member.standing and is_vacant(battle.state, member, way.route.pose):
            await withdraw(battle, way, mover.id)
    return True
