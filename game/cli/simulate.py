"""The balance lab."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator
from statistics import fmean, median

from game.cli.output import print_json, print_table
from game.engine.ids import Side
from game.engine.scenario_model import Scenario
from game.players.simulation import Result, Series, interval
from game.scenario.catalogue import find, load_scenario


def simulate(arguments: Namespace) -> int:
    path = find(arguments.scenario)
    scenario = load_scenario(path)
    series = Series(path, arguments.players, arguments.save_to)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    started, results, status = time.perf_counter(), [], 0
    try:
        for result in _tracked(
            series.results(seeds, arguments.jobs or os.cpu_count() or 1), len(seeds)
        ):
            results.append(result)
    except KeyboardInterrupt:
        print(f"Stopped after {len(results)} of {len(seeds)} battles.", file=sys.stderr)
        status = 130
    seconds = time.perf_counter() - started
    results.sort(key=lambda result: result.seed)
    for result in results:
        if result.failure:
            failed = (
                f"The battle with seed {result.seed} failed, and is saved as {result.saved_as}."
            )
            print(result.failure, failed, sep="", file=sys.stderr)
            status = 1
    results = [result for result in results if not result.failure]
    if arguments.json:
        print_json({"seconds": seconds, "games": [_row(scenario, result) for result in results]})
    elif results:
        _summarise(scenario, arguments.players, results, seconds)
    return status


def _tracked(results: Iterable[Result], total: int) -> Iterator[Result]:
    if not sys.stderr.isatty():
        return iter(results)
    from rich.console import Console
    from rich.progress import track

    return iter(track(results, "Fighting", total, console=Console(stderr=True), transient=True))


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
        return (
            wins,
            f"{wins / len(results):.0%}",
            "{:.0%} to {:.0%}".format(*interval(wins, len(results))),
        )

    print(f"{scenario.title}: {len(results)} battles in {seconds:.1f} s")
    rows = [
        (scenario.sides[s].name, players[s], *rate(s), f"{fmean(r.losses[s] for r in results):.0%}")
        for s in Side
    ]
    headings = ("Side", "Player", "Wins", "Rate", "95% interval", "Mean losses")
    print_table(headings, [*rows, ("Drawn", "", *rate(None), "")])
    turns = [result.turns for result in results]
    print(f"Length: {median(turns):g} turns (median), from {min(turns)} to {max(turns)}")
