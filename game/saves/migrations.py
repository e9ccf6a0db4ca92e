"""Steps that bring an old save up to date. They work on plain JSON and import no game code."""

from collections.abc import Callable
from typing import Any

Records = list[dict[str, Any]]

# STEPS[n] turns the records of a format n save, header first, into those of format n + 1.
STEPS: dict[int, Callable[[Records], Records]] = {}


def migrate(records: Records, to: int) -> Records:
    for number in range(records[0]["format"], to):
        records = STEPS[number](records)
        records[0]["format"] = number + 1
    return records
