"""S21: the triarii wait."""

import pytest

from game.engine.ids import PieceId
from game.rules.spqr.model.pieces import Deeds, Doctrine, Losses
from game.rules.spqr.model.terms import Role
from game.rules.spqr.turn.orders_phase import NextOrder, Shock
from tests.bench import trial
from tests.rules.spqr.field import N, S, field, give, hits, leader, moves, roman, unit

TRIARII = unit(S, "HI", 0, 0, size=2, tq=8, role=Role.TRIARII)
CHIEF = leader(S, 0, 2, overall=True)


def reviewed(*others, lost=0):
    state = field(TRIARII, *others, CHIEF, records=[Losses((0, lost))], triarii_doctrine=True)
    return trial(state, NextOrder(PieceId(len(state.pieces))).run).state


def may_move(state):
    return any(not key.startswith("0,0,") for key in moves(state))


def test_s21_1_they_only_turn_until_needed():
    state = reviewed(roman(0, -5))
    assert "0,0,1" in moves(state) and not may_move(state)
    assert may_move(field(TRIARII, roman(0, -5), CHIEF))


@pytest.mark.parametrize(
    ("others", "released"),
    [
        ([roman(0, -6)], True),
        ([roman(3, 0), unit(N, "MI", 0, -3)], True),
        ([roman(3, 0), unit(N, "MI", 0, -4)], False),
        ([roman(3, 0), unit(N, "EL", 0, -3)], False),
        ([roman(0, -1), unit(N, "MI", 0, -3)], False),
    ],
)
def test_s21_1_what_releases_them(others, released):
    assert may_move(reviewed(*others)) is released


@pytest.mark.parametrize(("lost", "taken"), [(9, [0, 0]), (10, [2, 2])])
def test_s21_1_they_charge_only_at_half_the_level(lost, taken):
    state = give(reviewed(unit(N, "MI", 0, -2, size=4), lost=lost), "1/move/0,-1,0").state
    done = trial(state, Shock(PieceId(3)).run, [0, 0, 6] * any(taken))
    assert hits(done.state, 1, 2) == taken


def test_s21_1_they_may_attack_from_where_they_stand():
    records = [Doctrine(), Deeds()]
    pieces = TRIARII, unit(N, "LI", 0, -1, size=2), CHIEF
    state = field(*pieces, records=records, triarii_doctrine=True)
    assert hits(trial(state, Shock(PieceId(3)).run, [0]).state, 1, 2) == [3, 4]
