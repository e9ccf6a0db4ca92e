"""Answers stand together, slips are warned of, and a far click heads that way."""

import pytest

from game.engine.decisions import Listed
from game.engine.match import Match
from game.engine.pace import Pace
from game.players.player import ask, player
from game.rules.asoiaf.orders.menus import WhichOrder
from game.rules.edad_oscura.movement.march import MoveHosts
from game.rules.spqr.movement.reactions import TurnToMeet
from game.rules.spqr.orders.menus import GiveOrder
from game.rules.spqr.turn.activation import AskCounterTrump, AskTrump
from game.saves.saved import Saved
from game.ui.screens.battle_setup import BattleSetup
from tests.battles import scenario, up_to
from tests.ui.errands import begin

ORDERS = [("foragers", GiveOrder), ("millers-bell", WhichOrder), ("mill-lane", MoveHosts)]


def show(hands, match):
    hands.app.navigation.battle(Saved.of(match))
    hands.send(wait=1000)
    return hands


def at_the_first(prompt, name):
    match = Match.start(scenario(name), seed=1)
    while not isinstance(match.pending.prompt, prompt):
        match.answer(match.pending.default)
    return match


def short_questions(name, seed):
    """A match at the longest of each kind that comes up in random play."""
    match, found = Match.start(scenario(name), seed), {}
    tactic = player("random", match.scenario.rules, seed)
    while (decision := match.pending) is not None and len(match.history.line) < 300:
        if isinstance(decision, Listed) and not decision.actors():
            kind, here = type(decision.prompt), (len(decision.menus()), match.history.head.depth)
            found[kind] = max(found.get(kind, here), here)
        match.answer(ask(tactic, match.state, decision))
    return [Match(up_to(match.history, depth), seed) for _, depth in found.values()]


@pytest.mark.parametrize(("name", "seed"), [("foragers", 1), ("heron-ford", 2)])
def test_every_answer_to_a_short_question_is_in_the_bar_of_a_small_window(window, name, seed):
    hands = window((1024, 600))
    hands.app.change(language="es", reduced_motion=True)
    matches = short_questions(name, seed)
    assert matches
    for match in matches:
        show(hands, match)
        menus = [menu for menu in hands.chooser.menus(None) if not menu.direct]
        places = [hands.spot(f"order/{menu.id}").rect for menu in menus]
        top = hands.spot("undo").rect.top
        assert all(hands.app.canvas.rect.contains(place) and place.top >= top for place in places)
        assert all(len(place.collidelistall(places)) == 1 for place in places)


def test_each_way_of_meeting_an_enemy_shows_what_it_would_bring(window):
    asked = short_questions("foragers", 1)
    hands = show(window(), next(m for m in asked if isinstance(m.pending.prompt, TurnToMeet)))
    assert sum(text.endswith("if charged") for text in hands.texts) == 3


def test_in_quick_a_trump_is_a_button_that_brings_up_the_leaders(window):
    hands = begin(window(), "bagradas", "pace-0-quick", "pace-1-quick")
    assert isinstance(hands.match.pending.prompt, GiveOrder)
    hands.press("think-again")
    assert isinstance(hands.match.pending.prompt, AskTrump) and hands.sees("Regulus (")
    hands.key("escape")
    assert hands.screen is hands.battle and hands.spot("think-again")
    assert isinstance(hands.match.pending.prompt, GiveOrder)


def test_the_computer_waits_for_as_long_as_the_trump_is_pointed_at(window):
    match = Match.start(scenario("foragers"), seed=1)
    charger = player("charger", match.scenario.rules)
    while not isinstance(match.pending.prompt, AskCounterTrump):
        match.answer(ask(charger, match.state, match.pending))
    hands, saved = window(), Saved.of(match, (match.pending.side.enemy,))
    saved.paces = Pace.QUICK, Pace.QUICK
    hands.app.navigation.battle(saved)
    hands.send()
    hands.move(hands.app.canvas.pixels(hands.spot("think-again").rect).center)
    hands.session.computer.advice().result()
    hands.send(wait=60_000)
    hands.press("think-again")
    assert isinstance(hands.session.decision.prompt, AskCounterTrump)


def test_a_new_battle_is_quick_for_both_sides():
    assert BattleSetup(scenario("foragers"), set()).start().paces == (Pace.QUICK, Pace.QUICK)


def test_the_menu_changes_one_sides_pace(window):
    hands = show(window(), Match.start(scenario("bagradas"), seed=1))
    side = hands.match.pending.side
    hands.key("escape")
    hands.press(f"quick-{side}", "resume")
    assert hands.match.paces == {side: Pace.QUICK, side.enemy: Pace.EVERY_CHOICE}
    assert isinstance(hands.match.pending.prompt, GiveOrder)


@pytest.mark.parametrize(("name", "prompt"), ORDERS)
def test_finishing_with_every_order_unused_warns_once(window, name, prompt):
    hands = show(window(), at_the_first(prompt, name))
    asked = hands.match.pending
    hands.key("return")
    assert hands.match.pending is asked and hands.sees("again to go ahead")
    hands.key("return")
    assert hands.match.pending is not asked


@pytest.mark.parametrize(("name", "prompt"), ORDERS)
def test_a_click_on_a_far_hex_heads_for_it(window, name, prompt):
    hands = show(window(), at_the_first(prompt, name))
    view, chooser = hands.view, hands.chooser
    hands.select(unit := chooser.actors[0])
    start = view.pieces[unit].hex
    empty = (at for at in view.board.within(start, 14) if at not in view.occupants)
    far = max((at for at in empty if chooser.picks(at)), key=start.distance)
    assert far not in chooser.targets
    hands.move(hands.place(far))
    focus = hands.battle.frame.focus
    assert focus.why_not is None and focus.preview.overlays
    goal = focus.pick.option.target
    assert goal == far if prompt is WhichOrder else goal.distance(far) < start.distance(far)
    entries = len(hands.match.history.line)
    hands.click(hands.pixel)
    assert hands.match.history.line[entries].entry.answer == focus.pick.menu.answer(
        focus.pick.option
    )


def test_no_tip_shows_on_a_new_page_until_the_pointer_moves(window):
    hands = begin(window())
    hands.move(hands.app.canvas.pixels(hands.spot("gauge-1").rect).center)
    with_tip = hands.texts
    hands.key("o", "o")
    assert len(hands.texts) < len(with_tip)
    hands.move((hands.pixel[0] + 1, hands.pixel[1]))
    assert hands.texts == with_tip
