"""Turns a battle into records: all of it, or just what is new since the last time."""

from pathlib import Path

from game.files import write_whole
from game.saves import scenarios
from game.saves.container import pack
from game.saves.entries import Ledger
from game.saves.saved import Saved, Written
from game.saves.schema import FORMAT, Header, StoredRecord


class Recorder:
    """Remembers how much of a battle it has already given out."""

    def __init__(self, saved: Saved, written: Written | None = None) -> None:
        self._saved = saved
        self._ledger = Ledger(saved.history)
        self.written = written or Written()

    def news(self) -> list[str]:
        """JSON objects, one for each line still to be written."""
        before, now = self.written, self._saved.extent
        nodes = self._saved.history.nodes[before.entries :]
        records = [StoredRecord(entry=self._ledger.store(node)) for node in nodes]
        if now.head != (nodes[-1].number if nodes else before.head):
            records.append(StoredRecord(head=now.head))
        if now.notes != before.notes:
            records.append(StoredRecord(notes=now.notes))
        header = [] if before.entries else [_header(self._saved)]
        self.written = now
        return header + [record.model_dump_json(exclude_defaults=True) for record in records]


def write_save(saved: Saved, path: Path) -> None:
    """Write a whole save. Raises OSError, leaving any file that was there as it was."""
    write_whole(path, pack(Recorder(saved).news(), 0)[0])


def _header(saved: Saved) -> str:
    scenario = scenarios.store(saved.history.scenario)
    header = Header(format=FORMAT, seed=saved.seed, table_dice=saved.table_dice, scenario=scenario)
    return header.model_dump_json()
