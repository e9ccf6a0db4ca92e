"""The one kind of value that the engine stores: a frozen, slotted dataclass."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar, dataclass_transform

from pydantic import TypeAdapter

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, slots=True)(cls)


def per_class(compute: Callable[[type], T]) -> Callable[[type], T]:
    """`functools.cache`, typed so that mypy accepts a frozen dataclass as the key."""
    return cache(compute)


@per_class
def name_of(cls: type) -> str:
    """A class's name in saves and messages: `spqr-cohesion-lost` for `CohesionLost` in `spqr`."""
    path = cls.__module__.split(".")
    package = path[2] if path[:2] == ["game", "rules"] else "engine"
    return f"{package}-{re.sub(r'(?<=[a-z0-9])(?=[A-Z])', '-', cls.__name__).lower()}"


@per_class
def adapter(cls: type) -> TypeAdapter[Any]:
    """The reader and writer of a dataclass as JSON."""
    return TypeAdapter(cls)
