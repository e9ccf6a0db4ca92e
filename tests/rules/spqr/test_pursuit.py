"""S23: horse pursues off the map, and is recalled."""

from game.common.forces import losses
from game.engine.parts import Clock, Piece
from game.rules.spqr import RULES
from game.rules.spqr.model.pieces import Deeds, Losses, Phase
from game.rules.spqr.movement.zones import faces
from game.rules.spqr.orders.recall import RideIn
from tests.rules.spqr.audit import say
from tests.rules.spqr.field import N, S, field, give, leader, melee, orders, unit, where

# The clash, the pursuit check, and the fugitive's check as it is caught.
DICE = [5, 7, 4]


def chased(*others, dice=DICE, **options):
    pieces = unit(S, "RC", 0, -6), unit(N, "LC", 0, -7, hits=4), *others
    chief = leader(S, 0, 5, overall=True)
    return melee(field(*pieces, chief, **{"off_map_pursuit": True} | options), dice)


def recall(state):
    return next(menu for menu in orders(state).menus(None) if menu.id == "recall")


def test_s23_1_the_example():
    state = chased()
    assert not state.pieces[1].in_play and not state.pieces[2].in_play
    assert state.record(Losses).points == (6, 0) and not losses(state, S, Piece)
    assert "Off in pursuit: RC." in say(RULES.presenter.situation(state), state)
    assert chased(off_map_pursuit=False).pieces[1].in_play


def test_s23_1_a_map_may_make_horse_harder_to_rein_in():
    assert chased(dice=[5, 4]).pieces[1].in_play
    assert not chased(dice=[5, 4, 4], pursuit_quality=3).pieces[1].in_play


def test_s23_1_an_officer_goes_along_but_not_the_commander():
    for overall in (False, True):
        state = chased(leader(S, 0, -6, overall=overall), dice=[1, *DICE])
        assert state.pieces[3].in_play is overall


def test_s23_1_recall_takes_a_whole_phase_of_a_later_turn():
    state = chased(leader(S, 0, -6), dice=[1, *DICE])
    assert recall(state).refusal.key == "spqr-none-to-recall"
    state = state.with_parts([Clock(3)])
    assert recall(state.with_parts([Phase(orders=1)])).refusal.key == "spqr-takes-whole-phase"
    q, r = where(state, 1)
    back = give(state, "recall", answers={RideIn: f"{q},{r + 3},3"}).state
    assert where(back, 1) == where(back, 3) == (q, -9)
    assert back.pieces[3].waiting and not back.pieces[1].spent and orders(back).forced


def test_s23_1_recalled_horse_is_sent_at_an_enemy_by_naming_him():
    state = chased(unit(N, "LI", 0, -4)).with_parts([Clock(3)])
    back = give(state, "recall", answers={RideIn: "3"}).state
    assert faces(back.pieces[1], back.pieces[3]) and 1 in back.record(Deeds).charging


def test_s23_1_the_hex_that_horse_left_by_says_so():
    state = chased()
    notes = RULES.presenter.ground(state, state.pieces[1].hex, None)
    assert "spqr-off-in-pursuit" in [note.key for note in notes]
