"""Rallying fugitives and shedding hits (S12.4, S12.5)."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum

from game.board import Pose
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.dice import Modifier, Roll
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import escort_of, rescue_stranded, shift
from game.rules.spqr.combat.cohesion import D10, eliminate
from game.rules.spqr.combat.missiles import is_threatened
from game.rules.spqr.combat.rout import flee
from game.rules.spqr.combat.rout_paths import facing_home
from game.rules.spqr.model.events import End, deeds_with
from game.rules.spqr.model.pieces import Deeds, Leader, Unit
from game.rules.spqr.movement.terrain import is_clear
from game.rules.spqr.movement.zones import enemies_beside
from game.rules.spqr.tables import tables


class Response(StrEnum):
    RALLIES = "rallies"
    FLEES = "flees"
    DESERTS = "deserts"


@frozen
class RallyRoll(Note):
    rule = "S12.4"
    unit: PieceId
    leader: PieceId


@frozen
class RallyHits(Note):
    rule = "S12.4"
    unit: PieceId


@frozen
class ChooseFacing(Note):
    rule = "S12.4"
    unit: PieceId


@frozen
class RallyTried(Event):
    quiet = True
    leader: PieceId
    unit: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        leader = state.get(Leader, self.leader)
        yield replace(leader, tried_to_rally=(*leader.tried_to_rally, self.unit))


@frozen
class Rallied(Event):
    quiet = True
    rule = "S12.4"
    unit: PieceId
    hits: int

    def apply(self, state: State) -> Iterator[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, routed=False, rallied=True, depleted=True, hits=self.hits)


@frozen
class Recovered(Event):
    rule = "S12.5"
    unit: PieceId
    hits: int

    def apply(self, state: State) -> Iterator[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, hits=unit.hits - self.hits)
        yield deeds_with(state, recovered=(self.unit,))


def _no_respite(state: State, unit: Unit) -> Text | None:
    if not is_clear(state, unit.pose):
        return Text("spqr-needs-clear-ground")
    return Text("spqr-enemy-adjacent") if enemies_beside(state, unit.pose, unit.side) else None


def why_not_rally(state: State, leader: Leader, unit: Unit) -> Text | None:
    if unit.id in leader.tried_to_rally:
        return Text("spqr-rally-tried", leader=leader.id)
    threat = Text("spqr-under-fire") if is_threatened(state, unit) else None
    return _no_respite(state, unit) or threat


def rally_roll(state: State, leader: Leader, unit: Unit) -> Roll[Response]:
    def read(die: int) -> Response:
        if die <= leader.initiative + 1:
            return Response.RALLIES
        return Response.DESERTS if die > unit.quality else Response.FLEES

    roll = _depleted(unit, tables(state).rally.depleted_attempt_modifier).map(read)
    return roll.against(leader.initiative + 1).valued(lambda got: got is Response.RALLIES)


def _depleted(unit: Unit, penalty: int) -> Roll[int]:
    return D10.modified(Modifier(Text("spqr-depleted"), penalty, "S12.6")) if unit.depleted else D10


async def rally(battle: Battle, leader: PieceId, key: PieceId) -> None:
    battle.emit(RallyTried(leader, key))
    state = battle.state
    unit = state.get(Unit, key)
    match await battle.roll(
        RallyRoll(key, leader), rally_roll(state, state.get(Leader, leader), unit)
    ):
        case Response.FLEES:
            await flee(battle, key)
        case Response.DESERTS:
            eliminate(battle, key, End.DESERTED, "S12.4")
        case Response.RALLIES:
            await _reform(battle, unit)


async def _reform(battle: Battle, unit: Unit) -> None:
    table = tables(battle.state).rally
    row = table.tq_up_to_5 if unit.quality <= 5 else table.tq_6_up
    roll = _depleted(unit, table.depleted_hits_modifier)
    hits = roll.map(lambda die: min(row[max(0, min(die, 9))], unit.quality - 1))
    battle.emit(Rallied(unit.id, await battle.roll(RallyHits(unit.id), hits.valued(lambda n: -n))))

    forward = facing_home(battle.state, replace(unit, side=unit.side.enemy), unit.pose)
    poses = [forward, forward.reversed()] if forward.wide else map(forward.turned, range(6))
    options: list[Option[Pose]] = [
        Option(str(pose.facing), pose, label, unit.hex, pose.facing)
        for pose in poses
        for label in [Text("spqr-face-hour", hour=battle.state.board.layout.hour(pose.facing))]
    ]
    options[0] = options[0]._replace(label=Text("spqr-face-the-enemy"))
    habit = Text("spqr-habit-rally-facing")
    choice = Choice(unit.side, ChooseFacing(unit.id), options, habit=habit, focus=unit.id)
    shift(battle, (unit.id,), await battle.decide(choice), escort_of(battle.state, unit))
    rescue_stranded(battle, unit.pose.adjacent)


def why_not_recover(state: State, unit: Unit) -> Text | None:
    deeds = state.record(Deeds)
    if unit.id in deeds.moved + deeds.fired + deeds.recovered:
        return Text("spqr-no-rest")
    return _no_respite(state, unit)


def recovery(state: State, unit: Unit) -> int:
    """The hits that an order to recover would shed."""
    return min(unit.hits, 1 if is_threatened(state, unit) else 2)
