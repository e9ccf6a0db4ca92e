"""The figures of a battle, from its recorded history alone."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property
from statistics import NormalDist

from game.analysis.muster import muster
from game.common import forces
from game.engine.history import History
from game.engine.ids import Audience, PieceId, Side
from game.engine.log import Line, fold
from game.engine.parts import Absence, Piece
from game.engine.state import State


@dataclass
class Fortune:
    """What some rolls were worth, beside their exact mean and variance."""

    rolls: int = 0
    worth: float = 0
    mean: float = 0
    variance: float = 0

    @property
    def deviations(self) -> float:
        return (self.worth - self.mean) / math.sqrt(self.variance) if self.variance else 0


@dataclass
class Facts:
    """An unfinished battle is told only as the public knows it."""

    first: State
    final: State
    # The `shares` after each entry.
    strengths: list[tuple[float, ...]] = field(default_factory=list)
    # The entry at which each turn began.
    turns: dict[int, int] = field(default_factory=dict)
    # By side, then by the message key of what was rolled for.
    luck: tuple[dict[str, Fortune], ...] = field(default_factory=lambda: ({}, {}))

    def known(self, line: Line) -> bool:
        return self.final.over or line.audience is Audience.ALL

    def seen(self, state: State) -> State:
        return state if self.final.over else state.view(None)

    def shares(self, state: State) -> tuple[float, ...]:
        """Each side's strength as a share of what it began with or has won over."""
        view = self.seen(state)
        return tuple(forces.remaining(view, side) / self._whole(view, side) for side in Side)

    def _whole(self, view: State, side: Side) -> int:
        # Turncoats count at their first strength, so as not to mask their new side's losses.
        joined = (self.first.pieces[piece.id] for piece in forces.turncoats(view, side))
        # So do those that came unannounced.
        unforeseen = (view.pieces.get(key) for key in self._unannounced[side])
        arrived = (
            self.first.pieces[p.id] for p in unforeseen if p and p.absence is not Absence.EXPECTED
        )
        strength = view.scenario.rules.forces.strength
        gained = sum(strength(self.first, piece) for piece in (*joined, *arrived))
        return max(1, self._at_first[side] + gained)

    @cached_property
    def _at_first(self) -> list[int]:
        return [forces.remaining(self.seen(self.first), side) for side in Side]

    @cached_property
    def _unannounced(self) -> list[list[PieceId]]:
        found = (forces.listed(self.first, side, Piece, forces.Status.UNANNOUNCED) for side in Side)
        return [[piece.id for piece in pieces] for pieces in found]

    def lost(self, side: Side) -> list[Piece]:
        """Its pieces that have left play or gone over, and the turncoats who fell for it."""
        return muster(self.seen(self.final), side).lost

    def luckier_than(self, side: Side) -> float:
        """The share of battles with these rolls that would have gone worse, roughly.

        Kinds of roll are worth different things, so each is measured in its own deviations.
        """
        kinds = [fortune for fortune in self.luck[side].values() if fortune.variance]
        total = sum(fortune.deviations * math.sqrt(fortune.rolls) for fortune in kinds)
        return NormalDist().cdf(total / math.sqrt(sum(f.rolls for f in kinds))) if kinds else 0.5


def facts_of(history: History) -> Facts:
    facts = Facts(history.state_at(history.line[0]), history.state_at(history.head))
    state = history.state_at(None)
    for node in history.line:
        state = fold(state, node.entry.lines)
        facts.strengths.append(facts.shares(state))
        facts.turns.setdefault(state.turn, node.depth)
        _count_luck(facts, [line for line in node.entry.lines if facts.known(line)])
    return facts


def _count_luck(facts: Facts, lines: list[Line]) -> None:
    for line in lines:
        luck = None if line.thrown is None else line.thrown.luck
        if luck is not None and line.side is not None:
            fortune = facts.luck[line.side].setdefault(line.text.key, Fortune())
            fortune.rolls += 1
            fortune.worth += luck.worth
            fortune.mean += luck.mean
            fortune.variance += luck.variance
