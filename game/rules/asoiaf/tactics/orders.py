"""The computer's orders. Each is valued against what its unit would do anyway."""

from collections.abc import Iterator

from game.engine.frozen import replace
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.ratings import formation_of
from game.rules.asoiaf.model.terms import ADVANCED, Verb
from game.rules.asoiaf.orders.command import Command, best_issuer, order_pool
from game.rules.asoiaf.orders.legality import ACCEPTED
from game.rules.asoiaf.orders.menus import GiveOrder
from game.rules.asoiaf.tables import BATTLE_FORMATION
from game.rules.asoiaf.tactics import convoys, engines, fighting, moves, walls
from game.rules.asoiaf.tactics.distances import walled_off
from game.rules.asoiaf.tactics.overview import Overview
from game.rules.asoiaf.tactics.stratagems import stratagems
from game.rules.asoiaf.tactics.unit_context import READINESS, Candidate, UnitContext

# An order less likely than this to be obeyed is not given.
LEAST_CHANCE = 0.08
# A new order must be this many times better than the old, so that units do not dither.
SWITCH_MARGIN = 1.15
# Standing orders that lead a unit astray once they are no longer wanted.
MOVING = (Verb.MOVE, Verb.SPRINT, Verb.ATTACK)


def best_order(view: State, decision: GiveOrder, pressing: bool | None = None) -> str:
    overview = Overview(view, decision.own, pressing)
    return next(ranked_orders(overview, decision), decision.default)


def ranked_orders(overview: Overview, decision: GiveOrder) -> Iterator[str]:
    """The legal orders, from the one that gains most for its chance of being obeyed."""
    view = overview.view
    contexts = (UnitContext(overview, view.get(Unit, who)) for who in decision.actors())
    gains = [(gain, context.unit, order) for context in contexts for gain, order in _gains(context)]
    gains.sort(key=lambda each: -each[0])
    weighed: list[tuple[float, Command]] = []
    while gains or weighed:
        # A chance can only lower a gain, so the lesser ones need never be worked out.
        if gains and (not weighed or gains[0][0] > weighed[0][0]):
            gain, unit, order = gains.pop(0)
            command = Command(unit.id, order, best_issuer(view, unit, order))
            if (chance := float(order_pool(view, command).chance())) > LEAST_CHANCE:
                weighed = sorted([*weighed, (gain * chance, command)], key=lambda each: -each[0])
        elif (answer := _answer_for(decision, weighed.pop(0)[1])) is not None:
            yield answer


def _gains(context: UnitContext) -> Iterator[tuple[float, Order]]:
    unit = context.unit
    candidates = list(_candidates(context))
    astray = unit.order is not None and unit.order.verb in MOVING
    anyway = max(
        (candidate.value for candidate in candidates if _same(candidate.order, unit.order)),
        default=-READINESS * astray,
    )
    allowed = [
        candidate for candidate in candidates if candidate.order.verb in ACCEPTED[unit.morale]
    ]
    allowed.sort(key=lambda candidate: -candidate.value)
    # The best may be too hard to give, so they must not crowd out the plain ones.
    plain = [candidate for candidate in allowed if candidate.order.verb not in ADVANCED]
    hard = [candidate for candidate in allowed if candidate.order.verb in ADVANCED]
    for value, order, again in (*plain[:3], *hard[:2]):
        if _same(order, unit.order):
            if again:
                yield again, order
        elif value > max(0, anyway) * SWITCH_MARGIN + 0.01:
            yield value - anyway + again, order


def _candidates(context: UnitContext) -> Iterator[Candidate]:
    unit = context.unit
    yield from fighting.recover(context)
    if unit.routed:
        return
    if unit.id in context.overview.convoy.goals:
        yield from convoys.run_errand(context)
        yield from fighting.attack(context) if context.engaged else ()
        return
    # On the ladders it strikes by itself, and any other order would bring it down.
    blows = [] if unit.climbed else [*fighting.attack(context), *engines.wreck(context)]
    yield from blows
    yield from fighting.stand(context)
    if unit.engine:
        yield from engines.bring_up(context)
        return
    yield from stratagems(context)
    if context.engaged:
        return
    advances = [*fighting.charge(context), *moves.take_ground(context)]
    if unit.hidden and not context.overview.pressing:
        advances = [candidate for candidate in advances if candidate.value > 4 * READINESS]
    if not blows:
        advances += _marches(context)
    if formation_of(context.view, unit).moves:
        yield from advances
    elif advances and not blows:
        best = max(candidate.value for candidate in advances)
        yield Candidate(0.8 * best, Order(Verb.FORMATION, formation=BATTLE_FORMATION))


def _marches(context: UnitContext) -> Iterator[Candidate]:
    unit, overview = context.unit, context.overview
    yield from walls.man_the_walls(context)
    yield from moves.take_shelter(context)
    yield from moves.take_position(context)
    if overview.convoy and not context.foes:
        yield from convoys.escort(context)
    elif overview.quarry:
        yield from convoys.head_off(context)
    shut_out = any(walled_off(context.view, unit.hex, enemy.hex) for enemy in overview.enemies)
    if unit.climbed or (unit.id in overview.stormers and shut_out and not unit.mounted):
        yield from walls.storm(context)
    else:
        yield from moves.advance(context)


def _same(wanted: Order, standing: Order | None) -> bool:
    return standing is not None and wanted == replace(standing, melee_only=False)


def _answer_for(decision: GiveOrder, command: Command) -> str | None:
    order, orders = command.order, decision.orders_for(command.unit)
    names = {Verb.MOVE: ("move", "march"), Verb.ATTACK: ("attack", "engine")}
    for name in names.get(order.verb, (order.verb,)):
        if (offer := orders.named(name)) is not None:
            for offered in offer.orders_to(order.hex):
                if offered == order or order.verb is Verb.RALLY:
                    return orders.answer(offer, offered)
    return None
