"""The computer's orders for running to an exit, for escorting, and for barring the way."""

from collections.abc import Iterator

from game.board import Hex
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.ratings import can_run
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.terrain import can_stand, zones
from game.rules.asoiaf.orders.legality import withdrawals
from game.rules.asoiaf.tables import BATTLE_FORMATION, tables
from game.rules.asoiaf.tactics.distances import FAR, NEAR, steps_from, stride
from game.rules.asoiaf.tactics.evaluation import footing, worth
from game.rules.asoiaf.tactics.moves import sprint_to_best
from game.rules.asoiaf.tactics.unit_context import ADVANCE, READINESS, Candidate, UnitContext

COLUMN = "column"
# A runner keeps so many rounds in hand, for what may delay it.
SPARE_ROUNDS = 5
# Runners that are this many rounds from their goal must be stopped before all else.
LAST_ROUNDS = 5


def run_errand(context: UnitContext) -> Iterator[Candidate]:
    """It presses on, unless a free enemy bars the way and there is time for its escort to act."""
    view, unit, overview = context.view, context.unit, context.overview
    goal = overview.convoy.goals[unit.id]
    steps, value = steps_from(view, *goal.hexes), 3 * ADVANCE * worth(view, unit)
    rounds = steps[unit.hex] / stride(view, unit)
    if context.engaged:
        if ways_out := withdrawals(view, unit):
            best = min(ways_out, key=lambda at: steps.get(at, FAR))
            yield Candidate(value, Order(Verb.WITHDRAW, hex=best))
        return
    barred = any(
        foe.steady and foe.id not in overview.engaged and steps.get(foe.hex, FAR) < steps[unit.hex]
        for foe in context.near
        if foe.hex.distance(unit.hex) <= stride(view, unit) + 1
    )
    if barred and overview.melee and overview.rounds_left > rounds + SPARE_ROUNDS:
        yield Candidate(2 * READINESS, Order(Verb.DEFEND))
        return
    runs = unit.steady and can_run(view, unit)
    if (to := _way_out(context, goal.hexes)) is not None:
        sprints = runs and to not in zones(view, unit.side.enemy)
        yield Candidate(value, Order(Verb.SPRINT if sprints else Verb.MOVE, hex=to))
    if not runs and unit.formation == BATTLE_FORMATION and COLUMN in tables(view).formation:
        faster = tables(view).formation[COLUMN].move_m / tables(view).scale.hex_m
        if unit.steady and 1 + steps[unit.hex] / (stride(view, unit) + faster) < rounds - 1:
            yield Candidate(1.2 * value, Order(Verb.FORMATION, formation=COLUMN))


def escort(context: UnitContext) -> Iterator[Candidate]:
    """With no enemy about, it keeps abreast of the runners or ahead, and off their road."""
    view, unit, convoy = context.view, context.unit, context.overview.convoy
    ahead = stride(view, convoy.runners[0]) + (0 if context.archers else 3)
    road = convoy.road[ahead : ahead + NEAR] or convoy.road[-1:]
    line = max(2, convoy.to_goal[road[0]])
    if convoy.to_goal.get(unit.hex, FAR) <= line:
        return
    beside = (at for on in road for at in view.board.within(on, 2) if at not in convoy.road)
    posts = [at for at in beside if 0 < convoy.to_goal.get(at, FAR) <= line]
    yield from sprint_to_best(
        context, 1.5 * ADVANCE, posts, lambda at: at.distance(unit.hex) + 2 * convoy.to_goal[at]
    )


def head_off(context: UnitContext) -> Iterator[Candidate]:
    """It makes for the best ground on the enemy's road that it can reach before he does."""
    view, unit, quarry = context.view, context.unit, context.overview.quarry
    urgent = _is_slipping_by(context)
    ahead = quarry.to_goal.get(unit.hex, FAR) < quarry.steps_left(quarry.runners[0])
    if ahead and any(unit.hex.distance(on) <= 1 for on in quarry.road):
        return
    if not urgent and (unit.hidden or context.near or context.archers):
        return
    steps, pace = steps_from(view, unit.hex), stride(view, quarry.runners[0])
    speed = stride(view, unit) * (2 if unit.steady and can_run(view, unit) else 1)
    in_time = [
        (at, before)
        for far, (before, at) in enumerate(zip(quarry.road, quarry.road[1:], strict=False), 1)
        if steps.get(at, FAR) / speed + 1 <= far / pace
    ] or [(quarry.road[-1], quarry.road[-1])]
    merits = {
        at: footing(view, at, before) - steps.get(at, FAR) / 2 + (at in quarry.road)
        for on, before in in_time
        for at in view.board.within(on, 1)
    }
    value = ADVANCE * (5 if urgent else 1.5)
    yield from sprint_to_best(context, value, merits, lambda at: -merits[at])


def _is_slipping_by(context: UnitContext) -> bool:
    """Whether the enemy's runners are near their goal, with too few of its friends before them."""
    unit, overview, quarry = context.unit, context.overview, context.overview.quarry
    if context.archers or quarry.rounds_to_go > LAST_ROUNDS:
        return False
    lead = quarry.steps_left(quarry.runners[0])
    places = (
        each.order.hex if each.order and each.order.hex else each.hex
        for each in overview.melee
        if each.id != unit.id and each.steady
    )
    return sum(quarry.to_goal.get(at, FAR) < lead for at in places) < len(quarry.runners)


def _way_out(context: UnitContext, hexes: tuple[Hex, ...]) -> Hex | None:
    """The hex that it is bound for already, or else the nearest that is empty."""
    view, unit = context.view, context.unit
    empty = [at for at in hexes if can_stand(view, at, unit.mounted) and at not in view.occupants]
    if unit.order is not None and unit.order.hex in empty:
        return unit.order.hex
    return None if unit.hex in hexes else min(empty, key=unit.hex.distance, default=None)
