"""What the win chance reads of a position."""

from collections.abc import Iterator
from math import log, tanh

from game.common import forces
from game.common.prospects import TO_FIGHT, prospects
from game.common.victory import holding_out
from game.engine.ids import Side
from game.engine.state import State
from game.engine.strategy import Peril
from game.rules.asoiaf.model.pieces import Unit, enemies_of
from game.rules.asoiaf.model.ratings import power, shot_range
from game.rules.asoiaf.model.records import army
from game.rules.asoiaf.model.terms import Ability, Verb
from game.rules.asoiaf.tactics.evaluation import HEALTH, ORDER, attack_worth
from game.rules.asoiaf.turn.victory import VICTORY, score

_STRIKING = Verb.ATTACK, Verb.READY, Verb.CHARGE, Verb.AMBUSH


def features(state: State, side: Side) -> dict[str, float]:
    units = forces.listed(state, side, Unit, *TO_FIGHT)
    fighting = [unit for unit in units if not unit.routed]
    limit = VICTORY.nearness(state, side).limit
    lead = score(state, side) - score(state, side.enemy)
    late = state.turn / state.scenario.options.turn_limit
    threats = list(perils(state, side))
    ordered = [each for each in threats if _strikes(state.get(Unit, each.enemy))]
    return prospects(state, side, VICTORY, sum(map(_wear, fighting))) | {
        "might": log(4 + sum(power(state, u) * (1 - _wear(u)) for u in fighting)),
        "skill": log(4 + sum(u.rank(Ability.FIGHTING) ** 2 * (1 - _wear(u)) for u in fighting)),
        "horse": sum(unit.mounted * (1 - _wear(unit)) for unit in fighting) / limit,
        "orders": log(1 + army(state, side).budget),
        "score": tanh(lead / 8) * late * (holding_out(state) is None),
        "threatened": sum(each.cost for each in threats) / limit,
        "attacked": sum(each.cost for each in ordered) / limit,
    }


def perils(state: State, side: Side) -> Iterator[Peril]:
    """Each enemy's blow at the nearest unit that he can reach."""
    for enemy in state.all(Unit, side.enemy):
        reach = max(1, shot_range(state, enemy))
        for unit in () if enemy.routed else enemies_of(state, enemy)[:1]:
            near = unit.hex.distance(enemy.hex) <= reach
            if near and (cost := attack_worth(state, enemy.id, unit.id)):
                yield Peril(cost, unit.id, enemy.id, unit.pose.arc_toward(enemy.hex))


def _wear(unit: Unit) -> float:
    marks = unit.marks / max(1, unit.rank(Ability.ENDURANCE))
    hurt = 1 - unit.health / unit.full_health
    return min(0.9, HEALTH * hurt + ORDER * (marks + (not unit.steady)))


def _strikes(unit: Unit) -> bool:
    return unit.order is not None and unit.order.verb in _STRIKING
