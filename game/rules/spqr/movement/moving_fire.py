"""Which shot a unit takes in the course of its move (S8.1)."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from game.board import Pose
from game.engine.battle import Battle
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.combat.missile_exchange import (
    HOLD_FIRE,
    EntryShots,
    entry_firers_at,
    shot_option,
)
from game.rules.spqr.combat.missiles import Shot, aim, shots
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.movement.zones import (
    units,
)


@frozen
class FireOnTheMove(Note):
    rule = "S8.1"
    unit: PieceId
    # The enemies that met it with entry fire, and so cannot shoot back.
    entry_firers: Ids


def shots_after(state: State, unit: Unit, stride: tuple[Pose, Pose]) -> list[Shot]:
    """A moving unit shoots only right after a step toward its target (S8.1)."""
    before, after = stride
    return [
        shot
        for shot in shots(state, unit, moving=True)
        if after.distance(there := state.pieces[shot.target].pose) < before.distance(there)
    ]


def _as_good_later(state: State, shot: Shot, onward: Sequence[Pose]) -> bool:
    """Whether the rest of the route offers this shot from closer, so that the question can wait."""
    firer, target = units(state, (shot.firer, shot.target))
    return any(
        after.distance(target.pose) < min(shot.distance, before.distance(target.pose))
        and isinstance(later := aim(state, replace(firer, pose=after), target, moving=True), Shot)
        and later.difficulty <= shot.difficulty
        for before, after in pairwise(onward)
    )


async def pick_shot(
    battle: Battle,
    found: Sequence[Shot],
    onward: Sequence[Pose],
    quarry: PieceId | None,
    entry_shots: EntryShots,
) -> Shot | None:
    """A unit sent against a quarry saves its shot for it, while it has further to go."""
    if not (now := [shot for shot in found if not _as_good_later(battle.state, shot, onward)]):
        return None
    unit = battle.state.get(Unit, now[0].firer)
    if quarry is not None:
        stack = battle.state.get(Unit, quarry).stack
        if (shot := next((s for s in now if s.target in stack), None)) or len(onward) > 1:
            return shot
    prompt = FireOnTheMove(unit.id, entry_firers_at(unit.id, entry_shots))
    options = [*map(shot_option, now), HOLD_FIRE]
    habit = Text("spqr-habit-fire-moving", kind=unit.kind)
    return await battle.choose(unit.side, prompt, options, habit=habit)
