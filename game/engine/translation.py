"""Puts a `Text` into a language, from the Fluent files in `assets/translations`."""

from __future__ import annotations

import re
import tomllib
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from game.board import Hex
from game.engine.ids import PieceId, Side
from game.engine.text import ENGLISH as ENGLISH
from game.engine.text import Argument, Phrase, Text
from game.folders import ASSETS

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

    from game.engine.state import State

TRANSLATIONS = ASSETS / "translations"
# Fluent refuses a longer argument, and nobody would read one.
_LONGEST_ARGUMENT = 2000
# A message of one line with nothing to fill in. Most are, and they need no parser.
_PLAIN = re.compile(r"[\w-]+ *= *([^\s{](?:[^\n{]*[^\s{])?) *\n(?!\n* )")
_GAP = re.compile(r"\x00[0-9]+\x00")


class MissingWords(LookupError):
    """A message, or one of its arguments, is in no translation."""


class Words:
    """A language. A key starts with the name of its file: `spqr-moved` is in `spqr.ftl`.

    In a message, a true or false argument selects as `yes` or `no`, one that is None as
    `none`, and an enum `$arc` also gives its member's name as `$arc_is`.
    """

    # Tests turn this on. A player gets a rough sentence rather than a crash.
    strict = False

    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language

    def __call__(self, text: Text | str, state: State | None = None) -> str:
        """`state` gives the names of pieces and sides, and the map's coordinates."""
        if isinstance(text, str):
            return self._own(text, state)
        arguments: dict[str, int | str] = {}
        names: dict[str, str] = {}
        for name, value in text.arguments.items():
            arguments[name] = said = self._argument(value, state)
            if isinstance(value, Text):
                arguments[f"{name}_is"] = value.key.rpartition("-")[2]
            elif isinstance(value, PieceId | Side | Hex | tuple) and said:
                # Names are put in afterwards, so that one cached sentence serves for all.
                arguments[name] = gap = f"\0{len(names)}\0"
                names[gap] = str(said)
        sentence = self._sentence(text.key, arguments)
        return _GAP.sub(lambda found: names.get(found[0], ""), sentence)

    def _sentence(self, key: str, arguments: dict[str, int | str]) -> str:
        for language in (self.language, ENGLISH):
            if (found := _format(language, key, *arguments.items())) is not None:
                if self.strict and not found[1]:
                    raise MissingWords(f"{key} {arguments}")
                return found[0]
        if self.strict:
            raise MissingWords(key)
        return key.partition("-")[2].replace("-", " ").capitalize()

    def _argument(self, value: Argument, state: State | None) -> int | str:
        match value:
            case None:
                return "none"
            case bool():
                return "yes" if value else "no"
            case PieceId() | Side() | Hex():
                return self._name(value, state)
            case Fraction():
                return percent(value)
            case Text():
                return self(value, state)
            case tuple():
                return self._list([str(self._argument(item, state)) for item in value])
            case str():
                return self._own(value, state)
        return value

    def _name(self, value: PieceId | Side | Hex, state: State | None) -> str:
        if state is not None:
            if isinstance(value, Hex):
                return "{},{}".format(*state.board.layout.offset(value))
            if isinstance(value, Side):
                return self._own(state.scenario.sides[value].name, state)
            if value in state.pieces:
                return self._own(state.pieces[value].name, state)
        return self(Text("engine-unseen"))

    def _own(self, text: str, state: State | None) -> str:
        """A name or briefing from a bundled map, translated. An author's stays as he wrote it."""
        if isinstance(text, Phrase):
            return text.said_in(self.language)
        scenarios, names = _glossary(self.language)
        if state is not None and state.scenario.id not in scenarios:
            return text
        name, _, number = text.rpartition(" ")
        if text not in names and number.isdecimal() and name in names:
            return f"{names[name]} {number}"
        return names.get(text, text)

    def verbatim(self, value: object) -> str:
        """Only our own words are translated: an author must find his as he typed them."""
        if isinstance(value, Phrase | Text):
            return self(value)
        if isinstance(value, list | tuple):
            return ", ".join(map(self.verbatim, value))
        return str(value)

    def _list(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self(Text("engine-list", most=", ".join(items[:-1]), last=items[-1]))


def languages() -> list[str]:
    return sorted(folder.name for folder in TRANSLATIONS.iterdir() if folder.is_dir())


def phrase(key: str, /, **arguments: object) -> Phrase:
    """A message of `input.ftl`. A whole number prints as a figure, and a list with commas."""

    def said_in(language: str) -> str:
        words = Words(language)
        plain: dict[str, int | str] = {
            name: value if type(value) is int else words.verbatim(value)[:_LONGEST_ARGUMENT]
            for name, value in arguments.items()
        }
        return words._sentence(f"input-{key}", plain)

    return Phrase(said_in)


def joined(separator: str, *parts: object) -> Phrase:
    """`str.join` for phrases. It leaves out the parts that are empty or None."""
    kept = [part for part in parts if part not in ("", None)]
    return Phrase(lambda language: separator.join(map(Words(language).verbatim, kept)))


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to a certainty that it is not."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


@cache
def _glossary(language: str) -> tuple[list[str], dict[str, str]]:
    path = TRANSLATIONS / language / "names.toml"
    found = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    return found.get("scenarios", []), found.get("names", {})


@cache
def _sources(language: str, package: str) -> dict[str, str]:
    """Each message of a file as it is written. Parsing them all would slow the launch."""
    path = TRANSLATIONS / language / f"{package}.ftl"
    # Keys come from saves too, so only a plain name may choose a file.
    if not (package.isidentifier() and path.is_file()):
        return {}
    entries = re.split(r"^(?=[a-z])", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return {entry.partition("=")[0].strip(): entry for entry in entries}


@cache
def _bundle(language: str) -> FluentBundle:
    from fluent.runtime import FluentBundle

    return FluentBundle([language], use_isolating=False)


def _parse(bundle: FluentBundle, language: str, key: str) -> None:
    if not bundle.has_message(key):
        from fluent.runtime import FluentResource

        source = _sources(language, key.partition("-")[0]).get(key, "")
        bundle.add_resource(FluentResource(source))
        for cited in re.findall(r"\{\s*([a-z][\w-]*)", source):
            _parse(bundle, language, cited)


@lru_cache(maxsize=4096)
def _format(language: str, key: str, *arguments: tuple[str, int | str]) -> tuple[str, bool] | None:
    """The sentence, and whether every argument was there. None if there is no such message."""
    source = _sources(language, key.partition("-")[0]).get(key, "")
    if plain := _PLAIN.match(source):
        return plain[1], True
    bundle = _bundle(language)
    _parse(bundle, language, key)
    if not bundle.has_message(key) or (pattern := bundle.get_message(key).value) is None:
        return None
    sentence, errors = bundle.format_pattern(pattern, dict(arguments))
    return str(sentence), not errors
