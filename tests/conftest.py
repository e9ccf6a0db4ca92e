import os

import pytest
from hypothesis import settings

from game.engine.translation import Words

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
Words.strict = True
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TRIARII_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
