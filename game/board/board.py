"""The map: terrain and elevation by hex, what lies between hexes, and its four edges."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from game.board.hexes import Hex, vertex
from game.board.layout import Layout
from game.board.sight import hexes_between


class Terrain(StrEnum):
    """One vocabulary for every rule set; each prices all of it."""

    CLEAR = "clear"
    ROAD = "road"
    BROKEN = "broken"
    WOODS = "woods"
    FOREST = "forest"
    MARSH = "marsh"
    FORD = "ford"
    WATER = "water"
    VILLAGE = "village"
    RUIN = "ruin"
    WALL = "wall"
    GATE = "gate"


class Hexside(StrEnum):
    STREAM = "stream"
    RIVER = "river"
    FORD = "ford"
    SLOPE = "slope"
    RAMPART = "rampart"


class Crossing(NamedTuple):
    """`inward` is toward the hex that a slope or a rampart protects."""

    kind: Hexside
    inward: bool


class Edge(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Cell(NamedTuple):
    terrain: Terrain = Terrain.CLEAR
    elevation: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    layout: Layout
    cells: Mapping[Hex, Cell]
    # Each once, by the hex that it does not protect and then the one that it does.
    hexsides: Mapping[tuple[Hex, Hex], Hexside] = field(default_factory=dict)
    columns: range = field(init=False)
    rows: range = field(init=False)

    def __post_init__(self) -> None:
        columns, rows = zip(*map(self.layout.offset, self.cells), strict=True)
        object.__setattr__(self, "columns", range(min(columns), max(columns) + 1))
        object.__setattr__(self, "rows", range(min(rows), max(rows) + 1))

    def __contains__(self, at: Hex) -> bool:
        return at in self.cells

    def terrain(self, at: Hex) -> Terrain:
        return self.cells[at].terrain

    def elevation(self, at: Hex) -> int:
        return self.cells[at].elevation

    def crossing(self, start: Hex, to: Hex) -> Crossing | None:
        """What a step between adjacent hexes crosses. A bridge or a gateway is nothing."""
        if not self.hexsides:
            return None
        inward = (start, to) in self.hexsides
        if (kind := self.hexsides.get((start, to) if inward else (to, start))) is None:
            return None
        banks = {self.terrain(start), self.terrain(to)}
        if kind is not Hexside.SLOPE and banks == {Terrain.ROAD}:
            return None
        if kind is Hexside.RAMPART and Terrain.GATE in banks:
            return None
        forded = kind is Hexside.RIVER and Terrain.FORD in banks
        return Crossing(Hexside.FORD if forded else kind, inward)

    def joins(self, start: Hex, to: Hex) -> bool:
        """Whether no unbridged river parts two neighbours."""
        return (crossing := self.crossing(start, to)) is None or crossing.kind is not Hexside.RIVER

    def crossings(self, start: Hex, end: Hex) -> list[tuple[Hex, Hex, Crossing]]:
        """What the line of sight between two hexes crosses, each with its near and its far hex."""
        if not self.hexsides:
            return []
        line = [start, *hexes_between(start, end), end]
        return [
            (near, far, found)
            for near, far in combinations(line, 2)
            if near.distance(far) == 1 and start.distance(far) > start.distance(near)
            if (found := self.crossing(near, far)) is not None
        ]

    def within(self, centre: Hex, radius: int) -> list[Hex]:
        """The hexes of the map that are at most `radius` away, the centre included."""
        return [at for at in centre.within(radius) if at in self.cells]

    def with_terrain(self, changes: Mapping[Hex, Terrain]) -> Board:
        changed = {at: Cell(terrain, self.elevation(at)) for at, terrain in changes.items()}
        return Board(self.layout, {**self.cells, **changed}, self.hexsides)

    def depth(self, at: Hex, edge: Edge) -> int:
        """Columns or rows between a hex and an edge: 0 on it, negative beyond it."""
        col, row = self.layout.offset(at)
        match edge:
            case Edge.NORTH:
                return row - self.rows[0]
            case Edge.SOUTH:
                return self.rows[-1] - row
            case Edge.WEST:
                return col - self.columns[0]
            case Edge.EAST:
                return self.columns[-1] - col

    def progress(self, at: Hex, edge: Edge) -> int:
        """How far a hex or an offset lies toward an edge, for comparing with another.

        Unlike `depth`, it tells apart the staggered hexes of one column or row.
        """
        x, y = (at.q, 2 * at.r + at.q) if self.layout.flat_top else (2 * at.q + at.r, at.r)
        return {Edge.NORTH: -y, Edge.SOUTH: y, Edge.WEST: -x, Edge.EAST: x}[edge]

    def facing_toward(self, edge: Edge) -> int:
        """The facing that looks most directly at an edge; the lowest index on a tie."""
        return max(range(6), key=lambda facing: self.progress(vertex(facing), edge))
