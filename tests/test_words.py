"""Every language has every message, and no log line shows a raw id."""

import re
import tomllib

import pytest
from fluent.syntax import FluentParser, ast

from game.common.plot.placements import Exit, Trigger
from game.engine.events import Event
from game.engine.frozen import name_of
from game.engine.log import fold
from game.engine.match import opening_state
from game.engine.scenario_model import Label
from game.engine.text import Text
from game.engine.translation import ENGLISH, TRANSLATIONS, Words
from game.rules import RULE_SETS, rule_set
from game.session.lesson import FINISH, REWIND, syllabus_of
from game.ui.screens.markdown import page_of, passage_of, passages
from game.ui.settings import languages
from tests.battles import ALL, LESSONS, finished, scenario

FILES = sorted(path.name for path in (TRANSLATIONS / ENGLISH).glob("*.ftl"))


def messages(language, name):
    """The variables that each message uses."""
    source = (TRANSLATIONS / language / name).read_text(encoding="utf-8")
    entries = FluentParser().parse(source).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {
        entry.id.name: {
            name.removesuffix("_is")
            for name in re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end])
        }
        for entry in found
    }


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("language", languages())
def test_no_translation_is_missing(language, name):
    assert messages(language, name) == messages(ENGLISH, name)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", [*LESSONS, "bagradas", "heron-ford", "valcarce"])
def test_a_random_battles_log_has_no_raw_id(language, name):
    history, words = finished(name).history, Words(language)
    state = history.state_at(None)
    for line in (line for node in history.line for line in node.entry.lines):
        state = fold(state, [line])
        for text in (
            [] if line.quiet else [line.text, *(modifier.reason for modifier in line.modifiers)]
        ):
            assert not re.search(
                r"[a-z]_[a-z]|\b(none|None|spqr|asoiaf)\b-|[{}$]|\bNone\b", words(text, state)
            )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_rule_number_opens_its_rule(language, rules):
    page = passages(page_of(rules, language))
    lost = [
        n
        for n in rule_set(rules).numbers
        if (at := passage_of(n, page)) is None or n not in page[at].text
    ]
    assert lost == []
    assert all(each.picture.is_file() for each in page if each.picture)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_goals_are_in_words_and_can_be_met(name):
    known = {key for file in FILES for key in messages(ENGLISH, file)} | {FINISH, REWIND}
    known |= set(scenario(name).rules.teaching.feats)
    finished(name)
    known |= {name_of(kind) for kind in Event.__subclasses__()}
    assert len(syllabus_of(name).goal) >= 4
    for goal in syllabus_of(name).goal:
        assert {goal.say, *goal.met_by} <= known
        for language in languages():
            assert ". " not in Words(language)(Text(goal.say)), "a goal is one sentence"


@pytest.mark.parametrize("language", [each for each in languages() if each != ENGLISH])
def test_the_bundled_maps_names_and_briefings_are_translated(language):
    glossary = tomllib.loads((TRANSLATIONS / language / "names.toml").read_text(encoding="utf-8"))
    assert glossary["scenarios"] == ALL
    wanted = set()
    for each in map(scenario, ALL):
        places = [*each.placed(Label), *each.placed(Trigger), *each.placed(Exit)]
        shown = [*each.sides, *places, *opening_state(each).pieces.values()]
        wanted |= {event.say for event in each.placed(Trigger) if event.say}
        wanted |= {
            each.title,
            each.options.briefing,
            *(re.sub(r" \d+$", "", it.name) for it in shown),
        }
    assert sorted(wanted - set(glossary["names"])) == []
    assert all(page_of(rules, language) != page_of(rules, ENGLISH) for rules in RULE_SETS)
