"""Real dice: the names of rolls, heroes only, counted successes, and switching in mid-battle."""

from dataclasses import fields
from random import Random

import pytest

from game.engine.decisions import IllegalAnswer
from game.engine.dice import Successes
from game.engine.frozen import name_of
from game.engine.match import Match
from game.engine.rerun import rules_agree
from game.engine.table_dice import RealDice, Throw, Typed
from game.engine.text import Note
from game.engine.translation import Words
from game.players.player import ask, player
from game.rules import RULE_SETS, rule_set
from game.rules.spqr.combat.cohesion import Check
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.saves.writing import write_save
from game.session.live import Live
from game.ui.settings import languages
from tests.battles import LESSONS, finished, scenario
from tests.test_words import messages

OF_THE_THROW = {"total", "difficulty", "outcome"}


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def step(match):
    match.answer(ask(player("charger", match.scenario.rules), match.state, match.pending))


def until_a_pool(match):
    while not (isinstance(match.pending, Throw) and isinstance(match.pending.pool, Successes)):
        step(match)
    return match.pending


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_roll_has_a_name(rules, language):
    rule_set(rules)
    said = messages(language, f"{rules}.ftl")
    notes = {name_of(kind): {each.name for each in fields(kind)} for kind in kinds_of(Note)}
    # A purpose is known by its message, which tells what was thrown, or by the battles it is in.
    purposes = {key for key in said.keys() & notes if said[key] & OF_THE_THROW - notes[key]}
    purposes |= {name_of(kind) for kind in kinds_of(Check)} & said.keys()
    for name in LESSONS:
        lines = (line for node in finished(name).history.line for line in node.entry.lines)
        purposes |= {line.text.key for line in lines if line.thrown} & said.keys()
    # The length of a duel is drawn in secret, so it is never asked for.
    purposes -= {"edad_oscura-length-draw"}
    assert len(purposes) > 15
    assert [key for key in sorted(purposes) if f"{key}-due" not in said] == []
    assert all(said[f"{key}-due"] <= notes[key] for key in purposes)


def test_the_question_names_the_roll_and_its_difficulty():
    match = Match.start(scenario("mill-lane"), 1, table_dice=True)
    throw = until_a_pool(match)
    asked = Words()(throw.prompt.text(), match.state)
    assert f"{throw.count}d10 for the Self-Control roll of Nuño el Mazo" in asked
    assert f"at difficulty {throw.pool.difficulty} " in asked


@pytest.mark.parametrize("name", LESSONS)
def test_for_heroes_only_the_game_rolls_for_the_troops(name):
    match, asked = Match.start(scenario(name), 1, real_dice=RealDice.HEROES), []
    while match.pending is not None and match.state.turn < 4:
        if isinstance(match.pending, Throw):
            asked.append(type(match.state.pieces[match.pending.actor]).__name__)
        step(match)
    thrown = [line for node in match.history.line for line in node.entry.lines if line.thrown]
    assert set(asked) in ({"Leader"}, {"Character"}, {"Hero"})
    assert len(asked) < len(thrown)


def test_counted_successes_give_the_same_battle_as_their_faces_and_show_none():
    by_faces, counted = (Match.start(scenario("mill-lane"), 1, table_dice=True) for _ in range(2))
    until_a_pool(by_faces)
    count = until_a_pool(counted).count
    for wrong in (("", f"{count} 1"), ("", "x"), ("", "-1"), ("", "1 1 1"), ("", ","), ("9", "1")):
        with pytest.raises(IllegalAnswer):
            counted.answer(Typed(*wrong))
    by_faces.answer(Typed("10 10 10 1" + " 2" * (count - 4)))
    counted.answer(Typed(tally=" 3, 1"))
    line, same = (match.history.head.entry.lines[0] for match in (counted, by_faces))
    assert (line.thrown.faces, line.thrown.total, line.text) == ((), 3, same.text)
    assert "Successes: 3; ones: 1" in Words()(line.modifiers[-1].reason)
    assert counted.digest == by_faces.digest == counted.fork(1).digest
    assert rules_agree(counted.history, table_dice=True)


@pytest.mark.parametrize("table_dice", [False, True])
@pytest.mark.parametrize("name", LESSONS)
def test_dice_may_be_switched_at_any_decision(name, table_dice, tmp_path):
    match, random = Match.start(scenario(name), 3, table_dice=table_dice), Random(1)
    for _ in range(40):
        match.switch_dice(random.choice(list(RealDice)))
        if (pending := match.pending) is None:
            break
        for copy in (Saved.of(match).resume(), match.fork(1), match.fork(1).fork(2)):
            assert not copy.restarted and copy.real_dice is match.real_dice
            assert (copy.digest, copy.pending.prompt) == (match.digest, pending.prompt)
        step(match)
        if match.can_undo:
            chosen = match.real_dice
            match.undo()
            assert (match.pending.prompt, match.real_dice) == (pending.prompt, chosen)
            match.redo()
    write_save(Saved.of(match), tmp_path / "a.battle")
    saved = read_save(tmp_path / "a.battle")
    assert rules_agree(saved.history, saved.table_dice)
    assert (saved.resume().digest, saved.dice_in_force) == (match.digest, match.real_dice)


def test_switching_off_makes_the_roll_in_hand_and_is_saved():
    match = Match.start(scenario("mill-lane"), 1, table_dice=True)
    until_a_pool(match)
    live = Live(Saved.of(match))
    live.switch_dice(RealDice.OFF)
    assert not isinstance(live.match.pending, Throw)
    assert read_save(live.close()).resume().real_dice is RealDice.OFF
