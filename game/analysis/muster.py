"""An army as a viewer may know it, for the briefing and the roster."""

from collections.abc import Sequence
from typing import NamedTuple

from game.common import forces
from game.common.forces import Status
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.state import State
from game.engine.text import Text

_AWAY = Status.WAITING, Status.UNANNOUNCED, Status.EXITED


class Muster(NamedTuple):
    # In play, yet to arrive or safely away, with any who have come over from the enemy.
    serving: list[Piece]
    lost: list[Piece]
    # How many the viewer cannot see.
    unseen: int


def muster(view: State, side: Side) -> Muster:
    joined = forces.turncoats(view, side)
    serving = forces.listed(view, side, Piece, Status.IN_PLAY, *_AWAY)
    return Muster(
        [*serving, *(piece for piece in joined if piece.in_play)],
        [*forces.losses(view, side, Piece), *(piece for piece in joined if not piece.in_play)],
        list(forces.roster(view, side).values()).count(Status.HIDDEN),
    )


def by_kind(view: State, pieces: Sequence[Piece]) -> dict[Text, list[Piece]]:
    """The units among some pieces, the most numerous kind first."""
    reporter = view.scenario.rules.reporter
    kinds: dict[Text, list[Piece]] = {}
    for unit in filter(reporter.is_unit, pieces):
        kinds.setdefault(reporter.kind(unit), []).append(unit)
    return dict(sorted(kinds.items(), key=lambda kind: -len(kind[1])))
