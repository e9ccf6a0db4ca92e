"""SPQR's armies outside a battle."""

from collections.abc import Sequence
from typing import ClassVar, cast

from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.engine.presentation import Block
from game.engine.recruiting import Entry, Properties, Recruiter, Section
from game.engine.scenario_model import Model, PiecePlacement
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.setup.placements import LeaderPlacement, UnitPlacement
from game.rules.spqr.tables import Tables

# An army withdraws at this share of its units' rout points.
_WITHDRAWAL = 0.45
_RATINGS = "initiative", "range", "lines", "strategy", "charisma"


class SpqrRecruiter(Recruiter):
    unit, person, people_stand_apart = "unit", "leader", True
    of_one_battle = "line", "column", "doubled", "packed", "ammo", "independent", "elite"
    hurts = ("hits",)
    promotion: ClassVar[Properties] = {"overall": True, "minor": False, "commands": "all"}
    demotion: ClassVar[Properties] = {"overall": False}

    def derived(self, state: State, person: PieceId) -> Sequence[Block]:
        """Without his card's last line, which says how he stands in the turn."""
        return super().derived(state, person)[:-1]

    def might(self, piece: PiecePlacement, tables: Model) -> float:
        rated = _piece(piece, tables)
        if isinstance(rated, Leader):
            staff = rated.range + 4 * (rated.lines + rated.charisma) + rated.strategy
            return (rated.initiative**2 + staff) * 1.2
        cohesion = (rated.quality - rated.hits / 2) / 6
        arms = (1 + 0.2 * (rated.missile is not None)) * (1 + 0.3 * rated.cataphract)
        return float(14 * cohesion**1.8 * rated.size**0.5 * (rated.movement / 5) ** 0.4 * arms)

    def commands(self, person: PiecePlacement, tables: Model) -> bool:
        return isinstance(leader := _piece(person, tables), Leader) and leader.overall

    def in_line(
        self, unit: PiecePlacement, line: str, people: Sequence[PiecePlacement]
    ) -> Properties:
        return {} if "line" in unit.model_fields_set else {"line": line}

    def side(self, pieces: Sequence[PiecePlacement], tables: Model, attacks: bool) -> Properties:
        units = (each for piece in pieces if isinstance(each := _piece(piece, tables), Unit))
        worth = sum(unit.worth(cast(Tables, tables).rout_points) for unit in units)
        return {"withdrawal_level": max(1, round(_WITHDRAWAL * worth))}

    def carried_over(self, final: State, piece: Piece, placed: PiecePlacement) -> Properties:
        """A unit that was routing when the fighting stopped comes back barely holding together."""
        if isinstance(piece, Unit):
            return {"hits": (piece.quality - 1 if piece.routed else piece.hits) or ""}
        fresh = _piece(placed, final.scenario.tables)
        now = {name: getattr(piece, name) for name in (*_RATINGS, "overall")}
        return {name: value for name, value in now.items() if value != getattr(fresh, name)}

    def sheet(self, person: PiecePlacement, tables: Model) -> Sequence[Section]:
        leader = _piece(person, tables)

        def entries(*names: str) -> list[Entry]:
            return [Entry(name, Text(f"muster-{name}"), getattr(leader, name)) for name in names]

        return [
            Section(Text("muster-ratings"), entries(*_RATINGS)),
            Section(Text("muster-rank"), entries("overall", "minor")),
        ]


def _piece(placed: PiecePlacement, tables: Model) -> Unit | Leader:
    assert isinstance(placed, UnitPlacement | LeaderPlacement)
    return placed.piece(cast(Tables, tables))
