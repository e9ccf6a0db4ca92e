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


@pytest.mark.parametrize("text", ["{", json.dumps({"volume": 900}), "[]"])
def test_damaged_settings_fall_back_with_a_notice_and_are_kept(window, home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    hands = window()
    assert hands.app.settings == Settings()
    assert hands.sees("could not be read")
    assert (home / "settings.damaged.json").read_text() == text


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
