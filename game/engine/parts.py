"""What a battle is made of: pieces on the map, and records of everything else."""

from __future__ import annotations

from dataclasses import field
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, Self, TypeAlias

from game.board import Hex, Pose, Terrain
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.text import Text

if TYPE_CHECKING:
    from game.engine.battle import Battle


class Absence(StrEnum):
    """Why a piece that has not been lost is off the map."""

    EXPECTED = "expected"
    EXITED = "exited"
    # Gone by a rule of its rule set, which may also bring it back.
    AWAY = "away"


@frozen
class Piece:
    """A unit, leader or hero. A rule set subclasses it, giving every new field a default.

    A piece that leaves play stays in the state, with its last pose, for scores and the log.
    """

    # A leader, character or hero, and no body of troops.
    is_person: ClassVar[bool] = False

    id: PieceId
    side: Side
    name: str
    pose: Pose
    in_play: bool = True
    hidden: bool = False
    absence: Absence | None = field(default=None, kw_only=True)
    # It takes no orders until its cue, or until it is attacked.
    waits: bool = field(default=False, kw_only=True)

    @property
    def hex(self) -> Hex:
        return self.pose.hex

    def seen_by(self, viewer: Side | None) -> Self | None:
        """This piece as a side, or the public, may know it."""
        return None if self.hidden and viewer is not self.side else self


@frozen
class Record:
    """State that belongs to no piece. A battle has one of each class, starting at its defaults."""

    def seen_by(self, viewer: Side | None) -> Self:
        """This record without what the viewer may not know."""
        return self


@frozen
class Task:
    """A short procedure waiting on the agenda. Every view has the agenda, so it holds no secret."""

    async def run(self, battle: Battle) -> None:
        raise NotImplementedError


Part: TypeAlias = Piece | Record


@frozen
class Agenda(Record):
    tasks: tuple[Task, ...] = ()


@frozen
class Clock(Record):
    turn: int = 0


@frozen
class Outcome(Record):
    """`reason` is None while the battle goes on; `winner` is also None after a draw."""

    winner: Side | None = None
    reason: Text | None = None


@frozen
class Earthworks(Record):
    """Terrain that the battle has changed, such as a gate broken open."""

    changed: tuple[tuple[Hex, Terrain], ...] = ()
