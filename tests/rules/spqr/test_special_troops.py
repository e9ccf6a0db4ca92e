"""S24 and S25: chariots, cataphracts and scorpions."""

import pytest

from game.board import Cell, Hex, Terrain
from game.engine.match import opening_state
from game.rules.spqr import RULES
from game.rules.spqr.combat.artillery import Bombardment, ScorpionAtMover
from game.rules.spqr.combat.missiles import aim
from game.rules.spqr.model.pieces import Losses
from game.rules.spqr.movement.zones import zone
from game.rules.spqr.setup.placements import UnitPlacement
from tests.bench import scenario_of, trial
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
    terms,
    unit,
)

CHIEF = leader(S, -2, 3)


def test_s24_1_chariots_and_the_ground():
    ground = {(0, -1): BROKEN, (1, -1): HILL, (-1, 0): Cell(Terrain.MARSH)}
    found = moves(field(unit(S, "CH", 0, 0, ma=7), CHIEF, ground=ground))
    assert (found["0,-1,0"], found["1,-1,0"], found["0,0,1"]) == ((1, 1), (2, 0), (2, 0))
    assert not any(key.startswith("-1,0,") for key in found)


def test_s24_1_the_example_of_chariots_against_light_horse():
    state = field(unit(S, "CH", 0, 0, size=2), unit(N, "LC", 0, -1, size=9, tq=9))
    assert terms(state).column == 13
    assert hits(melee(state, [2]), 1, 2) == [2, 6]
    assert (terms(state, (2,), (1,)).column, terms(state, (2,), (1,)).superior) == (1, None)


def test_s24_2_a_shot_chariot_bolts_once_into_its_friends_and_scores_2():
    pieces = unit(S, "SK", 0, 0, missile="A"), unit(N, "CH", 0, -2, hits=4), unit(N, "HC", 0, -4)
    state = give(field(*pieces, CHIEF), "1/fire/2", [1, 7]).state
    assert hits(state, 3) == [2] and state.record(Losses).points == (2, 0)


@pytest.mark.parametrize(("cataphract", "taken"), [(True, [2, 3]), (False, [6, 3])])
def test_s24_3_the_example_of_cataphracts(cataphract, taken):
    horse = unit(S, "HC", 0, 0, tq=9, cataphract=cataphract)
    assert hits(melee(field(horse, unit(N, "LG", 0, -1, missile="J")), [7]), 1, 2) == taken


@pytest.mark.parametrize(("missile", "added"), [("J", 1), ("A", 2)])
def test_s24_3_armour_turns_missiles(missile, added):
    state = field(unit(S, "LI", 0, 0, missile=missile), unit(N, "HC", 0, -1, cataphract=True))
    assert [each.value for each in aim(state, *state.pieces.values()).modifiers] == [added]


def scorpion(side=S, q=0, r=0, **more):
    return unit(side, "LI", q, r, size=1, tq=5, ma=4, missile="B", **more)


@pytest.mark.parametrize(("kind", "taken"), [("LG", 1), ("HI", 0)])
def test_s25_1_the_example_of_a_bolt_in_any_direction(kind, taken):
    state = field(scorpion(), unit(N, kind, 0, 3), artillery=True)
    assert hits(trial(state, Bombardment(S).run, [5]).state, 2) == [taken]


def test_s25_1_two_shots_a_turn_in_its_own_phases():
    state = field(scorpion(), unit(N, "LG", 0, -3), artillery=True)
    for dice in ([9], [9], []):
        state = trial(state, Bombardment(S).run, dice).state
    assert state.pieces[1].armed


def test_s25_1_two_shots_at_a_mover_by_default_from_three_hexes():
    state = field(unit(S, "LG", 0, 2), scorpion(N, 0, -4), CHIEF, artillery=True)
    done = give(state, "1/move/0,-3,0", [1, 1])
    asked = [each.default for each in done.asked if isinstance(each.prompt, ScorpionAtMover)]
    assert hits(done.state, 1) == [2] and asked == ["hold", "1", "1"]


def test_s25_1_it_moves_only_packed_and_packing_is_its_move():
    state = field(scorpion(), CHIEF, artillery=True)
    assert refusal(state, 1, "move") == "pack-first"
    packed = give(state, "1/pack").state
    assert not packed.pieces[1].armed and refusal(packed, 1, "move") == "has-moved"
    assert "0,-4,0" in moves(field(scorpion(packed=True), CHIEF, artillery=True))


def test_s25_1_it_has_no_zone_or_rear_and_dies_on_routing():
    state = field(unit(N, "MI", 0, 1, f=0, size=1), scorpion(hits=4), artillery=True)
    assert not zone(state.pieces[2]) and not terms(state).by_position
    assert not melee(state, [5]).pieces[2].in_play


def test_without_their_options_they_are_ordinary_troops():
    placed = [
        UnitPlacement(id=n + 1, name="", hex=Hex(n, 0), side=S, type=name)
        for n, name in enumerate(("chariots", "cataphracts", "scorpion"))
    ]
    scenario = scenario_of(RULES, placed, sides=({"withdrawal_level": 9},) * 2)
    chariots, horse, engine = opening_state(scenario).pieces.values()
    assert (chariots.kind, horse.cataphract, engine.kind, engine.missile) == (
        "LN",
        False,
        "SK",
        "A",
    )
