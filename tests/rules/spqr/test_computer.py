from dataclasses import replace

import pytest

from game.board import Arc
from game.engine.match import Match
from game.players.player import ask, fight, player
from game.rules.spqr import RULES
from game.rules.spqr.characters.leaders import Evade
from game.rules.spqr.combat.missiles import harassing_shots
from game.rules.spqr.model.pieces import Deeds, Losses
from game.rules.spqr.model.terms import Ammo, Role
from game.rules.spqr.movement.reactions import Withdraw
from game.rules.spqr.orders.kinds import LineOrder, MoveOrder, RecoverOrder, RideOrder
from game.rules.spqr.orders.line_command import LineFire
from game.rules.spqr.orders.line_move import LineMove
from game.scenario.catalogue import load_scenario
from tests.rules.spqr.audit import audit
from tests.rules.spqr.field import (
    HILL,
    N,
    S,
    field,
    give,
    ids,
    leader,
    orders,
    roman,
    stack,
    unit,
    where,
)

COMPUTER = player("computer", RULES)


def order(*pieces, **more):
    state = field(*pieces, **more)
    return orders(state).resolve(COMPUTER(state, orders(state)))


def line_command(*pieces, **more):
    """Where the line command that it gives sends each piece."""
    state, given = field(*pieces, **more), order(*pieces, **more)
    assert isinstance(given, LineOrder)
    decision = LineMove(state, orders(state).leader, given.line, None)
    legs = decision.legs(COMPUTER(state, decision))
    return {leg.party[0]: leg.route.pose for leg in legs if leg.route}


def row(side, kind, r, count=6, **more):
    """A line across the middle of the field."""
    return [unit(side, kind, q - r // 2 - count // 2, r, line=kind, **more) for q in range(count)]


def legion(role, r, **more):
    return [roman(q - r // 2, r, role, line=role, gap=2, **more) for q in (-4, -2, 0, 2, 4)]


def test_it_goes_for_a_flank():
    move = order(unit(S, "HI", -2, 2), unit(N, "HI", 0, 0), leader(S, -2, 3))
    assert move.route.pose.hex in (*unit(N, "HI", 0, 0).pose.flank, *unit(N, "HI", 0, 0).pose.rear)


def test_a_line_advances_abreast_with_its_leader_close_behind():
    *troops, chief = line_command(*row(S, "HI", 8), *row(N, "HI", -6), leader(S, -4, 9)).values()
    assert len(troops) == 6
    assert {(pose.hex.r, pose.facing) for pose in troops} == {(3, 0)}
    assert chief.hex.r in (4, 5)


def test_a_line_charges_together():
    sent = line_command(*row(S, "HI", 3, tq=8), *row(N, "MI", 0, tq=5), leader(S, -2, 4, 2))
    assert [sent[key].hex.r for key in range(1, 7)] == [1] * 6


def test_a_line_climbs_a_hill_to_reach_the_enemy():
    ground = {(q, r): HILL for q in range(-12, 13) for r in range(-12, 6)}
    pieces = *row(S, "HI", 7), *row(N, "HI", -6), leader(S, -4, 8)
    assert line_command(*pieces, ground=ground)[1].hex.r < 6


def test_a_straggler_takes_its_place_in_the_line():
    line = row(S, "HI", 0, 4, rallied=True)
    move = order(*line, unit(S, "HI", 1, 3), *row(N, "HI", -2, 12, tq=9), leader(S, -1, 2))
    assert move.route.pose.facing == 0
    assert any(move.route.pose.hex in each.pose.flank for each in line)


def test_the_screen_goes_before_the_line():
    pieces = *legion("velites", 6, ma=6), *legion("hastati", 8), *row(N, "HI", -5)
    assert set(line_command(*pieces, leader(S, -3, 7, 3), turn=1)) >= {1, 2, 3, 4, 5}


def test_the_second_line_keeps_behind_the_first():
    pieces = *legion("principes", 6), *legion("hastati", 2), *row(N, "HI", -8)
    sent = line_command(*pieces, leader(S, -3, 7, 2, range=2))
    assert {sent[key].hex.r for key in range(1, 6)} == {4}


@pytest.mark.parametrize(("first_line_holds", "committed"), [(True, False), (False, True)])
def test_the_triarii_wait_while_the_line_before_them_holds(first_line_holds, committed):
    triarii = unit(S, "HI", -2, 4, tq=8, role=Role.TRIARII)
    hastati = roman(-2, 2, rallied=True, hits=0 if first_line_holds else 5)
    given = order(triarii, hastati, *row(N, "MI", 0, 12, size=2, hits=1), leader(S, -2, 5))
    assert (isinstance(given, MoveOrder) and given.route.pose.hex.r == 1) == committed


def test_the_triarii_come_up_once_the_army_is_hard_pressed():
    pieces = *legion("triarii", 6), *legion("hastati", 2), *row(N, "HI", -8)
    chief = leader(S, -3, 7, 2, range=2)
    assert not isinstance(order(*pieces, chief), LineOrder)
    assert line_command(*pieces, chief, records=[Losses((0, 10))])[1].hex.r < 6


def test_skirmishers_with_nothing_left_to_throw_fall_back():
    velites = roman(0, 2, "velites", ma=6, missile="J", ammo=Ammo.NONE)
    move = order(velites, *row(N, "HI", 0, 12), leader(S, -1, 4))
    assert move.route.pose.hex.r > 2


def test_foot_does_not_chase_a_screen_that_would_slip_away():
    def closes_with(prey):
        move = order(unit(S, "HI", -2, 4), prey, leader(S, -2, 5))
        return move is not None and move.route.pose.distance(prey.pose) == 1

    assert closes_with(unit(N, "LI", 0, 0, ma=5))
    assert not closes_with(unit(N, "LI", 0, 0, ma=6))


def test_horse_rides_for_the_wing_of_a_line_of_foot():
    move = order(unit(S, "HC", -3, 10), *row(N, "HI", 0), leader(S, -3, 11))
    q, r = move.route.pose.hex
    assert q + r / 2 > row(N, "HI", 0)[-1].hex.q


def test_outnumbered_horse_guards_the_wing_of_its_own_foot():
    horse = [unit(N, "HC", q, -9) for q in (9, 10, 11)]
    foot = row(S, "HI", 4, rallied=True)
    move = order(unit(S, "RC", 1, 9), *foot, *horse, leader(S, -1, 8))
    assert move.route.pose.hex.r >= 3
    assert move.route.pose.distance(foot[-1].pose) <= 3


def test_it_turns_to_face_an_enemy_who_threatens_its_flank():
    enemy = unit(N, "HI", 4, 0, f=5, tq=9, size=9)
    move = order(unit(S, "MI", 0, 0, ma=2), enemy, leader(S, -1, 0))
    assert move.route.pose.arc_toward(enemy.hex) is Arc.FRONT


def test_a_shaken_unit_rests_rather_than_charge():
    given = order(unit(S, "HI", 0, 3, hits=4), *row(N, "HI", 0), leader(S, 0, 4))
    assert isinstance(given, RecoverOrder)


def test_a_shaken_skirmisher_sits_out_the_volley():
    screen = [unit(S, "LI", q, 2, missile="J", hits=hits) for q, hits in ((-1, 0), (0, 4))]
    state = field(*screen, *row(N, "HI", 0))
    asked = LineFire(S, {key: harassing_shots(state, state.pieces[key]) for key in (1, 2)}, [])
    assert [firer for firer, _ in COMPUTER(state, asked).shots] == [1]


def test_it_rallies_a_fugitive_before_anything_else():
    pieces = unit(S, "HI", 0, 3, routed=True), unit(S, "HI", 1, 3), unit(N, "HI", 0, -9)
    assert order(*pieces, leader(S, 0, 4)).unit == 1


def test_a_leader_who_is_left_behind_rides_up_to_his_troops():
    ride = order(*row(S, "HI", 0), *row(N, "HI", -6), leader(S, -4, 9))
    assert isinstance(ride, RideOrder)
    assert ride.route.pose.hex.r in (1, 2)


def test_the_commander_calls_back_a_pinned_officer():
    pieces = *row(S, "HI", 0), *row(N, "HI", -1), leader(S, 0, 0)
    ride = order(*pieces, leader(S, -1, 2, overall=True))
    assert ride.rider == 13
    assert ride.route.pose.hex.r > 0


def after_march(to, *pieces):
    """The first piece marches, and the computer answers for the enemy."""
    state = field(*pieces)
    answers = dict.fromkeys((Withdraw, Evade), lambda asked: COMPUTER(state, asked))
    return give(state, f"1/move/{to}", answers=answers).state


def test_horse_gives_ground_before_a_charge_that_it_would_lose():
    pieces = unit(S, "HI", 0, 3, size=9, tq=8), unit(N, "LN", 0, 0, size=2), leader(S, 0, 4)
    assert where(after_march("0,2,0", *pieces), 2)[1] < 0


def test_a_leader_rides_clear_as_the_enemy_comes_up_to_his_unit():
    pieces = unit(S, "HI", 0, 3), unit(N, "HI", 0, 0), leader(N, 0, 0), leader(S, 0, 4)
    assert where(after_march("0,1,0", *pieces), 3)[1] < 0


def test_its_choices_do_not_depend_on_the_seed():
    scenario = load_scenario("foragers")
    one, other = Match.start(scenario, 1), Match.start(scenario, 2)
    compared = 0
    while one.state.agrees_with(other.state) and one.pending.prompt == other.pending.prompt:
        answer = ask(COMPUTER, one.state, one.pending)
        assert ask(COMPUTER, other.state, other.pending) == answer
        one.answer(answer)
        other.answer(answer)
        compared += 1
    assert compared > 1


@pytest.mark.parametrize("side", [N, S])
def test_it_attacks_an_enemy_who_will_not_move(side):
    match = Match.start(load_scenario("foragers"), 1)
    players = [COMPUTER if each is side else lambda _, asked: asked.default for each in (N, S)]
    list(fight(match, players))
    assert match.state.winner is side
    assert match.state.record(Losses).points[side.enemy] > 0


def test_it_beats_the_random_player_from_either_side():
    scenario = load_scenario("foragers")
    assert audit(scenario, 1, ("computer", "random")).state.winner is N
    assert audit(scenario, 1, ("random", "computer")).state.winner is S


@pytest.mark.parametrize("name", ["computer", "charger"])
def test_a_line_is_led_legally_when_a_stacks_bottom_is_held_by_its_top(name):
    troops = [*stack(1, 0, 6), *(roman(q, 6) for q in (1, 2, 3, 4))]
    state = field(*troops, leader(S, 1, 7), unit(N, "HI", 4, -6), records=[Deeds(moved=ids(1))])
    state = state.with_parts([replace(state.pieces[2], moved=True, hits=state.pieces[2].tq - 1)])
    decision = LineMove(state, state.pieces[7], ids(1, 2, 3, 4, 5, 6), None)
    plan = player(name, RULES)(state, decision)
    assert plan != decision.default
    assert decision.objection(plan) is None


def test_phalanxes_stay_level_when_one_of_them_is_held_up():
    phalanxes = [unit(S, "PH", q, 8, line="phalanx") for q in (-8, -6, -4, -2)]
    elephants = [unit(S, "EL", q, 5, rallied=True) for q in range(-8, -3)]
    sent = line_command(*phalanxes, *elephants, *row(N, "HI", -6), leader(S, -4, 9))
    assert {sent[key].hex.r for key in range(1, 5)} == {6}
