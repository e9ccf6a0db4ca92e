"""Many headless battles, on every core. Each depends on its own seed alone."""

import math
import multiprocessing
import traceback
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass
from itertools import islice
from multiprocessing.process import BaseProcess
from pathlib import Path

from game.common.forces import share_lost
from game.common.plot.chronicle import Chronicle
from game.engine.events import ACTIONS
from game.engine.ids import Side
from game.engine.match import Match
from game.engine.parts import Outcome
from game.engine.scenario_model import Scenario
from game.engine.text import Text
from game.files import portable_name
from game.players import workers
from game.players.player import fight, player
from game.saves.library import new_path, saves_folder
from game.saves.parcels import unwrapped, wrapped
from game.saves.saved import Saved
from game.saves.writing import write_save
from game.scenario.catalogue import load_scenario

# Windows cannot wait on more processes than this.
MOST_WORKERS = 61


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
    reason: Text | None = None
    # The scenario's events that fired, each with its turn.
    fired: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Series:
    """`scenario` is a map's path, or a scenario that need have no file."""

    scenario: Path | Scenario
    players: tuple[str, str]
    save_to: Path | None = None

    def play(self, seed: int) -> Result:
        return self._packed().play(seed)

    def results(self, seeds: Sequence[int], jobs: int) -> Generator[Result, None, None]:
        """In the order that they finish. Raises `BrokenProcessPool` if a worker dies."""
        packed, jobs = self._packed(), min(jobs, len(seeds), MOST_WORKERS)
        if jobs <= 1:
            yield from map(packed.play, seeds)
            return
        others, waiting = set(multiprocessing.active_children()), iter(seeds)
        running: set[Future[Result]] = set()
        with workers.pool(jobs) as pool:
            try:
                while True:
                    more = islice(waiting, 2 * jobs - len(running))
                    running |= {pool.submit(packed.play, seed) for seed in more}
                    if not running:
                        return
                    done, running = wait(running, return_when=FIRST_COMPLETED)
                    yield from (future.result() for future in done)
            except BaseException:
                # Leaving the pool would wait for the battles in hand, and Ctrl-C means now.
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()
                raise

    def in_background(self, seeds: Sequence[int], jobs: int) -> "Background":
        play, pool = self._packed().play, workers.pool(min(jobs, len(seeds), MOST_WORKERS))
        others = set(multiprocessing.active_children())
        futures = [pool.submit(play, seed) for seed in seeds]
        return Background(pool, futures, set(multiprocessing.active_children()) - others)

    def _packed(self) -> "_PackedSeries":
        given = self.scenario
        scenario = given if isinstance(given, Scenario) else load_scenario(given)
        return _PackedSeries(wrapped(scenario), self.players, self.save_to)


@dataclass
class Background:
    """Battles under way, which nobody waits for."""

    pool: ProcessPoolExecutor
    running: list[Future[Result]]
    workers: set[BaseProcess]

    def finished(self) -> list[Result]:
        """Since it was last asked. Raises `BrokenProcessPool` if a worker has died."""
        done = [future for future in self.running if future.done()]
        self.running = [future for future in self.running if future not in done]
        return [future.result() for future in done]

    def stop(self) -> None:
        for worker in self.workers:
            worker.terminate()
        self.pool.shutdown()


@dataclass(frozen=True)
class _PackedSeries:
    """A series that can go to another process, with its scenario as a save holds it."""

    scenario: str
    players: tuple[str, str]
    save_to: Path | None

    def play(self, seed: int) -> Result:
        scenario = unwrapped(self.scenario)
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
            name = portable_name(f"{scenario.id[:60]}-{seed}.battle")
            path = (self.save_to or saves_folder()) / name
            path = new_path(path.parent, path.stem) if path.exists() else path
            write_save(Saved.of(match), path)
        entries = [node.entry for node in match.history.line]
        return Result(
            seed,
            match.state.winner,
            match.state.turn,
            sum(entry.answer is not None for entry in entries),
            sum(line.mark in ACTIONS for entry in entries for line in entry.lines),
            match.digest,
            tuple(float(share_lost(match.state, side)) for side in Side),
            failure,
            path,
            match.state.record(Outcome).reason,
            match.state.record(Chronicle).fired,
        )


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sensible near 0 and 1."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0, centre - half), min(1, centre + half)
