"""Every ordinary way that Tiled saves a map reads the same."""

import json
from pathlib import Path

import pytest

from game.scenario.inspection import inspection
from game.scenario.tiled import read_map

FORMS = Path(__file__).parents[1] / "data" / "forms"
EXPECTED = json.loads((FORMS / "expected.json").read_text(encoding="utf-8"))["maps"]


@pytest.mark.parametrize("name", EXPECTED)
def test_the_map_reads_as_tiled_shows_it(name):
    expected, read = EXPECTED[name], inspection(read_map(FORMS / name))
    left, top = expected["origin"]
    assert read["hexes"] == [
        {"col": left + col, "row": top + row, "terrain": terrain}
        for row, line in enumerate(expected["terrain"])
        for col, terrain in enumerate(line)
    ]
    assert read["objects"] == expected["objects"]


def test_all_sixty_forms_are_tried():
    assert len(EXPECTED) == 60
