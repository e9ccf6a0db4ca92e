"""What can be wrong with a scenario, and what must never be so in play."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.engine.scenario_model import Fault, Scenario
from game.engine.state import State
from game.rules.spqr.characters.leaders import is_stranded
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.terrain import LEADERS_PAY_AS, group, is_open
from game.rules.spqr.movement.zones import units_in
from game.rules.spqr.setup.placements import army
from game.rules.spqr.tables import tables


def check(scenario: Scenario) -> Iterator[Fault]:
    state = opening_state(scenario)
    yield from (Fault(message, piece) for piece, message in _unlawful(state))
    for side in Side:
        yield from _army_faults(state, side)


def breaches(state: State) -> Iterator[str]:
    return (message for _, message in _unlawful(state))


def _unlawful(state: State) -> Iterator[tuple[PieceId, str]]:
    for unit in state.all(Unit):
        yield from ((unit.id, f"{unit.name} {fault}") for fault in _unit_faults(state, unit))
    for leader in state.all(Leader):
        if not is_open(state, leader.hex, LEADERS_PAY_AS):
            yield leader.id, f"{leader.name} is on ground closed to him (S6.1). Move him."
        elif is_stranded(state, leader.hex, leader.side):
            yield leader.id, f"{leader.name} is alone with the enemy (S5.6). Put him with a unit."


def _unit_faults(state: State, unit: Unit) -> Iterator[str]:
    if not all(is_open(state, at, group(state, unit)) for at in unit.pose.hexes):
        yield "stands on ground closed to it (S6.1). Move it, or change the terrain."
    if unit.broken:
        yield f"has {unit.hits} hits, enough to rout it (S1.5). Give it fewer than {unit.tq}."
    if unit.role is not None and (not unit.foot or unit.kind is Kind.PH):
        yield "has a role, which only Roman foot may have (S1.2). Use another type."
    others = [other for other in units_in(state, unit.pose.hexes) if other.id != unit.id]
    if strangers := [other for other in others if other.id < unit.id and other.id != unit.partner]:
        yield (
            f"shares a hex with {strangers[0].name}. Only two Roman LG or HI units, "
            "facing alike, may stack (S6.6, S6.7). Move one of them."
        )
    if unit.partner is not None:
        partner = state.get(Unit, unit.partner)
        if partner.pose != unit.pose or not (partner.standing and partner.beneath != unit.beneath):
            yield f"is parted from {partner.name}, the other half of its stack (S6.7)."


def _army_faults(state: State, side: Side) -> Iterator[Fault]:
    name, level = army(state, side).name, army(state, side).withdrawal_level
    troops, leaders = state.all(Unit, side), state.all(Leader, side)
    if not troops:
        yield Fault(f"{name} has no units. Add an object of class unit.")
    chiefs = [leader for leader in leaders if leader.overall]
    if not chiefs:
        yield Fault(f"{name} has no overall commander (S1.4). Add a leader of type general.")
    for extra in chiefs[1:]:
        message = f"{name} already has {chiefs[0].name} as overall commander (S1.4)."
        yield Fault(f"{message} Make {extra.name} an officer.", extra.id)
    for leader in leaders:
        if leader.elite and not leader.overall:
            yield Fault("Only the overall commander may be elite (S1.4). Clear it.", leader.id)
    for unit in troops:
        if leaders and not any(leader.may_command(unit) for leader in leaders):
            message = f"No leader commands {unit.name} (S1.4). Add {unit.kind} to one's commands."
            yield Fault(message, unit.id, warning=True)
    points = tables(state).rout_points
    worth = sum(unit.worth(points) for unit in troops) + sum(x.worth(points) for x in leaders)
    if troops and level > worth:
        message = (
            f"{name} is worth {worth} rout points, so it can never withdraw at {level} (S15.1)."
        )
        yield Fault(f"{message} Lower its withdrawal_level.", warning=True)
