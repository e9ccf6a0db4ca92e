"""Makes quick battles of every list, ground, kind and size, checks each, and fights it out.

python tools/quick_battles.py [--battles N] [--rules RULES]... [--kinds KIND]... [--jobs N]
"""

import argparse
import os
import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from game.engine.ids import Side
from game.players.simulation import Series
from game.quick.battle import Wishes, quick_battle
from game.quick.choices import Kind, Size
from game.rules import RULE_SETS, rule_set
from game.scenario.checker import check_scenario
from game.scenario.muster.lists import lists_of

# The odds of each kind were tuned on seeds below this.
FIRST_SEED = 200_000


def battle(rule_sets, kinds, size, seed):
    """Rule sets, kinds and lists go round in turn, and the seed draws the rest."""
    rules, turn = rule_set(rule_sets[seed % len(rule_sets)]), seed // len(rule_sets)
    lists, kind = list(lists_of(rules).values()), kinds[turn % len(kinds)]
    armies = lists[turn // len(kinds) % len(lists)], None
    start = time.process_time()
    made = quick_battle(Wishes(rules, armies, size, kind=kind, seed=seed))
    scenario = made.scenario()
    seconds = time.process_time() - start
    result = Series(scenario, ("computer", "computer")).play(seed)
    troubles = [each.message for each in check_scenario(scenario).problems] + [result.failure]
    return rules.id, kind, made.size, seconds, result, list(filter(None, troubles))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=300)
    parser.add_argument("--rules", choices=RULE_SETS, nargs="+", default=RULE_SETS)
    parser.add_argument("--kinds", type=Kind, nargs="+", default=list(Kind))
    parser.add_argument("--size", type=Size)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.battles)
    results, times, failed = defaultdict(list), [], 0
    with ProcessPoolExecutor(arguments.jobs) as pool:
        each = partial(battle, arguments.rules, arguments.kinds, arguments.size)
        for rules, kind, size, seconds, result, troubles in pool.map(each, seeds):
            results[rules, kind].append(result)
            times += [seconds] * (size is Size.MEDIUM)
            failed += bool(troubles)
            for trouble in troubles:
                print(f"{rules} {kind} {size}, seed {result.seed}: {trouble}", file=sys.stderr)
    print("| Rules | Kind | Battles | Attacker wins | Turns |\n" + "|---" * 5 + "|")
    for (rules, kind), fought in sorted(results.items()):
        wins, turns = sum(r.winner is Side.FIRST for r in fought), median(r.turns for r in fought)
        print(f"| {rules} | {kind} | {len(fought)} | {wins} | {turns:g} |")
    if times:
        print(f"Making and checking a medium one: {median(times):.2f} s, {max(times):.2f} at most")
    sys.exit(f"{failed} battles had a fault." if failed else 0)


if __name__ == "__main__":
    main()
