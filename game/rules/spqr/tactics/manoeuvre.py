"""Where the computer would send a unit, a line or a leader, and what that is worth."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.board import Arc, Hex, Pose, Route, turns_between
from game.engine.ids import PieceId, Side
from game.engine.state import State, per_state
from game.rules.spqr.events import deeds_with
from game.rules.spqr.formation import LineMove, LinePlan, after_move
from game.rules.spqr.missiles import shots
from game.rules.spqr.pieces import Deeds, Ids, Leader, Unit
from game.rules.spqr.shock.pairings import Attack, angle, pairings_of, targets
from game.rules.spqr.steps import Mover, Rider, why_not_move
from game.rules.spqr.tactics.values import exposure, fight_value, harm, shot_value
from game.rules.spqr.troops import Kind
from game.rules.spqr.zones import (
    enemies_beside,
    holders,
    in_enemy_zone,
    units,
    units_in,
    units_within,
)

# What a hex nearer the enemy is worth. It grows with each turn, so that nobody waits for ever.
URGENCY = 0.04
# The edge that a fight gains by being of our choosing and not the enemy's.
INITIATIVE = 0.25
# What a member will give up to stay in line with the others.
KEEPING_LINE = 0.6
# How many ways into contact are valued in full for each unit.
CONTACTS_TRIED = 4
# With the enemy this far beyond its reach, a unit just marches on, and no search is made.
FAR = 3


class Move(NamedTuple):
    value: float
    route: Route


@per_state
def _enemy_hexes(view: State, side: Side) -> list[Hex]:
    enemies = view.all(Unit, side.enemy)
    return [unit.hex for unit in enemies if unit.standing] or [unit.hex for unit in enemies]


@per_state
def nearest_enemy(view: State, at: Hex, side: Side) -> Hex:
    return min(_enemy_hexes(view, side), key=at.distance, default=at)


def gap(view: State, unit: Unit) -> int:
    return unit.hex.distance(nearest_enemy(view, unit.hex, unit.side))


def _urgency(view: State) -> float:
    return URGENCY * (1 + view.turn)


def _progress(view: State, unit: Unit, pose: Pose) -> float:
    """For closing on the nearest enemy and facing him, up to the distance of a charge or shot."""
    quarry = nearest_enemy(view, unit.hex, unit.side)
    return _urgency(view) * (_remoteness(unit.pose, quarry) - _remoteness(pose, quarry))


def _remoteness(pose: Pose, quarry: Hex) -> float:
    distance, bearing = _polar(quarry.q - pose.hex.q, quarry.r - pose.hex.r)
    return abs(distance - 2) + 0.7 * abs(turns_between(pose.facing, bearing))


@lru_cache(maxsize=4096)
def _polar(q: int, r: int) -> tuple[int, int]:
    return Hex(0, 0).distance(Hex(q, r)), Hex(0, 0).facing_to(Hex(q, r))


def _wear(view: State, party: Sequence[Unit], route: Route) -> float:
    """The cost of the hits on the way."""
    unit = party[0]
    hurried = route.points > unit.movement
    tired = unit.moved and unit.kind is not Kind.SK
    hits = route.hits / len(party) + tired + hurried * (1 if tired else 0.3)
    return sum(harm(view, each, hits) for each in party) if hits else 0


def _engagement(view: State, unit: Unit) -> float:
    """What a unit that has just been placed adds by attacking, with any friends already there."""
    if not (enemies := targets(view, unit)):
        return 0
    deeds = view.record(Deeds)
    beside = (f for e in enemies for f in holders(view, e.pose, e.side) if f.id not in unit.stack)
    helpers = [
        (friend.id, enemy.id)
        for friend in dict.fromkeys(beside)
        for enemy in targets(view, friend)
        if enemy in enemies and friend.id in deeds.charging
    ]
    ours: list[Attack] = [(unit.stack[0], enemy.id) for enemy in enemies]
    # An enemy whom a friend is already charging need not be taken on as well.
    ours = [a for a in ours if all(a[1] != taken for _, taken in helpers)] or ours[:1]
    before = sum(fight_value(view, each) for each in pairings_of(view, helpers))
    return sum(fight_value(view, each) for each in pairings_of(view, helpers + ours)) - before


def _charging(view: State, party: Ids, pose: Pose) -> State:
    there = after_move(view, party, pose)
    return there.with_parts([deeds_with(there, charging=party, entered=party)])


def _contact_value(view: State, there: State, party: Ids) -> float:
    """For arriving beside the enemy: the fight, the javelins either way, and an open flank."""
    unit = there.get(Unit, party[0])
    fight = _engagement(there, unit)
    value = fight + INITIATIVE if fight else 0
    if unit.kind in (Kind.LI, Kind.LC):
        # Light troops need not attack, but stay where the enemy can.
        value = max(value, -0.8)
    thrown = sum(enemy.armed for enemy in holders(there, unit.pose, unit.side))
    return value - harm(view, unit, 0.4 * thrown) - exposure(there, unit, unit.pose)


def _best_shot(view: State, unit: Unit) -> float:
    if unit.id in view.record(Deeds).fired:
        return 0
    return max((shot_value(view, shot) for shot in shots(view, unit, moving=True)), default=0)


def best_move(view: State, party: Ids) -> Move | None:
    stack = units(view, party)
    unit, mover = stack[0], Mover(view, party)
    if targets(view, unit) and _engagement(view, unit) >= 0:
        return None
    if gap(view, unit) > mover.allowance + FAR and (march := _straight_on(view, mover)):
        return march
    near = units_within(view, unit.pose, mover.allowance + 2, unit.side.enemy)
    touching = {at for enemy in near for at in enemy.pose.adjacent}
    contacts, others = list[Route](), list[Route]()
    for route in mover.destinations:
        (others if touching.isdisjoint(route.pose.hexes) else contacts).append(route)
    moves, quarry = [], nearest_enemy(view, unit.hex, unit.side)
    if others:
        route = min(others, key=lambda r: _remoteness(r.pose, quarry) + 3 * r.hits)
        value = _progress(view, unit, route.pose) * len(party) - _wear(view, stack, route)
        moves.append(Move(value + _best_shot(view, replace(unit, pose=route.pose)), route))
    for route in _most_promising(view, unit, contacts):
        there = _charging(view, party, route.pose)
        value = _contact_value(view, there, party) + _best_shot(there, there.get(Unit, unit.id))
        value += _progress(view, unit, route.pose) - _wear(view, stack, route)
        moves.append(Move(value, route))
    best = max(moves, key=lambda move: move.value, default=None)
    return best and best._replace(value=best.value + exposure(view, unit, unit.pose))


def _straight_on(view: State, mover: Mover) -> Move | None:
    """A full move ahead, if that is plainly toward the enemy and costs nothing."""
    goal = _ahead(view, mover.unit, min(mover.allowance, mover.unit.movement))
    route, progress = mover.route_to(goal), _progress(view, mover.unit, goal)
    if route is None or route.hits or progress < _urgency(view) * (route.points - 1):
        return None
    return Move(progress * len(mover.party) - _wear(view, mover.party, route), route)


def _ahead(view: State, unit: Unit, hexes: int) -> Pose:
    """Forward without turning, bearing toward the nearest enemy or else keeping straight."""
    pose, quarry = unit.pose, nearest_enemy(view, unit.hex, unit.side)
    for count in range(hexes):
        turns = (-1, 0) if count % 2 else (0, -1)
        steps = [pose.stepped(pose.facing + turn) for turn in turns]
        pose = min(steps, key=lambda step: step.hex.distance(quarry))
    return pose


def _most_promising(view: State, unit: Unit, contacts: Sequence[Route]) -> list[Route]:
    """The few worth a full valuation: flanks and worn enemies first, each enemy and arc once."""
    ranked: dict[object, tuple[float, Route]] = {}
    for route in contacts:
        there = replace(unit, pose=route.pose)
        if faced := units_in(view, route.pose.front, unit.side.enemy):
            arc = angle(there, faced[0])
            promise = 3 * (arc is not Arc.FRONT) + faced[0].hits - faced[0].tq - 2 * len(faced)
            promise -= route.hits + 3 * bool(exposure(view, unit, route.pose))
            key = (faced[0].id, arc, len(faced))
            if key not in ranked or promise > ranked[key][0]:
                ranked[key] = (promise, route)
    best = sorted(ranked.values(), key=lambda each: -each[0])
    return [route for _, route in best[:CONTACTS_TRIED]]


def best_line_plan(decision: LineMove) -> tuple[float, LinePlan]:
    """The best of a few advances in step, without the members that it would do no good."""
    view = decision.state
    free = [u for u in units(view, decision.members) if not in_enemy_zone(view, u)]
    tops = [unit for unit in free if not unit.beneath]
    best = 0.0, decision.default
    if not tops:
        return best
    guide = min(tops, key=lambda unit: gap(view, unit))
    pace = min(unit.movement for unit in tops)
    engaged = tuple(key for key in decision.members if view.pieces[key] not in free)
    distance = gap(view, guide)
    for hexes in dict.fromkeys(min(pace, distance - short) for short in (1, 2)):
        if hexes > 0:
            plan = LinePlan((guide.id, _ahead(view, guide, hexes)), left=engaged)
            values = dict(_leg_values(decision, plan))
            losers = tuple(key for key, value in values.items() if value < -KEEPING_LINE)
            total = sum(value for key, value in values.items() if key not in losers)
            plan = replace(plan, left=engaged + losers)
            if total > best[0] and any(leg.route for leg in decision.legs(plan)):
                best = total, plan
    return best


def _leg_values(decision: LineMove, plan: LinePlan) -> Iterator[tuple[PieceId, float]]:
    view = there = decision.state
    for party, route, _ in decision.legs(plan):
        if route is None or party[0] == decision.leader.id:
            continue
        stack = units(view, party)
        value = _progress(view, stack[0], route.pose) * len(party) - _wear(view, stack, route)
        if enemies_beside(view, route.pose, stack[0].side):
            there = _charging(there, party, route.pose)
            value += _contact_value(view, there, party)
        if stack[0].armed:
            value += _best_shot(there, replace(stack[0], pose=route.pose))
        yield party[0], value


def best_ride(view: State, leader: Leader) -> Move | None:
    """To a safe place from which more of the units that will want orders are in range."""
    needy = [
        (unit.hex, 2 if unit.routed else 1 + (gap(view, unit) <= unit.movement + 1))
        for unit in view.all(Unit, leader.side)
        if leader.may_command(unit) and not unit.beneath
    ]

    def reach(at: Hex) -> float:
        gaps = ((at.distance(there), weight) for there, weight in needy)
        return sum(w * (1 if d < leader.range else 0.5 ** (d - leader.range + 1)) for d, w in gaps)

    def is_safe(pose: Pose) -> bool:
        return not any(e.standing for e in enemies_beside(view, pose, leader.side))

    posts = [at for at, _ in needy if is_safe(Pose(at))] or [at for at, _ in needy]
    if not posts:
        return None
    post = max(posts, key=lambda at: reach(at) - leader.hex.distance(at) / 4)
    gain = reach(post) - reach(leader.hex) + 4 * (not is_safe(leader.pose))
    if gain < 1 or post == leader.hex:
        return None
    rider = Rider(view, leader)
    route = rider.route_to(Pose(post)) if is_safe(Pose(post)) else None
    route = route or rider.nearest(Pose(post), is_safe)
    return route and Move(0.15 * gain, route)


def may_move(view: State, party: Ids) -> bool:
    return all(why_not_move(view, unit) is None for unit in units(view, party))
