from dataclasses import replace

import pytest

from game.board import Edge, Layout
from game.common.forces import strength
from game.engine.ids import PieceId, Side
from game.engine.match import Match, opening_state
from game.engine.presets import switches
from game.engine.rerun import rules_agree
from game.rules.spqr import RULES
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.orders.line_move import LineMove
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.setup.placements import LeaderPlacement, UnitPlacement
from game.scenario.catalogue import load_scenario
from tests.bench import open_field, scenario_of
from tests.rules.spqr.audit import audit


@pytest.mark.parametrize(
    ("name", "armies"),
    [
        ("foragers", [(5, 30), (7, 41)]),
        ("bagradas", [(33, 208), (39, 273)]),
        ("cannae", [(86, 518), (59, 377)]),
        ("cynoscephalae", [(22, 216), (47, 280)]),
    ],
)
def test_the_armies_and_their_worth(name, armies):
    state = opening_state(load_scenario(name))
    assert [(len(state.all(Unit, s)), strength(state, s)) for s in Side] == armies


@pytest.mark.parametrize("name", ["bagradas", "cynoscephalae", "cannae"])
def test_an_army_withdraws_at_three_to_five_tenths_of_its_worth(name):
    state = opening_state(load_scenario(name))
    for side in Side:
        assert 0.3 <= state.scenario.sides[side].withdrawal_level / strength(state, side) <= 0.5


@pytest.mark.parametrize("seed", range(4))
def test_foragers_ends_with_everything_in_words_and_replays_alike(seed):
    match = audit(load_scenario("foragers"), seed, ("random", "charger")[:: 1 - seed % 2 * 2], 0.3)
    assert match.state.over
    assert rules_agree(match.history, table_dice=False)


@pytest.mark.parametrize("name", ["bagradas", "cynoscephalae", "cannae"])
def test_the_large_battles_keep_the_invariants(name):
    audit(load_scenario(name), 1, ("charger", "random"), curiosity=0.01, turns=2)


@pytest.mark.parametrize("name", ["heraclea", "trebia", "zama", "magnesia"])
def test_a_battle_that_needs_special_rules_is_lawful_under_every_preset(name):
    scenario = load_scenario(name)
    for preset in RULES.presets:
        chosen = {rule: preset.turns_on(rule) for rule in switches(RULES.options)}
        changed = replace(scenario, options=scenario.options.model_copy(update=chosen))
        assert not list(RULES.check(changed))


def across_a_flat_topped_field():
    layout, placed = Layout(flat_top=True), []
    types = ("phalanx", "hastati", "velites", "elephants", "light_horse", "archers", "heavy_horse")
    for side, col, facing in ((Side.FIRST, -3, 1), (Side.SECOND, 3, 4)):
        for row, kind in zip((-5, -2, -1, 0, 2, 3, 4), types, strict=True):
            spot = {"id": PieceId(len(placed) + 1), "hex": layout.hex(col, row), "facing": facing}
            placed.append(UnitPlacement(name=kind, side=side, type=kind, **spot))
        spot = {"id": PieceId(len(placed) + 1), "hex": layout.hex(col, 1)}
        placed.append(LeaderPlacement(name="Chief", side=side, type="general", **spot))
    sides = [{"edge": edge, "withdrawal_level": 25} for edge in (Edge.WEST, Edge.EAST)]
    return scenario_of(RULES, placed, open_field(7, layout=layout), {"turn_limit": 5}, sides)


@pytest.mark.parametrize("seed", range(4))
def test_a_flat_topped_battle_between_east_and_west_ends(seed):
    assert audit(across_a_flat_topped_field(), seed, ("charger", "random"), 0.1).state.over


def test_the_checker_reports_stacking_and_a_missing_commander():
    scenario = across_a_flat_topped_field()
    assert not list(RULES.check(scenario))
    *others, horse, _ = scenario.placements
    faulty = replace(
        scenario, placements=(*others, horse.model_copy(update={"hex": others[-1].hex}))
    )
    faults = " ".join(fault.message for fault in RULES.check(faulty))
    assert "shares a hex" in faults and "no commander (S1.4)" in faults


def test_ten_elephants_advance_with_one_button_one_hex_and_a_confirmation():
    match = Match.start(load_scenario("bagradas"), 1)
    while not (isinstance(match.pending, Orders) and match.pending.leader.name == "Hasdrubal"):
        match.answer(match.pending.default)
    herd = [unit for unit in match.state.all(Unit) if unit.kind is Kind.EL]
    match.answer(f"{herd[0].id}/line")
    decision = match.pending
    assert isinstance(decision, LineMove)
    lead = decision.menus(decision.default, decision.focus)[0]
    match.answer(next(o for o in lead.options if o.target == herd[0].hex.step(2, 3)).value)
    assert [match.state.pieces[u.id].hex for u in herd] == [u.hex.step(2, 3) for u in herd]
