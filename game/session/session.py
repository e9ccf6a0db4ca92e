"""What a battle in play and a replay share: the moment shown, bookmarks and branching."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.decisions import Decision
from game.engine.history import Entry, History, Node
from game.engine.ids import Side
from game.engine.log import Line
from game.engine.match import branch
from game.engine.state import State
from game.engine.text import Text
from game.saves.saved import Saved
from game.session.computer import Background
from game.session.lesson import Lesson
from game.session.playback import Playback, Viewpoint
from game.session.seats import Curtain
from game.session.tales import Tale, Tales

if TYPE_CHECKING:
    from game.session.reviewing import Reviewing

# A longer step along the timeline is a jump, and is shown without its story.
_MOST_ENTRIES = 12


class Moment(NamedTuple):
    """An entry, as someone sees it."""

    node: Node
    viewpoint: Viewpoint
    view: State


class Change(NamedTuple):
    """What is new since the last update."""

    before: Moment
    after: Moment
    # What the viewer may know of the way from one to the other; nothing after a jump.
    lines: list[Line]
    decision: Decision[Any] | None
    is_jump: bool
    # The cards that have just come up.
    tales: list[Tale]
    history: History


class Session:
    """Call `update` before each frame. Times are in milliseconds, from any start."""

    lesson: Lesson | None = None
    # Of the battle as it ended, once that has been asked for.
    reviewing: Reviewing | None = None

    def __init__(self, saved: Saved, playback: Playback) -> None:
        self.saved, self.playback = saved, playback
        # What the player should be told. Whoever tells him takes it off the list.
        self.notices: list[Text | str] = list(saved.notices)
        self._shown = self._moment()
        self._asked: Decision[Any] | None = None
        self._was_in_play = False
        self.tales = Tales(playback)

    @property
    def finished(self) -> bool:
        raise NotImplementedError

    @property
    def in_play(self) -> bool:
        """Whether the moment shown is the present of a battle that goes on."""
        return False

    @property
    def decision(self) -> Decision[Any] | None:
        """What a person at the screen is being asked."""
        return None

    @property
    def curtain(self) -> Curtain | None:
        return None

    @property
    def current_lesson(self) -> Lesson | None:
        """The lesson, until the player ends it or the battle does."""
        return None if self.finished or self.saved.lesson is None else self.lesson

    @property
    def busy(self) -> bool:
        """Whether more will happen soon with no input."""
        return self.playback.playing

    @property
    def side_to_act(self) -> Side | None:
        playback = self.playback
        if playback.depth == playback.last:
            return playback.state.winner
        return playback.history.line[playback.depth + 1].entry.side

    def update(self, now: int) -> Change | None:
        self.playback.update(now)
        before, after = self._shown, self._moment()
        tales = self.tales.follow(self._readers, now)
        was_in_play, self._was_in_play = self._was_in_play, self.in_play
        if after == before and self.decision is self._asked and not tales:
            return None
        self._shown, self._asked = after, self.decision
        step = after.node.depth - before.node.depth
        # However much has been settled at once in play, it is all news.
        is_jump = abs(step) >= _MOST_ENTRIES and not (was_in_play and step > 0)
        lines = [] if is_jump else self._lines_between(before.node, after.node)
        return Change(before, after, lines, self._asked, is_jump, tales, self.saved.history)

    def keep(self) -> None:
        """Save a change to the notes."""
        raise NotImplementedError

    def unsaved(self) -> bool:
        """Whether closing would lose a battle."""
        return False

    def close(self) -> Path | None:
        """Returns the file that a battle in play is kept in."""
        if self.reviewing is not None:
            self.reviewing.close()
        return None

    def review(self, background: Background) -> None:
        """Have a finished battle reviewed, unless that is done or under way."""
        from game.session.reviewing import Reviewing

        if self.finished and (self.reviewing is None or self.reviewing.failed):
            self.reviewing = Reviewing(self.saved, background)

    def bookmark(self, note: str | None) -> None:
        """Mark the moment shown, or with None remove its mark."""
        if note is None:
            del self.saved.bookmarks[self.playback.node.number]
        else:
            self.saved.bookmarks[self.playback.node.number] = note.strip()
        self.keep()

    @property
    def branching_spoils_secrets(self) -> bool:
        return self.playback.had_secrets and not self.finished

    def branch(self, name: str) -> Saved:
        """A new battle from the moment shown. If that spoils secrets, both players must agree."""
        saved = self.saved
        history = branch(saved.history, self.playback.node)
        if self.branching_spoils_secrets:
            # It is the battle left behind whose secrets may be spoilt, so that one says so too.
            saved.history.add(Entry((Line(Text("engine-branch-agreed")),)))
            self.keep()
        copy = Saved(history, saved.seed, saved.table_dice, dict(saved.habits), name)
        copy.computer, copy.paces, copy.real_dice = saved.computer, saved.paces, saved.real_dice
        copy.levels = saved.levels
        return copy

    @property
    def _readers(self) -> list[Side]:
        """The people whose next answer takes the cards down."""
        return []

    def _moment(self) -> Moment:
        return Moment(self.playback.node, self.playback.viewpoint, self.playback.view)

    def _lines_between(self, before: Node, after: Node) -> list[Line]:
        onward = self.saved.history.line[before.depth : after.depth + 1]
        if len(onward) < 2 or onward[0] is not before:
            return []
        lines = (line for node in onward[1:] for line in node.entry.lines)
        return [line for line in lines if self.playback.viewpoint.knows(line)]
