"""Real dice and the Narrator's card, in the window."""

from game.engine.table_dice import RealDice, Throw
from game.rules.edad_oscura.model.pieces import Hero
from tests.ui.errands import begin, charge


def test_successes_are_typed_and_the_menu_switches_real_dice_off(window):
    hands = begin(window(), "mill-lane", "hero-dice")
    charge(hands, lambda: isinstance(hands.match.pending, Throw))
    hands.key("tab")
    assert hands.app.inputs.writing.id == "blank-1"
    hands.type("3 1")
    hands.key("return")
    thrown = hands.match.history.head.entry.lines[0].thrown
    assert (thrown.faces, thrown.total) == ((), 3)
    hands.press("menu", "hero-dice", "resume")
    assert hands.match.real_dice is RealDice.OFF
    assert not isinstance(hands.match.pending, Throw)


def test_the_narrator_sets_blood_with_the_mouse(window):
    hands = begin(window(), "mill-lane", "option-narrator")
    hero = next(hero.id for hero in hands.match.state.all(Hero) if not hero.mortal)
    hands.select(hero)
    buttons = [spot for spot in hands.app.canvas.spots if spot.id.startswith("order/")]
    assert len(buttons) > 3 and all(spot.shown == spot.rect for spot in buttons)
    hands.press(f"order/{hero}/blood", "pick-4")
    assert hands.match.state.get(Hero, hero).blood == 4
