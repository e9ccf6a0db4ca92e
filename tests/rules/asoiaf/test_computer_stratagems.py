"""The computer's rarer orders, its engines, and its play to the plot. North is the computer."""

import pytest

from game.board import Hex
from game.common.plot.placements import Exit
from game.engine.match import Match
from game.engine.parts import Clock
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.terms import Morale, Verb
from game.rules.asoiaf.orders.engine_step import EngineStep
from game.rules.asoiaf.setup.placements import Lands, ObjectivePlacement
from game.rules.asoiaf.tactics.computer import computer
from game.scenario.catalogue import load_scenario
from tests.rules.asoiaf.field import (
    LORD_N,
    A,
    B,
    C,
    D,
    E,
    N,
    S,
    changed,
    field,
    person,
    thing,
    unit,
)
from tests.rules.asoiaf.test_computer import CASTLE, GATE, WALL, ahead, late, orders

READY = Order(Verb.READY)
SPENT = {"health": 0, "marks": 1, "morale": Morale.DISORGANISED}
WAY_OUT = tuple(Hex(q, 11) for q in (-6, -5, -4))


def led(*placed, **more):
    marshal = person(LORD_N, N, "marshal", 2, -3, "commander")
    return late(field(*placed, marshal, advanced_orders=True, siege_engines=True, **more))


def way_out(side, **more):
    return thing(Exit, 60, *WAY_OUT[0], area=WAY_OUT, side=side, needed=1, **more)


def test_it_suppresses_a_shaken_unit_whose_armour_its_arrows_would_not_pierce():
    armies = unit(A, N, "archers", 0, 0), unit(B, S, "men_at_arms", -3, 6)
    state = late(field(*armies, ground={(-3, 6): "woods"}))
    assert orders(state)[A].verb is not Verb.SUPPRESS
    shaken = changed(state, B, morale=Morale.DISORGANISED, marks=3)
    assert orders(shaken)[A] == Order(Verb.SUPPRESS, B)


def test_it_forces_an_enemy_off_an_objective_only_when_time_is_short():
    hill = thing(ObjectivePlacement, 51, 0, 1, owner=S)
    state = field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, 1), hill, turn_limit=12)
    assert orders(late(state))[A].verb is not Verb.FORCE_BACK
    assert orders(state.with_parts([Clock(12)]))[A] == Order(Verb.FORCE_BACK, B)


def test_two_units_on_one_enemy_close_a_pincer():
    armies = unit(A, N, "men_at_arms", 0, 0), unit(C, N, "men_at_arms", 1, 0)
    given = orders(led(*armies, unit(B, S, "foot", 0, 1)))
    assert Verb.PINCER in {order.verb for order in given.values()}


def test_a_unit_that_is_attacking_already_envelops():
    state = led(unit(A, N, "men_at_arms", 0, 0), unit(B, S, "foot", 0, 1))
    state = changed(changed(state, A, order=Order(Verb.ATTACK, B)), B, **SPENT)
    assert orders(changed(state, B, health=9))[A] == Order(Verb.ENVELOP, B)


def test_it_drives_an_enemy_onto_a_friend_who_stands_ready():
    armies = unit(A, N, "foot", 0, 0), unit(C, N, "men_at_arms", 0, 3, facing=0)
    state = changed(led(*armies, unit(B, S, "spears", 0, 1)), C, order=READY, ordered=True)
    assert orders(state)[A] == Order(Verb.HAMMER_AND_ANVIL, B, partner=C)


@pytest.mark.parametrize(("ours", "verb"), [("men_at_arms", Verb.BLITZ), ("knights", Verb.TRAMPLE)])
def test_it_runs_through_an_enemy_who_is_beyond_a_charge(ours, verb):
    state = changed(led(unit(A, N, ours, 0, -2), unit(B, S, "levy", 0, 3)), B, health=4)
    assert orders(state)[A].verb is verb


def test_it_splits_its_dice_between_two_who_are_at_their_last():
    armies = unit(B, S, "spears", 0, 1), unit(D, S, "spears", -1, 1)
    state = changed(led(unit(A, N, "men_at_arms", 0, 0), *armies), A, order=READY)
    assert orders(changed(changed(state, B, **SPENT), D, **SPENT))[A].verb is Verb.SPLIT_ATTACK


def test_it_probes_cover_while_an_enemy_is_unaccounted_for():
    armies = unit(A, N, "men_at_arms", 0, 0), unit(B, S, "woodsmen", -5, 9, may_hide=True)
    state = ahead(led(*armies, ground={(0, 2): "marsh", (-5, 9): "woods"}))
    assert orders(state)[A] == Order(Verb.PROBE)
    assert orders(changed(state, B, hidden=False))[A].verb is not Verb.PROBE


def test_it_reforms_two_spent_units_if_the_army_can_spare_one():
    pair = unit(A, N, "foot", 0, 0), unit(C, N, "foot", 1, 0), unit(B, S, "foot", -5, 11)
    rest = [unit(10 + n, N, "foot", n, -6) for n in range(4)]
    for others, reforms in ((rest, True), ([], False)):
        state = changed(changed(ahead(led(*pair, *others)), A, health=2), C, **SPENT, ordered=True)
        assert (orders(state)[A] == Order(Verb.REFORM, C)) is reforms


def test_it_burns_the_village_that_it_stands_in():
    armies = unit(A, N, "foot", 0, 0), unit(B, S, "foot", -5, 11)
    state = led(*armies, thing(Lands, 52, 0, 0, owner=S), ground={(0, 0): "village"})
    assert orders(state)[A] == Order(Verb.SLASH_AND_BURN)


def test_miners_sap_and_a_trebuchet_stays_to_finish_the_gate():
    armies = unit(A, N, "miners", 2, 3), unit(C, N, "miners", 0, -4, engine="trebuchet")
    state = led(*armies, unit(B, S, "foot", -4, 8), CASTLE, ground=WALL)
    given = orders(state)
    assert given[A].verb is Verb.SAP and given[C].hex is None
    decision = EngineStep(state, N)
    assert decision.resolve(computer(state, decision)).hex == GATE


def test_foot_that_await_an_attack_step_to_the_top_of_a_slope():
    slope = {((q - dq, 2), (q, 1)): "slope" for q in range(-10, 11) for dq in (0, 1)}
    armies = unit(A, N, "foot", 0, 0), unit(B, S, "foot", -5, 10)
    assert orders(ahead(field(*armies, hexsides=slope)))[A].hex.r == 1


def test_only_as_many_as_are_needed_run_for_an_exit():
    armies = unit(A, N, "riders", 0, 0), unit(C, N, "foot", 2, 0), unit(B, S, "foot", 9, 3)
    given = orders(field(*armies, way_out(N)))
    assert given[A].verb is Verb.SPRINT and given[A].hex in WAY_OUT
    assert given[C].hex not in WAY_OUT


def test_wagons_form_column_and_their_escort_goes_ahead():
    armies = unit(A, N, "wagons", 3, -6), unit(C, N, "foot", 5, -7), unit(B, S, "foot", 6, 9)
    state = field(*armies, way_out(N, only=("wagons",)))
    given = orders(state)
    assert given[A] == Order(Verb.FORMATION, formation="column") and given[C].hex.r > -6
    assert orders(changed(state, A, formation="column"))[A].hex in WAY_OUT


def test_it_heads_off_a_runner_and_strikes_it_before_its_escort():
    convoy = unit(B, S, "wagons", 0, 1), way_out(S, only=("wagons",))
    goal = orders(field(unit(A, N, "foot", 3, 9), *convoy))[A].hex
    assert goal.distance(WAY_OUT[1]) < Hex(0, 1).distance(WAY_OUT[1]) and goal.q < 0
    melee = field(unit(E, N, "foot", 0, 0), unit(A, S, "foot", -1, 1), *convoy)
    assert orders(melee)[E] == Order(Verb.ATTACK, B)


def test_its_ambush_follows_the_seed():
    scenario = load_scenario("heron-ford")

    def ambush(seed):
        match = Match.start(scenario, seed)
        return computer(match.state.view(N), match.pending)

    assert ambush(1) == ambush(1) and len({ambush(seed) for seed in range(4)}) == 4
