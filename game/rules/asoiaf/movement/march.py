"""A3.3. Carrying out a walk or a run, which was planned in ignorance of hidden enemies."""

from typing import NamedTuple

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.asoiaf.combat.morale import overrun
from game.rules.asoiaf.model.events import Moved, Stepped
from game.rules.asoiaf.model.pieces import Unit, unit_at
from game.rules.asoiaf.model.ratings import formation_of
from game.rules.asoiaf.movement.hiding import look_about
from game.rules.asoiaf.movement.paths import Path
from game.rules.asoiaf.movement.terrain import engaged, facing_the_enemy, squared_up, turned_to
from game.rules.asoiaf.turn.objectives import CAPTURE


class Progress(NamedTuple):
    """Whether a unit got to the end of its path, and the hidden enemies that halted it."""

    arrived: bool
    found: tuple[PieceId, ...] = ()


def can_walk(state: State, unit: Unit) -> bool:
    return formation_of(state, unit).moves and not engaged(state, unit)


def face(battle: Battle, who: PieceId, facing: int) -> None:
    pose = battle.state.pieces[who].pose
    if pose.facing != facing:
        battle.emit(Stepped(who, Pose(pose.hex, facing)))


def turn_freely(battle: Battle, who: PieceId, toward: Hex) -> None:
    """A3.4."""
    unit = battle.state.get(Unit, who)
    face(battle, who, squared_up(battle.state, unit, toward).facing)


async def advance(
    battle: Battle, who: PieceId, path: Path, rule: str, *, ran: bool = False, quiet: bool = False
) -> Progress:
    """Follow a path as the unit now faces, halting beside any enemy that it uncovers (A8.3)."""
    entered: list[Hex] = []
    found: list[PieceId] = []
    for at in path:
        if found or unit_at(battle.state, at) is not None:
            break
        battle.emit(Stepped(who, battle.state.pieces[who].pose.at(at)))
        entered.append(at)
        found = look_about(battle, who)
        CAPTURE.take_objectives(battle)
    if entered and not quiet:
        battle.emit(Moved(who, entered[-1], ran), rule)
    for at in entered:
        await overrun(battle, who, at)
    in_hand = battle.state.get(Unit, who).fighting
    return Progress(in_hand and len(entered) == len(path), tuple(found))


async def walk(
    battle: Battle, who: PieceId, path: Path, rule: str, toward: Hex | None = None
) -> Progress:
    """A walk ends facing `toward`, or else the nearest enemy."""
    progress = await advance(battle, who, path, rule)
    unit = battle.state.get(Unit, who)
    if path and unit.fighting:
        if toward is None or progress.found:
            face(battle, who, facing_the_enemy(battle.state, unit))
        else:
            face(battle, who, turned_to(unit.pose, toward).facing)
    return progress
