"""E13.3: an army breaks, or dawn comes."""

from __future__ import annotations

from fractions import Fraction

from game.common import forces
from game.common.forces import Status
from game.common.victory import Ending, Nearness, Victory
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.ruleset import Forces
from game.engine.state import State
from game.rules.edad_oscura.model.hosts import (
    fighting,
)
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Condition, say
from game.rules.edad_oscura.setup.placements import Dawn, options
from game.rules.edad_oscura.turn.objectives import CAPTURE


class EdadOscuraForces(Forces):
    def strength(self, state: State, piece: Piece) -> int:
        return piece.soldiers if isinstance(piece, Host) else 0

    def value(self, state: State, piece: Piece) -> int:
        """The soldiers that a host began with. Heroes do not count toward victory."""
        return piece.mustered if isinstance(piece, Host) else 0

    def is_waiting(self, piece: Piece) -> bool:
        if isinstance(piece, Hero):
            return piece.condition is Condition.ACTIVE
        return isinstance(piece, Host) and piece.soldiers > 0


def mustered(state: State, side: Side) -> int:
    """The soldiers that a side began with."""
    return forces.value(state, *forces.listed(state, side, Host, *Status))


def least_to_fight_on(state: State, side: Side) -> int:
    return max(1, -(-mustered(state, side) * options(state).break_percent // 100))


class EdadOscuraVictory(Victory):
    def nearness(self, state: State, side: Side) -> Nearness:
        began = mustered(state, side)
        lost = began - forces.strength(state, side)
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
        held = [len(CAPTURE.held_by(state, side)) for side in Side]
        ahead = Side.with_more(lambda side: held[side])
        if options(state).dawn is Dawn.OBJECTIVES and ahead is not None:
            return Ending(ahead, say("held-more", most=max(held), fewer=min(held)), "E13.3")
        return _by_survivors(state, "dawn-survivors")


VICTORY = EdadOscuraVictory()


def _by_survivors(state: State, message: str) -> Ending:
    shares = [
        Fraction(forces.strength(state, side), max(1, mustered(state, side))) for side in Side
    ]
    winner = Side.with_more(lambda side: shares[side])
    return Ending(winner, say(message, more=max(shares), fewer=min(shares)), "E13.3")
