"""The computer's answers to all but its orders: pairings, and reactions to the enemy's moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from game.board import Arc
from game.engine.decisions import Choice
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.spqr.characters.leaders import Evade, GoAlong
from game.rules.spqr.combat.shock.advance import TurnAfterAdvance
from game.rules.spqr.combat.shock.declare import Attacks, Pairings
from game.rules.spqr.combat.shock.lanes import OpenLanes
from game.rules.spqr.combat.shock.pairings import Attack, Pairing, completed, pairings_of, targets
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.movement.charges import ChargeHome
from game.rules.spqr.movement.halting import HaltOrGoOn
from game.rules.spqr.movement.reactions import Extend, TurnToMeet, Withdraw, turns_free
from game.rules.spqr.movement.zones import units
from game.rules.spqr.tactics.duties import Duties
from game.rules.spqr.tactics.evaluation import fight_value, harm, profile, quick_value
from game.rules.spqr.tactics.front import Front
from game.rules.spqr.tactics.lines import KEEPING_LINE
from game.rules.spqr.tactics.moves import best_charges, passing_shot
from game.rules.spqr.tactics.overview import Overview, formed
from game.rules.spqr.tactics.positions import Positioning, is_overlapped


def choose_attacks(view: State, decision: Pairings) -> Attacks:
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
        if attacker not in decision.obliged:
            drafts.append(completed(view, others))
        attacks = max(drafts, key=value)
    return Attacks(attacks)


def react(view: State, decision: Choice[Any]) -> str:
    match decision.prompt:
        case ChargeHome(units=light):
            return "each" if len(light) > 1 else _charge_or_not(view, view.get(Unit, light[0]))
        case Extend():
            return "stay"
        case GoAlong():
            # A leader is worth too much to be carried into a fight, or off the map.
            return "no"
        case Evade():
            return next((key for key, _ in decision.options() if key != "stay"), decision.default)
        case Withdraw(unit=key, enemy=enemy):
            return _withdraw(view, decision, *units(view, (key, enemy)))
        case TurnToMeet(unit=key, enemy=enemy):
            return _turn_to_meet(view, decision, *units(view, (key, enemy)))
        case OpenLanes(defenders=defenders, enemy=enemy):
            return _open_lanes(view, enemy, defenders)
        case HaltOrGoOn(unit=key):
            return _halt_or_go_on(view, decision, view.get(Unit, key))
        case TurnAfterAdvance(unit=key):
            unit = view.get(Unit, key)
            positioning = Positioning(Duties(Front(Overview(view, unit.side))), unit)
            return max(decision.options(), key=lambda each: positioning.value(each[1].value))[0]
    return decision.default


def extension(view: State, decision: Choice[Any], key: PieceId) -> str:
    """Two units abreast close the front and fight twice. They go where the line is overlapped."""
    top = view.get(Unit, key)
    room = {answer: each.value for answer, each in decision.options() if each.value is not None}
    return max(room, key=lambda answer: is_overlapped(view, top, room[answer]))


def _charge_or_not(view: State, unit: Unit) -> str:
    pairing = pairings_of(view, [(unit.id, enemy.id) for enemy in targets(view, unit)])[0]
    charge = fight_value(view, replace(pairing, chargers=(unit.id,)))
    return "yes" if charge > max(0, fight_value(view, pairing)) else "no"


def _open_lanes(view: State, enemy: PieceId, defenders: Ids) -> str:
    """Unless the foot would do better to stand and fight it out (S22.2)."""
    charge = Pairing((enemy,), defenders, (enemy,), True)
    through, met = (fight_value(view, replace(charge, lanes=lanes)) for lanes in (True, False))
    return "yes" if through <= met else "no"


def _halt_or_go_on(view: State, decision: Choice[Any], unit: Unit) -> str:
    """Go on for a fight that is still worth having, or to a better place than this."""
    answers = dict(decision.options())
    end, overview = answers["go-on"].value.poses[-1], Overview(view, unit.side)
    positioning = Positioning(Duties(Front(overview)), unit, abreast="halt-line" in answers)
    if unit.shocks and (foes := overview.faced(end)):
        charges = best_charges(positioning, [overview.opening(end, foes[0])])
        return "go-on" if charges and charges[0].value > 0 else "halt"
    # A member of a line keeps its station unless that is much the worse place.
    slack = KEEPING_LINE if "halt-line" in answers else 0
    return "go-on" if positioning.gain(end) + passing_shot(view, unit, end) + slack > 0 else "halt"


def _charge_on(view: State, enemy: Unit, unit: Unit, arc: Arc) -> float:
    return quick_value(view, profile(view, enemy), [profile(view, unit)], arc) or 0


def _withdraw(view: State, decision: Choice[Any], unit: Unit, enemy: Unit) -> str:
    """Light troops and horse give ground, if that costs less than the charge would."""
    answers = dict(decision.options())
    if formed(unit) or "stay" not in answers:
        return decision.default
    feared = _charge_on(view, enemy, unit, unit.pose.arc_toward(enemy.hex))
    return "away" if harm(view, unit, answers["away"].value.cost) < feared / 2 else decision.default


def _turn_to_meet(view: State, decision: Choice[Any], unit: Unit, enemy: Unit) -> str:
    """Only to bring a flank attack round to the front, and only if the hits will not rout it."""
    cost = 0 if turns_free(unit, enemy) else 2 + max(0, enemy.movement - unit.movement) // 2
    flanked = enemy.shocks and unit.pose.arc_of(*enemy.pose.hexes) is not Arc.FRONT
    if flanked and unit.hits + cost < unit.tq - 1:
        for answer, option in decision.options():
            if option.value.arc_of(*enemy.pose.hexes) is Arc.FRONT:
                return answer
    return decision.default
