"""What the triarii may not yet do (S21.1). Queries only; `turn.doctrine` releases them."""

from __future__ import annotations

from game.engine.state import State
from game.rules.spqr.model.pieces import Deeds, Doctrine, Unit
from game.rules.spqr.model.terms import Role
from game.rules.spqr.setup.placements import options


def is_reserve(state: State, unit: Unit) -> bool:
    return unit.role is Role.TRIARII and options(state).triarii_doctrine


def stands_fast(state: State, unit: Unit) -> bool:
    """It may turn, but enters no hex."""
    return is_reserve(state, unit) and unit.side not in state.record(Doctrine).may_move


def may_not_charge(state: State, unit: Unit) -> bool:
    """It may move or attack, but not both in one phase."""
    return is_reserve(state, unit) and unit.side not in state.record(Doctrine).may_charge


def has_moved_instead(state: State, unit: Unit) -> bool:
    return may_not_charge(state, unit) and unit.id in state.record(Deeds).entered
