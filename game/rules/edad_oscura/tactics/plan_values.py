"""What the computer expects of a hero's plan, in soldiers: what it gains, less what it risks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache

from game.common.victory import turns_left
from game.engine.events import Event, after
from game.engine.forecast import forecast
from game.engine.ids import PieceId
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.rules.edad_oscura.characters import action_dice, action_effects, action_events
from game.rules.edad_oscura.characters.distance import distance, distances_from, stride
from game.rules.edad_oscura.characters.frenzy_and_destiny import virtue_pool
from game.rules.edad_oscura.combat import counterattack
from game.rules.edad_oscura.combat.forecasts import body_of
from game.rules.edad_oscura.model.dice import D10, half
from game.rules.edad_oscura.model.heroes import capacity, incapacitated, initiative
from game.rules.edad_oscura.model.hosts import current_level
from game.rules.edad_oscura.model.pieces import Action, Hero, Host, Plan
from game.rules.edad_oscura.model.terms import Condition, Exposure, Verb
from game.rules.edad_oscura.movement.contact import engaged, linked, melee_of
from game.rules.edad_oscura.orders.action_limits import refusal
from game.rules.edad_oscura.orders.legality import commitment, usual_celerity
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.tactics.duels import duel_worth
from game.rules.edad_oscura.tactics.errands import bound_for, turns_away
from game.rules.edad_oscura.tactics.evaluation import (
    Dice,
    chances,
    clash_estimate,
    hero_worth,
    leading,
    mean_successes,
    once_others_act,
    pass_chance,
    usefulness,
    worth,
)

# As shares of a hero's worth: a wound of each kind, lying helpless, all his blood, a frenzy.
_LETHAL, _AGGRAVATED, _HELPLESS, _BLOOD, _FRENZY = 0.025, 0.07, 0.3, 0.04, 0.3
# The same for each point of blood below his reserve.
_LAST_BLOOD = 0.015
# The same for being out of the fighting, unless he leads it from there.
_IDLE = 0.12
# The shares of a duel's prize: for being a turn away from it, and for each Move still to make.
_STALKING, _NEARNESS = 0.7, 0.85
# The share of a duel's cost that he counts, face to face with one who would win it.
_FEAR = 0.3
# For one who must get away, as shares of his worth: each turn still to go, and being in a melee.
_A_TURN_AWAY, _CAUGHT = 0.04, 0.15


class PlanValues:
    def __init__(self, view: State, hero: Hero) -> None:
        self.view, self.hero, self.stake = view, hero, hero_worth(view, hero)
        # The Moves that he could make in a turn, keeping an action to Defend and one to Lead.
        self._pace = half(initiative(view, hero)) + usual_celerity(view, hero) - 1 - hero.leads
        self.rival, self.refuge = self._rival(), bound_for(view, hero)
        self._start = once_others_act(view, hero)
        self._imagined: dict[Plan, State] = {}
        self._values: dict[Plan, float] = {}

    def _rival(self) -> PieceId | None:
        """The enemy hero whom he has most reason to seek, or to shun."""
        distances = distances_from(self.view, self.hero)
        enemies = [
            (other.id, apart) for other, apart in distances if other.side is not self.hero.side
        ]
        pulls = {
            other: abs(self._pull(other, max(0, apart - self._pace))) for other, apart in enemies
        }
        return max((each for each in pulls if pulls[each]), key=pulls.__getitem__, default=None)

    def _pull(self, other: PieceId, apart: int) -> float:
        """What a duel is worth from a distance. It is nothing if one more turn cannot cover it."""
        left = turns_left(self.view)
        then = left - 1 - bool(apart)
        if then < 0 or apart > self._pace:
            return 0
        gain = duel_worth(self.view, self.hero.id, other) * usefulness(then) / usefulness(left)
        if gain < 0:
            return gain * _FEAR * (not apart)
        return gain * (_STALKING * _NEARNESS**apart if apart else 1)

    def value(self, plan: Plan) -> float:
        if plan not in self._values:
            self._values[plan] = self._value(plan)
        return self._values[plan]

    def _value(self, plan: Plan) -> float:
        state = self.imagined(plan)
        hero = state.get(Hero, self.hero.id)
        cost = _danger(state, hero, plan.count(Verb.DEFEND)) + _hunger_cost(state, hero)
        cost += _stranding(state, hero)
        if self.refuge:
            away = turns_away(state, state.get(Host, hero.host), self.refuge)
            cost += _A_TURN_AWAY * away + _CAUGHT * engaged(state, hero.host)
        else:
            cost += _IDLE * _idle(state, hero)
        return self._gain(plan) - self.stake * cost

    def _gain(self, plan: Plan) -> float:
        """Each roll that may waste an action is weighed by its chance, the last first."""
        state, key = self.imagined(plan), self.hero.id
        gain = worth(self.imagined(_on_the_field(plan)), self.hero.side)
        if self.rival is not None:
            apart = distance(state, state.get(Hero, key), state.get(Hero, self.rival))
            gain += 0 if apart is None else self._pull(self.rival, apart)
        if plan.count(Verb.PROLONGED):
            verb, roll = Verb.PROLONGED, action_dice.concentration_pool(state, key)
        elif _unpaired(self.view, self.hero, plan):
            verb, roll = Verb.MOVE, action_dice.move_pool(state, key)
        else:
            return gain
        last = max(i for i, action in enumerate(plan.actions) if action.verb is verb)
        works = pass_chance(roll)
        return works * gain + (1 - works) * self._gain(plan.without(last))

    def imagined(self, plan: Plan) -> State:
        """How things would stand if every roll came out as usual. Defends are left to `_danger`."""
        if plan not in self._imagined:
            key = self.hero.id
            if not plan.actions:
                state = after(self._start, *commitment(key, plan))
            else:
                state = self.imagined(plan.without(len(plan.actions) - 1))
                hero, action = state.get(Hero, key), plan.actions[-1]
                if refusal(state, hero, action) is None:
                    exposed = _unpaired(self.view, self.hero, plan)
                    state = after(state, *_usual_events(state, hero, action, exposed))
            self._imagined[plan] = state
        return self._imagined[plan]


def _on_the_field(plan: Plan) -> Plan:
    return plan.having([action for action in plan.actions if action.verb is not Verb.DEFEND])


def _unpaired(view: State, hero: Hero, plan: Plan) -> bool:
    return plan.count(Verb.MOVE) > plan.count(Verb.ATTACK) and engaged(view, hero.host)


def _usual_events(state: State, hero: Hero, action: Action, unpaired: bool) -> Iterator[Event]:
    key, target = hero.id, action.target
    match action.verb:
        case Verb.LEAD:
            yield leading(state, hero)
        case Verb.ATTACK if target is not None:
            hits = mean_successes(action_dice.attack_pool(state, key, action.arms, target))
            yield action_events.Targeted(key, target)
            yield action_events.Slew(
                key, target, action_dice.kills_of(hero, action.arms, round(hits))
            )
        case Verb.MOVE if target is not None:
            yield from stride(state, hero, target, action.away)
            if unpaired:
                yield action_events.Exposed(key, Exposure.UNPAIRED_MOVE)
        case Verb.IMMEDIATE | Verb.PROLONGED:
            yield from action_effects.aiming(hero, action)
            yield from action_effects.power_effects(state, hero, action)
        case Verb.FEED:
            yield from action_effects.feeding(state, hero, D10.high // 2)
        case _:
            yield from action_effects.preparation(state, hero, action)


def _hunger_cost(state: State, hero: Hero) -> float:
    if hero.mortal:
        return 0
    frenzy = 1 - pass_chance(virtue_pool(state, hero))
    short = max(0, tables(state).default_plan.celerity_reserve - hero.blood)
    return (
        _BLOOD * (1 - hero.blood / max(1, capacity(state, hero)))
        + _LAST_BLOOD * short
        + _FRENZY * frenzy
    )


def _idle(state: State, hero: Hero) -> bool:
    if hero.leads:
        return not any(engaged(state, host.id) for host in action_dice.under_command(state, hero))
    return not (engaged(state, hero.host) or hero.deeds.targeted)


def _danger(state: State, hero: Hero, defends: int) -> float:
    """The share of his worth that the counterattack should leave lost."""
    if (coming := counterattack.threat(state, hero.id)) is None:
        return _harms(state, hero.id)[0]
    pool, each = coming.pool, tables(state).counterattack.per_defence_success
    lowest, highest = pool.limits
    harms, start = _harms(state, hero.id), pool.unclamped
    return sum(
        p * _mean_harm(harms, (pool.dice, max(lowest, min(start + each * successes, highest))))
        for successes, p in _in_all(action_dice.defend_pool(state, hero.id)[:2], defends).items()
    )


def _stranding(state: State, hero: Hero) -> float:
    """The same for cutting a way out, if his host scatters (E13.2)."""
    if not (enemies := linked(state, hero.host)):
        return 0
    dice = max(current_level(state, enemy) for enemy in enemies)
    harms, difficulty = _harms(state, hero.id), tables(state).counterattack.stranded_difficulty
    scatters = clash_estimate(state, melee_of(state, hero.host)).scatters[hero.side]
    return scatters * (_mean_harm(harms, (dice, difficulty)) - harms[0])


@cache
def _in_all(roll: Dice, times: int) -> dict[int, float]:
    """The chance of each total of successes over several rolls."""
    if not times:
        return {0: 1}
    totals: dict[int, float] = {}
    for before, p in _in_all(roll, times - 1).items():
        for result, q in chances(*roll).items():
            totals[before + result.successes] = totals.get(before + result.successes, 0) + p * q
    return totals


@lru_cache(maxsize=1024)
def _mean_harm(harms: tuple[float, ...], roll: Dice) -> float:
    return sum(p * harms[min(r.successes, len(harms) - 1)] for r, p in chances(*roll).items())


@per_state
def _harms(state: State, key: PieceId) -> tuple[float, ...]:
    return _harms_to(state.scenario, body_of(state.get(Hero, key)))


@lru_cache(maxsize=512)
def _harms_to(scenario: Scenario, hero: Hero) -> tuple[float, ...]:
    """What a counterattack of 0, 1, 2... successes should leave lost, by the rule itself."""
    alone, key = State(scenario, scenario.board).with_parts([hero]), hero.id

    def lost(state: State) -> float:
        hurt = state.get(Hero, key)
        if hurt.condition is not Condition.ACTIVE:
            return 1
        wounds = _LETHAL * hurt.lethal + _AGGRAVATED * hurt.aggravated
        return wounds + _HELPLESS * incapacitated(state, hurt)

    def harm(successes: int) -> float:
        ahead = (
            forecast(alone, None)
            .then(lambda battle, _: counterattack.blow_for(battle, key, successes))
            .then(lambda battle, blow: counterattack.soak(battle, key, blow))
            .then(lambda battle, blow: counterattack.take(battle, key, blow))
        )
        return sum(lost(branch.state) * float(branch.chance) for branch in ahead.branches)

    return tuple(map(harm, range(len(tables(alone).counterattack.wounds) + 2)))
