"""Edad Oscura's armies outside a battle."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, cast

from game.engine.parts import Piece
from game.engine.recruiting import Entry, Properties, Recruiter, Section, Value
from game.engine.scenario_model import Model, PiecePlacement
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.edad_oscura.model.heroes import capacity
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import PHYSICAL, Ability, Attribute, Kind, Virtue
from game.rules.edad_oscura.setup.placements import HeroPlacement, HostPlacement
from game.rules.edad_oscura.tables import Tables

# Each level makes a soldier worth this much more.
_A_LEVEL = 1.3
_USUAL_ATTRIBUTE = 2


class EdadOscuraRecruiter(Recruiter):
    unit, person, people_stand_apart = "host", "hero", False
    of_one_battle = ()
    hurts = "lethal", "aggravated", "blood"
    promotion: ClassVar[Properties] = {"leader": True}
    demotion: ClassVar[Properties] = {"leader": ""}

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

    def carried_over(self, final: State, piece: Piece, placed: PiecePlacement) -> Properties:
        """One who lay Incapacitated has been helped back to his feet."""
        if isinstance(piece, Host):
            return {"soldiers": piece.soldiers}
        assert isinstance(piece, Hero)
        most = cast(Tables, final.scenario.tables).health.boxes - 1
        aggravated = min(piece.aggravated, most)
        return {
            "leader": piece.leads or "",
            "blood": piece.blood if piece.blood < capacity(final, piece) else "",
            "lethal": min(piece.lethal, most - aggravated) or "",
            "aggravated": aggravated or "",
        }

    def sheet(self, person: PiecePlacement, tables: Model) -> Sequence[Section]:
        assert isinstance(person, HeroPlacement)
        figures = cast(Tables, tables)
        hero = person.sheet(figures)
        generation = figures.generation.get(hero.generation)
        dots = 5 if hero.mortal or generation is None else generation.trait_max
        full = 0 if hero.mortal or generation is None else generation.blood

        def plain(key: str, value: Value) -> Entry:
            return Entry(key, Text(f"muster-{key}"), value)

        def attributes(keys: Iterable[Attribute]) -> list[Entry]:
            ranks = {key: hero.attributes.get(key, _USUAL_ATTRIBUTE) for key in keys}
            return [Entry(key, term(key), rank, dots=dots) for key, rank in ranks.items()]

        nature = [plain("generation", hero.generation), plain("mortal", hero.mortal)]
        nature += [
            Entry(v, term(v), hero.virtue.get(v, 0), dots=5, instead_of=_rival(v)) for v in Virtue
        ]
        abilities = [Entry(a, term(a), hero.abilities.get(a, 0), dots=dots) for a in Ability]
        disciplines = [
            Entry(
                "disciplines",
                figures.title("discipline", key),
                hero.disciplines.get(key, 0),
                key,
                dots,
            )
            for key in figures.disciplines
        ]
        arms = [
            Entry(
                "weapons",
                Text("muster-weapons"),
                hero.weapons,
                names=partial(figures.title, "weapon"),
            ),
            Entry(
                "armour", Text("muster-armour"), hero.armour, names=partial(figures.title, "armour")
            ),
            plain("mounted", hero.mounted),
        ]
        state = [
            plain("leader", person.leader),
            plain("blood", full if person.blood is None else person.blood),
            plain("lethal", person.lethal),
            plain("aggravated", person.aggravated),
        ]
        return [
            Section(Text("muster-physical"), attributes(PHYSICAL)),
            Section(Text("muster-mental"), attributes(a for a in Attribute if a not in PHYSICAL)),
            Section(Text("muster-abilities"), abilities),
            Section(Text("muster-nature"), nature),
            Section(Text("muster-disciplines"), disciplines),
            Section(Text("muster-arms"), arms),
            Section(Text("muster-tonight"), state),
        ]


def _rival(virtue: Virtue) -> Virtue:
    return next(each for each in Virtue if each is not virtue)
