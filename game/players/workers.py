"""Other processes, which end with this one."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from ctypes import c_double
from multiprocessing.process import BaseProcess
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

# A job says how far it has got, from 0 to 1, and hears whether its answer is wanted at once.
Pulse: TypeAlias = Callable[[float], bool]

_SPAWN = multiprocessing.get_context("spawn")
# The places in the memory that a worker shares with its parent.
_PROGRESS, _HURRIED = 0, 1
_shared: Any = None


def pool(jobs: int, shared: object = None) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(jobs, _SPAWN, _serve, (shared,))


class Worker:
    """One process for long jobs, started when first needed. Any thread may use it."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._shared: Any = [0.0, 0.0]
        self._jobs, self._closed, self._lock = 0, False, threading.Lock()

    @property
    def progress(self) -> float:
        return float(self._shared[_PROGRESS])

    def submit(self, job: Callable[[Pulse], T]) -> Future[T]:
        """Any earlier job is hurried. If the process dies, the future has `BrokenProcessPool`."""
        with self._lock:
            if self._closed:
                raise BrokenProcessPool
            self.hurry()
            self._jobs += 1
            self._shared[_PROGRESS] = 0
            if self._pool is not None:
                with suppress(BrokenProcessPool):
                    return self._pool.submit(_work, job, self._jobs)
            self._shared = _SPAWN.RawArray(c_double, 2)
            others, self._pool = set(multiprocessing.active_children()), pool(1, self._shared)
            future = self._pool.submit(_work, job, self._jobs)
            self._processes = set(multiprocessing.active_children()) - others
            return future

    def hurry(self) -> None:
        self._shared[_HURRIED] = self._jobs

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._processes:
                process.terminate()
            if self._pool is not None:
                self._pool.shutdown()


def _work(job: Callable[[Pulse], T], number: int) -> T:
    def pulse(progress: float) -> bool:
        hurried = bool(_shared[_HURRIED] >= number)
        if not hurried:
            _shared[_PROGRESS] = progress
        return hurried

    return job(pulse)


def _serve(shared: object) -> None:
    """Readies a worker. Ctrl-C is for the parent, which prints what has finished."""
    global _shared
    _shared = shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """An executor's workers would wait for ever on a parent that was killed."""
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)
