"""The computer's rarer attacks: pushing, suppressing, and the advanced orders (A14)."""

from collections.abc import Iterator
from itertools import islice

from game.board import Pose
from game.engine.events import after
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.rules.asoiaf.combat.assault import push_hex
from game.rules.asoiaf.combat.attacks import (
    Blow,
    Suppressed,
    blow_at,
    blow_pool,
    can_shoot,
    can_strike,
)
from game.rules.asoiaf.model.events import Stepped
from game.rules.asoiaf.model.pieces import Order, Unit, enemies_of, units_beside
from game.rules.asoiaf.model.ratings import can_move, discipline, move_m
from game.rules.asoiaf.model.terms import RUNS_THROUGH, Manner, Verb
from game.rules.asoiaf.movement.hiding import unseen_units
from game.rules.asoiaf.movement.terrain import cheapest_step, engaging, ground
from game.rules.asoiaf.orders.advanced.execution import Probed, heave_pool
from game.rules.asoiaf.orders.advanced.legality import advanced_orders, villages_to_burn
from game.rules.asoiaf.orders.advanced.runs import running_blow, straight_runs
from game.rules.asoiaf.orders.advanced.split import SplitDice
from game.rules.asoiaf.orders.command import Command, best_issuer, order_pool
from game.rules.asoiaf.orders.targets import partner_of, shove_pool, target_of
from game.rules.asoiaf.setup.placements import ObjectivePlacement, options
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.tactics.distances import stride
from game.rules.asoiaf.tactics.evaluation import (
    HEALTH,
    PLACE,
    attack_worth,
    blow_worth,
    clash_worth,
    footing,
    worth,
)
from game.rules.asoiaf.tactics.fighting import is_breaking, outnumbered
from game.rules.asoiaf.tactics.unit_context import (
    ADVANCE,
    LASTING,
    POINT,
    READINESS,
    Candidate,
    UnitContext,
)
from game.rules.asoiaf.turn.objectives import points_for
from game.rules.asoiaf.turn.victory import VICTORY

# It is not worth thinking of an advanced order that is less likely than this to be obeyed.
FAIR_CHANCE = 0.25
# No leader has that chance with a unit of higher Discipline.
UNRULY = 12
LAST_PUSH = 1


def stratagems(context: UnitContext) -> Iterator[Candidate]:
    view, unit = context.view, context.unit
    if not unit.steady or unit.climbed or unit.hidden:
        return
    yield from _suppress(context) if context.archers else _force_back(context)
    if not options(view).advanced_orders or discipline(view, unit) > UNRULY:
        return
    if units_beside(view, unit.hex, unit.side.enemy):
        for weigh in (_envelop, _hammer_and_anvil, _pincer, _probe):
            yield from weigh(context)
    else:
        for weigh in (_reconnoitre, _reform, _burn):
            yield from weigh(context)
    yield from _split(context)
    if not context.archers and not context.post:
        yield from _run_through(context)


def _likely(context: UnitContext, verb: Verb) -> bool:
    """Or it has the order already."""
    view, unit, order = context.view, context.unit, Order(verb)
    command = Command(unit.id, order, context.issuer)
    return unit.under(verb) or float(order_pool(view, command).chance()) >= FAIR_CHANCE


def _orders(context: UnitContext, verb: Verb) -> list[Order]:
    return advanced_orders(context.view, context.unit, verb) if _likely(context, verb) else []


def _then_attack(context: UnitContext, now: float, order: Order) -> Candidate:
    """An order that is worth something at once, and leaves the unit attacking its target."""
    foe = target_of(context.view, order)
    later = (LASTING - 1) * attack_worth(context.view, context.unit.id, foe.id)
    return Candidate(now + later + READINESS, order, now * is_breaking(foe))


def _suppress(context: UnitContext) -> Iterator[Candidate]:
    """Arrows that would do little harm can still keep an enemy from the order that he needs."""
    view, unit = context.view, context.unit
    marks = (foe for foe in enemies_of(view, unit) if not foe.routed and can_shoot(view, unit, foe))
    for foe in islice(marks, 3):
        need = PLACE if not foe.steady else 3 * ADVANCE if foe.order is None else ADVANCE
        hamper = need * worth(view, foe) * _orders_spoilt(view, foe.id)
        blow = Blow(unit.id, foe.id, shot=True, suppressing=True)
        gain = blow_worth(view, blow) + hamper * float(blow_pool(view, blow).chance())
        yield Candidate(LASTING * gain + READINESS, Order(Verb.SUPPRESS, foe.id))


@per_state
def _orders_spoilt(view: State, who: PieceId) -> float:
    """By how much a suppressing hit would lower the chance that he obeys."""
    foe, order = view.get(Unit, who), Order(Verb.MOVE)
    if foe.suppressed_until > view.turn:
        return 0
    command = Command(foe.id, order, best_issuer(view, foe, order))
    free = view.with_parts([replace(foe, suppressed_until=view.turn - 1)])
    pinned = after(view, Suppressed(foe.id))
    return float(order_pool(free, command).chance() - order_pool(pinned, command).chance())


def _force_back(context: UnitContext) -> Iterator[Candidate]:
    """To take an objective or good ground from under an enemy, or to get him off a runner."""
    view, unit = context.view, context.unit
    for foe in units_beside(view, unit.hex, unit.side.enemy) if can_move(view, unit) else ():
        to = push_hex(view, unit, foe) if can_strike(view, unit, foe) else None
        if to is None or foe.routed or (context.engaged and foe.hex not in unit.pose.front):
            continue
        prizes = (each for each in view.scenario.placed(ObjectivePlacement) if not each.prize)
        gain = 2 * POINT * sum(points_for(view, each) for each in prizes if each.hex == foe.hex)
        # Until the score is about to be counted, blows will clear an objective better.
        gain *= context.overview.pressing and context.overview.rounds_left <= LAST_PUSH
        gain += READINESS * (footing(view, foe.hex, unit.hex) - footing(view, to, foe.hex))
        held = (each for each in context.overview.convoy.runners if to.distance(each.hex) > 1)
        gain += 3 * ADVANCE * any(foe in engaging(view, runner) for runner in held)
        chance = float(shove_pool(view, unit, foe).chance())
        push = _then_attack(context, chance * gain - context.post, Order(Verb.FORCE_BACK, foe.id))
        yield push._replace(again=0)


def _envelop(context: UnitContext) -> Iterator[Candidate]:
    """Not where its own archers would hit it too."""
    view, unit = context.view, context.unit
    for order in _orders(context, Verb.ENVELOP):
        foe = target_of(view, order)
        shot_at = any(can_shoot(view, friend, foe) for friend in context.overview.units)
        if not (foe.routed or shot_at):
            rounds = LASTING + 0.5 * (foe.id in context.overview.quarry.goals or not foe.steady)
            harm = blow_worth(view, Blow(unit.id, foe.id, manner=Manner.ENVELOP))
            yield Candidate(rounds * harm + READINESS, order)


def _hammer_and_anvil(context: UnitContext) -> Iterator[Candidate]:
    view, unit = context.view, context.unit
    for order in _orders(context, Verb.HAMMER_AND_ANVIL):
        foe, anvil = target_of(view, order), partner_of(view, order)
        to = push_hex(view, unit, foe, anvil)
        assert to is not None
        theirs, ours = (heave_pool(view, each).total().odds() for each in (foe, unit))
        wins = sum(p * q for a, p in ours.items() for b, q in theirs.items() if a > b)
        driven = after(view, Stepped(foe.id, foe.pose.at(to)))
        harm = blow_worth(driven, Blow(anvil.id, foe.id, manner=Manner.ANVIL))
        # An anvil that had nobody in reach goes on striking.
        rounds = 1 if can_strike(view, anvil, foe) else 1 + LASTING
        yield _then_attack(context, float(wins) * harm * rounds, order)


def _pincer(context: UnitContext) -> Iterator[Candidate]:
    view, unit = context.view, context.unit
    for order in advanced_orders(view, unit, Verb.PINCER):
        foe, friend = target_of(view, order), partner_of(view, order)
        theirs = Command(friend.id, order, context.issuer)
        both = float(order_pool(view, theirs).chance())
        plain = [attack_worth(view, each.id, foe.id, True) for each in (unit, friend)]
        closed = sum(
            blow_worth(view, Blow(each.id, foe.id, manner=Manner.PINCER)) for each in (unit, friend)
        )
        roused = LASTING * plain[1] * (friend.order is None)
        yield _then_attack(context, plain[0] + both * (closed - sum(plain) + roused), order)


def _probe(context: UnitContext) -> Iterator[Candidate]:
    """A unit that is hard pressed gives up a die to guard itself."""
    view, unit = context.view, context.unit
    orders = _orders(context, Verb.PROBE) if unit.wary_until < view.turn else []
    for order in (order for order in orders if order.target is not None):
        wary = after(view, Probed(unit.id, 0))
        saved = sum(
            attack_worth(view, foe.id, unit.id) - attack_worth(wary, foe.id, unit.id)
            for foe in context.near
        )
        blow = Blow(unit.id, target_of(view, order).id, manner=Manner.PROBE)
        yield _then_attack(context, blow_worth(view, blow) + LASTING * saved, order)


def _reconnoitre(context: UnitContext) -> Iterator[Candidate]:
    """A unit that halts by cover probes it, while any of the enemy are unaccounted for."""
    view, unit = context.view, context.unit
    if unit.order is None and not context.near and unseen_units(view, unit.side.enemy):
        around = view.board.within(unit.hex, tables(view).advanced.probe_hexes)
        if any(ground(view, at).conceals and at.distance(unit.hex) > 1 for at in around):
            yield from (Candidate(3 * READINESS, each) for each in _orders(context, Verb.PROBE))


def _reform(context: UnitContext) -> Iterator[Candidate]:
    """One whole unit for two that are nearly spent, if the army can bear the loss."""
    view, unit = context.view, context.unit
    for order in advanced_orders(view, unit, Verb.REFORM):
        weaker, losses = target_of(view, order), VICTORY.losses(view, unit.side)
        healed = HEALTH * (1 - unit.health / unit.full_health)
        spent = PLACE / (1 + weaker.marks) + HEALTH * weaker.health / weaker.full_health
        if losses.lost + 2 < losses.limit:
            yield Candidate(worth(view, unit) * (LASTING * healed - spent), order)


def _burn(context: UnitContext) -> Iterator[Candidate]:
    """A village that it stands in, or can walk into this round, while no enemy is near."""
    view, unit, overview = context.view, context.unit, context.overview
    if context.near or context.post or not (villages := villages_to_burn(view, unit.side)):
        return
    value = 2 * POINT * tables(view).advanced.burn_score
    near = (at for at in villages if at.distance(unit.hex) <= stride(view, unit))
    free = [at for at in near if overview.is_free(at, unit)]
    if unit.hex in villages:
        yield from (Candidate(1.5 * value, o) for o in _orders(context, Verb.SLASH_AND_BURN))
    elif free and not context.archers and _likely(context, Verb.SLASH_AND_BURN):
        yield Candidate(value, Order(Verb.MOVE, hex=min(free, key=unit.hex.distance)))


def _split(context: UnitContext) -> Iterator[Candidate]:
    """Worth it only with an enemy at Health 0, whom a hit of any size will shake."""
    view, unit = context.view, context.unit
    spent = (foe for foe in context.overview.enemies if foe.health == 0)
    if not any(blow_at(view, unit, foe) for foe in spent):
        return
    for order in _orders(context, Verb.SPLIT_ATTACK)[:3]:
        question = SplitDice(view, unit, target_of(view, order))
        harm = sum(blow_worth(view, blow) for blow in question.blows(question.default))
        yield _then_attack(context, harm, order)


def _run_through(context: UnitContext) -> Iterator[Candidate]:
    """Straight through one enemy, to come out behind him. He strikes back, if he can."""
    view, unit, overview = context.view, context.unit, context.overview
    reach = tables(view).advanced.run_factor * move_m(view, unit) // cheapest_step(view)
    offsets = (
        foe.hex.minus(unit.hex) for foe in context.foes if foe.hex.distance(unit.hex) < reach
    )
    in_line = any(0 in (q, r, q + r) for q, r in offsets)
    verbs = RUNS_THROUGH if unit.mounted else (Verb.BLITZ,)
    if not in_line or not (likely := [verb for verb in verbs if _likely(context, verb)]):
        return
    nearest = {run.enemies: run for run in reversed(straight_runs(view, unit.id))}
    for run in (run for run in nearest.values() if run.strikes == 1):
        foe = view.get(Unit, run.enemies[0])
        if context.holds_back_from(foe) or foe.under(Verb.SET_FOR_CHARGE):
            continue
        behind = Pose(run.path[-1], (run.facing + 3) % 6)
        later = (LASTING - 1) * clash_worth(view, unit, foe) * (not foe.routed)
        eager = ADVANCE * (overview.pressing and not context.engaged)
        risk = 1.4 * clash_worth(view, foe, unit) * foe.steady
        risk += ADVANCE * outnumbered(context, behind.hex)
        for verb in (verb for verb in likely if verb is Verb.BLITZ or not foe.mounted):
            blow = running_blow(unit, foe.id, verb)
            harm = blow_worth(view, blow, run.origin(unit.hex, foe.hex))
            yield Candidate(harm + later + eager - risk + READINESS, run.order(verb))
