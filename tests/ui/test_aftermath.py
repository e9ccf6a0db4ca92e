from dataclasses import replace

import pytest

from game.analysis.facts import facts_of
from game.common import forces
from game.engine.ids import Side
from game.engine.log import fold
from game.engine.match import Match
from tests.battles import LESSONS, finished
from tests.engine.toy import SKIRMISH, Volley


@pytest.mark.parametrize("name", LESSONS)
def test_a_turning_point_favours_the_side_that_its_own_line_favoured(name):
    history = finished(name, 3, ("charger", "charger")).history
    facts, strength = facts_of(history), forces.strength
    assert facts.strengths[0] == (1, 1)
    assert facts.turning_points
    for point in facts.turning_points:
        lines = history.line[point.depth].entry.lines
        index = next(i for i, line in enumerate(lines) if line is point.line)
        end = next((i for i in range(index + 1, len(lines)) if not lines[i].quiet), len(lines))
        before = fold(history.state_at(history.line[point.depth - 1]), lines[:index])
        after = fold(before, lines[index:end])
        gainer = Side.FIRST if point.swing > 0 else Side.SECOND
        gained = strength(after, gainer) > strength(before, gainer)
        assert gained or strength(after, gainer.enemy) < strength(before, gainer.enemy)


def test_luck_sets_results_against_their_exact_expectation():
    class Even:
        def strength(self, view, side):
            return 1

    match = Match.start(
        replace(SKIRMISH, rules=replace(SKIRMISH.rules, presenter=Even())), dice=[6, 5, 1]
    )
    for answer in ("shoot", Volley(2), "yes"):
        match.answer(answer)
    facts = facts_of(match.history)
    first, second = (facts.luck[side]["engine-shoot"] for side in Side)
    assert (first.rolls, first.worth, first.mean, first.variance) == (2, 2, 1, 0.5)
    assert (second.rolls, second.worth, second.mean) == (1, 0, 0.5)
    # One miss at even odds is one deviation below the mean.
    assert facts.luckier_than(Side.SECOND) == pytest.approx(0.1587, abs=1e-4)
