"""A map made by a program, and the Tiled file that an author would have made of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.board import Board, Cell, Hex, Hexside, Layout, Pose, Terrain
from game.engine.recruiting import Value
from game.scenario.hexsides import HEXSIDE_CLASS, hexsides_along
from game.scenario.kit import TILESETS, add_property
from game.scenario.tiled.documents import class_of, read_document
from game.scenario.tiled.geometry import Grid, Point

_HEXES = {
    "orientation": "hexagonal",
    "renderorder": "right-down",
    "tilewidth": "64",
    "tileheight": "74",
    "hexsidelength": "36",
    "staggeraxis": "y",
    "staggerindex": "odd",
}
LAYOUT = Layout()
_GRID = Grid.of(Element("map", _HEXES))
_FIRST_LEVEL = 1 + len(Terrain)
_FIRST_COUNTER = _FIRST_LEVEL + 4
_LAYERS = ("Places", "Sides", "Plot", "Units")


class Box(NamedTuple):
    """Columns and rows, the last included."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def hexes(self) -> list[Hex]:
        rows, columns = range(self.top, self.bottom + 1), range(self.left, self.right + 1)
        return [LAYOUT.hex(col, row) for row in rows for col in columns]


class Course(NamedTuple):
    """A line on the board's plane."""

    points: tuple[Point, ...]


class Thing(NamedTuple):
    """An object: a piece has a pose, and all else a hex, a box or a course."""

    kind: str
    name: str
    place: Pose | Hex | Box | Course
    properties: Mapping[str, Value]


@dataclass
class Draft:
    rules: str
    width: int
    height: int
    options: dict[str, Value] = field(default_factory=dict)
    things: list[Thing] = field(default_factory=list)
    cells: dict[Hex, Cell] = field(init=False)

    def __post_init__(self) -> None:
        self.cells = dict.fromkeys(Box(0, 0, self.width - 1, self.height - 1).hexes, Cell())

    def add(
        self, kind: str, name: str, place: Pose | Hex | Box | Course, /, **properties: Value
    ) -> None:
        self.things.append(Thing(kind, name, place, properties))

    def paint(self, hexes: Iterable[Hex], terrain: Terrain) -> None:
        for at in hexes:
            if at in self.cells:
                self.cells[at] = self.cells[at]._replace(terrain=terrain)

    def board(self) -> Board:
        """The ground so far, as the map will be read."""
        sides: dict[tuple[Hex, Hex], Hexside] = {}
        for thing in self.things:
            if isinstance(thing.place, Course):
                course = [_GRID.to_plane(_pixel(point)) for point in thing.place.points]
                for pair in hexsides_along(LAYOUT, course, self.cells):
                    sides.pop(pair[::-1], None)
                    sides[pair] = Hexside(str(thing.properties["type"]))
        return Board(LAYOUT, dict(self.cells), sides)

    def document(self, tilesets: str = "tilesets") -> Element:
        """`tilesets` is the way from the map to the kit's."""
        size = {"width": str(self.width), "height": str(self.height)}
        root = Element("map", {"version": "1.8", "tiledversion": "1.8.2"} | _HEXES | size)
        root.set("nextlayerid", str(len(_LAYERS) + 3))
        root.set("nextobjectid", str(len(self.things) + 1))
        for name, value in sorted(({"rules": self.rules} | self.options).items()):
            add_property(root, name, value)
        firsts, counters = _counters(self.rules)
        for name, first in {"terrain": 1, "elevation": _FIRST_LEVEL, **firsts}.items():
            SubElement(root, "tileset", firstgid=str(first), source=f"{tilesets}/{name}.tsx")
        cells = self.cells.values()
        self._tiles(root, "Terrain", [1 + list(Terrain).index(each.terrain) for each in cells])
        self._tiles(root, "Elevation", [c.elevation and _FIRST_LEVEL + c.elevation for c in cells])
        layers = {
            name: SubElement(root, "objectgroup", id=str(number), name=name)
            for number, name in enumerate(_LAYERS, 3)
        }
        colours = {t.name: t.properties.get("colour") for t in self.things if t.kind == "side"}
        for number, thing in enumerate(self.things, 1):
            element = SubElement(layers[_layer_of(thing)], "object", id=str(number))
            element.attrib |= {"name": thing.name} if thing.name else {}
            element.set("type", thing.kind)
            for name, value in sorted(thing.properties.items()):
                add_property(element, name, value)
            given = thing.properties
            look = thing.kind, given.get("type"), colours.get(str(given.get("side")))
            _shape(element, thing.place, counters.get(look))
        return root

    def _tiles(self, root: Element, name: str, gids: list[int]) -> None:
        number = str(1 + len(root.findall("layer")))
        size = {"width": str(self.width), "height": str(self.height)}
        rows = (gids[start : start + self.width] for start in range(0, len(gids), self.width))
        data = SubElement(SubElement(root, "layer", size, id=number, name=name), "data")
        data.set("encoding", "csv")
        data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"


def _layer_of(thing: Thing) -> str:
    if isinstance(thing.place, Pose):
        return "Units"
    places = {"side": "Sides", "label": "Places", HEXSIDE_CLASS: "Places"}
    return places.get(thing.kind, "Plot")


def _shape(element: Element, place: Pose | Hex | Box | Course, gid: int | None) -> None:
    def put(**figures: float) -> None:
        element.attrib |= {name: f"{figure:g}" for name, figure in figures.items()}

    match place:
        case Box(left, top, right, bottom):
            # Odd rows are half a hex to the right, and it must hold the centres of both.
            x, y = _GRID.centre(LAYOUT.hex(left, 0))[0], _GRID.centre(LAYOUT.hex(0, top))[1]
            across, down = _GRID.pitch
            put(x=x - 14, y=y - 22, width=(right - left) * across + 60)
            put(height=(bottom - top) * down + 44)
        case Course(points):
            put(x=0, y=0)
            pixels = (f"{x:g},{y:g}" for x, y in map(_pixel, points))
            SubElement(element, "polyline", points=" ".join(pixels))
        case Pose():
            centres = [_GRID.centre(at) for at in place.hexes]
            x, y = (sum(axis) / len(centres) for axis in zip(*centres, strict=True))
            put(x=x, y=y, rotation=LAYOUT.degrees(place.facing))
            if gid is None:
                SubElement(element, "point")
            else:
                put(gid=gid, width=64 * len(centres), height=80)
        case Hex():
            x, y = _GRID.centre(place)
            put(x=x, y=y)
            SubElement(element, "point")


def _pixel(point: Point) -> Point:
    (x, y), (across, down) = _GRID.centre(Hex(0, 0)), _GRID.scale
    return round(x + point[0] / across), round(y + point[1] / down)


@cache
def _counters(rules: str) -> tuple[dict[str, int], dict[tuple[object, ...], int]]:
    """The first gid of each of a rule set's tilesets, and the gid by class, type and colour."""
    firsts, gids, first = {}, dict[tuple[object, ...], int](), _FIRST_COUNTER
    for name in (rules, f"{rules}-wide"):
        if (path := TILESETS / f"{name}.tsx").exists():
            tiles = read_document(path, "tileset").findall("tile")
            for gid, tile in enumerate(tiles, first):
                given = dict(_properties(tile))
                gids.setdefault((class_of(tile), given["type"], given["side"]), gid)
            firsts[name], first = first, first + len(tiles)
    return firsts, gids


def _properties(tile: Element) -> Iterator[tuple[str | None, str | None]]:
    return ((each.get("name"), each.get("value")) for each in tile.iter("property"))
