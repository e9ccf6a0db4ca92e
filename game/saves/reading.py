"""Opens a save, or as much of a damaged one as is whole. It never writes."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.engine.history import History
from game.engine.rerun import open_procedure
from game.errors import BadInput
from game.files import read_bytes
from game.saves import scenarios
from game.saves.container import GZIP, TooLarge, Unpacked, unpack
from game.saves.entries import Ledger, numbered
from game.saves.migrations import migrate
from game.saves.saved import Saved, Source
from game.saves.schema import FORMAT, Header, StoredRecord

SUFFIX = ".battle"
_MALFORMED = (ValueError, LookupError, TypeError, RecursionError)


class DamagedSave(BadInput):
    """`whole` is the battle up to the damage, if any of it can be read."""

    def __init__(self, path: Path, cause: str, whole: Saved | None = None) -> None:
        fix = "Restore it from a copy."
        if whole is not None:
            count = len(whole.history.line)
            fix = (
                f"Its first {count} entries are whole, and the game's library offers to open them."
            )
        super().__init__(f"{path}: the save is damaged: {cause}. {fix}")
        self.whole = whole


def is_save(path: Path) -> bool:
    """By its name or, for one that has been renamed, its first bytes."""
    if path.suffix.lower() == SUFFIX or not path.is_file():
        return path.suffix.lower() == SUFFIX
    try:
        with path.open("rb") as file:
            return file.read(len(GZIP)) == GZIP
    except OSError:
        return False


def read_save(path: Path) -> Saved:
    """Raises `BadInput`. A last autosave cut off in mid-write is dropped, and `torn` is set."""
    data = read_bytes(path)
    unpacked = _unpack(path, data)
    number = unpacked.first["format"]
    try:
        header, *records = migrate(unpacked.records, FORMAT)
        head = Header.model_validate(header)
        history = History(scenarios.restore(head.scenario))
    except _MALFORMED as error:
        raise DamagedSave(path, unpacked.fault or f"its scenario: {_cause(error)}") from None
    saved = Saved(history, head.seed, head.table_dice, torn=unpacked.torn, format=number)
    fault = _restore(saved, records) or ("" if unpacked.torn else unpacked.fault)
    try:
        open_procedure(history)
    except ValueError:
        raise DamagedSave(path, fault or "it holds no battle") from None
    if fault:
        raise DamagedSave(path, fault, saved)
    if number == FORMAT and not saved.torn:
        saved.source = Source(path, len(data), unpacked.checksum, saved.extent)
    return saved


def _unpack(path: Path, data: bytes) -> Unpacked:
    foreign = BadInput(f"{path}: this is not a Triarii save. Choose a {SUFFIX} file that it wrote.")
    if not data.startswith(GZIP):
        raise foreign if data else DamagedSave(path, "it is empty")
    try:
        unpacked = unpack(data)
    except TooLarge:
        raise BadInput(f"{path}: it inflates past the limit of 64 MB, so it is no save.") from None
    match unpacked.first:
        case {"format": int(number)} if number > FORMAT:
            raise BadInput(
                f"{path}: it is in save format {number}, and this version reads up to {FORMAT}. "
                "Update Triarii to open it."
            )
        case {"format": int(number), "scenario": _} if number > 0:
            return unpacked
        case None if unpacked.fault and not unpacked.fault.startswith("line"):
            raise DamagedSave(path, unpacked.fault)
    raise foreign


def _restore(saved: Saved, records: list[dict[str, Any]]) -> str:
    """Returns what is wrong with the first record that cannot be read, if there is one."""
    ledger = Ledger(saved.history)
    for line, record in enumerate(records, 2):
        try:
            stored = StoredRecord.model_validate(record)
            if stored.entry is not None:
                ledger.restore(stored.entry)
            if stored.head is not None:
                saved.history.move_to(numbered(saved.history, stored.head))
        except _MALFORMED as error:
            return f"line {line}: {_cause(error)}"
        if (notes := stored.notes) is not None:
            saved.name, saved.computer, saved.lesson = notes.name, notes.computer, notes.lesson
            saved.bookmarks = dict(notes.bookmarks)
            saved.habits = {(each.side, each.kind): each.habit for each in notes.habits}
    return ""


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg'].lower()}"
    return str(error) if isinstance(error, ValueError) else "it is not laid out as a save is"
