"""A11: personal combat."""

import pytest

from game.board import Hex, Pose
from game.rules.asoiaf.characters.actions import Act, Deed, perform
from game.rules.asoiaf.characters.duel.challenge import HowToAnswer, challenge
from game.rules.asoiaf.characters.duel.fighting import (
    DuelRound,
    ResumeDuel,
    WhatFate,
    WhichMove,
    take_turn,
)
from game.rules.asoiaf.characters.duel.moves import Duellist, Move
from game.rules.asoiaf.characters.parley.speech import composure, intrigue_defence
from game.rules.asoiaf.characters.wounds import HowToSoak, Soak, combat_defence, pace_m, usual_soak
from game.rules.asoiaf.model.dice import pool_of
from game.rules.asoiaf.model.ratings import discipline, inspired
from game.rules.asoiaf.model.records import Duel, Duels, Fighter
from game.rules.asoiaf.model.terms import Ability, Fate
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.turn.sequence import CharacterTurn
from tests.bench import trial
from tests.rules.asoiaf.field import (
    ALLY,
    HERO,
    RIVAL,
    A,
    B,
    N,
    S,
    changed,
    drain,
    field,
    legal,
    next_round,
    person,
    rolls,
    unit,
)


def rivals(one="champion", other="captain", *others, **more):
    return field(person(HERO, N, one, 0, 0), person(RIVAL, S, other, 0, 1), *others, **more)


def duel(state, gap=0, hero=None, rival=None, round=1):
    fighters = Fighter(HERO, **(hero or {})), Fighter(RIVAL, **(rival or {}))
    return state.with_parts([Duels(Duel(fighters, gap, round))])


def turn(state, moves, faces=(), who=HERO, answers=None):
    answers = {WhichMove: [*moves, "pass"], **(answers or {})}
    return trial(state, lambda battle: take_turn(battle, who), faces, answers)


def call_out(state, faces=(), answer="accept"):
    return trial(state, lambda b: challenge(b, HERO, RIVAL), faces, {HowToAnswer: answer})


def fighters(state):
    return [fighter.id for fighter in state.record(Duels).current.fighters]


def test_a11_1_only_an_attached_character_may_refuse_or_send_another():
    assert not call_out(rivals(), [6] * 4 + [1] * 3).asked
    state = rivals(
        "champion", "captain", unit(A, S, "foot", 0, 1), person(ALLY, S, "captain", 0, 1)
    )
    refused = call_out(state, answer="refuse").state
    rounds = (next_round(refused), next_round(next_round(refused)))
    assert [discipline(each, each.pieces[A]) for each in rounds] == [6, 3]
    sent = call_out(state, [6] * 4 + [1] * 3, f"send-{ALLY}").state
    assert (fighters(sent), sent.record(Duels).current.gap) == ([HERO, ALLY], 6)


def test_a11_1_a3_1_ten_combat_rounds_a_battle_round_and_thirty_in_all():
    idle = {WhichMove: "pass"}
    result = drain(
        duel(rivals("champion", "captain", unit(A, N, "foot", 0, 0))), DuelRound(), answers=idle
    )
    state = result.state
    assert len(result.asked) == 20
    assert not (legal(state, HERO) or inspired(state, state.pieces[A]))
    assert drain(changed(state, RIVAL, pose=Pose(Hex(0, 3))), ResumeDuel()).said("duel-drawn")
    state = drain(state, ResumeDuel(), answers=idle).state
    last = drain(state, ResumeDuel(), answers=idle)
    assert last.said("duel-drawn") and last.state.record(Duels) == Duels()


# Combat Defence, Health, damage, Pace, Intrigue Defence and Composure.
TYPES = {
    "lord": (7, 9, 4, 3, 10, 9),
    "marshal": (8, 9, 3, 3, 10, 12),
    "captain": (8, 9, 4, 3, 8, 9),
    "champion": (8, 12, 5, 3, 8, 9),
    "sellsword": (8, 9, 4, 4, 10, 12),
    "ranger": (9, 9, 6, 4, 8, 9),
    "envoy": (8, 6, 1, 4, 11, 9),
}


@pytest.mark.parametrize("name", TYPES)
def test_a11_2_a12_3_ratings(name):
    state = rivals(name)
    who = state.pieces[HERO]
    assert TYPES[name] == (
        combat_defence(state, who, who.main),
        who.health,
        who.base_damage(tables(state).weapon[who.main].damage),
        pace_m(state, who),
        intrigue_defence(who),
        composure(state, who),
    )


def test_a11_3_ties_go_to_quickness_and_then_to_a_new_roll():
    tied = call_out(rivals("champion", "sellsword"), [5, 4, 4, 1, 4, 3, 3, 3, 1, 1])
    assert [roll.total for roll in rolls(tied)] == [13, 13]
    assert fighters(tied.state) == [RIVAL, HERO]
    assert fighters(call_out(rivals("captain"), [3] * 6 + [1] * 3 + [2] * 3).state) == [RIVAL, HERO]


def test_a11_3_a_hidden_challenger_may_take_his_foe_by_surprise():
    state = field(
        unit(A, N, "woodsmen", 0, -1, may_hide=True),
        person(HERO, N, "ranger", 0, -1),
        unit(B, S, "foot", 0, 1),
        person(RIVAL, S, "captain", 0, 1),
        ground={(0, -1): "woods", (0, 0): "woods"},
    )
    state = trial(state, lambda b: perform(b, Deed(HERO, Act.MOVE, to=Hex(0, 0)))).state
    assert (
        state.pieces[HERO].hidden and not drain(state, CharacterTurn(N)).state.pieces[HERO].hidden
    )
    result = call_out(state, [3] * 4 + [6] * 5 + [1] * 3)
    assert not result.asked and not result.state.pieces[HERO].hidden
    assert Duellist.of(result.state, HERO).attack_pool(Move.ATTACK).kept == 5
    assert not call_out(state, [3, 3, 3, 2], "refuse").state.pieces[HERO].hidden


def test_a11_4_two_lesser_actions_or_one_greater_and_one_attack():
    first, second = turn(duel(rivals()), ["attack"], [1] * 6).asked
    assert {"attack", "yield"} <= dict(first.options()).keys()
    assert dict(second.options()).keys() == {"aim", "give_ground", "swap", "pass", "auto"}
    assert len(rolls(turn(duel(rivals()), ["aim", "attack"], [1] * 7))[0].faces) == 7
    assert turn(duel(rivals(), 9), ["advance", "advance"]).state.record(Duels).current.gap == 3


def test_a11_4_two_weapons():
    after = turn(duel(rivals("sellsword", "champion")), ["two_weapons"], [6, 5, 4, 2, 1]).state
    assert after.pieces[RIVAL].health == 12 - 4
    axe = changed(duel(rivals("sellsword")), HERO, off="hand_axe")
    bare = turn(axe, ["two_weapons"], [1] * 5).state
    guards = [Duellist.of(each, RIVAL).attack_pool(Move.ATTACK).difficulty for each in (axe, bare)]
    assert guards == [9, 8]


def test_a11_4_a_set_pike_meets_a_charge_first():
    state = duel(rivals(), 6, rival={"swapped": True})
    assert Move.ATTACK not in Duellist.of(duel(state, 0, rival={"swapped": True}), RIVAL).moves(
        2, False
    )
    state = turn(state, ["set"], who=RIVAL).state
    after = turn(state, ["charge"], [5, 4, 4, 1, 2, 2, 2, 2, 1, 1]).state
    assert after.pieces[HERO].health == 12 - ((3 + 2 + 2) * 2 - 8)
    assert after.pieces[RIVAL].health == 9 - (5 + 2 - 5)


def test_a11_4_shooting_reloading_sprinting_and_breath():
    state = duel(rivals("marshal"), 6, hero={"swapped": True})
    shot = turn(state, ["attack"], [1, 1]).state
    assert Duellist.of(shot, HERO).usual_move(2, False) is Move.RELOAD
    assert Duellist.of(turn(shot, ["reload"]).state, HERO).loaded
    assert (
        Duellist.of(duel(state, 0, hero={"swapped": True}), HERO).usual_move(2, False) is Move.SWAP
    )
    ran = turn(state, ["sprint_away"], who=RIVAL).state
    assert (
        ran.record(Duels).current.gap,
        Duellist.of(ran, HERO).attack_pool(Move.ATTACK).kept,
    ) == (
        18,
        1,
    )
    assert (
        turn(changed(state, HERO, health=1), ["catch_breath"], [3, 3, 2]).state.pieces[HERO].health
        == 4
    )


def test_a11_4_the_defaults_can_finish_a_duel():
    result = turn(duel(rivals()), ["auto"], [1] * 7)
    assert len(result.asked) == 1 and not turn(result.state, [], [1] * 7).asked


def test_a11_5_obstacles_and_piercing():
    state = call_out(rivals("ranger", ground={(0, 1): "ruin"}), [6] * 5 + [1] * 3).state

    def difficulty(state):
        return Duellist.of(state, HERO).attack_pool(Move.ATTACK).difficulty

    assert difficulty(state) == 13
    assert difficulty(turn(state, ["crouch"], who=RIVAL).state) == 18
    assert difficulty(turn(state, ["advance"], who=RIVAL).state) == 8
    assert difficulty(turn(duel(state, 0, rival={"covered": True}), ["cross"]).state) == 8
    assert Duellist.of(state, HERO).damage(Move.ATTACK, 1) == 6 - (5 - 1)


def test_a11_6_a_blow_is_soaked_with_an_injury_or_a_wound():
    faces = [6, 6, 5, 4, 2, 1]
    state = turn(duel(rivals()), ["attack"], faces).state
    assert (state.pieces[RIVAL].health, state.pieces[RIVAL].injuries) == (2, 1)
    assert pool_of(state, state.pieces[RIVAL], Ability.WILL).passive == 11
    state = turn(duel(rivals()), ["attack"], faces, answers={HowToSoak: "wound"}).state
    assert state.pieces[RIVAL].health == 9
    assert pool_of(state, state.pieces[RIVAL], Ability.WILL).kept == 2


@pytest.mark.parametrize(
    ("damage", "wounds", "soak"),
    [
        (8, 0, Soak()),
        (17, 0, Soak(3)),
        (18, 0, Soak(3, 1)),
        (24, 0, Soak(wound=True)),
        (24, 2, Soak()),
    ],
)
def test_a11_6_the_default_soaks_as_little_as_will_do(damage, wounds, soak):
    state = changed(rivals(), RIVAL, wounds=wounds)
    assert usual_soak(state, state.pieces[RIVAL], damage) == soak


def test_a11_7_defeat():
    spent = changed(rivals(), RIVAL, health=1, injuries=3, fatigue=3, wounds=2)

    def fate(state, **answers):
        return turn(state, ["attack"], [6] * 6, **answers).state.pieces[RIVAL].fate

    assert fate(duel(spent)) is Fate.CAPTURED
    assert fate(duel(spent), answers={WhatFate: "kill"}) is Fate.KILLED
    assert fate(duel(spent), answers={HowToSoak: "wound"}) is Fate.KILLED
    assert fate(duel(spent, hero={"swapped": True})) is Fate.KILLED
    assert turn(duel(rivals()), ["yield"]).state.pieces[HERO].fate is Fate.CAPTURED


def test_a11_7_flight_ends_the_duel_in_shame():
    state = duel(rivals("champion", "captain", unit(A, N, "foot", 0, 0)), 12)
    after = turn(state, ["sprint_away"]).state
    assert after.pieces[HERO].in_play and after.record(Duels).current is None
    assert after.pieces[A].shamed_until == 2


def test_a11_4_a_javelin_carries_ten_metres_and_a_heavy_crossbow_takes_a_turn_to_load():
    def moves(weapon, gap, time, **fighter):
        state = duel(changed(rivals(), HERO, main=weapon), gap, hero=fighter)
        return Duellist.of(state, HERO).moves(time, attacked=False)

    assert Move.ATTACK in moves("javelin", 10, 2) and Move.ATTACK not in moves("javelin", 11, 2)
    spent = {"unloaded": ("heavy_crossbow",)}
    assert [Move.RELOAD in moves("heavy_crossbow", 6, t, **spent) for t in (1, 2)] == [False, True]


def test_a10_1_no_challenge_crosses_a_wall():
    assert "challenge" in legal(rivals(), HERO)
    assert "challenge" not in legal(rivals(ground={(0, 1): "wall"}), HERO)
