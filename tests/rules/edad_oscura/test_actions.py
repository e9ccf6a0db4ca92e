"""E7, E8 and E9: a hero's plan, its actions, distance and the counterattack."""

from fractions import Fraction

import pytest

from game.board import Cell, Hex, Pose, Terrain
from game.engine.decisions import IllegalAnswer
from game.engine.events import after
from game.engine.translation import Words
from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.characters.distance import distance
from game.rules.edad_oscura.combat.counterattack import counterattack, threat
from game.rules.edad_oscura.combat.forecasts import plan_forecast
from game.rules.edad_oscura.combat.morale import morale_pool
from game.rules.edad_oscura.model.pieces import Action, Boosts, Healing, Links, Mood, Plan
from game.rules.edad_oscura.model.terms import (
    Arms,
    Condition,
    Display,
    Exposure,
    Morale,
    Mount,
    Verb,
)
from game.rules.edad_oscura.orders import legality
from game.rules.edad_oscura.orders.menus import Planning
from game.rules.edad_oscura.turn.sequence import Contact, HeroTurn, Refreshed
from tests.bench import trial
from tests.rules.edad_oscura.night import (
    ALLY,
    ATTACK,
    BLUE,
    DEFEND,
    FEED,
    FOE,
    FRIEND,
    FRONT,
    HERO,
    LEAD,
    OTHER,
    OURS,
    RED,
    SHOOT,
    THEIRS,
    act,
    apart,
    at_distance,
    botch,
    changed,
    d,
    having,
    hero,
    host,
    key,
    melee,
    power,
    rolls,
)


def refused(state, *actions, **plan):
    return key(legality.objection(state, HERO, Plan(actions, **plan)))


def between(state, one=HERO, other=FOE):
    return distance(state, state.pieces[one], state.pieces[other])


def verbs(plan):
    return " ".join(action.verb for action in plan.actions)


def struck(state, faces):
    return trial(state, lambda battle: counterattack(battle, HERO), faces)


def test_e7_1_the_budget():
    state = melee(hero(HERO, "nuno"))
    assert refused(state, *[ATTACK] * 3) is None
    assert refused(state, *[ATTACK] * 5, celerity=2) is None
    assert refused(state, celerity=3) == "too-much-celerity"
    assert refused(changed(state, HERO, blood=1), celerity=2) == "too-much-celerity"
    assert act(state, celerity=2).state.pieces[HERO].blood == 11


def test_e7_1_a_plan_over_budget_cannot_be_confirmed_and_says_why():
    state = melee(hero(HERO, "nuno"))
    decision, plan = Planning(state, HERO), Plan((ATTACK,) * 4)
    with pytest.raises(IllegalAnswer) as error:
        decision.resolve(plan)
    assert "4 planned, but Nuño el Mazo has 3" in Words()(error.value.reason, state)
    assert RULES.presenter.preview(state, decision, plan).blocks[0].text == error.value.reason


@pytest.mark.parametrize(("blood", "celerity"), [(13, 2), (7, 1), (6, 0)])
def test_e7_1_celerity_by_default_leaves_six_blood(blood, celerity):
    assert legality.default_plan(melee(hero(HERO, "nuno", blood=blood)), HERO).celerity == celerity


def test_e7_2_actions_resolve_in_order_and_lead_only_once():
    state = melee(hero(HERO, "nuno", leader=True))
    done = act(state, DEFEND, ATTACK, LEAD, dice=d(4) + d(8) + d(7))
    assert rolls(done) == [(4, 8), (8, 5), (7, 7)]
    assert refused(state, LEAD, LEAD) == "lead-once"


def test_e7_2_an_action_that_has_become_illegal_is_lost():
    done = act(melee(hero(HERO, "ximeno"), theirs=5), ATTACK, power("shadow_arms"), dice=d(7, 7))
    assert len(done.said("action-lost")) == 1
    assert done.state.pieces[HERO].blood == 20


@pytest.mark.parametrize(
    "action",
    [
        Action(Verb.HEAL, healing=Healing(-1, 2)),
        Action(Verb.BOOST, boosts=Boosts(3, -1)),
        Action(Verb.ATTACK, OURS),
        Action(Verb.ATTACK, 99),
        Action(Verb.MOVE, 99),
        Action(Verb.MOVE, THEIRS),
        Action(Verb.IMMEDIATE, THEIRS, power="wishing"),
        Action(Verb.PROLONGED, THEIRS, power="withering_look"),
        Action(Verb.DEFEND, THEIRS),
        Action(Verb.UNSTAKE),
        Action(Verb.REMOUNT),
        Action(Verb.CLAWS),
        Action(Verb.OTHER),
    ],
)
def test_e7_2_any_draft_is_judged(action):
    assert refused(melee(hero(HERO, "nuno")), action) is not None


@pytest.mark.parametrize(("generation", "dots"), [(10, 2), (7, 3)])
def test_e7_3_boost_to_one_past_the_limit_for_a_turn(generation, dots):
    state = melee(hero(HERO, "nuno", generation=generation))
    assert refused(state, Action(Verb.BOOST, boosts=Boosts(dots + 1))) == "past-boost-limit"
    done = act(state, Action(Verb.BOOST, boosts=Boosts(dots)), ATTACK, dice=d(8 + dots))
    assert done.state.pieces[HERO].blood == state.pieces[HERO].blood - dots
    assert after(done.state, Refreshed()).pieces[HERO].boosts == Boosts()


def test_e7_3_healing_must_be_paid_for():
    state = changed(melee(hero(HERO, "nuno", blood=5)), HERO, lethal=1, aggravated=1)
    assert refused(state, Action(Verb.HEAL, healing=Healing(0, 1))) is None
    assert refused(state, Action(Verb.HEAL, healing=Healing(1, 1))) == "not-enough-blood"


def test_e7_3_remount_and_unstake():
    state = changed(melee(hero(HERO, "aldara"), hero(FRIEND, "nuno")), HERO, mount=Mount.UNHORSED)
    state = changed(state, FRIEND, condition=Condition.STAKED)
    unstake = Action(Verb.UNSTAKE, FRIEND)
    assert refused(state, unstake) == "nobody-to-unstake"
    state = act(at_distance(state, HERO, FRIEND, 0), Action(Verb.REMOUNT), unstake).state
    assert state.pieces[HERO].mounted
    assert not state.pieces[FRIEND].staked
    assert trial(state, HeroTurn(FRIEND).run).lines == []


def test_e7_4_lead_reaches_two_hexes():
    state = melee(
        hero(HERO, "aldara", leader=True), host(ALLY, RED, (2, 0), 0), host(OTHER, RED, (3, 0), 0)
    )
    done = act(state, LEAD, dice=d(10, 2))
    assert rolls(done) == [(10, 8)]
    assert [done.state.pieces[each].led for each in (OURS, ALLY, OTHER, THEIRS)] == [2, 2, 0, 0]
    assert refused(melee(hero(HERO, "aldara")), LEAD) == "not-the-leader"


def test_e7_4_a_brute_leads_by_intimidation():
    state = melee(hero(HERO, "urraca", leader=True, intelligence=1))
    assert rolls(act(state, LEAD, dice=d(4))) == [(4, 9)]


def test_e7_5_attack_against_current_level_with_potence_even_on_a_botch():
    state = changed(melee(hero(HERO, "nuno", mounted=True)), THEIRS, mood=Mood(Morale.COWED))
    done = act(state, ATTACK, dice=botch(8))
    assert rolls(done) == [(8, 3)]
    assert [done.state.pieces[each].soldiers for each in (THEIRS, OURS)] == [998, 1000]


def test_e7_5_bare_hands():
    hands = Action(Verb.ATTACK, THEIRS, Arms.HANDS)
    assert act(melee(hero(HERO, "nuno")), hands, dice=d(7, 3)).state.pieces[THEIRS].soldiers == 997
    assert (
        refused(melee(hero(HERO, "nuno", disciplines=("potence 1",))), hands)
        == "hands-need-potence"
    )


def test_e7_5_claws_take_an_action_and_last():
    state, claw = melee(hero(HERO, "urraca")), Action(Verb.ATTACK, THEIRS, Arms.CLAWS)
    assert refused(state, claw) == "no-claws"
    assert refused(state, claw, Action(Verb.CLAWS)) is None
    state = act(state, claw, Action(Verb.CLAWS), dice=d(9)).state
    assert (state.pieces[HERO].blood, threat(state, HERO).pool.difficulty) == (13, 6)
    assert after(state, Refreshed()).pieces[HERO].claws


def test_e7_6_rear_archery():
    state = melee(hero(HERO, "zoraida", disciplines=("presence 2",)))
    done = act(state, SHOOT, rear=True, dice=d(9))
    assert rolls(done) == [(9, 5)]
    assert threat(done.state, HERO).pool[:2] == (5, 7)
    for action in (FEED, ATTACK, power("withering_look")):
        assert refused(state, action, rear=True) == "not-from-the-rear"
    assert refused(melee(hero(HERO, "nuno")), rear=True) == "no-bow"
    assert refused(melee(hero(HERO, "zoraida"), rear_archery=False), rear=True) == "no-rear-archery"


def test_e7_6_an_unengaged_archer_shoots_three_hexes_from_the_rear():
    assert refused(apart(hero(HERO, "zoraida")), SHOOT, rear=True) is None
    assert refused(apart(hero(HERO, "zoraida")), SHOOT) == "out-of-reach"
    assert refused(apart(hero(HERO, "zoraida"), hexes=4), SHOOT, rear=True) == "out-of-reach"


def test_e7_7_moves_pair_with_attacks():
    state = melee(hero(HERO, "nuno"), hero(FOE, "gil", BLUE), theirs=800)
    moves = [Action(Verb.MOVE, FOE)] * 3
    done = act(state, ATTACK, *moves, celerity=1, dice=d(8) + d(6, 1) + d(6))
    assert rolls(done)[1:] == [(6, 7)] * 2
    assert (between(done.state), threat(done.state, HERO).pool.difficulty) == (5, 4)


def test_e7_8_arms_of_ahriman():
    state = act(melee(hero(HERO, "ximeno")), power("shadow_arms")).state
    assert (state.pieces[THEIRS].soldiers, state.pieces[HERO].blood) == (990, 19)
    assert threat(state, HERO).pool.difficulty == 5
    assert state.pieces[HERO].deeds.displays == (Display.OVERT,)


@pytest.mark.parametrize(
    ("faces", "killed", "blood", "difficulty"),
    [(d(3, 1), 18, 13, 4), (d(3), 0, 14, 4), (botch(3), 0, 14, 3)],
)
def test_e7_9_a_prolonged_power(faces, killed, blood, difficulty):
    done = act(melee(hero(HERO, "urraca")), power("night_pack"), dice=faces)
    after = done.state.pieces
    assert rolls(done) == [(3, 6)]
    assert (1000 - after[THEIRS].soldiers, after[HERO].blood) == (killed, blood)
    assert bool(after[HERO].deeds.displays) == bool(killed)
    assert threat(done.state, HERO).pool.difficulty == difficulty


def test_e7_10_modifiers_do_not_stack_but_routs_and_raises_repeat():
    state = act(melee(hero(HERO, "ximeno")), *[power("nocturne")] * 2).state
    assert threat(state, HERO).pool.difficulty == 6 - 1 + 2
    assert morale_pool(state, state.pieces[THEIRS]).difficulty == 7 + 1
    state = act(melee(hero(HERO, "aldara")), *[power("withering_look")] * 2).state
    assert (state.pieces[THEIRS].soldiers, state.pieces[HERO].deeds.kills) == (988, 0)
    state = changed(melee(hero(HERO, "odoario")), OURS, soldiers=950)
    done = act(state, *[power("second_muster", None)] * 2, dice=d(5, 1) * 2)
    assert [each["soldiers"] for each in done.said("raised")] == [30, 20]


@pytest.mark.parametrize(
    ("actions", "faces", "blood"),
    [
        ([FEED] * 3, [], 13),
        ([FEED, FEED, DEFEND], [3, 4, *d(7)], 9),
        ([FEED, FEED, DEFEND], [9, 9, *d(7)], 13),
    ],
)
def test_e7_11_feeding(actions, faces, blood):
    state = act(melee(hero(HERO, "nuno", blood=2)), *actions, dice=faces).state
    assert (state.pieces[HERO].blood, threat(state, HERO).pool.difficulty) == (blood, 5)


def test_e7_11_only_a_plan_that_spends_every_action_on_it_fills_up():
    assert act(melee(hero(HERO, "nuno", blood=2)), FEED, dice=[3]).state.pieces[HERO].blood == 5
    assert refused(apart(hero(HERO, "nuno")), FEED) == "feeding-needs-melee"


def test_e7_12_defends_add_up_and_a_riders_botch_loses_the_horse():
    done = act(melee(hero(HERO, "aldara")), *[DEFEND] * 3, dice=d(8, 1) + botch(8) + d(6, 1))
    assert rolls(done) == [(8, 6), (8, 6), (6, 7)]
    assert threat(done.state, HERO).pool.difficulty == 8
    assert refused(done.state, Action(Verb.REMOUNT)) == "no-horse-to-remount"


def test_e7_13_the_default_plan():
    state = melee(hero(HERO, "nuno", leader=True))
    assert verbs(legality.default_plan(state, HERO)) == "lead attack attack defend defend"
    hurt = legality.default_plan(changed(state, HERO, lethal=2, aggravated=1, blood=6), HERO)
    assert (verbs(hurt), hurt.actions[0].healing) == ("heal lead defend", Healing(2, 0))
    assert (
        verbs(legality.default_plan(changed(state, HERO, lethal=1, blood=4), HERO))
        == "lead feed defend"
    )


@pytest.mark.parametrize(
    ("lethal", "aggravated", "blood", "healing"),
    [(1, 2, 9, Healing(1, 1)), (1, 2, 8, Healing(1, 0)), (0, 7, 5, Healing(0, 1))],
)
def test_e7_13_healing_by_default(lethal, aggravated, blood, healing):
    state = changed(
        melee(hero(HERO, "ximeno", blood=blood)), HERO, lethal=lethal, aggravated=aggravated
    )
    assert legality.default_plan(state, HERO).actions[0].healing == healing


def test_a_plan_starts_from_the_last_one_trimmed_to_what_is_legal():
    last = (ATTACK, ATTACK, power("shadow_arms"), DEFEND)
    state = changed(melee(hero(HERO, "ximeno")), HERO, last_plan=Plan(last))
    assert Planning(state, HERO).default == Plan(last)
    assert verbs(Planning(having(state, HERO, halved=True), HERO).default) == "attack defend"
    assert Verb.IMMEDIATE not in verbs(Planning(changed(state, HERO, blood=0), HERO).default)
    assert act(state, DEFEND, dice=d(7)).state.pieces[HERO].last_plan == Plan((DEFEND,))


def test_a_hero_with_nothing_to_do_is_not_asked():
    done = trial(apart(hero(HERO, "nuno", leader=True), hexes=7), HeroTurn(HERO).run)
    assert done.asked == []
    assert all(line.quiet for line in done.lines) and done.state.pieces[HERO].deeds.done


def test_e8_1_distance_counts_digits_and_is_forgotten_on_parting():
    state = melee(hero(HERO, "nuno"), hero(FRIEND, "urraca"), hero(FOE, "gil", BLUE), theirs=800)
    assert (between(state), between(state, other=FRIEND)) == (7, 1)
    closer = at_distance(state, HERO, FOE, 1)
    assert between(changed(closer, OURS, soldiers=999)) == 0
    assert between(changed(closer, OURS, soldiers=9)) == 0
    away = changed(closer.with_parts([Links()]), THEIRS, pose=Pose(Hex(0, -4), 3))
    parted = trial(away, Contact().run).state
    assert between(parted) is None
    assert (
        between(trial(changed(parted, THEIRS, pose=Pose(Hex(*FRONT), 3)), Contact().run).state) == 7
    )


@pytest.mark.parametrize(
    ("type", "moves", "joins"), [("nuno", 3, True), ("nuno", 2, False), ("aldara", 2, True)]
)
def test_e8_2_moving_to_another_host(type, moves, joins):
    state = apart(hero(HERO, type), host(ALLY, RED, (3, 0), 0))
    moved = act(state, *[Action(Verb.MOVE, ALLY)] * moves).state.pieces[HERO]
    assert (moved.host, moved.hex) == ((ALLY, Hex(3, 0)) if joins else (OURS, Hex(0, 0)))


def test_e8_2_the_way_goes_round_water_and_a_move_may_open_the_distance():
    state = apart(
        hero(HERO, "nuno"),
        hero(FRIEND, "gil"),
        host(ALLY, RED, (2, 0), 0),
        ground={(1, 0): Cell(Terrain.WATER)},
    )
    assert act(state, *[Action(Verb.MOVE, ALLY)] * 2).state.pieces[HERO].host == OURS
    assert between(act(state, Action(Verb.MOVE, FRIEND, away=True)).state, other=FRIEND) == 2


def test_e8_3_friends_together_hinder_and_cover_each_other():
    state, cover = melee(hero(HERO, "nuno"), hero(FRIEND, "gil")), Action(Verb.DEFEND, FRIEND)
    assert refused(state, cover) == "nobody-to-cover"
    assert refused(state, cover, Action(Verb.MOVE, FRIEND)) is None
    done = act(at_distance(state, HERO, FRIEND, 0), ATTACK, cover, dice=d(8) + d(7, 2))
    assert rolls(done)[0] == (8, 6)
    assert [threat(done.state, each).pool.difficulty for each in (HERO, FRIEND)] == [6, 8]
    spent = trial(done.state, lambda battle: counterattack(battle, FRIEND), d(5)).state
    assert threat(spent, FRIEND).pool.difficulty == 6


def test_e9_1_the_enemy_with_most_dice_strikes_back():
    state = melee(hero(HERO, "odoario"), host(OTHER, BLUE, (0, -3), 3, type="knights"))
    assert threat(state, HERO).host == THEIRS
    aimed = act(state, power("witchfire", OTHER)).state
    assert (threat(aimed, HERO).host, threat(aimed, HERO).pool.dice) == (OTHER, 7)
    assert struck(apart(hero(HERO, "nuno")), []).lines == []


def test_e9_1_a_provoker_draws_an_extra_die():
    state = changed(
        melee(hero(HERO, "nuno"), hero(FRIEND, "gil")),
        THEIRS,
        mood=Mood(Morale.EMBOLDENED, (HERO,)),
    )
    assert threat(state, FRIEND).pool.dice == 6
    assert struck(state, [6, 6, 7, 8, 9, 10, 10, 7]).state.pieces[HERO].condition is Condition.DEAD


@pytest.mark.parametrize(("defence", "difficulty"), [(3, 4), (0, 3), (9, 9)])
def test_e9_2_modifiers_count_once_and_are_clamped(defence, difficulty):
    done = (
        Exposure.UNPAIRED_MOVE,
        Exposure.IMMEDIATE_POWER,
        Exposure.PROLONGED_POWER,
        Exposure.FED,
    )
    state = having(melee(hero(HERO, "nuno")), HERO, exposures=done, defence=defence)
    assert threat(state, HERO).pool.difficulty == difficulty


@pytest.mark.parametrize(
    ("faces", "wounds"),
    [
        (d(5, 1) + d(9), (2, 0)),
        ([*d(5, 2), 4, *d(9, 1)], (3, 0)),
        (d(5, 3) + d(6), (0, 2)),
        ([6, 7, 8, 9, 2, 7, 6, 8, 1, 9, 3, 4], (0, 5)),
    ],
)
def test_e9_3_wounds(faces, wounds):
    victim = struck(melee(hero(HERO, "aldara")), faces).state.pieces[HERO]
    assert (victim.lethal, victim.aggravated) == wounds


@pytest.mark.parametrize(
    ("die", "fate"), [(3, "staked"), (4, "torpor"), (8, "torpor"), (9, "dead")]
)
def test_e9_4_fate(die, fate):
    assert struck(melee(hero(HERO, "nuno")), [*d(5, 5), die]).state.pieces[HERO].condition == fate


def test_e7_7_each_move_is_judged_by_the_host_that_he_is_with_by_then():
    state = melee(hero(HERO, "nuno", at=(0, 1)), hero(FOE, "gil", BLUE), host(ALLY, RED, (0, 1), 0))
    plan = Action(Verb.MOVE, OURS), Action(Verb.MOVE, FOE)
    assert rolls(act(state, *plan, dice=d(6))) == [(6, 7)]
    assert plan_forecast(state, HERO, Plan(plan[:1])).every_move_works == 1
    odoario = melee(hero(HERO, "odoario"), hero(FOE, "gil", BLUE))
    assert plan_forecast(odoario, HERO, Plan(plan[1:])).every_move_works == Fraction("0.652")


def test_e9_1_a_host_that_he_has_left_still_draws_the_counterattack():
    state = melee(hero(HERO, "nuno"), host(ALLY, RED, (0, 1), 0))
    moved = act(state, Action(Verb.MOVE, ALLY), dice=d(6, 1)).state
    assert (moved.pieces[HERO].host, threat(moved, HERO).host) == (ALLY, THEIRS)


def test_e7_6_far_powers_work_from_the_rear():
    assert (
        refused(melee(hero(HERO, "odoario", weapons=("bow",))), power("witchfire"), rear=True)
        is None
    )


@pytest.mark.parametrize(
    ("fields", "opening"),
    [
        ({"lethal": 7, "blood": 2}, "heal feed defend"),
        ({"blood": 2}, "attack feed defend"),
        ({"lethal": 6, "blood": 13}, "heal attack attack defend defend"),
    ],
)
def test_the_last_plan_gives_way_to_wounds_and_hunger(fields, opening):
    last = Plan((ATTACK, ATTACK, ATTACK, DEFEND, DEFEND), 2)
    state = changed(melee(hero(HERO, "nuno")), HERO, last_plan=last, **fields)
    assert verbs(Planning(state, HERO).default) == opening


def test_plans_that_could_only_do_harm_are_refused():
    state = melee(hero(HERO, "nuno"), host(ALLY, RED, (0, 1), 0))
    assert refused(changed(state, HERO, lethal=7, blood=1), celerity=1) == "must-heal-first"
    assert refused(state, Action(Verb.FEED, 99)) == "takes-no-target"
    assert refused(state, Action(Verb.MOVE, ALLY, away=True)) == "nowhere-to-move"


def test_e8_3_cover_cannot_be_stored_up_away_from_the_fighting():
    state = at_distance(apart(hero(HERO, "nuno"), hero(FRIEND, "gil")), HERO, FRIEND, 0)
    assert refused(state, Action(Verb.DEFEND, FRIEND)) == "nobody-to-cover"
