"""Who did what to whom in a battle, from its recorded history alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.events import Mark
from game.engine.history import History, Node
from game.engine.ids import Audience, PieceId, Side
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.reporting import Blame, Scene, named
from game.engine.state import State
from game.engine.text import Text


class When(NamedTuple):
    """`depth` is the entry to seek in a replay; `place` puts the lines of one entry in order."""

    depth: int
    place: int
    turn: int


class Blow(NamedTuple):
    """`shares` divides the harm among the enemies to blame, by their strength."""

    when: When
    victim: Piece
    harm: int
    blame: Blame
    shares: dict[PieceId, int]


class Turnabout(NamedTuple):
    """A piece's fate changes, or it changes sides. With no `fate` it is fit to fight."""

    when: When
    line: Line
    fate: Text | None


class Fall(NamedTuple):
    when: When
    blame: Blame


class Loss(NamedTuple):
    """The harm that one cause did to a side's units, and what those it felled count for."""

    cause: Text
    harm: int
    toll: int


@dataclass
class Career:
    """All that one piece did and suffered. `piece` is as it first appeared."""

    piece: Piece
    # How often it fought, shot at or was shot at by each enemy.
    foes: Counter[PieceId] = field(default_factory=Counter)
    dealt: list[Blow] = field(default_factory=list)
    taken: list[Blow] = field(default_factory=list)
    turnabouts: list[Turnabout] = field(default_factory=list)
    # When it left the fight, unless it came back.
    fall: Fall | None = None

    def harm_to(self, victims: Iterable[PieceId]) -> int:
        wanted = set(victims)
        return sum(blow.shares[self.piece.id] for blow in self.dealt if blow.victim.id in wanted)

    def harm_from(self, foe: PieceId) -> int:
        return sum(blow.shares.get(foe, 0) for blow in self.taken)

    @property
    def harm_taken(self) -> int:
        return sum(blow.harm for blow in self.taken)


@dataclass
class Ledger:
    """An unfinished battle is told only as the public knows it, and `final` is their view."""

    final: State
    careers: dict[PieceId, Career] = field(default_factory=dict)
    # For each entry, what each side had lost toward its defeat.
    lost: list[tuple[int, ...]] = field(default_factory=list)
    # The same as each turn ended.
    lost_after_turn: dict[int, tuple[int, ...]] = field(default_factory=dict)

    def army(self, side: Side) -> list[Career]:
        """Those who began on a side."""
        return [career for career in self.careers.values() if career.piece.side is side]

    def harm_dealt(self, career: Career) -> int:
        """To units. A person's wounds are counted in another measure."""
        is_unit = self.final.scenario.rules.reporter.is_unit
        return career.harm_to(blow.victim.id for blow in career.dealt if is_unit(blow.victim))

    def blows_to_units(self, side: Side) -> list[Blow]:
        is_unit = self.final.scenario.rules.reporter.is_unit
        blows = (blow for career in self.careers.values() for blow in career.taken)
        return [blow for blow in blows if blow.victim.side is side and is_unit(blow.victim)]

    def lost_by_turn(self, side: Side) -> Counter[int]:
        """How much nearer to defeat each turn left a side. Rallies can make that negative."""
        found: Counter[int] = Counter()
        for turn, lost in self.lost_after_turn.items():
            found[turn] = lost[side] - found.total()
        return found

    def losses(self, side: Side) -> list[Loss]:
        """By cause, the costliest first."""
        rules = self.final.scenario.rules
        harm: Counter[Text] = Counter()
        toll: Counter[Text] = Counter()
        for blow in self.blows_to_units(side):
            harm[blow.blame.cause] += blow.harm
        for key, points in (rules.stakes.tolls(self.final, side) or {}).items():
            fall = self.careers[key].fall
            toll[_OTHER.cause if fall is None else fall.blame.cause] += points
        found = [Loss(cause, harm[cause], toll[cause]) for cause in harm + toll]
        return sorted(found, key=lambda loss: (-loss.toll, -loss.harm))


_OTHER = Blame(Text("story-other-causes"))
# The entries that the fight in which a piece fell may reach back over.
_LOOK_BACK = 60


def ledger_of(history: History) -> Ledger:
    final = history.state_at(history.head)

    def seen(state: State) -> State:
        return state if final.over else state.view(None)

    def known(line: Line) -> bool:
        return final.over or line.audience is Audience.ALL

    def lost(state: State) -> tuple[int, ...]:
        return tuple(history.scenario.rules.stakes.nearness(seen(state), side)[0] for side in Side)

    ledger = Ledger(seen(final))
    lines = [line for node in history.line for line in node.entry.lines if known(line)]
    state, place = history.state_at(None), 0
    for node in history.line:
        for line in node.entry.lines:
            if known(line):
                _enter(ledger, Scene(lines, place, state), When(node.depth, place, state.turn))
                place += 1
            if line.mark is Mark.TURN and state.turn:
                ledger.lost_after_turn[state.turn] = lost(state)
            if line.parts:
                state = state.with_parts(line.parts)
        ledger.lost.append(lost(state))
    ledger.lost_after_turn[state.turn] = ledger.lost[-1]
    ledger.careers = {key: ledger.careers[key] for key in ledger.final.pieces}
    return ledger


def blame_for_fall(
    history: History, node: Node, piece: PieceId, known: Callable[[Line], bool]
) -> Blame:
    """For a piece that has just fallen, without reading the whole battle."""
    nodes = history.line[max(1, node.depth - _LOOK_BACK) : node.depth + 1]
    state = history.state_at(nodes[0].parent)
    careers = {key: Career(each) for key, each in state.pieces.items()}
    ledger, every = Ledger(state, careers), [ln for each in nodes for ln in each.entry.lines]
    lines, place = list(filter(known, every)), 0
    for line in every:
        if known(line):
            _enter(ledger, Scene(lines, place, state), When(node.depth, place, state.turn))
            place += 1
        state = state.with_parts(line.parts)
    fall = careers[piece].fall
    return _OTHER if fall is None else fall.blame


def _enter(ledger: Ledger, scene: Scene, when: When) -> None:
    line, pieces = scene.line, scene.state.pieces
    if line.mark in (Mark.SHOT, Mark.COMBAT):
        for key in named(line):
            ledger.careers[key].foes.update(scene.enemies(line, pieces[key]))
    for after in line.parts:
        if not isinstance(after, Piece):
            continue
        if (before := pieces.get(after.id)) is None:
            ledger.careers[after.id] = Career(after)
        elif ledger.final.over or not after.hidden:
            _enter_harm(ledger, scene, when, before, after)
            _enter_fate(ledger, scene, when, before, after)


def _enter_harm(ledger: Ledger, scene: Scene, when: When, before: Piece, after: Piece) -> None:
    reporter = scene.state.scenario.rules.reporter
    if (harm := reporter.harm(scene.line, before, after)) <= 0:
        return
    blame = reporter.blame(scene, before)
    involved = (scene.state.pieces[key] for key in blame.by)
    enemies = [piece for piece in involved if piece.side is not before.side]
    blow = Blow(when, before, harm, blame, dict(_shares(scene.state, harm, enemies)))
    ledger.careers[before.id].taken.append(blow)
    for key, share in blow.shares.items():
        if share:
            ledger.careers[key].dealt.append(blow)


def _shares(state: State, harm: int, enemies: list[Piece]) -> Iterator[tuple[PieceId, int]]:
    """Whole numbers that add up to the harm; the first named takes what rounding leaves."""
    weights = [max(1, state.scenario.rules.forces.strength(state, enemy)) for enemy in enemies]
    weight_left = sum(weights)
    for enemy, weight in reversed(list(zip(enemies, weights, strict=True))):
        share = harm * weight // weight_left
        yield enemy.id, share
        harm -= share
        weight_left -= weight


def _enter_fate(ledger: Ledger, scene: Scene, when: When, before: Piece, after: Piece) -> None:
    reporter = scene.state.scenario.rules.reporter
    fate = reporter.fate(after)
    if fate == reporter.fate(before) and after.side is before.side:
        return
    career = ledger.careers[after.id]
    career.turnabouts.append(Turnabout(when, scene.line, fate))
    if (fate is None or after.absence is not None) and after.side is career.piece.side:
        career.fall = None
    elif career.fall is None:
        last_harm = career.taken[-1].blame if career.taken else _OTHER
        career.fall = Fall(when, reporter.downfall(scene, before) or last_harm)
