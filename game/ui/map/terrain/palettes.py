"""The colours of the ground in each climate."""

from typing import NamedTuple

from game.engine.scenario_model import Climate
from game.ui.toolkit.theme import Rgb


class Palette(NamedTuple):
    ground: Rgb
    # The top of the highest hill.
    heights: Rgb
    earth: Rgb
    road: Rgb
    # The floor of a wood, and its leaves.
    undergrowth: Rgb
    leaves: Rgb
    marsh: Rgb
    water: Rgb
    roofs: Rgb
    stone: Rgb = (176, 172, 162)
    # What the sun adds to a slope. On pale ground red would clip first, and leave it green.
    sunlight: Rgb = (150, 140, 110)
    # Its trees are firs.
    evergreen: bool = False


PALETTES = {
    Climate.GRASS: Palette(
        ground=(184, 200, 132),
        heights=(222, 214, 150),
        earth=(208, 192, 140),
        road=(186, 156, 108),
        undergrowth=(116, 146, 88),
        leaves=(84, 130, 66),
        marsh=(140, 168, 128),
        water=(104, 162, 196),
        roofs=(176, 92, 62),
    ),
    Climate.DUST: Palette(
        ground=(244, 220, 172),
        heights=(255, 228, 178),
        earth=(192, 160, 112),
        road=(192, 160, 112),
        undergrowth=(172, 170, 112),
        leaves=(112, 134, 80),
        marsh=(168, 182, 134),
        water=(100, 166, 192),
        roofs=(190, 110, 72),
        sunlight=(70, 72, 84),
    ),
    Climate.SNOW: Palette(
        ground=(242, 246, 252),
        heights=(255, 255, 255),
        earth=(186, 176, 166),
        road=(186, 176, 166),
        undergrowth=(190, 204, 208),
        leaves=(62, 102, 90),
        marsh=(188, 204, 204),
        water=(112, 150, 184),
        roofs=(132, 104, 92),
        stone=(148, 150, 156),
        evergreen=True,
    ),
}
