"""A10.3, A15.3. How gates break and walls fall, whether by hand or under stones."""

from collections.abc import Iterable

from game.board import Hex, Terrain
from game.engine.battle import Battle
from game.engine.events import Event, TerrainChanged
from game.engine.frozen import frozen
from game.engine.parts import Part
from game.engine.state import State
from game.rules.asoiaf.combat.morale import take_hit
from game.rules.asoiaf.model.events import OrderSet
from game.rules.asoiaf.model.pieces import Order, Unit, unit_at
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.movement.terrain import cover, ground
from game.rules.asoiaf.tables import tables


@frozen
class Battered(Event):
    rule = "A10.3"
    gate: Hex
    progress: int
    needed: int

    def apply(self, state: State) -> Iterable[Part]:
        yield state.record(Holdings).battered_to(self.gate, self.progress)


@frozen
class Crumbled(Event):
    wall: Hex
    cover: int

    def apply(self, state: State) -> Iterable[Part]:
        lost = ground(state, self.wall).cover - self.cover
        yield state.record(Holdings).crumbled_to(self.wall, lost)


@frozen
class Breached(Event):
    rule = "A15.3"
    wall: Hex

    def apply(self, state: State) -> Iterable[Part]:
        return TerrainChanged(self.wall, Terrain.RUIN).apply(state)


def batter_to(battle: Battle, gate: Hex, progress: int, rule: str) -> None:
    """Enough progress turns the gate into road."""
    needed = tables(battle.state).task.batter.progress
    battle.emit(Battered(gate, min(progress, needed), needed), rule)
    if progress >= needed:
        battle.emit(TerrainChanged(gate, Terrain.ROAD), rule)
        stand_down(battle, Order(Verb.BATTER, hex=gate))


async def crumble(battle: Battle, wall: Hex, points: int, rule: str) -> None:
    """A wall that has lost all its cover comes down, on whoever holds it."""
    left = max(0, cover(battle.state, wall) - points)
    battle.emit(Crumbled(wall, left), rule)
    if left:
        return
    battle.emit(Breached(wall))
    for verb in (Verb.SCALE, Verb.SAP):
        stand_down(battle, Order(verb, hex=wall))
    damage = tables(battle.state).siege.collapse_damage
    if damage and (occupant := unit_at(battle.state, wall)) is not None:
        reveal(battle, occupant.id)
        await take_hit(battle, occupant.id, damage)


def stand_down(battle: Battle, order: Order) -> None:
    for unit in battle.state.all(Unit):
        if unit.order == order:
            battle.emit(OrderSet(unit.id, None))
