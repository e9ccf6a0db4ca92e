"""What can be wrong with a scenario, and what must never be so in play."""

from __future__ import annotations

from collections.abc import Iterator

from game.common import checks
from game.common.plot.arrivals import expected
from game.common.plot.placements import covered
from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.scenario_model import Fault, Scenario
from game.engine.state import State
from game.engine.translation import phrase
from game.rules.spqr.characters.leaders import is_stranded
from game.rules.spqr.combat.engagement import foes
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.column import may_form_column
from game.rules.spqr.movement.hexsides import is_astride
from game.rules.spqr.movement.terrain import LEADERS_PAY_AS, group, is_open
from game.rules.spqr.movement.zones import units_in
from game.rules.spqr.setup.placements import ObjectivePlacement, UnitPlacement, army, options
from game.rules.spqr.tables import Group, tables


def check(scenario: Scenario) -> Iterator[Fault]:
    state = opening_state(scenario)
    yield from _unlawful(state)
    for unit in expected(state):
        if isinstance(unit, Unit):
            alone = State(scenario, scenario.board).with_parts([unit])
            yield from (Fault(message, unit.id) for message in _unit_faults(alone, unit))
    for side in Side:
        yield from _army_faults(checks.with_all_present(state), side)
    doubled = (state.get(Unit, each.id) for each in scenario.placed(UnitPlacement) if each.doubled)
    for unit in doubled if options(state).double_depth else ():
        if not unit.deep:
            yield Fault(phrase("spqr-nothing-to-double", name=unit.name), unit.id)
    objectives = scenario.placed(ObjectivePlacement)

    def reachable(objective: ObjectivePlacement) -> bool:
        return any(is_open(state, at, "foot") for at in covered(objective))

    yield from checks.crowded_objectives(objectives, "S15.3")
    yield from checks.unreachable_objectives(objectives, reachable, "unit", "S15.3")


def breaches(state: State) -> Iterator[str]:
    return (fault.message for fault in _unlawful(state))


def _unlawful(state: State) -> Iterator[Fault]:
    for unit in state.all(Unit):
        yield from _closed_ground(state, unit, group(state, unit))
        yield from (Fault(message, unit.id) for message in _unit_faults(state, unit))
    for leader in state.all(Leader):
        if closed := list(_closed_ground(state, leader, LEADERS_PAY_AS)):
            yield from closed
        elif is_stranded(state, leader.hex, leader.side):
            yield Fault(phrase("spqr-stranded", name=leader.name), leader.id)


def _closed_ground(state: State, piece: Unit | Leader, going: Group) -> Iterator[Fault]:
    return checks.closed_ground(
        state.board, piece, piece.pose.hexes, lambda at: is_open(state, at, going), "S6.1"
    )


def _unit_faults(state: State, unit: Unit) -> Iterator[str]:
    if unit.hits >= unit.tq:
        yield phrase("spqr-routed-at-start", name=unit.name, hits=unit.hits, quality=unit.tq)
    if unit.column and not (may_form_column(unit) and unit.partner is None):
        yield phrase("spqr-no-column", name=unit.name)
    if is_astride(state, unit.kind, unit.pose):
        yield phrase("spqr-astride", name=unit.name)
    if unit.engaged and not foes(state, unit):
        yield f"{unit.name} is engaged with nobody (S17.2)"
    if unit.role is not None and (not unit.foot or unit.kind is Kind.PH):
        yield phrase("spqr-role", name=unit.name)
    others = [other for other in units_in(state, unit.pose.hexes) if other.id != unit.id]
    if strangers := [other for other in others if other.id < unit.id and other.id != unit.partner]:
        yield phrase("spqr-stack", name=unit.name, first=strangers[0].name)
    if unit.partner is not None:
        partner = state.get(Unit, unit.partner)
        if partner.pose != unit.pose or not (partner.standing and partner.beneath != unit.beneath):
            yield phrase("spqr-parted", name=unit.name, partner=partner.name)


def _army_faults(state: State, side: Side) -> Iterator[Fault]:
    name, level = army(state, side).name, army(state, side).withdrawal_level
    troops, leaders = state.all(Unit, side), state.all(Leader, side)
    chiefs = [leader for leader in leaders if leader.overall]
    yield from checks.empty_army(name, troops, "unit", "S15.1")
    yield from checks.no_commander(name, chiefs, "S1.4", phrase("spqr-add-general"))
    yield from checks.extra_commanders(name, chiefs, "type", "S1.4")
    for leader in leaders:
        if leader.elite and not leader.overall:
            yield Fault(phrase("spqr-elite"), leader.id)
    for unit in troops:
        if leaders and not any(leader.may_command(unit) for leader in leaders):
            message = phrase("spqr-unled", name=unit.name, kind=unit.kind)
            yield Fault(message, unit.id, warning=True)
    points = tables(state).rout_points
    worth = sum(unit.worth(points) for unit in troops) + sum(x.worth(points) for x in leaders)
    worth += sum(each.value for each in state.scenario.placed(ObjectivePlacement))
    if troops and level > worth:
        message = phrase("spqr-never-withdraws", army=name, worth=worth, level=level)
        yield Fault(message, warning=True)
