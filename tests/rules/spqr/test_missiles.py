import pytest

from game.board import Hex, Pose
from game.engine.presentation import Paragraph
from game.rules.spqr import RULES
from game.rules.spqr.combat.missiles import FireBack, Shot, aim
from game.rules.spqr.model.terms import Ammo
from game.rules.spqr.movement.moving_fire import FireOnTheMove
from game.rules.spqr.orders.line_command import AimVolley
from game.rules.spqr.orders.line_move import LinePlan, PlanLine
from game.rules.spqr.turn.sequence import Reckoning
from tests.bench import trial
from tests.rules.spqr.field import (
    BROKEN,
    HILL,
    WOODS,
    N,
    S,
    field,
    give,
    hits,
    ids,
    leader,
    refusal,
    roman,
    stack,
    unit,
    where,
)

CHIEF = leader(S, -2, 4)


def test_e12_s8_1_a_moving_slinger_shoots_worse():
    state = field(unit(S, "SK", 0, 0, missile="S"), unit(N, "LG", 0, -2), CHIEF)
    assert hits(give(state, "1/fire/2", [2]).state, 2) == [1]
    assert hits(give(state, "1/fire-move/2", [2]).state, 2) == [0]


@pytest.mark.parametrize(("die", "taken"), [(2, 1), (3, 0)])
def test_e12_an_archer_in_front_of_a_phalanx(die, taken):
    state = field(unit(S, "SK", 0, 0, missile="A"), unit(N, "PH", 1, -1), CHIEF)
    assert hits(give(state, "1/fire/2", [die]).state, 2) == [taken]


def test_e12_s8_4_velites_against_an_elephant():
    def shot(die, ammo=Ammo.FULL):
        state = field(roman(0, 0, "velites", missile="J", ammo=ammo), unit(N, "EL", 0, -1), CHIEF)
        after = give(state, "1/fire/2", [die]).state
        return after.pieces[2].hits, after.pieces[1].ammo

    assert [shot(5), shot(7), shot(1, Ammo.LOW)] == [(2, Ammo.FULL), (0, Ammo.LOW), (2, Ammo.NONE)]


def test_s8_2_sight():
    def can_shoot(*between, missile="A", ground=None):
        pieces = unit(S, "SK", 0, 0, missile=missile), unit(N, "LG", 0, -3), *between
        state = field(*pieces, ground=ground)
        return isinstance(aim(state, state.pieces[1], state.pieces[2]), Shot)

    assert can_shoot(unit(S, "HI", 0, -1)) and not can_shoot(unit(S, "HI", 0, -2))
    assert not can_shoot(ground={(0, -1): WOODS}) and not can_shoot(ground={(0, -1): HILL})
    assert can_shoot(ground={(0, -1): WOODS, (0, 0): HILL, (0, -3): HILL})
    assert can_shoot(missile="S", ground={(0, 0): HILL}) and not can_shoot(missile="S")


def test_s8_3_entry_fire_comes_first_and_is_not_followed_by_return_fire():
    state = field(unit(S, "MI", 0, 1, missile="J"), unit(N, "MI", 0, -1, missile="J"), CHIEF)
    done = give(state, "1/move/0,0,0", [1, 6], {})
    assert [shot["firer"] for shot in done.said("shoot")] == [2, 1]


def test_s8_3_return_and_retire_fire():
    state = field(unit(S, "LC", 0, 0, missile="MJ"), unit(N, "SK", 0, -1, missile="S"), CHIEF)
    assert hits(give(state, "1/fire/2", [6, 3], {}).state, 1) == [1]
    state = field(unit(S, "HC", 0, 0, 3), unit(N, "SK", 0, -1, missile="S"), CHIEF)
    assert [hits(give(state, "1/move/0,1,3", [die], {}).state, 1) for die in (2, 3)] == [[1], [0]]


def test_s8_5_only_the_unthreatened_reload():
    empty = [roman(q, 0, missile="J", ammo=Ammo.NONE) for q in (0, 6)]
    after = trial(field(*empty, unit(N, "SK", 0, -2, missile="S")), Reckoning().run).state
    assert [after.pieces[key].ammo for key in (1, 2)] == [Ammo.NONE, Ammo.FULL]


def test_s8_6_harassment():
    horse = unit(S, "LC", 0, 0, missile="MJ")
    after = give(
        field(horse, unit(N, "LG", 0, -4, missile="J"), CHIEF), "1/harass/2", [2, 5], {}
    ).state
    assert (hits(after, 1, 2), where(after, 1)) == ([1, 1], (0, 0))
    assert refusal(after, 1, "move") == "has-moved"
    assert refusal(field(horse, unit(N, "LC", 0, -3), CHIEF), 1, "harass") == "no-target-harass"


def test_s8_1_separate_orders_do_not_dodge_the_penalty_for_moving():
    state = field(unit(S, "SK", 0, 0, missile="S"), unit(N, "LG", 0, -2), CHIEF)
    assert refusal(give(state, "1/fire/2", [5]).state, 1, "move") == "stood-to-shoot"
    assert refusal(give(state, "1/move/0,0,1").state, 1, "fire") == "move-is-over"


@pytest.mark.parametrize(("half", "dice"), [((0, -2), [0, 5]), ((-1, -2), [0])])
def test_s9_6_a_natural_0_endangers_only_leaders_in_the_hex_shot_at(half, dice):
    pieces = unit(S, "SK", 0, 0, missile="S"), unit(N, "PH", 0, -2), leader(N, *half), CHIEF
    assert len(give(field(*pieces), "1/fire/2", dice).said("peril")) == len(dice) - 1


def test_s9_6_a_shot_at_a_phalanxs_right_half_endangers_the_leader_there():
    pieces = unit(S, "SK", -2, 0, missile="S"), unit(N, "PH", 1, -2), leader(N, 0, -2), CHIEF
    assert not give(field(*pieces), "1/fire/2", [0, 0, 9]).state.pieces[3].in_play


@pytest.mark.parametrize(("initiative", "lives"), [(2, False), (3, True)])
def test_s9_6_a_leader_dies_of_wounds_that_take_all_his_initiative(initiative, lives):
    pieces = unit(S, "SK", 0, 0, missile="S"), unit(N, "LG", 0, -2), leader(N, 0, -2, initiative)
    assert give(field(*pieces, CHIEF), "1/fire/2", [0, 0, 8]).state.pieces[3].in_play is lives


@pytest.mark.parametrize("woods", [(0, -1), (1, -1)])
def test_s8_2_along_a_hexside_either_hex_blocks(woods):
    pieces = unit(S, "SK", 0, 0, missile="S"), unit(N, "LG", 1, -2), CHIEF
    assert refusal(field(*pieces), 1, "fire") is None
    assert refusal(field(*pieces, ground={woods: WOODS}), 1, "fire") == "no-target-fire"


@pytest.mark.parametrize(("r", "facing", "taken"), [(-2, 3, [1, 0]), (2, 0, [0, 1])])
def test_s8_1_a_stacks_top_is_hit_or_from_the_rear_its_bottom(r, facing, taken):
    state = field(unit(N, "SK", 0, r, facing, missile="S"), *stack(2, 0, 0), leader(N, 3, 0))
    assert hits(give(state, f"1/fire/{2 + taken[1]}", [1]).state, 2, 3) == taken


def test_s8_4_a_legion_has_one_throw():
    state = field(roman(0, 0, missile="J"), unit(N, "MI", 0, -1, 0), CHIEF)
    assert give(state, "1/fire/2", [1]).state.pieces[1].ammo is Ammo.NONE


@pytest.mark.parametrize(
    ("r", "ma", "ground", "allowed"),
    [(-2, 5, None, True), (-3, 5, None, False), (-2, 6, None, False), (-2, 5, BROKEN, False)],
)
def test_s8_6_light_foot_harasses_a_slow_enemy_two_clear_hexes_away(r, ma, ground, allowed):
    pieces = unit(S, "LI", 0, 0, missile="J"), unit(N, "MI", 0, r, ma=ma), CHIEF
    state = field(*pieces, ground=ground and {(0, -1): ground})
    assert (refusal(state, 1, "harass") is None) is allowed


def test_s8_3_a_line_moves_then_takes_entry_fire_at_one_target_then_shoots():
    line = [unit(S, "MI", q, 1, missile="J") for q in (-1, 0)]
    state = field(*line, unit(N, "MI", 0, -1, missile="J"), leader(S, 0, 2, overall=True))
    plan = LinePlan((*ids(1), Pose(Hex(-1, 0))))
    done = give(state, "line-0", [6] * 4, {PlanLine: plan})
    shots = [(shot["firer"], shot["target"]) for shot in done.said("shoot")]
    assert shots == [(3, 1), (1, 3), (2, 3), (3, 2)]
    keys = [line.text.key for line in done.lines]
    assert "spqr-marched" not in keys[keys.index("spqr-shoot") :]


@pytest.mark.parametrize("switch", [False, True])
def test_s8_6_in_a_volley_the_owner_chooses_between_shooting_and_harassing(switch):
    def aimed(decision):
        menus = {menu.id: menu for menu in decision.menus(decision.default, *ids(1))}
        return menus["switch"].options[0].value if switch else decision.default

    # At range 2 a sling hits on 2; after darting up it hits on 3, less 1 for moving.
    state = field(
        unit(S, "SK", 0, 0, missile="S"), unit(N, "MI", 1, -2), leader(S, 0, 1, overall=True)
    )
    done = give(state, "1/line", [2], {AimVolley: aimed})
    assert (hits(done.state, 2), done.state.pieces[1].moved) == ([1], switch)


@pytest.mark.parametrize(("greets", "dice"), [("yes", [6]), ("no", [])])
def test_s8_3_a_forecast_warns_of_return_fire_only_if_the_target_has_not_met_the_firer(
    greets, dice
):
    pieces = unit(S, "MI", 0, 1, missile="J"), unit(N, "MI", 0, -1, missile="J"), leader(S, 0, 3)
    done = give(field(*pieces), "1/move/0,0,0", dice, {FireBack: greets, FireOnTheMove: "hold"})
    asked = done.asked[-1]
    sheet = RULES.presenter.preview(done.state, asked, asked.resolve("2"))
    said = [block.text.key for block in sheet.blocks if isinstance(block, Paragraph)]
    assert ("spqr-may-fire-back" in said) is (greets == "no")
