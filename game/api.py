"""What `import game` offers."""

from collections.abc import Iterable
from pathlib import Path

from game.engine.decisions import IllegalAnswer
from game.engine.match import Match
from game.engine.scenario_model import Scenario
from game.engine.text import Note, Text
from game.engine.translation import Words
from game.errors import BadInput
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.saves.writing import write_save
from game.scenario.catalogue import load_scenario

__all__ = ["BadInput", "IllegalAnswer", "Match", "load", "load_scenario", "save", "say", "start"]


def start(
    scenario: Scenario | str | Path, seed: int | None = None, *, dice: Iterable[int] = ()
) -> Match:
    """Start a battle from a scenario, its id or its path. `dice` are thrown before the seed's."""
    loaded = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
    return Match.start(loaded, seed, dice=dice)


def save(battle: Match, path: str | Path) -> None:
    write_save(Saved.of(battle), Path(path))


def load(path: str | Path) -> Match:
    """Go on with a saved battle. Raises `BadInput` if the file cannot be read."""
    return read_save(Path(path)).resume()


def say(battle: Match, text: Text | Note, language: str = "en") -> str:
    """A prompt, a label or a log line in words."""
    return Words(language)(text.text() if isinstance(text, Note) else text, battle.state)
