"""Whole seeded battles of the bundled scenarios, fought once and shared among tests."""

from functools import cache
from itertools import islice

from game.engine.history import History
from game.engine.match import Match
from game.players.player import fight, player
from game.scenario.catalogue import bundled, load_scenario

ALL = [listing.id for listing in bundled()]
LESSONS = [listing.id for listing in bundled() if listing.lesson]

scenario = cache(load_scenario)


def played(name, seed=1, players=("charger", "random"), decisions=None):
    match = Match.start(scenario(name), seed)
    tactics = [player(each, match.scenario.rules, seed) for each in players]
    for _ in islice(fight(match, tactics), decisions):
        pass
    return match


# Do not change a battle that came from here.
finished = cache(played)


def up_to(history, depth):
    copy = History(history.scenario)
    for node in history.line[: depth + 1]:
        copy.add(node.entry)
    return copy
