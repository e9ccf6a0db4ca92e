from dataclasses import replace
from random import Random

import pytest

from game.board import Hex
from game.engine import codec
from game.engine.decisions import IllegalAnswer
from game.engine.history import History
from game.engine.ids import Audience, Side
from game.engine.match import Habit, Match, branch
from game.engine.parts import Record
from game.engine.rerun import rules_agree
from game.engine.table_dice import Throw, Typed
from game.engine.text import Text
from tests.battles import played
from tests.engine import toy
from tests.engine.toy import ANN, BOB, SKIRMISH, SPY, Volley


def play(match, *answers):
    for answer in answers:
        match.answer(answer)
    return match


def faces(match):
    lines = (line for node in match.history.line for line in node.entry.lines)
    return [line.thrown.faces for line in lines if line.thrown]


def copy_of(history):
    copy = History(history.scenario)
    for node in history.line:
        copy.add(node.entry)
    return copy


def random_battle(seed):
    match, random, digests = Match.start(SKIRMISH, seed), Random(seed), []
    while match.pending:
        digests.append(match.digest)
        match.answer(match.pending.sample(random))
    return match, [*digests, match.digest]


def test_scripted_dice_decide_the_rolls():
    match = play(Match.start(SKIRMISH, dice=[4, 3, 6]), "shoot", Volley(2), "yes")
    assert (match.state.pieces[BOB].wounds, match.state.pieces[ANN].wounds) == (1, 1)


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ("dance", "not one of"),
        ("1/walk/9", "not one of"),
        ("2/walk/0", "not one of"),
        ("1/fly", "No"),
    ],
)
def test_an_illegal_answer_says_why_and_changes_nothing(answer, why):
    match = Match.start(SKIRMISH, 1)
    before = match.digest, match.pending, len(match.history.nodes)
    with pytest.raises(IllegalAnswer, match=why):
        match.answer(answer)
    assert (match.digest, match.pending, len(match.history.nodes)) == before


@pytest.mark.parametrize("draft", [Volley(3), {"shots": "many"}, "two"])
def test_an_illegal_draft_is_refused(draft):
    match = play(Match.start(SKIRMISH, 1), "shoot")
    with pytest.raises(IllegalAnswer):
        match.answer(draft)


def test_an_answer_may_go_on_through_waypoints():
    match = play(Match.start(SKIRMISH, 1), "1/walk/1/2")
    assert match.state.pieces[ANN].hex == Hex(1, 1)
    assert match.state.occupants == {Hex(1, 1): (ANN,), Hex(0, 4): (BOB,), Hex(2, 2): (SPY,)}


def test_undo_and_redo_are_free_without_dice():
    match = Match.start(SKIRMISH, 1)
    start = match.digest
    moved = play(match, "1/walk/1").digest
    match.undo()
    assert (match.digest, match.can_undo) == (start, False)
    match.redo()
    assert (match.digest, match.can_redo) == (moved, False)


@pytest.mark.parametrize("answers", [("shoot", Volley()), ("search",)])
def test_a_roll_or_a_reveal_ends_undo(answers):
    match = play(Match.start(SKIRMISH, 1), *answers)
    with pytest.raises(IllegalAnswer, match="last roll or reveal"):
        match.undo()


@pytest.mark.parametrize("seed", range(10))
def test_a_take_back_is_logged_and_deals_the_same_dice(seed):
    match = play(Match.start(SKIRMISH, seed), "shoot", Volley(2))
    first = faces(match)
    match.take_back()
    assert match.history.head.entry.lines[0].text == Text("engine-taken-back")
    assert faces(play(match, Volley(1))) == first[:1]
    assert rules_agree(match.history, table_dice=False)


@pytest.mark.parametrize("seed", range(10))
def test_another_sides_rolls_do_not_shift_mine(seed):
    quiet = play(Match.start(SKIRMISH, seed), "1/walk/1", "shoot", Volley(2))
    busy = play(Match.start(SKIRMISH, seed), "shoot", Volley(2), "no", "shoot", Volley(2))
    assert faces(busy)[2:] == faces(quiet)


def test_a_habit_answers_every_later_question_of_its_kind():
    match = play(Match.start(SKIRMISH, dice=[1] * 9), "shoot", Volley())
    match.set_habit(Habit.NEVER)
    play(match, "2/walk/0", "shoot", Volley())
    assert (match.history.head.entry.answer, match.history.head.entry.habitual) == ("no", True)
    assert match.pending.side is Side.SECOND
    assert len(faces(match)) == 2


def test_views_and_the_log_keep_a_hidden_piece_secret():
    match = play(Match.start(SKIRMISH, 1), "1/walk/1", "3/walk/0")
    seen = [set(match.state.view(viewer).pieces) for viewer in (None, Side.FIRST, Side.SECOND)]
    assert seen == [{ANN, BOB}, {ANN, BOB}, {ANN, BOB, SPY}]
    assert Hex(3, 1) not in match.state.view(None).occupants
    assert match.history.head.entry.lines[0].audience is Audience.SECOND


@pytest.mark.parametrize("seed", range(5))
def test_every_moment_is_the_same_when_sought_or_resumed(seed):
    match, digests = random_battle(seed)
    history = copy_of(match.history)
    for node in Random(seed).sample(history.nodes, len(history.nodes)):
        assert codec.digest(history.state_at(node)) == digests[node.depth]
        history.move_to(node)
        resumed = Match(copy_of(history), seed)
        play(resumed, *(later.entry.answer for later in match.history.line[node.depth + 1 :]))
        assert (resumed.digest, resumed.restarted) == (digests[-1], False)


def test_changed_rules_restart_only_the_open_procedure(monkeypatch):
    match = play(Match.start(SKIRMISH, dice=[6]), "1/walk/1", "shoot", Volley())
    monkeypatch.setattr(toy, "D6", toy.D6.map(lambda die: 7 - die))
    assert not rules_agree(match.history, table_dice=False)
    assert match.history.state_at(match.history.head).pieces[ANN].wounds == 1
    resumed = Match(copy_of(match.history), 1)
    assert resumed.restarted
    assert (resumed.state.pieces[ANN].wounds, resumed.state.pieces[ANN].hex) == (0, Hex(1, 0))
    assert resumed.pending.side is Side.SECOND


def test_a_rule_that_raises_leaves_the_battle_where_it_was():
    match = play(Match.start(SKIRMISH, dice=[9]), "shoot")
    with pytest.raises(ValueError, match="cannot show"):
        match.answer(Volley())
    assert len(faces(play(match, Volley()))) == 1


def test_a_branch_has_new_dice_and_leaves_the_original_alone():
    match = play(Match.start(SKIRMISH, 1), "shoot")
    branches = [Match(branch(match.history, match.history.head, seed), 1) for seed in range(20)]
    assert len({faces(play(other, Volley()))[0] for other in branches}) > 3
    assert len(match.history.nodes) == 2


def test_a_take_back_past_the_start_of_a_branch_keeps_the_new_dice():
    match = play(Match.start(SKIRMISH, 1), "shoot", Volley())
    branches = [Match(branch(match.history, match.history.head, seed), 1) for seed in range(20)]
    for other in branches:
        other.take_back()
    assert len({faces(play(other, Volley()))[0] for other in branches}) > 3


def test_table_dice_are_typed_checked_and_replayed():
    match = play(Match.start(SKIRMISH, 1, table_dice=True), "shoot", Volley(2))
    assert isinstance(match.pending, Throw)
    for typed, why in (("7", "reads 1 to 6"), ("x", "no face"), ("3, 4", "you typed 2")):
        with pytest.raises(IllegalAnswer, match=why):
            match.answer(Typed(typed))
    play(match, Typed(" 5 "), Typed())
    assert faces(match)[0] == (5,)
    assert rules_agree(match.history, table_dice=True)


def test_the_agenda_survives_json():
    agenda = Match.start(SKIRMISH, 1).state.records[codec.Agenda]
    assert codec.load(Record, "engine-agenda", codec.dump(agenda)) == agenda


def test_a_view_asked_for_while_it_is_being_built_is_still_redacted():
    """As another thread would ask."""
    answers = []

    class Interrupting(dict):
        def __setitem__(self, key, value):
            super().__setitem__(key, value)
            answers.append(state.view(None))

    match = played("heron-ford", decisions=0)
    state = replace(match.state)
    object.__setattr__(state, "memo", Interrupting())
    answers.append(state.view(None))
    assert any(piece.hidden for piece in state.pieces.values())
    assert not any(piece.hidden for view in answers for piece in view.pieces.values())
