import multiprocessing

import pytest

from game.engine.ids import Side
from game.engine.presentation import Arrow
from game.engine.strategy import Level
from game.saves.library import saves
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.ui.screens.aftermath import Aftermath
from tests.battles import finished, played
from tests.ui.errands import begin


def replaying(hands, name="millers-bell"):
    hands.app.reviews = True
    hands.app.navigation.battle(Saved.of(finished(name, 1, ("captain", "charger"))), live=False)
    hands.wait_until(lambda: hands.sees("Reviewing the battle"))
    return hands


def test_a_finished_battle_is_reviewed_and_a_costly_order_can_be_tried_again(window):
    hands = replaying(window())
    hands.wait_until(lambda: hands.sees("Where it turned"), 200)
    review, chart = hands.session.reviewing.review, hands.spot("chances").rect
    hands.click(hands.app.canvas.pixels(chart).move(0, 2).midtop)
    assert abs(hands.session.playback.depth - hands.session.playback.last / 2) <= 2
    index, moment = next((i, m) for i, m in enumerate(review.moments) if m.better is not None)
    hands.press("aftermath", "tab-review", f"review-{index}")
    assert hands.session.playback.depth == moment.entry - 1
    assert hands.sees("Better:")
    assert all(each in hands.battle.frame.focus.marking.overlays for each in moment.overlays)
    hands.press("try-again")
    assert hands.session.saved.computer == (moment.side.enemy,)
    assert hands.session.decision.side is moment.side
    assert len(hands.match.history.line) == moment.entry + 1


def test_leaving_a_review_ends_its_process_and_a_dead_one_can_be_started_again(window):
    hands, others = window(), set(multiprocessing.active_children())
    replaying(hands, "bagradas")
    hands.wait_until(lambda: set(multiprocessing.active_children()) - others)
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    hands.wait_until(lambda: hands.sees("The review stopped"))
    hands.press("review")
    hands.wait_until(lambda: set(multiprocessing.active_children()) - others - {worker})
    hands.press("menu", "leave")
    assert set(multiprocessing.active_children()) <= others


def test_an_unfinished_battle_is_not_reviewed(window):
    hands = window()
    hands.app.reviews = True
    hands.app.navigation.battle(Saved.of(played("heron-ford", decisions=20)), live=False)
    hands.settle()
    assert hands.session.reviewing is None and hands.spot("review") is None


def test_the_general_thinks_elsewhere_and_skip_hurries_him(window, home):
    hands = begin(window(), "foragers", "player-1-True", "level-1-general", "player-0-True")
    hands.wait_until(lambda: hands.sees("The general is thinking"))
    hands.press("skip")
    hands.wait_until(lambda: isinstance(hands.screen, Aftermath))
    hands.press("again")
    assert hands.screen._setup.levels == {Side.FIRST: Level.CAPTAIN, Side.SECOND: Level.GENERAL}
    hands.session.autosave.flush()
    assert read_save(next(iter(saves()))).levels == (Level.CAPTAIN, Level.GENERAL)


def test_the_menu_changes_the_level(window):
    hands = begin(window(), "foragers", "player-0-True")
    hands.press("menu", "level-0", "level-0")
    assert hands.session.saved.levels[Side.FIRST] is Level.RECRUIT


@pytest.mark.parametrize("name", ["foragers", "mill-lane"])
def test_a_hint_has_a_reason_and_an_arrow(window, name):
    hands = begin(window(), name)
    for _ in range(6):
        hands.key("i")
        hands.wait_until(lambda: hands.sees("Hint:"))
        overlays = hands.battle.frame.focus.marking.overlays
        if any(isinstance(each, Arrow) and each.neutral for each in overlays):
            break
        hands.give(hands.match.pending.default)
    else:
        raise AssertionError("no hint had an arrow")
    assert hands.sees("It ")
