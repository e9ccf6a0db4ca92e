"""The scenarios on offer: the bundled ones, then those in the user's folder."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.engine.scenario_model import Scenario
from game.engine.spelling import known, suggestion
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import cause, contents, in_any_case, is_file, is_folder, read_text
from game.folders import SCENARIOS, home
from game.scenario.checker import check, id_of

MAP_SUFFIXES = (".tmx", ".tmj")
# Tiled offers these too, but so do its tilesets and many other programs.
_SHARED_SUFFIXES = (".json", ".xml")
_A_MAP = re.compile(r'"type"\s*:\s*"map"|<map\s')
# How many folders down a map is looked for. Unzipping adds one or two.
_DEEPEST = 4


class Listing(NamedTuple):
    id: str
    path: Path
    # The first battle of each rule set teaches it.
    lesson: bool = False
    # How long it usually lasts, in turns.
    turns: int | None = None


@cache
def bundled() -> tuple[Listing, ...]:
    index = tomllib.loads((SCENARIOS / "catalogue.toml").read_text(encoding="utf-8"))
    return tuple(Listing(name, SCENARIOS / f"{name}.tmx", **facts) for name, facts in index.items())


def users_folder() -> Path:
    return home() / "scenarios"


def folder_troubles() -> list[str]:
    """A warning if the user's folder is there but cannot be read. The game goes on without it."""
    for folder in (home(), users_folder()):
        try:
            next(folder.iterdir(), None)
        except FileNotFoundError:
            break
        except OSError as error:
            return [phrase("folder-unreadable", folder=folder, cause=cause(error))]
    return []


def listings() -> list[Listing]:
    """A user's map goes by its file's name, or by its folder's if it is a kit's `scenario.tmx`."""
    found = {listing.id: listing for listing in bundled()}
    folder = users_folder()
    # The plainest file keeps the short name when two want it.
    for path in sorted(_maps_in(folder), key=lambda path: _is_unusual(path.relative_to(folder))):
        name = id_of(path)
        name = path.relative_to(folder).as_posix() if name in found else name
        found[name] = Listing(name, path)
    return list(found.values())


def find(name: str | Path) -> Path:
    """The map meant by an id, a path or a scenario's folder."""
    path = Path(name)
    for file in (path / "scenario.tmx", path):
        if is_file(file):
            return file
    paths = {listing.id: listing.path for listing in listings()}
    if (listed := known(str(name), paths)) is not None:
        return paths[listed]
    path = in_any_case(path)
    if is_folder(path):
        return _only_map_in(path)
    if path.suffix or len(path.parts) > 1 or is_file(path):
        return path
    raise BadInput(joined(" ", phrase("no-such-scenario"), suggestion(str(name), paths)), name)


def load_scenario(name: str | Path) -> Scenario:
    """Raises `BadInput`, listing every fault."""
    return check(find(name)).playable()


def _only_map_in(folder: Path) -> Path:
    maps = [path for path in _maps_in(folder) if path.suffix.lower() != ".zip"]
    if not maps:
        raise BadInput(phrase("no-map-in-folder"), folder)
    chosen = [path for path in maps if path.stem.lower() == "scenario"] or maps
    if len(chosen) > 1:
        names = [path.relative_to(folder).as_posix() for path in chosen]
        raise BadInput(phrase("several-maps", names=names), folder)
    return chosen[0]


def _maps_in(folder: Path, depth: int = _DEEPEST) -> Iterator[Path]:
    """An archive counts until it is unpacked, so that its owner is told to unpack it."""
    for path in contents(folder):
        suffix = path.suffix.lower()
        if is_folder(path):
            yield from _maps_in(path, depth - 1) if depth else ()
        elif suffix == ".zip":
            if depth == _DEEPEST and not is_folder(path.with_suffix("")):
                yield path
        elif suffix in MAP_SUFFIXES or (suffix in _SHARED_SUFFIXES and _holds_a_map(path)):
            yield path


def _holds_a_map(path: Path) -> bool:
    try:
        return _A_MAP.search(read_text(path)) is not None
    except BadInput:
        return False


def _is_unusual(relative: Path) -> bool:
    return len(relative.parts) > 2 or relative.suffix.lower() not in MAP_SUFFIXES
