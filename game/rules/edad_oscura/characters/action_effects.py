"""E7: the events of the actions, and the parts of actions, that need no roll."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.events import Event
from game.engine.state import State
from game.rules.edad_oscura.characters import action_events
from game.rules.edad_oscura.model.heroes import capacity, healing_cost
from game.rules.edad_oscura.model.pieces import Action, Boosts, Healing, Hero, Host
from game.rules.edad_oscura.model.terms import PHYSICAL, Display, Exposure, Mount, Verb, say
from game.rules.edad_oscura.orders.action_limits import claws_power
from game.rules.edad_oscura.tables import Power, tables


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
            yield action_events.MountChanged(hero.id, Mount.RIDING)
        case Verb.UNSTAKE if action.target is not None:
            yield action_events.Unstaked(hero.id, action.target)


def healing(state: State, hero: Hero, levels: Healing) -> Event:
    return action_events.Healed(
        hero.id, levels.lethal, levels.aggravated, healing_cost(state, levels)
    )


def boosting(hero: Hero, boosts: Boosts) -> Event:
    raised = [
        say("rated", trait=attribute, dots=hero.rating(attribute) + boosts[attribute])
        for attribute in PHYSICAL
        if boosts[attribute]
    ]
    return action_events.Boosted(hero.id, boosts, tuple(raised), boosts.dots)


def growing_claws(state: State, hero: Hero) -> Iterator[Event]:
    if (power := claws_power(state, hero)) is not None:
        yield action_events.GrewClaws(hero.id, power.blood)
        yield from _displaying(hero, power)


def _displaying(hero: Hero, power: Power) -> Iterator[Event]:
    if power.display != "none":
        yield action_events.Displayed(hero.id, Display(power.display))


def aiming(hero: Hero, action: Action) -> Iterator[Event]:
    """What trying a power lays him open to, whether or not it works (E7.9)."""
    immediate = action.verb is Verb.IMMEDIATE
    yield action_events.Exposed(
        hero.id, Exposure.IMMEDIATE_POWER if immediate else Exposure.PROLONGED_POWER
    )
    if action.target is not None:
        yield action_events.Targeted(hero.id, action.target)


def power_effects(state: State, hero: Hero, action: Action) -> Iterator[Event]:
    """E7.8: a power's price and effects, none of them rolled."""
    power, target = tables(state).powers[action.power], action.target
    dots = hero.dots(power.discipline)
    title = tables(state).title("power", action.power)
    yield action_events.UsedPower(hero.id, action.power, title, target, power.blood)
    yield from _displaying(hero, power)
    if target is not None:
        present = state.get(Host, target).soldiers
        if kills := min(power.kills_per_dot * dots, present):
            yield action_events.Smote(hero.id, target, kills)
        if routed := min(power.routs_per_dot * dots, present - kills):
            yield action_events.Routed(hero.id, target, routed)
    own = state.get(Host, hero.host)
    if raised := min(power.raises_per_dot * dots, max(0, own.mustered - own.soldiers)):
        yield action_events.Raised(hero.id, own.id, raised)


def feeding(state: State, hero: Hero, drunk: int) -> Iterator[Event]:
    """E7.11: what he cannot hold is lost."""
    blood = min(capacity(state, hero), hero.blood + drunk)
    yield action_events.Fed(hero.id, blood - hero.blood, blood)
    yield action_events.Exposed(hero.id, Exposure.FED)
    yield action_events.Displayed(hero.id, Display.FEEDING)
