"""A14. The advanced orders that a steady unit could be given now."""

from collections.abc import Callable, Iterator
from functools import partial

from game.board import Hex, Terrain
from game.common.plot.placements import covered
from game.engine.ids import Side
from game.engine.state import State
from game.rules.asoiaf.combat.assault import push_hex
from game.rules.asoiaf.combat.attacks import can_strike, why_no_attacks
from game.rules.asoiaf.combat.siege import in_place
from game.rules.asoiaf.model.pieces import Order, Unit, attached_to, units_beside
from game.rules.asoiaf.model.ratings import can_move
from game.rules.asoiaf.model.records import army, under_truce
from game.rules.asoiaf.model.terms import Ability, Verb
from game.rules.asoiaf.movement.march import can_walk
from game.rules.asoiaf.movement.terrain import engaged, hexes_of, on_wall, parted
from game.rules.asoiaf.orders.advanced.runs import runs_through
from game.rules.asoiaf.orders.advanced.split import split_targets
from game.rules.asoiaf.setup.placements import Lands, options
from game.rules.asoiaf.tables import tables


def advanced_orders(view: State, unit: Unit, verb: Verb) -> list[Order]:
    return list(_LEGAL[verb](view, unit)) if unit.steady and options(view).advanced_orders else []


def villages_to_burn(state: State, side: Side) -> list[Hex]:
    """A14.9. The enemy's village hexes, until a side has burnt all that it can score for."""
    sated = army(state, side).burnt >= tables(state).advanced.most_burnt
    if sated or not options(state).advanced_orders:
        return []
    lands = (each for each in state.scenario.placed(Lands) if each.owner is side.enemy)
    hexes = dict.fromkeys(at for each in lands for at in covered(each))
    return [at for at in hexes if state.board.terrain(at) is Terrain.VILLAGE]


def _strikable(view: State, unit: Unit) -> list[Unit]:
    beside = units_beside(view, unit.hex, unit.side.enemy)
    return [enemy for enemy in beside if can_strike(view, unit, enemy)]


def _in_front(view: State, unit: Unit) -> list[Unit]:
    """Those that it faces, or is free to turn to, if it can move and no wall parts them."""
    ahead = (
        e for e in _strikable(view, unit) if e.hex in unit.pose.front or not engaged(view, unit)
    )
    return [e for e in ahead if can_move(view, unit) and not parted(view, unit.hex, e.hex)]


def _runs(verb: Verb, view: State, unit: Unit) -> Iterator[Order]:
    return (run.order(verb) for run in runs_through(view, unit, verb))


def _envelop(view: State, unit: Unit) -> Iterator[Order]:
    return (Order(Verb.ENVELOP, enemy.id) for enemy in _in_front(view, unit))


def _hammer_and_anvil(view: State, unit: Unit) -> Iterator[Order]:
    for enemy in _in_front(view, unit):
        for anvil in view.all(Unit, unit.side):
            waiting = anvil.id != unit.id and anvil.under(Verb.READY)
            if waiting and push_hex(view, unit, enemy, anvil) is not None:
                yield Order(Verb.HAMMER_AND_ANVIL, enemy.id, partner=anvil.id)


def _pincer(view: State, unit: Unit) -> Iterator[Order]:
    for enemy in _strikable(view, unit):
        for friend in units_beside(view, enemy.hex, unit.side):
            free = friend.id != unit.id and friend.steady and not (friend.ordered or friend.waits)
            if free and can_strike(view, friend, enemy):
                yield Order(Verb.PINCER, enemy.id, partner=friend.id)


def _probe(view: State, unit: Unit) -> Iterator[Order]:
    targets = [enemy.id for enemy in _strikable(view, unit)]
    if why_no_attacks(view, unit) is None:
        yield from (Order(Verb.PROBE, target) for target in targets or (None,))


def _reform(view: State, unit: Unit) -> Iterator[Order]:
    if unit.health == unit.full_health or engaged(view, unit):
        return
    for friend in units_beside(view, unit.hex, unit.side):
        weaker = friend.health <= unit.health and friend.health < friend.full_health
        free = not (
            friend.routed
            or friend.waits
            or engaged(view, friend)
            or parted(view, unit.hex, friend.hex)
        )
        # A sellsword captain stays with his company (A12.5), and too many marks destroy (A7.3).
        captains = [who.id for who in attached_to(view, friend) if who.sellsword]
        fit = friend.marks < unit.rank(Ability.ENDURANCE) and set(captains) <= {unit.leader}
        if friend.type == unit.type and weaker and free and fit:
            yield Order(Verb.REFORM, friend.id)


def _sap(view: State, unit: Unit) -> Iterator[Order]:
    digs = unit.kind == tables(view).siege.crew and not on_wall(view, unit.hex)
    if digs and not under_truce(view, unit.side):
        orders = (Order(Verb.SAP, hex=wall) for wall in hexes_of(view.board, Terrain.WALL))
        walks = can_walk(view, unit)
        yield from (order for order in orders if walks or in_place(view, unit.hex, order))


def _slash_and_burn(view: State, unit: Unit) -> Iterator[Order]:
    free = not (engaged(view, unit) or under_truce(view, unit.side))
    if free and unit.hex in villages_to_burn(view, unit.side):
        yield Order(Verb.SLASH_AND_BURN)


def _split_attack(view: State, unit: Unit) -> Iterator[Order]:
    targets = (each.id for shot in (True, False) for each in split_targets(view, unit, shot))
    return (Order(Verb.SPLIT_ATTACK, target) for target in dict.fromkeys(targets))


_LEGAL: dict[Verb, Callable[[State, Unit], Iterator[Order]]] = {
    Verb.BLITZ: partial(_runs, Verb.BLITZ),
    Verb.TRAMPLE: partial(_runs, Verb.TRAMPLE),
    Verb.ENVELOP: _envelop,
    Verb.HAMMER_AND_ANVIL: _hammer_and_anvil,
    Verb.PINCER: _pincer,
    Verb.PROBE: _probe,
    Verb.REFORM: _reform,
    Verb.SAP: _sap,
    Verb.SLASH_AND_BURN: _slash_and_burn,
    Verb.SPLIT_ATTACK: _split_attack,
}
