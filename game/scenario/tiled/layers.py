"""A map's layers in drawing order, each with what it inherits from its groups."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.scenario.tiled.documents import number
from game.scenario.tiled.geometry import Point


class Layer(NamedTuple):
    """A hidden layer has opacity 0. It is not drawn, but its terrain and pieces count."""

    element: Element
    offset: Point = (0, 0)
    opacity: float = 1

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
            opacity = group.opacity * number(element, "opacity", 1) * number(element, "visible", 1)
            layer = Layer(element, offset, opacity)
            yield from layers_in(layer) if element.tag == "group" else [layer]
