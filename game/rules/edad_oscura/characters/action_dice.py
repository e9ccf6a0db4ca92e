"""E7: the dice that each of a hero's actions rolls."""

from __future__ import annotations

from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.rules.edad_oscura.characters.distance import friends_beside
from game.rules.edad_oscura.model.dice import Pool, at, best, half, harder, pool
from game.rules.edad_oscura.model.heroes import POTENCE, action_pool, trait_dice
from game.rules.edad_oscura.model.hosts import current_level, fighting
from game.rules.edad_oscura.model.pieces import Action, Hero, Host
from game.rules.edad_oscura.model.terms import Ability, Arms, Attribute, Verb, say
from game.rules.edad_oscura.orders.action_limits import attack_reach, cannot_wield, targets
from game.rules.edad_oscura.tables import tables

_ATTACK_TRAITS = {
    Arms.WEAPON: (Attribute.STRENGTH, Ability.MELEE),
    Arms.BOW: (Attribute.DEXTERITY, Ability.ARCHERY),
    Arms.CLAWS: (Attribute.STRENGTH, Ability.BRAWL),
    Arms.HANDS: (Attribute.STRENGTH, Ability.BRAWL),
}


@per_state
def lead_pools(state: State, key: PieceId) -> list[Pool]:
    hero, difficulty = state.get(Hero, key), tables(state).difficulty
    ways = (
        (difficulty.lead_leadership, Attribute.CHARISMA, Ability.LEADERSHIP),
        (difficulty.lead_leadership, Attribute.INTELLIGENCE, Ability.LEADERSHIP),
        (difficulty.lead_intimidation, Attribute.CHARISMA, Ability.INTIMIDATION),
    )
    return [action_pool(state, hero, "E7.4", *way) for way in ways]


def lead_pool(state: State, key: PieceId) -> Pool:
    return best(*lead_pools(state, key))


def under_command(state: State, hero: Hero) -> list[Host]:
    radius = tables(state).hero.command_radius
    return [host for host in fighting(state, hero.side) if host.hex.distance(hero.hex) <= radius]


@per_state
def attack_pool(state: State, key: PieceId, arms: Arms, target: PieceId) -> Pool:
    hero, shifts = state.get(Hero, key), tables(state).attack
    together = any(not friend.staked for friend in friends_beside(state, hero))
    level = current_level(state, state.get(Host, target))
    return pool(
        state,
        *trait_dice(state, hero, "E7.5", *_ATTACK_TRAITS[arms]),
        at(level, "E7.5", say("level-of", host=target)),
        harder(say("mounted"), shifts.mounted * hero.mounted, "E7.5"),
        harder(say("in-frenzy"), shifts.frenzy * hero.deeds.frenzy, "E6.2"),
        harder(say("from-the-rear"), shifts.rear_archery * hero.deeds.rear, "E7.6"),
        harder(say("together"), shifts.together * together, "E8.3"),
    )


def potence_with(hero: Hero, arms: Arms) -> int:
    """E7.5: the successes that Potence adds to an Attack."""
    return 0 if arms is Arms.BOW else hero.dots(POTENCE)


def _kills(successes: int, arms: Arms) -> int:
    return half(successes) if arms is Arms.HANDS else successes


def kills_of(hero: Hero, arms: Arms, successes: int) -> int:
    return _kills(successes + potence_with(hero, arms), arms)


def usual_attack(state: State, hero: Hero) -> Action | None:
    """His deadliest Attack on the enemy of lowest level. In frenzy a bow is the last resort."""
    hosts = targets(state, hero, attack_reach(hero))
    usable = [arms for arms in Arms if cannot_wield(state, hero, arms) is None]
    if not (hosts and usable):
        return None

    def promise(arms: Arms) -> tuple[bool, int]:
        successes = attack_pool(state, hero.id, arms, hosts[0].id).merit
        tenths = _kills(successes + 10 * potence_with(hero, arms), arms)
        return not (hero.deeds.frenzy and arms is Arms.BOW), tenths

    return Action(Verb.ATTACK, hosts[0].id, max(usable, key=promise))


def move_pool(state: State, key: PieceId) -> Pool:
    hero, difficulty = state.get(Hero, key), tables(state).difficulty.unpaired_move
    return action_pool(state, hero, "E7.7", difficulty, Attribute.DEXTERITY, Ability.ATHLETICS)


def concentration_pool(state: State, key: PieceId) -> Pool:
    hero = state.get(Hero, key)
    return action_pool(state, hero, "E7.9", tables(state).difficulty.prolonged, Attribute.WITS)


@per_state
def defend_pool(state: State, key: PieceId) -> Pool:
    hero, figures = state.get(Hero, key), tables(state).difficulty
    difficulty = figures.defend_mounted if hero.mounted else figures.defend
    ability = Ability.RIDE if hero.mounted else Ability.DODGE
    return best(
        action_pool(state, hero, "E7.12", difficulty, Attribute.DEXTERITY, ability),
        action_pool(state, hero, "E7.12", difficulty, Attribute.WITS, ability),
    )
