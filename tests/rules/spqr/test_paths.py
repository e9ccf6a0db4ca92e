from itertools import islice

import pytest

from game.board import Pose
from game.engine.match import Match
from game.players.player import fight, player
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.rides import Rider
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.orders.command import command_area, in_range
from game.scenario.catalogue import load_scenario


@pytest.mark.parametrize("name", ["foragers", "cynoscephalae"])
def test_the_search_for_one_pose_finds_the_route_that_the_whole_reach_lists(name):
    match = Match.start(load_scenario(name), 1)
    list(islice(fight(match, [player("charger", match.scenario.rules)] * 2), 40))
    state = match.state
    sample = {(unit.side, unit.kind, unit.hits > 0): unit for unit in state.all(Unit)}
    finders = [Mover(state, unit.stack) for unit in sample.values()]
    finders.append(Rider(state, state.all(Leader)[0]))
    listed = [(finder, route) for finder in finders for route in finder.destinations[::7]]
    assert len(listed) > 100
    for finder, route in listed:
        assert finder.least_points_to(route.pose)(finder.start.pose) <= route.points
        assert finder.route_to(route.pose) == route


def test_s5_2_a_unit_is_in_range_just_when_the_leader_s_area_holds_it():
    match = Match.start(load_scenario("bagradas"), 1)
    list(islice(fight(match, [player("charger", match.scenario.rules)] * 2), 250))
    state, cut_off = match.state, 0
    for leader in state.all(Leader):
        area = command_area(state, leader)
        for at in state.board.within(leader.hex, leader.range + 1):
            assert in_range(state, leader, Pose(at)) == (at in area)
            cut_off += at not in area and at.distance(leader.hex) <= leader.range
    assert cut_off > 50
