from functools import cache
from pathlib import Path

import pytest

from game.analysis.advice import hint
from game.analysis.outlook import Outlook
from game.analysis.regret import fault, regret
from game.analysis.review import Cause, Reviewer
from game.engine.dice_sources import KeyedFaces
from game.engine.ids import PieceId, Side
from game.engine.match import Match
from game.engine.presentation import Arrow
from game.engine.table_dice import Throw
from game.engine.translation import Words
from game.players.player import ask, fight, player
from game.saves.reading import read_save
from tests.battles import LESSONS, finished, played, scenario
from tests.engine.test_fork import with_other_secrets

FORMAT_1 = Path(__file__).parents[1] / "data" / "format-1"


def reviewed(history):
    reviewer = Reviewer(history, False)
    progress = list(reviewer.run())
    assert progress == sorted(progress) and progress[-1] <= 1
    return reviewer.review


@cache
def lesson(name):
    match = finished(name, 1, ("captain", "charger"))
    return match, reviewed(match.history)


def outcome(work):
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


@pytest.mark.parametrize("name", LESSONS)
def test_every_entry_has_a_chance_and_the_last_is_the_result(name):
    match, review = lesson(name)
    assert len(review.chances) == len(review.turns) == len(match.history.line)
    assert review.chances[-1] == (match.state.winner is Side.FIRST)
    assert 0.15 < review.chances[0] < 0.85
    assert review.moments
    for moment in review.moments:
        assert 0 <= moment.dice <= moment.swing <= 1
        assert moment.retry_from < moment.entry
        for language in ("en", "es"):
            assert "%" in Words(language)(moment.dated, match.state)


@pytest.mark.parametrize("name", LESSONS)
def test_a_costly_order_is_its_own_sides_and_owes_nothing_to_the_dice(name):
    match, review = lesson(name)
    for moment in (each for each in review.moments if each.better is not None):
        assert match.history.line[moment.entry].entry.side is moment.side
        assert (moment.cause, moment.shown_at) == (Cause.DECISION, moment.entry - 1)


def test_a_battle_won_with_loaded_dice_is_laid_on_the_dice(monkeypatch):
    """In Edad Oscura high faces are good, and one side's every die shows the highest."""
    field, fair = scenario("thirteen-hundred"), KeyedFaces.throw
    pieces = Match.start(field, 1).state.pieces

    def loaded(self, die, count, key):
        actor = key.split("|")[1].partition(":")[2]
        if "clash" not in key or not actor:
            return fair(self, die, count, key)
        lucky = pieces[int(actor)].side if int(actor) in pieces else Side(int(actor))
        return (die.high if lucky is Side.FIRST else 2,) * count

    with monkeypatch.context() as patch:
        patch.setattr(KeyedFaces, "throw", loaded)
        match = played("thirteen-hundred", 1, ("captain", "captain"))
    greatest = max(reviewed(match.history).moments, key=lambda moment: moment.swing)
    assert (greatest.side, greatest.cause) == (Side.SECOND, Cause.DICE)


def test_passing_up_every_order_in_a_melee_is_found_costly():
    match, costs = Match.start(scenario("millers-bell"), 1), []
    for _ in fight(match, [player("captain", match.scenario.rules)] * 2):
        asked = match.pending
        ordering = asked is not None and asked.prompt.text().key == "asoiaf-which-order"
        if ordering and match.state.turn == 3 and (found := outcome(regret(match, asked.default))):
            costs.append(found)
    assert costs
    assert any(isinstance(each, Arrow) for found in costs for each in found.overlays)


def test_turning_a_flank_to_the_enemy_is_named_as_the_fault():
    match = Match.start(scenario("foragers"), 1)
    captain, faults = player("captain", match.scenario.rules), set()
    for _ in fight(match, [captain] * 2):
        if match.state.turn == 2 and match.pending.prompt.text().key == "spqr-give-order":
            better = Outlook(match, ask(captain, match.state, match.pending))
            for answer, option in list(match.pending.options())[::40]:
                if option.facing is not None:
                    given = Outlook(match, answer)
                    found = fault(given, better, (given.states, better.states))
                    faults.add((found.key, found.arguments.get("arc")))
        if ("review-fault-exposed", "flank") in faults:
            return
    raise AssertionError(faults)


@pytest.mark.parametrize("name", ["spqr-finished", "asoiaf-midway", "edad_oscura-finished"])
def test_a_format_1_save_is_reviewed_and_left_as_it_was(name):
    history = read_save(FORMAT_1 / f"{name}.battle").history
    line = list(history.line)
    assert len(reviewed(history).chances) == len(line)
    assert history.line == line


def test_an_unfinished_battles_review_does_not_depend_on_its_secrets():
    match = played("heron-ford", 1, ("captain", "captain"), decisions=14)
    one, other = (with_other_secrets(match, Side.SECOND, seed) for seed in (1, 2))
    assert not one.state.agrees_with(other.state)
    assert reviewed(one.history) == reviewed(other.history)
    hidden = {piece.id for piece in match.state.pieces.values() if piece.hidden}
    for moment in reviewed(match.history).moments:
        assert moment.better is None
        assert hidden.isdisjoint(n for n in moment.words.mentions() if isinstance(n, PieceId))


def test_an_order_that_passes_up_a_sure_victory_is_told_so():
    match, won = Match.start(scenario("foragers"), 1), finished("foragers").state
    while match.pending.side is not won.winner:
        match.answer(match.pending.default)
    outlook = Outlook(match, match.pending.default)
    assert fault(outlook, outlook, ([match.state], [won])).key == "review-fault-victory"


def test_real_dice_are_laid_to_the_order_that_called_for_them():
    def fought(table_dice):
        match = Match.start(scenario("millers-bell"), 1, table_dice=table_dice)
        captain = player("captain", match.scenario.rules, 1)
        while (asked := match.pending) is not None:
            thrown = isinstance(asked, Throw)
            match.answer(asked.default if thrown else ask(captain, match.state, asked))
        reviewer = Reviewer(match.history, table_dice)
        list(reviewer.run())
        return [each for each in reviewer.review.moments if each.better is None]

    rolled, real = (max(fought(each), key=lambda m: m.swing) for each in (False, True))
    assert real.swing == pytest.approx(rolled.swing)
    assert real.dice > 0.05


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("mill-lane", "Nuño el Mazo, Lead and Living Banner"),
        ("heron-ford", "Advocate Linnet Sayle, Parley → Captain Iscar Tolliver"),
    ],
)
def test_advice_names_the_deed_as_yet_to_be_done(name, words):
    match, orders = Match.start(scenario(name), 2), []
    while words not in orders:
        assert match.pending is not None, orders
        advice = hint(match)
        orders.append(Words()(advice.order, match.state))
        match.answer(advice.answer)


def test_a_swing_is_told_by_a_units_loss_and_leaves_a_living_army_some_chance():
    history = read_save(FORMAT_1 / "asoiaf-finished.battle").history
    *told, _ = (Words()(m.text, history.state_at(history.head)) for m in reviewed(history).moments)
    assert not any("Sir Corvin Talmarch took 1" in each or " to 0%" in each for each in told)
