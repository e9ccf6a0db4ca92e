"""Whole battles: they end cleanly, can all be put into words, and can be saved at any point."""

import re
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from game.engine.decisions import Composed
from game.engine.match import Match
from game.engine.rerun import rules_agree
from game.engine.text import Text
from game.engine.translation import Words
from game.folders import ASSETS, SCENARIOS
from game.players.player import ask, fight, player
from game.rules.asoiaf import RULES
from game.rules.asoiaf.characters.actions import Act, Deed
from game.rules.asoiaf.characters.duel.fighting import WhichMove
from game.rules.asoiaf.characters.parley.exchange import WhatToSay
from game.rules.asoiaf.characters.wounds import HowToSoak
from game.rules.asoiaf.model.terms import ADVANCED, Verb
from game.rules.asoiaf.orders.menus import GiveOrder
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.saves.writing import write_save
from game.scenario.catalogue import load_scenario
from game.scenario.checker import check
from tests.rules.asoiaf.field import HERO, RIVAL, A, B, N, S, field, person, said, scenario, unit

BATTLES = ("millers-bell", "heron-ford", "sarnholt", "tide-road")


def show(state, decision, answer, random):
    """Put into words all that the window could show about a decision and one of its pieces."""
    presenter, view = RULES.presenter, state.view(decision.side)
    piece = random.choice([None, *decision.actors()])
    shown = [decision.prompt.text(), presenter.situation(state.view(None))]
    composed = isinstance(decision, Composed)
    values = [answer if composed else decision.resolve(answer)]
    for menu in decision.menus(decision.default, piece) if composed else decision.menus(piece):
        at = random.choice(list(view.pieces.values())).hex.step(0, random.randrange(2))
        shown += [menu.label, menu.refusal, menu.note, menu.why_not and menu.why_not(at)]
        if menu.id not in ("march", "sprint") and menu.options and random.random() < 0.3:
            option = random.choice(menu.options)
            shown.append(option.label)
            values.append(option.value)
    for seen in (view, state.view(None)):
        shown += [presenter.preview(seen, decision, value) for value in values]
    one, other = (random.choice(list(view.pieces)) for _ in range(2))
    shown += [
        presenter.card(view, one),
        presenter.counter(view, one),
        presenter.exchange(view, one, other),
    ]
    said(shown, view)


def play(name, seed, players, watch=0.0):
    match, random = Match.start(load_scenario(name), seed), Random(seed)
    tactics = [player(each, RULES, seed) for each in players]
    while (decision := match.pending) is not None:
        answer = ask(tactics[decision.side], match.state, decision)
        if random.random() < watch:
            show(match.state, decision, answer, random)
        if not isinstance(decision.prompt, HowToSoak):
            assert not list(RULES.breaches(match.state))
        match.answer(answer)
    lines = [line for node in match.history.line for line in node.entry.lines if not line.quiet]
    for line in lines:
        said([line.text, line.modifiers], match.state)
        if line.thrown is not None and line.thrown.luck is not None:
            Words()(Text(f"{line.text.key}-luck"))
    return match, lines


def test_random_play_reaches_every_order_a_duel_and_a_parley():
    games = [
        ("millers-bell", 1),
        ("millers-bell", 2),
        ("heron-ford", 1),
        ("heron-ford", 2),
        ("sarnholt", 2),
    ]
    lines = [line for game in games for line in play(*game, ("random", "random"), watch=0.2)[1]]
    orders = (
        line.text.arguments["order"] for line in lines if line.text.key == "asoiaf-order-test"
    )
    given = {order.arguments["verb"].key.rpartition("-")[2] for order in orders}
    # Most advanced orders need a position that chance seldom makes.
    assert given > set(Verb) - set(ADVANCED)
    assert {"asoiaf-duel-began", "asoiaf-parley-opened"} <= {line.text.key for line in lines}


@pytest.mark.parametrize("name", BATTLES)
def test_the_computer_beats_the_charger(name):
    match, _ = play(name, 2, ("computer", "charger"), watch=0.1)
    assert match.state.winner is N
    assert not check(SCENARIOS / f"{name}.tmx").problems


@pytest.mark.parametrize("prompt", [WhichMove, HowToSoak, WhatToSay])
def test_a_battle_is_saved_and_resumed_inside_a_duel_or_a_parley(prompt, tmp_path):
    armies = unit(A, N, "foot", 0, -4), unit(B, S, "foot", 0, 4)
    people = person(HERO, N, "champion", 0, 0), person(RIVAL, S, "captain", 0, 1)
    match = Match.start(scenario(*armies, *people, turn_limit=1), 3, dice=[6] * 5 + [1] * 5)
    match.answer(f"{HERO}/{'parley' if prompt is WhatToSay else 'challenge'}/{RIVAL}")
    for _ in range(2):
        match.answer(match.pending.default)
        while not isinstance(match.pending.prompt, prompt):
            match.answer(match.pending.default)
    write_save(Saved.of(match), tmp_path / "open.battle")
    resumed = read_save(tmp_path / "open.battle").resume()
    assert resumed.pending.prompt == match.pending.prompt and not resumed.restarted
    for each in (match, resumed):
        list(fight(each, [player("charger", RULES)] * 2))
    assert resumed.digest == match.digest and rules_agree(resumed.history, table_dice=False)


@pytest.mark.parametrize("action", [Act.CHALLENGE, Act.PARLEY])
def test_the_odds_of_duels_and_parleys_are_labelled_estimates(action):
    strong, weak = ("champion", "envoy") if action is Act.CHALLENGE else ("envoy", "champion")
    state = field(person(HERO, N, strong, 0, 0), person(RIVAL, S, weak, 0, 1))
    sheet = RULES.presenter.preview(state, GiveOrder(state, N), Deed(HERO, action, RIVAL))
    (odds,) = sheet.blocks[-1].blocks()
    assert not odds.exact and sum(bar.chance for bar in odds.bars) == 1
    assert odds.bars[0].chance > Fraction(3, 4)


def test_every_rule_has_a_test_and_a_paragraph():
    tests = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    names = " ".join(re.findall(r"def (test_\w+)", tests))
    page = (ASSETS.parent / "docs/rules/asoiaf.md").read_text(encoding="utf-8")
    for number in RULES.numbers:
        assert f"_{number.lower().replace('.', '_')}_" in names
        assert f"**{number}**" in page
