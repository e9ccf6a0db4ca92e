"""What a rule set tells a lesson about its goals."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from game.engine.decisions import Decision, Listed, Option
from game.engine.ids import PieceId, Side
from game.engine.state import State

# The answers to a decision that meet a goal or lead straight to it. With none, it is impossible.
Ways: TypeAlias = Callable[[State, Decision[Any]], Iterator[object]]


@dataclass(frozen=True)
class Teaching:
    """Both are by the names that the files in `assets/lessons` use."""

    ways: Mapping[str, Ways] = field(default_factory=dict)
    # Whether a side has just done something of which no line of the log tells.
    feats: Mapping[str, Callable[[State, Side], bool]] = field(default_factory=dict)


def orders(decision: Listed[Any], *menus: str) -> Iterator[tuple[str, PieceId, Option[Any]]]:
    """The answer, the piece and the option of all that the pieces' menus of these names offer."""
    for piece in decision.actors():
        for menu in decision.menus(piece):
            if menu.id in menus:
                yield from ((menu.answer(option), piece, option) for option in menu.options)


def any_order(kind: type[Listed[Any]], *menus: str) -> Ways:
    def ways(view: State, decision: Decision[Any]) -> Iterator[object]:
        if isinstance(decision, kind):
            yield from (answer for answer, _, _ in orders(decision, *menus))

    return ways
