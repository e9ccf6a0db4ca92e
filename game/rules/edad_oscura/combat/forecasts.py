"""Odds for plans, duels and clashes, found by running the rules themselves."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Hashable, Sequence
from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.forecast import Branch, Forecast, estimate, forecast
from game.engine.ids import PieceId, Side
from game.engine.sandbox import Sandbox, run_through
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.rules.edad_oscura.characters.action_dice import attack_pool
from game.rules.edad_oscura.characters.action_events import Defended
from game.rules.edad_oscura.characters.actions import Step, as_taken, perform, steps
from game.rules.edad_oscura.characters.duel import attack, rounds
from game.rules.edad_oscura.characters.duel.menus import duellists
from game.rules.edad_oscura.combat import counterattack
from game.rules.edad_oscura.combat.clash import Battleline, roll_kills
from game.rules.edad_oscura.model.heroes import POTENCE, incapacitated, standing
from game.rules.edad_oscura.model.pieces import Boosts, Distances, Hero, Host, Plan
from game.rules.edad_oscura.model.terms import Condition, Damage, Reach, Verb
from game.rules.edad_oscura.movement.contact import Engaged, face_threats, linked, pick_targets
from game.rules.edad_oscura.movement.march import March, march
from game.rules.edad_oscura.orders.action_limits import targets
from game.rules.edad_oscura.orders.legality import foreseen
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.narrated_rolls import as_narrated
from game.rules.edad_oscura.turn.narrator import Narration
from game.rules.edad_oscura.turn.sequence import declare


class Harm(StrEnum):
    """How a hero comes out of a counterattack or a blow, from best to worst."""

    UNHURT = auto()
    WOUNDED = auto()
    INCAPACITATED = auto()
    STAKED = auto()
    TORPOR = auto()
    DEAD = auto()
    FALLEN = auto()


class Totals(NamedTuple):
    """What a hero's actions add up to. In a forecast, each is an expected value."""

    kills: Fraction | int = 0
    routed: Fraction | int = 0
    friends_slain: Fraction | int = 0
    blood_spent: Fraction | int = 0
    blood_gained: Fraction | int = 0
    led: Fraction | int = 0


class PlanForecast(NamedTuple):
    totals: Totals
    # The counterattack's dice and difficulty; None where there is none.
    threats: dict[tuple[int, int] | None, Fraction]
    # The counterattack as it is likeliest to be.
    likeliest: counterattack.Threat | None
    harm: dict[Harm, Fraction]
    every_move_works: Fraction


@per_state
def plan_forecast(view: State, key: PieceId, plan: Plan) -> PlanForecast:
    """The exact outcome of a legal plan.

    Expectations add up, so the totals are counted stage by stage and then forgotten. Branches need
    only differ in what later stages read, which keeps them to a few dozen.
    """
    declared = forecast(view, None).then(lambda battle, _: declare(battle, key, plan))
    ordered = declared.branches[0].carry
    ahead: Forecast[Any] = declared
    totals = _gain(key, forecast(view, None), ahead, Totals())
    for done, step in enumerate(ordered, 1):
        if step.action.verb is Verb.DEFEND:
            ahead = _defended(ahead, key, ordered[done - 1 :])
            break
        reads = _reads(ahead.branches[0].state, key, ordered[done:])
        if step.action.verb is Verb.MOVE:
            ahead = ahead.then(partial(_step, key, step), reads)
            continue
        stepped = ahead.then(partial(_step, key, step), partial(_with_totals, key, reads))
        totals = _gain(key, ahead, stepped, totals)
        ahead = stepped.merged(reads)
    moves = plan.count(Verb.MOVE)
    arrives = ahead.mean(lambda state, _: state.get(Hero, key).deeds.strides == moves)
    return PlanForecast(totals, *_threats(ahead, key), _harm_of_counterattack(ahead, key), arrives)


def is_slow(view: State, key: PieceId, plan: Plan) -> bool:
    """Whether a host is so small that the plan might empty it, when every death must be tracked."""
    ordered = steps(view, view.get(Hero, key), plan)
    ready = foreseen(view, key, plan.before(Verb.LEAD))
    most = _most_killed(ready, key, ordered)
    small = any(ready.get(Host, host).soldiers <= most[host] for host in most)
    return any(step.wild for step in ordered) or (small and len(ordered) > 1)


async def _step(key: PieceId, step: Step, battle: Battle, carry: object) -> None:
    await perform(battle, key, step)


def _defended(ahead: Forecast[Any], key: PieceId, defends: Sequence[Step]) -> Forecast[None]:
    """The steps from the first Defend on, which add to no total.

    Each adds the same whatever defence he has. So the successes are summed in the carry, which
    leaves few states to roll from, and are given to him at the end.
    """
    reads = _reads(ahead.branches[0].state, key, ())
    alike: dict[Hashable, State] = {}

    def rolls(step: Step, state: State) -> list[Branch[int]]:
        rolled = forecast(state, None).then(partial(_defend_aside, key, step), reads)
        return [
            b._replace(state=alike.setdefault(reads(b.state), b.state)) for b in rolled.branches
        ]

    async def give(battle: Battle, successes: int) -> None:
        battle.emit(Defended(key, successes))

    known: dict[tuple[Step, int], list[Branch[int]]] = {}
    summed = Forecast([branch._replace(carry=0) for branch in ahead.branches])
    for step in defends:
        branches: list[Branch[int]] = []
        for before in summed.branches:
            if (start := (step, id(before.state))) not in known:
                known[start] = rolls(step, before.state)
            branches += [roll.given(before, before.carry + roll.carry) for roll in known[start]]
        summed = Forecast(branches).merged(id)
    return summed.then(give, reads)


async def _defend_aside(key: PieceId, step: Step, battle: Battle, carry: None) -> int:
    had = battle.state.get(Hero, key).deeds.defence
    await perform(battle, key, step)
    if gained := battle.state.get(Hero, key).deeds.defence - had:
        battle.emit(Defended(key, -gained))
    return gained


def _totals(key: PieceId, state: State) -> Totals:
    hero = state.get(Hero, key)
    done, led = hero.deeds, state.get(Host, hero.been_with[0]).led
    gained = hero.blood + done.blood_spent
    return Totals(done.kills, done.routed, done.friends_slain, done.blood_spent, gained, led)


def _with_totals(key: PieceId, reads: Callable[[State], Hashable], state: State) -> Hashable:
    return reads(state), _totals(key, state)


def _gain(key: PieceId, before: Forecast[Any], after: Forecast[Any], so_far: Totals) -> Totals:
    was, now = (stage.means(lambda state, _: _totals(key, state)) for stage in (before, after))
    return Totals(*(sum_ + new - old for sum_, new, old in zip(so_far, now, was, strict=True)))


def _most_killed(state: State, key: PieceId, ordered: Sequence[Step]) -> dict[PieceId, int]:
    """For each host that matters to a hero, a bound on what these steps could take from it."""
    hero, figures = state.get(Hero, key), tables(state)
    enemies = [*linked(state, hero.host), *targets(state, hero, Reach.FAR)]
    most = dict.fromkeys((hero.host, *(host.id for host in enemies)), 0)
    for step in ordered:
        action = as_taken(state, key, step)[0]
        if action.target is None:
            continue
        if action.verb is Verb.ATTACK:
            pool = attack_pool(state, key, action.arms, action.target)
            dice = max(pool.dice, as_narrated(state, pool).dice)
            most[hero.host] += dice * figures.attack.friendly_dead_per_one * step.wild
            # The Beast turns on another host when its first is gone.
            for host in [enemy.id for enemy in enemies] if step.wild else [action.target]:
                most[host] = most.get(host, 0) + dice + hero.dots(POTENCE)
        elif action.verb in (Verb.IMMEDIATE, Verb.PROLONGED):
            power = figures.powers[action.power]
            lost = (power.kills_per_dot + power.routs_per_dot) * hero.dots(power.discipline)
            most[action.target] = most.get(action.target, 0) + lost
    return most


def _reads(start: State, key: PieceId, to_come: Sequence[Step]) -> Callable[[State], Hashable]:
    """What the steps to come and the counterattack can tell apart in a state."""
    most = _most_killed(start, key, to_come)

    def soldiers(host: Host) -> int:
        return min(host.soldiers, most.get(host.id, 0) + 1)

    # Most hosts stay as they started.
    hosts = [(host, soldiers(host)) for host in start.all(Host)]
    uses_blood = any(step.action.verb is not Verb.DEFEND for step in to_come)
    ceilings: dict[Hashable, int | None] = {}

    def reads(state: State) -> Hashable:
        hero = state.get(Hero, key)
        done = hero.deeds
        rest = (
            tuple(
                [
                    then if state.pieces[host.id] is host else soldiers(state.get(Host, host.id))
                    for host, then in hosts
                ]
            ),
            hero.blood if uses_blood else hero.blood > 0,
            (hero.condition, hero.lethal, hero.aggravated, hero.mount, hero.host, done.left),
            (done.exposures, done.powers, done.targeted, done.heading, done.covered),
            (done.strides, done.paired),
            (state.records.get(Distances), state.records.get(Narration)),
        )
        if not done.defence:
            return rest, 0
        if rest not in ceilings:
            ceilings[rest] = _enough_defence(state, hero)
        enough = ceilings[rest]
        return rest, done.defence if enough is None else min(done.defence, enough)

    return reads


def _enough_defence(state: State, hero: Hero) -> int | None:
    """The Defend successes past which more change nothing. Only Defends follow a Defend."""
    rules, coming = tables(state).counterattack, counterattack.threat(state, hero.id)
    if coming is None or not rules.per_defence_success:
        return 0
    if state.record(Narration).difficulty:
        return None
    short = rules.max - coming.pool.unclamped
    return max(0, hero.deeds.defence - (-short // rules.per_defence_success))


def _threats(
    ahead: Forecast[Any], key: PieceId
) -> tuple[dict[tuple[int, int] | None, Fraction], counterattack.Threat | None]:
    def roll(state: State, carry: object) -> tuple[int, int] | None:
        coming = counterattack.threat(state, key)
        return None if coming is None else as_narrated(state, coming.pool)[:2]

    likeliest = max(ahead.branches, key=lambda branch: branch.chance)
    return ahead.odds(roll), counterattack.threat(likeliest.state, key)


def _health(key: PieceId, state: State) -> Hashable:
    hero = state.get(Hero, key)
    return hero.condition, hero.lethal, hero.aggravated, hero.blood > 0, state.record(Narration)


def _harm(state: State, key: PieceId, wounds_before: int) -> Harm:
    hero = state.get(Hero, key)
    if hero.condition is not Condition.ACTIVE:
        return Harm(hero.condition)
    if incapacitated(state, hero):
        return Harm.INCAPACITATED
    return Harm.WOUNDED if hero.wounds > wounds_before else Harm.UNHURT


def _then_harm(
    start: Forecast[Any], key: PieceId, *stages: Callable[[Battle, Any], Awaitable[Hashable]]
) -> dict[Harm, Fraction]:
    before = start.branches[0].state.get(Hero, key).wounds
    for stage in stages:
        start = start.then(stage, partial(_health, key))
    return _in_order(start.odds(lambda state, _: _harm(state, key, before)))


def _in_order(odds: dict[Harm, Fraction]) -> dict[Harm, Fraction]:
    return {harm: odds[harm] for harm in Harm if harm in odds}


def body_of(hero: Hero) -> Hero:
    """Only what bears on how a blow leaves him, so that one forecast serves many plans."""
    return Hero(
        hero.id,
        hero.side,
        hero.name,
        Pose(Hex(0, 0)),
        hero.in_play,
        traits=hero.traits,
        condition=hero.condition,
        blood=min(1, hero.blood),
        lethal=hero.lethal,
        aggravated=hero.aggravated,
        boosts=Boosts(stamina=hero.boosts.stamina),
    )


def _harm_of_counterattack(ahead: Forecast[Any], key: PieceId) -> dict[Harm, Fraction]:
    struck = ahead.then(lambda b, _: counterattack.strike_back(b, key), partial(_health, key))
    harmed: list[Branch[Harm]] = []
    for branch in struck.branches:
        state = branch.state
        harms = _harm_of_successes(_body(state, key), key, branch.carry)
        harmed += [branch.given(harm, harm.carry) for harm in harms]
    return _in_order(Forecast(harmed).odds(lambda _, harm: harm))


@per_state
def _body(state: State, key: PieceId) -> State:
    return _alone(state.scenario, body_of(state.get(Hero, key)), state.record(Narration))


@per_state
def _harm_of_successes(alone: State, key: PieceId, successes: int) -> Sequence[Branch[Harm]]:
    dealt = forecast(alone, None).then(lambda b, _: counterattack.blow_for(b, key, successes))
    harmed = [
        Branch(alone, harm, branch.ways * ways, branch.throws * throws, {})
        for branch in dealt.branches
        for (harm, throws), ways in _harm_after_soak(branch.state, key, branch.carry).items()
    ]
    return Forecast(harmed).merged(id).branches


@lru_cache(maxsize=64)
def _alone(scenario: Scenario, hero: Hero, narration: Narration) -> State:
    return State(scenario, scenario.board).with_parts([hero, narration])


@per_state
def _harm_after_soak(
    state: State, key: PieceId, blow: counterattack.Blow | None
) -> dict[tuple[Harm, int], int]:
    """The ways to each harm, in so many throws. One soak roll serves blows of every size."""
    if blow is None:
        return {(_harm_of_blow(state, key, None), 1): 1}
    ways: dict[tuple[Harm, int], int] = {}
    for roll in _soak_rolls(state, key, blow.damage):
        end = _harm_of_blow(state, key, counterattack.left_of(blow, roll.carry)), roll.throws
        ways[end] = ways.get(end, 0) + roll.ways
    return ways


@per_state
def _harm_of_blow(state: State, key: PieceId, blow: counterattack.Blow | None) -> Harm:
    """Taking what is left of a blow needs no roll."""
    battle = Sandbox(state, {})
    run_through(counterattack.take(battle, key, blow))
    return _harm(battle.state, key, state.get(Hero, key).wounds)


@per_state
def _soak_rolls(state: State, key: PieceId, damage: Damage) -> Sequence[Branch[int]]:
    blow = counterattack.Blow(1, damage)
    return forecast(state, None).then(lambda b, _: counterattack.roll_soak(b, key, blow)).branches


@per_state
def harm_of_swing(view: State, swing: attack.Swing) -> dict[Harm, Fraction]:
    """What one attack in a duel does to its target, exactly."""
    return _then_harm(
        forecast(view, None),
        swing.foe,
        lambda battle, _: attack.aim(battle, swing),
        lambda battle, successes: attack.parry(battle, swing, successes),
        lambda battle, margin: attack.roll_damage(battle, swing, margin),
        lambda battle, blow: counterattack.soak(battle, swing.foe, blow),
        lambda battle, blow: attack.land(battle, swing, blow),
    )


def duel_winners(
    view: State, challenger: PieceId, foe: PieceId, samples: int = 200
) -> dict[Side | None, Fraction]:
    """An estimate, if everyone Strikes. With None, the duel is broken off."""

    async def fight(battle: Battle) -> Side | None:
        await rounds.open_duel(battle, challenger, foe)
        fighters = [hero.id for hero in duellists(battle.state)]
        while await rounds.fight_round(battle):
            pass
        heroes = (battle.state.get(Hero, key) for key in fighters)
        sides = {hero.side for hero in heroes if standing(battle.state, hero)}
        return sides.pop() if len(sides) == 1 else None

    return estimate(view, fight, samples).odds(lambda state, winner: winner)


def in_contact(view: State, order: March | None = None, target: Engaged | None = None) -> State:
    """The melees that would form after this order or choice of target, if nothing else moved."""

    async def engage(battle: Battle, carry: None) -> None:
        if order is not None:
            march(battle, order)
        if target is not None:
            battle.emit(target)
        face_threats(battle)
        await pick_targets(battle)

    return forecast(view, None).then(engage).branches[0].state


@per_state
def losses(view: State, ours: Battleline, theirs: Battleline) -> dict[int, Fraction]:
    """How many of theirs we kill in a clash, exactly."""
    rolled = forecast(view, None).then(lambda battle, _: roll_kills(battle, ours, theirs))
    return rolled.odds(lambda state, killed: killed)
