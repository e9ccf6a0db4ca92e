"""A Tiled project's property types, generated from the set-up models so that they cannot drift."""

from typing import Any, NamedTuple

from game.board import Layout, Terrain
from game.engine.ids import Side
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Colour, Former, Label, Model, Names
from game.rules import RULE_SETS
from game.scenario.fields import Shape, shapes_of
from game.scenario.hexsides import HEXSIDE_CLASS, HexsideLine
from game.scenario.named_files import ARMY_CLASS, SHEET, SHEET_HELP, ArmyArea
from game.scenario.tiled.properties import ObjectId

MAP_CLASS = "scenario"
_OF_THE_MAP: dict[str, type[Model]] = {
    ARMY_CLASS: ArmyArea,
    HEXSIDE_CLASS: HexsideLine,
    "label": Label,
}
# Tiled keeps a set of flags in one 32-bit number.
_MOST_FLAGS = 31


class Member(NamedTuple):
    """A property as Tiled and the manual list it. An empty value means that it is not set."""

    name: str
    value: str | int | bool
    help: str
    choices: tuple[str, ...] = ()
    many: bool = False
    required: bool = False

    @property
    def storage(self) -> str:
        return {str: "string", int: "int", bool: "bool", ObjectId: "object"}[type(self.value)]


def classes_of(rules: RuleSet, layout: Layout | None = None) -> dict[str, list[Member]]:
    """Every class of object that an author may place, and the map's own, with their members."""
    tables = rules.tables.model_validate(rules.default_tables())
    models: dict[str, type[Model]] = {MAP_CLASS: rules.options, "side": rules.side}
    classes = {}
    for kind, model in (models | dict(rules.placements) | _OF_THE_MAP).items():
        shapes = shapes_of(model, tables, dict.fromkeys(Colour, Side.FIRST))
        former = [name for name, field in model.model_fields.items() if Former in field.metadata]
        offered = (name for name in shapes if name not in former)
        classes[kind] = [_member(model, name, shapes[name]) for name in offered]
        if getattr(model, "faces", False):
            hours = tuple(str((layout or Layout()).hour(facing)) for facing in range(6))
            classes[kind].append(
                Member("facing", "", "A clock hour, instead of rotating it.", hours)
            )
    if rules.recruiter is not None:
        classes[rules.recruiter.person].append(Member(SHEET, "", SHEET_HELP))
    classes[MAP_CLASS].insert(
        0, Member("rules", rules.id, "The rule set.", RULE_SETS, required=True)
    )
    return classes


def enum_name(kind: str, member: Member) -> str:
    """The name of a member's drop-down list; empty if it has none."""
    listed = member.choices and not (member.many and len(member.choices) > _MOST_FLAGS)
    return f"{kind} {member.name}" if listed else ""


def project_of(rules: RuleSet) -> dict[str, Any]:
    types: list[dict[str, Any]] = [_enum("terrain", [terrain.value for terrain in Terrain], False)]
    for kind, members in classes_of(rules).items():
        listed = []
        for member in members:
            listed.append({"name": member.name, "type": member.storage, "value": member.value})
            if name := enum_name(kind, member):
                unset = [] if member.many or member.value else [""]
                types.append(_enum(name, [*unset, *member.choices], member.many))
                listed[-1]["propertyType"] = name
        use = ["map"] if kind == MAP_CLASS else ["object", "tile"]
        types.append(
            {"type": "class", "name": kind, "color": "#ff2a2420", "useAs": use, "members": listed}
        )
    numbered = [{"id": number, **each} for number, each in enumerate(types, 1)]
    return {"folders": ["."], "propertyTypes": numbered}


def _enum(name: str, values: list[str], flags: bool) -> dict[str, Any]:
    return {
        "type": "enum",
        "name": name,
        "storageType": "string",
        "values": values,
        "valuesAsFlags": flags,
    }


def _member(model: type[Model], name: str, shape: Shape) -> Member:
    if shape.sets:
        return Member(name, ObjectId(0), f"The event for `{shape.sets}`, picked on the map.")
    field = model.model_fields[name]
    if isinstance(shape.kind, Names) and not (shape.kind.or_turn or shape.many):
        return Member(name, ObjectId(0), field.description or "")
    default, choices = field.default, tuple(map(str, shape.choices or ()))
    # A side's usual colour depends on the other's.
    if field.is_required() or default is None or shape.kind is Colour or shape.kind is Side:
        default, choices = "", ("true", "false") if shape.kind is bool else choices
    elif shape.many:
        default = ",".join(map(str, default))
    elif choices or not isinstance(default, int):
        default = str(default)
    return Member(name, default, field.description or "", choices, shape.many, field.is_required())
