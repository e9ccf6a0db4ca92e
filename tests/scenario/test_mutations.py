"""However a map is mangled, it is read or refused in words."""

import shutil
from random import Random
from xml.etree import ElementTree

import pytest

from game.engine.match import Match
from game.rules import RULE_SETS
from game.scenario.checker import check
from game.scenario.kit import make_kit
from tests.scenario.test_forms import EXPECTED, FORMS

VALUES = [
    "",
    " ",
    "0",
    "-1",
    "1",
    "2",
    "7",
    "1e9",
    "1e400",
    "nan",
    "x",
    "true",
    "unit",
    "../",
    "3.5",
]


def mangled(text, random):
    root = ElementTree.fromstring(text)
    parent = random.choice([each for each in root.iter() if len(each)])
    element, roll = random.choice([parent, *parent]), random.random()
    if roll < 0.15 and element is not parent:
        parent.remove(element)
    elif roll < 0.25 and element is not parent:
        parent.append(element)
    elif element.attrib and roll < 0.4:
        del element.attrib[random.choice(list(element.attrib))]
    elif element.attrib:
        element.set(random.choice(list(element.attrib)), random.choice(VALUES))
    return ElementTree.tostring(root)


def refusals(path, random, rounds):
    original, refused = path.read_bytes(), 0
    for _ in range(rounds):
        path.write_bytes(mangled(original, random))
        report = check(path)
        assert all(problem.message for problem in report.problems)
        refused += bool(report.errors)
        if not report.errors:
            assert Match.start(report.playable(), 1).history.line
    path.write_bytes(original)
    return refused


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_mangled_scenario_plays_or_is_refused(rules, tmp_path):
    assert 5 < refusals(make_kit(tmp_path, rules)[0], Random(1), 60) < 60


def test_a_mangled_form_is_refused_without_a_traceback(tmp_path):
    forms, random = shutil.copytree(FORMS, tmp_path / "forms"), Random(1)
    for name in (name for name in EXPECTED if name.endswith(".tmx")):
        # None of them names a rule set.
        assert refusals(forms / name, random, 4) == 4
