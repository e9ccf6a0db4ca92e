"""A9, A10 and A13: characters, walls, gates, prizes and victory."""

import pytest

from game.board import Hex, Pose, Terrain
from game.engine.ids import PieceId
from game.rules.asoiaf.characters.actions import Act, Deed, perform
from game.rules.asoiaf.combat.attacks import can_strike
from game.rules.asoiaf.combat.morale import take_hit
from game.rules.asoiaf.combat.siege import contest_prizes
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.ratings import discipline, inspired, unit_pool
from game.rules.asoiaf.model.records import Holdings, army
from game.rules.asoiaf.model.terms import Ability, Fate, Morale, Verb
from game.rules.asoiaf.movement.paths import marching
from game.rules.asoiaf.movement.terrain import engaged
from game.rules.asoiaf.setup.placements import Inside, ObjectivePlacement
from game.rules.asoiaf.turn.sequence import CharacterTurn, EndRound
from game.rules.asoiaf.turn.victory import score
from tests.bench import trial
from tests.rules.asoiaf.field import (
    ALLY,
    HERO,
    LORD_N,
    LORD_S,
    RIVAL,
    A,
    B,
    C,
    D,
    E,
    N,
    S,
    act,
    army_changed,
    changed,
    drain,
    field,
    legal,
    next_round,
    person,
    rolls,
    targets,
    thing,
    unit,
)


def do(state, *deed, faces=(), answers=None, **more):
    return trial(state, lambda battle: perform(battle, Deed(*deed, **more)), faces, answers).state


def test_a9_2_a_hero_inspires_his_unit_and_a_leader_does_not():
    def figures(*people):
        state = field(unit(A, N, "foot", 0, 0), *people)
        foot = state.pieces[A]
        return discipline(state, foot), unit_pool(state, foot, Ability.FIGHTING).kept

    one, two = (person(who, N, "champion", 0, 0) for who in (HERO, RIVAL))
    assert figures(one) == figures(one, two) == (3, 4)
    assert figures(person(HERO, N, "lord", 0, 0, "commander")) == (6, 3)


def test_a9_3_characters_move_once_attach_and_travel():
    state = field(
        unit(A, N, "foot", 0, 0),
        person(HERO, N, "champion", 0, -6),
        person(RIVAL, N, "ranger", 0, -5),
    )
    assert Hex(0, 0) in targets(state, HERO, "move") - targets(state, RIVAL, "move")
    state = do(state, HERO, Act.MOVE, to=Hex(0, 0))
    assert state.pieces[HERO].host == A and "move" not in legal(state, HERO)
    state = act(state, A, Verb.MOVE, hex=Hex(0, 2)).state
    assert state.pieces[HERO].hex == Hex(0, 2)
    assert do(next_round(state), HERO, Act.MOVE, to=Hex(1, 2)).pieces[HERO].host is None


def test_a9_3_an_action_costs_a_leader_an_order_and_a_hero_his_bonus():
    state = field(unit(A, N, "foot", 0, 0), person(HERO, N, "champion", 0, 0))
    assert army(do(state, LORD_N, Act.REST), N).orders == 3
    after = do(state, HERO, Act.REST)
    assert army(after, N).orders == 4 and not inspired(after, after.pieces[A])
    assert not legal(after, HERO)


def test_a9_3_the_step_is_one_question_a_side():
    state = field(*(person(who, N, "champion", who - 20, 0) for who in (HERO, RIVAL, ALLY)))
    assert len(drain(state, CharacterTurn(N)).asked) == 1


def test_a9_4_a_hero_rallies_without_spending_an_order():
    state = field(unit(A, N, "foot", 0, 0), person(HERO, N, "champion", 1, 0))
    state = changed(state, A, morale=Morale.ROUTED)
    assert do(state, HERO, Act.RALLY, A, faces=[4, 4, 3]).pieces[A].routed
    after = do(state, HERO, Act.RALLY, A, faces=[4, 4, 4])
    assert (after.pieces[A].morale, after.pieces[A].ordered) == ("disorganised", True)
    assert army(after, N).orders == 4


def test_a9_4_a_lone_hero_charges_and_is_struck_back():
    state = field(unit(A, S, "foot", 0, 1), person(HERO, N, "champion", 0, 0))
    after = do(state, HERO, Act.CHARGE, A, faces=[4, 4, 4, 3, 1, 1, 4, 4, 4, 3, 3])
    assert after.pieces[A].health == 15 - (5 - 3)
    assert after.pieces[HERO].health == 12 - (4 * 3 - 8)


def test_a9_4_rest():
    state = changed(field(person(HERO, N, "champion", 0, 0)), HERO, health=3, fatigue=2, injuries=1)
    after = do(state, HERO, Act.REST).pieces[HERO]
    assert (after.health, after.fatigue, after.injuries) == (7, 0, 1)


def test_a9_5_an_overrun_character_escapes_to_a_unit_or_is_taken():
    def overrun(r):
        state = field(
            unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, r), person(HERO, S, "champion", 0, 1)
        )
        assert targets(state, A, "attack") == {B}
        return act(state, A, Verb.MOVE, hex=Hex(0, 1)).state.pieces[HERO]

    assert (overrun(4).health, overrun(4).host, overrun(4).hex) == (7, B, Hex(0, 4))
    assert overrun(5).fate is Fate.CAPTURED


def castle(*placed):
    """A wall along row 0 with a gate at (3, 0), and the inside to the north."""
    ground = {(q, 0): "wall" for q in range(-12, 13)} | {(3, 0): "gate"}
    inside = thing(Inside, 50, 0, -1, area=tuple(Hex(q, -1) for q in range(-5, 6)))
    return field(*placed, inside, ground=ground)


def test_a10_1_walls_are_reached_from_inside_and_keep_melee_out():
    state = castle(
        unit(A, N, "foot", 0, 0),
        unit(B, S, "foot", 0, 1),
        unit(C, N, "foot", 2, -1),
        unit(D, N, "riders", -2, -1),
    )
    assert Hex(2, 0) in targets(state, C, "move")
    assert not any(at.r >= 0 for at in marching(state, state.pieces[D]).reach(10_000))
    assert not any(at.r <= 0 for at in marching(state, state.pieces[B]).reach(10_000))
    wall, outside = state.pieces[A], state.pieces[B]
    assert not (
        engaged(state, outside)
        or can_strike(state, wall, outside)
        or can_strike(state, outside, wall)
    )
    scaling = changed(state, B, order=Order(Verb.SCALE, hex=Hex(0, 0)))
    assert can_strike(scaling, wall, scaling.pieces[B])


@pytest.mark.parametrize("held", [False, True])
def test_a10_2_scaling(held):
    garrison = [unit(B, N, "garrison", 0, 0)] * held
    state = castle(unit(A, S, "foot", 0, 3, kit=("ladders",)), *garrison)
    state, progress = act(state, A, Verb.SCALE, hex=Hex(0, 0)).state, []
    for faces in ([4, 4, 3, 3], [1, 1, 1, 1], [2, 2, 2, 2]):
        state = act(state, A, dice=faces).state
        progress.append(state.pieces[A].climbed)
    assert progress == [2, 1, 1]
    assert trial(state, lambda b: take_hit(b, A, 15)).state.pieces[A].climbed == 0
    result = act(state, A, dice=[4, 4, 4, 3] + [1, 1, 1] * held)
    if held:
        assert rolls(result)[1].difficulty == 5 + 5
    else:
        assert (result.state.pieces[A].hex, result.state.pieces[A].order) == (Hex(0, 0), None)


def test_a10_3_progress_on_a_gate_is_shared_and_opens_it():
    state = castle(unit(A, S, "foot", 3, 1, kit=("ram",)), unit(B, S, "foot", 2, 1))
    gate = Hex(3, 0)
    state = act(state, A, Verb.BATTER, [5, 5, 5, 5, 2], hex=gate).state
    assert state.record(Holdings).battered(gate) == 3
    state = act(state, B, Verb.BATTER, [6, 6, 5], hex=gate).state
    assert state.board.terrain(gate) is Terrain.ROAD
    assert state.pieces[A].order is state.pieces[B].order is None


def test_a10_4_a_race_for_a_prize():
    state = field(
        unit(A, N, "foot", 0, -1),
        unit(B, S, "foot", 0, 1),
        thing(ObjectivePlacement, 50, 0, 0, prize=True),
    )
    for who in (A, B):
        state = act(state, who, Verb.SEIZE, hex=Hex(0, 0)).state
    state = trial(state, contest_prizes, [5, 4, 4, 3, 3, 3]).state
    assert state.record(Holdings).owner(Hex(0, 0)) is None
    state = trial(state, contest_prizes, [5, 5, 4, 5, 4, 4]).state
    assert (score(state, N), state.pieces[B].order) == (3, None)
    state = act(changed(state, A, pose=Pose(Hex(0, -5))), B, Verb.MOVE, hex=Hex(0, 0)).state
    assert state.record(Holdings).owner(Hex(0, 0)) is N


def test_a13_1_an_army_breaks_when_over_half_is_lost():
    state = field(
        *(unit(PieceId(n), N, "foot", n - 4, -3) for n in range(1, 9)),
        unit(PieceId(9), S, "foot", 0, 5),
    )
    for who in (A, B, C):
        state = changed(state, who, in_play=False, fate=Fate.DESTROYED)
    state = changed(state, D, morale=Morale.ROUTED)
    assert not drain(state, EndRound()).state.over
    assert drain(changed(state, E, side=S), EndRound()).state.winner is S


def test_a13_2_score_settles_the_last_round():
    objective = thing(ObjectivePlacement, 50, 0, 1, value=4, owner=S)
    southern = [unit(PieceId(n), S, "foot", n - 4, 6) for n in range(2, 7)]
    state = field(
        unit(A, N, "foot", 0, 0),
        *southern,
        person(HERO, S, "champion", 5, 0),
        objective,
        turn_limit=1,
    )
    assert drain(state, EndRound()).state.winner is S
    state = act(state, A, Verb.MOVE, hex=Hex(0, 2)).state
    fates = {B: Fate.DESTROYED, C: Fate.RETREATED, HERO: Fate.CAPTURED, LORD_S: Fate.KILLED}
    for who, fate in fates.items():
        state = changed(state, who, in_play=False, fate=fate)
    assert (score(state, N), score(state, S)) == (4 + 2 + 1 + 1 + 3, 0)
    drawn = drain(army_changed(state, S, payments=11), EndRound()).state
    assert drawn.over and drawn.winner is None
