"""The scenarios on offer: the bundled ones, then those in the user's folder."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.engine.scenario_model import Scenario
from game.engine.spelling import known, suggestion
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import cause, in_any_case, is_file, is_folder
from game.folders import SCENARIOS, home
from game.scenario.checker import check, id_of
from game.scenario.finding import MAP_SUFFIXES, is_pack, only_map_in, scenarios_in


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
    for path in sorted(
        scenarios_in(folder), key=lambda path: _is_unusual(path.relative_to(folder))
    ):
        name = id_of(path)
        name = path.relative_to(folder).as_posix() if name in found else name
        found[name] = Listing(name, path)
    return list(found.values())


def installed_packs() -> list[Path]:
    return list(filter(is_pack, scenarios_in(users_folder())))


def find(name: str | Path) -> Path:
    """The map or pack meant by an id, a path or a scenario's folder."""
    path = Path(name)
    for file in (path / "scenario.tmx", path):
        if is_file(file):
            return file
    paths = {listing.id: listing.path for listing in listings()}
    if (listed := known(str(name), paths)) is not None:
        return paths[listed]
    path = in_any_case(path)
    if is_folder(path):
        return only_map_in(path)
    if path.suffix or len(path.parts) > 1 or is_file(path):
        return path
    raise BadInput(joined(" ", phrase("no-such-scenario"), suggestion(str(name), paths)), name)


def load_scenario(name: str | Path) -> Scenario:
    """Raises `BadInput`, listing every fault."""
    return check(find(name)).playable()


def _is_unusual(relative: Path) -> bool:
    return len(relative.parts) > 2 or relative.suffix.lower() not in MAP_SUFFIXES
