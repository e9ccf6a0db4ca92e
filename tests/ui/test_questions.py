"""What is asked, and that only input meant for a question answers it."""

import pygame
import pytest

from game.engine.ids import Side
from game.saves.saved import Saved
from tests.battles import played
from tests.ui.errands import begin


def tap(hands, key, wait):
    hands.send(wait=wait - 1)
    hands.now -= 300
    hands.key(key)


def test_enter_does_not_skip_and_hammering_it_answers_nothing_that_appears(window):
    hands = begin(window(), "foragers", "player-1-True")
    assert hands.session.computers_turn
    tap(hands, "return", 200)
    assert not hands.session.computer.skipping
    while hands.session.computers_turn:
        tap(hands, "return", 200)
    asked = hands.match.pending
    for _ in range(10):
        tap(hands, "return", 200)
    assert hands.match.pending is asked and not hands.chooser.warning
    tap(hands, "return", 1000)
    assert hands.chooser.warning
    tap(hands, "return", 1000)
    assert hands.match.pending is not asked


def test_a_double_enter_answers_one_question(window):
    hands = begin(window())
    entries = len(hands.match.history.line)
    tap(hands, "return", 1000)
    tap(hands, "return", 150)
    assert hands.chooser.warning and len(hands.match.history.line) == entries
    tap(hands, "return", 1000)
    tap(hands, "return", 150)
    assert not hands.chooser.warning and len(hands.match.history.line) == entries + 1


def test_the_enter_that_closes_a_dialog_does_not_reach_the_question(window):
    hands = begin(window())
    hands.key("b")
    tap(hands, "return", 1000)
    assert hands.screen is hands.battle
    tap(hands, "return", 80)
    assert not hands.chooser.warning
    tap(hands, "return", 1000)
    assert hands.chooser.warning


def test_a_click_begun_before_a_question_does_not_end_on_it(window):
    hands = begin(window())
    hands.move(hands.place(hands.chooser.actors[0]))
    hands.button(pygame.MOUSEBUTTONDOWN)
    hands.session.answer(hands.match.pending.default)
    hands.send()
    selected = hands.chooser.selected
    hands.button(pygame.MOUSEBUTTONUP, wait=1000)
    assert hands.chooser.selected == selected


def test_the_menu_hands_a_side_with_secrets_over_only_by_agreement(window):
    hands, match = window(), played("heron-ford", decisions=0)
    while match.state.turn < 1 or match.pending.side is not Side.SECOND:
        match.answer(match.pending.default)
    hidden = {piece.id for piece in match.state.pieces.values() if piece.hidden}
    hands.app.navigation.battle(Saved.of(match))
    hands.send()
    hands.press("menu", "computer-1", "cancel")
    assert hands.session.saved.computer == ()
    assert hidden.isdisjoint(hands.view.pieces)
    hands.press("menu", "computer-1", "yes")
    assert hands.sees("For House Veldrane alone")
    assert not hands.sees("Chronicle")
    hands.press("curtain")
    assert hidden <= hands.view.pieces.keys()
    assert hands.sees("agreed to change seats")


@pytest.mark.parametrize("name", ["foragers", "mill-lane"])
def test_drawing_changes_nothing(window, name):
    hands = begin(window(), name)
    hands.key("tab", "m")
    screen, canvas = hands.battle, hands.app.canvas
    controller = screen.controller
    parts = screen, controller, controller.gestures, screen.panels.log, hands.camera, hands.chooser

    def fields():
        return [dict(vars(part)) for part in (*parts, hands.session, hands.session.playback)]

    screen.prepare(canvas)
    before = fields()
    canvas.surface.fill("black")
    screen.draw(canvas)
    assert fields() == before
    assert canvas.surface.get_at(hands.camera.rect.center) != pygame.Color("black")
