"""The commands that open the window. Their files are read first, so faults reach the terminal."""

from argparse import Namespace
from pathlib import Path

from game.engine.ids import Side
from game.engine.match import Match
from game.engine.scenario_model import Scenario
from game.errors import BadInput
from game.saves.reading import is_save, read_save
from game.saves.saved import Saved
from game.scenario.catalogue import find, load_scenario
from game.scenario.spelling import known, unknown
from game.ui import launch


def title(arguments: Namespace) -> int:
    return launch.title()


def play(arguments: Namespace) -> int:
    if is_save(path := Path(arguments.battle)):
        saved = read_save(path)
        if arguments.seed is not None or arguments.table_dice > saved.table_dice:
            raise BadInput(f"{path}: a saved battle keeps its dice. Drop --seed and --table-dice.")
    else:
        scenario = load_scenario(arguments.battle)
        saved = Saved.of(Match.start(scenario, arguments.seed, table_dice=arguments.table_dice))
    if arguments.computer:
        saved.computer = tuple({_side(saved.history.scenario, name) for name in arguments.computer})
    return launch.play(saved)


def replay(arguments: Namespace) -> int:
    return launch.replay(read_save(arguments.save))


def preview(arguments: Namespace) -> int:
    path = find(arguments.map)
    if not path.is_file():
        raise BadInput(f"{path}: there is no such file. Check the name and folder.")
    return launch.preview(path)


def _side(scenario: Scenario, typed: str) -> Side:
    sides = {scenario.sides[side].name: side for side in Side}
    if (name := known(typed, sides)) is None:
        raise BadInput(f"{scenario.id}: --computer: {unknown('side', typed, sides)}")
    return sides[name]
