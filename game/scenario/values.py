"""Reads an author's properties into a set-up model, kindly, and finds every fault in one pass."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.engine.scenario_model import Model
from game.scenario.fields import Shape
from game.scenario.spelling import folded, known, tidy, unknown
from game.scenario.tiled.properties import EnumNumber

M = TypeVar("M", bound=Model)

_TRUTH = dict.fromkeys(("true", "yes", "y", "on", "1", "si"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_AUTHORS_OWN = ("note", "notes", "comment")


class Reading(NamedTuple, Generic[M]):
    """`model` leaves out the faulty values, and is None if it cannot do without them."""

    model: M | None
    faults: list[str]


def take(properties: dict[str, Any], name: str) -> Any:
    """Remove a property, however its name was typed, and return it; None if it is unset."""
    found = [properties.pop(key) for key in list(properties) if folded(key) == name]
    values = [plain(value) for value in found if plain(value) != ""]
    return values[-1] if values else None


def plain(value: Any) -> Any:
    value = value.names if isinstance(value, EnumNumber) else value
    return value.strip() if isinstance(value, str) else value


def read_model(
    model: type[M], shapes: Mapping[str, Shape], properties: Mapping[str, Any], **given: Any
) -> Reading[M]:
    values: dict[str, Any] = {}
    faults: list[str] = []
    refused: set[str] = set()
    for key, value in _flattened(properties, shapes):
        name = known(key, shapes)
        if name is None:
            faults.append(unknown("property", key, shapes))
            continue
        try:
            values[name] = read_value(name, value, shapes[name])
        except ValueError as error:
            faults.append(str(error))
            refused.add(name)
    while True:
        try:
            return Reading(model.model_validate(values | given), faults)
        except ValidationError as error:
            wrong = {str(each["loc"][0]) if each["loc"] else "": each for each in error.errors()}
        faults += [
            complaint(e, shapes.get(name)) for name, e in wrong.items() if name not in refused
        ]
        if not wrong.keys() <= values.keys():
            return Reading(None, faults)
        refused |= wrong.keys()
        values = {name: value for name, value in values.items() if name not in wrong}


def read_value(name: str, value: Any, shape: Shape) -> Any:
    """Raises ValueError with words for the author."""
    if shape.many:
        items = value if isinstance(value, list) else re.split(r"[,;\n]", str(value))
        one = shape._replace(many=False)
        return tuple(read_value(name, plain(item), one) for item in items if plain(item) != "")
    if shape.choices is not None:
        if (choice := known(str(value), shape.choices)) is not None:
            return shape.choices[choice]
        rule = f" (Rule {shape.kind.rule}.)" if getattr(shape.kind, "rule", "") else ""
        raise ValueError(unknown(name.replace("_", " "), str(value), shape.choices) + rule)
    if shape.kind is bool:
        if folded(str(value)) not in _TRUTH:
            raise ValueError(f'{name} is "{value}". Write true or false.')
        return _TRUTH[folded(str(value))]
    if isinstance(shape.kind, type) and issubclass(shape.kind, int):
        return whole_number(name, value)
    if shape.kind is str:
        return "\n".join(map(tidy, str(value).splitlines()))
    return value


def whole_number(name: str, value: Any) -> int:
    text = str(value).strip().replace("\N{MINUS SIGN}", "-")
    # Three decimals could as well be thousands, so "1.000" is not guessed at.
    if found := re.fullmatch(r"([+-]?\d{1,12})(?:[.,]0{1,2})?", text):
        return int(found[1])
    raise ValueError(f'{name} is "{value}". Write a whole number, with no separators.')


def complaint(error: ErrorDetails, shape: Shape | None = None) -> str:
    """One of pydantic's errors in plain words."""
    name = ".".join(map(str, error["loc"]))
    if error["type"] == "missing":
        choices = f" to one of: {', '.join(shape.choices)}" if shape and shape.choices else ""
        return f'"{name}" is missing. Set it{choices}.'
    message = error["msg"].removeprefix("Value error, ").rstrip(".")
    if message.startswith("Input "):
        return f"{name} is {error['input']!r}, but it {message.removeprefix('Input ')}."
    return f"{name}: {message}." if name else f"{message}."


def _flattened(
    properties: Mapping[str, Any], shapes: Mapping[str, Shape]
) -> Iterator[tuple[str, Any]]:
    """Set values, with those of a class-typed property as if set one by one."""
    for key, value in properties.items():
        if key.startswith("_") or (folded(key) in _AUTHORS_OWN and key not in shapes):
            continue
        if isinstance(value, dict) and known(key, shapes) is None:
            yield from _flattened(value, shapes)
        elif plain(value) != "":
            yield key, plain(value)
