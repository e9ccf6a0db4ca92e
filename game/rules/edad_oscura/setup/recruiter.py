"""Edad Oscura's armies outside a battle."""

from collections.abc import Sequence
from typing import cast

from game.engine.recruiting import Properties
from game.engine.scenario_model import Model, PiecePlacement
from game.rules.edad_oscura.model.terms import Ability, Attribute, Kind
from game.rules.edad_oscura.setup.placements import HeroPlacement, HostPlacement
from game.rules.edad_oscura.tables import Tables

# Each level makes a soldier worth this much more.
_A_LEVEL = 1.3
_USUAL_ATTRIBUTE = 2


class EdadOscuraRecruiter:
    unit, person, people_stand_apart = "host", "hero", False

    def might(self, piece: PiecePlacement, tables: Model) -> float:
        figures = cast(Tables, tables)
        if isinstance(piece, HostPlacement):
            usual = figures.hosts[piece.type]
            mounted = (piece.kind or usual.kind) is Kind.HORSE
            quality = _A_LEVEL ** ((piece.level or usual.level) - 5) * (1 + 0.1 * mounted)
            return piece.soldiers * quality / 3
        assert isinstance(piece, HeroPlacement)
        sheet = piece.sheet(figures)
        attributes = sum(sheet.attributes.get(each, _USUAL_ATTRIBUTE) for each in Attribute)
        leading = sheet.abilities.get(Ability.LEADERSHIP, 0)
        leading += sheet.attributes.get(Attribute.CHARISMA, _USUAL_ATTRIBUTE)
        powers = sum(dots * (dots + 1) for dots in sheet.disciplines.values())
        traits = (attributes + sum(sheet.abilities.values())) / 2
        return traits + 0.8 * powers + 4 * leading * piece.leader + 10 * (not sheet.mortal)

    def commands(self, person: PiecePlacement, tables: Model) -> bool:
        return isinstance(person, HeroPlacement) and person.leader

    def in_line(
        self, unit: PiecePlacement, line: str, people: Sequence[PiecePlacement]
    ) -> Properties:
        return {}

    def side(self, pieces: Sequence[PiecePlacement], tables: Model, attacks: bool) -> Properties:
        return {}
