"""Which of a unit's legal orders are worth a button at first sight. The rest wait behind More."""

from game.engine.state import State
from game.rules.asoiaf.model.pieces import Unit, enemies_of
from game.rules.asoiaf.model.terms import Kit, Verb
from game.rules.asoiaf.movement.paths import charge_reach
from game.rules.asoiaf.movement.terrain import engaged
from game.rules.asoiaf.orders.legality import Offer
from game.rules.asoiaf.tables import BATTLE_FORMATION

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
    enemies = [enemy for enemy in enemies_of(view, unit) if not enemy.routed]
    match offer.verb:
        case Verb.FACE | Verb.WITHDRAW:
            return not engaged(view, unit)
        case Verb.SET_FOR_CHARGE:
            near = (e.hex.distance(unit.hex) <= charge_reach(view, e) + 2 for e in enemies)
            return engaged(view, unit) or not any(near)
        case Verb.FORMATION:
            return unit.formation == BATTLE_FORMATION and not engaged(view, unit)
        case Verb.SCALE | Verb.BATTER:
            kit = Kit.LADDERS if offer.verb is Verb.SCALE else Kit.RAM
            return kit not in unit.kit
        case Verb.SURRENDER:
            return not unit.routed
        case Verb.SAP:
            return bool(unit.kit or unit.engine)
    return offer.verb in _SELDOM
