"""A battle with every feature at once is saved, resumed, forked and shown like any other."""

from itertools import islice

import pytest

import game
from game.engine.ids import Side
from game.engine.rerun import rules_agree
from game.players.player import ask, fight, player
from tests.common.plot.field import told


@pytest.fixture
def storied(field):
    field.options(deployment="secret", turn_limit=4)
    field.add("zone", "North's", 0, 0, to=(11, 3), side="North")
    field.add("zone", "South's", 0, 10, to=(11, 13), side="South")
    field.add("exit", "The pass", 0, 9, to=(11, 13), side="South", penalty=10)
    field.objective("The well", 5, 7)
    field.event("The horn", called_by="South", chance=60, say="A horn.")
    field.event("The flood", 0, 2, to=(5, 3), turn=2, terrain="water", side="North", penalty=20)
    field.unit("Ambush", "South", 0, 5, arrives="The horn", secret=True)
    field.unit("Relief", "North", 8, 0, arrives=2)
    field.change("North foot 3", waits_for="The flood")
    return field


def test_it_is_saved_and_resumed_at_every_decision_as_if_never_interrupted(storied, tmp_path):
    whole, path = storied.start(2), tmp_path / "a.battle"
    list(islice(fight(whole, [player("random", whole.scenario.rules, 2)] * 2), 50))
    match = storied.start(2)
    for node in whole.history.line[1:]:
        game.save(match, path)
        match = game.load(path)
        assert not match.restarted
        match.answer(node.entry.answer)
    assert match.digest == whole.digest
    assert rules_agree(match.history, table_dice=False)


@pytest.mark.parametrize("players", ["random", "computer"])
def test_it_forks_at_every_decision_and_breaks_no_rule(storied, players):
    match = storied.start(3)
    rules = match.scenario.rules
    for _ in fight(match, [player(players, rules, 3)] * 2):
        assert list(rules.breaches(match.state)) == []
        if (pending := match.pending) is None:
            break
        for side in Side:
            rules.presenter.situation(match.state.view(side))
        fork = match.fork(9, pending.side)
        assert fork.pending.prompt == pending.prompt
        assert fork.state.view(pending.side).agrees_with(match.state.view(pending.side))
        fork.answer(ask(player("random", rules), fork.state, fork.pending))
    assert told(match, "plot-ground-changed")
