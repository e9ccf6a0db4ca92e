"""What the computer's engines shoot at, and how it goes for the enemy's."""

from collections.abc import Iterator

from game.board import Hex
from game.engine.frozen import replace
from game.engine.state import State
from game.rules.asoiaf.combat.attacks import Blow, blow_at, blow_pool, force_of
from game.rules.asoiaf.combat.engines import Volley, steps_dealt, stone_pool, volleys
from game.rules.asoiaf.model.pieces import Order, Unit, enemies_of, unit_at
from game.rules.asoiaf.model.ratings import can_move
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.terrain import cover, on_wall, within_walls
from game.rules.asoiaf.orders.engine_step import EngineStep, answer_for
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.tactics.distances import walled_off
from game.rules.asoiaf.tactics.evaluation import blow_worth
from game.rules.asoiaf.tactics.unit_context import (
    ADVANCE,
    LASTING,
    READINESS,
    Candidate,
    UnitContext,
)

# The worth of a whole engine, of the first way into a castle, and of the wall under an enemy.
ENGINE, WAY_IN, RAMPART = 0.5, 1.0, 0.35


def best_volley(view: State, decision: EngineStep) -> str:
    shots = [volley for crew in decision.actors() for volley in volleys(view, crew)]
    worths = {volley: _volley_worth(view, volley) for volley in shots}
    best = max(shots, key=worths.__getitem__)
    return answer_for(best) if worths[best] > 0 else decision.default


def wreck(context: UnitContext) -> Iterator[Candidate]:
    view, unit = context.view, context.unit
    for crew in (enemy for enemy in context.overview.enemies if enemy.engine):
        if (blow := blow_at(view, unit, crew)) is not None:
            value = LASTING * _engine_harm(view, replace(blow, at_engine=True)) + READINESS
            yield Candidate(value, Order(Verb.ATTACK, crew.id, at_engine=True))


def bring_up(context: UnitContext) -> Iterator[Candidate]:
    """An engine on wheels is dragged toward the enemy until he is in its range."""
    view, unit = context.view, context.unit
    if context.overview.pressing and (enemies := enemies_of(view, unit)):
        far = unit.hex.distance(enemies[0].hex) > tables(view).engine[unit.engine].range_hexes
        if far and can_move(view, unit):
            yield Candidate(ADVANCE, Order(Verb.ATTACK, enemies[0].id))


def _volley_worth(view: State, volley: Volley) -> float:
    if (blow := volley.blow) is None:
        return _works_harm(view, view.get(Unit, volley.crew), volley.hex)
    return _engine_harm(view, blow) if blow.at_engine else blow_worth(view, blow)


def _engine_harm(view: State, blow: Blow) -> float:
    health, force = view.get(Unit, blow.target).engine_health, force_of(view, blow)
    roll = blow_pool(view, blow).test()
    dealt = roll.mean(lambda grade: min(health, force.damage(grade.degrees)) * grade.passed)
    return ENGINE * float(dealt) / health


def _works_harm(view: State, crew: Unit, at: Hex) -> float:
    """The nearer a gate or a wall is to falling, the more a stone is worth."""
    if within_walls(view, crew.hex):
        return 0
    enemies, holder = view.all(Unit, crew.side.enemy), unit_at(view, at)
    shut_out = any(walled_off(view, crew.hex, enemy.hex) for enemy in enemies)
    held = 0 if holder is None else -1 if holder.side is crew.side else 1
    gate_left = tables(view).task.batter.progress - view.record(Holdings).battered(at)
    left = max(1, cover(view, at) if on_wall(view, at) else gate_left)
    roll = stone_pool(view, crew).test()
    dealt = roll.mean(lambda each: min(left, steps_dealt(view, crew, each.degrees)) * each.passed)
    return (WAY_IN * shut_out + RAMPART * held) * float(dealt) / left
