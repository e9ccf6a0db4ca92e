"""The user's folder of saved battles."""

import re
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.files import contents, move
from game.folders import home
from game.saves.reading import SUFFIX


def saves_folder() -> Path:
    return home() / "saves"


def bin_folder() -> Path:
    return saves_folder() / "deleted"


def new_path(folder: Path, stem: str, suffix: str = SUFFIX) -> Path:
    """A name that no other file has, nor any that another running copy may be choosing."""
    plain = re.sub(r"[\W_]+", "-", stem).strip("-")[:40] or "battle"
    return folder / f"{plain}-{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}{suffix}"


def saves(folder: Path | None = None) -> dict[Path, datetime]:
    """Each save with the time that it was last played, the latest first."""
    found: dict[Path, datetime] = {}
    for path in contents(folder or saves_folder()):
        if path.suffix.lower() == SUFFIX:
            with suppress(OSError):
                found[path] = datetime.fromtimestamp(path.stat().st_mtime)
    return dict(sorted(found.items(), key=lambda save: save[1], reverse=True))


def delete(path: Path) -> Path:
    """Move a save to the bin, from which `undelete` brings it back."""
    return _move(path, bin_folder())


def undelete(path: Path) -> Path:
    return _move(path, saves_folder())


def _move(path: Path, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / path.name
    return move(path, new_path(folder, path.stem) if target.exists() else target)
