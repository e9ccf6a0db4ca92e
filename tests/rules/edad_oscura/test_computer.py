"""The computer's judgement."""

from game.board import Cell, Hex, Terrain
from game.engine.match import Match
from game.players.player import fight, player
from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.declaring import Planning
from game.rules.edad_oscura.manoeuvre import Orders
from game.rules.edad_oscura.pieces import Links
from game.rules.edad_oscura.terms import Verb
from game.scenario.catalogue import load_scenario
from tests.rules.edad_oscura.night import (
    ALLY,
    BLUE,
    FRONT,
    HERO,
    OURS,
    RED,
    THEIRS,
    apart,
    hero,
    host,
    melee,
)

computer = RULES.tactics["computer"]


def order(state, side):
    decision = Orders(state, side)
    return decision.resolve(computer(state, decision))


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
    plan = computer(state, Planning(state, HERO))
    assert all(plan.count(verb) for verb in (Verb.LEAD, Verb.IMMEDIATE, Verb.DEFEND))


def test_it_fights_a_whole_battle_and_the_seed_does_not_sway_it():
    scenario = load_scenario("valcarce")
    first, second = (Match.start(scenario, seed) for seed in (1, 2))
    assert computer(first.state, first.pending) == computer(second.state, second.pending)
    for _ in fight(first, [player("computer", RULES)] * 2):
        assert list(RULES.breaches(first.state)) == []
    assert first.state.over
