"""Units locked in a fight that neither side has won (S17.1)."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.parts import Part
from game.engine.state import State
from game.rules.spqr.model.pieces import Ids, Leader, Unit
from game.rules.spqr.movement.zones import enemies_beside, holds, units
from game.rules.spqr.setup.placements import options


@frozen
class Engaged(Event):
    rule = "S17.1"
    units: Ids

    def apply(self, state: State) -> Iterator[Part]:
        return (replace(unit, engaged=True) for unit in units(state, self.units))


@frozen
class Disengaged(Event):
    rule = "S17.2"
    units: Ids

    def apply(self, state: State) -> Iterator[Part]:
        return (replace(unit, engaged=False) for unit in units(state, self.units))


def are_linked(state: State, unit: Unit, enemy: Unit) -> bool:
    """Whether both stand, and either holds the other in its zone."""
    both_stand = unit.standing and enemy.standing
    return both_stand and (holds(state, unit, enemy) or holds(state, enemy, unit))


def foes(state: State, unit: Unit) -> list[Unit]:
    """The engaged enemies that a zone links it with."""
    beside = enemies_beside(state, unit.pose, unit.side)
    return [enemy for enemy in beside if enemy.engaged and are_linked(state, unit, enemy)]


def is_caught_up(state: State, leader: Leader) -> bool:
    """A leader with an engaged unit is engaged too."""
    return any(unit.engaged for unit in state.at(Unit, leader.hex))


def engage(battle: Battle, attackers: Ids, defenders: Ids) -> None:
    """Lock together those of one pairing that are still face to face."""
    state = battle.state
    pairs = ((a, d) for a in units(state, attackers) for d in units(state, defenders))
    locked = {unit.id: unit for pair in pairs if are_linked(state, *pair) for unit in pair}
    if not all(unit.engaged for unit in locked.values()):
        battle.emit(Engaged(tuple(locked)))


def release(battle: Battle) -> None:
    """Free the units that no engaged enemy holds any longer (S17.2)."""
    state = battle.state
    if options(state).engaged:
        engaged = (unit for unit in state.all(Unit) if unit.engaged)
        if free := tuple(unit.id for unit in engaged if not foes(state, unit)):
            battle.emit(Disengaged(free))
