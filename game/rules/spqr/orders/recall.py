"""The commander gives up a phase to fetch back the horse that has left the map (S23.1)."""

from __future__ import annotations

from collections.abc import Iterator

from game.board import Pose
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import commander, rescue_stranded
from game.rules.spqr.model.pieces import Leader, Phase, Pursuer, Pursuers, Unit
from game.rules.spqr.movement.withdrawal import is_vacant
from game.rules.spqr.orders.kinds import Order, OrdersSpent, offer_move

RETURN_HEXES = 2


@frozen
class RodeBack(Event):
    rule = "S23.1"

    unit: PieceId
    to: Pose

    def apply(self, state: State) -> Iterator[Part]:
        away = state.record(Pursuers).away
        (party,) = (each for each in away if each.unit == self.unit)
        yield Pursuers(tuple(each for each in away if each is not party))
        horse = state.get(Unit, self.unit).refreshed()
        yield replace(horse, in_play=True, absence=None, pose=self.to)
        for key in party.escort:
            leader = state.get(Leader, key).refreshed()
            yield replace(leader, in_play=True, absence=None, pose=Pose(self.to.hex))


@frozen
class RideIn(Note):
    rule = "S23.1"

    unit: PieceId


def pursuers(state: State, side: Side) -> list[Pursuer]:
    return [each for each in state.record(Pursuers).away if state.pieces[each.unit].side is side]


def way_back(state: State, pursuer: Pursuer) -> Pose | None:
    """The nearest free hex on the edge that it left by, from the next turn on."""
    horse, board = state.get(Unit, pursuer.unit), state.board
    if pursuer.turn == state.turn:
        return None
    edge = state.scenario.sides[horse.side.enemy].edge
    near = sorted(board.within(horse.hex, RETURN_HEXES), key=horse.hex.distance)
    inward = board.facing_toward(edge) + 3
    poses = (Pose(at, inward % 6) for at in near if board.depth(at, edge) == 0)
    return next((pose for pose in poses if is_vacant(state, horse, pose)), None)


def why_not_recall(state: State, leader: Leader) -> Text | None:
    phase, away = state.record(Phase), pursuers(state, leader.side)
    if not leader.overall and commander(state, leader.side) is not None:
        return Text("spqr-only-commander-recalls")
    if phase.orders or phase.lines:
        return Text("spqr-takes-whole-phase")
    return None if any(way_back(state, each) for each in away) else Text("spqr-none-to-recall")


@frozen
class RecallOrder(Order):
    async def give(self, battle: Battle, leader: PieceId) -> None:
        chief, back = battle.state.get(Leader, leader), []
        battle.emit(OrdersSpent(chief.initiative, ()))
        for pursuer in pursuers(battle.state, chief.side):
            if (pose := way_back(battle.state, pursuer)) is not None:
                battle.emit(RodeBack(pursuer.unit, pose))
                rescue_stranded(battle, pose.hexes + pose.adjacent)
                back.append(pursuer.unit)
        for key in back:
            await offer_move(battle, key, RideIn(key))
