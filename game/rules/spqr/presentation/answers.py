"""What an answer's button says of its odds, and the warning before a phase is thrown away."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from game.board import Pose
from game.common.odds import in_brief
from game.engine.decisions import Decision
from game.engine.ids import PieceId
from game.engine.presentation import Later, Wording
from game.engine.state import State
from game.engine.text import Text, tenths
from game.rules.spqr.combat.cohesion import excess
from game.rules.spqr.combat.missiles import FireBack, Shot, aim
from game.rules.spqr.combat.rout_paths import Flight
from game.rules.spqr.combat.shock.advance import TurnAfterAdvance
from game.rules.spqr.combat.shock.modifiers import Clash, likely_clash
from game.rules.spqr.combat.shock.pairings import pairings_of, targets
from game.rules.spqr.model.pieces import Leader, Phase, Unit
from game.rules.spqr.movement.charges import ChargeHome
from game.rules.spqr.movement.reactions import TurnToMeet, haste, turns_free
from game.rules.spqr.movement.withdrawal import Withdrawal
from game.rules.spqr.movement.zones import units_in
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.presentation import combat
from game.rules.spqr.turn.activation import AskMomentum, ChooseElite, ChooseWindfall


def odds(view: State, decision: Decision[Any], value: object) -> Wording | Later:
    match decision.prompt, value:
        case FireBack(firer=firer, target=target, fire=fire), True:
            return _shooting(view, aim(view, view.get(Unit, firer), view.get(Unit, target), fire))
        case _, Shot():
            return _shooting(view, value)
        case AskMomentum(chance=chance), True:
            return Text("spqr-chance", chance=chance)
        case TurnToMeet(unit=unit, enemy=enemy), Pose() as pose:
            return _turning(view, view.get(Unit, unit), view.get(Unit, enemy), pose)
        case TurnAfterAdvance(unit=unit), Pose() as pose:
            faced = units_in(view, pose.front, view.pieces[unit].side.enemy)
            return Text("spqr-brief-faces", count=sum(not enemy.beneath for enemy in faced))
        case _, Withdrawal() as way:
            return Text("spqr-brief-hits", count=way.cost)
        case _, Flight() as flight:
            return _fleeing(flight)
        case _, Clash() as clash:
            taken, given = combat.mean_hits(clash)
            return Text("spqr-brief-clash", given=given, taken=taken)
        case _, [Clash() as clash, *_]:
            # The defender is choosing, and the attacker will make his best reply.
            given, taken = combat.mean_hits(clash)
            return Text("spqr-brief-clash", given=given, taken=taken)
        case ChargeHome(units=(key,)), tuple() as chargers:
            (calm,) = pairings_of(view, [(key, e.id) for e in targets(view, view.get(Unit, key))])
            pairing = replace(calm, chargers=chargers)
            return in_brief(combat.rout_odds(view, pairing))
        case ChooseElite() | ChooseWindfall(), PieceId() as leader:
            return Text("spqr-costs-orders", orders=view.get(Leader, leader).initiative)
    return ""


def _shooting(view: State, shot: Shot | Text) -> Wording:
    if not isinstance(shot, Shot):
        return ""
    return Text("spqr-brief-shot", chance=combat.hit_chance(view, shot))


def warning(view: State, decision: Decision[Any], value: object) -> Text | None:
    if not isinstance(decision, Orders) or value is not None:
        return None
    phase = view.record(Phase)
    return None if phase.orders or phase.lines else Text("spqr-no-order-given", leader=phase.leader)


def hits_for_turning(view: State, unit: Unit, enemy: Unit) -> str:
    """On average (S7.3)."""
    check = excess(view, unit, haste(unit, enemy), least=1)
    return tenths(0 if turns_free(unit, enemy) else check.mean(int))


def _fleeing(flight: Flight) -> Wording:
    if flight.end is not None:
        return Text("spqr-brief-lost")
    return Text("spqr-brief-through", count=flight.friends_met) if flight.friends_met else ""


def _turning(view: State, unit: Unit, enemy: Unit, pose: Pose) -> Text:
    """The hits for the turn, and those of the clash that may follow, so that all can be weighed."""
    free = pose == unit.pose or turns_free(unit, enemy)
    arc, hits = pose.arc_of(*enemy.pose.hexes), hits_for_turning(view, unit, enemy)
    there = view.with_parts(replace(view.pieces[key], pose=pose) for key in unit.stack)
    if not (enemy.shocks and any(foe.id in unit.stack for foe in targets(there, enemy))):
        return Text("spqr-brief-arc" if free else "spqr-brief-turn", arc=arc, hits=hits)
    (calm,) = pairings_of(there, [(enemy.stack[0], unit.stack[0])])
    _, blow = combat.mean_hits(likely_clash(there, replace(calm, chargers=enemy.stack)))
    return Text("spqr-brief-charged", arc=arc, free=free, hits=hits, blow=blow)
