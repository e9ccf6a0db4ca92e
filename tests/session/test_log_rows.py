from itertools import islice

import pytest

from game.engine.events import Mark
from game.engine.ids import Side
from game.engine.match import Match
from game.engine.pace import Pace
from game.engine.translation import Words
from game.players.player import fight, player
from game.session.playback import Playback
from tests.battles import scenario


def said(match, row, language="en"):
    return Words(language)(row.line.text, match.state)


@pytest.fixture(scope="module")
def quick():
    match = Match.start(scenario("foragers"), 1)
    match.paces = dict.fromkeys(Side, Pace.QUICK)
    match.settle()
    list(fight(match, [player("charger", match.scenario.rules)] * 2))
    return match


def test_a_line_that_marches_takes_one_row_which_keeps_every_march():
    match = Match.start(scenario("bagradas"), 1)
    list(islice(fight(match, [player("computer", match.scenario.rules)] * 2), 25))
    rows = Playback(match.history).rows
    lines = [line for node in match.history.line for line in node.entry.lines if not line.quiet]
    assert sum(len(row.members) or 1 for row in rows) == len(lines)
    row = next(row for row in rows if row.members)
    assert all(line.mark is Mark.MOVE for line in row.members)
    assert said(match, row).endswith(f"and {len(row.members) - 1} more moved.")


def test_whatever_quick_settled_is_marked_once(quick):
    rows = Playback(quick.history).rows
    assert all(said(quick, row, "es") for row in rows)
    marked = [row.depth for row in rows if said(quick, row).startswith("Quick: ")]
    notes = [(node.depth, node.entry.lines[0]) for node in quick.history.line if node.entry.lines]
    settled = {depth: line for depth, line in notes if "settled" in line.text.key}
    assert marked == list(settled) and any(line.quiet for line in settled.values())


def test_the_last_row_gives_both_sides_figures(quick):
    last = said(quick, Playback(quick.history).rows[-1])
    assert "Rome · Rout points" in last and "Carthage · Rout points" in last
