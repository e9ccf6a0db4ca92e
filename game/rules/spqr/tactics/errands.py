"""Whom the computer sends where for the scenario's sake: objectives, exits, and the enemy's."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.board import Hex
from game.common.plot import errands as plot
from game.common.plot.placements import covered
from game.common.victory import turns_left
from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.setup.placements import ObjectivePlacement
from game.rules.spqr.tables import tables
from game.rules.spqr.tactics.overview import Overview, formed
from game.rules.spqr.turn.objectives import CAPTURE

# An objective is worth a turn's march for so many rout points.
POINTS_A_TURN = 2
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
    quarry: PieceId | None = None


class Errands(dict[PieceId, Errand]):
    def __init__(self, overview: Overview) -> None:
        self.overview, view = overview, overview.view
        for key, errand in plot.Errands(view, overview.side, self._free(), self._pace).items():
            post = self._place(view.pieces[key], errand.post)
            self[key] = Errand(post, errand.duty is plot.Duty.RUN, errand.quarry)
        most = len(self) + max(1, int(DETACHED * len(overview.friends)))
        for objective in sorted(view.scenario.placed(ObjectivePlacement), key=lambda o: -o.value):
            if objective.value and len(self) < most:
                self._contest(objective)

    def _free(self) -> list[Unit]:
        friends = self.overview.friends
        return [u for u in friends if not (u.id in self or u.engaged or u.waits or u.artillery)]

    def _pace(self, piece: Piece) -> int:
        leaders = tables(self.overview.view).movement.leader_ma
        return piece.movement if isinstance(piece, Unit) else leaders

    def _turns(self, unit: Unit, hexes: Iterable[Hex]) -> float:
        return min(map(unit.hex.distance, hexes)) / unit.movement

    def _place(self, piece: Piece, hexes: Sequence[Hex]) -> Hex:
        """The nearest of these hexes, a free one if there is any."""
        overview = self.overview

        def is_taken(at: Hex) -> bool:
            return at != piece.hex and (not overview.is_vacant(at) or at in overview.held)

        return min(hexes, key=lambda at: (is_taken(at), piece.hex.distance(at)))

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
