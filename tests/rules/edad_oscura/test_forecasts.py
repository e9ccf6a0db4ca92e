"""Forecasts, against exact figures, full enumeration and seeded play."""

from fractions import Fraction

import pytest

from game.engine.battle import Battle
from game.engine.dice_sources import KeyedFaces
from game.engine.forecast import forecast
from game.engine.parts import Clock
from game.engine.presentation import Figure, Odds, Paragraph
from game.engine.sandbox import run_through
from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.combat.clash import battlelines
from game.rules.edad_oscura.combat.counterattack import strike_back, suffer
from game.rules.edad_oscura.combat.forecasts import Harm, losses, plan_forecast
from game.rules.edad_oscura.combat.morale import MoraleRolls
from game.rules.edad_oscura.model.pieces import Plan, Progress
from game.rules.edad_oscura.model.terms import Phase
from game.rules.edad_oscura.movement.march import Orders
from game.rules.edad_oscura.turn.sequence import carry_out
from tests.rules.edad_oscura.night import (
    ATTACK,
    DEFEND,
    FEED,
    HERO,
    LEAD,
    OURS,
    RED,
    THEIRS,
    apart,
    changed,
    having,
    hero,
    key,
    melee,
    power,
)


def figures(row):
    return [Fraction(figure) for figure in row.split()]


@pytest.mark.parametrize(
    "row",
    [
        "3 6 0.260 0.315 0.300 0.125 0 0",
        "5 3 0.03192 0.07080 0.10880 0.25600 0.20480 0.32768",
        "5 4 0.05948 0.09870 0.17640 0.25725 0.24010 0.16807",
        "5 5 0.09874 0.14310 0.22680 0.25920 0.19440 0.07776",
        "5 6 0.15600 0.19650 0.26000 0.23125 0.12500 0.03125",
        "5 7 0.23756 0.25140 0.26400 0.17280 0.06400 0.01024",
        "5 8 0.35092 0.29430 0.22680 0.10125 0.02430 0.00243",
        "5 9 0.50598 0.29970 0.14840 0.04000 0.00560 0.00032",
        "7 6 0.0987040 0.1257235 0.1920100 0.2235625 0.1925000 0.1675000",
        "7 9 0.4460506 0.2738386 0.1807708 0.0755272 0.0201488 0.0036640",
    ],
)
def test_the_counterattack_table(row):
    level, difficulty, *chances = figures(row)
    state = changed(melee(hero(HERO, "nuno")), THEIRS, level=int(level))
    state = having(state, HERO, defence=int(difficulty) - 6)
    odds = (
        forecast(state, None)
        .then(lambda battle, _: strike_back(battle, HERO))
        .odds(lambda _, n: min(n, 5))
    )
    assert [odds.get(successes, 0) for successes in range(6)] == chances


@pytest.mark.parametrize(
    ("successes", "row"), [(5, "0.3 0.5 0.2"), (6, "0.2 0.5 0.3"), (7, "0.1 0.5 0.4")]
)
def test_the_odds_of_fate(successes, row):
    fated = forecast(melee(hero(HERO, "nuno")), successes).then(
        lambda battle, n: suffer(battle, HERO, n)
    )
    assert list(fated.odds(lambda state, _: state.pieces[HERO].condition).values()) == figures(row)


@pytest.mark.parametrize(
    "row",
    [
        "2 0.001 0.027 0.243 0.000 0.729",
        "3 0.007 0.073 0.216 0.192 0.512",
        "4 0.019 0.113 0.231 0.294 0.343",
        "5 0.037 0.153 0.270 0.324 0.216",
        "6 0.061 0.199 0.315 0.300 0.125",
        "7 0.091 0.257 0.348 0.240 0.064",
        "8 0.127 0.333 0.351 0.162 0.027",
        "9 0.169 0.433 0.306 0.084 0.008",
        "10 0.217 0.563 0.195 0.024 0.001",
    ],
)
def test_the_morale_table(row):
    difficulty, *chances = figures(row)
    state = changed(melee(theirs=400), THEIRS, led=5 - int(difficulty))
    rolled = forecast(state, None).then(lambda battle, _: MoraleRolls().run(battle))
    odds = rolled.odds(
        lambda s, _: (s.pieces[THEIRS].next_mood.morale, 400 - s.pieces[THEIRS].soldiers)
    )
    results = [
        ("terrified", 200),
        ("terrified", 20),
        ("cowed", 0),
        ("steady", 0),
        ("emboldened", 0),
    ]
    assert [odds.get(result, 0) for result in results] == chances


def test_a_plans_figures_worked_by_hand():
    """Six dice at 6 average 2.45622; with no soak, only a counterattack that fails spares him."""
    state = changed(
        melee(hero(HERO, "gil", strength=2, armour="none", mounted=False)), THEIRS, level=6
    )
    assert plan_forecast(state, HERO, Plan((ATTACK, ATTACK))).totals.kills == 2 * Fraction(
        "2.45622"
    )
    harm = plan_forecast(changed(state, THEIRS, level=5), HERO, Plan((ATTACK,))).harm
    assert harm[Harm.UNHURT] == Fraction("0.156")
    assert harm[Harm.FALLEN] == (Fraction("0.26") + Fraction("0.125")) * Fraction("0.4") + Fraction(
        "0.03125"
    )


def test_the_clash_forecast():
    state = melee(ours=1300, theirs=700)
    killed = losses(state, *battlelines(state, (OURS, THEIRS)))
    assert sum(soldiers * chance for soldiers, chance in killed.items()) == Fraction("155.31264")


def weakling(**more):
    return hero(
        HERO,
        "cainite",
        strength=1,
        melee=1,
        dodge=0,
        stamina=1,
        disciplines=("animalism 2",),
        **more,
    )


@pytest.mark.parametrize(
    ("state", "plan"),
    [
        (melee(weakling(), theirs=3), Plan((ATTACK, ATTACK))),
        (having(melee(weakling(), ours=3, theirs=3), HERO, frenzy=True), Plan()),
        (melee(weakling(blood=1)), Plan((power("night_pack"),) * 2)),
        (changed(melee(weakling(blood=0)), HERO, lethal=3), Plan((FEED, DEFEND))),
        (melee(weakling(mounted=True, ride=1)), Plan((DEFEND, DEFEND))),
    ],
)
def test_merging_branches_loses_nothing(state, plan):
    """The whole turn as one stage, which merges only identical states, gives the same odds."""
    state = changed(state, THEIRS, level=3)
    whole = forecast(state, None).then(lambda battle, _: carry_out(battle, HERO, plan))
    ahead, before = plan_forecast(state, HERO, plan), state.pieces[HERO]
    assert ahead.totals.kills == whole.mean(lambda s, _: s.pieces[HERO].deeds.kills)
    assert ahead.totals.friends_slain == whole.mean(lambda s, _: s.pieces[HERO].deeds.friends_slain)
    assert before.blood + ahead.totals.blood_gained - ahead.totals.blood_spent == whole.mean(
        lambda s, _: s.pieces[HERO].blood
    )
    assert ahead.harm[Harm.UNHURT] == whole.mean(
        lambda s, _: s.pieces[HERO].wounds == before.wounds
    )
    assert ahead.harm[Harm.TORPOR] == whole.mean(lambda s, _: s.pieces[HERO].condition == "torpor")


def test_forecasts_agree_with_seeded_play():
    state = melee(hero(HERO, "nuno", leader=True))
    plan = Plan((LEAD, ATTACK, ATTACK, FEED, DEFEND), 2)
    ahead, heroes = plan_forecast(state, HERO, plan), []
    for seed in range(600):
        battle = Battle(state, KeyedFaces(seed))
        run_through(carry_out(battle, HERO, plan))
        heroes.append(battle.state.pieces[HERO])
    assert sum(each.deeds.kills for each in heroes) / 600 == pytest.approx(
        ahead.totals.kills, abs=0.35
    )
    unhurt = sum(each.condition == "active" and not each.wounds for each in heroes)
    assert unhurt / 600 == pytest.approx(ahead.harm[Harm.UNHURT], abs=0.06)


def test_a_heros_card_gives_the_losses_to_be_expected_of_the_coming_clash():
    """Seven dice at 8 average 1.553 successes, each worth a hundred men."""
    state = melee(hero(HERO, "nuno"), ours=1300, theirs=700).with_parts([Progress(Phase.HEROES)])
    rows = (
        block for block in RULES.presenter.card(state, HERO).blocks if isinstance(block, Figure)
    )
    assert [row.value for row in rows if key(row.label) == "clash-costs"] == ["155", "155"]


@pytest.mark.parametrize(("turn", "warned"), [(1, True), (2, False)])
def test_a_march_s_odds_hold_only_if_an_enemy_who_has_yet_to_move_stands(turn, warned):
    state = apart(hexes=2).with_parts([Clock(turn)])
    orders = Orders(state, RED)
    blocks = RULES.presenter.preview(state, orders, orders.menus(OURS)[0].options[0].value).blocks
    assert any(isinstance(block, Odds) for block in blocks)
    notes = [key(block.text) for block in blocks if isinstance(block, Paragraph)]
    assert ("if-they-stand" in notes) is warned
