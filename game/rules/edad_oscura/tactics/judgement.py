"""What a position is worth to a side, counted in soldiers."""

from __future__ import annotations

from functools import cache

from game.engine.dice import successes
from game.engine.ids import Side
from game.engine.state import State
from game.rules.edad_oscura.armies import fighting, soldiers
from game.rules.edad_oscura.clash import battlelines, superiority
from game.rules.edad_oscura.melees import Melee, melee_of, melees, numbers
from game.rules.edad_oscura.morale import morale_pool, morale_row
from game.rules.edad_oscura.pieces import Host
from game.rules.edad_oscura.pools import D10, Pool, Result, read
from game.rules.edad_oscura.tables import tables

# One step of difficulty is one face in ten, on a die for each soldier.
_LEVEL_WORTH = 0.1


@cache
def _chances(dice: int, difficulty: int) -> dict[Result, float]:
    odds = successes(D10, dice, difficulty).map(read).odds()
    return {result: float(chance) for result, chance in odds.items()}


def mean_successes(pool: Pool) -> float:
    return sum(result.successes * p for result, p in _chances(pool.dice, pool.difficulty).items())


def clash_balance(view: State, side: Side) -> float:
    """The enemies that the coming clashes should kill or scatter, less the friends."""
    return sum(_balance(view, melee, side) for melee in melees(view))


def _balance(view: State, melee: Melee, side: Side) -> float:
    if not (lines := battlelines(view, melee)):
        return 0
    before = [numbers(view, melee, each) for each in Side]
    kills = [round(mean_successes(line.pool) * line.scale) for line in lines]
    left = [max(0, before[each] - kills[each.enemy]) for each in Side]
    hopeless = tables(view).host.disperse_factor
    lost = [
        before[each] - (0 if superiority(left[each.enemy], left[each]) >= hopeless else left[each])
        for each in Side
    ]
    return lost[side.enemy] - lost[side]


def _nerve(view: State, host: Host) -> float:
    """What a host's morale roll should gain in next turn's clash, less the men who run."""
    if (pool := morale_pool(view, host)) is None:
        return 0
    facing = numbers(view, melee_of(view, host.id), host.side.enemy)
    level_worth = _LEVEL_WORTH * min(host.soldiers, facing or host.soldiers)
    levels = tables(view).morale.levels
    rows = ((morale_row(view, r), p) for r, p in _chances(pool.dice, pool.difficulty).items())
    return sum(
        p * (levels[row.state] * level_worth - min(row.flee, host.soldiers)) for row, p in rows
    )


def worth(view: State, side: Side) -> float:
    """The soldiers ahead, as they should stand after this turn's clashes and morale."""
    ahead = soldiers(fighting(view, side)) - soldiers(fighting(view, side.enemy))
    nerves = (_nerve(view, host) * (1 if host.side is side else -1) for host in fighting(view))
    return ahead + clash_balance(view, side) + sum(nerves)
