"""A duel with no battle round it, and so none to sweep the two apart (E10.6)."""

from game.common.encounters import conclude, principal
from game.common.turns import begin_turn
from game.engine.battle import Battle
from game.engine.frozen import frozen
from game.engine.ids import Side
from game.engine.parts import Piece, Task
from game.engine.recruiting import Encounter, Properties
from game.engine.state import State
from game.engine.text import Text
from game.rules.edad_oscura.characters.duel.rounds import Challenged, DuelRound, LengthSet
from game.rules.edad_oscura.model.pieces import Hero
from game.rules.edad_oscura.tables import tables

_ROUNDS_TILL_DAWN = 30


@frozen
class BareDuel(Task):
    async def run(self, battle: Battle) -> None:
        begin_turn(battle, "E10.1")
        battle.emit(Challenged(*(principal(battle.state, side).id for side in Side)))
        battle.emit(LengthSet(_ROUNDS_TILL_DAWN))
        battle.do_next(DuelRound())


@frozen
class EncounterEnds(Task):
    async def run(self, battle: Battle) -> None:
        conclude(battle)


def _wounds(view: State, hero: Piece) -> tuple[int, int]:
    assert isinstance(hero, Hero)
    return hero.wounds, tables(view).health.boxes


# A hero cannot be without a host (E2.2), so each has a few seconds to hold the torches.
_SECONDS: Properties = {"type": "foot", "soldiers": 4}
ENCOUNTERS = {
    "duel": Encounter((BareDuel(), EncounterEnds()), Text("muster-wounds"), _wounds, _SECONDS)
}
