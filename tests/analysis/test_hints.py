"""A hint is the captain's answer, with a reason that is about that answer."""

from itertools import islice

import pytest

from game.analysis.advice import hint
from game.analysis.outlook import Outlook
from game.engine.decisions import Composed
from game.engine.ids import PieceId
from game.engine.match import Match
from game.engine.text import Text
from game.engine.translation import Words
from game.players.player import ask, player
from game.rules.asoiaf.tactics import maxims as asoiaf_maxims
from game.rules.edad_oscura.tactics import maxims as edad_maxims
from game.rules.spqr.tactics import maxims as spqr_maxims
from tests.battles import scenario


@pytest.mark.parametrize("name", ["foragers", "heron-ford", "mill-lane"])
def test_a_hint_is_the_captains_answer_with_a_reason_that_names_no_secret(name):
    match = Match.start(scenario(name), 1)
    captain, reasons = player("captain", match.scenario.rules), set()
    for _ in range(60):
        if (decision := match.pending) is None:
            break
        advice, view = hint(match), match.state.view(decision.side)
        assert advice.answer == ask(captain, match.state, decision)
        for language in ("en", "es"):
            assert Words(language)(advice.order, view) and Words(language)(advice.reason, view)
        names = (*advice.order.mentions(), *advice.reason.mentions())
        assert all(each in view.pieces for each in names if isinstance(each, PieceId))
        reasons.add(advice.reason.key)
        match.answer(advice.answer)
    assert len(reasons) >= 4


def test_a_hint_to_stand_before_the_armies_meet_says_that_it_waits():
    assert hint(Match.start(scenario("foragers"), 4)).reason.key == "review-why-waits"


def hints(name, wanted, seed=3):
    """Between captains, at each decision whose prompt and answer are wanted."""
    match = Match.start(scenario(name), seed)
    captain = player("captain", match.scenario.rules)
    while (decision := match.pending) is not None:
        answer = ask(captain, match.state, decision)
        if wanted(decision.prompt.text().key, str(answer)):
            advice, view = hint(match), match.state.view(decision.side)
            yield Words()(advice.order, view), Words()(advice.reason, view)
        match.answer(answer)


@pytest.mark.parametrize(
    ("name", "question", "answer", "order", "reason"),
    [
        ("bagradas", "spqr-withdraw", "away", "Back away", "cost it less than standing"),
        ("bagradas", "spqr-ask-momentum", "yes", "Roll", "one chance in ten of a blunder"),
        ("bagradas", "spqr-give-order", "recover", "Recover", "better state to fight"),
        ("bagradas", "spqr-set-pairings", "((", "Attack with", "deal most"),
        ("bagradas", "spqr-aim-volley", "((", "Shoot at", ""),
        ("bagradas", "spqr-plan-line", "((", "Move the line of", ""),
        ("millers-bell", "asoiaf-which-order", "seize", "Seize", "prize"),
        ("millers-bell", "asoiaf-which-order", "rally", "Rally", "stops the flight"),
        ("tide-road", "plot-ask-to-leave", "yes", "Leave", "off the field"),
        ("thirteen-hundred", "edad_oscura-declare", "actions=()", "no action", "No action"),
        ("heron-ford", "asoiaf-what-to-seek", "deceive", "Deceive", "lies better"),
        ("heron-ford", "asoiaf-what-to-say", "technique", "", "Composure"),
    ],
)
def test_a_hint_names_the_order_and_gives_that_orders_reason(name, question, answer, order, reason):
    told = list(islice(hints(name, lambda key, given: key == question and answer in given), 3))
    assert told
    assert all(order in what and reason in why for what, why in told), told


def test_a_hint_to_attack_speaks_of_the_target():
    told = list(hints("millers-bell", lambda _, given: "/attack/" in given or "/charge/" in given))
    assert len(told) > 3
    assert all(order.partition("→ ")[2] in reason for order, reason in told if "→" in order)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_maxim_has_words(language):
    tables = {"spqr": spqr_maxims._MAXIMS, "edad_oscura": edad_maxims._MAXIMS}
    keys = [
        f"{rules}-why-{name}"
        for rules, each in tables.items()
        for pair in each.values()
        for name in pair
        if name
    ]
    keys += [f"asoiaf-why-{verb.replace('_', '-')}" for verb in asoiaf_maxims._FARSIGHTED]
    assert all(Words(language)(Text(key)).endswith(".") for key in keys)


def test_an_answer_takes_no_credit_for_what_follows_whatever_is_answered():
    told = hints("bagradas", lambda key, _: key in ("spqr-choose-defence", "spqr-choose-victim"))
    reasons = [reason for _, reason in islice(told, 3)]
    assert reasons
    assert not any("do harm" in reason for reason in reasons)


def test_choosing_who_leads_a_clash_is_not_told_as_a_move():
    told = hints("bagradas", lambda key, _: key == "spqr-choose-approach")
    reasons = [reason for _, reason in islice(told, 7)]
    assert reasons
    assert not any("toward" in reason or "distance" in reason for reason in reasons)


@pytest.mark.parametrize("name", ["foragers", "heron-ford", "mill-lane"])
def test_a_composed_order_is_named_as_a_thing_to_do_and_not_by_its_outcome(name):
    match, named = Match.start(scenario(name), 2), 0
    captain = player("captain", match.scenario.rules)
    while (asked := match.pending) is not None:
        if isinstance(asked, Composed):
            order, view = Outlook(match, asked.default).order, match.state.view(asked.side)
            assert "advised" in order.key or order.key == "engine-as-shown"
            assert all("{" not in Words(language)(order, view) for language in ("en", "es"))
            named += 1
        match.answer(ask(captain, match.state, asked))
    assert named
