"""E7: a hero's actions, resolved one by one."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial

from game.engine.battle import Battle
from game.engine.dice import Modifier, total
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.engine.text import Text
from game.rules.edad_oscura import deeds
from game.rules.edad_oscura.armies import current_level, fighting
from game.rules.edad_oscura.distance import friends_beside, stride
from game.rules.edad_oscura.heroes import POTENCE, action_pool, capacity, healing_cost, trait_dice
from game.rules.edad_oscura.limits import (
    attack_reach,
    budget,
    cannot_wield,
    claws_power,
    refusal,
    targets,
)
from game.rules.edad_oscura.melees import engaged
from game.rules.edad_oscura.narrator import Pause, interject
from game.rules.edad_oscura.pieces import Action, Boosts, Healing, Hero, Host, Plan
from game.rules.edad_oscura.pools import D10, Gather, Pool, Result, at, best, half, harder, pool
from game.rules.edad_oscura.rolling import Purpose, roll_die, roll_pool
from game.rules.edad_oscura.tables import Power, tables
from game.rules.edad_oscura.terms import (
    PHYSICAL,
    Ability,
    Arms,
    Attribute,
    Display,
    Exposure,
    Mount,
    Verb,
    say,
)
from game.rules.edad_oscura.wounds import sink_if_dry

_ATTACK_TRAITS = {
    Arms.WEAPON: (Attribute.STRENGTH, Ability.MELEE),
    Arms.BOW: (Attribute.DEXTERITY, Ability.ARCHERY),
    Arms.CLAWS: (Attribute.STRENGTH, Ability.BRAWL),
    Arms.HANDS: (Attribute.STRENGTH, Ability.BRAWL),
}


@frozen
class Step:
    """An action, with what the rest of the plan makes of it."""

    action: Action
    # The Beast's own Attack, which finds its target when its time comes (E6.2).
    wild: bool = False
    # The Attacks declared, each of which covers one Move (E7.7).
    attacks: int = 0
    # A Feed in a plan of nothing else (E7.11).
    gorges: bool = False


def steps(state: State, hero: Hero, plan: Plan) -> list[Step]:
    """E7.2: a plan in the order that it resolves, with the Attacks that frenzy adds."""
    allowed = budget(state, hero, plan.celerity)
    wild = allowed - len(plan.actions) if hero.deeds.frenzy else 0
    beast = Action(Verb.ATTACK)
    whole = replace(plan, actions=plan.actions + (beast,) * wild).in_order()
    attacks, gorges = whole.count(Verb.ATTACK), whole.count(Verb.FEED) == allowed
    return [Step(action, action is beast, attacks, gorges) for action in whole.actions]


def usual_attack(state: State, hero: Hero) -> Action | None:
    """His deadliest Attack on the enemy of lowest level. In frenzy a bow is the last resort."""
    hosts = targets(state, hero, attack_reach(hero))
    usable = [arms for arms in Arms if cannot_wield(state, hero, arms) is None]
    if not (hosts and usable):
        return None

    def promise(arms: Arms) -> tuple[bool, int]:
        tenths = attack_pool(state, hero.id, arms, hosts[0].id).merit + 10 * potence_with(
            hero, arms
        )
        return not (hero.deeds.frenzy and arms is Arms.BOW), _kills(tenths, arms)

    return Action(Verb.ATTACK, hosts[0].id, max(usable, key=promise))


@per_state
def as_taken(state: State, key: PieceId, step: Step) -> tuple[Action, Text | None]:
    """A step's action as things now stand, and why it is lost, if it is (E7.2)."""
    hero = state.get(Hero, key)
    action = (usual_attack(state, hero) if step.wild else None) or step.action
    return action, refusal(state, hero, action)


async def perform(battle: Battle, key: PieceId, step: Step) -> None:
    hero = battle.state.get(Hero, key)
    if not hero.in_play:
        return
    action, lost = as_taken(battle.state, key, step)
    if lost is not None:
        battle.emit(deeds.ActionLost(key, action.verb, lost))
        return
    await _RULES.get(action.verb, _prepare)(
        battle, hero, replace(step, action=action) if step.wild else step
    )
    if hero.deeds.frenzy and Display.FRENZY not in hero.deeds.displays:
        battle.emit(deeds.Displayed(key, Display.FRENZY))


async def _roll(
    battle: Battle, key: PieceId, step: Step, purpose: Purpose, gather: Gather
) -> Result | None:
    """An action's roll. None if the Narrator steps in before it and makes the action impossible."""
    before = battle.state

    def if_still_legal(state: State) -> Pool | None:
        unchanged = state.pieces is before.pieces
        legal = unchanged or refusal(state, state.get(Hero, key), step.action) is None
        return gather(state) if legal else None

    return await roll_pool(battle, purpose, if_still_legal, ones=step.wild)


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


async def _prepare(battle: Battle, hero: Hero, step: Step) -> None:
    for event in preparation(battle.state, hero, step.action):
        battle.emit(event)
    sink_if_dry(battle, hero.id)


@frozen
class LeadRoll(Purpose):
    rule = "E7.4"
    hero: PieceId


@per_state
def lead_pool(state: State, key: PieceId) -> Pool:
    hero, difficulty = state.get(Hero, key), tables(state).difficulty
    ways = (
        (difficulty.lead_leadership, Attribute.CHARISMA, Ability.LEADERSHIP),
        (difficulty.lead_leadership, Attribute.INTELLIGENCE, Ability.LEADERSHIP),
        (difficulty.lead_intimidation, Attribute.CHARISMA, Ability.INTIMIDATION),
    )
    return best(*(action_pool(state, hero, "E7.4", *way) for way in ways))


def under_command(state: State, hero: Hero) -> list[Host]:
    radius = tables(state).hero.command_radius
    return [host for host in fighting(state, hero.side) if host.hex.distance(hero.hex) <= radius]


async def _lead(battle: Battle, hero: Hero, step: Step) -> None:
    result = await _roll(battle, hero.id, step, LeadRoll(hero.id), partial(lead_pool, key=hero.id))
    hosts = tuple(host.id for host in under_command(battle.state, hero))
    if result is not None and result.successes:
        battle.emit(deeds.LedHosts(hero.id, hosts, result.successes))


@frozen
class AttackRoll(Purpose):
    rule = "E7.5"
    hero: PieceId
    host: PieceId
    arms: Arms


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


async def _attack(battle: Battle, hero: Hero, step: Step) -> None:
    arms, target = step.action.arms, step.action.target
    assert target is not None
    gather = partial(attack_pool, key=hero.id, arms=arms, target=target)
    result = await _roll(battle, hero.id, step, AttackRoll(hero.id, target, arms), gather)
    if result is None:
        return
    battle.emit(deeds.Targeted(hero.id, target))
    potence = potence_with(hero, arms)
    kills = min(_kills(result.successes + potence, arms), battle.state.get(Host, target).soldiers)
    slew = deeds.ShotDown if arms is Arms.BOW else deeds.Slew
    bonus = [Modifier(say("potence"), potence, "E7.5")] if potence else []
    battle.emit(slew(hero.id, target, kills), modifiers=bonus)
    mad = result.ones * tables(battle.state).attack.friendly_dead_per_one
    if friends := min(mad, battle.state.get(Host, hero.host).soldiers):
        battle.emit(deeds.SlewFriends(hero.id, hero.host, friends))


@frozen
class MoveRoll(Purpose):
    rule = "E7.7"
    hero: PieceId


def move_pool(state: State, key: PieceId) -> Pool:
    hero, difficulty = state.get(Hero, key), tables(state).difficulty.unpaired_move
    return action_pool(state, hero, "E7.7", difficulty, Attribute.DEXTERITY, Ability.ATHLETICS)


async def _move(battle: Battle, hero: Hero, step: Step) -> None:
    assert step.action.target is not None
    pressed = engaged(battle.state, hero.host)
    paired = pressed and hero.deeds.paired < step.attacks
    if pressed and not paired:
        result = await _roll(
            battle, hero.id, step, MoveRoll(hero.id), partial(move_pool, key=hero.id)
        )
        if result is not None:
            battle.emit(deeds.Exposed(hero.id, Exposure.UNPAIRED_MOVE))
        if result is None or not result.successes:
            return
    battle.emit(deeds.Strode(hero.id, paired))
    hero = battle.state.get(Hero, hero.id)
    for event in stride(battle.state, hero, step.action.target, step.action.away):
        battle.emit(event)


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


def _unleash(battle: Battle, hero: Hero, action: Action) -> None:
    for event in unleashing(battle.state, hero, action):
        battle.emit(event)


def _aim(battle: Battle, hero: Hero, action: Action, exposure: Exposure) -> None:
    battle.emit(deeds.Exposed(hero.id, exposure))
    if action.target is not None:
        battle.emit(deeds.Targeted(hero.id, action.target))


async def _immediate(battle: Battle, hero: Hero, step: Step) -> None:
    _aim(battle, hero, step.action, Exposure.IMMEDIATE_POWER)
    _unleash(battle, hero, step.action)


@frozen
class ConcentrationRoll(Purpose):
    rule = "E7.9"
    hero: PieceId
    power: Text


def concentration_pool(state: State, key: PieceId) -> Pool:
    hero = state.get(Hero, key)
    return action_pool(state, hero, "E7.9", tables(state).difficulty.prolonged, Attribute.WITS)


async def _prolonged(battle: Battle, hero: Hero, step: Step) -> None:
    purpose = ConcentrationRoll(hero.id, tables(battle.state).title("power", step.action.power))
    result = await _roll(battle, hero.id, step, purpose, partial(concentration_pool, key=hero.id))
    if result is None:
        return
    _aim(battle, hero, step.action, Exposure.PROLONGED_POWER)
    if result.successes:
        _unleash(battle, hero, step.action)
    elif result.botch:
        battle.emit(deeds.Exposed(hero.id, Exposure.PROLONGED_BOTCH))


@frozen
class FeedRoll(Purpose):
    rule = "E7.11"
    hero: PieceId


async def _feed(battle: Battle, hero: Hero, step: Step) -> None:
    full = capacity(battle.state, hero)
    if step.gorges and Exposure.FED in hero.deeds.exposures:
        return
    drunk = full
    if not step.gorges:
        drunk = await roll_die(battle, FeedRoll(hero.id), total(D10).valued(float))
    before = battle.state.get(Hero, hero.id).blood
    after = min(full, before + drunk)
    battle.emit(deeds.Fed(hero.id, after - before, after))
    battle.emit(deeds.Exposed(hero.id, Exposure.FED))
    battle.emit(deeds.Displayed(hero.id, Display.FEEDING))


@frozen
class DefendRoll(Purpose):
    rule = "E7.12"
    hero: PieceId


@per_state
def defend_pool(state: State, key: PieceId) -> Pool:
    hero, figures = state.get(Hero, key), tables(state).difficulty
    difficulty = figures.defend_mounted if hero.mounted else figures.defend
    ability = Ability.RIDE if hero.mounted else Ability.DODGE
    return best(
        action_pool(state, hero, "E7.12", difficulty, Attribute.DEXTERITY, ability),
        action_pool(state, hero, "E7.12", difficulty, Attribute.WITS, ability),
    )


async def _defend(battle: Battle, hero: Hero, step: Step) -> None:
    result = await _roll(
        battle, hero.id, step, DefendRoll(hero.id), partial(defend_pool, key=hero.id)
    )
    if result is None:
        return
    if result.botch and battle.state.get(Hero, hero.id).mounted:
        battle.emit(deeds.MountChanged(hero.id, Mount.AFOOT), "E7.12")
    elif result.successes and step.action.target is not None:
        battle.emit(deeds.Covered(hero.id, step.action.target, result.successes))
    elif result.successes:
        battle.emit(deeds.Defended(hero.id, result.successes))


async def _other(battle: Battle, hero: Hero, step: Step) -> None:
    battle.emit(deeds.Improvised(hero.id))
    await interject(battle, Pause.RULING, say("unlisted-action-due", hero=hero.id))


_RULES: dict[Verb, Callable[[Battle, Hero, Step], Awaitable[None]]] = {
    Verb.LEAD: _lead,
    Verb.ATTACK: _attack,
    Verb.MOVE: _move,
    Verb.IMMEDIATE: _immediate,
    Verb.PROLONGED: _prolonged,
    Verb.FEED: _feed,
    Verb.DEFEND: _defend,
    Verb.OTHER: _other,
}
