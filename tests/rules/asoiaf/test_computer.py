"""The computer's habits, each on a small position. North is the computer unless a test says so."""

from dataclasses import replace

import pytest

from game.board import Arc, Hex, Pose
from game.engine.events import after
from game.engine.match import Match, opening_state
from game.engine.parts import Clock
from game.players.player import ask
from game.rules.asoiaf.characters.menus import CharacterStep
from game.rules.asoiaf.characters.parley.opening import ParleyOpened, WhatToSeek, parley
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.terms import Morale, Verb
from game.rules.asoiaf.movement.terrain import ground
from game.rules.asoiaf.orders.menus import GiveOrder
from game.rules.asoiaf.setup.placements import Inside, ObjectivePlacement
from game.rules.asoiaf.setup.secret_deployment import Deploy
from game.rules.asoiaf.tactics.computer import computer
from game.scenario.catalogue import load_scenario
from tests.bench import trial
from tests.rules.asoiaf.field import (
    HERO,
    RIVAL,
    A,
    B,
    C,
    D,
    E,
    F,
    N,
    S,
    army_changed,
    changed,
    field,
    person,
    thing,
    unit,
)

# A wall along row 4 with a gate in it, and South's castle behind.
GATE = Hex(-2, 4)
WALL = {(q, 4): "gate" if q == GATE.q else "wall" for q in range(-14, 11)}
CASTLE = thing(
    Inside, 50, 0, 5, area=tuple(Hex(q, r) for q in range(-20, 12) for r in range(5, 13))
)


def orders(state, side=N):
    """What it tells each unit in a round, were every order accepted but not yet carried out."""
    given = {}
    while True:
        decision = GiveOrder(state.view(side), side)
        command = decision.resolve(computer(state.view(side), decision))
        if command is None:
            return given
        given[command.unit] = command.order
        state = changed(state, command.unit, order=command.order, ordered=True)


def deed(state):
    decision = CharacterStep(state.view(N), N)
    return decision.resolve(computer(state.view(N), decision))


def ahead(state, side=N, points=3):
    return army_changed(state, side, payments=points)


def late(state):
    return state.with_parts([Clock(6)])


def test_it_runs_into_a_line_just_beyond_a_charge():
    army = [unit(who, N, "foot", q, -6) for who, q in ((A, 0), (C, 3), (D, 6))]
    goals = [order.hex for order in orders(field(*army, unit(B, S, "foot", -3, 6))).values()]
    assert len(set(goals)) == 3 and {at.distance(Hex(-3, 6)) for at in goals} == {6}
    assert all(min(at.distance(other) for other in goals if other != at) <= 2 for at in goals)


def test_horse_wait_for_the_foot_but_not_for_ever():
    state = field(unit(A, N, "knights", 0, 0), unit(C, N, "foot", 4, -9), unit(B, S, "foot", -2, 5))
    assert orders(state)[A].verb is not Verb.CHARGE
    assert orders(late(state))[A].verb is Verb.CHARGE


def test_it_goes_round_a_unit_that_is_set_and_charges_its_flank():
    state = late(field(unit(A, N, "riders", 0, 0), unit(B, S, "foot", -3, 6)))
    state = changed(state, B, order=Order(Verb.SET_FOR_CHARGE))
    order, foe = orders(state)[A], state.pieces[B]
    assert order.verb is Verb.SPRINT and foe.pose.arc_toward(order.hex) is not Arc.FRONT
    assert orders(changed(state, A, pose=Pose(order.hex)))[A].verb is Verb.CHARGE


def test_it_turns_to_an_enemy_on_its_flank_or_behind_it():
    state = ahead(field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, -1, facing=3)))
    assert Hex(0, -1) in Pose(Hex(0, 0), orders(state)[A].facing).front
    state = ahead(field(unit(A, N, "foot", 0, 0), unit(B, S, "riders", 7, 0)))
    state = changed(state, A, order=Order(Verb.SET_FOR_CHARGE))
    assert orders(state)[A].verb is Verb.SET_FOR_CHARGE
    assert not orders(changed(state, A, pose=Pose(Hex(0, 0), 1)))


def test_it_leaves_a_shield_wall_when_it_must_attack():
    state = late(field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", -2, 4)))
    state = changed(state, A, formation="shield_wall", order=Order(Verb.READY))
    assert orders(ahead(state, S))[A] == Order(Verb.FORMATION, formation="battle")
    assert A not in orders(changed(ahead(state), B, pose=Pose(Hex(-4, 9))))


def test_archers_walk_into_range_and_step_out_of_a_melee():
    state = field(unit(A, N, "archers", 3, -6), unit(B, S, "foot", -3, 7))
    assert orders(changed(state, A, order=Order(Verb.READY)))[A] == Order(Verb.ATTACK, B)
    assert orders(changed(state, B, pose=Pose(Hex(3, -5))))[A].verb is Verb.WITHDRAW


def test_it_does_not_sit_on_a_lead_while_it_is_shot_at():
    state = ahead(late(field(unit(A, N, "foot", 0, 0), unit(B, S, "archers", -4, 9))))
    assert orders(state)[A].hex.distance(Hex(-4, 9)) <= 5
    assert orders(changed(state, B, gear="infantry"))[A].verb is Verb.READY


def test_it_rallies_first_and_rests_only_out_of_bowshot():
    state = ahead(
        field(unit(A, N, "foot", 0, 0), unit(C, N, "foot", 2, 0), unit(B, S, "foot", -4, 9))
    )
    state = changed(changed(state, A, health=4), C, morale=Morale.ROUTED)
    assert [order.verb for order in orders(state).values()] == [Verb.RALLY, Verb.REGROUP]
    assert orders(changed(state, B, gear="archers"))[A].verb is not Verb.REGROUP


def test_it_strikes_a_broken_enemy_before_he_can_be_reorganised():
    state = changed(
        field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, 1)), A, order=Order(Verb.READY)
    )
    assert Verb.READY not in {order.verb for order in orders(state).values()}
    assert orders(changed(state, B, health=0, morale=Morale.DISORGANISED))[A].verb is Verb.READY


def test_it_takes_an_open_objective_but_sends_nobody_through_the_enemy():
    def sent(q, r):
        goal = thing(ObjectivePlacement, 51, q, r, owner=S, value=5)
        state = field(unit(A, N, "foot", 3, -6), unit(B, S, "foot", -2, 4), goal)
        return orders(state)[A].hex == goal.hex

    assert sent(7, -5) and not sent(-4, 8)


def test_it_keeps_to_an_objective_that_it_guards():
    state = field(
        unit(A, N, "foot", 0, 0),
        unit(B, S, "foot", -2, 4),
        thing(ObjectivePlacement, 51, 0, 0, owner=N),
    )
    assert orders(state)[A].verb is Verb.SET_FOR_CHARGE


def test_it_waits_behind_friends_at_a_ford():
    river = {(q, 0): "ford" if q in (0, 9) else "water" for q in range(-12, 13)}
    armies = unit(A, N, "foot", 0, 0), unit(C, N, "foot", 0, -1), unit(B, S, "foot", 0, 1)
    state = changed(late(field(*armies, ground=river)), C, order=Order(Verb.ATTACK, B))
    assert orders(state)[C].verb is Verb.READY


def siege(*placed):
    return ahead(field(*placed, unit(B, S, "garrison", -5, 8), CASTLE, ground=WALL), S)


def test_rams_go_to_the_gate_and_each_ladder_to_its_own_stretch():
    ladders = [unit(who, N, "foot", q, 2, kit=("ladders",)) for who, q in ((C, 3), (D, 4))]
    given = orders(siege(unit(A, N, "sappers", -1, 2, kit=("ram",)), *ladders))
    assert given[A] == Order(Verb.BATTER, hex=GATE)
    assert given[C].verb is given[D].verb is Verb.SCALE and given[C].hex != given[D].hex


def test_a_unit_at_the_top_of_its_ladders_stays_on_them():
    state = siege(unit(A, N, "foot", 3, 3, kit=("ladders",)), unit(E, S, "garrison", 3, 4))
    assert not orders(changed(state, A, order=Order(Verb.SCALE, hex=Hex(3, 4)), climbed=3))


def test_a_defender_goes_to_meet_the_ladders():
    state = siege(unit(A, N, "foot", 3, 3), unit(E, S, "garrison", 1, 4))
    state = changed(state, A, order=Order(Verb.SCALE, hex=Hex(3, 4)))
    assert orders(state, S)[E] == Order(Verb.MOVE, hex=Hex(3, 4))


def test_horse_wait_out_of_bowshot_until_the_gate_is_down():
    goal = orders(siege(unit(A, N, "riders", 4, -3), unit(F, S, "archers", 0, 4)))[A].hex
    assert goal.distance(Hex(0, 4)) > 10


def test_a_hero_joins_the_archers_who_are_shooting():
    army = unit(A, N, "longbows", 0, 0), unit(C, N, "foot", 2, 0)
    assert deed(
        field(*army, unit(B, S, "foot", -4, 9), person(HERO, N, "champion", 1, -1))
    ).to == Hex(0, 0)


def test_a_stranded_character_makes_for_his_army():
    state = field(
        unit(A, N, "foot", 6, -6), unit(B, S, "foot", -6, 6), person(HERO, N, "captain", 6, 4)
    )
    assert deed(state).to.distance(Hex(6, -6)) == 6


@pytest.mark.parametrize(("speaker", "lies"), [("sellsword", True), ("envoy", False)])
def test_it_deceives_only_with_a_better_liar(speaker, lies):
    state = field(
        person(HERO, N, speaker, 0, 0, status=4), person(RIVAL, S, "captain", 0, 2, status=1)
    )
    opened = after(state, ParleyOpened(HERO, RIVAL))
    speech = {WhatToSeek: lambda decision: computer(opened, decision)}
    result = trial(state, lambda battle: parley(battle, HERO, RIVAL), [1] * 5, speech)
    assert result.said("declared")[0]["deceitful"] is lies


def test_it_lays_its_ambush_in_cover_on_its_own_bank():
    view = opening_state(load_scenario("heron-ford")).view(N)
    decision = Deploy(view, N)
    plan = decision.resolve(computer(view, decision))
    river = min(at.r for at, cell in view.board.cells.items() if cell.terrain == "ford")
    assert all(post.hides and ground(view, post.hex).conceals for post in plan.posts)
    assert all(post.hex.r < river for post in plan.posts) and plan != decision.default


def test_its_choices_depend_on_neither_the_seed_nor_a_hidden_enemy():
    """South is the computer. Both battles throw the same faces, which hide all four of North."""

    def choices(seed, shift):
        match = Match.start(load_scenario("heron-ford"), seed, dice=[6] * 10 + [1] * 5 + [6] * 400)
        plan = match.pending.default
        moved = plan.posts[1]
        match.answer(plan.having(replace(moved, hex=moved.hex.step(4, shift + 1))))
        answers = []
        while match.state.turn < 3:
            decision = match.pending
            answer = (
                ask(computer, match.state, decision) if decision.side is S else decision.default
            )
            answers.append(answer)
            match.answer(answer)
        assert match.state.pieces[moved.unit].hidden
        return answers

    first = choices(1, 0)
    assert sum("/" in answer for answer in first) >= 8
    assert first == choices(2, 0) == choices(1, 1)


def test_it_deploys_when_the_best_objective_is_a_gate():
    lurker = unit(A, N, "woodsmen", 0, 0, may_hide=True)
    armies = lurker, unit(C, N, "foot", 2, 0), unit(B, S, "foot", -4, 9)
    view = field(
        *armies, thing(ObjectivePlacement, 51, *GATE), ground=WALL | {(0, 0): "woods"}
    ).view(N)
    decision = Deploy(view, N)
    assert decision.resolve(computer(view, decision)).of(A).hides
