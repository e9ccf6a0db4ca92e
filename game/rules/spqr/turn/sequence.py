"""S3: the sequence of a turn."""

from __future__ import annotations

from collections.abc import Iterator

from game.common.plot.interlude import between_orders
from game.common.turns import begin_turn, end_turn
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part, Task
from game.engine.state import State
from game.rules.spqr.characters.leaders import note_exposure, rescue_stranded
from game.rules.spqr.combat.cohesion import eliminate
from game.rules.spqr.combat.missiles import is_threatened
from game.rules.spqr.combat.rout import flee
from game.rules.spqr.model.events import End, SegmentBegan
from game.rules.spqr.model.pieces import Alternation, Ids, Leader, Segment, Unit
from game.rules.spqr.model.terms import Ammo, Kind
from game.rules.spqr.movement.zones import in_enemy_zone, units
from game.rules.spqr.setup.placements import options
from game.rules.spqr.turn.activation import ElitePhase, NextLeader
from game.rules.spqr.turn.objectives import CAPTURE
from game.rules.spqr.turn.planning import Planning
from game.rules.spqr.turn.victory import VICTORY


@frozen
class Reloaded(Event):
    rule = "S8.5"
    units: Ids

    def apply(self, state: State) -> Iterator[Part]:
        return (
            replace(unit, ammo=Ammo.FULL, screen=Ammo.FULL) for unit in units(state, self.units)
        )


@frozen
class Refreshed(Event):
    quiet = True
    rule = "S3.3"

    def apply(self, state: State) -> Iterator[Part]:
        for unit in state.all(Unit):
            if unit.moved or unit.spent or unit.rallied or unit.attacked or unit.bolts:
                yield unit.refreshed()
        yield from (leader.refreshed() for leader in state.all(Leader))
        yield Alternation()


@frozen
class Turn(Task):
    async def run(self, battle: Battle) -> None:
        begin_turn(battle, "S3.1")
        battle.emit(SegmentBegan(Segment.ACTIVATION))
        note_exposure(battle, battle.state.all(Leader))
        planning = [Planning()] * options(battle.state).planned_withdrawal
        battle.do_next(
            *between_orders(battle.state), *planning, ElitePhase(), NextLeader(), EndPhase(), Turn()
        )


@frozen
class EndPhase(Task):
    """S3.3: routed phalanxes dissolve, and the other routed units flee on."""

    async def run(self, battle: Battle) -> None:
        battle.emit(SegmentBegan(Segment.END))
        routed = [unit for unit in battle.state.all(Unit) if unit.routed]
        for unit in routed:
            if unit.kind is Kind.PH:
                eliminate(battle, unit.id, End.DISSOLVED, "S3.3")
                rescue_stranded(battle, unit.pose.hexes)
        battle.do_next(
            *(KeepFleeing(unit.id) for unit in routed), *between_orders(battle.state), Reckoning()
        )


@frozen
class KeepFleeing(Task):
    unit: PieceId

    async def run(self, battle: Battle) -> None:
        if battle.state.pieces[self.unit].in_play:
            await flee(battle, self.unit)


@frozen
class Reckoning(Task):
    """Reload, clear the turn's marks, and see whether an army has had enough."""

    async def run(self, battle: Battle) -> None:
        state = battle.state
        short = (u for u in state.all(Unit) if u.standing and {u.ammo, u.screen} != {Ammo.FULL})
        safe = (u for u in short if not in_enemy_zone(state, u) and not is_threatened(state, u))
        if reloading := tuple(unit.id for unit in safe):
            battle.emit(Reloaded(reloading))
        battle.emit(Refreshed())
        end_turn(battle, VICTORY, CAPTURE)
