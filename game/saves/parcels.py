"""A scenario or a line of play as text, for sending to another process."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.history import Entry, History
from game.engine.scenario_model import Scenario
from game.saves import scenarios
from game.saves.entries import Ledger
from game.saves.schema import StoredEntry, StoredScenario


@lru_cache(maxsize=1)
def wrapped(scenario: Scenario) -> str:
    return scenarios.store(scenario).model_dump_json()


@lru_cache(maxsize=1)
def unwrapped(stored: str) -> Scenario:
    """The same one each time, so that what has been worked out about it is kept."""
    return scenarios.restore(StoredScenario.model_validate_json(stored))


class Parcel(NamedTuple):
    scenario: str
    entries: tuple[str, ...]

    @classmethod
    def of(cls, scenario: Scenario, entries: Iterable[Entry]) -> "Parcel":
        ledger = Ledger(history := History(scenario))
        stored = (ledger.store(history.add(entry)) for entry in entries)
        texts = tuple(each.model_dump_json(exclude_defaults=True) for each in stored)
        return cls(wrapped(scenario), texts)

    def opened(self) -> History:
        ledger = Ledger(history := History(unwrapped(self.scenario)))
        for entry in self.entries:
            ledger.restore(StoredEntry.model_validate_json(entry))
        return history
