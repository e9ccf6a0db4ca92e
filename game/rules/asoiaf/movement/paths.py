"""A3.2, A3.3. The ways that a piece can walk, run or flee, among the other pieces."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile

from game.board import Edge, Hex, Route, spread
from game.engine.ids import PieceId, Side
from game.engine.state import State, per_state
from game.rules.asoiaf.model.pieces import Character, Rated, Unit, unit_at
from game.rules.asoiaf.model.ratings import can_run, move_m
from game.rules.asoiaf.movement import search
from game.rules.asoiaf.movement.hiding import in_the_way
from game.rules.asoiaf.movement.search import Course, Path
from game.rules.asoiaf.movement.terrain import (
    bears,
    cheapest_step,
    costs,
    engaging,
    step_cost,
    terrain_of,
    zone_of,
    zones,
)
from game.rules.asoiaf.tables import tables

# On a vast map a unit is offered no goal further off than this.
FURTHEST_GOAL = 56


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
        return search.reach(self._course.near(metres), metres)

    def runs(self, metres: int) -> Sequence[Route]:
        return search.runs(self._course.near(metres), metres)

    def toward(self, goal: Hex, arrived: Callable[[Hex], bool] | None = None) -> Path:
        """A4.6. The cheapest path to a goal, or else to the nearest hex that it can reach.

        With `arrived`, the goal is any hex that it accepts, no further than one from `goal`.
        """
        board = self.state.board
        near = (at for at in goal.within(1) if at in board)
        ends = None if arrived is None else frozenset(filter(arrived, near))
        return search.way_to(self._course, goal, ends)

    def home(self) -> Path:
        """The same, to its side's edge of the map."""
        return search.way_to_edge(self._course, home_edge(self.state, self.piece.side))

    @property
    def _course(self) -> Course:
        pose, mounted = self.piece.pose, self.piece.mounted
        return Course(terrain_of(self.state), pose, mounted, self.barred, self.halting)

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


def home_edge(state: State, side: Side) -> Edge:
    return state.scenario.sides[side].edge


def at_home(state: State, unit: Unit, at: Hex) -> bool:
    return state.board.depth(at, home_edge(state, unit.side)) == 0


def marching(state: State, unit: Unit) -> Walker:
    return Walker(state, unit, _obstacles(state, unit.side), zones(state, unit.side.enemy))


def sprinting(state: State, unit: Unit) -> Walker:
    """A5.2. A sprint may not enter an enemy zone of control."""
    return Walker(state, unit, _obstacles(state, unit.side) | zones(state, unit.side.enemy))


def retreating(state: State, unit: Unit) -> Walker:
    """A5.12. The units that engage it do not halt it."""
    ignored = engaging(state, unit)
    others = (enemy for enemy in state.all(Unit, unit.side.enemy) if enemy not in ignored)
    halting = frozenset(at for enemy in others for at in zone_of(state, enemy))
    return Walker(state, unit, _obstacles(state, unit.side), halting)


def through_friends(state: State, piece: Rated) -> Walker:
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
    return through_friends(state, who).reach(character_move_m(state, who))


@per_state
def sprints(state: State, who: PieceId) -> dict[Hex, Route]:
    unit = state.get(Unit, who)
    if not can_run(state, unit):
        return {}
    metres = tables(state).scale.sprint_factor * move_m(state, unit)
    return {route.pose.hex: route for route in reversed(sprinting(state, unit).runs(metres))}


@per_state
def charge_runs(state: State, who: PieceId) -> Sequence[Route]:
    unit = state.get(Unit, who)
    metres = tables(state).scale.charge_factor * move_m(state, unit)
    return marching(state, unit).runs(metres)


def path_of(route: Route) -> Path:
    return tuple(step.pose.hex for step in route.steps)


@per_state
def _held(state: State, side: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in state.all(Unit, side))


@per_state
def _obstacles(state: State, mover: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in state.all(Unit) if in_the_way(state, mover, unit))
