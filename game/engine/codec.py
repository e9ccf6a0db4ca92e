"""Pieces, records and tasks as JSON. Their names and fields are pinned by a schema test."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from typing import Any, TypeVar

from game.engine.frozen import adapter, name_of
from game.engine.parts import Agenda, Part, Piece, Record, Task
from game.engine.state import State

T = TypeVar("T")
Fields = dict[str, Any]


def dump(value: Part | Task, *, brief: bool = False) -> Fields:
    """Its fields; if `brief`, only those not at their defaults."""
    if isinstance(value, Agenda):
        return {"tasks": [{"kind": name_of(type(t)), "set": dump(t)} for t in value.tasks]}
    fields: Fields = adapter(type(value)).dump_python(value, mode="json", exclude_defaults=brief)
    return fields


def load(base: type[T], kind: str, fields: Fields) -> T:
    """Raises ValueError unless `kind` names a subclass of `base` that has these fields."""
    cls = _class_named(kind)
    if not issubclass(cls, base):
        raise ValueError(f"{kind} is not a kind of {base.__name__.lower()}")
    if unknown := sorted(set(fields) - set(cls.__dataclass_fields__)):  # type: ignore[attr-defined]
        raise ValueError(f"{kind} has no field {unknown[0]!r}")
    if cls is Agenda:
        fields = {"tasks": tuple(load(Task, task["kind"], task["set"]) for task in fields["tasks"])}
        return cls(**fields)
    value: T = adapter(cls).validate_python(fields)
    return value


def stored_classes() -> dict[str, type]:
    """Every class that a save may hold, among the rule sets imported so far."""
    found = [*_subclasses(Piece), *_subclasses(Record), *_subclasses(Task)]
    # Making a dataclass slotted leaves its first draft behind until it is collected.
    live = (cls for cls in found if getattr(sys.modules[cls.__module__], cls.__name__, None) is cls)
    return {name_of(cls): cls for cls in live}


def digest(state: State) -> str:
    """A hash of a state, the same in every process."""
    pieces = [dump(piece, brief=True) for piece in state.pieces.values()]
    changed = (record for kind, record in state.records.items() if record != kind())
    records = {name_of(type(record)): dump(record, brief=True) for record in changed}
    return blake2b(
        json.dumps([pieces, records], sort_keys=True).encode(), digest_size=16
    ).hexdigest()


@cache
def _class_named(kind: str) -> type:
    if (cls := stored_classes().get(kind)) is None:
        raise ValueError(f"unknown kind {kind!r}")
    return cls


def _subclasses(base: type) -> Iterator[type]:
    direct: list[type] = base.__subclasses__()
    for cls in direct:
        yield cls
        yield from _subclasses(cls)
