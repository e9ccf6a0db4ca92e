"""The computer plays to what the scenario asks of it."""

import pytest

from game.engine.ids import Side
from game.players.player import fight
from game.rules.spqr.turn.objectives import CAPTURE
from tests.common.plot.field import Field, at
from tests.rules.spqr.test_computer import COMPUTER

NORTH, SOUTH = Side


def idle(view, decision):
    return decision.default


@pytest.fixture
def field(tmp_path):
    return Field(tmp_path, "spqr")


def played(field, north, south, turns=99):
    match = field.start()
    for _ in fight(match, (north, south)):
        if match.state.turn > turns:
            break
    return match.state


def test_it_takes_an_objective_that_lies_off_its_way(field):
    field.objective("Mill", 10, 9, value=8)
    assert CAPTURE.holder(played(field, idle, COMPUTER, turns=2), at(10, 9)) is SOUTH


def test_it_runs_for_its_exit_past_the_enemy(field):
    field.add("exit", "Road", 9, 0, to=(11, 0), side="South", needed=2)
    final = played(field, idle, COMPUTER)
    assert final.winner is SOUTH
    assert sum(piece.absence is not None for piece in final.pieces.values()) >= 2


def test_it_bars_the_way_to_the_enemys_exit(field):
    field.add("exit", "Road", 10, 0, to=(11, 0), side="South", needed=3)
    assert played(field, idle, COMPUTER).winner is SOUTH
    assert played(field, COMPUTER, COMPUTER).winner is NORTH
