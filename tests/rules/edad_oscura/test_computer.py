"""The computer's judgement."""

import pytest

from game.board import Cell, Hex, Terrain
from game.engine.events import after
from game.engine.match import Match
from game.players.player import fight, player
from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.characters.duel.menus import BoutChoice
from game.rules.edad_oscura.characters.duel.rounds import Challenge, Challenged, IssueChallenge
from game.rules.edad_oscura.model.pieces import Links
from game.rules.edad_oscura.model.terms import Stance, Verb
from game.rules.edad_oscura.movement.march import Orders
from game.rules.edad_oscura.orders.menus import Planning
from game.scenario.catalogue import load_scenario
from tests.bench import trial
from tests.rules.edad_oscura.night import (
    ALLY,
    BLUE,
    FOE,
    FRONT,
    HERE,
    HERO,
    OURS,
    RED,
    THEIRS,
    apart,
    at_distance,
    changed,
    hero,
    host,
    melee,
)

computer = RULES.tactics["computer"]


def order(state, side):
    decision = Orders(state, side)
    return decision.resolve(computer(state, decision))


def plan(state):
    decision = Planning(state, HERO)
    return decision.resolve(computer(state, decision))


def moves(state):
    return [(each.target, each.away) for each in plan(state).actions if each.verb is Verb.MOVE]


def test_it_advances_when_it_must_and_holds_a_hill_when_it_need_not():
    state = apart(hexes=7, dawn="defender", ground={(0, -7): Cell(elevation=1)})
    assert order(state, RED).path[-1].hex.distance(Hex(0, -7)) == 4
    assert order(state, BLUE) is None


def test_a_defender_strikes_an_enemy_in_a_ford():
    state = apart(dawn="defender", ground={(0, 0): Cell(Terrain.FORD)})
    assert state.pieces[OURS].hex in order(state, BLUE).path[-1].front


def test_it_takes_a_pinned_enemy_in_the_flank_or_rear():
    state = melee(host(ALLY, RED, (3, -1), 5, 400)).with_parts([Links()])
    end = order(state, RED).path[-1]
    assert Hex(*FRONT) in end.front
    assert end.hex not in state.pieces[THEIRS].pose.front


def test_a_leader_leads_frightens_the_enemy_and_defends():
    state = melee(hero(HERO, "ximeno", leader=True))
    assert all(plan(state).count(verb) for verb in (Verb.LEAD, Verb.IMMEDIATE, Verb.DEFEND))


def test_an_outnumbered_defender_waits_to_be_attacked():
    state = apart(hero(FOE, "aldara", BLUE, (0, -2), leader=True), hexes=2, dawn="defender")
    march = order(changed(state, THEIRS, soldiers=700), BLUE)
    assert march is None or Hex(*HERE) not in march.path[-1].front


def test_horse_wait_for_the_foot_before_charging_a_larger_host():
    horse = host(ALLY, RED, (1, 0), 0, 300, type="knights")
    state = changed(apart(horse, hexes=4, dawn="defender"), THEIRS, soldiers=450)
    state = changed(state, OURS, moved=True)
    march = order(state, RED)
    assert march is None or march.path[-1].hex.distance(Hex(0, -4)) > 1


def test_a_huntress_closes_on_the_enemy_leader_and_her_prey_backs_away():
    state = melee(hero(HERO, "urraca"), hero(FOE, "gil", BLUE, leader=True), theirs=900)
    assert moves(at_distance(state, HERO, FOE, 2)) == [(FOE, False)] * 2
    state = melee(hero(HERO, "gil", leader=True), hero(FOE, "urraca", BLUE))
    assert (FOE, True) in moves(at_distance(state, HERO, FOE, 0))


def test_nobody_sets_out_on_a_hunt_that_dawn_will_end():
    assert not moves(melee(hero(HERO, "urraca"), hero(FOE, "gil", BLUE, leader=True), turn_limit=2))


@pytest.mark.parametrize(("ours", "theirs", "duels"), [("nuno", "gil", 1), ("gil", "nuno", 0)])
def test_it_challenges_only_a_foe_whom_it_should_beat(ours, theirs, duels):
    state = at_distance(melee(hero(HERO, ours), hero(FOE, theirs, BLUE)), HERO, FOE, 0)
    answers = {IssueChallenge: lambda decision: computer(state, decision)}
    assert len(trial(state, Challenge(HERO).run, [5] * duels, answers).said("challenged")) == duels


def bout(ours, theirs):
    state = after(melee(hero(HERO, ours), hero(FOE, theirs, BLUE)), Challenged(HERO, FOE))
    decision = BoutChoice(state, HERO)
    return decision.resolve(computer(state, decision))


def test_a_duellist_spends_blood_on_boosts_claws_and_celerity():
    assert bout("ximeno", "nuno").boosts.dots
    assert bout("urraca", "nuno").claws
    quick = bout("zoraida", "nuno")
    assert (quick.stance, quick.celerity) == (Stance.GUARD, 3)


def test_a_leader_with_blood_to_spare_boosts_his_defence():
    knight = hero(HERO, "cainite", generation=6, dexterity=4, wits=2, dodge=0, leader=True)
    assert plan(changed(melee(knight), THEIRS, level=7)).count(Verb.BOOST)


def test_an_idle_hero_rides_to_the_host_that_is_fighting():
    state = melee(host(ALLY, RED, (0, 1), 0), hero(HERO, "ximeno", at=(0, 1)))
    assert moves(state) == [(OURS, False)]


def test_a_hero_leaves_a_host_that_is_about_to_scatter():
    state = melee(host(ALLY, RED, (0, 1), 0), hero(HERO, "aldara", leader=True), ours=150)
    assert moves(state) == [(ALLY, False)]


def test_a_sorcerer_defends_even_when_he_strikes_from_afar():
    made = plan(apart(hero(HERO, "odoario")))
    assert made.count(Verb.DEFEND) and made.count(Verb.IMMEDIATE) + made.count(Verb.PROLONGED)


def test_a_hero_feeds_when_he_is_dry_and_never_when_he_is_full():
    assert plan(melee(hero(HERO, "ximeno", blood=2))).count(Verb.FEED)
    assert not plan(melee(hero(HERO, "urraca"))).count(Verb.FEED)


def test_no_dead_are_raised_before_any_have_fallen():
    assert not plan(apart(hero(HERO, "odoario"), hexes=6)).actions


def test_it_fights_a_whole_battle_and_the_seed_does_not_sway_it():
    scenario = load_scenario("valcarce")
    first, second = (Match.start(scenario, seed) for seed in (1, 2))
    assert computer(first.state, first.pending) == computer(second.state, second.pending)
    for _ in fight(first, [player("computer", RULES)] * 2):
        assert list(RULES.breaches(first.state)) == []
    assert first.state.over


def test_it_goes_round_to_attack_a_village_from_the_next_street():
    streets = dict.fromkeys([(0, -3), (-1, -3)], Cell(Terrain.VILLAGE))
    match = Match.start(apart(dawn="defender", ground=streets).scenario, 1)
    for _ in fight(match, [computer, lambda view, decision: decision.default]):
        if match.state.record(Links).pairs:
            break
    assert match.state.pieces[OURS].hex == Hex(-1, -3)


def test_one_who_must_get_away_rides_to_the_horse():
    match = Match.start(load_scenario("last-ferry"), 1)
    for _ in fight(match, [computer] * 2):
        if match.state.turn > 1:
            break
    (odoario,) = (each for each in match.state.pieces.values() if each.name == "Maese Odoario")
    assert match.state.pieces[odoario.host].name == "Squires"
