"""What a moving unit finds in each hex: friends, enemy zones and bad ground."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.board import Hex
from game.engine.state import State
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.terrain import grounds
from game.rules.spqr.movement.zones import holding, units_in
from game.rules.spqr.tables import Group


class Spot(NamedTuple):
    closed: bool
    rough: bool = False
    friends: Sequence[Unit] = ()
    # The enemies that hold it in their zones.
    holders: Sequence[Unit] = ()
    beside_elephants: bool = False


_CLOSED, _EMPTY, _EMPTY_AND_ROUGH = Spot(True), Spot(False), Spot(False, True)


class Surroundings(dict[Hex, Spot]):
    """Each hex is looked at once, when a search first comes to it."""

    def __init__(self, state: State, unit: Unit, payers: tuple[Group, ...]) -> None:
        self._state, self._unit, self._payers = state, unit, payers

    def __missing__(self, at: Hex) -> Spot:
        spot = self[at] = self._look_at(at)
        return spot

    def _look_at(self, at: Hex) -> Spot:
        state, unit = self._state, self._unit
        if (cell := state.board.cells.get(at)) is None:
            return _CLOSED
        ground = grounds(state.scenario)[cell.terrain]
        closed = bool(ground.closed_to) and any(p in ground.closed_to for p in self._payers)
        beside = units_in(state, at.neighbours, unit.side.enemy)
        if not (closed or beside or at in state.occupants):
            return _EMPTY_AND_ROUGH if ground.rough else _EMPTY
        # A stack's bottom unit is not run through when the top one leaves it.
        own = unit.stack
        standing = [other for other in units_in(state, (at,)) if other.id not in own]
        for other in standing:
            closed = closed or other.side is not unit.side
        if not beside:
            return Spot(closed, ground.rough, standing)
        held = holding(state, at, beside)
        shy = unit.cavalry and any(enemy.kind is Kind.EL for enemy in beside)
        closed = closed or (shy and any(enemy.kind is Kind.EL for enemy in held))
        return Spot(closed, ground.rough, standing, held, shy)
