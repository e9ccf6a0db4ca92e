"""The charger: it advances on the nearest enemy and always attacks."""

from __future__ import annotations

from itertools import repeat
from typing import Any

from game.board import Hex, Pose, spread
from game.engine.decisions import Decision, Listed
from game.engine.ids import Side
from game.engine.state import State, per_state
from game.rules.edad_oscura.characters.action_dice import usual_attack
from game.rules.edad_oscura.characters.duel.rounds import IssueChallenge
from game.rules.edad_oscura.model.heroes import incapacitated
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.pieces import Hero, Host, Plan
from game.rules.edad_oscura.model.terms import Kind, Verb
from game.rules.edad_oscura.movement.contact import enemies_before
from game.rules.edad_oscura.movement.march import Orders, pinned
from game.rules.edad_oscura.movement.terrain import open_ground, passes
from game.rules.edad_oscura.orders import legality
from game.rules.edad_oscura.orders.action_limits import budget
from game.rules.edad_oscura.orders.menus import Planning
from game.rules.edad_oscura.turn.narrator import Command, Interjection, Pause


def charger(view: State, decision: Decision[Any]) -> object:
    if isinstance(decision, Orders):
        return _advance(view, decision)
    if isinstance(decision, Planning):
        return _all_out_plan(view, decision.hero)
    if isinstance(decision, Interjection):
        return Command(skip_to=Pause.TURN)
    if isinstance(decision.prompt, IssueChallenge) and isinstance(decision, Listed):
        return next(answer for answer, option in decision.options() if not option.passes)
    return decision.default


@per_state
def _hexes_to(view: State, enemy: Side, kind: Kind) -> dict[Hex, int]:
    """How far the nearest enemy is, round whatever this kind of host cannot cross."""
    friends = [host.hex for host in fighting(view, enemy.enemy)]
    enemies = [host.hex for host in fighting(view, enemy)]
    straight = max((min(at.distance(e) for e in enemies) for at in friends if enemies), default=0)

    # The margin allows for a detour to a ford without searching the whole of a vast map.
    ground = view.scenario, view.board, kind
    return spread(enemies, open_ground(*ground), 2 * straight + 12, passes(*ground))


def _advance(view: State, orders: Orders) -> str:
    for key in orders.actors():
        host = view.get(Host, key)
        if pinned(view, host):
            continue
        menu = orders.menus(key)[0]
        ends = [(_remoteness(view, host, o.value.path[-1]), o) for o in menu.options if o.value]
        remoteness, option = min(ends, key=lambda end: end[0], default=((0, 0), None))
        if option is not None and remoteness < _remoteness(view, host, host.pose):
            return menu.answer(option)
    return orders.default


def _remoteness(view: State, host: Host, pose: Pose) -> tuple[int, int]:
    """How far from the enemy a pose is, and then how far from him it looks."""
    hexes = _hexes_to(view, host.side.enemy, host.kind)
    far = len(view.board.cells)
    if enemies_before(view, pose, host.side):
        return 0, 0
    return hexes.get(pose.hex, far), min(hexes.get(at, far) for at in pose.front)


def _all_out_plan(view: State, hero: Hero) -> Plan:
    usual = legality.default_plan(view, hero.id)
    plan = Plan((), legality.usual_celerity(view, hero), usual.rear)
    ready = legality.foreseen(view, hero.id, plan)
    attack = usual_attack(ready, ready.get(Hero, hero.id))
    if attack is None:
        return usual
    rise = [a for a in usual.actions if a.verb is Verb.HEAL and incapacitated(view, hero)]
    attacks = repeat(attack, budget(view, hero, plan.celerity))
    return legality.filled(view, hero.id, plan, (*rise, *attacks))
