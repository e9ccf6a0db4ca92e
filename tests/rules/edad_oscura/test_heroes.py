"""E1, E3 and E6: dice, the hero's sheet, Self-Control and Destiny."""

from fractions import Fraction

import pytest

from game.rules.edad_oscura.characters.frenzy_and_destiny import (
    RideTheBeast,
    destiny_pools,
    meet_destiny,
    roll_frenzy_and_destiny,
    virtue_pool,
)
from game.rules.edad_oscura.characters.wounds import wound
from game.rules.edad_oscura.combat.counterattack import suffer, threat
from game.rules.edad_oscura.combat.morale import morale_pool
from game.rules.edad_oscura.model.dice import Result, at, best, dice, pool
from game.rules.edad_oscura.model.heroes import initiative, soak_pool
from game.rules.edad_oscura.model.pieces import Action, Boosts, Healing, Plan
from game.rules.edad_oscura.model.terms import Condition, Damage, Mount, Verb, say
from game.rules.edad_oscura.orders import legality
from game.rules.edad_oscura.orders.action_limits import budget
from game.rules.edad_oscura.turn.narrated_rolls import PickPool
from game.rules.edad_oscura.turn.sequence import HeroTurn
from tests.bench import trial
from tests.rules.edad_oscura.night import (
    ATTACK,
    DEFEND,
    FEED,
    FRIEND,
    HERO,
    LEAD,
    OURS,
    THEIRS,
    act,
    apart,
    botch,
    changed,
    d,
    having,
    hero,
    key,
    melee,
    rolls,
)


def wounded(state, levels, damage=Damage.LETHAL):
    async def rule(battle):
        wound(battle, HERO, levels, damage)

    return trial(state, rule).state.pieces[HERO]


def ordeals(state, faces, answers=None):
    return trial(state, lambda battle: roll_frenzy_and_destiny(battle, HERO), faces, answers)


def plain(count, difficulty):
    return pool(melee(), dice(say("morale"), count, ""), at(difficulty, ""))


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ([1, 3, 5], Result(0, True)),
        ([1, 1, 6], Result(0)),
        ([2, 3, 5], Result(0)),
        ([1, 6, 10], Result(1)),
    ],
)
def test_e1_1_ones_cancel_and_botch(faces, result):
    assert plain(3, 6).roll().outcome(faces) == result


@pytest.mark.parametrize(
    "row",
    [
        "1 6 0.1 0.4 0.5 0 0 0.5",
        "3 6 0.061 0.199 0.315 0.300 0.125 1.290",
        "3 7 0.091 0.257 0.348 0.240 0.064 1.020",
        "4 6 0.0369 0.1626 0.2480 0.2900 0.2625 1.6780",
        "5 7 0.04651 0.19105 0.25140 0.26400 0.24704 1.60500",
        "6 6 0.011529 0.112001 0.156720 0.225375 0.494375 2.456220",
        "7 8 0.0543607 0.2276553 0.2411451 0.2337174 0.2431215 1.5531264",
    ],
)
def test_e1_1_exact_odds_of_a_pool(row):
    count, difficulty, *chances, mean = map(Fraction, row.split())
    roll = plain(int(count), int(difficulty)).roll()
    odds = roll.map(lambda result: -1 if result.botch else min(result.successes, 3)).odds()
    assert [odds.get(successes, 0) for successes in range(-1, 4)] == chances
    assert sum(result.successes * chance for result, chance in roll.odds().items()) == mean


def test_e1_2_difficulties_are_clamped_and_an_empty_pool_fails():
    assert (plain(3, -1).difficulty, plain(3, 14).difficulty) == (2, 10)
    assert plain(-2, 6).roll().odds() == {Result(0): 1}


def test_e1_2_the_better_pool_is_the_default():
    state = melee(hero(HERO, "nuno"), hero(FRIEND, "odoario"))
    assert best(*destiny_pools(state, HERO))[:2] == (6, 6)
    assert best(*destiny_pools(state, FRIEND))[:2] == (7, 7)


def test_e1_3_halves_round_up():
    state = melee(hero(HERO, "aldara"))
    assert budget(state, state.pieces[HERO], 0) == 4


def test_e3_1_initiative_is_fixed():
    state = changed(melee(hero(HERO, "nuno")), HERO, lethal=5, boosts=Boosts(dexterity=2))
    older = melee(hero(HERO, "nuno"), initiative="wits_alertness")
    assert [initiative(each, each.pieces[HERO]) for each in (state, older)] == [6, 5]


@pytest.mark.parametrize(("boxes", "lost"), list(enumerate([0, 0, 1, 1, 2, 2, 5])))
def test_e3_2_wounds_take_dice_from_actions_but_not_from_soak_or_virtue(boxes, lost):
    state = changed(melee(hero(HERO, "nuno")), HERO, lethal=boxes)
    assert rolls(act(state, ATTACK, dice=d(8 - lost))) == [(8 - lost, 5)]
    assert soak_pool(state, HERO, Damage.LETHAL).dice == 7
    assert virtue_pool(state, state.pieces[HERO]).dice == 3


@pytest.mark.parametrize(
    ("levels", "damage", "blood", "condition"),
    [
        (2, Damage.LETHAL, 1, Condition.ACTIVE),
        (3, Damage.LETHAL, 1, Condition.TORPOR),
        (3, Damage.AGGRAVATED, 1, Condition.DEAD),
        (2, Damage.LETHAL, 0, Condition.TORPOR),
    ],
)
def test_e3_2_past_the_last_box(levels, damage, blood, condition):
    victim = wounded(
        changed(melee(hero(HERO, "nuno")), HERO, lethal=5, blood=blood), levels, damage
    )
    assert (victim.wounds, victim.condition) == (7, condition)


def test_e3_3_generation_sets_the_blood_pool():
    state = melee(hero(HERO, "nuno"), hero(FRIEND, "ximeno"))
    assert [state.pieces[each].blood for each in (HERO, FRIEND)] == [13, 20]


@pytest.mark.parametrize(("blood", "roll"), [(5, (3, 6)), (4, (3, 7)), (2, (2, 7)), (0, (0, 7))])
def test_e6_1_hunger_and_blood_bear_on_self_control(blood, roll):
    done = ordeals(melee(hero(HERO, "nuno", blood=blood)), d(roll[0], roll[0]) + d(6, 1))
    assert rolls(done)[0] == roll
    assert done.state.pieces[HERO].deeds.frenzy == (blood == 0)


def test_e3_4_soak_and_the_weight_of_armour():
    state = melee(hero(HERO, "aldara"))
    assert soak_pool(state, HERO, Damage.LETHAL)[:2] == (9, 6)
    assert soak_pool(state, HERO, Damage.AGGRAVATED)[:2] == (6, 6)
    assert best(*destiny_pools(state, HERO)).dice == 3 + 4 - 1


def test_e3_5_the_dead_leave_and_the_staked_lie_inert():
    state = melee(hero(HERO, "nuno"))
    assert not wounded(state, 8).in_play
    staked = trial(state, lambda battle: suffer(battle, HERO, 5), [1]).state
    assert staked.pieces[HERO].in_play
    assert threat(staked, HERO) is None
    assert trial(staked, HeroTurn(HERO).run).lines == []


def test_e3_6_a_mortal():
    state = melee(hero(HERO, "gil"))
    assert rolls(ordeals(state, d(6, 1))) == [(6, 6)]
    assert soak_pool(state, HERO, Damage.LETHAL).dice == 3
    assert key(legality.objection(state, HERO, Plan((FEED,)))) == "mortal-has-no-blood"
    assert wounded(state, 6).in_play
    assert wounded(state, 7).condition is Condition.FALLEN
    assert not trial(state, lambda battle: suffer(battle, HERO, 5)).state.pieces[HERO].in_play
    assert morale_pool(having(state, HERO, kills=20), state.pieces[THEIRS]) is None


def test_e6_2_frenzy_kills_friends():
    state = having(melee(hero(HERO, "nuno")), HERO, frenzy=True)
    done = act(changed(state, HERO, granted=-2), dice=[1, 1, 4, 4, 5, 9, 2, 3])
    assert rolls(done) == [(8, 4)]
    assert [done.state.pieces[each].soldiers for each in (THEIRS, OURS)] == [996, 996]
    assert key(legality.objection(state, HERO, Plan((DEFEND,)))) == "over-instinct"


def test_e6_2_an_archer_in_frenzy_draws_her_sword():
    state = having(melee(hero(HERO, "zoraida")), HERO, frenzy=True)
    assert rolls(act(state, dice=d(5) * 4)) == [(5, 3)] * 4
    assert key(legality.objection(state, HERO, Plan(rear=True))) == "no-rear-in-frenzy"


def test_e6_3_one_success_of_instinct_chooses_one_action():
    done = ordeals(melee(hero(HERO, "urraca")), [7, 3, 2, 4, *d(7, 1)])
    assert done.asked == []
    assert legality.objection(done.state, HERO, Plan((ATTACK,))) is None
    assert key(legality.objection(done.state, HERO, Plan((ATTACK, ATTACK)))) == "over-instinct"
    fought = act(done.state, ATTACK, dice=botch(6) * 4)
    assert rolls(fought) == [(6, 4)] * 4
    assert fought.state.pieces[OURS].soldiers == 1000 - 3 * 2


@pytest.mark.parametrize(("answers", "frenzy"), [({}, False), ({RideTheBeast: "frenzy"}, True)])
def test_e6_3_two_successes_may_decline(answers, frenzy):
    done = ordeals(melee(hero(HERO, "urraca")), d(4, 2) + d(7, 1), answers)
    assert done.state.pieces[HERO].deeds.frenzy == frenzy


@pytest.mark.parametrize(("successes", "actions"), [(1, 5), (0, 3)])
def test_e6_4_failed_destiny_halves_the_total(successes, actions):
    state = melee(hero(HERO, "ximeno", disciplines=("celerity 1",)))
    state = ordeals(state, d(4, 1) + d(5, successes)).state
    assert budget(state, state.pieces[HERO], 1) == actions
    assert act(state, celerity=1).state.pieces[HERO].blood == 19


@pytest.mark.parametrize(("fall", "mount"), [(5, Mount.UNHORSED), (6, Mount.RIDING)])
def test_e6_4_a_botch_loses_everything(fall, mount):
    faces = [*d(5, 1), 1, 2, 3, 3, 4, 5, fall, *d(5)]
    done = trial(melee(hero(HERO, "aldara")), HeroTurn(HERO).run, faces)
    assert done.asked == []
    assert rolls(done)[1::2] == [(6, 6), (5, 5)]
    assert done.state.pieces[HERO].mount is mount


def test_e6_5_the_incapacitated_must_heal():
    state = changed(melee(hero(HERO, "ximeno", blood=9)), HERO, lethal=5, aggravated=2)
    state = ordeals(state, []).state
    assert budget(state, state.pieces[HERO], 0) == 2
    assert key(legality.objection(state, HERO, Plan((ATTACK,)))) == "must-heal-first"
    risen = act(state, ATTACK, Action(Verb.HEAL, healing=Healing(4, 1)), dice=d(7 - 1))
    assert (risen.state.pieces[HERO].blood, risen.state.pieces[HERO].wounds) == (0, 2)


def test_e6_6_no_tests_out_of_the_melee():
    assert ordeals(apart(hero(HERO, "nuno")), []).lines == []


def test_e1_2_the_owner_picks_between_pools_unless_one_is_plainly_best():
    def destiny(dice, answer="0", **traits):
        state = melee(hero(HERO, "cainite", **traits))
        return trial(state, lambda battle: meet_destiny(battle, HERO), dice, {PickPool: answer})

    assert destiny(d(3, 1), athletics=1).asked == []
    # Three dice at 7 have more merit than two at 6, which botch less: 9% against 9.1%.
    assert rolls(destiny(d(3, 1), athletics=0, alertness=1)) == [(3, 7)]
    assert rolls(destiny(d(2, 1), "1", athletics=0, alertness=1)) == [(2, 6)]


def test_e1_2_a_leader_may_choose_to_rule_by_fear():
    """Four dice at 9 tie with two at 8 for merit, and give more successes."""
    state = melee(hero(HERO, "urraca", leader=True))
    assert rolls(act(state, LEAD, dice=d(2))) == [(2, 8)]
    assert rolls(act(state, LEAD, dice=d(4), answers={PickPool: "1"})) == [(4, 9)]
