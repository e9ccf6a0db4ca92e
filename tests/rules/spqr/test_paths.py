from itertools import islice

import pytest

from game.board import Hex, Pose, turns_between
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


def test_the_indexes_of_who_stands_where_keep_up_with_a_battle():
    match = Match.start(load_scenario("foragers"), 1)
    for _ in fight(match, [player("random", match.scenario.rules, 1)] * 2):
        state, expected = match.state, ({}, {})
        for piece in state.pieces.values():
            for at in piece.pose.hexes if piece.in_play else ():
                expected[piece.side][at] = (*expected[piece.side].get(at, ()), piece.id)
        assert state.presence == expected


@pytest.mark.parametrize("radius", [0, 1, 2, 5, 12])
def test_the_hexes_near_one_are_the_same_however_they_are_sought(radius):
    among, centre = dict.fromkeys(Hex(0, 0).within(7)[::3]), Hex(2, -1)
    expected = {at for at in among if at.distance(centre) <= radius}
    assert set(centre.near(among, radius)) == expected


def test_no_destination_is_closer_to_a_goal_out_of_reach_than_the_nearest():
    state = Match.start(load_scenario("cynoscephalae"), 1).state
    for unit in {unit.kind: unit for unit in state.all(Unit)}.values():
        mover = Mover(state, unit.stack)
        goal = unit.pose.at(unit.hex.step(unit.pose.facing, mover.allowance + 1))

        def miss(pose, goal=goal):
            turns = abs(turns_between(pose.facing, goal.facing))
            return 2 * pose.hex.distance(goal.hex) + 3 * turns

        best = min(map(miss, [unit.pose, *(route.pose for route in mover.destinations)]))
        assert miss((mover.nearest(goal) or mover.start).pose) == best
