"""A5: what each order does."""

import pytest

from game.board import Hex, Pose, Terrain
from game.engine.events import TerrainChanged, after
from game.rules.asoiaf.combat.attacks import Blow, blow_pool
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.ratings import discipline, squads, unit_pool
from game.rules.asoiaf.model.terms import Ability, Fate, Morale, Verb
from game.rules.asoiaf.orders.command import Command, order_pool
from game.rules.asoiaf.orders.follow_ups import WhichWay, WhomToStrike
from game.rules.asoiaf.orders.menus import give
from tests.bench import trial
from tests.rules.asoiaf.field import (
    HERO,
    LORD_N,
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
    menus,
    next_round,
    person,
    rolls,
    targets,
    unit,
)


def pair(ours="foot", theirs="foot", gap=1, *others, **more):
    return field(unit(A, N, ours, 0, 0), unit(B, S, theirs, 0, gap), *others, **more)


def test_a5_shaken_units_accept_few_orders():
    state = pair(gap=3)
    simple = {"move", "march", "attack", "defend", "withdraw", "retreat", "reorganise", "surrender"}
    assert legal(changed(state, A, morale=Morale.DISORGANISED), A) == simple
    assert legal(changed(state, A, morale=Morale.ROUTED), A) == {"rally", "surrender"}


def test_a5_1_move_is_done_on_arrival():
    after = act(pair(gap=6), A, Verb.MOVE, hex=Hex(2, 0), facing=1).state.pieces[A]
    assert (after.pose, after.order) == (Pose(Hex(2, 0), 1), None)


def test_a5_2_a_sprint_shuns_zones_of_control_and_walks_if_it_must():
    assert Hex(0, 3) not in targets(pair(gap=4), A, "sprint")
    marsh = dict.fromkeys(Hex(0, 0).neighbours, "marsh")
    after = act(pair(gap=9, ground=marsh), A, Verb.SPRINT, hex=Hex(0, 6)).state.pieces[A]
    assert after.hex == Hex(0, 1) and after.running_until < 1


def test_a5_3_attack_shoots_or_strikes_or_closes():
    assert act(pair("archers", gap=5), A, Verb.ATTACK, [1, 1, 1], target=B).said("blow")[0]["shot"]
    walked = act(pair(gap=3), A, Verb.ATTACK, target=B).state
    assert walked.pieces[A].hex.distance(Hex(0, 3)) == 1
    assert not act(walked, A, dice=[1, 1, 1]).said("blow")[0]["shot"]
    closing = act(pair("archers", gap=11), A, Verb.ATTACK, target=B).state
    assert closing.pieces[A].hex == Hex(0, 1)
    melee = act(pair("archers", gap=5), A, Verb.ATTACK, target=B, melee_only=True).state
    assert melee.pieces[A].hex == Hex(0, 2)


def test_a5_3_when_the_target_routs_it_turns_on_a_neighbour_or_is_done():
    for others, order in (((), None), ((unit(C, S, "foot", -1, 1),), Order(Verb.ATTACK, C))):
        state = changed(pair("foot", "foot", 1, *others), B, health=0, morale=Morale.DISORGANISED)
        assert act(state, A, Verb.ATTACK, [3, 3, 3], target=B).state.pieces[A].order == order


def test_a5_4_a_flank_charge():
    state = field(unit(A, N, "riders", -4, 0), unit(B, S, "foot", 0, 0))
    after = act(state, A, Verb.CHARGE, [6, 5, 3, 1], target=B).state
    foot = after.pieces[B]
    assert (foot.health, squads(after, foot), foot.steady) == (4, 3, True)
    assert unit_pool(after, foot, Ability.FIGHTING).kept == 3
    assert after.pieces[A].order == Order(Verb.ATTACK, B, melee_only=True)
    assert "charge" not in legal(pair(), A)


def test_a5_5_ready_attacks_the_nearest_unrouted_enemy_and_stays():
    state = pair("archers", "foot", 3, unit(C, S, "foot", 0, 5), unit(D, S, "foot", 0, 7))
    result = act(changed(state, B, morale=Morale.ROUTED), A, Verb.READY, [1, 1, 1])
    assert result.said("blow")[0]["target"] == C
    assert result.state.pieces[A].order == Order(Verb.READY)
    assert act(pair(gap=3), A, Verb.READY).state.pieces[A].hex == Hex(0, 0)


def test_a5_6_an_ambush_waits_and_then_hits_harder():
    assert "ambush" not in legal(pair("archers", gap=5), A)
    assert act(changed(pair(gap=9), A, hidden=True), A, Verb.AMBUSH).state.pieces[A].hidden
    after = act(changed(pair("archers", gap=5), A, hidden=True), A, Verb.AMBUSH, [4, 4, 3]).state
    assert after.pieces[B].health == 15 - ((4 + 2) * 2 - 3)
    assert (after.pieces[A].hidden, after.pieces[A].order) == (False, Order(Verb.ATTACK, B))
    sprung = act(changed(pair(gap=3), A, hidden=True), A, Verb.AMBUSH, [3, 3, 3]).state
    assert sprung.pieces[B].health == 15 - (4 + 2 + 2 - 3)


@pytest.mark.parametrize(("terrain", "expected"), [("clear", 8), ("woods", 9), ("wall", 15)])
def test_a5_7_defend_doubles_cover(terrain, expected):
    state = act(pair("archers", gap=5, ground={(0, 5): terrain}), B, Verb.DEFEND).state
    assert blow_pool(state, Blow(A, B, shot=True)).difficulty == expected


def test_a5_8_a_set_unit_strikes_a_frontal_charge_first():
    state = changed(pair("riders", gap=4), B, order=Order(Verb.SET_FOR_CHARGE))
    result = act(state, A, Verb.CHARGE, [5, 5, 4], target=B)
    assert result.said("damaged")[0]["damage"] == 19
    assert result.state.pieces[A].morale is Morale.DISORGANISED
    assert (result.state.pieces[B].health, result.state.pieces[B].order) == (
        15,
        Order(Verb.ATTACK, A),
    )
    flanked = changed(state, A, pose=Pose(Hex(-4, 4)))
    blows = act(flanked, A, Verb.CHARGE, [1, 1, 1, 1], target=B).said("blow")
    assert [blow["attacker"] for blow in blows] == [A]
    assert "set_for_charge" not in legal(state, A)


def test_a5_8_it_attacks_an_enemy_who_walks_up():
    assert act(pair(), A, Verb.SET_FOR_CHARGE, [1, 1, 1]).state.pieces[A].under(Verb.ATTACK)


def test_a5_9_force_back_pushes_to_the_cheapest_hex_and_follows():
    state = pair(ground={(1, 1): "woods", (-1, 2): "woods"})
    after = act(state, A, Verb.FORCE_BACK, [3, 3, 2], target=B).state
    assert (after.pieces[A].hex, after.pieces[B].hex, after.pieces[B].health) == (
        Hex(0, 1),
        Hex(0, 2),
        15,
    )
    assert after.pieces[A].order == Order(Verb.ATTACK, B)
    assert act(state, A, Verb.FORCE_BACK, [3, 2, 2], target=B).state.pieces[B].hex == Hex(0, 1)
    cornered = pair(ground=dict.fromkeys([(1, 1), (-1, 2), (0, 2)], "water"))
    assert act(cornered, A, Verb.FORCE_BACK, [3, 2, 2], target=B).state.pieces[B].health == 14


def test_a5_10_suppression_trades_a_degree_for_discipline():
    state = act(pair("archers", gap=5), A, Verb.SUPPRESS, [2, 2, 2], target=B).state
    assert state.pieces[B].health == 15
    state = act(state, A, dice=[4, 4, 3]).state
    assert state.pieces[B].health == 14
    rounds = (state, next_round(state), next_round(next_round(state)))
    assert [discipline(each, each.pieces[B]) for each in rounds] == [9, 9, 6]
    assert act(changed(state, B, pose=Pose(Hex(0, 11))), A).state.pieces[A].order is None


def test_a5_11_withdraw_strikes_and_steps_back():
    assert Hex(1, 0) not in targets(pair(), A, "withdraw")
    result = act(pair(), A, Verb.WITHDRAW, [6, 3, 3], hex=Hex(0, -1))
    assert rolls(result)[0].total == 9
    after = result.state.pieces[A]
    assert (after.pose, after.order) == (Pose(Hex(0, -1), 3), Order(Verb.READY))


def test_a5_11_its_owner_picks_the_target_of_the_parting_blow():
    assert not act(pair(), A, Verb.WITHDRAW, [1] * 3, hex=Hex(0, -1)).asked
    state = pair("foot", "foot", 1, unit(C, S, "levy", 1, 0))
    for answers, struck in ((None, B), ({WhomToStrike: str(C)}, C)):
        dice = [1] * (3 if struck == B else 4)
        result = act(state, A, Verb.WITHDRAW, dice, answers, hex=Hex(0, -1))
        assert result.said("blow")[0]["target"] == struck


@pytest.mark.parametrize("verb", [Verb.DEFEND, Verb.SET_FOR_CHARGE, Verb.FORMATION])
def test_a3_4_a_unit_told_to_stand_is_asked_its_facing_only_in_a_dilemma(verb):
    def told(*enemies):
        state = changed(field(unit(A, N, "foot", 0, 0), *enemies), A, ordered=True)
        formation = "phalanx" * (verb is Verb.FORMATION)
        result = act(state, A, verb, answers={WhichWay: "1"}, formation=formation)
        return len(result.asked), result.state.pieces[A].pose.facing

    ahead, behind = unit(B, S, "foot", -2, 4), unit(C, S, "foot", 2, -4)
    assert told(ahead) == (0, 3)
    assert told(behind) == (0, 0)
    assert told(ahead, behind) == (1, 1)
    assert told(unit(C, S, "foot", 5, -10)) == (1, 1)


def test_a4_6_a_hex_behind_a_shut_gate_may_be_a_goal():
    wall = {(q, 2): "gate" if q == -1 else "wall" for q in range(-13, 12)}
    state, goal = pair(gap=9, ground=wall), Hex(-2, 4)
    assert goal in targets(state, A, "march") and goal in targets(state, A, "sprint")
    state = act(act(state, A, Verb.MOVE, hex=goal).state, A).state
    assert state.pieces[A].hex.r == 1 and state.pieces[A].under(Verb.MOVE)
    state = after(state, TerrainChanged(Hex(-1, 2), Terrain.ROAD))
    for _ in range(3):
        state = act(state, A).state
    assert state.pieces[A].hex == goal


def test_a5_12_retreat_leaves_the_map_or_routs():
    assert act(pair(), A, Verb.RETREAT).state.pieces[A].hex.r == -2
    gone = act(field(unit(A, N, "foot", 5, -10)), A, Verb.RETREAT).state.pieces[A]
    assert (gone.in_play, gone.fate) == (False, Fate.RETREATED)
    command = Command(A, Order(Verb.RETREAT), LORD_N)
    assert trial(pair("levy"), lambda b: give(b, command), [1] * 5).state.pieces[A].routed
    assert trial(pair("levy"), lambda b: give(b, command), [2] * 5).state.pieces[A].steady


def test_a5_13_face_turns_an_engaged_unit():
    after = act(pair(), A, Verb.FACE, facing=1).state.pieces[A]
    assert (after.pose.facing, after.order) == (1, Order(Verb.READY))


def test_a5_14_a_formation_may_forbid_moving():
    state = act(pair(gap=4), A, Verb.FORMATION, formation="square").state
    assert (state.pieces[A].formation, state.pieces[A].order) == ("square", Order(Verb.READY))
    assert not {"move", "sprint", "charge", "retreat", "attack"} & legal(state, A)
    assert [o.id for o in menus(pair("riders"), A)["formation"].options] == ["column", "wedge"]


def test_a5_15_regroup_heals_by_the_degrees_of_the_order():
    state, command = changed(pair(gap=4), A, health=5), Command(A, Order(Verb.REGROUP), LORD_N)
    after = trial(state, lambda b: give(b, command), [4] * 5).state.pieces[A]
    assert (after.health, after.order) == (8, None)
    assert "regroup" not in legal(changed(pair(), A, health=5), A)


def test_a5_16_a5_17_rally_and_reorganise():
    state = changed(pair(gap=6), A, health=0, marks=1, morale=Morale.ROUTED)
    state = act(state, A, Verb.RALLY, facing=2).state
    rallied = state.pieces[A]
    assert (rallied.morale, rallied.health, rallied.pose.facing) == ("disorganised", 0, 2)
    state = act(state, A, Verb.REORGANISE).state
    foot = state.pieces[A]
    assert (foot.morale, foot.health, discipline(state, foot)) == ("steady", 7, 9)
    assert unit_pool(state, foot, Ability.FIGHTING).kept == 2


def test_a5_18_scaling_is_easier_to_order_with_ladders():
    state = field(
        unit(A, N, "foot", 0, 0),
        unit(B, N, "foot", 1, 0, kit=("ladders",)),
        ground={(0, 3): "wall"},
    )
    commands = (menus(state, who)["scale"].options[0].value for who in (A, B))
    assert [order_pool(state, command).difficulty for command in commands] == [9, 6]


def test_a5_19_surrender_leaves_its_characters_lone():
    after = act(pair("foot", "foot", 4, person(HERO, N, "champion", 0, 0)), A, Verb.SURRENDER).state
    assert after.pieces[A].fate is Fate.SURRENDERED
    assert (after.pieces[HERO].in_play, after.pieces[HERO].host) == (True, None)


@pytest.mark.parametrize("verb", [Verb.SET_FOR_CHARGE, Verb.DEFEND])
def test_a3_4_a_unit_told_to_stand_turns_to_meet_the_enemy(verb):
    command = Command(A, Order(verb), LORD_N)
    after = trial(pair(gap=-4), lambda b: give(b, command), [6] * 5).state
    assert after.pieces[A].pose.arc_toward(Hex(0, -4)) == "front"


def test_a5_4_a_charge_prefers_the_flank():
    state = field(unit(A, N, "riders", 2, -4), unit(B, S, "foot", 0, 0, facing=1))
    assert act(state, A, Verb.CHARGE, [1] * 4, target=B).state.pieces[A].hex == Hex(0, -1)


def test_only_the_orders_that_suit_the_moment_are_shown_at_first():
    def shown(state):
        return {name for name, menu in menus(state, A).items() if not menu.minor}

    assert shown(pair(gap=9)) == {"move", "march", "sprint", "attack", "ready"}
    assert shown(pair(gap=4)) - shown(pair(gap=9)) == {"charge", "set_for_charge"}
    assert shown(pair()) == {"attack", "force_back", "ready", "face", "formation", "withdraw"}
