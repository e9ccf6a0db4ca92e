"""Reads a unit or a person from the keys of a TOML table, as kindly as from a map."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from pydantic import Field

from game.board import Hex
from game.engine.ids import PieceId, Side
from game.engine.recruiting import Properties
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Model, PiecePlacement
from game.engine.spelling import folded, tidy
from game.scenario.fields import Shape, shapes_of, table_of
from game.scenario.muster.army import MOST_RECRUITS, OF_THE_SCENARIO, Post, Recruit, standard_tables
from game.scenario.values import read_model


class Posting(Model):
    """The keys that a recruit has besides its ratings."""

    name: str = Field("", max_length=200)
    note: str = Field("", max_length=2000)
    post: Post = Post.FRONT
    spacing: int = Field(1, ge=1, le=2)
    stack: int = Field(1, ge=1, le=2)
    count: int = Field(1, ge=1, le=MOST_RECRUITS)


class Enlistment(NamedTuple):
    """`recruit` lacks the faulty values, and is None if it cannot do without them."""

    recruit: Recruit | None
    times: int
    faults: list[str]


def rating_shapes(rules: RuleSet, kind: str, tables: Model) -> dict[str, Shape]:
    shapes = shapes_of(rules.placements[kind], tables, {})
    return {name: s for name, s in shapes.items() if (s.sets or name) not in OF_THE_SCENARIO}


def read_recruit(rules: RuleSet, kind: str, keys: Mapping[str, Any], tables: Model) -> Enlistment:
    model = cast(type[PiecePlacement], rules.placements[kind])
    own = shapes_of(Posting, tables, {}) | {"name": Shape(str)}
    posted = {key: value for key, value in keys.items() if folded(key) in own}
    posting, faults, _ = read_model(Posting, own, posted)
    assert posting is not None
    rated = {key: value for key, value in keys.items() if key not in posted}
    # An unknown key may be a misspelling of either kind.
    shapes = rating_shapes(rules, kind, tables) | own
    nowhere = {"id": PieceId(0), "name": "", "hex": Hex(0, 0), "side": Side.FIRST}
    piece, more, _ = read_model(model, shapes, rated, **nowhere)
    if piece is None:
        return Enlistment(None, posting.count, faults + more)
    recruit = Recruit(kind, piece, posting.post, posting.spacing, posting.stack, posting.note)
    usual = (table_of(model, "type", tables) or {}).get(recruit.type)
    name = tidy(posting.name) or getattr(usual, "name", "")
    name = name or recruit.type.replace("_", " ").capitalize()
    return Enlistment(recruit.named(name), posting.count, faults + more)


def keys_of(recruit: Recruit) -> dict[str, Any]:
    """What `read_recruit` reads back."""
    posting = {"spacing": recruit.spacing, "stack": recruit.stack, "note": recruit.note}
    unusual = {key: value for key, value in posting.items() if value not in (1, "")}
    return {"name": recruit.name, **recruit.ratings, "post": recruit.post.value, **unusual}


def changed(rules: RuleSet, recruit: Recruit, properties: Properties) -> Recruit:
    """With some properties set, or unset by an empty value."""
    keys = keys_of(recruit) | dict(properties)
    return read_recruit(rules, recruit.kind, keys, standard_tables(rules)).recruit or recruit
