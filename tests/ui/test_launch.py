"""What `triarii play` opens."""

import pytest

import game
from game.cli import main
from game.engine.ids import Side
from game.saves.library import saves
from game.ui import launch
from game.ui.screens.briefing import Briefing
from tests.battles import played


@pytest.fixture
def play(window, monkeypatch):
    """Runs the command, in a window that the test then drives."""

    def run(*arguments):
        hands = window()
        monkeypatch.setattr(launch, "_run", lambda first: first(hands.app) or 0)
        assert main(["play", *map(str, arguments)]) == 0
        hands.send()
        return hands

    return run


def test_a_scenario_opens_at_its_briefing_with_the_flags_chosen(play):
    hands = play("foragers", "--seed", 7, "--computer", "Rome", "--table-dice")
    assert isinstance(hands.screen, Briefing)
    assert not list(saves())
    hands.key("return")
    saved = hands.session.saved
    assert (saved.seed, saved.table_dice) == (7, True)
    assert [saved.history.scenario.sides[side].name for side in saved.computer] == ["Rome"]


@pytest.mark.parametrize("agreed", [True, False])
def test_a_save_with_secrets_changes_seats_only_if_both_agree(play, tmp_path, agreed):
    match = played("heron-ford", players=("computer", "computer"), decisions=12)
    game.save(match, path := tmp_path / "a.battle")
    hands = play(path, "--computer", match.scenario.sides[Side.FIRST].name)
    assert hands.session.saved.computer == ()
    assert hands.session.playback.viewpoint.side is None
    hands.press("yes" if agreed else "cancel")
    assert hands.session.saved.computer == ((Side.FIRST,) if agreed else ())
    if agreed:
        assert hands.session.curtain.side is Side.SECOND


def test_a_save_with_no_secrets_changes_seats_at_once(play, tmp_path):
    game.save(played("foragers", decisions=3), path := tmp_path / "a.battle")
    hands = play(path, "--computer", "Rome")
    assert hands.screen is hands.battle
    assert [hands.view.scenario.sides[s].name for s in hands.session.saved.computer] == ["Rome"]
