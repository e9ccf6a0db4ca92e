"""The few moments that tell how a battle was won."""

from collections.abc import Iterator
from typing import NamedTuple

from game.analysis.facts import Facts
from game.analysis.ledger import Ledger
from game.engine.events import Mark
from game.engine.history import History
from game.engine.ids import PieceId, Side
from game.engine.log import Line, fold
from game.engine.parts import Piece
from game.engine.state import State

_MOST = 5
# So that a loser's few costly units do not crowd out the many that the winner felled.
_WINNERS = 3


class Sentence(NamedTuple):
    """A line that is read out, and the states round it and the quiet lines that follow it."""

    depth: int
    line: Line
    before: State
    after: State


class TurningPoint(NamedTuple):
    """One activation, or the start of a turn, named by its greatest event."""

    greatest: Sentence
    # What each side lost in it, as a share of its army. A gain is below zero.
    lost: tuple[float, ...]
    # If that event felled a piece of the worsted side, how many more of them fell.
    others: int

    @property
    def gainer(self) -> Side:
        return min(Side, key=lambda side: self.lost[side])

    @property
    def swing(self) -> float:
        return max(self.lost) - min(self.lost)


def turning_points(history: History, facts: Facts) -> list[TurningPoint]:
    """The greatest, in the order in which they came."""
    gathered = (_gather(facts, blows) for blows in _moments(history, facts) if blows)
    points = [point for point in gathered if point.swing]
    ranked = sorted(range(len(points)), key=lambda index: -points[index].swing)
    winners = [index for index in ranked if points[index].gainer is facts.final.winner]
    chosen = list(dict.fromkeys([*winners[:_WINNERS], *ranked]))[:_MOST]
    return [points[index] for index in sorted(chosen)]


def breaking_point(history: History, facts: Facts, ledger: Ledger) -> Sentence | None:
    """What took the loser to its limit for good, if that is how it lost."""
    final, stakes = facts.final, history.scenario.rules.stakes
    if final.winner is None:
        return None
    loser = final.winner.enemy
    lost, limit = stakes.nearness(final, loser)
    short = [depth for depth, each in enumerate(ledger.lost) if each[loser] < limit]
    if lost < limit or not short:
        return None
    told = _sentences(history, facts, short[-1] + 1)
    return next((each for each in told if stakes.nearness(each.after, loser)[0] >= limit), None)


def _sentences(history: History, facts: Facts, depth: int) -> Iterator[Sentence]:
    told: list[list[Line]] = [[]]
    for line in history.line[depth].entry.lines:
        if facts.known(line) and not line.quiet:
            told.append([])
        told[-1].append(line)
    state = fold(history.state_at(history.line[depth - 1]), told[0])
    for lines in told[1:]:
        before, state = state, fold(state, lines)
        yield Sentence(depth, lines[0], before, state)


def _moments(history: History, facts: Facts) -> list[list[Sentence]]:
    """The sentences that changed an army's strength, activation by activation."""
    moments: list[list[Sentence]] = [[]]
    for node in history.line[1:]:
        if facts.strengths[node.depth] == facts.strengths[node.depth - 1]:
            if any(map(_opens_a_moment, node.entry.lines)):
                moments.append([])
            continue
        for sentence in _sentences(history, facts, node.depth):
            if _opens_a_moment(sentence.line):
                moments.append([])
            # Coming out of hiding adds to the strength that is seen, but is no blow.
            unhides = sentence.line.reveals and sentence.line.thrown is None
            if not unhides and any(_lost(facts, sentence)):
                moments[-1].append(sentence)
    return moments


def _opens_a_moment(line: Line) -> bool:
    return line.mark in (Mark.TURN, Mark.ACTIVATION)


def _lost(facts: Facts, sentence: Sentence) -> tuple[float, ...]:
    before, after = facts.shares(sentence.before), facts.shares(sentence.after)
    return tuple(before[side] - after[side] for side in Side)


def _gather(facts: Facts, blows: list[Sentence]) -> TurningPoint:
    costs = [_lost(facts, blow) for blow in blows]
    lost = tuple(round(sum(cost[side] for cost in costs), 9) for side in Side)
    worsted = max(Side, key=lambda side: lost[side])
    # A loss names the moment, and a rally only where the worsted side lost nothing.
    weights = [cost[worsted] if lost[worsted] > 0 else -cost[worsted.enemy] for cost in costs]
    greatest = blows[weights.index(max(weights))]
    fallen = {key for blow in blows for key in _felled(facts, blow, worsted)}
    named = _felled(facts, greatest, worsted)
    return TurningPoint(greatest, lost, len(fallen - named) if named else 0)


def _felled(facts: Facts, blow: Sentence, side: Side) -> set[PieceId]:
    fate = blow.after.scenario.rules.reporter.fate
    standing = (piece.id for piece in facts.seen(blow.before).all(Piece, side) if not fate(piece))
    return {key for key in standing if fate(blow.after.pieces[key])}
