"""What hits, shots and fights are worth to the computer, in rout points.

A whole forecast is too slow to run for every candidate move, so a fight is valued from the exact
odds of the clash roll and the mean of the checks before it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from game.board import Arc, Pose
from game.engine.state import State
from game.rules.spqr.cohesion import excess
from game.rules.spqr.missiles import Shot
from game.rules.spqr.pieces import Unit
from game.rules.spqr.shock.clash import checks_due
from game.rules.spqr.shock.odds import likely_clash
from game.rules.spqr.shock.pairings import Pairing
from game.rules.spqr.tables import tables
from game.rules.spqr.troops import Kind
from game.rules.spqr.zones import holders, units

# The share of a unit's worth that is gone when it is one hit from routing, and when it routs.
WORN = 0.6
ROUTED = 0.9
# Elephants cost few rout points, but fight well and trample their friends when they break.
ELEPHANT_WORTH = 5
OPEN_FLANK = 0.45


def worth(view: State, unit: Unit) -> float:
    return ELEPHANT_WORTH if unit.kind is Kind.EL else unit.worth(tables(view).rout_points)


def harm(view: State, unit: Unit, hits: float) -> float:
    """What some more hits would cost a unit's side; negative hits are a gain."""
    if unit.routed:
        return worth(view, unit) * 0.5 * min(hits, 1)
    return worth(view, unit) * (_ruin(unit.hits + hits, unit.tq) - _ruin(unit.hits, unit.tq))


def _ruin(hits: float, quality: int) -> float:
    if hits > quality - 1:
        return WORN + (ROUTED - WORN) * min(1, hits - quality + 1)
    share = hits / max(1, quality - 1)
    return WORN * share * (1 + share) / 2


def shot_value(view: State, shot: Shot) -> float:
    chance = max(0, min(10, 1 - shot.difficulty)) / 10
    return chance * harm(view, view.get(Unit, shot.target), shot.hits)


def fight_value(view: State, pairing: Pairing) -> float:
    """The harm that the defenders can expect, less the attackers'."""
    clash = likely_clash(view, pairing)
    nerves = {
        key: _mean(tuple(excess(view, view.get(Unit, key), *modifiers).ways().items()))
        for key, modifiers in checks_due(view, pairing)
    }

    def suffered(side: Sequence[Unit], hits: int) -> float:
        return sum(harm(view, u, nerves.get(u.id, 0) + hits / len(side)) for u in side)

    attackers, defenders = units(view, pairing.attackers), units(view, pairing.defenders)
    results = ((clash.hits(cell), ways) for cell, ways in clash.roll.ways().items())
    total = sum(
        ways * (suffered(defenders, given) - suffered(attackers, taken))
        for (taken, given), ways in results
    )
    return total / clash.roll.throws


@cache
def _mean(ways: tuple[tuple[int, int], ...]) -> float:
    return sum(hits * count for hits, count in ways) / sum(count for _, count in ways)


def exposure(view: State, unit: Unit, pose: Pose) -> float:
    """The risk of standing with an enemy on the flank or rear."""
    for enemy in holders(view, pose, unit.side):
        if enemy.shocks and pose.arc_of(*enemy.pose.hexes) is not Arc.FRONT:
            return OPEN_FLANK * worth(view, unit)
    return 0
