"""The sides and placements that a map's objects describe."""

from collections import Counter
from typing import Any

from game.board import Board, Edge, Pose
from game.engine.ids import PieceId, Side
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Colour, Label, Model, PiecePlacement, Placement, SideSetup
from game.engine.spelling import folded, known, tidy, unknown
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.scenario import placing
from game.scenario.fields import shapes_of, table_of
from game.scenario.hexsides import HEXSIDE_CLASS
from game.scenario.named_files import ARMY_CLASS, SHEET, ArmyArea, NamedFiles
from game.scenario.problems import Problem
from game.scenario.tiled import TiledMap, TiledObject
from game.scenario.values import read_model, take

MOST_PIECES = 5_000
# The hexes of all the zones and other areas together.
MOST_AREA = 500_000

_READ_APART = ("side", HEXSIDE_CLASS, ARMY_CLASS)
_STAND_INS = (("First side", Edge.SOUTH, Colour.RUST), ("Second side", Edge.NORTH, Colour.SKY))


class ArmyReader:
    """Reads every object, noting each fault in `problems` and going on to the next.

    Raises `BadInput` for a map that is past a limit.
    """

    def __init__(self, tiled: TiledMap, board: Board, rules: RuleSet, tables: Model) -> None:
        self.tiled, self.board, self.rules, self.tables = tiled, board, rules, tables
        self.problems: list[Problem] = []
        self.models: dict[str, type[Placement]] = {**rules.placements, "label": Label}
        objects = sorted(self._numbered(), key=lambda found: found.id)
        self.objects = {found.id: found for found in objects}
        pieces = {kind for kind, model in self.models.items() if issubclass(model, PiecePlacement)}
        if sum(folded(found.kind) in pieces for found in objects) > MOST_PIECES:
            raise BadInput(phrase("too-many-pieces", most=MOST_PIECES), tiled.path)
        self._area = 0
        self.files = NamedFiles(tiled.path, tables)
        self.sides = self._sides([found for found in objects if folded(found.kind) == "side"])
        self.side_names = names = _side_names(self.sides)
        self.shapes = {model: shapes_of(model, tables, names) for model in self.models.values()}
        self._types = {model: table_of(model, "type", tables) or {} for model in self.shapes}
        read = (self._place(found) for found in objects if folded(found.kind) not in _READ_APART)
        placed = [placement for placement in read if placement]
        for found in (found for found in objects if folded(found.kind) == ARMY_CLASS):
            placed += self._army(found)
            if sum(isinstance(each, PiecePlacement) for each in placed) > MOST_PIECES:
                raise BadInput(phrase("too-many-pieces", most=MOST_PIECES), tiled.path)
        self.placements = _numbered_apart(placed)

    def blame(self, found: TiledObject, message: str, warning: bool = False) -> None:
        place = self.board.layout.offset(found.hex)
        self.problems.append(
            Problem(self.tiled.path, message, found.layer, found.id, place, warning)
        )

    def _numbered(self) -> list[TiledObject]:
        """Ids order the pieces. Old or hand-edited maps may lack or repeat them."""
        spare = max((found.id for found in self.tiled.objects), default=0)
        objects: dict[int, TiledObject] = {}
        for found in self.tiled.objects:
            if found.id in objects or found.id < 1:
                spare += 1
                found = found._replace(id=spare)
            objects[found.id] = found
        return list(objects.values())

    def _sides(self, objects: list[TiledObject]) -> tuple[SideSetup, SideSetup]:
        if len(objects) != 2:
            key = "too-few-sides" if len(objects) < 2 else "too-many-sides"
            message = phrase(key, count=len(objects))
            self.problems.append(Problem(self.tiled.path, message))
        shapes = shapes_of(self.rules.side, self.tables, {})
        sides: list[SideSetup] = []
        for index, (name, edge, colour) in enumerate(_STAND_INS):
            side = None
            if index < len(objects):
                found = objects[index]
                name = tidy(found.name) or name
                if not tidy(found.name):
                    self.blame(found, phrase("side-unnamed"))
                side, faults, _ = read_model(self.rules.side, shapes, found.properties, name=name)
                for fault in faults:
                    self.blame(found, fault)
            sides.append(side or self._stand_in(name, edge))
            if "colour" not in sides[-1].model_fields_set:
                taken = {other.colour for other in sides[:-1]}
                free = next(each for each in (colour, *Colour) if each not in taken)
                sides[-1] = sides[-1].model_copy(update={"colour": free})
        self.whole = len(objects) == 2 and not self.problems
        for field in ("name", "edge", "colour") if self.whole else ():
            if folded(getattr(sides[0], field)) == folded(getattr(sides[1], field)):
                self.blame(objects[1], phrase("sides-alike", field=field))
        return sides[0], sides[1]

    def _stand_in(self, name: str, edge: Edge) -> SideSetup:
        """For a faulty side, so that its pieces can still be checked and shown."""
        fields = self.rules.side.model_fields
        needed: Any = {key: 1 for key, field in fields.items() if field.is_required()}
        return self.rules.side.model_construct(**needed | {"name": name, "edge": edge})

    def _place(self, found: TiledObject) -> Placement | None:
        kind = known(found.kind, self.models)
        if kind is None:
            self._classless(found)
            return None
        model, properties = self.models[kind], dict(found.properties)
        is_piece = issubclass(model, PiecePlacement)
        facing = self._facing(found, take(properties, "facing"), model) if is_piece else None
        name = tidy(str(take(properties, "name") or found.name))
        if self.rules.recruiter is not None and kind == self.rules.recruiter.person:
            name = self._from_sheet(found, name, properties)
        covers = not is_piece and model is not Label
        area = placing.area_of(found, self.tiled.grid, self.board) if covers else ()
        self._area += len(area)
        if self._area > MOST_AREA:
            raise BadInput(phrase("too-much-area", most=MOST_AREA), self.tiled.path)
        given = {"id": PieceId(found.id), "name": name, "hex": found.hex, "area": area}
        placement, faults, incomplete = read_model(model, self.shapes[model], properties, **given)
        if incomplete and self.tiled.project is None:
            faults[-1] = joined(" ", faults[-1], phrase("no-project"))
        for fault in faults:
            self.blame(found, joined(": ", name, fault))
        if isinstance(placement, PiecePlacement):
            return self._stand(found, placement, kind, facing)
        if placement is not None and model is not Label and found.hex not in self.board:
            self.blame(found, phrase("off-the-map", name=name or kind))
            return None
        return placement

    def _from_sheet(self, found: TiledObject, name: str, properties: dict[str, Any]) -> str:
        """Adds the ratings of the character file that it names, if any. Returns its name."""
        if (sheet := take(properties, SHEET)) is None:
            return name
        try:
            (recruit,) = self.files.character(str(sheet)).recruits
        except BadInput as error:
            self.blame(found, str(error))
            return name
        for key, value in recruit.ratings.items():
            take(properties, key)
            properties[key] = value
        return name or recruit.name

    def _army(self, found: TiledObject) -> list[PiecePlacement]:
        shapes = shapes_of(ArmyArea, self.tables, self.side_names)
        named, faults, _ = read_model(ArmyArea, shapes, found.properties)
        pieces: list[PiecePlacement] = []
        if found.hex not in self.board:
            faults.append(phrase("off-the-map", name=found.name or ARMY_CLASS))
        elif named is not None:
            area = placing.area_of(found, self.tiled.grid, self.board)
            facing = self.board.facing_toward(self.sides[named.side.enemy].edge)
            try:
                pieces += self.files.drawn_up(
                    named, self.board, area, facing, max(self.objects) + 1
                )
            except BadInput as error:
                faults.append(str(error))
        for fault in faults:
            self.blame(found, fault)
        # Its side would otherwise be told that it has no units.
        self.whole &= not faults
        # A fault of any of its pieces is pinned to the area.
        self.objects |= {piece.id: found for piece in pieces}
        return pieces

    def _classless(self, found: TiledObject) -> None:
        classes = [*_READ_APART, *self.models]
        if found.kind.strip():
            self.blame(found, unknown("class", found.kind, classes))
        elif found.properties or not found.is_tile:
            meant = any(folded(key) in ("side", "type", "edge") for key in found.properties)
            self.blame(found, phrase("no-class", classes=classes), not meant)

    def _facing(self, found: TiledObject, hour: Any, model: type[Placement]) -> int | None:
        if not getattr(model, "faces", False):
            return 0
        try:
            if hour is None:
                return placing.facing_by_rotation(found, self.board.layout)
            facing = placing.facing_by_hour(hour, self.board.layout)
        except ValueError as error:
            self.blame(found, error.args[0])
            return None
        if (
            found.rotation
            and self.board.layout.facing(found.rotation + 180 * found.flipped) != facing
        ):
            self.blame(found, phrase("facing-and-rotation", hour=str(hour)), True)
        return facing

    def _stand(
        self, found: TiledObject, piece: PiecePlacement, kind: str, facing: int | None
    ) -> PiecePlacement | None:
        if facing is None:
            facing = self.board.facing_toward(self.sides[piece.side.enemy].edge)
        name = piece.name or self._type_name(piece) or kind.capitalize()
        wide = piece.is_wide(self.tables)
        across = placing.straddled(found, facing, self.tiled.grid) if wide else None
        pose = Pose(across or found.hex, facing, wide)
        if not all(at in self.board for at in pose.hexes):
            self.blame(found, phrase("off-the-map", name=name))
            return None
        if across is None and self.tiled.grid.to_border(found.centre) < placing.BORDER_PIXELS:
            self.blame(found, phrase("on-a-border", name=name), True)
        return piece.model_copy(update={"name": name, "hex": pose.hex, "facing": facing})

    def _type_name(self, piece: PiecePlacement) -> str:
        key = str(getattr(piece, "type", None) or "")
        entry = self._types[type(piece)].get(key)
        return getattr(entry, "name", "") or key.replace("_", " ").capitalize()


def _side_names(sides: tuple[SideSetup, SideSetup]) -> dict[str, Side]:
    """A side goes by its name, or by its colour, which is what the kit's counters give."""
    names = {sides[side].name: side for side in Side}
    return names | {sides[s].colour.value: s for s in Side if not known(sides[s].colour, names)}


def _numbered_apart(placements: list[Placement]) -> tuple[Placement, ...]:
    """Pieces that share a name get a number each, so that the log can tell them apart."""
    names = Counter(each.name for each in placements if isinstance(each, PiecePlacement))
    last: Counter[str] = Counter()
    numbered = []
    for each in placements:
        if isinstance(each, PiecePlacement) and names[each.name] > 1:
            last[each.name] += 1
            while f"{each.name} {last[each.name]}" in names:
                last[each.name] += 1
            each = each.model_copy(update={"name": f"{each.name} {last[each.name]}"})
        numbered.append(each)
    return tuple(numbered)
