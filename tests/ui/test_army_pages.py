"""The briefing, the roster and the page after the battle, as a player uses them."""

from html import unescape

import pytest

from game.analysis.ledger import ledger_of
from game.common.objectives import Objective
from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.engine.parts import Piece
from game.engine.translation import Words
from game.saves.saved import Saved
from game.ui.export import stories
from game.ui.export.picture import overview, picture
from game.ui.export.report import report_page
from game.ui.map.camera import Camera
from game.ui.map.terrain.chunks import Ground
from game.ui.screens.briefing import Briefing
from game.ui.screens.roster import Roster
from game.ui.settings import languages
from tests.battles import finished, played, scenario
from tests.ui.test_no_dead_ends import misfits, opened


@pytest.fixture(autouse=True)
def unpainted_ground(monkeypatch):
    """Terrain takes most of the time to draw, and nothing here looks at it."""
    monkeypatch.setattr(Ground, "draw", lambda *_, **__: None)


def everything(hands):
    """The page's words, with those that are scrolled out of sight."""
    return " ".join(each.text for each in hands.app.canvas.lettered)


def listed(hands):
    rows = (spot.id for spot in hands.app.canvas.spots if spot.id.startswith("piece-"))
    return [PieceId(row.removeprefix("piece-")) for row in rows]


def watching(hands, match):
    hands.app.navigation.battle(Saved.of(match), live=False)
    hands.send()
    return hands


def test_the_briefing_gives_both_armies_and_what_beats_them(window):
    hands = window()
    hands.press("battles", "battle-bagradas")
    for words in ("Xanthippus", "Regulus", "10 × Elephants", "Rome at 115", "Carthage at 104"):
        assert words in everything(hands)
    hands.key("return")
    hands.press("menu", "briefing")
    assert isinstance(hands.screen, Briefing)
    assert hands.sees("10 × Elephants")
    assert not hands.spot("begin")


def test_the_briefing_names_hidden_units_only_to_their_player_once_the_battle_has_begun(window):
    hands, battle = window(), scenario("heron-ford")
    secret = [piece.name for piece in opening_state(battle).all(Piece) if piece.hidden]
    assert secret

    def named():
        return [name for name in secret if name in everything(hands)]

    for computer in ((), (Side.FIRST,), (Side.SECOND,)):
        hands.app.navigation.briefing(battle, computer)
        hands.send()
        assert named() == []
    for button in ("player-1-False", "player-1-True"):
        hands.press(button)
        assert named() == []
    hands.key("return")
    hands.press("menu", "briefing")
    assert named() == secret


def test_the_briefings_map_marks_each_objective():
    view, size = opening_state(scenario("millers-bell")).view(None), (600, 360)
    bare, marked = picture(view, size, labels=False), overview(view, size, Words())
    camera = Camera(view.board, bare.get_rect())
    camera.fit_sheet(smallest=2)
    places = [camera.at(each.hex) for each in view.scenario.placed(Objective)]
    assert [bare.get_at(place) != marked.get_at(place) for place in places] == [True, True]


def test_a_lesson_opens_with_its_briefing(window):
    hands = window()
    hands.press("learn", "battle-mill-lane")
    assert hands.sees("You play this side.")
    hands.key("return")
    assert hands.session.lesson is not None


def test_the_roster_sorts_and_goes_to_a_piece_by_keyboard(window):
    hands = watching(window(), finished("foragers"))
    hands.battle.controller.seek(hands.session.playback.last)
    hands.send()
    hands.key("o")
    view, counter = hands.view, hands.view.scenario.rules.presenter.counter
    assert sorted(listed(hands)) == sorted(view.pieces)

    def serving():
        pieces = (view.pieces[key] for key in listed(hands))
        return [piece for piece in pieces if piece.in_play and piece.side is Side.FIRST]

    left = [counter(view, piece.id).share_left for piece in serving()]
    assert left == sorted(left) != sorted(left, reverse=True)
    hands.press("sort-name")
    assert [piece.name for piece in serving()] == sorted(piece.name for piece in serving())
    first = listed(hands)[0]
    hands.key("tab", "return")
    assert hands.screen is hands.battle
    assert hands.chooser.selected == first


def test_the_roster_counts_hidden_pieces_and_does_not_list_them(window):
    match = played("heron-ford", players=("computer", "computer"), decisions=12)
    hidden = {piece.id for piece in match.state.all(Piece) if piece.hidden}
    hands = window()
    hands.app.navigation.battle(Saved.of(match))
    hands.send()
    hands.press("roster")
    assert isinstance(hands.screen, Roster)
    assert set(listed(hands)) == set(match.state.pieces) - hidden
    assert hands.sees(f"{len(hidden)} more are out of sight")
    page = unescape(report_page(Saved.of(match)))
    assert not [key for key in hidden if match.state.pieces[key].name in page]


def test_a_line_of_a_units_story_goes_to_its_moment(window):
    match = finished("foragers")
    ledger = ledger_of(match.history)
    career = stories.deadliest_first(ledger, Side.FIRST)[0]
    hands = watching(window(), match)
    hands.press("aftermath", "tab-units", f"story-{career.piece.id}", "moment-0")
    assert hands.screen is hands.battle
    assert hands.session.playback.depth == stories.episodes(ledger, career)[0].when.depth
    assert hands.chooser.selected == career.piece.id


def test_the_report_tells_why_and_each_units_story():
    match = finished("foragers")
    page = unescape(report_page(Saved.of(match)))
    for gauge in match.scenario.rules.presenter.situation(match.state).gauges:
        assert f"Rout points: {gauge.value} of {gauge.limit}" in page
    assert "The army breaks" in page
    assert page.count('<details class="piece"') == len(match.state.pieces)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", ["bagradas", "heron-ford", "valcarce"])
def test_the_text_fits_a_small_screen(window, language, name):
    hands, match = opened(window, (1024, 600), 100, language), finished(name)
    found = []

    def look():
        for _ in range(3):
            found.extend(misfits(hands))
            hands.key("page down")
        hands.screen.scroll.offset = 0
        hands.send()

    hands.app.navigation.briefing(match.scenario)
    hands.send()
    look()
    watching(hands, match).battle.controller.seek(len(match.history.line) - 1)
    hands.send()
    for buttons in ("roster", "back aftermath", "tab-units story-", "tab-strength", "tab-luck"):
        hands.press(*buttons.split())
        look()
    assert found == []
