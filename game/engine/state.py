"""The whole of a battle at one moment, as a value that is cheap to copy."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Mapping
from dataclasses import field
from functools import wraps
from operator import is_not
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from game.board import Board, Hex, holders
from game.engine.frozen import per_class, read_only
from game.engine.ids import PieceId, Side
from game.engine.parts import Agenda, Clock, Earthworks, Outcome, Part, Piece, Record, Task

if TYPE_CHECKING:
    from game.engine.scenario_model import Scenario

P = TypeVar("P", bound=Piece)
R = TypeVar("R", bound=Record)
T = TypeVar("T")
Arguments = ParamSpec("Arguments")
_UNKNOWN: Any = object()

# The stack in each hex that has one, in id order.
Stacks = dict[Hex, tuple[PieceId, ...]]


@read_only
class State:
    """Pieces and records. A side's view is a `State` too, so queries and forecasts run on it."""

    scenario: Scenario
    board: Board
    pieces: Mapping[PieceId, Piece] = field(default_factory=dict)
    records: Mapping[type[Record], Any] = field(default_factory=dict)
    # How often each purpose has been rolled for this turn, which keys the next dice.
    draws: Mapping[str, int] = field(default_factory=dict)
    # The next three are indexes, which `with_parts` keeps in step with the pieces and records.
    occupants: Stacks = field(default_factory=dict)
    # The same for each side alone, which tells at once that no enemy is near.
    presence: tuple[Stacks, Stacks] = ({}, {})
    # The hidden pieces, and the kinds of record that may keep something from a viewer.
    secrets: frozenset[PieceId | type[Record]] = frozenset()
    memo: dict[Hashable, Any] = field(default_factory=dict, init=False)

    def get(self, kind: type[P], piece: PieceId) -> P:
        found = self.pieces[piece]
        if not isinstance(found, kind):
            raise TypeError(f"{found.name} is not a {kind.__name__}")
        return found

    def all(self, kind: type[P], side: Side | None = None) -> list[P]:
        """The pieces of a class that are in play, in id order."""
        return [
            piece
            for piece in self.pieces.values()
            if isinstance(piece, kind) and piece.in_play and (side is None or piece.side is side)
        ]

    def at(self, kind: type[P], place: Hex) -> list[P]:
        """The stack in a hex, in id order."""
        stack = self.occupants.get(place)
        if stack is None:
            return []
        return [piece for key in stack if isinstance(piece := self.pieces[key], kind)]

    def holding(
        self, kind: type[P], place: Hex, side: Side, zone: Callable[[P], Container[Hex]]
    ) -> list[P]:
        """The pieces of `side` whose zone of control covers a hex, in id order."""
        found = holders(
            place, lambda at: self.at(kind, at), lambda p: zone(p) if p.side is side else ()
        )
        return sorted(found, key=lambda piece: piece.id)

    def record(self, kind: type[R]) -> R:
        found: R = self.records.get(kind) or _blank(kind)
        return found

    @property
    def turn(self) -> int:
        return self.record(Clock).turn

    @property
    def agenda(self) -> tuple[Task, ...]:
        agenda: Agenda | None = self.records.get(Agenda)
        return () if agenda is None else agenda.tasks

    @property
    def over(self) -> bool:
        return Outcome in self.records and self.record(Outcome).reason is not None

    @property
    def winner(self) -> Side | None:
        return self.record(Outcome).winner

    def view(self, viewer: Side | None) -> State:
        """What a side knows, or with None what the public knows. With no secrets, this state."""
        redacted = _redacted(self, viewer) if self.secrets else None
        return self if redacted is None else redacted

    def agrees_with(self, other: State) -> bool:
        kinds = {*self.records, *other.records}
        return self.pieces == other.pieces and all(self.record(k) == other.record(k) for k in kinds)

    def with_parts(self, parts: Iterable[Part]) -> State:
        """A copy in which `parts` replace their earlier selves. Rules use `Battle.emit`."""
        board, pieces, records, draws = self.board, self.pieces, self.records, self.draws
        occupants, presence, secrets = self.occupants, self.presence, self.secrets
        changed: dict[PieceId, Piece] = {}
        for part in parts:
            if not isinstance(part, Record):
                changed[part.id] = part
                if part.hidden != (part.id in secrets):
                    secrets ^= {part.id}
                continue
            kind = type(part)
            if kind not in records and kind.seen_by is not Record.seen_by:
                secrets |= {kind}
            records = {**records, kind: part}
            if kind is Clock:
                draws = {}
            elif kind is Earthworks:
                board = self.scenario.board.with_terrain(dict(records[kind].changed))
        if changed:
            pieces = {**pieces, **changed}
            if len(pieces) > len(self.pieces):
                pieces = dict(sorted(pieces.items()))
            occupants, presence = _reoccupy(self, changed.values())
        return State(self.scenario, board, pieces, records, draws, occupants, presence, secrets)

    def after_draw(self, key: str) -> State:
        draws = {**self.draws, key: self.draws.get(key, 0) + 1}
        indexes = self.occupants, self.presence, self.secrets
        return State(self.scenario, self.board, self.pieces, self.records, draws, *indexes)


def per_state(
    query: Callable[Concatenate[State, Arguments], T],
) -> Callable[Concatenate[State, Arguments], T]:
    """Remember a query's answers for as long as the state lasts. Arguments must be hashable."""

    @wraps(query)
    def remembered(state: State, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> T:
        key = (query, args, *kwargs.items())
        found: T = state.memo.get(key, _UNKNOWN)
        if found is _UNKNOWN:
            # If two threads ask at once, both get the answer that was stored first.
            found = state.memo.setdefault(key, query(state, *args, **kwargs))
        return found

    return remembered


@per_class
def _blank(kind: type) -> Any:
    return kind()


def _reoccupy(state: State, pieces: Iterable[Piece]) -> tuple[Stacks, tuple[Stacks, Stacks]]:
    everyone, sides = state.occupants, state.presence
    for piece in pieces:
        was = state.pieces.get(piece.id)
        # Most changes to a piece leave it where it stands.
        if was is not None and was.in_play is piece.in_play and was.side is piece.side:
            old, new = was.pose, piece.pose
            if old is new or (old.hex == new.hex and not (old.wide or new.wide)):
                continue
        if everyone is state.occupants:
            everyone, sides = everyone.copy(), (sides[0].copy(), sides[1].copy())
        if was is not None and was.in_play:
            _lift(was, everyone, sides[was.side])
        if piece.in_play:
            _set_down(piece, everyone, sides[piece.side])
    return everyone, sides


def _lift(piece: Piece, *indexes: Stacks) -> None:
    for at in piece.pose.hexes:
        for stacks in indexes:
            if len(stack := stacks.pop(at)) > 1:
                stacks[at] = tuple([other for other in stack if other != piece.id])


def _set_down(piece: Piece, *indexes: Stacks) -> None:
    for at in piece.pose.hexes:
        for stacks in indexes:
            stacks[at] = tuple(sorted((*stacks[at], piece.id))) if at in stacks else (piece.id,)


@per_state
def _redacted(state: State, viewer: Side | None) -> State | None:
    """None if nothing is kept from the viewer, since a state in its own memo would be a cycle."""
    records = state.records.values()
    redacted = [record.seen_by(viewer) for record in records]
    if state.secrets.issubset(state.records) and not any(map(is_not, redacted, records)):
        return None
    parts: list[Part] = [*state.pieces.values(), *records]
    seen = [*(piece.seen_by(viewer) for piece in state.pieces.values()), *redacted]
    if not any(map(is_not, seen, parts)):
        return None
    blank = State(state.scenario, state.scenario.board)
    return blank.with_parts(part for part in seen if part is not None)
