from dataclasses import replace

import pytest

from game.analysis.facts import facts_of
from game.analysis.ledger import ledger_of
from game.analysis.turning_points import breaking_point, turning_points
from game.common import forces
from game.engine.events import Mark
from game.engine.history import Entry, History
from game.engine.ids import Side
from game.engine.log import Line
from game.engine.match import Match
from game.engine.text import Text
from game.engine.translation import Words
from game.ui.export import summary
from tests.battles import LESSONS, finished
from tests.engine.toy import SKIRMISH, Volley
from tests.rules.spqr.field import N, S, field, unit


def told(history):
    facts = facts_of(history)
    moments = summary.key_moments(history, facts, ledger_of(history))
    return [Words()(moment.words, facts.final) for moment in moments]


def test_the_blows_of_one_activation_are_one_turning_point():
    """Three equal units of Carthage's four fall at once, and later one of Rome's two."""
    state = field(*(unit(N, "HI", q, -3) for q in range(4)), *(unit(S, "HI", q, 3) for q in (0, 1)))
    history, parts = History(state.scenario), (*state.pieces.values(), *state.records.values())
    history.add(Entry((Line(Text("set-up"), parts, quiet=True),)))
    for fallen in ((1, 2, 3), (5,)):
        history.add(Entry((Line(Text("begins"), mark=Mark.ACTIVATION),)))
        for key in fallen:
            history.add(Entry((Line(Text("falls"), (replace(state.pieces[key], in_play=False),)),)))
    points = turning_points(history, facts_of(history))
    assert [(p.gainer, p.lost, p.others) for p in points] == [(S, (0.75, 0), 2), (N, (0, 0.5), 0)]


@pytest.mark.parametrize("name", [*LESSONS, "bagradas"])
def test_the_turning_points_tell_the_winners_story(name):
    history = finished(name).history
    facts, strength = facts_of(history), forces.strength
    points, final = turning_points(history, facts), facts.final
    assert facts.strengths[0] == (1, 1)
    assert sum(point.gainer is final.winner for point in points) >= min(3, len(points) / 2) > 0
    for point in points:
        (_, _, before, after), gainer = point.greatest, point.gainer
        gained = strength(after, gainer) > strength(before, gainer)
        assert gained or strength(after, gainer.enemy) < strength(before, gainer.enemy)
    stakes, loser = final.scenario.rules.stakes, final.winner.enemy
    lost, limit = stakes.nearness(final, loser)
    if lost < limit:
        assert told(history)[-1] == Words()(stakes.verdict(final), final)
    else:
        last = breaking_point(history, facts, ledger_of(history))
        assert stakes.nearness(last.before, loser)[0] < limit
        assert stakes.nearness(last.after, loser)[0] >= limit
        assert sum("to its breaking point" in words for words in told(history)) == 1


@pytest.mark.parametrize("name", [*LESSONS, "bagradas"])
def test_a_turns_losses_are_what_the_chart_rises_in_it(name):
    history = finished(name).history
    facts, ledger = facts_of(history), ledger_of(history)
    starts = {turn: depth for turn, depth in facts.turns.items() if turn}
    ends = [*list(starts.values())[1:], -1]
    for side in Side:
        by_turn = ledger.lost_by_turn(side)
        for (turn, start), end in zip(starts.items(), ends, strict=True):
            assert by_turn[turn] == ledger.lost[end][side] - ledger.lost[start][side]


def test_losses_that_differ_only_in_their_number_are_counted_together():
    facts = facts_of(finished("bagradas").history)
    elephants = sum(piece.name.startswith("Elephants") for piece in facts.lost(N))
    words = Words()(summary.losses(facts, N), facts.final)
    assert f"{elephants} × Elephants" in words
    assert words.count("Elephants") == 1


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
