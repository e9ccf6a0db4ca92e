"""The computer's next order: it values each in rout points, and gives the best.

Its work is bounded by how many routes and fights it tries, never by the clock.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.ids import PieceId
from game.rules.spqr.characters.leaders import awaiting_replacement
from game.rules.spqr.combat.rally import (
    Response,
    rally_roll,
    recovery,
    why_not_rally,
    why_not_recover,
)
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.readiness import why_not_fire, why_not_move
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import units
from game.rules.spqr.orders.command import in_range, units_in_range
from game.rules.spqr.orders.kinds import FireOrder
from game.rules.spqr.orders.line_move import LineMove
from game.rules.spqr.orders.menus import Orders, lines_left
from game.rules.spqr.orders.recall import pursuers, why_not_recall
from game.rules.spqr.tactics.duties import Duties
from game.rules.spqr.tactics.evaluation import harm, shot_value, worth
from game.rules.spqr.tactics.formations import changes
from game.rules.spqr.tactics.leaders import best_ride, leaderless
from game.rules.spqr.tactics.lines import LinePlanner
from game.rules.spqr.tactics.moves import Candidate, candidates, promise, worth_of
from game.rules.spqr.tactics.overview import Overview
from game.rules.spqr.tactics.positions import Positioning
from game.rules.spqr.tactics.temper import Plan

# For one order: how many units think of moving at a time, and how many routes are tried.
MOVERS_TRIED = 6
ROUTES_TRIED = 4
# An order worth less than this is not given.
LEAST_VALUE = 0.05
# With no order worth this much, a leader has little to do where he is.
SLACK = 0.5
# The share of their first estimates that charges turn out to be worth.
REALISM = 0.5
# What it is worth to free an officer, for each order that he can then give.
RESCUE = 0.4
REPLACEMENT = 2.0
# The share of its worth that a rallied unit brings back.
RALLY = 0.8
# The share of its worth that horse adds by coming back behind the enemy.
RECALL = 0.7
# No missile carries or darts further.
LONGEST_SHOT = 5


class Order(NamedTuple):
    """`value` is for each order spent."""

    value: float
    answer: str


class UnitMove(NamedTuple):
    """A candidate move of one unit, with its value for each order spent."""

    value: float
    positioning: Positioning
    candidate: Candidate


def best_order(duties: Duties, decision: Orders) -> str:
    overview, leader, left = duties.overview, decision.leader, decision.left
    troops = units_in_range(overview.view, leader) if left else []
    orders = [order for unit in troops for order in _without_moving(duties, decision, unit)]
    orders += (Order(*change) for unit in troops for change in changes(duties, decision, unit))
    orders += (*_rescues(duties, decision), *_replacements(overview, decision))
    best = max([Order(LEAST_VALUE, decision.default), *orders], key=lambda order: order.value)
    movers = _movers(duties, decision, troops)
    for first in range(0, 2 * MOVERS_TRIED, MOVERS_TRIED):
        hopeful = [p for promised, p in movers[first:][:MOVERS_TRIED] if promised > best.value]
        best = _best_move(hopeful, best)
        if best.value > SLACK:
            break
    values = [order.value for order in orders]
    values += [REALISM * promised for promised, each in movers for _ in each.party]
    forgone = sum(max(0, min(value, best.value)) for value in sorted(values, reverse=True)[:left])
    forgone = max(forgone, best.value)
    recall = _recall(overview, leader)
    if line := _line_command(duties, decision, max(forgone, recall)):
        return line
    if recall > forgone:
        return "recall"
    # He rides last, to where his troops have gone, unless he has little else to do.
    riding = left == 1 or (left and best.value < SLACK)
    if riding and (ride := best_ride(duties, leader, max(best.value, LEAST_VALUE))) is not None:
        return f"{leader.id}/move/{ride.pose.key}"
    return best.answer


def _line_command(duties: Duties, decision: Orders, forgone: float) -> str | None:
    """One that is worth more than the individual orders that it would forgo."""
    overview = duties.overview
    lines = [
        (LinePlanner(duties, LineMove(overview.view, decision.leader, members, None)), index)
        for index, members in enumerate(decision.lines)
        if len(members) > 1
    ]
    lines.sort(key=lambda each: -each[0].promise)
    further = lines[1 : lines_left(overview.view, decision.leader)]
    enough = max(forgone - sum(line.promise for line, _ in further), LEAST_VALUE)
    for line, index in lines:
        if line.promise > enough and line.plan()[0] > enough:
            return f"line-{index}"
    return None


def _without_moving(duties: Duties, decision: Orders, unit: Unit) -> Iterator[Order]:
    """Orders to rally, rest and shoot."""
    overview, leader = duties.overview, decision.leader
    view = overview.view
    if unit.routed:
        if why_not_rally(view, leader, unit) is None:
            chance = rally_roll(view, leader, unit).odds().get(Response.RALLIES, 0)
            yield Order(RALLY * float(chance) * worth(view, unit), f"{unit.id}/rally")
        return
    if unit.hits and not (unit.rallied or unit.waits) and why_not_recover(view, unit) is None:
        relief = -harm(view, unit, -recovery(view, unit))
        yield Order(relief * (1.5 if duties.plan is Plan.REST else 1), f"{unit.id}/recover")
    reach = LONGEST_SHOT if unit.archer or unit.cavalry else 3
    if why_not_fire(view, unit) is None and overview.gap(unit.hex) <= reach:
        for menu in decision.menus(unit.id):
            if menu.id in ("fire", "harass") and menu.refusal is None:
                for option in menu.options:
                    assert isinstance(option.value, FireOrder)
                    yield Order(shot_value(view, option.value.shot), menu.answer(option))


def _rescues(duties: Duties, decision: Orders) -> Iterator[Order]:
    """The commander calls back an officer who is pinned by the enemy and can give no orders."""
    overview, chief = duties.overview, decision.leader
    view = overview.view
    for officer in view.all(Leader, chief.side) if chief.overall and decision.left > 1 else ():
        pinned = officer.id != chief.id and officer.hex in overview.held
        at_hand = pinned and in_range(view, chief, officer.pose)
        if at_hand and (ride := best_ride(duties, officer, LEAST_VALUE)) is not None:
            yield Order(RESCUE * officer.initiative, f"{officer.id}/move/{ride.pose.key}")


def _replacements(overview: Overview, decision: Orders) -> Iterator[Order]:
    """A fallen officer's successor joins the troops that are furthest from any other leader."""
    view, chief = overview.view, decision.leader
    for fallen in awaiting_replacement(view, chief.side) if chief.overall and decision.left else ():
        if (unit := leaderless(overview, fallen)) is not None:
            yield Order(REPLACEMENT, f"replace-{fallen.id}/{unit.id}")


def _recall(overview: Overview, leader: Leader) -> float:
    """What it is worth to give up the phase and fetch back the horse that has left the map."""
    view = overview.view
    away = pursuers(view, leader.side)
    if not away or why_not_recall(view, leader) is not None:
        return 0
    return RECALL * sum(worth(view, view.get(Unit, each.unit)) for each in away)


def ride_in(duties: Duties, key: PieceId) -> str:
    """The move of horse that has just been recalled."""
    best = _best_move([Positioning(duties, duties.overview.view.get(Unit, key))], Order(0, "stay"))
    return best.answer.rpartition("/")[2]


def _movers(
    duties: Duties, decision: Orders, troops: Sequence[Unit]
) -> list[tuple[float, Positioning]]:
    """Those who might move, each with what it promises for an order, the most first."""
    overview, leader = duties.overview, decision.leader
    view = overview.view

    def may_move(top: Unit) -> bool:
        stack = units(view, top.stack)
        able = all(leader.may_command(u) and why_not_move(view, u) is None for u in stack)
        return able and len(stack) <= decision.left

    movers = [u for u in troops if not u.beneath and overview.is_free(u) and may_move(u)]
    unmoved = Counter(unit.line for unit in overview.friends for _ in unit.stack if not unit.moved)
    found = []
    for unit in movers:
        # A short line can march up a unit at a time.
        followed = unmoved[unit.line] <= decision.left and overview.gap(unit.hex) >= unit.movement
        positioning = Positioning(duties, unit, unmoved[unit.line] if followed and unit.foot else 0)
        found.append((promise(positioning) / len(positioning.party), positioning))
    return sorted(found, key=lambda each: -each[0])


def _best_move(positionings: Sequence[Positioning], best: Order) -> Order:
    """Try their moves in turn, for as long as they promise more than the best order so far."""
    unit_moves = [
        UnitMove(candidate.value / len(positioning.party), positioning, candidate)
        for positioning in positionings
        for candidate in candidates(positioning)
    ]
    unit_moves.sort(key=lambda move: -move.value)
    movers: dict[PieceId, Mover] = {}
    # A unit that has found one charge barred looks at its other moves without using up a try.
    barred: set[PieceId] = set()
    tries: Counter[bool] = Counter()
    for promised, positioning, candidate in unit_moves:
        unit = positioning.unit
        if promised <= best.value:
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
                best = Order(value, f"{unit.id}/{name}/{route.pose.key}")
    return best
