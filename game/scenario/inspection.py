"""What was read from a map, scenario or not, in Tiled's own coordinates."""

from typing import Any

from game.scenario.ground import read_board
from game.scenario.tiled import TiledMap


def inspection(tiled: TiledMap) -> dict[str, list[dict[str, Any]]]:
    offset = tiled.grid.layout.offset
    hexes = []
    for at, cell in tiled.cells.items():
        col, row = offset(at)
        hexes.append({"col": col, "row": row, "terrain": cell.value})
    objects = [
        {
            "id": found.id,
            "name": found.name,
            "class": found.kind,
            "col": offset(found.hex)[0],
            "row": offset(found.hex)[1],
            "rotation": found.rotation,
            "properties": found.properties,
        }
        for found in tiled.objects
    ]
    hexsides = [
        {"type": kind.value, "between": [list(offset(at)) for at in between]}
        for between, kind in read_board(tiled)[0].hexsides.items()
    ]
    return {"hexes": hexes, "objects": objects, "hexsides": hexsides}
