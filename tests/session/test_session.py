"""Battles played and replayed with no window."""

import subprocess
import sys

import pytest

from game.engine.ids import Side
from game.engine.rerun import rules_agree
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.session.live import Live
from game.session.replay import Replay
from game.session.seats import Curtain
from tests.battles import finished, played

WITHOUT_PYGAME = """
import itertools, sys
# Importing it now fails. pytmx tries to, and does without.
sys.modules["pygame"] = None
import game
from game.engine.ids import Side
from game.saves.saved import Saved
from game.session.live import Live
from game.session.replay import Replay

live = Live(Saved.of(game.start("mill-lane", seed=1), computer=(Side.SECOND,)))
for now in itertools.count(0, 1000):
    live.update(now)
    if live.finished:
        break
    if live.decision is not None:
        live.answer(live.decision.default)
replay = Replay(Saved.of(game.load(live.close())))
replay.playback.toggle()
while replay.busy:
    replay.update(now := now + 1000)
print(replay.playback.state.over)
"""


def ambush(computer=()):
    """Heron Ford in hot-seat, with Veldrane's pieces hidden and Quillane to act."""
    live = Live(Saved.of(played("heron-ford", decisions=0), computer))
    while live.match.state.turn < 1 or live.match.pending.side is not Side.SECOND:
        live.match.answer(live.match.pending.default)
    live.update(0)
    hidden = {piece.id for piece in live.match.state.pieces.values() if piece.hidden}
    assert {live.match.state.pieces[piece].side for piece in hidden} == {Side.FIRST}
    return live, hidden


def said(live):
    return [line.text.key for line in live.match.history.head.entry.lines]


def test_a_battle_is_played_and_replayed_without_pygame():
    run = subprocess.run([sys.executable, "-c", WITHOUT_PYGAME], capture_output=True, text=True)
    assert run.stdout.split() == ["True"], run.stderr


def test_an_update_says_what_changed_once():
    live = Live(Saved.of(played("foragers", decisions=0)))
    first = live.update(0)
    assert (first.lines, first.decision) == ([], live.match.pending)
    assert live.update(1) is None
    live.answer(live.decision.default)
    change = live.update(2)
    assert (change.before, change.after.node) == (first.after, live.match.history.head)
    assert change.lines == list(live.match.history.head.entry.lines)


def test_a_refused_answer_leaves_its_reason_and_no_change():
    live = Live(Saved.of(played("foragers", decisions=0)))
    live.update(0)
    live.answer("nonsense")
    assert [notice.key for notice in live.notices] == ["engine-not-an-option"]
    assert live.update(1) is None


def test_a_jump_in_a_replay_tells_no_story():
    replay = Replay(Saved.of(finished("foragers")))
    replay.playback.step(1)
    assert replay.update(0).lines
    replay.playback.seek(replay.playback.last)
    assert replay.update(1).lines == []


def test_giving_a_side_to_the_computer_drops_the_curtain_and_is_logged():
    live, hidden = ambush()
    assert hidden.isdisjoint(live.playback.view.pieces)
    assert live.seating_shows_secrets((Side.SECOND,))
    live.seat((Side.SECOND,))
    entries = len(live.match.history.line)
    live.update(10_000)
    assert live.curtain == Curtain(Side.FIRST)
    assert (said(live), len(live.match.history.line)) == (["engine-seats-changed"], entries)
    live.lift_curtain()
    assert live.curtain is None
    assert hidden <= live.playback.view.pieces.keys()
    assert rules_agree(read_save(live.close()).history, table_dice=False)


@pytest.mark.parametrize("seatings", [[()], [(Side.FIRST, Side.SECOND), (Side.SECOND,)]])
def test_no_series_of_seats_reaches_the_computers_secrets_unlogged(seatings):
    live, _ = ambush(computer=(Side.FIRST,))
    for computer in seatings:
        live.seat(computer)
    assert said(live) == ["engine-seats-changed"]
    assert live.curtain is not None


@pytest.mark.parametrize("name", ["foragers", "mill-lane"])
def test_with_no_private_view_seats_change_freely(name):
    live = Live(Saved.of(played(name, decisions=12)))
    entries = len(live.match.history.line)
    live.seat((Side.FIRST,))
    assert (live.curtain, len(live.match.history.line)) == (None, entries)
