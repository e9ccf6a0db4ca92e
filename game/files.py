"""Reads the files that people write, however their editor saved them, and writes ours safely."""

import codecs
import os
import tempfile
from pathlib import Path

from game.errors import BadInput

MOST_BYTES = 64 * 1024 * 1024


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f"{path}: this is a folder. Name a file inside it.")
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: this is not an ordinary file.")
        if path.stat().st_size > MOST_BYTES:
            raise BadInput(f"{path}: the file is larger than the limit of 64 MB.")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadInput(f"{path}: there is no such file. Check the name and folder.") from None
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: the file cannot be read ({cause(error)}).") from None


def read_text(path: Path) -> str:
    """The text with plain newlines, from UTF-8 or from UTF-16 with a byte order mark."""
    data = read_bytes(path)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        # Guessing among the old code pages would garble names without a word.
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}: line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file so that, whenever the process dies, it holds either the old or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".writing-")
    temporary = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.chmod(0o644)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def cause(error: Exception) -> str:
    """An error in a few words, without its number."""
    return (getattr(error, "strerror", None) or str(error)).lower()
