"""Where the bundled data and the user's own files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it alongside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
SCENARIOS = _DATA / "scenarios"
RULE_PAGES = _DATA / "docs" / "rules"


def home() -> Path:
    """The folder of saves, settings and the user's scenarios. It may not exist yet."""
    if chosen := os.environ.get("TRIARII_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("triarii", appauthor=False)
