"""E13.3: an army breaks, or dawn comes."""

from __future__ import annotations

from fractions import Fraction

from game.common import forces
from game.common.victory import Ending, Nearness, Victory
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.ruleset import Forces
from game.engine.state import State, per_state
from game.rules.edad_oscura.model.hosts import (
    fighting,
)
from game.rules.edad_oscura.model.pieces import Host
from game.rules.edad_oscura.model.terms import say
from game.rules.edad_oscura.setup.placements import Dawn, options
from game.rules.edad_oscura.turn.objectives import CAPTURE


class EdadOscuraForces(Forces):
    def strength(self, state: State, piece: Piece) -> int:
        return piece.soldiers if isinstance(piece, Host) else 0

    def value(self, state: State, piece: Piece) -> int:
        """The soldiers that a host began with. Heroes do not count toward victory."""
        return piece.mustered if isinstance(piece, Host) else 0


@per_state
def mustered(state: State, side: Side) -> int:
    """The soldiers that a side began with."""
    return forces.value(state, *forces.enlisted(state, side))


def objectives_held(state: State, side: Side) -> int:
    return sum(each.value for each in CAPTURE.held_by(state, side))


def least_to_fight_on(state: State, side: Side) -> int:
    return max(1, -(-mustered(state, side) * options(state).break_percent // 100))


class EdadOscuraVictory(Victory):
    def losses(self, state: State, side: Side) -> Nearness:
        began = mustered(state, side)
        lost = began - forces.remaining(state, side)
        return Nearness(lost, began - least_to_fight_on(state, side) + 1)

    def one_beaten(self, state: State, loser: Side) -> Ending:
        how = "army-broke" if fighting(state, loser) else "army-destroyed"
        reason = say(how, side=loser, percent=options(state).break_percent)
        return Ending(loser.enemy, reason, "E13.3")

    def both_beaten(self, state: State) -> Ending:
        return _by_survivors(state, "both-broke")

    def out_of_time(self, state: State) -> Ending:
        """Dawn goes to the defender, by objectives or by survivors, as the map says."""
        if options(state).dawn is Dawn.DEFENDER:
            return Ending(Side.SECOND, say("held-till-dawn"), "E13.3")
        held = [objectives_held(state, side) for side in Side]
        ahead = Side.with_more(lambda side: held[side])
        if options(state).dawn is Dawn.OBJECTIVES and ahead is not None:
            return Ending(ahead, say("held-more", most=max(held), fewer=min(held)), "E13.3")
        return _by_survivors(state, "dawn-survivors")


VICTORY = EdadOscuraVictory()


def _by_survivors(state: State, message: str) -> Ending:
    shares = [
        Fraction(forces.remaining(state, side), max(1, mustered(state, side))) for side in Side
    ]
    winner = Side.with_more(lambda side: shares[side])
    return Ending(winner, say(message, more=max(shares), fewer=min(shares)), "E13.3")
