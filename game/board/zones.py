"""Zones of control. A rule set says which hexes a piece controls and who may leave them."""

from collections.abc import Callable, Container, Iterable
from typing import TypeVar

from game.board.hexes import Hex

P = TypeVar("P")


def holders(
    at: Hex, standing_in: Callable[[Hex], Iterable[P]], zone: Callable[[P], Container[Hex]]
) -> list[P]:
    """The pieces whose zone covers a hex, each once.

    A zone lies next to its piece, so this looks at six hexes however large the battle.
    """
    found: list[P] = []
    for beside in at.neighbours:
        for piece in standing_in(beside):
            if at in zone(piece) and piece not in found:
                found.append(piece)
    return found
