from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from game.board import Hex
from game.engine.battle import Battle
from game.engine.decisions import IllegalAnswer
from game.engine.dice_sources import KeyedFaces
from game.engine.sandbox import run_through
from game.rules.spqr.combat.cohesion import excess
from game.rules.spqr.combat.shock.advance import TurnAfterAdvance, advance, advances
from game.rules.spqr.combat.shock.clash import checks_due, hold_on, share
from game.rules.spqr.combat.shock.declare import Attacks, Pairings, would_be_attackers
from game.rules.spqr.combat.shock.forecast import pairing_odds
from game.rules.spqr.combat.shock.pursuit import chase, pursue
from game.rules.spqr.combat.shock.segment import fight
from game.rules.spqr.model.pieces import Deeds, Losses
from game.rules.spqr.model.terms import Ammo, Role
from tests.bench import trial
from tests.rules.spqr.field import (
    HILL,
    WOODS,
    N,
    S,
    field,
    hits,
    ids,
    leader,
    melee,
    pairing,
    shock,
    stack,
    terms,
    unit,
    where,
)


def duel(ours="HI", theirs="HI", a=None, d=None, *others, flank=False, **options):
    post = (-1, 0, 2) if flank else (0, -1, 3)
    attacker, defender = unit(N, ours, *post, **a or {}), unit(S, theirs, 0, 0, **d or {})
    return field(attacker, defender, *others, **options)


def tutorial(**options):
    posts = ((-1, 0, 2), (0, -1, 3), (1, -1, 3), (2, -1, 3))
    iberians = [unit(N, "HI", *post, size=7, tq=7) for post in posts]
    romans = [unit(S, "HI", q, 0, size=2, tq=8) for q in range(3)]
    return field(*iberians, *romans, leader(N, 1, -3), **options)


@pytest.mark.parametrize("kind", ["HI", "LI"])
def test_t1_t2_s10_2_like_against_like_from_the_front_is_column_7(kind):
    assert terms(duel(kind, kind)).column == 7


def test_t3_s10_3_the_attacker_picks_the_flank():
    clash = terms(tutorial(), (1, 2), (5,))
    assert (clash.base_column, clash.superior.id) == (10, 1)


@pytest.mark.parametrize(
    ("ours", "theirs", "charged", "full", "published"),
    [
        (5, 4, True, 2, 1),
        (5, 4, False, 0, 0),
        (4, 5, True, 0, 0),
        (4, 5, False, -2, -1),
        (2, 5, True, -2, -1),
        (2, 5, False, -3, -2),
        (6, 3, True, 2, 1),
        (6, 3, False, 2, 1),
        (11, 5, True, 3, 2),
    ],
)
def test_t4_t5_e1_s10_4_s16_1_size_shifts(ours, theirs, charged, full, published):
    for option, shift in (("full", full), ("published", published)):
        state = duel("HI", "HI", {"size": ours}, {"size": theirs}, size_shift=option)
        assert terms(state, charging=charged).column == 7 + shift


@pytest.mark.parametrize(
    ("shift", "columns"), [("full", [13, 11, 11]), ("published", [13, 10, 10])]
)
def test_t6_to_t9_s9_2_s10_1_s11_1_s11_4_the_whole_fight(shift, columns):
    done = shock(tutorial(size_shift=shift), [0] * 7 + [6, 0, 5], by=8, charging=(1, 2, 3, 4))
    assert [roll["column"] for roll in done.said("clash-roll")] == columns
    assert [each["shares"] for each in done.said("clashed")] == [(1, 0, 8), (3, 2), (2, 3)]
    assert done.state.pieces[5].routed
    assert where(done.state, 5) == (0, 2)
    assert done.state.pieces[1].pose.key == "0,0,2"
    clashed = next(line for line in done.lines if line.text.key == "spqr-clashed")
    assert clashed.modifiers[0].value == 10
    assert "spqr-cell" in [step.reason.key for step in clashed.modifiers]


def test_e2_s10_5_defence_superior_triples():
    state = duel("RC", "HI", {"size": 3, "tq": 5}, {"size": 3, "tq": 7})
    assert terms(state).column == 6
    after = melee(state, [0, 0, 4], charging=True)
    assert after.pieces[1].routed
    assert (hits(after, 2), where(after, 2)) == ([2], (0, 0))


@pytest.mark.parametrize(("ammo", "taken"), [(Ammo.FULL, 6), (Ammo.NONE, 2)])
def test_e3_s8_4_superiority_that_needs_ammo(ammo, taken):
    state = duel("HC", "LG", {"size": 4, "tq": 9}, {"size": 3, "missile": "J", "ammo": ammo})
    after = melee(state, [7])
    assert (hits(after, 1, 2), after.pieces[2].ammo) == ([taken, 3], Ammo.NONE)


def test_e4_s16_8_position_is_denied_by_an_enemy_on_the_attackers_flank():
    tough = {"tq": 9}
    denied = duel("HI", "HI", None, tough, unit(S, "LG", -2, 1), flank=True)
    assert hits(melee(denied, [8]), 1, 2) == [2, 4]
    clash = terms(duel(flank=True))
    assert clash.hits(clash.roll.outcome([8])) == (2, 8)


@pytest.mark.parametrize(("once", "column", "result"), [(False, 11, (2, 8)), (True, 12, (1, 8))])
def test_e5_s16_2_order_of_clamping(once, column, result):
    sizes = {"size": 7}, {"size": 2}
    state = duel("HI", "HI", *sizes, flank=True, ground={(0, 0): HILL}, clamp_once=once)
    clash = terms(state, charging=True)
    assert (clash.column, clash.hits(clash.roll.outcome([7]))) == (column, result)


@pytest.mark.parametrize(("charging", "column", "taken"), [(True, 1, [2, 2]), (False, 3, [2, 1])])
def test_e6_s6_7_phalanx_support_and_stacks(charging, column, taken):
    state = field(*stack(1, 0, 1), *(unit(N, "PH", q, 0, size=10) for q in (1, -1, 3)))
    assert terms(state, (1, 2), (3,), charging).column == column
    after = melee(state, [0, 0, 0] * charging + [5], (1, 2), (3,), charging)
    assert hits(after, 1, 2, 3) == [*taken, 2]


def test_e7_s10_6_leftovers():
    state = field(unit(N, "HI", 0, 0), unit(N, "HI", 1, 0, hits=3), unit(N, "HI", 2, 0, tq=5))
    assert trial(state, lambda battle: share(battle, ids(1, 2, 3), 5, ids(1))).result == [2, 1, 2]


@pytest.mark.parametrize(("option", "ends"), [(False, (0, -1)), (True, (0, 0))])
def test_e8_s11_2_s11_3_s16_6_on_the_brink(option, ends):
    state = duel("HC", "MI", {"hits": 3}, {"tq": 5, "hits": 2}, advance_after_brink=option)
    after = melee(state, [4, 6, 6])
    assert (hits(after, 1), after.pieces[2].routed) == ([4], True)
    assert (where(after, 1), after.pieces[1].spent) == (ends, False)


def test_s16_4_only_units_that_clashed_roll_on_the_brink():
    bystanders = unit(N, "HI", 4, -1, hits=5), unit(S, "HI", 4, 0, hits=5)
    assert hits(melee(duel("HI", "HI", None, None, *bystanders), [4]), 3, 4) == [5, 5]


def test_e9_s16_3_both_break():
    worn = {"hits": 4}, {"tq": 5, "hits": 3}
    after = melee(duel("HI", "HI", *worn), [4])
    assert after.pieces[1].routed and after.pieces[2].routed
    saved = melee(duel("HI", "HI", *worn, collapse_saves=True), [4])
    assert (hits(saved, 1), where(saved, 1), saved.pieces[2].routed) == ([5], (0, 0), True)


def test_e10_s9_3_elephant_charge():
    after = melee(duel("EL", "HI", {"tq": 5}, {"size": 2}), [6, 8, 9], charging=True)
    assert (hits(after, 1), where(after, 1), after.pieces[2].routed) == ([4], (0, 0), True)


def test_e11_s12_1_s16_9_skirmishers():
    after = melee(duel("LG", "SK", {"size": 3}, {"size": 1, "tq": 4}), [3, 0], charging=True)
    assert (hits(after, 1), where(after, 1)) == ([1], (0, 0))
    assert (after.pieces[2].in_play, after.record(Losses).points) == (False, (0, 2))


def test_e14_s11_5_pursuit():
    state = duel("HC", "LG", None, {"hits": 5, "missile": "J", "ammo": Ammo.NONE})
    held = melee(state, [4, 6])
    assert (where(held, 1), held.pieces[1].spent, where(held, 2)) == ((0, 0), True, (0, 2))
    bolted = melee(state, [4, 7, 2])
    assert (where(bolted, 1), bolted.pieces[1].spent) == ((0, 2), True)
    assert not bolted.pieces[2].in_play


def test_s11_5_with_no_fugitive_the_horse_runs_half_its_allowance():
    assert where(melee(duel("HC", "SK", None, {"tq": 4}), [0, 9]), 1) == (0, 3)


@pytest.mark.parametrize(("single", "lead", "column"), [(False, 1, 10), (True, 2, 9)])
def test_e17_s16_7_class_and_angle_from_two_units(single, lead, column):
    attackers = unit(N, "HI", 0, -1), unit(N, "LI", -1, 0, 2, size=4)
    state = field(*attackers, unit(S, "MI", 0, 0), single_lead=single)
    clash = terms(state, (1, 2), (3,))
    assert (clash.lead.id, clash.column) == (lead, column)
    assert hits(melee(state, [0], (1, 2), (3,)), 1, 2, 3) == [1, 2, 4]


def test_s1_3_s9_1_who_may_attack():
    kinds = [("HI", {}), ("SK", {}), ("LI", {"missile": "A"}), ("HC", {"spent": True})]
    ours = [unit(N, kind, 2 * q, -1, **more) for q, (kind, more) in enumerate(kinds)]
    state = field(*ours, *(unit(S, "HI", 2 * q, 0) for q in range(4)), leader(N, 3, -3))
    assert [each.id for each in would_be_attackers(state, state.pieces[9])] == [1]


def test_s9_2_chargers_must_attack_and_every_faced_enemy_is_attacked():
    state = duel("HI", "HI", None, None, unit(S, "HI", -1, 0), records=[Deeds(charging=ids(1))])
    decision = Pairings(state, N, [state.pieces[1]])
    assert decision.default == Attacks(((1, 2), (1, 3)))
    for draft in ((), ((1, 2),), ((1, 2), (1, 3), (2, 1)), ((1, 99),)):
        with pytest.raises(IllegalAnswer):
            decision.resolve({"attacks": draft})


def test_s9_3_formed_foot_ignores_light_foot_in_front():
    assert [key for key, _ in checks_due(duel("LI", "LG"), pairing((1,), (2,)))] == [1]


def test_s9_4_s9_5_when_both_fail_only_the_worse_routs_and_the_other_advances():
    after = melee(duel("HI", "HI", {"hits": 5}, {"hits": 5}), [7, 8], charging=True)
    assert (hits(after, 1), where(after, 1), after.pieces[2].routed) == ([5], (0, 0), True)


@pytest.mark.parametrize(("dice", "routed"), [([8, 5, 0], False), ([8, 6], True)])
def test_s9_4_a_phalanx_may_stand(dice, routed):
    state = duel("HI", "PH", {"tq": 9}, {"hits": 5, "size": 20})
    done = trial(state, lambda b: fight(b, [pairing((1,), (2,))]), [0, *dice])
    assert bool(done.said("clash-roll")) is not routed


def test_s9_6_s10_5_a_leader_killed_counts_against_his_side():
    state = duel("HI", "HI", None, None, leader(N, 0, -1, charisma=1))
    assert hits(melee(state, [1, 8]), 1, 2) == [2, 4]
    after = melee(state, [0, 9, 4])
    assert (hits(after, 1, 2), after.record(Losses).points) == ([3, 2], (20, 0))
    wounded = melee(state, [0, 8, 4]).pieces[3]
    assert (wounded.initiative, wounded.charisma, wounded.finished) == (2, 0, True)


def test_s10_5_s12_6_woods_and_depletion_shift_the_column():
    assert terms(duel(ground={(0, 0): WOODS})).column == 6
    assert terms(duel("HI", "HI", {"depleted": True})).column == 6
    assert terms(duel("HI", "HI", None, {"depleted": True})).column == 8


def test_s16_5_a_defender_that_wins_stays_put():
    after = melee(duel("HI", "HC", {"hits": 5}), [4])
    assert (after.pieces[1].routed, where(after, 2), after.pieces[2].spent) == (True, (0, 0), False)


def test_the_forecast_is_exact():
    # Column 7 gives 4 hits on a 9, which routs; and 3 on 7-8, where 5-9 then fails on the brink.
    ahead = pairing_odds(duel("HI", "HI", {"tq": 9}, {"tq": 4}), pairing((1,), (2,), False))
    assert ahead.defender_breaks == Fraction(1, 10) + Fraction(2, 10) * Fraction(5, 10)
    assert (ahead.attacker_breaks, ahead.exact) == (0, True)


def test_only_a_pairing_too_large_to_enumerate_is_an_estimate(monkeypatch):
    monkeypatch.setattr("game.rules.spqr.combat.shock.forecast.SAMPLES", 20)

    def is_exact(each):
        sides = [unit(side, "MI", q, r) for side, r in ((S, 1), (N, 0)) for q in range(each)]
        fought = pairing(range(1, each + 1), range(each + 1, 2 * each + 1))
        return pairing_odds(field(*sides), fought).exact

    assert (is_exact(2), is_exact(4)) == (True, False)


class Unattended(Battle):
    async def decide(self, decision):
        return decision.resolve(decision.default)


def test_the_forecast_agrees_with_seeded_fights():
    state = duel("MI", "LG", {"hits": 1}, {"size": 3, "tq": 5}, leader(N, 0, -1, charisma=1))
    fought, seen = pairing((1,), (2,)), Counter()
    for seed in range(800):
        battle = Unattended(state, KeyedFaces(seed))
        run_through(fight(battle, [fought]))
        seen[battle.state.pieces[1].routed, battle.state.pieces[2].routed] += 1 / 800
    cases = [(False, True), (True, False), (True, True), (False, False)]
    expected = [float(chance) for chance in pairing_odds(state, fought)[:4]]
    assert [seen[case] for case in cases] == pytest.approx(expected, abs=0.05)


def test_s11_4_a_phalanx_advances_whole_or_wheels_into_its_centre():
    phalanx, centre = unit(S, "PH", 0, 0), [Hex(1, -1)]
    state = field(phalanx)
    assert [pose.key for pose in advances(state, state.pieces[1], centre)] == ["0,-1,0", "1,-1,0"]
    state = field(phalanx, unit(N, "HI", 0, -1), unit(S, "HI", 2, -1))
    assert [pose.key for pose in advances(state, state.pieces[1], centre)] == ["0,0,5"]
    state = field(phalanx, unit(N, "HI", 0, -1), unit(N, "HI", 2, -1))
    assert advances(state, state.pieces[1], centre) == []


def test_s10_5_light_horse_deals_half_to_formed_foot():
    assert terms(duel("LC", "LG", flank=True)).hits((2, 3)) == (2, 3)
    assert terms(duel("LC", "LI", flank=True)).hits((2, 3)) == (2, 6)


def test_s13_1_horse_never_attacks_an_elephants_front_and_gains_nothing_on_its_flank():
    state = duel("HC", "EL", None, None, leader(N, 0, -2))
    assert would_be_attackers(state, state.pieces[3]) == []
    assert terms(duel("HC", "EL", flank=True)).superior is None


def test_a_charger_cannot_stand_down_but_another_attacker_can():
    state = tutorial().with_parts([Deeds(charging=ids(1))])
    decision = Pairings(state, N, would_be_attackers(state, state.pieces[8]))
    charger, other = (decision.menus(decision.default, key)[-1] for key in ids(1, 4))
    assert charger.refusal.key == "spqr-must-attack"
    assert other.options[0].value.by(4) == []


def test_s11_5_horse_that_reins_in_takes_the_hex_before_better_foot():
    attackers = unit(N, "HC", 0, -1), unit(N, "HI", 1, -1, tq=8)
    after = melee(field(*attackers, unit(S, "MI", 0, 0, hits=5)), [4, 0], (1, 2), (3,))
    assert (where(after, 1), where(after, 2)) == ((0, 0), (1, -1))


def test_s9_6_the_attackers_leader_rolls_first():
    state = duel("HI", "HI", None, None, leader(S, 0, 0), leader(N, 0, -1))
    assert not melee(state, [0, 9, 5, 6]).pieces[4].in_play


def after_nerve(state, dice=()):
    return trial(state, lambda battle: hold_on(battle, pairing((1,), (2,))), dice).state


@pytest.mark.parametrize(("ground", "left"), [(None, [5, 7]), ({(0, -1): WOODS}, [7, 5])])
def test_s9_4_a_tie_routs_the_defender_unless_advancing_would_cost_hits(ground, left):
    state = field(unit(S, "HI", 0, 0, hits=7), unit(N, "HI", 0, -1, hits=7), ground=ground)
    assert hits(after_nerve(state), 1, 2) == left


@pytest.mark.parametrize(("die", "left"), [(2, 5), (3, 7)])
def test_s9_4_an_attacking_phalanx_adds_three_to_stand(die, left):
    state = field(unit(S, "PH", 0, 0, hits=7), unit(N, "HI", 0, -1))
    assert hits(after_nerve(state, [die]), 1) == [left]


@pytest.mark.parametrize(("facing", "superior"), [(1, False), (0, True)])
def test_s10_3_skirmishers_have_a_rear_but_no_flank(facing, superior):
    state = field(unit(S, "MI", 0, 0), unit(N, "SK", 0, -1, facing))
    assert terms(state).by_position is superior


@pytest.mark.parametrize(
    ("hills", "shift"), [([(0, -1)], -1), ([(0, -1), (1, -1)], -2), ([(0, 0)], 1)]
)
def test_s10_5_higher_ground_shifts_the_column(hills, shift):
    pieces = unit(S, "HI", 0, 0, size=10), unit(N, "HI", 0, -1), unit(N, "HI", 1, -1)
    state = field(*pieces, ground=dict.fromkeys(hills, HILL))
    assert terms(state, defenders=(2, 3)).column == 7 + shift


@pytest.mark.parametrize(("kind", "shift"), [("HI", -1), ("MI", -2)])
def test_s10_5_a_neighbouring_phalanx_counts_for_less_against_heavy_foot(kind, shift):
    pair = unit(S, kind, 0, 0), unit(N, "PH", 1, -1)
    alone, covered = (
        terms(field(*pair, *others), charging=True) for others in ([], [unit(N, "PH", 3, -1)])
    )
    assert covered.column - alone.column == shift


def advanced(*attackers, ground=None, answers=None):
    keys, state = ids(*range(1, len(attackers) + 1)), field(*attackers, ground=ground)
    return trial(state, lambda battle: advance(battle, keys, [Hex(0, -1)]), (), answers).state


def test_s11_4_the_better_unit_advances_and_may_turn():
    rivals = unit(S, "HI", 0, 0), unit(S, "HI", -1, 0, tq=7)
    after = advanced(*rivals, answers={TurnAfterAdvance: "right"})
    assert [after.pieces[key].pose.key for key in (1, 2)] == ["0,0,0", "0,-1,1"]


@pytest.mark.parametrize(("before", "after"), [(0, 1), (5, 5)])
def test_s11_4_terrain_hits_in_an_advance_stop_short_of_a_rout(before, after):
    assert hits(advanced(unit(S, "HI", 0, 0, hits=before), ground={(0, -1): WOODS}), 1) == [after]


def test_s11_4_an_advance_draws_entry_fire():
    state = field(unit(S, "MI", 0, 0), unit(N, "MI", 0, -2, missile="J"))
    done = trial(state, lambda battle: advance(battle, ids(1), [Hex(0, -1)]), [5])
    assert hits(done.state, 1) == [1]


def test_s11_5_after_cavalry_that_is_gone_the_horse_runs_its_whole_allowance():
    state = field(unit(S, "HC", 0, 0), unit(N, "LC", 0, -1, in_play=False))
    trails = {2: (state.pieces[2].pose,)}
    _, path = chase(state, state.pieces[1], ids(2), trails)
    after = trial(state, lambda battle: pursue(battle, *ids(1), path)).state
    assert after.pieces[1].hex.r == -8


def test_s11_5_horse_just_advances_if_some_defenders_remain():
    pieces = unit(S, "HC", 0, 0, tq=9), unit(N, "MI", 0, -1, hits=5), unit(N, "MI", 1, -1, tq=9)
    after = melee(field(*pieces), [5], defenders=(2, 3))
    assert (where(after, 1), after.pieces[1].spent) == ((0, -1), False)


@pytest.mark.parametrize(
    ("bottom", "penalty"),
    [
        ({}, 0),
        ({"legion": "II"}, 1),
        ({"role": Role.PRINCIPES}, 1),
        ({"legion": "II", "role": Role.PRINCIPES}, 1),
    ],
)
def test_s6_7_a_stack_checks_at_plus_one_if_its_legions_or_its_roles_differ(bottom, penalty):
    top, beneath = stack(1, 0, 0, tq=6)
    state = field(top, replace(beneath, quality=8, **bottom))
    for each in state.pieces.values():
        check = excess(state, each)
        # Both check against the top unit's 6.
        assert [check.outcome((die,)) for die in (5, 6, 9)] == [0, penalty, 3 + penalty]
