"""Which steps a piece may take and what they cost (S2.5, S2.6, S6). Queries only."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import NamedTuple, cast

from game.board import Hex, Pose, Route, Step, reach, routes, turns_between
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.events import Cause
from game.rules.spqr.ground import (
    LEADERS_PAY_AS,
    entry_cost,
    ground,
    group,
    is_open,
    is_rough,
    stride_cost,
)
from game.rules.spqr.leaders import is_stranded, may_pass
from game.rules.spqr.missiles import weapon
from game.rules.spqr.pieces import Deeds, Ids, Leader, Unit
from game.rules.spqr.tables import tables
from game.rules.spqr.troops import Kind
from game.rules.spqr.zones import holders, holders_of, units, units_in, zone

ELEPHANT_FRIGHT_HITS = 2
# How far out of its way a piece looks when it cannot reach its goal.
DETOUR_POINTS = 4
_EVERY_TURN = (-1, 1, -2, 2, 3)


class Toll(NamedTuple):
    unit: PieceId
    hits: int
    cause: Cause


class Wayfinder(ABC):
    """The routes open to one piece as the battle stands."""

    start: Route
    allowance: int

    @abstractmethod
    def steps(self, route: Route) -> Iterable[Step]: ...

    @abstractmethod
    def may_stop(self, pose: Pose) -> bool: ...

    @cached_property
    def destinations(self) -> list[Route]:
        """The best route to everywhere that the move may end, the cheapest first."""
        return self.beyond(self.start)

    def beyond(self, waypoint: Route) -> list[Route]:
        found = reach(waypoint, self.steps, self.allowance)
        return [r for pose, r in found.items() if pose != waypoint.pose and self.may_stop(pose)]

    def route_to(self, goal: Pose) -> Route | None:
        """The best route to one pose, without searching everywhere when a direct one is free."""
        distance = self.start.pose.hex.distance(goal.hex)
        if distance > self.allowance or not self.may_stop(goal):
            return None
        turning = goal.facing != self.start.pose.facing
        for budget in (distance + turning, distance + DETOUR_POINTS):
            route = self._search(goal, min(budget, self.allowance))
            if budget >= self.allowance or (route is not None and route.hits == 0):
                return route
        return self._search(goal, self.allowance)

    def nearest(self, goal: Pose, fits: Callable[[Pose], bool] | None = None) -> Route | None:
        """The route that ends closest to a pose out of reach; None if staying is as close."""

        def miss(route: Route) -> tuple[int, int]:
            turns = abs(turns_between(route.pose.facing, goal.facing))
            return 2 * route.pose.hex.distance(goal.hex) + 3 * turns, turns

        steps = self._toward(goal, self.start.pose.hex.distance(goal.hex) + DETOUR_POINTS)
        found = reach(self.start, steps, self.allowance).values()
        closer = (r for r in found if miss(r) < miss(self.start) and self.may_stop(r.pose))
        return next((r for r in sorted(closer, key=miss) if fits is None or fits(r.pose)), None)

    def wander(self, random: Random) -> Route | None:
        """A legal move found by a random walk, which is far quicker than listing them all."""
        route, found = self.start, None
        for _ in range(random.randint(1, max(1, self.allowance))):
            steps = [s for s in self.steps(route) if route.points + s.points <= self.allowance]
            onward = [step for step in steps if step.pose.hex != route.pose.hex]
            if route.last.halts or not steps:
                break
            route = route.then(random.choice(onward if onward and random.random() < 0.5 else steps))
            if route.pose != self.start.pose and self.may_stop(route.pose):
                found = route
        return found

    def _search(self, goal: Pose, budget: int) -> Route | None:
        found = routes(self.start, self._toward(goal, budget), budget)
        return next((route for route in found if route.pose == goal), None)

    def _toward(self, goal: Pose, budget: int) -> Callable[[Route], Iterator[Step]]:
        """Only the steps from which the goal might still be within the budget."""

        def steps(route: Route) -> Iterator[Step]:
            left = budget - route.points
            for step in self.steps(route):
                if step.points + step.pose.hex.distance(goal.hex) <= left:
                    yield step

        return steps


class Rider(Wayfinder):
    """A leader moving on his own (S5.6, S6.1)."""

    def __init__(self, state: State, leader: Leader) -> None:
        self.state, self.side = state, leader.side
        self.start = Route(Step(leader.pose))
        self.allowance = tables(state).movement.leader_ma
        self._halts: dict[Hex, bool | None] = {}

    def steps(self, route: Route) -> Iterator[Step]:
        here = route.last.pose.hex
        for at in here.neighbours:
            if at not in self._halts:
                passable = may_pass(self.state, at, self.side)
                self._halts[at] = bool(holders_of(self.state, at, self.side)) if passable else None
            if (halts := self._halts[at]) is not None:
                points = entry_cost(self.state, LEADERS_PAY_AS, here, at).points
                yield Step(Pose(at), points, 0, halts)

    def may_stop(self, pose: Pose) -> bool:
        return not is_stranded(self.state, pose.hex, self.side)


class _Spot(NamedTuple):
    """A hex, as one mover finds it."""

    closed: bool
    friends: list[Unit]
    holders: list[Unit]
    beside_elephants: bool
    # Good ground with nobody in it or holding it.
    quiet: bool


class Mover(Wayfinder):
    """A unit, or both units of a stack, under orders. A step's memory is the levels climbed."""

    def __init__(self, state: State, party: Ids, penalty: int = 0) -> None:
        self.state, self.party = state, units(state, party)
        self.unit = self.party[0]
        self.start = Route(
            Step(self.unit.pose, memory=state.record(Deeds).climbed.count(self.unit.id))
        )
        self.allowance = max(0, min(unit.pace for unit in self.party) - penalty)
        self._payers = [group(state, unit) for unit in self.party]
        # A stack's bottom unit is not run through when the top one leaves it.
        self._own = self.unit.stack
        self._spots: dict[Hex, _Spot] = {}
        self._entries: dict[Hashable, Step | None] = {}

    def steps(self, route: Route) -> Iterable[Step]:
        pose = route.last.pose
        if route.points >= self.allowance and self.unit.kind is not Kind.SK:
            return ()
        if pose.wide or not self._spot(pose.hex).quiet:
            return filter(None, [self.step_to(route, to) for to in self._candidates(pose)])
        return self._steps_in_the_open(route)

    def _steps_in_the_open(self, route: Route) -> list[Step]:
        """Most of a search. A step here costs the same from any side, so each is priced once."""
        (here, facing, _), climbed = route.last.pose, route.last.memory
        level, around = self.state.board.cells[here].elevation, here.neighbours
        found = []
        for at in (around[facing - 1], around[facing]):
            if (key := (at, level, climbed)) not in self._entries:
                self._entries[key] = self.step_to(route, Pose(at, facing))
            if (step := self._entries[key]) is not None:
                found.append(Step(Pose(at, facing), *step[1:]))
        for vertices, points in self._free_turns:
            found.append(Step(Pose(here, (facing + vertices) % 6), points, 0, False, climbed))
        return found

    @cached_property
    def _free_turns(self) -> list[tuple[int, int]]:
        turns = _EVERY_TURN if self.unit.role is not None else _EVERY_TURN[:2]
        return [(vertices, self._turning_points(abs(vertices))) for vertices in turns]

    def step_to(self, route: Route, pose: Pose) -> Step | None:
        """One turn, step or pivot, if it is legal. The allowance is the caller's concern."""
        before = route.last.pose
        held = self._holders(before)
        if is_turn(before, pose):
            return self._turn(route, pose, held)
        spots = [self._spot(at) for at in pose.hexes if at not in before.hexes]
        if any(spot.closed for spot in spots):
            return None
        if held and not self._may_leave(before, pose, held, spots):
            return None
        climbed = cast(int, route.last.memory)
        cost = stride_cost(self.state, self._payers[0], before, pose, climbed)
        hits = sum(toll.hits for toll in self.tolls(before, pose, climbed))
        return Step(pose, cost.points, hits, bool(self._holders(pose)), climbed + cost.levels)

    def tolls(self, before: Pose, after: Pose, climbed: int) -> list[Toll]:
        """The hits that a step gives without a roll, to the mover and to friends in its way."""
        if is_turn(before, after):
            if self.unit.kind in (Kind.EL, Kind.SK) or not is_rough(self.state, before):
                return []
            vertices = abs(turns_between(before.facing, after.facing))
            return [Toll(unit.id, vertices, Cause.TURNING) for unit in self.party]
        tolls = [
            Toll(unit.id, hits, Cause.TERRAIN)
            for unit, payer in zip(self.party, self._payers, strict=True)
            if (hits := stride_cost(self.state, payer, before, after, climbed).hits)
        ]
        if before.facing != after.facing:
            tolls.append(Toll(self.unit.id, 1, Cause.PIVOT))
        if self._spot(after.hex).beside_elephants:
            tolls.append(Toll(self.unit.id, ELEPHANT_FRIGHT_HITS, Cause.ELEPHANTS))
        if friends := self.friends_at(before):
            still = self.friends_at(after)
            tolls += self._crowding([friend for friend in friends if friend not in still])
        return tolls

    def tolls_along(self, route: Route) -> list[Toll]:
        strides = pairwise((self.start.last, *route.steps))
        return [t for a, b in strides for t in self.tolls(a.pose, b.pose, cast(int, a.memory))]

    def may_stop(self, pose: Pose) -> bool:
        if not (pose.wide or pose.hex in self.state.occupants):
            return True
        friends = [f for f in units_in(self.state, pose.hexes) if f not in self.party]
        if not friends:
            return True
        host = friends[0]
        if len(friends) > 1 or len(self.party) > 1 or host.side is not self.unit.side:
            return False
        return self.unit.legionary and host.legionary and host.standing and host.pose == pose

    def friends_at(self, pose: Pose) -> list[Unit]:
        if not pose.wide:
            return self._spot(pose.hex).friends
        return list(dict.fromkeys(friend for at in pose.hexes for friend in self._spot(at).friends))

    def is_wheel(self, before: Pose, after: Pose) -> bool:
        """A phalanx's pivot about a half that the enemy holds (S6.4)."""
        standing = [at for at in after.hexes if at in before.hexes]
        if len(standing) != 1 or not after.wide:
            return False
        return any(enemy.kind is not Kind.SK for enemy in self._spot(standing[0]).holders)

    def why_not(self, at: Hex) -> Text:
        """Why no move ends in a hex."""
        if not all(is_open(self.state, at, payer) for payer in self._payers):
            return Text("spqr-closed-ground", kind=self.unit.kind)
        if units_in(self.state, (at,), self.unit.side.enemy):
            return Text("spqr-enemy-hex")
        spot = self._spot(at)
        if spot.closed:
            return Text("spqr-horses-shy")
        if pinning := self._pinning(self._holders(self.unit.pose)):
            return Text("spqr-pinned-by", enemy=pinning[0].id)
        if spot.friends and not any(self.may_stop(friend.pose) for friend in spot.friends):
            return Text("spqr-hex-taken")
        return Text("spqr-too-far", points=self.allowance)

    def _candidates(self, pose: Pose) -> list[Pose]:
        left, facing, wide = pose
        ahead = [pose.stepped(facing - 1), pose.stepped(facing)]
        if wide:
            pivots = [Pose(left.step(facing), (facing + 1) % 6, wide), pose.turned(-1)]
            return [*ahead, *pivots, pose.reversed()]
        any_way = self.unit.role is not None or self._holders(pose)
        return ahead + [pose.turned(n) for n in (_EVERY_TURN if any_way else _EVERY_TURN[:2])]

    def _turn(self, route: Route, pose: Pose, held: list[Unit]) -> Step | None:
        before, table = route.last.pose, tables(self.state).movement
        if pose.wide:
            if held or is_rough(self.state, pose):
                return None
            return Step(pose, table.about_face_mp_ph, memory=route.last.memory)
        points = self._turning_points(abs(turns_between(before.facing, pose.facing)))
        engaged = any(enemy.shocks for enemy in held)
        if engaged:
            facing_one = units_in(self.state, zone(self.unit), self.unit.side.enemy)
            if len(held) > 1 or facing_one or points > (self.unit.movement + 1) // 2:
                return None
        hits = sum(toll.hits for toll in self.tolls(before, pose, 0))
        return Step(pose, points, hits, engaged, route.last.memory)

    def _turning_points(self, vertices: int) -> int:
        table = tables(self.state).movement
        if self.unit.role is not None:
            return table.turn_mp_roman_foot
        if self.unit.kind is Kind.SK:
            return table.turn_mp_sk * vertices
        if self.unit.kind is Kind.EL:
            return table.turn_mp_per_vertex_el * vertices
        return table.turn_mp_per_vertex * vertices

    def _may_leave(self, before: Pose, after: Pose, held: list[Unit], spots: list[_Spot]) -> bool:
        if any(spot.friends for spot in spots):
            return False
        return not self._pinning(held) or self.is_wheel(before, after)

    def _pinning(self, held: list[Unit]) -> list[Unit]:
        pace = min(unit.pace for unit in self.party)
        return [enemy for enemy in held if enemy.shocks and enemy.pace >= pace]

    def _crowding(self, friends: list[Unit]) -> Iterator[Toll]:
        """S6.6"""
        if self.unit.kind is Kind.SK:
            return
        strangers = [friend for friend in friends if not self.unit.same_legion(friend)]
        through_stack = not self.unit.velites and any(f.partner is not None for f in friends)
        if strangers or through_stack:
            yield from (Toll(unit.id, 1, Cause.CROWDING) for unit in (*self.party, *strangers))

    def _holders(self, pose: Pose) -> list[Unit]:
        if pose.wide:
            return holders(self.state, pose, self.unit.side)
        return self._spot(pose.hex).holders

    def _spot(self, at: Hex) -> _Spot:
        spot = self._spots.get(at)
        if spot is None:
            spot = self._spots[at] = self._survey(at)
        return spot

    def _survey(self, at: Hex) -> _Spot:
        state, side = self.state, self.unit.side
        standing = [unit for unit in units_in(state, (at,)) if unit.id not in self._own]
        held = holders_of(state, at, side)
        closed = not all(is_open(state, at, payer) for payer in self._payers)
        closed = closed or any(unit.side is not side for unit in standing)
        shy = self.unit.cavalry and beside_elephants(state, at, self.unit)
        closed = closed or (shy and any(enemy.kind is Kind.EL for enemy in held))
        quiet = not (closed or standing or held or ground(state, at).rough)
        return _Spot(closed, standing, held, shy, quiet)


def why_not_act(unit: Unit) -> Text | None:
    """Why a unit takes no order to move or fire."""
    if unit.routed:
        return Text("spqr-is-routed")
    if unit.rallied:
        return Text("spqr-just-rallied")
    return Text("spqr-is-spent") if unit.spent else None


def why_not_move(state: State, unit: Unit) -> Text | None:
    deeds = state.record(Deeds)
    if unit.id in deeds.moved:
        return Text("spqr-has-moved")
    if unit.id in deeds.fired and weapon(state, unit).moving_penalty:
        return Text("spqr-stood-to-shoot")
    return Text("spqr-is-resting") if unit.id in deeds.recovered else why_not_act(unit)


def why_not_fire(state: State, unit: Unit) -> Text | None:
    deeds = state.record(Deeds)
    if unit.id in deeds.fired:
        return Text("spqr-has-fired")
    if unit.id in deeds.recovered:
        return Text("spqr-is-resting")
    if unit.beneath:
        return Text("spqr-only-top-fires")
    return why_not_act(unit) or (None if unit.armed else Text("spqr-no-ammo"))


def is_turn(before: Pose, after: Pose) -> bool:
    return after == before.reversed() if after.wide else after.hex == before.hex


def beside_elephants(state: State, at: Hex, horse: Unit) -> bool:
    return any(enemy.kind is Kind.EL for enemy in units_in(state, at.neighbours, horse.side.enemy))


def poses_of(route: Route) -> list[Pose]:
    """From the start to the end."""
    return [route.pose] if route.before is None else [*poses_of(route.before), route.pose]
