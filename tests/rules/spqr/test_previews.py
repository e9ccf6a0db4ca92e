"""What a player is told before he chooses."""

import re

from game.engine.translation import Words
from game.rules.spqr import RULES
from game.rules.spqr.movement.reactions import TurnToMeet
from tests.battles import finished
from tests.rules.spqr.field import N, S, field, give, leader, orders, stack, unit


def test_a_stacks_attack_says_that_it_takes_two_orders():
    state = field(*stack(1, 0, 3), unit(N, "HI", 0, 0), leader(S, 0, 4, initiative=5))
    decision = orders(state)
    first = RULES.presenter.preview(state, decision, decision.resolve("1/attack/3")).blocks[0]
    assert Words()(first.text, state) == "A stack takes 2 orders, of the 5 left."


def test_keeping_a_flank_to_the_enemy_is_weighed_in_hits_against_turning():
    state = field(unit(N, "HI", 0, 0), unit(S, "HI", 0, 3, f=1), leader(N, 0, -1))
    moved = give(state, "1/move/0,2,3")
    asked = next(d for d in moved.asked if isinstance(d.prompt, TurnToMeet))
    blows = {}
    for _, option in asked.options():
        note = RULES.presenter.odds(moved.state, asked, option.value)
        said = re.fullmatch(r"(\w+): .*?([\d.]+)( hits)? if charged", Words()(note, moved.state))
        blows[said[1]] = float(said[2])
        assert "si cargan" in Words("es")(note, moved.state)
    assert blows["flank"] > blows["front"] > 0


def test_nobody_is_next_to_act_in_a_finished_battle():
    chips = RULES.presenter.situation(finished("foragers").state).order_of_play
    assert chips and not any(chip.due for chip in chips)
