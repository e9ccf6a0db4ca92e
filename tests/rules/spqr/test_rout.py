from dataclasses import replace

import pytest

from game.board import Hex
from game.engine.ids import PieceId
from game.rules.spqr.combat.cohesion import excess
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.model.pieces import Losses
from game.rules.spqr.model.terms import Ammo
from game.rules.spqr.turn.sequence import EndPhase, KeepFleeing, Reckoning
from tests.bench import trial
from tests.rules.spqr.field import (
    WATER,
    WOODS,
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


def lane(*hexes):
    """Water all round these hexes, so that a fugitive has one way to go."""
    return {tuple(n): WATER for at in hexes for n in Hex(*at).neighbours if tuple(n) not in hexes}


LANE = lane(*((0, r) for r in range(5)))


def test_s12_2_s12_3_a_fugitive_that_would_stop_on_a_friend_shakes_it_and_runs_on():
    after = broken(field(roman(0, 0, hits=6), roman(0, 2), ground=LANE), [8])
    assert (where(after, 1), hits(after, 2)) == ((0, 3), [3])
    after = broken(field(roman(0, 0, hits=6), roman(0, 2), roman(0, 3), ground=LANE), [0])
    assert not after.pieces[1].in_play


@pytest.mark.parametrize(("start", "dice", "taken"), [(10, [8], 3), (11, [], 0)])
def test_s12_3_a_friend_at_the_maps_edge_is_stopped_on_or_passed(start, dice, taken):
    banks = {at: WATER for at in lane((-5, 10), (-5, 11), (-5, 12)) if at[1] <= 12}
    after = broken(field(roman(-5, start, hits=6), roman(-5, 12), ground=banks), dice)
    assert (after.pieces[1].in_play, hits(after, 2)) == (False, [taken])


@pytest.mark.parametrize(
    ("fugitive", "friend", "dice", "taken"),
    [
        ("velites", roman(0, 2, "velites"), [], 0),
        ("velites", roman(0, 1), [], 1),
        ("velites", roman(0, 2), [7], 2),
        ("hastati", roman(0, 2, "velites"), [], 0),
        ("hastati", roman(0, 1, legion="II"), [], 1),
    ],
)
def test_s12_3_romans_running_through_romans(fugitive, friend, dice, taken):
    state = field(roman(0, 0, fugitive, hits=6), friend, ground=LANE)
    assert hits(broken(state, dice), 2) == [taken]


@pytest.mark.parametrize(("facing", "ends"), [(0, 3), (3, 3), (1, 4)])
def test_s12_2_a_phalanx_slides_edgeward_and_keeps_or_reverses_its_facing(facing, ends):
    pose = broken(field(unit(S, "PH", 0, 0, facing, hits=6))).pieces[1].pose
    assert (pose.facing, min(at.r for at in pose.hexes)) == (ends, 2)


def test_s8_4_missile_foot_but_not_horse_loses_its_missiles_in_a_rout():
    units = unit(S, "LI", 0, 0, missile="J", hits=6), unit(S, "LC", 0, 0, missile="MJ", hits=6)
    assert [broken(field(each)).pieces[1].ammo for each in units] == [Ammo.NONE, Ammo.FULL]


def test_s8_3_retire_fire_spares_a_first_flight_but_not_a_later_one():
    slingers = unit(N, "SK", 0, -1, missile="S")
    assert broken(field(unit(S, "MI", 0, 0, hits=6), slingers)).pieces[1].in_play
    state = field(unit(S, "MI", 0, 0, routed=True), slingers)
    ends = [trial(state, KeepFleeing(PieceId(1)).run, [die]).state.pieces[1] for die in (2, 3)]
    assert [each.in_play for each in ends] == [False, True]


def test_s12_4_when_a_fugitive_cannot_be_rallied():
    def why(*others, ground=None, tried=()):
        chief = leader(S, 0, 2, tried_to_rally=tried)
        state = field(unit(S, "HI", 0, 0, routed=True), *others, chief, ground=ground)
        return refusal(state, 1, "rally")

    assert why() is None
    assert why(ground={(0, 0): WOODS}) == "needs-clear-ground"
    assert why(unit(N, "HI", 0, -1, 0)) == "enemy-adjacent"
    assert why(unit(N, "SK", 0, -2, missile="S")) == "under-fire"
    assert why(tried=ids(1)) == "rally-tried"


def test_s12_4_a_failed_rally_is_not_tried_again_by_that_leader():
    state = field(unit(S, "HI", 0, 0, tq=7, routed=True), leader(S, 2, 2))
    assert refusal(give(state, "1/rally", [6]).state, 1, "rally") == "rally-tried"


def test_s6_7_a_stack_checks_with_its_tops_quality_and_worse_if_mixed():
    top, bottom = stack(1, 0, 0)

    def over(**changes):
        state = field(top, replace(bottom, **changes))
        return excess(state, state.pieces[2]).outcome([7])

    assert (over(quality=9), over(legion="II")) == (1, 2)


def test_s13_2_an_elephant_makes_for_the_nearest_friend_on_a_0():
    state = field(unit(N, "EL", 0, 0, hits=6), unit(N, "HC", 0, 2, 0), unit(N, "HI", -4, 0))
    after = broken(state, [0, 9])
    assert (where(after, 1), hits(after, 2, 3)) == ((0, 1), [2, 0])


def test_s13_2_an_elephant_first_bolts_from_its_tormentor_on_7_to_9():
    state = field(unit(N, "EL", 0, 0, hits=6), unit(S, "HI", 1, 0))
    done = trial(state, lambda battle: settle(battle, ids(1), PieceId(2)), [7, 7])
    assert where(done.state, 1) == (-3, 0)


@pytest.mark.parametrize(
    ("start", "other", "dice", "ends"),
    [
        (0, 0, [2, 5, 2, 5], (0, 0)),
        (11, 11, [2], (12, 0)),
        (0, -6, [2], (3, 0)),
    ],
)
def test_s13_2_a_rampage_ends_after_four_rolls_off_the_map_or_far_away(start, other, dice, ends):
    after = broken(field(unit(N, "EL", start, 0, hits=6), unit(S, "HI", other, 1)), dice)
    assert (where(after, 1), after.pieces[1].in_play) == (ends, False)
