"""pydantic's errors, restated for the person who wrote the file."""

from collections.abc import Iterable
from typing import Any

from pydantic_core import ErrorDetails

from game.engine.spelling import quoted
from game.engine.translation import joined, phrase
from game.errors import reason_of

# For each type of error: its message, and the entry of its context that gives the bound.
_BOUNDS = {
    "greater_than_equal": ("too-low", "ge"),
    "less_than_equal": ("too-high", "le"),
    "greater_than": ("not-above", "gt"),
    "less_than": ("not-below", "lt"),
    "too_short": ("too-few-entries", "min_length"),
    "too_long": ("too-many-entries", "max_length"),
}
# By the first word of the type: `int_parsing`, `int_type` and `int_from_float` are all one.
_KINDS = {
    "int": "not-whole",
    "finite": "not-whole",
    "bool": "not-true-or-false",
    "string": "not-text",
    "tuple": "not-a-list",
    "list": "not-a-list",
    "dict": "not-a-table",
    "mapping": "not-a-table",
    "model": "not-a-table",
    "extra": "not-a-field",
}


def complaint(error: ErrorDetails, name: str, choices: Iterable[str] = ()) -> str:
    """`name` is what the author calls the value, and `choices` what he could set it to."""
    kind, context = error["type"], error.get("ctx", {})
    if kind == "missing":
        listed = list(choices)
        return phrase("missing-choice" if listed else "missing", name=name, choices=listed)
    if kind == "value_error" and (reason := reason_of(context["error"])):
        return joined(": ", name, reason)
    value = quoted(error["input"])
    if kind in _BOUNDS:
        key, bound = _BOUNDS[kind]
        return phrase(key, name=name, value=value, bound=str(context[bound]))
    if kind in ("enum", "literal_error"):
        allowed = context["expected"].replace(" or ", ", ").replace("'", "")
        return phrase("not-a-choice", name=name, value=value, choices=allowed)
    if kind == "string_pattern_mismatch":
        return phrase("not-a-key", name=name)
    return phrase(_KINDS.get(kind.partition("_")[0], "unusable"), name=name, value=value)


def place_of(error: ErrorDetails, data: Any) -> tuple[str | int, ...]:
    """Where in the data an error is, without the steps that pydantic adds for its own types."""
    place: list[str | int] = []
    for step in error["loc"]:
        held = range(len(data)) if isinstance(data, list) else data
        if isinstance(held, dict | range) and step in held:
            data = data[step]
        elif error["type"] != "missing":
            break
        place.append(step)
    return tuple(place)


def dotted(place: Iterable[str | int]) -> str:
    """A place as TOML names it. The entries of a list count from 1.

    >>> dotted(["counterattack", "wounds", 0, "levels"])
    'counterattack.wounds[1].levels'
    """
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in place)
    return "".join(steps).removeprefix(".")
