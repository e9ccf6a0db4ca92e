"""An author's own tiles and images look as they do in Tiled."""

import os
import re
import shutil
import subprocess
from itertools import product
from pathlib import Path
from random import Random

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


def own_art(tmp_path, form, tileset, layers):
    """A form with more on it, cut from a sheet that has another colour every eight pixels."""
    shutil.copytree(FORMS / "tiles", tmp_path / "tiles")
    sheet, random = pygame.Surface((122, 100)), Random(1)
    for x, y in product(range(0, 122, 8), range(0, 100, 8)):
        sheet.fill([random.randrange(256) for _ in range(3)], (x, y, 8, 8))
    pygame.image.save(sheet, tmp_path / "art.png")
    text = (FORMS / f"{form}.tmx").read_text()
    width, height = map(int, re.search(r'<layer .*?width="(\d+)" height="(\d+)"', text).groups())
    cells = ",".join(str(900 + random.randrange(4)) for _ in range(width * height))
    tiles = f'width="{width}" height="{height}"><data encoding="csv">{cells}</data>'
    added = f'<tileset firstgid="900" name="art" tilewidth="40" tileheight="40" {tileset}</tileset>'
    (tmp_path / "map.tmx").write_text(
        text.replace("</map>", added + layers.replace("TILES", tiles) + "</map>")
    )
    return tmp_path / "map.tmx"


SHEET = '><image source="art.png"/>'
LAYER = "<layer TILES</layer>"
OBJECTS = (
    '<object id="90" gid="900" x="30" y="110" width="80" height="80"/>'
    '<object id="91" gid="901" x="40" y="100" width="80" height="80"/>'
)


@pytest.mark.parametrize(
    ("tileset", "layers"),
    [
        pytest.param(SHEET, LAYER, id="no size"),
        pytest.param('><image source="art.png" width="80" height="80"/>', LAYER, id="stale size"),
        pytest.param(f'margin="8" spacing="0"{SHEET}', LAYER, id="spare pixels"),
        pytest.param(f'{SHEET}<tileoffset x="5" y="-7"/>', LAYER, id="offset"),
        pytest.param(SHEET, f'<group tintcolor="#ff8040">{LAYER}</group>', id="tint"),
        pytest.param(SHEET, f"<objectgroup>{OBJECTS}</objectgroup>", id="top down"),
        pytest.param(SHEET, f'<objectgroup draworder="index">{OBJECTS}</objectgroup>', id="index"),
    ],
)
@pytest.mark.parametrize("form", ["stagger_x_even", "stagger_y_odd"])
def test_overlapping_art_is_cut_and_stacked_as_in_tiled(form, tileset, layers, tmp_path):
    assert differing(own_art(tmp_path, form, tileset, layers), tmp_path) < 0.002


@pytest.mark.parametrize(("fill", "keeps_shape"), [("stretch", 0), ("preserve-aspect-fit", 1)])
def test_a_tileset_may_be_drawn_at_the_size_of_the_grid(fill, keeps_shape, tmp_path):
    tileset = f'tilerendersize="grid" fillmode="{fill}"{SHEET}'
    tiled = read_map(own_art(tmp_path, "stagger_x_odd", tileset, LAYER))
    sprite, (width, height) = tiled.artwork.parts[-1].sprites[900], tiled.grid.cell
    assert width > height
    assert (sprite.centre, sprite.size) == ((0, 0), (height if keeps_shape else width, height))


def test_an_objects_opacity_multiplies_its_layers(tmp_path):
    layer = '<objectgroup opacity="0.5"><object gid="900" opacity="0.5"/></objectgroup>'
    tiled = read_map(own_art(tmp_path, "stagger_x_odd", SHEET, layer))
    assert tiled.artwork.parts[-1].opacity == 0.25


def test_from_far_off_each_hex_has_the_colour_of_its_tile():
    tiled = read_map(FORMS / "stagger_y_odd.tmx")
    art, means = Art(tiled), []
    for size in (5, 50):
        surface = pygame.Surface((12 * size, 12 * size))
        art.draw(surface, size, pygame.Rect(-size, -size, *surface.size))
        middle = pygame.Rect(2 * size, 2 * size, 4 * size, 3 * size)
        means.append(pygame.transform.average_color(surface, middle)[:3])
    assert min(means[1]) > 40
    assert means[0] == pytest.approx(means[1], abs=12)
