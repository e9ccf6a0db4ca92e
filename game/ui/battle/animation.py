"""Shows the way from one entry to the next: motion, sound, the lesson and the camera."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.history import Node
from game.engine.log import Line
from game.session.lesson import REWIND
from game.ui.battle.playback import Playback
from game.ui.map.motion import Motion, motion_between

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

# A longer step is a jump, and is shown without its story.
_MOST_ENTRIES = 12


def follow(screen: BattleScreen, before: Node, after: Node) -> None:
    """Call it while the screen still has the view of `before`."""
    playback, settings = screen.playback, screen.app.settings
    lines, motion = _lines_between(playback, before, after), Motion()
    if before is not after:
        screen.chronicle.catch_up()
        if not settings.reduced_motion:
            now = screen.app.now
            motion = motion_between(screen.view, playback.view, lines, now, playback.speed)
    screen.map.motion = motion
    screen.app.sounds.play((line.mark for line in lines), settings.volume)
    if screen.lesson is not None:
        screen.lesson.notice(lines)
        if after.depth < before.depth:
            screen.lesson.met({REWIND})
    watching = playback.playing or (screen.table is not None and screen.table.computers_turn)
    if watching and motion.glides:
        screen.map.camera.glance(playback.view.pieces[next(iter(motion.glides))].hex)


def _lines_between(playback: Playback, before: Node, after: Node) -> list[Line]:
    """Those that the viewer may know, if `after` lies a short way on from `before`."""
    onward = playback.history.line[before.depth : after.depth + 1]
    if not 1 < len(onward) <= _MOST_ENTRIES or onward[0] is not before:
        return []
    lines = (line for node in onward[1:] for line in node.entry.lines)
    return [line for line in lines if playback.viewpoint.knows(line)]
