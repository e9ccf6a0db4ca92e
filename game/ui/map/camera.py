"""Which part of the board is in view, and how large."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from pygame import Rect

from game.board import Board, Hex

Point = tuple[float, float]
# The centre and the size.
_Stance = tuple[Point, int]

SMALLEST, LARGEST = 14, 192
_STEP = 1.2


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@lru_cache(maxsize=8)
def sheet_of(board: Board) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of the paper, on the board's plane."""
    layout = board.layout
    columns, rows = (*board.columns[:2], *board.columns[-2:]), (*board.rows[:2], *board.rows[-2:])
    corners = (point for c in columns for r in rows for point in layout.corners(layout.hex(c, r)))
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


class Camera:
    """`size` is the pixels between the centres of neighbouring hexes."""

    def __init__(self, board: Board, rect: Rect) -> None:
        self.layout = board.layout
        self.sheet = sheet_of(board)
        self.rect = rect
        self.size = 64
        # Before rounding, so that a touchpad's small steps add up.
        self._exact_size = float(self.size)
        self.centre: Point = (0, 0)
        # Where a glance started from, and where it ended.
        self._glanced: tuple[_Stance, _Stance] | None = None

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the plane's origin. It is whole, so that chunks meet without a seam."""
        x, y = self.centre
        return self.rect.centerx - round(x * self.size), self.rect.centery - round(y * self.size)

    def pixel(self, point: Point) -> Point:
        x, y = self.origin
        return x + point[0] * self.size, y + point[1] * self.size

    def at(self, place: Hex) -> Point:
        return self.pixel(self.layout.point(place))

    def point(self, pixel: Point) -> Point:
        x, y = self.origin
        return (pixel[0] - x) / self.size, (pixel[1] - y) / self.size

    def hex_at(self, pixel: Point) -> Hex:
        return self.layout.hex_at(*self.point(pixel))

    def resize(self, rect: Rect) -> None:
        """Show more or less of the map, which stays where it is on the screen."""
        if rect != self.rect:
            self.centre, self.rect = self.point(rect.center), rect

    def look_at(self, point: Point) -> None:
        left, top, right, bottom = self.sheet
        self.centre = min(max(point[0], left), right), min(max(point[1], top), bottom)

    def pan(self, dx: float, dy: float) -> None:
        self.look_at((self.centre[0] + dx / self.size, self.centre[1] + dy / self.size))

    def zoom(self, notches: float, about: Point) -> None:
        before = self.point(about)
        start = self._exact_size if round(self._exact_size) == self.size else self.size
        self._exact_size = _within(start * _STEP**notches, SMALLEST, LARGEST)
        self.size = round(self._exact_size)
        after = self.point(about)
        self.look_at((self.centre[0] + before[0] - after[0], self.centre[1] + before[1] - after[1]))

    def show(self, place: Hex, part: Rect | None = None) -> None:
        """Bring a hex into view, or into a part of it, by a short pan."""
        part = part or self.rect
        x, y = self.at(place)
        if not part.inflate(-self.size, -self.size).collidepoint(x, y):
            margin = 2 * self.size
            across = _within(x, part.left + margin, part.right - margin)
            down = _within(y, part.top + margin, part.bottom - margin)
            self.pan(x - across, y - down)

    def glance(self, place: Hex, part: Rect | None = None) -> None:
        """Show a hex only until `come_back`."""
        before = self._before_glance()
        self.show(place, part)
        self._glanced = before, (self.centre, self.size)

    def glance_over(self, places: Collection[Hex], part: Rect) -> None:
        """The same for several, drawing back as far as it takes to keep the present middle too."""
        inside = part.inflate(-self.size, -self.size)
        if all(inside.collidepoint(self.at(at)) for at in places):
            return
        before, middle = self._before_glance(), self.hex_at(part.center)
        wide = [near for at in places for near in at.within(1)]
        self.fit([middle, *wide], self.size, part.top - self.rect.top)
        self._glanced = before, (self.centre, self.size)

    def come_back(self) -> None:
        self.centre, self.size = self._before_glance()
        self.stay()

    def stay(self) -> None:
        """Forget where a glance started from."""
        self._glanced = None

    def _before_glance(self) -> _Stance:
        """If the player has moved the map since, it stays where he put it."""
        now = self.centre, self.size
        before, after = self._glanced or (now, now)
        return before if after == now else now

    def fit_sheet(self, smallest: int = SMALLEST) -> None:
        self._fit(*self.sheet, smallest, LARGEST)

    def fit(
        self,
        hexes: Iterable[Hex],
        largest: int = LARGEST,
        headroom: int = 0,
        smallest: int = SMALLEST,
    ) -> None:
        """Frame some hexes, with `headroom` pixels spare at the top."""
        if not (points := [self.layout.point(at) for at in hexes]):
            self.fit_sheet(smallest)
            return
        xs, ys = zip(*points, strict=True)
        box = min(xs) - 0.8, min(ys) - 0.7, max(xs) + 0.8, max(ys) + 0.7
        self._fit(*box, smallest, largest, headroom)
        # Show paper rather than table, as far as that keeps them in view.
        x, y = self.centre
        left, top, right, bottom = self.sheet
        half_w, half_h = self.rect.width / 2 / self.size, self.rect.height / 2 / self.size
        x = _within(_within(x, left + half_w, right - half_w), box[2] - half_w, box[0] + half_w)
        highest = box[1] + half_h - headroom / self.size
        y = _within(_within(y, top + half_h, bottom - half_h), box[3] - half_h, highest)
        self.centre = x, y

    def _fit(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        least: int,
        most: int,
        headroom: int = 0,
    ) -> None:
        size = min(self.rect.width / (right - left), (self.rect.height - headroom) / (bottom - top))
        self.size = min(max(int(size), least), most)
        self.centre = (left + right) / 2, (top + bottom - headroom / self.size) / 2


def _within(value: float, low: float, high: float) -> float:
    return min(max(value, low), high) if low <= high else (low + high) / 2
