"""A6 and A7: attacks, damage and morale."""

from dataclasses import replace

import pytest

from game.board import Cell, Edge, Hex, Layout, Pose
from game.engine.match import opening_state
from game.rules.asoiaf.characters.wounds import HowToSoak
from game.rules.asoiaf.combat.assault import attack
from game.rules.asoiaf.combat.attacks import Blow, blow_pool, can_shoot
from game.rules.asoiaf.combat.morale import fall, take_hit
from game.rules.asoiaf.model.dice import ranked
from game.rules.asoiaf.model.ratings import discipline, move_m, unit_pool
from game.rules.asoiaf.model.terms import Ability, Fate, Morale, Verb
from game.rules.asoiaf.orders.command import budget
from game.rules.asoiaf.turn.victory import score
from tests.bench import open_field, trial
from tests.rules.asoiaf.field import (
    HERO,
    RIVAL,
    A,
    B,
    C,
    D,
    N,
    S,
    act,
    changed,
    field,
    legal,
    next_round,
    person,
    scenario,
    shape,
    step_four,
    targets,
    unit,
)


def strike(state, faces, **kind):
    return trial(state, lambda battle: attack(battle, Blow(A, B, **kind)), faces).state


def hit(state, damage, faces=(), answers=None):
    return trial(state, lambda battle: take_hit(battle, A, damage), faces, answers).state


def around(at, *others, ours="foot", **more):
    """A at a hex, facing the southern foot B at the origin."""
    facing = Hex(*at).facing_to(Hex(0, 0))
    return field(unit(A, N, ours, *at, facing), unit(B, S, "foot", 0, 0), *others, **more)


def test_a6_1_damage_is_base_by_degrees_less_armour_and_at_least_one():
    assert strike(around((0, -1)), [5, 5, 5]).pieces[B].health == 15 - (4 * 3 - 3)
    assert strike(around((0, -1)), [1, 1, 2]).pieces[B].health == 15
    state = field(unit(A, N, "levy", 0, 0), unit(B, S, "knights", 0, 1))
    assert strike(state, [3, 4]).pieces[B].health == 11


@pytest.mark.parametrize(
    ("at", "plain", "ringed"),
    [((0, -1), (3, 3), (4, 3)), ((1, 0), (4, 3), (4, 4)), ((0, 1), (4, 4), (5, 5))],
)
def test_a6_2_flank_rear_and_surrounded(at, plain, ringed):
    friends = unit(C, N, "foot", -1, 0), unit(D, N, "foot", -1, 1)
    assert shape(blow_pool(around(at), Blow(A, B)))[:2] == plain
    assert shape(blow_pool(around(at, *friends), Blow(A, B)))[:2] == ringed


def test_a6_2_an_engaged_unit_strikes_its_flank_badly_and_its_rear_never():
    state = field(
        unit(A, N, "foot", 0, 0), unit(B, S, "foot", 1, 0, 4), unit(C, S, "foot", 0, -1, 3)
    )
    assert blow_pool(state, Blow(A, B)).kept == 2
    assert targets(state, A, "attack") == {B}


def test_a6_2_shots_need_range_sight_and_room():
    def able(state):
        return can_shoot(state, state.pieces[A], state.pieces[B])

    assert able(around((0, -10), ours="archers")) and not able(around((0, -11), ours="archers"))
    assert not able(around((0, -4), ours="archers", ground={(0, -2): "village"}))
    assert able(around((0, -1), ours="woodsmen")) and not able(around((0, -1), ours="archers"))
    crowded = around((0, -4), unit(C, N, "foot", 1, 0), ours="archers")
    assert blow_pool(crowded, Blow(A, B, shot=True)).kept == 2


@pytest.mark.parametrize(("terrain", "damage"), [("clear", 5), ("woods", 1)])
def test_a6_3_cover_against_shots(terrain, damage):
    state = around((0, -4), ours="archers", ground={(0, 0): terrain})
    assert strike(state, [4, 4, 3], shot=True).pieces[B].health == 15 - damage


def test_a6_3_only_barriers_cover_in_melee_and_height_gives_a_bonus_die():
    def pool(ground):
        return shape(blow_pool(around((0, -1), ground=ground), Blow(A, B)))

    assert pool({(0, 0): "woods"}) == pool({(0, 0): "wall", (0, -1): "wall"}) == (3, 3, 5)
    assert pool({(0, 0): "ruin"}) == (3, 3, 7)
    assert pool({(0, -1): Cell(elevation=1)}) == (4, 3, 5)


def test_a6_3_a_sprinter_is_harder_to_hit_until_it_next_acts():
    state = act(around((0, -4), ours="archers"), B, Verb.SPRINT, hex=Hex(0, 4)).state
    later = next_round(state)
    states = (state, later, next_round(later), act(later, B, Verb.DEFEND).state)
    assert [blow_pool(each, Blow(A, B, shot=True)).kept for each in states] == [2, 2, 3, 3]


@pytest.mark.parametrize(("light", "melee", "shot"), [("day", 4, 4), ("dim", 3, 2), ("dark", 2, 1)])
def test_a6_4_poor_light(light, melee, shot):
    state = field(light=light)
    kept = [
        ranked(state, a, 4).kept for a in (Ability.FIGHTING, Ability.MARKSMANSHIP, Ability.WILL)
    ]
    assert kept == [melee, shot, 4]


def test_a6_5_formations():
    front, rear, charge = around((0, -1)), around((0, 1)), Blow(A, B, charge=True)
    wedge = changed(front, A, formation="wedge")
    assert shape(blow_pool(wedge, charge)) == (4, 3, 5)
    walled = changed(wedge, B, formation="shield_wall")
    assert shape(blow_pool(walled, charge)) == (3, 2, 8)
    assert strike(walled, [4, 4, 1], charge=True).pieces[B].health == 14
    assert blow_pool(changed(rear, B, formation="shield_wall"), charge).difficulty == 5
    assert shape(blow_pool(changed(rear, B, formation="square"), Blow(A, B))) == (3, 3, 5)
    assert blow_pool(changed(front, B, formation="phalanx"), Blow(A, B, shot=True)).difficulty == 2
    assert blow_pool(changed(front, A, formation="column"), Blow(A, B)).kept == 2
    assert "attack" not in legal(changed(front, A, formation="tortoise"), A)
    assert hit(wedge, 15).pieces[A].formation == "battle"


def test_a7_1_lost_health_costs_nothing():
    state = hit(around((0, -1)), 14)
    assert state.pieces[A].health == 1
    assert (blow_pool(state, Blow(A, B)).kept, discipline(state, state.pieces[A])) == (3, 6)


def test_a7_2_the_morale_ladder():
    state = hit(changed(field(unit(A, N, "foot", 0, 0)), A, health=4), 5)
    foot = state.pieces[A]
    assert (foot.health, foot.marks, foot.morale, discipline(state, foot)) == (
        0,
        1,
        "disorganised",
        9,
    )
    assert unit_pool(state, foot, Ability.FIGHTING).kept == 2
    state = hit(state, 1)
    foot = state.pieces[A]
    assert (foot.marks, foot.morale, discipline(state, foot), foot.hex.r) == (1, "routed", 12, -4)
    assert hit(changed(state, A, health=9), 1).pieces[A].fate is Fate.DESTROYED


def test_a7_3_overkill_and_marks_destroy_at_once():
    levy = field(unit(A, N, "levy", 0, 0))
    assert hit(levy, 24).pieces[A].morale is Morale.DISORGANISED
    assert hit(levy, 25).pieces[A].fate is Fate.DESTROYED
    state = field(unit(A, N, "archers", 0, 0), person(HERO, N, "champion", 0, 0))
    after = hit(changed(state, A, marks=1, health=6), 6)
    assert (after.pieces[A].fate, after.pieces[HERO].health) == (Fate.DESTROYED, 12 - 10)


def test_a7_4_a_routed_unit_flees_through_friends_every_round():
    lane = {
        (q, r): "water"
        for q in range(-12, 19)
        for r in range(-8, 0)
        if q != 0 and abs(q + r // 2) <= 12
    }
    state = field(unit(A, N, "foot", 0, 0), unit(B, N, "foot", 0, -4), ground=lane)
    state = step_four(changed(state, A, morale=Morale.ROUTED)).state
    assert state.pieces[A].pose == Pose(Hex(0, -5), 0)
    assert step_four(state).state.pieces[A].hex == Hex(0, -5)
    for _ in range(2):
        state = step_four(next_round(state)).state
    assert state.pieces[A].fate is Fate.FLED
    barred = field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, -4), ground=lane)
    assert (
        step_four(changed(barred, A, morale=Morale.ROUTED)).state.pieces[A].fate is Fate.DESTROYED
    )


def test_a7_5_attached_characters_share_the_hits():
    state, left = field(unit(A, N, "foot", 0, 0), person(HERO, N, "captain", 0, 0)), []
    for damage in (1, 14, 1):
        state = hit(state, damage)
        left.append(state.pieces[HERO].health)
    assert left == [8, 6, 1]
    assert state.pieces[HERO].hex == state.pieces[A].hex != Hex(0, 0)


def test_a7_6_a_heros_fall_is_tested_at_nine_without_disorder():
    state = field(
        unit(A, N, "foot", 0, 0), unit(B, N, "foot", 3, 0), person(HERO, N, "champion", 1, 0)
    )
    state = changed(state, A, marks=1)

    def morale(faces):
        return (
            trial(state, lambda b: fall(b, HERO, Fate.CAPTURED, "A11.7"), faces)
            .state.pieces[A]
            .morale
        )

    assert (morale([4, 4]), morale([4, 3])) == ("steady", "disorganised")


def test_a7_6_a_leader_who_leaves_the_map_has_not_fallen():
    lord = person(HERO, N, "lord", 6, -11, "commander")
    state = field(unit(A, N, "foot", 6, -11), unit(B, N, "foot", 7, -11), lord)
    after = act(state, A, Verb.RETREAT).state
    assert (after.pieces[B].morale, budget(after, N), score(after, S)) == ("disorganised", 1, 1)


def test_a7_5_everyone_is_hurt_before_a_fall_is_felt():
    people = (person(who, N, "champion", 6, -11) for who in (HERO, RIVAL))
    state = changed(field(unit(A, N, "foot", 6, -11), *people), A, morale=Morale.DISORGANISED)
    for who in (HERO, RIVAL):
        state = changed(state, who, health=1, injuries=4, fatigue=4, wounds=3)
    assert {hit(state, 1, [1, 1]).pieces[who].fate for who in (HERO, RIVAL)} == {Fate.KILLED}


def test_a7_5_light_damage_may_be_soaked_and_has_a_standing_answer():
    state = field(unit(A, N, "foot", 0, 0), person(HERO, N, "captain", 0, 0))
    result = trial(state, lambda b: take_hit(b, A, 1), answers={HowToSoak: "other/0,1"})
    assert (result.state.pieces[HERO].health, result.state.pieces[HERO].fatigue) == (9, 1)
    assert result.asked[0].habit is not None


def test_a6_5_checkered_ranks():
    state = changed(around((0, -4), ours="archers"), B, formation="checkered")
    assert blow_pool(state, Blow(A, B, shot=True)).difficulty == 5 + 3
    assert (discipline(state, state.pieces[B]), move_m(state, state.pieces[B])) == (9, 30)


@pytest.mark.parametrize("flat_top", [False, True])
@pytest.mark.parametrize("edge", Edge)
def test_a7_4_flight_goes_to_any_home_edge_on_either_grid(edge, flat_top):
    board = open_field(12, layout=Layout(flat_top))
    whole = replace(scenario(unit(A, N, "foot", 0, 0), sides=({"edge": edge}, {})), board=board)
    after = step_four(changed(opening_state(whole), A, morale=Morale.ROUTED)).state
    assert board.depth(after.pieces[A].hex, edge) == 12 - 4
