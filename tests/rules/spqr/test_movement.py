from dataclasses import replace

import pytest

from game.board import Arc, Cell, Hex, Pose
from game.rules.spqr.combat.shock.pairings import angle
from game.rules.spqr.model.pieces import Deeds
from game.rules.spqr.model.terms import Ammo
from game.rules.spqr.movement.charges import ChargeHome
from game.rules.spqr.movement.reactions import TurnToMeet, Withdraw
from game.rules.spqr.movement.zones import zone
from game.rules.spqr.orders.line_move import LinePlan, PlanLine
from tests.rules.spqr.field import (
    BROKEN,
    WATER,
    WOODS,
    N,
    S,
    field,
    give,
    hits,
    ids,
    leader,
    menu,
    moves,
    orders,
    refusal,
    roman,
    stack,
    unit,
    where,
)

CHIEF = leader(S, -2, 4, overall=True)


def test_s2_1_s2_2_s6_1_a_unit_steps_into_its_front_hexes_within_its_allowance():
    ground = {(1, -1): WOODS, (0, -2): WATER}
    found = moves(field(unit(S, "HI", 0, 0), CHIEF, ground=ground))
    assert (found["0,-1,0"], found["1,-1,0"], found["1,0,1"]) == ((1, 0), (2, 1), (2, 0))
    assert "0,-2,0" not in found and "3,-6,0" not in found


def test_s2_3_s2_4_zones():
    assert len(zone(unit(S, "PH", 0, 0))) == 3
    assert len(zone(unit(S, "SK", 0, 0, missile="S"))) == 4
    assert zone(unit(S, "SK", 0, 0, missile="S", ammo=Ammo.NONE)) == ()
    assert zone(unit(S, "HI", 0, 0, routed=True)) == ()


def test_s2_5_a_zone_ends_a_move_and_holds_all_but_the_faster():
    found = moves(field(unit(S, "HI", 0, 1), unit(N, "HI", 0, -1), CHIEF))
    assert "0,0,0" in found and found.get("0,0,1") != (2, 0)
    assert not moves(field(unit(S, "HI", 0, 0), unit(N, "HI", 0, -1), CHIEF))
    assert "1,-1,0" in moves(field(unit(S, "HC", 0, 0), unit(N, "HI", 0, -1), CHIEF))


def test_s2_6_a_unit_held_from_behind_may_spend_half_its_allowance_turning():
    found = moves(field(unit(S, "HI", 0, 0, ma=4), unit(N, "HI", 0, 1, 0), CHIEF))
    assert sorted(found) == ["0,0,1", "0,0,2", "0,0,4", "0,0,5"]


@pytest.mark.parametrize(("kind", "taken"), [("HI", 2), ("MI", 1), ("EL", 0)])
@pytest.mark.parametrize("moved", [False, True])
def test_e13_s6_3_hills(kind, taken, moved):
    slope = {(q, -r): Cell(elevation=min(r, 3)) for q in range(-6, 9) for r in range(1, 7)}
    state = field(unit(S, kind, 0, 0, ma=5, moved=moved), CHIEF, ground=slope)
    assert moves(state)["0,-2,0"] == (4, taken)
    assert "0,-3,0" not in moves(state)
    assert hits(give(state, "1/move/0,-2,0").state, 1) == [taken + moved]


def test_s6_2_turning():
    def about(piece, **ground):
        return moves(field(piece, CHIEF, **ground))["0,0,3"]

    assert [about(unit(S, kind, 0, 0))[0] for kind in ("HI", "EL", "SK")] == [3, 6, 0]
    assert about(roman(0, 0)) == (1, 0)
    assert moves(field(unit(S, "HI", 0, 0, ma=2), CHIEF, ground={(0, 0): BROKEN}))["0,0,2"] == (
        2,
        2,
    )


def test_s6_4_a_phalanx_steps_pivots_faces_about_and_wheels():
    found = moves(field(unit(S, "PH", 0, 0), CHIEF))
    assert [found[key] for key in ("0,-1,0", "1,-1,1", "0,0,5", "1,0,3")] == [
        (1, 0),
        (1, 1),
        (1, 1),
        (3, 0),
    ]
    held = field(unit(S, "PH", 0, 0), unit(N, "HI", 0, -1), CHIEF)
    assert list(moves(held)) == ["0,0,5"]
    assert hits(give(held, "1/move/0,0,5", [0]).state, 1) == [2]


@pytest.mark.parametrize(
    ("moved", "dice", "taken"), [(False, [6], 0), (False, [9], 1), (True, [], 2)]
)
def test_s6_5_the_fifth_point(moved, dice, taken):
    state = field(unit(S, "PH", 0, 0, moved=moved), CHIEF)
    assert hits(give(state, "1/move/0,-5,0", dice).state, 1) == [taken]


@pytest.mark.parametrize(("legion", "taken"), [("I", 0), ("II", 1)])
def test_s6_6_passing_through_a_friend(legion, taken):
    state = field(roman(0, 0, ma=2), roman(0, -1, legion=legion), CHIEF)
    assert hits(give(state, "1/move/0,-2,0").state, 1, 2) == [taken, taken]


def test_s6_7_romans_stack_facing_alike_with_the_newcomer_beneath():
    state = field(roman(0, 0), roman(0, -1), unit(S, "HI", 1, -1), CHIEF)
    assert "0,-1,1" not in moves(state) and "1,-1,0" not in moves(state)
    assert give(state, "1/move/0,-1,0").state.pieces[1].stack == (2, 1)
    assert refusal(field(*stack(1, 0, 0), CHIEF), 2, "move") == "only-top-leaves"
    assert refusal(field(*stack(1, 0, 0), leader(S, 0, 2, 1)), 1, "stack") == "needs-orders"


def test_s6_8_a_stack_extends_to_its_right_as_the_enemy_nears():
    state = field(unit(N, "HI", 0, -3), *stack(2, 0, 0), leader(N, 0, -5))
    after = give(state, "1/move/0,-2,3").state
    assert (where(after, 2), where(after, 3), after.pieces[3].partner) == ((1, 0), (0, 0), None)


def approach(target, *others, kind="HI"):
    return field(unit(N, kind, 0, -3), target, *others, leader(N, 0, -5))


@pytest.mark.parametrize(("kind", "ma", "distance"), [("SK", 5, 4), ("LC", 9, 6), ("LI", 5, 2)])
def test_s7_1_the_faster_back_away(kind, ma, distance):
    after = give(approach(unit(S, kind, 0, 0, ma=ma)), "1/move/0,-2,3").state
    assert after.pieces[2].hex.distance(Hex(0, -2)) == distance
    assert (after.pieces[2].pose.facing, hits(after, 2)) == (0, [0])


@pytest.mark.parametrize(
    ("kind", "f", "dice", "taken"),
    [("MI", 0, [], 1), ("MI", 3, [], 2), ("LG", 0, [6], 0), ("LG", 0, [7], 1)],
)
def test_s7_2_what_backing_away_costs(kind, f, dice, taken):
    state = approach(unit(S, kind, 0, 0, f, ma=6))
    assert hits(give(state, "1/move/0,-2,3", dice, {Withdraw: "0,1," + str(f)}).state, 2) == [taken]


def test_s7_3_s7_4_a_unit_may_turn_and_then_shoot():
    state = approach(unit(S, "MI", 0, 0, 1, missile="J"), kind="HC")
    done = give(state, "1/move/0,-1,3", [5, 0], {TurnToMeet: "left"})
    assert (done.state.pieces[2].pose.facing, hits(done.state, 1, 2)) == (0, [1, 2])


def test_s9_1_heavy_units_must_charge_and_light_ones_may():
    def charging(kind, **answers):
        state = approach(unit(S, "HI", 0, 0), kind=kind)
        return give(state, "1/move/0,-1,3", **answers).state.record(Deeds).charging

    assert (charging("HI"), charging("LI")) == ((1,), ())
    assert charging("LI", answers={ChargeHome: "yes"}) == (1,)


def test_light_troops_sent_against_an_enemy_shoot_and_charge_unasked():
    state = field(roman(0, 0, "velites", missile="J"), unit(N, "PH", 0, -4), leader(S, 0, 2))
    done = give(state, "1/attack/2", [0])
    assert (done.asked, hits(done.state, 2), done.state.record(Deeds).charging) == ([], [1], (1,))


@pytest.mark.parametrize(("ma", "arcs"), [(3, {Arc.FRONT}), (9, {Arc.FLANK, Arc.REAR})])
def test_an_attack_goes_round_the_flank_if_it_can(ma, arcs):
    state = field(unit(S, "HC", 0, 0, ma=ma), unit(N, "HI", 2, -4), leader(S, 0, 2))
    after = give(state, "1/attack/2").state
    assert after.record(Deeds).charging == (1,)
    assert angle(after.pieces[1], after.pieces[2]) in arcs


def test_s13_1_horses_are_offered_no_attack_on_an_elephants_front():
    state = field(unit(S, "HC", 0, 0, ma=3), unit(N, "EL", 2, -4), leader(S, 0, 2))
    assert not menu(state, 1, "attack").options


@pytest.mark.parametrize(("answer", "questions"), [("away", 1), ("0,1,0", 2)])
def test_s7_1_a_unit_told_to_back_away_goes_on_doing_so_while_it_is_free(answer, questions):
    state = field(unit(N, "HI", 0, -3), roman(0, 0, "velites", ma=6), leader(N, 0, -5))
    done = give(state, "1/move/0,-1,3", answers={Withdraw: [answer]})
    assert (len(done.asked), len(done.said("withdrew"))) == (questions, 2)


def test_s7_1_a_unit_is_asked_again_before_each_withdrawal_that_costs_a_hit():
    state = field(unit(N, "HI", 0, -3), unit(S, "MI", 0, 0, ma=6), leader(N, 0, -5))
    done = give(state, "1/move/0,-1,3", answers={Withdraw: "away"})
    assert (len(done.asked), hits(done.state, 2)) == (2, [2])


def test_s7_1_a_unit_that_stands_is_asked_once_for_a_whole_line():
    line = [unit(N, "HI", q, -3) for q in (1, 2)]
    state = field(*line, unit(S, "HC", 0, 0), leader(N, 2, -4, overall=True))
    plan = LinePlan((*ids(1), Pose(Hex(1, -2), 3)))
    done = give(state, "line-0", answers={PlanLine: plan})
    assert [done.state.pieces[key].hex.distance(Hex(0, 0)) for key in (1, 2)] == [2, 2]
    assert [type(decision.prompt) for decision in done.asked] == [PlanLine, Withdraw]


def test_s13_1_horses_fear_elephants():
    found = moves(field(unit(S, "HC", 0, 2), unit(N, "EL", 0, -1), CHIEF))
    assert "0,0,0" not in found and found["1,-1,0"][1] == 2
    fleeing = give(approach(unit(S, "HC", 0, 0), kind="EL"), "1/move/0,-2,3").state
    assert fleeing.pieces[2].hex.distance(Hex(0, -2)) == 3
    slow = approach(unit(S, "HC", 0, 0, ma=7), kind="EL")
    assert hits(give(slow, "1/move/0,-1,3", [0]).state, 2) == [1]


def test_s5_6_a_lone_leader_rides_for_a_friend_or_dies():
    state = approach(leader(S, 0, 0), unit(S, "HI", 0, 3))
    assert where(give(state, "1/move/0,-1,3").state, 2) == (0, 3)
    moat = dict.fromkeys([(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)], WATER)
    trapped = field(unit(N, "HI", 0, -3), leader(S, 0, 0), leader(N, 0, -5), ground=moat)
    assert not give(trapped, "1/move/0,-1,3").state.pieces[2].in_play


@pytest.mark.parametrize("kind", ["PH", "LG", "SK", "HC", "EL"])
def test_an_answer_takes_the_very_route_that_its_menu_showed(kind):
    ground = {(1, -1): WOODS, (-1, -1): BROKEN, (0, -2): Cell(elevation=1), (2, 0): WATER}
    others = unit(S, "MI", 0, -1), unit(N, "HI", 2, -4)
    state = field(unit(S, kind, 0, 0, ma=4), *others, CHIEF, ground=ground)
    for option in menu(state, 1, "move").options:
        assert orders(state).resolve(f"1/move/{option.id}") == option.value


def test_s7_1_skirmishers_back_away_through_their_own_line():
    line = [unit(S, "HI", q, r) for q, r in ((0, 1), (-1, 1), (1, 0))]
    after = give(approach(unit(S, "SK", 0, 0), *line), "1/move/0,-2,3").state
    assert (after.pieces[2].hex.distance(Hex(0, -2)), hits(after, 2, 3, 4, 5)) == (4, [0] * 4)


def test_s6_7_a_top_that_turns_and_leaves_does_not_pass_through_its_partner():
    top, bottom = stack(1, 0, 0)
    state = field(top, replace(bottom, legion="II"), CHIEF)
    assert hits(give(state, "1/move/1,0,1").state, 1, 2) == [0, 0]


def test_s6_7_a_newcomer_beneath_does_not_shoot_and_charges_alone():
    state = field(roman(0, 1, missile="J"), roman(0, 0), unit(N, "HI", 0, -1), CHIEF)
    assert give(state, "1/move/0,0,0").state.record(Deeds).charging == (1,)


def test_s2_3_s2_4_which_hexes_a_zone_covers():
    def covered(piece):
        return set(map(tuple, zone(piece)))

    front = {(0, -1), (1, -1)}
    assert covered(unit(S, "LI", 0, 0, missile="J")) == front
    assert covered(unit(S, "PH", 0, 0)) == front | {(2, -1)}
    assert covered(roman(0, 0, "velites", missile="J")) == front | {(-1, 0), (1, 0)}
    assert covered(roman(0, 0, "velites", missile="J", ammo=Ammo.NONE)) == front


@pytest.mark.parametrize(("woods", "taken"), [([(0, -1)], 1), ([(0, -1), (1, 0)], 0)])
def test_s6_4_a_phalanx_with_its_other_half_in_woods_takes_no_hit_for_them(woods, taken):
    state = field(unit(S, "PH", 0, 0), CHIEF, ground=dict.fromkeys(woods, WOODS))
    assert moves(state)["0,-1,0"] == (2, taken)


@pytest.mark.parametrize(
    ("mover", "taken"),
    [(unit(S, "SK", 0, 0, ma=2), 0), (roman(0, 0, "velites", ma=2), 0), (roman(0, 0, ma=2), 1)],
)
def test_s6_6_only_skirmishers_and_velites_pass_a_stack_free(mover, taken):
    state = field(mover, *stack(2, 0, -1), CHIEF, ground={(1, -1): WATER})
    assert hits(give(state, "1/move/0,-2,0").state, 1) == [taken]


@pytest.mark.parametrize(
    ("kind", "f", "taken"), [("MI", 1, 2), ("LC", 1, 1), ("SK", 1, 0), ("SK", 3, 1)]
)
def test_s7_2_backing_away_from_the_flank_or_rear(kind, f, taken):
    state = approach(unit(S, kind, 0, 0, f, ma=6))
    assert hits(give(state, "1/move/0,-2,3", [], {Withdraw: f"0,1,{f}"}).state, 2) == [taken]


def test_s7_3_cavalry_turns_free_against_foot_but_only_once_a_phase():
    state = approach(unit(S, "HC", 0, 0, 1, ma=5))
    after = give(state, "1/move/0,-1,3", [], {TurnToMeet: "left"}).state
    assert (after.pieces[2].pose.facing, hits(after, 2)) == (0, [0])
    turned = state.with_parts([Deeds(turned=after.record(Deeds).turned)])
    assert not give(turned, "1/move/0,-1,3").asked
