"""The computer: it values its options in rout points and takes the best.

Its work is bounded by how many routes and fights it tries, never by the clock.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.engine.decisions import Choice, Decision
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.combat.rally import (
    Response,
    rally_roll,
    recovery,
    why_not_rally,
    why_not_recover,
)
from game.rules.spqr.combat.shock.declare import Pairings
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.readiness import why_not_fire, why_not_move
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import units
from game.rules.spqr.orders.command import in_range, units_in_range
from game.rules.spqr.orders.kinds import FireOrder
from game.rules.spqr.orders.line_command import LineFire
from game.rules.spqr.orders.line_move import LineMove
from game.rules.spqr.orders.menus import Orders, lines_left
from game.rules.spqr.tactics.evaluation import harm, shot_value, worth
from game.rules.spqr.tactics.leaders import best_ride
from game.rules.spqr.tactics.lines import LinePlanner, volley
from game.rules.spqr.tactics.moves import Candidate, candidates, worth_of
from game.rules.spqr.tactics.overview import Overview
from game.rules.spqr.tactics.positions import Positioning, is_shaken, tires
from game.rules.spqr.tactics.reactions import choose_attacks, react

# For one order: how many units think of moving, and how many charges, and other moves, are tried.
MOVERS_TRIED = 9
ROUTES_TRIED = 5
# An order worth less than this is not given.
LEAST_VALUE = 0.05
# With no order worth this much, a leader has little to do where he is.
SLACK = 0.5
# The share of their first estimates that charges turn out to be worth.
REALISM = 0.5
# What it is worth to free an officer, for each order that he can then give.
RESCUE = 0.4
# No missile carries or darts further.
LONGEST_SHOT = 5


class Plan(NamedTuple):
    """`value` is for each order spent."""

    value: float
    answer: str


class UnitMove(NamedTuple):
    """A candidate move of one unit, with its value for each order spent."""

    value: float
    positioning: Positioning
    candidate: Candidate


def computer(view: State, decision: Decision[Any]) -> object:
    if isinstance(decision, Orders):
        return _order(Overview(view, decision.leader.side), decision)
    if isinstance(decision, LineMove):
        return LinePlanner(Overview(view, decision.leader.side), decision).plan()[1]
    if isinstance(decision, LineFire):
        return volley(view, decision)
    if isinstance(decision, Pairings):
        return choose_attacks(view, decision)
    if isinstance(decision, Choice):
        return react(view, decision)
    return decision.default


def _order(overview: Overview, decision: Orders) -> str:
    leader, left = decision.leader, decision.left
    troops = units_in_range(overview.view, leader) if left else []
    plans = [plan for unit in troops for plan in _without_moving(overview, decision, unit)]
    plans += _rescues(overview, decision)
    unit_moves = sorted(_unit_moves(overview, decision, troops), key=lambda move: -move.value)
    best = max([Plan(LEAST_VALUE, decision.default), *plans], key=lambda plan: plan.value)
    best = _best_move(unit_moves, best)
    if line := _line_command(overview, decision, _forgone(plans, unit_moves, left, best.value)):
        return line
    # He rides last, to where his troops have gone, unless he has little else to do.
    riding = left == 1 or (left and best.value < SLACK)
    if riding and (ride := best_ride(overview, leader, max(best.value, LEAST_VALUE))) is not None:
        return f"{leader.id}/move/{ride.pose.key}"
    return best.answer


def _forgone(
    plans: Sequence[Plan], unit_moves: Sequence[UnitMove], orders: int, most: float
) -> float:
    """What the individual orders of a phase would be worth, which a line command gives up."""
    moves = {n.positioning.unit.id: n for n in reversed(unit_moves)}.values()
    values = [plan.value for plan in plans]
    values += [
        n.value * (REALISM if n.candidate.charge else 1) for n in moves for _ in n.positioning.party
    ]
    return sum(max(0, min(value, most)) for value in sorted(values, reverse=True)[:orders])


def _line_command(overview: Overview, decision: Orders, forgone: float) -> str | None:
    lines = [
        (LinePlanner(overview, LineMove(overview.view, decision.leader, members, None)), index)
        for index, members in enumerate(decision.lines)
        if len(members) > 1
    ]
    lines.sort(key=lambda each: -each[0].best.value)
    further = lines[1 : lines_left(overview.view, decision.leader)]
    enough = max(forgone - sum(line.best.value for line, _ in further), LEAST_VALUE)
    for line, index in lines:
        if line.best.value > enough and line.plan()[0] > enough:
            return f"line-{index}"
    return None


def _without_moving(overview: Overview, decision: Orders, unit: Unit) -> Iterator[Plan]:
    """Orders to rally, rest and shoot."""
    view, leader = overview.view, decision.leader
    if unit.routed:
        if why_not_rally(view, leader, unit) is None:
            chance = rally_roll(view, leader, unit).odds().get(Response.RALLIES, 0)
            yield Plan(0.6 * float(chance) * worth(view, unit), f"{unit.id}/rally")
        return
    if unit.hits and not unit.rallied and why_not_recover(view, unit) is None:
        relief = -harm(view, unit, -recovery(view, unit))
        yield Plan(relief * (1 if is_shaken(unit) else 0.8), f"{unit.id}/recover")
    reach = LONGEST_SHOT if unit.archer or unit.cavalry else 3
    if why_not_fire(view, unit) is None and overview.gap(unit.hex) <= reach:
        for menu in decision.menus(unit.id):
            if menu.id in ("fire", "harass") and menu.refusal is None:
                tiring = harm(view, unit, 1) if menu.id == "harass" and tires(unit) else 0
                for option in menu.options:
                    assert isinstance(option.value, FireOrder)
                    yield Plan(shot_value(view, option.value.shot) - tiring, menu.answer(option))


def _rescues(overview: Overview, decision: Orders) -> Iterator[Plan]:
    """The commander calls back an officer who is pinned by the enemy and can give no orders."""
    view, chief = overview.view, decision.leader
    for officer in view.all(Leader, chief.side) if chief.overall and decision.left > 1 else ():
        pinned = officer.id != chief.id and officer.hex in overview.held
        at_hand = pinned and in_range(view, chief, officer.pose)
        if at_hand and (ride := best_ride(overview, officer, LEAST_VALUE)) is not None:
            yield Plan(RESCUE * officer.initiative, f"{officer.id}/move/{ride.pose.key}")


def _unit_moves(overview: Overview, decision: Orders, troops: Sequence[Unit]) -> Iterator[UnitMove]:
    view, leader = overview.view, decision.leader

    def may_move(top: Unit) -> bool:
        stack = units(view, top.stack)
        able = all(leader.may_command(u) and why_not_move(view, u) is None for u in stack)
        return able and len(stack) <= decision.left

    movers = [unit for unit in troops if not unit.beneath and may_move(unit)]
    unmoved = Counter(unit.line for unit in overview.friends for _ in unit.stack if not unit.moved)
    # Fresh units near the enemy are looked at first, and those already fighting last.
    movers.sort(key=lambda u: overview.gap(u.hex) + 3 * u.moved + 9 * bool(overview.faced(u.pose)))
    for unit in movers[:MOVERS_TRIED]:
        # A short line can march up a unit at a time.
        followed = unmoved[unit.line] <= decision.left and overview.gap(unit.hex) >= unit.movement
        positioning = Positioning(
            overview, unit, unmoved[unit.line] if followed and unit.foot else 0
        )
        for candidate in candidates(positioning):
            yield UnitMove(candidate.value / len(positioning.party), positioning, candidate)


def _best_move(unit_moves: Sequence[UnitMove], best: Plan) -> Plan:
    """Try the moves in turn, for as long as they promise more than the best plan so far."""
    movers: dict[PieceId, Mover] = {}
    # A unit that has found one charge barred looks at its other moves without using up a try.
    barred: set[PieceId] = set()
    tries: Counter[bool] = Counter()
    for promise, positioning, candidate in unit_moves:
        unit = positioning.unit
        if promise <= best.value:
            break
        if tries[candidate.charge] == ROUTES_TRIED:
            continue
        if unit.id not in movers:
            movers[unit.id] = Mover(positioning.overview.view, unit.stack)
        route = movers[unit.id].route_to(candidate.pose)
        if unit.id in barred:
            route = None if candidate.pose == unit.pose else route
        else:
            tries[candidate.charge] += 1
            if route is None and candidate.charge:
                barred.add(unit.id)
            elif route is None:
                route = movers[unit.id].nearest(candidate.pose, positioning.overview.is_clear)
        if route is not None and positioning.can_bear(route):
            value = worth_of(positioning, candidate, route) / len(positioning.party)
            name = "move" if unit.partner is None else "stack"
            if value > best.value:
                best = Plan(value, f"{unit.id}/{name}/{route.pose.key}")
    return best
