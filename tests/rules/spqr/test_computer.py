from game.engine.match import Match
from game.players.player import ask, player
from game.rules.spqr import RULES
from game.scenario.catalogue import load_scenario
from tests.rules.spqr.audit import audit
from tests.rules.spqr.field import N, S, field, leader, orders, unit

COMPUTER = player("computer", RULES)


def order(*pieces):
    state = field(*pieces)
    return orders(state).resolve(COMPUTER(state, orders(state)))


def test_it_goes_for_a_flank():
    move = order(unit(S, "HI", -2, 2), unit(N, "HI", 0, 0), leader(S, -2, 3))
    assert move.route.pose.hex in (*unit(N, "HI", 0, 0).pose.flank, *unit(N, "HI", 0, 0).pose.rear)


def test_it_rallies_a_fugitive_before_anything_else():
    pieces = unit(S, "HI", 0, 3, routed=True), unit(S, "HI", 1, 3), unit(N, "HI", 0, -9)
    assert order(*pieces, leader(S, 0, 4)).unit == 1


def test_its_choices_do_not_depend_on_the_seed():
    scenario = load_scenario("foragers")
    one, other = Match.start(scenario, 1), Match.start(scenario, 2)
    compared = 0
    while one.state.agrees_with(other.state) and one.pending.prompt == other.pending.prompt:
        answer = ask(COMPUTER, one.state, one.pending)
        assert ask(COMPUTER, other.state, other.pending) == answer
        one.answer(answer)
        other.answer(answer)
        compared += 1
    assert compared > 1


def test_it_beats_the_random_player_from_either_side():
    scenario = load_scenario("foragers")
    assert audit(scenario, 1, ("computer", "random")).state.winner is N
    assert audit(scenario, 1, ("random", "computer")).state.winner is S
