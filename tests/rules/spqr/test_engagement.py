"""S17 and S27: fights that lock units together, and lines that hold."""

from dataclasses import replace

import pytest

from game.engine.decisions import IllegalAnswer
from game.rules.spqr import RULES
from game.rules.spqr.combat.missiles import Shot, aim, is_threatened
from game.rules.spqr.combat.shock.advance import AdvanceOrHold
from game.rules.spqr.combat.shock.break_off import BreakOff
from game.rules.spqr.combat.shock.declare import Attacks, would_be_attackers
from game.rules.spqr.model.terms import Kind
from tests.rules.spqr.field import N, S, field, hits, leader, melee, refusal, shock, unit, where


def locked(ours="HI", theirs="HI", *others, **more):
    pair = unit(S, ours, 0, 0, engaged=True, **more), unit(N, theirs, 0, -1, engaged=True)
    return field(*pair, *others, engaged=True)


def marks(state, *keys):
    return [state.pieces[key].engaged for key in keys]


@pytest.mark.parametrize("option", [False, True])
def test_s17_1_units_that_hold_their_ground_are_engaged(option):
    state = melee(field(unit(S, "HI", 0, 0), unit(N, "HI", 0, -1), engaged=option), [5])
    assert hits(state, 1, 2) == [2, 2]
    assert marks(state, 1, 2) == [option, option]


def test_s17_1_it_must_attack_for_any_leader_without_charging():
    state = locked("HI", "HI", leader(S, 0, 2, commands=(Kind.LC,)))
    done = shock(state, [9], by=3)
    assert hits(done.state, 1, 2) == [2, 4]
    with pytest.raises(IllegalAnswer, match="must-fight-on"):
        done.asked[0].resolve(Attacks())


def test_s17_1_it_neither_moves_nor_shoots_and_holds_its_leader():
    others = unit(N, "SK", 2, -1, missile="A"), leader(S, 0, 0, overall=True)
    state = locked("MI", "HI", *others, missile="A")
    assert refusal(state, 1, "move") == refusal(state, 1, "fire") == "is-engaged"
    assert refusal(state, 4, "move") == "leader-engaged"
    assert not isinstance(aim(state, state.pieces[3], state.pieces[1]), Shot)
    assert not is_threatened(state, state.pieces[3])


def test_s17_2_a_rout_frees_both():
    state = melee(locked("HI", "HI", hits=4), [0], answers={})
    assert state.pieces[1].routed
    assert marks(state, 1, 2) == [False, False]


@pytest.mark.parametrize(("ours", "theirs", "may"), [("HC", "HI", True), ("HC", "HC", False)])
def test_s17_2_only_faster_horse_breaks_off(ours, theirs, may):
    done = shock(locked(ours, theirs, leader(S, 0, 3)), [] if may else [5], by=3)
    assert any(isinstance(each.prompt, BreakOff) for each in done.asked) is may
    assert where(done.state, 1) == ((0, 1) if may else (0, 0))
    assert marks(done.state, 1, 2) == [not may] * 2
    assert not list(RULES.breaches(done.state))


def test_s17_2_skirmishers_must_break_off():
    done = shock(locked("SK", "HI", leader(S, 0, 3)), [], by=3)
    assert "stay" not in dict(done.asked[0].options())


def test_s17_2_a_mark_without_a_foe_is_a_breach():
    assert list(RULES.breaches(field(unit(S, "HI", 0, 0, engaged=True))))


def test_s27_1_a_second_attack_needs_a_charge():
    pieces = unit(S, "HI", 0, 0, tq=9), unit(N, "HI", 0, -1, tq=9), leader(S, 0, 2)
    state = shock(field(*pieces, engaged=True, steady_lines=True), [5], by=3).state
    assert not would_be_attackers(state, state.pieces[3])
    assert hits(shock(state, [0, 0, 5], by=3, charging=[1]).state, 1, 2) == [4, 4]


@pytest.mark.parametrize(
    ("beside", "answer", "end"),
    [(True, "no", (0, 0)), (True, "yes", (0, -1)), (False, "no", (0, -1))],
)
def test_s27_2_foot_in_line_may_stay_put(beside, answer, end):
    friend = replace(unit(S, "LG", -1, 0), routed=not beside)
    state = field(unit(S, "LG", 0, 0), unit(N, "LG", 0, -1, hits=2), friend, steady_lines=True)
    state = melee(state, [9], answers={} if answer == "no" else {AdvanceOrHold: answer})
    assert state.pieces[2].routed
    assert where(state, 1) == end
