"""Keeps a battle's file up to date, one appended gzip member at a time, off the frame thread."""

import os
import tempfile
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.engine.translation import joined
from game.files import cause, write_whole
from game.saves.container import pack
from game.saves.library import new_path, saves_folder
from game.saves.saved import Saved, Source, Written
from game.saves.writing import Recorder


class Autosave:
    """Call `save` after every change. If `trouble` is set, the battle is in memory only."""

    def __init__(self, saved: Saved) -> None:
        self.saved = saved
        self.trouble = ""
        self._folder = saves_folder()
        self._file = saved.source
        self._recorder = Recorder(saved, saved.source.written if saved.source else None)
        # Only the worker touches these: the file as it should be, and its checksum.
        self._members: list[bytes] = []
        self._checksum = 0
        self._worker = ThreadPoolExecutor(1, "autosave")
        if saved.source is not None:
            self._adopt(saved.source)

    @property
    def path(self) -> Path | None:
        return None if self._file is None else self._file.path

    def save(self) -> None:
        if (records := self._recorder.news()) or self.trouble:
            self._worker.submit(self._write, records, self._recorder.written)

    def move_to(self, folder: Path) -> None:
        """Go on in a new file in another folder."""
        self.flush()
        self._folder, self._file = folder, None
        self._worker.submit(self._write, self._recorder.news(), self._recorder.written)
        self.flush()

    def flush(self) -> None:
        self._worker.submit(int).result()

    def close(self) -> None:
        self.save()
        self.flush()
        self.saved.source = None if self.trouble else self._file

    def _adopt(self, source: Source) -> None:
        with suppress(OSError):
            if len(data := source.path.read_bytes()) >= source.size:
                self._members, self._checksum = [data[: source.size]], source.checksum
                return
        self._file, self._recorder = None, Recorder(self.saved)

    def _write(self, records: list[str], written: Written) -> None:
        if records:
            member, self._checksum = pack(records, self._checksum)
            self._members.append(member)
        data = b"".join(self._members)
        try:
            if self._file is None or not _append(self._file, data):
                path = new_path(self._folder, self.saved.history.scenario.id)
                write_whole(path, data)
            else:
                path = self._file.path
        except OSError as error:
            self.trouble = joined(": ", self.path or self._folder, cause(error))
        else:
            self._file, self.trouble = Source(path, len(data), self._checksum, written), ""


def _append(file: Source, data: bytes) -> bool:
    """False if the file is not ours to add to: gone, read-only, or written by another copy."""
    try:
        handle = file.path.open("r+b", buffering=0)
    except (FileNotFoundError, PermissionError):
        return False
    with handle, _turn_at(file.path):
        if handle.seek(0, os.SEEK_END) != file.size:
            return False
        try:
            rest = memoryview(data)[file.size :]
            while rest:
                rest = rest[handle.write(rest) :]
            os.fsync(handle.fileno())
        except OSError:
            handle.truncate(file.size)
            raise
    return True


@contextmanager
def _turn_at(path: Path) -> Iterator[None]:
    """Two copies of the game take turns at a file. Not getting the lock must not stop a save."""
    # Imported here, on the worker, because it brings in asyncio and would slow the launch.
    from filelock import FileLock

    name = f"triarii-{zlib.crc32(os.fsencode(path.resolve())) % 16}.lock"
    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(FileLock(Path(tempfile.gettempdir()) / name, timeout=5))
        yield
