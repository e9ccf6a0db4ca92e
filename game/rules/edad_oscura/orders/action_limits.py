"""E7: what a hero may do as things stand, what it costs, and why not."""

from __future__ import annotations

from collections.abc import Callable

from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Text
from game.rules.edad_oscura.characters.distance import distance, friends_beside, hexes_from
from game.rules.edad_oscura.model.dice import half
from game.rules.edad_oscura.model.heroes import (
    POTENCE,
    cannot_boost,
    cannot_heal,
    carries,
    healing_cost,
    incapacitated,
    initiative,
    known_powers,
    may_act,
)
from game.rules.edad_oscura.model.hosts import current_level, fighting
from game.rules.edad_oscura.model.pieces import Action, Hero, Host
from game.rules.edad_oscura.model.terms import (
    Ability,
    Arms,
    Casting,
    Exposure,
    Mount,
    Reach,
    Verb,
    say,
)
from game.rules.edad_oscura.movement.contact import engaged, linked
from game.rules.edad_oscura.setup.placements import options
from game.rules.edad_oscura.tables import Power, tables

POWER_VERBS = {Casting.IMMEDIATE: Verb.IMMEDIATE, Casting.PROLONGED: Verb.PROLONGED}
_AIMED = (Verb.UNSTAKE, Verb.ATTACK, Verb.MOVE, Verb.DEFEND, *POWER_VERBS.values())


def budget(state: State, hero: Hero, celerity: int) -> int:
    """E7.1: half his initiative and what Celerity buys, less what Destiny takes (E6.4)."""
    actions = half(initiative(state, hero)) + celerity
    if Exposure.DESTINY_BOTCH in hero.deeds.exposures:
        actions = 0
    return max(0, (half(actions) if hero.deeds.halved else actions) + hero.granted)


def choices(state: State, hero: Hero, celerity: int) -> int:
    """How many of his actions he picks himself (E6.2, E6.3)."""
    actions = budget(state, hero, celerity)
    return min(actions, hero.deeds.chosen) if hero.deeds.frenzy else actions


def claws_power(state: State, hero: Hero) -> Power | None:
    return next(iter(known_powers(state, hero, Casting.PREPARE).values()), None)


def blood_cost(state: State, hero: Hero, action: Action) -> int:
    match action.verb:
        case Verb.HEAL:
            return healing_cost(state, action.healing)
        case Verb.BOOST:
            return action.boosts.dots
        case Verb.CLAWS if power := claws_power(state, hero):
            return power.blood
        case Verb.IMMEDIATE | Verb.PROLONGED if power := tables(state).powers.get(action.power):
            return power.blood
    return 0


def targets(state: State, hero: Hero, reach: Reach) -> list[Host]:
    """The enemy hosts within a reach, lowest current level first (E7.5)."""
    if reach is Reach.FAR:
        hexes = tables(state).hero.far_range
        hosts = [h for h in fighting(state, hero.side.enemy) if h.hex.distance(hero.hex) <= hexes]
    else:
        hosts = linked(state, hero.host) if reach is Reach.CLOSE else []
    return sorted(hosts, key=lambda host: current_level(state, host))


def attack_reach(hero: Hero) -> Reach:
    return Reach.FAR if hero.deeds.rear else Reach.CLOSE


def cannot_hang_back(state: State, hero: Hero) -> Text | None:
    """E7.6: why he may not shoot from the rear."""
    if not options(state).rear_archery:
        return say("no-rear-archery")
    if not carries(state, hero, Ability.ARCHERY):
        return say("no-bow", hero=hero.id)
    if hero.deeds.frenzy:
        return say("no-rear-in-frenzy")
    return None if budget(state, hero, 0) else say("no-actions", hero=hero.id)


def cannot_wield(state: State, hero: Hero, arms: Arms) -> Text | None:
    """E7.5: why he may not attack with these arms."""
    needed = tables(state).attack.bare_hands_min_potence
    if hero.deeds.rear and arms is not Arms.BOW:
        return say("not-from-the-rear")
    match arms:
        case Arms.WEAPON if not carries(state, hero, Ability.MELEE):
            return say("no-weapon", hero=hero.id)
        case Arms.BOW if not carries(state, hero, Ability.ARCHERY):
            return say("no-bow", hero=hero.id)
        case Arms.CLAWS if not hero.claws:
            return say("no-claws")
        case Arms.HANDS if hero.dots(POTENCE) < needed:
            return say("hands-need-potence", dots=needed)
    return None


def refusal(state: State, hero: Hero, action: Action) -> Text | None:
    """Why he cannot take an action at this moment."""
    if not may_act(state, hero):
        return say("cannot-act", hero=hero.id)
    if hero.mortal and action.verb in (Verb.HEAL, Verb.BOOST, Verb.FEED):
        return say("mortal-has-no-blood")
    if incapacitated(state, hero) and action.verb is not Verb.HEAL:
        return say("must-heal-first", hero=hero.id)
    if action.target is not None and action.verb not in _AIMED:
        return say("takes-no-target")
    if (why := _REFUSALS[action.verb](state, hero, action)) is not None:
        return why
    cost = blood_cost(state, hero, action)
    return say("not-enough-blood", cost=cost, blood=hero.blood) if cost > hero.blood else None


def _heal(state: State, hero: Hero, action: Action) -> Text | None:
    return cannot_heal(hero, action.healing) if action.healing.levels else say("nothing-to-heal")


def _boost(state: State, hero: Hero, action: Action) -> Text | None:
    if not action.boosts.dots:
        return say("nothing-to-boost")
    return cannot_boost(state, hero, action.boosts)


def cannot_grow_claws(state: State, hero: Hero) -> Text | None:
    if claws_power(state, hero) is None:
        return say("unknown-power", hero=hero.id)
    return say("claws-are-out") if hero.claws else None


def _remount(state: State, hero: Hero, action: Action) -> Text | None:
    return None if hero.mount is Mount.UNHORSED else say("no-horse-to-remount")


def _unstake(state: State, hero: Hero, action: Action) -> Text | None:
    staked = [friend.id for friend in friends_beside(state, hero) if friend.staked]
    return None if action.target in staked else say("nobody-to-unstake")


def _lead(state: State, hero: Hero, action: Action) -> Text | None:
    return None if hero.leads else say("not-the-leader")


def _out_of_reach(state: State, hero: Hero, reach: Reach, target: PieceId | None) -> Text | None:
    if any(host.id == target for host in targets(state, hero, reach)):
        return None
    return say("out-of-reach", reach=reach, hexes=tables(state).hero.far_range)


def _attack(state: State, hero: Hero, action: Action) -> Text | None:
    unarmed = cannot_wield(state, hero, action.arms)
    return unarmed or _out_of_reach(state, hero, attack_reach(hero), action.target)


def _move(state: State, hero: Hero, action: Action) -> Text | None:
    goal = None if action.target is None else state.pieces.get(action.target)
    if isinstance(goal, Hero) and distance(state, hero, goal) is not None:
        return None
    if isinstance(goal, Host) and goal.side is hero.side and goal.soldiers and not action.away:
        if goal.id == hero.host:
            return say("already-there", hero=hero.id, host=goal.id)
        if goal.hex in hexes_from(state, hero.host):
            return None
    return say("nowhere-to-move")


def _power(state: State, hero: Hero, action: Action) -> Text | None:
    power = known_powers(state, hero).get(action.power)
    if power is None or POWER_VERBS.get(power.kind) is not action.verb:
        return say("unknown-power", hero=hero.id)
    if power.reach is Reach.SELF:
        return None if action.target is None else say("takes-no-target")
    if power.reach is Reach.CLOSE and hero.deeds.rear:
        return say("not-from-the-rear")
    return _out_of_reach(state, hero, power.reach, action.target)


def _feed(state: State, hero: Hero, action: Action) -> Text | None:
    if hero.deeds.rear:
        return say("not-from-the-rear")
    return None if engaged(state, hero.host) else say("feeding-needs-melee")


def _defend(state: State, hero: Hero, action: Action) -> Text | None:
    if action.target is None:
        return None
    beside = [friend.id for friend in friends_beside(state, hero) if not friend.staked]
    return None if action.target in beside and engaged(state, hero.host) else say("nobody-to-cover")


def _other(state: State, hero: Hero, action: Action) -> Text | None:
    return None if options(state).narrator else say("needs-a-narrator")


_REFUSALS: dict[Verb, Callable[[State, Hero, Action], Text | None]] = {
    Verb.HEAL: _heal,
    Verb.BOOST: _boost,
    Verb.CLAWS: lambda state, hero, _: cannot_grow_claws(state, hero),
    Verb.REMOUNT: _remount,
    Verb.UNSTAKE: _unstake,
    Verb.LEAD: _lead,
    Verb.ATTACK: _attack,
    Verb.MOVE: _move,
    Verb.IMMEDIATE: _power,
    Verb.PROLONGED: _power,
    Verb.FEED: _feed,
    Verb.DEFEND: _defend,
    Verb.OTHER: _other,
}
