"""E14.3: the Narrator sets blood and wounds from a hero's card."""

from dataclasses import replace

import pytest

from game.engine.decisions import IllegalAnswer
from game.engine.match import Match
from game.engine.rerun import rules_agree
from game.engine.translation import Words
from game.rules.edad_oscura.model.pieces import Hero
from game.rules.edad_oscura.turn.narrator import Command, Decree
from tests.battles import scenario


def narrated():
    lane = scenario("mill-lane")
    match = Match.start(
        replace(lane, options=lane.options.model_copy(update={"narrator": True})), 1
    )
    return match, match.state.all(Hero)[0].id


@pytest.mark.parametrize("track", ["blood", "lethal", "aggravated"])
def test_a_figure_picked_on_the_card_is_set_and_logged(track):
    match, hero = narrated()
    for figure in (3, 1):
        menus = {menu.id: menu for menu in match.pending.menus(Command(), hero)}
        match.answer(next(each.value for each in menus[track].options if each.id == str(figure)))
        assert getattr(match.state.get(Hero, hero), track) == figure
    said = Words()(match.history.head.entry.lines[0].text, match.state)
    assert said.startswith("The Narrator") and said.endswith("set on the hero's card")
    assert match.pending.focus == hero
    assert rules_agree(match.history, table_dice=False)


def test_a_figure_that_is_not_on_the_card_is_refused():
    match, hero = narrated()
    with pytest.raises(IllegalAnswer):
        match.answer(Command(Decree.LETHAL, "-1", piece=hero, on_card=True))
