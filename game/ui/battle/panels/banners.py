"""Headlines, which hang for a few seconds where they hide least, and never take a click."""

from collections.abc import Iterable

from pygame import Rect

from game.session.headlines import Headline
from game.ui.battle.frame import Frame
from game.ui.toolkit.canvas import Canvas, Style
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import FOCUS, PANEL, livery

_SHOWN_MS = 5000
_MOST = 3
_WIDEST, _USUAL_HEIGHT = 640, 80
_TITLE, _TEXT = Style(Font.HEADING, 24), Style(size=16)


class Banners:
    def __init__(self) -> None:
        # Each with the time at which it comes down.
        self._up: list[tuple[Headline, int]] = []

    def raise_up(self, headlines: Iterable[Headline], now: int) -> None:
        """One takes the place of an earlier one with the same title."""
        raised = [*self._up, *((each, now + _SHOWN_MS) for each in headlines)]
        self._up = list({each[0].title: each for each in raised}.values())[-_MOST:]

    def take_down(self, now: float) -> bool:
        """Those whose time has come. Returns whether there were any."""
        count, self._up = len(self._up), [each for each in self._up if each[1] > now]
        return len(self._up) < count

    def draw(self, canvas: Canvas, frame: Frame, card: Rect) -> None:
        """They keep clear of an event's `card`."""
        if not self._up:
            return
        area = frame.layout.free
        band = area.move_to(
            width=_WIDEST, height=len(self._up) * _USUAL_HEIGHT, centerx=area.centerx
        )
        bands = band.move(0, 10), band.move_to(bottom=area.bottom - 44)
        clear = [each for each in bands if not each.colliderect(card)]
        top = min(clear or bands, key=lambda each: _pieces_under(canvas.pixels(each), frame)).y
        if not clear:
            left = card.right if card.centerx < area.centerx else area.left
            area = area.move_to(left=left, width=area.width - card.width - 10)
        for (title, text, side, _), _ in self._up:
            colours = livery(frame.view.scenario, side)
            wanted = max(canvas.width(title, _TITLE), canvas.width(text, _TEXT)) + 8
            words = Rect(0, top + 6, min(max(wanted, 240), area.width - 120, _WIDEST), 0)
            words.centerx = area.centerx
            heading = len(canvas.wrap(title, words.width, _TITLE)) * _TITLE.height
            body = len(canvas.wrap(text, words.width, _TEXT)) * _TEXT.height
            box = Rect(words.x - 20, top, words.width + 40, heading + body + 20)
            canvas.backing(box, (*PANEL, 240), 6)
            canvas.fill(box.move_to(height=heading + 8), colours.field, 6)
            canvas.frame(box, FOCUS, 6)
            canvas.paragraph(title, words.move(0, -2), _TITLE.coloured(colours.marks), "centre")
            canvas.paragraph(text, words.move(0, heading + 7), _TEXT, "centre")
            top = box.bottom + 6


def _pieces_under(pixels: Rect, frame: Frame) -> int:
    reach = pixels.inflate(frame.camera.size, frame.camera.size)
    return sum(reach.collidepoint(frame.camera.at(at)) for at in frame.view.occupants)
