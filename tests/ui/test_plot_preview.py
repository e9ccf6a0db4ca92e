"""The author's view of a plot, and the computer's trial of it."""

import multiprocessing
from functools import partial

import pytest

from game.common.plot.diagram import marks
from game.engine.presentation import Arrow
from game.players.trial import Trial
from game.ui.screens import plot_panel
from game.ui.screens.map_preview import MapPreview
from tests.common.plot.field import Field, at, centre


@pytest.fixture
def field(tmp_path):
    field = Field(tmp_path, "edad_oscura")
    field.event("Horn", 1, 5, turn=2, say="A horn.")
    field.event("Help", 9, 5, after="Horn", unless="Omen", wins="South")
    field.event("Omen", 9, 1, lost="North chief", turn=5, penalty=10, side="North")
    for col in (1, 2):
        field.unit("Riders", "South", col, 10, arrives="Horn", secret=True)
    return field


def previewed(window, field):
    hands = window()
    hands.app.go(MapPreview(hands.app, field.write()))
    hands.send()
    return hands


def test_arrows_run_from_each_cause_to_its_effect(field):
    arrows = (each for each in marks(field.start().state) if isinstance(each, Arrow))
    assert {(*arrow.path, arrow.dashed) for arrow in arrows} == {
        (at(1, 5), at(1, 10), False),
        (at(1, 5), at(9, 5), False),
        (at(9, 1), at(9, 5), True),
        (at(5, 2), at(9, 1), False),
    }


def test_arrows_point_to_the_left_of_a_rampart(tmp_path):
    field, y = Field(tmp_path, "spqr"), centre(0, 6)[1] + 27
    field.line("rampart", f"100,{y} 300,{y}")
    state = field.start().state
    rows = {tuple(state.board.layout.offset(at)[1] for at in each.path) for each in marks(state)}
    assert rows == {(7, 6)}


def test_each_event_is_put_in_words(window, field):
    said = " ".join(previewed(window, field).texts)
    assert "When turn 2 has begun, it shows a card and brings on 2 × Riders." in said
    assert "it takes North 10% of the way to defeat." in said


def test_a_trial_tells_who_won_and_what_never_fired(window, field, monkeypatch):
    monkeypatch.setattr(plot_panel, "Trial", partial(Trial, battles=2))
    hands = previewed(window, field)
    preview = hands.screen
    hands.press("trial")
    hands.wait_until(lambda: preview.plot.trial.done)
    said = " ".join(hands.texts)
    assert "South × 2, in turn 2" in said and "It was decided in turn 2, by “Help”." in said
    assert (said.count("Fired in 2 of 2, in turn 2"), said.count("Never fired")) == (2, 1)
    hands.press("finish-1")
    assert hands.battle.session.saved.history.scenario.id == "map"
    hands.press("menu", "leave")
    assert hands.screen is preview


def test_saving_the_map_ends_a_trial_and_its_processes(window, field):
    before, hands = set(multiprocessing.active_children()), previewed(window, field)
    hands.press("trial")
    assert set(multiprocessing.active_children()) > before
    field.options(title="Another battle"), field.write()
    hands.send()
    assert hands.screen.plot.trial is None
    assert set(multiprocessing.active_children()) == before
