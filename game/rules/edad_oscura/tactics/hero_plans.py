"""How the computer plans a hero's turn: from each opening, it adds whatever gains most."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.frozen import replace
from game.engine.state import State
from game.rules.edad_oscura.characters.action_dice import usual_attack
from game.rules.edad_oscura.characters.distance import distance, hexes_from, pace
from game.rules.edad_oscura.model.heroes import boost_limit, capacity, known_powers
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.pieces import Action, Boosts, Hero, Host, Plan
from game.rules.edad_oscura.model.terms import PHYSICAL, Arms, Reach, Verb
from game.rules.edad_oscura.movement.contact import engaged, melee_of
from game.rules.edad_oscura.orders import legality
from game.rules.edad_oscura.orders.action_limits import (
    POWER_VERBS,
    cannot_hang_back,
    choices,
    targets,
)
from game.rules.edad_oscura.tactics.evaluation import clash_estimate
from game.rules.edad_oscura.tactics.plan_values import PlanValues

# The chance of his host scattering at which a hero thinks of leaving it.
_DOOMED = 0.3
_HOSTS_WEIGHED = 2
# He does not feed for less room than this.
_THIRST = 4

Actions = tuple[Action, ...]


def best_plan(view: State, hero: Hero) -> Plan:
    return ranked_plans(view, hero)[0]


def ranked_plans(view: State, hero: Hero) -> list[Plan]:
    plans = PlanValues(view, hero)
    extended = (_without_waste(plans, _extended(plans, plan)) for plan in _openings(plans))
    return sorted(dict.fromkeys(extended), key=plans.value, reverse=True)


def _openings(plans: PlanValues) -> Iterator[Plan]:
    """His duties; then he stays in the line, takes the rear, or makes for a host or his rival."""
    view, hero = plans.view, plans.hero
    key, usual = hero.id, legality.default_plan(view, hero.id)
    duties = [a for a in usual.actions if a.verb in (Verb.HEAL, Verb.LEAD, Verb.REMOUNT)]
    plan = Plan((), legality.usual_celerity(view, hero) if _may_hurry(view, hero, usual) else 0)
    for action in (*duties, *_rescue(view, hero)):
        plan = legality.with_if_legal(view, key, plan, action)
    yield plan
    others = [_adding(plan, ride) for ride in (*_rides(plans), *_approaches(plans))]
    if cannot_hang_back(view, hero) is None and targets(view, hero, Reach.FAR):
        others.append(replace(plan, rear=True))
    yield from (other for other in others if legality.objection(view, key, other) is None)


def _may_hurry(view: State, hero: Hero, usual: Plan) -> bool:
    """One who cannot get up buys no Celerity."""
    return (
        legality.objection(view, hero.id, replace(usual, celerity=max(1, usual.celerity))) is None
    )


def _rescue(view: State, hero: Hero) -> Iterator[Action]:
    for friend in view.all(Hero, hero.side):
        if friend.staked and (apart := distance(view, hero, friend)) is not None:
            yield Action(Verb.MOVE if apart else Verb.UNSTAKE, friend.id)


def _rides(plans: PlanValues) -> list[Actions]:
    """The Moves that take him to the fighting, or out of a host that is about to scatter.

    One who must get away looks for any host that is free to carry him.
    """
    view, hero = plans.view, plans.hero
    melee, others = melee_of(view, hero.host), fighting(view, hero.side)
    if plans.refuge:
        hosts = [host for host in others if host.id != hero.host and not engaged(view, host.id)]
    elif not melee:
        hosts = [host for host in others if engaged(view, host.id)]
    elif clash_estimate(view, melee).scatters[hero.side] >= _DOOMED:
        hosts = [host for host in others if host.id not in melee]
    else:
        return []
    hexes = hexes_from(view, hero.host) if hosts else {}
    rides = [
        (Action(Verb.MOVE, host.id),) * -(-hexes[host.hex] // max(1, pace(view, hero)))
        for host in hosts
        if host.hex in hexes
    ]
    return sorted(rides, key=len)[: _HOSTS_WEIGHED * (2 if plans.refuge else 1)]


def _approaches(plans: PlanValues) -> Iterator[Actions]:
    """The Moves that bring him up to his rival, with or without Attacks to cover them."""
    view, hero, rival = plans.view, plans.hero, plans.rival
    if rival is not None and (apart := distance(view, hero, view.get(Hero, rival))):
        yield (Action(Verb.MOVE, rival),) * apart
        if attack := usual_attack(view, hero):
            yield (attack, Action(Verb.MOVE, rival)) * apart


def _adding(plan: Plan, more: Actions) -> Plan:
    """Once he has grown claws, he attacks with them."""
    actions = plan.actions + more
    if any(action.verb is Verb.CLAWS for action in more):
        actions = tuple(
            replace(a, arms=Arms.CLAWS) if a.verb is Verb.ATTACK else a for a in actions
        )
    return replace(plan, actions=actions).in_order()


def _extended(plans: PlanValues, plan: Plan) -> Plan:
    view, hero = plans.view, plans.hero
    while (room := choices(view, hero, plan.celerity) - len(plan.actions)) > 0:
        now, gains = plans.value(plan), {}
        for more in dict.fromkeys(_additions(plans, plan, room)):
            longer = _adding(plan, more)
            if 0 < len(more) <= room and legality.objection(view, hero.id, longer) is None:
                gains[longer] = (plans.value(longer) - now) / len(more)
        best = max(gains, key=gains.__getitem__, default=None)
        if best is None or gains[best] <= 0:
            break
        plan = best
    return legality.filled(view, hero.id, plan, ())


def _without_waste(plans: PlanValues, plan: Plan) -> Plan:
    """He gives up the actions that are not worth the blood that Celerity takes for them."""
    view, key = plans.view, plans.hero.id
    while plan.celerity:
        spare = (i for i, a in enumerate(plan.actions) if a.verb in (Verb.ATTACK, Verb.DEFEND))
        shorter = dict.fromkeys(legality.filled(view, key, plan.without(i), ()) for i in spare)
        if (best := max((plan, *shorter), key=plans.value)) is plan:
            break
        plan = best
    return plan


def _additions(plans: PlanValues, plan: Plan, room: int) -> Iterator[Actions]:
    """Single actions, and the runs of them that pay only together."""
    state = plans.imagined(plan)
    hero = state.get(Hero, plans.hero.id)
    yield (Action(Verb.DEFEND),)
    if capacity(state, hero) - hero.blood >= _THIRST:
        yield (Action(Verb.FEED),)
    yield from ((action,) for action in _powers(state, hero))
    ready = plans.imagined(plan.before(Verb.LEAD))
    if attack := usual_attack(ready, ready.get(Hero, hero.id)):
        yield (attack,)
        yield (attack,) * room
    if plan.count(Verb.ATTACK):
        yield (Action(Verb.CLAWS),)
    if room == 1 and not plan.count(Verb.BOOST):
        yield from ((Action(Verb.BOOST, boosts=each),) for each in _boosts(state, hero))
    if plans.rival is not None and not plan.rear:
        apart = distance(state, hero, state.get(Hero, plans.rival)) or 0
        move = Action(Verb.MOVE, plans.rival, away=not apart)
        for moves in range(1, min(room, max(1, apart)) + 1):
            yield (move,) * moves
            yield (move,) * moves + (Action(Verb.DEFEND),)
            yield (attack, move) * moves if attack else ()


def _powers(state: State, hero: Hero) -> Iterator[Action]:
    """He raises no dead while there are none."""
    own = state.get(Host, hero.host)
    for key, power in known_powers(state, hero, *POWER_VERBS).items():
        if power.blood <= hero.blood and not (
            power.raises_per_dot and own.soldiers >= own.mustered
        ):
            for target in [host.id for host in targets(state, hero, power.reach)] or (None,):
                yield Action(POWER_VERBS[power.kind], target, power=key)


def _boosts(state: State, hero: Hero) -> Iterator[Boosts]:
    """Each attribute as far as it will go, and then those that help him most together."""
    limit = boost_limit(state, hero)
    strength, dexterity, stamina = (max(0, limit - hero.rating(each)) for each in PHYSICAL)
    yield from (Boosts(strength=strength), Boosts(dexterity=dexterity), Boosts(stamina=stamina))
    yield Boosts(0, dexterity, stamina)
    yield Boosts(strength, 0, stamina)
