"""A learner who follows the goals. `python -m tests.session.test_lessons N` tries N seeds."""

import sys
from collections import Counter

import pytest

from game.engine.match import Match
from game.engine.pace import Pace
from game.players.player import ask, player
from game.saves.saved import Saved
from game.session.lesson import REWIND, syllabus_of
from game.session.live import Live
from tests.battles import LESSONS, scenario

# The most answers that a goal takes when neither the dice nor the enemy can foil it.
SURE = {
    "spqr-lesson-move": 1,
    "spqr-lesson-win": 1,
    "spqr-lesson-activate": 1,
    "spqr-lesson-rally": 1,
    "asoiaf-lesson-attach": 1,
    "asoiaf-lesson-order": 1,
    "asoiaf-lesson-seize": 1,
    "asoiaf-lesson-standing": 1,
    "asoiaf-lesson-charge": 1,
    "asoiaf-lesson-reorganise": 1,
    "edad_oscura-lesson-march": 1,
}


def begin(name, seed):
    saved = Saved.of(Match.start(scenario(name), seed), syllabus_of(name).computer)
    saved.lesson, saved.paces = 0, (Pace.QUICK, Pace.QUICK)
    return Live(saved)


def learn(name, seed):
    """Returns the goals that he had not met when the battle ended."""
    live, now, tries = begin(name, seed), 0, Counter()
    lesson, match = live.lesson, live.match
    usual = player("computer", match.scenario.rules)
    while lesson.left and not live.finished:
        live.update(now := now + 10_000)
        goal = lesson.shown
        if live.decision is None:
            assert goal is None
        elif goal is None:
            match.answer(ask(usual, match.state, live.decision))
        elif REWIND in goal.met_by:
            live.playback.seek(live.playback.last - 1)
            live.update(now)
            assert goal not in lesson.left
            live.playback.seek(live.playback.last)
        else:
            tries[goal.say] += 1
            assert tries[goal.say] <= SURE.get(goal.say, 30), goal.say
            # The match refuses an answer that is not legal.
            match.answer(next(lesson.ways(goal)))
    live.update(now)
    live.close()
    return [goal.say for goal in lesson.left]


@pytest.mark.parametrize("name", LESSONS)
def test_every_goal_shown_can_be_met_and_he_usually_meets_them_all(name):
    missed = [learn(name, seed) for seed in range(5)]
    assert missed.count([]) >= 3, missed


def test_a_rally_is_not_asked_for_while_nobody_is_hurt():
    lesson, shown = begin("foragers", 1).lesson, []
    while lesson.shown is not None:
        shown.append(lesson.shown.say)
        lesson.skip()
    assert "spqr-lesson-line" in shown and "spqr-lesson-rally" not in shown
    assert lesson.sentence.key == "spqr-lesson-meanwhile"


if __name__ == "__main__":
    for each in LESSONS:
        runs = [learn(each, seed) for seed in range(int(sys.argv[1]))]
        print(each, f"{runs.count([])}/{len(runs)}", Counter(say for run in runs for say in run))
