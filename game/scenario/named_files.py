"""The armies and characters that a map names, which are files of their own."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from game.board import Board, Hex, Terrain
from game.board.hexes import vertex
from game.engine.ids import Side
from game.engine.scenario_model import Model, PiecePlacement
from game.engine.translation import phrase
from game.errors import BadInput

if TYPE_CHECKING:
    from game.scenario.muster.army import Army

ARMY_CLASS, SHEET = "army", "sheet"
SHEET_HELP = "The name of a character file. What that sets replaces this object's own."
_ROUGH = Terrain.WATER, Terrain.WALL, Terrain.GATE, Terrain.FOREST, Terrain.MARSH, Terrain.VILLAGE


class ArmyArea(Model):
    side: Side = Field(description="Its side, by name or by colour.")
    file: str = Field(description="The name of an army file, which is drawn up in this area.")


class NamedFiles:
    """Each is looked for in `armies` or `characters` beside the map, and then in the user's.

    The methods raise `BadInput`. They import late, since few maps name a file.
    """

    def __init__(self, map: Path, tables: Model) -> None:
        self._folder, self._tables = map.parent, tables
        # The files that were read, by where a pack keeps them.
        self.found: dict[str, Path] = {}

    def character(self, name: str) -> Army:
        from game.scenario.muster.files import CHARACTERS, read_character

        return read_character(self._find(name, CHARACTERS), self._tables)

    def drawn_up(
        self, named: ArmyArea, board: Board, area: Collection[Hex], facing: int, first_id: int
    ) -> Iterator[PiecePlacement]:
        """With its first line along the front of the area."""
        from game.scenario.muster.files import ARMIES, read_army
        from game.scenario.muster.lineup import Ground, NoRoom, draw_up
        from game.scenario.muster.parade import placements

        army = read_army(self._find(named.file, ARMIES), self._tables)
        ahead, hexes = vertex(facing), set(area)
        ranks = {at: _along(at, ahead) for at in area}
        across = Hex(0, 0).step(facing + 1)
        foremost = max(ranks.values())
        front = sorted(
            (at for at in area if ranks[at] == foremost), key=lambda at: _along(at, across)
        )
        roomy = len(set(ranks.values())) >= 2 * len({unit.post for unit in army.units})

        def is_open(at: Hex) -> bool:
            return at in hexes and board.terrain(at) not in _ROUGH

        ground = Ground(front[len(front) // 2], facing, max(2, len(front)), 1 + roomy, is_open)
        try:
            posted = draw_up(army, ground, self._tables)
        except NoRoom:
            raise BadInput(phrase("army-no-room", name=army.name)) from None
        return placements(army, posted, named.side, first_id, self._tables)

    def _find(self, name: str, folder: str) -> Path:
        from game.scenario.muster.files import find_kept

        if (path := find_kept(name, folder, self._folder)) is None:
            raise BadInput(phrase("no-kept-file", name=name, folder=folder))
        self.found[f"{folder}/{path.name}"] = path
        return path


def _along(at: Hex, way: Hex) -> int:
    return at.q * way.q + at.r * way.r + (at.q + at.r) * (way.q + way.r)
