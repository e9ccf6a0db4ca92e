"""Finds `settings.json` and reads it as far as it makes sense, for the window and the commands."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from game.files import read_text
from game.folders import home


class Stored(NamedTuple):
    """The file's text, its settings as typed, and the line where it stops being a JSON object."""

    text: str
    values: dict[str, Any]
    bad_line: int | None = None


def settings_path() -> Path:
    return home() / "settings.json"


def read_stored() -> Stored:
    """Raises `BadInput` or `OSError` if the file is there and cannot be read."""
    path = settings_path()
    text = read_text(path) if path.exists() else ""
    bad_line = None
    try:
        found = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        bad_line = _line_of(error)
        found = _repaired(text)
    except (ValueError, RecursionError):
        found = None
    if isinstance(found, dict):
        return Stored(text, found, bad_line)
    return Stored(text, {}, bad_line or 1)


def _repaired(text: str) -> object:
    from json_repair import repair_json

    try:
        return repair_json(text, return_objects=True)
    except (ValueError, RecursionError):
        return None


def _line_of(error: json.JSONDecodeError) -> int:
    """A comma too many or too few is noticed only at whatever follows it."""
    before, after = error.doc[: error.pos], error.doc[error.pos :]
    if not after or after.startswith(("}", "]", '"')):
        return before.rstrip().count("\n") + 1
    return error.lineno
