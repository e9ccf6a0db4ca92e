"""The language that the commands speak: the one chosen in the window, or else the system's."""

import locale
import os
import sys
from contextlib import suppress

from game.engine.spelling import known
from game.engine.translation import ENGLISH, TRANSLATIONS
from game.errors import BadInput
from game.stored_settings import read_stored


def language() -> str:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    code = (_chosen() or next(filter(None, variables), None) or _of_windows())[:2].lower()
    return code if code.isalpha() and (TRANSLATIONS / code).is_dir() else ENGLISH


def _chosen() -> str:
    # The window tells of a damaged file, and mends it.
    with suppress(BadInput, OSError):
        for typed, value in read_stored().values.items():
            if known(typed, ["language"]) and isinstance(value, str):
                return value.strip()
    return ""


def _of_windows() -> str:
    """Windows sets none of the variables."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
