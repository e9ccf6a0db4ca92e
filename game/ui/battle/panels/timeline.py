"""The strip along the bottom: a segment for each activation, marks, and the replay's controls."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.events import Mark
from game.engine.text import decimal
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.battle.layout import CHART
from game.ui.battle.panels.review import draw_chances
from game.ui.keys import Command, key_label
from game.ui.toolkit.canvas import Action, Canvas, Point, Spot, ui
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, PANEL, RULE, livery
from game.ui.toolkit.widgets import SMALL

_ICONS: dict[Mark | None, str] = {
    Mark.ROUT: "flag_variant",
    Mark.DEATH: "skull",
    Mark.DUEL: "sword_cross",
}
_CONTROL, _SPEED = 24, 38


def draw_timeline(canvas: Canvas, frame: Frame, actions: Actions, rect: Rect) -> None:
    controls, playback = rect.move_to(width=8 * _CONTROL + _SPEED), frame.playback
    draw = partial(_controls, canvas, frame, actions, controls)
    canvas.remembered("controls", controls, (playback, playback.playing, playback.speed), draw)
    track = Rect(controls.right + 8, rect.y, rect.right - controls.right - 12, rect.height)
    _track(canvas, frame, actions, track)
    if frame.reviewing is not None:
        key, graph = (r.move_to(y=rect.y - CHART, height=CHART - 2) for r in (controls, track))
        draw_chances(canvas, frame, actions, key, graph)


def _controls(canvas: Canvas, frame: Frame, actions: Actions, rect: Rect) -> None:
    playback = frame.playback
    controls: list[tuple[str, str, Action]] = [
        ("turn-back", "page_first", partial(actions.step, -1, Mark.TURN)),
        ("activation-back", "chevron_double_left", partial(actions.step, -1, Mark.ACTIVATION)),
        ("step-back", "chevron_left", partial(actions.step, -1)),
        ("play", "pause" if playback.playing else "play", actions.toggle_playing),
        ("step-on", "chevron_right", partial(actions.step, 1)),
        ("activation-on", "chevron_double_right", partial(actions.step, 1, Mark.ACTIVATION)),
        ("turn-on", "page_last", partial(actions.step, 1, Mark.TURN)),
        ("bookmark", "bookmark_outline", actions.bookmark),
    ]
    keys = {
        name: key_label(canvas.settings.key(command))
        for name, command in (
            ("back", Command.STEP_BACK),
            ("on", Command.STEP_ON),
            ("play", Command.PLAY),
            ("mark", Command.BOOKMARK),
        )
    }
    for index, (name, icon, press) in enumerate(controls):
        box = Rect(rect.x + index * _CONTROL, rect.y, _CONTROL, rect.height)
        lit = canvas.spot(Spot(name, box, press, ui(f"timeline-{name}", **keys)))
        canvas.icon(icon, box.center, 20, FOCUS if lit else LIGHT)
    speed = Rect(rect.x + len(controls) * _CONTROL, rect.y, _SPEED, rect.height)
    lit = canvas.spot(Spot("speed", speed, actions.faster, ui("timeline-speed")))
    canvas.text(
        decimal(f"{playback.speed:g}×"), speed, SMALL.coloured(FOCUS if lit else LIGHT), "centre"
    )


def _track(canvas: Canvas, frame: Frame, actions: Actions, rect: Rect) -> None:
    playback = frame.playback
    last = max(1, playback.last)

    def x_of(depth: int) -> int:
        return rect.x + rect.width * depth // last

    def scrub(pointer: Point) -> None:
        actions.seek(round((pointer[0] - rect.x) * last / rect.width))

    canvas.spot(Spot("timeline", rect.inflate(8, 0), drag=scrub))
    strip = Rect(rect.x, rect.bottom - 11, rect.width, 7)

    def draw_marks() -> None:
        canvas.fill(area, PANEL)
        canvas.fill(strip, RULE)
        _activations(canvas, frame, strip, x_of)
        _moments(canvas, frame, actions, rect, x_of)

    # Scrubbing moves only the thumb.
    area, key = rect.inflate(14, 0), (playback.history.head, playback.viewpoint)
    canvas.remembered("timeline", area, key, draw_marks)
    for node in playback.history.line if frame.bookmarks else ():
        if (note := frame.bookmarks.get(node.number)) is not None:
            box = Rect(x_of(node.depth) - 7, rect.y, 14, 14)
            canvas.fill(box, PANEL)
            canvas.icon("bookmark", box.center, 16, FOCUS)
            canvas.spot(
                Spot(f"bookmark-{node.depth}", box, partial(actions.seek, node.depth), note or None)
            )
    thumb = Rect(0, 0, 8, 15).move_to(center=(x_of(playback.depth), strip.centery))
    canvas.fill(thumb.inflate(2, 2), INK, 3)
    canvas.fill(thumb, FOCUS, 3)


def _activations(canvas: Canvas, frame: Frame, strip: Rect, x_of: Callable[[int], int]) -> None:
    marked = frame.playback.marked
    starts = {x_of(depth): line for depth, line, _ in marked if line.mark is Mark.ACTIVATION}
    for (x, line), end in zip(starts.items(), [*list(starts)[1:], strip.right], strict=False):
        # One side runs high and the other low, so that colour is not the only cue.
        top = strip.y + (-1 if line.side is None else (-2, 2)[line.side])
        gap = 1 if end - x > 3 else 0
        colour = livery(frame.view.scenario, line.side).bright
        canvas.fill(Rect(x, top, end - x - gap, strip.height), colour)
    for depth, line, _ in marked:
        if line.mark is Mark.TURN:
            canvas.fill(Rect(x_of(depth) - 1, strip.y - 3, 2, strip.height + 6), LIGHT)


def _moments(
    canvas: Canvas, frame: Frame, actions: Actions, rect: Rect, x_of: Callable[[int], int]
) -> None:
    """Routs, deaths and duels. Of those that would overlap, the last shows."""
    grave = (row for row in frame.playback.marked if row.line.mark in _ICONS)
    for depth, line, _ in {x_of(row.depth) // 12: row for row in grave}.values():
        box = Rect(x_of(depth) - 6, rect.y, 12, 13)
        colour = livery(frame.view.scenario, line.side).bright
        canvas.icon(_ICONS[line.mark], box.center, 13, colour)
        canvas.spot(Spot(f"moment-{depth}", box, partial(actions.seek, depth), line.text))
