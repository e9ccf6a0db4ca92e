"""E7: the events of the actions, and the parts of actions, that need no roll."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.events import Event
from game.engine.state import State
from game.rules.edad_oscura import deeds
from game.rules.edad_oscura.heroes import capacity, healing_cost
from game.rules.edad_oscura.limits import claws_power
from game.rules.edad_oscura.pieces import Action, Boosts, Healing, Hero, Host
from game.rules.edad_oscura.tables import Power, tables
from game.rules.edad_oscura.terms import PHYSICAL, Display, Exposure, Mount, Verb, say


def preparation(state: State, hero: Hero, action: Action) -> Iterator[Event]:
    """E7.3: the actions that need no roll."""
    match action.verb:
        case Verb.HEAL:
            yield healing(state, hero, action.healing)
        case Verb.BOOST:
            yield boosting(hero, action.boosts)
        case Verb.CLAWS:
            yield from growing_claws(state, hero)
        case Verb.REMOUNT:
            yield deeds.MountChanged(hero.id, Mount.RIDING)
        case Verb.UNSTAKE if action.target is not None:
            yield deeds.Unstaked(hero.id, action.target)


def healing(state: State, hero: Hero, levels: Healing) -> Event:
    return deeds.Healed(hero.id, levels.lethal, levels.aggravated, healing_cost(state, levels))


def boosting(hero: Hero, boosts: Boosts) -> Event:
    raised = [
        say("rated", trait=attribute, dots=hero.rating(attribute) + boosts[attribute])
        for attribute in PHYSICAL
        if boosts[attribute]
    ]
    return deeds.Boosted(hero.id, boosts, tuple(raised), boosts.dots)


def growing_claws(state: State, hero: Hero) -> Iterator[Event]:
    if (power := claws_power(state, hero)) is not None:
        yield deeds.GrewClaws(hero.id, power.blood)
        yield from _displaying(hero, power)


def _displaying(hero: Hero, power: Power) -> Iterator[Event]:
    if power.display != "none":
        yield deeds.Displayed(hero.id, Display(power.display))


def aiming(hero: Hero, action: Action) -> Iterator[Event]:
    """What trying a power lays him open to, whether or not it works (E7.9)."""
    immediate = action.verb is Verb.IMMEDIATE
    yield deeds.Exposed(
        hero.id, Exposure.IMMEDIATE_POWER if immediate else Exposure.PROLONGED_POWER
    )
    if action.target is not None:
        yield deeds.Targeted(hero.id, action.target)


def unleashing(state: State, hero: Hero, action: Action) -> Iterator[Event]:
    """E7.8: a power's price and effects, none of them rolled."""
    power, target = tables(state).powers[action.power], action.target
    dots = hero.dots(power.discipline)
    title = tables(state).title("power", action.power)
    yield deeds.UsedPower(hero.id, action.power, title, target, power.blood)
    yield from _displaying(hero, power)
    if target is not None:
        present = state.get(Host, target).soldiers
        if kills := min(power.kills_per_dot * dots, present):
            yield deeds.Smote(hero.id, target, kills)
        if routed := min(power.routs_per_dot * dots, present - kills):
            yield deeds.Routed(hero.id, target, routed)
    own = state.get(Host, hero.host)
    if raised := min(power.raises_per_dot * dots, max(0, own.mustered - own.soldiers)):
        yield deeds.Raised(hero.id, own.id, raised)


def feeding(state: State, hero: Hero, drunk: int) -> Iterator[Event]:
    """E7.11: what he cannot hold is lost."""
    blood = min(capacity(state, hero), hero.blood + drunk)
    yield deeds.Fed(hero.id, blood - hero.blood, blood)
    yield deeds.Exposed(hero.id, Exposure.FED)
    yield deeds.Displayed(hero.id, Display.FEEDING)
