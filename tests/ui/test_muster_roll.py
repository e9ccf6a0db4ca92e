"""The muster roll, by the mouse: from buying an army to keeping its survivors."""

import re
from random import Random

import pytest

from game.engine.ids import Side
from game.engine.translation import Words
from game.players.player import ask, player
from game.quick.settings import settings_of
from game.scenario.muster.books import Books
from game.scenario.muster.buying import least_of
from game.scenario.muster.files import ARMIES, CHARACTERS, kept, read_army, read_character
from game.scenario.muster.lists import all_lists, points_of
from game.ui.screens import briefing
from game.ui.screens.muster.roll import MusterRoll
from tests.ui.test_no_dead_ends import misfits, opened


def said(hands):
    return " ".join(hands.texts)


def write(hands, box, text):
    hands.press(box)
    hands.retype(text)


def character(hands, type, name):
    hands.press("new-character", f"type-{type}")
    write(hands, "name", name)
    hands.press("keep")


def to_the_end(hands):
    session = hands.session
    computer = player("computer", session.match.scenario.rules)
    while session.match.pending is not None:
        session.answer(ask(computer, session.match.state, session.match.pending))
    hands.wait_until(lambda: hands.sees("Keep the survivors"))


def test_an_army_is_bought_named_kept_and_taken_to_a_battle(window):
    hands = window()
    hands.press("muster", "new-army", "list-gauls")
    write(hands, "name", "The Boii")
    before = points_of(hands.screen.books.army)
    hands.press("more-3")
    assert points_of(hands.screen.books.army) > before
    write(hands, "name-0", "Boiorix the Red")
    hands.press("post-0", "post-reserve", "fill")
    assert hands.spot("more-5").press is None and "of 1,000 points" in said(hands)
    hands.press("fight")
    (path,) = kept(ARMIES)
    army = read_army(path)
    assert (army.name, army.people[0].name, army.people[0].post) == (
        "The Boii",
        "Boiorix the Red",
        "reserve",
    )
    assert 950 < points_of(army) <= 1000
    assert hands.screen.made.battle.armies[0].recruits == army.recruits


def test_an_army_against_the_rules_says_why_and_changes_are_not_dropped_unasked(window):
    hands = window()
    hands.press("muster", "new-army", "list-rome", "drop-0")
    assert "has no commander" in said(hands) and hands.spot("keep").press is None
    hands.press("back")
    assert "Drop your changes?" in said(hands)
    hands.press("yes")
    assert isinstance(hands.screen, MusterRoll) and kept(ARMIES) == []


def test_a_smaller_purse_starts_a_new_army_smaller_but_drops_nothing_chosen(window):
    hands = window()
    hands.press("muster", "new-army", "list-carthage", "budget-500")
    assert points_of(hands.screen.books.army) < 500
    hands.press("budget-1600", "fill")
    bought = hands.screen.books.army
    hands.press("budget-500")
    assert hands.screen.books.army == bought


def test_a_click_selects_a_box_to_be_typed_over_and_another_adds_to_it(window):
    hands = window()
    hands.press("muster", "new-character", "type-general", "name")
    hands.type("Titus")
    hands.press("initiative")
    hands.type("7")
    hands.press("name", "name")
    hands.type(" Labienus")
    recruit = hands.screen.sheet.recruit
    assert (recruit.name, recruit.ratings["initiative"]) == ("Titus Labienus", 7)
    assert "Not yet finished" not in said(hands)


def test_the_rule_set_last_chosen_is_offered_again(window):
    hands = window()
    hands.press("muster", "rules-asoiaf", "back", "quick")
    assert hands.screen.wishes.rules.id == "asoiaf"


def test_a_commander_of_my_own_fills_the_lists_place_for_one(window):
    hands = window()
    hands.press("muster", "rules-asoiaf", "new-character", "type-envoy", "role", "pick-commander")
    hands.press("keep", "new-army", "list-greenwood", "own", "own-Envoy", "fill")
    books = hands.screen.books
    assert books.faults == [] and books.count(books.offers[0]) == 1


def test_a_private_army_is_shown_to_nobody(window):
    hands = window()
    hands.press("muster", "new-army", "list-gauls", "private", "fight")
    assert "Gaesatae" not in said(hands) and "keeps its troops to itself" in said(hands)
    assert [
        p for p in hands.screen.made.view.pieces.values() if p.in_play and p.side is Side.FIRST
    ] == []
    assert hands.screen.made.scenario.options.deployment == "secret"
    hands.press("back", "open-Gaul")
    assert "look away" in said(hands) and "Gaesatae" not in said(hands)


def test_derived_figures_follow_the_typing_and_an_illegal_value_says_why(window):
    hands = window()
    hands.press("muster", "rules-asoiaf", "new-character", "type-captain")
    write(hands, "endurance", "5")
    # A11.2: Health is three times Endurance.
    assert "15/15" in said(hands)
    write(hands, "endurance", "55")
    assert "endurance" in said(hands) and hands.spot("keep").press is None
    write(hands, "endurance", "4")
    write(hands, "specialties-long_blades", "3")
    hands.press("specialties-axes-plus", "main", "pick-greatsword", "keep")
    (written,) = read_character(kept(CHARACTERS)[0]).recruits
    assert written.ratings == {
        "type": "captain",
        "endurance": 4,
        "specialties": "long_blades 3, axes 1",
        "main": "greatsword",
    }


def test_a_vampires_dots_are_clicked_and_his_generation_limits_them(window):
    hands = window()
    hands.press("muster", "rules-edad_oscura", "new-character", "type-cainite")
    write(hands, "generation", "7")
    hands.press("strength-6", "disciplines-potence-2", "instinct-3", "generation-plus")
    assert "Strength 6" in said(hands) and hands.spot("keep").press is None
    hands.press("strength-6", "keep")
    (written,) = read_character(kept(CHARACTERS)[0]).recruits
    assert written.ratings == {
        "type": "cainite",
        "generation": 8,
        "instinct": 3,
        "strength": 5,
        "disciplines": "potence 2",
    }


def test_a_damaged_file_is_listed_with_its_fault(window, home):
    (home / ARMIES).mkdir(parents=True)
    (home / ARMIES / "torn.toml").write_text('rules = "spqr"\n[[unit]]\ntype = "hastatti"')
    hands = window()
    hands.press("muster", "open-torn")
    assert 'Did you mean "hastati"' in said(hands)


@pytest.mark.parametrize(
    ("rules", "types", "meeting"),
    [
        ("asoiaf", ("champion", "envoy"), "duel"),
        ("asoiaf", ("envoy", "champion"), "parley"),
        ("edad_oscura", ("nuno", "gil"), "duel"),
    ],
)
def test_two_characters_meet_and_the_better_is_kept_afterwards(
    window, home, monkeypatch, rules, types, meeting
):
    hands, browsed = window(), []
    monkeypatch.setattr("webbrowser.open", browsed.append)
    hands.press("muster", f"rules-{rules}")
    character(hands, types[0], "Ana <b>"), character(hands, types[1], "Beto")
    hands.press(meeting, "pick-Ana -b-")
    assert [spot.id for spot in hands.app.inputs.spots if "pick-" in spot.id] == ["pick-Beto"]
    hands.press("pick-Beto", "begin")
    to_the_end(hands)
    assert hands.screen._facts.final.winner is Side.FIRST
    assert not re.search(r"army|units|soldiers|turn 2", said(hands))
    hands.press("survivors", "keep-0")
    assert len(kept(CHARACTERS)) == 3
    (page,) = (home / "chronicles").iterdir()
    assert "Ana &lt;b&gt;" in page.read_text("utf-8") and "Ana <b>" not in page.read_text("utf-8")
    hands.press("page", "roll")
    assert browsed == [page.as_uri()] and "Ana -b-, after" in said(hands)


@pytest.mark.parametrize("size", [(1280, 720), (1000, 540)])
def test_the_pages_fit_in_spanish(window, size):
    hands, found = opened(window, size, 100, "es"), []
    tour = (
        "muster new-army list-seleucids edit-0 back back yes rules-asoiaf new-character type-lord"
    )
    for button in f"{tour} back rules-edad_oscura new-character type-zoraida".split():
        hands.press(button)
        found += misfits(hands)
    assert found == []


def two_private_armies(hands):
    hands.press("muster")
    for _ in range(2):
        hands.press("new-army", "list-gauls", "private", "keep")
    first, second = sorted(path.stem for path in kept(ARMIES))
    hands.press(f"fight-{second}", "army-1", f"own-{first}")
    return first, second


def test_namesakes_fight_under_the_names_that_the_roll_gives_them(window):
    hands = window()
    first, second = two_private_armies(hands)
    assert second == f"{first} 2"
    assert [side.name for side in hands.screen.made.scenario.sides] == [second, first]


def test_private_armies_leave_no_trace_on_any_map_before_they_deploy(window, monkeypatch):
    drawn = []
    monkeypatch.setattr(briefing, "overview", lambda view, size, _: drawn.append(view))
    hands = window()
    two_private_armies(hands)
    assert not hands.screen.made.view.pieces
    assert hands.spot("secret").press is None
    hands.press("begin")
    hands.wait_until(lambda: drawn)
    assert not any(view.pieces for view in drawn)
    hands.press("begin")
    assert set(hands.match.paces) == set(Side) and hands.session.curtain


def test_a_renamed_army_is_listed_by_its_new_name(window):
    hands = window()
    hands.press("muster", "new-army", "list-gauls", "keep", "open-Gaul")
    write(hands, "name", "The Boii")
    hands.press("keep")
    assert "The Boii" in said(hands)


@pytest.mark.parametrize("offered", all_lists(), ids=lambda each: each.id)
def test_a_new_army_is_within_the_bounds_that_its_editor_shows(offered):
    for size in settings_of(offered.rules).sizes.values():
        books = Books(least_of(offered, Random(1), size.points), size.points, Words())
        assert all(books.bounds(offer)[0] <= books.count(offer) for offer in books.offers)
