"""S19: one phalanx within another."""

from dataclasses import replace

import pytest

from game.board import Hex
from game.engine.ids import PieceId
from game.engine.match import opening_state
from game.rules.spqr import RULES
from game.rules.spqr.setup.placements import UnitPlacement
from tests.bench import scenario_of
from tests.rules.spqr.field import (
    N,
    S,
    field,
    give,
    hits,
    leader,
    melee,
    moves,
    refusal,
    terms,
    unit,
)

CHIEF = leader(S, -2, 3, overall=True)


def pair(top=1, side=S, **more):
    upper = unit(side, "PH", 0, 0, f=0, size=10, tq=7, partner=PieceId(top + 1), **more)
    return upper, replace(upper, partner=PieceId(top), beneath=True, hits=0)


def test_s19_1_a_phalanx_doubles_from_behind_for_a_point_more():
    state = field(unit(S, "PH", 0, 3), unit(S, "PH", 0, 0), CHIEF, double_depth=True)
    after = give(state, "1/double/2").state
    assert after.pieces[2].stack == (2, 1) and after.pieces[1].pose == after.pieces[2].pose
    assert hits(after, 1, 2) == [0, 0] and refusal(after, 2, "move") == "has-moved"
    assert not list(RULES.breaches(after))
    far = field(unit(S, "PH", 0, 4), unit(S, "PH", 0, 0), CHIEF, double_depth=True)
    assert refusal(far, 1, "double") == "none-to-double"


def test_s19_1_only_the_commander_or_a_phalangarch_orders_it():
    assert refusal(field(*pair(), leader(S, -2, 3)), 1, "stack") == "depth-needs-commander"
    assert refusal(field(*pair(), leader(S, -2, 3, phalangarch=True)), 1, "stack") is None


def test_s19_1_it_is_clumsy_and_nobody_passes_through():
    state = field(*pair(), unit(S, "SK", 0, 1), CHIEF)
    found = moves(state, 1, "stack")
    assert "0,-4,0" in found and "0,-5,0" not in found and "1,0,3" not in found
    assert moves(state, 3)["0,-1,0"][0] > 2
    parted = give(state, "1/move/0,-2,0").state
    assert parted.pieces[1].partner is parted.pieces[2].partner is None


def test_s19_2_the_example_of_its_flank():
    state = field(unit(N, "LG", -1, 0, f=1, size=3), *pair(2))
    assert terms(state, (1,), (2, 3), charging=True).column == 6
    assert hits(melee(state, [0, 0, 5], (1,), (2, 3), charging=True), 1, 2, 3) == [2, 3, 3]


@pytest.mark.parametrize(("checks", "taken"), [([8], [1, 1]), ([9, 9], [2, 2])])
def test_s19_2_the_bottom_checks_only_if_the_top_fails(checks, taken):
    state = field(unit(N, "PH", 1, -1, size=20), *pair(2))
    assert hits(melee(state, [0, *checks, 5], (1,), (2, 3), charging=True), 2, 3) == taken


def test_s19_2_those_whom_it_charges_check_at_one_more():
    state = field(*pair(), unit(N, "PH", 1, -1, size=20))
    assert hits(melee(state, [0, 6, 5], (1, 2), (3,), charging=True), 3) == [3]


def test_s19_2_both_halves_rout_and_part():
    state = field(unit(N, "PH", 1, -1, size=20), *pair(2, hits=6), double_depth=True)
    state = melee(state, [5], (1,), (2, 3))
    assert state.pieces[2].routed and state.pieces[3].routed
    assert not list(RULES.breaches(state))


@pytest.mark.parametrize("option", [True, False])
def test_s19_1_a_map_doubles_a_phalanx_only_under_the_option(option):
    placed = [
        UnitPlacement(id=n + 1, name="", hex=Hex(0, n), side=S, type="phalanx", doubled=bool(n))
        for n in range(2)
    ]
    sides = ({"withdrawal_level": 9},) * 2
    scenario = scenario_of(RULES, placed, options={"double_depth": option}, sides=sides)
    rear = opening_state(scenario).pieces[2]
    assert (rear.deep, rear.beneath, rear.hex.r) == (option, option, 1 - option)
