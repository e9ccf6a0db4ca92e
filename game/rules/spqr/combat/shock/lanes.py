"""Foot opens its ranks, and the charge runs through (S22.2)."""

from __future__ import annotations

from game.board import Hex
from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import escort_of, shift
from game.rules.spqr.combat.cohesion import Check, take_excess
from game.rules.spqr.combat.engagement import release
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.combat.shock.advance import arrive
from game.rules.spqr.combat.shock.pairings import Pairing, lane_ends
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.zones import units


@frozen
class OpenLanes(Note):
    rule = "S22.2"

    defenders: Ids
    enemy: PieceId


@frozen
class ChooseLane(Note):
    rule = "S22.2"

    unit: PieceId


@frozen
class PassedThrough(Event):
    rule = "S22.2"

    unit: PieceId
    defenders: Ids
    to: Hex


@frozen
class CloseRanks(Check):
    rule = "S22.2"


async def offer_lanes(battle: Battle, pairing: Pairing) -> Pairing:
    if not pairing.lanes:
        return pairing
    side = battle.state.pieces[pairing.defenders[0]].side
    ask, habit = OpenLanes(pairing.defenders, pairing.attackers[0]), Text("spqr-habit-lanes")
    labels = Text("spqr-open-the-ranks"), Text("spqr-stand")
    return replace(pairing, lanes=await battle.confirm(side, ask, habit=habit, labels=labels))


def runs_through(state: State, pairing: Pairing) -> bool:
    """Lanes were opened, and nobody has routed since."""
    if not (pairing.lanes and all(unit.standing for unit in units(state, pairing.everyone))):
        return False
    return bool(lane_ends(state, *units(state, (pairing.attackers[0], pairing.defenders[0]))))


async def pass_through(battle: Battle, pairing: Pairing) -> None:
    before = battle.state
    charger, foot = units(before, (pairing.attackers[0], pairing.defenders[0]))
    options = [
        Option(pose.key, pose, Text("spqr-come-out-at", to=pose), pose.hex)
        for pose in lane_ends(before, charger, foot)
    ]
    habit = Text("spqr-habit-lane-end")
    pose = await battle.choose(charger.side, ChooseLane(charger.id), options, habit=habit)
    shift(battle, (charger.id,), pose, escort_of(before, charger))
    battle.emit(PassedThrough(charger.id, pairing.defenders, pose.hex))
    release(battle)
    await close_ranks(battle, pairing)
    await settle(battle, pairing.defenders, charger.id)
    if battle.state.get(Unit, charger.id).standing:
        await arrive(battle, before, charger.id)


async def close_ranks(battle: Battle, pairing: Pairing) -> None:
    for unit in units(battle.state, pairing.defenders):
        if unit.kind is not Kind.SK:
            await take_excess(battle, CloseRanks(unit.id))
