"""Whom a computer sends where, and that each rule set's computer goes."""

import pytest

from game.common.plot.errands import Duty, Errands
from game.engine.ids import Side
from game.engine.parts import Piece
from game.players.player import fight, player
from tests.common.plot.field import Field, at, centre

NORTH, SOUTH = Side


def errands(field, side):
    state = field.start().state
    units = [piece for piece in state.all(Piece, side) if not piece.is_person]
    found = Errands(state, side, units, lambda piece: 3)
    return {state.pieces[key].name: errand for key, errand in found.items()}


@pytest.fixture
def night(tmp_path):
    return Field(tmp_path, "edad_oscura")


def test_a_hero_is_carried_by_his_host_and_the_rest_go_ahead_of_it(night):
    night.add("exit", "Gate", 11, 12, side="South", needed=1, only="South chief")
    sent = errands(night, SOUTH)
    assert sent["South foot 2"] == (Duty.RUN, (at(11, 12),), None)
    assert sent["South foot 1"] == sent["South foot 3"] == (Duty.GUARD, (at(9, 12),), None)


def test_guards_fall_on_an_enemy_that_comes_near(night):
    night.add("exit", "Gate", 11, 12, side="South", needed=1, only="South chief")
    hunter = night.unit("Hunter", "North", 5, 8)
    assert errands(night, SOUTH)["South foot 1"] == (Duty.GUARD, (at(5, 8),), hunter)


def test_the_enemy_makes_for_the_only_way_round_a_river(night):
    night.add("exit", "Gate", 5, 0, side="South", needed=1, only="South chief")
    y = centre(0, 9)[1] + 27
    night.line("river", f"-20,{y} 690,{y}")
    sent = errands(night, NORTH).values()
    assert [each.duty for each in sent] == [Duty.BAR] * 3
    assert all(each.post[0].distance(at(11, 10)) <= 2 for each in sent)


def test_a_small_prize_draws_only_one_who_is_near(night):
    night.event("Camp", 8, 12, entered_by="South", side="North", penalty=10)
    night.event("Far camp", 0, 0, entered_by="South", side="North", penalty=10)
    assert errands(night, SOUTH) == {"South foot 3": (Duty.RUN, (at(8, 12),), None)}


def test_the_computer_runs_for_its_exit_and_bars_the_enemys(field):
    field.options(turn_limit=8)
    field.add("exit", "Gate", 10, 0, to=(11, 1), side="South", needed=1, only="South foot 3")

    def left(northern):
        match = field.start()
        list(fight(match, [northern, player("computer", match.scenario.rules)]))
        return match.state.pieces[field.id("South foot 3")].absence, match.state.turn

    gone, unopposed = left(lambda view, decision: decision.default)
    assert gone == "exited"
    gone, opposed = left(player("computer", field.start().scenario.rules))
    assert gone is None or opposed > unopposed
