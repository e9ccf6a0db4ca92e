"""Tiled's XML and JSON files, both as the same element tree."""

import json
import math
import re
import sys
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, TreeBuilder
from xml.parsers import expat

from game.engine.translation import phrase
from game.errors import BadInput, invalid
from game.files import in_any_case, read_text

_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}


def read_document(path: Path, tag: str) -> Element:
    """A map, tileset or template, told from its content rather than its extension."""
    if path.suffix.lower() == ".zip":
        raise BadInput(phrase("still-zipped"), path)
    text = read_text(path).strip()
    if not text:
        raise BadInput(phrase("empty-file"), path)
    root = _parse_xml(path, text) if text[0] == "<" else _from_json(tag, parse_json(path, text))
    if root.tag != tag:
        raise BadInput(phrase("wrong-document", wanted=tag, found=root.tag), path)
    return root


def parse_json(path: Path, text: str) -> Any:
    try:
        return json.loads(text, object_hook=_with_cells_as_text)
    except json.JSONDecodeError as error:
        if not error.pos:
            raise BadInput(phrase("not-tiled"), path) from None
        place = {"line": str(error.lineno), "column": str(error.colno)}
        raise BadInput(phrase("not-json", **place), path) from None
    except ValueError:
        raise BadInput(phrase("endless-number", line=line_of_endless_number(text)), path) from None


def line_of_endless_number(text: str) -> str:
    """Python refuses to read a whole number of thousands of digits, and does not say where."""
    longest = max(re.finditer(r"\d[\d_]{99,}", text), key=lambda run: len(run[0]), default=None)
    return str(text.count("\n", 0, longest.start() if longest else 0) + 1)


def number(element: Element, name: str, default: float | None = None) -> float:
    """Raises ValueError with words for the author."""
    text = element.get(name)
    if text is None and default is not None:
        return default
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not abs(value) < 2**33:
        if text is None:
            raise invalid("attribute-missing", name=name, tag=element.tag)
        raise invalid("attribute-not-a-number", name=name, tag=element.tag, value=text[:40])
    return value


def whole(element: Element, name: str, default: int | None = None) -> int:
    return int(number(element, name, default))


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class` where other versions write `type`."""
    return element.get("class") or element.get("type") or ""


def beside(path: Path, reference: str) -> Path:
    """Paths are relative to the file that holds them, and may come from Windows."""
    return in_any_case(path.parent / reference.replace("\\", "/"))


class _Builder:
    """Builds the tree, but takes a layer's <tile> elements as CSV: there may be millions."""

    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self._in_data = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._in_data and tag == "tile":
            self.tree.data(sys.intern(attributes.get("gid", "0") + ","))
        else:
            self._in_data |= tag == "data"
            self.tree.start(tag, attributes)

    def end(self, tag: str) -> None:
        if not (self._in_data and tag == "tile"):
            self._in_data &= tag != "data"
            self.tree.end(tag)

    def text(self, text: str) -> None:
        if not (self._in_data and text.isspace()):
            self.tree.data(text)


def _parse_xml(path: Path, text: str) -> Element:
    def refuse_entities(*_: object) -> None:
        raise BadInput(phrase("xml-entities"), path)

    builder, parser = _Builder(), expat.ParserCreate()
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.text
    parser.EntityDeclHandler = refuse_entities
    parser.buffer_text = True
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        place = {"line": str(error.lineno), "column": str(error.offset + 1)}
        raise BadInput(phrase("not-xml", **place), path) from None
    return builder.tree.close()


def _with_cells_as_text(source: dict[str, Any]) -> dict[str, Any]:
    """A layer's or a chunk's list of gids as CSV, which takes a tenth of the memory."""
    if isinstance(source.get("data"), list) and "width" in source and "height" in source:
        source["data"] = json.dumps(source["data"], separators=(",", ":"))[1:-1].replace(".0", "")
    return source


def _from_json(tag: str, source: dict[str, Any]) -> Element:
    if tag in ("map", "tileset", "template"):
        tag = source.get("type", tag) if "firstgid" not in source else tag
    element = Element(tag)
    for key, value in ((key, value) for key, value in source.items() if value is not None):
        if key == "properties":
            SubElement(element, key).extend(_property("property", item) for item in value)
        elif key in ("data", "chunks"):
            element.append(_data(source))
        elif key == "image":
            size = {side: str(source.get(f"image{side}", 0)) for side in ("width", "height")}
            SubElement(element, key, size, source=value, trans=source.get("transparentcolor", ""))
        elif key in ("polygon", "polyline"):
            SubElement(element, key, points=" ".join(f"{p['x']},{p['y']}" for p in value))
        elif key in ("ellipse", "point", "animation"):
            element.extend([Element(key)] if value else [])
        elif key == "text":
            SubElement(element, key).text = value["text"]
        elif key in ("layers", "tilesets", "tiles", "objects"):
            element.extend(_child(key, item) for item in value)
        elif key in ("object", "tileset", "tileoffset"):
            element.append(_from_json(key, value))
        elif not isinstance(value, dict | list):
            element.set(key, str(int(value) if isinstance(value, bool) else value))
    return element


def _child(key: str, source: dict[str, Any]) -> Element:
    if key != "layers":
        return _from_json(key.removesuffix("s"), source)
    # A layer's `type` says what kind of layer it is, and is not its class.
    fields = {name: value for name, value in source.items() if name != "type"}
    return _from_json(_LAYERS.get(source["type"], "group"), fields)


def _data(layer: dict[str, Any]) -> Element:
    encoding, compression = layer.get("encoding", "csv"), layer.get("compression", "")
    element = Element("data", encoding=encoding, compression=compression)
    element.text = layer.get("data", "")
    for chunk in layer.get("chunks", ()):
        bounds = {key: str(chunk[key]) for key in ("x", "y", "width", "height")}
        SubElement(element, "chunk", bounds).text = chunk["data"]
    return element


def _property(tag: str, source: dict[str, Any]) -> Element:
    value, kind = "" if source["value"] is None else source["value"], source.get("type")
    element = Element(tag, name=source.get("name", ""))
    element.set("propertytype", source.get("propertytype") or source.get("propertyType") or "")
    if isinstance(value, dict):
        element.set("type", "class")
        members = (_property("property", {"name": k, "value": v}) for k, v in value.items())
        SubElement(element, "properties").extend(members)
    elif isinstance(value, list):
        element.set("type", "list")
        element.extend(_property("item", item) for item in value)
    else:
        element.set("type", kind or type(value).__name__)
        element.set("value", str(value).lower() if isinstance(value, bool) else str(value))
    return element
