from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.dice import Affects, Die, Face, Modifier, successes, total
from game.engine.dice_sources import KeyedFaces
from game.engine.forecast import estimate, forecast
from game.engine.match import opening_state
from game.engine.text import Text
from tests.engine.toy import ANN, BOB, SKIRMISH, shoot

D6, D10 = Die(1, 6), Die(1, 10)


def by_brute_force(roll):
    throws = product(roll.pool.die.faces, repeat=roll.pool.count)
    return Counter(roll.outcome(faces) for faces in throws)


@given(st.integers(0, 5), st.integers(1, 5))
def test_the_odds_of_keeping_the_best_match_the_reading_of_faces(count, keep):
    roll = total(D6, count, keep)
    assert roll.ways() == by_brute_force(roll)


@given(st.integers(0, 3), st.integers(2, 10))
def test_the_odds_of_successes_match_the_reading_of_faces(count, difficulty):
    roll = successes(D10, count, difficulty)
    assert roll.ways() == by_brute_force(roll)


def test_only_modifiers_of_the_total_are_added():
    why = Text("engine-yes")
    roll = total(D6).modified(Modifier(why, 2), Modifier(why, 5, affects=Affects.COLUMN))
    assert roll.at_least(7).chance() == Fraction(2, 6)


def test_a_pool_stops_at_fifty_dice():
    assert sum(successes(D10, 400, 6).ways().values()) == 10**50


def test_the_log_marks_kept_dice():
    assert total(D6, 3, 2).pool.read((2, 6, 5)) == (Face.DROPPED, Face.KEPT, Face.KEPT)


def test_keyed_faces_are_even():
    thrown = Counter(KeyedFaces(7).throw(Die(0, 9), 10_000, "key"))
    assert sorted(thrown) == list(range(10))
    assert all(900 < count < 1100 for count in thrown.values())


async def one_shot(battle, carry):
    await shoot(battle, ANN, BOB)


def test_stages_merge_and_stay_exact():
    shots = forecast(opening_state(SKIRMISH), None)
    for _ in range(4):
        shots = shots.then(one_shot)
    odds = shots.odds(lambda state, _: state.pieces[BOB].wounds)
    assert odds == {k: Fraction(n, 16) for k, n in enumerate((1, 4, 6, 4, 1))}
    assert len(shots.branches) == 5
    hurt = shots.merged(lambda state: state.pieces[BOB].wounds > 0)
    assert sorted(branch.chance for branch in hurt.branches) == [Fraction(1, 16), Fraction(15, 16)]


def test_an_estimate_is_labelled_and_repeats():
    runs = [estimate(opening_state(SKIRMISH), lambda b: one_shot(b, None), 400) for _ in range(2)]
    first, second = (run.mean(lambda state, _: state.pieces[BOB].wounds) for run in runs)
    assert first == second == pytest.approx(0.5, abs=0.08)
    assert not runs[0].exact
