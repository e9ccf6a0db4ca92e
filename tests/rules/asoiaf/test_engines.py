"""A15: siege engines."""

import pytest

from game.board import Hex, Terrain
from game.engine.presentation import Odds
from game.rules.asoiaf import RULES
from game.rules.asoiaf.combat.engines import Volley, shoot, volleys
from game.rules.asoiaf.combat.morale import rout
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.ratings import move_m
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.model.terms import Morale, Verb
from game.rules.asoiaf.movement.terrain import cover
from game.rules.asoiaf.orders.engine_step import EngineStep
from game.rules.asoiaf.orders.menus import GiveOrder
from game.rules.asoiaf.turn.sequence import CharacterTurn, EngineTurn, NewRound
from tests.bench import trial
from tests.rules.asoiaf.field import (
    LORD_N,
    A,
    B,
    C,
    D,
    N,
    S,
    act,
    changed,
    drain,
    field,
    legal,
    next_round,
    person,
    rolls,
    said,
    scenario,
    unit,
)

WALL, GATE = Hex(2, 5), Hex(3, 5)


def battery(engine, theirs="knights", gap=6, *others):
    armies = unit(A, N, "miners", 0, 0, engine=engine), unit(B, S, theirs, 0, gap)
    return field(*armies, *others, ground={WALL: "wall", GATE: "gate"}, siege_engines=True)


def shot(state, dice, at=None):
    volley = Volley(A, at) if at else Volley(A, state.pieces[B].hex, B)
    assert volley in volleys(state, A)
    return trial(state, lambda battle: shoot(battle, volley), dice)


def test_a15_an_engine_is_left_out_unless_the_option_is_set():
    armies = unit(A, N, "miners", 0, 0, engine="scorpion"), unit(B, S, "foot", 0, 6)
    assert not field(*armies).pieces[A].engine
    (fault,) = RULES.check(scenario(*armies))
    assert fault.warning and "siege_engines" in fault.message


def test_a15_1_only_engineers_crew_one():
    armies = unit(A, N, "foot", 0, 0, engine="scorpion"), unit(B, S, "foot", 0, 6)
    (fault,) = RULES.check(scenario(*armies, siege_engines=True))
    assert fault.placement == A and "A15.1" in fault.message


def test_a15_1_engines_shoot_before_the_characters_and_every_other_round():
    dice = [6] * 5 + [1] * 5 + [4, 3, 1, 1]
    state = drain(battery("scorpion"), NewRound(), dice=dice, until=CharacterTurn).state
    assert state.pieces[B].health == 6
    assert not volleys(next_round(state), A) and volleys(next_round(next_round(state)), A)


def test_a15_1_no_more_shoot_than_the_commander_has_warfare():
    crews = (unit(who, N, "miners", q, 0, engine="scorpion") for who, q in ((C, 1), (D, 2)))
    lord = person(LORD_N, N, "lord", 6, -6, "commander", warfare=2)
    result = drain(battery("scorpion", "foot", 6, *crews, lord), EngineTurn(N), dice=[1] * 8)
    assert [line["crew"] for line in result.said("loosed")] == [A, C]


def test_a15_2_a_scorpion_ignores_armour_and_its_crew_does_nothing_else():
    result = shot(battery("scorpion"), [4, 3, 1, 1])
    assert rolls(result)[0].total == 9 and result.said("damaged")[0]["damage"] == 6
    assert A not in GiveOrder(result.state, N).actors()


def test_a15_2_stones_need_three_hexes_and_keep_two_dice_fewer_against_units():
    assert rolls(shot(battery("mangonel", gap=3), [4, 3, 1, 1]))[0].total == 7
    assert B not in [each.target for each in volleys(battery("mangonel", gap=2), A)]
    assert B not in [each.target for each in volleys(battery("mangonel", gap=11), A)]


def test_a15_2_only_a_steady_unengaged_crew_shoots():
    assert not volleys(battery("scorpion", gap=1), A)
    assert not volleys(changed(battery("scorpion"), A, morale=Morale.DISORGANISED), A)


def test_a15_2_the_default_is_the_last_target_or_else_the_gate():
    state = battery("trebuchet")
    step = EngineStep(state, N)
    assert step.resolve(step.default).hex == GATE
    step = EngineStep(next_round(next_round(shot(state, [1] * 4, WALL).state)), N)
    assert step.resolve(step.default).hex == WALL


def test_a15_2_an_engine_limits_its_crews_move():
    state = battery("scorpion")
    assert move_m(state, state.pieces[A]) == 10
    assert not {"move", "march", "sprint", "withdraw"} & legal(battery("trebuchet"), A)


def test_a15_2_an_engine_is_attacked_at_defence_three_and_lost_at_no_health():
    state = battery("scorpion", "foot", 1)
    assert "engine" in legal(state, B)
    result = act(state, B, Verb.ATTACK, [5, 4, 4], target=A, at_engine=True)
    crew = result.state.pieces[A]
    assert rolls(result)[0].difficulty == 3 and result.said("engine-damaged")[0]["damage"] == 11
    assert (crew.engine, crew.health) == ("", 15)
    assert result.state.pieces[B].order == Order(Verb.ATTACK, A)


def test_a15_2_an_engine_is_lost_if_its_crew_routs_or_retreats():
    state = battery("trebuchet")
    assert not trial(state, lambda battle: rout(battle, A, "A7.2")).state.pieces[A].engine
    assert not act(state, A, Verb.RETREAT).state.pieces[A].engine


def test_a15_3_every_five_damage_takes_one_cover_or_batters_the_gate():
    result = shot(battery("trebuchet"), [5, 4, 3, 2], WALL)
    assert result.said("stone-struck")[0]["damage"] == 14 and cover(result.state, WALL) == 3
    assert shot(battery("trebuchet"), [5, 4, 3, 2], GATE).state.record(Holdings).battered(GATE) == 2


def test_a15_3_a_breach_hurts_its_holder_and_ends_the_scaling():
    state = battery("trebuchet", "foot", 8, unit(C, S, "garrison", *WALL), unit(D, N, "foot", 2, 4))
    state = changed(state, D, order=Order(Verb.SCALE, hex=WALL))
    after = shot(state, [6, 6, 6, 6], WALL).state
    assert after.board.terrain(WALL) is Terrain.RUIN
    assert after.pieces[C].health == 10 and after.pieces[D].order is None


@pytest.mark.parametrize("engine", ["scorpion", "trebuchet"])
def test_every_shot_has_a_forecast_and_every_engine_a_card(engine):
    state = battery(engine, "foot", 6, unit(C, S, "miners", 4, 2, engine="scorpion"))
    step = EngineStep(state, N)
    for volley in volleys(state, A):
        sheet = RULES.presenter.preview(state, step, volley)
        (odds,) = (block for block in sheet.blocks if isinstance(block, Odds))
        assert sum(bar.chance for bar in odds.bars) == 1 and said(sheet, state)
    assert engine.title() in said(RULES.presenter.card(state, A), state)
