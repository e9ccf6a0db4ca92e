"""Each condition and each effect of an event."""

import pytest

from game.board import Terrain
from game.common.plot.triggers import Call
from game.common.plot.ways import ways_to_win
from game.engine.ids import Side
from game.engine.translation import Words
from game.players.player import fight, player
from tests.common.plot.field import at, idle, piece, to_question, to_turn, told

NORTH, SOUTH = Side


def cards(match):
    return told(match, "plot-told")


def charged(match):
    list(fight(match, [player("charger", match.scenario.rules)] * 2))
    return match


def test_an_event_fires_once_as_its_turn_begins(field):
    field.event("Dawn", turn=2, say="The mist lifts. { $x } <b>")
    assert cards(idle(field.start())) == [(2, "The mist lifts. { $x } <b>")]


def test_events_fire_in_the_order_of_their_ids_and_one_may_bring_about_another(field):
    field.event("Third", after="Second", say="3")
    field.event("First", turn=2, say="1")
    field.event("Second", turn=2, say="2")
    assert cards(idle(field.start())) == [(2, "1"), (2, "2"), (2, "3")]


def test_a_delay_counts_turns_from_the_earlier_event(field):
    field.event("Sparks", turn=2, say="Sparks")
    field.event("Flames", after="Sparks", delay=2, say="Flames")
    assert cards(idle(field.start())) == [(2, "Sparks"), (4, "Flames")]


def test_an_event_is_barred_by_the_one_that_it_names_in_unless(field):
    field.event("Warning", turn=2, say="Warned")
    field.event("Surprise", turn=3, unless="Warning", say="Surprised")
    assert cards(idle(field.start())) == [(2, "Warned")]


def test_an_area_takes_note_only_of_its_side_and_of_those_that_it_names(field):
    area = {"col": 0, "row": 12, "to": (11, 13)}
    field.event("Own", entered_by="South", say="South", **area)
    field.event("Foe", entered_by="North", say="North", **area)
    field.unit("Wagon 1", "South", 1, 12, arrives=3)
    field.event("Wagons", entered_by="South", only="Wagon", say="Wagons", **area)
    assert cards(idle(field.start())) == [(1, "South"), (3, "Wagons")]


def test_marching_into_an_area_fires_its_event_before_the_next_order(field):
    field.event("Trap", 0, 4, to=(11, 10), entered_by="South", say="Trap")
    match = field.start()
    area = {at(col, row) for col in range(12) for row in range(4, 11)}
    for _ in fight(match, [player("charger", match.scenario.rules)] * 2):
        entered = any(piece(match, f"South foot {n}").hex in area for n in (1, 2, 3))
        assert bool(cards(match)) == entered
        if entered:
            return
    pytest.fail("South never marched")


def test_a_loss_fires_the_events_that_wait_for_it(spqr):
    spqr.change("North", withdrawal_level=18)
    spqr.change("South", withdrawal_level=18)
    names = [f"{side} foot {n}" for side in ("North", "South") for n in (1, 2, 3)]
    for name in names:
        spqr.event(f"{name} falls", lost=name, say=name)
    for side in ("North", "South"):
        spqr.event(f"{side} bleeds", losses=33, side=side, say=side)
    match = charged(spqr.start())
    fallen = {name for name in names if not piece(match, name).in_play}
    assert fallen
    assert {words for _, words in cards(match)} >= fallen | {name[:5] for name in fallen}
    assert not {words for _, words in cards(match)} & (set(names) - fallen)


def test_a_chance_is_rolled_in_the_open_once_a_turn_until_it_comes_up(spqr):
    spqr.event("Rain", turn=2, chance=30, say="Rain")
    match = idle(spqr.start())
    rolls = told(match, "plot-chance-roll")
    assert [turn for turn, _ in rolls] == list(range(2, 2 + len(rolls)))
    for _, words in rolls:
        assert (int(words.split()[1]) <= 30) == words.endswith("it happens.")
    assert [turn for turn, words in rolls if words.endswith("it happens.")] == [
        turn for turn, _ in cards(match)
    ]


def test_a_side_is_asked_once_a_turn_whether_to_call_an_event(field):
    field.event("Signal", turn=2, called_by="South", say="Signal")
    match, asked = field.start(), []
    for answer in ("no", "no", "yes"):
        asked.append((to_question(match, Call).side, match.state.turn))
        match.answer(answer)
    assert asked == [(SOUTH, 2), (SOUTH, 3), (SOUTH, 4)]
    assert cards(idle(match)) == [(4, "Signal")]


def test_an_event_wins_the_battle(field):
    field.event("The gates open", turn=3, wins="South")
    match = field.start()
    (way,) = ways_to_win(match.state)
    assert Words()(way.words, match.state) == "South wins when turn 3 has begun."
    idle(match)
    assert (match.state.winner, match.state.turn) == (SOUTH, 3)
    verdict = Words()(match.scenario.rules.stakes.verdict(match.state), match.state)
    assert verdict == "South wins. It was decided in turn 3, by “The gates open”."


def test_penalties_add_up_to_a_defeat(field):
    field.event("Hunger", turn=2, side="North", penalty=60)
    field.event("Thirst", turn=4, side="North", penalty=40)
    match = idle(field.start())
    assert (match.state.winner, match.state.turn) == (SOUTH, 4)
    assert told(match, "plot-penalised")[0] == (2, "North is 60% nearer to defeat.")


def test_an_area_changes_its_ground_and_whoever_stood_there_gets_clear(field):
    field.event("Flood", 4, 12, to=(5, 12), turn=2, terrain="water")
    match = to_turn(field.start(), 3)
    board = match.state.board
    assert {to for to in board.cells if board.terrain(to) is Terrain.WATER} == {
        at(4, 12),
        at(5, 12),
    }
    assert match.scenario.board.terrain(at(4, 12)) is Terrain.CLEAR
    assert piece(match, "South foot 1").hex.distance(at(4, 12)) == 1
    assert piece(match, "South chief").hex == piece(match, "South foot 2").hex != at(5, 12)


def test_a_side_that_holds_out_wins_when_time_runs_out(field):
    field.change("North", holds_out=True)
    match = idle(field.start())
    assert (match.state.winner, match.state.turn) == (NORTH, 6)
