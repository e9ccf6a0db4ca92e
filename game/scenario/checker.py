"""Reads a scenario and lists every fault at once. Playing a map runs these same checks."""

from dataclasses import dataclass, field
from pathlib import Path

from game.engine.scenario_model import Scenario
from game.errors import BadInput
from game.rules import RULE_SETS, rule_set
from game.scenario import house_rules
from game.scenario.armies import Muster
from game.scenario.fields import shapes_of
from game.scenario.ground import read_board
from game.scenario.problems import BadScenario, Problem
from game.scenario.spelling import known, unknown
from game.scenario.tiled import TiledMap, read_map
from game.scenario.values import read_model, take


@dataclass
class Report:
    """`scenario` is as much as could be read. It is fit to play only if there are no errors."""

    files: list[Path]
    problems: list[Problem] = field(default_factory=list)
    scenario: Scenario | None = None

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    def playable(self) -> Scenario:
        if self.errors or self.scenario is None:
            raise BadScenario(self.errors)
        return self.scenario


def check(path: Path) -> Report:
    report = Report([path, house_rules.file_beside(path)])
    try:
        tiled = read_map(path)
    except BadInput as error:
        report.problems.append(Problem(path, str(error).removeprefix(f"{path}: ")))
        return report
    report.files += tiled.files
    report.scenario = _read(tiled, report.problems)
    report.problems += _warnings(tiled)
    return report


def id_of(path: Path) -> str:
    return path.absolute().parent.name if path.stem == "scenario" else path.stem


def _read(tiled: TiledMap, problems: list[Problem]) -> Scenario | None:
    path, properties = tiled.path, dict(tiled.properties)
    board, faults = read_board(tiled)
    problems += faults
    typed = take(properties, "rules")
    if (name := known(str(typed), RULE_SETS)) is None:
        missing = f'the map has no "rules" property. Set it to one of: {", ".join(RULE_SETS)}.'
        problems.append(
            Problem(path, unknown("rules", str(typed), RULE_SETS) if typed else missing)
        )
        return None
    rules = rule_set(name)
    tables, faults = house_rules.read_tables(rules, path)
    muster = Muster(tiled, board, rules, tables)
    shapes = shapes_of(rules.options, tables, muster.side_names)
    options, complaints = read_model(rules.options, shapes, properties)
    problems += faults + [Problem(path, f"map properties: {each}") for each in complaints]
    scenario = Scenario(
        id_of(path),
        rules,
        board,
        options or rules.options.model_construct(),
        muster.sides,
        muster.placements,
        tables,
        path.absolute() if tiled.art else None,
    )
    for fault in rules.check(scenario) if options and muster.whole else ():
        if fault.placement is None:
            muster.problems.append(Problem(path, fault.message, warning=fault.warning))
        else:
            muster.blame(muster.objects[fault.placement], fault.message, fault.warning)
    # Faults of a whole army come last, since mending an object may mend them too.
    problems += sorted(muster.problems, key=lambda each: (each.object is None, each.object or 0))
    return scenario


def _warnings(tiled: TiledMap) -> list[Problem]:
    messages = [
        f"the image {image} is missing, so painted terrain is shown in its place."
        for image in dict.fromkeys(sprite.image.path for sprite in tiled.art)
        if not image.is_file()
    ]
    if tiled.grid.disputed:
        messages.append(
            "its tile size and hex side length are both odd, and versions of Tiled place such "
            "hexes differently. Make one of them even."
        )
    return [Problem(tiled.path, message, warning=True) for message in messages]
