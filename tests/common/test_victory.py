"""The order in which the ways to end a battle are tried, and how objectives change hands."""

import pytest

from game.common.turns import end_turn
from game.common.victory import Ending, Nearness, Victory
from game.engine.parts import Clock
from game.engine.text import Text
from game.rules.asoiaf.model.terms import Morale
from game.rules.asoiaf.setup.placements import ObjectivePlacement
from game.rules.asoiaf.turn.objectives import CAPTURE
from game.rules.asoiaf.turn.victory import VICTORY
from tests.bench import trial
from tests.rules.asoiaf.field import A, B, N, S, changed, field, thing, unit


class Counted(Victory):
    def __init__(self, lost):
        self.lost = lost

    def losses(self, state, side):
        return Nearness(self.lost[side], 5)

    def one_beaten(self, state, loser):
        return Ending(loser.enemy, Text("one"), "")

    def both_beaten(self, state):
        return Ending(None, Text("both"), "")

    def out_of_time(self, state):
        return Ending(None, Text("time"), "")


@pytest.mark.parametrize(
    ("lost", "turn", "expected"),
    [
        ((4, 4), 11, None),
        ((4, 4), 12, Ending(None, Text("time"), "")),
        ((5, 4), 12, Ending(S, Text("one"), "")),
        ((0, 9), 1, Ending(N, Text("one"), "")),
        ((5, 6), 12, Ending(None, Text("both"), "")),
    ],
)
def test_a_defeat_comes_before_the_turn_limit(lost, turn, expected):
    assert Counted(lost).ending(field(turn_limit=12).with_parts([Clock(turn)])) == expected


def ended(state):
    async def rule(battle):
        end_turn(battle, VICTORY, CAPTURE)

    return trial(state, rule)


def on_the_objective():
    armies = unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, 5)
    return field(*armies, thing(ObjectivePlacement, 51, 0, 0, owner=S), turn_limit=12)


def test_an_objective_taken_in_the_last_turn_counts():
    assert ended(on_the_objective().with_parts([Clock(12)])).state.winner is N


@pytest.mark.parametrize("unable", [{"hidden": True}, {"morale": Morale.DISORGANISED}])
def test_a_hidden_or_shaken_unit_takes_no_objective(unable):
    result = ended(changed(on_the_objective(), A, **unable))
    assert [len(CAPTURE.held_by(result.state, side)) for side in (N, S)] == [0, 1]
    assert not result.lines
