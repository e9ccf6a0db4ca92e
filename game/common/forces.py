"""A side's roster: where each of its pieces is, and what they add up to."""

from collections.abc import Mapping
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.engine.parts import Absence, Piece
from game.engine.scenario_model import PiecePlacement, Scenario
from game.engine.state import State, per_state

P = TypeVar("P", bound=Piece)


class Status(Enum):
    # Yet to arrive. One that is UNANNOUNCED is known only to its side, and counts for nothing.
    WAITING = auto()
    UNANNOUNCED = auto()
    IN_PLAY = auto()
    # Missing from the view that was asked. A side knows its own hidden pieces to be in play.
    HIDDEN = auto()
    # Gone by one of the scenario's exits, or away for a while, which is no loss.
    EXITED = auto()
    LEFT = auto()
    # Destroyed, killed, captured, or gone over to the enemy.
    LOST = auto()


@per_state
def roster(view: State, side: Side) -> Mapping[PieceId, Status]:
    """Every piece that a side brought to the battle, in id order.

    The list is public, but for those that arrive in secret.
    """
    sides = {piece.id: piece.side for piece in view.pieces.values()} | _first_sides(view.scenario)
    unknown = _unannounced(view.scenario).difference(view.pieces)
    own = sorted(key for key, first in sides.items() if first is side and key not in unknown)
    return {key: _status(view, view.pieces.get(key), side) for key in own}


def listed(view: State, side: Side, kind: type[P], *statuses: Status) -> list[P]:
    """The pieces of one class on a side's roster that have any of these statuses."""
    keys = (key for key, status in roster(view, side).items() if status in statuses)
    return [piece for key in keys if isinstance(piece := view.pieces.get(key), kind)]


def losses(view: State, side: Side, kind: type[P]) -> list[P]:
    """The pieces that a side brought and has no more."""
    return listed(view, side, kind, Status.LEFT, Status.LOST)


def turncoats(view: State, side: Side) -> list[Piece]:
    """The enemy's pieces that have come over to a side, in play or not."""
    first_sides = _first_sides(view.scenario)
    serving = (piece for piece in view.pieces.values() if piece.side is side)
    return [piece for piece in serving if first_sides.get(piece.id, side) is not side]


def strength(view: State, side: Side) -> int:
    """The fighting strength of the pieces in play that now serve a side, turncoats included."""
    forces = view.scenario.rules.forces
    return sum(forces.strength(view, piece) for piece in view.all(Piece, side))


def remaining(view: State, side: Side) -> int:
    """Its `strength`, with that of the pieces that are expected or have got away."""
    away = listed(view, side, Piece, Status.WAITING, Status.EXITED)
    return strength(view, side) + sum(view.scenario.rules.forces.strength(view, p) for p in away)


def enlisted(view: State, side: Side) -> list[Piece]:
    """The pieces by which an army's size is judged, as each began the battle."""
    first = _opening(view.scenario).pieces
    known = (key for key, status in roster(view, side).items() if status is not Status.UNANNOUNCED)
    return [piece for key in known if (piece := first.get(key) or view.pieces.get(key))]


def share_lost(view: State, side: Side) -> Fraction:
    """Zero for a side that turncoats have made stronger than it began."""
    whole = sum(view.scenario.rules.forces.strength(view, piece) for piece in enlisted(view, side))
    return Fraction(max(0, whole - remaining(view, side)), whole or 1)


def value(view: State, *pieces: Piece) -> int:
    """What the loss of these pieces costs their side."""
    return sum(view.scenario.rules.forces.value(view, piece) for piece in pieces)


def _status(view: State, piece: Piece | None, side: Side) -> Status:
    if piece is None:
        return Status.HIDDEN
    if piece.side is not side:
        return Status.LOST
    if piece.in_play:
        return Status.IN_PLAY
    if piece.absence is Absence.EXPECTED:
        return Status.UNANNOUNCED if piece.hidden else Status.WAITING
    if piece.absence is not None:
        return Status.EXITED
    return Status.LEFT if view.scenario.rules.forces.has_left(piece) else Status.LOST


_opening = lru_cache(maxsize=8)(opening_state)


@lru_cache(maxsize=8)
def _unannounced(scenario: Scenario) -> frozenset[PieceId]:
    if not any(placed.secret for placed in scenario.placed(PiecePlacement)):
        return frozenset()
    pieces = _opening(scenario).pieces.values()
    return frozenset(piece.id for piece in pieces if piece.hidden and not piece.in_play)


@lru_cache(maxsize=8)
def _first_sides(scenario: Scenario) -> dict[PieceId, Side]:
    return {placed.id: placed.side for placed in scenario.placed(PiecePlacement)}
