"""A duel or a parley with no battle round it. The first side's character opens it."""

from game.common.encounters import conclude, principal
from game.common.turns import begin_turn
from game.engine.battle import Battle
from game.engine.frozen import frozen
from game.engine.ids import Side
from game.engine.parts import Piece, Task
from game.engine.recruiting import Encounter
from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.characters.duel.challenge import begin
from game.rules.asoiaf.characters.duel.fighting import DuelRound, ResumeDuel
from game.rules.asoiaf.characters.parley.opening import parley
from game.rules.asoiaf.characters.parley.speech import composure
from game.rules.asoiaf.model.pieces import Character
from game.rules.asoiaf.model.records import Duels, Talks


@frozen
class BareDuel(Task):
    async def run(self, battle: Battle) -> None:
        begin_turn(battle, "A11.3")
        first, second = (principal(battle.state, side).id for side in Side)
        await begin(battle, first, second, sudden=False)
        battle.do_next(DuelRound())


@frozen
class BareParley(Task):
    async def run(self, battle: Battle) -> None:
        begin_turn(battle, "A12.1")
        first, second = (principal(battle.state, side).id for side in Side)
        await parley(battle, first, second)


@frozen
class EncounterEnds(Task):
    """Unless the duel has only been adjourned, for a battle round that there is not."""

    async def run(self, battle: Battle) -> None:
        if battle.state.record(Duels).waiting:
            battle.do_next(ResumeDuel(), self)
        else:
            conclude(battle)


def _health_lost(view: State, who: Piece) -> tuple[int, int]:
    assert isinstance(who, Character)
    return who.full_health - who.health, who.full_health


def _composure_lost(view: State, who: Piece) -> tuple[int, int]:
    assert isinstance(who, Character)
    whole, talks = composure(view, who), view.record(Talks).current
    return 0 if talks is None else whole - talks.speaker(who.id).composure, whole


ENCOUNTERS = {
    "duel": Encounter((BareDuel(), EncounterEnds()), Text("muster-health-lost"), _health_lost),
    "parley": Encounter(
        (BareParley(), EncounterEnds()), Text("muster-composure-lost"), _composure_lost
    ),
}
