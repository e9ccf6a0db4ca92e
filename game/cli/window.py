"""The commands that open the window. Their files are read first, so faults reach the terminal."""

from argparse import Namespace
from pathlib import Path

from game.cli.output import print_warnings
from game.cli.saves import open_save
from game.engine.ids import Side
from game.engine.scenario_model import Scenario
from game.engine.spelling import known, unknown
from game.engine.strategy import Level
from game.engine.table_dice import RealDice
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import is_file
from game.saves.reading import is_save
from game.scenario.catalogue import find, folder_troubles, load_scenario
from game.ui import launch
from game.ui.screens.battle_setup import BattleSetup


def title(arguments: Namespace) -> int:
    print_warnings(folder_troubles())
    return launch.title()


def play(arguments: Namespace) -> int:
    if is_save(path := Path(arguments.battle)):
        saved = open_save(path)
        all_thrown = saved.dice_in_force is RealDice.ALL
        if arguments.seed is not None or arguments.table_dice > all_thrown:
            raise BadInput(phrase("save-keeps-dice"), path)
        computer = _sides(saved.history.scenario, arguments.computer)
        if arguments.level is not None:
            saved.levels = Level(arguments.level), Level(arguments.level)
        print_warnings(folder_troubles())
        return launch.play(saved, computer or None)
    scenario = load_scenario(arguments.battle)
    computer = _sides(scenario, arguments.computer)
    print_warnings(folder_troubles())
    setup = BattleSetup(scenario, set(computer), arguments.table_dice, seed=arguments.seed)
    setup.levels = dict.fromkeys(Side, Level(arguments.level or Level.CAPTAIN))
    return launch.brief(setup)


def replay(arguments: Namespace) -> int:
    return launch.replay(open_save(arguments.save))


def preview(arguments: Namespace) -> int:
    path = find(arguments.map)
    if not is_file(path):
        raise BadInput(phrase("no-such-file"), path)
    return launch.preview(path)


def _sides(scenario: Scenario, names: list[str] | None) -> tuple[Side, ...]:
    return tuple(sorted({_side(scenario, name) for name in names or ()}))


def _side(scenario: Scenario, typed: str) -> Side:
    sides = {scenario.sides[side].name: side for side in Side}
    if (name := known(typed, sides)) is None:
        raise BadInput(joined(": ", "--computer", unknown("side", typed, sides)), scenario.id)
    return sides[name]
