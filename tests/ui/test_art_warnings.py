"""What `check` and the preview say of art and names that will not look as their author meant."""

import pygame
import pytest

import game
from game.cli import main
from game.saves.reading import read_save
from game.scenario.kit import make_kit
from game.ui.map.terrain import tiled_art
from game.ui.map.warnings import check_and_draw

SCAN = '<imagelayer name="Scan" {}><image source="art.png"/></imagelayer>'
TILESET = '<tileset firstgid="900" name="art" tilewidth="8" tileheight="8" {}</tileset>'
SHEET = '><image source="art.png"/>'
TILE = '<objectgroup name="Trees"><object id="90" gid="{}" x="99" y="99"/></objectgroup>'
AUTOMAP = '<tileset firstgid="900" source=":/automap-tiles.tsx"/>'


@pytest.fixture
def kit(tmp_path):
    path = make_kit(tmp_path / "kit", "spqr")[0]
    pygame.image.save(pygame.Surface((16, 8)), path.with_name("art.png"))
    return path


def change(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def warnings(path, added=""):
    change(path, "</map>", f"{added}</map>")
    report = check_and_draw(path)
    assert not report.errors
    return [problem.located for problem in report.problems]


@pytest.mark.parametrize(
    "added",
    [SCAN.format(""), SCAN.format('repeatx="1" visible="0"'), AUTOMAP],
    ids=range(3),
)
def test_what_is_drawn_as_in_tiled_has_no_warning(kit, added):
    assert warnings(kit, added) == []


@pytest.mark.parametrize(
    ("added", "words"),
    [
        (SCAN.format('repeatx="1"'), "does not repeat it"),
        (f'<group parallaxx="2">{SCAN.format("")}</group>', "without parallax"),
        (SCAN.format('mode="multiply"'), "blend mode, multiply"),
        ("<imagelayer><image><data>AA==</data></image></imagelayer>", "inside the map"),
        (
            TILESET.format(f'{SHEET}<tile id="0"><animation/></tile>') + TILE.format(900),
            "stand still",
        ),
        (TILESET.format(f'tilecount="4"{SHEET}') + TILE.format(903), "no image to draw"),
        (TILESET.format(SHEET.replace("art", "gone")) + TILE.format(903), "gone.png is missing"),
        (AUTOMAP + TILE.format(901), "no image to draw"),
    ],
    ids=range(8),
)
def test_what_is_not_has_one(kit, added, words):
    (warning,) = warnings(kit, added)
    assert words in warning


def test_a_scan_under_terrain_that_lets_it_through_has_a_warning(kit):
    change(kit, '<layer id="1"', f'{SCAN.format("")}<layer id="1"')
    assert warnings(kit) == []
    change(kit, '<layer id="1"', '<layer opacity="0.5" id="1"')
    assert "beneath your own art" in warnings(kit)[0]


def test_half_an_image_has_a_warning(kit, capsys):
    image = kit.with_name("art.png")
    image.write_bytes(image.read_bytes()[:50])
    assert "art.png cannot be read" in warnings(kit, SCAN.format(""))[0]
    assert main(["check", str(kit)]) == 0
    assert "art.png cannot be read" in capsys.readouterr().out


def test_an_image_past_the_limit_is_not_loaded(kit, monkeypatch):
    monkeypatch.setattr(tiled_art, "MOST_MEGAPIXELS", 1)
    pygame.image.save(pygame.Surface((1000, 1000)), kit.with_name("art.png"))
    assert warnings(kit, SCAN.format("")) == []
    pygame.image.save(pygame.Surface((1001, 1000)), kit.with_name("art.png"))
    assert "limit of 1 megapixels" in warnings(kit)[0]


def test_a_name_that_no_font_can_draw_has_a_warning(kit):
    # Unicode has given this code to no character.
    change(kit, "Olive grove", "Olive \u0378")
    (warning,) = warnings(kit)
    assert 'characters \u0378 of "Olive \u0378"' in warning


def test_a_save_says_when_its_art_has_gone(kit, tmp_path, capsys):
    change(kit, "</map>", f"{SCAN.format('')}</map>")
    game.save(game.start(kit, 1), save := tmp_path / "a.battle")
    assert read_save(save).notices == []
    kit.with_name("art.png").unlink()
    assert "art.png is missing" in read_save(save).notices[0]
    kit.parent.rename(tmp_path / "moved")
    assert main(["verify", str(save)]) == 0
    assert f"{kit}: there is no such file" in capsys.readouterr().err
