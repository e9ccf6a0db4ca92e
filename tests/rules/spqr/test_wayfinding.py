from itertools import islice

import pytest

from game.engine.match import Match
from game.players.player import fight, player
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.steps import Mover, Rider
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
        assert finder.least_points(finder.start.pose, route.pose) <= route.points
        assert finder.route_to(route.pose) == route
