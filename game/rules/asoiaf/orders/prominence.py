"""Which of a unit's legal orders are worth a button at first sight. The rest wait behind More."""

from fractions import Fraction

from game.engine.state import State
from game.rules.asoiaf.model.pieces import Order, Unit, enemies_of
from game.rules.asoiaf.model.terms import Kit, Verb
from game.rules.asoiaf.movement.paths import charge_reach
from game.rules.asoiaf.movement.terrain import engaged
from game.rules.asoiaf.orders.command import Command, best_issuer, order_pool
from game.rules.asoiaf.orders.legality import Offer
from game.rules.asoiaf.tables import BATTLE_FORMATION, tables

_LONG_SHOT = Fraction(1, 3)
_SELDOM = (
    Verb.DEFEND,
    Verb.SUPPRESS,
    Verb.RETREAT,
    Verb.BLITZ,
    Verb.ENVELOP,
    Verb.PROBE,
    Verb.REFORM,
    Verb.SPLIT_ATTACK,
)


def is_minor(view: State, unit: Unit, offer: Offer) -> bool:
    if offer.refusal is not None or offer.id in ("melee", "engine"):
        return True
    if offer.verb in _SELDOM or (offer.rare and _is_a_long_shot(view, unit, offer.verb)):
        return True
    runs = tables(view).kind[unit.kind].runs
    enemies = [enemy for enemy in enemies_of(view, unit) if not enemy.routed]
    match offer.verb:
        case Verb.FACE | Verb.WITHDRAW:
            return not engaged(view, unit)
        case Verb.SET_FOR_CHARGE:
            near = (e.hex.distance(unit.hex) <= charge_reach(view, e) + 2 for e in enemies)
            return engaged(view, unit) or not any(near)
        case Verb.SPRINT:
            return not runs
        case Verb.FORMATION:
            # Column is the only haste that a wagon can make.
            return runs and unit.formation == BATTLE_FORMATION and not engaged(view, unit)
        case Verb.SCALE | Verb.BATTER:
            kit = Kit.LADDERS if offer.verb is Verb.SCALE else Kit.RAM
            return kit not in unit.kit
        case Verb.SURRENDER:
            return not unit.routed
        case Verb.SAP:
            return bool(unit.kit or unit.engine)
    return False


def _is_a_long_shot(view: State, unit: Unit, verb: Verb) -> bool:
    issuer = best_issuer(view, unit, Order(verb))
    return order_pool(view, Command(unit.id, Order(verb), issuer)).chance() < _LONG_SHOT
