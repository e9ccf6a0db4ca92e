"""Settings and sound."""

import json
from array import array

import pygame
import pytest

from game.engine.events import Mark
from game.ui.screens.library import Library
from game.ui.settings import Settings
from game.ui.sounds import Sounds
from tests.ui.errands import begin, charge


def test_settings_and_rebound_keys_persist(window):
    hands = window((2560, 1440))
    hands.press("settings", "scale-200", "reduced_motion-True", "key-undo")
    hands.key("y")
    hands = window((2560, 1440))
    assert (hands.app.canvas.scale, hands.app.settings.reduced_motion) == (2, True)
    assert [hands.app.settings.command(key) for key in "yz"] == ["undo", "redo"]


def test_settings_typed_by_hand_are_read_kindly(window, home):
    home.mkdir()
    (home / "settings.json").write_text('{"language": " ES", "scale": "125"}', encoding="utf-8-sig")
    settings = window().app.settings
    assert (settings.language, settings.scale) == ("es", 125)


GOOD = """{
  "language": "en",
  "volume": 75,
  "keys": {
    "undo": "U",
    "Hint": " F5 "
  },
  "lessons_done": ["foragers"]
}"""


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ('"foragers"]', '"foragers"],', "Line 8 is not JSON"),
        ('" F5 "', '" F5 ",', "Line 6 is not JSON"),
        ("75,", "75", "Line 3 is not JSON"),
        ("]\n}", "]", "Line 8 is not JSON"),
        ("75,", '75, "scale": 900,', 'Line 3: "scale" cannot be 900. Write a number from 100'),
        ("75,", '75,\n"scale": true,', 'Line 4: "scale" cannot be true.'),
        ('"U",', '"U", "redo": "you",', 'Line 5: "redo" cannot have the key "you".'),
        ('"U",', '"U", "redo": "7",', 'Line 5: "redo" cannot have the key "7".'),
        ('"U",', '"U", "redo": "u",', "which an earlier line gives"),
        ('"U",', '"U", "rdeo": "j",', 'Line 5: no command is called "rdeo".'),
    ],
)
def test_a_mistake_is_told_by_its_line_and_costs_nothing_else(window, home, right, wrong, told):
    home.mkdir()
    (home / "settings.json").write_text(text := GOOD.replace(right, wrong))
    hands = window()
    keys = {"undo": "u", "hint": "f5"}
    assert hands.app.settings == Settings(
        language="en", volume=75, keys=keys, lessons_done=["foragers"]
    )
    assert hands.sees(told)
    assert (home / "settings.damaged.json").read_text() == text


@pytest.mark.parametrize("data", [b"{", b"[]", b"\xff\x00", b"[" * 9999, b"9" * 5000], ids=len)
def test_settings_past_reading_fall_back_with_a_notice_and_are_kept(window, home, data):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    hands = window()
    assert hands.app.settings == Settings()
    assert hands.sees("could not be read")
    assert (home / "settings.damaged.json").read_bytes() == data


def test_a_later_versions_settings_are_kept(window, home):
    later = {"format": 9, "music": True, "keys": {"march": "j"}}
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(later))
    window().app.change(volume=0)
    assert later.items() <= json.loads((home / "settings.json").read_text()).items()


def test_a_user_folder_that_cannot_be_used_does_not_stop_the_window(window, home):
    home.write_text("a file in its place")
    hands = window(None)
    hands.press("settings", "volume-25")
    assert hands.app.settings.volume == 25
    assert hands.sees("could not be kept")


def test_with_no_sound_device_it_plays_silently(window, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    hands = begin(window())
    charge(hands, lambda: hands.match.state.turn == 2)
    assert pygame.mixer.get_init() is None
    hands.press("menu", "leave", "replays")
    assert isinstance(hands.screen, Library)


@pytest.mark.parametrize("mark", [Mark.MOVE, Mark.SHOT, Mark.COMBAT, Mark.ROUT, Mark.DEATH])
def test_each_sound_is_short_and_quiet_and_neither_starts_nor_ends_with_a_click(mark, monkeypatch):
    played, real = [], pygame.mixer.Sound
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda **raw: played.append(real(**raw)) or played[-1]
    )
    Sounds().play([None, mark], 25)
    (sound,) = played
    samples = array("h", sound.get_raw())
    assert sound.get_length() <= 0.6
    assert sound.get_volume() == 0.25
    assert 1_000 < max(map(abs, samples)) < 2**14
    assert max(abs(samples[0]), abs(samples[-1])) < 50
