"""Armies and characters as TOML files, which people read, edit and send."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import Field

from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Colour, Model
from game.engine.spelling import folded, known, tidy, unknown
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import (
    cause,
    contents,
    is_file,
    numbered,
    portable_name,
    read_bytes,
    unused,
    write_whole,
)
from game.folders import home
from game.rules import RULE_SETS, rule_set
from game.scenario.fields import Shape, shapes_of
from game.scenario.muster.army import (
    MOST_RECRUITS,
    Army,
    Fallen,
    Recruit,
    recruiter_of,
    standard_tables,
)
from game.scenario.muster.parade import Parade, escorted
from game.scenario.muster.recruits import keys_of, read_recruit
from game.scenario.problems import BadScenario, Problem
from game.scenario.toml_files import ENDINGS, read_toml, stem_of
from game.scenario.values import read_model, take

ARMIES, CHARACTERS = "armies", "characters"


class _Heading(Model):
    name: str = Field("", max_length=200)
    colour: Colour | None = None
    list: str = ""
    private: bool = False
    note: str = Field("", max_length=2000)


def kept(folder: str) -> list[Path]:
    """The user's own files of `ARMIES` or `CHARACTERS`, whole or not."""
    return _in(home() / folder)


def find_kept(name: str, folder: str, near: Path | None = None) -> Path | None:
    """By its name without the ending: in a subfolder of `near`, or else in the user's."""
    files = [*(_in(near / folder) if near else ()), *kept(folder)]
    wanted = folded(stem_of(portable_name(name)))
    return next((path for path in files if folded(stem_of(path.name)) == wanted), None)


def read_army(path: Path, tables: Model | None = None) -> Army:
    """Raises `BadInput`, with every fault. `tables` are a scenario's, if it has house rules."""
    keys = read_toml(path)
    rules = _rules(keys, path, tables)
    recruiter, tables = recruiter_of(rules), tables or standard_tables(rules)
    if "type" in keys and not _has_tables(keys):
        raise BadInput(phrase("army-is-a-character"), path)
    recruits: list[Recruit] = []
    places: dict[int, str] = {}
    faults: list[str] = []
    for kind in (recruiter.person, recruiter.unit):
        for number, entry in enumerate(_entries(keys, kind, faults), 1):
            recruit, times, found = read_recruit(rules, kind, entry, tables)
            places[id(recruit)] = place = f"{kind}[{number}]"
            faults += [joined(": ", place, fault) for fault in found]
            recruits += [recruit] * times if recruit else []
            if len(recruits) > MOST_RECRUITS:
                raise BadInput(phrase("army-too-large", most=MOST_RECRUITS), path)
    fallen = []
    for number, entry in enumerate(_entries(keys, "fallen", faults), 1):
        one, found, _ = read_model(Fallen, dict.fromkeys(Fallen.model_fields, Shape(str)), entry)
        faults += [joined(": ", f"fallen[{number}]", fault) for fault in found]
        fallen += [one] if one else []
    classes = dict.fromkeys(
        (recruiter.person, recruiter.unit, "fallen", "rules", "name"), Shape(str)
    )
    shapes = shapes_of(_Heading, tables, {}) | classes
    for key in [key for key in keys if known(key, shapes) is None and key[:1] != "_"]:
        faults.append(unknown("property", key, shapes))
        del keys[key]
    heading, found, _ = read_model(_Heading, shapes, keys)
    assert heading is not None
    _refuse(path, [*found, *faults])
    name = tidy(heading.name) or stem_of(path.name)
    army = Army(rules, name, tuple(recruits), heading.colour, heading.list, heading.note)
    army = replace(army, fallen=tuple(fallen), private=heading.private)
    flaws = Parade(army, tables).flaws
    _refuse(path, (joined(": ", places.get(id(flaw.recruit)), flaw.message) for flaw in flaws))
    return army


def read_character(path: Path, tables: Model | None = None) -> Army:
    """As an army of one. Raises `BadInput`, with every fault."""
    keys = read_toml(path)
    rules = _rules(keys, path, tables)
    if _has_tables(keys) and "type" not in keys:
        raise BadInput(phrase("character-has-tables"), path)
    keys = {"name": take(keys, "name") or stem_of(path.name), **keys}
    kind = recruiter_of(rules).person
    recruit, _, faults = read_recruit(rules, kind, keys, tables or standard_tables(rules))
    _refuse(path, faults)
    assert recruit is not None
    alone = Army(rules, recruit.name, (recruit,))
    # A scenario checks him itself, under its own tables.
    flaws = escorted(alone).flaws if tables is None else ()
    _refuse(path, (flaw.message for flaw in flaws if flaw.recruit is recruit))
    return alone


def army_text(army: Army) -> str:
    heading: dict[str, Any] = {"colour": army.colour, "list": army.bought_from, "note": army.note}
    heading["private"] = army.private
    keys = {"rules": army.rules.id, "name": army.name} | {k: v for k, v in heading.items() if v}
    tables = [tomli_w.dumps(keys, multiline_strings=True)]
    for recruit, alike in groupby(army.recruits):
        times = len(list(alike))
        entry = keys_of(recruit) | ({"count": times} if times > 1 else {})
        tables.append(f"[[{recruit.kind}]]\n{tomli_w.dumps(entry, multiline_strings=True)}")
    tables += [f"[[fallen]]\n{tomli_w.dumps(each.model_dump())}" for each in army.fallen]
    return "\n".join(tables)


def character_text(alone: Army) -> str:
    (recruit,) = alone.recruits
    return tomli_w.dumps({"rules": alone.rules.id, **keys_of(recruit)}, multiline_strings=True)


def keep(army: Army, folder: str, over: Path | None = None, called: str = "") -> Path:
    """Write an army or a character, in place of the file `over` or else as a new one.

    A file that is damaged is never replaced, and one that has comments is copied first.
    """
    read, write = (read_army, army_text) if folder == ARMIES else (read_character, character_text)
    path = over or unused(home() / folder, called or army.name, ".toml")
    try:
        if is_file(path) and write(read(path)).encode() != (old := read_bytes(path)):
            write_whole(unused(path.parent, path.name, ".bak"), old)
        write_whole(path, write(army).encode())
    except OSError as error:
        raise BadInput(phrase("cannot-write", path=path, cause=cause(error))) from None
    return path


def title_of(path: Path, army: Army) -> str:
    """The file's name tells namesakes apart, but it stays as it was when an army is renamed."""
    stem = stem_of(path.name)
    return stem if stem.casefold().startswith(army.name.casefold()) else f"{army.name} ({stem})"


def newly_named(army: Army) -> Army:
    """With a number if a kept army has its name, so that two players can tell whose is whose."""
    taken = {stem_of(path.name).casefold() for path in kept(ARMIES)}
    free = (name for name in numbered(army.name) if name.casefold() not in taken)
    return replace(army, name=next(free))


def _in(folder: Path) -> list[Path]:
    return [path for path in contents(folder) if path.name.lower().endswith(ENDINGS)]


def _rules(keys: dict[str, Any], path: Path, tables: Model | None) -> RuleSet:
    if (typed := take(keys, "rules")) is None:
        raise BadInput(phrase("army-no-rules", names=RULE_SETS), path)
    if (name := known(str(typed), RULE_SETS)) is None:
        raise BadInput(unknown("rules", str(typed), RULE_SETS), path)
    if tables is not None and not isinstance(tables, rule_set(name).tables):
        raise BadInput(phrase("army-other-rules", rules=name), path)
    return rule_set(name)


def _has_tables(keys: dict[str, Any]) -> bool:
    """Such as `[[unit]]`."""
    return any(isinstance(v, list) and v and isinstance(v[0], dict) for v in keys.values())


def _entries(keys: dict[str, Any], kind: str, faults: list[str]) -> Iterator[dict[str, Any]]:
    """Takes a class's tables out of the file's keys. The plural and single brackets will do."""
    for key in [key for key in keys if folded(key) in (kind, f"{kind}s", f"{kind}es")]:
        found = keys.pop(key)
        for entry in found if isinstance(found, list) else [found]:
            if isinstance(entry, dict):
                yield entry
            else:
                faults.append(phrase("army-not-tables", key=key, kind=kind))


def _refuse(path: Path, faults: Iterable[str]) -> None:
    if problems := [Problem(path, fault) for fault in faults]:
        raise BadScenario(problems)
