"""The game in a real X window, under a real window manager."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from game.saves.library import saves
from game.saves.reading import read_save

NEEDS = ("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap")
pytestmark = pytest.mark.skipif(not all(map(shutil.which, NEEDS)), reason=f"needs {NEEDS}")


class Desktop:
    def __init__(self, display):
        self.env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}

    def run(self, command):
        return subprocess.run(command.split(), env=self.env, capture_output=True, text=True).stdout

    def geometry(self):
        """The left, top, width and height of the one window, or nothing."""
        return [int(each) for each in self.run("wmctrl -lG").split()[2:6]]

    def until(self, ready, meanwhile=None):
        deadline = time.monotonic() + 90
        while not ready():
            assert time.monotonic() < deadline, "it never happened"
            if meanwhile:
                self.run(meanwhile)
            time.sleep(0.2)

    @contextmanager
    def game(self, *arguments):
        command = [sys.executable, "-m", "game", *arguments]
        with subprocess.Popen(command, env=self.env, stderr=subprocess.PIPE, text=True) as process:
            try:
                self.until(self.geometry)
                yield
                self.run("wmctrl -c Triarii")
                assert process.wait(30) == 0
                assert process.stderr.read().count("Traceback") == 0
            finally:
                process.kill()


@pytest.fixture
def desktop():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x600x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}")
        with subprocess.Popen("openbox", env=desktop.env, stderr=subprocess.DEVNULL) as manager:
            try:
                desktop.until(lambda: "Openbox" in desktop.run("wmctrl -m"))
                yield desktop
            finally:
                manager.terminate()
                server.terminate()


def answers():
    return max((len(read_save(path).history.line) - 1 for path in saves()), default=0)


def test_a_battle_is_played_shrunk_to_nothing_and_reopened_where_it_was_left(desktop):
    with desktop.game("play", "foragers", "--seed", "1"):
        # At a person's pace, since a key that is hammered answers nothing.
        desktop.until(answers, meanwhile="xdotool key Return sleep 1")
        *_, width, height = desktop.geometry()
        assert width <= 1024
        assert 540 <= height < 600
        for size in ((700, 400), (1, 1), (800, 450)):
            desktop.run("wmctrl -r Triarii -e 0,90,60,{},{}".format(*size))
            desktop.until(lambda size=size: tuple(desktop.geometry()[2:]) == size)
            desktop.run("xdotool key f sleep 0.2")
        left = desktop.geometry()
        for expected in ([0, 0, 1024, 600], left):
            desktop.run("xdotool key F11")
            desktop.until(lambda expected=expected: desktop.geometry() == expected)
    with desktop.game():
        desktop.until(lambda: desktop.geometry() == left)


def test_a_click_answers_and_a_key_stored_by_its_french_letter_still_works(desktop, home):
    home.mkdir()
    settings = home / "settings.json"
    settings.write_text('{"format": 1, "keys": {"full_screen": "m", "minimap": "f11"}}')
    desktop.run("setxkbmap fr")
    with desktop.game("play", "foragers", "--seed", "1"):
        # The briefing comes first, and no battle is saved until it has begun.
        assert not list(saves())
        desktop.until(lambda: list(saves()), meanwhile="xdotool key Return sleep 1")
        # The button that Enter also presses, at the right end of the bottom bar.
        desktop.until(answers, meanwhile="xdotool mousemove 970 546 click 1")
        desktop.run("xdotool key m")
        desktop.until(lambda: desktop.geometry() == [0, 0, 1024, 600])
    # A French keyboard has its M where a US one has the semicolon.
    assert json.loads(settings.read_bytes())["keys"]["full_screen"] == ";"
