"""The charger: a player that goes for the nearest enemy and attacks whenever it can."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.board import Pose, Route, turns_between
from game.engine.decisions import Decision, Listed
from game.engine.state import State
from game.rules.spqr.combat.shock.declare import Pairings
from game.rules.spqr.combat.shock.pairings import targets
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.charges import ChargeHome
from game.rules.spqr.movement.halting import Course, HaltOrGoOn, aims, behind
from game.rules.spqr.movement.readiness import why_not_move
from game.rules.spqr.movement.rides import Rider
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import enemies_beside, in_enemy_zone, units
from game.rules.spqr.orders.line_move import LineMove, LinePlan
from game.rules.spqr.orders.menus import Orders

SMALLEST_LINE = 4


def charger(view: State, decision: Decision[Any]) -> object:
    if isinstance(decision, Orders):
        return next(_orders(view, decision), decision.default)
    if isinstance(decision, LineMove):
        return _line_plan(view, decision) or decision.default
    if isinstance(decision, Pairings):
        return decision.proposal(eager=True)
    if isinstance(decision, Listed) and isinstance(decision.prompt, ChargeHome):
        return "yes"
    if isinstance(decision.prompt, HaltOrGoOn):
        return _halt_or_go_on(view, decision.resolve("go-on"))
    return decision.default


def _halt_or_go_on(view: State, course: Course) -> str:
    """It presses on, unless that would only show its flank to the enemy."""
    unit, end = view.get(Unit, course.party[0]), course.poses[-1]
    exposed = len(behind(view, unit, end)) > len(behind(view, unit, unit.pose))
    return "halt" if exposed and not aims(view, unit, end) else "go-on"


def _orders(view: State, decision: Orders) -> Iterator[str]:
    """Worthwhile orders, the most pressing first."""
    leader = decision.leader
    for index, line in enumerate(decision.lines):
        move = LineMove(view, leader, line, None)
        plan = _line_plan(view, move) if len(line) >= SMALLEST_LINE else None
        if plan is not None and any(leg.route is not None for leg in move.legs(plan)):
            yield f"line-{index}"
    pieces = (view.pieces[key] for key in decision.actors())
    troops = [piece for piece in pieces if isinstance(piece, Unit)]
    ride = _ride(view, leader) if decision.left == 1 or (decision.left and not troops) else None
    if ride is not None:
        yield f"{leader.id}/move/{ride.pose.key}"
    for unit in sorted(troops, key=lambda unit: (unit.moved, _gap(view, unit))):
        yield from _for_unit(view, decision, unit)
    if decision.left and (ride := _ride(view, leader)) is not None:
        yield f"{leader.id}/move/{ride.pose.key}"


def _for_unit(view: State, decision: Orders, unit: Unit) -> Iterator[str]:
    menus = {menu.id: menu for menu in decision.menus(unit.id) if menu.refusal is None}
    worn = unit.hits >= unit.tq - 2
    for name in ("rally", "fire", *(["recover"] if worn else [])):
        if name in menus:
            yield menus[name].answer(menus[name].options[0])
    name = "stack" if "stack" in menus else "move"
    if name in menus and _wants_to_move(view, unit):
        party = unit.stack if name == "stack" else (unit.id,)
        if (route := _closing(view, Mover(view, party))) is not None:
            yield f"{unit.id}/{name}/{route.pose.key}"


def _wants_to_move(view: State, unit: Unit) -> bool:
    exhausted = unit.moved and unit.hits >= unit.tq - 2
    return why_not_move(view, unit) is None and not exhausted and not targets(view, unit)


def _quarry(view: State, piece: Unit | Leader) -> Unit | None:
    enemies = view.all(Unit, piece.side.enemy)
    return min(enemies, key=lambda e: (e.routed, e.hex.distance(piece.hex)), default=None)


def _gap(view: State, piece: Unit | Leader) -> int:
    quarry = _quarry(view, piece)
    return 0 if quarry is None else quarry.pose.distance(piece.pose)


def _closing(view: State, mover: Mover, keep_front: bool = False) -> Route | None:
    """The move that ends nearest the nearest enemy and facing him, if it is any gain."""
    unit, quarry = mover.unit, _quarry(view, mover.unit)
    if quarry is None:
        return None

    def rank(route: Route) -> tuple[int, int, int]:
        pose = route.pose
        askew = abs(turns_between(pose.facing, pose.hex.facing_to(quarry.hex)))
        if any(at in pose.front for at in quarry.pose.hexes):
            askew = 0
        return 2 * pose.distance(quarry.pose) + askew + route.hits, route.hits, route.points

    def fits(route: Route) -> bool:
        in_step = route.pose.facing == unit.pose.facing or not keep_front
        return in_step and unit.hits + route.hits < unit.tq - 1

    best = min(filter(fits, mover.destinations), key=rank, default=None)
    return best if best is not None and rank(best) < rank(mover.start) else None


def _line_plan(view: State, move: LineMove) -> LinePlan | None:
    """Straight ahead, led by the member nearest the enemy, while most of the line is free."""
    members = units(view, move.members)
    free = [u for u in members if _wants_to_move(view, u) and not in_enemy_zone(view, u)]
    tops = [unit for unit in free if not unit.beneath]
    if not tops or 2 * len(free) < len(move.line):
        return None
    guide = min(tops, key=lambda unit: _gap(view, unit))
    party = tuple(unit.id for unit in units(view, guide.stack) if unit in free)
    if (route := _closing(view, Mover(view, party), keep_front=True)) is None:
        return None
    return LinePlan((guide.id, route.pose), left=tuple(u.id for u in members if u not in free))


def _ride(view: State, leader: Leader) -> Route | None:
    """Toward the nearest of his units that has yet to reach the enemy, if it is not at hand."""
    troops = [unit for unit in view.all(Unit, leader.side) if leader.may_command(unit)]
    idle = [unit for unit in troops if unit.standing and not targets(view, unit)] or troops
    if not idle:
        return None
    goal = min(idle, key=lambda unit: unit.pose.distance(leader.pose)).pose
    if goal.distance(leader.pose) <= 2:
        return None
    return Rider(view, leader).nearest(
        Pose(goal.hex), lambda pose: not enemies_beside(view, pose, leader.side)
    )
