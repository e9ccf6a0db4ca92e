"""Where the player is pointing, with the mouse or the keyboard."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Rect

from game.board import Hex
from game.engine.ids import PieceId
from game.ui.toolkit.canvas import Point, Spot


class Drag(Enum):
    PAN = auto()
    # From a piece to where it should go.
    CARRY = auto()
    # From a target toward the facing wanted there.
    AIM = auto()
    BOX = auto()


@dataclass(frozen=True)
class Pointer:
    point: Point
    hex: Hex | None
    piece: PieceId | None
    # The button or other part of a panel that it is on.
    spot: Spot | None
    by_keyboard: bool
    # It has not moved since the last answer, so it means nothing by where it is.
    resting: bool
    drag: Drag | None
    # The box being dragged round a group, in pixels.
    box: Rect | None
    # Alt is held: the enemy pointed at attacks the selected piece.
    reversed: bool
    # A text box has the keyboard.
    typing: bool
