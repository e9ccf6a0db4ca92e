"""How the computer plans a hero's turn: what wins the clash and the morale rolls, then safety."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.engine.events import after
from game.engine.state import State
from game.rules.edad_oscura import deeds, plans
from game.rules.edad_oscura.actions import (
    attack_pool,
    concentration_pool,
    potence_with,
    unleashing,
    usual_attack,
)
from game.rules.edad_oscura.armies import fighting, soldiers
from game.rules.edad_oscura.distance import distance
from game.rules.edad_oscura.forecasts import Harm, outlook
from game.rules.edad_oscura.heroes import known_powers
from game.rules.edad_oscura.limits import POWER_VERBS, blood_cost, choices, targets
from game.rules.edad_oscura.melees import engaged
from game.rules.edad_oscura.pieces import Action, Hero, Plan
from game.rules.edad_oscura.tactics.judgement import mean_successes, worth
from game.rules.edad_oscura.terms import Casting, Verb

# A hero's worth, as a share of his army's soldiers.
_LEADER, _CHAMPION = 0.4, 0.12
# The share of that worth that each result costs. Any other costs it all.
_HARM = {Harm.UNHURT: 0.0, Harm.WOUNDED: 0.15, Harm.INCAPACITATED: 0.6}
# The share of that worth that he risks by using any power, and by spending a point of blood.
_EXPOSURE, _BLOOD = 0.03, 0.006
_MOST_DEFENDS = 3


def best_plan(view: State, hero: Hero) -> Plan:
    key, usual = hero.id, plans.default_plan(view, hero.id)
    duties = [a for a in usual.actions if a.verb in (Verb.HEAL, Verb.LEAD, Verb.FEED, Verb.REMOUNT)]
    plan = Plan((), plans.usual_celerity(view, hero), usual.rear)
    for action in (*duties, *_rescue(view, hero)):
        plan = plans.with_if_legal(view, key, plan, action)
    stake = soldiers(fighting(view, hero.side)) * (_LEADER if hero.leads else _CHAMPION)
    plan = _with_powers(view, hero, plan, stake)
    return plans.filled(view, key, _with_blows(view, hero, plan, stake), ())


def _rescue(view: State, hero: Hero) -> Iterator[Action]:
    for friend in view.all(Hero, hero.side):
        if friend.staked and (apart := distance(view, hero, friend)) is not None:
            yield Action(Verb.MOVE if apart else Verb.UNSTAKE, friend.id)


def _with_powers(view: State, hero: Hero, plan: Plan, stake: float) -> Plan:
    """The power that gains most, again and again, keeping one action for a Defend."""
    key, reserved = hero.id, int(engaged(view, hero.host))
    imagined = view
    while len(plan.actions) < choices(view, hero, plan.celerity) - reserved:
        now, best = worth(imagined, hero.side), (_attack_worth(view, hero, plan), plan, imagined)
        for action in _powers(view, hero):
            if (longer := plans.with_if_legal(view, key, plan, action)) is plan:
                continue
            aimed = [] if action.target is None else [deeds.Targeted(key, action.target)]
            effects = unleashing(imagined, imagined.get(Hero, key), action)
            struck = after(imagined, *aimed, *effects)
            gain = (worth(struck, hero.side) - now) * _reliability(view, hero, action)
            gain -= stake * (_EXPOSURE + _BLOOD * blood_cost(view, hero, action))
            if gain > best[0] and imagined.get(Hero, key).blood >= blood_cost(view, hero, action):
                best = gain, longer, struck
        if best[1] is plan:
            break
        _, plan, imagined = best
    return plan


def _powers(view: State, hero: Hero) -> Iterator[Action]:
    for key, power in known_powers(view, hero, Casting.IMMEDIATE, Casting.PROLONGED).items():
        for target in [host.id for host in targets(view, hero, power.reach)] or (None,):
            yield Action(POWER_VERBS[power.kind], target, power=key)


def _reliability(view: State, hero: Hero, action: Action) -> float:
    if action.verb is Verb.IMMEDIATE:
        return 1
    return float(concentration_pool(view, hero.id).roll().chance(lambda result: result.successes))


def _attack(view: State, hero: Hero, plan: Plan) -> tuple[State, Action | None]:
    ready = plans.foreseen(view, hero.id, plan.before(Verb.LEAD))
    return ready, usual_attack(ready, ready.get(Hero, hero.id))


def _attack_worth(view: State, hero: Hero, plan: Plan) -> float:
    ready, attack = _attack(view, hero, plan)
    if attack is None or attack.target is None:
        return 0
    potence = potence_with(hero, attack.arms)
    return mean_successes(attack_pool(ready, hero.id, attack.arms, attack.target)) + potence


def _with_blows(view: State, hero: Hero, plan: Plan, stake: float) -> Plan:
    """Defend while that saves more than an Attack would kill, and Attack with the rest."""
    key, gain = hero.id, _attack_worth(view, hero, plan)
    if hero.deeds.frenzy:
        extra = [Action(Verb.DEFEND)] * hero.deeds.chosen
        return plans.filled(view, key, plan, extra)
    danger = _danger(view, hero, plan)
    while danger and plan.count(Verb.DEFEND) < _MOST_DEFENDS:
        safer = plans.with_if_legal(view, key, plan, Action(Verb.DEFEND))
        if safer is plan or stake * (danger - (lesser := _danger(view, hero, safer))) <= gain:
            break
        plan, danger = safer, lesser
    if (attack := _attack(view, hero, plan)[1]) is None:
        return plan
    return plans.filled(view, key, plan, [attack] * choices(view, hero, plan.celerity))


def _danger(view: State, hero: Hero, plan: Plan) -> float:
    """The share of his worth that the counterattack should cost. Leading does not change it."""
    bare = replace(plan, actions=tuple(a for a in plan.actions if a.verb is not Verb.LEAD))
    harm = outlook(view, hero.id, bare).harm
    return sum(_HARM.get(each, 1) * float(chance) for each, chance in harm.items())
