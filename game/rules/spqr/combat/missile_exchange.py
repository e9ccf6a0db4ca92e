"""Exchanges of missiles: an ordered shot and its answer, entry fire, harassment (S8.3, S8.6)."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping

from game.board import Pose
from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.combat.missiles import (
    Fire,
    Shot,
    aim,
    has_screen,
    offer_shot,
    reaction_habit,
    return_shot,
    shoot,
)
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.model.events import deeds_with
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.movement.zones import holders, units

# Who has used entry fire, and on whom.
EntryShots = list[tuple[PieceId, PieceId]]


@frozen
class FireOrdered(Event):
    quiet = True
    unit: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield deeds_with(state, fired=(self.unit,))


@frozen
class ChooseEntrant(Note):
    rule = "S8.3"
    firer: PieceId


def entry_firers_at(unit: PieceId, entry_shots: EntryShots) -> Ids:
    return tuple(firer for firer, target in entry_shots if target == unit)


def shot_option(shot: Shot) -> Option[Shot | None]:
    label = Text("spqr-fire-at", target=shot.target)
    return Option(str(shot.target), shot, label, shot.target, rolls=True)


HOLD_FIRE: Option[Shot | None] = Option("hold", None, Text("spqr-hold-fire"), passes=True)


async def open_fire(
    battle: Battle, shot: Shot, entry_shots: Container[tuple[PieceId, PieceId]] = ()
) -> None:
    """An ordered shot. A target that stands may shoot back, unless it shot as the firer came."""
    battle.emit(FireOrdered(shot.firer))
    await shoot(battle, shot)
    await settle(battle, (shot.target,), shot.firer)
    firer, target = units(battle.state, (shot.firer, shot.target))
    target = battle.state.get(Unit, target.stack[0])
    if firer.standing and (target.id, firer.id) not in entry_shots:
        await offer_shot(battle, return_shot(battle.state, shot))
        await settle(battle, firer.stack, target.id)


async def harass(battle: Battle, shot: Shot) -> None:
    """Dart in, throw and come back. The target's answer is simultaneous."""
    firer, target = units(battle.state, (shot.firer, shot.target))
    target = battle.state.get(Unit, target.stack[0])
    answer = return_shot(battle.state, shot)
    battle.emit(FireOrdered(firer.id))
    await shoot(battle, shot)
    await offer_shot(battle, answer)
    await settle(battle, (shot.target,), firer.id)
    await settle(battle, (firer.id,), target.id)


async def entry_fire(battle: Battle, entered: Mapping[PieceId, Pose]) -> EntryShots:
    """Each enemy may shoot at one of the units that have `entered` his zone, at these poses."""
    entrants: dict[PieceId, list[PieceId]] = {}
    for unit in units(battle.state, entered):
        for enemy in holders(battle.state, unit.pose, unit.side):
            if enemy.armed or has_screen(battle.state, enemy):
                entrants.setdefault(enemy.id, []).append(unit.id)
    entry_shots: EntryShots = []
    for key in sorted(entrants):
        firer = battle.state.get(Unit, key)
        there = (u for u in units(battle.state, entrants[key]) if u.pose == entered[u.id])
        aimed = (aim(battle.state, firer, unit, Fire.ENTRY) for unit in there if unit.standing)
        if shot := await _offer_entry_shot(
            battle, firer, [shot for shot in aimed if isinstance(shot, Shot)]
        ):
            entry_shots += [(key, unit) for unit in battle.state.get(Unit, shot.target).stack]
            await settle(battle, (shot.target,), key)
    return entry_shots


async def _offer_entry_shot(battle: Battle, firer: Unit, shots: list[Shot]) -> Shot | None:
    if len(shots) < 2:
        return shots[0] if shots and await offer_shot(battle, shots[0]) else None
    options, habit = [*map(shot_option, shots), HOLD_FIRE], reaction_habit(firer, Fire.ENTRY)
    if shot := await battle.choose(firer.side, ChooseEntrant(firer.id), options, habit=habit):
        await shoot(battle, shot)
    return shot
