"""Opens a save, or as much of a damaged one as is whole. It never writes."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.engine.history import History
from game.engine.rerun import open_procedure
from game.engine.translation import phrase
from game.errors import BadInput, reason_of
from game.files import is_file, read_bytes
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
        fix = phrase("save-restore")
        if whole is not None:
            fix = phrase("save-partly-whole", count=len(whole.history.line))
        super().__init__(phrase("save-damaged", cause=cause, fix=fix), path)
        self.whole = whole


def is_save(path: Path) -> bool:
    """By its name or, for one that has been renamed, its first bytes."""
    if path.suffix.lower() == SUFFIX or not is_file(path):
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
        raise DamagedSave(
            path, unpacked.fault or phrase("save-in-scenario", cause=_cause(error))
        ) from None
    saved = Saved(history, head.seed, head.table_dice, torn=unpacked.torn, format=number)
    fault = _restore(saved, records) or ("" if unpacked.torn else unpacked.fault)
    try:
        open_procedure(history)
    except ValueError:
        raise DamagedSave(path, fault or phrase("save-no-battle")) from None
    if fault:
        raise DamagedSave(path, fault, saved)
    if number == FORMAT and not saved.torn:
        saved.source = Source(path, len(data), unpacked.checksum, saved.extent)
    return saved


def _unpack(path: Path, data: bytes) -> Unpacked:
    foreign = BadInput(phrase("not-a-save"), path)
    if not data.startswith(GZIP):
        raise foreign if data else DamagedSave(path, phrase("save-empty"))
    try:
        unpacked = unpack(data)
    except TooLarge:
        raise BadInput(phrase("save-too-large"), path) from None
    match unpacked.first:
        case {"format": int(number)} if number > FORMAT:
            raise BadInput(phrase("save-newer", format=str(number)[:20], newest=FORMAT), path)
        case {"format": int(number), "scenario": _} if number > 0:
            return unpacked
        case None if unpacked.fault and not unpacked.edited:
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
            return phrase("save-in-line", line=str(line), cause=_cause(error))
        if (notes := stored.notes) is not None:
            saved.name, saved.computer, saved.lesson = notes.name, notes.computer, notes.lesson
            saved.bookmarks, saved.paces = dict(notes.bookmarks), notes.paces
            saved.real_dice, saved.goals_met = notes.real_dice, notes.goals_met
            saved.levels = notes.levels
            saved.habits = {(each.side, each.kind): each.habit for each in notes.habits}
    return ""


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError) and (place := error.errors()[0]["loc"]):
        return phrase("save-bad-value", name=".".join(map(str, place)))
    return reason_of(error) or phrase("save-malformed")
