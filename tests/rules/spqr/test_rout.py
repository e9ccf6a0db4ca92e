from dataclasses import replace

import pytest

from game.engine.ids import PieceId
from game.rules.spqr.cohesion import excess
from game.rules.spqr.pieces import Losses
from game.rules.spqr.rout import settle
from game.rules.spqr.troops import Ammo
from game.rules.spqr.turn import EndPhase, KeepFleeing, Reckoning
from tests.bench import trial
from tests.rules.spqr.field import (
    WATER,
    N,
    S,
    field,
    give,
    hits,
    ids,
    leader,
    refusal,
    roman,
    stack,
    unit,
    where,
)


def broken(state, dice=(), piece=1):
    return trial(state, lambda battle: settle(battle, ids(piece)), dice).state


def test_s1_1_the_excess_of_a_check():
    state = field(unit(S, "HI", 0, 0))
    assert [excess(state, state.pieces[1]).outcome([die]) for die in (0, 6, 7, 9)] == [0, 0, 1, 3]


def test_s1_5_s1_6_s12_1_a_unit_routs_at_its_quality_by_the_lowest_direction():
    assert not broken(field(unit(S, "HI", 0, 0, hits=5))).pieces[1].routed
    after = broken(field(unit(S, "HI", 0, 0, hits=6), leader(S, 0, 0)))
    assert (after.pieces[1].pose.key, hits(after, 1), where(after, 2)) == ("0,2,3", [0], (0, 2))


def test_s12_2_a_fugitive_avoids_zones_and_is_lost_if_trapped_or_off_the_map():
    fugitive = unit(S, "HI", 0, 0, hits=6)
    assert where(broken(field(fugitive, unit(N, "HI", 1, 1, 4))), 1) == (-1, 2)
    moat = dict.fromkeys(map(tuple, fugitive.hex.neighbours), WATER)
    assert not broken(field(fugitive, ground=moat)).pieces[1].in_play
    assert not broken(field(unit(S, "HI", -6, 11, hits=6))).pieces[1].in_play


def test_s12_3_friends_in_the_way_suffer_unless_of_the_same_legion():
    lane = {(-1, 1): WATER}
    state = field(unit(S, "MI", 0, 0, hits=6), unit(S, "MI", 0, 1), ground=lane)
    assert hits(broken(state, [8]), 2) == [3]
    assert hits(broken(field(roman(0, 0, hits=6), roman(0, 1), ground=lane)), 2) == [0]


def test_s6_7_a_stack_routs_from_the_top_and_checks_from_the_bottom():
    top, bottom = stack(1, 0, 0)
    assert broken(field(replace(top, hits=6), bottom)).pieces[2].routed
    state = field(top, replace(bottom, hits=6))
    assert [broken(state, [die], piece=2).pieces[1].routed for die in (6, 7)] == [False, True]


@pytest.mark.parametrize(
    ("depleted", "dice", "routed", "in_play"),
    [
        (False, [5, 7], False, True),
        (False, [6], True, True),
        (False, [7], True, True),
        (False, [8], True, False),
        (True, [5], True, True),
    ],
)
def test_e15_s12_4_rally(depleted, dice, routed, in_play):
    fugitive = roman(0, 0, tq=7, routed=True, depleted=depleted, missile="J", ammo=Ammo.NONE)
    after = give(field(fugitive, leader(S, 2, 0)), "1/rally", dice).state
    now = after.pieces[1]
    assert (now.routed, now.in_play, after.record(Losses).points[S]) == (
        routed,
        in_play,
        0 if in_play else 7,
    )
    if not routed:
        assert (now.hits, now.depleted, now.ammo) == (3, True, Ammo.NONE)
        assert refusal(after, 1, "move") == "just-rallied"
    elif in_play:
        assert now.hex.r == 5


def test_s12_5_recovery():
    worn, chief = unit(S, "HI", 0, 0, hits=3), leader(S, 0, 2)
    after = give(field(worn, chief), "1/recover").state
    assert (hits(after, 1), refusal(after, 1, "move")) == ([1], "is-resting")
    assert hits(
        give(field(worn, unit(N, "SK", 0, -2, missile="S"), chief), "1/recover").state, 1
    ) == [2]
    assert refusal(field(worn, unit(N, "HI", 0, -1), chief), 1, "recover") == "enemy-adjacent"


def test_s13_2_rampage():
    state = field(unit(N, "EL", 0, 0, hits=6), unit(S, "HI", 3, 0), unit(S, "HI", 2, 2))
    after = broken(state, [2, 3, 7])
    assert (hits(after, 2, 3), where(after, 1)) == ([2, 1], (2, 1))
    assert (after.pieces[1].in_play, after.record(Losses).points) == (False, (2, 0))


def test_s3_3_the_end_phase():
    state = field(unit(S, "PH", 4, 0, routed=True), unit(S, "HI", 0, 0, routed=True))
    after = trial(state, EndPhase().run).state
    assert (after.pieces[1].in_play, after.record(Losses).points) == (False, (0, 12))
    assert KeepFleeing(PieceId(2)) in after.agenda
    assert where(trial(after, KeepFleeing(PieceId(2)).run).state, 2) == (0, 5)
    state = field(unit(S, "HC", 0, 0, moved=True, spent=True), leader(S, 0, 0, finished=True))
    horse, chief = trial(state, Reckoning().run).state.pieces.values()
    assert not (horse.moved or horse.spent or chief.finished)


@pytest.mark.parametrize(
    ("points", "turn", "over", "winner"),
    [
        ((9, 19), 2, False, None),
        ((10, 19), 2, True, S),
        ((11, 22), 2, True, N),
        ((11, 21), 2, True, None),
        ((4, 9), 12, True, N),
        ((4, 8), 12, True, None),
    ],
)
def test_s15_1_s15_2_victory_at_levels_of_10_and_20(points, turn, over, winner):
    after = trial(field(turn=turn, records=[Losses(points)]), Reckoning().run).state
    assert (after.over, after.winner) == (over, winner)
