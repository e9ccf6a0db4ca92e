"""The other files that a map, a tileset or a template names, and how to make it name new ones."""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.files import read_text
from game.scenario.tiled.documents import read_document
from game.scenario.tiled.reader import blaming
from game.scenario.tiled.tilesets import BUILT_IN

TAGS = {
    **dict.fromkeys((".tmx", ".tmj"), "map"),
    **dict.fromkeys((".tsx", ".tsj"), "tileset"),
    **dict.fromkeys((".tx", ".tj"), "template"),
}
IMAGE = "image"

# An element, with the attribute that names a file and what that file is.
_NAMING = {
    "tileset": ("source", "tileset"),
    "object": ("template", "template"),
    "image": ("source", IMAGE),
}
_IN_XML = re.compile(r"""(\s(?:source|template)\s*=\s*)(["'])(.*?)\2""")
_IN_JSON = re.compile(r'("(?:source|template|image)"\s*:\s*)("(?:[^"\\]|\\.)*")')


class Reference(NamedTuple):
    written: str
    # A document's root element, or `IMAGE`.
    tag: str


def references(path: Path, tag: str) -> list[Reference]:
    """Raises `BadInput`."""
    found = []
    with blaming(path):
        for element in () if tag == IMAGE else read_document(path, tag).iter():
            attribute, kind = _NAMING.get(element.tag, ("", ""))
            if (written := element.get(attribute)) and not written.startswith(BUILT_IN):
                found.append(Reference(written, kind))
    return list(dict.fromkeys(found))


def renamed(path: Path, new: Mapping[str, str]) -> bytes:
    """A document that names other files, and is otherwise as its author left it."""

    def in_xml(found: re.Match[str]) -> str:
        name = new.get(html.unescape(found[3]))
        return found[0] if name is None else f'{found[1]}"{html.escape(name)}"'

    def in_json(found: re.Match[str]) -> str:
        name = new.get(json.loads(found[2]))
        return found[0] if name is None else found[1] + json.dumps(name)

    text = read_text(path)
    if not text.lstrip().startswith("<"):
        return _IN_JSON.sub(in_json, text).encode()
    text = re.sub(r"""^(\s*<\?xml[^>]*encoding=["'])[^"']*""", r"\1UTF-8", text)
    return _IN_XML.sub(in_xml, text).encode()
