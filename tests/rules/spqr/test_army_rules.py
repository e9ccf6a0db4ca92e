"""The computer under the special rules, and what it does for its leaders."""

from dataclasses import replace

import pytest

from game.engine.decisions import Choice, Option
from game.rules.spqr.combat.shock.lanes import OpenLanes
from game.rules.spqr.model.pieces import Doctrine, Losses, Phase, Pursuer, Pursuers
from game.rules.spqr.model.terms import Role
from game.rules.spqr.movement.giving_ground import GiveGround
from game.rules.spqr.movement.reactions import Extend
from game.rules.spqr.orders.formations import DoubleOrder, PackOrder, ReformOrder
from game.rules.spqr.orders.kinds import MoveOrder
from game.rules.spqr.orders.line_move import LineMove
from game.rules.spqr.orders.recall import RideIn
from game.rules.spqr.turn.activation import AskCounterTrump, AskMomentum, Momentum
from game.rules.spqr.turn.planning import Planning, PlanWithdrawal
from tests.bench import trial
from tests.rules.spqr.field import (
    HILL,
    NO_FIRE,
    N,
    S,
    field,
    give,
    ids,
    leader,
    orders,
    stack,
    unit,
    where,
)
from tests.rules.spqr.test_computer import COMPUTER, order, row


def answering(state, *prompts):
    return NO_FIRE | dict.fromkeys(prompts, lambda asked: COMPUTER(state, asked))


def line_plan(*pieces, **options):
    state = field(*pieces, **options)
    given = order(*pieces, **options)
    return COMPUTER(state, LineMove(state, orders(state).leader, given.line, None))


def test_a_line_forms_column_for_a_long_march():
    pieces = *row(S, "HI", 12, 4), *row(N, "HI", -12), leader(S, -7, 11)
    assert line_plan(*pieces, column=True).column is True
    assert line_plan(*pieces).column is None


def test_a_line_leaves_column_before_the_enemy_can_reach_it():
    pieces = *row(S, "HI", 4, column=True), *row(N, "HI", -4), leader(S, -2, 5)
    assert line_plan(*pieces, column=True).column is False


def test_a_lone_column_deploys_when_the_enemy_is_near():
    pieces = unit(S, "HI", 0, 3, column=True), unit(N, "HI", 1, 0), leader(S, 0, 4)
    assert order(*pieces, column=True) == ReformOrder(1)


def test_a_phalanx_with_no_place_in_the_front_doubles_the_one_before_it():
    front = [unit(S, "PH", q, 2, line="front", rallied=True) for q in (-3, -1, 1)]
    behind = [unit(S, "PH", q, 4, line="second") for q in (-2, 0)]
    chief = leader(S, -1, 5, overall=True)
    given = order(*front, *behind, *row(N, "HI", -4), chief, double_depth=True)
    assert isinstance(given, DoubleOrder)
    assert given.unit in (4, 5)


@pytest.mark.parametrize(("enemy_row", "sets_up"), [(0, True), (-9, False)])
def test_a_scorpion_is_set_up_once_it_has_the_range(enemy_row, sets_up):
    scorpion = unit(S, "LI", -2, 4, ma=4, missile="B", packed=True)
    given = order(scorpion, *row(N, "HI", enemy_row), leader(S, -2, 5), artillery=True)
    assert isinstance(given, PackOrder if sets_up else MoveOrder)


def test_chariots_charge_horse():
    move = order(unit(S, "CH", -2, 5, ma=8), unit(N, "HC", 0, 0), leader(S, -2, 6), chariots=True)
    assert move.route.pose.distance(unit(N, "HC", 0, 0).pose) == 1


@pytest.mark.parametrize("may_charge", [(), (S,)])
def test_the_triarii_charge_only_once_their_doctrine_allows(may_charge):
    triarii, enemy = unit(S, "HI", -1, 3, tq=8, role=Role.TRIARII), unit(N, "MI", 0, 0, hits=3)
    records = [Doctrine((S,), may_charge), Losses((0, 10))]
    given = order(triarii, enemy, leader(S, -1, 4), triarii_doctrine=True, records=records)
    charges = isinstance(given, MoveOrder) and given.route.pose.distance(enemy.pose) == 1
    assert charges == bool(may_charge)


def test_the_commander_recalls_his_horse_and_it_rides_in():
    horse = unit(S, "HC", 6, -12, in_play=False)
    away = Pursuers((Pursuer(1, (), 1),))
    pieces = horse, *row(N, "HI", 0), leader(S, -3, 8, overall=True)
    state = field(*pieces, off_map_pursuit=True, records=[away])
    assert COMPUTER(state, orders(state)) == "recall"
    back = state.with_parts([replace(state.pieces[1], in_play=True, pose=horse.pose.reversed())])
    assert where(give(state, "recall", answers=answering(back, RideIn)).state, 1)[1] > -12


@pytest.mark.parametrize(("worn", "left", "opens"), [(0, 4, "yes"), (4, 9, "no")])
def test_foot_opens_lanes_to_an_elephant_unless_it_can_finish_it(worn, left, opens):
    pieces = unit(N, "EL", 0, 0, hits=worn), unit(S, "MI", 0, 1, tq=9, hits=9 - left)
    state = field(*pieces, pass_through=True)
    asked = Choice(S, OpenLanes(ids(2), 1), [Option("yes", True), Option("no", False)])
    assert COMPUTER(state, asked) == opens


def lure(enemy_row):
    """A weak line with strong horse, and an officer to draw it back."""
    horse = [unit(S, "HC", q, 3, line="horse") for q in (7, 8)]
    leaders = leader(S, -2, 4, 3), leader(S, -4, 9, 7, overall=True)
    pieces = *row(S, "MI", 3), *row(N, "HI", enemy_row, 8), *horse, *leaders
    state = field(*pieces, leader(N, 0, enemy_row - 1), planned_withdrawal=True)
    return trial(state, Planning().run, (), answering(state, PlanWithdrawal)).state


@pytest.mark.parametrize(("enemy_row", "ready"), [(-3, True), (0, False), (-6, False)])
def test_a_line_stands_ready_to_give_ground_only_if_the_enemy_would_fall_short(enemy_row, ready):
    assert bool(lure(enemy_row).pieces[17].drawing_back) == ready


def test_the_line_gives_ground_as_planned():
    state = lure(-3)
    after = give(state, "11/move/0,1,3", answers=answering(state, GiveGround)).state
    assert [where(after, key)[1] for key in range(1, 7)] == [4] * 6


def test_a_stack_extends_as_the_enemy_comes_up():
    state = field(*stack(1, 0, 3), unit(N, "HI", 2, -1), leader(N, 2, -2))
    after = give(state, "3/move/1,1,3", answers=answering(state, Extend)).state
    assert after.pieces[1].partner is None


def test_a_line_waits_on_a_crest():
    ground = {(q, r): HILL for q in range(-12, 13) for r in range(4, 13)}
    pieces = *row(S, "HI", 4), *row(N, "HI", -4), leader(S, -2, 5)
    assert order(*pieces, ground=ground) is None
    assert order(*pieces) is not None


def test_it_makes_for_the_ford_of_a_river():
    river = {((q, 1), (q + aside, 0)): "river" for q in range(-12, 13) for aside in (0, 1)}
    ford = {((6, 1), (6 + aside, 0)): "ford" for aside in (0, 1)}
    move = order(unit(S, "HI", -3, 4), unit(N, "HI", 0, -3), leader(S, -3, 5), sides=river | ford)
    assert move.route.pose.hex.distance(unit(S, "HI", 6, 1).hex) <= 6


def test_the_commander_replaces_a_fallen_officer():
    fallen = leader(S, 0, 5, in_play=False)
    state = field(
        *row(S, "HI", 4, rallied=True), *row(N, "HI", -8), fallen, leader(S, 3, 5, overall=True)
    )
    assert COMPUTER(state, orders(state)).startswith("replace-13/")


@pytest.mark.parametrize(("initiative", "trumps"), [(8, True), (5, False)])
def test_it_trumps_only_when_the_roll_is_worth_the_risk(initiative, trumps):
    others = [leader(N, q, -1, 4) for q in (-2, 2)]
    pieces = leader(N, 0, -1, 4, phases=1), leader(S, -2, 5, initiative), *others
    state, answers = (
        field(*pieces, *row(S, "HI", 4), *row(N, "HI", 0), records=[Phase(orders=1)]),
        [],
    )

    def answer(decision):
        answers.append(COMPUTER(state, decision))
        return "no"

    trial(state, Momentum(1).run, [0], {AskCounterTrump: answer, AskMomentum: "yes"})
    assert answers == ["2" if trumps else "no"]


def test_a_wing_that_is_far_behind_comes_up_though_the_army_holds_its_ground():
    horse = [unit(S, "HC", q, 3, line="horse") for q in (-11, -10)]
    wing = [unit(S, "MI", q, 10, line="wing") for q in (-1, 0, 1, 2)]
    pieces = *wing, *row(S, "MI", 3), *row(N, "HI", -6, 12), *horse, leader(S, 0, 11)
    assert {pose.hex.r for key, pose in line_plan(*pieces).sent if key <= 4} == {5}
