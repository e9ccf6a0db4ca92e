from game.board import Cell, Hex, Terrain
from game.common.terrain import step_costs
from game.engine.parts import Clock, Earthworks
from game.engine.state import State
from game.rules import rule_set
from tests.bench import open_field, scenario_of

HERE, HILL, POND, PLAIN = Hex(0, 0), Hex(1, 0), Hex(0, 1), Hex(-1, 0)


def field():
    board = open_field(2, {HILL: Cell(elevation=1), POND: Cell(Terrain.WATER)})
    sides = ({"withdrawal_level": 1},) * 2
    return State(scenario_of(rule_set("spqr"), (), board, sides=sides), board)


def price(state, start, to, per_level):
    if state.board.terrain(to) is Terrain.WATER:
        return None
    return per_level * max(0, state.board.elevation(to) - state.board.elevation(start))


def test_a_step_costs_by_both_its_hexes_and_by_who_pays():
    state = field()
    assert step_costs(state, price, 3)[HERE][HILL] == 3
    assert step_costs(state, price, 3)[HILL][HERE] == 0
    assert step_costs(state, price, 5)[HERE][HILL] == 5


def test_no_step_leads_into_closed_ground_or_off_the_map():
    state = field()
    costs = step_costs(state, price, 1)
    assert list(costs[HERE]) == [at for at in HERE.neighbours if at != POND]
    assert all(to in state.board for at in state.board.cells for to in costs[at])


def test_costs_outlive_an_event_but_not_a_change_of_terrain():
    state = field()
    before = step_costs(state, price, 1)
    assert PLAIN in before[HERE]
    assert step_costs(state.with_parts([Clock(2)]), price, 1) is before
    flooded = state.with_parts([Earthworks(((PLAIN, Terrain.WATER),))])
    assert PLAIN not in step_costs(flooded, price, 1)[HERE]
    assert PLAIN in step_costs(state, price, 1)[HERE]
