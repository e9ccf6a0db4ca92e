"""The charge that a move may end in (S9.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol

from game.board import Pose
from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.combat.shock.pairings import targets
from game.rules.spqr.model.events import deeds_with
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.model.terms import LIGHT
from game.rules.spqr.movement.reserve import may_not_charge
from game.rules.spqr.movement.zones import (
    enemies_beside,
)


class Move(Protocol):
    """A move that has been made."""

    party: Ids
    quarry: PieceId | None
    trail: list[Pose]

    @property
    def unit(self) -> Unit: ...


@frozen
class Charged(Event):
    rule = "S9.1"
    party: Ids

    def apply(self, state: State) -> Iterator[Part]:
        yield deeds_with(state, charging=self.party)


@frozen
class ChargeHome(Note):
    rule = "S9.1"
    units: Ids


def comes_to_grips(state: State, unit: Unit, trail: Sequence[Pose]) -> bool:
    """Whether a move has brought a unit up to an enemy, with one before it to charge (S9.1)."""
    if not unit.standing or may_not_charge(state, unit) or not targets(state, unit):
        return False
    beside = enemies_beside(state, unit.pose, unit.side)
    return any(pose.distance(enemy.pose) > 1 for enemy in beside for pose in trail)


async def declare_charges(battle: Battle, marches: Sequence[Move]) -> None:
    """Heavy units must charge. Light ones not sent to attack are asked, together or one by one."""
    light: list[PieceId] = []
    for march in marches:
        if comes_to_grips(battle.state, march.unit, march.trail):
            ordered = any(enemy.id == march.quarry for enemy in targets(battle.state, march.unit))
            if march.unit.kind in LIGHT and not ordered:
                light.append(march.unit.id)
            else:
                battle.emit(Charged(march.party))
    for unit in await _willing(battle, tuple(light)) if light else ():
        battle.emit(Charged((unit,)))


async def _willing(battle: Battle, light: Ids) -> Ids:
    options: list[Option[Ids | None]] = [
        Option("yes", light, Text("spqr-charge")),
        Option("no", (), Text("spqr-hold-back"), passes=True),
    ]
    if len(light) > 1:
        options.append(Option("each", None, Text("spqr-one-by-one")))
    side, habit = battle.state.pieces[light[0]].side, Text("spqr-habit-charge")
    chosen = await battle.choose(side, ChargeHome(light), options, "no", habit=habit)
    if chosen is None:
        return tuple([unit for unit in light if await _willing(battle, (unit,))])
    return chosen
