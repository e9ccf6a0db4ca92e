"""The quick battle's page, by the mouse."""

from random import Random

import pytest

from game.common.plot.deployment import Arrange
from game.quick.choices import Country, Kind
from game.rules import rule_set
from game.scenario.catalogue import listings
from game.scenario.muster.buying import buy
from game.scenario.muster.files import ARMIES, keep
from game.scenario.muster.lists import all_lists, lists_of
from game.ui.screens.map_preview import MapPreview
from tests.ui.test_no_dead_ends import misfits, opened


def test_three_clicks_lead_from_the_title_to_deploying(window):
    hands = window()
    hands.press("quick", "begin", "begin")
    assert isinstance(hands.match.pending, Arrange)


def test_each_choice_changes_the_battle_and_rolling_keeps_the_choices(window):
    hands = window()
    hands.press("quick", "rules-edad_oscura", "size-small", "country-woods", "kind-ambush")
    hands.press("army-1", "list-taifa")
    before = hands.screen.made.battle
    hands.press("roll")
    after = hands.screen.made.battle
    assert after.draft.cells != before.draft.cells
    assert (after.country, after.kind) == (Country.WOODS, Kind.AMBUSH)
    assert after.armies[1].name == "The Emir's Host"


def test_his_own_armies_are_offered_and_a_damaged_one_is_passed_over(window, home):
    gauls = next(each for each in all_lists() if each.id == "gauls")
    keep(own := buy(gauls, 400, Random(1)), ARMIES)
    (home / ARMIES / "broken.toml").write_text("rules =")
    hands = window()
    hands.press("quick", "army-0", "own-Gaul")
    assert hands.screen.made.battle.armies[0].recruits == own.recruits


def test_open_in_tiled_keeps_a_kit_among_his_scenarios(window, monkeypatch):
    monkeypatch.setenv("PATH", "")
    hands = window()
    hands.press("quick")
    title = hands.screen.made.scenario.title
    hands.press("tiled")
    assert "The kit is written" in " ".join(hands.texts)
    hands.press("cancel")
    assert isinstance(hands.screen, MapPreview) and hands.screen.report.problems == []
    assert listings()[-1].id == title


def test_tiled_is_given_the_map_as_well_as_its_project(window, monkeypatch):
    started = []
    monkeypatch.setattr("shutil.which", lambda name: name)
    hands = window()
    hands.press("quick")
    monkeypatch.setattr("subprocess.Popen", lambda command, **_: started.extend(command))
    hands.press("tiled")
    assert [path.suffix for path in started[1:]] == [".tiled-project", ".tmx"]


@pytest.mark.parametrize("size", [(1280, 720), (1000, 540)])
def test_the_page_fits_in_spanish(window, size):
    hands = opened(window, size, 100, "es")
    hands.press("quick", "rules-asoiaf")
    assert misfits(hands) == []


@pytest.mark.parametrize(("points", "warned"), [(1000, False), (500, True)])
def test_an_uneven_fight_between_two_own_armies_is_pointed_out(window, points, warned):
    keep(buy(lists_of(rule_set("spqr"))["rome"], 1000, Random(1)), ARMIES, called="ours")
    keep(buy(lists_of(rule_set("spqr"))["gauls"], points, Random(1)), ARMIES, called="theirs")
    hands = window()
    hands.press("quick", "army-0", "own-ours", "army-1", "own-theirs")
    assert hands.sees("uneven fight") is warned
