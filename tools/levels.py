"""Measures one player against another on generated battles, each fought from both sides.

python tools/levels.py RULES A,B [--games N] [--sizes SIZE...] [--seed N] [--jobs N]
"""

import argparse
import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from fields import FIRST_SEED, field
from rich.progress import track

from game.engine.ids import Side
from game.engine.match import Match
from game.players.player import fight, player
from game.players.simulation import interval
from game.quick.choices import Size
from game.rules import RULE_SETS


def battle(rules_id, names, sizes, first_seed, number):
    """Whether the first player won, or None for a draw; and the processor's seconds."""
    seed, seat = first_seed + number // 2, Side(number % 2)
    match, start = Match.start(field(rules_id, sizes, seed), seed), time.process_time()
    rules = match.scenario.rules
    for _ in fight(match, [player(names[s is not seat], rules, f"{seed} {s}") for s in Side]):
        pass
    winner = match.state.winner
    return None if winner is None else winner is seat, time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("players", type=lambda typed: typed.split(","))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--sizes", type=Size, nargs="+", default=[Size.SMALL])
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    each = partial(battle, arguments.rules, arguments.players, arguments.sizes, arguments.seed)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        coming = pool.map(each, range(arguments.games))
        results, seconds = zip(
            *track(coming, "Fighting", arguments.games, transient=True), strict=True
        )
    low, high = interval(results.count(True), len(results))
    print(
        f"{arguments.rules}: {' beat '.join(arguments.players)} in {results.count(True)} of "
        f"{len(results)} ({low:.0%} to {high:.0%}), with {results.count(None)} drawn, "
        f"at {sum(seconds) / len(results):.1f} s each"
    )


if __name__ == "__main__":
    main()
