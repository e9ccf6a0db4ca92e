"""A1 to A3: tests, what units are made of, and the ground."""

from fractions import Fraction

import pytest

from game.board import Cell, Hex
from game.rules.asoiaf import RULES
from game.rules.asoiaf.model.dice import (
    Grade,
    Pool,
    added,
    best_of,
    bonus,
    dice,
    pool_of,
    progress_after,
    ranked,
)
from game.rules.asoiaf.model.ratings import defence, discipline, gear_of, move_m, power, squads
from game.rules.asoiaf.model.terms import Ability, Morale, Verb
from game.rules.asoiaf.movement.terrain import sees, zones
from game.rules.asoiaf.tables import tables
from tests.rules.asoiaf.field import (
    HERO,
    RIVAL,
    A,
    B,
    N,
    S,
    act,
    changed,
    field,
    legal,
    person,
    shape,
    targets,
    unit,
)

EMPTY = field()


def pool(rank, extra=0, penalty=0):
    base = ranked(EMPTY, Ability.ATHLETICS, rank)
    return base.plus(bonus("asoiaf-for-aim", extra, ""), dice("asoiaf-for-wounds", -penalty, ""))


def test_a1_1_bonus_dice_replace_lower_ones():
    stone = pool(3, 2).against(9, "")
    assert shape(stone) == (5, 3, 9)
    assert stone.total().outcome([4, 2, 1, 3, 5]) == 12
    assert stone.test().outcome([4, 2, 1, 3, 5]) is Grade.ONE
    assert pool(3).against(9, "").test().outcome([4, 2, 1]) is Grade.FAILED


def test_a1_2_a_benefit_adds_to_one_ability():
    state = field(person(HERO, N, "marshal", 0, 0))
    marshal = state.pieces[HERO]
    assert pool_of(state, marshal, Ability.ENDURANCE).total().outcome([2, 3, 3]) == 10
    assert pool_of(state, marshal, Ability.ATHLETICS).total().outcome([2, 3, 3]) == 8


def test_a1_2_penalty_dice_are_rolled_but_not_kept():
    assert pool(3, 1, 1).total().outcome([6, 5, 2, 1]) == 11
    assert pool(2, 0, 3).total().outcome([2, 5]) == 5
    assert shape(pool(2, 3))[:2] == (4, 2)
    assert shape(pool(2, 3).plus(dice("asoiaf-for-hero", 1, "")))[:2] == (6, 3)


@pytest.mark.parametrize(
    ("total", "value"),
    [(4, -1), (5, 0), (8, 0), (9, 1), (13, 1), (14, 2), (19, 3), (24, 4), (40, 4)],
)
def test_a1_3_degrees(total, value):
    assert Pool(tables(EMPTY).tests).against(9, "A1.3").test().reading(total) is Grade(value)


def test_a1_4_passive_value():
    assert pool(3, 2, 1).plus(added("asoiaf-for-gift", 3, "")).passive == 4 * 2 + 2 + 3


def test_a1_5_extended_tests_gain_degrees_and_slip_back():
    outcomes = [(2, Grade.TWO), (2, Grade.FAILED), (2, Grade.CRITICAL), (0, Grade.CRITICAL)]
    assert [progress_after(EMPTY, *each) for each in outcomes] == [4, 2, 1, 0]


def test_a1_6_a_competition_needs_one_best_success():
    assert best_of({"a": Grade.TWO, "b": Grade.ONE}) == "a"
    assert best_of({"a": Grade.ONE, "b": Grade.ONE}) is None
    assert best_of({"a": Grade.FAILED}) is None


@pytest.mark.parametrize(
    ("dice_", "difficulty", "counts"),
    [
        ((2, 0, 0), 8, (21, 15, 0, 0, 0)),
        ((2, 0, 0), 9, (26, 10, 0, 0, 0)),
        ((2, 0, 0), 12, (35, 1, 0, 0, 0)),
        ((3, 0, 0), 5, (4, 77, 115, 20, 0)),
        ((3, 0, 0), 9, (56, 125, 35, 0, 0)),
        ((3, 0, 1), 5, (11, 128, 77, 0, 0)),
        ((3, 1, 0), 5, (5, 222, 769, 300, 0)),
        ((3, 1, 1), 5, (20, 600, 676, 0, 0)),
        ((3, 2, 0), 9, (322, 3367, 4087, 0, 0)),
        ((4, 0, 0), 12, (310, 676, 295, 15, 0)),
        ((4, 1, 0), 12, (797, 3477, 3186, 316, 0)),
        ((4, 2, 0), 8, (84, 3366, 19523, 22057, 1626)),
        ((5, 2, 0), 15, (11776, 76854, 138594, 52151, 561)),
    ],
)
def test_exact_probabilities(dice_, difficulty, counts):
    test = pool(*dice_).against(difficulty, "")
    ways = test.test().map(lambda outcome: outcome.degrees).ways()
    assert tuple(ways.get(degrees, 0) for degrees in range(5)) == counts
    assert test.chance() == 1 - Fraction(counts[0], sum(counts))


@pytest.mark.parametrize(("health", "shown"), [(15, 10), (4, 3), (0, 1)])
def test_a2_1_squads(health, shown):
    state = changed(field(unit(A, N, "foot", 0, 0)), A, health=health)
    assert squads(state, state.pieces[A]) == shown


# Discipline, Defence, Health, armour, melee damage, missile damage, Move and power.
TYPES = {
    "levy": (12, 7, 12, 0, 3, 0, 40, 1),
    "spears": (9, 4, 12, 3, 3, 0, 40, 5),
    "foot": (6, 5, 15, 3, 4, 0, 40, 7),
    "men_at_arms": (3, 5, 18, 4, 4, 0, 30, 9),
    "house_guard": (0, 5, 21, 6, 5, 0, 20, 13),
    "garrison": (3, 5, 15, 3, 3, 0, 40, 5),
    "sellswords": (9, 5, 15, 4, 4, 0, 30, 4),
    "reavers": (9, 5, 15, 2, 3, 0, 40, 6),
    "archers": (9, 7, 12, 2, 3, 4, 40, 6),
    "longbows": (6, 8, 12, 2, 3, 4, 40, 8),
    "woodsmen": (9, 7, 12, 1, 3, 4, 40, 5),
    "scouts": (9, 6, 12, 2, 3, 4, 40, 5),
    "sappers": (9, 5, 18, 2, 3, 0, 40, 5),
    "riders": (3, 4, 12, 5, 5, 0, 60, 8),
    "knights": (0, 3, 12, 7, 5, 0, 50, 10),
}


@pytest.mark.parametrize("name", TYPES)
def test_a2_2_a2_3_ratings_follow_from_type_training_and_gear(name):
    state = field(unit(A, N, name, 0, 0), unit(B, S, name, 0, 5))
    each = state.pieces[A]
    gear = gear_of(state, each)
    assert TYPES[name] == (
        discipline(state, each),
        defence(state, each),
        each.health,
        gear.armour,
        each.base_damage(gear.melee),
        each.base_damage(gear.missile) if gear.missile else 0,
        move_m(state, each),
        power(state, each),
    )
    assert (each.morale, each.order, each.formation) == (Morale.STEADY, None, "battle")
    assert not list(RULES.check(state.scenario))


def test_a3_1_a_hex_holds_one_unit_and_any_characters():
    heroes = [person(who, N, "champion", 0, 1) for who in (HERO, RIVAL)]
    state = field(unit(A, N, "foot", 0, 0), unit(B, N, "foot", 0, 1), *heroes)
    assert Hex(0, 1) in targets(state, A, "march") - targets(state, A, "move")
    assert act(state, A, Verb.MOVE, hex=Hex(0, 1)).state.pieces[A].hex == Hex(0, 0)
    assert {state.pieces[who].host for who in (HERO, RIVAL)} == {B}


def test_a3_2_foot_moves_forty_metres_and_cavalry_eighty():
    state = field(unit(A, N, "foot", 0, 0), unit(B, N, "riders", 2, 0, gear="raiders"))
    assert [move_m(state, state.pieces[who]) for who in (A, B)] == [40, 80]


@pytest.mark.parametrize(
    ("name", "walk", "charge", "sprint"),
    [
        ("foot", 2, 4, 8),
        ("men_at_arms", 1, 3, 6),
        ("house_guard", 1, 2, 4),
        ("riders", 3, 6, 12),
        ("knights", 2, 5, 10),
    ],
)
def test_a3_2_hexes_covered(name, walk, charge, sprint):
    near, far = (unit(B, S, "foot", 0, -7 + charge + gap, facing=3) for gap in (1, 2))
    state = field(unit(A, N, name, 0, -7))
    assert act(state, A, Verb.MOVE, hex=Hex(0, 9)).state.pieces[A].hex == Hex(0, walk - 7)
    assert act(state, A, Verb.SPRINT, hex=Hex(0, 9)).state.pieces[A].hex == Hex(0, sprint - 7)
    assert "charge" in legal(field(unit(A, N, name, 0, -7), near), A)
    assert "charge" not in legal(field(unit(A, N, name, 0, -7), far), A)


def test_a3_2_one_step_is_always_allowed_and_leftovers_are_lost():
    guard = field(unit(A, N, "house_guard", 0, 0), ground={(0, 1): "forest"})
    assert act(guard, A, Verb.MOVE, hex=Hex(0, 1)).state.pieces[A].hex == Hex(0, 1)
    river = {(q, 1): "ford" if q == 0 else "water" for q in range(-12, 13)}
    foot = field(unit(A, N, "foot", 0, 0), ground=river)
    assert act(foot, A, Verb.MOVE, hex=Hex(0, 4)).state.pieces[A].hex == Hex(0, 1)


def test_a3_2_uphill_costs_more_and_horses_keep_out_of_forest():
    state = field(unit(A, N, "foot", 0, 0), ground={(0, 1): Cell(elevation=1)})
    assert Hex(0, 2) not in targets(state, A, "move")
    state = field(unit(A, N, "riders", 0, 0), ground={(0, 1): "forest"})
    assert Hex(0, 1) not in targets(state, A, "march")


def test_a3_3_a_walk_ends_in_any_facing_and_by_default_toward_the_enemy():
    state = field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", 3, -6))
    assert act(state, A, Verb.MOVE, hex=Hex(0, 1), facing=4).state.pieces[A].pose.facing == 4
    assert act(state, A, Verb.MOVE, hex=Hex(0, 1)).state.pieces[A].pose.facing == 0


def test_a3_3_a_run_needs_open_ground_and_a_formation_that_runs():
    armies = unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, 3)
    marsh = {(q, 1): "marsh" for q in range(-3, 3)}
    assert "charge" in legal(field(*armies), A)
    assert "charge" not in legal(field(*armies, ground=marsh), A)
    column = changed(field(*armies), A, formation="column")
    assert {"charge", "sprint"} & legal(column, A) == {"sprint"}
    assert act(column, A, Verb.SPRINT, hex=Hex(8, 0)).state.pieces[A].hex == Hex(3, 0)


def test_a3_4_a_steady_unit_engages_those_in_front_of_it():
    state = field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, 1))
    assert zones(state, N) == {Hex(0, 1), Hex(-1, 1)}
    assert not {"move", "march", "sprint", "charge"} & legal(state, B)
    assert act(state, B, Verb.MOVE, hex=Hex(0, 4)).state.pieces[B].hex == Hex(0, 1)
    assert not zones(changed(state, A, morale=Morale.DISORGANISED), N)
    assert not zones(changed(state, A, hidden=True), N)


def test_a3_4_entering_a_zone_of_control_ends_the_move():
    lane = {(q, 1): "water" for q in range(-12, 13) if q != 0}
    state = field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", -1, 2), ground=lane)
    assert Hex(0, 1) in targets(state, A, "move")
    assert Hex(0, 2) not in targets(state, A, "move")


def test_a3_5_sight():
    ends = Hex(0, 0), Hex(0, 4)
    assert sees(field(unit(A, N, "foot", 0, 2)), *ends)
    assert not sees(field(ground={(0, 2): "forest"}), *ends)
    assert sees(field(ground={(0, 2): "forest", (0, 4): Cell(elevation=1)}), *ends)
    assert sees(field(ground={(0, 2): "wall", (0, 0): "wall"}), *ends)
