"""Many headless battles, on every core. Each depends on its own seed alone."""

import math
import multiprocessing
import signal
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.engine.events import ACTIONS
from game.engine.ids import Side
from game.engine.match import Match, opening_state
from game.engine.scenario_model import Scenario
from game.players.player import fight, player
from game.saves.library import new_path, saves_folder
from game.saves.saved import Saved
from game.saves.writing import write_save
from game.scenario.catalogue import load_scenario


@dataclass(frozen=True)
class Result:
    seed: int
    winner: Side | None
    turns: int
    decisions: int
    actions: int
    digest: str
    # The share of each side's strength that it lost.
    losses: tuple[float, ...]
    # The traceback and the save, if the battle raised.
    failure: str = ""
    saved_as: Path | None = None


@dataclass(frozen=True)
class Series:
    scenario: Path
    players: tuple[str, str]
    save_to: Path | None = None

    def play(self, seed: int) -> Result:
        scenario = _scenario(self.scenario)
        match = Match.start(scenario, seed)
        tactics = [player(self.players[side], scenario.rules, f"{seed} {side}") for side in Side]
        failure = ""
        try:
            for _ in fight(match, tactics):
                pass
        except Exception:
            failure = traceback.format_exc()
        path = None
        if self.save_to is not None or failure:
            path = (self.save_to or saves_folder()) / f"{scenario.id}-{seed}.battle"
            path = new_path(path.parent, path.stem) if path.exists() else path
            write_save(Saved.of(match), path)
        entries = [node.entry for node in match.history.line]
        strength, start = scenario.rules.presenter.strength, opening_state(scenario)
        return Result(
            seed,
            match.state.winner,
            match.state.turn,
            sum(entry.answer is not None for entry in entries),
            sum(line.mark in ACTIONS for entry in entries for line in entry.lines),
            match.digest,
            tuple(1 - strength(match.state, side) / max(1, strength(start, side)) for side in Side),
            failure,
            path,
        )

    def results(self, seeds: Sequence[int], jobs: int) -> Iterator[Result]:
        """In the order that they finish."""
        jobs = min(jobs, len(seeds))
        if jobs <= 1:
            yield from map(self.play, seeds)
            return
        # Ctrl-C is for the parent, which prints what has finished and then ends the pool.
        deaf = (signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf) as pool:
            yield from pool.imap_unordered(self.play, seeds)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sensible near 0 and 1."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0, centre - half), min(1, centre + half)


@cache
def _scenario(path: Path) -> Scenario:
    return load_scenario(path)
