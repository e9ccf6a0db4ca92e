"""An orders phase: a leader's orders, one by one, and then shock (S3.2)."""

from __future__ import annotations

from collections.abc import Iterator

from game.common.plot.interlude import between_orders
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part, Task
from game.engine.state import State
from game.rules.spqr.combat.shock.break_off import offer_break_offs
from game.rules.spqr.combat.shock.declare import Pairings, would_be_attackers
from game.rules.spqr.combat.shock.pairings import pairings_of
from game.rules.spqr.combat.shock.segment import fight
from game.rules.spqr.model.events import SegmentBegan
from game.rules.spqr.model.pieces import Deeds, Ids, Leader, Segment
from game.rules.spqr.movement.zones import in_enemy_zone, units
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.setup.placements import options
from game.rules.spqr.turn.doctrine import review_doctrine


@frozen
class ShockDeclared(Event):
    quiet = True
    rule = "S9.2"
    attackers: Ids

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.record(Deeds), fought=self.attackers)


@frozen
class AttackSpent(Event):
    quiet = True
    rule = "S27.1"

    attackers: Ids

    def apply(self, state: State) -> Iterator[Part]:
        return (replace(unit, attacked=True) for unit in units(state, self.attackers))


@frozen
class NextOrder(Task):
    leader: PieceId

    async def run(self, battle: Battle) -> None:
        leader = battle.state.get(Leader, self.leader)
        if not leader.waiting or is_pinned(battle.state, leader):
            return
        review_doctrine(battle)
        if (order := await battle.decide(Orders(battle.state, leader))) is not None:
            battle.do_next(*between_orders(battle.state), self)
            await order.give(battle, leader.id)


@frozen
class Shock(Task):
    leader: PieceId

    async def run(self, battle: Battle) -> None:
        await offer_break_offs(battle, battle.state.get(Leader, self.leader))
        leader = battle.state.get(Leader, self.leader)
        if not (attackers := would_be_attackers(battle.state, leader)):
            return
        battle.emit(SegmentBegan(Segment.SHOCK))
        declared = await battle.decide(Pairings(battle.state, leader.side, attackers))
        if pairings := pairings_of(battle.state, declared.attacks):
            fighting = tuple(key for pairing in pairings for key in pairing.attackers)
            battle.emit(ShockDeclared(fighting))
            if options(battle.state).steady_lines:
                battle.emit(AttackSpent(fighting))
            await fight(battle, pairings)


def is_pinned(state: State, leader: Leader) -> bool:
    """A subordinate in an enemy zone gives no orders (S5.6)."""
    return not leader.overall and in_enemy_zone(state, leader)
