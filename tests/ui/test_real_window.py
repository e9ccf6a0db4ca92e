"""A smoke test in a real X window."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game.saves.library import saves
from game.saves.reading import read_save

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_a_click_in_a_real_window_gives_an_answer_that_is_autosaved(display):
    env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    command = [sys.executable, "-m", "game", "play", "foragers", "--seed", "1"]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            deadline = time.monotonic() + 90
            while not any(len(read_save(path).history.line) > 2 for path in saves()):
                assert process.poll() is None
                assert time.monotonic() < deadline
                # The button that Enter also presses, at the right end of the bottom bar.
                subprocess.run(
                    ["xdotool", "mousemove", "950", "672", "click", "1"], env=env, check=True
                )
                time.sleep(0.4)
        finally:
            # SDL takes this as a request to close the window.
            process.terminate()
        assert process.wait(30) == 0
        assert "Traceback" not in process.stderr.read()
