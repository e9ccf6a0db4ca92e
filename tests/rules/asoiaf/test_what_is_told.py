"""The log, the refusals and the odds say what the game does."""

import pytest

from game.board import Hex
from game.engine.presentation import Later
from game.rules.asoiaf import RULES
from game.rules.asoiaf.characters.actions import Act, Deed, perform
from game.rules.asoiaf.characters.menus import CharacterStep
from game.rules.asoiaf.model.records import Talks
from game.rules.asoiaf.model.terms import Aim, Morale, Verb
from game.rules.asoiaf.setup.placements import ObjectivePlacement
from tests.bench import trial
from tests.rules.asoiaf.field import (
    HERO,
    RIVAL,
    A,
    B,
    C,
    N,
    S,
    act,
    changed,
    field,
    menus,
    person,
    said,
    step_four,
    thing,
    unit,
)


def told(result):
    return [line.text.key.removeprefix("asoiaf-") for line in result.lines if not line.quiet]


def test_a_move_is_told_before_what_it_takes_and_finds():
    goals = (
        thing(ObjectivePlacement, 51, 0, 1, "First"),
        thing(ObjectivePlacement, 52, 0, 2, "Second"),
    )
    lurker = unit(B, S, "woodsmen", 0, 3, may_hide=True)
    state = field(unit(A, N, "foot", 0, 0), lurker, *goals, ground={(0, 3): "woods"})
    result = act(state, A, Verb.MOVE, hex=Hex(0, 2))
    assert told(result) == ["moved", "objective-taken", "revealed", "objective-taken"]


def test_a_character_s_move_is_told_before_whom_he_finds():
    lurker = unit(B, S, "woodsmen", 0, 3, may_hide=True)
    state = field(person(HERO, N, "champion", 0, 0), lurker, ground={(0, 3): "woods"})
    result = trial(state, lambda battle: perform(battle, Deed(HERO, Act.MOVE, to=Hex(0, 2))))
    assert told(result) == ["moved", "revealed"]


def test_a_flight_is_told_before_whom_it_finds():
    state = field(unit(A, N, "foot", 0, 0), unit(B, S, "woodsmen", 1, -3, may_hide=True))
    assert told(step_four(changed(state, A, morale=Morale.ROUTED))) == ["fled", "revealed"]


def talkers(distance=3, **rival):
    captain = person(RIVAL, S, "sellsword", 0, distance, "sub_commander", **rival)
    return field(person(HERO, N, "champion", 0, 0), unit(B, S, "foot", 0, distance), captain)


@pytest.mark.parametrize(("sellsword", "aim"), [(True, Aim.TURN), (False, Aim.DISMAY)])
def test_a_parley_with_a_sellsword_captain_seeks_his_company_by_default(sellsword, aim):
    deed = Deed(HERO, Act.PARLEY, RIVAL)
    result = trial(talkers(sellsword=sellsword), lambda battle: perform(battle, deed), [3] * 6)
    assert result.state.record(Talks).current.envoy.aim is aim


@pytest.mark.parametrize(
    ("state", "menu", "reason"),
    [
        (talkers(4), "parley", "no-earshot"),
        (changed(talkers(), RIVAL, approached=True), "parley", "no-second-approach"),
        (changed(talkers(), RIVAL, in_play=False), "parley", "no-parley-unit"),
        (talkers(2), "challenge", "no-contact"),
        (changed(talkers(1), RIVAL, in_play=False), "challenge", "no-such-target"),
    ],
)
def test_a_character_is_told_why_an_enemy_is_no_target(state, menu, reason):
    why = menus(state, HERO)[menu].why_not(state.pieces[B].hex)
    assert why.key == f"asoiaf-{reason}" and said(why, state)


def test_a_unit_is_told_when_it_is_not_the_distance_that_stops_it():
    armies = unit(A, N, "foot", 0, 0), unit(C, N, "foot", 0, 1), unit(B, S, "foot", 0, 6)
    options = menus(field(*armies), A)
    assert options["move"].why_not(Hex(0, 2)).key == "asoiaf-no-clear-way"
    assert options["move"].why_not(Hex(0, 4)).key == "asoiaf-no-reach"
    assert options["sprint"].why_not(Hex(0, 5)).key == "asoiaf-no-sprint-zone"


@pytest.mark.parametrize("taunted", [False, True])
def test_a_duel_s_odds_come_after_the_chance_of_a_refusal(taunted):
    state = changed(talkers(1), RIVAL, taunted=taunted)
    deed = Deed(HERO, Act.CHALLENGE, RIVAL)
    *words, odds = RULES.presenter.preview(state, CharacterStep(state, N), deed).blocks
    assert isinstance(odds, Later)
    assert any("may refuse" in sentence for sentence in said(words, state)) is not taunted
