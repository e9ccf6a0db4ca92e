"""The battles through real input events."""

import pygame
import pytest

from game.engine.match import Match
from game.players.player import ask, player
from game.rules.asoiaf import RULES
from game.rules.asoiaf.orders.follow_ups import WhichWay, WhomToStrike
from game.rules.asoiaf.orders.menus import WhichOrder
from game.rules.asoiaf.turn.victory import score, units_lost
from game.saves.saved import Saved
from game.scenario.catalogue import load_scenario
from game.ui.battle.screen import BattleScreen
from tests.rules.asoiaf.field import A, B, C, N, S, scenario, unit
from tests.ui.driver import Driver


def begin(name):
    driver = Driver()
    driver.app.change(reduced_motion=True)
    saved = Saved.of(Match.start(load_scenario(name), seed=1))
    driver.app.go(BattleScreen(driver.app, saved, live=True))
    driver.settle()
    return driver


def test_millers_bell_is_played_to_the_end_by_mouse():
    driver, tactic = begin("millers-bell"), player("charger", RULES)
    match = driver.match
    while match.pending is not None:
        driver.give(ask(tactic, match.state, match.pending))
    driver.settle()
    final = match.state
    assert final.over
    high, low = score(final, final.winner), score(final, final.winner.enemy)
    assert driver.sees(f"by the end of turn 8, so the score decided: {high} to {low}")
    for side in (N, S):
        lost = len(units_lost(final, side))
        assert driver.sees(f"Units lost: {lost} of 4, breaking at 3. Score: {score(final, side)}")
    driver.close()


def shared_screens(shift):
    """The Alder Woodsmen deploy `shift` hexes west, and the enemy then looks over his orders."""
    driver = begin("heron-ford")
    match = driver.match
    named = {piece.name: piece for piece in match.state.pieces.values()}
    lurker, riders = named["Alder Woodsmen"], named["Quillane Riders"]
    driver.key("space")
    if shift:
        driver.select(lurker.id)
        driver.click(driver.place(lurker.hex.step(4, shift)))
    driver.press("finish")
    while driver.session.curtain or (type(match.pending.prompt), match.pending.side) != (
        WhichOrder,
        S,
    ):
        driver.give("finish")
    assert match.state.pieces[lurker.id].hidden
    assert match.state.pieces[lurker.id].hex == lurker.hex.step(4, shift)
    driver.key("f")
    driver.select(riders.id)
    screens = []
    for at in (lurker.hex, lurker.hex.step(1), lurker.hex.step(4, 2)):
        driver.move(driver.place(at))
        driver.settle()
        screens.append((driver.texts, pygame.image.tobytes(driver.app.canvas.surface, "RGB")))
    driver.close()
    return screens


def test_a8_4_moving_a_hidden_unit_changes_no_pixel_of_the_shared_screen():
    for here, there in zip(shared_screens(0), shared_screens(2), strict=True):
        assert here[0] == there[0]
        assert hash(here[1]) == hash(there[1])


def test_a8_4_the_keyboard_cursor_is_not_left_on_a_hidden_unit():
    driver = begin("heron-ford")
    driver.key("space")
    driver.key("tab")
    lurker = driver.match.state.pieces[driver.chooser.selected]
    assert driver.battle.controller.gestures.cursor == lurker.hex
    while not driver.session.curtain:
        driver.key("return")
    driver.key("space")
    assert driver.match.pending.side is S and driver.battle.controller.gestures.cursor != lurker.hex
    driver.close()


@pytest.mark.parametrize(
    ("gap", "order", "prompt", "answer"),
    [(3, "defend", WhichWay, "1"), (1, "withdraw/0,-1", WhomToStrike, str(C))],
)
def test_a_facing_and_a_parting_blow_are_chosen_by_mouse(gap, order, prompt, answer):
    armies = unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, gap), unit(C, S, "foot", gap, 1 - gap)
    match = Match.start(scenario(*armies), 1, dice=[6] * 5 + [1] * 5 + [6] * 5)
    for given in ("finish", "finish", f"{A}/{order}"):
        match.answer(given)
    driver = Driver()
    driver.app.go(BattleScreen(driver.app, Saved.of(match), live=True))
    driver.settle()
    assert isinstance(driver.match.pending.prompt, prompt)
    driver.press(f"order/{answer}")
    assert driver.match.history.head.entry.answer == answer
    driver.close()
