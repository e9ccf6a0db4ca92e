"""What a moving unit finds in each hex: friends, enemy zones and bad ground."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from game.board import Hex, Terrain
from game.engine.frozen import read_only
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.terrain import grounds
from game.rules.spqr.movement.zones import holding, is_clear_of, units_in
from game.rules.spqr.tables import Group


@read_only
class Spot:
    closed: bool
    rough: bool = False
    friends: Sequence[Unit] = ()
    # The enemies that hold it in their zones.
    holders: Sequence[Unit] = ()
    beside_elephants: bool = False


_OFF_THE_MAP = Spot(True)


class Surroundings(dict[Hex, Spot]):
    """Each hex is looked at once, when a search first comes to it."""

    __slots__ = ("_bare", "_state", "_unit")

    def __init__(self, state: State, unit: Unit, payers: tuple[Group, ...]) -> None:
        self._state, self._unit, self._bare = state, unit, _bare_spots(state.scenario, payers)

    def __missing__(self, at: Hex) -> Spot:
        state = self._state
        if (cell := state.board.cells.get(at)) is None:
            return _OFF_THE_MAP
        spot = self._bare[cell.terrain]
        if not is_clear_of(state, at, self._unit.side.enemy):
            spot = self._contested(at, spot)
        elif at in state.occupants:
            friends = self._others_in(at)
            spot = Spot(spot.closed or self._is_barred_by(friends), spot.rough, friends)
        self[at] = spot
        return spot

    def _others_in(self, at: Hex) -> list[Unit]:
        """A stack's bottom unit is not run through when the top one leaves it."""
        own, found = (self._unit.id, self._unit.partner), []
        for key in self._state.occupants.get(at, ()):
            if key not in own and isinstance(other := self._state.pieces[key], Unit):
                found.append(other)
        return found

    def _is_barred_by(self, others: Sequence[Unit]) -> bool:
        unit = self._unit
        return any(other.side is not unit.side or other.solid or unit.column for other in others)

    def _contested(self, at: Hex, bare: Spot) -> Spot:
        state, unit = self._state, self._unit
        standing = self._others_in(at)
        closed = bare.closed or self._is_barred_by(standing)
        beside = units_in(state, at.neighbours, unit.side.enemy)
        held = holding(state, at, beside)
        shy = unit.cavalry and any(enemy.kind is Kind.EL for enemy in beside)
        closed = closed or (shy and any(enemy.kind is Kind.EL for enemy in held))
        return Spot(closed, bare.rough, standing, held, shy)


@lru_cache(maxsize=32)
def _bare_spots(scenario: Scenario, payers: tuple[Group, ...]) -> dict[Terrain, Spot]:
    """Each terrain with nobody in it or near it."""
    return {
        terrain: Spot(any(payer in ground.closed_to for payer in payers), ground.rough)
        for terrain, ground in grounds(scenario).items()
    }
