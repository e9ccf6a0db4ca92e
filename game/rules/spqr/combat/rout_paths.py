"""The paths that a fugitive may take (S12.2). Queries only; `rout` runs along them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from math import inf
from typing import NamedTuple

from game.board import DIRECTIONS, Pose
from game.board.hexes import vertex
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.model.events import End
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.movement.hexsides import crossing_cost, may_cross, way_home
from game.rules.spqr.movement.terrain import FREE, group, is_open, stride_cost
from game.rules.spqr.movement.zones import holders, is_cut_off, leaders_in, units_in
from game.rules.spqr.setup.placements import options

FIRST_FLIGHT_HEXES = 2


class Flight(NamedTuple):
    """`poses` begins where the unit stands. With an `end`, the unit is lost after the last."""

    unit: PieceId
    poses: tuple[Pose, ...]
    spent: int = 0
    friends_met: int = 0
    # It took one hex more, perhaps off the map, because it would have stopped on a friend.
    overshot: bool = False
    end: End | None = None

    @property
    def stop(self) -> Pose | None:
        """Where it ends, or would have but for a friend there (S12.3)."""
        if self.end is End.FLED:
            return self.poses[-1] if self.overshot else None
        return self.poses[-2 if self.overshot else -1]


def flights(state: State, unit: Unit, first: bool) -> list[Flight]:
    """One flight for each place that the owner's choices can lead to; fatal ones only if all are.

    The first flight is two hexes, and later ones the unit's allowance in movement points.
    """
    fugitive = _Fugitive(state, unit, first)
    running = [Flight(unit.id, (unit.pose,))]
    over: list[Flight] = []
    while running:
        going_on: list[Flight] = []
        for flight in running:
            for longer, stopped in fugitive.go_on(flight):
                (over if stopped else going_on).append(longer)
        running = _one_for_each_place(going_on)
    if unit.pose.wide and options(state).double_depth:
        # By default the second half of a double phalanx keeps clear of the first (S19.2).
        over.sort(key=lambda flight: flight.friends_met)
    return _one_for_each_place([flight for flight in over if flight.end is None]) or over[:1]


def facing_home(state: State, unit: Unit, pose: Pose) -> Pose:
    """How a flight ends. A phalanx can only keep its facing or reverse it."""
    edge = state.scenario.sides[unit.side].edge
    if not pose.wide:
        return Pose(pose.hex, state.board.facing_toward(edge))
    return max(pose, pose.reversed(), key=lambda p: state.board.progress(vertex(p.facing), edge))


def friends_in(state: State, unit: Unit, pose: Pose) -> list[Unit]:
    return [other for other in units_in(state, pose.hexes, unit.side) if other.id != unit.id]


def _one_for_each_place(found: list[Flight]) -> list[Flight]:
    best: dict[Pose, Flight] = {}
    for flight in found:
        if flight.friends_met < best.setdefault(flight.poses[-1], flight).friends_met:
            best[flight.poses[-1]] = flight
    return list(best.values())


class _Fugitive:
    def __init__(self, state: State, unit: Unit, first: bool) -> None:
        self.state, self.unit, self.first = state, unit, first
        self.edge = state.scenario.sides[unit.side].edge
        self.payer = group(state, unit)
        gains = ((state.board.progress(DIRECTIONS[n], self.edge), n) for n in range(6))
        homeward = [(gain, n) for gain, n in gains if gain > 0 or not unit.pose.wide]
        homeward.sort(key=lambda way: -way[0])
        # The directions that it may take, in ranks by how much nearer the edge they lead.
        self.ranks = [[n for _, n in rank] for _, rank in groupby(homeward, lambda way: way[0])]
        self.allowance = FIRST_FLIGHT_HEXES if first else unit.movement

    def go_on(self, flight: Flight) -> Iterator[tuple[Flight, bool]]:
        """Each way that a flight may continue, and whether it is then over."""
        if flight.spent >= self.allowance:
            yield from self._stop(flight)
            return
        steps = self._preferred(flight, self._is_free)
        if not steps:
            yield flight._replace(end=End.TRAPPED), True
        for pose in steps:
            longer = self._step(flight, pose)
            if longer.spent > self.allowance:
                yield from self._stop(flight)
            else:
                yield longer, longer.end is not None

    def _stop(self, flight: Flight) -> Iterator[tuple[Flight, bool]]:
        if not friends_in(self.state, self.unit, flight.poses[-1]):
            yield flight, True
            return
        vacant = self._preferred(flight, self._is_vacant)
        if not vacant:
            yield flight._replace(end=End.TRAPPED), True
        for pose in vacant:
            yield self._step(flight, pose)._replace(overshot=True), True

    def _step(self, flight: Flight, pose: Pose) -> Flight:
        if not all(at in self.state.board for at in pose.hexes):
            return flight._replace(end=End.FLED)
        cost = stride_cost(self.state, self.payer, flight.poses[-1], pose)
        sides = crossing_cost(self.state, self.unit.kind, flight.poses[-1], pose) or FREE
        return Flight(
            flight.unit,
            (*flight.poses, pose),
            flight.spent + (1 if self.first else cost.points + sides.points),
            flight.friends_met + len(friends_in(self.state, self.unit, pose)),
        )

    def _is_free(self, pose: Pose) -> bool:
        state, side = self.state, self.unit.side
        if not all(map(state.board.cells.__contains__, hexes := pose.hexes)):
            return any(state.board.depth(at, self.edge) < 0 for at in hexes)
        for at in hexes:
            if not is_open(state, at, self.payer) or is_cut_off(state, at, side):
                return False
        if any(friend.deep for friend in friends_in(state, self.unit, pose)):
            return False
        return not leaders_in(state, hexes, side.enemy)

    def _is_vacant(self, pose: Pose) -> bool:
        return self._is_free(pose) and not friends_in(self.state, self.unit, pose)

    def _preferred(self, flight: Flight, allowed: Callable[[Pose], bool]) -> list[Pose]:
        """Nearest the edge, then vacant, then on a friend outside enemy zones."""
        for ahead in self._ranked(flight.poses[-1]):
            if steps := [pose for pose in ahead if pose not in flight.poses and allowed(pose)]:
                if len(steps) == 1:
                    return steps
                hindrances = {pose: self._hindrance(pose) for pose in steps}
                least = min(hindrances.values())
                return [pose for pose in steps if hindrances[pose] == least]
        return []

    def _ranked(self, here: Pose) -> Iterable[Iterable[Pose]]:
        """Among hexsides it goes first by the length of the way home, and so finds a ford."""
        state, kind = self.state, self.unit.kind
        if not state.board.hexsides:
            return (map(here.stepped, directions) for directions in self.ranks)
        home, ranked = way_home(state, kind, self.edge), dict[tuple[float, int], list[Pose]]()
        for rank, directions in enumerate(self.ranks):
            for pose in map(here.stepped, directions):
                if may_cross(state, kind, here, pose):
                    way = min(home.get(at, inf) if at in state.board else -1 for at in pose.hexes)
                    ranked.setdefault((way, rank), []).append(pose)
        return [ranked[key] for key in sorted(ranked)]

    def _hindrance(self, pose: Pose) -> tuple[bool, bool]:
        state, unit = self.state, self.unit
        return bool(friends_in(state, unit, pose)), bool(holders(state, pose, unit.side))
