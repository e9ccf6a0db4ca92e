"""What the log says of a move. The way so far is told before anything that happens on it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.board import Hex, Pose
from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen
from game.engine.parts import Part
from game.engine.state import State
from game.rules.spqr.model.events import deeds_with
from game.rules.spqr.model.pieces import Ids
from game.rules.spqr.movement.steps import last_stride


@frozen
class UnderWay(Event):
    """Part of a move, which is not yet over."""

    rule = "S6.1"
    party: Ids
    origin: Hex
    to: Hex
    entered: bool


@frozen
class Marched(UnderWay):
    """The end of a move, with the part of it that has not been told."""

    mark = Mark.MOVE

    def apply(self, state: State) -> Iterator[Part]:
        if self.entered:
            yield deeds_with(state, entered=self.party)


@frozen
class MoveEnded(Marched):
    """The end of a move that has been told already."""

    quiet = True


@frozen
class Faced(Event):
    """A move has ended in a new facing."""

    quiet = True
    rule = "S6.2"
    party: Ids


class MoveReport:
    """`trail` is the move's own list of poses, which grows as it goes."""

    def __init__(self, battle: Battle, party: Ids, trail: Sequence[Pose]) -> None:
        self._battle, self._party, self._trail = battle, party, trail
        # The index in the trail of the last pose that the log has told of.
        self._told = 0
        self._ended = False

    def so_far(self) -> None:
        untold = self._trail[self._told :]
        if len(untold) > 1 and not self._ended:
            entered = last_stride(untold) is not None
            self._battle.emit(UnderWay(self._party, untold[0].hex, untold[-1].hex, entered))
            self._told = len(self._trail) - 1

    def whole(self, halted: bool = False) -> None:
        """Once, before whatever the last step provokes. A halt has had a line of its own."""
        if self._ended:
            return
        self._ended, trail, untold = True, self._trail, self._trail[self._told :]
        entered = last_stride(trail) is not None
        told_already = halted or (self._told > 0 and last_stride(untold) is None)
        event = MoveEnded if told_already else Marched
        self._battle.emit(event(self._party, untold[0].hex, untold[-1].hex, entered))
        if trail[-1].facing != trail[0].facing:
            self._battle.emit(Faced(self._party))
