"""Which steps a piece may take and what they cost (S2.5, S2.6, S6). Queries only."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

from game.board import Hex, Pose, Route, Step, turns_between
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.characters.leaders import is_stranded, may_pass
from game.rules.spqr.combat.missiles import weapon
from game.rules.spqr.model.events import Cause
from game.rules.spqr.model.pieces import Deeds, Ids, Leader, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.paths import OpenField, Wayfinder
from game.rules.spqr.movement.terrain import (
    LEADERS_PAY_AS,
    entry_costs,
    ground,
    group,
    is_open,
    is_rough,
    stride_cost,
)
from game.rules.spqr.movement.zones import holders_of, holding, joined, units, units_in, zone
from game.rules.spqr.tables import tables

ELEPHANT_FRIGHT_HITS = 2
_EVERY_TURN = (-1, 1, -2, 2, 3)
_POSES_KEPT = 4096

# Turns, in vertices clockwise, each with its cost in points.
Prices = tuple[tuple[int, int], ...]


class Toll(NamedTuple):
    unit: PieceId
    hits: int
    cause: Cause


class Rider(Wayfinder):
    """A leader moving on his own (S5.6, S6.1)."""

    def __init__(self, state: State, leader: Leader) -> None:
        self.state, self.side = state, leader.side
        self.start = Route(Step(leader.pose))
        self.allowance = tables(state).movement.leader_ma
        self._costs = entry_costs(state, LEADERS_PAY_AS)
        self._halts: dict[Hex, bool | None] = {}

    def steps(self, route: Route) -> Iterator[Step]:
        if route.points >= self.allowance:
            return
        for at, cost in self._costs[route.last.pose.hex].items():
            if at not in self._halts:
                self._halts[at] = self._halts_in(at)
            if (halts := self._halts[at]) is not None:
                yield Step(Pose(at), cost.points, 0, halts)

    def _halts_in(self, at: Hex) -> bool | None:
        """None if he may not enter. He may enter an enemy zone only where a friend stands."""
        if not may_pass(self.state, at, self.side):
            return None
        return at in self.state.occupants and bool(holders_of(self.state, at, self.side))

    def may_stop(self, pose: Pose) -> bool:
        return not is_stranded(self.state, pose.hex, self.side)

    def least_points(self, start: Pose, goal: Pose) -> int:
        return start.hex.distance(goal.hex)


class _Spot(NamedTuple):
    """A hex, as one mover finds it."""

    closed: bool
    friends: list[Unit]
    holders: list[Unit]
    beside_elephants: bool
    rough: bool
    level: int


class Mover(Wayfinder):
    """A unit, or both units of a stack, under orders. A step's memory is the levels climbed."""

    def __init__(self, state: State, party: Ids, penalty: int = 0) -> None:
        self.state, self.ids, self.party = state, party, units(state, party)
        self.unit = self.party[0]
        self.start = Route(
            Step(self.unit.pose, memory=state.record(Deeds).climbed.count(self.unit.id))
        )
        self.allowance = max(0, min(unit.pace for unit in self.party) - penalty)
        self._payers = [group(state, unit) for unit in self.party]
        # A stack's bottom unit is not run through when the top one leaves it.
        self._own = self.unit.stack
        self._enemy, self._mounted = self.unit.side.enemy, self.unit.cavalry
        self._nimble = self.unit.kind is Kind.SK
        self._spots: dict[Hex, _Spot] = {}
        self._entries: dict[Hashable, Step | None] = {}
        self._onward: dict[tuple[Pose, int], list[Step]] = {}

    def steps(self, route: Route) -> Iterable[Step]:
        if route.points >= self.allowance and not self._nimble:
            return ()
        pose, climbed = key = route.last.pose, cast(int, route.last.memory)
        if not (pose.wide or (spot := self._spot(pose.hex)).holders):
            return self._unopposed_steps(pose, climbed, spot)
        if key not in self._onward:
            tried = (self.step_to(route, to) for to in self._candidates(pose))
            self._onward[key] = [step for step in tried if step is not None]
        return self._onward[key]

    def _unopposed_steps(self, pose: Pose, climbed: int, spot: _Spot) -> list[Step]:
        """Most of a search. A hex costs the same from any empty one at one level."""
        origin, entries, found = pose.hex, self._entries, []
        for ahead in pose.ahead:
            if (key := (ahead.hex, origin, climbed)) not in entries:
                closed = self._spot(ahead.hex).closed
                entries[key] = step = None if closed else self._stride(pose, ahead, climbed)
            elif (step := entries[key]) is not None:
                step = Step(ahead, step.points, step.hits, step.halts, step.memory)
            if step is not None:
                found.append(step)
        turns = _turns(pose, climbed, self._free_turns)
        if spot.rough:
            return found + [s._replace(hits=self._turning_hits(pose, s.pose)) for s in turns]
        return [*found, *turns]

    @cached_property
    def _free_turns(self) -> Prices:
        turns = _EVERY_TURN if self.unit.role is not None else _EVERY_TURN[:2]
        return tuple([(vertices, self._turning_points(abs(vertices))) for vertices in turns])

    def least_points(self, start: Pose, goal: Pose) -> int:
        return self._open_field.points(start, goal)

    @cached_property
    def _open_field(self) -> OpenField:
        if self.unit.pose.wide:
            return _phalanx_field(tables(self.state).movement.about_face_mp_ph, self.allowance)
        return _field(self._free_turns, self.allowance)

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
        return self._stride(before, pose, cast(int, route.last.memory))

    def _stride(self, before: Pose, after: Pose, climbed: int) -> Step:
        points, hits, levels = stride_cost(self.state, self._payers[0], before, after, climbed)
        for payer in self._payers[1:]:
            hits += stride_cost(self.state, payer, before, after, climbed).hits
        for toll in self._hazards(before, after):
            hits += toll.hits
        return Step(after, points, hits, bool(self._holders(after)), climbed + levels)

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
        return tolls + self._hazards(before, after)

    def _hazards(self, before: Pose, after: Pose) -> list[Toll]:
        """The tolls of a step or pivot, apart from the ground's."""
        tolls = []
        if before.facing != after.facing:
            tolls.append(Toll(self.unit.id, 1, Cause.PIVOT))
        if self._mounted and self._spot(after.hex).beside_elephants:
            tolls.append(Toll(self.unit.id, ELEPHANT_FRIGHT_HITS, Cause.ELEPHANTS))
        if friends := self.friends_at(before):
            still = [friend.id for friend in self.friends_at(after)]
            tolls += self._crowding([friend for friend in friends if friend.id not in still])
        return tolls

    def _turning_hits(self, before: Pose, after: Pose) -> int:
        return sum(toll.hits for toll in self.tolls(before, after, 0))

    def tolls_along(self, route: Route) -> list[Toll]:
        strides = pairwise((self.start.last, *route.steps))
        return [t for a, b in strides for t in self.tolls(a.pose, b.pose, cast(int, a.memory))]

    def may_stop(self, pose: Pose) -> bool:
        if not (pose.wide or pose.hex in self.state.occupants):
            return True
        friends = [f for f in units_in(self.state, pose.hexes) if f.id not in self.ids]
        if not friends:
            return True
        host = friends[0]
        if len(friends) > 1 or len(self.party) > 1 or host.side is not self.unit.side:
            return False
        return self.unit.legionary and host.legionary and host.standing and host.pose == pose

    def friends_at(self, pose: Pose) -> list[Unit]:
        if not pose.wide:
            return self._spot(pose.hex).friends
        left, right = pose.hexes
        return joined(self._spot(left).friends, self._spot(right).friends)

    @property
    def is_held(self) -> bool:
        """Whether it starts in an enemy zone."""
        return bool(self._holders(self.unit.pose))

    def is_wheel(self, before: Pose, after: Pose) -> bool:
        """A phalanx's pivot about a half that the enemy holds (S6.4)."""
        standing = [at for at in after.hexes if at in before.hexes] if after.wide else []
        if len(standing) != 1:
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

    def _candidates(self, pose: Pose) -> tuple[Pose, ...]:
        """For a phalanx, or for a unit that the enemy holds."""
        if pose.wide:
            return _manoeuvres(pose)
        return (*pose.ahead, *(pose.turned(vertices) for vertices in _EVERY_TURN))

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
        return Step(pose, points, self._turning_hits(before, pose), engaged, route.last.memory)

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
        if self._nimble:
            return
        strangers = [friend for friend in friends if not self.unit.same_legion(friend)]
        through_stack = not self.unit.velites and any(f.partner is not None for f in friends)
        if strangers or through_stack:
            yield from (Toll(unit.id, 1, Cause.CROWDING) for unit in (*self.party, *strangers))

    def _holders(self, pose: Pose) -> list[Unit]:
        if pose.wide:
            left, right = pose.hexes
            return joined(self._spot(left).holders, self._spot(right).holders)
        return self._spot(pose.hex).holders

    def _spot(self, at: Hex) -> _Spot:
        spot = self._spots.get(at)
        if spot is None:
            spot = self._spots[at] = self._survey(at)
        return spot

    def _survey(self, at: Hex) -> _Spot:
        state, cell = self.state, self.state.board.cells.get(at)
        if cell is None:
            return _Spot(True, [], [], False, False, 0)
        terrain = ground(state, at)
        closed = bool(terrain.closed_to) and any(p in terrain.closed_to for p in self._payers)
        standing = []
        if at in state.occupants:
            standing = [unit for unit in units_in(state, (at,)) if unit.id not in self._own]
            closed = closed or any(unit.side is self._enemy for unit in standing)
        held, shy = [], False
        if beside := units_in(state, at.neighbours, self._enemy):
            held = holding(state, at, beside)
            shy = self._mounted and any(enemy.kind is Kind.EL for enemy in beside)
            closed = closed or (shy and any(enemy.kind is Kind.EL for enemy in held))
        return _Spot(closed, standing, held, shy, terrain.rough, cell.elevation)


# Searches go over the same poses again and again, so their geometry is remembered.
@lru_cache(maxsize=_POSES_KEPT)
def _turns(pose: Pose, climbed: int, prices: Prices) -> tuple[Step, ...]:
    return tuple(Step(pose.turned(n), points, 0, False, climbed) for n, points in prices)


@lru_cache(maxsize=_POSES_KEPT)
def _manoeuvres(phalanx: Pose) -> tuple[Pose, ...]:
    """Its two steps, its two pivots and its about-face (S6.4)."""
    return (*phalanx.ahead, *pivots(phalanx), phalanx.reversed())


def pivots(phalanx: Pose) -> tuple[Pose, Pose]:
    """With its left half swung forward, and with its right."""
    return phalanx.stepped(phalanx.facing).turned(1), phalanx.turned(-1)


@lru_cache(maxsize=64)
def _field(prices: Prices, allowance: int) -> OpenField:
    def steps(route: Route) -> list[Step]:
        turns = [Step(route.pose.turned(vertices), points) for vertices, points in prices]
        return turns + [Step(pose, 1) for pose in route.pose.ahead]

    return OpenField(steps, False, allowance)


@lru_cache(maxsize=64)
def _phalanx_field(about_face_points: int, allowance: int) -> OpenField:
    def steps(route: Route) -> list[Step]:
        *strides, about_face = _manoeuvres(route.pose)
        return [*(Step(pose, 1) for pose in strides), Step(about_face, about_face_points)]

    return OpenField(steps, True, allowance)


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
    return after == _manoeuvres(before)[-1] if after.wide else after.hex == before.hex


def beside_elephants(state: State, at: Hex, horse: Unit) -> bool:
    return any(enemy.kind is Kind.EL for enemy in units_in(state, at.neighbours, horse.side.enemy))
