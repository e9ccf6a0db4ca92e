"""What stands in one hex: trees, reeds, rocks, roofs and ruins, all lit from the upper left."""

import math
from collections.abc import Callable

from game.board import Hex, Terrain
from game.ui.map.camera import Point
from game.ui.map.terrain.brush import Brush
from game.ui.map.terrain.outlines import near_centre, scatter
from game.ui.map.terrain.palettes import Palette
from game.ui.toolkit.theme import INK, LIGHT, Rgb, mix

# Pixels to a hex, on the fine surface, from which single tufts of grass can be seen.
_TUFTS = 90

_RUINED_WALLS = (
    ((-0.04, 0.18), (-0.27, 0.18), (-0.27, -0.18), (0.27, -0.18), (0.27, -0.06)),
    ((0.27, 0.1), (0.27, 0.18), (0.16, 0.18)),
)


class Scenery:
    def __init__(self, brush: Brush, palette: Palette) -> None:
        self.brush, self.palette = brush, palette
        self._drawn: dict[Terrain, Callable[[Hex], None]] = {
            Terrain.CLEAR: self.grass,
            Terrain.WOODS: lambda at: self.trees(at, 6, palette.leaves),
            Terrain.FOREST: lambda at: self.trees(at, 10, mix(palette.leaves, INK, 0.22)),
            Terrain.MARSH: self.reeds,
            Terrain.BROKEN: self.rocks,
            Terrain.VILLAGE: self.roofs,
            Terrain.RUIN: self.ruins,
        }

    def draw(self, at: Hex, terrain: Terrain) -> None:
        if terrain in self._drawn:
            self._drawn[terrain](at)

    def spots(self, at: Hex, count: int, radius: float) -> list[Point]:
        """Points strewn evenly over a hex, from the top down."""
        (x, y), start = self.brush.layout.point(at), scatter(at, 1) * math.pi
        polar = (
            (radius * math.sqrt((i + 0.6) / count) * 1.15, start + i * 2.4) for i in range(count)
        )
        points = ((x + out * math.cos(angle), y + out * math.sin(angle)) for out, angle in polar)
        return sorted(points, key=lambda point: point[1])

    def grass(self, at: Hex) -> None:
        if self.brush.size < _TUFTS:
            return
        colour = mix(self.palette.ground, self.palette.leaves, 0.34)
        for salt in range(round(1.2 + 2 * scatter(at, 60))):
            self._tuft(near_centre(self.brush.layout, at, 61 + salt, 0.36), 0.05, colour)

    def trees(self, at: Hex, count: int, leaves: Rgb) -> None:
        brush, spots = self.brush, self.spots(at, count, 0.37)
        for x, y in spots:
            brush.disc((x + 0.05, y + 0.06), 0.14, mix(self.palette.undergrowth, INK, 0.36))
        for index, (x, y) in enumerate(spots):
            radius = 0.135 + 0.03 * scatter(at, index + 20)
            crown = mix(leaves, (170, 176, 80), 0.14 + 0.14 * scatter(at, index + 40))
            if self.palette.evergreen:
                self._fir((x, y), radius * 1.2, leaves)
                continue
            brush.disc((x, y), radius, mix(crown, INK, 0.3))
            for lobe in range(4):
                angle = lobe * math.pi / 2 + index
                lit = mix(crown, LIGHT, 0.08 - 0.08 * math.cos(angle - 0.9))
                dx, dy = (radius * (0.42 * f(angle) - 0.1) for f in (math.cos, math.sin))
                brush.disc((x + dx, y + dy), radius * 0.52, lit)

    def reeds(self, at: Hex) -> None:
        palette = self.palette
        for index, (x, y) in enumerate(self.spots(at, 5, 0.32)):
            if index % 2:
                pool = [(x - 0.09, y + 0.03), (x + 0.09, y + 0.04)]
                self.brush.stroke(pool, 0.09, mix(palette.water, palette.marsh, 0.3))
            self._tuft((x, y), 0.11, mix(palette.leaves, INK, 0.25))

    def rocks(self, at: Hex) -> None:
        palette, block = self.palette, self.brush.block
        for index, (x, y) in enumerate(self.spots(at, 7, 0.35)):
            width, angle = 0.075 + 0.035 * scatter(at, index), scatter(at, index + 9) * 2
            block((x + 0.02, y + 0.025), width * 1.3, width, angle, mix(palette.earth, INK, 0.5))
            block((x, y), width * 1.3, width, angle, palette.stone)
            block(
                (x - 0.012, y - 0.012),
                width * 0.7,
                width / 2,
                angle,
                mix(palette.stone, LIGHT, 0.5),
            )

    def roofs(self, at: Hex) -> None:
        palette, block = self.palette, self.brush.block
        for index, (x, y) in enumerate(self.spots(at, 4, 0.29)):
            angle = scatter(at, 5) / 2 + index % 2 * math.pi / 2
            roof = mix(palette.roofs, palette.earth, 0.2 + 0.2 * scatter(at, index + 30))
            block((x + 0.035, y + 0.04), 0.28, 0.2, angle, mix(palette.earth, INK, 0.55))
            block((x, y), 0.28, 0.2, angle, mix(roof, INK, 0.2))
            dx, dy = math.sin(angle) * 0.05, -math.cos(angle) * 0.05
            sunny = (x + dx, y + dy) if dx + dy < 0 else (x - dx, y - dy)
            block(sunny, 0.28, 0.1, angle, mix(roof, LIGHT, 0.85 if palette.evergreen else 0.2))

    def ruins(self, at: Hex) -> None:
        """A roofless house with two breaches, and its fallen stones."""
        stone, (x, y) = self.palette.stone, self.brush.layout.point(at)
        cos, sin = math.cos(angle := 3 * scatter(at, 5)), math.sin(angle)
        for place in self.spots(at, 5, 0.36):
            self.brush.block(place, 0.08, 0.06, angle + place[0], mix(stone, INK, 0.35))
        for width, colour in ((0.08, mix(stone, INK, 0.55)), (0.04, mix(stone, LIGHT, 0.3))):
            for wall in _RUINED_WALLS:
                points = [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in wall]
                self.brush.stroke(points, width, colour)

    def _tuft(self, at: Point, height: float, colour: Rgb) -> None:
        x, y = at
        for lean in (-0.5 * height, 0, 0.5 * height):
            self.brush.line(
                [(x + lean / 2, y), (x + lean, y - height + abs(lean) / 2)], 0.012, colour
            )

    def _fir(self, at: Point, radius: float, leaves: Rgb) -> None:
        for share, colour in ((1, mix(leaves, INK, 0.2)), (0.68, leaves), (0.3, (236, 242, 246))):
            for turn in range(3):
                self.brush.block(
                    at, 1.45 * radius * share, 1.45 * radius * share, turn * math.pi / 6, colour
                )
