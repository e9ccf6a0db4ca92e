"""Paths and files on other people's systems."""

from pathlib import Path

import pytest

from game import files
from game.files import portable_name, typed_path, write_whole


def refusing(monkeypatch, times):
    """Has `replace` fail as it does on Windows while another program holds the file."""
    replace, left = Path.replace, [times]

    def held(path, target):
        if left[0]:
            left[0] -= 1
            error = PermissionError(13, "Access is denied")
            error.winerror = 32
            raise error
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)


def test_a_replace_that_is_refused_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    refusing(monkeypatch, 3)
    write_whole(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"new"


def test_a_replace_that_is_always_refused_leaves_the_old_file(tmp_path, monkeypatch):
    (tmp_path / "a").write_bytes(b"old")
    refusing(monkeypatch, 99)
    with pytest.raises(PermissionError):
        write_whole(tmp_path / "a", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ('a<b>c:d"e/f\\g|h?i*j\tk', "a-b-c-d-e-f-g-h-i-j-k"),
        ("NUL.battle", "NUL-.battle"),
        ("com1.2-1.battle", "com1-.2-1.battle"),
        (".hidden. ", "hidden"),
        ("console.battle", "console.battle"),
        ("Crécy n°1.battle", "Crécy n°1.battle"),
    ],
)
def test_a_name_is_one_that_windows_takes(name, kept):
    assert portable_name(name) == kept


@pytest.mark.parametrize("typed", ['"my maps/a"', " 'my maps/a' ", "“my maps/a”", "my maps/a\n"])
def test_a_pasted_path_loses_its_quotes(typed):
    assert typed_path(typed) == Path("my maps/a")
