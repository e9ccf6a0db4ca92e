import pytest

from game.engine.events import Mark
from game.engine.ids import Side
from game.engine.match import Match, branch
from game.players.player import ask, player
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
def test_the_computer_does_not_know_the_dice_to_come(name):
    match, computer = Match.start(scenario(name), 1), player("computer", scenario(name).rules)
    for _ in range(40):
        if (decision := match.pending) is None:
            break
        other = Match(branch(match.history, match.history.head, seed=999), 999)
        answer = ask(computer, match.state, decision)
        assert ask(computer, other.state, other.pending) == answer
        match.answer(answer)


@pytest.mark.parametrize("name", LESSONS)
def test_the_computer_beats_random_play(name):
    wins = 0
    for seed in range(5000, 5010):
        side = Side(seed % 2)
        players = ("computer", "random") if side is Side.FIRST else ("random", "computer")
        wins += played(name, seed, players).state.winner is side
    assert wins >= 7
