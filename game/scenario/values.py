"""Reads an author's properties into a set-up model, kindly, and finds every fault in one pass."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from game.engine.scenario_model import Model, Names
from game.engine.spelling import folded, known, quoted, tidy, unknown
from game.engine.translation import phrase
from game.errors import invalid
from game.scenario.complaints import complaint
from game.scenario.fields import Shape
from game.scenario.tiled.properties import EnumNumber, ObjectId

M = TypeVar("M", bound=Model)

TRUTH = dict.fromkeys(("true", "yes", "y", "on", "1", "si"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_AUTHORS_OWN = ("note", "notes", "comment")


class Reading(NamedTuple, Generic[M]):
    """`model` leaves out the faulty values, and is None if it cannot do without them."""

    model: M | None
    faults: list[str]
    # A required property is not set.
    incomplete: bool = False


def take(properties: dict[str, Any], name: str) -> Any:
    """Remove a property, however its name was typed, and return it; None if it is unset."""
    found = [properties.pop(key) for key in list(properties) if folded(key) == name]
    values = [plain(value) for value in found if plain(value) != ""]
    return values[-1] if values else None


def plain(value: Any) -> Any:
    if isinstance(value, ObjectId):
        return f"#{value}" if value else ""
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
        field = shapes[name].sets or name
        if field in values and isinstance(shapes[name].kind, Names):
            faults.append(phrase("typed-and-picked", name=field))
        try:
            values[field] = read_value(name, value, shapes[name])
        except ValueError as error:
            faults.append(error.args[0])
            refused.add(name)
    while True:
        try:
            return Reading(model.model_validate(values | given), faults)
        except ValidationError as error:
            wrong = {str(each["loc"][0]) if each["loc"] else "": each for each in error.errors()}
        news = {name: each for name, each in wrong.items() if name not in refused}
        for name, each in news.items():
            choices = shapes[name].choices if name in shapes else None
            faults.append(complaint(each, name, choices or ()))
        if not wrong.keys() <= values.keys():
            return Reading(None, faults, any(each["type"] == "missing" for each in news.values()))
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
        rule = getattr(shape.kind, "rule", "")
        raise ValueError(unknown(name.replace("_", " "), str(value), shape.choices, rule))
    if isinstance(shape.kind, Names):
        is_turn = shape.kind.or_turn and re.fullmatch(r"[-+\d.,]+", str(value))
        return whole_number(name, value) if is_turn else tidy(str(value))
    if shape.kind is bool:
        if folded(str(value)) not in TRUTH:
            raise invalid("not-true-or-false", name=name, value=quoted(value))
        return TRUTH[folded(str(value))]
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
    raise invalid("not-whole", name=name, value=quoted(value))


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
