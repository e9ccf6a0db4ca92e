"""Steps that many of the window's tests begin with."""

import game
from game.players.player import ask, player
from game.saves.library import saves_folder


def begin(hands, name="foragers", *choices):
    hands.press("battles", f"battle-{name}", *choices, "begin")
    return hands


def charge(hands, until=lambda: False):
    charger = player("charger", hands.match.scenario.rules)
    while hands.match.pending is not None and not until():
        hands.give(ask(charger, hands.match.state, hands.match.pending))


def last_roll(hands):
    rows = hands.session.playback.rows
    return next((i for i in reversed(range(len(rows))) if rows[i].line.thrown), None)


def library_with(window, match):
    game.save(match, saves_folder() / "a.battle")
    hands = window()
    hands.press("replays")
    hands.settle()
    return hands
