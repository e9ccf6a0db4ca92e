"""The game runs when installed, away from its checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.battles import ALL

ROOT = Path(__file__).parents[1]
SHIPPED = ("assets", "scenarios", "docs/rules")


def run(*command, cwd=ROOT, **env):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, text=True, env=os.environ | env
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder)
    return next(folder.glob("*.whl"))


def runs_once_installed(source, tmp_path):
    site, flags = tmp_path / "site", ("--no-deps", "--no-build-isolation", "--no-index")
    run(sys.executable, "-m", "pip", "install", *flags, "--target", site, source)
    game = (sys.executable, "-m", "game")
    rows = json.loads(run(*game, "list", "--json", cwd=site))
    assert [row["id"] for row in rows] == ALL
    assert all(site in Path(row["path"]).parents for row in rows)
    run(*game, "render", "foragers", "-o", tmp_path / "a.png", cwd=site)
    run(*game, "quick", tmp_path / "field", "--rules", "asoiaf", cwd=site)
    assert any(path.stem == "triarii" for path in site.glob("*/triarii*"))


def test_the_wheel_holds_every_bundled_file(wheel):
    files = (path for folder in SHIPPED for path in (ROOT / folder).rglob("*") if path.is_file())
    expected = {f"game/_data/{path.relative_to(ROOT).as_posix()}" for path in files}
    assert {name for name in zipfile.ZipFile(wheel).namelist() if "/_data/" in name} == expected


def test_it_runs_from_a_wheel(wheel, tmp_path):
    runs_once_installed(wheel, tmp_path)


@pytest.mark.skipif(not ((ROOT / ".git").exists() and shutil.which("git")), reason="not a clone")
def test_it_runs_from_a_git_url(tmp_path):
    runs_once_installed(f"git+{ROOT.as_uri()}", tmp_path)
