"""S20: a line gives ground by plan."""

import pytest

from game.rules.spqr import RULES
from game.rules.spqr.model.pieces import Phase
from game.rules.spqr.movement.giving_ground import GiveGround
from game.rules.spqr.turn.activation import most_phases
from game.rules.spqr.turn.planning import Planning, PlanWithdrawal
from tests.bench import trial
from tests.rules.spqr.audit import say
from tests.rules.spqr.field import N, S, field, give, hits, ids, leader, refusal, unit, where


def armies(*more, initiative=6, enemy="HI"):
    line = unit(S, "MI", 0, 0), unit(S, "LG", 1, 0)
    staff = leader(S, -1, 2), leader(S, -3, 7, initiative, overall=True)
    foes = unit(N, enemy, 0, -4), *more, leader(N, 0, -6)
    return field(*line, *staff, *foes, planned_withdrawal=True)


def planned(state):
    return trial(state, Planning().run, answers={PlanWithdrawal: ["3-1"]}).state


@pytest.mark.parametrize(("initiative", "asked"), [(5, 0), (6, 1)])
def test_s20_1_it_takes_a_great_commander_and_is_not_the_default(initiative, asked):
    done = trial(armies(initiative=initiative), Planning().run)
    assert len(done.asked) == asked and not done.lines


def test_s20_1_the_plan_costs_a_phase_and_the_line_s_moves():
    state = planned(armies())
    assert most_phases(state.pieces[4]) == 2
    state = state.with_parts([Phase(leader=ids(3)[0])])
    assert refusal(state, 1, "move", by=3) == refusal(state, 1, "line", by=3) == "held-ready"


def test_s20_1_the_example():
    state = planned(armies())
    done = give(state, "5/move/0,-2,3", [7])
    assert hits(done.state, 1, 2) == [1, 1]
    assert [where(done.state, n)[1] for n in (1, 2)] == [1, 1] and done.state.pieces[3].finished
    (question,) = (each for each in done.asked if isinstance(each.prompt, GiveGround))
    assert say(RULES.presenter.preview(state, question, None), state)


def test_s20_1_a_pinned_member_stays_and_horse_sets_nothing_off():
    done = give(planned(armies(unit(N, "HI", 2, -1))), "5/move/0,-2,3")
    assert [where(done.state, n)[1] for n in (1, 2)] == [1, 0]
    assert where(
        give(planned(armies(unit(N, "HI", 6, -6), enemy="HC")), "5/move/0,-2,3").state, 1
    ) == (0, 0)


def test_s20_1_a_line_that_stands_ready_is_outlined_and_its_cards_say_so():
    state = planned(armies())
    (outline,) = (each for each in RULES.presenter.situation(state).overlays if each.outlined)
    assert set(outline.hexes) == {state.pieces[key].hex for key in (1, 2)}
    assert "ready to give ground" in " ".join(say(RULES.presenter.card(state, 1), state))
    assert "ready to give ground" not in " ".join(say(RULES.presenter.card(state, 5), state))
