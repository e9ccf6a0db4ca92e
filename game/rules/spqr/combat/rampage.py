"""A routed elephant runs wild (S13.2), and so does a chariot (S24.2)."""

from __future__ import annotations

from enum import StrEnum

from game.board import Arc, Hex
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note
from game.rules.spqr.combat.cohesion import D10, disorder, eliminate
from game.rules.spqr.model.events import Cause, End, Stepped
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.hexsides import may_cross
from game.rules.spqr.movement.terrain import group, is_open
from game.rules.spqr.movement.zones import units_in, units_within
from game.rules.spqr.tables import tables


class Whim(StrEnum):
    FRIEND = "friend"
    WILD = "wild"
    AWAY = "away"
    DIES = "dies"


@frozen
class Bolt(Note):
    """The outcome of a rampage roll."""

    whim: Whim
    direction: int = 0


@frozen
class Rampage(Note):
    rule = "S13.2"
    unit: PieceId


@frozen
class Stampeded(Event):
    rule = "S13.2"
    unit: PieceId
    to: Hex


async def rampage(battle: Battle, key: PieceId, cause: PieceId | None) -> list[PieceId]:
    """Run the elephant to its end. Returns the units that it trampled, in order."""
    table = tables(battle.state).rampage
    trampled: list[PieceId] = []
    chariot = battle.state.get(Unit, key).kind is Kind.CH
    for throw in range(tables(battle.state).chariots.rampage_rolls if chariot else table.max_rolls):
        bolt = await battle.roll(Rampage(key), D10.map(_later if throw else _first))
        if bolt.whim is Whim.DIES:
            break
        direction = _direction(battle.state, battle.state.get(Unit, key), bolt, cause)
        on_the_map = _run(battle, key, direction, trampled)
        pose = battle.state.pieces[key].pose
        near = units_within(battle.state, pose, table.lost_at_distance - 1)
        if not on_the_map or all(unit.id == key for unit in near):
            break
    eliminate(battle, key, End.RAMPAGED, "S24.2" if chariot else "S13.2")
    return trampled


def _first(die: int) -> Bolt:
    if die == 0:
        return Bolt(Whim.FRIEND)
    return Bolt(Whim.WILD, die - 1) if die <= 6 else Bolt(Whim.AWAY)


def _later(die: int) -> Bolt:
    return _first(die) if die <= 6 else Bolt(Whim.DIES)


def _direction(state: State, elephant: Unit, bolt: Bolt, cause: PieceId | None) -> int:
    here = elephant.hex
    if bolt.whim is Whim.WILD:
        return bolt.direction
    if bolt.whim is Whim.FRIEND:
        friends = (unit for unit in state.all(Unit, elephant.side) if unit.id != elephant.id)
        if hexes := [at for friend in friends for at in friend.pose.hexes]:
            return here.direction_to(min(hexes, key=here.distance))
    elif cause is not None:
        return min(state.pieces[cause].pose.hexes, key=here.distance).direction_to(here)
    return elephant.pose.facing + 3


def _run(battle: Battle, key: PieceId, direction: int, trampled: list[PieceId]) -> bool:
    """One straight dash. False if it leaves the map."""
    state = battle.state
    table, elephant = tables(state).rampage, state.get(Unit, key)
    pose, ahead, struck = elephant.pose, elephant.hex, list[Unit]()
    for _ in range(table.hexes_per_roll):
        ahead = pose.hex.step(direction)
        if not may_cross(state, elephant.kind, pose, pose.at(ahead)):
            break
        struck = units_in(state, (ahead,))
        if struck or not is_open(state, ahead, group(state, elephant)):
            break
        pose = pose.at(ahead)
    if pose != elephant.pose:
        battle.emit(Stepped((key,), pose))
        battle.emit(Stampeded(key, pose.hex))
    for unit in struck:
        if not unit.broken:
            frontal = unit.pose.arc_of(pose.hex) is Arc.FRONT
            hits = table.hits_front if frontal else table.hits_flank_or_rear
            cause = Cause.RUN_OVER if elephant.kind is Kind.CH else Cause.TRAMPLED
            disorder(battle, unit.id, table.hits_cavalry if unit.cavalry else hits, cause)
            trampled.append(unit.id)
    return ahead in state.board
