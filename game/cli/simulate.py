"""The balance lab."""

import os
import sys
import time
from argparse import Namespace
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from statistics import fmean, median

from game.cli.output import print_error, print_json, print_table, print_words, tracked
from game.engine.ids import Side
from game.engine.scenario_model import Scenario
from game.engine.text import decimal, tenths
from game.engine.translation import phrase
from game.players.simulation import Result, Series, interval
from game.scenario.catalogue import load_scenario


def simulate(arguments: Namespace) -> int:
    scenario = load_scenario(arguments.scenario)
    series = Series(scenario, arguments.players, arguments.save_to)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    results: list[Result] = []
    status = 0
    started = time.perf_counter()
    try:
        with closing(series.results(seeds, arguments.jobs or os.cpu_count() or 1)) as coming:
            for result in tracked(coming, len(seeds), phrase("lab-fighting")):
                results.append(result)
    except KeyboardInterrupt:
        print_error(phrase("lab-stopped", done=len(results), total=len(seeds)))
        status = 130
    except BrokenProcessPool:
        print_error(phrase("lab-worker-died", done=len(results), total=len(seeds)))
        status = 1
    seconds = time.perf_counter() - started
    results.sort(key=lambda result: result.seed)
    for result in results:
        if result.failure:
            print(result.failure, end="", file=sys.stderr)
            print_error(phrase("lab-failed", seed=str(result.seed), path=result.saved_as))
            status = 1
    results = [result for result in results if not result.failure]
    if arguments.json:
        print_json({"seconds": seconds, "games": [_row(scenario, result) for result in results]})
    elif results:
        _summarise(scenario, arguments.players, results, seconds)
    return status


def _row(scenario: Scenario, result: Result) -> dict[str, object]:
    return {
        "seed": result.seed,
        "winner": None if result.winner is None else scenario.sides[result.winner].name,
        "turns": result.turns,
        "decisions": result.decisions,
        "actions": result.actions,
        "digest": result.digest,
        "losses": [round(loss, 4) for loss in result.losses],
    }


def _summarise(
    scenario: Scenario, players: tuple[str, str], results: list[Result], seconds: float
) -> None:
    def rate(winner: Side | None) -> tuple[object, ...]:
        wins = sum(result.winner is winner for result in results)
        low, high = (f"{end:.0%}" for end in interval(wins, len(results)))
        return wins, f"{wins / len(results):.0%}", phrase("lab-interval", low=low, high=high)

    print_words(phrase("lab-title", title=scenario.title, count=len(results), s=tenths(seconds)))
    rows = [
        (scenario.sides[s].name, players[s], *rate(s), f"{fmean(r.losses[s] for r in results):.0%}")
        for s in Side
    ]
    headings = ("side", "player", "wins", "rate", "interval", "losses")
    print_table(headings, [*rows, (phrase("lab-drawn"), "", *rate(None), "")])
    turns = [result.turns for result in results]
    usual = decimal(f"{median(turns):g}")
    print_words(phrase("lab-length", median=usual, least=min(turns), most=max(turns)))
