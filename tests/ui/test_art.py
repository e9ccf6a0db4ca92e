"""An author's own tiles and images look as they do in Tiled."""

import os
import shutil
import subprocess
from pathlib import Path

import pygame
import pytest

from game.board import Hex
from game.scenario.tiled import read_map
from game.ui.map.terrain.tiled_art import Art

FORMS = Path(__file__).parents[1] / "data" / "forms"
pytestmark = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
SIZE = 112


def differing(path, tmp_path):
    """The share of sampled points whose colour is not the one that Tiled gives them."""
    command = ["tmxrasterizer", "--hide-layer", "Units", path, tmp_path / "tiled.png"]
    subprocess.run(
        command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True
    )
    theirs, tiled = pygame.image.load(tmp_path / "tiled.png"), read_map(path)
    window = pygame.Rect(-SIZE, -SIZE, 10 * SIZE, 10 * SIZE)
    ours = pygame.Surface(window.size)
    Art(tiled).draw(ours, SIZE, window)
    wrong = []
    for at in tiled.cells:
        x, y = tiled.grid.centre(at)
        for px, py in (
            (int(x + dx), int(y + dy)) for dx in range(-9, 10, 2) for dy in range(-9, 10, 2)
        ):
            around = [theirs.get_at((px + i, py + j)) for i in (-1, 0, 1) for j in (-1, 0, 1)]
            # On an edge, two renderers may fairly round differently.
            if all(colour == around[0] for colour in around):
                u, v = tiled.grid.to_plane((px + 0.5, py + 0.5))
                mine = ours.get_at((int(u * SIZE) + SIZE, int(v * SIZE) + SIZE))
                wrong.append(
                    max(abs(a - b) for a, b in zip(mine[:3], around[0][:3], strict=True)) > 24
                )
    assert len(wrong) > 20 * len(tiled.cells)
    assert Hex(0, 0) in tiled.cells
    return sum(wrong) / len(wrong)


@pytest.mark.parametrize(
    "name",
    [
        "stagger_x_odd",
        "stagger_x_even",
        "stagger_y_odd",
        "stagger_y_even",
        "tileset_collection",
        "tileset_spacing",
        "layers_overlay",
        "tiles_flipped",
        "tiles_rotated_60",
        "tiles_rotated_120",
    ],
)
def test_tiles_are_drawn_as_tiled_draws_them(name, tmp_path):
    assert differing(FORMS / f"{name}.tmx", tmp_path) < 0.002


def test_an_image_layer_is_drawn_where_tiled_draws_it(tmp_path):
    shutil.copytree(FORMS / "tiles", tmp_path / "tiles")
    scan = pygame.Surface((120, 90))
    scan.fill("red")
    scan.fill("blue", (0, 0, 50, 40))
    pygame.image.save(scan, tmp_path / "scan.png")
    image = '<image source="scan.png"/>'
    layer = f'<imagelayer id="9" opacity="0.5" offsetx="30" offsety="20">{image}</imagelayer>'
    (tmp_path / "map.tmx").write_text(
        (FORMS / "stagger_x_odd.tmx").read_text().replace("</map>", f"{layer}</map>")
    )
    assert differing(tmp_path / "map.tmx", tmp_path) < 0.002
