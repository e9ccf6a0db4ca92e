"""The Quick pace: what it settles, what it leaves to the player, and the trump's button."""

from itertools import count

import pytest

import game
from game.engine.ids import Audience, Side
from game.engine.match import Habit, Match
from game.engine.pace import Pace
from game.engine.rerun import rules_agree
from game.engine.translation import Words
from game.players.player import ask, player
from game.rules.spqr.combat.shock.declare import SetPairings
from game.rules.spqr.orders.line_command import AimVolley
from game.rules.spqr.orders.line_move import PlanLine
from game.rules.spqr.orders.menus import GiveOrder
from game.rules.spqr.turn.activation import AskCounterTrump, AskMomentum, AskTrump
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.session.live import Live
from tests.battles import scenario

ROME, CARTHAGE = sorted(Side, key=lambda side: scenario("bagradas").sides[side].name != "Rome")

# An orders phase is a leader's orders and then the attacks that he declares (S3.2).
ORDERS_PHASE = (GiveOrder, PlanLine, AimVolley, SetPairings)


def quick(name="bagradas", seed=1, computer=()):
    saved = Saved.of(Match.start(scenario(name), seed), computer)
    saved.paces = Pace.QUICK, Pace.QUICK
    return Live(saved)


def asked_of_people(live, until, tactic="charger"):
    """Play on, yielding each question that reaches a person."""
    match = live.match
    tactic = player(tactic, match.scenario.rules)
    while match.pending is not None and not until():
        if live.decision is not None:
            yield live.decision
        match.answer(ask(tactic, match.state, match.pending))


def play_until(live, until):
    list(asked_of_people(live, until))
    assert until()


@pytest.mark.parametrize("computer", [(), (ROME,), (CARTHAGE,)])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_bagradas_first_turn_asks_at_most_five_questions_besides_orders(seed, computer):
    live = quick(seed=seed, computer=computer)
    asked = [each.prompt for each in asked_of_people(live, lambda: live.match.state.turn > 1)]
    others = [each for each in asked if not isinstance(each, ORDERS_PHASE)]
    assert asked and len(others) <= 5


@pytest.mark.parametrize("name", ["foragers", "millers-bell", "mill-lane"])
def test_a_quick_battle_is_an_ordinary_record_whose_settled_answers_can_be_read(name):
    live = quick(name)
    play_until(live, lambda: live.finished)
    history = live.match.history
    assert rules_agree(history, table_dice=False)
    for node in history.line:
        for line in node.entry.lines:
            if line.text.key == "engine-settled":
                assert node.entry.habitual and line.text.arguments["answer"] is not None
                assert "{" not in Words("es")(line.text, live.match.state)


def test_a_declined_trump_is_logged_and_a_program_is_still_asked():
    assert isinstance(game.start("bagradas", seed=1).pending.prompt, AskTrump)
    match = quick().match
    assert isinstance(match.pending.prompt, GiveOrder)
    note = match.history.line[1].entry.lines[0]
    assert Words()(note.text, match.state) == "Quick: Prefect · No trump"
    assert (note.rule, note.audience) == ("S4.4", Audience.ALL)


def test_the_trump_is_on_offer_until_an_order_is_given_and_again_once_that_is_undone():
    live = quick()
    (trump,) = live.second_thoughts
    leader = live.decision.leader
    live.answer(next(f"{leader.id}/move/{o.id}" for o in live.decision.menus(leader.id)[0].options))
    assert live.second_thoughts == []
    live.think_again(trump)
    assert [notice.key for notice in live.notices] == ["engine-too-late"]
    live.undo()
    live.think_again(trump)
    assert isinstance(live.decision.prompt, AskTrump)
    live.answer(list(dict(live.decision.options()))[1])
    rolls = [line.text.key for node in live.match.history.line for line in node.entry.lines]
    assert "spqr-trump-roll" in rolls


def test_undo_passes_over_settled_answers():
    live = quick()
    first = live.decision.prompt
    live.answer("finish")
    assert live.match.history.head.entry.habitual
    live.take_back()
    assert live.decision.prompt == first


def at_a_chance_to_trump_the_computer():
    live = quick(computer=(CARTHAGE,))
    play_until(live, lambda: live.computers_turn and live.second_thoughts)
    return live, live.match.history.head


def test_the_computer_waits_a_moment_for_a_trump_and_then_goes_on_unasked():
    live, head = at_a_chance_to_trump_the_computer()
    for now in count(0, 500):
        live.update(now)
        if live.match.history.head is not head:
            break
    assert now == 3000


def test_the_computers_leader_can_be_trumped_in_that_moment():
    live, _ = at_a_chance_to_trump_the_computer()
    live.think_again(*live.second_thoughts)
    live.update(60_000)
    assert isinstance(live.decision.prompt, AskCounterTrump) and live.decision.side is ROME


def test_a_habit_wins_over_the_pace():
    live = quick()
    live.think_again(*live.second_thoughts)
    live.set_habit(Habit.ASK)
    live.answer("no")
    live.set_pace(ROME, Pace.EVERY_CHOICE)
    play_until(live, lambda: isinstance(live.decision.prompt, AskMomentum))
    live.set_habit(Habit.NEVER)
    live.set_pace(ROME, Pace.QUICK)
    asked = list(asked_of_people(live, lambda: live.match.state.turn > 1))
    assert {each.side for each in asked if isinstance(each.prompt, AskTrump)} == {ROME}
    lines = [line for node in live.match.history.line for line in node.entry.lines]
    assert {line.side for line in lines if line.text.key == "spqr-momentum-roll"} <= {CARTHAGE}


def test_the_paces_and_the_trump_on_offer_are_saved():
    live = quick()
    live.set_pace(CARTHAGE, Pace.EVERY_CHOICE)
    again = Live(read_save(live.close()))
    assert again.match.paces == {ROME: Pace.QUICK, CARTHAGE: Pace.EVERY_CHOICE}
    assert len(again.second_thoughts) == 1
    again.close()


def test_a_save_with_no_pace_opens_at_every_choice(tmp_path):
    game.save(game.start("bagradas", seed=1), tmp_path / "old.battle")
    live = Live(read_save(tmp_path / "old.battle"))
    assert isinstance(live.decision.prompt, AskTrump)
    live.close()


def test_the_trump_stays_on_offer_after_a_look_at_it():
    live = quick()
    head = live.match.history.head
    live.think_again(*live.second_thoughts)
    assert live.thinking_again
    live.answer("no")
    assert live.match.history.head is head
    assert len(live.second_thoughts) == 1 and not live.thinking_again


def test_undo_is_offered_only_if_it_reaches_an_answer_that_a_person_gave():
    live = quick(computer=(CARTHAGE,))
    match, undone, refused = live.match, 0, 0
    for _ in asked_of_people(live, lambda: match.state.turn > 2):
        line = list(match.history.line)
        if not match.can_undo:
            refused += not line[-1].entry.sealed
            continue
        live.undo()
        entry = line[len(match.history.line)].entry
        assert entry.side is ROME and not entry.habitual
        live.redo()
        assert match.history.line == line
        undone += 1
    assert undone and refused
