"""Fits each type's price to battles between computers, or measures the lists' balance.

    python tools/fit_prices.py RULES [--rounds N] [--games N] [--seed N] [--jobs N]
    python tools/fit_prices.py RULES --measure [--games N]

Each round fights pitched battles between two lists, one with up to a fifth more points. It then
explains every margin of victory by how much might of each type the two sides had, by ridge
regression over all the rounds so far, and rewrites assets/armies/RULES/prices.toml.
"""

import argparse
import json
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations
from math import tanh
from pathlib import Path
from random import Random

import tomli_w

from game.engine.ids import Side
from game.engine.match import Match
from game.players.player import fight, player
from game.quick.battle import Wishes, quick_battle
from game.quick.choices import Kind, Size
from game.quick.settings import settings_of
from game.rules import RULE_SETS, rule_set
from game.scenario.muster.buying import buy
from game.scenario.muster.lists import ARMIES, lists_of, price, prices_of

# Prices are fitted on seeds below this.
FIRST_SEED = 100_000
# The ridge: about the variance of a margin over that expected of a type's own effect.
CAUTION = 2
HEADING = (
    "# A piece's points are its might times its type's figure. tools/fit_prices.py fits them.\n"
)


def battle(rules_id, prices, handicap, sizes, seed):
    """The lists' ids, the winner, the margin, and the first side's excess might of each type."""
    rules, random = rule_set(rules_id), Random(seed)
    pairs = list(permutations(lists_of(rules).values(), 2))
    Random(seed // len(pairs)).shuffle(pairs)
    lists, size = pairs[seed % len(pairs)], random.choice(sizes)
    points, tilt = settings_of(rules).sizes[size].points, random.uniform(-handicap, handicap)
    budgets = round(points * (1 + tilt / 2)), round(points * (1 - tilt / 2))
    armies = tuple(buy(each, n, random, prices) for each, n in zip(lists, budgets, strict=True))
    wishes = Wishes(rules, armies, size, kind=Kind.PITCHED, seed=seed)
    match = Match.start(quick_battle(wishes).scenario(), seed)
    for _ in fight(match, [player("computer", rules, f"{seed} {side}") for side in Side]):
        pass
    excess = Counter()
    for army, sign in zip(armies, (1, -1), strict=True):
        for recruit in army.recruits:
            excess[f"{recruit.kind}.{recruit.type}"] += sign * price(rules, recruit, {}) / points
    ours, theirs = (
        lost / limit for lost, limit in (rules.stakes.nearness(match.state, s) for s in Side)
    )
    return [each.id for each in lists], match.state.winner, tanh(2 * (theirs - ours)), excess


def fitted(battles):
    """What a point of might adds to the margin, for each type, as a multiple of the usual."""
    types = sorted({key for *_, excess in battles for key in excess})
    rows = [(margin, excess, sum(excess.values())) for *_, margin, excess in battles]
    usual, seat, own = 1.0, 0.0, dict.fromkeys(types, 0.0)
    errors = [margin - whole for margin, _, whole in rows]

    def settle(weight, column, caution):
        """One step of coordinate descent."""
        pull = sum(x * error for x, error in zip(column, errors, strict=True)) - caution * weight
        step = pull / (sum(x * x for x in column) + caution)
        errors[:] = [error - step * x for x, error in zip(column, errors, strict=True)]
        return weight + step

    for _ in range(200):
        usual = settle(usual, [whole for *_, whole in rows], 0)
        seat = settle(seat, [1] * len(rows), 0)
        for key in types:
            own[key] = settle(own[key], [excess.get(key, 0) for _, excess, _ in rows], CAUTION)
    prices = {}
    for key in types:
        figure, (kind, name) = max(0.4, 1 + own[key] / max(1, usual)), key.split(".")
        prices.setdefault(kind, {})[name] = round(figure, 2)
    return prices


def balance(battles):
    games, wins = Counter(), Counter()
    for lists, winner, *_ in battles:
        for side, name in zip(Side, lists, strict=True):
            for key in (name, f"{side.name.lower()} seat"):
                games[key] += 1
                wins[key] += 0.5 if winner is None else winner is side
    order = sorted(games, key=lambda key: (key.endswith("seat"), key))
    return ", ".join(f"{key} {wins[key] / games[key]:.0%} of {games[key]}" for key in order)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("--measure", action="store_true", help="at equal points, on fresh seeds")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=240, help="in each round")
    parser.add_argument("--sizes", type=Size, nargs="+", default=[Size.SMALL, Size.MEDIUM])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", type=Path, help="a file of battles, to go on from and add to")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    prices, battles = prices_of(rule_set(arguments.rules)), []
    with ProcessPoolExecutor(arguments.jobs) as pool:

        def fought(handicap, first):
            each = partial(battle, arguments.rules, prices, handicap, arguments.sizes)
            return list(pool.map(each, range(first, first + arguments.games)))

        if arguments.measure:
            print(balance(fought(0, FIRST_SEED + arguments.seed)))
            return
        if arguments.log and arguments.log.exists():
            battles = json.loads(arguments.log.read_text(encoding="utf-8"))
        for number in range(arguments.rounds):
            battles += (latest := fought(0.2, arguments.seed + len(battles)))
            if arguments.log:
                arguments.log.write_text(json.dumps(battles), encoding="utf-8")
            prices = fitted(battles)
            path = ARMIES / arguments.rules / "prices.toml"
            path.write_text(HEADING + tomli_w.dumps(prices), encoding="utf-8")
            print(f"Round {number + 1}: {balance(latest)}", flush=True)


if __name__ == "__main__":
    main()
