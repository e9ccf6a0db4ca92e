"""Which moment of a battle is on screen, and through whose eyes."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from game.engine.events import Mark
from game.engine.history import History, Node
from game.engine.ids import Audience, Side
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.state import State
from game.session.log_rows import Row, rows_of

SPEEDS = (0.5, 1, 2, 4, 8)
_STEP_MS = 700


class Viewpoint(NamedTuple):
    """A side's, or the public's; or with `all_seeing`, both sides' at once."""

    side: Side | None = None
    all_seeing: bool = False

    def of(self, state: State) -> State:
        return state if self.all_seeing else state.view(self.side)

    def knows(self, line: Line) -> bool:
        return self.all_seeing or line.audience.includes(self.side)


class Playback:
    """`cursor` is the depth of the entry shown, or None to follow the head."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.cursor: int | None = None
        self.viewpoint = Viewpoint()
        self.speed: float = 1
        self.playing = False
        # Neither a replay nor the computer goes on before this time, while a card is being read.
        self.held_until = 0
        # The lines that the viewer may know: those with a sentence, and those with a mark.
        self.rows: list[Row] = []
        self.marked: list[Row] = []
        # Whether anything has been kept from a player, and whether only one of them was told.
        self.had_secrets = self.had_private_views = False
        self._indexed: list[Node] = []
        self._indexed_for = self.viewpoint
        self._shown: tuple[Node, State] | None = None
        self._due = 0
        self._index()

    @property
    def last(self) -> int:
        return len(self.history.line) - 1

    @property
    def depth(self) -> int:
        return self.last if self.cursor is None else min(self.cursor, self.last)

    @property
    def node(self) -> Node:
        return self.history.line[self.depth]

    @property
    def state(self) -> State:
        if self._shown is None or self._shown[0] is not self.node:
            self._shown = self.node, self.history.state_at(self.node)
        return self._shown[1]

    @property
    def view(self) -> State:
        return self.viewpoint.of(self.state)

    def seek(self, depth: int) -> None:
        self.cursor = None if depth >= self.last else max(0, depth)

    def step(self, way: int, by: Mark | None = None) -> None:
        """One entry, or as far as the next start of an activation or a turn."""
        self.playing = False
        if by is None:
            self.seek(self.depth + way)
            return
        stops = [0, *(d for d, line, _ in self.marked if line.mark in (by, Mark.TURN)), self.last]
        index = bisect_right(stops, self.depth) if way > 0 else bisect_left(stops, self.depth) - 1
        self.seek(stops[min(max(index, 0), len(stops) - 1)])

    def toggle(self) -> None:
        self.playing, self._due, self.held_until = not self.playing, 0, 0
        if self.playing and self.cursor is None:
            self.seek(0)

    def faster(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def update(self, now: int) -> None:
        self._index()
        if self.playing and now >= max(self._due, self.held_until):
            if self._due:
                # An entry with nothing to show is not worth a pause.
                later = bisect_right(self.rows, self.depth, key=lambda row: row.depth)
                self.seek(self.rows[later].depth if later < len(self.rows) else self.last)
            self.playing, self._due = self.cursor is not None, now + round(_STEP_MS / self.speed)

    def _index(self) -> None:
        line, knows = self.history.line, self.viewpoint.knows
        kept = min(len(self._indexed), len(line)) if self._indexed_for == self.viewpoint else 0
        while kept and self._indexed[kept - 1] is not line[kept - 1]:
            kept -= 1
        self._indexed[kept:], self._indexed_for = line[kept:], self.viewpoint
        for rows in (self.rows, self.marked):
            del rows[bisect_left(rows, kept, key=lambda row: row.depth) :]
        for node in line[kept:]:
            for each in node.entry.lines:
                self.had_private_views |= _is_private(each)
                self.had_secrets |= self.had_private_views or each.audience is Audience.NOBODY
            self.rows += rows_of(self.history, node, knows)
            marked = (each for each in node.entry.lines if each.mark is not None and knows(each))
            self.marked += [Row(node.depth, each) for each in marked]


def _is_private(line: Line) -> bool:
    hides = any(isinstance(part, Piece) and part.hidden for part in line.parts)
    return hides or line.audience in (Audience.FIRST, Audience.SECOND)
