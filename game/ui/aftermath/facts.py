"""The figures of a battle, from its recorded history alone."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import NamedTuple

from game.engine.events import Mark
from game.engine.history import History
from game.engine.ids import Audience, Side
from game.engine.log import Line, fold
from game.engine.parts import Piece
from game.engine.state import State

_TURNING_POINTS = 5
_GRAVITY = (Mark.DEATH, Mark.ROUT, Mark.DUEL, Mark.COMBAT, Mark.SHOT, Mark.HIT)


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

    final: State
    # For each entry, each side's strength as a share of what it began with.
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
        return [
            p for p in self.seen(self.final).pieces.values() if p.side is side and not p.in_play
        ]

    def luckier_than(self, side: Side) -> float:
        """The share of battles with these rolls that would have gone worse, roughly.

        Kinds of roll are worth different things, so each is measured in its own deviations.
        """
        kinds = [fortune for fortune in self.luck[side].values() if fortune.variance]
        total = sum(fortune.deviations * math.sqrt(fortune.rolls) for fortune in kinds)
        return NormalDist().cdf(total / math.sqrt(sum(f.rolls for f in kinds))) if kinds else 0.5


def facts_of(history: History) -> Facts:
    facts = Facts(history.state_at(history.head))
    strength, state = history.scenario.rules.presenter.strength, history.state_at(None)
    start: list[int] = []
    for node in history.line:
        state = fold(state, node.entry.lines)
        now = [strength(facts.seen(state), side) for side in Side]
        start = start or now
        facts.strengths.append(tuple(a / max(1, b) for a, b in zip(now, start, strict=True)))
        facts.turns.setdefault(state.turn, node.depth)
        lines = [line for line in node.entry.lines if facts.known(line) and not line.quiet]
        _count_luck(facts, lines)
        if node.depth and (
            grave := [line for mark in _GRAVITY for line in lines if line.mark is mark]
        ):
            (a0, b0), (a1, b1) = facts.strengths[-2:]
            facts.turning_points.append(
                TurningPoint(node.depth, state.turn, grave[0], (a1 - b1) - (a0 - b0))
            )
    greatest = sorted(facts.turning_points, key=lambda point: -abs(point.swing))[:_TURNING_POINTS]
    facts.turning_points = sorted(
        (point for point in greatest if point.swing), key=lambda point: point.depth
    )
    return facts


def _count_luck(facts: Facts, lines: list[Line]) -> None:
    for line in lines:
        if (
            line.thrown is not None
            and (luck := line.thrown.luck) is not None
            and line.side is not None
        ):
            fortune = facts.luck[line.side].setdefault(line.text.key, Fortune())
            fortune.rolls += 1
            fortune.worth += luck.worth
            fortune.mean += luck.mean
            fortune.variance += luck.variance
