"""A resolved scenario as JSON, so that a save opens on a machine that lacks the map."""

from pathlib import Path

from game.board import Board, Cell, Layout
from game.engine.scenario_model import Label, Model, Placement, Scenario
from game.errors import invalid
from game.rules import RULE_SETS, rule_set
from game.saves.schema import Fields, StoredBoard, StoredPlacement, StoredScenario
from game.scenario.tiled.cells import MOST_HEXES


def store(scenario: Scenario) -> StoredScenario:
    kinds = {model: kind for kind, model in scenario.rules.placements.items()} | {Label: "label"}
    return StoredScenario(
        id=scenario.id,
        rules=scenario.rules.id,
        board=_store_board(scenario.board),
        options=_fields(scenario.options),
        sides=(_fields(scenario.sides[0]), _fields(scenario.sides[1])),
        placements=[
            StoredPlacement(kind=kinds[type(p)], set=_fields(p)) for p in scenario.placements
        ],
        tables=_fields(scenario.tables),
        art=None if scenario.art is None else str(scenario.art),
        art_sum=scenario.art_sum,
    )


def restore(stored: StoredScenario) -> Scenario:
    """Raises ValueError or KeyError."""
    if stored.rules not in RULE_SETS:
        raise invalid("save-unknown-rules", rules=stored.rules)
    rules = rule_set(stored.rules)
    models: dict[str, type[Placement]] = {**rules.placements, "label": Label}
    scenario = Scenario(
        stored.id,
        rules,
        _restore_board(stored.board),
        rules.options.model_validate(stored.options),
        (rules.side.model_validate(stored.sides[0]), rules.side.model_validate(stored.sides[1])),
        tuple(models[each.kind].model_validate(each.set) for each in stored.placements),
        rules.tables.model_validate(stored.tables),
        None if stored.art is None else Path(stored.art),
        stored.art_sum,
    )
    for each in scenario.placements:
        on_board = all(at in scenario.board for at in (each.hex, *each.area))
        if not (on_board or isinstance(each, Label)):
            raise invalid("save-off-the-map", name=each.name)
    return scenario


def _fields(model: Model) -> Fields:
    return model.model_dump(mode="json", by_alias=True)


def _store_board(board: Board) -> StoredBoard:
    rows = [[board.cells.get(board.layout.hex(c, r)) for c in board.columns] for r in board.rows]
    return StoredBoard(
        flat_top=board.layout.flat_top,
        stagger_even=board.layout.stagger_even,
        left=board.columns[0],
        top=board.rows[0],
        terrain=[[cell.terrain if cell else None for cell in row] for row in rows],
        elevation=[[cell.elevation if cell else 0 for cell in row] for row in rows],
        hexsides=tuple((*between, kind) for between, kind in board.hexsides.items()),
    )


def _restore_board(stored: StoredBoard) -> Board:
    if len(stored.terrain) * max(map(len, stored.terrain), default=0) > MOST_HEXES:
        raise invalid("save-too-many-hexes", most=MOST_HEXES)
    layout = Layout(stored.flat_top, stored.stagger_even)
    cells = {
        layout.hex(stored.left + col, stored.top + row): Cell(terrain, stored.elevation[row][col])
        for row, line in enumerate(stored.terrain)
        for col, terrain in enumerate(line)
        if terrain is not None
    }
    hexsides = {(outer, inner): kind for outer, inner, kind in stored.hexsides}
    if not all(a in cells and b in cells and a.distance(b) == 1 for a, b in hexsides):
        raise invalid("save-malformed")
    return Board(layout, cells, hexsides)
