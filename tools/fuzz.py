"""Long seeded play, looking for exceptions, dead ends, broken invariants and rules never fired.

python tools/fuzz.py [SCENARIO]... [--games N] [--seed N] [--jobs N]
"""

import argparse
import multiprocessing
import re
import sys
import traceback
from random import Random

from game.engine.events import TaskBegun
from game.engine.frozen import name_of
from game.engine.log import fold
from game.engine.match import Match
from game.engine.rerun import rules_agree
from game.engine.translation import Words
from game.players.player import fight, player
from game.scenario.catalogue import bundled, load_scenario


def mixed(rules, seed):
    """Random play seldom brings armies together, so a share of the answers are a charger's.

    Some rules need a plan, such as sapping a wall, so every third battle is mostly the computer's.
    """
    random = Random(seed)
    guide, share = ("charger", random.choice((0.2, 0.5, 0.8))) if seed % 3 else ("computer", 0.95)
    tactics = [player(n, rules, seed) for n in ("random", guide)]
    return lambda view, decision: tactics[random.random() < share](view, decision)


def fuzz(scenario, seed):
    """Fights one battle, raising on any fault. Returns the rule numbers that it cited."""
    match, words, cited = Match.start(scenario, seed), Words(), []
    for decision in fight(match, [mixed(scenario.rules, seed)] * 2):
        cited.append(decision.prompt.rule)
    state = match.history.state_at(None)
    for line in (line for node in match.history.line for line in node.entry.lines):
        if line.text.key == name_of(TaskBegun):
            breaches = list(scenario.rules.breaches(state))
            assert not breaches, breaches
        state = fold(state, [line])
        cited += [line.rule, *(modifier.rule for modifier in line.modifiers)]
        if not line.quiet:
            words(line.text, state)
    assert rules_agree(match.history, table_dice=False), "the battle does not repeat"
    return set(re.findall(r"[A-Z]\d+\.\d+", " ".join(cited)))


def attempt(job):
    Words.strict = True
    scenario = load_scenario(job[0])
    try:
        return scenario.rules.id, fuzz(scenario, job[1]), ""
    except Exception:
        return scenario.rules.id, set(), f"{job[0]}, seed {job[1]}:\n{traceback.format_exc()}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", default=[listing.id for listing in bundled()])
    parser.add_argument("--games", type=int, default=20, help="for each scenario")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    jobs = [(name, seed) for seed in seeds for name in arguments.scenarios]
    sets = {
        rules.id: rules for rules in (load_scenario(name).rules for name in arguments.scenarios)
    }
    fired, failures = {name: set() for name in sets}, 0
    with multiprocessing.Pool(arguments.jobs) as pool:
        for name, cited, failure in pool.imap_unordered(attempt, jobs):
            fired[name] |= cited
            failures += bool(failure)
            print(failure, end="", file=sys.stderr)
    for name, rules in sets.items():
        print(
            f"{name}: never cited:",
            ", ".join(n for n in rules.numbers if n not in fired[name]) or "none",
        )
    print(f"{len(jobs)} battles, {failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
