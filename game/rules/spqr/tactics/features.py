"""What the win chance reads of a position."""

from collections.abc import Iterable, Iterator
from math import log

from game.common import forces
from game.common.prospects import TO_FIGHT, prospects
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.strategy import Peril
from game.rules.spqr.model.pieces import Leader, Phase, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.tactics.evaluation import harm, worth
from game.rules.spqr.tactics.front import weight
from game.rules.spqr.tactics.overview import Overview
from game.rules.spqr.turn.orders_phase import is_pinned
from game.rules.spqr.turn.victory import VICTORY

# How many of the nearest enemies may threaten a unit.
_WATCHED = 3
# The share of the harm in hits that tells in the end, since many are shed.
_LASTING = 0.4


def features(state: State, side: Side) -> dict[str, float]:
    units = forces.listed(state, side, Unit, *TO_FIGHT)
    standing, leaders = [unit for unit in units if not unit.routed], state.all(Leader, side)
    fleeing = [unit for unit in units if unit.routed]
    hits = -sum(harm(state, unit, -unit.hits) for unit in standing if unit.hits)
    flight = sum(_doom(state, unit, leaders) * forces.value(state, unit) for unit in fleeing)
    level, threats = VICTORY.nearness(state, side).limit, perils(state, side)
    fighters = [unit for unit in standing if unit.shocks]
    led = sum(worth(state, u) for u in fighters if _is_led(u, leaders))
    command = sum(x.initiative for x in forces.listed(state, side, Leader, *TO_FIGHT))
    return prospects(state, side, VICTORY, _LASTING * hits + flight) | {
        "might": _might(fighters),
        "level": log(level),
        "leaders": log(2 + command),
        "led": led / (1 + sum(worth(state, unit) for unit in fighters)),
        "pinned": sum(x.initiative for x in leaders if is_pinned(state, x)) / level,
        "to_act": sum(x.initiative / (1 + x.phases) for x in leaders if x.waiting) / level,
        "imminent": sum(each.cost * _is_due(state, each.enemy) for each in threats) / level,
    }


def _might(units: Iterable[Unit]) -> float:
    """In mid-shock a unit may have more hits than it can bear."""
    return log(20 + sum(max(0, weight(unit)) * unit.tq for unit in units))


def _is_led(unit: Unit, leaders: list[Leader], spare: int = 0) -> bool:
    return any(x.may_command(unit) and x.hex.distance(unit.hex) <= x.range + spare for x in leaders)


def _doom(state: State, unit: Unit, leaders: list[Leader]) -> float:
    """Roughly, the chance that a fugitive is lost."""
    return 0.6 if unit.kind is not Kind.PH and _is_led(unit, leaders, 2) else 0.9


def _is_due(state: State, key: PieceId) -> float:
    """Whether a leader who has yet to finish could order a unit; twice over if it is his phase."""
    unit, acting = state.get(Unit, key), state.record(Phase).leader
    able = [x for x in state.all(Leader, unit.side) if x.waiting and _is_led(unit, [x])]
    return bool(able) + any(x.id == acting for x in able)


def perils(state: State, side: Side) -> Iterator[Peril]:
    """For each unit, the enemy's best charge at it, less the further that he has to come."""
    ours, theirs = Overview(state, side), Overview(state, side.enemy)
    for unit in ours.friends:
        worst = None
        for distance, enemy in ours.ranged(unit)[:_WATCHED]:
            held = not ours.holding.isdisjoint(enemy.pose.hexes)
            if enemy.routed or not enemy.shocks or distance > (2 if held else enemy.movement):
                continue
            if held and unit not in theirs.faced(enemy.pose):
                continue
            arc = unit.pose.arc_toward(enemy.hex)
            chance = 1 if held else 1 - distance / (enemy.movement + 3)
            cost = chance * (theirs.quick_value(enemy, (unit,), arc) or 0)
            if cost > (0 if worst is None else worst.cost):
                worst = Peril(cost, unit.id, enemy.id, arc)
        if worst is not None:
            yield worst
