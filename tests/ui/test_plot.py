"""Events, arrivals, exits and deployment, as a player meets them."""

from itertools import pairwise

import pygame
import pytest

import game
from game.engine.frozen import replace
from game.engine.ids import Side
from game.engine.presentation import Arrow, Ghost
from game.engine.translation import Words
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.terms import Verb
from game.saves.saved import Saved
from game.ui.export.picture import picture
from game.ui.export.report import report_page
from game.ui.map.camera import Camera
from game.ui.map.view import situation_of
from game.ui.screens.aftermath import Aftermath
from tests.common.plot.field import Field, at, idle, piece, to_turn

RULES = ["spqr", "asoiaf", "edad_oscura"]
FLOOD = "The sluices are open."


@pytest.fixture
def field(tmp_path):
    return Field(tmp_path, "spqr")


def show(window, match, computer=(), live=None):
    hands = window()
    hands.app.navigation.battle(Saved.of(match, computer), live)
    hands.send(wait=1000)
    return hands


def finish_until(hands, done):
    for _ in range(60):
        if done():
            return
        hands.key("space" if hands.session.curtain else "return")
        hands.send(wait=1000)
    pytest.fail("it never happened")


def at_souths_orders(match):
    return idle(match, lambda: match.pending.side is Side.SECOND and match.pending.actors())


def is_water(hands, place):
    red, _, blue, _ = hands.app.canvas.surface.get_at([round(x) for x in hands.camera.at(place)])
    return blue > red + 30


@pytest.mark.parametrize("rules", RULES)
def test_a_card_and_its_flood_come_and_go_with_the_moment_shown(window, tmp_path, rules):
    field = Field(tmp_path, rules)
    field.event("The flood", 9, 6, to=(10, 7), turn=2, terrain="water", say=FLOOD)
    hands = show(window, field.start())
    assert not hands.sees("The flood") and not is_water(hands, at(9, 7))
    finish_until(hands, lambda: hands.view.turn == 2)
    assert hands.sees("The flood") and hands.spot("tales-close") and is_water(hands, at(9, 7))

    game.save(hands.match, tmp_path / "a.battle")
    hands.app.navigation.save_file(tmp_path / "a.battle")
    hands.settle()
    assert hands.sees("The flood") and is_water(hands, at(9, 7))

    hands.press("turn-back")
    assert not hands.spot("tales-close") and not is_water(hands, at(9, 7))
    hands.press("turn-on")
    assert hands.spot("tales-close")
    hands.press("tales-close")
    assert not hands.spot("tales-close") and hands.sees(FLOOD)


def test_a_card_takes_no_answer_and_an_undo_takes_it_back(window, field):
    field.event("The well", 4, 11, entered_by="South", say="It is dry.")
    hands = show(window, match := at_souths_orders(field.start()))
    hands.select(piece(match, "South foot 1").id)
    hands.click(hands.place(at(4, 11)))
    assert hands.spot("tales-close")
    hands.key("z")
    assert not hands.spot("tales-close")
    hands.key("y")
    assert hands.spot("tales-close")
    hands.select(piece(match, "South foot 3").id)
    hands.click(hands.place(at(6, 11)))
    assert piece(hands.match, "South foot 3").hex == at(6, 11) and not hands.spot("tales-close")


def test_the_camera_goes_to_a_card_and_comes_back(window, field):
    field.event("Smoke", 0, 7, turn=2, say="A farm is burning.")
    hands = show(window, field.start())
    hands.camera.size, hands.camera.centre = 150, hands.view.board.layout.point(at(9, 7))
    finish_until(hands, lambda: hands.view.turn == 2)
    assert hands.camera.rect.collidepoint(hands.camera.at(at(0, 7)))
    hands.key("escape")
    assert hands.camera.size == 150 and hands.screen is hands.battle


def test_the_computer_waits_for_a_card_to_be_read(window, field):
    field.event("Dawn", turn=1, say="The mist lifts from the meadow, and the horns blow.")
    hands = show(window, field.start(), tuple(Side))
    hands.session.computer.advice().result()
    hands.send(wait=1000)
    assert len(hands.match.history.line) == 1
    hands.press("tales-close")
    hands.send()
    assert len(hands.match.history.line) > 1


def test_a_card_read_behind_the_curtain_is_shown_again_to_both(window, field):
    field.event("The well", 4, 11, entered_by="South", say="It is dry.")
    hands = show(window, match := at_souths_orders(field.start()))
    hands.press("own-view", "curtain")
    for name, col in (("South foot 1", 4), ("South foot 3", 6)):
        hands.select(piece(match, name).id)
        hands.click(hands.place(at(col, 11)))
    assert not hands.spot("tales-close")
    hands.press("own-view")
    assert not hands.spot("tales-close")
    hands.press("curtain")
    assert hands.spot("tales-close")


@pytest.mark.parametrize("rules", RULES)
def test_an_announced_arrival_is_marked_and_marches_on_from_the_edge(window, tmp_path, rules):
    field = Field(tmp_path, rules)
    relief = field.unit("Relief", "North", 11, 7, arrives=2)
    field.unit("Ambush", "South", 0, 7, arrives=3, secret=True)
    field.unit("Guard", "North", 9, 2, waits_for=4)
    hands = show(window, field.start())
    overlays = situation_of(hands.view).overlays
    assert [each.piece for each in overlays if isinstance(each, Ghost)] == [int(relief)]
    tags = {Words()(getattr(each, "text", ""), hands.view) for each in overlays}
    assert {"Due in turn 2", "Waiting for turn 4"} <= tags and "Due in turn 3" not in tags
    hands.move(hands.place(at(11, 7)))
    assert hands.sees("coming in turn 2: Relief") and not hands.sees("Ambush")

    finish_until(hands, lambda: hands.view.turn == 2)
    assert hands.sees("Reinforcements for North")
    start, *_, end = hands.battle.controller.map.motion.marches[int(relief)]
    assert start.point[0] > hands.camera.sheet[2] > end.point[0]


@pytest.mark.parametrize("rules", RULES)
def test_an_army_is_deployed_by_dragging_and_accepted_with_one_click(window, tmp_path, rules):
    field = Field(tmp_path, rules)
    field.add("zone", "Camp", 1, 1, to=(10, 4), side="North")
    hands = show(window, field.start())

    def place(number):
        return piece(hands.match, f"North foot {number}").hex

    def carry(start, end):
        hands.drag(hands.place(start), hands.camera.at(end))
        hands.send(wait=1000)

    carry(at(4, 2), at(6, 2))
    assert (place(1), place(3)) == (at(6, 2), at(4, 2))
    hands.key("z")
    hands.select(first := piece(hands.match, "North foot 1").id)
    hands.press(f"order/{first}/line")
    carry(at(4, 2), at(7, 4))
    assert [place(n) for n in (1, 2, 3)] == [at(7, 4), at(8, 4), at(9, 4)]
    carry(at(7, 4), at(7, 8))
    assert place(1) == at(7, 4)
    hands.press("finish")
    assert hands.view.turn == 1


@pytest.mark.parametrize("rules", RULES)
def test_in_a_secret_deployment_neither_player_sees_the_others_army(window, tmp_path, rules):
    field = Field(tmp_path, rules)
    field.options(deployment="secret")
    field.add("zone", "Camp", 1, 1, to=(10, 4), side="North")
    field.add("zone", "Ridge", 1, 10, to=(10, 13), side="South")
    hands = show(window, field.start())
    for side in Side:
        assert hands.session.curtain == (side,)
        hands.press("curtain")
        assert {each.side for each in hands.view.pieces.values()} == {side}
        assert [gauge.value for gauge in situation_of(hands.view).gauges] == [0, 0]
        assert not hands.sees("took post")
        start = at(4, (2, 12)[side])
        hands.drag(hands.place(start), hands.camera.at(start.neighbours[3]))
        hands.send(wait=1000)
        assert hands.sees("took post")
        hands.press("finish")
    hands.press("curtain")
    assert len(hands.view.pieces) == 8


def escape(field):
    field.add("exit", "The road", 4, 12, side="South", needed=1)
    field.event("The sack", turn=1, side="North", penalty=40)
    field.unit("Stragglers", "North", 0, 0, arrives=5)
    field.objective("Shrine", 9, 7)
    return field.start()


@pytest.mark.parametrize("rules", RULES)
def test_every_way_to_win_is_in_the_briefing_and_in_a_panel(window, tmp_path, rules):
    match = escape(Field(tmp_path, rules))
    hands = window()
    hands.app.navigation.briefing(match.scenario)
    hands.send()
    ways = "South wins when 1 of its units", "North goes 40% of the way", "Take and hold the"
    assert all(map(hands.sees, ways)) and hands.sees("Stragglers, in turn 5")
    hands.press("begin", "ways")
    assert all(map(hands.sees, ways)) and hands.sees("Got away 0/1")
    hands.key("escape")
    assert not hands.sees("Got away 0/1")


def test_the_verdict_shows_on_the_field_before_the_last_page_explains_it(window, field):
    hands = show(window, escape(field))
    hands.key("return")
    assert hands.sees("Victory for South") and hands.screen is hands.battle
    hands.send(wait=5000)
    assert isinstance(hands.screen, Aftermath)
    assert hands.sees("Why North lost") and hands.sees("“The road”. That is what happened.")


@pytest.mark.parametrize("rules", RULES)
def test_the_report_tells_of_cards_escapes_and_penalties(tmp_path, rules):
    field = Field(tmp_path, rules)
    field.event("Dawn", turn=1, say="Horns <blow>.")
    field.add("exit", "The road", 4, 12, side="South", penalty=10)
    field.event("The sack", turn=2, side="North", penalty=100)
    field.unit("Stragglers", "North", 0, 0, arrives=5)
    saved = Saved.of(idle(field.start()))
    page = report_page(saved)
    said = "Turn 1: Dawn", "Horns &lt;blow&gt;.", "Got away in turn 1", "Never came onto the field"
    assert all(words in page for words in (*said, "100% of its losses came from events"))
    assert report_page(saved, Words("es"))


def test_changed_ground_shows_through_the_authors_own_art(field):
    field.event("The flood", 9, 7, turn=2, terrain="water")
    art = pygame.Surface((900, 900))
    art.fill("red")
    pygame.image.save(art, field.folder / "art.png")
    layer = '<imagelayer name="Art"><image source="art.png" width="900" height="900"/></imagelayer>'
    path = field.write()
    path.write_text(path.read_text().replace("<objectgroup", f"{layer}<objectgroup"))
    state = to_turn(game.start(path), 2).state
    drawn, camera = picture(state, (600, 600)), Camera(state.board, pygame.Rect(0, 0, 600, 600))
    camera.fit_sheet()
    flooded, dry = (drawn.get_at([round(x) for x in camera.at(at(c, 7))]) for c in (9, 2))
    assert flooded.b > flooded.r and dry.r > 250 and dry.b < 5


def test_a_standing_march_is_drawn_round_a_lake(tmp_path):
    field = Field(tmp_path, "asoiaf")
    field.event("The lake", 1, 6, to=(7, 7), turn=1, terrain="water")
    state = to_turn(field.start(), 1).state
    unit = state.pieces[field.id("North foot 1")]
    state = state.with_parts([replace(unit, order=Order(Verb.MOVE, hex=at(4, 10)))])
    (arrow,) = (each for each in situation_of(state).overlays if isinstance(each, Arrow))
    assert arrow.path[-1] == at(4, 10) and all(a.distance(b) == 1 for a, b in pairwise(arrow.path))
    assert all(state.board.terrain(place) == "clear" for place in arrow.path)
