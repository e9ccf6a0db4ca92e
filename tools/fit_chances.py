"""Fits the win chance to battles between two captains, or measures it on fresh ones.

    python tools/fit_chances.py RULES [--games N] [--jobs N] [--log FILE]
    python tools/fit_chances.py RULES --measure [--games N]

The fit is a logistic regression of the winner on the features of positions from all through each
battle. It rewrites that rule set's part of assets/chances.toml, and needs the `fit` extra.
"""

import argparse
import json
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean

import tomli_w
from fields import FIRST_SEED, field
from rich.progress import track

from game.engine.match import Match
from game.players.chances import WEIGHTS, as_chance, edges, weighed, weights
from game.players.player import fight, player
from game.quick.choices import Size
from game.rules import RULE_SETS
from game.scenario.catalogue import bundled, load_scenario

HEADING = "# The log odds that each feature adds. tools/fit_chances.py fits them.\n"
SIZES = [Size.SMALL] * 3 + [Size.MEDIUM]
# One battle in so many is a bundled one.
BUNDLED = 8
# Odd, so that the middle one is the halfway point.
POSITIONS = 15
# The positions of one battle share its winner, so the ridge is stronger than their number asks.
RIDGE = 100
HARMFUL = {"lost", "worn", "brink", "beaten", "pinned", "imminent", "threatened", "attacked"}
EITHER_WAY = {"holds_out", "level"}
# The side with a goal is mostly the attacker, whose other troubles hide what the goal is worth.
LEAST = {"runners": 0.5, "ahead": 0.5}
BANDS = 5


@cache
def bundled_of(rules_id):
    scenarios = (load_scenario(listing.id) for listing in bundled())
    return [scenario for scenario in scenarios if scenario.rules.id == rules_id]


def battle(rules_id, seed):
    """The first side's score, and its edges at even steps along the timeline."""
    if seed % BUNDLED:
        scenario = field(rules_id, SIZES, seed)
    else:
        own = bundled_of(rules_id)
        scenario = own[seed // BUNDLED % len(own)]
    match = Match.start(scenario, seed)
    states = [match.state for _ in fight(match, [player("captain", scenario.rules)] * 2)]
    states = [state for state in states if state.turn and not state.over]
    picked = (states[len(states) * (2 * n + 1) // (2 * POSITIONS)] for n in range(POSITIONS))
    winner = match.state.winner
    return 0.5 if winner is None else 1 - winner, [edges(state) for state in picked]


def bounds(name):
    """Left free, features that go together take opposite signs, which misleads the search."""
    if name in EITHER_WAY:
        return None, None
    return (None, 0) if name in HARMFUL else (LEAST.get(name, 0), None)


def fitted(battles):
    import numpy as np
    from scipy.optimize import minimize

    names = list(battles[0][1][0])
    rows = np.array([[each[name] for name in names] for _, path in battles for each in path])
    scores = np.array([score for score, path in battles for _ in path])
    spread = (rows**2).mean(axis=0) + 1e-3

    def loss(figures):
        odds = rows @ figures
        return (np.logaddexp(0, odds) - scores * odds).sum() + RIDGE * spread @ figures**2

    best = minimize(loss, np.zeros(len(names)), bounds=[*map(bounds, names)])
    return dict(zip(names, (best.x.round(2) + 0).tolist(), strict=True))


def report(rules_id, battles):
    paths = [[(as_chance(weighed(rules_id, e)), score) for e in path] for score, path in battles]
    halfway = [path[POSITIONS // 2] for path in paths]
    everywhere = [each for path in paths for each in path]
    for name, guesses in (("at the halfway point", halfway), ("all through", everywhere)):
        print(f"Brier score {name}: {fmean((p - score) ** 2 for p, score in guesses):.3f}")
    # Each is read for the side that is ahead.
    leads = [(p, score) if p >= 0.5 else (1 - p, 1 - score) for p, score in everywhere]
    for band in range(BANDS):
        inside = [each for each in leads if min(BANDS - 1, int((2 * each[0] - 1) * BANDS)) == band]
        if inside:
            said, won = map(fmean, zip(*inside, strict=True))
            print(f"Said {said:.0%}, won {won:.0%} of {len(inside)} positions")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("--measure", action="store_true", help="on seeds that no fit uses")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--log", type=Path, help="a file of battles, to go on from and add to")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    log, first = arguments.log, FIRST_SEED if arguments.measure else 0
    battles = json.loads(log.read_text(encoding="utf-8")) if log and log.exists() else []
    seeds = range(first + len(battles), first + arguments.games)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        coming = pool.map(partial(battle, arguments.rules), seeds)
        battles += track(coming, "Fighting", len(seeds), transient=True)
    if log:
        log.write_text(json.dumps(battles), encoding="utf-8")
    if arguments.measure:
        report(arguments.rules, battles)
    else:
        figures = {**weights(), arguments.rules: fitted(battles)}
        WEIGHTS.write_text(HEADING + tomli_w.dumps(figures), encoding="utf-8")


if __name__ == "__main__":
    main()
