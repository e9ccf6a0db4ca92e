"""An order as advice: in words, as arrows, and with what it would do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from game.board import Arc, Hex
from game.common.objectives import Objective
from game.common.plot.advice import goals
from game.engine.decisions import Composed, Listed, parts_of
from game.engine.ids import PieceId, Side
from game.engine.match import Match
from game.engine.parts import Piece
from game.engine.presentation import Arrow, Ghost, Overlay, Tone
from game.engine.state import State
from game.engine.strategy import Peril
from game.engine.text import Text, name_only
from game.players.tactics import ask

_SAMPLES = 4
# The share of a piece's strength that is worth a mention.
_NOTICEABLE = 0.04
# Armies more than so many hexes apart have yet to meet.
_NEAR = 3


class Advice(NamedTuple):
    answer: object
    order: Text
    reason: Text
    overlays: Sequence[Overlay]


class Outlook:
    """One answer, carried out to the end of its order on a few forks of its side's view."""

    def __init__(self, match: Match, answer: object) -> None:
        assert match.pending is not None and match.pending.side is not None
        self.answer, self.decision, self.side = answer, match.pending, match.pending.side
        self.view = match.state.view(self.side)
        self._forks = [match.rehearsal(self.side, 0, number) for number in range(_SAMPLES)]
        self._told = self._carry_out()
        self.states = [fork.state for fork in self._forks]
        listed = isinstance(self.decision, Listed)
        self.option = self.decision.option(answer) if isinstance(self.decision, Listed) else None
        named = parts_of(answer)[0] if listed else None
        key = self.decision.focus if named is None else named
        self.piece = None if key is None else self.view.pieces.get(key)

    @property
    def passes(self) -> bool:
        return self.option is not None and self.option.passes

    @property
    def order(self) -> Text:
        """Places are left to the arrow."""
        if isinstance(self.decision, Composed):
            return self.decision.as_advice(self.decision.resolve(self.answer)) or self._told
        if self.option is None or not isinstance(self.decision, Listed):
            return self._told
        piece, name, _ = parts_of(self.answer)
        menus = (menu.label for menu in self.decision.menus(piece) if menu.id == name)
        target = self.option.target if isinstance(self.option.target, PieceId) else None
        label = self.option.label or next(menus, Text("ui-suggested"))
        if piece is not None and target is not None and label == name_only(target):
            label = next(menus, label)
        named = [name for name in label.mentions() if isinstance(name, PieceId)]
        target = None if target in named else target
        return Text("review-advice", piece=piece, order=label, target=target)

    def overlays(self, tone: Tone, dashed: bool = False) -> list[Overlay]:
        ways = {was.hex: now.hex for was, now in self.moves()}
        target = None if self.option is None else self.option.target
        goal = target if isinstance(target, Hex) else None
        if isinstance(target, PieceId) and target in self.view.pieces:
            goal = self.view.pieces[target].hex
        if goal is not None and self.piece is not None:
            ways[self.piece.hex] = goal
        paths = (way for way in ways.items() if way[0] != way[1])
        ghosts = () if dashed else (Ghost(now.id, now.pose) for _, now in self.moves())
        return [*ghosts, *(Arrow(path, tone, dashed, neutral=True) for path in paths)]

    def moves(self) -> list[tuple[Piece, Piece]]:
        """Its own pieces before and after, in the fork in which most of them went anywhere."""

        def moved(state: State) -> list[tuple[Piece, Piece]]:
            pairs = ((was, state.pieces[was.id]) for was in self.view.all(Piece, self.side))
            found = [(a, b) for a, b in pairs if a.pose != b.pose and not _is_out(state, b)]
            return [pair for pair in found if not pair[0].is_person] or found

        return max(map(moved, self.states), key=len)

    def _carry_out(self) -> Text:
        """Returns the first that is told of it."""
        told = []
        for fork in self._forks:
            first = len(fork.history.line)
            fork.answer(self.answer)
            lines = fork.history.line[first].entry.lines
            told += [ln.text for ln in lines if not ln.quiet and ln.thrown is None][:1]
            while fork.pending is not None and fork.is_mid_order:
                fork.answer(ask(fork.scenario.rules.tactics["computer"], fork.state, fork.pending))
        known = (text for text in told if all(_is_known(self.view, n) for n in text.mentions()))
        return next(known, Text("ui-suggested"))


def hint(match: Match) -> Advice:
    """What the captain would answer, and why."""
    assert match.pending is not None
    answer = ask(match.scenario.rules.tactics["computer"], match.state, match.pending)
    outlook = Outlook(match, answer)
    reason = next(_merits(outlook), Text("review-why-best"))
    return Advice(answer, outlook.order, reason, outlook.overlays(Tone.FOCUS))


def fault(given: Outlook, better: Outlook, ends: tuple[Sequence[State], Sequence[State]]) -> Text:
    """What was wrong with an order. `ends` are where it and the better one lead."""
    view, side = given.view, given.side
    if all(end.winner is side for end in ends[1]):
        return Text("review-fault-victory")
    exposed = worsened(view, side, better.states, given.states)
    lost = weakened(view, side, ends[1], ends[0])
    if exposed is not None and (exposed.piece == lost or exposed.arc is not Arc.FRONT):
        return about("review-fault-exposed", exposed)
    missed = worsened(view, side.enemy, given.states, better.states)
    if missed is not None and better.piece is not None and missed.enemy == better.piece.id:
        return about("review-fault-missed", missed)
    if (spared := weakened(view, side.enemy, given.states, better.states)) is not None:
        return Text("review-fault-spared", piece=spared)
    if (tired := weakened(view, side, better.states, given.states)) is not None:
        return Text("review-fault-weakened", piece=tired)
    if lost is not None:
        return Text("review-fault-endangered", piece=lost)
    if (spared := weakened(view, side.enemy, ends[0], ends[1])) is not None:
        return Text("review-fault-spared", piece=spared)
    return Text("review-fault-idle" if given.passes else "review-fault-time")


def weakened(
    view: State, side: Side, before: Sequence[State], after: Sequence[State]
) -> PieceId | None:
    """The piece of a side that fares worst in some states, compared with others."""

    def vigour(states: Sequence[State], key: PieceId) -> float:
        return fmean(_vigour(state, key) for state in states)

    costs = {p.id: vigour(before, p.id) - vigour(after, p.id) for p in view.all(Piece, side)}
    worst = max(costs, key=costs.__getitem__, default=None)
    return worst if worst is not None and costs[worst] >= _NOTICEABLE else None


def worsened(
    view: State, side: Side, before: Sequence[State], after: Sequence[State]
) -> Peril | None:
    """The peril to a side that has grown most, between pieces that the view has."""
    perils = view.scenario.rules.strategy.perils
    growth: dict[PieceId, float] = {}
    for state in before:
        for each in perils(state, side):
            growth[each.piece] = growth.get(each.piece, 0) - each.cost / len(before)
    found = [each for state in after for each in perils(state, side)]
    for each in found:
        growth[each.piece] = growth.get(each.piece, 0) + each.cost / len(after)
    known = (each for each in found if each.piece in view.pieces and each.enemy in view.pieces)
    grown = (each for each in known if growth[each.piece] > each.cost / 4)
    return max(grown, key=lambda each: (growth[each.piece], each.cost), default=None)


def _merits(outlook: Outlook) -> Iterator[Text]:
    view, side, now, later = outlook.view, outlook.side, [outlook.view], outlook.states
    if outlook.passes and _stand_apart(view, side):
        yield Text("review-why-waits")
    if outlook.passes:
        yield Text("review-why-enough" if outlook.decision.actors() else "review-why-not-worth-it")
    if (hurt := weakened(view, side.enemy, now, later)) is not None:
        yield Text("review-why-hurts", piece=hurt)
    if (threat := worsened(view, side.enemy, now, later)) is not None:
        yield about("review-why-threatens", threat)
    if (rested := weakened(view, side, later, now)) is not None:
        yield Text("review-why-restores", piece=rested)
    if (escaped := worsened(view, side, later, now)) is not None:
        yield about("review-why-escapes", escaped)
    for was, piece in outlook.moves():
        yield _purpose(view, was, piece)
    aimed = outlook.option is not None and isinstance(outlook.option.target, PieceId)
    if outlook.piece is not None and not aimed and (foe := _nearest_foe(view, outlook.piece)):
        yield Text("review-why-readies", piece=outlook.piece.id, enemy=foe.id)


def _purpose(view: State, was: Piece, now: Piece) -> Text:
    def gained(*places: Hex) -> int:
        return min(map(was.hex.distance, places)) - min(map(now.hex.distance, places))

    if any(was.id in goal.runners and gained(*goal.hexes) > 1 for goal in goals(view)):
        return Text("review-why-runs", piece=was.id)
    if was.is_person:
        return Text("review-why-posts", piece=was.id)
    objectives = (each.hex for each in view.scenario.placed(Objective))
    if any(now.hex.distance(at) < 2 <= gained(at) for at in objectives):
        return Text("review-why-seizes", piece=was.id)
    if (foe := _nearest_foe(view, now)) is None:
        return Text("review-why-best")
    manner = "closes" if gained(foe.hex) > 0 else "withdraws" if gained(foe.hex) else "faces"
    return Text(f"review-why-{manner}", piece=was.id, enemy=foe.id)


def _nearest_foe(view: State, piece: Piece) -> Piece | None:
    foes = (each for each in view.all(Piece, piece.side.enemy) if not each.is_person)
    return min(foes, key=lambda each: each.hex.distance(piece.hex), default=None)


def _stand_apart(view: State, side: Side) -> bool:
    own, foes = view.all(Piece, side), view.all(Piece, side.enemy)
    return all(piece.hex.distance(foe.hex) > _NEAR for piece in own for foe in foes)


def about(key: str, peril: Peril) -> Text:
    return Text(key, piece=peril.piece, enemy=peril.enemy, arc=peril.arc.name.lower())


def _is_known(view: State, name: Any) -> bool:
    return not isinstance(name, PieceId) or name in view.pieces


def _is_out(state: State, piece: Piece) -> bool:
    return piece.absence is None and state.scenario.rules.reporter.fate(piece) is not None


def _vigour(state: State, key: PieceId) -> float:
    """From 1 for a fresh piece to a third for a spent one, and 0 once it is out of the fight."""
    if _is_out(state, state.pieces[key]):
        return 0
    return (1 + 2 * state.scenario.rules.presenter.counter(state, key).share_left) / 3
