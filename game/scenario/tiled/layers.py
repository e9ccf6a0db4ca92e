"""A map's layers in drawing order, each with what it inherits from its groups."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.scenario.tiled.documents import number
from game.scenario.tiled.geometry import Point

# What red, green and blue are multiplied by.
Tint = tuple[float, ...]
UNTINTED: Tint = (1, 1, 1)


class Layer(NamedTuple):
    """A hidden layer has opacity 0. It is not drawn, but its terrain and pieces count."""

    element: Element
    offset: Point = (0, 0)
    opacity: float = 1
    tint: Tint = UNTINTED
    groups: tuple[Element, ...] = ()

    @property
    def name(self) -> str:
        return self.element.get("name", "")

    def relative_to(self, origin: Point) -> "Layer":
        return self._replace(offset=(self.offset[0] - origin[0], self.offset[1] - origin[1]))


def layers_in(group: Layer) -> Iterator[Layer]:
    for element in group.element:
        if element.tag in ("layer", "objectgroup", "imagelayer", "group"):
            x, y = group.offset
            offset = x + number(element, "offsetx", 0), y + number(element, "offsety", 0)
            alpha, *colour = _tint(element)
            opacity = group.opacity * opacity_of(element) * alpha
            tint = tuple(outer * own for outer, own in zip(group.tint, colour, strict=True))
            layer = Layer(element, offset, opacity, tint, (*group.groups, group.element))
            yield from layers_in(layer) if element.tag == "group" else [layer]


def opacity_of(element: Element) -> float:
    """A layer's or an object's own; 0 if it is hidden."""
    return min(max(number(element, "opacity", 1), 0), 1) if number(element, "visible", 1) else 0


def _tint(element: Element) -> list[float]:
    """Alpha, red, green and blue, from #AARRGGBB or #RRGGBB."""
    found = re.fullmatch("#?((?:[0-9a-f]{2}){3,4})", element.get("tintcolor", "").lower())
    digits = found[1] if found else ""
    return [part / 255 for part in bytes.fromhex(digits.rjust(8, "f"))]
