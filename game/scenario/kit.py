"""Writes a small playable scenario, with all that Tiled needs to edit it, into one folder."""

import json
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.engine.ruleset import RuleSet
from game.files import write_new
from game.folders import ASSETS
from game.rules import rule_set
from game.scenario.catalogue import bundled
from game.scenario.hexsides import HEXSIDE_CLASS
from game.scenario.project import MAP_CLASS, Member, classes_of, enum_name, project_of
from game.scenario.tiled import read_map
from game.scenario.tiled.documents import class_of, read_document
from game.scenario.tiled.properties import ObjectId

TILESETS = ASSETS / "tiled"
TEMPLATES = "templates"
STANDARD_TABLES = "standard-tables.toml"
_AREAS = ("army", "event", "exit", "zone")
_ON_EVERY_COUNTER = ("arrives", "secret", "waits_for", "sheet")
_GROUND = ("terrain", "elevation")
_HOUSE_RULES = """\
# House rules for scenario.tmx. Whatever you set here replaces the same figure in
# standard-tables.toml, which is only for reading. To add a type, start from another:
#
# [{table}.my_own]
# like = "{example}"
"""


def make_kit(folder: Path, rules_id: str, map: Element | None = None) -> tuple[Path, Path]:
    """Round a map, or else a copy of the rule set's lesson. Returns the map and the project.

    If any file is in the way, nothing is written.
    """
    write_new(folder, _files(rules_id, map))
    return folder / "scenario.tmx", folder / "scenario.tiled-project"


def add_property(element: Element, name: str, value: str | int | bool, enum: str = "") -> None:
    if (properties := element.find("properties")) is None:
        element.insert(0, properties := Element("properties"))
    added = SubElement(properties, "property", name=name)
    if not isinstance(value, str):
        added.set("type", "object" if isinstance(value, ObjectId) else type(value).__name__)
    if enum:
        added.set("propertytype", enum)
    added.set("value", str(value).lower() if isinstance(value, bool) else str(value))


def as_xml(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _files(rules_id: str, map: Element | None) -> dict[str, bytes]:
    rules = rule_set(rules_id)
    classes = classes_of(rules)
    table, example = next(
        (name, key)
        for name, entries in rules.default_tables().items()
        for members in classes.values()
        for member in members
        if member.name == "type" and isinstance(entries, dict) and tuple(entries) == member.choices
        for key in entries
    )
    files = {
        "scenario.tmx": _for_editing(_starter(rules) if map is None else map, classes),
        "scenario.tiled-project": json.dumps(project_of(rules), indent=1).encode(),
        "scenario.toml": _HOUSE_RULES.format(table=table, example=example).encode(),
        STANDARD_TABLES: rules.tables_file.read_bytes(),
    }
    for path in sorted(TILESETS.iterdir()):
        if path.stem.partition("-")[0] in (*_GROUND, rules_id):
            is_tileset = path.suffix == ".tsx"
            files[f"tilesets/{path.name}"] = (
                _tileset(path, classes) if is_tileset else path.read_bytes()
            )
    for kind, members in classes.items():
        if kind != MAP_CLASS:
            files[f"{TEMPLATES}/{kind}.tx"] = _template(kind, members)
    return files


def _starter(rules: RuleSet) -> Element:
    lessons = (each.path for each in bundled() if each.lesson)
    lesson = next(path for path in lessons if read_map(path).properties["rules"] == rules.id)
    root = read_document(lesson, "map")
    for title in root.iterfind("properties/property[@name='title']"):
        title.set("value", "A new battle")
    for properties in root.iterfind("properties"):
        properties[:] = [each for each in properties if each.get("name") not in rules.recommended]
    for name, value in rules.recommended.items():
        add_property(root, name, value)
    layer = root.attrib["nextlayerid"]
    root.set("nextlayerid", str(int(layer) + 1))
    below_units = len(root) - 1
    root.insert(below_units, Element("objectgroup", id=layer, name="Plot"))
    return root


def _for_editing(root: Element, classes: dict[str, list[Member]]) -> bytes:
    root.set("class", MAP_CLASS)
    for tileset in root.iterfind("tileset"):
        tileset.set("source", f"tilesets/{Path(tileset.get('source', '')).name}")
    for layer in root.iterfind("objectgroup[@name='Plot']"):
        layer.set("color", "#d98e04")
    for element in (root, *root.iter("object")):
        # A counter's tile gives these, so that a side can be renamed in one place.
        for properties in element.iterfind("properties") if "gid" in element.attrib else ():
            properties[:] = [
                each for each in properties if each.get("name") not in ("side", "type")
            ]
        _link_lists(element, classes)
    return as_xml(root)


def _tileset(path: Path, classes: dict[str, list[Member]]) -> bytes:
    root = read_document(path, "tileset")
    for tile in root.iterfind("tile"):
        _link_lists(tile, classes)
        # Tiled before 1.9 shows none of a class's properties, and a story needs these most.
        for member in classes.get(class_of(tile), ()):
            if member.name.removesuffix("_event") in _ON_EVERY_COUNTER:
                add_property(tile, member.name, member.value)
    for terrain in root.iterfind("tile/properties/property[@name='terrain']"):
        terrain.set("propertytype", "terrain")
    return as_xml(root)


def _link_lists(element: Element, classes: dict[str, list[Member]]) -> None:
    """Only a kit's files name the lists, since without a project Tiled complains of them."""
    kind = class_of(element)
    for member in classes.get(kind, ()):
        for each in element.iterfind(f"properties/property[@name='{member.name}']"):
            if each.get("value") in member.choices and (enum := enum_name(kind, member)):
                each.set("propertytype", enum)
                each.attrib.pop("type", None)


def _template(kind: str, members: list[Member]) -> bytes:
    """It lists every property, since Tiled before 1.9 does not take them from the project."""
    root = Element("template")
    shape = SubElement(root, "object", type=kind)
    for member in members:
        value = member.choices[0] if kind == HEXSIDE_CLASS else member.value
        add_property(shape, member.name, value, enum_name(kind, member))
    if kind in _AREAS:
        shape.attrib |= {"width": "128", "height": "110"}
    elif kind == HEXSIDE_CLASS:
        SubElement(shape, "polyline", points="0,0 128,0 256,0")
    else:
        SubElement(shape, "point")
    return as_xml(root)
