from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

from game.engine.dice_sources import SpreadFaces
from game.engine.ids import Side
from game.engine.match import Match
from game.engine.strategy import USUAL, Script
from game.players.chances import edges, weights, win_chance
from game.players.general import best_script, best_script_in, scripts_for
from game.players.player import fight, player
from game.players.search import Search
from game.quick.battle import Wishes, quick_battle
from game.quick.choices import Kind, Size
from game.rules import RULE_SETS, rule_set
from game.rules.spqr.combat.cohesion import D10
from game.saves.parcels import Parcel
from tests.battles import ALL, LESSONS, finished, played, scenario
from tests.engine.test_fork import with_other_secrets

CAPTAINS = ("captain", "captain")
TEN = D10.pool.die


def at_a_plan(name, turn=2):
    """Between captains, at the first decision of a turn at which a general would search."""
    match = Match.start(scenario(name), 1)
    for _ in fight(match, [player("captain", match.scenario.rules)] * 2):
        if match.state.turn >= turn and scripts_for(match.state, match.pending):
            return match
    raise AssertionError("the battle ended first")


def ambush(rules):
    wishes = Wishes(rule_set(rules), size=Size.SMALL, kind=Kind.AMBUSH, seed=1)
    return Match.start(quick_battle(wishes).scenario(), 1)


def searched(match, scripts, effort):
    side = match.pending.side
    search = Search(partial(match.rehearsal, side, 1), side, scripts, effort)
    list(search.run())
    return search


@pytest.mark.parametrize("name", LESSONS)
def test_the_captain_is_the_computer(name):
    assert played(name, 1, CAPTAINS).digest == played(name, 1, ("computer", "computer")).digest


@pytest.mark.parametrize("name", LESSONS)
def test_the_recruit_loses_to_the_captain(name):
    wins = 0
    for seed in range(5000, 5020):
        side = Side(seed % 2)
        players = ("captain", "recruit") if side is Side.FIRST else ("recruit", "captain")
        wins += played(name, seed, players).state.winner is side
    assert wins > 10


def test_the_recruit_carries_out_the_line_command_that_he_chose():
    """A command that moves nobody is not used up, so he could choose it again for ever."""
    field = quick_battle(Wishes(rule_set("spqr"), size=Size.SMALL, seed=2003)).scenario()
    match = Match.start(field, 2003)
    tactics = [player("recruit", field.rules, "2003 0"), player("captain", field.rules)]
    list(islice(fight(match, tactics), 2000))
    assert match.state.over


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_ambush_counts_toward_the_chance_before_it_is_sprung(rules):
    state = ambush(rules).state
    assert win_chance(state, Side.SECOND) > win_chance(state.view(Side.FIRST), Side.SECOND)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_rehearsal_goes_on_without_the_commander_who_lies_in_ambush(rules):
    match = ambush(rules)
    captains = [player("captain", match.scenario.rules)] * 2
    next(_ for _ in fight(match, captains) if match.pending.side is Side.FIRST)
    fork = match.rehearsal(Side.FIRST, 1, 0)
    assert len(fork.state.pieces) < len(match.state.pieces)
    assert any(fork.state.turn == 3 or fork.state.over for _ in fight(fork, captains))


@pytest.mark.parametrize("name", LESSONS)
def test_the_general_fights_a_battle_that_the_captain_would_not(name):
    match = played(name, 1, ("general", "captain"))
    assert match.state.over
    assert match.digest != played(name, 1, CAPTAINS).digest


@pytest.mark.parametrize("name", ["foragers", "heron-ford", "mill-lane"])
def test_the_search_knows_neither_the_dice_to_come_nor_the_secrets(name):
    match = at_a_plan(name)
    other = with_other_secrets(match, match.pending.side, 1234)
    if name == "heron-ford":
        match = with_other_secrets(match, match.pending.side, 4321)
    scripts = scripts_for(match.state, match.pending)
    assert searched(match, scripts, 60).results == searched(other, scripts, 60).results


def test_hidden_pieces_do_differ_between_those_guesses():
    match = at_a_plan("heron-ford")
    one, other = (with_other_secrets(match, Side.SECOND, seed) for seed in (1234, 4321))
    assert not one.state.agrees_with(other.state)


@pytest.mark.parametrize("name", LESSONS)
def test_a_fork_sent_to_another_process_gives_the_same_plan(name):
    match = at_a_plan(name)
    fork = match.fork(0, match.pending.side)
    parcel = Parcel.of(match.scenario, (node.entry for node in fork.history.line))
    here, there = [], []
    best = best_script(match, scripts_for(match.state, match.pending), 7, here.append)
    assert best_script_in(parcel, 7, there.append) == best
    assert here == there


def test_the_search_prefers_fighting_to_doing_nothing():
    idle = Script("idle", lambda view, decision: decision.default)
    assert searched(at_a_plan("millers-bell", 3), [idle, USUAL], 300).best == 1


def test_a_script_that_plays_as_another_does_is_rehearsed_once():
    search = searched(at_a_plan("foragers"), [USUAL, Script("the same")], 300)
    assert (search.best, len(search.results[1])) == (0, 1)


def test_a_hurried_general_answers_at_once():
    match, pulses = at_a_plan("foragers"), []
    scripts = scripts_for(match.state, match.pending)
    assert best_script(match, scripts, 1, lambda done: pulses.append(done) or True) == 0
    assert len(pulses) == 1


def test_four_sets_of_dice_are_mirrored_and_spread():
    for key in map(str, range(20)):
        a, b, c, d = (SpreadFaces(3, number).throw(TEN, 1, key)[0] for number in range(4))
        assert (a + b, c + d, abs(a - c)) == (9, 9, 5)


@pytest.mark.parametrize("name", ALL)
def test_every_feature_has_a_weight_and_every_moment_a_chance(name):
    match = Match.start(scenario(name), 1)
    assert edges(match.state).keys() == weights()[match.scenario.rules.id].keys()
    for _ in islice(fight(match, [player("charger", match.scenario.rules)] * 2), 150):
        assert 0 <= win_chance(match.state.view(None)) <= 1
        assert sum(win_chance(match.state, side) for side in Side) == pytest.approx(1)


@pytest.mark.parametrize("name", LESSONS)
def test_losing_units_lowers_the_chance(name):
    state = at_a_plan(name).state
    units = [p for p in state.pieces.values() if p.side is Side.FIRST and not p.is_person]
    fewer = state.with_parts(replace(unit, in_play=False) for unit in units[::2])
    assert win_chance(fewer) < win_chance(state)
    final = finished(name).state
    assert win_chance(final, final.winner) == 1
