"""The TOML file beside a map, which adds to a rule set's tables or overrides them."""

import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Model
from game.errors import BadInput
from game.files import read_text
from game.scenario.problems import Problem
from game.scenario.spelling import known, suggestion, tidy, unknown
from game.scenario.values import complaint


def file_beside(map_path: Path) -> Path:
    return map_path.with_suffix(".toml")


def read_tables(rules: RuleSet, map_path: Path) -> tuple[Model, list[Problem]]:
    """The tables to play by. With faults in the house rules, the standard ones."""
    standard, path = rules.default_tables(), file_beside(map_path)
    faults: list[str] = []
    if path.exists():
        try:
            merged = _merged(standard, tomllib.loads(read_text(path)), faults)
            tables = rules.tables.model_validate(merged)
            return tables, [Problem(path, fault) for fault in faults]
        except BadInput as error:
            faults.append(str(error).removeprefix(f"{path}: "))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            faults.append(
                f"it is not valid TOML: {error}. Retype that line, with plain spaces and quotes."
            )
        except ValidationError as error:
            faults += dict.fromkeys(_explain(each, standard, merged) for each in error.errors())
    return rules.tables.model_validate(standard), [Problem(path, fault) for fault in faults]


def _merged(standard: dict[str, Any], house: dict[str, Any], faults: list[str]) -> dict[str, Any]:
    """Tables merge key by key; a list or a figure replaces the standard one whole."""
    merged = dict(standard)
    for typed, value in house.items():
        key = known(typed, merged) or typed
        base = merged.get(key)
        if isinstance(value, dict) and isinstance(like := value.get("like"), str):
            value = {name: item for name, item in value.items() if name != "like"}
            if (model := known(like, merged)) is None:
                faults.append(f"{typed}.like: {unknown('entry', like, merged)}")
                continue
            base = merged[model]
            if isinstance(base, dict) and "name" in base:
                base = base | {"name": typed.replace("_", " ").capitalize()}
        if isinstance(value, dict) and isinstance(base, dict):
            value = _merged(base, value, faults)
        merged[key] = tidy(value) if isinstance(value, str) else value
    return merged


def _explain(error: ErrorDetails, standard: dict[str, Any], merged: dict[str, Any]) -> str:
    *parents, last = error["loc"] or ("",)
    if error["type"] == "extra_forbidden":
        place = ".".join(map(str, parents))
        names = _keys_like(standard, parents)
        return f"{place}: " * bool(place) + unknown("key", str(last), names)
    if error["type"] == "missing" and parents and _dig(standard, parents) is None:
        near = suggestion(str(parents[-1]), _dig(standard, parents[:-1]) or ())
        hint = f" {near}" if near.startswith("Did") else ' Or start from another with like = "...".'
        return complaint(error) + hint
    return complaint(error)


def _keys_like(standard: dict[str, Any], place: list[Any]) -> list[str]:
    """The keys in use at a place in the tables, and in its sister entries."""
    sisters = (_dig(standard, place[:-1]) or {}).values() if len(place) > 1 else ()
    entries = [_dig(standard, place), *sisters]
    return list(dict.fromkeys(key for entry in entries if isinstance(entry, dict) for key in entry))


def _dig(tables: Any, place: list[Any]) -> dict[str, Any] | None:
    for step in place:
        tables = tables.get(step) if isinstance(tables, dict) else None
    return tables if isinstance(tables, dict) else None
