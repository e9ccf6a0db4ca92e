"""Paints the country round the armies: hills, woods, water, villages, roads, and their names."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from game.board import Hex, Terrain, spread
from game.engine.text import Text
from game.quick.choices import Country
from game.quick.shapes import hexes_under, patch, winding
from game.scenario.drafts import LAYOUT, Course, Draft
from game.scenario.hexsides import HEXSIDE_CLASS, hexsides_along
from game.scenario.tiled.geometry import Point

# The share of the map under hills, woods and broken ground.
_COVER = {
    Country.PLAIN: (0.04, 0.04, 0.015),
    Country.HILLS: (0.24, 0.04, 0.04),
    Country.WOODS: (0.04, 0.2, 0.01),
    Country.RIVER: (0.04, 0.07, 0.01),
    Country.VILLAGE: (0.06, 0.07, 0.02),
}
_TRIES = 30
# Names stand at least so many hexes apart.
_LABELS_APART = 6
_MOST_LABELS = 8


class Landscape:
    """Nothing rough is put on the hexes in `keep`."""

    def __init__(
        self, draft: Draft, random: Random, places: Sequence[str], say: Callable[[Text], str]
    ) -> None:
        self.draft, self.keep = draft, set[Hex]()
        self._random, self._say = random, say
        self._names = random.sample(places, len(places))
        # The place that the battle is named after.
        self.name = self._names.pop()
        self._labels: list[Hex] = []
        self._has_village = False
        self.road: list[Hex] = []

    def fill(self, country: Country) -> None:
        """Whatever the kind of battle has not put there itself."""
        if country is Country.RIVER and not self._has(Terrain.WATER):
            self._river_on_a_flank()
        if country is Country.VILLAGE:
            self._villages()
        hills, woods, broken = (round(share * len(self.draft.cells)) for share in _COVER[country])
        for size, centre in self._scattered(hills, 22, 0.3 if country is Country.HILLS else 0.6):
            self.hill(centre, size)
        for size, centre in self._scattered(woods, 16, 0.4 if country is Country.WOODS else 0.65):
            self.wood(centre, size)
        for size, centre in self._scattered(broken, 5, 0.4):
            self.draft.paint(patch(self._random, centre, size, self._is_free), Terrain.BROKEN)
        if not self._has_village:
            self.village(self._somewhere(0.5, 0.9), 2)
        self._stream()
        self.label("road", self._beside_the_road())
        self._flood_islands()

    def lay_road(self, column: int, sway: float = 2.5) -> None:
        """From south to north."""
        draft, (x, y) = self.draft, LAYOUT.point(LAYOUT.hex(column, self.draft.height))
        course = winding(self._random, (x, y), (x + self._random.uniform(-sway, sway), -1), sway)
        self.road = [at for at in hexes_under(course) if at in draft.cells]
        draft.paint(self.road, Terrain.ROAD)

    def hill(self, centre: Hex, size: int, level: bool = False) -> list[Hex]:
        def is_dry(at: Hex) -> bool:
            return self._is(at, *_FIRM) and (level or at not in self.keep)

        cells, slopes = self.draft.cells, patch(self._random, centre, size, is_dry, level)
        inside = set(slopes)
        for index, at in enumerate(slopes):
            crown = index < size / 3 and all(n in inside or n not in cells for n in at.neighbours)
            cells[at] = cells[at]._replace(elevation=max(cells[at].elevation, 1 + crown))
        if len(slopes) > 12:
            self.label("hill", centre, self.name if level else "")
        return slopes

    def wood(self, centre: Hex, size: int) -> None:
        trees = patch(self._random, centre, size, self._is_free)
        inside, cells = set(trees), self.draft.cells
        self.draft.paint(trees, Terrain.WOODS)
        deep = (at for at in trees if all(n in inside or n not in cells for n in at.neighbours))
        self.draft.paint(deep, Terrain.FOREST)
        if len(trees) > 10:
            self.label("wood", trees[-1])

    def lake(self, centre: Hex, size: int) -> None:
        water = patch(self._random, centre, size, self._is_free)
        self.draft.paint(water, Terrain.WATER)
        self._reeds(water)
        self.label("lake", centre)

    def village(self, centre: Hex, size: int) -> None:
        """On both sides of a road, if one runs through it."""

        def is_site(at: Hex) -> bool:
            return self._is_free(at) or self._is(at, Terrain.ROAD)

        start = next(filter(is_site, sorted(centre.within(4), key=centre.distance)), centre)
        houses = list(filter(self._is_free, patch(self._random, start, size, is_site)))
        self.draft.paint(houses, Terrain.VILLAGE)
        if houses:
            below = max(houses, key=lambda at: at.r).step(2)
            self.label("village", below, "" if self._has_village else self.name, needed=True)
            self._has_village = True

    def river_across(self, row: int, fords: Iterable[int]) -> None:
        """Along hexsides, under the road's bridge, and with a ford near each column given."""
        y = LAYOUT.point(LAYOUT.hex(0, row))[1] + 0.4
        course = winding(self._random, (-1.5, y), (self.draft.width + 1, y), 1.1)
        self.draft.add(HEXSIDE_CLASS, "", Course(tuple(course)), type="river")
        banks = hexsides_along(LAYOUT, course, self.draft.cells)
        for column in fords:
            near = sorted(banks, key=lambda pair: abs(LAYOUT.offset(pair[0])[0] - column))[:5]
            self.draft.paint((at for at, _ in near if self._is(at, Terrain.CLEAR)), Terrain.FORD)
            self.label("ford", near[0][1].step(5))
        self.keep.update(at for pair in banks for at in pair)
        self.label("river", banks[3][0].step(2), needed=True)

    def label(self, what: str, at: Hex, name: str = "", needed: bool = False) -> None:
        col, row = LAYOUT.offset(at)
        at = LAYOUT.hex(min(max(col, 2), self.draft.width - 3), min(row, self.draft.height - 1))
        crowded = any(at.distance(other) < _LABELS_APART for other in self._labels)
        if needed or not (crowded or len(self._labels) >= _MOST_LABELS):
            self._labels.append(at)
            self.draft.add(
                "label", self._say(Text(f"quick-{what}", name=name or self._names.pop())), at
            )

    def _is(self, at: Hex, *terrains: Terrain) -> bool:
        return at in self.draft.cells and self.draft.cells[at].terrain in terrains

    def _is_free(self, at: Hex) -> bool:
        return at not in self.keep and self._is(at, Terrain.CLEAR)

    def _has(self, terrain: Terrain) -> bool:
        return any(cell.terrain is terrain for cell in self.draft.cells.values())

    def _somewhere(self, inner: float, outer: float = 1) -> Hex:
        """Between these shares of the way from the middle of the map to a flank."""
        draft, random = self.draft, self._random
        for _ in range(_TRIES):
            aside = random.choice((-1, 1)) * random.uniform(inner, outer)
            at = LAYOUT.hex(
                round((draft.width - 1) * (1 + aside) / 2), random.randrange(2, draft.height - 2)
            )
            if self._is_free(at):
                break
        return at

    def _scattered(self, hexes: int, usual: int, inner: float) -> Iterator[tuple[int, Hex]]:
        """Patches in pairs, one in each army's half, so that the ground favours neither."""
        random, draft = self._random, self.draft
        while hexes > 2:
            size = min(hexes // 2, round(usual * random.uniform(0.5, 1.6)))
            # The small ones may stand nearer the middle.
            centre = self._somewhere(inner * min(1, size / usual))
            col, row = LAYOUT.offset(centre)
            col = random.choice((col, draft.width - 1 - col, draft.width - 1 - col))
            twin = LAYOUT.hex(col + random.randint(-2, 2), draft.height - 1 - row)
            yield size, centre
            yield size, next(filter(self._is_free, sorted(twin.within(3), key=twin.distance)), twin)
            hexes -= 2 * size

    def _river_on_a_flank(self) -> None:
        """With a lane that fords it, so that the far bank can be reached."""
        draft, random = self.draft, self._random
        east, foot = random.random() < 0.5, self._point(0, draft.height)[1]
        x = draft.width - 3.2 if east else 2.7
        course = winding(random, (x, -1), (x, foot), 1.4)
        wide = [(px + (0.8 if east else -0.8), py) for px, py in course]
        water = [at for at in (*hexes_under(course), *hexes_under(wide)) if at not in self.keep]
        draft.paint(water, Terrain.WATER)
        self._lane(draft.height // 2, east)
        self._reeds(water)
        self.label("river", water[len(water) // 8].step(4 if east else 1, 3), needed=True)

    def _lane(self, row: int, east: bool) -> list[Hex]:
        """From the road to a flank."""
        fork = min(self.road, key=lambda at: abs(at.r - row))
        end = self._point(self.draft.width if east else -1, row + self._random.randint(-2, 2))
        lane = hexes_under(
            [LAYOUT.point(fork), *winding(self._random, LAYOUT.point(fork), end, 1)[2:]]
        )
        self.draft.paint([at for at in lane if self._is(at, Terrain.WATER)], Terrain.FORD)
        self.draft.paint([at for at in lane if self._is(at, Terrain.CLEAR)], Terrain.ROAD)
        return lane

    def _villages(self) -> None:
        """A large one between the armies, toward a flank, and a ruin toward the other."""
        east, row = self._random.random() < 0.5, self.draft.height // 2
        lane, other = self._lane(row, east), self._lane(row, not east)
        centre = lane[len(lane) * 2 // 5]
        self.village(centre, 11)
        ruin = patch(self._random, other[len(other) // 2].step(0), 2, self._is_free)
        self.draft.paint(ruin, Terrain.RUIN)
        for at in ruin[:1]:
            self.label("ruin", at.step(5))
        self.village(self._somewhere(0.6, 0.9), 2)

    def _reeds(self, water: list[Hex]) -> None:
        shore = sorted({at for wet in water for at in wet.neighbours if self._is_free(at)})
        for start in self._random.sample(shore, min(3, len(shore))):
            self.draft.paint(patch(self._random, start, 4, shore.__contains__), Terrain.MARSH)

    def _stream(self) -> None:
        """Across a corner or down a flank: the first course that is low and clear of the armies."""
        draft, random, cells = self.draft, self._random, self.draft.cells
        best: tuple[int, list[Point], Hex] | None = None
        for _ in range(_TRIES):
            east, north = random.random() < 0.5, random.random() < 0.5
            inward = random.uniform(0.08, 0.3) * draft.width
            source = self._point(
                draft.width - inward if east else inward, -1 if north else draft.height
            )
            mouth = self._point(
                draft.width if east else -1, random.uniform(0.3, 0.7) * draft.height
            )
            course = winding(random, source, mouth, 1.2)
            sides = hexsides_along(LAYOUT, course, cells)
            wet = (n for n, pair in enumerate(sides) if any(self._is(at, *_WET) for at in pair))
            sides = sides[: next(wet, len(sides))]
            banks = [at for pair in sides for at in pair]
            if len(sides) > 6 and not any(at in self.keep for at in banks):
                end = LAYOUT.point(banks[-1])
                last = min(range(len(course)), key=lambda n: _apart(course[n], end))
                climb = sum(cells[at].elevation for at in banks)
                if best is None or climb < best[0]:
                    best = climb, course[: last + 2], banks[len(banks) // 2]
        if best is not None:
            draft.add(HEXSIDE_CLASS, "", Course(tuple(best[1])), type="stream")
            self.label("stream", best[2])

    def _beside_the_road(self) -> Hex:
        places = [at.step(1, 2) for at in self.road if at.step(1, 2) not in self.keep] or self.road
        return max(places, key=lambda at: min(map(at.distance, self._labels), default=0))

    def _flood_islands(self) -> None:
        board = self.draft.board()

        def is_dry(at: Hex) -> bool:
            return at in board and board.terrain(at) is not Terrain.WATER

        reached = spread(self.road[:1], is_dry, len(board.cells), board.joins)
        self.draft.paint([at for at in board.cells if at not in reached], Terrain.WATER)

    def _point(self, col: float, row: float) -> Point:
        return col, row * LAYOUT.point(Hex(0, 1))[1]


def _apart(first: Point, second: Point) -> float:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


_FIRM = Terrain.CLEAR, Terrain.ROAD, Terrain.VILLAGE, Terrain.WOODS, Terrain.FOREST
_WET = Terrain.WATER, Terrain.FORD
