import shutil
from random import Random

import pytest

import game
from game.engine.codec import digest
from game.engine.ids import Side
from game.engine.log import fold
from game.engine.match import Habit, Match
from game.engine.rerun import rules_agree
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.saves.writing import write_save
from game.scenario.kit import make_kit
from tests.battles import ALL, LESSONS, finished, played, scenario, up_to


@pytest.mark.parametrize("name", ALL)
def test_each_entry_is_the_same_reached_forwards_backwards_or_by_a_jump(name, tmp_path):
    match = played(name, decisions=400)
    game.save(match, tmp_path / "a.battle")
    history = read_save(tmp_path / "a.battle").history
    assert [node.entry for node in history.line] == [node.entry for node in match.history.line]
    state, forwards = history.state_at(None), []
    for node in history.line:
        forwards.append(state := fold(state, node.entry.lines))
    assert digest(state) == match.digest
    jumps = Random(1).sample(history.line, len(history.line))
    for node in (*jumps, *reversed(history.line)):
        assert history.state_at(node).agrees_with(forwards[node.depth])
        assert history.state_at(node).draws == forwards[node.depth].draws
    assert rules_agree(history, table_dice=False)


@pytest.mark.parametrize("name", LESSONS)
def test_a_battle_saved_and_resumed_at_every_decision_ends_as_if_never_interrupted(name, tmp_path):
    whole, path = finished(name, 3, ("charger", "charger")), tmp_path / "a.battle"
    match = Match.start(scenario(name), 3)
    for node in whole.history.line[1:]:
        game.save(match, path)
        match = game.load(path)
        assert not match.restarted
        match.answer(node.entry.answer)
    assert (match.pending, match.digest) == (None, whole.digest)


@pytest.mark.parametrize("name", ALL)
def test_resuming_at_any_decision_leads_to_the_same_next_entry(name):
    whole = played(name, 2, decisions=150)
    for node in whole.history.line[1:]:
        match = Match(up_to(whole.history, node.depth - 1), 2)
        match.answer(node.entry.answer)
        assert match.history.head.entry == node.entry


def test_undone_moves_and_the_players_notes_are_kept(tmp_path):
    match = Match.start(scenario("foragers"), 1)
    random = Random(4)
    while not match.can_undo:
        match.answer(match.pending.sample(random))
    match.undo()
    while match.pending.habit is None:
        match.answer(match.pending.sample(random))
    match.set_habit(Habit.ALWAYS)
    match.take_back()
    saved = Saved.of(match, (Side.SECOND,))
    saved.name, saved.bookmarks = 'Crécy "<b>"\n', {1: "here"}
    write_save(saved, tmp_path / "a.battle")
    read = read_save(tmp_path / "a.battle")
    assert [n.number for n in read.history.line] == [n.number for n in match.history.line]
    assert len(read.history.nodes) == len(match.history.nodes) > len(match.history.line)
    kept = (read.name, read.bookmarks, read.computer, read.habits)
    assert kept == (saved.name, {1: "here"}, (Side.SECOND,), match.habits)
    assert read.resume().digest == match.digest


def test_a_save_opens_with_its_scenario_deleted(tmp_path):
    path, _ = make_kit(tmp_path / "kit", "spqr")
    match = game.start(path, seed=1)
    match.answer(match.pending.sample(Random(1)))
    game.save(match, tmp_path / "a.battle")
    shutil.rmtree(tmp_path / "kit")
    assert game.load(tmp_path / "a.battle").digest == match.digest


def test_a_replay_is_unchanged_when_a_rules_code_changes(tmp_path, monkeypatch):
    match = finished("foragers")
    game.save(match, tmp_path / "a.battle")
    monkeypatch.setattr("game.engine.dice.BestOf.score", lambda self, faces: 9 - sum(faces))
    history = read_save(tmp_path / "a.battle").history
    assert not rules_agree(history, table_dice=False)
    for node, original in zip(history.line, match.history.line, strict=True):
        assert history.state_at(node).agrees_with(match.history.state_at(original))


def test_a_finished_cannae_saves_in_under_a_megabyte(tmp_path):
    game.save(finished("cannae", 1, ("charger", "charger")), tmp_path / "a.battle")
    assert (tmp_path / "a.battle").stat().st_size < 1_000_000
