"""The game with no mouse."""

import pygame
import pytest

from game.engine.decisions import Composed, parts_of
from game.players.player import ask, player
from game.ui.screens.aftermath import Aftermath
from tests.battles import LESSONS
from tests.ui.driver import button_of, listed
from tests.ui.errands import begin


def test_a_move_by_keyboard_alone_and_its_undo(window):
    hands = window()
    hands.key("tab", "tab", "return", "tab", "return", "return")
    while not hands.chooser.actors:
        hands.key("return")
    before = hands.match.digest
    hands.key("tab")
    piece = hands.view.pieces[hands.chooser.selected]
    hands.key("up" if piece.pose.facing == 0 else "down", "e", "space")
    moved = hands.match.state.pieces[piece.id].pose
    assert moved.hex.distance(piece.hex) == 1
    assert moved.facing != piece.pose.facing
    hands.key("z")
    assert hands.match.digest == before
    hands.key("y")
    assert hands.match.state.pieces[piece.id].pose == moved


def test_a_held_enter_answers_only_one_question(window):
    hands = begin(window())
    hands.key("return")
    assert hands.chooser.warning
    for _ in range(4):
        hands.hold("return")
    assert len(hands.match.history.line) == 2


def go_to_button(hands, wanted):
    """Press its digit if it has one, and otherwise walk to it."""
    spot = next(spot for spot in hands.app.canvas.spots if wanted(spot))
    if isinstance(spot.key, str) and spot.key.isdecimal():
        hands.key(spot.key)
        return
    press_until(hands, lambda: "f6", lambda: hands.app.inputs.focused == spot.id)
    hands.key("space")


def press_until(hands, key, arrived):
    for _ in range(100):
        if arrived():
            return
        hands.key(key())
    raise AssertionError(f"{key()} does not lead there")


def go_to_hex(hands, at):
    gestures, layout = hands.battle.controller.gestures, hands.view.board.layout
    col, row = layout.offset(at)

    def arrow():
        c, r = layout.offset(gestures.cursor or at)
        return "right" if c < col else "left" if c > col else "down" if r < row else "up"

    press_until(hands, arrow, lambda: gestures.cursor == at and not gestures.resting)


def key_in(hands, answer):
    decision, piece = hands.match.pending, parts_of(answer)[0]
    if piece is not None and piece not in hands.view.pieces:
        hands.key("v", "space")
    chooser = hands.chooser
    if isinstance(decision, Composed):
        hands.key("i")
        hands.wait_until(lambda: chooser.can_revert)
    if isinstance(decision, Composed) or answer == decision.default:
        hands.key("return")
        return
    menu, option = listed(decision, answer)
    press_until(hands, lambda: "tab", lambda: piece in (None, chooser.selected))
    if menu.minor and hands.spot("more-orders"):
        go_to_button(hands, lambda spot: spot.id == "more-orders")
    if not menu.direct or (piece is not None and option.target is None):
        go_to_button(hands, lambda spot: spot.id == button_of(menu))
    if option.target is not None and (menu.direct or len(menu.options) > 1):
        go_to_hex(hands, at := chooser.hexes_of(option.target)[0])
        hands.turn_to(option, at)
        hands.key("space")
    if hands.spot("pick-"):
        go_to_button(hands, lambda spot: spot.about and spot.about.option == option)


@pytest.mark.parametrize("name", LESSONS)
def test_a_whole_battle_by_keyboard_alone(window, name):
    hands = window()
    hands.app.change(reduced_motion=True)
    hands.send()
    go_to_button(hands, lambda spot: spot.id == "battles")
    go_to_button(hands, lambda spot: spot.id == f"battle-{name}")
    hands.key("return")
    computer = player("computer", hands.match.scenario.rules)
    while hands.match.pending is not None:
        if hands.session.curtain:
            hands.key("space")
        else:
            decision, entries = hands.match.pending, len(hands.match.history.line)
            key_in(hands, answer := ask(computer, hands.match.state, decision))
            if hands.chooser.warning:
                hands.key("return" if answer == decision.default else "space")
            assert hands.match.history.line[entries].entry.answer == decision.store(answer)
    hands.settle()
    hands.send(wait=5000)
    assert isinstance(hands.screen, Aftermath)
    assert hands.clicks == 0


def test_the_arrows_move_among_buttons_as_they_lie_on_the_screen(window):
    hands = window()
    hands.press("battles")
    hands.settle()
    hands.key("tab", "right")
    assert hands.app.inputs.focused == "battle-bagradas"
    hands.key("down", "space", "down", "down")
    assert hands.sees("Computer")
    assert hands.app.inputs.focused == "battle-trebia"


def test_a_box_can_be_cleared_and_pasted_into(window, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "the crisis\n")
    hands = begin(window())
    hands.key("b")
    hands.type("a slip")
    hands.hold("left ctrl")
    hands.key("backspace", "v")
    hands.hold("left ctrl", down=False)
    hands.key("return")
    assert list(hands.session.saved.bookmarks.values()) == ["the crisis"]
