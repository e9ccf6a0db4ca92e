"""The side panel shows what the player has just asked about, and nothing moves under his hand."""

from game.engine.match import Match, branch
from game.engine.pace import Pace
from game.engine.text import Text
from game.players.player import ask, player
from game.rules.asoiaf.orders.advanced.split import SplitDice
from game.saves.saved import Saved
from tests.battles import scenario


def reached(name, wanted, seed=3):
    """Between captains, at the first decision that is wanted."""
    match = Match.start(scenario(name), seed)
    captain = player("captain", match.scenario.rules)
    while not wanted(match):
        match.answer(ask(captain, match.state, match.pending))
    return match


def asking(key):
    return lambda match: match.pending.prompt.text().key == key


def opened(window, match, pace=Pace.EVERY_CHOICE):
    hands, saved = window(), Saved.of(match)
    saved.paces = pace, pace
    hands.app.navigation.battle(saved, live=True)
    hands.settle()
    if hands.session.curtain:
        hands.key("space")
    hands.send(wait=1000)
    return hands


def with_minor_orders(hands):
    for piece in hands.match.pending.actors():
        if piece in hands.view.pieces:
            hands.select(piece)
            if hands.spot("more-orders"):
                yield hands


def test_a_branch_asks_its_first_question_even_at_the_quick_pace(window):
    match = reached("valcarce", asking("edad_oscura-pick-target"))
    again = Match(branch(match.history, match.history.head, 1), match.seed)
    hands = opened(window, again, Pace.QUICK)
    assert hands.session.decision.prompt == match.pending.prompt
    assert len(hands.match.history.line) == len(match.history.line) + 1


def test_a_hint_for_a_hero_gives_its_reason_on_his_sheet(window):
    hands = opened(window, reached("mill-lane", asking("edad_oscura-declare")))
    hands.key("i")
    hands.wait_until(lambda: hands.battle.frame.focus.advice)
    assert hands.sees("Hint: this is what the computer would do")


def test_more_keeps_its_place_so_that_a_second_click_gives_no_order(window):
    opening = opened(window, reached("sarnholt", asking("asoiaf-which-order")))
    entries, tried = len(opening.match.history.line), 0
    for hands in with_minor_orders(opening):
        more = hands.spot("more-orders").rect
        for shows_all in (True, False):
            hands.click(hands.app.canvas.pixels(more).move(-3, 0).midright)
            assert hands.chooser.shows_all is shows_all and hands.spot("more-orders").rect == more
        tried += 1
    assert tried > 3 and len(opening.match.history.line) == entries


def test_a_forecast_is_read_from_its_top_after_scrolling_to_a_button(window):
    hands = opened(window, reached("sarnholt", asking("asoiaf-which-order")))
    next(with_minor_orders(hands))
    name = hands.view.pieces[hands.chooser.selected].name.split()[0]
    hands.press("more-orders")
    hands.move(hands.app.canvas.pixels(hands.spot("more-orders").rect).center)
    hands.wheel(-20)

    def heading():
        panel = hands.spot("card").rect
        seen = (each for each in hands.app.canvas.lettered if panel.contains(each.rect))
        return min(seen, key=lambda each: each.rect.y).text

    assert not heading().startswith(name)
    hands.move(hands.place(next(iter(hands.chooser.targets))))
    assert heading().startswith(name)


def test_a_split_attack_shows_the_dice_that_enter_would_roll(window):
    hands = opened(window, reached("sarnholt", lambda match: isinstance(match.pending, SplitDice)))
    # Another click on the second would give it one more, and that is not what is shown.
    for target in dict(hands.chooser.draft.dice):
        hands.click(hands.place(target))
    shown = hands.battle.frame.focus.preview.overlays
    tags = [int(each.text) for each in shown if getattr(each, "icon", "") == "dice_5"]
    assert tags == [dice for _, dice in hands.chooser.draft.dice]


def test_an_opened_row_of_the_log_stays_in_sight_however_tall(window):
    match = reached("heron-ford", asking("asoiaf-which-order"))
    match.remark(Text("engine-not-an-option", answer="tall " * 200))
    match.remark(Text("engine-taken-back"))
    hands = opened(window, match)
    row = f"line-{len(hands.session.playback.rows) - 2}"
    hands.press(row)
    assert hands.spot(row) is not None
