"""What kind of value each field of a set-up model takes. Reading and the Tiled kit both use it."""

from collections.abc import Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from game.engine.ids import Side
from game.engine.scenario_model import Model, Names, OneOf

# The reader works these out from where and how an object stands.
PLACED = ("id", "name", "hex", "area", "facing")


class Shape(NamedTuple):
    kind: Any
    # The names that it may take, each with its value.
    choices: Mapping[str, Any] | None = None
    many: bool = False
    # The field that it sets, if it is a second way to write that one.
    sets: str = ""


def shapes_of(model: type[Model], tables: Model, sides: Mapping[str, Side]) -> dict[str, Shape]:
    """The fields that an author writes."""
    shapes = {}
    for name, field in model.model_fields.items():
        if name not in PLACED:
            shapes[name] = shape = _shape(field.annotation, field.metadata, tables, sides)
            # In Tiled a property is either typed or picked, and a cue may be either.
            if isinstance(shape.kind, Names) and shape.kind.or_turn:
                shapes[f"{name}_event"] = Shape(Names(shape.kind.what), sets=name)
    return shapes


def table_of(model: type[Model], field: str, tables: Model) -> Mapping[str, Any] | None:
    """The table whose keys a field chooses among, if there is one."""
    shape = shapes_of(model, tables, {}).get(field)
    return (
        None if shape is None or not isinstance(shape.kind, OneOf) else _table(shape.kind, tables)
    )


def _table(marker: OneOf, tables: Model) -> Mapping[str, Any]:
    table: Any = tables
    for step in marker.table.split("."):
        table = getattr(table, step)
    return table if isinstance(table, Mapping) else dict.fromkeys(table)


def _shape(kind: Any, marks: list[Any], tables: Model, sides: Mapping[str, Side]) -> Shape:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _shape(arguments[0], [*marks, *arguments[1:]], tables, sides)
    if origin in (Union, UnionType):
        inner = [_shape(each, marks, tables, sides) for each in arguments if each is not NoneType]
        choices = {name: value for shape in inner for name, value in (shape.choices or {}).items()}
        return inner[0]._replace(choices=choices or inner[0].choices)
    if origin is tuple:
        return _shape(arguments[0], marks, tables, sides)._replace(many=True)
    if marker := next((mark for mark in marks if isinstance(mark, OneOf)), None):
        return Shape(marker, {key: key for key in _table(marker, tables)})
    if reference := next((mark for mark in marks if isinstance(mark, Names)), None):
        return Shape(reference)
    if origin is Literal:
        return Shape(str, {str(value): value for value in arguments})
    if kind is Side:
        return Shape(kind, sides)
    if isinstance(kind, type) and issubclass(kind, Enum):
        names = (
            member.value if isinstance(member, str) else member.name.lower() for member in kind
        )
        return Shape(kind, dict(zip(names, kind, strict=True)))
    return Shape(kind)
