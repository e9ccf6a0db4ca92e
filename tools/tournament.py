"""Measures the computer's strength and each battle's balance. See docs/performance.md.

python tools/tournament.py [SCENARIO]... [--games N] [--rival-games N] [--seed N] [--jobs N]
"""

import argparse
import os
import sys
from statistics import median

from game.engine.ids import Side
from game.players.simulation import Series
from game.scenario.catalogue import bundled, find, load_scenario

# The battles and the computer were tuned on seeds below this.
FIRST_SEED = 10_000


def _cpu_seconds():
    """This process's and its finished workers'. Unlike the clock, it ignores other load."""
    return sum(os.times()[:4])


def row(name, games, rival_games, first_seed, jobs, failed):
    """A battle that raises is nobody's win, and is added to `failed`."""

    def fought(players, seeds):
        results = list(Series(find(name), players).results(seeds, jobs))
        for result in results:
            if result.failure:
                failed.append(result)
                print(f"{result.failure}Saved as {result.saved_as}", file=sys.stderr)
        return results

    def wins_against(rival):
        first = fought(("computer", rival), seeds[: rival_games // 2])
        second = fought((rival, "computer"), seeds[rival_games // 2 : rival_games])
        return sum(r.winner is Side.FIRST for r in first) + sum(
            r.winner is Side.SECOND for r in second
        )

    seeds, start = range(first_seed, first_seed + games), _cpu_seconds()
    mirror = fought(("computer", "computer"), seeds)
    seconds = (_cpu_seconds() - start) / games
    sides = load_scenario(name).sides
    shares = [f"{sides[side].name} {sum(r.winner is side for r in mirror)}" for side in Side]
    drawn, turns = sum(r.winner is None for r in mirror), median(r.turns for r in mirror)
    cells = [
        name,
        games,
        *(f"{wins_against(rival)} of {rival_games}" for rival in ("random", "charger")),
        ", ".join(shares),
        drawn,
        f"{turns:g}",
        f"{seconds:.1f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", default=[listing.id for listing in bundled()])
    parser.add_argument("--games", type=int, default=100, help="of the computer against itself")
    parser.add_argument(
        "--rival-games", type=int, help="against each other player; as many if unset"
    )
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    print("| Battle | Games | v random | v charger | Against itself | Drawn | Turns | Seconds |")
    print("|---" * 8 + "|")
    failed = []
    for name in arguments.scenarios:
        games = arguments.games, min(arguments.games, arguments.rival_games or arguments.games)
        print(row(name, *games, arguments.seed, arguments.jobs, failed), flush=True)
    sys.exit(f"{len(failed)} battles raised an error." if failed else 0)


if __name__ == "__main__":
    main()
