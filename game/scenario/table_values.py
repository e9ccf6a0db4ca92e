"""Reads house rules by the types of the tables, as kindly and strictly as a map's properties."""

from collections.abc import Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from game.engine.scenario_model import Model, OneOf
from game.engine.spelling import folded, known, quoted, tidy, unknown
from game.engine.translation import joined, phrase
from game.scenario.complaints import dotted
from game.scenario.values import TRUTH

Place = tuple[str | int, ...]


class TableReader:
    """`read` respells what is only spelt differently. pydantic then checks the bounds."""

    def __init__(self, tables: dict[str, Any]) -> None:
        self._tables = tables
        self.faults: dict[Place, str] = {}

    def read(self, kind: Any, value: Any, place: Place = (), marks: tuple[Any, ...] = ()) -> Any:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self.read(arguments[0], value, place, (*marks, *arguments[1:]))
        if isinstance(value, dict) and origin in (dict, Mapping):
            keys = _choices(arguments[0])
            entries = ((self._entry(key, get_args(arguments[0])), value[key]) for key in value)
            named = ((self._key(key, keys, place), item) for key, item in entries)
            return {key: self.read(arguments[1], item, (*place, key)) for key, item in named}
        if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Model):
            return self._model(kind, value, place)
        if isinstance(value, list) and origin is tuple:
            kinds = [arguments[0]] * len(value) if arguments[-1] is ... else arguments
            read = [
                self.read(each, item, (*place, index), marks)
                for index, (each, item) in enumerate(zip(kinds, value, strict=False))
            ]
            return read + value[len(read) :]
        if origin in (Union, UnionType) and len(given := set(arguments) - {NoneType}) == 1:
            return self.read(given.pop(), value, place, marks)
        return self._single(kind, value, place, marks)

    def _model(self, model: type[Model], table: dict[str, Any], place: Place) -> dict[str, Any]:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        read = {}
        for typed, value in table.items():
            key = self._key(typed, dict(zip(fields, fields, strict=True)), place)
            if (field := fields.get(key)) is not None:
                value = self.read(field.annotation, value, (*place, key), tuple(field.metadata))
            read[key] = value
        return read

    def _key(self, typed: str, keys: dict[str, Any], place: Place) -> str:
        key = known(typed, keys)
        if key is None and keys:
            self.faults[*place, typed] = joined(": ", dotted(place), unknown("key", typed, keys))
        return key or typed

    def _entry(self, typed: str, marks: tuple[Any, ...]) -> str:
        """A name that stands for an entry of another table, as that table spells it."""
        for marker in (mark for mark in marks if isinstance(mark, OneOf)):
            if isinstance(table := self._tables.get(marker.table), dict):
                return known(typed, table) or typed
        return typed

    def _single(self, kind: Any, value: Any, place: Place, marks: tuple[Any, ...]) -> Any:
        name, choices = dotted(place), _choices(kind)
        if isinstance(value, str):
            if kind is bool:
                return TRUTH.get(folded(value), value)
            value = self._entry(tidy(value), marks)
        if isinstance(value, bool) and kind is int:
            self.faults[place] = phrase("not-whole", name=name, value=quoted(value))
        elif choices and (choice := known(str(value), choices)) is not None:
            return choices[choice]
        elif choices and not _takes_numbers(kind):
            self.faults[place] = joined(": ", name, unknown("value", quoted(value), choices))
        elif choices and (isinstance(value, bool) or not str(value).lstrip("+-").isdecimal()):
            self.faults[place] = phrase(
                "not-whole-or-choice", name=name, value=quoted(value), choices=list(choices)
            )
        return value


def _choices(kind: Any) -> dict[str, Any]:
    """The names that a type allows, each with its value. Empty if it is not a matter of names."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return {str(value): value for value in arguments}
    if origin in (Annotated, Union, UnionType):
        return {name: value for each in arguments for name, value in _choices(each).items()}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return {str(member.value): member.value for member in kind}
    return {}


def _takes_numbers(kind: Any) -> bool:
    return kind is int or any(map(_takes_numbers, get_args(kind)))
