"""E2, E4, E5 and E11 to E13: hosts, the turn, the clash, morale and victory."""

import pytest
from pydantic import ValidationError

from game.board import Cell, Hex, Pose, Terrain
from game.engine.events import after
from game.engine.match import Match
from game.engine.parts import Clock
from game.rules.edad_oscura.combat.clash import Clash, battlelines, shares
from game.rules.edad_oscura.combat.counterattack import threat
from game.rules.edad_oscura.combat.dispersal import Dispersal
from game.rules.edad_oscura.combat.morale import MoraleRolls, morale_pool
from game.rules.edad_oscura.model.heroes import hero_order
from game.rules.edad_oscura.model.hosts import NameLeader, current_level
from game.rules.edad_oscura.model.pieces import Links, Mood
from game.rules.edad_oscura.model.terms import Condition, Display, Morale
from game.rules.edad_oscura.movement.contact import PickTarget, melees
from game.rules.edad_oscura.movement.march import Manoeuvre, MoveHosts, marches, withdrawals
from game.rules.edad_oscura.setup.placements import ObjectivePlacement
from game.rules.edad_oscura.turn.sequence import BattleTurn, Contact, HeroTurn, Refreshed, Verdict
from game.rules.edad_oscura.turn.victory import VICTORY
from tests.bench import trial
from tests.rules.edad_oscura.night import (
    ALLY,
    BLUE,
    FEED,
    FLANK,
    FOE,
    FRIEND,
    FRONT,
    HERE,
    HERO,
    OTHER,
    OURS,
    REAR,
    RED,
    SECOND,
    THEIRS,
    act,
    apart,
    botch,
    changed,
    d,
    having,
    hero,
    host,
    melee,
    position,
    power,
    rolls,
)


def ends(state, mover=OURS):
    return {march.path[-1]: march.points for march in marches(state, mover)}


def clash(state, faces):
    return trial(state, Clash(melees(state)[0]).run, faces)


def strengths(state, *hosts):
    return [state.pieces[each].soldiers for each in hosts or (OURS, THEIRS)]


def levels(state):
    return [line.level for line in battlelines(state, melees(state)[0])]


def nerves(state, *hosts):
    pools = (morale_pool(state, state.pieces[each]) for each in hosts or (OURS, THEIRS))
    return [each and each.difficulty for each in pools]


def test_e2_1_a_host_has_a_level_from_three_to_eight():
    state = position(
        host(OURS, RED, HERE, 0, 40, type="knights"), host(THEIRS, BLUE, FRONT, 3, level=8)
    )
    assert [(each.level, each.kind) for each in state.pieces.values()] == [
        (7, "horse"),
        (8, "foot"),
    ]
    with pytest.raises(ValidationError):
        host(OURS, RED, HERE, 0, level=9)


def test_e2_2_heroes_travel_with_their_host():
    done = trial(
        apart(hero(HERO, "nuno")), Manoeuvre(RED).run, answers={MoveHosts: "1/move/1,-1,0"}
    )
    assert done.state.pieces[HERO].hex == done.state.pieces[OURS].hex == Hex(1, -1)


@pytest.mark.parametrize(
    ("level", "morale", "current"),
    [(5, Morale.TERRIFIED, 3), (5, Morale.EMBOLDENED, 6), (2, Morale.TERRIFIED, 1)],
)
def test_e2_3_current_level(level, morale, current):
    state = changed(melee(), OURS, level=level, mood=Mood(morale))
    assert current_level(state, state.pieces[OURS]) == current


@pytest.mark.parametrize(("answers", "heir"), [({}, FRIEND), ({NameLeader: str(SECOND)}, SECOND)])
def test_e2_4_a_staked_leader_is_replaced(answers, heir):
    state = melee(hero(HERO, "nuno", leader=True), hero(FRIEND, "gil"), hero(SECOND, "urraca"))
    state = trial(
        changed(state, HERO, condition=Condition.STAKED), BattleTurn().run, answers=answers
    ).state
    assert [each for each in (HERO, FRIEND, SECOND) if state.pieces[each].leads] == [heir]


def test_e4_1_the_sides_take_turns_to_move_first_and_each_host_moves_once():
    match, movers = Match.start(apart(hexes=7).scenario, 1), []
    for _ in range(4):
        movers.append(match.pending.side)
        match.answer(match.pending.default)
    assert movers == [RED, BLUE, BLUE, RED]
    match.answer("1/move/0,-1,0")
    assert match.pending.side is BLUE


def test_e4_2_points_terrain_and_friends():
    ground = {(0, -1): Cell(Terrain.WOODS), (2, -2): Cell(Terrain.WATER)}
    state = apart(host(ALLY, RED, (1, -1), 0), hexes=8, ground=ground)
    reached = ends(state)
    assert (reached[Pose(Hex(0, -1))], reached[Pose(Hex(1, -2))], reached[Pose(Hex(0, 0), 3)]) == (
        2,
        2,
        3,
    )
    assert not {Hex(1, -1), Hex(2, -2), Hex(0, -3)} & {pose.hex for pose in reached}
    assert ends(changed(apart(hexes=8), OURS, kind="horse"))[Pose(Hex(0, -5))] == 5


def test_e4_3_a_zone_of_control_ends_the_move():
    stepped, then_turned = Pose(Hex(0, -1)), Pose(Hex(0, -1), 1)
    assert then_turned in ends(apart(hexes=3))
    assert stepped in ends(apart(hexes=2))
    assert then_turned not in ends(apart(hexes=2))


def test_e4_4_in_contact_a_host_only_pivots_or_withdraws():
    state = melee(host(OTHER, BLUE, (0, 2), 1), ours=101, ground={(-1, 1): Cell(Terrain.WATER)})
    assert set(ends(state)) == {Pose(Hex(0, 0), 1), Pose(Hex(0, 0), 5)}
    assert len(withdrawals(state, OURS)) == 1
    assert withdrawals(changed(state, OTHER, pose=Pose(Hex(0, 2), 0)), OURS) == []
    after = trial(state, Manoeuvre(RED).run, answers={MoveHosts: "1/withdraw/0,1,0"}).state
    assert (after.pieces[OURS].pose, after.pieces[OURS].soldiers) == (Pose(Hex(0, 1)), 90)


def test_e4_5_and_e11_7_a_lone_host_turns_to_face_and_gives_no_bonus():
    state = position(host(OURS, RED, *REAR), host(THEIRS, BLUE, FRONT, 3))
    state = trial(state, Contact().run).state
    assert (state.pieces[THEIRS].pose.facing, levels(state)) == (5, [5, 5])


def test_e4_6_targets_and_melees():
    looks_away = host(OTHER, BLUE, (1, -1), 0, 50), host(ALLY, RED, (2, -2), 3)
    state = melee(*looks_away)
    assert dict(state.record(Links).pairs) == {OURS: THEIRS, THEIRS: OURS, OTHER: ALLY, ALLY: OTHER}
    assert melees(state) == ((OURS, THEIRS), (ALLY, OTHER))
    both_face = melee(host(OTHER, BLUE, (1, -1), 3, 50))
    assert dict(both_face.record(Links).pairs)[OURS] == OTHER
    assert melees(both_face) == ((OURS, THEIRS, OTHER),)
    chosen = trial(both_face.with_parts([Links()]), Contact().run, answers={PickTarget: "2"})
    assert dict(chosen.state.record(Links).pairs)[OURS] == THEIRS


def test_e5_1_the_order_of_a_turn():
    match = Match.start(melee(hero(HERO, "ximeno"), theirs=400, turn_limit=1).scenario, 1)
    while match.pending:
        match.answer(match.pending.default)
    rules = [line.rule for node in match.history.line for line in node.entry.lines]
    order = ["E4.1", "E4.6", "E6.1", "E6.4", "E7.2", "E9.1", "E11.5", "E12.2", "E13.3"]
    assert sorted(order, key=rules.index) == order


@pytest.mark.parametrize(
    ("option", "order"), [("initiative", [FOE, FRIEND, HERO]), ("listed", [HERO, FRIEND, FOE])]
)
def test_e5_2_the_order_of_heroes(option, order):
    state = melee(
        hero(HERO, "nuno"), hero(FRIEND, "ximeno"), hero(FOE, "zoraida", BLUE), hero_order=option
    )
    assert [each.id for each in hero_order(state)] == order


def test_e5_3_an_empty_host_stays_but_does_nothing():
    state = act(
        melee(hero(HERO, "ximeno"), hero(FOE, "gil", BLUE), theirs=3), power("shadow_arms")
    ).state
    assert (state.pieces[HERO].deeds.kills, state.pieces[THEIRS].in_play) == (3, True)
    assert threat(state, HERO) is None
    assert trial(state, HeroTurn(FOE).run).lines == clash(state, []).lines == []


def test_e11_5_thirteen_hundred_against_seven_hundred():
    first = clash(melee(ours=1300, theirs=700), [8, 9, 10, 2, 3, 4, 5, 8, 8, 9, 10, 1, 5, 6])
    assert (rolls(first), strengths(first.state)) == ([(7, 8), (7, 8)], [1000, 400])
    assert nerves(first.state) == [None, 5]
    second = clash(first.state, [7, 7, 8, 10, 2, 3, 4, 5, 8, 9, 9, 7, 7, 2, 3, 4])
    assert (rolls(second), strengths(second.state)) == ([(8, 7), (8, 8)], [850, 200])
    assert trial(second.state, Dispersal().run).state.pieces[THEIRS].in_play
    lines = battlelines(second.state, (OURS, THEIRS))
    assert [(*line.pool[:2], line.scale) for line in lines] == [(10, 5, 20), (10, 8, 20)]


@pytest.mark.parametrize(
    ("ours", "theirs", "factor", "count", "scale"),
    [
        (1000, 833, 0, 9, 100),
        (800, 400, 1, 8, 50),
        (799, 400, 0, 8, 50),
        (900, 501, 0, 6, 100),
        (30, 7, 3, 7, 1),
    ],
)
def test_e11_2_and_e11_4_scale_and_superiority(ours, theirs, factor, count, scale):
    red, blue = battlelines(melee(ours=ours, theirs=theirs), (OURS, THEIRS))
    assert (red.level - blue.level, red.pool.dice, blue.pool.dice, red.scale) == (
        factor,
        count,
        count,
        scale,
    )


def test_e11_1_a_melee_pools_its_hosts():
    state = melee(host(ALLY, RED, *FLANK, 200, level=7), ours=400, theirs=500)
    done = clash(state, d(10, 2) + d(10, 1))
    assert (levels(state), rolls(done)) == ([7, 5], [(10, 6), (10, 8)])
    assert strengths(done.state, OURS, ALLY, THEIRS) == [367, 183, 400]


@pytest.mark.parametrize(
    ("where", "soldiers", "level"), [(FLANK, 250, 6), (FLANK, 249, 5), (REAR, 250, 7)]
)
def test_e11_3_position(where, soldiers, level):
    assert levels(melee(host(ALLY, RED, *where, soldiers))) == [level, 5]


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (Cell(elevation=1), Cell(Terrain.FORD), [6, 4]),
        (Cell(elevation=1), Cell(elevation=2), [5, 5]),
        (Cell(Terrain.MARSH), Cell(Terrain.MARSH), [4, 4]),
        (Cell(Terrain.BROKEN), Cell(Terrain.RUIN), [5, 6]),
    ],
)
def test_e11_3_terrain(ours, theirs, expected):
    assert levels(melee(ground={HERE: ours, FRONT: theirs})) == expected


def test_e11_3_lead_powers_and_an_average_that_rounds_half_up():
    state = changed(melee(), OURS, led=2, blessings=("living_banner",))
    assert levels(changed(state, THEIRS, curses=("black_hail",))) == [8, 4]
    assert levels(melee(host(ALLY, RED, (-1, 0), 0, 500, level=6), ours=500)) == [6, 5]


def test_e11_6_losses_are_shared_by_largest_remainder():
    assert shares(50, [400, 200]) == [33, 17]
    assert shares(2, [10, 10, 10]) == [1, 1, 0]
    assert shares(99, [10, 20]) == [10, 20]


@pytest.mark.parametrize(
    ("deeds", "difficulty"),
    [
        ({"kills": 10}, None),
        ({"kills": 11}, 6),
        ({"displays": (Display.FEEDING,)}, 4),
        ({"displays": (Display.MINOR,)}, 4),
        ({"displays": (Display.FRENZY, Display.OVERT)}, 7),
    ],
)
def test_e12_1_displays_and_their_witnesses(deeds, difficulty):
    state = having(melee(hero(HERO, "nuno"), host(OTHER, BLUE, (0, -3), 3)), HERO, **deeds)
    assert nerves(state, THEIRS, OTHER) == [difficulty, None]
    assert nerves(having(state, HERO, targeted=(OTHER,)), OTHER) == [difficulty]


def test_e12_2_several_vampires_and_lead():
    state = act(melee(hero(HERO, "nuno"), hero(FRIEND, "ximeno")), *[FEED] * 3).state
    state = changed(having(state, FRIEND, displays=(Display.OVERT,)), THEIRS, led=2)
    assert nerves(state) == [6, 6]


def test_e12_2_friends_killed_in_frenzy():
    state = having(melee(hero(HERO, "nuno")), HERO, frenzy=True)
    state = act(state, dice=[1] * 7 + d(17)).state
    assert (strengths(state, OURS), nerves(state)) == ([986], [6, 6])


def test_e12_2_difficulties_are_fixed_before_anyone_flees():
    state = having(melee(hero(HERO, "nuno"), ours=400, theirs=200), HERO, displays=(Display.MINOR,))
    assert rolls(trial(state, MoraleRolls().run, botch(3) + d(3, 2))) == [(3, 2), (3, 5)]


@pytest.mark.parametrize(
    ("faces", "morale", "fled"),
    [
        (botch(3), "terrified", 200),
        (d(3), "terrified", 20),
        (d(3, 1), "cowed", 0),
        (d(3, 2), "steady", 0),
        (d(3, 3), "emboldened", 0),
    ],
)
def test_e12_3_results_hold_for_the_next_turn_only(faces, morale, fled):
    state = trial(melee(theirs=400), MoraleRolls().run, faces).state
    assert (strengths(state, THEIRS), state.pieces[THEIRS].mood) == ([400 - fled], Mood())
    assert after(state, Refreshed()).pieces[THEIRS].mood.morale == morale
    assert after(state, Refreshed(), Refreshed()).pieces[THEIRS].mood == Mood()


def test_e12_4_provokers_are_those_whose_displays_were_seen():
    state = having(melee(hero(HERO, "nuno"), hero(FRIEND, "ximeno")), HERO, kills=11)
    state = trial(state, MoraleRolls().run, d(3, 3) * 2).state
    assert [state.pieces[each].next_mood.provokers for each in (OURS, THEIRS)] == [(), (HERO,)]


@pytest.mark.parametrize(("soldiers", "stays"), [(201, True), (200, False)])
def test_e13_1_the_hopelessly_outnumbered_scatter(soldiers, stays):
    assert trial(melee(theirs=soldiers), Dispersal().run).state.pieces[THEIRS].in_play == stays


def test_e13_2_heroes_of_a_host_that_fled():
    state = melee(
        hero(HERO, "nuno"),
        hero(FRIEND, "urraca"),
        hero(FOE, "nuno", BLUE),
        host(ALLY, RED, (5, 0), 0),
        host(OTHER, RED, (3, 0), 0),
        ours=150,
        theirs=150,
    )
    state = having(changed(state, FRIEND, condition=Condition.STAKED), FOE, kills=11)
    state = trial(having(state, HERO, defence=3), MoraleRolls().run, [1, 3, 4, *d(3, 3)]).state
    done = trial(state, Dispersal().run, d(5))
    assert rolls(done) == [(5, 4)]
    assert (done.state.pieces[HERO].host, done.state.pieces[FRIEND].in_play) == (OTHER, False)


@pytest.mark.parametrize(
    ("options", "turn", "left", "winner"),
    [
        ({}, 9, (1, 900), "none yet"),
        ({}, 1, (0, 1), BLUE),
        ({"break_percent": 25}, 1, (250, 250), "none yet"),
        ({"break_percent": 25}, 1, (900, 249), RED),
        ({"break_percent": 25}, 1, (100, 200), BLUE),
        ({}, 10, (500, 499), RED),
        ({}, 10, (500, 500), None),
        ({"dawn": "defender"}, 10, (900, 1), BLUE),
    ],
)
def test_e13_3_victory(options, turn, left, winner):
    state = changed(changed(apart(**options), OURS, soldiers=left[0]), THEIRS, soldiers=left[1])
    assert (VICTORY.ending(state.with_parts([Clock(turn)])) or ["none yet"])[0] == winner


def test_e13_3_an_objective_belongs_to_the_last_side_to_end_a_turn_on_it():
    flag = ObjectivePlacement(id=50, name="", hex=Hex(*HERE), holder=BLUE)
    state = trial(changed(apart(flag, dawn="objectives"), OURS, soldiers=1), Verdict().run).state
    state = changed(state, OURS, pose=Pose(Hex(3, 3))).with_parts([Clock(10)])
    assert trial(state, Verdict().run).state.winner is RED


def test_e2_4_with_no_hero_left_a_soldier_leads():
    state = changed(melee(hero(HERO, "nuno", leader=True)), HERO, in_play=False)
    assert trial(state, BattleTurn().run).said("took-command")[0]["heir"] is None


def test_e4_4_an_enemy_in_front_pins_even_with_its_back_turned():
    state = position(host(OURS, RED, HERE, 0), host(THEIRS, BLUE, FRONT, 0))
    assert {pose.hex for pose in ends(state)} == {Hex(*HERE)}


def test_e4_5_between_two_threats_it_turns_clockwise():
    state = position(
        host(OURS, RED, HERE, 0), host(THEIRS, BLUE, (-1, 0), 1), host(OTHER, BLUE, (1, 0), 4)
    )
    assert trial(state, Contact().run).state.pieces[OURS].pose.facing == 1


def test_e13_2_the_best_linked_enemy_strikes_and_with_no_refuge_he_is_lost():
    state = melee(hero(HERO, "nuno"), host(OTHER, BLUE, (1, -1), 3, level=7))
    done = trial(changed(state, OURS, soldiers=0), Dispersal().run, d(7))
    assert (rolls(done), done.state.pieces[HERO].condition) == ([(7, 4)], Condition.LOST)


def test_e13_3_level_objectives_go_to_the_survivors():
    state = changed(apart(dawn="objectives"), OURS, soldiers=999)
    assert VICTORY.ending(state.with_parts([Clock(10)]))[0] is BLUE
