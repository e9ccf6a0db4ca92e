"""A scenario as one file: made, played, unpacked, and refused when it is not to be trusted."""

import json
import shutil
import stat
import struct
import tempfile
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pygame
import pytest

import game
from game.cli import main
from game.engine.translation import Words
from game.errors import BadInput
from game.saves.reading import read_save
from game.saves.scenarios import store
from game.scenario.artwork import map_behind
from game.scenario.catalogue import find, listings
from game.scenario.checker import check
from game.scenario.kit import make_kit
from game.scenario.packs.installing import install, unpack
from game.scenario.packs.making import make_pack
from tests.battles import LESSONS


def played_as(path):
    return store(game.load_scenario(path)).model_dump(exclude={"id", "art"})


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def with_scans(map, *sources):
    layers = "".join(f'<imagelayer><image source="{each}"/></imagelayer>' for each in sources)
    map.write_text(map.read_text("utf-8").replace("</map>", f"{layers}</map>"), encoding="utf-8")


def picture(path, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    (surface := pygame.Surface((8, 8))).fill(colour)
    pygame.image.save(surface, path)
    return path


@pytest.fixture
def kit(tmp_path):
    return make_kit(tmp_path / "author" / "kit", "spqr")[0]


@pytest.fixture
def pack(kit, tmp_path):
    make_pack(kit, tmp_path / "ambush.triarii")
    return tmp_path / "ambush.triarii"


def test_a_kit_comes_back_as_it_went_and_private_files_stay_behind(kit, tmp_path):
    before = files_in(kit.parent)
    kit.with_name("diary.txt").write_text("mine")
    assert main(["pack", str(kit.parent), "-o", str(pack := tmp_path / "a.triarii")]) == 0
    assert main(["unpack", str(pack), str(tmp_path / "copy")]) == 0
    used = files_in(tmp_path / "copy")
    assert used.items() <= before.items()
    assert all("-flat" in name for name in before.keys() - used.keys())


@pytest.mark.parametrize("name", LESSONS)
def test_a_bundled_battle_plays_the_same_from_a_pack(name, tmp_path):
    make_pack(find(name), pack := tmp_path / "a.triarii")
    assert check(pack).problems == []
    assert played_as(pack) == played_as(name)


def test_files_are_gathered_from_wherever_the_map_found_them(kit, tmp_path):
    shutil.move(kit.with_name("scenario.tiled-project"), tmp_path / "author")
    kit.with_name("scenario.toml.txt").write_text("[units.hastati]\nsize = 4\n")
    far = picture(tmp_path / "Río & sea" / "scan.png", "blue")
    picture(tmp_path / "author" / "scan.png", "red")
    with_scans(kit, far.as_posix().replace("&", "&amp;"), "..\\SCAN.png")
    wanted = played_as(kit)
    make_pack(kit, pack := tmp_path / "a.triarii")
    shutil.rmtree(tmp_path / "author"), far.unlink()
    assert played_as(pack) == wanted and wanted["tables"]["units"]["hastati"]["size"] == 4
    images = check(unpack(pack, tmp_path / "copy")).tiled.artwork.images
    assert [pygame.image.load(each).get_at((0, 0))[:3] for each in images] == [
        (0, 0, 255),
        (255, 0, 0),
    ]
    assert str(tmp_path).encode() not in b"".join(files_in(tmp_path / "copy").values())


def test_a_json_tileset_elsewhere_is_pointed_at_its_image_again(kit, tmp_path):
    picture(tmp_path / "images" / "trees.png", "green")
    sheet = {"image": "../images/trees.png", "imagewidth": 8, "imageheight": 8}
    tileset = {"type": "tileset", "name": "trees", "tilewidth": 8, "tileheight": 8} | sheet
    (tmp_path / "author" / "trees.tsj").write_text(json.dumps(tileset))
    listed = '<tileset firstgid="9000" source="../trees.tsj"/><layer'
    kit.write_text(kit.read_text("utf-8").replace("<layer", listed, 1), encoding="utf-8")
    make_pack(kit, pack := tmp_path / "a.triarii")
    with ZipFile(pack) as archive:
        assert json.loads(archive.read("tilesets/trees.tsj"))["image"] == "../art/trees.png"
        assert "art/trees.png" in archive.namelist()


def test_every_command_takes_a_pack(pack, tmp_path, capsys):
    games = ["--games", "1", "--players", "charger,charger"]
    for command, *more in (
        ["check"],
        ["inspect"],
        ["simulate", *games],
        ["render", "-o", str(tmp_path / "a.png"), "--size", "64x64"],
        ["pack", "-o", str(tmp_path / "again.triarii")],
    ):
        assert main([command, str(pack), *more]) == 0, capsys.readouterr().err
    assert (tmp_path / "again.triarii").read_bytes() == pack.read_bytes()
    assert game.start(pack, 1).scenario.id == "ambush"


def test_installing_lists_it_and_keeps_another_version_beside_it(kit, pack):
    install(pack), install(pack)
    kit.with_suffix(".toml").write_text("[units.hastati]\nsize = 4\n")
    make_pack(kit, pack)
    install(pack)
    assert [each.id for each in listings() if "ambush" in each.id] == ["ambush-2", "ambush"]


def test_a_save_finds_its_art_in_an_installed_pack_of_any_name(kit, tmp_path):
    with_scans(kit, "scan.png")
    picture(kit.with_name("scan.png"), "green")
    make_pack(kit, other := tmp_path / "a-look-alike.triarii")
    picture(kit.with_name("scan.png"), "red")
    make_pack(kit, pack := tmp_path / "renamed.triarii")
    game.save(game.start(kit, 1), save := tmp_path / "a.battle")
    shutil.rmtree(kit.parent)
    install(other)
    assert "install its pack" in read_save(save).notices[0]
    install(pack)
    assert read_save(save).notices == []
    (image,) = map_behind(read_save(save).history.scenario).artwork.images
    assert pygame.image.load(image).get_at((0, 0))[:3] == (255, 0, 0)


def test_a_scenario_with_errors_is_not_packed_and_nothing_else_is_overwritten(kit, pack, tmp_path):
    with pytest.raises(BadInput, match=r"ends in \.triarii"):
        make_pack(kit, kit)
    with pytest.raises(BadInput, match="nothing is overwritten"):
        unpack(pack, kit.parent)
    kit.with_suffix(".toml").write_text("[units.hastati]\nsiez = 4\n")
    with pytest.raises(BadInput, match='Did you mean "size"'):
        make_pack(kit, tmp_path / "b.triarii")
    assert not (tmp_path / "b.triarii").exists()


def test_a_fault_inside_a_pack_names_the_pack(kit, tmp_path):
    kit.with_suffix(".toml").write_text("[units.hastati]\nsiez = 4\n")
    with_scans(kit, "gone.png")
    shutil.make_archive(tmp_path / "by-hand", "zip", kit.parent.parent)
    pack = (tmp_path / "by-hand.zip").rename(tmp_path / "by-hand.triarii")
    error, warning = check(pack).problems
    assert error.file == pack / "kit" / "scenario.toml"
    assert warning.file == pack and str(pack / "kit" / "gone.png") in Words("es")(warning.message)


def added(name, data=b"x", method=ZIP_DEFLATED, mode=0o644):
    def add(pack):
        entry = ZipInfo(name)
        entry.external_attr = mode << 16
        with ZipFile(pack, "a") as archive:
            archive.writestr(entry, data, method)

    return add


def claiming(size, entries=1):
    """Entries that say that they inflate to some size."""

    def add(pack):
        with ZipFile(pack, "a") as archive:
            for number in range(entries):
                archive.writestr(f"big-{number}.png", bytes(100_000), ZIP_DEFLATED)
                archive.filelist[-1].file_size = size

    return add


def garbled(pack):
    data = bytearray(pack.read_bytes())
    data[200:204] = struct.pack("I", 0xDEADBEEF)
    pack.write_bytes(data)


def template(source):
    return added("extra.tx", f'<template><tileset firstgid="1" source="{source}"/></template>')


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda pack: pack.write_bytes(b""), "damaged"),
        (lambda pack: pack.write_bytes(pack.read_bytes()[:5000]), "damaged"),
        (garbled, "damaged"),
        (claiming(10), "damaged"),
        (claiming(65 * 2**20), "larger than the limit of 64 MB"),
        (claiming(60 * 2**20, 5), "larger in all than the limit of 256 MB"),
        (added("../outside.txt"), "leads outside"),
        (added("a/../../outside.txt"), "leads outside"),
        (added("..\\outside.txt"), "leads outside"),
        (added("/outside.txt"), "leads outside"),
        (added("C:outside.txt"), "leads outside"),
        (added("link", b"..", mode=stat.S_IFLNK | 0o777), "leads outside"),
        (template("../terrain.tsx"), "points outside"),
        (template("/terrain.tsx"), "points outside"),
        (template("C:\\terrain.tsx"), "points outside"),
        (added("con.txt"), "not every system allows"),
        (added("SCENARIO.TMX"), "two entries"),
        (added("scenario.tmx/a"), "two entries"),
        (added("a.png", method=ZIP_BZIP2), "unusual compression"),
        (lambda pack: ZipFile(pack, "w").close(), "none or several"),
    ],
)
def test_a_bad_pack_is_refused_with_the_cause_and_nothing_is_written(
    pack, tmp_path, monkeypatch, capsys, spoil, cause
):
    spoil(pack)
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    before = sorted(tmp_path.rglob("*"))
    assert main(["unpack", str(pack), str(tmp_path / "copy")]) == 1
    said = capsys.readouterr().err
    assert str(pack) in said and cause in said
    for refused in (install, game.load_scenario):
        with pytest.raises(BadInput, match=cause):
            refused(pack)
    assert sorted(tmp_path.rglob("*")) == before
