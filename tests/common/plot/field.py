"""Writes a plain Tiled map under any rule set, with whatever plot a test adds."""

import shutil
from itertools import count
from xml.etree.ElementTree import Element, SubElement

from game.board import Layout
from game.engine.log import fold
from game.engine.match import Match
from game.engine.translation import Words
from game.scenario.catalogue import load_scenario
from game.scenario.checker import check
from game.scenario.kit import TILESETS, add_property, as_xml
from game.scenario.tiled.properties import ObjectId
from game.ui.settings import languages

WIDTH, HEIGHT = 12, 14
at = Layout().hex

_UNITS = {"spqr": ("unit", "hastati"), "asoiaf": ("unit", "foot"), "edad_oscura": ("host", "foot")}
_CHIEFS = {
    "spqr": ("leader", {"type": "general"}),
    "asoiaf": ("character", {"type": "lord", "role": "commander"}),
    "edad_oscura": ("hero", {"type": "cainite", "leader": True}),
}


def centre(col, row):
    return col * 64 + 32 + 32 * (row % 2), row * 55 + 37


class Field:
    """North and South each have a chief on the middle one of three units, ten rows apart."""

    def __init__(self, folder, rules):
        self.folder, self.rules, self._ids = folder, rules, count(1)
        size = {"width": str(WIDTH), "height": str(HEIGHT)}
        hexes = {"tilewidth": "64", "tileheight": "74", "hexsidelength": "36"}
        stagger = {"staggeraxis": "y", "staggerindex": "odd"}
        self._root = Element("map", orientation="hexagonal", **size, **hexes, **stagger)
        SubElement(self._root, "tileset", firstgid="1", source="terrain.tsx")
        layer = SubElement(self._root, "layer", name="Terrain", **size)
        SubElement(layer, "data", encoding="csv").text = ",".join("1" * (WIDTH * HEIGHT))
        self._objects = SubElement(self._root, "objectgroup", name="Objects")
        self.options(rules=rules, turn_limit=6)
        self.named = {}
        level = {"withdrawal_level": 10} if rules == "spqr" else {}
        for side, row in (("North", 2), ("South", 12)):
            self.add("side", side, 0, 0, edge=side.lower(), **level)
            for number, col in enumerate((4, 5, 6), 1):
                self.unit(f"{side} foot {number}", side, col, row)
            kind, sheet = _CHIEFS[rules]
            self.add(kind, f"{side} chief", 5, row, side=side, **sheet)

    def options(self, **values):
        _set(self._root, values)

    def change(self, name, **values):
        _set(self.named[name], values)

    def add(self, kind, name, col, row, to=None, **values):
        """With `to`, it is a rectangle over the hexes as far as that column and row."""
        x, y = centre(col, row)
        key = next(self._ids)
        shape = SubElement(self._objects, "object", id=str(key), name=name, type=kind)
        if to is None:
            shape.attrib |= {"x": str(x), "y": str(y)}
        else:
            width, height = (to[0] - col) * 64 + 52, (to[1] - row) * 55 + 20
            corner = {"x": col * 64 + 22, "y": y - 10, "width": width, "height": height}
            shape.attrib |= {name: str(value) for name, value in corner.items()}
        _set(shape, values)
        if to is None:
            SubElement(shape, "point")
        self.named[name] = shape
        return ObjectId(key)

    def unit(self, name, side, col, row, **values):
        kind, type = _UNITS[self.rules]
        return self.add(kind, name, col, row, side=side, type=type, **values)

    def event(self, name, col=0, row=7, **values):
        return self.add("event", name, col, row, **values)

    def objective(self, name, col, row, **values):
        if self.rules == "edad_oscura":
            self.options(dawn="objectives")
        return self.add("objective", name, col, row, **values)

    def line(self, type, points):
        key = self.add("hexside", type, 0, 0, type=type)
        self.named[type].attrib |= {"x": "0", "y": "0"}
        self.named[type][-1] = Element("polyline", points=points)
        return key

    def id(self, name):
        return int(self.named[name].get("id"))

    def write(self):
        shutil.copy(TILESETS / "terrain.tsx", self.folder)
        (self.folder / "map.tmx").write_bytes(as_xml(self._root))
        return self.folder / "map.tmx"

    def problems(self):
        return check(self.write()).problems

    def start(self, seed=1):
        assert [problem.located for problem in self.problems()] == []
        return Match.start(load_scenario(self.write()), seed)


def _set(element, values):
    for properties in element.iterfind("properties"):
        properties[:] = [each for each in properties if each.get("name") not in values]
    for name, value in values.items():
        add_property(element, name, value)


def idle(match, until=lambda: False):
    """Both sides do nothing, up to a moment or the end."""
    while match.pending is not None and not until():
        match.answer(match.pending.default)
    return match


def to_turn(match, turn):
    return idle(match, lambda: match.state.turn >= turn)


def to_question(match, kind):
    idle(match, lambda: isinstance(match.pending, kind))
    assert match.pending is not None
    return match.pending


def piece(match, name):
    return next(each for each in match.state.pieces.values() if each.name == name)


def told(match, key):
    """The turn and the English of each line with that key. Every line is said in every language."""
    found, state = [], match.history.state_at(None)
    for line in (line for node in match.history.line for line in node.entry.lines):
        state = fold(state, [line])
        for language in () if line.quiet else languages():
            Words(language)(line.text, state)
        if line.text.key == key:
            found.append((state.turn, Words()(line.text, state)))
    return found
