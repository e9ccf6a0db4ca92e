"""All that the panels draw in one frame."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pygame import Rect

from game.engine.decisions import Decision
from game.engine.history import Node
from game.engine.ids import Side
from game.engine.match import Habit
from game.engine.presentation import Block, Later, Situation, Stage, Wording
from game.engine.state import State
from game.session.lesson import Lesson
from game.session.live import Live
from game.session.playback import Playback
from game.session.tales import Tale
from game.ui.battle.chooser import Chooser
from game.ui.battle.focus import Focus
from game.ui.battle.layout import Layout
from game.ui.battle.pointer import Pointer
from game.ui.keys import Command
from game.ui.map.camera import Camera
from game.ui.map.view import situation_of

if TYPE_CHECKING:
    from game.analysis.review import Moment
    from game.session.reviewing import Reviewing


@dataclass(frozen=True)
class Turn:
    """The present of a battle in play."""

    pending: Decision[Any]
    computers: bool
    skipping: bool
    # In per cent, while a general is thinking.
    thought: int | None
    can_undo: bool
    can_redo: bool
    offers_own_view: bool
    in_own_view: bool
    second_thoughts: Sequence[Node]
    # The standing answers that the question in hand may be given.
    habits: Sequence[Habit]

    @classmethod
    def of(cls, live: Live) -> Turn | None:
        if not live.in_play or live.match.pending is None:
            return None
        return cls(
            live.match.pending,
            live.computers_turn,
            live.computer.skipping,
            live.computer.progress,
            live.match.can_undo,
            live.match.can_redo,
            live.offers_own_view,
            live.seats.alone is not None,
            live.second_thoughts,
            live.habits_on_offer,
        )


@dataclass(frozen=True)
class Frame:
    # The same for two frames that differ only in the map.
    key: Hashable
    now: int
    layout: Layout
    camera: Camera
    # Where the tags and standards are, in pixels from the plane's origin.
    labels: Callable[[], Sequence[Rect]]
    playback: Playback
    chooser: Chooser
    focus: Focus
    pointer: Pointer
    side_to_act: Side | None
    finished: bool
    # Whether it is a battle being played, even if the screen is looking back.
    live: bool
    turn: Turn | None
    lesson: Lesson | None
    # The cards that are up.
    tales: Sequence[Tale]
    bookmarks: Mapping[int, str]
    reviewing: Reviewing | None
    # The one of its moments that is on screen.
    moment: Moment | None
    # Why the battle cannot be saved, if it cannot.
    trouble: Wording
    # The overlays and panels that are switched on or held on.
    showing: frozenset[Command]
    # A slow block's result, once it is ready.
    later: Callable[[Later], Sequence[Block] | None]

    @property
    def view(self) -> State:
        return self.chooser.view

    @property
    def situation(self) -> Situation:
        return situation_of(self.view)


def open_sheet(chooser: Chooser) -> Stage | None:
    """The hero's sheet, while a person is filling it in."""
    stage = situation_of(chooser.view).stage
    return stage if stage is not None and stage.in_panel and chooser.decision else None
