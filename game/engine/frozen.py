"""The one kind of value that the engine stores: a frozen, slotted dataclass."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import FrozenInstanceError, dataclass, field, fields, make_dataclass
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

from pydantic import TypeAdapter

T = TypeVar("T")

_INIT_NEEDS = "__doc__", "__post_init__"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """`dataclass` compiles each method afresh, which for hundreds of classes slows the launch.

    So closures stand in for them, but for `__init__`, which is compiled when it is first called.
    """
    # With no docstring, it would work one out from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    made = dataclass(slots=True, init=False, eq=False, repr=False)(cls)
    for name, method in (_by_value(made) | _unchanging(made)).items():
        if name not in vars(cls):
            setattr(made, name, method)
    return made


def _unchanging(cls: type[Any]) -> dict[str, Callable[..., object]]:
    """The methods that fill in a value once, and refuse any change after."""

    def first_init(self: object, /, *arguments: object, **named: object) -> None:
        spec = [(each.name, each.type, copy(each)) for each in fields(cls)]
        members = {name: getattr(cls, name) for name in _INIT_NEEDS if hasattr(cls, name)}
        twin = make_dataclass(
            cls.__name__, spec, namespace=members, frozen=True, slots=True, eq=False, repr=False
        )
        cls.__init__ = vars(twin)["__init__"]
        cls.__init__(self, *arguments, **named)

    def refuse(self: object, name: str, *_: object) -> None:
        raise FrozenInstanceError(f"cannot change field {name!r}")

    def unpickle(self: object, state: tuple[None, dict[str, object]]) -> None:
        for name, value in state[1].items():
            object.__setattr__(self, name, value)

    return {
        "__init__": first_init,
        "__setattr__": refuse,
        "__delattr__": refuse,
        "__setstate__": unpickle,
    }


def _by_value(cls: type) -> dict[str, Callable[..., object]]:
    """The methods that compare, hash and print by a class's fields, just as a dataclass's do."""
    names = tuple(each.name for each in fields(cls))
    values = _getter(names)

    def equals(self: object, other: object) -> Any:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    def hashed(self: object) -> int:
        return hash(values(self))

    def printed(self: object) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__qualname__}({shown})"

    return {"__eq__": equals, "__hash__": hashed, "__repr__": printed}


def _getter(names: tuple[str, ...]) -> Callable[[object], tuple[object, ...]]:
    """`attrgetter`, which gives a tuple only for two names or more."""
    if len(names) > 1:
        return attrgetter(*names)
    return (lambda value: (getattr(value, names[0]),)) if names else lambda value: ()


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def read_only(cls: type[T]) -> type[T]:
    """Frozen for mypy alone, and equal only to itself. It is four times as quick to make."""
    return dataclass(slots=True, eq=False)(cls)


def per_class(compute: Callable[[type], T]) -> Callable[[type], T]:
    """`functools.cache`, typed so that mypy accepts a frozen dataclass as the key."""
    return cache(compute)


@per_class
def name_of(cls: type) -> str:
    """A class's name in saves and messages: `spqr-cohesion-lost` for `CohesionLost` in `spqr`."""
    path = cls.__module__.split(".")
    package = path[2] if path[:2] in (["game", "rules"], ["game", "common"]) else "engine"
    return f"{package}-{re.sub(r'(?<=[a-z0-9])(?=[A-Z])', '-', cls.__name__).lower()}"


@per_class
def adapter(cls: type) -> TypeAdapter[Any]:
    """The reader and writer of a dataclass as JSON."""
    return TypeAdapter(cls)


if TYPE_CHECKING:
    # mypy checks the changes against the fields only for this very function.
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        """As `dataclasses.replace`, which a battle spends a tenth of its time in, but quicker.

        The copy is made as a twin that is not frozen, and then takes the original's class.
        """
        kind = type(value)
        twin = _thawed(kind)(value)
        for name in changes:
            setattr(twin, name, changes[name])
        twin.__class__ = kind
        return twin


@per_class
def _thawed(cls: type) -> type:
    """A subclass whose fields can be set. Calling it with a value copies that value."""
    # Written out field by field, as `dataclass` writes its methods: a loop takes thrice as long.
    copies = "".join(f"\n    self.{each.name} = value.{each.name}" for each in fields(cls))
    members: dict[str, Any] = {
        "__slots__": (),
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    exec(f"def __init__(self, value):{copies or ' pass'}", {}, members)
    return type(cls.__name__, (cls,), members)
