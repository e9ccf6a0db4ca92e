"""Whom a computer sends where for the plot's sake. Its rule set works out how to get there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from game.board import Board, Hex, Terrain, spread
from game.common.plot.advice import Goal, goals
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece
from game.engine.state import State

# More set out for an exit than are needed, since some will be caught.
_SPARE_RUNNERS = 1.5
# A prize that does not decide the battle is worth a turn's march for this share of a victory.
_WORTH_A_TURN = 0.08
# An enemy within so many turns of a runner is a threat to it.
_WARNING = 2
_FURTHEST = 120


class Duty(Enum):
    # It makes for its post, and fights only what bars the way.
    RUN = auto()
    # It gets across the path of an enemy runner, and attacks that.
    BAR = auto()
    # It falls on an enemy that threatens a runner, or else keeps up with the runner.
    GUARD = auto()


class Errand(NamedTuple):
    duty: Duty
    # Any of these hexes will do.
    post: tuple[Hex, ...]
    # The enemy that it is after, if any.
    quarry: PieceId | None = None


class Errands(dict[PieceId, Errand]):
    """`units` are those that may be sent, and `pace` is the hexes that a piece covers in a turn."""

    def __init__(
        self, view: State, side: Side, units: Iterable[Piece], pace: Callable[[Piece], float]
    ) -> None:
        self._view, self._side, self._units, self._pace = view, side, list(units), pace
        prizes = sorted(goals(view), key=lambda goal: (-goal.worth, goal.side is not side))
        for goal in prizes:
            if goal.side is side:
                for runner in self._contenders(goal):
                    self.setdefault(runner.id, Errand(Duty.RUN, goal.hexes))
            else:
                self._bar(goal)
        for goal in prizes:
            if goal.side is side and goal.is_decisive:
                self._guard(goal)

    def _free(self) -> list[Piece]:
        return [unit for unit in self._units if unit.id not in self and not unit.waits]

    def _turns(self, piece: Piece, hexes: tuple[Hex, ...]) -> float:
        steps = steps_to(self._view.board, hexes).get(piece.hex, _FURTHEST)
        return steps / max(1, self._pace(piece))

    def _turns_across_country(self, piece: Piece, at: Hex) -> float:
        return piece.hex.distance(at) / max(1, self._pace(piece))

    def _contenders(self, goal: Goal) -> list[Piece]:
        """Those worth sending to a goal, the nearest first. A person's unit goes for him."""
        view, carrier = self._view, self._view.scenario.rules.marshal.carrier
        keys = dict.fromkeys(carrier(view.pieces[key]) or key for key in goal.runners)
        runners = sorted((view.pieces[k] for k in keys), key=lambda p: self._turns(p, goal.hexes))
        if goal.is_decisive:
            return runners[: int(goal.wanted * _SPARE_RUNNERS + 0.49)]
        near = (p for p in runners if self._turns(p, goal.hexes) <= goal.worth / _WORTH_A_TURN)
        return list(near)[: goal.wanted]

    def _bar(self, goal: Goal) -> None:
        """One unit for each runner; or every unit, if the battle hangs on them."""
        runners = self._contenders(goal)
        for runner in cycle(runners) if goal.is_decisive else runners:
            if not (free := self._free()):
                return
            way = [runner.hex, *way_to(self._view.board, runner.hex, goal.hexes)]
            meetings = ((*self._meeting(unit, runner, way), unit.id) for unit in free)
            lateness, _, at, key = min(meetings)
            if not lateness or goal.is_decisive:
                self[key] = Errand(Duty.BAR, (at,), runner.id)

    def _meeting(self, unit: Piece, runner: Piece, way: list[Hex]) -> tuple[float, int, Hex]:
        """How late a unit would be, at the first step of a runner's way where it is least so."""
        pace = max(1, self._pace(runner))
        return min(
            (max(0, self._turns_across_country(unit, at) - 1 - step / pace), step, at)
            for step, at in enumerate(way)
        )

    def _guard(self, goal: Goal) -> None:
        if not (runners := self._contenders(goal)):
            return

        def warning(enemy: Piece) -> float:
            return min(self._turns_across_country(enemy, runner.hex) for runner in runners)

        enemies = (p for p in self._view.all(Piece, self._side.enemy) if not p.is_person)
        threats = sorted((enemy for enemy in enemies if warning(enemy) <= _WARNING), key=warning)
        for enemy in cycle(threats):
            if not (free := self._free()):
                return
            unit = min(free, key=lambda unit: self._turns_across_country(unit, enemy.hex))
            self[unit.id] = Errand(Duty.GUARD, (enemy.hex,), enemy.id)
        for unit in self._free():
            ward = min(runners, key=lambda runner: runner.hex.distance(unit.hex))
            ahead = [ward.hex, *way_to(self._view.board, ward.hex, goal.hexes)]
            self[unit.id] = Errand(Duty.GUARD, (ahead[: int(self._pace(ward)) + 2][-1],))


@lru_cache(maxsize=64)
def steps_to(board: Board, hexes: tuple[Hex, ...]) -> dict[Hex, int]:
    """Round water, walls and rivers, whatever else the ground is."""
    return spread(
        hexes,
        lambda at: at in board and board.terrain(at) not in (Terrain.WATER, Terrain.WALL),
        _FURTHEST,
        board.joins,
    )


def way_to(board: Board, start: Hex, hexes: tuple[Hex, ...]) -> Iterator[Hex]:
    """A shortest way, and the straightest of those. Empty if there is none."""
    steps, end = steps_to(board, hexes), min(hexes, key=start.distance)
    while left := steps.get(start):
        nearer = [at for at in start.neighbours if steps.get(at) == left - 1]
        start = min((at for at in nearer if board.joins(start, at)), key=end.distance)
        yield start
