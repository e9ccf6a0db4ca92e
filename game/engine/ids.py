"""Names for pieces, sides and who may know a thing."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum, StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Any

from pydantic_core import CoreSchema, core_schema


class PieceId(int):
    """A real class rather than an alias, so that a message can tell a piece from a number."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.int_schema())


class Side(IntEnum):
    """In the order that the scenario lists them. FIRST is falsy: compare with `is None`."""

    FIRST = 0
    SECOND = 1

    @cached_property
    def enemy(self) -> Side:
        return Side.FIRST if self is Side.SECOND else Side.SECOND

    @staticmethod
    def with_more(figure: Callable[[Side], int | Fraction]) -> Side | None:
        """None if they are level.

        >>> Side.with_more(lambda side: (3, 5)[side]).name
        'SECOND'
        """
        first, second = map(figure, Side)
        return None if first == second else Side(second > first)


class Audience(StrEnum):
    """Who may know of an event while the battle lasts."""

    ALL = "all"
    FIRST = "first"
    SECOND = "second"
    NOBODY = "nobody"

    @staticmethod
    def only(side: Side) -> Audience:
        return Audience.FIRST if side is Side.FIRST else Audience.SECOND

    def includes(self, viewer: Side | None) -> bool:
        """`None` is the public: someone looking at the shared screen."""
        return self is Audience.ALL or (viewer is not None and self is Audience.only(viewer))
