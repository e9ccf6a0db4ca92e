"""The computer's orders for a unit on the move: into line, at the enemy, and for objectives."""

from collections.abc import Callable, Iterable, Iterator

from game.board import Arc, Hex, hexes_between
from game.rules.asoiaf.model.pieces import Order, Unit, unit_at
from game.rules.asoiaf.model.ratings import shot_range
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.paths import charge_reach
from game.rules.asoiaf.movement.terrain import can_stand, ground, on_wall, zones
from game.rules.asoiaf.tactics.distances import LINE, NEAR, steps_from, stride, walled_off
from game.rules.asoiaf.tactics.evaluation import footing, worth
from game.rules.asoiaf.tactics.fighting import outnumbered
from game.rules.asoiaf.tactics.unit_context import ADVANCE, POINT, READINESS, Candidate, UnitContext
from game.rules.asoiaf.turn.objectives import points_for

# Units worth less than this follow the others in.
FRONT_RANK = 0.9


def advance(context: UnitContext) -> Iterator[Candidate]:
    """The side that is ahead lets the other come on, but helps friends who are attacked."""
    unit, overview = context.unit, context.overview
    if context.post or (on_wall(context.view, unit.hex) and not overview.pressing):
        return
    goal = overview.assignments.get(unit.id)
    if goal is not None and unit_at(context.view, goal.hex) is None and not context.near:
        return
    if context.archers:
        yield from _into_range(context)
        return
    foe, gap = _enemy_to_seek(context), overview.gaps.get(unit.hex)
    if foe is None or gap is None:
        return
    if gap > LINE + 1:
        weak = worth(context.view, unit) < FRONT_RANK
        yield from _to_line(context, foe, LINE if context.early or weak else NEAR - 1)
    elif not context.early or overview.in_contact(foe):
        yield from _close(context, foe, gap)


def take_ground(context: UnitContext) -> Iterator[Candidate]:
    view, unit, overview = context.view, context.unit, context.overview
    if (goal := overview.assignments.get(unit.id)) is None:
        return
    owner = view.record(Holdings).owner(goal.hex)
    rounds = steps_from(view, goal.hex)[unit.hex] / stride(view, unit)
    urgency = 2.5 if overview.pressing and overview.rounds_left <= rounds + 1 else 1
    stake = {None: 1, unit.side: 0.5, unit.side.enemy: 2}[owner]
    value = POINT * points_for(view, goal) * stake * urgency / (1 + rounds / 4)
    if goal.prize:
        yield Candidate(value * 1.5, Order(Verb.SEIZE, hex=goal.hex))
    elif unit_at(view, goal.hex) is None:
        value /= 1 + outnumbered(context, goal.hex)
        yield Candidate(value, Order(Verb.MOVE, hex=goal.hex))
        if rounds > 1 and goal.hex not in zones(view, unit.side.enemy):
            yield Candidate(value * 1.2, Order(Verb.SPRINT, hex=goal.hex))


def take_shelter(context: UnitContext) -> Iterator[Candidate]:
    """A unit with nothing to do does not stand about under arrows, if a short run ends that."""
    view, unit = context.view, context.unit
    if (
        context.archers
        or context.near
        or context.post
        or on_wall(view, unit.hex)
        or not context.under_fire_from
    ):
        return
    safe = (
        at
        for at in view.board.within(unit.hex, NEAR + 1)
        if all(at.distance(e.hex) > shot_range(view, e) for e in context.overview.bowmen)
    )
    if not context.foes:
        yield from sprint_to_best(context, 2 * READINESS, safe, unit.hex.distance)


def take_position(context: UnitContext) -> Iterator[Candidate]:
    """Foot that await an attack step behind a stream, up a slope or into cover, if it is near."""
    view, unit, overview = context.view, context.unit, context.overview
    posted = context.post or unit.hidden or unit.mounted or on_wall(view, unit.hex)
    if overview.pressing or posted or not context.foes or unit.id in overview.assignments:
        return
    threat = context.foes[0].hex
    steps = steps_from(view, unit.hex, limit=min(3, threat.distance(unit.hex) // 3))
    merits = {at: footing(view, at, threat) - far / 4 for at, far in steps.items()}
    best = max(
        (at for at in merits if overview.is_free(at, unit)),
        key=merits.__getitem__,
        default=unit.hex,
    )
    if merits[best] >= merits[unit.hex] + 1:
        yield Candidate(2 * ADVANCE, Order(Verb.MOVE, hex=best))


def sprint_to_best(
    context: UnitContext, value: float, hexes: Iterable[Hex], cost: Callable[[Hex], float]
) -> Iterator[Candidate]:
    """A sprint to the free hex that costs least, unless it is already bound for one of them."""
    view, unit = context.view, context.unit
    held = zones(view, unit.side.enemy)

    def is_free(at: Hex) -> bool:
        vacant = at != unit.hex and at not in held and context.overview.is_free(at, unit)
        return vacant and can_stand(view, at, unit.mounted)

    places, goal = list(hexes), None if unit.order is None else unit.order.hex
    if goal is None or goal not in places or not is_free(goal):
        goal = min(filter(is_free, places), key=cost, default=None)
    if goal is not None:
        yield Candidate(value, Order(Verb.SPRINT if unit.steady else Verb.MOVE, hex=goal))


def _enemy_to_seek(context: UnitContext) -> Unit | None:
    """The enemy to make for: a near one, best if he is busy, shaken or an archer."""
    unit, overview = context.unit, context.overview
    foes = context.foes[:5] + [foe for foe in context.foes[5:] if foe.id in overview.quarry.goals]
    if not overview.pressing:
        reach = 3 if unit.hidden else LINE + 2
        foes = [
            foe
            for foe in foes
            if foe.hex.distance(unit.hex) <= reach
            if overview.in_contact(foe)
            or (foe in context.under_fire_from and not outnumbered(context, foe.hex))
        ]

    def cost(foe: Unit) -> float:
        crowd = overview.in_contact(foe)
        bound = unit.order is not None and unit.order.target == foe.id
        tempting = (
            (crowd == 1) + (not foe.steady) + (1 + 2 * unit.mounted) * (foe in overview.bowmen)
        )
        tempting += 3 * (foe.id in overview.quarry.goals)
        return foe.hex.distance(unit.hex) - tempting - 2 * bound + 3 * (crowd > 2)

    return next((foe for foe in sorted(foes, key=cost) if not overview.is_blocked(unit, foe)), None)


def _into_range(context: UnitContext) -> Iterator[Candidate]:
    """Archers walk up until they can shoot, at troops in the open for choice."""
    view, unit, overview = context.view, context.unit, context.overview
    marks = [e for e in overview.enemies if overview.pressing or overview.in_contact(e)]
    marks = [e for e in marks if not overview.convoy or overview.threatens_convoy(e, unit)]

    def cost(enemy: Unit) -> int:
        bound = unit.order is not None and unit.order.target == enemy.id
        return enemy.hex.distance(unit.hex) + ground(view, enemy.hex).cover - 3 * bound

    if marks:
        yield Candidate(2.5 * ADVANCE, Order(Verb.ATTACK, min(marks, key=cost).id))


def _to_line(context: UnitContext, foe: Unit, gap: int) -> Iterator[Candidate]:
    """Each runs to its own place at one distance from the enemy, beside friends. Horse go wide."""
    unit, overview = context.unit, context.overview
    friends = [
        each.order.hex if each.order is not None and each.order.hex is not None else each.hex
        for each in overview.melee
        if each.id != unit.id
    ]

    def cost(at: Hex) -> float:
        apart = min(map(at.distance, friends), default=0)
        wide = unit.mounted and foe.pose.arc_toward(at) is Arc.FLANK
        near = at.distance(unit.hex) + 0.3 * at.distance(foe.hex) + 0.5 * min(apart, 4)
        return near - wide - (not unit.mounted) * footing(context.view, at, foe.hex) / 2

    bound = None if unit.order is None else unit.order.hex
    places = overview.ring(gap)
    if bound and bound in overview.gaps and abs(overview.gaps[bound] - gap) <= 2:
        places = [*places, bound]
    line = (
        at
        for at in places
        if at.distance(foe.hex) <= gap + NEAR and not walled_off(context.view, unit.hex, at)
    )
    yield from sprint_to_best(
        context, 1.6 * ADVANCE * (0.5 + worth(context.view, unit) / 2), line, cost
    )
    yield Candidate(ADVANCE, Order(Verb.ATTACK, foe.id))


def _close(context: UnitContext, foe: Unit, gap: int) -> Iterator[Candidate]:
    """Walk up, or run to where the next order can be a charge, on his flank if it can be had."""
    view, unit, overview = context.view, context.unit, context.overview
    alone = ADVANCE / 2 * outnumbered(context, foe.hex) * (not overview.pressing or unit.mounted)
    yield Candidate(
        ADVANCE * (0.6 + worth(view, unit) - 0.08 * gap) - alone, Order(Verb.ATTACK, foe.id)
    )
    braced = foe.under(Verb.SET_FOR_CHARGE) and foe.pose.arc_toward(unit.hex) is Arc.FRONT
    too_far = gap > charge_reach(view, unit) or gap > 2 * stride(view, unit) + 1
    if not (unit.steady and gap > stride(view, unit) + 1 and (braced or too_far)):
        return

    def cost(at: Hex) -> float:
        frontal = foe.pose.arc_toward(at) is Arc.FRONT
        return at.distance(unit.hex) + 3 * frontal + 2 * outnumbered(context, at)

    posts = (
        at
        for at in view.board.within(foe.hex, 2)
        if at.distance(foe.hex) == 2 and ground(view, at).run and overview.gaps.get(at) == 2
        if at.distance(unit.hex) <= 2 * charge_reach(view, unit) - 2
        if all(ground(view, on).run for on in hexes_between(unit.hex, at) if on in view.board)
    )
    yield from sprint_to_best(context, ADVANCE * 1.7 - alone, posts, cost)
