"""Where an object stands and which way it faces, from how the author laid it down."""

import math
from typing import Any

from game.board import Board, Hex, Layout
from game.engine.spelling import quoted
from game.engine.text import decimal
from game.errors import invalid
from game.scenario.tiled import TiledObject
from game.scenario.tiled.geometry import Grid, encloses
from game.scenario.values import whole_number

# Snap to Grid puts an object on a corner, where three hexes tie.
BORDER_PIXELS = 2


def facing_by_hour(hour: Any, layout: Layout) -> int:
    """Raises ValueError."""
    hours = {layout.hour(facing): facing for facing in range(6)}
    typed = str(hour).lower().removesuffix("o'clock").removesuffix(":00")
    try:
        return hours[whole_number("facing", typed)]
    except (KeyError, ValueError):
        raise invalid("bad-facing", hour=quoted(hour), hours=sorted(hours)) from None


def facing_by_rotation(found: TiledObject, layout: Layout) -> int | None:
    """None for an object left unturned. Raises ValueError if it points at a hexside."""
    if not found.rotation and not found.flipped:
        return None
    degrees = found.rotation + 180 * found.flipped
    if layout.facing(degrees - 1) != layout.facing(degrees + 1):
        angles = [layout.degrees(facing) for facing in range(6)]
        raise invalid("bad-rotation", rotation=decimal(f"{found.rotation:g}"), angles=angles)
    return layout.facing(degrees)


def straddled(found: TiledObject, facing: int, grid: Grid) -> Hex | None:
    """The left of the two hexes that a wide piece lies across; None if it is centred on one."""
    x, y = grid.centre(found.hex)
    for left, other in ((found.hex, found.hex.step(facing + 1)), (found.hex.step(facing + 4),) * 2):
        ox, oy = grid.centre(other)
        if math.dist(found.centre, ((x + ox) / 2, (y + oy) / 2)) < math.dist(found.centre, (x, y)):
            return left
    return None


def area_of(found: TiledObject, grid: Grid, board: Board) -> tuple[Hex, ...]:
    """The hexes whose centres a shape covers; at least the one that it stands in."""
    radius = max(found.hex.distance(grid.hex_at(corner)) for corner in found.outline) + 1
    near = found.hex.within(radius) if 3 * radius**2 < len(board.cells) else board.cells
    inside = tuple(at for at in near if at in board and encloses(found.outline, grid.centre(at)))
    return inside or (found.hex,)
