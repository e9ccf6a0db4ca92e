"""S18: column of march."""

from game.engine.ids import PieceId
from game.rules.spqr.movement.reactions import may_turn
from game.rules.spqr.movement.withdrawal import withdrawals
from game.rules.spqr.orders.line_move import LinePlan, PlanLine
from tests.rules.spqr.field import (
    BROKEN,
    HILL,
    N,
    S,
    field,
    give,
    hits,
    leader,
    melee,
    moves,
    refusal,
    unit,
    where,
)

CHIEF = leader(S, 0, 2, overall=True)


def test_s18_1_forming_column_costs_the_last_point():
    state = field(unit(S, "HI", 0, 0), CHIEF, column=True)
    assert "0,-5,0" in moves(state) and "0,-5,0" not in moves(state, name="column")
    after = give(state, "1/column/0,-4,0").state.pieces[1]
    assert (after.column, after.tq, after.hex) == (True, 4, (0, -4))
    assert give(state, "1/reform").state.pieces[1].column


def test_s18_1_a_column_is_faster_turns_freely_and_minds_the_ground_less():
    ground = {(0, -1): HILL, (0, 1): BROKEN}
    state = field(unit(S, "HI", 0, 0, column=True), CHIEF, ground=ground, column=True)
    found = moves(state)
    assert (found["0,-1,0"], found["6,0,1"]) == ((2, 0), (6, 0))
    phalanx = moves(field(unit(S, "PH", 0, 0, column=True), CHIEF, column=True))
    assert (phalanx["0,-6,0"], phalanx["0,0,5"]) == ((6, 0), (1, 0))
    marched = give(field(unit(S, "PH", 0, 0, column=True), CHIEF, column=True), "1/move/0,-6,0")
    assert hits(marched.state, 1) == [0]


def test_s18_1_who_may_not_form_it():
    assert refusal(field(unit(S, "HI", 0, 0, hits=4), CHIEF, column=True), 1, "reform")
    held = field(unit(S, "HI", 0, 0), unit(N, "HI", 0, -1), CHIEF, column=True)
    assert refusal(held, 1, "reform") == "no-reforming-in-zone"


def test_s18_1_a_column_neither_fights_nor_reacts_nor_mixes():
    column = unit(S, "LI", 0, 0, missile="J", column=True)
    state = field(column, unit(N, "PH", 0, -2, ma=2), unit(S, "MI", 0, 1), CHIEF, column=True)
    column, enemy = state.pieces[1], state.pieces[2]
    assert refusal(state, 1, "fire") == "condition-column" and not column.shocks
    assert not withdrawals(state, column, enemy)
    assert not may_turn(state, column, unit(N, "HI", 0, -1), enemy.pose)
    assert moves(state, 3).get("0,-1,0", (9, 0))[0] > 2


def test_s18_1_the_example_of_a_column_caught():
    state = field(unit(S, "HI", 0, 0), unit(N, "HI", 0, -1, tq=7, column=True), column=True)
    assert melee(state, [0, 6, 3], charging=True).pieces[2].routed
    after = melee(state, [0, 0, 3, 0], charging=True).pieces[2]
    # Four hits put it on the brink, where it sheds one. It then deploys for another.
    assert (after.column, after.hits) == (False, 4)


def test_s18_1_a_line_deploys_together():
    line = [unit(S, "HI", q, 0, column=True) for q in range(3)]
    state = field(*line, CHIEF, column=True)
    guide = PieceId(1), line[0].pose.at(line[0].hex._replace(r=-5))
    after = give(state, "line-0", answers={PlanLine: LinePlan(guide, column=False)}).state
    assert [(where(after, n), after.pieces[n].column) for n in (1, 3)] == [
        ((0, -5), False),
        ((2, -5), False),
    ]
