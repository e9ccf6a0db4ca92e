"""Custom properties, with the defaults that Tiled keeps in the project file and not in the map."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.engine.translation import phrase
from game.errors import BadInput
from game.files import contents, read_text
from game.scenario.tiled.documents import parse_json

Properties = dict[str, Any]
_SUFFIX = ".tiled-project"


class EnumNumber(int):
    """An enum that Tiled stored as an index or a bit mask. `names` is what the author chose."""

    names: str


class ObjectId(int):
    """A property that points at an object, as against one that holds a number. 0 is none."""


@dataclass(frozen=True)
class Project:
    types: dict[str, dict[str, Any]] = field(default_factory=dict)
    path: Path | None = None

    @classmethod
    def of(cls, map_path: Path) -> Project:
        """A map does not name its project, so take the nearest one in or above its folder."""
        for folder in map_path.absolute().parents:
            projects = (each for each in contents(folder) if each.suffix.lower() == _SUFFIX)
            if path := next(projects, None):
                try:
                    types = parse_json(path, read_text(path)).get("propertyTypes", ())
                    return cls({kind["name"]: kind for kind in types}, path)
                except (AttributeError, KeyError, TypeError):
                    raise BadInput(phrase("not-a-project"), path) from None
        return cls()

    def defaults(self, name: str) -> Properties:
        """The members of a class, as an object that sets none of them has them."""
        return {
            member["name"]: _as_kind(
                self._typed(member.get("value"), member.get("propertyType", "")), member.get("type")
            )
            for member in self.types.get(name, {}).get("members", ())
        }

    def properties(self, element: Element) -> Properties:
        """Those that an element sets itself."""
        own = element.iterfind("properties/property")
        return {child.get("name", ""): self._value(child) for child in own}

    def _value(self, element: Element) -> Any:
        text, kind = element.get("value", element.text or ""), element.get("type")
        value: Any = text
        if kind == "class":
            value = self.properties(element)
        elif kind == "list":
            value = [self._value(item) for item in element.iterfind("item")]
        elif kind == "bool":
            value = {"true": True, "1": True, "false": False, "0": False}.get(text.lower(), text)
        elif kind in ("int", "object", "float"):
            value = _number(text, float if kind == "float" else int)
        return _as_kind(self._typed(value, element.get("propertytype", "")), kind)

    def _typed(self, value: Any, name: str) -> Any:
        kind = self.types.get(name, {})
        if isinstance(value, dict):
            inner = {m["name"]: m.get("propertyType", "") for m in kind.get("members", ())}
            own = {key: self._typed(item, inner.get(key, "")) for key, item in value.items()}
            return self.defaults(name) | own
        if isinstance(value, int) and kind.get("type") == "enum":
            flags = kind.get("valuesAsFlags")
            chosen = [
                label
                for index, label in enumerate(kind["values"])
                if (value >> index & 1 if flags else value == index)
            ]
            value = EnumNumber(value)
            value.names = ",".join(chosen)
        return value


def _as_kind(value: Any, kind: str | None) -> Any:
    return ObjectId(value) if kind == "object" and type(value) is int else value


def _number(text: str, kind: type[int] | type[float]) -> Any:
    try:
        value = kind(text)
    except ValueError:
        value = None
    # What is not a number stays text, and is reported where the author can be told its meaning.
    return value if value is not None and abs(value) < float("inf") else text
