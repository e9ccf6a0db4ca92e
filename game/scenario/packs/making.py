"""Gathers a scenario's files from wherever its map found them, and zips them."""

import io
import os
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.engine.translation import phrase
from game.errors import BadInput
from game.files import contents, is_file, portable_name, read_bytes, write_whole
from game.scenario import house_rules
from game.scenario.checker import Report, check
from game.scenario.finding import PACK_SUFFIX, is_pack
from game.scenario.kit import STANDARD_TABLES, TEMPLATES
from game.scenario.packs.opening import NO_PROJECT, as_any_system, refuse_too_much
from game.scenario.tiled import TiledMap
from game.scenario.tiled.documents import beside
from game.scenario.tiled.references import IMAGE, TAGS, references, renamed

# Where a file goes that was outside the map's folder.
_FOLDERS = {"tileset": "tilesets", "template": TEMPLATES, IMAGE: "art"}


def make_pack(scenario: Path, pack: Path) -> Report:
    """Returns the scenario's warnings. One that has errors is not packed."""
    if not is_pack(pack):
        raise BadInput(phrase("pack-needs-suffix", suffix=PACK_SUFFIX), pack)
    report = check(scenario)
    report.playable()
    assert report.tiled is not None
    files = _Gatherer(report.tiled).files()
    files |= {name: read_bytes(path) for name, path in report.named.items()}
    refuse_too_much({name: len(data) for name, data in files.items()}, pack)
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            # With no date, so that the same scenario always gives the same pack.
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    write_whole(pack, zipped.getvalue())
    return report


class _Gatherer:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled, self._map = tiled, _plain(tiled.path)
        self._names: dict[Path, str] = {}
        self._taken: set[str] = set()
        self._files: dict[str, bytes] = {}

    def files(self) -> dict[str, bytes]:
        self._add(self._map, "map")
        stem = Path(self._names[self._map]).stem
        for path in filter(is_file, house_rules.files_beside(self._map)):
            ending = path.name[len(self._map.stem) :].lower()
            self._files.setdefault(stem + ending, read_bytes(path))
        # The nearest project is the one that is read, so it goes beside the map.
        if (project := self._tiled.project) is not None and project.name != NO_PROJECT:
            self._files[portable_name(project.name)] = read_bytes(project)
        for path, tag in self._for_editing():
            with suppress(BadInput):
                self._add(path, tag)
        return self._files

    def _for_editing(self) -> Iterator[tuple[Path, str]]:
        """A kit's files that the map does not need, but that its next author will."""
        yield self._map.with_name(STANDARD_TABLES), IMAGE
        for path in contents(self._map.with_name(TEMPLATES)):
            if TAGS.get(path.suffix.lower()) == "template":
                yield path, "template"

    def _add(self, path: Path, tag: str) -> str:
        """Returns its name in the pack. One that is missing gets a name, but no entry."""
        if (name := self._names.get(path)) is not None:
            return name
        self._names[path] = name = self._place(path, tag)
        if is_file(path):
            new = {}
            for written, kind in references(path, tag):
                target = self._add(_plain(beside(path, written)), kind)
                relative = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(name)}")
                if relative != written:
                    new[written] = relative
            self._files[name] = renamed(path, new) if new else read_bytes(path)
        return name

    def _place(self, path: Path, tag: str) -> str:
        inside = path.is_relative_to(self._map.parent)
        parts = path.relative_to(self._map.parent).parts if inside else (_FOLDERS[tag], path.name)
        stem, suffix = posixpath.splitext("/".join(map(portable_name, parts)))
        names = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
        name = next(name for name in names if as_any_system(name) not in self._taken)
        self._taken.add(as_any_system(name))
        return name


def _plain(path: Path) -> Path:
    """With `..` worked out as Tiled does it, which follows no link."""
    return Path(os.path.abspath(path))  # noqa: PTH100
