"""Every way that a battle can end is put into words, with the figures that decided it."""

import pytest

from game.engine.events import BattleEnded, after
from game.engine.ids import Side
from game.engine.parts import Clock
from game.engine.text import Text
from game.engine.translation import Words
from game.rules.asoiaf.model.terms import Morale
from game.rules.asoiaf.setup.placements import ObjectivePlacement as AsoiafObjective
from game.rules.asoiaf.turn.victory import VICTORY as ASOIAF
from game.rules.edad_oscura.model.pieces import Objectives
from game.rules.edad_oscura.setup.placements import ObjectivePlacement
from game.rules.edad_oscura.turn.victory import VICTORY as EDAD_OSCURA
from game.rules.spqr.model.pieces import Losses
from game.rules.spqr.turn.victory import VICTORY as SPQR
from tests.rules.asoiaf import field as westeros
from tests.rules.asoiaf.field import A, B, C, N, S, changed
from tests.rules.edad_oscura import night
from tests.rules.spqr.field import field


def told(state, victory=None):
    """The verdict and each side's standing, once the rules have ended the battle."""
    if victory is not None:
        state = after(state, BattleEnded(*victory.ending(state)[:2]))
    stakes = state.scenario.rules.stakes
    texts = [stakes.verdict(state), *(stakes.standing(state, side) for side in Side)]
    for text in (*texts, *stakes.terms(state), stakes.aim(state, N)):
        Words("es")(text, state)
    return [Words()(text, state) for text in texts]


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ((10, 19), "North reached its withdrawal level in turn 12"),
        ((12, 25), "Both armies broke in turn 12. South lost by being further past"),
        ((12, 25), "5 over, against 2."),
        ((13, 23), "Both armies broke in turn 12, equally far"),
        ((5, 9), "neither army broken. South won"),
        ((5, 10), "neither army broken. Both stood at the same share"),
    ],
)
def test_spqr(points, words):
    verdict, north, south = told(field(turn=12, records=[Losses(points)]), SPQR)
    assert words in verdict
    assert f"{points[0]} of 10" in north
    assert f"{points[1]} of 20" in south


def three_units():
    placed = ((A, N, 0), (B, S, 4), (C, S, 6))
    state = westeros.field(*(westeros.unit(key, side, "foot", 0, r) for key, side, r in placed))
    return state.with_parts([Clock(12)])


@pytest.mark.parametrize(
    ("routed", "words", "south"),
    [
        ((A,), "North broke in turn 12", "0 of 2, breaking at 2. Score: 2."),
        (
            (A, B, C),
            "Both armies broke in turn 12, so the score decided: 4 to 2, for North.",
            "2 of",
        ),
        (
            (B,),
            "Neither army had broken by the end of turn 12, so the score decided: 2 to 0",
            "1 of",
        ),
        ((), "decided: 0 to 0.", "Score: 0."),
    ],
)
def test_asoiaf(routed, words, south):
    state = three_units()
    for key in routed:
        state = changed(state, key, morale=Morale.ROUTED)
    verdict, _, standing = told(state, ASOIAF)
    assert words in verdict
    assert south in standing


def test_asoiaf_names_the_objectives_that_won_it():
    ford = westeros.thing(AsoiafObjective, 50, 3, 3, "The ford", owner=S, value=5)
    armies = westeros.unit(A, N, "foot", 0, 0), westeros.unit(B, S, "foot", 0, 4)
    verdict, _, south = told(westeros.field(*armies, ford).with_parts([Clock(12)]), ASOIAF)
    assert verdict.endswith("5 to 0, for South. The winner held The ford (5).")
    assert south.endswith("Score: 5, with 5 for objectives.")


def test_asoiaf_surrender():
    state = westeros.army_changed(three_units(), N, points=3)
    verdict, *_ = told(after(state, BattleEnded(N, Text("asoiaf-won-by-surrender", side=S))))
    assert verdict.startswith("South was talked into surrender in turn 12")
    assert verdict.endswith("reached 3.")


@pytest.mark.parametrize(
    ("left", "dawn", "holder", "words"),
    [
        ((249, 250), "survivors", None, "North broke in turn 10, with fewer than the 250"),
        ((0, 250), "survivors", None, "North had no host left"),
        ((100, 200), "defender", None, "Both armies broke in turn 10. South won"),
        (
            (600, 500),
            "survivors",
            None,
            "North won with more of its soldiers left: 60% against 50%",
        ),
        ((500, 500), "survivors", None, "Each had 50%"),
        ((900, 300), "defender", None, "South had only to hold out"),
        ((900, 300), "objectives", S, "South held more objectives: 1 to 0."),
        ((900, 300), "objectives", None, "with the objectives level. North won"),
    ],
)
def test_edad_oscura(left, dawn, holder, words):
    flag = westeros.thing(ObjectivePlacement, 50, 3, 3)
    state = night.apart(flag, dawn=dawn, break_percent=25)
    state = state.with_parts([Clock(10), Objectives(((flag.hex, holder),))])
    for host, soldiers in zip((night.OURS, night.THEIRS), left, strict=True):
        state = changed(state, host, soldiers=soldiers, in_play=soldiers > 0)
    verdict, north, south = told(state, EDAD_OSCURA)
    assert words in verdict
    assert f"{left[0]} of 1,000" in north
    assert f"{left[1]} of 1,000" in south
