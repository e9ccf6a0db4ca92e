"""A hero's plan as he builds it: its slots, and exactly what he can expect of it."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from game.engine.dice import Affects
from game.engine.ids import PieceId
from game.engine.presentation import (
    Arrow,
    Block,
    Columns,
    Figure,
    Heading,
    Later,
    Overlay,
    Paragraph,
    Sheet,
    Slot,
    Slots,
    Tone,
)
from game.engine.state import State
from game.engine.text import tenths
from game.rules.edad_oscura.characters.distance import distances_from
from game.rules.edad_oscura.combat.forecasts import PlanForecast, Totals, is_slow, plan_forecast
from game.rules.edad_oscura.model.labels import describe
from game.rules.edad_oscura.model.pieces import Hero, Plan
from game.rules.edad_oscura.model.terms import Verb, say
from game.rules.edad_oscura.orders import legality
from game.rules.edad_oscura.orders.action_limits import budget, choices
from game.rules.edad_oscura.presentation.cards import command_range
from game.rules.edad_oscura.presentation.odds import average, harm_odds

_ICONS = {
    Verb.HEAL: "bandage",
    Verb.BOOST: "arm_flex",
    Verb.CLAWS: "paw",
    Verb.REMOUNT: "horse_variant",
    Verb.UNSTAKE: "pin_off",
    Verb.LEAD: "bugle",
    Verb.ATTACK: "sword",
    Verb.MOVE: "run",
    Verb.IMMEDIATE: "creation",
    Verb.PROLONGED: "timer_sand",
    Verb.FEED: "water",
    Verb.DEFEND: "shield",
    Verb.OTHER: "feather",
}


def plan_sheet(view: State, key: PieceId, plan: Plan) -> Sheet:
    hero = view.get(Hero, key)
    # The slots come last, next to the buttons, so that they stay put as the figures change.
    slots = Slots(list(_slots(view, hero, plan)))
    if (why := legality.objection(view, key, plan)) is not None:
        return Sheet([Paragraph(why, Tone.DANGER, "alert"), slots])
    expected = partial(_expectations, view, hero, plan)
    blocks = [Later(expected)] if is_slow(view, key, plan) else expected()
    return Sheet([*blocks, slots], list(_overlays(view, hero, plan)))


def _slots(view: State, hero: Hero, plan: Plan) -> Iterator[Slot]:
    chosen = choices(view, hero, plan.celerity)
    for index, action in enumerate(plan.actions):
        tone = Tone.PLAIN if index < chosen else Tone.DANGER
        yield Slot(describe(view, action, brief=True), _ICONS[action.verb], tone, f"drop-{index}")
    for _ in range(len(plan.actions), budget(view, hero, plan.celerity)):
        yield Slot(say("wild-attack"), "fire", Tone.DANGER) if hero.deeds.frenzy else Slot()


def _overlays(view: State, hero: Hero, plan: Plan) -> Iterator[Overlay]:
    if plan.count(Verb.LEAD):
        yield from command_range(view, hero)
    for action in dict.fromkeys(plan.actions):
        if action.target is not None and (there := view.pieces[action.target].hex) != hero.hex:
            tone = Tone.MOVE if action.verb is Verb.MOVE else Tone.DANGER
            yield Arrow((hero.hex, there), tone, dashed=True)


def _expectations(view: State, hero: Hero, plan: Plan) -> list[Block]:
    ahead = plan_forecast(view, hero.id, plan)
    gains = [
        *_totals(view, hero, plan, ahead.totals),
        *_distances(view, hero, plan, ahead.every_move_works),
    ]
    harm = [harm_odds(ahead.harm)] if any(ahead.threats) else [Paragraph("")]
    return [Columns([gains, list(_counterattack(ahead)), harm])]


def _totals(view: State, hero: Hero, plan: Plan, totals: Totals) -> Iterator[Block]:
    allowed = budget(view, hero, plan.celerity)
    yield Heading(say("plan-title", actions=allowed, celerity=plan.celerity, rear=plan.rear))
    rows = {
        "expected-lead": totals.led,
        "expected-kills": totals.kills,
        "expected-routs": totals.routed,
        "expected-friends": totals.friends_slain,
    }
    for label, value in rows.items():
        if value:
            yield Figure(say(label), average(value), say("expected-tip"))
    if totals.blood_spent or totals.blood_gained:
        left = hero.blood - totals.blood_spent + totals.blood_gained
        yield Figure(say("blood-left"), average(left), say("expected-tip"))


def _distances(view: State, hero: Hero, plan: Plan, chance: Fraction) -> Iterator[Block]:
    if not plan.count(Verb.MOVE):
        return
    moved = legality.foreseen(view, hero.id, plan.before(Verb.MOVE))
    arrived = moved.get(Hero, hero.id)
    if arrived.host != hero.host:
        yield Paragraph(say("would-join", host=arrived.host, chance=chance), icon="run")
    elif arrived.deeds.heading is not None:
        yield Paragraph(say("would-fall-short", host=arrived.deeds.heading), Tone.DANGER, "run")
    goals = [action.target for action in plan.actions if action.verb is Verb.MOVE]
    for other, apart in distances_from(moved, arrived):
        if other.id in goals:
            yield Paragraph(
                say("would-stand", hero=other.id, distance=apart, chance=chance), icon="run"
            )


def _counterattack(ahead: PlanForecast) -> Iterator[Block]:
    rolls = {roll: chance for roll, chance in ahead.threats.items() if roll is not None}
    if not rolls:
        yield Paragraph(say("no-counterattack"), Tone.GOOD, "shield_check")
        return
    difficulties = [difficulty for _, difficulty in rolls]
    low, high = min(difficulties), max(difficulties)
    mean = sum(d * chance for (_, d), chance in rolls.items()) / sum(rolls.values())
    yield Heading(say("counterattack-of", dice=max(count for count, _ in rolls)))
    spread = say("difficulty-range", low=low, high=high, mean=tenths(mean))
    yield Figure(say("difficulty"), str(low) if low == high else spread, say("difficulty-tip"))
    if ahead.likeliest is not None:
        shifts = (m for m in ahead.likeliest.pool.modifiers if m.affects is Affects.DIFFICULTY)
        yield from (shift for shift in shifts if shift.reason != say("defence"))
