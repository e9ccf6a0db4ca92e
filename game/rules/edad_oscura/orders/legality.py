"""E7.1, E7.2 and E7.13: whether a whole plan is legal, and the plan that a hero starts from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice

from game.engine.events import Event, after
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State, per_state
from game.engine.text import Text
from game.rules.edad_oscura.characters.action_dice import usual_attack
from game.rules.edad_oscura.characters.action_effects import preparation
from game.rules.edad_oscura.characters.action_events import Exposed, Quickened
from game.rules.edad_oscura.characters.distance import stride
from game.rules.edad_oscura.model.heroes import CELERITY, incapacitated, paying
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.pieces import Action, Healing, Hero, Plan
from game.rules.edad_oscura.model.terms import Exposure, Reach, Verb, say
from game.rules.edad_oscura.movement.contact import engaged
from game.rules.edad_oscura.orders.action_limits import (
    attack_reach,
    blood_cost,
    budget,
    cannot_hang_back,
    choices,
    refusal,
    targets,
)
from game.rules.edad_oscura.tables import tables

# What a plan that must be cut short keeps first.
_PRIORITY = (Verb.HEAL, Verb.LEAD, Verb.DEFEND, Verb.FEED, Verb.REMOUNT)


@frozen
class Declared(Event):
    """A plan made in frenzy, or with nothing to do, is not worth offering again."""

    rule = "E7.2"
    hero: PieceId
    plan: Plan
    actions: tuple[Text, ...] = ()
    count: int = 0
    rear: bool = False

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        fights = engaged(state, hero.host) or self.plan.rear
        worth_keeping = fights and self.plan.actions and not hero.deeds.frenzy
        yield replace(hero, granted=0, last_plan=self.plan if worth_keeping else hero.last_plan)


def commitment(key: PieceId, plan: Plan) -> Iterator[Event]:
    """What declaring costs at once: blood for Celerity, and his place in the line."""
    if plan.celerity:
        yield Quickened(key, plan.celerity)
    if plan.rear:
        yield Exposed(key, Exposure.REAR_ARCHERY)


@per_state
def foreseen(state: State, key: PieceId, plan: Plan) -> State:
    """How a legal plan would leave him if his Moves all worked and nothing else came of the dice.

    Each action is judged here, after those before it. A prolonged power may fail and cost
    nothing, so he may declare more of them than he could pay for.
    """
    if not plan.actions:
        return after(state, *commitment(key, plan))
    *earlier, action = plan.actions
    before = foreseen(state, key, plan.having(earlier))
    hero = before.get(Hero, key)
    if refusal(before, hero, action) is not None:
        return before
    if action.verb is Verb.MOVE and action.target is not None:
        return after(before, *stride(before, hero, action.target, action.away))
    if action.verb is Verb.IMMEDIATE:
        return before.with_parts([paying(before, key, blood_cost(before, hero, action))])
    return after(before, *preparation(before, hero, action))


def cannot_add(state: State, key: PieceId, plan: Plan, action: Action) -> Text | None:
    """Why an action would be lost in this plan, whatever his budget."""
    if action.verb is Verb.LEAD and plan.count(Verb.LEAD):
        return say("lead-once")
    before = foreseen(state, key, plan.before(action.verb))
    return refusal(before, before.get(Hero, key), action)


def most_celerity(hero: Hero) -> int:
    return min(hero.dots(CELERITY), hero.blood)


def objection(state: State, key: PieceId, plan: Plan) -> Text | None:
    hero = state.get(Hero, key)
    if not 0 <= plan.celerity <= most_celerity(hero):
        return say("too-much-celerity", most=most_celerity(hero))
    if plan.rear and (why := cannot_hang_back(state, hero)) is not None:
        return why
    if plan.celerity and incapacitated(state, hero) and not plan.count(Verb.HEAL):
        return say("must-heal-first", hero=key)
    planned, allowed = len(plan.actions), choices(state, hero, plan.celerity)
    if planned > allowed:
        frenzied = allowed < budget(state, hero, plan.celerity)
        message = "over-instinct" if frenzied else "over-budget"
        return say(message, hero=key, planned=planned, allowed=allowed)
    return _first_refusal(state, key, plan.in_order())


@per_state
def _first_refusal(state: State, key: PieceId, ordered: Plan) -> Text | None:
    """Plans are built an action at a time, so all but the last action has been judged before."""
    if not ordered.actions:
        return None
    *earlier, action = ordered.actions
    so_far = ordered.having(earlier)
    if (why := _first_refusal(state, key, so_far)) is not None:
        return why
    why = cannot_add(state, key, so_far, action)
    return None if why is None else say("action-refused", verb=action.verb, why=why)


def usual_celerity(state: State, hero: Hero) -> int:
    """E7.1: as much as leaves a reserve of blood, and none in frenzy."""
    spare = hero.blood - tables(state).default_plan.celerity_reserve
    return 0 if hero.deeds.frenzy else max(0, min(hero.dots(CELERITY), spare))


def usual_healing(state: State, hero: Hero) -> Healing:
    """E7.13: all lethal wounds, then aggravated ones while blood is spare or he cannot stand."""
    prices, reserve = tables(state).health, tables(state).default_plan.heal_reserve
    lethal = min(hero.lethal, hero.blood // prices.heal_lethal)
    blood = hero.blood - lethal * prices.heal_lethal
    aggravated = max(0, blood - reserve) // prices.heal_aggravated
    if incapacitated(state, hero) and not lethal and blood >= prices.heal_aggravated:
        aggravated = max(1, aggravated)
    return Healing(lethal, min(aggravated, hero.aggravated))


def default_plan(state: State, key: PieceId) -> Plan:
    """E7.13. An archer whose host is not engaged shoots from the rear if he has a mark."""
    hero = state.get(Hero, key)
    may_shoot = cannot_hang_back(state, hero) is None and bool(targets(state, hero, Reach.FAR))
    rear = may_shoot and not engaged(state, hero.host)
    return filled(state, key, Plan((), usual_celerity(state, hero), rear))


def opening_plan(state: State, key: PieceId) -> Plan:
    """His last plan, as far as it is still legal, made up to his budget from the default.

    Wounds and hunger come first, as they do in the default.
    """
    hero = state.get(Hero, key)
    last = hero.last_plan
    if last is None or hero.deeds.frenzy or not (last.rear or engaged(state, hero.host)):
        return default_plan(state, key)
    rear = last.rear and cannot_hang_back(state, hero) is None
    if rear and not targets(state, hero, Reach.FAR):
        return default_plan(state, key)
    plan = Plan((), min(last.celerity, usual_celerity(state, hero)), rear)
    urgent = [verb for verb in (Verb.HEAL, Verb.FEED) if not last.count(verb)]
    needs = [action for action in _usual_wishes(state, key, plan) if action.verb in urgent]
    for action in _by_priority((*needs, *last.actions)):
        plan = with_if_legal(state, key, plan, _refitted(state, key, plan, action))
    return filled(state, key, plan)


def _by_priority(actions: Iterable[Action]) -> list[Action]:
    """One of each kind before a second of any, so that a halved plan keeps its balance."""
    seen: Counter[Verb] = Counter()

    def rank(action: Action) -> tuple[int, int]:
        seen[action.verb] += 1
        place = _PRIORITY.index(action.verb) if action.verb in _PRIORITY else len(_PRIORITY)
        return seen[action.verb], place

    return sorted(actions, key=rank)


def _refitted(state: State, key: PieceId, plan: Plan, action: Action) -> Action:
    """Last turn's action for this turn's wounds and enemies."""
    before = foreseen(state, key, plan.before(action.verb))
    hero = before.get(Hero, key)
    if action.verb is Verb.HEAL:
        return replace(action, healing=usual_healing(before, hero))
    power = tables(state).powers.get(action.power)
    if action.verb is Verb.ATTACK or power is not None:
        hosts = [h.id for h in targets(before, hero, power.reach if power else attack_reach(hero))]
        if hosts and action.target not in hosts:
            return replace(action, target=hosts[0])
    return action


def with_if_legal(state: State, key: PieceId, plan: Plan, action: Action) -> Plan:
    longer = plan.adding(action)
    return longer if objection(state, key, longer) is None else plan


def filled(state: State, key: PieceId, plan: Plan, wishes: Iterable[Action] | None = None) -> Plan:
    """A legal plan with as many of `wishes` as fit, by default those of E7.13.

    He keeps no Celerity that buys him nothing.
    """
    hero = state.get(Hero, key)
    for action in _usual_wishes(state, key, plan) if wishes is None else wishes:
        if len(plan.actions) >= choices(state, hero, plan.celerity):
            break
        plan = with_if_legal(state, key, plan, action)
    while plan.celerity and choices(state, hero, plan.celerity - 1) >= len(plan.actions):
        plan = replace(plan, celerity=plan.celerity - 1)
    return plan


def _usual_wishes(state: State, key: PieceId, plan: Plan) -> Iterator[Action]:
    ready = foreseen(state, key, plan.before(Verb.HEAL))
    hero, usual = ready.get(Hero, key), tables(state).default_plan
    healing = usual_healing(ready, hero) if hero.wounds >= usual.heal_from_boxes else Healing()
    blood = hero.blood - blood_cost(ready, hero, Action(Verb.HEAL, healing=healing))
    in_danger = plan.rear or engaged(state, hero.host)
    wanted = {
        Verb.HEAL: healing.levels > 0,
        Verb.LEAD: _worth_leading(state, hero),
        Verb.DEFEND: in_danger,
        Verb.FEED: blood <= usual.feed_at_blood,
        Verb.REMOUNT: True,
    }
    first = (
        Action(verb, healing=healing if verb is Verb.HEAL else Healing())
        for verb in _PRIORITY
        if wanted[verb] and not plan.count(verb)
    )
    attack = usual_attack(ready, hero)
    turns = [*([attack] if attack else []), *([Action(Verb.DEFEND)] if in_danger else [])]
    return chain(first, islice(cycle(turns), budget(state, hero, plan.celerity)))


def _worth_leading(state: State, hero: Hero) -> bool:
    """Not while every enemy is too far off to trouble a host under his command."""
    rules = tables(state).hero
    near = rules.command_radius + max(1, rules.far_range)
    return any(host.hex.distance(hero.hex) <= near for host in fighting(state, hero.side.enemy))
