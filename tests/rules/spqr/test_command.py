from dataclasses import replace

import pytest

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import IllegalAnswer
from game.engine.dice_sources import KeyedFaces, ScriptedFaces
from game.engine.parts import Agenda
from game.engine.runner import Runner
from game.rules.spqr.characters.leaders import rescue_stranded
from game.rules.spqr.combat.shock.declare import SetPairings
from game.rules.spqr.model.pieces import Occasion, Phase
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.orders.command import lines_within_reach, permission_roll
from game.rules.spqr.orders.line_move import LineMove, LinePlan, PlanLine
from game.rules.spqr.orders.menus import GiveOrder
from game.rules.spqr.turn.activation import AskCounterTrump, AskTrump, ElitePhase, NextLeader
from game.rules.spqr.turn.orders_phase import NextOrder
from game.rules.spqr.turn.sequence import Turn
from game.ui.battle.chooser import Chooser
from tests.bench import trial
from tests.rules.spqr.field import (
    WATER,
    WOODS,
    N,
    S,
    field,
    give,
    ids,
    leader,
    orders,
    refusal,
    roman,
    stack,
    unit,
    where,
)


def phases(*leaders, dice=(), busy=(), trumps=(), counters=()):
    """Who has each phase of a turn. Leaders in `busy` give one order a phase; the others pass."""
    state = field(*leaders, turn=0, records=[Agenda((Turn(),))])
    runner, acted = Runner(Battle(state, ScriptedFaces(dice, KeyedFaces(0)))), []
    wishes = {AskTrump: list(trumps), AskCounterTrump: list(counters)}
    lines, thrown = runner.advance(), []
    while True:
        for line in lines:
            if line.text.key == "engine-turn-began" and line.text.arguments["turn"] == 2:
                assert thrown == list(dice)
                return acted
            thrown += line.thrown.faces if line.thrown else ()
            if line.text.key == "spqr-phase-began":
                acted.append(line.text.arguments["leader"])
        decision = runner.pending
        answer = (wishes.get(type(decision.prompt)) or [decision.default]).pop(0)
        fresh = not runner.battle.state.record(Phase).orders
        if isinstance(decision.prompt, GiveOrder) and decision.leader.id in busy and fresh:
            ride = decision.menus(decision.leader.id)[0]
            answer = ride.answer(ride.options[0])
        lines = runner.advance(decision.resolve(answer))


def staff(*ratings):
    return [leader(side, n, 0, initiative) for n, (side, initiative) in enumerate(ratings)]


def test_s3_1_s4_1_the_lowest_initiative_is_due_and_ties_alternate():
    assert phases(*staff((N, 5), (S, 2), (N, 3))) == [2, 3, 1]
    tied = staff((N, 3), (N, 3), (S, 3), (S, 3), (N, 1))
    assert phases(*tied, dice=[4, 4, 1, 2]) == [5, 3, 1, 4, 2]


def test_s4_2_momentum_gives_at_most_three_phases():
    assert phases(*staff((N, 3), (S, 2)), dice=[3, 3], busy=[1]) == [2, 1, 1, 1]
    assert phases(*staff((N, 3), (S, 2)), dice=[4], busy=[1]) == [2, 1]


@pytest.mark.parametrize(("second", "acted"), [(1, [2, 1, 2, 3]), (5, [2, 1, 3]), (9, [2, 1])])
def test_s4_3_a_blunder(second, acted):
    assert phases(*staff((N, 3), (S, 2), (N, 5)), dice=[9, second], busy=[1]) == acted


def test_s4_4_a_trump_jumps_the_queue_or_costs_the_turn():
    leaders = staff((N, 2), (N, 5), (S, 3))
    assert phases(*leaders, dice=[5], trumps=["2"]) == [2, 1, 3]
    assert phases(*leaders, dice=[6], trumps=["2"]) == [1, 3]


def test_e16_s4_5_trumping_momentum():
    leaders = staff((S, 2), (S, 5), (N, 4), (N, 6))
    assert phases(*leaders, dice=[2, 6], busy=[1, 2, 3], counters=["4"]) == [1, 4, 3, 2]
    assert phases(*leaders, dice=[2, 7, 8, 8], busy=[1, 3], counters=["4"]) == [1, 1, 3, 2]


def test_s4_6_an_elite_commander_opens_the_turn():
    elite = {"overall": True, "elite": True}
    assert phases(leader(N, 0, 0, 6, **elite), leader(S, 5, 0, 2)) == [1, 2, 1]
    rivals = leader(N, 0, 0, 6, **elite), leader(S, 5, 0, 2, **elite)
    assert phases(*rivals, dice=[0, 4]) == [2, 1]


def test_s3_2_s5_1_orders_are_limited_and_never_mixed_with_line_commands():
    after = give(field(roman(0, 0), roman(1, 0), leader(S, 0, 1, 2)), "1/move/0,-1,0").state
    assert (refusal(after, 1, "move"), refusal(after, 2, "line")) == (
        "has-moved",
        "orders-or-lines",
    )
    assert orders(give(after, "2/move/1,-1,0").state).forced


def test_s1_4_s5_2_range_is_a_path_to_a_unit_that_he_commands():
    chief = leader(S, 0, 2, range=2)
    assert refusal(field(roman(0, 0), chief), 1, "move") is None
    assert refusal(field(roman(0, 0), chief, ground={(0, 1): WATER}), 1, "move") == "orders-cut-off"
    with pytest.raises(IllegalAnswer, match="out-of-command"):
        orders(field(roman(0, -1), chief)).resolve("1/move/0,-2,0")
    horseman = replace(chief, commands=(Kind.HC,))
    assert refusal(field(roman(0, 0), horseman), 1, "move") == "not-his-to-command"


def test_s5_3_swapping_going_along_and_moving_leaders():
    assert give(field(*stack(1, 0, 0), leader(S, 0, 1)), "1/swap").state.pieces[1].beneath
    assert where(give(field(roman(0, 0), leader(S, 0, 0)), "1/move/0,-2,0").state, 2) == (0, -2)
    assert refusal(field(leader(S, 0, 0), leader(S, 0, 1)), 1, "move") == "only-commander-moves"
    state = field(leader(S, 0, 0), leader(S, 0, 1, overall=True))
    assert where(give(state, "1/move/3,0,0").state, 1) == (3, 0)


def test_s1_2_s5_4_a_line_is_a_chain_of_one_name():
    def line(*others):
        state = field(*(roman(q, 0, line="a", gap=2) for q in (0, 2, 5)), *others, leader(S, 0, 1))
        return lines_within_reach(state, state.pieces[len(state.pieces)])[0]

    assert (line(), line(roman(1, 0, "velites")), line(roman(1, 0))) == ((1, 2), (1, 2), (1,))


def lead(q, r, f=0):
    return {PlanLine: LinePlan((*ids(1), Pose(Hex(q, r), f)))}


def test_s5_4_a_ragged_line_keeps_its_shape_and_wheels():
    state = field(roman(0, 0), roman(1, 0), roman(2, -1), leader(S, 0, 1, overall=True))
    after = give(state, "line-0", answers=lead(1, -3)).state
    assert [where(after, key) for key in (1, 2, 3, 4)] == [(1, -3), (2, -3), (3, -4), (1, -2)]
    after = give(state, "line-0", answers=lead(0, 0, 5)).state
    assert [after.pieces[key].pose.key for key in (1, 2, 3)] == ["0,0,5", "1,-1,5", "1,-2,5"]


def test_a_member_that_cannot_follow_is_marked_and_a_group_leaves_the_rest():
    state = field(roman(0, 0), roman(1, 0, ma=2), leader(S, 0, 1))
    decision, plan = LineMove(state, state.pieces[3], ids(1, 2), None), lead(0, -4)[PlanLine]
    assert [leg.party for leg in decision.legs(plan) if leg.lags] == [(2,)]
    assert [leg.party for leg in decision.legs(decision.grouped(plan, ids(1)))] == [(1,), (3,)]


def test_s6_8_extending_in_a_line_command_costs_two_points():
    state = field(*stack(1, 0, 0), leader(S, 0, 1, overall=True))
    plan = replace(lead(1, -5)[PlanLine], extending=((*ids(1), Pose(Hex(1, 0))),))
    after = give(state, "line-0", answers={PlanLine: plan}).state
    assert (where(after, 1), where(after, 2)) == ((1, -3), (0, -3))


@pytest.mark.parametrize(("die", "ends"), [(3, (0, -1)), (4, (0, 0))])
def test_s5_5_a_distant_subordinate_rolls_for_a_line_command(die, ends):
    state = field(roman(0, 0), leader(S, 0, 10, overall=True, strategy=3), leader(S, 0, 1))
    assert where(give(state, "1/line", [die], lead(0, -1)).state, 1) == ends


def test_s14_1_a_dead_subordinate_is_replaced_once():
    state = field(
        unit(S, "HI", 0, 0), leader(S, 0, 0, in_play=False), leader(S, 0, 1, overall=True)
    )
    after = give(state, "replace-2/1").state
    heir = after.pieces[4]
    assert (heir.initiative, heir.finished, heir.minor, where(after, 4)) == (2, True, True, (0, 0))
    assert "replace-2" not in [menu.id for menu in orders(after, by=3).menus()]


def pressed(decision, draft, piece, name):
    return next(m for m in decision.menus(draft, *ids(piece)) if m.id == name).options[0].value


def test_s6_7_a_button_sends_a_stacks_top_with_the_line_and_leaves_the_bottom():
    state = field(*stack(1, 0, 0), leader(S, 0, 1, overall=True))
    decision, whole = LineMove(state, state.pieces[3], ids(1, 2), None), lead(0, -2)[PlanLine]
    parted = pressed(decision, whole, 1, "top")
    after = give(state, "line-0", answers={PlanLine: parted}).state
    assert (where(after, 1), where(after, 2), after.pieces[2].partner) == ((0, -2), (0, 0), None)
    assert pressed(decision, parted, 1, "both") == whole


def test_s5_4_a_stack_left_out_of_a_group_rejoins_whole():
    state = field(roman(0, 0), *stack(2, 1, 0), leader(S, 0, 1))
    decision, whole = LineMove(state, state.pieces[4], ids(1, 2, 3), None), lead(0, -2)[PlanLine]
    assert pressed(decision, decision.grouped(whole, ids(1)), 2, "follow") == whole


def test_s4_2_no_momentum_after_being_in_an_enemy_zone():
    assert phases(leader(N, 0, 0, 3, exposed=True), leader(S, 5, 0, 2), busy=[1]) == [2, 1]
    state = field(unit(S, "HI", 0, 1), unit(N, "HI", 0, -1), leader(S, 0, 1))
    assert give(state, "1/move/0,0,0").state.pieces[3].exposed


def test_s4_3_a_blunder_may_bring_an_unfinished_leader_forward_for_his_usual_turn():
    assert phases(*staff((N, 2), (N, 3), (S, 5)), dice=[9, 0], busy=[1]) == [1, 3, 2]


def test_s4_5_a_trump_may_be_countered_but_each_side_tries_once():
    leaders = staff((N, 2), (N, 4), (S, 5), (N, 6))
    assert phases(*leaders, dice=[4, 5], trumps=["2"], counters=["3", "4"]) == [3, 1, 4]


def test_s4_6_the_better_roll_of_two_elites_opens_and_counts_among_three_phases():
    elite = {"overall": True, "elite": True}
    rivals = leader(N, 0, 0, 6, **elite), leader(S, 5, 0, 2, **elite)
    assert phases(*rivals, dice=[0, 5]) == [2, 2, 1]
    assert phases(rivals[0], leader(S, 5, 0, 2), dice=[0], busy=[1]) == [1, 2, 1, 1]


def test_s5_3_calling_a_leader_out_of_an_enemy_zone_takes_two_orders():
    held = leader(S, 0, 0), unit(S, "HI", 0, 0), unit(N, "HI", 0, -1)
    after = give(field(*held, leader(S, 0, 2, overall=True)), "1/move/0,1,0").state
    assert after.record(Phase).orders == 2


def test_s5_4_the_leader_must_see_the_line_and_odd_facings_must_be_in_range():
    def lines(*members, ground=None):
        state = field(leader(S, 0, 2, range=2), *members, ground=ground)
        return lines_within_reach(state, state.pieces[1])

    assert lines(roman(0, 0), ground={(0, 1): WOODS}) == []
    assert lines(roman(0, 0), roman(0, -1)) == [(2, 3)]
    assert lines(roman(0, 0), roman(0, -1, f=1)) == [(2,)]


def test_s5_5_who_must_roll_for_a_line_command_and_at_what_odds():
    def chance(*others, away=10, alive=True, own=None, **more):
        chief = leader(S, 0, away, overall=True, strategy=3, in_play=alive)
        state = field(roman(0, 0), leader(S, 0, 1, **own or {}), chief, *others, **more)
        roll = permission_roll(state, state.pieces[2], ids(1))
        return None if roll is None else roll.chance() * 10

    assert [chance(away=3), chance(turn=1), chance(own={"independent": True})] == [None] * 3
    assert [chance(), chance(unit(N, "HI", 0, -1)), chance(alive=False)] == [4, 3, 1]
    assert chance(away=3, records=[Phase(occasion=Occasion.MOMENTUM)]) == 4


@pytest.mark.parametrize(("led_line", "why"), [(True, None), (False, "no-first-line")])
def test_s5_5_a_line_command_in_a_momentum_phase_needs_one_in_the_first(led_line, why):
    chief, phase = leader(S, 0, 1, led_line=led_line), Phase(occasion=Occasion.MOMENTUM)
    assert refusal(field(roman(0, 0), chief, records=[phase]), 1, "line") == why


@pytest.mark.parametrize("overall", [False, True])
def test_s5_6_only_the_commander_gives_orders_from_an_enemy_zone(overall):
    state = field(leader(S, 0, 0, overall=overall), unit(S, "HI", 0, 0), unit(N, "HI", 0, -1))
    assert bool(trial(state, NextOrder(*ids(1)).run).asked) is overall


def test_a_unit_with_no_order_left_to_take_is_not_offered():
    state = field(roman(0, 0, "velites", missile="J"), roman(1, 0), leader(S, 0, 1))
    assert orders(give(state, "1/move/0,-1,0").state).actors() == [2, 3]


@pytest.mark.parametrize(
    ("r", "missile", "said"),
    [
        (-1, None, "spqr-already-faces"),
        (-9, "J", "spqr-out-of-range"),
        (-9, None, "spqr-cannot-attack"),
    ],
)
def test_pointing_at_an_enemy_says_why_it_cannot_be_attacked(r, missile, said):
    state = field(roman(0, 0, missile=missile), unit(N, "HI", 0, r), leader(S, 0, 1))
    chooser = Chooser(orders(state), state)
    chooser.select(*ids(1))
    assert chooser.why_not(Hex(0, r)).key == said


def test_a_lone_unit_has_its_line_command_on_its_own_card_only():
    state = field(roman(0, 0), leader(S, 0, 1, overall=True))
    assert [menu.id for menu in orders(state).menus()] == ["finish"]
    assert refusal(state, 1, "line") is None


def test_s3_2_shock_waits_until_all_the_orders_are_given():
    pieces = unit(S, "HI", 0, 1), unit(N, "HI", 0, -1), unit(S, "HI", 4, 1), leader(S, 1, 3)
    state = field(*pieces, records=[Agenda((NextLeader(),))])
    runner, prompts = Runner(Battle(state, ScriptedFaces([]))), []
    runner.advance()
    for answer in ("1/move/0,0,0", "stay", "3/move/4,0,0", "finish"):
        runner.advance(runner.pending.resolve(answer))
        prompts.append(type(runner.pending.prompt))
    assert prompts[1:] == [GiveOrder, GiveOrder, SetPairings]


@pytest.mark.parametrize(("turn", "away", "offered"), [(2, 6, True), (2, 7, False), (1, 7, True)])
def test_s4_6_an_elite_phase_may_go_to_a_subordinate_in_range(turn, away, offered):
    state = field(leader(N, 0, 0, overall=True, elite=True), leader(N, away, 0), turn=turn)
    (asked,) = trial(state, ElitePhase().run).asked
    assert ("2" in dict(asked.options())) is offered


def test_s5_1_a_unit_shoots_once_a_phase():
    state = field(roman(0, 0, "velites", missile="J"), unit(N, "MI", 0, -1), leader(S, 0, 2))
    assert refusal(give(state, "1/fire/2", [6]).state, 1, "fire") == "has-fired"


def test_s5_4_a_leader_who_moves_with_his_line_ends_in_range_of_it():
    state = field(roman(0, 0), leader(S, 0, 1, overall=True, range=3))
    plan = LinePlan(sent=((*ids(2), Pose(Hex(0, 6))),))
    assert where(give(state, "1/line", answers={PlanLine: plan}).state, 2) == (0, 3)


@pytest.mark.parametrize(("r", "lives"), [(3, True), (4, False)])
def test_s5_6_a_leader_left_alone_beside_the_enemy_joins_a_friend_within_three_hexes(r, lives):
    state = field(leader(S, 0, 0), unit(N, "HI", 0, -1), unit(S, "HI", 0, r))
    battle = Battle(state, ScriptedFaces([]))
    rescue_stranded(battle, [Hex(0, 0)])
    assert battle.state.pieces[1].in_play is lives
    assert where(battle.state, 1) == ((0, 3) if lives else (0, 0))
