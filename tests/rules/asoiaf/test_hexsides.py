"""A3.6, A6.6: streams, rivers, fords, slopes and ramparts."""

import pytest

from game.board import Cell, Hex, Terrain
from game.rules.asoiaf import RULES
from game.rules.asoiaf.combat.attacks import Blow, blow_pool
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.terrain import engaged, sees, step_cost
from tests.rules.asoiaf.field import (
    A,
    B,
    N,
    S,
    act,
    changed,
    field,
    legal,
    menus,
    said,
    shape,
    unit,
)

OUTER, INNER = Hex(0, 0), Hex(0, 1)


def across(kind, north="foot", south="foot", rows=(0, 1), **more):
    """A line right across the map between rows 0 and 1, which protects the south."""
    line = {((q, 0), (q - dq, 1)): kind for q in range(-11, 12) for dq in (0, 1)}
    armies = unit(A, N, north, 0, rows[0]), unit(B, S, south, 0, rows[1])
    return field(*armies, hexsides=line, **more)


@pytest.mark.parametrize(
    ("kind", "foot", "horse"),
    [("stream", 30, 30), ("river", None, None), ("slope", 30, None), ("rampart", 40, None)],
)
def test_a3_6_a_side_adds_to_the_hex_beyond_it(kind, foot, horse):
    state = across(kind)
    assert [step_cost(state, OUTER, INNER, mounted) for mounted in (False, True)] == [foot, horse]


def test_a3_6_a_ford_opens_a_river_and_a_bridge_is_free():
    assert step_cost(across("river", ground={INNER: "ford"}), OUTER, INNER, True) == 30 + 10
    bridge = across("river", ground={OUTER: "road", INNER: "road"})
    assert step_cost(bridge, OUTER, INNER, True) == 20


def test_a3_6_a_stream_shortens_a_walk_and_the_log_tells_of_it():
    result = act(across("stream", rows=(0, 6)), A, Verb.MOVE, hex=Hex(0, 2))
    assert result.state.pieces[A].hex == INNER
    (line,) = (line.text for line in result.lines if line.rule == "A3.6")
    assert said(line, result.state) == ["foot 1 crossed the stream."]


@pytest.mark.parametrize("rows", [(-1, 1), (0, 3)])
def test_a3_6_nobody_charges_or_blitzes_over_a_stream(rows):
    runs = {"charge", "blitz", "trample"}
    assert not runs & legal(across("stream", "riders", rows=rows, advanced_orders=True), A)
    dry = unit(A, N, "riders", 0, rows[0]), unit(B, S, "foot", 0, rows[1])
    assert runs <= legal(field(*dry, advanced_orders=True), A)


@pytest.mark.parametrize(
    ("kind", "outer", "inner"),
    [("stream", 1, 1), ("river", 0, 0), ("slope", 1, 0), ("rampart", 1, 0)],
)
def test_a3_6_zones_cross_a_stream_and_reach_only_down_a_slope(kind, outer, inner):
    state = across(kind)
    assert [engaged(state, state.pieces[who]) for who in (A, B)] == [outer, inner]


def test_a3_6_arrows_cross_a_river_but_blows_do_not():
    state = across("river", south="archers")
    assert not act(state, A, Verb.READY).said("damaged")
    assert act(state, B, Verb.READY, [6, 6, 6]).said("damaged")


def test_a3_6_a_rampart_hides_those_who_stand_back_from_it():
    state, far, back = across("rampart"), Hex(0, -3), Hex(0, 2)
    assert sees(state, far, INNER) and sees(state, OUTER, back)
    assert not sees(state, far, back) and not sees(state, back, far)
    assert sees(across("rampart", ground={far: Cell(Terrain.CLEAR, 1)}), far, back)
    assert sees(across("slope"), far, back)


@pytest.mark.parametrize(
    ("kind", "inward", "outward"),
    [
        ("stream", (3, 3, 6), (3, 3, 6)),
        ("slope", (3, 3, 7), (4, 3, 5)),
        ("rampart", (3, 3, 8), (4, 3, 5)),
    ],
)
def test_a6_6_a_side_covers_its_defender_and_a_raised_one_is_higher(kind, inward, outward):
    """Foot have Fighting 3 and Defence 5."""
    state = across(kind)
    assert shape(blow_pool(state, Blow(A, B))) == inward
    assert shape(blow_pool(state, Blow(B, A))) == outward


def test_a6_6_only_a_rampart_stops_arrows_and_only_the_better_cover_counts():
    def defence(state):
        return blow_pool(state, Blow(A, B, shot=True)).difficulty

    assert defence(across("slope", "archers", rows=(-4, 1))) == 5
    rampart = across("rampart", "archers", rows=(-4, 1), ground={INNER: "woods"})
    assert defence(rampart) == 5 + 3
    assert defence(changed(rampart, B, order=Order(Verb.DEFEND))) == 5 + 6


def test_the_note_on_a_hex_prices_its_sides():
    state = across("slope", south="riders")
    notes = [said(list(RULES.presenter.ground(state, INNER, who)), state) for who in (A, B)]
    assert "+10 m over the steep slope, at a walk" in notes[0]
    assert "Defence +2 against blows across the steep slope" in notes[0]
    assert "no way over the steep slope" in notes[1]


def test_a3_2_wagons_go_where_horses_go_and_never_run():
    state = across("slope", "wagons", rows=(0, 5))
    assert act(state, A, Verb.MOVE, hex=INNER).state.pieces[A].hex.r == 0
    assert act(state, A, Verb.SPRINT, hex=Hex(8, 0)).state.pieces[A].hex == Hex(2, 0)
    card = menus(state, A)
    assert card["sprint"].minor and card["charge"].refusal and not card["formation"].minor
