"""The lessons, as a first launch meets them."""

import pytest

from tests.battles import LESSONS


@pytest.mark.parametrize("name", LESSONS)
def test_a_newcomer_moves_within_five_clicks(window, name):
    hands = window()
    hands.press("learn", f"battle-{name}", "begin")
    assert hands.session.lesson.left
    hands.wait_until(lambda: not hands.session.computers_turn)
    hands.settle()
    opening = hands.match.state.pieces
    for _ in range(3):
        chooser = hands.chooser
        if not chooser.actors:
            hands.press("finish")
            continue
        hands.select(chooser.actors[0])
        hands.click(
            hands.place(next(at for at in chooser.targets if at not in hands.match.state.occupants))
        )
        break
    if hands.match.state.pieces == opening:
        hands.press("finish")
    assert any(opening[key].pose != piece.pose for key, piece in hands.match.state.pieces.items())
    assert hands.clicks <= 5


def test_a_lesson_goes_on_from_the_same_goal_after_a_break(window):
    hands = window()
    hands.press(
        "learn",
        "battle-foragers",
        "begin",
        "lesson-skip",
        "lesson-skip",
        "menu",
        "leave",
        "continue",
    )
    assert hands.sees(f"3/{len(hands.session.lesson.goals)}")
    hands.press("lesson-close", "menu", "leave", "continue")
    assert hands.session.lesson is None
