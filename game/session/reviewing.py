"""A battle's review, worked out in another process while the window goes on."""

from __future__ import annotations

from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from game.analysis.review import Review, review_of
from game.players.workers import Worker
from game.saves.parcels import Parcel
from game.saves.saved import Saved
from game.session.computer import Background


class Reviewing:
    def __init__(self, saved: Saved, background: Background) -> None:
        self._worker = Worker()
        self.review: Review | None = None
        # Whether its process died, so that there will be none.
        self.failed = False
        self.percent = 0
        scenario, entries = saved.history.scenario, [node.entry for node in saved.history.line]

        def send() -> Future[Review]:
            parcel = Parcel.of(scenario, entries)
            return self._worker.submit(partial(review_of, parcel, saved.table_dice))

        self._sending = background(send)

    @property
    def done(self) -> bool:
        return self.failed or self.review is not None

    def update(self) -> bool:
        """Returns whether there is anything new to show."""
        if self.done or not self._sending.done():
            return False
        job = self._sending.result()
        if not job.done():
            before, self.percent = self.percent, int(100 * self._worker.progress)
            return self.percent != before
        try:
            self.review = job.result()
        except BrokenProcessPool:
            self.failed = True
        self.close()
        return True

    def close(self) -> None:
        self._worker.close()
