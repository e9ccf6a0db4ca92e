import pytest

from game.engine.events import Mark
from game.engine.ids import Side
from tests.battles import ALL, LESSONS, played, scenario
from tools.fuzz import fuzz

PAIRS = [("random", "charger"), ("charger", "random")]


def test_two_hundred_battles_of_foragers_end_and_most_have_a_rout():
    with_rout = 0
    for seed in range(200):
        match = played("foragers", seed, PAIRS[seed % 2])
        assert match.state.over
        lines = (line for node in match.history.line for line in node.entry.lines)
        with_rout += any(line.mark is Mark.ROUT for line in lines)
    assert with_rout >= 100


@pytest.mark.parametrize("name", ALL)
def test_the_fuzzer_finds_nothing_in_a_quick_sample(name):
    assert len(fuzz(scenario(name), 1)) > 10


@pytest.mark.parametrize("name", LESSONS)
def test_the_computer_beats_random_play(name):
    wins = 0
    for seed in range(5000, 5010):
        side = Side(seed % 2)
        players = ("computer", "random") if side is Side.FIRST else ("random", "computer")
        wins += played(name, seed, players).state.winner is side
    assert wins >= 7
