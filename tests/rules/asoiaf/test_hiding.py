"""A8: hidden units, and what must not be learned of them."""

import pytest

from game.board import Hex, Pose
from game.common.plot.placements import Zone
from game.engine.decisions import IllegalAnswer
from game.engine.match import opening_state
from game.engine.parts import Clock
from game.rules.asoiaf import RULES
from game.rules.asoiaf.characters.actions import Act, Deed, perform
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.ratings import unit_pool
from game.rules.asoiaf.model.records import army
from game.rules.asoiaf.model.terms import Ability, Morale, Verb
from game.rules.asoiaf.orders.command import Command
from game.rules.asoiaf.orders.menus import GiveOrder, give
from game.rules.asoiaf.setup.placements import ObjectivePlacement
from game.rules.asoiaf.setup.secret_deployment import Deploy, Plan, Post, WhereToDeploy
from game.rules.asoiaf.turn.sequence import EndRound, NewRound, Opening
from game.rules.asoiaf.turn.victory import score
from tests.bench import trial
from tests.rules.asoiaf.field import (
    ALLY,
    HERO,
    LORD_N,
    A,
    B,
    C,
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
    scenario,
    step_four,
    thing,
    unit,
)

WOODS = dict.fromkeys([(0, 0), (1, 0), (2, 0), (0, 1), (-3, 2)], "woods")
GROVE = thing(Zone, 50, 0, 0, "Grove", area=tuple(Hex(0, 0).within(4)), terrain=("woods",))


def wood(watcher="foot", *others):
    lurker = unit(A, N, "woodsmen", 0, 0, may_hide=True, zone="grove")
    placed = (lurker, person(HERO, N, "ranger", 0, 0), unit(B, S, watcher, 0, 5), GROVE, *others)
    return opening_state(scenario(*placed, ground=WOODS))


def deployed(state, faces, post=None):
    answers = {} if post is None else {WhereToDeploy: Plan((post,))}
    return drain(state, Opening(), dice=faces, answers=answers, until=NewRound).state


def test_a8_1_a_unit_hides_with_its_characters_and_gains_a_die_once():
    state = deployed(wood("foot", unit(C, S, "archers", 0, 8)), [3, 3, 3])
    assert state.pieces[A].hidden and state.pieces[HERO].hidden
    assert unit_pool(state, state.pieces[A], Ability.WILL).kept == 3
    state = act(changed(state, B, pose=Pose(Hex(1, -1))), A, Verb.READY, [1] * 5).state
    assert unit_pool(state, state.pieces[A], Ability.WILL).kept == 2


def test_a8_1_hiding_needs_cover_and_may_be_declined():
    assert not deployed(wood(), [], Post(A, Hex(0, 0), 3, False)).pieces[A].hidden
    assert not deployed(field(unit(A, N, "woodsmen", 0, 0, may_hide=True)), []).pieces[A].hidden


@pytest.mark.parametrize(("watcher", "hidden"), [("foot", True), ("archers", False)])
def test_a8_2_stealth_must_equal_passive_awareness(watcher, hidden):
    state = deployed(wood(watcher), [3, 3, 2])
    assert state.pieces[A].hidden is state.pieces[A].surprise is hidden


def test_a8_3_a_hidden_unit_is_no_target_until_it_gives_itself_away():
    state = deployed(wood(), [6] * 3)
    assert "attack" not in legal(state, B)
    assert act(state, A, Verb.MOVE, hex=Hex(1, 0)).state.pieces[A].hidden
    state = act(state, A, Verb.MOVE, hex=Hex(-1, 0)).state
    assert state.pieces[A].surprise and not state.pieces[HERO].hidden
    assert not act(state, A, Verb.MOVE, hex=Hex(0, 0)).state.pieces[A].hidden


def test_a8_3_a_charge_halts_at_a_hidden_unit_and_turns_on_it():
    state = deployed(wood("riders", unit(C, N, "foot", 0, -1)), [6] * 3)
    after = act(state, B, Verb.CHARGE, target=C).state
    assert after.pieces[B].hex.distance(Hex(0, 0)) == 1 and not after.pieces[A].hidden
    assert after.pieces[B].order == Order(Verb.ATTACK, A, melee_only=True)


def test_a8_4_deployment_is_private_and_keeps_to_the_zone():
    state = wood()
    decision = Deploy(state.view(N), N)
    assert decision.private and A not in state.view(None).pieces
    for post in (
        Post(A, Hex(0, -1), 0, True),
        Post(A, Hex(1, 0), 6, True),
        Post(B, Hex(1, 0), 0, True),
    ):
        with pytest.raises(IllegalAnswer):
            decision.resolve(Plan((post,)))
    after = deployed(state, [6] * 3, Post(A, Hex(-3, 2), 1, True))
    assert (after.pieces[A].pose, after.pieces[HERO].hex) == (Pose(Hex(-3, 2), 1), Hex(-3, 2))


def test_a8_4_an_order_to_a_hidden_unit_shows_only_as_an_order_spent():
    state, move = next_round(deployed(wood(), [6] * 3)), Order(Verb.MOVE, hex=Hex(1, 0))
    result = trial(state, lambda b: give(b, Command(A, move, LORD_N)), [6] * 5)
    public = [line for line in result.lines if line.audience.includes(S) and not line.quiet]
    assert [line.text.key for line in public] == ["asoiaf-secret-order"]
    assert army(result.state.view(None), N).orders == 3


def all_that_shows(state, side):
    """The options of a side's visible pieces, their previews, and the overlays."""
    public, shown = state.view(None), []
    for piece in (each.id for each in public.pieces.values() if each.side is side):
        shown.append(RULES.presenter.card(public, piece))
        for menu in menus(state, piece).values():
            values = [option.value for option in menu.options]
            shown.append((menu.id, menu.refusal, menu.note, values))
            shown += [
                RULES.presenter.preview(public, GiveOrder(public, side), v) for v in values[:2]
            ]
    return [*shown, RULES.presenter.situation(public), RULES.presenter.threats(public, side)]


@pytest.mark.parametrize("side", [N, S])
def test_a8_4_nothing_shown_depends_on_where_a_hidden_unit_is(side):
    state = wood("riders", unit(C, N, "foot", 1, -1))
    here, there = (
        next_round(deployed(state, [6] * 3, Post(A, at, 3, True))) for at in (Hex(1, 0), Hex(-3, 2))
    )
    assert all_that_shows(here, side) == all_that_shows(there, side)


def test_a8_4_a_visible_character_cannot_join_a_hidden_unit():
    state = deployed(wood("foot", person(ALLY, N, "champion", 0, -2)), [6] * 3)
    after = trial(state, lambda b: perform(b, Deed(ALLY, Act.MOVE, to=Hex(0, 0)))).state
    assert after.pieces[ALLY].host is None and after.pieces[A].hidden


def test_a8_3_a_rout_finds_a_hidden_enemy_only_by_running_into_it():
    river = {(q, -8): "woods" if q == 4 else "water" for q in range(-8, 17)}
    state = field(
        unit(A, N, "foot", 0, 0), unit(B, S, "woodsmen", 4, -8, may_hide=True), ground=river
    )
    state = step_four(changed(state, A, morale=Morale.ROUTED)).state
    assert state.pieces[A].in_play and state.pieces[B].hidden
    state = step_four(next_round(state)).state
    assert state.pieces[A].hex.distance(Hex(4, -8)) == 1 and not state.pieces[B].hidden


def test_a9_5_a_hidden_unit_shelters_an_overrun_character():
    state = deployed(wood("foot", person(ALLY, N, "champion", 0, 3)), [6] * 3)
    after = act(state, B, Verb.MOVE, hex=Hex(0, 3)).state
    assert after.pieces[ALLY].host == A and not list(RULES.breaches(after))


def test_a13_2_a_hidden_unit_claims_its_objective_at_the_last():
    state = deployed(wood("foot", thing(ObjectivePlacement, 51, 0, 0, owner=S)), [6] * 3)
    assert score(state, N) == 0
    assert drain(state.with_parts([Clock(12)]), EndRound()).state.winner is N


def test_a8_3_a_hidden_character_is_seen_passing_an_enemy():
    woods = {(0, r): "woods" for r in range(3)} | {(1, 0): "water", (-1, 1): "water"}
    lurkers = unit(A, N, "woodsmen", 0, 0, may_hide=True), person(HERO, N, "ranger", 0, 0)
    state = field(*lurkers, unit(B, S, "foot", 1, 1), ground=woods)
    after = trial(state, lambda b: perform(b, Deed(HERO, Act.MOVE, to=Hex(0, 2)))).state
    assert not after.pieces[HERO].hidden
