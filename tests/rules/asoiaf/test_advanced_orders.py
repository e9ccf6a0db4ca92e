"""A14: the ten advanced orders."""

from fractions import Fraction

import pytest

from game.board import Hex, Terrain
from game.engine.presentation import Figure, Odds
from game.rules.asoiaf import RULES
from game.rules.asoiaf.combat.morale import rout
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.ratings import defence
from game.rules.asoiaf.model.terms import ADVANCED, Fate, Morale, Verb
from game.rules.asoiaf.movement.terrain import cover
from game.rules.asoiaf.orders.advanced.split import HowToSplit, Shares
from game.rules.asoiaf.orders.command import Command
from game.rules.asoiaf.orders.menus import GiveOrder, HowToShare, give
from game.rules.asoiaf.setup.placements import Lands
from game.rules.asoiaf.turn.victory import score
from tests.bench import trial
from tests.rules.asoiaf.field import (
    HERO,
    LORD_N,
    A,
    B,
    C,
    D,
    N,
    S,
    act,
    army_changed,
    changed,
    field,
    legal,
    menus,
    next_round,
    person,
    rolls,
    said,
    targets,
    thing,
    unit,
)

READY = Order(Verb.READY)
# Hexes along which North's unit at (0, 0) runs straight ahead.
AHEAD = [Hex(0, r) for r in range(7)]


def pair(ours="foot", theirs="foot", gap=1, *others, **more):
    """North's lord, of Warfare 4 with a bonus die, is near enough to command."""
    lord = person(LORD_N, N, "lord", 2, -3, "commander")
    armies = unit(A, N, ours, 0, 0), unit(B, S, theirs, 0, gap)
    return field(*armies, lord, *others, advanced_orders=True, **more)


def run(state, verb, to, dice):
    return act(state, A, verb, dice, hex=to, facing=3)


def order(state, dice, verb, answers=None, **more):
    command = Command(A, Order(verb, **more), LORD_N)
    return trial(state, lambda battle: give(battle, command), dice, answers)


def damage(result):
    return [(line["unit"], line["damage"]) for line in result.said("damaged")]


def test_a14_they_are_off_unless_set_and_only_for_steady_units():
    plain = field(unit(A, N, "riders", 0, 0), unit(B, S, "foot", 0, 1))
    assert not set(ADVANCED) & set(menus(plain, A))
    assert not set(ADVANCED) & legal(changed(pair("riders"), A, morale=Morale.DISORGANISED), A)


def test_a14_the_card_has_only_the_legal_ones_and_the_rare_are_behind_more():
    shown = {name: menu for name, menu in menus(pair("riders"), A).items() if name in ADVANCED}
    assert set(shown) == {"blitz", "trample", "envelop", "probe"}
    assert [name for name, menu in shown.items() if not menu.minor] == ["trample"]
    assert set(ADVANCED) & set(menus(pair(gap=11), A)) == {"probe"}


def test_a14_1_a_blitz_passes_through_a_unit_that_it_hits():
    result = run(pair("men_at_arms", "levy", 2), Verb.BLITZ, AHEAD[3], [6, 5, 4, 3])
    assert damage(result) == [(B, 12)]
    assert result.state.pieces[A].hex == AHEAD[3]


def test_a14_1_a_miss_is_answered_and_halts_it_in_the_last_free_hex():
    result = run(pair("foot", "foot", 2), Verb.BLITZ, AHEAD[3], [1, 1, 1, 3, 2, 1])
    assert damage(result) == [(A, 1)]
    assert result.state.pieces[A].hex == AHEAD[1] and result.said("run-halted")


def test_a14_1_later_blows_keep_one_die_fewer():
    state = pair("men_at_arms", "levy", 1, unit(C, S, "levy", 0, 2))
    result = run(state, Verb.BLITZ, AHEAD[3], [6, 5, 4, 3, 6, 6, 6, 1])
    assert [thrown.total for thrown in rolls(result)] == [18, 18]


def test_a14_1_a_unit_that_is_set_strikes_first():
    state = changed(pair("levy", "foot", 2), B, order=Order(Verb.SET_FOR_CHARGE))
    result = run(state, Verb.BLITZ, AHEAD[3], [6, 5, 2])
    assert damage(result) == [(A, 16)] and result.state.pieces[A].hex == AHEAD[1]


def test_a14_2_a_trample_adds_five_after_multiplying_and_the_foot_strike_back():
    result = run(pair("riders", "foot", 2), Verb.TRAMPLE, AHEAD[3], [4, 4, 3, 1, 1, 1])
    assert damage(result) == [(B, 12)] and len(rolls(result)) == 2
    assert result.state.pieces[A].hex == AHEAD[3]


def test_a14_2_a_shield_wall_cancels_the_five_and_halts_it():
    state = changed(pair("riders", "foot", 2), B, formation="shield_wall")
    result = run(state, Verb.TRAMPLE, AHEAD[3], [4, 4, 3, 1, 1, 1])
    assert damage(result) == [(B, 2)] and result.state.pieces[A].hex == AHEAD[1]


def test_a14_2_only_horse_trample_only_foot_and_only_in_a_line():
    assert targets(pair("riders", "foot", 2), A, "trample") == {Hex(0, r) for r in range(3, 13)}
    assert "trample" not in legal(pair("riders", "riders", 2), A)
    assert "trample" not in legal(pair("foot", "foot", 2), A)


def test_a14_3_an_enveloped_unit_is_struck_as_if_surrounded_each_round():
    result = act(pair(), A, Verb.ENVELOP, [5, 4, 2, 1], target=B)
    assert rolls(result)[0].total == 11 and damage(result) == [(B, 5)]
    assert len(rolls(act(next_round(result.state), A, dice=[1, 1, 1, 1]))[0].faces) == 4


def test_a14_3_it_is_struck_as_it_withdraws_or_flees_but_not_when_pushed():
    state = changed(
        pair("foot", "foot", 1, unit(C, N, "foot", -1, 1)), A, order=Order(Verb.ENVELOP, B)
    )
    left = act(state, B, Verb.WITHDRAW, [1, 1, 1, 5, 4, 2, 1], hex=Hex(1, 1))
    assert damage(left) == [(B, 5)] and left.state.pieces[A].order is None
    fled = trial(state, lambda battle: rout(battle, B, "A7.2"), [5, 4, 2, 1])
    assert fled.state.pieces[B].fate is Fate.DESTROYED
    pushed = act(state, C, Verb.FORCE_BACK, [6, 6, 6, 6], target=B)
    assert pushed.state.pieces[B].hex != Hex(0, 1) and not damage(pushed)


def test_a14_3_a_shot_that_hits_it_damages_both():
    state = pair("foot", "foot", 1, unit(C, N, "archers", 0, -3))
    state = changed(state, A, order=Order(Verb.ENVELOP, B))
    assert damage(act(state, C, Verb.ATTACK, [6, 4, 1], target=B)) == [(B, 5), (A, 5)]


def anvil():
    return changed(pair("foot", "foot", 1, unit(C, N, "foot", 0, 3, facing=0)), C, order=READY)


def test_a14_4_the_hammer_drives_the_enemy_onto_the_anvil():
    dice = [3, 3, 3, 4, 4, 4, 5, 4, 3, 2, 1]
    result = act(anvil(), A, Verb.HAMMER_AND_ANVIL, dice, target=B, partner=C)
    assert [thrown.total for thrown in rolls(result)] == [9, 12, 15]
    assert damage(result) == [(B, 9)] and result.state.pieces[B].hex == Hex(0, 2)


def test_a14_4_a_tie_fails_and_the_anvil_must_stand_ready():
    result = act(anvil(), A, Verb.HAMMER_AND_ANVIL, [3] * 6, target=B, partner=C)
    assert result.state.pieces[B].hex == Hex(0, 1)
    assert "hammer_and_anvil" in legal(anvil(), A)
    assert "hammer_and_anvil" not in legal(changed(anvil(), C, order=None), A)


def pincers():
    return pair("men_at_arms", "house_guard", 1, unit(C, N, "men_at_arms", 1, 0))


def test_a14_5_a_pincer_is_two_tests_for_one_order():
    result = order(pincers(), [4, 3, 1, 5, 2, 1, *[1] * 10], Verb.PINCER, target=B, partner=C)
    tests, blows = rolls(result)[:2], rolls(result)[2:]
    assert [(each.total, each.difficulty) for each in tests] == [(7, 6), (7, 6)]
    assert [each.total for each in blows] == [5, 5] and len(result.said("order-spent")) == 1


def test_a14_5_one_that_obeys_alone_strikes_as_usual():
    dice = [2, 2, 2, 1, 1, 1, 1, 1, 1, 1]
    result = order(pincers(), dice, Verb.PINCER, {HowToShare: "3"}, target=B, partner=C)
    assert [each.total for each in rolls(result)] == [6, 1, 4]
    assert result.state.pieces[C].order is None


def test_a14_6_a_probe_trades_a_die_for_defence_through_next_round():
    result = act(pair(), A, Verb.PROBE, [5, 4, 2], target=B)
    later = next_round(result.state)
    assert rolls(result)[0].total == 9 and damage(result) == [(B, 1)]
    assert [defence(s, s.pieces[A]) for s in (result.state, later, next_round(later))] == [7, 7, 5]


def test_a14_6_it_finds_hidden_enemies_within_two_hexes():
    state = pair("foot", "foot", 2, unit(C, S, "foot", 0, 3))
    found = act(changed(changed(state, B, hidden=True), C, hidden=True), A, Verb.PROBE).state
    assert (found.pieces[B].hidden, found.pieces[C].hidden) == (False, True)


def test_a14_7_reform_makes_one_whole_unit_of_two():
    state = pair("foot", "foot", 6, unit(C, N, "foot", 1, 0), person(HERO, N, "champion", 1, 0))
    state = changed(changed(state, A, health=9), C, health=2, marks=1)
    assert targets(state, A, "reform") == {C} and "reform" not in legal(state, C)
    result = order(state, [4, 3, 3, 1, 1], Verb.REFORM, target=C)
    whole, gone = result.state.pieces[A], result.state.pieces[C]
    assert rolls(result)[0].difficulty == 9 and (whole.health, whole.marks) == (15, 1)
    assert gone.fate is Fate.RETREATED and result.state.pieces[HERO].host == A
    assert score(result.state, S) == 1


def test_a14_8_each_degree_of_sapping_takes_one_cover():
    state = pair("miners", "foot", 6, ground={(0, 1): "wall"})
    result = act(state, A, Verb.SAP, [6, 5, 4, 2], hex=Hex(0, 1))
    assert cover(result.state, Hex(0, 1)) == 3
    assert defence(result.state, result.state.pieces[A]) == 0
    breached = act(result.state, A, dice=[6, 6, 6, 6]).state
    assert breached.board.terrain(Hex(0, 1)) is Terrain.RUIN and breached.pieces[A].order is None
    assert "sap" not in legal(pair("foot", "foot", 6, ground={(0, 1): "wall"}), A)


def village(owner=S):
    lands = thing(Lands, 50, 0, 0, owner=owner)
    return pair("reavers", "foot", 6, lands, ground={(0, 0): "village"})


def test_a14_9_a_burnt_village_is_a_ruin_and_a_point():
    result = order(village(), [5, 4, 3, 2, 1], Verb.SLASH_AND_BURN)
    assert rolls(result)[0].difficulty == 12 and score(result.state, N) == 1
    assert result.state.board.terrain(Hex(0, 0)) is Terrain.RUIN


def test_a14_9_only_the_enemys_villages_burn_and_only_three():
    assert "slash_and_burn" in legal(army_changed(village(), N, burnt=2), A)
    assert "slash_and_burn" not in legal(army_changed(village(), N, burnt=3), A)
    assert "slash_and_burn" not in legal(village(N), A)


def levies():
    return pair("men_at_arms", "levy", 1, unit(C, S, "levy", -1, 1))


def test_a14_10_a_split_attack_shares_the_dice_evenly_unless_told():
    assert damage(act(levies(), A, Verb.SPLIT_ATTACK, [5, 4, 3, 2], target=B)) == [(B, 4)]
    uneven = {HowToSplit: Shares(((B, 1), (C, 3)))}
    result = act(levies(), A, Verb.SPLIT_ATTACK, [5, 4, 3, 2], uneven, target=B)
    assert damage(result) == [(C, 4)]


def test_a14_10_every_target_gets_a_die():
    (question,) = act(levies(), A, Verb.SPLIT_ATTACK, [1] * 4, target=B).asked
    wrong = [((B, 4),), ((B, 4), (C, 0)), ((B, 3), (C, 2)), ((B, 2), (D, 2))]
    assert all(question.objection(Shares(dice)) is not None for dice in wrong)
    assert said(RULES.presenter.preview(levies(), question, question.default), levies())


def preview(state, name):
    decision, option = GiveOrder(state, N), menus(state, A)[name].options[0]
    return RULES.presenter.preview(state, decision, option.value)


@pytest.mark.parametrize(
    ("name", "state"),
    [
        ("blitz", lambda: pair("men_at_arms", "levy", 1, unit(C, S, "levy", 0, 2))),
        ("trample", lambda: pair("riders", "foot", 2)),
        ("envelop", pair),
        ("hammer_and_anvil", anvil),
        ("pincer", pincers),
        ("probe", pair),
        ("sap", lambda: pair("miners", "foot", 6, ground={(0, 1): "wall"})),
        ("slash_and_burn", village),
        ("split_attack", levies),
    ],
)
def test_each_has_a_forecast_that_covers_every_outcome(name, state):
    sheet = preview(state(), name)
    (odds,) = (block for block in sheet.blocks if isinstance(block, Odds))
    theirs = [bar for bar in odds.bars if not bar.label.arguments.get("ours")]
    assert sum(bar.chance for bar in theirs) == 1 and said(sheet, state())


def test_the_forecast_of_a_pincer_gives_the_chance_that_both_obey():
    """The best two of three dice fall short of 6 in 23 throws of 216."""
    figures = (block for block in preview(pincers(), "pincer").blocks if isinstance(block, Figure))
    both = next(each for each in figures if each.label.key == "asoiaf-odds-both")
    assert both.value.arguments["chance"] == Fraction(193, 216) ** 2


@pytest.mark.parametrize(("ours", "minor"), [("men_at_arms", False), ("reavers", True)])
def test_one_that_would_hardly_be_obeyed_waits_behind_more(ours, minor):
    """Half the lord's dice must reach 6 with men-at-arms, and 12 with reavers."""
    assert menus(pair(ours, "foot", 1, unit(C, N, ours, 1, 0)), A)["pincer"].minor is minor
