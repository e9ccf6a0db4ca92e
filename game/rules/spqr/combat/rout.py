"""Routed units run, and shake the friends that they run through (S12.1-S12.3)."""

from __future__ import annotations

from collections.abc import Iterable

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import choose_escort, rescue_stranded, shelter, shift
from game.rules.spqr.combat.cohesion import Check, disorder, eliminate, give_way, take_excess
from game.rules.spqr.combat.engagement import release
from game.rules.spqr.combat.missiles import left_behind, retire_fire
from game.rules.spqr.combat.rampage import rampage
from game.rules.spqr.combat.rout_paths import Flight, facing_home, flights, friends_in
from game.rules.spqr.model.events import Cause, End
from game.rules.spqr.model.pieces import Ids, Leader, Unit
from game.rules.spqr.model.terms import RUNAWAYS
from game.rules.spqr.tables import Passage, tables

# Where each unit that gave way stood, and then every pose of its flight.
Trails = dict[PieceId, tuple[Pose, ...]]


@frozen
class ChooseFlight(Note):
    rule = "S12.2"
    unit: PieceId


@frozen
class Fled(Event):
    rule = "S12.2"
    unit: PieceId
    origin: Hex
    to: Hex


@frozen
class JostleCheck(Check):
    rule = "S12.3"


async def settle(battle: Battle, among: Iterable[PieceId], cause: PieceId | None = None) -> None:
    """Rout at once any of these units that has reached its quality (S1.5)."""
    for key in dict.fromkeys(among):
        if battle.state.get(Unit, key).broken:
            await take_flight(battle, await give_way(battle, key, "S1.5"), cause)


async def take_flight(battle: Battle, gone: Iterable[PieceId], cause: PieceId | None) -> Trails:
    """The first flight of units that have just given way. An elephant bolts from `cause`."""
    trails: Trails = {}
    for key in gone:
        unit = battle.state.get(Unit, key)
        trails[key] = (unit.pose,)
        if unit.in_play and unit.kind in RUNAWAYS:
            await settle(battle, await rampage(battle, key, cause), key)
        elif unit.in_play:
            trails[key] = await flee(battle, key, first=True)
        rescue_stranded(battle, unit.pose.hexes)
    release(battle)
    return trails


async def flee(battle: Battle, key: PieceId, first: bool = False) -> tuple[Pose, ...]:
    """Run for home (S12.2). Friends who rout in turn flee after the fugitive has finished."""
    unit = battle.state.get(Unit, key)
    escort = await choose_escort(battle, unit, Text("spqr-habit-flee-along"))
    options = [
        Option(end.key, flight, Text("spqr-flee-to", to=end.hex), end.hex)
        for flight in flights(battle.state, unit, first)
        for end in flight.poses[-1:]
    ]
    habit = Text("spqr-habit-flight")
    flight = await battle.choose(unit.side, ChooseFlight(key), options, habit=habit)
    jostled = await _run(battle, flight, escort, first)

    fugitive = battle.state.get(Unit, key)
    if end := End.CAUGHT if fugitive.broken else flight.end:
        eliminate(battle, key, end, "S12.2")
        for leader in (battle.state.get(Leader, each) for each in escort):
            if leader.in_play:
                shelter(battle, leader)
    else:
        shift(battle, (key,), facing_home(battle.state, fugitive, fugitive.pose), escort)
    await settle(battle, jostled, key)
    rescue_stranded(battle, unit.pose.hexes)
    return flight.poses


async def _run(battle: Battle, flight: Flight, escort: Ids, first: bool) -> list[PieceId]:
    """Returns the friends run through. The way so far is logged before anything happens on it."""
    jostled: list[PieceId] = []
    told = flight.poses[0].hex

    def tell() -> None:
        nonlocal told
        if (here := battle.state.pieces[flight.unit].hex) != told:
            battle.emit(Fled(flight.unit, told, here))
            told = here

    for pose in flight.poses[1:]:
        fugitive = battle.state.get(Unit, flight.unit)
        if not first and any(enemy.armed for enemy in left_behind(battle.state, fugitive, pose)):
            tell()
            await retire_fire(battle, flight.unit, pose)
            fugitive = battle.state.get(Unit, flight.unit)
        if fugitive.broken:
            break
        shift(battle, (flight.unit,), pose, escort)
        for friend in friends_in(battle.state, fugitive, pose):
            if friend.id not in jostled:
                jostled.append(friend.id)
                passage = _passage(battle.state, fugitive, friend)
                jostle = passage.stop if pose == flight.stop else passage.passing
                if jostle.hits or jostle.check:
                    tell()
                disorder(battle, friend.id, jostle.hits, Cause.FUGITIVES)
                if jostle.check:
                    await take_excess(battle, JostleCheck(friend.id))
    tell()
    return jostled


def _passage(state: State, fugitive: Unit, friend: Unit) -> Passage:
    table = tables(state).rout_through
    if fugitive.velites:
        return (
            table.velites_through_sk_or_velites if friend.screens else table.velites_through_other
        )
    if not fugitive.legionary:
        return table.any_other
    if not fugitive.same_legion(friend) or friend.partner is not None:
        return table.roman_through_other
    return table.roman_through_own_velites if friend.velites else table.roman_through_own
