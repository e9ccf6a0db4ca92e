"""Leaving the map, and holding ground."""

from game.common import forces
from game.common.plot.exits import Leave
from game.common.plot.ways import ways_to_win
from game.engine.ids import Side
from game.engine.translation import Words
from game.players.player import fight, player
from tests.common.plot.field import idle, piece, to_question, to_turn, told

NORTH, SOUTH = Side


def road(field, **values):
    field.add("exit", "The road", 0, 12, to=(11, 13), side="South", **values)


def test_a_side_wins_when_enough_have_left_and_they_are_no_loss(field):
    road(field, needed=2)
    match = field.start()
    to_question(match, Leave)
    match.answer("yes")
    (way,) = ways_to_win(match.state)
    assert (way.side, way.reached, way.needed) == (SOUTH, 1, 2)
    words = Words()(way.words, match.state)
    assert words == "South wins when 2 of its units have left by “The road”."
    assert not piece(match, "South foot 1").in_play
    assert forces.share_lost(match.state, SOUTH) == 0
    match.answer("no")
    match.answer("yes")
    assert (match.pending, match.state.winner) == (None, SOUTH)
    assert len(told(match, "plot-departed")) == 2


def test_one_that_stays_is_asked_again_only_next_turn(field):
    road(field, needed=1, only="South foot 3")
    match, turns = field.start(), []
    for _ in range(3):
        assert to_question(match, Leave).focus == field.id("South foot 3")
        turns.append(match.state.turn)
        match.answer("no")
    assert turns == [1, 2, 3]


def test_an_exit_may_name_a_person(field):
    road(field, needed=1, only="South chief")
    assert idle(field.start()).state.winner is SOUTH


def test_each_that_leaves_may_cost_the_enemy(field):
    road(field, penalty=50, only="South foot 1, South foot 3")
    match = idle(field.start())
    assert (match.state.winner, match.state.turn) == (SOUTH, 1)
    assert len(told(match, "plot-penalised")) == 2


def test_an_exit_asks_for_no_more_than_there_are(spqr):
    road(spqr, penalty=2)
    (way,) = ways_to_win(spqr.start().state)
    assert way.needed == 3


def test_the_computer_keeps_half_its_army_from_an_exit_that_cannot_win(spqr):
    road(spqr, penalty=10)
    match = spqr.start()
    for _ in fight(match, [player("computer", match.scenario.rules)] * 2):
        if match.state.turn > 1:
            break
    assert len(told(match, "plot-departed")) == 1


def test_a_side_that_has_all_gone_without_winning_has_quit_the_field(spqr):
    road(spqr, penalty=10)
    match = idle(spqr.start())
    assert (match.state.winner, match.state.turn) == (NORTH, 1)


def test_an_objective_costs_the_enemy_its_value_in_rout_points(spqr):
    spqr.objective("The well", 4, 12, value=4, owner="North")
    spqr.objective("The hill", 0, 7, value=3, owner="North")
    match = spqr.start()
    gauges = match.scenario.rules.presenter.situation
    assert [gauge.value for gauge in gauges(match.state).gauges] == [0, 7]
    to_turn(match, 2)
    assert [gauge.value for gauge in gauges(match.state).gauges] == [4, 3]
    assert told(match, "spqr-objective-taken") == [
        (1, "South took “The well” at 4,12, which costs the enemy 4 rout points.")
    ]


def test_an_objective_decides_a_battle_in_which_nobody_fights(field):
    field.objective("The hill", 0, 7, value=3, owner="North")
    field.objective("The well", 1, 7, value=1, holder="South")
    field.objective("The barn", 2, 7, value=1, owner="South")
    assert idle(field.start()).state.winner is NORTH
