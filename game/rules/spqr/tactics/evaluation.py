"""What hits, shots and fights are worth to the computer, in rout points.

A whole forecast is too slow to run for every candidate move. A fight is valued from the odds of its
checks and its clash, taking each unit apart from its fellows; and to pick the few fights worth
that, there is a quick value from the tables that leaves out leaders and neighbours.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import prod
from typing import NamedTuple

from game.board import Arc
from game.engine.state import State
from game.rules.spqr.combat.cohesion import D10, excess
from game.rules.spqr.combat.missiles import Fire, Shot
from game.rules.spqr.combat.shock.clash import checks_due
from game.rules.spqr.combat.shock.modifiers import likely_clash
from game.rules.spqr.combat.shock.pairings import Pairing
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import RUNAWAYS, Ammo, Kind
from game.rules.spqr.movement.zones import units
from game.rules.spqr.setup.placements import options
from game.rules.spqr.tables import COLUMNS, tables

# The share of a unit's worth that is gone when it is one hit from routing, and when it routs.
WORN = 0.5
ROUTED = 0.9
# The share of a fugitive's worth that is gained by cutting it down before it can rally.
CAUGHT = 0.45
# Elephants and chariots cost few rout points, but fight well and trample friends when they break.
ELEPHANT_WORTH = 5.5

# Each number of hits, with the ways that the dice give it.
Ways = tuple[tuple[int, int], ...]
_NO_CHECK: Ways = ((0, 1),)


class Fighter(NamedTuple):
    """All that the outcome of a fight reads of a unit."""

    worth: float
    quality: int
    hits: int
    routed: bool
    check: Ways


class Profile(NamedTuple):
    """A unit or stack in brief. Like profiles are equal, so their fights are valued once."""

    kind: Kind
    size: int
    disarmed: bool
    column: bool
    cataphract: bool
    fighters: tuple[Fighter, ...]


def worth(view: State, unit: Unit) -> float:
    return ELEPHANT_WORTH if unit.kind in RUNAWAYS else unit.worth(tables(view).rout_points)


def harm(view: State, unit: Unit, hits: float) -> float:
    """What some more hits would cost a unit's side; negative hits are a gain."""
    if unit.routed:
        return worth(view, unit) * CAUGHT * min(hits, 1)
    return worth(view, unit) * (_ruin(unit.hits + hits, unit.tq) - _ruin(unit.hits, unit.tq))


def _ruin(hits: float, quality: int) -> float:
    if hits > quality - 1:
        return WORN + (ROUTED - WORN) * min(1, hits - quality + 1)
    share = hits / max(1, quality - 1)
    return WORN * share * (1 + share) / 2


def shot_value(view: State, shot: Shot) -> float:
    """To dart out and harass is a move, and so tires a unit that has moved already (S6.3)."""
    chance = max(0, min(10, 1 - shot.difficulty)) / 10
    value = chance * harm(view, view.get(Unit, shot.target), shot.hits)
    firer = view.get(Unit, shot.firer)
    if shot.fire is Fire.HARASSING and firer.moved and firer.kind is not Kind.SK:
        value -= harm(view, firer, 1)
    return value


def fight_value(view: State, pairing: Pairing) -> float:
    """The harm that the defenders can expect, less the attackers'."""
    clash = likely_clash(view, pairing)
    checks = {
        key: tuple(excess(view, view.get(Unit, key), *modifiers).ways().items())
        for key, modifiers in checks_due(view, pairing)
    }
    attackers, defenders = (
        tuple(_fighter(view, unit, checks.get(unit.id, _NO_CHECK)) for unit in units(view, side))
        for side in (pairing.attackers, pairing.defenders)
    )
    results = [(*clash.hits(cell), ways) for cell, ways in clash.roll.ways().items()]
    return _balance(attackers, defenders, results)


def profile(view: State, unit: Unit) -> Profile:
    stack = units(view, unit.stack)
    fighters = tuple(_fighter(view, each, _plain_check(unit.tq)) for each in stack)
    size, disarmed = sum(each.size for each in stack), unit.ammo is Ammo.NONE
    return Profile(unit.kind, size, disarmed, unit.column, unit.cataphract, fighters)


def quick_value(
    view: State, attacker: Profile, defenders: Sequence[Profile], arc: Arc, shift: int = 0
) -> float | None:
    """Roughly what a charge is worth; None if the first defender may not be attacked so."""
    figures, lead = tables(view), defenders[0]
    if not (column := figures.column(attacker.kind, lead.kind, arc)):
        return None
    ours, theirs = attacker.size, sum(each.size for each in defenders)
    if {Kind.SK, *RUNAWAYS}.isdisjoint((attacker.kind, lead.kind)):
        ratio = -(-ours // theirs) if ours > theirs else theirs // ours
        odds = ratio - (ratio == 1 or options(view).size_shift == "published")
        column += odds if ours > theirs else -odds
    weapons = figures.weapon_superiority(attacker.kind, lead.kind)
    taken = given = 1
    if arc is not Arc.FRONT or weapons == "AS" or lead.column:
        given = figures.shock.as_multiplier
    elif weapons == "DS" or (weapons == "DM" and not (lead.disarmed or attacker.cataphract)):
        taken = figures.shock.ds_multiplier
    fighters = tuple([fighter for each in defenders for fighter in each.fighters])
    index = max(1, min(column + shift, COLUMNS)) - 1
    cells = tuple([row[index] for row in figures.crt.rows])
    return _quick_value(attacker.fighters, fighters, cells, taken, given)


@lru_cache(maxsize=2048)
def _quick_value(
    attackers: tuple[Fighter, ...],
    defenders: tuple[Fighter, ...],
    cells: tuple[tuple[int, int], ...],
    taken: int,
    given: int,
) -> float:
    if all(each.routed for each in defenders):
        attackers = tuple(each._replace(check=_NO_CHECK) for each in attackers)
    results = [(a * taken, d * given, ways) for (a, d), ways in Counter(cells).items()]
    return _balance(attackers, defenders, results)


def _fighter(view: State, unit: Unit, check: Ways) -> Fighter:
    return Fighter(worth(view, unit), unit.tq, unit.hits, unit.routed, check)


@cache
def _plain_check(quality: int) -> Ways:
    return tuple(D10.map(lambda die: max(0, die - quality)).ways().items())


def _balance(
    attackers: Sequence[Fighter],
    defenders: Sequence[Fighter],
    results: Sequence[tuple[int, int, int]],
) -> float:
    """`results` are the hits on each side, with their ways. If a side breaks first, none fall."""

    def loss(side: Sequence[Fighter], foes: Sequence[Fighter], hits: Iterable[float]) -> float:
        spared, shares = prod(map(_breaks, foes)), [each / len(side) for each in hits]
        clash = _mean(
            (sum(_loss(fighter, share) for fighter in side), ways)
            for share, (_, _, ways) in zip(shares, results, strict=True)
        )
        return spared * sum(_loss(fighter, 0) for fighter in side) + (1 - spared) * clash

    taken, given, _ = zip(*results, strict=True)
    return loss(defenders, attackers, given) - loss(attackers, defenders, taken)


@lru_cache(maxsize=1024)
def _breaks(fighter: Fighter) -> float:
    """The chance that its check alone routs it."""
    return _mean((fighter.hits + hits >= fighter.quality, ways) for hits, ways in fighter.check)


@lru_cache(maxsize=4096)
def _loss(fighter: Fighter, share: float) -> float:
    """The mean cost of its check and its share of the clash, with the risk at the brink."""
    whole, odd = divmod(share, 1)
    if odd:
        return (1 - odd) * _loss(fighter, whole) + odd * _loss(fighter, whole + 1)
    quality = fighter.quality

    def ruin(hits: float) -> float:
        if fighter.routed:
            return CAUGHT * min(hits, 1)
        if share and hits == quality - 1:
            steady = _mean((over == 0, ways) for over, ways in _plain_check(quality))
            return steady * _ruin(max(0, hits - 1), quality) + (1 - steady) * ROUTED
        return _ruin(hits, quality)

    after = _mean((ruin(fighter.hits + hits + share), ways) for hits, ways in fighter.check)
    return fighter.worth * (after - _ruin(fighter.hits, quality))


def _mean(weighted: Iterable[tuple[float, int]]) -> float:
    total, throws = 0.0, 0
    for value, ways in weighted:
        total, throws = total + value * ways, throws + ways
    return total / throws
