"""The computer's orders for a unit on the move: into line, at the enemy, and for objectives."""

from collections.abc import Callable, Iterable, Iterator

from game.board import Arc, Hex, hexes_between
from game.rules.asoiaf.model.pieces import Order, Unit, unit_at
from game.rules.asoiaf.model.ratings import shot_range
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.paths import charge_reach
from game.rules.asoiaf.movement.terrain import can_stand, ground, on_wall, zones
from game.rules.asoiaf.tactics.evaluation import worth
from game.rules.asoiaf.tactics.fighting import outnumbered
from game.rules.asoiaf.tactics.overview import LINE, NEAR, steps_from, stride, walled_off
from game.rules.asoiaf.tactics.unit_options import ADVANCE, POINT, READINESS, Staff, Wish
from game.rules.asoiaf.turn.objectives import points_for

# Units worth less than this follow the others in.
FRONT_RANK = 0.9


def advance(staff: Staff) -> Iterator[Wish]:
    """The side that is ahead lets the other come on, but helps friends who are attacked."""
    unit, outlook = staff.unit, staff.outlook
    if staff.post or (on_wall(staff.view, unit.hex) and not outlook.pressing):
        return
    goal = outlook.errands.get(unit.id)
    if goal is not None and unit_at(staff.view, goal.hex) is None and not staff.near:
        return
    if staff.archers:
        yield from _into_range(staff)
        return
    foe, gap = _quarry(staff), outlook.gaps.get(unit.hex)
    if foe is None or gap is None:
        return
    if gap > LINE + 1:
        weak = worth(staff.view, unit) < FRONT_RANK
        yield from _to_line(staff, foe, LINE if staff.early or weak else NEAR - 1)
    elif not staff.early or outlook.in_contact(foe):
        yield from _close(staff, foe, gap)


def take_ground(staff: Staff) -> Iterator[Wish]:
    view, unit, outlook = staff.view, staff.unit, staff.outlook
    if (goal := outlook.errands.get(unit.id)) is None:
        return
    owner = view.record(Holdings).owner(goal.hex)
    rounds = steps_from(view, goal.hex)[unit.hex] / stride(view, unit)
    urgency = 2.5 if outlook.pressing and outlook.rounds_left <= rounds + 1 else 1
    stake = {None: 1, unit.side: 0.5, unit.side.enemy: 2}[owner]
    value = POINT * points_for(view, goal) * stake * urgency / (1 + rounds / 4)
    if goal.prize:
        yield Wish(value * 1.5, Order(Verb.SEIZE, hex=goal.hex))
    elif unit_at(view, goal.hex) is None:
        value /= 1 + outnumbered(staff, goal.hex)
        yield Wish(value, Order(Verb.MOVE, hex=goal.hex))
        if rounds > 1 and goal.hex not in zones(view, unit.side.enemy):
            yield Wish(value * 1.2, Order(Verb.SPRINT, hex=goal.hex))


def take_shelter(staff: Staff) -> Iterator[Wish]:
    """A unit with nothing to do does not stand about under arrows, if a short run ends that."""
    view, unit = staff.view, staff.unit
    if staff.archers or staff.near or staff.post or on_wall(view, unit.hex) or not staff.galled_by:
        return
    safe = (
        at
        for at in view.board.within(unit.hex, NEAR + 1)
        if all(at.distance(e.hex) > shot_range(view, e) for e in staff.outlook.bowmen)
    )
    if not staff.foes:
        yield from dash(staff, 2 * READINESS, safe, unit.hex.distance)


def dash(
    staff: Staff, value: float, hexes: Iterable[Hex], cost: Callable[[Hex], float]
) -> Iterator[Wish]:
    """A sprint to the free hex that costs least, unless it is already bound for one of them."""
    view, unit = staff.view, staff.unit
    held = zones(view, unit.side.enemy)

    def is_free(at: Hex) -> bool:
        vacant = at != unit.hex and at not in held and staff.outlook.is_free(at, unit)
        return vacant and can_stand(view, at, unit.mounted)

    places, goal = list(hexes), None if unit.order is None else unit.order.hex
    if goal is None or goal not in places or not is_free(goal):
        goal = min(filter(is_free, places), key=cost, default=None)
    if goal is not None:
        yield Wish(value, Order(Verb.SPRINT if unit.steady else Verb.MOVE, hex=goal))


def _quarry(staff: Staff) -> Unit | None:
    """The enemy to make for: a near one, best if he is busy, shaken or an archer."""
    unit, outlook = staff.unit, staff.outlook
    foes = staff.foes[:5]
    if not outlook.pressing:
        reach = 3 if unit.hidden else LINE + 2
        foes = [
            foe
            for foe in foes
            if foe.hex.distance(unit.hex) <= reach
            if outlook.in_contact(foe)
            or (foe in staff.galled_by and not outnumbered(staff, foe.hex))
        ]

    def cost(foe: Unit) -> float:
        crowd = outlook.in_contact(foe)
        bound = unit.order is not None and unit.order.target == foe.id
        tempting = (
            (crowd == 1) + (not foe.steady) + (1 + 2 * unit.mounted) * (foe in outlook.bowmen)
        )
        return foe.hex.distance(unit.hex) - tempting - 2 * bound + 3 * (crowd > 2)

    return next((foe for foe in sorted(foes, key=cost) if not outlook.jammed(unit, foe)), None)


def _into_range(staff: Staff) -> Iterator[Wish]:
    """Archers walk up until they can shoot, at troops in the open for choice."""
    view, unit, outlook = staff.view, staff.unit, staff.outlook
    marks = [e for e in outlook.enemies if outlook.pressing or outlook.in_contact(e)]

    def cost(enemy: Unit) -> int:
        bound = unit.order is not None and unit.order.target == enemy.id
        return enemy.hex.distance(unit.hex) + ground(view, enemy.hex).cover - 3 * bound

    if marks:
        yield Wish(2.5 * ADVANCE, Order(Verb.ATTACK, min(marks, key=cost).id))


def _to_line(staff: Staff, foe: Unit, gap: int) -> Iterator[Wish]:
    """Each runs to its own place at one distance from the enemy, beside friends. Horse go wide."""
    unit, outlook = staff.unit, staff.outlook
    friends = [
        each.order.hex if each.order is not None and each.order.hex is not None else each.hex
        for each in outlook.melee
        if each.id != unit.id
    ]

    def cost(at: Hex) -> float:
        apart = min(map(at.distance, friends), default=0)
        wide = unit.mounted and foe.pose.arc_toward(at) is Arc.FLANK
        return at.distance(unit.hex) + 0.3 * at.distance(foe.hex) + 0.5 * min(apart, 4) - wide

    bound = None if unit.order is None else unit.order.hex
    places = outlook.ring(gap)
    if bound and bound in outlook.gaps and abs(outlook.gaps[bound] - gap) <= 2:
        places = [*places, bound]
    line = (
        at
        for at in places
        if at.distance(foe.hex) <= gap + NEAR and not walled_off(staff.view, unit.hex, at)
    )
    yield from dash(staff, 1.6 * ADVANCE * (0.5 + worth(staff.view, unit) / 2), line, cost)
    yield Wish(ADVANCE, Order(Verb.ATTACK, foe.id))


def _close(staff: Staff, foe: Unit, gap: int) -> Iterator[Wish]:
    """Walk up, or run to where the next order can be a charge, on his flank if it can be had."""
    view, unit, outlook = staff.view, staff.unit, staff.outlook
    alone = ADVANCE / 2 * outnumbered(staff, foe.hex) * (not outlook.pressing or unit.mounted)
    yield Wish(ADVANCE * (0.6 + worth(view, unit) - 0.08 * gap) - alone, Order(Verb.ATTACK, foe.id))
    braced = foe.under(Verb.SET_FOR_CHARGE) and foe.pose.arc_toward(unit.hex) is Arc.FRONT
    too_far = gap > charge_reach(view, unit) or gap > 2 * stride(view, unit) + 1
    if not (unit.steady and gap > stride(view, unit) + 1 and (braced or too_far)):
        return

    def cost(at: Hex) -> float:
        frontal = foe.pose.arc_toward(at) is Arc.FRONT
        return at.distance(unit.hex) + 3 * frontal + 2 * outnumbered(staff, at)

    posts = (
        at
        for at in view.board.within(foe.hex, 2)
        if at.distance(foe.hex) == 2 and ground(view, at).run and outlook.gaps.get(at) == 2
        if at.distance(unit.hex) <= 2 * charge_reach(view, unit) - 2
        if all(ground(view, on).run for on in hexes_between(unit.hex, at) if on in view.board)
    )
    yield from dash(staff, ADVANCE * 1.7 - alone, posts, cost)
