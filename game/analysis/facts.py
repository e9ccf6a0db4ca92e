"""The figures of a battle, from its recorded history alone."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import NamedTuple

from game.analysis.muster import muster
from game.common import forces
from game.engine.history import History, Node
from game.engine.ids import Audience, Side
from game.engine.log import Line, fold
from game.engine.parts import Piece
from game.engine.state import State

_TURNING_POINTS = 5


class TurningPoint(NamedTuple):
    """`swing` is the shift in the balance, as a share of an army; positive favours the first."""

    depth: int
    turn: int
    line: Line
    swing: float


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
    # For each entry, each side's strength as a share of what it began with or has won over.
    strengths: list[tuple[float, ...]] = field(default_factory=list)
    # The entry at which each turn began.
    turns: dict[int, int] = field(default_factory=dict)
    turning_points: list[TurningPoint] = field(default_factory=list)
    # By side, then by the message key of what was rolled for.
    luck: tuple[dict[str, Fortune], ...] = field(default_factory=lambda: ({}, {}))

    def known(self, line: Line) -> bool:
        return self.final.over or line.audience is Audience.ALL

    def seen(self, state: State) -> State:
        return state if self.final.over else state.view(None)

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
    state, first = history.state_at(None), facts.seen(facts.first)
    at_first = [forces.strength(first, side) for side in Side]

    def share(view: State, side: Side) -> float:
        # Counted at their first strength, so that they do not mask their new side's losses.
        joined = (facts.first.pieces[piece.id] for piece in forces.turncoats(view, side))
        gained = sum(first.scenario.rules.forces.strength(first, piece) for piece in joined)
        return forces.strength(view, side) / max(1, at_first[side] + gained)

    def shares(moment: State) -> tuple[float, ...]:
        return tuple(share(facts.seen(moment), side) for side in Side)

    swings: list[TurningPoint] = []
    for node in history.line:
        before, state = state, fold(state, node.entry.lines)
        facts.strengths.append(shares(state))
        facts.turns.setdefault(state.turn, node.depth)
        _count_luck(facts, [line for line in node.entry.lines if facts.known(line)])
        if node.depth and facts.strengths[-1] != facts.strengths[-2]:
            swings += _swings(facts, node, before, shares)
    greatest = sorted(swings, key=lambda point: -abs(point.swing))[:_TURNING_POINTS]
    facts.turning_points = [point for point in swings if any(point is each for each in greatest)]
    return facts


def _swings(
    facts: Facts, node: Node, state: State, shares: Callable[[State], tuple[float, ...]]
) -> Iterator[TurningPoint]:
    """What each sentence of an entry did to the balance, with the quiet lines that follow it."""
    told: list[list[Line]] = [[]]
    for line in node.entry.lines:
        if facts.known(line) and not line.quiet:
            told.append([])
        told[-1].append(line)
    first, second = shares(state)
    for lines in filter(None, told):
        lead, state = first - second, fold(state, lines)
        first, second = shares(state)
        # Coming out of hiding adds to the strength that is seen, but is no blow.
        if first - second != lead and lines is not told[0] and not _unhides(lines[0]):
            yield TurningPoint(node.depth, state.turn, lines[0], first - second - lead)


def _unhides(line: Line) -> bool:
    return line.reveals and line.thrown is None


def _count_luck(facts: Facts, lines: list[Line]) -> None:
    for line in lines:
        luck = None if line.thrown is None else line.thrown.luck
        if luck is not None and line.side is not None:
            fortune = facts.luck[line.side].setdefault(line.text.key, Fortune())
            fortune.rolls += 1
            fortune.worth += luck.worth
            fortune.mean += luck.mean
            fortune.variance += luck.variance
