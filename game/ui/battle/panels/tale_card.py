"""The card of a scenario's events. It lies in a corner of the map, and play goes on round it."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Vector2

from game.board import Hex
from game.engine.text import Text
from game.session.tales import Tale
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.toolkit.canvas import Canvas, Style
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import DANGER, FOCUS, INK, PAPER, mix
from game.ui.toolkit.widgets import BAR_ROOM, HEIGHT, Button, Scroll

_WIDTH, _WIDE = 350, 520
_TITLE, _WORDS = Style(Font.HEADING, 21, INK), Style(size=17, colour=INK)
_EFFECT = Style(Font.BOLD, 14, DANGER)
# Hiding the place that it tells of is as bad as hiding this many pieces.
_PLACE = 100


class TaleCard:
    def __init__(self) -> None:
        self._scroll = Scroll("tales")
        self._placed_for: object = None
        self._corner = "topleft"

    def place(self, canvas: Canvas, frame: Frame) -> None:
        """Once for each new card, so that it does not dodge about as the pieces move."""
        # In another view it is placed afresh, or the corner might tell of hidden pieces.
        if not frame.tales or (key := (frame.tales, frame.playback.viewpoint)) == self._placed_for:
            return
        self._placed_for, self._scroll.offset = key, 0

        def hidden(corner: str) -> int:
            reach = canvas.pixels(_box(canvas, frame, corner)).inflate(*[frame.camera.size] * 2)

            def under(hexes: Sequence[Hex]) -> int:
                return sum(reach.collidepoint(frame.camera.at(at)) for at in hexes)

            places = sum(under(tale.place) / max(1, len(tale.place)) for tale in frame.tales)
            return under(list(frame.view.occupants)) + round(_PLACE * places)

        self._corner = min(("topleft", "topright", "bottomleft", "bottomright"), key=hidden)

    def box(self, canvas: Canvas, frame: Frame) -> Rect:
        return _box(canvas, frame, self._corner) if frame.tales else Rect()

    def draw(self, canvas: Canvas, frame: Frame, actions: Actions) -> None:
        if not frame.tales:
            return
        box = self.box(canvas, frame)
        for tale in (tale for tale in frame.tales if tale.place):
            _point_at(canvas, frame, box, tale.place)
        canvas.fill(box.move(3, 4), (0, 0, 0, 80), 6)
        canvas.cover(box, PAPER, 6)
        canvas.frame(box.inflate(-8, -8), mix(PAPER, INK, 0.45), 4)
        inner = box.inflate(-36, -28)
        inner.width += BAR_ROOM
        self._scroll.draw(canvas, inner, partial(_write, canvas, frame.tales))
        close = Button("tales-close", "", actions.put_tales_away, icon="close")
        close.tip = Text("news-put-away")
        close.draw(canvas, Rect(box.right - HEIGHT - 18, box.y + 11, HEIGHT, HEIGHT))


def _box(canvas: Canvas, frame: Frame, corner: str) -> Rect:
    # Clear of the map's buttons, and of the note on the ground.
    area = frame.layout.free.inflate(-56, -46).move(-18, -13)
    for width in (_WIDTH, _WIDE):
        height = canvas.measure(partial(_write, canvas, frame.tales, Rect(0, 0, width - 36, 0)))
        if height < area.height * 2 // 3:
            break
    box = Rect(0, 0, width, min(height + 28, area.height))
    return box.move_to(**{corner: getattr(area, corner)})


def _write(canvas: Canvas, tales: Sequence[Tale], rect: Rect) -> int:
    y = 0
    for tale in tales:
        y += 12 if y else 0
        heading = rect.move(0, y).move_to(width=rect.width - HEIGHT - 6)
        y += canvas.paragraph(tale.title or Text("news-untitled"), heading, _TITLE) + 6
        y += canvas.paragraph(tale.words, rect.move(0, y), _WORDS)
        for effect in tale.effects:
            y += 5 + canvas.paragraph(effect, rect.move(0, y + 5), _EFFECT)
    return y


def _point_at(canvas: Canvas, frame: Frame, box: Rect, place: Sequence[Hex]) -> None:
    """A thread from the card to the edge of its place."""
    spots = (canvas.points(frame.camera.at(at)) for at in place)
    end = min(map(Vector2, spots), key=Vector2(box.center).distance_to)
    start = Vector2(Rect(end, (0, 0)).clamp(box.inflate(-12, -12)).topleft)
    end = end.move_towards(start, frame.camera.size / canvas.scale / 2)
    for colour, width in ((INK, 4), (FOCUS, 2)):
        canvas.lines([(start.x, start.y), (end.x, end.y)], colour, width)
