"""The shock segment of an orders phase, in rulebook order (S9-S11)."""

from __future__ import annotations

from collections.abc import Sequence

from game.board import Hex
from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.rules.spqr.combat.cohesion import break_ranks
from game.rules.spqr.combat.engagement import engage
from game.rules.spqr.combat.rout import Trails, take_flight
from game.rules.spqr.combat.shock.advance import advance, vacated
from game.rules.spqr.combat.shock.clash import (
    check_before_clash,
    check_brink,
    choose_leads,
    hold_on,
    risk_leaders,
    strike,
)
from game.rules.spqr.combat.shock.lanes import offer_lanes, pass_through, runs_through
from game.rules.spqr.combat.shock.modifiers import Clash
from game.rules.spqr.combat.shock.pairings import Pairing, remaining
from game.rules.spqr.combat.shock.pursuit import chase, choose_pursuer, pursue, reins_in, run_on
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.movement.column import end_columns
from game.rules.spqr.movement.zones import in_enemy_zone, units
from game.rules.spqr.setup.placements import options


@frozen
class NoClash(Event):
    rule = "S9.5"
    mark = Mark.COMBAT
    attackers: Ids
    defenders: Ids


async def fight(battle: Battle, pairings: Sequence[Pairing], may_pursue: bool = True) -> None:
    pairings = [await offer_lanes(battle, pairing) for pairing in pairings]
    going_on = await _before_the_clash(battle, pairings)
    going_on = [await risk_leaders(battle, pairing) for pairing in going_on]
    clashes: list[Clash] = []
    for pairing in going_on:
        clashes.append(await choose_leads(battle, pairing))
        await strike(battle, clashes[-1])
    await _collapse(battle, clashes, may_pursue)
    end_columns(battle, (key for pairing in pairings for key in pairing.defenders))


async def _before_the_clash(battle: Battle, pairings: Sequence[Pairing]) -> list[Pairing]:
    """S9.3-S9.5: the checks for a charge, and their routs. Returns the pairings that go on."""
    for pairing in pairings:
        await check_before_clash(battle, pairing)
    for pairing in pairings:
        await hold_on(battle, pairing)
    trails = await _rout(battle, pairings, "S9.5")
    done = list(trails)
    for pairing in pairings:
        if empty := vacated(trails, pairing.defenders):
            attackers = units(battle.state, pairing.attackers)
            free = tuple(unit.id for unit in attackers if not in_enemy_zone(battle.state, unit))
            done += await advance(battle, free, empty)
    going_on = []
    for pairing in pairings:
        if (rest := remaining(battle.state, pairing, tuple(done))) is None:
            battle.emit(NoClash(pairing.attackers, pairing.defenders))
        else:
            going_on.append(rest)
    return going_on


async def _collapse(battle: Battle, clashes: Sequence[Clash], may_pursue: bool) -> None:
    """S11: the broken rout, those on the brink check, and the victors pursue or advance."""
    pairings, chosen = [clash.pairing for clash in clashes], options(battle.state)
    if chosen.collapse_saves:
        for clash in clashes:
            await hold_on(battle, clash.pairing, phalanx_may_stand=not clash.by_position)
    beaten = await _rout(battle, pairings, "S11.1")
    tipped = await check_brink(battle, [unit for pairing in pairings for unit in pairing.everyone])
    late = await _flee(battle, pairings, tipped)
    horse: list[PieceId] = []
    for clash in clashes if may_pursue else ():
        defenders = clash.pairing.defenders
        if not all(unit in beaten or unit in late for unit in defenders):
            continue
        if (key := await choose_pursuer(battle, clash.pairing, clash.lead.id, beaten)) is not None:
            horse.append(key)
            if await reins_in(battle, key):
                await advance(battle, (key,), vacated(beaten, defenders))
            else:
                await _run_down(battle, key, defenders, beaten)
    won = beaten | late if chosen.advance_after_brink else beaten
    advanced = list(horse)
    for clash in clashes:
        others = tuple(unit for unit in clash.pairing.attackers if unit not in horse)
        superior = None if clash.superior is None else clash.superior.id
        empty = vacated(won, clash.pairing.defenders)
        advanced += await advance(battle, others, empty, superior, clash.by_position)
    for pairing in pairings:
        if runs_through(battle.state, pairing):
            await pass_through(battle, pairing)
            advanced += pairing.attackers
    for clash in clashes if chosen.engaged else ():
        _lock(battle, clash, advanced)


def _lock(battle: Battle, clash: Clash, advanced: Sequence[PieceId]) -> None:
    """S17.1: those who have held their ground are engaged. A wheel gives none up."""
    attackers = tuple(
        was.id
        for was in clash.attackers
        if was.id not in advanced or _has_wheeled(was, battle.state.get(Unit, was.id))
    )
    engage(battle, attackers, clash.pairing.defenders)


def _has_wheeled(was: Unit, now: Unit) -> bool:
    return now.pose.wide and now.pose.facing != was.pose.facing


async def _run_down(battle: Battle, horse: PieceId, defenders: Ids, trails: Trails) -> None:
    quarry, path = chase(battle.state, battle.state.get(Unit, horse), defenders, trails)
    await _gallop(battle, horse, path)
    if quarry.in_play and (path := run_on(battle.state, horse, quarry.id)):
        await _gallop(battle, horse, path)


async def _gallop(battle: Battle, horse: PieceId, path: Sequence[Hex]) -> None:
    if enemies := await pursue(battle, horse, path):
        charged = tuple(unit for enemy in enemies for unit in enemy.stack)
        await fight(battle, [Pairing((horse,), charged, (horse,), moved=True)], may_pursue=False)


def defenders_first(pairings: Sequence[Pairing]) -> list[PieceId]:
    defenders = [unit for pairing in pairings for unit in pairing.defenders]
    return defenders + [unit for pairing in pairings for unit in pairing.attackers]


async def _rout(battle: Battle, pairings: Sequence[Pairing], rule: str) -> Trails:
    return await _flee(battle, pairings, await break_ranks(battle, defenders_first(pairings), rule))


async def _flee(battle: Battle, pairings: Sequence[Pairing], gone: Sequence[PieceId]) -> Trails:
    trails: Trails = {}
    for key in sorted(gone, key=defenders_first(pairings).index):
        pairing = next(each for each in pairings if key in each.everyone)
        foes = pairing.defenders if key in pairing.attackers else pairing.attackers
        pose = battle.state.get(Unit, key).pose
        cause = min(foes, key=lambda foe: battle.state.pieces[foe].pose.distance(pose))
        trails |= await take_flight(battle, (key,), cause)
    return trails
