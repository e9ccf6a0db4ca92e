"""S26: streams, rivers, fords, slopes and ramparts between hexes."""

import pytest

from game.board import Hex, Pose
from game.engine.ids import PieceId
from game.rules.spqr import RULES
from game.rules.spqr.combat.missiles import aim, harassing_shots, sees
from game.rules.spqr.combat.rout_paths import flights
from game.rules.spqr.combat.shock.pairings import targets
from game.rules.spqr.movement.withdrawal import withdrawals
from game.rules.spqr.movement.zones import holds
from game.rules.spqr.orders.command import command_area, in_range
from tests.rules.spqr.audit import say
from tests.rules.spqr.field import (
    N,
    S,
    field,
    give,
    hits,
    leader,
    melee,
    menu,
    moves,
    terms,
    unit,
    where,
)


def across(kind, row=0):
    """Right across the map, north of `row`, with its inner side to the north."""
    return {((q, row), (q + d, row - 1)): kind for q in range(-14, 14) for d in (0, 1)}


@pytest.mark.parametrize(
    ("side", "kind", "cost"),
    [
        ("stream", "HI", (1, 1)),
        ("stream", "LG", (1, 0)),
        ("river", "SK", None),
        ("ford", "LG", (3, 1)),
        ("ford", "EL", (3, 0)),
        ("ford", "PH", (3, 1)),
        ("slope", "HC", (2, 1)),
        ("slope", "PH", None),
        ("rampart", "LG", (3, 2)),
        ("rampart", "SK", (3, 0)),
        ("rampart", "HC", None),
    ],
)
def test_s26_1_the_cost_of_a_side(side, kind, cost):
    state = field(unit(S, kind, 0, 0), leader(S, 0, 2), sides=across(side))
    assert moves(state).get("0,-1,0") == cost
    if cost:
        assert hits(give(state, "1/move/0,-1,0").state, 1) == [cost[1]]
    else:
        assert "closed to" in say(menu(state, 1, "move").why_not(Hex(0, -1)), state)[0]
    assert say(list(RULES.presenter.ground(state, Hex(0, -1), PieceId(1))), state)[1:]


def test_s26_1_leaving_a_rampart_costs_no_hit():
    state = field(unit(N, "LG", 0, -1), leader(N, 0, -2), sides=across("rampart"))
    assert moves(state)["0,0,3"] == (3, 0)


def test_s26_1_no_phalanx_stands_astride_a_river():
    river = {((0, -1), (1, -1)): "river"}
    assert "0,-1,0" not in moves(field(unit(S, "PH", 0, 0), leader(S, 0, 2), sides=river))
    assert "astride" in next(RULES.breaches(field(unit(S, "PH", 0, -1), sides=river)))


def test_s26_1_orders_and_leaders_go_round_by_the_ford():
    sides = across("river") | {((3, 0), (3, -1)): "ford"}
    state = field(leader(S, 0, 0, range=5), sides=sides)
    chief = state.pieces[1]
    for at, reached in ((Hex(0, -1), False), (Hex(2, -1), True)):
        assert in_range(state, chief, Pose(at)) is (at in command_area(state, chief)) is reached
    assert moves(state)["3,-1,0"][0] == 6


def test_s26_1_a_leader_is_safe_across_a_river():
    pieces = leader(S, 0, 0), unit(N, "HI", 0, -1)
    assert list(RULES.breaches(field(*pieces)))
    assert not list(RULES.breaches(field(*pieces, sides=across("river"))))


def test_s26_1_a_fugitive_makes_for_the_ford():
    sides = across("river", 1) | {((3, 1), (3, 0)): "ford"}
    state = field(unit(S, "LG", 0, 0, routed=True), sides=sides)
    assert [way.poses[-1].hex for way in flights(state, state.pieces[1], True)] == [(2, 0)]


def test_s26_1_nobody_backs_or_darts_over_a_river():
    pieces = unit(S, "LC", 0, 0, missile="MJ"), unit(N, "HI", 0, -2)
    state = field(*pieces, sides=across("river", 1))
    ways = withdrawals(state, *state.pieces.values())
    assert ways and all(way.route.pose.hex.r <= 0 for way in ways)
    for side, may in (("stream", True), ("ford", False)):
        state = field(*pieces, sides=across(side))
        assert bool(harassing_shots(state, state.pieces[1])) is may


@pytest.mark.parametrize(
    ("side", "inward", "outward", "columns"),
    [
        ("stream", True, True, (7, 7)),
        ("river", False, False, None),
        ("ford", True, True, (5, 5)),
        ("slope", False, True, (6, 7)),
        ("rampart", False, True, (4, 7)),
    ],
)
def test_s26_2_zones_and_attacks(side, inward, outward, columns):
    state = field(unit(S, "LG", 0, 0), unit(N, "LG", 0, -1), sides=across(side))
    outer, inner = state.pieces.values()
    assert (holds(state, outer, inner), holds(state, inner, outer)) == (inward, outward)
    if columns is None:
        assert not targets(state, outer)
    else:
        assert (terms(state).column, terms(state, (2,), (1,)).column) == columns


def test_s26_2_the_example_of_a_ford():
    state = field(unit(S, "LG", 0, 0), unit(N, "LG", 0, -1), sides=across("ford"))
    assert hits(melee(state, [3]), 1, 2) == [3, 2]


def test_s26_2_one_attacker_on_firm_ground_cancels_the_shift():
    pieces = unit(S, "LG", 0, 0, size=2), unit(S, "LG", -1, 0, size=3), unit(N, "LG", 0, -1)
    assert terms(field(*pieces, sides={((0, 0), (0, -1)): "ford"}), (1, 2), (3,)).column == 7


def test_s26_2_horse_does_not_advance_over_a_rampart():
    state = field(unit(S, "HC", 0, 0), unit(N, "MI", 0, -1, hits=5), sides=across("rampart"))
    state = melee(state, [9])
    assert state.pieces[2].routed and where(state, 1) == (0, 0)


def test_s26_3_a_rampart_hides_all_but_those_at_it_and_covers_them():
    state = field(unit(S, "SK", 0, 1, missile="A"), unit(N, "LG", 0, -1), sides=across("rampart"))
    assert not sees(state, Hex(0, 1), Hex(0, -2))
    assert sees(state, Hex(1, 0), Hex(1, -2))
    assert [each.value for each in aim(state, *state.pieces.values()).modifiers] == [2]
