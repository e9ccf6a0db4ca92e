"""The format is a promise. tests/data/format-1 is never regenerated; see docs/saves.md."""

import json
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Annotated, get_args, get_origin, get_type_hints

import pytest
from pydantic import BaseModel

from game.engine.codec import digest, stored_classes
from game.engine.rerun import rules_agree
from game.players.player import fight, player
from game.rules import RULE_SETS, rule_set
from game.saves.reading import read_save
from game.saves.schema import Header, StoredRecord
from game.ui.export.report import report_page
from game.ui.settings import Settings

KEPT = Path(__file__).parents[1] / "data" / "format-1"


def keys_of(kind, path):
    """Every key that a type stores, with its default, and every value of its enums."""
    if isinstance(kind, type) and issubclass(kind, Enum):
        yield from (f"{path} may be {member.value}" for member in kind)
    elif isinstance(kind, type) and issubclass(kind, BaseModel):
        kind.model_rebuild()
        for name, field in kind.model_fields.items():
            yield f"{path}.{name}" + " (required)" * field.is_required()
            yield from keys_of(field.annotation, f"{path}.{name}")
    elif is_dataclass(kind):
        hints = get_type_hints(kind)
        for field in fields(kind):
            required = field.default is MISSING and field.default_factory is MISSING
            yield f"{path}.{field.name}" + " (required)" * required
            yield from keys_of(hints[field.name], f"{path}.{field.name}")
    elif hasattr(kind, "_fields"):
        yield f"{path} is [{', '.join(kind._fields)}]"
    else:
        for argument in get_args(kind)[: 1 if get_origin(kind) is Annotated else None]:
            yield from keys_of(argument, path)


def todays_keys():
    kinds = {"header": Header, "record": StoredRecord, "settings": Settings}
    for rules in map(rule_set, RULE_SETS):
        models = {
            "options": rules.options,
            "side": rules.side,
            "tables": rules.tables,
            **rules.placements,
        }
        kinds |= {f"{rules.id} {name}": model for name, model in models.items()}
    kinds |= {
        name: cls for name, cls in stored_classes().items() if cls.__module__.startswith("game.")
    }
    return {key for name, kind in kinds.items() for key in (name, *keys_of(kind, name))}


def test_no_stored_key_has_gone_and_no_new_one_is_required():
    pinned, today = set((KEPT / "keys.txt").read_text(encoding="utf-8").splitlines()), todays_keys()
    assert sorted(pinned - today) == []
    required = (key for key in today - pinned if key.endswith("(required)"))
    owners = {key.removesuffix(" (required)") for key in pinned}
    assert sorted(key for key in required if key.rpartition(".")[0] in owners) == []


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("stage", ["finished", "midway"])
def test_a_format_1_save_opens_whole_and_plays_on(rules, stage):
    name = f"{rules}-{stage}.battle"
    expected, saved = json.loads((KEPT / "expected.json").read_text())[name], read_save(KEPT / name)
    history = saved.history
    assert {
        "entries": len(history.line),
        "digest": digest(history.state_at(history.head)),
    } == expected
    assert "<svg" in report_page(saved)
    assert rules_agree(history, table_dice=False)
    match = saved.resume()
    assert not match.restarted
    assert (match.pending is None) == (stage == "finished")
    list(fight(match, [player("charger", match.scenario.rules)] * 2))
    assert match.state.over
