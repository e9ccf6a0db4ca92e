"""The computer's orders. Each is valued against what its unit would do anyway."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.state import State
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.ratings import formation_of
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.orders.command import Command, best_issuer, order_pool
from game.rules.asoiaf.orders.legality import ACCEPTED
from game.rules.asoiaf.orders.menus import GiveOrder
from game.rules.asoiaf.tables import BATTLE_FORMATION
from game.rules.asoiaf.tactics import fighting, walls
from game.rules.asoiaf.tactics import moves as manoeuvres
from game.rules.asoiaf.tactics.overview import Outlook, walled_off
from game.rules.asoiaf.tactics.unit_options import READINESS, Staff, Wish

# An order less likely than this to be obeyed is not worth the breath.
FORLORN = 0.08
# A new order must be this many times better than the old, so that units do not dither.
STEADFAST = 1.15
# Standing orders that lead a unit astray once they are no longer wanted.
ROVING = (Verb.MOVE, Verb.SPRINT, Verb.ATTACK)


def best_order(view: State, decision: GiveOrder) -> str:
    """The legal order that gains most for its chance of being obeyed."""
    outlook = Outlook(view, decision.own)
    staffs = (Staff(outlook, view.get(Unit, who)) for who in decision.actors())
    gains = [(gain, staff.unit, order) for staff in staffs for gain, order in _gains(staff)]
    gains.sort(key=lambda each: -each[0])
    weighed: list[tuple[float, Command]] = []
    while gains or weighed:
        # A chance can only lower a gain, so the lesser ones need never be worked out.
        if gains and (not weighed or gains[0][0] > weighed[0][0]):
            gain, unit, order = gains.pop(0)
            command = Command(unit.id, order, best_issuer(view, unit, order))
            if (chance := float(order_pool(view, command).chance())) > FORLORN:
                weighed = sorted([*weighed, (gain * chance, command)], key=lambda each: -each[0])
        elif (answer := _answer_for(decision, weighed.pop(0)[1])) is not None:
            return answer
    return decision.default


def _gains(staff: Staff) -> Iterator[tuple[float, Order]]:
    unit = staff.unit
    wishes = list(_wishes(staff))
    astray = unit.order is not None and unit.order.verb in ROVING
    anyway = max(
        (wish.value for wish in wishes if _same(wish.order, unit.order)),
        default=-READINESS * astray,
    )
    allowed = [wish for wish in wishes if wish.order.verb in ACCEPTED[unit.morale]]
    for value, order, again in sorted(allowed, key=lambda wish: -wish.value)[:3]:
        if _same(order, unit.order):
            if again:
                yield again, order
        elif value > max(0, anyway) * STEADFAST + 0.01:
            yield value - anyway + again, order


def _wishes(staff: Staff) -> Iterator[Wish]:
    unit = staff.unit
    yield from fighting.recover(staff)
    if unit.routed:
        return
    # On the ladders it strikes by itself, and any other order would bring it down.
    blows = [] if unit.climbed else list(fighting.attack(staff))
    yield from blows
    yield from fighting.stand(staff)
    if staff.engaged:
        return
    moves = [*fighting.charge(staff), *manoeuvres.take_ground(staff)]
    if unit.hidden and not staff.outlook.pressing:
        moves = [wish for wish in moves if wish.value > 4 * READINESS]
    if not blows:
        moves += _marches(staff)
    if formation_of(staff.view, unit).moves:
        yield from moves
    elif moves and not blows:
        best = max(wish.value for wish in moves)
        yield Wish(0.8 * best, Order(Verb.FORMATION, formation=BATTLE_FORMATION))


def _marches(staff: Staff) -> Iterator[Wish]:
    unit, outlook = staff.unit, staff.outlook
    yield from walls.man_the_walls(staff)
    yield from manoeuvres.take_shelter(staff)
    shut_out = any(walled_off(staff.view, unit.hex, enemy.hex) for enemy in outlook.enemies)
    if unit.climbed or (unit.id in outlook.stormers and shut_out and not unit.mounted):
        yield from walls.storm(staff)
    else:
        yield from manoeuvres.advance(staff)


def _same(wanted: Order, standing: Order | None) -> bool:
    return standing is not None and wanted == replace(standing, melee_only=False)


def _answer_for(decision: GiveOrder, command: Command) -> str | None:
    order, orders = command.order, decision.orders_for(command.unit)
    for name in (order.verb, "march") if order.verb is Verb.MOVE else (order.verb,):
        if (offer := orders.named(name)) is not None:
            for offered in offer.orders_to(order.hex):
                if offered == order or order.verb is Verb.RALLY:
                    return orders.answer(offer, offered)
    return None
