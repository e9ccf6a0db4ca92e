"""Reads the files that people write, however their editor saved them, and writes ours safely."""

import codecs
import errno
import os
import re
import tempfile
import time
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.engine.translation import phrase
from game.errors import BadInput

MOST_BYTES = 64 * 1024 * 1024

_CAUSES = {
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.ENOENT: "missing",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EROFS: "read-only",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "not-a-folder",
    errno.EEXIST: "exists",
    errno.ENAMETOOLONG: "long-name",
    errno.EINVAL: "bad-name",
    errno.EIO: "device",
}
# Windows' errors for a file that a virus scanner, an indexer or a sync client has open.
_HELD_OPEN = (5, 32, 33)
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.3, 0.6)
_REFUSED_CHARACTERS = re.compile(r'[<>:"/\\|?*\x00-\x1f]+')
_DEVICE_NAME = re.compile(
    r"^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.I
)


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(phrase("is-a-folder"), path)
        if path.exists() and not path.is_file():
            raise BadInput(phrase("not-a-file"), path)
        if path.stat().st_size > MOST_BYTES:
            raise BadInput(phrase("file-too-large"), path)
        return path.read_bytes()
    except FileNotFoundError:
        raise BadInput(phrase("no-such-file"), path) from None
    except (OSError, ValueError) as error:
        raise BadInput(phrase("unreadable", cause=cause(error)), path) from None


def read_text(path: Path) -> str:
    """The text with plain newlines, from UTF-8 or from UTF-16 with a byte order mark."""
    data = read_bytes(path)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        # Guessing among the old code pages would garble names without a word.
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(phrase("not-utf-8", line=str(line)), path) from None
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
        move(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """Fill a folder. If any file is in the way, nothing is written."""
    if folder.is_file():
        raise BadInput(phrase("kit-is-a-file"), folder)
    for name in files:
        path, way = folder / name, [folder / each for each in Path(name).parents[:-1]]
        blocked = [each for each in way if each.is_symlink() or each.is_file()]
        if blocked or path.exists() or path.is_symlink():
            raise BadInput(phrase("kit-exists"), next(iter(blocked), path))
    for name, data in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(data)


def move(path: Path, target: Path) -> Path:
    """`Path.replace`, which waits up to a second for Windows to let go of either file."""
    for seconds in _RETRY_SECONDS:
        try:
            return path.replace(target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        time.sleep(seconds)
    return path.replace(target)


def cause(error: Exception) -> str:
    """An error in a few words, without its number."""
    if isinstance(error, OSError):
        key = _CAUSES.get(error.errno or 0)
        return phrase(f"os-{key}") if key else (error.strerror or str(error)).lower()
    return phrase("os-bad-name")


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, false too where we may not look."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def contents(folder: Path) -> list[Path]:
    """What a person sees in a folder: not the `._` files and others that systems leave about."""
    with suppress(OSError, ValueError):
        return sorted(p for p in folder.iterdir() if not p.name.startswith((".", "__MACOSX")))
    return []


def same_name(first: str, second: str) -> bool:
    """Whether Windows or macOS would take two names for one file."""
    first, second = (unicodedata.normalize("NFC", name).casefold() for name in (first, second))
    return first == second


def in_any_case(path: Path) -> Path:
    """The file that a path finds on Windows or macOS. The path itself if none or several do."""
    if is_file(path):
        return path
    found = Path()
    for part in path.parts:
        if is_folder(found / part) or is_file(found / part):
            found /= part
            continue
        alike = [each for each in contents(found) if same_name(each.name, part)]
        if len(alike) != 1:
            return path
        found = alike[0]
    return found


def typed_path(typed: str) -> Path:
    """A path as it is typed or pasted: Explorer's "Copy as path" puts quotes around it."""
    text = typed.strip()
    if len(text) > 1 and text[0] + text[-1] in ('""', "''", "“”", "‘’", "«»"):
        text = text[1:-1].strip()
    return Path(os.path.expanduser(text))  # noqa: PTH111


def portable_name(name: str) -> str:
    """A file name that every system takes, and none hides.

    >>> portable_name("Cannae: why?.battle"), portable_name("con.battle")
    ('Cannae- why-.battle', 'con-.battle')
    """
    plain = _REFUSED_CHARACTERS.sub("-", name).strip(". ") or "-"
    return _DEVICE_NAME.sub(r"\1-", plain)


def numbered(name: str) -> Iterator[str]:
    """The name, and then the same with 2, 3 and so on."""
    return (name + f" {number}" * (number > 1) for number in count(1))


def unused(folder: Path, name: str, ending: str = "") -> Path:
    """A path for a new file or folder, numbered if the name is taken."""
    stem, taken = portable_name(name[:80]), [path.name for path in contents(folder)]
    names = (each + ending for each in numbered(stem))
    return folder / next(new for new in names if not any(same_name(new, old) for old in taken))
