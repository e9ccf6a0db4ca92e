"""Paints the country round the armies: hills, woods, water, villages, roads, and their names."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from game.board import Hex, Terrain, spread
from game.quick.choices import Country
from game.quick.place_names import PlaceNames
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


class Landscape:
    """Nothing rough is put on the hexes in `keep`."""

    def __init__(self, draft: Draft, random: Random, names: PlaceNames) -> None:
        self.draft, self.keep, self.names = draft, set[Hex](), names
        self._random = random
        # The hexes on both sides of every river and stream.
        self._banks = set[Hex]()
        self._has_village = False
        self.road: list[Hex] = []

    def fill(self, country: Country) -> None:
        """Whatever the kind of battle has not put there itself."""
        if country is Country.RIVER and self._banks:
            self._reeds(sorted(self._banks))
        elif country is Country.RIVER and not self._has(Terrain.WATER):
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
        self._flood_islands()
        self.names.note("road", self.road[len(self.road) // 2 :: -1])
        self.names.write(self.draft, self.keep | self._banks)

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
            self.names.note("hill", slopes, is_the_battles=level)
        return slopes

    def wood(self, centre: Hex, size: int) -> None:
        trees = patch(self._random, centre, size, self._is_free)
        inside, cells = set(trees), self.draft.cells
        joins_another = any(self._is(n, *_TREES) for at in trees for n in at.neighbours)
        self.draft.paint(trees, Terrain.WOODS)
        deep = (at for at in trees if all(n in inside or n not in cells for n in at.neighbours))
        self.draft.paint(deep, Terrain.FOREST)
        if len(trees) > 10 and not joins_another:
            self.names.note("wood", trees)

    def lake(self, centre: Hex, size: int) -> None:
        """Its whole shore is on the map, or it would be painted on as a sea."""
        water = patch(self._random, centre, size, lambda at: self._is_free(at) and self._inland(at))
        self.draft.paint(water, Terrain.WATER)
        self._reeds(water)
        self.names.note("lake", water)

    def village(self, centre: Hex, size: int, level: bool = False) -> None:
        """On both sides of a road, if one runs through it."""

        def is_site(at: Hex) -> bool:
            return self._is_free(at) or self._is(at, Terrain.ROAD)

        start = next(filter(is_site, sorted(centre.within(4), key=centre.distance)), centre)
        houses = list(filter(self._is_free, patch(self._random, start, size, is_site, level)))
        self.draft.paint(houses, Terrain.VILLAGE)
        self.names.note("village", houses, is_the_battles=not self._has_village)
        self._has_village |= bool(houses)

    def river_across(self, row: int) -> None:
        """Along hexsides, under the road's bridge, and with a ford halfway to each flank."""
        y = LAYOUT.point(LAYOUT.hex(0, row))[1] + 0.4
        course = winding(self._random, (-1.5, y), (self.draft.width + 1, y), 1.1)
        self.draft.add(HEXSIDE_CLASS, "", Course(tuple(course)), type="river")
        banks = hexsides_along(LAYOUT, course, self.draft.cells)
        bridge, _ = LAYOUT.offset(next(at for pair in banks for at in pair if at in self.road))
        for flank in (0, self.draft.width - 1):
            column = (bridge + flank) // 2 + self._random.randint(-1, 1)
            near = sorted(banks, key=lambda pair: abs(LAYOUT.offset(pair[0])[0] - column))[:5]
            self.draft.paint((at for at, _ in near if self._is(at, Terrain.CLEAR)), Terrain.FORD)
            self.names.note("ford", near[0])
        self._banks.update(at for pair in banks for at in pair)
        self.keep.update(self._banks)
        self.names.note("river", [at for at, _ in banks])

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
        x = draft.width - 4.2 if east else 3.7
        course = winding(random, (x, -1), (x, foot), 1.1)
        wide = [(px + (0.8 if east else -0.8), py) for px, py in course]
        water = [at for at in (*hexes_under(course), *hexes_under(wide)) if at not in self.keep]
        draft.paint(water, Terrain.WATER)
        self._lane(draft.height // 2, east, fords=True)
        self._reeds(water)
        self.names.note("river", water[len(water) // 8 :])

    def _lane(self, row: int, east: bool, fords: bool = False) -> list[Hex]:
        """From the road to a flank, or else to the shore."""
        fork = min(self.road, key=lambda at: abs(at.r - row))
        end = self._point(self.draft.width if east else -1, row + self._random.randint(-2, 2))
        lane = hexes_under(
            [LAYOUT.point(fork), *winding(self._random, LAYOUT.point(fork), end, 1)[2:]]
        )
        if not fords:
            lane = list(takewhile(lambda at: not self._is(at, *_WET), lane))
        self.draft.paint([at for at in lane if self._is(at, Terrain.CLEAR, *_TREES)], Terrain.ROAD)
        self.draft.paint([at for at in lane if self._is(at, Terrain.WATER)], Terrain.FORD)
        return lane

    def _villages(self) -> None:
        """A large one between the armies, toward a flank, and a ruin toward the other."""
        east, row = self._random.random() < 0.5, self.draft.height // 2
        row = max(row, *(at.r + 3 for at in self._banks), 0)
        lane, other = self._lane(row, east), self._lane(row, not east)
        centre = lane[len(lane) * 2 // 5]
        self.village(centre, 11)
        ruin = patch(self._random, other[len(other) // 2].step(0), 2, self._is_free)
        self.draft.paint(ruin, Terrain.RUIN)
        self.names.note("ruin", ruin)
        self.village(self._somewhere(0.6, 0.9), 2)

    def _reeds(self, water: list[Hex]) -> None:
        shore = sorted({at for wet in water for at in wet.neighbours if self._is_free(at)})
        for start in self._random.sample(shore, min(3, len(shore))):
            self.draft.paint(patch(self._random, start, 4, shore.__contains__), Terrain.MARSH)

    def _stream(self) -> None:
        """Across a corner: the lowest course that is clear of the armies."""
        draft, random, cells = self.draft, self._random, self.draft.cells
        best: tuple[int, list[Point], list[Hex]] | None = None
        for _ in range(_TRIES):
            east, north = random.random() < 0.5, random.random() < 0.5
            inward = random.uniform(0.18, 0.36) * draft.width
            source = self._point(
                draft.width - inward if east else inward, -1 if north else draft.height
            )
            down = random.uniform(0.25, 0.55) * draft.height
            mouth = self._point(
                draft.width + 1 if east else -2, down if north else draft.height - down
            )
            course = winding(random, source, mouth, 0.9)
            sides = hexsides_along(LAYOUT, course, cells)
            wet = (n for n, pair in enumerate(sides) if any(self._is(at, *_WET) for at in pair))
            sides = sides[: next(wet, len(sides))]
            banks = [at for pair in sides for at in pair]
            if len(sides) > 6 and self.keep.isdisjoint(banks) and self._runs_through(sides):
                end = LAYOUT.point(banks[-1])
                last = min(range(len(course)), key=lambda n: _apart(course[n], end))
                climb = sum(cells[at].elevation for at in banks)
                if best is None or climb < best[0]:
                    best = climb, course[: last + 2], banks
        if best is not None:
            draft.add(HEXSIDE_CLASS, "", Course(tuple(best[1])), type="stream")
            self._banks.update(best[2])
            self.names.note("stream", best[2][len(best[2]) // 2 :])

    def _runs_through(self, sides: list[tuple[Hex, Hex]]) -> bool:
        """It touches the map's edge only at its ends, and so does not leave and come back."""
        return all(self._inland(at) for pair in sides[3:-3] for at in pair)

    def _inland(self, at: Hex) -> bool:
        return all(near in self.draft.cells for near in at.neighbours)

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


_TREES = Terrain.WOODS, Terrain.FOREST
_FIRM = Terrain.CLEAR, Terrain.ROAD, Terrain.VILLAGE, *_TREES
_WET = Terrain.WATER, Terrain.FORD
