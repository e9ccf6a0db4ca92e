"""The scenarios on offer: the bundled ones, then those in the user's folder."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.engine.scenario_model import Scenario
from game.errors import BadInput
from game.folders import SCENARIOS, home
from game.scenario.checker import check, id_of
from game.scenario.spelling import known, suggestion

MAP_SUFFIXES = (".tmx", ".tmj")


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


def listings() -> list[Listing]:
    """A user's map goes by its file's name, or by its folder's if it is a kit's `scenario.tmx`."""
    found = {listing.id: listing for listing in bundled()}
    folder = users_folder()
    for path in sorted([*folder.glob("*"), *folder.glob("*/*")]):
        if path.suffix.lower() in MAP_SUFFIXES and not path.name.startswith("."):
            name = id_of(path)
            name = path.relative_to(folder).as_posix() if name in found else name
            found[name] = Listing(name, path)
    return list(found.values())


def find(name: str | Path) -> Path:
    """The map meant by an id, a path or a kit's folder."""
    path = Path(name)
    if (path / "scenario.tmx").is_file():
        return path / "scenario.tmx"
    if path.is_file():
        return path
    paths = {listing.id: listing.path for listing in listings()}
    if (listed := known(str(name), paths)) is not None:
        return paths[listed]
    if path.suffix or len(path.parts) > 1 or path.exists():
        return path
    raise BadInput(f"{name}: there is no such scenario or file. {suggestion(str(name), paths)}")


def load_scenario(name: str | Path) -> Scenario:
    """Raises `BadInput`, listing every fault."""
    return check(find(name)).playable()
