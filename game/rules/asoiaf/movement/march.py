"""A3.3. Carrying out a walk or a run, which was planned in ignorance of hidden enemies."""

from itertools import pairwise, takewhile
from typing import NamedTuple

from game.board import Hex, Hexside, Pose
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.asoiaf.combat.casualties import lose_engine
from game.rules.asoiaf.combat.morale import overrun, strike_the_leaver
from game.rules.asoiaf.model.events import Moved, Stepped
from game.rules.asoiaf.model.pieces import Unit, unit_at
from game.rules.asoiaf.model.ratings import can_move, is_emplaced
from game.rules.asoiaf.movement.hiding import break_cover, reveal_all, units_in
from game.rules.asoiaf.movement.paths import marching
from game.rules.asoiaf.movement.search import Path
from game.rules.asoiaf.movement.terrain import after_free_turn, engaged, facing_the_enemy, turned_to
from game.rules.asoiaf.turn.objectives import CAPTURE


@frozen
class Crossed(Event):
    rule = "A3.6"
    unit: PieceId
    side: Hexside


class Progress(NamedTuple):
    """Whether a unit got to the end of its path, and the hidden enemies that halted it."""

    arrived: bool
    found: tuple[PieceId, ...] = ()


def can_walk(state: State, unit: Unit) -> bool:
    return can_move(state, unit) and not engaged(state, unit)


def face(battle: Battle, who: PieceId, facing: int) -> None:
    pose = battle.state.pieces[who].pose
    if pose.facing != facing:
        battle.emit(Stepped(who, Pose(pose.hex, facing)))


def turn_freely(battle: Battle, who: PieceId, toward: Hex) -> None:
    """A3.4. A unit that is not engaged turns toward a hex for nothing."""
    unit = battle.state.get(Unit, who)
    face(battle, who, after_free_turn(battle.state, unit, toward).facing)


async def advance(
    battle: Battle,
    who: PieceId,
    path: Path,
    rule: str,
    *,
    ran: bool = False,
    quiet: bool = False,
    willing: bool = True,
) -> Progress:
    """Follow a path as the unit now faces, halting beside any enemy that it uncovers (A8.3)."""
    free, friends = _free_part(battle.state, battle.state.get(Unit, who), path)
    if free and willing:
        await strike_the_leaver(battle, who, free[-1])
        if not battle.state.get(Unit, who).fighting:
            return Progress(False)
    if free and is_emplaced(battle.state, battle.state.get(Unit, who)):
        lose_engine(battle, who)
    start = battle.state.pieces[who].hex
    entered: list[Hex] = []
    found: list[PieceId] = []
    # What it takes on the way is told after the move itself.
    captures: list[Event] = []
    for at in free:
        if entered:
            captures += CAPTURE.due(battle.state)
        battle.emit(Stepped(who, battle.state.pieces[who].pose.at(at)))
        entered.append(at)
        if found := break_cover(battle, who):
            break
    if entered and not quiet:
        battle.emit(Moved(who, entered[-1], ran), rule)
    _tell_crossings(battle, who, (start, *entered))
    for capture in dict.fromkeys(captures):
        battle.emit(capture)
    reveal_all(battle, found)
    if not (found or battle.state.pieces[who].hidden):
        reveal_all(battle, friends, "A8.4")
    if entered:
        CAPTURE.take_objectives(battle)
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


def _tell_crossings(battle: Battle, who: PieceId, way: Path) -> None:
    for step in pairwise(way):
        if (crossing := battle.state.board.crossing(*step)) is not None:
            battle.emit(Crossed(who, crossing.kind))


def _free_part(state: State, unit: Unit, path: Path) -> tuple[Path, list[PieceId]]:
    """How much of a path it can take, and the hidden friends on whom it would have ended (A8.4)."""
    barred = marching(state, unit).barred
    passable = tuple(takewhile(lambda at: at not in barred, path))
    length = len(passable)
    while length and unit_at(state, passable[length - 1]) is not None:
        length -= 1
    return passable[:length], units_in(state, passable[length:])
