"""Line commands and pairings, with nothing but mouse and key events."""

import pytest

from game.players.player import ask, player
from game.rules.spqr import RULES
from game.rules.spqr.combat.shock.declare import Pairings
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.orders.menus import Orders
from tests.ui.driver import Driver


@pytest.fixture
def hands():
    driver = Driver()
    yield driver
    driver.close()


def test_ten_elephants_advance_in_line_in_at_most_four_clicks(hands):
    hands.press("battles", "battle-bagradas", "begin")
    while not (isinstance(turn := hands.match.pending, Orders) and turn.leader.name == "Hasdrubal"):
        hands.key("return")
    herd = [unit for unit in hands.match.state.all(Unit) if unit.kind is Kind.EL]
    hands.clicks = 0
    hands.select(herd[4].id)
    hands.press(f"order/{herd[4].id}/line")
    hands.click(hands.place(herd[4].hex.step(2, 2).step(3, 2)))
    hands.press("finish")
    moved = [hands.match.state.pieces[unit.id].pose for unit in herd]
    assert moved == [unit.pose.at(unit.hex.step(2, 2).step(3, 2)) for unit in herd]
    assert hands.clicks <= 4


def test_pairings_come_proposed_with_their_odds_and_resolve_with_enter(hands):
    hands.press("battles", "battle-foragers", "begin")
    charger = player("charger", RULES)
    while not (isinstance(turn := hands.match.pending, Pairings) and turn.default.attacks):
        hands.give(ask(charger, hands.match.state, turn))
    hands.wait_until(lambda: hands.sees("rout") and hands.sees("%"))
    hands.key("return")
    assert hands.match.pending is not turn
