"""Pieces that come on late, and pieces that wait."""

from game.common import forces
from game.common.forces import Status
from game.common.plot.triggers import Call
from game.engine.ids import Side
from game.players.player import fight, player
from tests.common.plot.field import at, idle, piece, to_question, to_turn, told

NORTH, SOUTH = Side


def test_a_piece_comes_on_in_its_turn_where_the_author_put_it(field):
    key = field.unit("Relief", "South", 1, 13, arrives=3)
    match = to_turn(field.start(), 2)
    assert not piece(match, "Relief").in_play
    assert forces.roster(match.state.view(NORTH), SOUTH)[key] is Status.WAITING
    assert forces.share_lost(match.state, SOUTH) == 0
    idle(match)
    assert told(match, "plot-arrived") == [(3, "Relief came onto the field at 1,13.")]


def test_one_put_on_another_piece_comes_on_beside_it(field):
    field.unit("Relief", "South", 4, 12, arrives=2)
    match = to_turn(field.start(), 3)
    assert piece(match, "Relief").hex.distance(at(4, 12)) == 1
    assert piece(match, "South foot 1").hex == at(4, 12)


def test_it_keeps_out_of_the_enemys_zones_of_control(field):
    field.unit("Raiders", "South", 5, 3, arrives=2)
    match = field.start()
    idle(match, lambda: piece(match, "Raiders").in_play)
    held = match.scenario.rules.presenter.zones(match.state, NORTH)
    assert at(5, 3) in held
    assert piece(match, "Raiders").hex not in held
    assert piece(match, "Raiders").hex.distance(at(5, 3)) == 1


def test_the_enemy_knows_nothing_of_a_secret_arrival_until_it_comes(field):
    key = field.unit("Ambush", "South", 0, 5, arrives=3, secret=True)
    match = to_turn(field.start(), 2)
    view = match.state.view(NORTH)
    assert key not in view.pieces and key not in forces.roster(view, SOUTH)
    assert Status.HIDDEN not in forces.roster(view, SOUTH).values()
    assert key in match.state.view(SOUTH).pieces
    assert key not in match.fork(5, NORTH).state.pieces
    assert to_turn(match, 4).state.view(NORTH).pieces[key].in_play


def test_an_event_brings_on_the_pieces_that_name_it_or_pick_it(field):
    horn = field.event("The horn", turn=2)
    field.unit("Named", "South", 1, 13, arrives="the  HORN")
    field.unit("Picked", "South", 2, 13, arrives_event=horn)
    assert [turn for turn, _ in told(idle(field.start()), "plot-arrived")] == [2, 2]


def test_calling_on_a_secret_arrival_is_asked_in_private(field):
    field.event("Spring the trap", called_by="South")
    field.unit("Ambush", "South", 0, 5, arrives="Spring the trap", secret=True)
    call = to_question(field.start(), Call)
    assert (call.side, call.private) == (SOUTH, True)


def test_a_piece_that_waits_stands_still_until_its_turn(field):
    field.change("South foot 1", waits_for=3)
    field.change("North foot 1", waits_for=9)
    field.change("North foot 2", waits_for=9)
    field.change("North foot 3", waits_for=9)
    match = field.start()
    for _ in fight(match, [player("random", match.scenario.rules, 1)] * 2):
        if match.state.turn == 3:
            break
        assert piece(match, "South foot 1").hex == at(4, 12)
    assert told(idle(match), "engine-released")[0] == (3, "South foot 1 now takes orders.")


def test_an_attack_releases_a_piece_that_waits(field):
    for number in (1, 2, 3):
        field.change(f"North foot {number}", waits_for=99)
    match = field.start()
    for _ in fight(match, [player("charger", match.scenario.rules)] * 2):
        if not all(piece(match, f"North foot {number}").waits for number in (1, 2, 3)):
            break
    assert "North foot" in told(match, "engine-released")[0][1]
