"""S22: elephants' escorts, and the lanes that foot opens to them."""

from game.rules.spqr import RULES
from game.rules.spqr.combat.missiles import aim
from game.rules.spqr.combat.shock.lanes import OpenLanes
from game.rules.spqr.combat.shock.pairings import pairings_of
from game.rules.spqr.model.pieces import Deeds
from game.rules.spqr.model.terms import Ammo
from game.rules.spqr.turn.sequence import Reckoning
from tests.bench import trial
from tests.rules.spqr.audit import say
from tests.rules.spqr.field import N, S, field, give, hits, ids, leader, shock, unit, where


def approached(dice, **elephant):
    pieces = unit(S, "LI", 0, 1), unit(N, "EL", 0, -1, missile="MJ", **elephant), leader(S, 0, 3)
    return give(field(*pieces, elephant_screens=True), "1/move/0,0,0", dice, {}).state


def test_s22_1_the_example_of_a_screen():
    assert hits(approached([4, 3]), 1) == [1]


def test_s22_1_the_screen_has_its_own_missiles_and_reloads():
    state = approached([9], ammo=Ammo.NONE)
    assert state.pieces[2].screen is Ammo.LOW
    assert approached([4, 5], screen=Ammo.LOW).pieces[2].screen is Ammo.NONE
    state = field(unit(N, "EL", 0, 0, screen=Ammo.NONE), elephant_screens=True)
    assert trial(state, Reckoning().run).state.pieces[1].screen is Ammo.FULL


def test_s22_1_the_screen_takes_no_order_to_shoot():
    state = field(unit(N, "EL", 0, -1), unit(S, "LI", 0, 0), elephant_screens=True)
    assert aim(state, *state.pieces.values()).key == "spqr-no-missile"


def charge(*others, **legion):
    pieces = unit(S, "EL", 0, 0), unit(N, "LG", 0, -1, tq=7, **legion), leader(S, 0, 3)
    return field(*pieces, *others, pass_through=True, engaged=True)


def test_s22_2_the_example_of_lanes():
    done = shock(charge(), [0, 7, 9, 4], by=3, charging=(1,))
    assert hits(done.state, 1, 2) == [1, 3]
    assert where(done.state, 1) in ((0, -2), (1, -2))
    assert done.state.pieces[1].pose.facing == 0 and not done.state.pieces[2].engaged


def test_s22_2_foot_may_stand_instead_and_sees_both_odds():
    done = shock(charge(), [0, 7, 9], by=3, charging=(1,), answers={OpenLanes: "no"})
    assert hits(done.state, 1, 2) == [2, 4] and where(done.state, 1) == (0, 0)
    state = charge().with_parts([Deeds(charging=ids(1))])
    said = say(RULES.presenter.preview(state, done.asked[-1], None), state)
    assert {"If it opens lanes", "If it stands"} <= set(said)


def test_s22_2_there_are_no_lanes_without_room_behind_or_with_a_second_target():
    for others in ([unit(N, "LG", 0, -2), unit(N, "LG", 1, -2)], [unit(N, "LG", 1, -1)]):
        state = charge(*others).with_parts([Deeds(charging=ids(1))])
        assert not pairings_of(state, [ids(1, 2)])[0].lanes
