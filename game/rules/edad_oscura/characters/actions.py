"""E7: a hero's actions, resolved one by one."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from game.engine.battle import Battle
from game.engine.dice import Modifier, total
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.engine.text import Text
from game.rules.edad_oscura.characters import action_events
from game.rules.edad_oscura.characters.action_dice import (
    attack_pool,
    concentration_pool,
    defend_pool,
    kills_of,
    lead_pools,
    move_pool,
    potence_with,
    under_command,
    usual_attack,
)
from game.rules.edad_oscura.characters.action_effects import (
    aiming,
    feeding,
    power_effects,
    preparation,
)
from game.rules.edad_oscura.characters.distance import stride
from game.rules.edad_oscura.characters.wounds import fall_if_bloodless
from game.rules.edad_oscura.model.dice import D10, Gather, Measure, Pool, Result, passes
from game.rules.edad_oscura.model.heroes import capacity
from game.rules.edad_oscura.model.pieces import Action, Hero, Host, Plan
from game.rules.edad_oscura.model.terms import Arms, Display, Exposure, Mount, Verb, say
from game.rules.edad_oscura.movement.contact import engaged
from game.rules.edad_oscura.orders.action_limits import budget, refusal
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.narrated_rolls import Purpose, pick_pool, roll_die, roll_pool
from game.rules.edad_oscura.turn.narrator import Pause, interject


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
        battle.emit(action_events.ActionLost(key, action.verb, lost))
        return
    await _RULES.get(action.verb, _prepare)(
        battle, hero, replace(step, action=action) if step.wild else step
    )
    if hero.deeds.frenzy and Display.FRENZY not in hero.deeds.displays:
        battle.emit(action_events.Displayed(key, Display.FRENZY))


def _emit(battle: Battle, events: Iterator[Event]) -> None:
    for event in events:
        battle.emit(event)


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


async def _prepare(battle: Battle, hero: Hero, step: Step) -> None:
    _emit(battle, preparation(battle.state, hero, step.action))
    fall_if_bloodless(battle, hero.id)


_LEADS_WELL: tuple[Measure, ...] = (passes, lambda result: result.successes)


@frozen
class LeadRoll(Purpose):
    rule = "E7.4"
    hero: PieceId


async def _lead(battle: Battle, hero: Hero, step: Step) -> None:
    purpose = LeadRoll(hero.id)
    gather = await pick_pool(battle, hero, purpose, partial(lead_pools, key=hero.id), _LEADS_WELL)
    result = await _roll(battle, hero.id, step, purpose, gather)
    hosts = tuple(host.id for host in under_command(battle.state, hero))
    if result is not None and result.successes:
        battle.emit(action_events.LedHosts(hero.id, hosts, result.successes))


@frozen
class AttackRoll(Purpose):
    rule = "E7.5"
    hero: PieceId
    host: PieceId
    arms: Arms


async def _attack(battle: Battle, hero: Hero, step: Step) -> None:
    arms, target = step.action.arms, step.action.target
    assert target is not None
    gather = partial(attack_pool, key=hero.id, arms=arms, target=target)
    result = await _roll(battle, hero.id, step, AttackRoll(hero.id, target, arms), gather)
    if result is None:
        return
    battle.emit(action_events.Targeted(hero.id, target))
    potence = potence_with(hero, arms)
    kills = min(kills_of(hero, arms, result.successes), battle.state.get(Host, target).soldiers)
    slew = action_events.ShotDown if arms is Arms.BOW else action_events.Slew
    bonus = [Modifier(say("potence"), potence, "E7.5")] if potence else []
    battle.emit(slew(hero.id, target, kills), modifiers=bonus)
    mad = result.ones * tables(battle.state).attack.friendly_dead_per_one
    if friends := min(mad, battle.state.get(Host, hero.host).soldiers):
        battle.emit(action_events.SlewFriends(hero.id, hero.host, friends))


@frozen
class MoveRoll(Purpose):
    rule = "E7.7"
    hero: PieceId


async def _move(battle: Battle, hero: Hero, step: Step) -> None:
    assert step.action.target is not None
    pressed = engaged(battle.state, hero.host)
    paired = pressed and hero.deeds.paired < step.attacks
    if pressed and not paired:
        result = await _roll(
            battle, hero.id, step, MoveRoll(hero.id), partial(move_pool, key=hero.id)
        )
        if result is not None:
            battle.emit(action_events.Exposed(hero.id, Exposure.UNPAIRED_MOVE))
        if result is None or not result.successes:
            return
    battle.emit(action_events.Strode(hero.id, paired))
    hero = battle.state.get(Hero, hero.id)
    _emit(battle, stride(battle.state, hero, step.action.target, step.action.away))


async def _immediate(battle: Battle, hero: Hero, step: Step) -> None:
    _emit(battle, aiming(hero, step.action))
    _emit(battle, power_effects(battle.state, hero, step.action))


@frozen
class ConcentrationRoll(Purpose):
    rule = "E7.9"
    hero: PieceId
    power: Text


async def _prolonged(battle: Battle, hero: Hero, step: Step) -> None:
    purpose = ConcentrationRoll(hero.id, tables(battle.state).title("power", step.action.power))
    result = await _roll(battle, hero.id, step, purpose, partial(concentration_pool, key=hero.id))
    if result is None:
        return
    _emit(battle, aiming(hero, step.action))
    if result.successes:
        _emit(battle, power_effects(battle.state, hero, step.action))
    elif result.botch:
        battle.emit(action_events.Exposed(hero.id, Exposure.PROLONGED_BOTCH))


@frozen
class FeedRoll(Purpose):
    rule = "E7.11"
    hero: PieceId


async def _feed(battle: Battle, hero: Hero, step: Step) -> None:
    if not step.gorges:
        drunk = await roll_die(battle, FeedRoll(hero.id), total(D10).valued(float))
        _emit(battle, feeding(battle.state, battle.state.get(Hero, hero.id), drunk))
    elif Exposure.FED not in hero.deeds.exposures:
        _emit(battle, feeding(battle.state, hero, capacity(battle.state, hero)))


@frozen
class DefendRoll(Purpose):
    rule = "E7.12"
    hero: PieceId


async def _defend(battle: Battle, hero: Hero, step: Step) -> None:
    result = await _roll(
        battle, hero.id, step, DefendRoll(hero.id), partial(defend_pool, key=hero.id)
    )
    if result is None:
        return
    if result.botch and battle.state.get(Hero, hero.id).mounted:
        battle.emit(action_events.MountChanged(hero.id, Mount.AFOOT), "E7.12")
    elif result.successes and step.action.target is not None:
        battle.emit(action_events.Covered(hero.id, step.action.target, result.successes))
    elif result.successes:
        battle.emit(action_events.Defended(hero.id, result.successes))


async def _other(battle: Battle, hero: Hero, step: Step) -> None:
    battle.emit(action_events.Improvised(hero.id))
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
