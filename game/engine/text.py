"""What the game has to say, as a message key and arguments. `words` puts it in a language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, ClassVar, TypeAlias

from pydantic import JsonValue
from pydantic_core import CoreSchema, core_schema

from game.board import Hex, Pose
from game.engine.frozen import frozen, name_of, per_class
from game.engine.ids import PieceId, Side

ENGLISH = "en"

Argument: TypeAlias = "int | str | Fraction | Hex | Text | tuple[Argument, ...] | None"


class Text:
    """A message to be translated.

    A `PieceId` or `Side` argument prints as a name, a `Hex` or `Pose` as a map reference, a
    `Fraction` as a percentage, a tuple as a list, and an enum or `Note` as its own message.
    A plain string is the user's own words and prints as it is.

    >>> Text("spqr-out-of-command", distance=6, range=5).key
    'spqr-out-of-command'
    """

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: Any) -> None:
        self.key = key
        for name in arguments:
            if type(value := arguments[name]) not in _AS_THEY_ARE:
                arguments[name] = _argument(value)
        self.arguments: dict[str, Argument] = arguments

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Text):
            return NotImplemented
        return self.key == other.key and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.arguments.items())))

    def __repr__(self) -> str:
        arguments = "".join(f", {name}={value!r}" for name, value in self.arguments.items())
        return f"Text({self.key!r}{arguments})"

    def mentions(self) -> Iterator[PieceId | Side | Hex]:
        """The pieces, sides and hexes named, in order."""
        return iter(_mentions(self.arguments.values()))

    def to_json(self) -> dict[str, JsonValue]:
        if not self.arguments:
            return {"key": self.key}
        return {"key": self.key, "with": {k: _to_json(v) for k, v in self.arguments.items()}}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            _validate, serialization=core_schema.plain_serializer_function_ser_schema(cls.to_json)
        )


class Phrase(str):
    """English words that can be said again in another language, as `Words` does.

    It serves where a plain string must: in an exception, in JSON, as a figure on a card. An
    f-string keeps only the English, so build on one with `phrase` or `joined`.
    """

    said_in: Callable[[str], str]

    def __new__(cls, said_in: Callable[[str], str]) -> Phrase:
        english = super().__new__(cls, said_in(ENGLISH))
        english.said_in = said_in
        return english

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


@frozen
class Note:
    """A typed message: the class gives the key, and the fields are its arguments.

    Events, the purposes of rolls and the prompts of decisions are all notes.
    """

    rule: ClassVar[str] = ""

    def text(self, **more: object) -> Text:
        key, names = _message_of(type(self))
        arguments = {}
        for name in names:
            arguments[name] = getattr(self, name)
        return Text(key, **(arguments | more if more else arguments))


_NAMES = frozenset((PieceId, Side, Hex))
_PRINTABLE = (int, str, Hex, Text, Fraction)
# Most arguments are of exactly these classes, which is quicker to test than `isinstance`.
_AS_THEY_ARE = frozenset((*_NAMES, *_PRINTABLE, bool, type(None)))


# Members of two enums may be equal as strings or numbers, so the cache tells their types apart.
@lru_cache(maxsize=None, typed=True)
def term(member: Enum) -> Text:
    """The message for an enum member: `engine-arc-flank` for `Arc.FLANK`."""
    return Text(f"{name_of(type(member))}-{member.name.lower()}")


def name_only(piece: PieceId) -> Text:
    """A piece's name, and nothing else."""
    return Text("engine-piece", piece=piece)


def tenths(value: Fraction | float) -> str:
    return decimal(f"{float(value):.1f}")


def decimal(figure: str) -> str:
    """A figure written with a point, for each language to write with its own mark."""
    return Phrase(lambda language: figure.replace(".", _decimal_mark(language)))


@cache
def _decimal_mark(language: str) -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(language)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@per_class
def _message_of(note: type) -> tuple[str, tuple[str, ...]]:
    """Its key, and the names of its arguments."""
    return name_of(note), tuple(field.name for field in fields(note))


def _argument(value: Any) -> Argument:
    if type(value) in _AS_THEY_ARE:
        plain: Argument = value
        return plain
    if isinstance(value, Pose):
        return value.hex
    if isinstance(value, (tuple, list)):
        return tuple(map(_argument, value))
    if isinstance(value, Enum):
        return term(value)
    if isinstance(value, Note):
        return value.text()
    # An event may carry data that no sentence can print.
    return value if isinstance(value, _PRINTABLE) else None


def _mentions(values: Iterable[Any]) -> list[PieceId | Side | Hex]:
    found: list[PieceId | Side | Hex] = []
    for value in values:
        if (kind := type(value)) in _NAMES:
            found.append(value)
        elif kind is tuple:
            found += _mentions(value)
        elif kind is Text:
            found += _mentions(value.arguments.values())
    return found


def _to_json(value: Argument) -> JsonValue:
    match value:
        case PieceId():
            return {"piece": int(value)}
        case Side():
            return {"side": int(value)}
        case Hex():
            return {"hex": list(value)}
        case Fraction():
            return {"chance": [value.numerator, value.denominator]}
        case Text():
            return value.to_json()
        case tuple():
            return [_to_json(item) for item in value]
    return value


def _from_json(value: object) -> Argument:
    match value:
        case None | int() | str():
            return value
        case list():
            return tuple(map(_from_json, value))
        case {"piece": int(piece)}:
            return PieceId(piece)
        case {"side": int(side)}:
            return Side(side)
        case {"hex": [int(q), int(r)]}:
            return Hex(q, r)
        case {"chance": [int(numerator), int(denominator)]} if denominator > 0:
            return Fraction(numerator, denominator)
        case {"key": str(key), "with": dict(arguments)}:
            return Text(key, **{name: _from_json(item) for name, item in arguments.items()})
        case {"key": str(key)}:
            return Text(key)
    raise ValueError("not part of a message")


def _validate(value: object) -> Text:
    text = value if isinstance(value, Text) else _from_json(value)
    if not isinstance(text, Text):
        raise ValueError("not a message")
    return text
