"""The die, checks of troop quality, hits, and the moment at which a unit breaks (S1, S6.7).

Nothing here moves a piece. Flight follows in `rout`, so a forecast can stop short of it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.engine.battle import Battle
from game.engine.dice import Die, Modifier, Roll, total
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.model.events import Cause, Disordered, Eliminated, End, HitsTaken, unstacked
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Ammo, Kind
from game.rules.spqr.tables import tables

D10 = total(Die(0, 9))


@frozen
class Check(Note):
    """The purpose of a check of one unit's quality."""

    unit: PieceId


@frozen
class StackCheck(Check):
    rule = "S6.7"


@frozen
class Routed(Event):
    rule = "S12.1"
    mark = Mark.ROUT
    unit: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        unit = state.get(Unit, self.unit)
        ammo = Ammo.NONE if unit.foot and unit.missile is not None else unit.ammo
        routed = replace(unit, routed=True, hits=0, ammo=ammo, engaged=False, column=False)
        return unstacked(state, routed)


def excess(state: State, unit: Unit, *modifiers: Modifier, least: int = 0) -> Roll[int]:
    """By how much a check fails (S1.1). Both units of a stack check as the top one (S6.7)."""
    quality = unit.tq
    if unit.partner is not None and not unit.deep:
        top, bottom = (state.get(Unit, key) for key in unit.stack)
        quality = top.tq
        if (top.legion, top.role) != (bottom.legion, bottom.role):
            modifiers += (Modifier(Text("spqr-mixed-stack"), 1, "S6.7"),)
    return _excess(quality, modifiers, least)


@lru_cache(maxsize=256)
def _excess(quality: int, modifiers: tuple[Modifier, ...], least: int) -> Roll[int]:
    roll = D10.modified(*modifiers)
    return roll.map(lambda die: max(least, die - quality)).against(quality).valued(lambda n: -n)


async def passes(battle: Battle, check: Check) -> bool:
    roll = excess(battle.state, battle.state.get(Unit, check.unit))
    return await battle.roll(check, roll.map(lambda over: over == 0).valued(float))


async def take_excess(battle: Battle, check: Check, *modifiers: Modifier, least: int = 0) -> None:
    """Check a unit's quality, and give it a hit for each point that it fails by."""
    roll = excess(battle.state, battle.state.get(Unit, check.unit), *modifiers, least=least)
    if hits := await battle.roll(check, roll):
        battle.emit(HitsTaken(check.unit, hits), check.rule)


async def hit_unless_passed(battle: Battle, check: Check) -> None:
    if not await passes(battle, check):
        battle.emit(HitsTaken(check.unit, 1), check.rule)


def disorder(battle: Battle, unit: PieceId, hits: int, cause: Cause) -> None:
    if hits > 0:
        battle.emit(Disordered(unit, hits, cause), cause.value)


def eliminate(battle: Battle, unit: PieceId, end: End, rule: str) -> None:
    points = battle.state.get(Unit, unit).worth(tables(battle.state).rout_points)
    battle.emit(Eliminated(unit, end, points), rule)


async def break_ranks(battle: Battle, among: Iterable[PieceId], rule: str) -> list[PieceId]:
    """Rout those that have reached their quality (S1.5). Returns all that gave way, in order."""
    gone: list[PieceId] = []
    for key in among:
        if battle.state.get(Unit, key).broken:
            gone += await give_way(battle, key, rule)
    return gone


async def give_way(battle: Battle, key: PieceId, rule: str) -> list[PieceId]:
    """Rout a unit, and with it perhaps the rest of its stack (S6.7, S12.1)."""
    unit = battle.state.get(Unit, key)
    if unit.routed or unit.kind is Kind.SK or unit.artillery:
        eliminate(battle, key, End.CAUGHT if unit.routed else End.SCATTERED, "S12.1")
        return [key]
    partner = None if unit.partner is None else battle.state.get(Unit, unit.partner)
    if partner is not None and unit.beneath and not (partner.broken or unit.deep):
        # The top unit checks while the two are still a stack.
        partner = None if await passes(battle, StackCheck(partner.id)) else partner
    battle.emit(Routed(key), rule)
    if partner is None:
        return [key]
    battle.emit(Routed(partner.id), "S19.2" if unit.deep else "S6.7")
    return list(unit.stack)
