"""Scorpions, which shoot without orders in the phases of both sides (S25.1)."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.combat.missile_exchange import HOLD_FIRE, shot_option
from game.rules.spqr.combat.missiles import Shot, aim, shoot, shots
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.model.events import deeds_with
from game.rules.spqr.model.pieces import Deeds, Unit
from game.rules.spqr.setup.placements import options
from game.rules.spqr.tables import tables

# By default it keeps its two shots of an enemy phase for those who come this near.
CLOSE_RANGE = 3


@frozen
class AimScorpion(Note):
    rule = "S25.1"

    unit: PieceId


@frozen
class ScorpionAtMover(Note):
    rule = "S25.1"

    unit: PieceId
    enemy: PieceId
    left: int


@frozen
class BoltSpent(Event):
    quiet = True

    unit: PieceId
    own_phase: bool

    def apply(self, state: State) -> Iterator[Part]:
        yield deeds_with(state, fired=(self.unit,))
        if self.own_phase:
            unit = state.get(Unit, self.unit)
            yield replace(unit, bolts=unit.bolts + 1)


def batteries(state: State, side: Side) -> list[PieceId]:
    """The scorpions that are set up and free to shoot."""
    if not options(state).artillery:
        return []
    return [u.id for u in state.all(Unit, side) if u.artillery and u.shoots and not u.waits]


def shots_left(state: State, key: PieceId) -> int:
    """In this phase of the enemy's."""
    return tables(state).artillery.shots_each_enemy_phase - state.record(Deeds).fired.count(key)


async def _loose(battle: Battle, shot: Shot, own_phase: bool) -> None:
    battle.emit(BoltSpent(shot.firer, own_phase))
    await shoot(battle, shot)
    await settle(battle, (shot.target,), shot.firer)


@frozen
class Bombardment(Task):
    """As a phase of its own side opens."""

    side: Side

    async def run(self, battle: Battle) -> None:
        for key in batteries(battle.state, self.side):
            unit = battle.state.get(Unit, key)
            if unit.bolts < tables(battle.state).artillery.shots_each_turn:
                choices = [*map(shot_option, shots(battle.state, unit)), HOLD_FIRE]
                habit = Text("spqr-habit-bombard")
                if shot := await battle.choose(self.side, AimScorpion(key), choices, habit=habit):
                    await _loose(battle, shot, own_phase=True)


class Batteries:
    """The enemy's scorpions, as they watch one move.

    One that holds its fire is not asked again during that order, until the range becomes close.
    """

    def __init__(
        self,
        battle: Battle,
        mover: PieceId,
        declined: list[tuple[PieceId, bool]],
        tell: Callable[[], None],
    ) -> None:
        self._battle, self._mover, self._declined, self._tell = battle, mover, declined, tell
        self.guns = batteries(battle.state, battle.state.pieces[mover].side.enemy)

    async def after_step(self) -> None:
        for key in self.guns:
            state = self._battle.state
            gun, mover = state.get(Unit, key), state.get(Unit, self._mover)
            shot = aim(state, gun, mover) if mover.standing and shots_left(state, key) else None
            if isinstance(shot, Shot):
                await self._offer(gun, shot)

    async def _offer(self, gun: Unit, shot: Shot) -> None:
        battle, close = self._battle, shot.distance <= CLOSE_RANGE
        if (gun.id, close) in self._declined:
            return
        self._tell()
        ask = ScorpionAtMover(gun.id, self._mover, shots_left(battle.state, gun.id))
        choices, habit = [shot_option(shot), HOLD_FIRE], Text("spqr-habit-bolts", close=close)
        if await battle.choose(gun.side, ask, choices, None if close else "hold", habit=habit):
            await _loose(battle, shot, own_phase=False)
        else:
            self._declined.append((gun.id, close))
