"""Tiled's XML and JSON files, both as the same element tree."""

import json
import math
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, TreeBuilder
from xml.parsers import expat

from game.errors import BadInput
from game.files import read_text

_RESAVE = "Open it in Tiled and save it again."
_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}


def read_document(path: Path, tag: str) -> Element:
    """A map, tileset or template, told from its content rather than its extension."""
    text = read_text(path).strip()
    if not text:
        raise BadInput(f"{path}: the file is empty. {_RESAVE}")
    root = _parse_xml(path, text) if text[0] == "<" else _from_json(tag, parse_json(path, text))
    if root.tag != tag:
        raise BadInput(f"{path}: this is not a Tiled {tag}; it holds a <{root.tag}>.")
    return root


def parse_json(path: Path, text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno} is not valid JSON ({error.msg})"
        problem = problem if error.pos else "this is not a Tiled file, which is XML or JSON"
        raise BadInput(f"{path}: {problem}. {_RESAVE}") from None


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
        found = "is missing" if text is None else f'is "{text}"'
        raise ValueError(f"the {name} of a <{element.tag}> should be a number but {found}")
    return value


def whole(element: Element, name: str, default: int | None = None) -> int:
    return int(number(element, name, default))


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class` where other versions write `type`."""
    return element.get("class") or element.get("type") or ""


def beside(path: Path, reference: str) -> Path:
    """Paths are relative to the file that holds them, and may come from Windows."""
    return path.parent / reference.replace("\\", "/")


def _parse_xml(path: Path, text: str) -> Element:
    def refuse_entities(*_: object) -> None:
        raise BadInput(f"{path}: it declares XML entities, which Tiled never writes. Remove them.")

    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entities
    parser.buffer_text = True
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        problem = f"line {error.lineno} is not valid XML ({expat.ErrorString(error.code)})"
        raise BadInput(f"{path}: {problem}. {_RESAVE}") from None
    return builder.close()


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
        elif key in ("ellipse", "point"):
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
    def cells(data: str | list[int]) -> str:
        return data if isinstance(data, str) else ",".join(str(n).removesuffix(".0") for n in data)

    encoding, compression = layer.get("encoding", "csv"), layer.get("compression", "")
    element = Element("data", encoding=encoding, compression=compression)
    element.text = cells(layer.get("data", ""))
    for chunk in layer.get("chunks", ()):
        bounds = {key: str(chunk[key]) for key in ("x", "y", "width", "height")}
        SubElement(element, "chunk", bounds).text = cells(chunk["data"])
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
