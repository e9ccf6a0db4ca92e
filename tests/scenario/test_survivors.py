"""What is left of an army goes on to the next battle."""

from dataclasses import replace

import pytest

from game.common import forces
from game.common.forces import Status
from game.common.plot.script import unnumbered
from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.translation import Words
from game.quick.battle import Wishes, quick_battle
from game.scenario.muster.files import ARMIES, keep, read_army
from game.scenario.muster.survivors import survivors
from game.ui.export.survivors import narrators_sheet
from tests.battles import LESSONS, finished, scenario
from tests.common.plot.field import Field, piece

FIRST = Side.FIRST


def next_battle(army):
    """Through its file, to the opening of another battle."""
    made = quick_battle(Wishes(army.rules, (read_army(keep(army, ARMIES)), None), seed=1))
    pieces = opening_state(made.scenario()).pieces.values()
    return {each.name: each for each in pieces if each.side is FIRST}


def after(match, **changes):
    """The state with some pieces changed, each by its name."""
    changed = (replace(piece(match, name.replace("_", " ")), **to) for name, to in changes.items())
    return match.state.with_parts(changed)


@pytest.mark.parametrize("name", [*LESSONS, "heron-ford", "last-ferry"])
def test_the_winner_of_a_bundled_battle_can_fight_again(home, name):
    final = finished(name).state
    side = FIRST if final.winner is None else final.winner
    army, left_out = survivors(final, side, Words())
    lost = [key for key, status in forces.roster(final, side).items() if status is Status.LOST]
    assert [each.name for each in army.fallen] == [final.pieces[key].name for key in lost]
    assert left_out == [] and len(next_battle(army)) == len(army.recruits)
    assert all(
        each.name.replace("'", "&#39;") in narrators_sheet(final, Words()) for each in army.fallen
    )


def test_spqr_keeps_hits_and_promotes_a_new_man_when_the_general_is_dead(home, tmp_path):
    field = Field(tmp_path, "spqr")
    field.unit("Veterans", "North", 8, 2)
    final = after(
        field.start(),
        Veterans={"hits": 2},
        North_foot_1={"routed": True},
        North_foot_2={"in_play": False},
        North_chief={"in_play": False},
    )
    army, _ = survivors(final, FIRST, Words())
    assert [(each.name, each.fate) for each in army.fallen] == [
        ("North foot 2", "eliminated"),
        ("North chief", "killed"),
    ]
    pieces = next_battle(army)
    # Hastati are of quality 6.
    hits = {(unnumbered(each.name), each.hits) for each in pieces.values() if not each.is_person}
    assert hits == {("Veterans", 2), ("North foot", 5), ("North foot", 0)}
    assert [each.overall for each in pieces.values() if each.is_person] == [True]


def test_the_dead_are_those_of_the_army_that_fought_and_not_of_its_namesake(home, tmp_path):
    start = Field(tmp_path, "spqr").start()
    final = after(start, North_foot_1={"hits": 2}, North_foot_2={"in_play": False})
    keep(battered := survivors(final, FIRST, Words()).army, ARMIES)
    assert survivors(start.state, FIRST, Words()).army.fallen == ()
    again = quick_battle(Wishes(battered.rules, (battered, None), seed=1)).scenario()
    assert survivors(opening_state(again), FIRST, Words()).army.fallen == battered.fallen != ()


def test_asoiaf_keeps_damage_and_wounds_and_demotes_an_officer_with_too_few_units(home, tmp_path):
    field = Field(tmp_path, "asoiaf")
    field.add("character", "Second", 4, 2, side="North", type="captain", role="sub_commander")
    gone = {"in_play": False}
    final = after(
        field.start(),
        North_foot_1={"health": 4},
        North_foot_2=gone,
        North_foot_3=gone,
        North_chief={"injuries": 2, "wounds": 1, "health": 1},
    )
    pieces = next_battle(survivors(final, FIRST, Words()).army)
    chief = pieces["North chief"]
    assert (pieces["North foot"].health, pieces["Second"].role) == (4, "hero")
    assert (chief.injuries, chief.wounds, chief.health) == (2, 1, chief.full_health)


def test_an_officer_takes_command_before_a_mightier_hero(home, tmp_path):
    field = Field(tmp_path, "asoiaf")
    field.add("character", "Second", 4, 2, side="North", type="envoy", role="sub_commander")
    field.add("character", "Sword", 4, 2, side="North", type="champion", fighting=7)
    final = after(field.start(), North_chief={"in_play": False})
    pieces = next_battle(survivors(final, FIRST, Words()).army)
    assert (pieces["Second"].role, pieces["Sword"].role) == ("commander", "hero")


def test_edad_oscura_keeps_soldiers_blood_and_wounds(home, tmp_path):
    field = Field(tmp_path, "edad_oscura")
    final = after(
        field.start(),
        North_foot_1={"soldiers": 37},
        North_chief={"blood": 3, "lethal": 2, "aggravated": 1},
    )
    pieces = next_battle(survivors(final, FIRST, Words()).army)
    chief = pieces["North chief"]
    assert sorted(each.soldiers for each in pieces.values() if not each.is_person) == [37, 100, 100]
    assert (chief.blood, chief.lethal, chief.aggravated) == (3, 2, 1)
    assert "Blood 3/11" in narrators_sheet(final, Words()).replace(" (hungry)", "").replace(
        ", hungry", ""
    )


def test_a_bundled_army_is_kept_in_the_players_language(home):
    army, _ = survivors(opening_state(scenario("foragers")), FIRST, Words("es"))
    assert (army.name, army.bought_from, army.people[0].name) == ("Cartago", "carthage", "Jantipo")


@pytest.mark.parametrize("private", [False, True])
def test_the_survivors_of_a_private_army_are_private(home, private):
    army, _ = survivors(opening_state(scenario("foragers")), FIRST, Words())
    keep(army := replace(army, private=private), ARMIES)
    fought = quick_battle(Wishes(army.rules, (army, None), seed=1)).scenario()
    assert survivors(opening_state(fought), FIRST, Words()).army.private is private
