"""Whom the computer sends where for the scenario's sake: objectives, exits, and the enemy's."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.board import Hex
from game.common.plot.advice import Goal, goals
from game.common.plot.placements import covered
from game.common.victory import turns_left
from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.setup.placements import ObjectivePlacement, army
from game.rules.spqr.tables import tables
from game.rules.spqr.tactics.overview import Overview, formed
from game.rules.spqr.turn.objectives import CAPTURE

# A prize that does not decide the battle is worth a march of a turn for so many rout points, and
# no more turns than these.
POINTS_A_TURN = 2
LONGEST_RAID = 2
# More set out for an exit than are needed, since some will be caught.
SPARE_RUNNERS = 1.5
# The share of an army that may be away on objectives.
DETACHED = 1 / 3
# The turns of marching that it is worth to leave a unit in the line of battle.
IN_THE_LINE = 1
# An objective is guarded once an enemy is within so many turns of it.
WARNING = 2


class Errand(NamedTuple):
    post: Hex
    # A runner avoids fights. The others are there to have them.
    runs: bool = False


def is_decisive(goal: Goal) -> bool:
    return goal.worth * min(goal.wanted, len(goal.runners)) > 0.99


class Errands(dict[PieceId, Errand]):
    def __init__(self, overview: Overview) -> None:
        self.overview, view = overview, overview.view
        for goal in sorted(goals(view), key=lambda goal: -goal.worth):
            if goal.side is overview.side:
                self._run_for(goal)
            else:
                self._bar(goal)
        most = len(self) + max(1, int(DETACHED * len(overview.friends)))
        for objective in sorted(view.scenario.placed(ObjectivePlacement), key=lambda o: -o.value):
            if objective.value and len(self) < most:
                self._contest(objective)

    def _free(self) -> list[Unit]:
        overview = self.overview
        return [u for u in overview.friends if not (u.id in self or u.engaged or u.waits)]

    def _turns(self, piece: Piece, hexes: Iterable[Hex]) -> float:
        leaders = tables(self.overview.view).movement.leader_ma
        pace = piece.movement if isinstance(piece, Unit) else leaders
        return min(map(piece.hex.distance, hexes)) / pace

    def _contenders(self, goal: Goal) -> list[Piece]:
        """Those who are worth sending to a goal, the nearest first."""
        view = self.overview.view
        runners = [view.pieces[key] for key in goal.runners]
        runners.sort(key=lambda piece: self._turns(piece, goal.hexes))
        if is_decisive(goal):
            return runners[: int(goal.wanted * SPARE_RUNNERS + 0.5)]
        points = goal.worth * army(view, goal.side.enemy).withdrawal_level
        longest = min(LONGEST_RAID, points / POINTS_A_TURN)
        return [p for p in runners if self._turns(p, goal.hexes) <= longest][: goal.wanted]

    def _run_for(self, goal: Goal) -> None:
        for piece in self._contenders(goal):
            self.setdefault(piece.id, Errand(self._place(piece, goal.hexes), runs=True))

    def _place(self, piece: Piece, hexes: Sequence[Hex]) -> Hex:
        """The nearest of these hexes, a free one if there is any."""
        overview = self.overview

        def is_taken(at: Hex) -> bool:
            return at != piece.hex and (not overview.is_vacant(at) or at in overview.held)

        return min(hexes, key=lambda at: (is_taken(at), piece.hex.distance(at)))

    def _bar(self, goal: Goal) -> None:
        """For each runner, the unit that can get across his path soonest."""
        for runner in self._contenders(goal):
            if not (free := self._free()):
                return
            end = min(goal.hexes, key=runner.hex.distance)
            taken = {errand.post for errand in self.values()}
            for at in (*(at for at in runner.hex.way_to(end) if at != runner.hex), end):
                unit = min(free, key=lambda unit: self._turns(unit, (at,)))
                in_time = self._turns(unit, (at,)) <= self._turns(runner, (at,))
                if (in_time and at not in taken) or (at == end and is_decisive(goal)):
                    self[unit.id] = Errand(at)
                    break

    def _contest(self, objective: ObjectivePlacement) -> None:
        """One unit holds it while the enemy is near, and one more than he has there takes it."""
        overview, hexes = self.overview, covered(objective)
        turns = [self._turns(enemy, hexes) for enemy in overview.standing_enemies]
        if CAPTURE.holder(overview.view, objective.hex) is overview.side:
            wanted = int(any(each <= WARNING for each in turns))
        else:
            wanted = 1 + sum(enemy.hex in hexes for enemy in overview.standing_enemies)
        time = min(turns_left(overview.view) + 1, max(1, objective.value / POINTS_A_TURN) + 1)
        able = [unit for unit in self._free() if self._turns(unit, hexes) <= time]
        able.sort(
            key=lambda u: self._turns(u, hexes) + IN_THE_LINE * (formed(u) and u.hex not in hexes)
        )
        for unit in able[:wanted]:
            self[unit.id] = Errand(self._place(unit, hexes))
