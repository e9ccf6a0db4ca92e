"""Opens a stranger's pack into a private folder, having made sure that it keeps to itself."""

import atexit
import posixpath
import shutil
import stat
import tempfile
import unicodedata
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.engine.spelling import quoted
from game.engine.text import Phrase
from game.engine.translation import Words, phrase
from game.errors import BadInput
from game.files import MOST_BYTES, cause, is_file, portable_name
from game.scenario.finding import is_pack, only_map_in
from game.scenario.tiled.documents import beside
from game.scenario.tiled.references import TAGS, references

MOST_FILES = 5000
MOST_PACK_BYTES = 4 * MOST_BYTES
# It lies above an opened pack, so that the search for a map's project finds none from elsewhere.
NO_PROJECT = "no-project.tiled-project"
_MEGABYTE = 1024 * 1024


class Opened(NamedTuple):
    """The files in `folder` last as long as the process."""

    pack: Path
    folder: Path
    map: Path

    def outside(self, message: str) -> Phrase:
        """A message that names the pack, in place of the private folder."""
        old, new = str(self.folder), str(self.pack)
        return Phrase(lambda language: Words(language).verbatim(message).replace(old, new))


def map_of(path: Path) -> Path:
    """The map in a pack; any other path as it is."""
    return opened(path).map if is_pack(path) else path


def opened(pack: Path) -> Opened:
    """Raises `BadInput`, and then leaves nothing on disk."""
    try:
        if not is_file(pack):
            raise BadInput(phrase("no-such-file"), pack)
        facts = pack.stat()
        if facts.st_size > MOST_PACK_BYTES:
            raise BadInput(_too_large(), pack)
        folder, map = _inflated(pack.absolute(), facts.st_mtime_ns, facts.st_size)
    except BadInput as error:
        raise BadInput(error.reason, pack) from None
    except OSError as error:
        raise BadInput(phrase("unreadable", cause=cause(error)), pack) from None
    return Opened(pack, folder, map)


def refuse_too_much(sizes: dict[str, int], pack: Path) -> None:
    if len(sizes) > MOST_FILES:
        raise BadInput(phrase("pack-too-many-files", most=MOST_FILES), pack)
    for name, size in sizes.items():
        if size > MOST_BYTES:
            most = MOST_BYTES // _MEGABYTE
            raise BadInput(phrase("pack-file-too-large", name=quoted(name), most=most), pack)
    if sum(sizes.values()) > MOST_PACK_BYTES:
        raise BadInput(_too_large(), pack)


def _too_large() -> Phrase:
    return phrase("pack-too-large", most=MOST_PACK_BYTES // _MEGABYTE)


@cache
def _inflated(pack: Path, *stamp: int) -> tuple[Path, Path]:
    private = Path(tempfile.mkdtemp(prefix="triarii-"))
    folder = private / "pack"
    try:
        (private / NO_PROJECT).write_text("{}", encoding="utf-8")
        _extract(pack, folder)
        map = _confined_map(pack, folder)
    except BaseException:
        shutil.rmtree(private, ignore_errors=True)
        raise
    atexit.register(shutil.rmtree, private, ignore_errors=True)
    return folder, map


def _extract(pack: Path, folder: Path) -> None:
    try:
        with pack.open("rb") as file, ZipFile(file) as archive:
            entries = _entries(archive, pack)
            refuse_too_much({name: entry.file_size for name, entry in entries.items()}, pack)
            for name, entry in entries.items():
                (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
                # In pieces, since an entry may inflate to far more than it says.
                with archive.open(entry) as source, path.open("xb") as target:
                    shutil.copyfileobj(source, target)
    except (BadZipFile, EOFError, NotImplementedError, RuntimeError, ValueError, zlib.error):
        raise BadInput(phrase("pack-damaged"), pack) from None


def _entries(archive: ZipFile, pack: Path) -> dict[str, ZipInfo]:
    """Its files, by where they go."""
    found, folders = dict[str, ZipInfo](), set[str]()
    for entry in archive.infolist():
        name = posixpath.normpath(entry.filename.replace("\\", "/"))
        parts, shown = name.split("/"), quoted(entry.filename)
        if _leaves(name) or stat.S_ISLNK(entry.external_attr >> 16):
            raise BadInput(phrase("pack-entry-outside", name=shown), pack)
        if entry.filename.endswith(("/", "\\")) or _is_litter(parts):
            continue
        if any(part != portable_name(part) for part in parts):
            raise BadInput(phrase("pack-bad-name", name=shown), pack)
        # The other methods cannot be inflated a little at a time.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & 1:
            raise BadInput(phrase("pack-not-plain", name=shown), pack)
        if name in found:
            raise BadInput(phrase("pack-twice", name=shown), pack)
        found[name] = entry
        folders.update(as_any_system(posixpath.join(*parts[:n])) for n in range(1, len(parts)))
    for name in found:
        if as_any_system(name) in folders:
            raise BadInput(phrase("pack-twice", name=quoted(name)), pack)
        folders.add(as_any_system(name))
    return found


def as_any_system(name: str) -> str:
    """The same for two names that Windows or macOS would take for one."""
    return unicodedata.normalize("NFC", name).casefold()


def _is_litter(parts: list[str]) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in parts)


def _leaves(name: str) -> bool:
    """Whether a path from a folder, with its `..` worked out, ends outside that folder."""
    return bool(PureWindowsPath(name).anchor) or name.split("/")[0] == ".."


def _confined_map(pack: Path, folder: Path) -> Path:
    """The map, if no document names a file outside the pack. It looks at none that is outside."""
    try:
        map = only_map_in(folder)
    except BadInput:
        raise BadInput(phrase("pack-not-one-map"), pack) from None
    if is_pack(map):
        raise BadInput(phrase("pack-not-one-map"), pack)
    others = ((path, TAGS.get(path.suffix.lower())) for path in sorted(folder.rglob("*")))
    documents = [(map, "map"), *((path, tag) for path, tag in others if tag and path != map)]
    seen = set(documents)
    for path, tag in documents:
        named, name = [], path.relative_to(folder)
        # One that cannot be read names nothing, and the checker tells of it.
        with suppress(BadInput):
            named = references(path, tag)
        for written, kind in named:
            plain = written.replace("\\", "/")
            target = posixpath.normpath(posixpath.join(name.parent.as_posix(), plain))
            if _leaves(plain if PureWindowsPath(plain).anchor else target):
                names = {"name": quoted(name.as_posix()), "target": quoted(written)}
                raise BadInput(phrase("pack-points-outside", **names), pack)
            if (document := (beside(folder / "-", target), kind)) not in seen:
                seen.add(document)
                documents.append(document)
    return map
