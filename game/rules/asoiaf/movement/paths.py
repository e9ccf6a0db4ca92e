"""A3.2, A3.3. The ways that a piece can walk, run or flee. A path leaves out its starting hex."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, islice, pairwise, takewhile
from typing import NamedTuple

from game.board import Edge, Hex, Pose, Route, Step, spread
from game.engine.ids import PieceId, Side
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.rules.asoiaf.model.pieces import Character, Rated, Unit, unit_at
from game.rules.asoiaf.model.ratings import formation_of, move_m
from game.rules.asoiaf.movement.hiding import in_the_way
from game.rules.asoiaf.movement.terrain import (
    bears,
    costs,
    engaging,
    step_cost,
    terrain_of,
    zone_of,
    zones,
)
from game.rules.asoiaf.tables import Tables, tables

Path = tuple[Hex, ...]

# A search first tries only the ways that are at most this many hexes longer than the straight one.
SHORT_DETOUR = 2
# On a vast map a unit looks no further than the nearest so many hexes, or about that radius.
MOST_HEXES = 10_000
FURTHEST_GOAL = 56
# A metre outweighs any amount of straying, which only settles ties between cheapest paths.
METRE = 10**9


class Survey(NamedTuple):
    """All that one move depends on. It keys the caches, which so outlast moves made elsewhere."""

    terrain: State
    pose: Pose
    mounted: bool
    barred: frozenset[Hex]
    halting: frozenset[Hex]
    metres: int


@dataclass(frozen=True, slots=True)
class Walker:
    """A piece with the hexes that it may not enter, and those that end its move."""

    state: State
    piece: Rated
    barred: frozenset[Hex] = frozenset()
    halting: frozenset[Hex] = frozenset()

    def steps(self, start: Hex) -> list[tuple[Hex, int]]:
        out = costs(self.state, self.piece.mounted)[start]
        return [(to, cost) for to, cost in out.items() if to not in self.barred]

    def reach(self, metres: int) -> Mapping[Hex, Path]:
        """The cheapest path to each hex in reach. One step is always allowed."""
        return _reach(self.survey(metres))

    def survey(self, metres: int) -> Survey:
        start = self.piece.hex
        radius = max(1, metres // cheapest_step(self.state)) + 1
        barred, halting = (
            frozenset([at for at in hexes if start.distance(at) <= radius])
            for hexes in (self.barred, self.halting)
        )
        pose, mounted = self.piece.pose, self.piece.mounted
        return Survey(terrain_of(self.state), pose, mounted, barred, halting, metres)

    def anywhere(self) -> list[Hex]:
        """Every hex that it could get to, given the time."""
        start, out = self.piece.hex, costs(self.state, self.piece.mounted)
        found, seen = [start], {start, *self.barred}
        for at in islice(found, MOST_HEXES):
            if at is start or at not in self.halting:
                fresh = [to for to in out[at] if to not in seen]
                found += fresh
                seen.update(fresh)
        return found[1:]

    def toward(self, goal: Hex, arrived: Callable[[Hex], bool] | None = None) -> Path:
        """A4.6. The cheapest path to a goal, or else to the nearest hex that it can reach.

        With `arrived`, the goal is any hex that it accepts, no further than one from `goal`.
        """
        line, slack = goal.minus(self.piece.hex), int(arrived is not None)

        def strays(at: Hex) -> int:
            offset = at.minus(goal)
            return abs(offset.q * line.r - offset.r * line.q)

        done = arrived or (lambda at: at == goal)
        return self._search(lambda at: max(0, at.distance(goal) - slack), strays, done)

    def home(self) -> Path:
        """The same, to its side's edge of the map."""
        board, edge = self.state.board, home_edge(self.state, self.piece.side)
        across = Edge.EAST if edge in (Edge.NORTH, Edge.SOUTH) else Edge.SOUTH
        line = board.progress(self.piece.hex, across)
        return self._search(
            lambda at: board.depth(at, edge),
            lambda at: abs(board.progress(at, across) - line),
            lambda at: board.depth(at, edge) == 0,
        )

    def within(self, path: Path, metres: int) -> Path:
        """As much of a path as the metres pay for, and always its first step."""
        for taken, (start, to) in enumerate(pairwise((self.piece.hex, *path))):
            metres -= step_cost(self.state, start, to, self.piece.mounted) or 0
            if metres < 0:
                return path[: max(self._least_move(path), taken)]
        return path

    def _least_move(self, path: Path) -> int:
        """One step, or for a hidden unit as many as take it past the hidden friends beside it."""
        if not self.piece.hidden:
            return 1
        return 1 + len(list(takewhile(lambda at: unit_at(self.state, at), path)))

    def _search(
        self,
        left: Callable[[Hex], int],
        strays: Callable[[Hex], int],
        arrived: Callable[[Hex], bool],
    ) -> Path:
        if (path := self._cheapest(left, strays, arrived, SHORT_DETOUR)) is not None:
            return path
        # Flooding the map is far quicker than searching it for a goal that cannot be reached.
        reachable = [self.piece.hex, *self.anywhere()]
        goals = {at for at in reachable if arrived(at)}
        if not goals:
            nearest = min(map(left, reachable))
            goals = {at for at in reachable if left(at) == nearest}
        return self._cheapest(left, strays, goals.__contains__, MOST_HEXES) or ()

    def _cheapest(
        self,
        left: Callable[[Hex], int],
        strays: Callable[[Hex], int],
        arrived: Callable[[Hex], bool],
        detour: int,
    ) -> Path | None:
        """Each step is charged only for what it wastes, which steers the search at its goal."""
        least, out = cheapest_step(self.state), costs(self.state, self.piece.mounted)
        start = self.piece.hex
        closed = {*self.barred}

        def steps(at: Hex) -> list[tuple[Hex, int]]:
            closed.add(at)
            if at in self.halting and at != start:
                return []
            before = left(at)
            return [
                (to, (cost + least * (left(to) - before)) * METRE + strays(to))
                for to, cost in out[at].items()
                if to not in closed
            ]

        found = cheapest_paths(start, steps, (detour * least + 1) * METRE)
        return next((path for at, path in found if arrived(at)), None)


def cheapest_paths(
    start: Hex, steps: Callable[[Hex], Iterable[tuple[Hex, int]]], allowance: int
) -> Iterator[tuple[Hex, Path]]:
    """Each hex with its cheapest path, the cheapest first.

    A walk has no facing, which makes this several times quicker than the board's `routes`.
    """
    order = count()
    frontier: list[tuple[int, int, Hex, Path]] = [(0, next(order), start, ())]
    cheapest = {start: 0}
    while frontier:
        spent, _, at, path = heappop(frontier)
        if spent > cheapest[at]:
            continue
        yield at, path
        for to, cost in steps(at):
            if spent + cost < cheapest.get(to, allowance + 1):
                cheapest[to] = spent + cost
                heappush(frontier, (spent + cost, next(order), to, (*path, to)))


@lru_cache(maxsize=64)
def _reach(survey: Survey) -> Mapping[Hex, Path]:
    terrain, pose, mounted, barred, halting, metres = survey
    start, out = pose.hex, costs(terrain, mounted)

    def steps(at: Hex) -> Iterable[tuple[Hex, int]]:
        if at in halting and at != start:
            return ()
        return [step for step in out[at].items() if step[0] not in barred]

    found = {to: (to,) for to, _ in steps(start)} | dict(cheapest_paths(start, steps, metres))
    del found[start]
    return found


def cheapest_step(state: State) -> int:
    return _cheapest_step(state.scenario)


@lru_cache(maxsize=8)
def _cheapest_step(scenario: Scenario) -> int:
    grounds = scenario.tables_as(Tables).terrain.values()
    return min((each.cost_m for each in grounds if each.cost_m), default=1)


def home_edge(state: State, side: Side) -> Edge:
    return state.scenario.sides[side].edge


def at_home(state: State, unit: Unit, at: Hex) -> bool:
    return state.board.depth(at, home_edge(state, unit.side)) == 0


def marching(state: State, unit: Unit) -> Walker:
    return Walker(state, unit, _obstacles(state, unit.side), zones(state, unit.side.enemy))


def sprinting(state: State, unit: Unit) -> Walker:
    """A5.2."""
    return Walker(state, unit, _obstacles(state, unit.side) | zones(state, unit.side.enemy))


def retreating(state: State, unit: Unit) -> Walker:
    """A5.12. The units that engage it do not halt it."""
    ignored = engaging(state, unit)
    others = (enemy for enemy in state.all(Unit, unit.side.enemy) if enemy not in ignored)
    halting = frozenset(at for enemy in others for at in zone_of(state, enemy))
    return Walker(state, unit, _obstacles(state, unit.side), halting)


def slipping(state: State, piece: Rated) -> Walker:
    """Through friends and past zones of control: a character (A9.3) or a rout (A7.4)."""
    return Walker(state, piece, _held(state, piece.side.enemy))


def goals(state: State, unit: Unit) -> list[Hex]:
    """A4.6. Any hex that it could stand in, nearest first, even if the way is shut for now."""
    barred = {unit.hex, *_held(state, unit.side.enemy)}
    return [
        at for at in _ground_near(terrain_of(state), unit.hex, unit.mounted) if at not in barred
    ]


@lru_cache(maxsize=16)
def _ground_near(terrain: State, start: Hex, mounted: bool) -> list[Hex]:
    cells = terrain.board.cells
    firm = {kind for kind, row in tables(terrain).terrain.items() if bears(row, mounted)}
    near = spread([start], cells.__contains__, FURTHEST_GOAL)
    return [at for at in near if cells[at].terrain in firm]


def charge_reach(state: State, unit: Unit) -> int:
    """A5.4. The furthest that its target could be, in hexes, over the easiest ground."""
    metres = tables(state).scale.charge_factor * move_m(state, unit)
    return max(1, metres // cheapest_step(state)) + 1


def character_move_m(state: State, who: Character) -> int:
    scale = tables(state).scale
    return scale.character_horse_m if who.mounted else scale.character_foot_m


def character_reach(state: State, who: Character) -> Mapping[Hex, Path]:
    return slipping(state, who).reach(character_move_m(state, who))


@lru_cache(maxsize=64)
def runs(survey: Survey) -> Sequence[Route]:
    """A3.3. Every run, cheapest first: any facing, and then only front hexes of open ground."""
    terrain, start, mounted, closed, halting, metres = survey
    out, cells = costs(terrain, mounted), terrain.board.cells
    open_ground = {kind for kind, row in tables(terrain).terrain.items() if row.run}
    found: list[Route] = []
    for turn in (0, 1, -1, 2, -2, 3):
        # Every way to a hex of the cone takes as many steps, so it is searched a rank at a time.
        rank = [Route(Step(start.turned(turn)))]
        while rank:
            ahead: dict[Hex, Route] = {}
            for route in rank:
                pose = route.last.pose
                for to in pose.front:
                    cost = out[pose.hex].get(to)
                    if cost is None or to in closed or cells[to].terrain not in open_ground:
                        continue
                    paid = cost if route.before else min(cost, metres)
                    most = ahead[to].points - 1 if to in ahead else metres
                    if route.points + paid <= most:
                        ahead[to] = route.then(Step(pose.at(to), paid, 0, to in halting))
            found += ahead.values()
            rank = [route for route in ahead.values() if not route.last.halts]
    return sorted(found, key=lambda route: route.points)


@per_state
def sprints(state: State, who: PieceId) -> dict[Hex, Route]:
    unit = state.get(Unit, who)
    if not formation_of(state, unit).runs:
        return {}
    metres = tables(state).scale.sprint_factor * move_m(state, unit)
    return {
        route.pose.hex: route for route in reversed(runs(sprinting(state, unit).survey(metres)))
    }


@per_state
def charge_runs(state: State, who: PieceId) -> Sequence[Route]:
    unit = state.get(Unit, who)
    metres = tables(state).scale.charge_factor * move_m(state, unit)
    return runs(marching(state, unit).survey(metres))


def path_of(route: Route) -> Path:
    return tuple(step.pose.hex for step in route.steps)


@per_state
def _held(state: State, side: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in state.all(Unit, side))


@per_state
def _obstacles(state: State, mover: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in state.all(Unit) if in_the_way(state, mover, unit))
