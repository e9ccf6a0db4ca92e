"""Entries as JSON. A line keeps only the fields that it changed."""

from collections.abc import Iterable

from game.board import Board
from game.engine import codec
from game.engine.frozen import name_of
from game.engine.history import Entry, History, Node
from game.engine.log import Line
from game.engine.parts import Earthworks, Part, Piece, Record
from game.errors import invalid
from game.saves.schema import Change, Fields, StoredEntry, StoredLine

_SHARED = ("text", "quiet", "rule", "side", "audience", "mark", "modifiers", "thrown", "reveals")


class Ledger:
    """The fields of every part as of one entry, kept in step while entries are read or written."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._after: Node | None = None
        self._fields: dict[int | str, Fields] = {}

    def store(self, node: Node) -> StoredEntry:
        self._seek(node.parent)
        entry = node.entry
        lines = tuple(
            StoredLine(
                changes=tuple(map(self._change, line.parts)),
                **{name: getattr(line, name) for name in _SHARED},
            )
            for line in entry.lines
        )
        self._after = node
        return StoredEntry(
            parent=None if node.parent is None else node.parent.number,
            lines=lines,
            answer=entry.answer,
            side=entry.side,
            habitual=entry.habitual,
            second_thought=entry.second_thought,
            seed=entry.seed,
            real_dice=entry.real_dice,
        )

    def restore(self, stored: StoredEntry) -> None:
        """Add an entry to the history. Raises ValueError or LookupError, having added nothing."""
        parent = None if stored.parent is None else numbered(self._history, stored.parent)
        self._seek(parent)
        lines = tuple(
            Line(
                parts=tuple(map(self._part, line.changes)),
                **{name: getattr(line, name) for name in _SHARED},
            )
            for line in stored.lines
        )
        _check_ground(self._history.scenario.board, lines)
        self._history.move_to(parent)
        entry = Entry(
            lines,
            stored.answer,
            stored.side,
            stored.habitual,
            stored.seed,
            stored.second_thought,
            stored.real_dice,
        )
        self._after = self._history.add(entry)

    def _seek(self, node: Node | None) -> None:
        if node is not self._after:
            state = self._history.state_at(node)
            parts: list[Part] = [*state.pieces.values(), *state.records.values()]
            self._fields = {_key(part): codec.dump(part) for part in parts}

    def _change(self, part: Part) -> Change:
        key, fields = _key(part), codec.dump(part)
        before = self._fields.get(key, {})
        self._fields[key] = fields
        changed = {k: v for k, v in fields.items() if k not in before or before[k] != v}
        return Change(
            kind=name_of(type(part)), id=key if isinstance(key, int) else None, set=changed
        )

    def _part(self, change: Change) -> Part:
        key = change.kind if change.id is None else change.id
        self._fields[key] = fields = self._fields.get(key, {}) | change.set
        if change.id is None:
            return codec.load(Record, change.kind, fields)
        return codec.load(Piece, change.kind, fields)


def numbered(history: History, number: int) -> Node:
    if not 0 <= number < len(history.nodes):
        raise invalid("save-bad-entry", entry=str(number))
    return history.nodes[number]


def _check_ground(board: Board, lines: Iterable[Line]) -> None:
    """Raises ValueError if an entry leaves a piece, or changes terrain, where there is no hex."""
    for part in {_key(part): part for line in lines for part in line.parts}.values():
        if (
            isinstance(part, Piece)
            and part.in_play
            and not all(at in board for at in part.pose.hexes)
        ):
            raise invalid("save-off-the-map", name=part.name)
        if isinstance(part, Earthworks) and not all(at in board for at, _ in part.changed):
            raise invalid("save-malformed")


def _key(part: Part) -> int | str:
    return int(part.id) if isinstance(part, Piece) else name_of(type(part))
