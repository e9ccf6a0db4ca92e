"""Quick troops may slip out of a fight instead of attacking (S17.2)."""

from __future__ import annotations

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import escort_of, rescue_stranded, shift
from game.rules.spqr.combat.cohesion import disorder
from game.rules.spqr.combat.engagement import foes, release
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.combat.shock.declare import engaged_in_range
from game.rules.spqr.combat.shock.modifiers import likely_clash
from game.rules.spqr.combat.shock.pairings import Pairing, pairings_of, targets
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.hexsides import may_cross
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.withdrawal import is_vacant


@frozen
class BreakOff(Note):
    rule = "S17.2"
    unit: PieceId


@frozen
class BrokeOff(Event):
    rule = "S17.2"
    unit: PieceId
    to: Hex


def ways_out(state: State, unit: Unit) -> list[Pose]:
    """The hexes that it may back into, the rearmost first."""
    if not (unit.engaged and (unit.cavalry or unit.kind in (Kind.LI, Kind.SK))):
        return []
    enemies = foes(state, unit)
    if any(enemy.pace >= unit.movement for enemy in enemies):
        return []
    return [
        pose
        for pose in map(unit.pose.at, reversed(unit.pose.adjacent))
        if is_vacant(state, unit, pose) and all(pose.distance(e.pose) > 1 for e in enemies)
        if may_cross(state, unit.kind, unit.pose, pose)
    ]


def fight_if_it_stays(state: State, unit: Unit) -> Pairing | None:
    attacks = [(unit.id, enemy.id) for enemy in targets(state, unit)]
    return pairings_of(state, attacks)[0] if attacks else None


async def offer_break_offs(battle: Battle, leader: Leader) -> None:
    for key in [unit.id for unit in engaged_in_range(battle.state, leader)]:
        unit = battle.state.get(Unit, key)
        ways = [] if unit.attacked else ways_out(battle.state, unit)
        if ways and (pose := await _ask(battle, unit, ways)) is not None:
            await _back_out(battle, unit, pose)


async def _ask(battle: Battle, unit: Unit, ways: list[Pose]) -> Pose | None:
    """By default it stays only for a fight at even odds or better."""
    options: list[Option[Pose | None]] = [
        Option(pose.key, pose, Text("spqr-break-off-to", to=pose), pose.hex) for pose in ways
    ]
    if unit.shocks:
        options.append(Option("stay", None, Text("spqr-fight-on"), passes=True))
    fight = fight_if_it_stays(battle.state, unit)
    default = "stay" if fight and likely_clash(battle.state, fight).score >= 0 else None
    habit = Text("spqr-habit-break-off", kind=unit.kind)
    return await battle.choose(unit.side, BreakOff(unit.id), options, default, habit=habit)


async def _back_out(battle: Battle, unit: Unit, pose: Pose) -> None:
    tolls = Mover(battle.state, (unit.id,)).tolls(unit.pose, pose, 0)
    shift(battle, (unit.id,), pose, escort_of(battle.state, unit))
    battle.emit(BrokeOff(unit.id, pose.hex))
    release(battle)
    for toll in tolls:
        disorder(battle, *toll)
    await settle(battle, (unit.id,))
    rescue_stranded(battle, pose.adjacent)
