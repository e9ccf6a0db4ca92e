"""Finds the maps and packs in a folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.engine.translation import phrase
from game.errors import BadInput
from game.files import contents, is_folder, read_text

MAP_SUFFIXES = (".tmx", ".tmj")
PACK_SUFFIX = ".triarii"
# Tiled offers these too, but so do its tilesets and many other programs.
_SHARED_SUFFIXES = (".json", ".xml")
_A_MAP = re.compile(r'"type"\s*:\s*"map"|<map\s')
# How many folders down a map is looked for. Unzipping adds one or two.
_DEEPEST = 4


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == PACK_SUFFIX and not is_folder(path)


def only_map_in(folder: Path) -> Path:
    found = [path for path in scenarios_in(folder) if path.suffix.lower() != ".zip"]
    # An author keeps the pack that he made beside its map.
    maps = [path for path in found if not is_pack(path)] or found
    if not maps:
        raise BadInput(phrase("no-map-in-folder"), folder)
    chosen = [path for path in maps if path.stem.lower() == "scenario"] or maps
    if len(chosen) > 1:
        names = [path.relative_to(folder).as_posix() for path in chosen]
        raise BadInput(phrase("several-maps", names=names), folder)
    return chosen[0]


def scenarios_in(folder: Path, depth: int = _DEEPEST) -> Iterator[Path]:
    """A plain zip counts until it is unpacked, so that its owner is told to unpack it."""
    for path in contents(folder):
        suffix = path.suffix.lower()
        if is_folder(path):
            yield from scenarios_in(path, depth - 1) if depth else ()
        elif suffix == ".zip":
            if depth == _DEEPEST and not is_folder(path.with_suffix("")):
                yield path
        elif suffix in (*MAP_SUFFIXES, PACK_SUFFIX) or (
            suffix in _SHARED_SUFFIXES and _holds_a_map(path)
        ):
            yield path


def _holds_a_map(path: Path) -> bool:
    try:
        return _A_MAP.search(read_text(path)) is not None
    except BadInput:
        return False
