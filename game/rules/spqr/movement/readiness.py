"""Why a unit may not be ordered to move or shoot (S5.1). Queries only."""

from __future__ import annotations

from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.combat.missiles import weapon
from game.rules.spqr.model.pieces import Deeds, Leader, Phase, Unit
from game.rules.spqr.setup.placements import options


def why_not_act(unit: Unit) -> Text | None:
    """Why a unit takes no order to move or fire."""
    if unit.routed:
        return Text("spqr-is-routed")
    if unit.waits:
        return Text("plot-takes-no-orders")
    if unit.rallied:
        return Text("spqr-just-rallied")
    if unit.engaged:
        return Text("spqr-is-engaged")
    return Text("spqr-is-spent") if unit.spent else None


def why_not_move(state: State, unit: Unit) -> Text | None:
    deeds = state.record(Deeds)
    if unit.id in deeds.moved:
        return Text("spqr-has-moved")
    if unit.artillery and not unit.packed:
        return Text("spqr-pack-first")
    if options(state).planned_withdrawal and _is_held_ready(state, unit):
        return Text("spqr-held-ready")
    if unit.id in deeds.fired and weapon(state, unit).moving_penalty:
        return Text("spqr-stood-to-shoot")
    return Text("spqr-is-resting") if unit.id in deeds.recovered else why_not_act(unit)


def why_not_fire(state: State, unit: Unit) -> Text | None:
    deeds = state.record(Deeds)
    if unit.id in deeds.fired:
        return Text("spqr-has-fired")
    if unit.id in deeds.recovered:
        return Text("spqr-is-resting")
    if unit.artillery or unit.column:
        return Text("spqr-shoots-unordered" if unit.artillery else "spqr-condition-column")
    if unit.beneath:
        return Text("spqr-only-top-fires")
    return why_not_act(unit) or (None if unit.armed else Text("spqr-no-ammo"))


def _is_held_ready(state: State, unit: Unit) -> bool:
    """S20.1: the leader now acting waits to draw it back, and orders no move."""
    acting = state.record(Phase).leader
    return acting is not None and unit.id in state.get(Leader, acting).drawing_back
