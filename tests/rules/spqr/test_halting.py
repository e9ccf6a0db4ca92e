"""S7.5, and the forecast of a move whose target may not be there when it arrives."""

import pytest

from game.board import Hex, Pose
from game.engine.presentation import Heading, Odds
from game.players.player import player
from game.rules.spqr import RULES
from game.rules.spqr.movement.halting import HaltOrGoOn
from game.rules.spqr.movement.reactions import Extend, TurnToMeet, Withdraw
from game.rules.spqr.orders.line_move import LineMove, LinePlan, PlanLine
from game.scenario.catalogue import load_scenario
from tests.rules.spqr.audit import say
from tests.rules.spqr.field import N, S, field, give, hits, ids, leader, orders, stack, unit, where

CHIEF = leader(S, -2, 4, overall=True)
# Heavy foot, four hexes from light horse that is faster and so may back away.
FOOT, HORSE = unit(S, "HI", 0, 2), unit(N, "LC", 2, -2)
CHARGE = "1/attack/2"


def chase(*pieces, may_halt=True):
    return field(*(pieces or (FOOT, HORSE)), CHIEF, may_halt=may_halt)


def questions(done):
    return [decision for decision in done.asked if isinstance(decision.prompt, HaltOrGoOn)]


def planned_end(state):
    return orders(state).resolve(CHARGE).route.pose


def test_s7_5_a_charger_whose_target_backs_away_may_halt_where_it_is():
    done = give(chase(), CHARGE, answers={HaltOrGoOn: "halt"})
    (asked,) = questions(done)
    assert (asked.side, asked.prompt.enemies, asked.default) == (S, ids(2), "halt")
    # The horse backs away as the foot comes within two hexes, which is after two steps.
    assert done.state.pieces[1].hex.distance(FOOT.hex) == 2
    assert done.state.pieces[1].moved
    told = [(line.text.key, line.rule) for line in done.lines if not line.quiet]
    assert told == [("spqr-under-way", "S6.1"), ("spqr-withdrew", "S7.1"), ("spqr-halted", "S7.5")]


def test_s7_5_or_it_may_go_on_and_is_asked_only_once():
    done = give(chase(), CHARGE, answers={HaltOrGoOn: "go-on"})
    assert len(questions(done)) == len(done.said("went-on")) == 1
    assert done.state.pieces[1].pose == planned_end(chase())


@pytest.mark.parametrize(("may_halt", "horse"), [(False, "away"), (True, "stay")])
def test_s7_5_nobody_is_asked_without_the_option_or_when_the_target_stands(may_halt, horse):
    done = give(chase(may_halt=may_halt), CHARGE, answers={Withdraw: horse, TurnToMeet: "stay"})
    assert not questions(done)
    assert done.state.pieces[1].pose == planned_end(chase())


def test_s7_5_a_move_that_was_aimed_at_nobody_is_not_interrupted():
    done = give(chase(FOOT, unit(N, "LC", 2, -1)), "1/move/0,-2,0")
    assert done.said("withdrew") and not questions(done)


def test_s7_5_a_unit_that_halts_before_its_first_step_takes_no_hit_for_moving_again():
    state = chase(unit(S, "HI", 1, 0, moved=True), HORSE)
    halted = give(state, CHARGE, answers={HaltOrGoOn: "halt"}).state
    assert (where(halted, 1), hits(halted, 1)) == ((1, 0), [0])
    assert hits(give(state, CHARGE, answers={HaltOrGoOn: "go-on"}).state, 1) == [1]


def test_s7_5_skirmishers_coming_up_to_shoot_may_halt_too():
    state = chase(unit(S, "SK", 0, 2, missile="J"), HORSE)
    assert len(questions(give(state, "1/move/1,-1,0"))) == 1


def test_s7_5_a_stack_that_extends_into_the_way_changes_the_fight():
    state = field(*stack(1, 0, 0), unit(N, "HI", 2, -4), leader(N, 2, -5), may_halt=True)
    done = give(state, "3/move/1,-1,3", answers={Extend: "1,0,0", HaltOrGoOn: "halt"})
    (asked,) = questions(done)
    # It would have met only the top unit, and now meets the one beneath as well.
    assert (asked.prompt.enemies, asked.default) == (ids(2), "go-on")


LINE = [unit(S, "HI", q, 2) for q in (0, 1, 2)]
SCREEN = [unit(N, "LC", q, -2) for q in (2, 3, 4)]
ADVANCE = LinePlan((*ids(1), Pose(Hex(1, -1))))


def line_field():
    return field(*LINE, *SCREEN, leader(S, 0, 3, overall=True), may_halt=True)


def advance(answer):
    done = give(line_field(), "line-0", answers={PlanLine: ADVANCE, HaltOrGoOn: answer})
    gone = [done.state.pieces[n].hex.distance(each.hex) for n, each in enumerate(LINE, 1)]
    return done, gone


def test_s7_5_one_answer_sends_a_whole_line_on():
    done, gone = advance("all-go-on")
    assert (len(questions(done)), gone) == (1, [3, 3, 3])


def test_s7_5_one_answer_keeps_the_rest_of_a_line_and_its_leader_where_they_are():
    done, gone = advance("halt-line")
    assert (len(questions(done)), gone, where(done.state, 7)) == (1, [2, 0, 0], (0, 3))
    assert [done.state.pieces[n].moved for n in (1, 2, 3)] == [True, False, False]


def test_s7_5_otherwise_each_member_answers_for_itself():
    done, gone = advance(lambda asked: "halt" if asked.prompt.unit == 1 else "go-on")
    assert {asked.prompt.unit for asked in questions(done)} == {1, 2, 3}
    assert gone == [2, 3, 3]


@pytest.mark.parametrize("name", ["computer", "charger"])
def test_s7_5_a_program_does_not_walk_on_only_to_show_its_flank(name):
    """Its way to the horse's flank ends facing east, with heavy horse at its back."""
    state = chase(unit(S, "HC", 0, 2), HORSE, unit(N, "HC", 0, -4))
    tactic, answers = player(name, RULES), []

    def answer(decision):
        answers.append(tactic(states[-1], decision))
        return answers[-1]

    states = [give(state, "1/move/1,-2,1", answers={HaltOrGoOn: "halt"}).state]
    give(state, "1/move/1,-2,1", answers={HaltOrGoOn: answer})
    assert answers == ["halt"]


def test_the_forecast_leads_with_the_evasion_and_gives_the_odds_if_they_stand():
    state = chase()
    decision = orders(state)
    blocks = RULES.presenter.preview(state, decision, decision.resolve(CHARGE)).blocks
    assert say(blocks[0], state) == ["LC may back away first, out of reach. You could then halt."]
    odds = next(n for n, block in enumerate(blocks) if isinstance(block, Odds))
    headings = [block.text.key for block in blocks[:odds] if isinstance(block, Heading)]
    assert headings[-1] == "spqr-if-they-stand"


def test_the_forecast_against_a_phalanx_which_can_do_nothing_has_no_such_doubt():
    state = chase(FOOT, unit(N, "PH", 2, -2))
    decision = orders(state)
    said = say(RULES.presenter.preview(state, decision, decision.resolve(CHARGE)), state)
    assert not [words for words in said if "back away" in words or "If they stand" in words]


def test_the_forecast_of_a_line_leads_with_the_evasion_too():
    state = line_field()
    decision = LineMove(state, state.pieces[7], ids(1, 2, 3), None)
    first = RULES.presenter.preview(state, decision, ADVANCE).blocks[0].text
    assert (first.key, sorted(first.arguments["units"])) == ("spqr-may-evade", [4, 5, 6])


def test_the_bundled_battles_and_new_kits_let_a_mover_halt_but_an_old_map_does_not():
    for name in ("foragers", "bagradas", "cannae", "cynoscephalae"):
        assert load_scenario(name).options.may_halt
    assert RULES.recommended["may_halt"] and not RULES.options().may_halt
