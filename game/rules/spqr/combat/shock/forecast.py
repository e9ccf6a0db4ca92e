"""The forecast of one pairing: the stages of `clash`, run down every branch, short of flight."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from math import prod
from typing import Any, NamedTuple

from game.engine.battle import Battle
from game.engine.dice import Modifier
from game.engine.forecast import Forecast, estimate, forecast
from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.rules.spqr.combat.cohesion import break_ranks, excess
from game.rules.spqr.combat.shock.advance import may_keep_line
from game.rules.spqr.combat.shock.clash import (
    check_brink,
    check_one,
    checks_due,
    choose_leads,
    hold_on,
    risk_leaders,
    strike,
)
from game.rules.spqr.combat.shock.lanes import close_ranks, runs_through
from game.rules.spqr.combat.shock.modifiers import Clash
from game.rules.spqr.combat.shock.pairings import Pairing, remaining
from game.rules.spqr.combat.shock.segment import defenders_first
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.movement.zones import in_enemy_zone, leaders_with, units
from game.rules.spqr.setup.placements import options

# Beyond this many ways for the first checks to fall, a pairing is sampled instead. Every unit's
# exact hits bear on the clash, so those ways cannot be merged, and each unit multiplies them.
MOST_BRANCHES = 5000
SAMPLES = 1000

Stage = Callable[[Battle, Any], Awaitable[Any]]


class PairingOdds(NamedTuple):
    """The chances that some unit routs or is eliminated on either side, on both or on neither."""

    defender_breaks: Fraction
    attacker_breaks: Fraction
    both_break: Fraction
    both_hold: Fraction
    exact: bool


def branches(state: State, pairing: Pairing) -> int:
    """Roughly how much work a forecast is."""
    due = checks_due(state, pairing)
    checks = prod(len(excess(state, state.get(Unit, unit), *more).ways()) for unit, more in due)
    led: int = 4 ** sum(bool(leaders_with(state, u)) for u in units(state, pairing.everyone))
    return checks * led


@per_state
def pairing_odds(state: State, pairing: Pairing) -> PairingOdds:
    def lost(after: State, side: Ids) -> bool:
        pairs = zip(units(state, side), units(after, side), strict=True)
        return any(not now.in_play or now.routed > was.routed for was, now in pairs)

    ends = endings(state, pairing)
    odds = ends.odds(lambda end, _: (lost(end, pairing.attackers), lost(end, pairing.defenders)))
    cases = ((False, True), (True, False), (True, True), (False, False))
    theirs, ours, both, neither = (odds.get(case, Fraction(0)) for case in cases)
    return PairingOdds(theirs, ours, both, neither, ends.exact)


def endings(state: State, pairing: Pairing) -> Forecast[Any]:
    """Every way that a pairing, taken alone, may end."""
    # The terms of a clash do not depend on hits, so branches that differ only in those share them.
    terms: dict[Hashable, Clash] = {}

    def hits(now: State) -> Hashable:
        return tuple([(u.hits, u.routed, u.in_play) for u in units(now, pairing.everyone)])

    def charisma(now: State) -> Hashable:
        fighters = units(now, pairing.everyone)
        return tuple([leader.charisma for unit in fighters for leader in leaders_with(now, unit)])

    def nearness(now: State) -> Hashable:
        """After the clash, all units that are clear of the brink are alike."""
        fighters = units(now, pairing.everyone)
        return tuple([(max(u.hits - u.tq, -2), u.routed, u.in_play) for u in fighters])

    async def clash(battle: Battle, rest: Pairing | None) -> Clash | None:
        if rest is None:
            return None
        if (key := (rest, charisma(battle.state))) not in terms:
            terms[key] = await choose_leads(battle, rest)
        await strike(battle, terms[key])
        return terms[key]

    stages: list[tuple[Stage, Callable[[State], Hashable]]] = [
        *((partial(_check, *due), hits) for due in checks_due(state, pairing)),
        (_approach, hits),
        (_leaders, lambda now: (hits(now), charisma(now))),
        (clash, hits if pairing.lanes else nearness),
        (_collapse, nearness),
    ]
    if branches(state, pairing) > MOST_BRANCHES:
        return estimate(state, partial(_in_turn, [stage for stage, _ in stages], pairing), SAMPLES)
    ahead: Forecast[Any] = forecast(state, pairing)
    for stage, reads in stages:
        ahead = ahead.then(stage, reads)
    return ahead


async def _in_turn(stages: list[Stage], carry: object, battle: Battle) -> None:
    for stage in stages:
        carry = await stage(battle, carry)


async def _check(
    unit: PieceId, modifiers: Sequence[Modifier], battle: Battle, pairing: Pairing
) -> Pairing:
    await check_one(battle, unit, modifiers)
    return pairing


async def _approach(battle: Battle, pairing: Pairing) -> Pairing | None:
    await hold_on(battle, pairing)
    if not (gone := await break_ranks(battle, defenders_first([pairing]), "S9.5")):
        return pairing
    empty = [at for unit in units(battle.state, gone) for at in unit.pose.hexes]
    advancing = [
        unit.id
        for unit in units(battle.state, pairing.attackers)
        if any(at in empty for at in unit.pose.front) and not in_enemy_zone(battle.state, unit)
        if not may_keep_line(battle.state, unit)
    ]
    return remaining(battle.state, pairing, (*gone, *advancing))


async def _leaders(battle: Battle, pairing: Pairing | None) -> Pairing | None:
    return None if pairing is None else await risk_leaders(battle, pairing)


async def _collapse(battle: Battle, clash: Clash | None) -> None:
    if clash is not None:
        if options(battle.state).collapse_saves:
            await hold_on(battle, clash.pairing, phalanx_may_stand=not clash.by_position)
        await break_ranks(battle, defenders_first([clash.pairing]), "S11.1")
        await check_brink(battle, clash.pairing.everyone)
        if runs_through(battle.state, clash.pairing):
            await close_ranks(battle, clash.pairing)
            await break_ranks(battle, clash.pairing.defenders, "S1.5")
