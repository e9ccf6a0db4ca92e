"""Which steps a unit may take and what they cost (S2.5, S2.6, S6). Queries only."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.board import Hex, Pose, Route, Step, turns_between
from game.board.pose import POSES
from game.common.terrain import StepCosts
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.model.events import Cause
from game.rules.spqr.model.pieces import Deeds, Ids, Unit
from game.rules.spqr.model.terms import RUNAWAYS, Kind
from game.rules.spqr.movement.gaits import (
    EVERY_TURN,
    gait,
    manoeuvres,
    open_field,
    phalanx_field,
    turning_points,
)
from game.rules.spqr.movement.hexsides import banks, crossing_cost, crossing_hits, toll_of
from game.rules.spqr.movement.paths import OpenField, PathFinder
from game.rules.spqr.movement.reserve import stands_fast
from game.rules.spqr.movement.surroundings import Surroundings
from game.rules.spqr.movement.terrain import (
    Cost,
    entry_costs,
    is_open,
    is_rough,
    stride_cost,
)
from game.rules.spqr.movement.zones import (
    joined,
    units,
    units_in,
    zone,
)
from game.rules.spqr.tables import tables

ELEPHANT_FRIGHT_HITS = 2


class Toll(NamedTuple):
    unit: PieceId
    hits: int
    cause: Cause


class Mover(PathFinder):
    """A unit, or both units of a stack, under orders. A step's memory is the levels climbed."""

    def __init__(self, state: State, party: Ids, penalty: int = 0, reforms: bool = False) -> None:
        """One that `reforms` keeps a point to form or leave column where it ends (S18.1)."""
        self.state, self.ids, self.party = state, party, units(state, party)
        self.unit = unit = self.party[0]
        last = self.party[-1]
        climbed = state.record(Deeds).climbed.count(unit.id)
        self.start = Route(Step(unit.pose, 0, 0, False, climbed))
        self._pace = unit.pace if last is unit else min(unit.pace, last.pace)
        self.reforms = reforms
        self.allowance = max(0, (unit.allowance - 1 if reforms else self._pace) - penalty)
        kinds = (unit.marches_as,) if last is unit else (unit.kind, last.kind)
        self._payers, self._nimble, self._turn_prices = gait(
            state.scenario, kinds, unit.role is not None, unit.column
        )
        self._rooted = stands_fast(state, unit) or stands_fast(state, last)
        self._spots = Surroundings(state, unit, self._payers)
        self._costs: dict[int, StepCosts[Cost]] = {}
        # The hexes from which a step cannot be priced by the terrain alone.
        self._special: Container[Hex] = banks(state.board)
        self._onward: dict[tuple[Pose, int], list[Step]] = {}

    def steps(self, route: Route) -> Sequence[Step]:
        # Skirmishers who are out of points can still turn.
        if route.points >= self.allowance and not self._nimble:
            return ()
        pose, climbed = key = route.last.pose, route.last.memory
        if (found := self._onward.get(key)) is None:
            if pose.wide or self._spots[pose.hex].holders:
                found = self._awkward_steps(pose, climbed)
            else:
                found = self._unopposed_steps(pose, climbed)
            self._onward[key] = found
        return found

    def _awkward_steps(self, pose: Pose, climbed: int) -> list[Step]:
        """For a phalanx, or for a unit that the enemy holds."""
        held = self._holders(pose)
        strides: Sequence[Pose]
        if pose.wide:
            strides, turns = manoeuvres(pose)[:-1], [manoeuvres(pose)[-1]]
        else:
            strides, turns = pose.ahead, [pose.turned(vertices) for vertices in EVERY_TURN]
        found = [step for to in strides if (step := self._stride(pose, to, climbed, held))]
        return found + [step for to in turns if (step := self._turn(pose, to, climbed, held))]

    def _unopposed_steps(self, pose: Pose, climbed: int) -> list[Step]:
        """Most of a search: the steps of a one-hex unit outside enemy zones."""
        found = []
        for to in pose.ahead:
            if step := self._unopposed_stride(pose, to, climbed):
                found.append(step)
        at, facing, _ = pose
        poses, rough = POSES[False][at], self._spots[at].rough
        for vertices, points in self._turn_prices:
            to = poses[(facing + vertices) % 6]
            hits = self._turning_hits(pose, to) if rough else 0
            found.append(Step(to, points, hits, False, climbed))
        return found

    def _unopposed_stride(self, before: Pose, after: Pose, climbed: int) -> Step | None:
        origin, to = before.hex, after.hex
        if origin in self._special:
            return self._stride(before, after, climbed, ())
        there = self._spots[to]
        if there.closed or self._rooted:
            return None
        if climbed not in self._costs:
            self._costs[climbed] = entry_costs(self.state, self._payers, climbed)
        points, hits, levels = self._costs[climbed][origin][to]
        if there.beside_elephants or self._spots[origin].friends:
            hits += sum([toll.hits for toll in self._hazards(before, after)])
        return Step(after, points, hits, bool(there.holders), climbed + levels)

    def straight_to(self, goal: Pose) -> Route | None:
        # A unit in an enemy zone has turns that the open field lacks.
        if self.is_held:
            return None
        route = self.start
        for pose in self._open_field().way(self.unit.pose, goal, self.allowance):
            spent = route.points >= self.allowance and not self._nimble
            if spent or route.last.halts or route.hits or not (step := self.step_to(route, pose)):
                return None
            route = route.then(step)
        return route

    def least_points_to(self, goal: Pose) -> Callable[[Pose], int]:
        return self._open_field().points_to(goal, self.allowance)

    def _open_field(self) -> OpenField:
        if self.unit.pose.wide:
            return phalanx_field(tables(self.state).movement.about_face_mp_ph)
        return open_field(self._turn_prices)

    def step_to(self, route: Route, pose: Pose) -> Step | None:
        """One turn, step or pivot, if it is legal. The allowance is the caller's concern."""
        before, climbed = route.last.pose, route.last.memory
        held = self._holders(before)
        if is_turn(before, pose):
            return self._turn(before, pose, climbed, held)
        if not (held or pose.wide) and pose in before.ahead:
            return self._unopposed_stride(before, pose, climbed)
        return self._stride(before, pose, climbed, held)

    def _stride(self, before: Pose, after: Pose, climbed: int, held: Sequence[Unit]) -> Step | None:
        standing, halts = before.hexes, False
        for at in after.hexes:
            spot = self._spots[at]
            if (spot.closed or (held and spot.friends)) and at not in standing:
                return None
            halts = halts or bool(spot.holders)
        if self._rooted or (held and self._pinning(held) and not self.is_wheel(before, after)):
            return None
        if held and self.unit.deep and self.is_wheel(before, after):
            return None
        points, hits, levels = stride_cost(self.state, self._payers[0], before, after, climbed)
        for payer in self._payers[1:]:
            hits += stride_cost(self.state, payer, before, after, climbed).hits
        for unit in self.party if self.state.board.hexsides else ():
            if (sides := crossing_cost(self.state, unit.kind, before, after)) is None:
                return None
            points += sides.points * (unit is self.unit)
            hits += crossing_hits(self.state, unit.marches_as, before, after)
        for toll in self._hazards(before, after):
            hits += toll.hits
        return Step(after, points, hits, halts, climbed + levels)

    def tolls(self, before: Pose, after: Pose, climbed: int) -> list[Toll]:
        """The hits that a step gives without a roll, to the mover and to friends in its way."""
        if is_turn(before, after):
            if self.unit.kind in (*RUNAWAYS, Kind.SK) or not is_rough(self.state, before):
                return []
            vertices = abs(turns_between(before.facing, after.facing))
            return [Toll(unit.id, vertices, Cause.TURNING) for unit in self.party]
        tolls = [
            Toll(unit.id, hits, Cause.TERRAIN)
            for unit, payer in zip(self.party, self._payers, strict=True)
            if (hits := stride_cost(self.state, payer, before, after, climbed).hits)
        ]
        for unit in self.party:
            if hits := crossing_hits(self.state, unit.marches_as, before, after):
                tolls.append(Toll(unit.id, hits, Cause.CROSSING))
        return tolls + self._hazards(before, after)

    def _hazards(self, before: Pose, after: Pose) -> list[Toll]:
        """The tolls of a step or pivot, apart from the ground's."""
        tolls = []
        if before.facing != after.facing and not self.unit.column:
            tolls.append(Toll(self.unit.id, 1, Cause.PIVOT))
        if self._spots[after.hex].beside_elephants:
            tolls.append(Toll(self.unit.id, ELEPHANT_FRIGHT_HITS, Cause.ELEPHANTS))
        # Skirmishers slip through their friends.
        if not self._nimble and (friends := self.friends_at(before)):
            still = [friend.id for friend in self.friends_at(after)]
            tolls += self._crowding([friend for friend in friends if friend.id not in still])
        return tolls

    def _turning_hits(self, before: Pose, after: Pose) -> int:
        return sum(toll.hits for toll in self.tolls(before, after, 0))

    def tolls_along(self, route: Route) -> list[Toll]:
        strides = pairwise((self.start.last, *route.steps))
        return [t for a, b in strides for t in self.tolls(a.pose, b.pose, a.memory)]

    def may_stop(self, pose: Pose) -> bool:
        if self.reforms and (self._holders(pose) or self.friends_at(pose)):
            return False
        return may_stop(self.state, self.ids, pose)

    def friends_at(self, pose: Pose) -> Sequence[Unit]:
        if not pose.wide:
            return self._spots[pose.hex].friends
        left, right = pose.hexes
        return joined(self._spots[left].friends, self._spots[right].friends)

    @property
    def is_held(self) -> bool:
        """Whether it starts in an enemy zone."""
        return bool(self._holders(self.unit.pose))

    def is_wheel(self, before: Pose, after: Pose) -> bool:
        """A phalanx's pivot about a half that the enemy holds (S6.4)."""
        standing = [at for at in after.hexes if at in before.hexes] if after.wide else []
        if len(standing) != 1:
            return False
        return any(enemy.kind is not Kind.SK for enemy in self._spots[standing[0]].holders)

    def is_vacant(self, pose: Pose) -> bool:
        return all(unit.id in self.ids for unit in units_in(self.state, pose.hexes))

    def why_not(self, at: Hex) -> Text:
        """Why no move ends in a hex."""
        if self._rooted:
            return Text("spqr-condition-standing-fast")
        if not all(is_open(self.state, at, payer) for payer in self._payers):
            return Text("spqr-closed-ground", kind=self.unit.kind)
        if units_in(self.state, (at,), self.unit.side.enemy):
            return Text("spqr-enemy-hex")
        spot = self._spots[at]
        if spot.closed:
            return Text("spqr-no-passage" if spot.friends else "spqr-horses-shy")
        if pinning := self._pinning(self._holders(self.unit.pose)):
            return Text("spqr-pinned-by", enemy=pinning[0].id)
        if spot.friends and not any(self.may_stop(friend.pose) for friend in spot.friends):
            return Text("spqr-hex-taken")
        for _, _, crossing in self.state.board.crossings(self.unit.hex, at):
            if toll_of(self.state, self.unit.kind, crossing) is None:
                return Text("spqr-closed-side", side=crossing.kind, kind=self.unit.kind)
        return Text("spqr-too-far", points=self.allowance)

    def _turn(self, before: Pose, after: Pose, climbed: int, held: Sequence[Unit]) -> Step | None:
        table = tables(self.state).movement
        if after.wide:
            if held or self.unit.deep or is_rough(self.state, after):
                return None
            return Step(after, table.about_face_mp_ph, memory=climbed)
        vertices = abs(turns_between(before.facing, after.facing))
        points = turning_points(table, self.unit.kind, self.unit.role is not None, vertices)
        points *= not self.unit.column
        engaged = bool(held) and any(enemy.shocks for enemy in held)
        if engaged:
            facing_one = units_in(self.state, zone(self.unit), self.unit.side.enemy)
            if len(held) > 1 or facing_one or points > (self.unit.movement + 1) // 2:
                return None
        hits = self._turning_hits(before, after) if self._spots[after.hex].rough else 0
        return Step(after, points, hits, engaged, climbed)

    def _pinning(self, held: Sequence[Unit]) -> list[Unit]:
        return [enemy for enemy in held if enemy.shocks and enemy.pace >= self._pace]

    def _crowding(self, friends: list[Unit]) -> list[Toll]:
        """S6.6: passing through a friend gives both a hit, unless they are of one legion."""
        strangers, through_stack = [], False
        for friend in friends:
            if not self.unit.same_legion(friend):
                strangers.append(friend)
            through_stack = through_stack or friend.partner is not None
        if strangers or (through_stack and not self.unit.velites):
            return [Toll(unit.id, 1, Cause.CROWDING) for unit in (*self.party, *strangers)]
        return []

    def _holders(self, pose: Pose) -> Sequence[Unit]:
        if pose.wide:
            left, right = pose.hexes
            return joined(self._spots[left].holders, self._spots[right].holders)
        return self._spots[pose.hex].holders


def may_stop(state: State, party: Ids, pose: Pose) -> bool:
    """S6.6, S6.7: on empty ground, or beneath one other unit of Roman heavy foot."""
    if not (pose.wide or pose.hex in state.occupants):
        return True
    others = [other for other in units_in(state, pose.hexes) if other.id not in party]
    if not others:
        return True
    unit, host = state.get(Unit, party[0]), others[0]
    if len(others) > 1 or len(party) > 1 or host.side is not unit.side:
        return False
    able = unit.legionary and host.legionary and not (unit.column or host.column)
    return (able or host.id == unit.partner) and host.standing and host.pose == pose


def is_turn(before: Pose, after: Pose) -> bool:
    return after == manoeuvres(before)[-1] if after.wide else after.hex == before.hex


def last_stride(trail: Sequence[Pose]) -> tuple[Pose, Pose] | None:
    """The poses before and after the last step that was no turn."""
    for index in range(len(trail) - 1, 0, -1):
        if not is_turn(trail[index - 1], trail[index]):
            return trail[index - 1], trail[index]
    return None


def beside_elephants(state: State, at: Hex, horse: Unit) -> bool:
    return any(enemy.kind is Kind.EL for enemy in units_in(state, at.neighbours, horse.side.enemy))
