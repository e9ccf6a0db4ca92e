"""A8.4: with strict secrecy, nothing in plain sight depends on where a hidden unit is."""

from dataclasses import replace

import pytest

from game.board import Hex, Pose
from game.engine.ids import Audience
from game.engine.log import fold
from game.rules.asoiaf import RULES
from game.rules.asoiaf.model.terms import Morale, Verb
from game.rules.asoiaf.setup.secret_deployment import stealth_pool
from game.scenario.catalogue import load_scenario
from tests.rules.asoiaf.field import A, B, C, D, N, S, act, changed, field, step_four, targets, unit

FAR_OFF = Hex(6, 0)
# A lane one hex wide runs south from A, with a longer one beside it.
LANE = {(0, 1): "woods", (6, 0): "woods", (-1, 1): "marsh", (1, 0): "water"}


def lurking(at, mover="riders", strict=True, ground=LANE, enemy=(0, 4)):
    """A is in plain sight, and its friend C hides."""
    lurker = unit(C, N, "woodsmen", *at, may_hide=True)
    placed = unit(A, N, mover, 0, 0), unit(B, S, "foot", *enemy), lurker
    return field(*placed, ground=ground, strict_secrecy=strict)


def shown(state, result):
    """Each public sentence, and every step that the public sees."""
    steps = []
    for line in result.lines:
        state = fold(state, [line])
        steps.append((line.audience is Audience.ALL and line.text, state.view(None).pieces))
    return steps


@pytest.mark.parametrize(
    ("verb", "order"),
    [
        (Verb.MOVE, {"hex": Hex(0, 2)}),
        (Verb.SPRINT, {"hex": Hex(0, 2)}),
        (Verb.ATTACK, {"target": B}),
        (Verb.CHARGE, {"target": B}),
    ],
)
def test_a_move_is_the_same_with_a_hidden_friend_on_its_way(verb, order):
    here, there = lurking(Hex(0, 1)), lurking(FAR_OFF)
    miss = [1] * 3 if verb is Verb.CHARGE else []
    seen = [shown(each, act(each, A, verb, miss, **order)) for each in (here, there)]
    assert seen[0] == seen[1]
    assert Hex(0, 1) in [pieces[A].hex for _, pieces in seen[0]]


def test_without_the_option_it_goes_round():
    state = lurking(Hex(0, 1), strict=False)
    steps = shown(state, act(state, A, Verb.MOVE, hex=Hex(0, 2)))
    assert Hex(-1, 1) in [pieces[A].hex for _, pieces in steps]


@pytest.mark.parametrize("verb", [Verb.MOVE, Verb.WITHDRAW])
def test_a_move_that_would_end_on_a_hidden_friend_stops_short_and_reveals_it(verb):
    after = act(lurking(Hex(0, 1)), A, verb, hex=Hex(0, 1)).state
    assert (after.pieces[A].hex, after.pieces[C].hidden) == (Hex(0, 0), False)


def test_a_hidden_unit_passes_a_hidden_friend_and_neither_is_seen():
    forest = {(0, r): "forest" for r in range(3)} | {(-1, 1): "water", (1, 0): "water"}
    state = changed(lurking(Hex(0, 1), "foot", ground=forest, enemy=(0, 8)), A, hidden=True)
    assert Hex(0, 1) not in targets(state, A, "move")
    after = act(state, A, Verb.MOVE, hex=Hex(0, 2)).state
    assert after.pieces[A].hex == Hex(0, 2) and after.pieces[A].hidden and after.pieces[C].hidden


def test_a_hidden_friend_who_lengthens_a_flight_is_seen():
    state = changed(lurking(FAR_OFF, "foot"), A, morale=Morale.ROUTED)
    end = step_four(state).state.pieces[A].hex
    after = step_four(changed(state, C, pose=Pose(end))).state
    assert after.pieces[A].hex.distance(end) == 1 and not after.pieces[C].hidden


def test_a_hidden_friend_who_turns_a_push_aside_is_seen():
    state = lurking(FAR_OFF, "foot", ground={}, enemy=(0, 1))
    end = act(state, B, Verb.FORCE_BACK, [6] * 3, target=A).state.pieces[A].hex
    state = changed(state, C, pose=Pose(end))
    after = act(state, B, Verb.FORCE_BACK, [6] * 3, target=A).state
    assert after.pieces[A].hex not in (end, Hex(0, 0)) and not after.pieces[C].hidden


def test_a_stealth_test_does_not_tell_which_hidden_enemy_is_nearest():
    def difficulty(at):
        hiders = unit(C, N, "woodsmen", 0, 0), unit(D, S, "archers", *at, may_hide=True)
        state = field(*hiders, unit(B, S, "foot", 0, 5), strict_secrecy=True)
        return stealth_pool(state, replace(state.pieces[C], surprise=False)).difficulty

    assert difficulty((0, 2)) == difficulty((0, 9))


@pytest.mark.parametrize("name", ["millers-bell", "heron-ford", "sarnholt", "tide-road"])
def test_the_bundled_battles_have_the_recommended_options(name):
    options = load_scenario(name).options
    on = {key for key in RULES.recommended if getattr(options, key)}
    assert on == ({"strict_secrecy"} if name == "millers-bell" else set(RULES.recommended))
