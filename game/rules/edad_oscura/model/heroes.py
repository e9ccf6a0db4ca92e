"""E3: a hero's initiative, dice, blood and health."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from game.engine.dice import Modifier
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.engine.text import Text, term
from game.rules.edad_oscura.model.dice import Pool, at, dice, pool
from game.rules.edad_oscura.model.pieces import Boosts, Healing, Hero, Host
from game.rules.edad_oscura.model.terms import (
    PHYSICAL,
    Ability,
    Attribute,
    Casting,
    Condition,
    Damage,
    say,
)
from game.rules.edad_oscura.setup.placements import HeroOrder, Initiative, options
from game.rules.edad_oscura.tables import Generation, Power, Tables, tables

POTENCE, CELERITY, FORTITUDE = "potence", "celerity", "fortitude"
_BLOODLESS = Generation.model_construct(blood=0, per_round=0, trait_max=0)

Ratings = tuple[tuple[Attribute | Ability, int], ...]


def initiative(state: State, hero: Hero) -> int:
    """E3.1: unrolled, and never altered by wounds, armour or blood."""
    older = options(state).initiative is Initiative.WITS_ALERTNESS
    return hero.traits.wits + (hero.traits.alertness if older else hero.traits.dexterity)


def hero_order(state: State) -> list[Hero]:
    """E5.2: by falling initiative, or as the map lists them."""
    heroes = state.all(Hero)
    if options(state).hero_order is HeroOrder.LISTED:
        return heroes
    return sorted(heroes, key=lambda hero: -initiative(state, hero))


def generation(state: State, hero: Hero) -> Generation:
    """E3.3: his generation's limits on blood and traits."""
    number = hero.traits.generation
    return _BLOODLESS if number is None else tables(state).generation[number]


def capacity(state: State, hero: Hero) -> int:
    return generation(state, hero).blood


def hungry(state: State, hero: Hero) -> bool:
    return hero.blood <= tables(state).health.hunger_base - hero.traits.virtue_dots


def incapacitated(state: State, hero: Hero) -> bool:
    return hero.wounds >= tables(state).health.boxes


def standing(state: State, hero: Hero) -> bool:
    return hero.condition is Condition.ACTIVE and not incapacitated(state, hero)


def may_act(state: State, hero: Hero) -> bool:
    """Not if he is staked or gone (E3.5), nor once his host is empty (E5.3)."""
    ready = hero.in_play and not hero.waits and hero.condition is Condition.ACTIVE
    return ready and state.get(Host, hero.host).soldiers > 0


def wound_penalty(state: State, hero: Hero) -> int:
    """E3.2: the dice that his wounds take from each action."""
    penalties = tables(state).health.penalty
    return penalties[min(hero.wounds, len(penalties) - 1)]


def known_powers(state: State, hero: Hero, *kinds: Casting) -> Mapping[str, Power]:
    return _powers_of(state.scenario, hero.traits.disciplines, kinds)


@lru_cache(maxsize=256)
def _powers_of(
    scenario: Scenario, disciplines: tuple[tuple[str, int], ...], kinds: tuple[Casting, ...]
) -> Mapping[str, Power]:
    dots = dict(disciplines)
    return {
        key: power
        for key, power in scenario.tables_as(Tables).powers.items()
        if dots.get(power.discipline, 0) >= power.dots and (not kinds or power.kind in kinds)
    }


def carries(state: State, hero: Hero, skill: Ability) -> bool:
    return any(tables(state).weapons[key].skill is skill for key in hero.traits.weapons)


def trait_dice(
    state: State, hero: Hero, rule: str, *traits: Attribute | Ability
) -> tuple[Modifier, ...]:
    """The dice of an action: his traits, less what armour (E3.4) and wounds (E3.2) take."""
    ratings = tuple([(trait, hero.rating(trait)) for trait in traits])
    return _trait_dice(
        state.scenario, rule, ratings, hero.traits.armour, wound_penalty(state, hero)
    )


@lru_cache(maxsize=512)
def _trait_dice(
    scenario: Scenario, rule: str, ratings: Ratings, worn: str, penalty: int
) -> tuple[Modifier, ...]:
    figures = scenario.tables_as(Tables)
    modifiers = [dice(term(trait), dots, rule) for trait, dots in ratings]
    if Attribute.DEXTERITY in dict(ratings):
        hindrance = figures.armour[worn].dexterity
        modifiers.append(dice(figures.title("armour", worn), -hindrance, "E3.4"))
    return (*modifiers, dice(say("wounds"), -penalty, "E3.2"))


def action_pool(
    state: State, hero: Hero, rule: str, difficulty: int, *traits: Attribute | Ability
) -> Pool:
    ratings = tuple([(trait, hero.rating(trait)) for trait in traits])
    penalty = wound_penalty(state, hero)
    return _action_pool(state.scenario, rule, difficulty, ratings, hero.traits.armour, penalty)


@lru_cache(maxsize=512)
def _action_pool(
    scenario: Scenario, rule: str, difficulty: int, ratings: Ratings, worn: str, penalty: int
) -> Pool:
    modifiers = _trait_dice(scenario, rule, ratings, worn, penalty)
    return pool(State(scenario, scenario.board), *modifiers, at(difficulty, rule))


@per_state
def soak_pool(state: State, victim: PieceId, damage: Damage) -> Pool:
    """E3.4. A mortal has only his armour (E3.6)."""
    figures, hero = tables(state), state.get(Hero, victim)
    hardy = not hero.mortal and damage is not Damage.AGGRAVATED
    worn = hero.traits.armour
    return pool(
        state,
        dice(term(Attribute.STAMINA), hero.rating(Attribute.STAMINA) if hardy else 0, "E3.4"),
        dice(say("discipline", key=FORTITUDE, name=""), hero.dots(FORTITUDE), "E3.4"),
        dice(figures.title("armour", worn), figures.armour[worn].soak, "E3.4"),
        at(figures.health.soak_difficulty, "E3.4"),
    )


def healing_cost(state: State, healing: Healing) -> int:
    prices = tables(state).health
    return healing.lethal * prices.heal_lethal + healing.aggravated * prices.heal_aggravated


def cannot_heal(hero: Hero, healing: Healing) -> Text | None:
    if 0 <= healing.lethal <= hero.lethal and 0 <= healing.aggravated <= hero.aggravated:
        return None
    return say("no-such-wounds", hero=hero.id)


def boost_limit(state: State, hero: Hero) -> int:
    """E7.3: the most that blood can raise an attribute to."""
    return generation(state, hero).trait_max + tables(state).hero.boost_over_trait_max


def cannot_boost(state: State, hero: Hero, boosts: Boosts) -> Text | None:
    limit = boost_limit(state, hero)
    for attribute in PHYSICAL:
        if boosts[attribute] and not 0 < boosts[attribute] <= limit - hero.rating(attribute):
            return say("past-boost-limit", attribute=attribute, limit=limit)
    return None


def paying(state: State, payer: PieceId, blood: int) -> Hero:
    hero = state.get(Hero, payer)
    if not blood:
        return hero
    deeds = replace(hero.deeds, blood_spent=hero.deeds.blood_spent + blood)
    return replace(hero, blood=max(0, hero.blood - blood), deeds=deeds)
