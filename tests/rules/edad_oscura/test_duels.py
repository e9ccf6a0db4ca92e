"""E10: duels. Nuño attacks with 6 dice and soaks with 7; so does Ximeno."""

from dataclasses import replace

import pytest

from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.characters.distance import distance
from game.rules.edad_oscura.characters.duel import attack
from game.rules.edad_oscura.characters.duel.menus import BoutChoice, DeclareBout
from game.rules.edad_oscura.characters.duel.rounds import (
    Challenge,
    FinishOff,
    IssueChallenge,
    JoinDuel,
    fight_round,
    opponents,
)
from game.rules.edad_oscura.model.pieces import Boosts, Bout, Duel, Duellist, Healing
from game.rules.edad_oscura.model.terms import Stance
from tests.bench import trial
from tests.rules.edad_oscura.night import (
    BLUE,
    FOE,
    FRIEND,
    HERO,
    RED,
    SECOND,
    at_distance,
    changed,
    d,
    hero,
    key,
    melee,
    rolls,
)


def face_to_face(ours="nuno", theirs="ximeno", *others, **more):
    return at_distance(
        melee(hero(HERO, ours, **more), hero(FOE, theirs, BLUE), *others), HERO, FOE, 0
    )


def duelling(state, ours=None, theirs=None, rounds=5, number=0):
    return state.with_parts(
        [Duel((Duellist(HERO, 0, ours), Duellist(FOE, 0, theirs)), number, rounds)]
    )


def swung(state, swing, faces):
    return trial(state, lambda battle: attack.attack(battle, swing), faces)


AXE, SWORD = Bout(FOE, "axe"), Bout(HERO, "sword")
GUARDS = [replace(SWORD, stance=Stance.GUARD), replace(AXE, stance=Stance.GUARD)]


def test_e10_1_a_challenge_needs_distance_0_and_is_declined_by_default():
    state = face_to_face()
    assert opponents(at_distance(state, HERO, FOE, 1), state.pieces[HERO]) == []
    assert trial(state, Challenge(HERO).run).lines == []
    after = trial(state, Challenge(HERO).run, [7], {IssueChallenge: str(FOE)}).state
    assert opponents(after, after.pieces[FOE]) == []
    assert not after.pieces[HERO].deeds.done


@pytest.mark.parametrize(
    ("answers", "duellists"), [({}, [HERO, FOE, FRIEND]), ({JoinDuel: "no"}, [HERO, FOE])]
)
def test_e10_1_those_who_have_converged_may_join(answers, duellists):
    state = face_to_face("nuno", "ximeno", hero(FRIEND, "gil"), hero(SECOND, "gil", BLUE))
    done = trial(
        at_distance(state, FRIEND, HERO, 0),
        Challenge(HERO).run,
        [7],
        {IssueChallenge: str(FOE)} | answers,
    )
    assert [each.hero for each in done.state.record(Duel).duellists] == duellists


@pytest.mark.parametrize(
    ("faces", "wounds", "first"), [([5, 3], 0, HERO), ([4, 3], 0, FOE), ([5, 3], 2, FOE)]
)
def test_e10_2_the_slowest_declares_first_and_acts_last(faces, wounds, first):
    state = duelling(changed(face_to_face(blood=5), HERO, lethal=wounds))
    done = trial(state, fight_round, faces + d(12 - (wounds > 0)))
    assert done.asked[-1].prompt.hero == done.said("swing-roll")[0]["hero"] == first


def test_e10_3_fencing_halves_both_pools_and_celerity_strikes_last_at_full_pool():
    bouts = [replace(SWORD, stance=Stance.FENCE), replace(AXE, stance=Stance.FENCE, celerity=2)]
    faces = [10, 1, *d(3), *d(3), *d(6, 1), *d(3, 1), *d(6, 1), *d(2, 1)]
    done = trial(duelling(face_to_face()), fight_round, faces, {DeclareBout: bouts})
    assert [count for count, _ in rolls(done)[2:]] == [3, 3, 6, 3, 6, 2]
    assert done.state.pieces[HERO].blood == 11


def test_e10_3_blood_is_limited_by_generation_but_celerity_is_not():
    decision = BoutChoice(duelling(changed(face_to_face(), HERO, lethal=2)), HERO)
    assert decision.objection(replace(AXE, healing=Healing(1), celerity=2)) is None
    assert (
        key(decision.objection(replace(AXE, healing=Healing(1), boosts=Boosts(1))))
        == "over-round-limit"
    )
    assert key(decision.objection(replace(AXE, celerity=3))) == "too-much-celerity"
    assert key(decision.objection(replace(AXE, weapon="claws"))) == "weapon-not-at-hand"


def test_e10_4_attack_defence_damage_and_soak():
    state, swing = duelling(face_to_face(), AXE, GUARDS[0]), attack.Swing(HERO, FOE, "axe")
    done = swung(state, swing, d(6, 4) + d(6, 1) + d(9, 3) + d(7, 2))
    assert rolls(done) == [(6, 6), (6, 6), (9, 6), (7, 6)]
    assert done.state.pieces[FOE].lethal == 3
    assert attack.parry_pool(done.state, FOE).dice == 5 - 1


@pytest.mark.parametrize(("foe", "soak", "lethal"), [("ximeno", 7, 2), ("gil", 3, 5)])
def test_e10_4_bashing_is_halved_for_vampires(foe, soak, lethal):
    done = swung(
        duelling(face_to_face(theirs=foe)),
        attack.Swing(HERO, FOE, "hands"),
        d(5, 1) + d(4, 3) + d(soak),
    )
    assert done.state.pieces[FOE].lethal == lethal


@pytest.mark.parametrize(
    ("levels", "wounds", "condition"), [(2, 0, "active"), (3, 0, "staked"), (3, 5, "torpor")]
)
def test_e10_5_staking(levels, wounds, condition):
    state = duelling(changed(face_to_face("gil"), FOE, lethal=wounds))
    done = swung(state, attack.Swing(HERO, FOE, "spear", stake=True), d(6, 1) + d(4, levels) + d(7))
    assert (rolls(done)[0], done.state.pieces[FOE].condition) == ((6, 9), condition)
    assert (
        key(BoutChoice(duelling(face_to_face()), HERO).objection(replace(AXE, stake=True)))
        == "cannot-stake-with"
    )


@pytest.mark.parametrize(("answers", "condition"), [({}, "torpor"), ({FinishOff: "no"}, "active")])
def test_e10_6_the_winner_may_finish_the_loser(answers, condition):
    faces = [10, 1, *d(6, 1), *d(7, 5), *d(7)]
    done = trial(
        duelling(face_to_face()), fight_round, faces, {DeclareBout: [SWORD, AXE]} | answers
    )
    assert (done.result, done.state.pieces[FOE].condition) == (False, condition)


@pytest.mark.parametrize(("number", "goes_on"), [(3, True), (4, False)])
def test_e10_6_a_duel_is_broken_off_and_its_boosts_end(number, goes_on):
    bouts = [GUARDS[0], replace(GUARDS[1], boosts=Boosts(1))]
    done = trial(
        duelling(face_to_face(), number=number), fight_round, [10, 1], {DeclareBout: bouts}
    )
    ours, theirs = done.state.pieces[HERO], done.state.pieces[FOE]
    assert (done.result, distance(done.state, ours, theirs)) == (goes_on, 0 if goes_on else 2)
    assert ours.boosts.strength == goes_on


def test_e10_6_nobody_knows_how_long_it_may_last():
    done = trial(face_to_face(), Challenge(HERO).run, [10], {IssueChallenge: str(FOE)})
    (draw,) = (line for line in done.lines if line.thrown)
    assert (draw.thrown.die, draw.audience) == ((5, 10), "nobody")
    assert [done.state.view(side).record(Duel).last_round for side in (RED, BLUE, None)] == [
        None
    ] * 3


def test_e10_3_healing_and_claws_take_effect_as_they_are_declared():
    state = duelling(changed(face_to_face("urraca"), HERO, lethal=2))
    bouts = [GUARDS[0], Bout(FOE, "claws", healing=Healing(1), claws=True)]
    done = trial(
        state, fight_round, [10, 1, *d(9, 1), *d(6), *d(5, 2), *d(4)], {DeclareBout: bouts}
    )
    assert (done.state.pieces[HERO].blood, done.state.pieces[FOE].aggravated) == (12, 2)


def test_e10_3_the_preview_counts_attacks_bought_with_celerity():
    state = duelling(
        face_to_face("ximeno", "nuno"), None, Bout(HERO, "axe", Stance.GUARD, celerity=2)
    )
    sheet = RULES.presenter.preview(
        state, BoutChoice(state, HERO), Bout(FOE, "sword", Stance.GUARD)
    )
    assert sheet.blocks[-1].blocks()[0].label.arguments == {"hero": HERO, "times": 2}
