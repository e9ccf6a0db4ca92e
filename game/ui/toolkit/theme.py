"""The palette."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.ids import Side
from game.engine.presentation import Tone
from game.engine.scenario_model import Colour, Scenario

Rgb = tuple[int, int, int]
Rgba = tuple[int, int, int, int]

PAPER = (0xED, 0xE3, 0xC8)
INK = (0x2A, 0x24, 0x20)
PANEL = (0x23, 0x26, 0x2B)
RAISED = (0x33, 0x37, 0x3E)
RULE = (0x4A, 0x4F, 0x58)
TABLE = (0x17, 0x19, 0x1D)
LIGHT = (0xF4, 0xEE, 0xDC)
MUTED = (0xB0, 0xAC, 0xA0)
FAINT = (0x80, 0x80, 0x80)
MOVE = (0x0B, 0x5F, 0xA5)
DANGER = (0xA6, 0x3A, 0x00)
FOCUS = (0xFF, 0xD8, 0x4D)
# The map is multiplied by this.
SEPIA = (244, 222, 184)

ON_MAP = {
    Tone.PLAIN: INK,
    Tone.GOOD: (0x1F, 0x6B, 0x3A),
    Tone.DANGER: DANGER,
    Tone.MOVE: MOVE,
    Tone.FOCUS: FOCUS,
}
ON_PANEL = {
    Tone.PLAIN: LIGHT,
    Tone.GOOD: (0x9F, 0xD6, 0x9A),
    Tone.DANGER: (0xFF, 0x9C, 0x73),
    Tone.MOVE: (0x8F, 0xC7, 0xF5),
    Tone.FOCUS: FOCUS,
}


class Livery(NamedTuple):
    """A side's colour, the marks drawn on it, and a tint of it that reads on a dark panel."""

    field: Rgb
    marks: Rgb
    bright: Rgb


LIVERIES = {
    Colour.RUST: Livery((0x8F, 0x2D, 0x14), LIGHT, (0xE8, 0x83, 0x63)),
    Colour.INDIGO: Livery((0x2E, 0x2A, 0x4F), LIGHT, (0xA6, 0x9E, 0xE8)),
    Colour.SKY: Livery((0x7D, 0xB9, 0xE8), INK, (0x7D, 0xB9, 0xE8)),
    Colour.GOLD: Livery((0xF0, 0xC6, 0x4A), INK, (0xF0, 0xC6, 0x4A)),
}
NEUTRAL = Livery(RAISED, LIGHT, MUTED)


def livery(scenario: Scenario, side: Side | None) -> Livery:
    return NEUTRAL if side is None else LIVERIES[scenario.sides[side].colour]


@lru_cache(maxsize=1024)
def mix(a: Rgb, b: Rgb, share: float) -> Rgb:
    return (
        round(a[0] + (b[0] - a[0]) * share),
        round(a[1] + (b[1] - a[1]) * share),
        round(a[2] + (b[2] - a[2]) * share),
    )
