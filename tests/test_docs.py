"""The manual's samples run, its links lead somewhere, and its reference is today's."""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from game.cli import main
from game.scenario.catalogue import load_scenario
from game.scenario.muster.files import read_army
from tools.make_docs import AUTHORING, MARKER, reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

QUICK = ROOT / "docs" / "quick-battles.md"


def samples(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_and_pictures_exist(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [
        line
        for page in (AUTHORING, ROOT / "docs" / "commands.md", QUICK)
        for block in samples(page, "sh")
        for line in block.splitlines()
    ]
    assert [main(shlex.split(line)[1:]) for line in lines] == [0] * 11
    (house_rules,) = samples(AUTHORING, "toml")
    Path("my-battle/scenario.toml").write_text(house_rules)
    assert load_scenario("my-battle").tables.units["sacred_band"].quality == 8
    Path("tenth.toml").write_text(samples(QUICK, "toml")[0])
    assert len(read_army(Path("tenth.toml")).units) == 7


def test_the_python_sample_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (sample,) = samples(ROOT / "docs" / "commands.md", "python")
    exec(sample, {})
    assert '"nonsense" is not one of the legal answers' in capsys.readouterr().out


@pytest.mark.parametrize(
    "name",
    [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in sorted((ROOT / "game").rglob("*.py"))
        if ">>> " in path.read_text(encoding="utf-8")
    ],
)
def test_the_examples_in_docstrings_hold(name):
    result = doctest.testmod(import_module(name))
    assert result.attempted and not result.failed


def test_the_property_reference_is_up_to_date():
    assert AUTHORING.read_text(encoding="utf-8").partition(MARKER)[2] == reference(), (
        "run tools/make_docs.py"
    )
