"""The Mill Lane, played through the window's own input events."""

import pytest

from game.players.player import ask, player
from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.model.terms import Verb
from game.rules.edad_oscura.orders.menus import Planning
from game.rules.edad_oscura.turn.narrator import Interjection
from tests.ui.driver import Driver

CHARGER = player("charger", RULES)


@pytest.fixture
def driver():
    driver = Driver()
    driver.press("battles")
    driver.settle()
    driver.press("battle-mill-lane")
    yield driver
    driver.close()


def play_until(driver, reached=lambda decision: False):
    while (decision := driver.match.pending) is not None and not reached(decision):
        driver.give(ask(CHARGER, driver.match.state, decision))


def declared(driver):
    lines = (line for node in driver.match.history.line for line in node.entry.lines)
    return [line.parts[0].last_plan for line in lines if line.text.key.endswith("-declared")]


def test_mill_lane_is_played_to_its_end(driver):
    driver.press("begin")
    play_until(driver)
    assert driver.match.state.over
    assert any(declared(driver))


def test_a_plan_is_built_in_its_slots_and_cannot_go_over_budget(driver):
    driver.press("begin")
    play_until(
        driver,
        lambda decision: (
            isinstance(decision, Planning)
            and decision.default.count(Verb.ATTACK)
            and not decision.hero.mortal
        ),
    )
    decision = driver.match.pending
    driver.press("order/feed", "finish")
    assert driver.match.pending is decision
    assert driver.sees("Too many actions")
    driver.press("sheet-slot", "finish")
    assert any(plan and plan.count(Verb.FEED) for plan in declared(driver))


def test_the_narrator_types_a_command_and_its_reason(driver):
    driver.press("option-narrator", "begin")
    assert isinstance(driver.match.pending, Interjection)
    driver.press("order/event", "blank-0")
    driver.type("The mill catches fire")
    driver.key("return")
    driver.settle()
    assert driver.sees("The mill catches fire")
    driver.press("order/skip-turn")
    assert not isinstance(driver.match.pending, Interjection)


def test_after_the_lessons_first_plan_the_map_is_back_where_it_was():
    driver = Driver()
    driver.press("learn", "battle-mill-lane", "begin")
    lesson, camera = driver.session.lesson, driver.camera
    opening_view = camera.centre
    driver.give(ask(CHARGER, driver.match.state, driver.match.pending))
    driver.wait_until(lambda: not driver.session.computers_turn)
    driver.settle()
    assert camera.centre != opening_view
    driver.press("order/power-living_banner", "finish")
    driver.wait_until(lambda: not driver.session.computers_turn)
    driver.settle()
    assert lesson.left[0].say == "edad_oscura-lesson-engage"
    assert camera.centre == opening_view
    driver.close()
