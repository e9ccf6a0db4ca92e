"""Turns a battle into records: all of it, or just what is new since the last time."""

from pathlib import Path

from game.files import write_whole
from game.saves import scenarios
from game.saves.container import pack
from game.saves.entries import Ledger
from game.saves.saved import Saved
from game.saves.schema import FORMAT, Header, Notes, StoredHabit, StoredRecord


class Recorder:
    """Remembers how much of a battle it has already given out."""

    def __init__(self, saved: Saved, *, up_to_date: bool = False) -> None:
        self._saved = saved
        self._ledger = Ledger(saved.history)
        self._entries = len(saved.history.nodes) if up_to_date else 0
        self._head = saved.history.head.number if up_to_date else None
        self._notes = _notes(saved) if up_to_date else Notes()

    def news(self) -> list[str]:
        """JSON objects, one for each line still to be written."""
        saved, history = self._saved, self._saved.history
        header = [] if self._entries else [_header(saved)]
        records = []
        for node in history.nodes[self._entries :]:
            records.append(StoredRecord(entry=self._ledger.store(node)))
            self._entries, self._head = node.number + 1, node.number
        if self._head != history.head.number:
            self._head = history.head.number
            records.append(StoredRecord(head=self._head))
        if self._notes != (notes := _notes(saved)):
            self._notes = notes
            records.append(StoredRecord(notes=notes))
        return header + [record.model_dump_json(exclude_defaults=True) for record in records]


def write_save(saved: Saved, path: Path) -> None:
    """Write a whole save. Raises OSError, leaving any file that was there as it was."""
    write_whole(path, pack(Recorder(saved).news(), 0)[0])


def _header(saved: Saved) -> str:
    scenario = scenarios.store(saved.history.scenario)
    header = Header(format=FORMAT, seed=saved.seed, table_dice=saved.table_dice, scenario=scenario)
    return header.model_dump_json()


def _notes(saved: Saved) -> Notes:
    habits = (StoredHabit(side=s, kind=kind, habit=h) for (s, kind), h in saved.habits.items())
    bookmarks = tuple(saved.bookmarks.items())
    return Notes(
        name=saved.name, habits=tuple(habits), bookmarks=bookmarks, computer=saved.computer
    )
