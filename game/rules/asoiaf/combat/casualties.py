"""The events of A7 and A15.2: what befalls units, their engines and their characters."""

from collections.abc import Iterable

from game.board import Hex
from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import Character, Unit
from game.rules.asoiaf.model.records import army, with_army
from game.rules.asoiaf.model.terms import Fate, Morale
from game.rules.asoiaf.tables import BATTLE_FORMATION


@frozen
class Damaged(Event):
    rule = "A7.1"
    mark = Mark.HIT
    unit: PieceId
    damage: int
    health: int
    marked: bool

    def apply(self, state: State) -> Iterable[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, health=self.health, marks=unit.marks + self.marked)


@frozen
class Disorganised(Event):
    unit: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, morale=Morale.DISORGANISED, formation=BATTLE_FORMATION, climbed=0)


@frozen
class Routed(Event):
    mark = Mark.ROUT
    unit: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        unit = state.get(Unit, self.unit)
        yield replace(unit, morale=Morale.ROUTED, formation=BATTLE_FORMATION, order=None, climbed=0)


@frozen
class Fled(Event):
    rule = "A7.4"
    unit: PieceId
    to: Hex

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Unit, self.unit), running_until=state.turn + 1, spent=True)


@frozen
class Cornered(Event):
    rule = "A7.4"
    unit: PieceId


@frozen
class Overrun(Event):
    rule = "A9.5"
    who: PieceId
    unit: PieceId


@frozen
class CharacterLost(Event):
    mark = Mark.DEATH
    who: PieceId
    fate: Fate

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Character, self.who), in_play=False, fate=self.fate, host=None)


@frozen
class CommandVacant(Event):
    rule = "A4.7"
    commander: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        own = army(state, state.pieces[self.commander].side)
        yield with_army(state, replace(own, commander=None, orders=min(1, own.orders)))


@frozen
class CaughtInTheShot(Event):
    rule = "A14.3"
    unit: PieceId


@frozen
class EngineDamaged(Event):
    rule = "A15.2"
    mark = Mark.HIT
    crew: PieceId
    damage: int
    health: int

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Unit, self.crew), engine_health=self.health)


@frozen
class EngineLost(Event):
    rule = "A15.2"
    crew: PieceId
    engine: str
    wrecked: bool

    def text(self, **more: object) -> Text:
        return Event.text(self, engine=named("engine", self.engine))

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Unit, self.crew), engine="", engine_health=0)


def lose_engine(battle: Battle, who: PieceId) -> None:
    crew = battle.state.get(Unit, who)
    if crew.engine:
        battle.emit(EngineLost(who, crew.engine, wrecked=not crew.engine_health))
