"""Where a battle was won and lost: its win chances, its great swings and its costly orders."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from fractions import Fraction
from itertools import pairwise
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from game.analysis.outlook import about, worsened
from game.analysis.regret import regret
from game.engine.decisions import IllegalAnswer, parts_of
from game.engine.events import Mark
from game.engine.history import Entry, History, Node
from game.engine.ids import Audience, PieceId, Side
from game.engine.log import Line, fold
from game.engine.match import Match
from game.engine.parts import Piece
from game.engine.presentation import Overlay
from game.engine.rerun import resume
from game.engine.state import State
from game.engine.table_dice import is_throw
from game.engine.text import Text
from game.players.chances import win_chance
from game.saves.parcels import Parcel

if TYPE_CHECKING:
    from game.players.workers import Pulse

# The swings that are told: so many large ones, or in a steady battle a few of half that size.
_LARGE, _MOST_SWINGS, _FEW_SWINGS = 0.08, 6, 3
# How many of each side's orders are tried again, and the least that one must be suspected of.
_SUSPECTS, _SUSPICIOUS = 5, 0.01
# The share of a setback that is laid on a side's last order, whichever piece had it.
_LAST_WORD = 0.3
# How often each throw of the dice is made again.
_THROWS = 16
# The share of the work that is done when the chances are, and when the swings are.
_STAGES = 0.15, 0.3
_GRAVITY: dict[Mark | None, int] = {
    Mark.DEATH: 5,
    Mark.ROUT: 4,
    Mark.DUEL: 3,
    Mark.COMBAT: 2,
    Mark.SHOT: 2,
    Mark.HIT: 1,
}


class Cause(StrEnum):
    DICE = auto()
    DECISION = auto()


class Moment(NamedTuple):
    """`side` lost `swing` of its chance to win, of which the dice took `dice`."""

    entry: int
    turn: int
    side: Side
    swing: float
    dice: float
    text: Text
    # The entry after which the side could still have done otherwise.
    retry_from: int
    # For a costly order: the better one, with arrows for both.
    better: Text | None = None
    overlays: Sequence[Overlay] = ()

    @property
    def cause(self) -> Cause:
        return Cause.DICE if self.dice > self.swing / 2 else Cause.DECISION

    @property
    def shown_at(self) -> int:
        """An order is seen just before it is given, and a swing once it is over."""
        return self.entry - (self.better is not None)

    @property
    def words(self) -> Text:
        return Text("review-moment", text=self.text, better=self.better)

    @property
    def dated(self) -> Text:
        return Text("review-in-turn", turn=self.turn, side=self.side, words=self.words)


class Review(NamedTuple):
    # The first side's chance to win after each entry, and the turn that it was.
    chances: Sequence[float] = ()
    turns: Sequence[int] = ()
    moments: Sequence[Moment] = ()


class Reviewer:
    """Step through `run`, and then read `review`. An unfinished battle is seen as by the public."""

    def __init__(self, history: History, table_dice: bool) -> None:
        # A copy, since it goes back and forth along the line.
        self._history, self._table_dice = History(history.scenario), table_dice
        self._line = [self._history.add(node.entry) for node in history.line]
        self._over = history.state_at(history.head).over
        self._chances: list[float] = []
        self._turns: list[int] = []
        self._moments: list[Moment] = []

    @property
    def review(self) -> Review:
        return Review(self._chances, self._turns, sorted(self._moments, key=lambda m: m.shown_at))

    def run(self) -> Iterator[float]:
        """Yields the share of the work that is done."""
        first, second = _STAGES
        yield from (first * done for done in self._weigh())
        for number, (start, end) in enumerate(self._swings()):
            self._moments.append(self._swing(start, end))
            yield first + (second - first) * number / _MOST_SWINGS
        suspects = self._suspects()
        for number, node in enumerate(suspects):
            for done in self._try_again(node):
                yield second + (1 - second) * (number + done) / len(suspects)

    def _weigh(self) -> Iterator[float]:
        state = self._history.state_at(None)
        for node in self._line:
            state = fold(state, node.entry.lines)
            self._turns.append(state.turn)
            # Deployment is not judged: it has the chance with which the fighting began.
            if state.turn or state.over:
                chance = win_chance(self._seen(state))
                self._chances += [chance] * (len(self._turns) - len(self._chances))
            yield node.depth / len(self._line)
        self._chances += [0.5] * (len(self._turns) - len(self._chances))

    def _swings(self) -> list[tuple[int, int]]:
        """The activations that changed the odds most, each from the entry before it to its last."""
        ends = (self._thrown_by(n) for n in self._line if any(map(_opens, n.entry.lines)))
        # The verdict only shows what was left to doubt, unless dice gave it.
        last = self._line[-1]
        final = last.depth - (self._over and not any(line.thrown for line in last.entry.lines))
        first = self._thrown_by(self._line[0])
        spans = pairwise(sorted({first, *(end for end in ends if end < final), max(first, final)}))
        sizes = {(a, b): abs(self._chances[b] - self._chances[a]) for a, b in spans}
        ranked = sorted(sizes, key=sizes.__getitem__, reverse=True)
        least = [_LARGE / 2] * _FEW_SWINGS + [_LARGE] * (_MOST_SWINGS - _FEW_SWINGS)
        return [span for span, size in zip(ranked, least, strict=False) if sizes[span] >= size]

    def _swing(self, start: int, end: int) -> Moment:
        before, after = self._chances[start], self._chances[end]
        side, sign = (Side.FIRST, 1) if after < before else (Side.SECOND, -1)
        nodes, swing = self._line[start + 1 : end + 1], abs(after - before)
        dice = max(0, min(swing, -sign * sum(map(self._luck, nodes))))
        worst = min(nodes, key=lambda node: sign * self._change(node))
        before, after = (each if side is Side.FIRST else 1 - each for each in (before, after))
        lost = _percent(before) - _percent(after)
        by_dice = round(lost * dice / swing)
        dice = swing * (by_dice / lost)
        text = Text(
            "review-swing",
            what=self._gravest(worst, side),
            side=side,
            before=Fraction(_percent(before), 100),
            after=Fraction(_percent(after), 100),
            dice=by_dice,
            orders=lost - by_dice,
        )
        own = (n for n in reversed(self._line[1 : worst.depth + 1]) if _is_order_of(n.entry, side))
        retry = next(own, self._line[start + 1]).depth - 1
        return Moment(worst.depth, self._turns[worst.depth - 1], side, swing, dice, text, retry)

    def _change(self, node: Node) -> float:
        return self._chances[node.depth] - self._chances[node.depth - 1]

    def _luck(self, node: Node) -> float:
        """What an order's dice gave the first side, beyond what they usually would."""
        end = self._thrown_by(node)
        lines = (line for each in self._line[node.depth : end + 1] for line in each.entry.lines)
        if is_throw(node.entry.answer) or not any(line.thrown for line in lines):
            return 0
        if (match := self._before(node)) is None or match.pending is None:
            return self._chances[end] - self._chances[node.depth - 1]
        forks = [match.rehearsal(None, node.depth, number) for number in range(_THROWS)]
        for fork in forks:
            fork.answer(node.entry.answer)
        return self._chances[end] - fmean(win_chance(fork.state) for fork in forks)

    def _thrown_by(self, node: Node) -> int:
        """The entry that ends an order's dice: with real ones, each throw has an entry."""
        end = node.depth
        while end + 1 < len(self._line) and is_throw(self._line[end + 1].entry.answer):
            end += 1
        return end

    def _gravest(self, node: Node, side: Side) -> Text:
        """The worst that befell a side in an entry; with no blow struck, what now hangs over it."""
        told = [line for line in node.entry.lines if not line.quiet and self._known(line)]
        if node is self._line[-1] and self._over and told:
            return told[-1].text

        def gravity(line: Line) -> float:
            return _GRAVITY.get(line.mark, 0) * (1.6 if line.side is side else 1)

        if told and gravity(worst := max(sorted(told, key=_befalls_a_person), key=gravity)):
            return worst.text
        if rolls := [line.text for line in told if line.thrown and not any(map(_opens, told))]:
            return rolls[0]
        before, after = (self._seen(self._history.state_at(each)) for each in (node.parent, node))
        if (peril := worsened(after, side, [before], [after])) is not None:
            return about("review-peril", peril)
        if any(line.mark is Mark.TURN for line in told):
            return Text("review-time-passes")
        deeds = [line.text for line in told if line.thrown is None and not _opens(line)]
        return deeds[0] if deeds else Text("review-quietly")

    def _seen(self, state: State) -> State:
        return state if self._over else state.view(None)

    def _known(self, line: Line) -> bool:
        return self._over or line.audience is Audience.ALL

    def _suspects(self) -> list[Node]:
        """Each setback is laid on the orders last given to the pieces that suffered it."""
        blame = Counter[Node]()
        last: dict[PieceId | tuple[Side], Node] = {}
        for node in self._line[1:]:
            entry, change = node.entry, self._change(node)
            changed = {p.id: p.side for ln in entry.lines for p in ln.parts if isinstance(p, Piece)}
            chosen = not (entry.habitual or is_throw(entry.answer))
            if entry.side is not None and self._turns[node.depth - 1] and chosen:
                last.update(dict.fromkeys([(entry.side,), *_ordered(entry, changed)], node))
            loser = Side.FIRST if change < 0 else Side.SECOND
            harmed = [last[key] for key, side in changed.items() if side is loser and key in last]
            shares = {each: 1 / len(harmed) for each in harmed}
            if (latest := last.get((loser,))) is not None:
                shares[latest] = shares.get(latest, 0) + _LAST_WORD
            for suspect, share in shares.items():
                blame[suspect] += round(1000 * share * abs(change))
        ranked = [node for node, share in blame.most_common() if share >= 1000 * _SUSPICIOUS]
        return [n for side in Side for n in [n for n in ranked if n.entry.side is side][:_SUSPECTS]]

    def _try_again(self, node: Node) -> Iterator[float]:
        match = self._before(node)
        if match is None or match.pending is None:
            return
        if (found := (yield from regret(match, node.entry.answer))) is None:
            return
        assert node.entry.side is not None
        # The rehearsals say what the order cost, and the chart where that left the side.
        then = self._chances[node.depth - 1]
        before = then if node.entry.side is Side.FIRST else 1 - then
        if before <= found.cost:
            # The better order would have raised the chance, so the chart cannot be the measure.
            before = found.cost + found.left
        figures = {"before": before, "after": before - found.cost}
        percents = {name: Fraction(_percent(each), 100) for name, each in figures.items()}
        text = Text("review-order", fault=found.fault, **percents)
        turn, side = self._turns[node.depth - 1], node.entry.side
        moment = Moment(node.depth, turn, side, found.cost, 0, text, node.depth - 1)
        self._moments.append(moment._replace(better=found.order, overlays=found.overlays))

    def _before(self, node: Node) -> Match | None:
        """None if today's rules would not come there, or there is a secret that is still kept."""
        if node.entry.answer is None:
            return None
        states = (self._history.state_at(each) for each in (node.parent, node))
        if not self._over and any(map(_keeps_secrets, states)):
            return None
        self._history.move_to(node.parent)
        if (runner := resume(self._history, self._table_dice)) is None:
            return None
        try:
            if runner.pending is not None:
                runner.pending.resolve(node.entry.answer)
        except IllegalAnswer:
            return None
        return Match(self._history, 0, table_dice=self._table_dice, runner=runner)


def review_of(parcel: Parcel, table_dice: bool, pulse: Pulse) -> Review:
    """A job for another process."""
    reviewer = Reviewer(parcel.opened(), table_dice)
    for done in reviewer.run():
        pulse(done)
    return reviewer.review


def _ordered(entry: Entry, changed: dict[PieceId, Side]) -> list[PieceId]:
    """The piece that an answer names, or else those of its side that it moved."""
    if isinstance(entry.answer, str) and (piece := parts_of(entry.answer)[0]) is not None:
        return [piece]
    moved = any(line.mark is Mark.MOVE for line in entry.lines) or isinstance(entry.answer, dict)
    return [key for key, side in changed.items() if moved and side is entry.side]


def _is_order_of(entry: Entry, side: Side) -> bool:
    named = isinstance(entry.answer, str) and parts_of(entry.answer)[0] is not None
    return entry.side is side and named and not entry.habitual


def _befalls_a_person(line: Line) -> bool:
    return any(isinstance(part, Piece) and part.is_person for part in line.parts)


def _opens(line: Line) -> bool:
    return line.mark in (Mark.TURN, Mark.ACTIVATION)


def _keeps_secrets(state: State) -> bool:
    return state.view(None) is not state


def _percent(chance: float) -> int:
    return round(100 * chance)
