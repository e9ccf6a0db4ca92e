"""What an answer would do, from a few rehearsals: its words, its arrows and who suffers."""

from __future__ import annotations

from collections.abc import Container, Sequence
from statistics import fmean

from game.board import Hex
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


class Outlook:
    """One answer, carried out to the end of its order on a few forks of its side's view."""

    def __init__(self, match: Match, answer: object) -> None:
        assert match.pending is not None and match.pending.side is not None
        self.answer, self.decision, self.side = answer, match.pending, match.pending.side
        self.view = match.state.view(self.side)
        forks = (match.rehearsal(self.side, 0, number) for number in range(_SAMPLES))
        self.states = [_carried_out(fork, answer) for fork in forks]
        listed = isinstance(self.decision, Listed)
        self.option = self.decision.option(answer) if isinstance(self.decision, Listed) else None
        named = parts_of(answer)[0] if listed else None
        key = self.decision.focus if named is None else named
        self.piece = None if key is None else self.view.pieces.get(key)

    @property
    def passes(self) -> bool:
        return self.option is not None and self.option.passes

    @property
    def target(self) -> Piece | None:
        aim = None if self.option is None else self.option.target
        return self.view.pieces.get(aim) if isinstance(aim, PieceId) else None

    @property
    def order(self) -> Text:
        """Places are left to the arrow."""
        if isinstance(self.decision, Composed):
            return self.decision.as_advice(self.decision.resolve(self.answer))
        assert self.option is not None and isinstance(self.decision, Listed)
        piece, name, ids = parts_of(self.answer)
        menus = (menu.label for menu in self.decision.menus(piece) if menu.id == name)
        target = self.option.target if isinstance(self.option.target, PieceId) else None
        verb = next(menus, Text("ui-suggested"))
        label = self.option.label or verb
        if piece is not None and target is not None and label == name_only(target):
            label = verb
        elif piece is None and name and ids and label != verb:
            label = Text("review-under", menu=verb, option=label)
        named = [name for name in label.mentions() if isinstance(name, PieceId)]
        target = None if target in named else target
        return Text("review-advice", piece=piece, order=label, target=target)

    def overlays(self, tone: Tone, dashed: bool = False) -> list[Overlay]:
        ways = {was.hex: now.hex for was, now in self.moves()}
        goal = None if self.option is None else self.option.target
        if self.target is not None:
            goal = self.target.hex
        if isinstance(goal, Hex) and self.piece is not None:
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


def _carried_out(fork: Match, answer: object) -> State:
    fork.answer(answer)
    while fork.pending is not None and fork.is_mid_order:
        fork.answer(ask(fork.scenario.rules.tactics["computer"], fork.state, fork.pending))
    return fork.state


def weakened(
    view: State,
    side: Side,
    before: Sequence[State],
    after: Sequence[State],
    among: Container[PieceId] | None = None,
) -> PieceId | None:
    """The piece of a side that fares worst in some states, compared with others."""

    def vigour(states: Sequence[State], key: PieceId) -> float:
        return fmean(_vigour(state, key) for state in states)

    keys = (piece.id for piece in view.all(Piece, side) if among is None or piece.id in among)
    costs = {key: vigour(before, key) - vigour(after, key) for key in keys}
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


def about(key: str, peril: Peril) -> Text:
    return Text(key, piece=peril.piece, enemy=peril.enemy, arc=peril.arc.name.lower())


def _is_out(state: State, piece: Piece) -> bool:
    return piece.absence is None and state.scenario.rules.reporter.fate(piece) is not None


def _vigour(state: State, key: PieceId) -> float:
    """From 1 for a fresh piece to a third for a spent one, and 0 once it is out of the fight."""
    if _is_out(state, state.pieces[key]):
        return 0
    return (1 + 2 * state.scenario.rules.presenter.counter(state, key).share_left) / 3
