"""The TOML file beside a map, which adds to a rule set's tables or overrides them."""

import re
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Model
from game.engine.spelling import known, nearest, unknown
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import contents, is_file, read_text, same_name
from game.scenario.complaints import complaint, dotted, place_of
from game.scenario.problems import Problem
from game.scenario.table_values import Place, TableReader
from game.scenario.toml_files import ENDINGS, read_toml

_SETS_SOMETHING = re.compile(r"^\s*[^#\s]", re.MULTILINE)


def files_beside(map_path: Path) -> list[Path]:
    """The usual file of house rules, whether or not it exists, and any under another spelling."""
    return list(dict.fromkeys([map_path.with_suffix(".toml"), *_found_beside(map_path)]))


def read_tables(rules: RuleSet, map_path: Path) -> tuple[Model, list[Problem]]:
    """The tables to play by. With faults in the house rules, the standard ones."""
    standard = rules.default_tables()
    tables: Model | None = None
    problems: list[Problem] = []
    if files := [path for path in _found_beside(map_path) if _may_hold_rules(path)]:
        path, *others = files
        try:
            tables, faults = _validated(rules, standard, read_toml(path))
        except BadInput as error:
            faults = [error.reason_in(path)]
        problems = [Problem(path, fault) for fault in faults]
        unread = phrase("house-rules-unread", file=path.name)
        problems += [Problem(other, unread, warning=True) for other in others]
    return tables or rules.tables.model_validate(standard), problems


def _found_beside(map_path: Path) -> list[Path]:
    usual = map_path.with_suffix(".toml")
    # A folder may let us open its files and not list them.
    beside = contents(map_path.parent) or list(filter(is_file, [usual]))
    names = [map_path.stem + ending for ending in ENDINGS]
    found = [path for name in names for path in beside if same_name(path.name, name)]
    return sorted(found, key=lambda path: path.name != usual.name)


def _may_hold_rules(path: Path) -> bool:
    """A kit's own file is all comments, and must not hide the copy that its author saved."""
    try:
        return _SETS_SOMETHING.search(read_text(path)) is not None
    except BadInput:
        return True


def _validated(
    rules: RuleSet, standard: dict[str, Any], house: dict[str, Any]
) -> tuple[Model | None, list[str]]:
    faults: list[str] = []
    merged = _merged(standard, house, faults)
    reader = TableReader(merged)
    read, tables = reader.read(rules.tables, merged), None
    try:
        tables = rules.tables.model_validate(read)
    except ValidationError as error:
        for each in error.errors():
            place = place_of(each, read)
            reader.faults.setdefault(place, _explain(each, place, standard))
    return None if reader.faults else tables, [*faults, *reader.faults.values()]


def _merged(standard: dict[str, Any], house: dict[str, Any], faults: list[str]) -> dict[str, Any]:
    """Tables merge key by key; a list or a figure replaces the standard one whole."""
    merged = dict(standard)
    for typed, value in house.items():
        key = known(typed, merged) or typed
        base = merged.get(key)
        like = known("like", value) if isinstance(value, dict) else None
        if like is not None and isinstance(value[like], str):
            if (model := known(value[like], merged)) is None:
                faults.append(joined(": ", f"{typed}.like", unknown("entry", value[like], merged)))
                continue
            base = merged[model]
            value = {name: item for name, item in value.items() if name != like}
            if isinstance(base, dict) and "name" in base:
                base = base | {"name": typed.replace("_", " ").capitalize()}
        if isinstance(value, dict) and isinstance(base, dict):
            value = _merged(base, value, faults)
        merged[key] = value
    return merged


def _explain(error: ErrorDetails, place: Place, standard: dict[str, Any]) -> str:
    said, entry = complaint(error, dotted(place)), place[:-1]
    sisters = _dig(standard, entry[:-1])
    if error["type"] != "missing" or not entry or sisters is None or entry[-1] in sisters:
        return said
    near = nearest(str(entry[-1]), sisters)
    return joined(" ", said, phrase("did-you-mean", name=near) if near else phrase("use-like"))


def _dig(tables: Any, place: Place) -> dict[str, Any] | None:
    for step in place:
        tables = tables.get(step) if isinstance(tables, dict) else None
    return tables if isinstance(tables, dict) else None
