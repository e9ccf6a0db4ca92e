"""Reads a TOML file that a person has written."""

import re
import tomllib
from pathlib import Path
from typing import Any

from game.engine.translation import phrase
from game.errors import BadInput
from game.files import read_text
from game.scenario.complaints import dotted
from game.scenario.table_values import Place
from game.scenario.tiled.documents import line_of_endless_number

# Notepad adds .txt, and Explorer hides the ending so that people type it twice.
ENDINGS = (".toml", ".toml.txt", ".toml.toml")
# No figure in any table comes near this, and Python refuses to print a long enough one.
_LARGEST = 10**18


def stem_of(name: str) -> str:
    """
    >>> stem_of("Legio X.TOML.txt")
    'Legio X'
    """
    endings = (each for each in ENDINGS if name.lower().endswith(each))
    return name[: len(name) - max(map(len, endings), default=0)]


def read_toml(path: Path) -> dict[str, Any]:
    """Raises `BadInput`."""
    text = read_text(path)
    try:
        keys = tomllib.loads(text)
        _refuse_endless(keys, (), path)
    except tomllib.TOMLDecodeError as error:
        # tomllib gives the place and the cause only as English words.
        found = re.search(r"at line (\d+)", str(error))
        line = found[1] if found else str(len(text.splitlines()))
        twice = str(error).startswith(("Cannot", "Duplicate"))
        raise BadInput(phrase("toml-twice" if twice else "not-toml", line=line), path) from None
    except ValueError:
        raise BadInput(phrase("endless-number", line=line_of_endless_number(text)), path) from None
    except RecursionError:
        raise BadInput(phrase("toml-too-deep"), path) from None
    return keys


def _refuse_endless(value: Any, place: Place, path: Path) -> None:
    if isinstance(value, int) and abs(value) > _LARGEST:
        raise BadInput(phrase("huge-number", name=dotted(place)), path)
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _refuse_endless(item, (*place, key), path)
