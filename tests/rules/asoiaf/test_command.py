"""A4: the order budget, initiative, the order test, standing orders and lost leaders."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from game.board import Hex
from game.engine.battle import Battle
from game.engine.dice_sources import KeyedFaces
from game.engine.match import Match, opening_state
from game.engine.sandbox import run_through
from game.rules.asoiaf.characters.actions import Act, Deed, perform
from game.rules.asoiaf.characters.menus import WhichDeed
from game.rules.asoiaf.combat.morale import fall
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.ratings import discipline
from game.rules.asoiaf.model.records import Round, army
from game.rules.asoiaf.model.terms import Ability, Fate, Morale, Role, Verb
from game.rules.asoiaf.orders.command import (
    Command,
    best_issuer,
    budget,
    order_pool,
    roll_initiative,
)
from game.rules.asoiaf.orders.menus import WhichOrder, forecast_order, give
from game.rules.asoiaf.turn.sequence import OrderTurn
from tests.bench import trial
from tests.rules.asoiaf.field import (
    HERO,
    LORD_N,
    RIVAL,
    A,
    B,
    C,
    D,
    E,
    N,
    S,
    act,
    changed,
    drain,
    field,
    legal,
    menus,
    next_round,
    person,
    rolls,
    scenario,
    shape,
    step_four,
    unit,
)

PASS, FAIL = [6] * 5, [1] * 5


def order(state, who, verb, faces, issuer=LORD_N, **more):
    return trial(state, lambda b: give(b, Command(who, Order(verb, **more), issuer)), faces)


def test_a4_1_the_budget_is_warfare_plus_sub_commanders():
    subs = [person(who, N, "captain", 0, who - 20, "sub_commander") for who in (HERO, RIVAL)]
    assert budget(field(), N) == 4
    assert budget(field(*subs), N) == 6


def test_a4_1_the_highest_status_commands_by_default():
    placed = [person(HERO, N, "captain", 0, 0, None), person(RIVAL, N, "lord", 1, 0, None)]
    whole = scenario(*placed, unit(A, N, "foot", 3, 3))
    kept = tuple(each for each in whole.placements if each.id != LORD_N)
    state = opening_state(replace(whole, placements=kept))
    assert army(state, N).commander == state.pieces[A].leader == RIVAL
    assert state.pieces[HERO].role is Role.HERO


def test_a4_2_a_round_has_five_steps():
    match = Match.start(
        scenario(unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, 5)), 1, dice=FAIL + PASS
    )
    asked = []
    while match.state.turn == 1:
        asked.append((type(match.pending.prompt), match.pending.side))
        match.answer("finish")
    assert asked == [(WhichDeed, S), (WhichDeed, N), (WhichOrder, S), (WhichOrder, N)]
    parts = (p for node in match.history.line for line in node.entry.lines for p in line.parts)
    phases = dict.fromkeys(part.phase for part in parts if isinstance(part, Round))
    assert list(phases) == ["initiative", "characters", "orders", "standing_orders", "end"]


def test_a4_3_a_tie_goes_to_the_higher_rank_and_then_to_a_new_roll():
    state = field(person(HERO, S, "marshal", 0, 0, "commander"))
    tied = trial(state, roll_initiative, [5, 4, 4, 4, 1, 4, 4, 3, 3, 3, 1])
    assert [roll.total for roll in rolls(tied)] == [17, 17]
    assert tied.state.record(Round).first is S
    assert trial(field(), roll_initiative, PASS * 2 + FAIL + PASS).state.record(Round).first is S


def test_a4_4_sides_alternate_until_one_passes():
    state = field(
        *(unit(w, N, "foot", w, -2) for w in (A, B, C)),
        unit(D, S, "foot", 0, 4),
        unit(E, S, "foot", 1, 4),
    )
    answers = {WhichOrder: ["1/defend", "4/defend", "2/defend", "finish", "3/defend"]}
    result = drain(state, OrderTurn(N), dice=PASS * 4, answers=answers)
    assert [decision.side for decision in result.asked] == [N, S, N, S, N]
    assert (army(result.state, N).orders, army(result.state, S).orders) == (1, 0)


def test_a4_5_the_difficulty_of_an_order():
    state = field(unit(A, N, "foot", 6, 3), person(HERO, N, "champion", 6, 3))
    state = changed(state, A, marks=1, attempts=1)
    assert discipline(state, state.pieces[A]) == 6
    wall = Command(A, Order(Verb.FORMATION, formation="shield_wall"), LORD_N)
    assert shape(order_pool(state, wall)) == (5, 4, 18)
    state = field(unit(A, N, "knights", 6, 2), person(HERO, N, "champion", 6, 2))
    wedge = Command(A, Order(Verb.FORMATION, formation="wedge"), LORD_N)
    assert order_pool(state, wedge).difficulty == 3


def test_a4_5_an_order_is_spent_either_way_and_only_one_is_accepted():
    state = changed(field(unit(A, N, "foot", 3, -3)), A, order=Order(Verb.READY))
    failed = order(state, A, Verb.DEFEND, FAIL).state
    assert (army(failed, N).orders, failed.pieces[A].order) == (3, Order(Verb.READY))
    assert "defend" in legal(failed, A)
    obeyed = order(failed, A, Verb.DEFEND, PASS).state
    assert (army(obeyed, N).orders, obeyed.pieces[A].order) == (2, Order(Verb.DEFEND))
    assert not legal(obeyed, A)


def test_a4_5_the_issuer_has_the_best_odds_unless_another_is_chosen():
    state = field(unit(A, N, "levy", -5, 0), person(HERO, N, "lord", -5, 0, "sub_commander"))
    assert best_issuer(state, state.pieces[A], Order(Verb.DEFEND)) == HERO
    assert menus(state, A)["defend"].note.arguments["chance"] == Fraction(6979, 7776)
    answers = {WhichOrder: [f"1/issuer/{LORD_N}", "1/defend"]}
    (test,) = drain(state, OrderTurn(N), dice=PASS, answers=answers).said("order-test")
    assert (test["issuer"], test["difficulty"]) == (LORD_N, 15)


def test_a4_6_a_standing_order_runs_until_it_is_done():
    state = field(unit(A, N, "foot", 0, -3), unit(B, S, "foot", 0, 3))
    state = changed(state, B, morale=Morale.DISORGANISED)
    state = step_four(order(state, A, Verb.MOVE, PASS, hex=Hex(0, 2)).state).state
    assert state.pieces[A].hex == Hex(0, -1)
    state = step_four(order(next_round(state), A, Verb.DEFEND, FAIL).state).state
    assert state.pieces[A].hex == Hex(0, 1)
    state = step_four(next_round(state)).state
    assert (state.pieces[A].hex, state.pieces[A].order) == (Hex(0, 2), None)
    struck = act(next_round(state), B, Verb.ATTACK, [3, 3, 3], target=A).state
    assert not rolls(step_four(changed(struck, B, ordered=True)))


def test_a4_6_step_four_alternates_from_the_winner_by_lowest_id():
    state = field(*(unit(w, N if w < C else S, "foot", 3 * w - 8, 0) for w in (A, B, C, D)))
    for who in (A, B, C, D):
        state = changed(state, who, order=Order(Verb.MOVE, hex=Hex(3 * who - 8, 1)))
    assert [moved["piece"] for moved in step_four(state, first=S).said("moved")] == [C, A, D, B]


def test_a4_6_a_blocked_unit_gets_as_near_as_it_can_and_waits():
    river = {(q, 2): "water" for q in range(-14, 13)}
    state = act(field(unit(A, N, "foot", 0, 0), ground=river), A, Verb.MOVE, hex=Hex(0, 5)).state
    waited = act(state, A).state.pieces[A]
    assert (waited.hex, waited.order.verb) == (Hex(0, 1), Verb.MOVE)


def fallen_commander():
    state = field(
        unit(A, N, "foot", 0, 0),
        unit(B, N, "foot", 1, 0, leader="captain 22"),
        unit(C, N, "foot", 5, 0),
        person(HERO, N, "lord", 0, 0, "commander"),
        person(RIVAL, N, "captain", 8, -4, "sub_commander"),
    )
    state = changed(state, C, order=Order(Verb.READY))
    return trial(state, lambda b: fall(b, HERO, Fate.KILLED, "A11.7"), [6, 4, 6, 5]).state


def test_a4_7_a7_6_a_commander_falls():
    state = fallen_commander()
    assert [state.pieces[who].morale for who in (A, B, C)] == ["routed", "steady", "disorganised"]
    assert (state.pieces[C].health, state.pieces[C].order) == (15, Order(Verb.READY))
    assert army(state, N).orders == budget(state, N) == 1
    assert best_issuer(state, state.pieces[C], Order(Verb.DEFEND)) == RIVAL


def test_a4_7_a_sub_commanders_units_pass_to_the_commander():
    sub = person(HERO, N, "captain", 5, 0, "sub_commander")
    state = field(unit(A, N, "foot", 0, 0, leader="captain 21"), unit(B, N, "foot", 2, 0), sub)
    after = trial(state, lambda b: fall(b, HERO, Fate.KILLED, "A11.7")).state
    assert (after.pieces[A].morale, after.pieces[A].leader) == ("disorganised", LORD_N)
    assert after.pieces[B].steady


def test_a4_7_with_no_leader_orders_are_two_dice_at_any_range():
    state = field(unit(A, N, "foot", -8, 8))
    state = trial(state, lambda b: fall(b, LORD_N, Fate.KILLED, "A11.7")).state
    (option,) = menus(state, A)["defend"].options
    assert shape(order_pool(state, option.value)) == (2, 2, 9)


def test_a4_8_a_vacant_command_can_be_claimed():
    state = fallen_commander()
    assert "assume_command" not in legal(changed(state, RIVAL, ranks=((Ability.STATUS, 1),)), RIVAL)
    claim = Deed(RIVAL, Act.ASSUME_COMMAND)
    assert army(trial(state, lambda b: perform(b, claim), [3, 3, 2]).state, N).commander is None
    state = trial(state, lambda b: perform(b, claim), [3, 3, 3]).state
    assert army(state, N).commander == state.pieces[C].leader == RIVAL
    assert (army(state, N).orders, army(next_round(state), N).orders) == (0, 3)


def test_the_forecast_of_an_order_is_exact():
    state = field(unit(A, N, "foot", 3, -3), unit(B, S, "foot", 3, -2))
    state = changed(state, A, attempts=2)
    future = forecast_order(state, Command(A, Order(Verb.ATTACK, B), LORD_N))
    obeyed = Fraction(6979, 7776)
    assert future.odds(lambda after, _: 15 - after.pieces[B].health) == {
        0: 1 - obeyed + obeyed * Fraction(4, 216),
        1: obeyed * Fraction(77, 216),
        5: obeyed * Fraction(115, 216),
        9: obeyed * Fraction(20, 216),
    }


def test_the_forecast_of_a_charge_matches_seeded_play():
    state = field(unit(A, N, "riders", 3, -4), unit(B, S, "spears", 3, -1))
    state = changed(changed(state, A, attempts=3), B, order=Order(Verb.SET_FOR_CHARGE))
    command = Command(A, Order(Verb.CHARGE, B), LORD_N)

    def morale(after, _=None):
        return after.pieces[A].morale, after.pieces[B].morale

    seen = Counter()
    for seed in range(600):
        battle = Battle(state, KeyedFaces(seed))
        run_through(give(battle, command))
        seen[morale(battle.state)] += 1
    odds = forecast_order(state, command).odds(morale)
    assert len(odds) > 1 and set(seen) <= set(odds)
    assert all(abs(seen[result] / 600 - chance) < 0.06 for result, chance in odds.items())
