"""E4.7 and E11.8: streams, rivers, slopes and ramparts."""

from dataclasses import replace

import pytest

from game.board import Board, Cell, Hex, Hexside, Terrain
from game.engine.match import opening_state
from game.rules.edad_oscura.characters.distance import hexes_from
from game.rules.edad_oscura.combat.clash import battlelines
from game.rules.edad_oscura.model.terms import Kind
from game.rules.edad_oscura.movement.contact import melees
from game.rules.edad_oscura.movement.march import pinned
from game.rules.edad_oscura.movement.terrain import step_cost
from game.rules.edad_oscura.turn.sequence import Contact
from tests.bench import trial
from tests.rules.edad_oscura.night import (
    ALLY,
    BLUE,
    FLANK,
    FRONT,
    HERE,
    OURS,
    RED,
    THEIRS,
    changed,
    host,
    scenario,
)

STREAM, RIVER, _, SLOPE, RAMPART = Hexside
SOUTH, NORTH = Hex(*HERE), Hex(*FRONT)


def across(kind, *more, ground=None):
    """Red and Blue face to face, with a hexside between them that protects Blue."""
    plain = scenario(host(OURS, RED, HERE, 0), host(THEIRS, BLUE, FRONT, 3), *more, ground=ground)
    board = Board(plain.board.layout, plain.board.cells, {(SOUTH, NORTH): kind})
    return opening_state(replace(plain, board=board))


def levels(state, moved=False):
    state = trial(changed(state, OURS, moved=moved), Contact().run).state
    return [line.level for line in battlelines(state, melees(state)[0])]


@pytest.mark.parametrize(
    ("kind", "inward", "outward"),
    [
        (STREAM, [2, 2], [2, 2]),
        (RIVER, [None, None], [None, None]),
        (SLOPE, [2, 3], [1, 1]),
        (RAMPART, [3, None], [3, None]),
    ],
)
def test_what_crossing_costs_foot_and_horse(kind, inward, outward):
    state = across(kind)
    assert [step_cost(state, SOUTH, NORTH, each) for each in Kind] == inward
    assert [step_cost(state, NORTH, SOUTH, each) for each in Kind] == outward


def test_a_hexside_never_takes_more_than_a_whole_move():
    state = across(STREAM, ground={FRONT: Cell(Terrain.MARSH)})
    assert [step_cost(state, SOUTH, NORTH, each) for each in Kind] == [3, 5]


def test_a_ford_and_a_bridge_open_a_river():
    road, ford = Cell(Terrain.ROAD), Cell(Terrain.FORD)
    assert step_cost(across(RIVER, ground={FRONT: ford}), SOUTH, NORTH, Kind.FOOT) == 3
    assert step_cost(across(RIVER, ground={FRONT: road, HERE: road}), SOUTH, NORTH, Kind.FOOT) == 1


def test_nobody_pins_fights_or_rides_across_a_river():
    state = across(RIVER)
    assert not any(pinned(state, state.pieces[key]) for key in (OURS, THEIRS))
    assert melees(trial(state, Contact().run).state) == ()
    friends = changed(state, THEIRS, side=RED)
    assert hexes_from(friends, OURS)[NORTH] == 2


@pytest.mark.parametrize(
    ("kind", "closing", "later"),
    [(STREAM, [4, 5], [5, 5]), (SLOPE, [5, 6], [5, 6]), (RAMPART, [5, 7], [5, 7])],
)
def test_the_clash_across_it(kind, closing, later):
    assert (levels(across(kind), moved=True), levels(across(kind))) == (closing, later)


def test_a_rampart_is_no_help_once_an_enemy_is_round_it():
    assert levels(across(RAMPART, host(ALLY, RED, *FLANK, soldiers=10))) == [5, 5]
