"""Backing away from an enemy who comes near (S7.1, S7.2)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.board import Arc, Hex, Pose, Route, Step, reach
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.characters.leaders import escort_of, rescue_stranded, shift
from game.rules.spqr.combat.cohesion import Check, disorder, hit_unless_passed
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.model.events import Cause
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.hexsides import crossing_cost
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.terrain import group, in_thicket, is_open, stride_cost
from game.rules.spqr.movement.zones import (
    ALARM_DISTANCE,
    holders_of,
    in_enemy_zone,
    units,
    units_in,
)

SKIRMISHER_HEXES = 2


class Withdrawal(NamedTuple):
    """`hits` are those of S7.2 that need no roll, besides the route's own."""

    unit: PieceId
    route: Route
    hits: int
    # It goes on backing away as this enemy comes on.
    keeps_on: bool = False

    @property
    def cost(self) -> int:
        return self.hits + self.route.hits


@frozen
class Withdrew(Event):
    rule = "S7.1"
    unit: PieceId
    to: Hex


@frozen
class WithdrawalCheck(Check):
    rule = "S7.2"


def withdrawals(state: State, unit: Unit, mover: Unit) -> list[Withdrawal]:
    """Every way to back off (S7.1): the farthest first, and of those the least costly."""
    party = units(state, unit.stack)
    spare = min(each.movement for each in party) - mover.pace
    skirmishing = unit.kind is Kind.SK and spare >= 0
    if not (spare > 0 or skirmishing) or not unit.standing or in_enemy_zone(state, unit):
        return []
    if unit.engaged or unit.column or unit.pose.distance(mover.pose) != ALARM_DISTANCE:
        return []

    walker = Mover(state, unit.stack)

    def steps(route: Route) -> Iterator[Step]:
        furthest = route.pose.distance(mover.pose) >= ALARM_DISTANCE + SKIRMISHER_HEXES
        if route.points >= spare and (furthest or not skirmishing):
            return
        for step in _steps_back(walker, mover, route):
            within_two = step.pose.distance(mover.pose) <= ALARM_DISTANCE + SKIRMISHER_HEXES
            if route.points + step.points <= spare or (skirmishing and within_two):
                yield step

    # The steps keep their own account of points, since skirmishers count hexes.
    _, *reached = reach(walker.start, steps, allowance=999).values()
    found = [route for route in reached if is_vacant(state, unit, route.pose)]
    found.sort(key=lambda route: (-route.pose.distance(mover.pose), route.hits))
    return [Withdrawal(unit.id, route, withdrawal_hits(unit, mover)) for route in found]


def _steps_back(walker: Mover, enemy: Unit, route: Route) -> Iterator[Step]:
    gap = route.pose.distance(enemy.pose)
    for pose in map(route.pose.stepped, range(6)):
        if pose.distance(enemy.pose) > gap and (step := step_back(walker, route, pose)):
            yield step


def step_back(walker: Mover, route: Route, pose: Pose) -> Step | None:
    state, unit, here, climbed = walker.state, walker.unit, route.pose, route.last.memory
    sides = crossing_cost(state, unit.kind, here, pose)
    if sides is None or not _is_safe(state, unit, pose) or in_thicket(state, pose):
        return None
    if any(friend.solid for friend in walker.friends_at(pose)):
        return None
    cost = stride_cost(state, group(state, unit), here, pose, climbed)
    hits = sum(toll.hits for toll in walker.tolls(here, pose, climbed))
    return Step(pose, cost.points + sides.points, hits, memory=climbed + cost.levels)


def _is_safe(state: State, unit: Unit, pose: Pose) -> bool:
    """Open to the unit, and clear of the enemy and his zones."""
    payer, enemies = group(state, unit), state.presence[unit.side.enemy]
    for at in pose.hexes:
        if at in enemies or not is_open(state, at, payer) or holders_of(state, at, unit.side):
            return False
    return True


def is_vacant(state: State, unit: Unit, pose: Pose) -> bool:
    empty = all(other.id in unit.stack for other in units_in(state, pose.hexes))
    return empty and _is_safe(state, unit, pose)


def withdrawal_hits(unit: Unit, mover: Unit) -> int:
    approach = unit.pose.arc_of(*mover.pose.adjacent)
    surprised = approach is Arc.REAR or (approach is Arc.FLANK and unit.kind is not Kind.SK)
    return (unit.foot and not unit.screens and unit.kind is not Kind.LG) + surprised


async def withdraw(battle: Battle, way: Withdrawal, enemy: PieceId) -> None:
    unit, mover = units(battle.state, (way.unit, enemy))
    escort, party = escort_of(battle.state, unit), units(battle.state, unit.stack)
    tolls = Mover(battle.state, unit.stack).tolls_along(way.route)
    for step in way.route.steps:
        shift(battle, unit.stack, step.pose, escort)
    battle.emit(Withdrew(unit.id, way.route.pose.hex))
    for toll in tolls:
        disorder(battle, *toll)
    for each in party:
        disorder(battle, each.id, withdrawal_hits(each, mover), Cause.WITHDRAWAL)
        if each.kind is Kind.LG:
            await hit_unless_passed(battle, WithdrawalCheck(each.id))
    await settle(battle, (*unit.stack, *(toll.unit for toll in tolls)), enemy)
    rescue_stranded(battle, way.route.pose.adjacent)
