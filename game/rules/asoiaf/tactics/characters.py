"""The computer's characters: where they stand and what they do."""

from collections.abc import Iterator

from game.engine.decisions import Listed
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.asoiaf.characters.actions import Act, Deed, rally_command
from game.rules.asoiaf.characters.menus import CharacterStep, OpeningParley, destinations
from game.rules.asoiaf.characters.parley.opening import demand_pool, listeners
from game.rules.asoiaf.characters.parley.speech import can_be_turned
from game.rules.asoiaf.model.pieces import Character, Unit, attached_to, enemies_of, host_of
from game.rules.asoiaf.model.ratings import discipline, shot_range
from game.rules.asoiaf.model.terms import Ability
from game.rules.asoiaf.movement.paths import character_move_m
from game.rules.asoiaf.movement.terrain import cheapest_step, engaged
from game.rules.asoiaf.orders.command import order_pool
from game.rules.asoiaf.setup.placements import options
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.tactics.distances import FAR, are_archers, steps_from
from game.rules.asoiaf.tactics.evaluation import duel_edge, parley_pace, worth

# What a hero's action must be worth for his unit to lose his help this round.
WORTH_DOING = 0.1
# How much better a place must be for a character to move there.
WORTH_MOVING = 0.1


def best_deed(view: State, decision: CharacterStep | OpeningParley) -> str:
    """Moves are weighed before their ways are traced, which is the slow part."""
    deeds = [deed for who in decision.actors() for deed in _deeds(view, decision, who)]
    for _, deed in sorted((each for each in deeds if each[0] > 0), key=lambda each: -each[0]):
        for menu in decision.menus(deed.who):
            for option in menu.options if menu.id == deed.act else ():
                if option.value == deed:
                    return menu.answer(option)
    return decision.default


def _deeds(
    view: State, decision: Listed[Deed | None], piece: PieceId
) -> Iterator[tuple[float, Deed]]:
    who = view.get(Character, piece)
    for menu in decision.menus(piece):
        if menu.id != Act.MOVE:
            for deed in (option.value for option in menu.options if option.value is not None):
                yield _action_worth(view, who, deed) - WORTH_DOING, deed
        elif menu.refusal is None and not who.hidden:
            yield from _moves(view, who)


def _moves(view: State, who: Character) -> Iterator[tuple[float, Deed]]:
    """To a better unit; or, for one left alone, toward the nearest."""
    hosts = [unit for unit in view.all(Unit, who.side) if not unit.hidden]
    reach = character_move_m(view, who) // cheapest_step(view)
    staying = _post_worth(view, who, host_of(view, who))
    for host in hosts:
        if host.id != who.host and host.hex.distance(who.hex) <= reach:
            gain = _post_worth(view, who, host) - staying - WORTH_MOVING
            yield gain, Deed(who.id, Act.MOVE, to=host.hex)
    if who.host is None and (refuges := [unit.hex for unit in hosts if not unit.routed]):
        steps = steps_from(view, *refuges)
        nearest = min(destinations(view, who), key=lambda at: steps.get(at, FAR), default=who.hex)
        if steps.get(nearest, FAR) < steps.get(who.hex, FAR):
            yield WORTH_MOVING / 2, Deed(who.id, Act.MOVE, to=nearest)


def _post_worth(view: State, who: Character, host: Unit | None) -> float:
    """A leader wants safety near his troops, and a hero the unit that he can help most."""
    if host is None:
        return -0.3
    enemies = (enemy for enemy in enemies_of(view, host) if not enemy.routed)
    gap = next((enemy.hex.distance(host.hex) for enemy in enemies), 10)
    peril = (1 - host.health / host.full_health) + (not host.steady) + 2 * host.routed
    peril = (peril + 0.5 * engaged(view, host)) * (1 if gap <= 4 else 0.5)
    if who.leads:
        units, reach = view.all(Unit, who.side), tables(view).command.range_hexes
        near = sum(unit.hex.distance(host.hex) <= reach for unit in units) / len(units)
        crowd = sum(each.leads and each.id != who.id for each in attached_to(view, host))
        return 0.5 * near - 0.25 * peril - 0.12 * crowd
    others = [each for each in attached_to(view, host) if not each.leads and each.id != who.id]
    shooting = are_archers(view, host) and gap <= shot_range(view, host) + 2
    to_go = 1 if shooting else max(1, gap - 1)
    help = 0 if others else 0.15 * worth(view, host) + 0.3 / to_go**0.5
    shaken = not (host.steady or host.ordered) and who.rank(Ability.WARFARE) > 2
    rally = 0.6 * shaken * (discipline(view, host) <= 12)
    frailty = 0.05 if who.health > 6 else 0.3
    return help + rally + 0.6 * _sellsword_in_earshot(view, who, host) - frailty * peril


def _sellsword_in_earshot(view: State, who: Character, host: Unit) -> bool:
    """Whether a sellsword captain whom he could talk round is within earshot of a unit."""
    if not options(view).parley or who.rank(Ability.PERSUASION) < 4:
        return False
    earshot = tables(view).intrigue.range_hexes
    return any(
        isinstance(other, Character) and can_be_turned(other)
        for other in listeners(view, who, any_range=True)
        if other.hex.distance(host.hex) <= earshot
    )


def _action_worth(view: State, who: Character, deed: Deed) -> float:
    cost = 0.15 * who.leads * (view.turn > 0)
    match deed.act, None if deed.target is None else view.pieces[deed.target]:
        case Act.ASSUME_COMMAND, _:
            return 1 + 0.2 * who.rank(Ability.WARFARE) + 0.1 * who.rank(Ability.STATUS)
        case Act.RALLY, Unit() as unit:
            return 0.7 * float(order_pool(view, rally_command(view, who.id, unit.id)).chance())
        case Act.CHALLENGE, Character() as rival:
            return _challenge_worth(view, who, rival) - cost
        case Act.PARLEY, Unit() as unit:
            return 0.5 * float(demand_pool(view, who, unit).chance()) - cost
        case Act.PARLEY, Character() as listener:
            ours, theirs = parley_pace(view, who, listener)
            prize = 1.5 if can_be_turned(listener) else 0.25
            return prize * min(1, 3 * ours) - cost if ours > max(theirs, 0.1) else 0
        case Act.REST, _:
            host = host_of(view, who)
            idle = host is None or not engaged(view, host)
            return 0.3 - 2 * cost if who.health <= 5 or (idle and who.health < 8) else 0
    return 0


def _challenge_worth(view: State, who: Character, rival: Character) -> float:
    """One who has just refused would refuse again, and a leader spends no order on a refusal."""
    host = host_of(view, rival)
    if who.leads and host is not None and not rival.taunted:
        return 0
    if (host is not None and host.shamed_until >= view.turn) or duel_edge(view, who, rival) < 1.6:
        return 0
    return 0.6 if rival.leads else 0.3
