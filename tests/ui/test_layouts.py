"""Keyboards of other countries, the keypad, touchpads and input methods."""

import json

import pygame
import pytest

from game.saves.saved import Saved
from game.ui import sdl
from game.ui.keys import SCANCODES, Command
from game.ui.map.camera import Camera
from game.ui.map.camera_keys import CameraKeys
from game.ui.toolkit.dialog import ask_text
from game.ui.toolkit.screen import Screen
from tests.battles import played
from tests.ui.driver import key_event

US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./-="
LAYOUTS = {
    "us": US,
    "ru": "йцукенгшщзхъфывапролджэячсмитьбю.-=",
    "gr": ";ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./-=",
    "fr": "azertyuiop^$qsdfghjklmùwxcvbn,;:!)=",
    "es": "qwertyuiop`+asdfghjklñ´zxcvbnm,.-'¡",
}


@pytest.fixture
def layout(monkeypatch):
    def use(name):
        printed = dict(zip(US, LAYOUTS[name], strict=True))
        at = {scancode: printed.get(key, key) for key, scancode in SCANCODES.items()}
        monkeypatch.setattr(sdl, "character_at", lambda scancode: at.get(scancode, ""))

    return use


class Listening(Screen):
    tabs_through_buttons = False

    def __init__(self, hands):
        super().__init__(hands.app)
        self.heard = []
        self.command = self.heard.append
        hands.app.push(self)

    def draw(self, canvas):
        pass


@pytest.mark.parametrize(("name", "label"), [("ru", "Я"), ("gr", "Ζ"), ("fr", "W"), ("es", "Z")])
def test_keys_keep_their_places_and_show_the_layouts_letters(window, layout, name, label):
    layout(name)
    hands = window()
    hands.press("settings")
    assert hands.texts[hands.texts.index("Undo") - 1] == label
    screen = Listening(hands)
    hands.key("z", "q", "-", ",")
    assert screen.heard == [Command.UNDO, Command.TURN_LEFT, Command.ZOOM_OUT, Command.STEP_BACK]


@pytest.mark.parametrize(
    ("name", "key", "command"),
    [("fr", "6", Command.ZOOM_OUT), ("es", "/", Command.ZOOM_OUT), ("es", "]", Command.ZOOM_IN)],
)
def test_a_layouts_own_plus_and_minus_zoom(window, layout, name, key, command):
    layout(name)
    screen = Listening(hands := window())
    hands.key(key)
    assert screen.heard == [command]


@pytest.mark.parametrize(("name", "label"), [("es", "Ñ"), ("ru", "Ж")])
def test_any_letter_can_be_bound(window, layout, name, label):
    layout(name)
    hands = window()
    hands.press("settings", "key-hint")
    hands.key(";")
    assert label in hands.texts
    screen = Listening(hands := window())
    hands.key(";", "i")
    assert screen.heard == [Command.HINT]


def test_the_keypad_has_arrows_until_num_lock_is_on(window, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    screen = Listening(hands := window())
    hands.key("[8]", "[2]", "[4]", "[6]")
    hands.send(key_event(pygame.KEYDOWN, "[8]", pygame.KMOD_NUM))
    assert screen.heard == ["cursor_up", "cursor_down", "cursor_left", "cursor_right"]
    assert hands.app.inputs.held == {"8"}


@pytest.mark.parametrize(
    ("name", "stored", "places"),
    [
        ("us", {"undo": "u", "hint": "f5"}, {"undo": "u", "hint": "f5"}),
        ("ru", {"undo": "u", "fit": "page up"}, {"undo": "u", "fit": "page up"}),
        ("es", {"hint": "-", "zoom_out": "i"}, {"hint": "/", "zoom_out": "i"}),
        ("es", {"hint": "=", "zoom_in": "i"}, {"hint": "]", "zoom_in": "i"}),
        ("fr", {"pan_up": "z", "undo": "w"}, {"pan_up": "w", "undo": "z"}),
        # Pan up was on the W, and stays there, as the hint has taken its usual place.
        ("fr", {"hint": "z", "undo": "i"}, {"hint": "w", "undo": "i", "pan_up": "z"}),
    ],
)
def test_keys_that_the_first_format_stored_by_letter_stay_on_those_letters(
    window, layout, home, name, stored, places
):
    layout(name)
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "keys": stored}))
    for _ in ("as stored", "as written back"):
        app = window().app
        assert {command: app.settings.key(command) for command in places} == places
        assert len({app.settings.key(command) for command in Command}) == len(Command)
        app.change()


def test_text_is_taken_only_while_a_box_has_the_focus(window, monkeypatch):
    taking, typed = [], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: taking.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: taking.append(False))
    hands = window()
    ask_text(hands.app, "Name", "", "", typed.append)
    hands.send()
    assert taking == [False, True]
    hands.send(pygame.Event(pygame.TEXTEDITING, text="luoma", start=5, length=0))
    assert "luoma" in hands.texts
    # This Enter picks the word, and is the input method's.
    hands.key("return")
    hands.type("羅馬")
    hands.key("tab")
    hands.type("!")
    assert taking == [False, True, False]
    hands.key("return")
    assert typed == ["羅馬"]


def test_a_touchpad_scrolls_a_page_by_parts_of_a_notch(window):
    hands = window((1024, 560))
    hands.press("settings")
    top = hands.spot("key-undo").rect.y
    hands.move((500, 300))
    hands.wheel(-0.25)
    hands.wheel(0, right=1)
    assert hands.spot("key-undo").rect.y == top - 12


def test_a_touchpad_zooms_the_map_finely_and_pans_it_sideways(window):
    app = window().app
    camera = Camera(played("bagradas", decisions=0).state.board, app.canvas.rect)
    camera.fit_sheet()
    camera.size = 50
    keys, (x, y) = CameraKeys(app, camera), camera.centre

    def swipe(*steps):
        app.now += 1000
        for right, up in steps:
            keys.wheel(pygame.Event(pygame.MOUSEWHEEL, precise_x=right, precise_y=up))

    swipe((0.5, 0.1), (0, -0.6))
    assert camera.size == 50
    assert camera.centre == pytest.approx((x + 24 / 50, y + 24 / 50))
    swipe(*[(0.01, 0.02)] * 50)
    assert camera.size == 60


def test_a_touchpad_scrolls_the_log(window):
    hands = window()
    hands.app.navigation.battle(Saved.of(played("foragers", decisions=40)))
    hands.settle()
    latest = hands.texts
    hands.move(hands.spot("chronicle").rect.topleft)
    for _ in range(8):
        hands.wheel(0.3)
    assert hands.texts != latest
    hands.wheel(-2.4)
    assert hands.texts == latest
