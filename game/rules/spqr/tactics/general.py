"""The computer: it values its options in rout points and takes the best.

Its work is bounded by how many units and contacts it tries, never by the clock.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.board import Arc
from game.engine.decisions import Choice, Decision
from game.engine.state import State
from game.rules.spqr.formation import LineMove
from game.rules.spqr.leaders import GoAlong
from game.rules.spqr.menus import Orders
from game.rules.spqr.movement import ChargeHome
from game.rules.spqr.orders import FireOrder
from game.rules.spqr.pieces import Ids, Unit
from game.rules.spqr.rally import Response, rally_roll, recovery
from game.rules.spqr.reactions import Extend, TurnToMeet
from game.rules.spqr.shock.advance import TurnAfterAdvance
from game.rules.spqr.shock.declare import Attacks, Pairings
from game.rules.spqr.shock.pairings import Attack, completed, pairings_of, targets
from game.rules.spqr.tactics.manoeuvre import best_line_plan, best_move, best_ride, gap, may_move
from game.rules.spqr.tactics.values import exposure, fight_value, harm, shot_value, worth
from game.rules.spqr.zones import units

# How many units' moves are searched for one order.
MOVERS_TRIED = 4
# An order worth less than this is not given.
TRIFLE = 0.05


class Plan(NamedTuple):
    value: float
    answer: str


def general(view: State, decision: Decision[Any]) -> object:
    if isinstance(decision, Orders):
        return _order(view, decision)
    if isinstance(decision, LineMove):
        return best_line_plan(decision)[1]
    if isinstance(decision, Pairings):
        return _pair_off(view, decision)
    if isinstance(decision, Choice):
        return _react(view, decision)
    return decision.default


def _order(view: State, decision: Orders) -> str:
    plans = sorted(_individual_orders(view, decision), key=lambda plan: -plan.value)
    plans = [plan for plan in plans if plan.value > TRIFLE]
    line = max(_line_commands(view, decision), default=None)
    # A line command gives up every individual order of the phase.
    values = [plan.value for plan in plans[: decision.left]]
    forgone = sum(values) + (decision.left - len(values)) * min(values, default=0) / 2
    if line is not None and line.value > max(forgone, TRIFLE):
        return line.answer
    leader = decision.leader
    if decision.left and (decision.left == 1 or not plans):
        ride = best_ride(view, leader)
        if ride is not None and (not plans or ride.value > plans[0].value):
            return f"{leader.id}/move/{ride.route.pose.key}"
    return plans[0].answer if plans else decision.default


def _line_commands(view: State, decision: Orders) -> Iterator[Plan]:
    for index, line in enumerate(decision.lines):
        if len(line) > 2:
            value, _ = best_line_plan(LineMove(view, decision.leader, line, None))
            yield Plan(value, f"line-{index}")


def _individual_orders(view: State, decision: Orders) -> Iterator[Plan]:
    if not decision.left:
        return
    troops = [u for key in decision.actors() if isinstance(u := view.pieces[key], Unit)]
    movers: list[tuple[Unit, str, Ids]] = []
    for unit in troops:
        menus = {menu.id: menu for menu in decision.menus(unit.id) if menu.refusal is None}
        if "rally" in menus:
            chance = rally_roll(view, decision.leader, unit).odds().get(Response.RALLIES, 0)
            yield Plan(0.6 * float(chance) * worth(view, unit), f"{unit.id}/rally")
        if "recover" in menus:
            yield Plan(-0.8 * harm(view, unit, -recovery(view, unit)), f"{unit.id}/recover")
        for menu in (menus[name] for name in ("fire", "harass") if name in menus):
            for option in menu.options:
                assert isinstance(option.value, FireOrder)
                yield Plan(shot_value(view, option.value.shot), menu.answer(option))
        name, party = ("move", (unit.id,)) if unit.partner is None else ("stack", unit.stack)
        if name in menus and not unit.beneath and may_move(view, party):
            movers.append((unit, name, party))
    movers.sort(key=lambda each: _reluctance(view, each[0]))
    for unit, name, party in movers[:MOVERS_TRIED]:
        if (move := best_move(view, party)) is not None:
            yield Plan(move.value / len(party), f"{unit.id}/{name}/{move.route.pose.key}")


def _reluctance(view: State, unit: Unit) -> float:
    """Fresh units near the enemy are looked at first, and those already fighting last."""
    if exposure(view, unit, unit.pose):
        return 0
    return gap(view, unit) + 3 * unit.moved + unit.hits + 20 * bool(targets(view, unit))


def _pair_off(view: State, decision: Pairings) -> Attacks:
    """Start from the proposal, and let each attacker in turn improve on it."""
    values: dict[object, float] = {}

    def value(attacks: Sequence[Attack]) -> float:
        pairings = pairings_of(view, attacks)
        values.update({p: fight_value(view, p) for p in pairings if p not in values})
        return sum(values[pairing] for pairing in pairings)

    attacks = decision.default.attacks
    for attacker, faced in decision.faced.items():
        others = [attack for attack in attacks if attack[0] != attacker]
        drafts = [attacks, *(completed(view, [*others, (attacker, enemy)]) for enemy in faced)]
        if attacker not in decision.chargers:
            drafts.append(completed(view, others))
        attacks = max(drafts, key=value)
    return Attacks(attacks)


def _react(view: State, decision: Choice[Any]) -> str:
    match decision.prompt:
        case ChargeHome(units=light):
            return "each" if len(light) > 1 else _charge_or_not(view, view.get(Unit, light[0]))
        case Extend():
            # A stack's size is worth more than a closed front.
            return "stay"
        case GoAlong():
            # A leader is worth too much to be carried into a fight, or off the map.
            return "no"
        case TurnToMeet(unit=key, enemy=enemy):
            return _turn_to_meet(view, decision, *units(view, (key, enemy)))
        case TurnAfterAdvance(unit=key):
            unit = view.get(Unit, key)
            risks = {answer: exposure(view, unit, o.value) for answer, o in decision.options()}
            return min(risks, key=risks.__getitem__)
    return decision.default


def _charge_or_not(view: State, unit: Unit) -> str:
    pairing = pairings_of(view, [(unit.id, enemy.id) for enemy in targets(view, unit)])[0]
    charge = fight_value(view, replace(pairing, chargers=(unit.id,)))
    return "yes" if charge > max(0, fight_value(view, pairing)) else "no"


def _turn_to_meet(view: State, decision: Choice[Any], unit: Unit, enemy: Unit) -> str:
    """Only to bring a flank attack round to the front, and only if the hits will not rout it."""
    cost = 0 if unit.cavalry and enemy.foot else 2 + max(0, enemy.movement - unit.movement) // 2
    if exposure(view, unit, unit.pose) and unit.hits + cost < unit.tq - 1:
        for answer, option in decision.options():
            if option.value.arc_of(*enemy.pose.hexes) is Arc.FRONT:
                return answer
    return decision.default
