"""The bundled battles, played out."""

import re
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from functools import cache
from random import Random

import pytest

from game.engine.decisions import Composed
from game.engine.ids import Side
from game.engine.match import Match
from game.engine.presentation import Later
from game.engine.rerun import rules_agree
from game.engine.text import Text
from game.engine.translation import TRANSLATIONS, Words
from game.rules.edad_oscura import RULES
from game.rules.edad_oscura.model.terms import Verb
from game.rules.edad_oscura.orders.menus import Planning
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.saves.writing import write_save
from game.scenario.catalogue import load_scenario

BATTLES = ("mill-lane", "thirteen-hundred", "valcarce")
loaded = cache(load_scenario)


def narrated(name):
    scenario = loaded(name)
    return replace(scenario, options=scenario.options.model_copy(update={"narrator": True}))


def decisions(match, seed, charges=lambda decision: False):
    """Each decision of a battle played at random, before it is answered."""
    random = Random(seed)
    while (decision := match.pending) is not None:
        yield decision
        view = match.state.view(decision.side)
        charge = RULES.tactics["charger"]
        match.answer(charge(view, decision) if charges(decision) else decision.sample(random))


def marching(decision):
    """Hosts that wander at random seldom meet, so these charge and leave the rest to chance."""
    return decision.prompt.rule == "E4.1"


def lines_of(match):
    return [line for node in match.history.line for line in node.entry.lines]


def put_into_words(thing, state):
    if isinstance(thing, Text):
        assert "edad_oscura" not in Words()(thing, state)
    elif isinstance(thing, Later):
        put_into_words(thing.blocks(), state)
    elif is_dataclass(thing):
        for field in fields(thing):
            put_into_words(getattr(thing, field.name), state)
    elif isinstance(thing, list | tuple):
        for item in thing:
            put_into_words(item, state)


def read_the_log(match):
    for line in lines_of(match):
        if not line.quiet:
            assert line.rule in RULES.numbers, line
            put_into_words([line.text, line.modifiers], match.state)


@pytest.mark.parametrize("name", BATTLES)
def test_a_bundled_battle_has_no_fault(name):
    assert list(RULES.check(loaded(name))) == []


@pytest.mark.parametrize("name", BATTLES)
@pytest.mark.parametrize("charges", [False, True])
def test_random_and_charger_play_end_cleanly(name, charges):
    for seed in range(2):
        match = Match.start(loaded(name), seed)
        for _ in decisions(match, seed, lambda decision: charges):
            assert list(RULES.breaches(match.state)) == []
        read_the_log(match)
        assert not charges or any(line.text.key.endswith("clashed") for line in lines_of(match))


def test_random_heroes_reach_every_action_frenzy_and_a_duel():
    seen = Counter()
    wanted = {"healed", "boosted", "grew-claws", "led-hosts", "slew", "shot-down", "distance-set"}
    wanted |= {"move-roll", "joined", "used-power", "concentration-roll", "fed", "defend-roll"}
    wanted |= {"covered", "frenzied", "slew-friends", "challenged", "swing-roll", "improvised"}
    wanted |= {Verb.REMOUNT, Verb.UNSTAKE}
    for seed in range(120):
        name = BATTLES[seed % 3]
        match = Match.start(narrated(name) if seed == 0 else loaded(name), seed)
        for _ in decisions(match, seed, marching):
            assert not match.state.agenda or match.state.turn <= match.scenario.options.turn_limit
        assert list(RULES.breaches(match.state)) == []
        read_the_log(match)
        for line in lines_of(match):
            seen[line.text.key.removeprefix("edad_oscura-")] += 1
            seen[Verb.REMOUNT] += line.text.arguments.get("mount") == Text(
                "edad_oscura-mount-riding"
            )
        seen[Verb.UNSTAKE] = seen["unstaked"]
        if wanted <= set(+seen):
            break
    assert wanted - set(+seen) == set()


@pytest.mark.parametrize("name", BATTLES)
def test_a_narrated_battle_ends_and_replays(name):
    match = Match.start(narrated(name), 3)
    for _ in decisions(match, 3, marching):
        pass
    assert list(RULES.breaches(match.state)) == []
    assert any(line.text.key.endswith("decreed") for line in lines_of(match))
    read_the_log(match)
    assert rules_agree(match.history, table_dice=False)


def look_at(decision, state, random):
    view, presenter = state.view(decision.side), RULES.presenter
    shown = [decision.prompt.text(), decision.habit, presenter.situation(view)]
    for piece in view.pieces:
        shown += [presenter.counter(view, piece), presenter.card(view, piece)]
    composed = isinstance(decision, Composed)
    draft = decision.sample(random) if composed else None
    shown += [presenter.preview(view, decision, draft)]
    for piece in (None, *decision.actors()):
        for menu in decision.menus(draft, piece) if composed else decision.menus(piece):
            shown += [menu.label, menu.refusal, menu.note, [o.label for o in menu.options]]
            if menu.why_not:
                shown.append(menu.why_not(random.choice(list(view.board.cells))))
            if menu.options and random.random() < 0.1:
                shown.append(presenter.preview(view, decision, random.choice(menu.options).value))
    if composed:
        shown += [decision.confirm, [blank.label for blank in decision.blanks(draft)]]
    put_into_words(shown, view)


@pytest.mark.parametrize("name", BATTLES)
def test_everything_on_screen_can_be_put_into_words(name):
    match = Match.start(narrated(name) if name == "mill-lane" else loaded(name), 5)
    random = Random(5)
    for decision in decisions(match, 5, marching):
        look_at(decision, match.state, random)


def test_the_presenter_copes_with_every_moment_of_a_replay():
    match, presenter = Match.start(loaded("thirteen-hundred"), 1), RULES.presenter
    for _ in decisions(match, 1, marching):
        pass
    state = match.history.state_at(None)
    for line in (line for line in lines_of(match) if line.parts):
        state = state.with_parts(line.parts)
        presenter.situation(state)
        for piece in state.pieces:
            presenter.counter(state, piece), presenter.card(state, piece)
        for side in Side:
            assert presenter.zones(state, side) <= presenter.threats(state, side)


def test_saving_and_resuming_inside_a_heros_turn(tmp_path):
    """With table dice, the battle also waits between the rolls of one plan."""
    match = Match.start(loaded("mill-lane"), 2, table_dice=True)
    path = tmp_path / "a.battle"
    resumed_at = set()
    for decision in decisions(match, 2, marching):
        kind = "plan" if isinstance(decision, Planning) else getattr(decision.prompt, "number", "")
        if kind in {"plan", "E6.4", "E9.1"} - resumed_at:
            resumed_at.add(kind)
            write_save(Saved.of(match), path)
            again = read_save(path).resume()
            assert not again.restarted
            assert (again.digest, again.pending.prompt) == (match.digest, decision.prompt)
            assert again.pending.default == decision.default
    assert resumed_at == {"plan", "E6.4", "E9.1"}


def test_every_message_that_the_code_names_exists():
    messages = (TRANSLATIONS / "en" / "edad_oscura.ftl").read_text(encoding="utf-8")
    known = set(re.findall(r"^edad_oscura-([\w-]+) =", messages, re.MULTILINE))
    for source in RULES.tables_file.parent.rglob("*.py"):
        named = re.findall(r'say\(\s*"([\w-]+)"', source.read_text(encoding="utf-8"))
        assert set(named) <= known, source.name
