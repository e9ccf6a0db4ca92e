"""Drawing up an army before the first turn."""

import pytest

from game.common.plot.deployment import Arrange, Shift
from game.engine.decisions import IllegalAnswer
from game.engine.ids import PieceId, Side
from game.players.player import ask, player
from tests.common.plot.field import at, piece, told

NORTH, SOUTH = Side


@pytest.fixture
def zoned(field):
    field.add("zone", "North's", 0, 0, to=(11, 3), side="North")
    field.add("zone", "South's", 0, 10, to=(11, 13), side="South")
    return field


def move(match, name, col, row, group=()):
    moved = piece(match, name)
    match.answer(Shift(group, moved.id, moved.pose.at(at(col, row))))


def test_one_answer_accepts_the_authors_layout(zoned):
    match = zoned.start()
    for side in Side:
        assert isinstance(match.pending, Arrange) and match.pending.side is side
        match.answer(match.pending.default)
    assert match.state.turn == 1 and piece(match, "South foot 1").hex == at(4, 12)


def test_a_unit_takes_its_leader_along_and_the_move_can_be_undone(zoned):
    match = zoned.start()
    move(match, "North foot 2", 9, 1)
    assert piece(match, "North chief").hex == piece(match, "North foot 2").hex == at(9, 1)
    assert told(match, "plot-posted") == [(0, "North foot 2 took post at 9,1.")]
    match.undo()
    assert piece(match, "North chief").hex == at(5, 2)


def test_a_line_moves_as_one(zoned):
    match = zoned.start()
    line = match.pending.line_of(piece(match, "North foot 1"))
    move(match, "North foot 1", 5, 2, line)
    assert [piece(match, f"North foot {n}").hex for n in (1, 2, 3)] == [
        at(col, 2) for col in (5, 6, 7)
    ]


def test_two_units_change_places(zoned):
    match = zoned.start()
    first, third = (PieceId(zoned.id(f"North foot {n}")) for n in (1, 3))
    match.answer(Shift((), first, swap=third))
    assert (match.state.pieces[first].hex, match.state.pieces[third].hex) == (at(6, 2), at(4, 2))


@pytest.mark.parametrize(
    ("name", "to", "why"),
    [
        ("North foot 1", (4, 4), "outside the marked ground"),
        ("North foot 1", (6, 2), "no room"),
        ("North foot 3", (8, 2), "cannot be deployed"),
        ("South foot 1", (1, 1), "cannot be deployed"),
    ],
)
def test_a_move_that_is_not_allowed_says_why(zoned, name, to, why):
    zoned.change("North foot 3", fixed=True)
    with pytest.raises(IllegalAnswer, match=why):
        move(zoned.start(), name, *to)


def test_in_secret_neither_sees_the_other_until_both_are_drawn_up(zoned):
    zoned.options(deployment="secret")
    match, key = zoned.start(), zoned.id("North foot 1")
    assert match.pending.private
    move(match, "North foot 1", 0, 0)
    match.answer(Shift())
    assert not match.can_undo
    assert key not in match.state.view(SOUTH).pieces
    assert match.fork(3, SOUTH).state.pieces[key].hex == at(4, 2)
    match.answer(Shift())
    assert match.state.view(SOUTH).pieces[key].hex == at(0, 0)


def test_the_computer_draws_up_toward_what_it_must_take(zoned):
    zoned.objective("The well", 11, 7)
    match = zoned.start()
    while isinstance(match.pending, Arrange):
        match.answer(ask(player("computer", match.scenario.rules), match.state, match.pending))
    for name, first in (("North foot 2", at(5, 2)), ("South foot 2", at(5, 12))):
        assert piece(match, name).hex.distance(at(11, 7)) < first.distance(at(11, 7))
