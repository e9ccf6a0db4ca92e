"""A13. Losses, score and the end of the battle."""

from game.common import forces
from game.common.forces import Status
from game.common.victory import Ending, Nearness, Victory
from game.engine.battle import Battle
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.ruleset import Forces
from game.engine.state import State, per_state
from game.engine.text import Text
from game.rules.asoiaf.model.pieces import Character, Rated, Unit, unit_at
from game.rules.asoiaf.model.records import army
from game.rules.asoiaf.model.terms import Fate, Role
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.setup.placements import ObjectivePlacement
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.turn.objectives import CAPTURE, points_for


class AsoiafForces(Forces):
    def strength(self, state: State, piece: Piece) -> int:
        """The Health of a unit that has not routed."""
        return piece.health if isinstance(piece, Unit) and not piece.routed else 0

    def value(self, state: State, piece: Piece) -> int:
        """A13.2. What the enemy scores for it."""
        points = tables(state).score
        if isinstance(piece, Unit):
            return points.retreated_unit if piece.fate is Fate.RETREATED else points.unit
        commands = isinstance(piece, Character) and piece.role is Role.COMMANDER
        return points.commander if commands else points.other_character

    def has_left(self, piece: Piece) -> bool:
        return isinstance(piece, Rated) and piece.fate in (Fate.FLED, Fate.RETREATED)


@per_state
def starting_units(state: State, side: Side) -> int:
    return sum(isinstance(piece, Unit) for piece in forces.enlisted(state, side))


def units_lost(state: State, side: Side) -> list[Unit]:
    """A13.1. A routed unit counts as lost until it rallies."""
    routed = (unit for unit in forces.listed(state, side, Unit, Status.IN_PLAY) if unit.routed)
    return [*forces.losses(state, side, Unit), *routed]


def score(state: State, side: Side) -> int:
    """A13.2. The enemy's losses, payments, burnt villages and objectives."""
    fallen = (
        who
        for who in state.pieces.values()
        if isinstance(who, Character) and who.side is not side
        if who.fate in (Fate.KILLED, Fate.CAPTURED)
    )
    beaten = forces.value(state, *units_lost(state, side.enemy), *fallen)
    held = sum(points_for(state, objective) for objective in CAPTURE.held_by(state, side))
    own = army(state, side)
    return beaten + own.payments + own.burnt * tables(state).advanced.burn_score + held


class AsoiafVictory(Victory):
    def losses(self, state: State, side: Side) -> Nearness:
        """A13.1. An army breaks when it has lost more than half its units."""
        return Nearness(len(units_lost(state, side)), starting_units(state, side) // 2 + 1)

    def one_beaten(self, state: State, loser: Side) -> Ending:
        lost, of = len(units_lost(state, loser)), starting_units(state, loser)
        reason = Text("asoiaf-won-by-breaking", side=loser, lost=lost, of=of)
        return Ending(loser.enemy, reason, "A13.1")

    def both_beaten(self, state: State) -> Ending:
        return _on_score(state, both=True)

    def out_of_time(self, state: State) -> Ending:
        return _on_score(state, both=False)

    def judge(self, battle: Battle) -> None:
        """When the score decides, a unit that hides on an objective stands up to claim it."""
        state = battle.state
        if self.ending(state) is not None and len(self.beaten(state)) != 1:
            for objective in state.scenario.placed(ObjectivePlacement):
                if (unit := unit_at(battle.state, objective.hex)) is not None:
                    reveal(battle, unit.id, "A13.2")
            CAPTURE.take_objectives(battle)
        super().judge(battle)


VICTORY = AsoiafVictory()


def _on_score(state: State, both: bool) -> Ending:
    scores = [score(state, side) for side in Side]
    reason = Text("asoiaf-won-on-score", both=both, high=max(scores), low=min(scores))
    return Ending(Side.with_more(lambda side: scores[side]), reason, "A13.2")
