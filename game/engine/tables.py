"""What the rule sets' tables have in common."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from game.errors import invalid

# A key that may become part of an answer, and so holds no slash.
Key = Annotated[str, Field(pattern=r"^\w+$")]


def every(keys: Iterable[str]) -> AfterValidator:
    """Annotates a table that needs all of these keys: `Annotated[dict[Arc, int], every(Arc)]`."""
    wanted = tuple(keys)

    def complete(table: Mapping[str, Any]) -> Mapping[str, Any]:
        if missing := [key for key in wanted if key not in table]:
            raise invalid("needs-entries", keys=missing)
        return table

    return AfterValidator(complete)


@cache
def standard(file: Path) -> dict[str, Any]:
    """A rule set's own figures. The result is shared, so it must not be changed."""
    return tomllib.loads(file.read_text(encoding="utf-8"))


def or_standard(file: Path, section: str) -> Any:
    """The default of a section that older saves lack."""
    return Field(default_factory=lambda: standard(file)[section], validate_default=True)
