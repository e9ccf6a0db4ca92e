"""The window fits any desktop and draws at any size."""

import pygame
import pytest
from pygame import Rect

import game
from game.saves.library import saves_folder
from game.ui.app import SMALLEST
from game.ui.battle.screen import BattleScreen
from game.ui.desktop import placed
from game.ui.screens.settings import SettingsScreen
from game.ui.sdl import Borders
from game.ui.settings import languages
from tests.battles import finished
from tests.ui.errands import begin
from tests.ui.test_no_dead_ends import misfits

BORDERS = Borders(top=30, left=1, bottom=1, right=1)
MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-1280, 0, 1280, 1024)


@pytest.mark.parametrize(
    ("wanted", "desktops", "expected"),
    [
        (None, [Rect(0, 0, 1024, 600)], Rect(1, 30, 1022, 569)),
        (None, [Rect(0, 40, 1280, 680)], Rect(1, 70, 1278, 649)),
        (Rect(-1200, 99, 1100, 700), [MAIN, LEFT], Rect(-1200, 99, 1100, 700)),
        # Its monitor has been unplugged.
        (Rect(-1200, 99, 1100, 700), [MAIN], Rect(1, 99, 1100, 700)),
        (Rect(50, 50, 3000, 2000), [MAIN, LEFT], Rect(1, 30, 1918, 1009)),
        (Rect(50, 50, 1, 1), [MAIN], Rect(50, 50, 640, 360)),
    ],
)
def test_the_whole_window_opens_on_a_desktop(wanted, desktops, expected):
    assert placed(wanted, desktops, BORDERS) == expected


@pytest.mark.parametrize("stored", ["", '{"rect": [0, 0, 99999999999, 1]}'])
def test_a_damaged_note_of_its_place_is_ignored(window, home, stored):
    home.mkdir()
    (home / "window.json").write_text(stored)
    assert window(None).sees("Battles")


def test_a_battle_draws_at_any_size_even_if_a_key_comes_before_the_news(window):
    hands = begin(window())
    for size in [(1100, 600), (1, 1), (2000, 1), (3, 900), (499, 271), (1280, 720)]:
        hands.app.touch()
        hands.app.desktop.window.size = size
        hands.app.tick([pygame.Event(pygame.KEYUP, key=pygame.K_a)], hands.now)
        hands.click((0, 0))
        hands.key("f", "m")
        shown = hands.app.desktop.window.get_surface()
        assert shown.size == size
        assert shown.get_at((0, 0)) == hands.app.canvas.surface.get_at((0, 0)) != (0, 0, 0)


class Retina(pygame.Window):
    """Two pixels to each of the desktop's units."""

    @property
    def size(self):
        return tuple(length // 2 for length in super().size)


def test_a_dense_screen_is_drawn_in_its_own_pixels_and_clicked_in_its_units(window, monkeypatch):
    monkeypatch.setattr(pygame, "Window", Retina)
    hands = window((2560, 1440))
    assert (hands.app.canvas.scale, hands.app.canvas.rect.size) == (2, (1280, 720))
    hands.click(hands.spot("settings").rect.center)
    assert isinstance(hands.screen, SettingsScreen)
    hands.click(hands.spot("scale-125").rect.center)
    assert hands.app.canvas.scale == 2.5


@pytest.mark.parametrize("language", languages())
def test_every_menu_fits_the_smallest_desktop_at_full_size(window, language):
    game.save(finished("foragers"), saves_folder() / "a.battle")
    hands = window(SMALLEST)
    hands.app.change(language=language, reduced_motion=True)
    hands.send()
    canvas, found = hands.app.canvas, []
    assert canvas.scale == 1
    tour = """credits cancel learn back settings back battles battle-foragers back
        battle-millers-bell back battle-mill-lane back back replays rename-a cancel write-report-a
        cancel replay-a menu resume rules contents chapter back aftermath tab-luck"""
    for button in tour.split():
        hands.press(button)
        hands.settle()
        if not isinstance(hands.screen, BattleScreen):
            found += misfits(hands)
            found += [f"small: {each.text}" for each in canvas.lettered if 0 < each.rect.h < 14]
    assert sorted(set(found)) == []


def test_drawing_a_page_that_has_grown_shows_its_end_and_changes_nothing(window):
    hands = window((1024, 560))
    hands.press("settings")
    hands.key(*["page down"] * 4)
    offset = hands.screen.scroll.offset
    hands.resize((1024, 1000))
    assert hands.sees("Language")
    assert hands.screen.scroll.offset == offset > 0
