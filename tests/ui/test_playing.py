"""Battles fought with nothing but mouse and key events."""

import pygame
import pytest

from game.engine.codec import digest
from game.engine.ids import PieceId, Side
from game.engine.table_dice import Throw
from game.players.player import ask, player
from game.saves.library import saves
from game.ui.screens.aftermath import Aftermath
from game.ui.screens.manual import Manual
from tests.battles import LESSONS
from tests.ui.errands import begin, charge, last_roll


def test_foragers_from_the_title_screen_to_victory_with_a_break_and_a_replay(window):
    hands = begin(window())
    charge(hands, lambda: len(hands.match.history.line) > 20)
    halfway = hands.match.digest
    hands.send(pygame.Event(pygame.QUIT))
    assert not hands.app.running
    hands.close()

    hands = window()
    hands.press("continue")
    assert hands.match.digest == halfway
    charge(hands)
    hands.settle()
    final = hands.match.state
    hands.send(wait=5000)
    assert isinstance(hands.screen, Aftermath)
    assert hands.sees(f"Victory for {final.scenario.sides[final.winner].name}")

    hands.press("watch")
    playback = hands.session.playback
    hands.key(".", ".", ",")
    assert playback.depth == 1
    hands.press("speed", "speed", "speed", "play")
    hands.settle(2000)
    assert digest(hands.view) == hands.match.digest
    assert len(saves()) == 1
    hands.press("aftermath", "again", "begin")
    assert (hands.match.state.turn, hands.match.state.over) == (1, False)


def test_dragging_from_the_destination_sets_the_facing(window):
    hands = begin(window())
    charge(hands, lambda: hands.chooser.actors)
    piece = hands.view.pieces[hands.chooser.actors[0]]
    hands.select(piece.id)
    x, y = hands.place(to := piece.pose.front[0])
    hands.drag((x, y), (x + 20, y + 12), (x + 40, y + 24))
    assert hands.match.state.pieces[piece.id].pose[:2] == (to, 2)


def test_pointing_at_a_button_shows_its_preview(window):
    hands = begin(window())
    charge(hands, lambda: hands.spot("order/line"))
    hands.move(hands.app.canvas.pixels(hands.spot("order/line").rect).center)
    assert hands.battle.frame.focus.aside is not None
    assert hands.battle.controller.gestures.cursor is None


def test_pointing_at_an_attack_shows_its_odds_and_modifiers(window):
    hands = begin(window())
    charger = player("charger", hands.match.scenario.rules)
    while True:
        decision = hands.match.pending
        answer = ask(charger, hands.match.state, decision)
        if hands.chooser.actors and "/move/" in str(answer):
            hands.select(PieceId(answer.split("/")[0]))
            hands.move(hands.place(decision.option(answer).target))
            if hands.sees("They rout"):
                break
        hands.give(answer)
    assert hands.sees("%")
    assert hands.sees("Size")


def test_the_odds_of_proposed_pairings_arrive_without_any_input(window):
    hands = begin(window())
    charge(hands, lambda: hands.sees("Choose the attacks"))
    hands.wait_until(lambda: hands.sees("%") and not hands.sees("Working it out"))
    entries = len(hands.match.history.line)
    hands.key("return")
    assert len(hands.match.history.line) == entries + 1


def test_a_log_line_opens_to_its_dice_and_its_rule(window):
    hands = begin(window())
    charge(hands, lambda: last_roll(hands) == len(hands.session.playback.rows) - 1)
    line = hands.session.playback.rows[last_roll(hands)].line
    hands.press(f"line-{last_roll(hands)}")
    assert str(line.thrown.faces[0]) in hands.texts
    hands.press("line-rule")
    assert isinstance(hands.screen, Manual)
    assert hands.sees(line.rule)


def test_a_roll_is_taken_back_only_by_agreement(window):
    hands = begin(window())
    charge(hands, lambda: hands.match.history.head.depth and not hands.match.can_undo)
    after = hands.match.digest
    hands.key("z")
    assert hands.match.digest == after
    hands.press("menu", "take-back", "yes")
    assert hands.match.digest != after
    assert hands.sees("Both players agreed")


def test_the_computer_plays_its_side_and_gives_hints(window):
    hands = begin(window(), "foragers", "player-1-True")
    hands.wait_until(lambda: not hands.session.computers_turn)
    assert any(node.entry.side is Side.SECOND for node in hands.match.history.line)
    hands.key("i")
    hands.wait_until(lambda: hands.sees("Hint:"))
    hands.press("menu", "computer-0", "resume", "skip")
    hands.wait_until(lambda: isinstance(hands.screen, Aftermath))


def test_a_hints_forecast_is_not_shown_on_another_pieces_card(window):
    hands = begin(window(), "foragers")
    hands.key("i")
    hands.wait_until(lambda: hands.sees("Hint:"))
    chooser = hands.chooser
    assert hands.battle.frame.focus.pick is not None
    hands.select(next(piece for piece in chooser.actors if piece != chooser.selected))
    assert hands.battle.frame.focus.pick is None


@pytest.mark.parametrize("name", LESSONS)
def test_table_dice_are_asked_for_again_until_they_are_possible(window, name):
    hands = begin(window(), name, "table-dice")
    charge(hands, lambda: isinstance(hands.match.pending, Throw))
    throw = hands.match.pending
    hands.type("77")
    hands.key("return")
    assert hands.match.pending is throw
    assert hands.sees('no face "77"')
    hands.retype(" ".join("3" * throw.count))
    hands.key("return")
    assert (
        next(line for line in hands.match.history.head.entry.lines if line.thrown).thrown.faces
        == (3,) * throw.count
    )


def test_a_side_given_to_the_computer_on_its_card_is_played_by_it(window):
    hands = window()
    hands.press("battles")
    hands.settle()
    hands.press("plays-foragers-0", "battle-foragers", "begin")
    assert hands.session.seats.people == [Side.SECOND]


def test_the_map_follows_the_computer_and_then_goes_back_to_where_it_was(window):
    hands = begin(window(), "foragers", "player-1-True")
    camera, seen = hands.camera, set()
    camera.size = 160
    camera.look_at(home := camera.layout.point(min(hands.view.occupants, key=lambda h: h.r)))
    theirs = hands.view.presence[Side.SECOND]
    # It may hold its ground at first.
    while hands.view.presence[Side.SECOND] == theirs:
        if not hands.session.computers_turn:
            hands.session.answer(hands.match.pending.default)
        hands.wait_until(lambda: seen.add(camera.centre) or not hands.session.computers_turn)
    assert len(seen) > 1
    assert hands.chooser.selected is not None or camera.centre == home


def test_a_withdrawal_may_be_declined_for_good_but_not_planned_for_every_line(window):
    hands = begin(window(), "cannae")
    assert hands.match.pending.prompt.text().key == "spqr-plan-withdrawal"
    assert hands.sees("Never") and not hands.sees("Always")
    hands.send(wait=1000)
    hands.key("1")
    hands.settle()
    assert hands.sees("No other line")
