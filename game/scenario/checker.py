"""Reads a scenario and lists every fault at once. Playing a map runs these same checks."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from game.board import Pose
from game.engine.scenario_model import Fault, Label, PiecePlacement, Scenario
from game.engine.spelling import known, unknown
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import is_file
from game.rules import RULE_SETS, rule_set
from game.scenario import house_rules
from game.scenario.armies import ArmyReader
from game.scenario.fields import shapes_of
from game.scenario.finding import is_pack
from game.scenario.ground import read_board
from game.scenario.packs.opening import opened
from game.scenario.problems import BadScenario, Problem
from game.scenario.tiled import TiledMap, read_map
from game.scenario.values import read_model, take


@dataclass
class Report:
    """`scenario` is as much as could be read. It is fit to play only if there are no errors."""

    files: list[Path]
    problems: list[Problem] = field(default_factory=list)
    scenario: Scenario | None = None
    tiled: TiledMap | None = None
    # The army and character files that it names, by where a pack keeps them.
    named: dict[str, Path] = field(default_factory=dict)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    def playable(self) -> Scenario:
        if self.errors or self.scenario is None:
            raise BadScenario(self.errors)
        return self.scenario


def check(path: Path) -> Report:
    """Of a map or a pack."""
    return _check_pack(path) if is_pack(path) else _check_map(path)


def _check_pack(pack: Path) -> Report:
    try:
        inside = opened(pack)
    except BadInput as error:
        return Report([pack], [Problem(pack, error.reason_in(pack))])
    report = _check_map(inside.map)
    problems = [
        each._replace(
            file=pack if each.file == inside.map else pack / each.file.relative_to(inside.folder),
            message=inside.outside(each.message),
        )
        for each in report.problems
    ]
    if (scenario := report.scenario) is not None:
        scenario = replace(scenario, id=pack.stem, art=scenario.art and pack.absolute())
    return Report([pack], problems, scenario, report.tiled, report.named)


def _check_map(path: Path) -> Report:
    report = Report([path, *house_rules.files_beside(path)])
    try:
        report.tiled = tiled = read_map(path)
        report.files += tiled.files
        report.scenario = _read(tiled, report)
    except BadInput as error:
        report.problems.append(Problem(path, error.reason_in(path)))
    else:
        report.problems += _warnings(tiled)
    return report


def check_scenario(scenario: Scenario) -> Report:
    """The faults of a scenario that was made in memory. Its id stands for the file."""
    offset = scenario.board.layout.offset
    hexes: dict[int | None, tuple[int, int]] = {p.id: offset(p.hex) for p in scenario.placements}
    problems = [
        Problem(Path(scenario.id), message, None, key, hexes.get(key), warning)
        for message, key, warning in _misplaced(scenario) or scenario.rules.check(scenario)
    ]
    return Report([], problems, scenario)


def id_of(path: Path) -> str:
    is_a_kits = path.stem.lower() == "scenario" and not is_pack(path)
    return path.absolute().parent.name if is_a_kits else path.stem


def _misplaced(scenario: Scenario) -> list[Fault]:
    """What reading a map rules out, and a rule set's own checks take for granted."""
    first, second = scenario.sides
    faults = [
        Fault(phrase("sides-alike", field=name))
        for name in ("name", "edge", "colour")
        if getattr(first, name) == getattr(second, name)
    ]
    seen = set()
    for each in scenario.placements:
        pose = Pose(each.hex)
        if isinstance(each, PiecePlacement):
            pose = Pose(each.hex, each.facing, each.is_wide(scenario.tables))
        on_board = all(at in scenario.board for at in (*pose.hexes, *each.area))
        if not (on_board or isinstance(each, Label)):
            faults.append(Fault(phrase("off-the-map", name=each.name), each.id))
        if each.id in seen:
            faults.append(Fault(phrase("id-repeated", name=each.name), each.id))
        seen.add(each.id)
    return faults


def _read(tiled: TiledMap, report: Report) -> Scenario | None:
    path, properties, problems = tiled.path, dict(tiled.properties), report.problems
    board, faults = read_board(tiled)
    problems += faults
    typed = take(properties, "rules")
    if (name := known(str(typed), RULE_SETS)) is None:
        missing = phrase("no-rules", names=RULE_SETS)
        problems.append(
            Problem(path, unknown("rules", str(typed), RULE_SETS) if typed else missing)
        )
        return None
    rules = rule_set(name)
    tables, faults = house_rules.read_tables(rules, path)
    armies = ArmyReader(tiled, board, rules, tables)
    report.named = armies.files.found
    report.files += report.named.values()
    shapes = shapes_of(rules.options, tables, armies.side_names)
    options, complaints, _ = read_model(rules.options, shapes, properties)
    problems += faults + [
        Problem(path, joined(": ", phrase("map-properties"), each)) for each in complaints
    ]
    scenario = Scenario(
        id_of(path),
        rules,
        board,
        options or rules.options.model_construct(),
        armies.sides,
        armies.placements,
        tables,
        path.absolute() if tiled.artwork.parts else None,
        tiled.artwork.sum,
    )
    for fault in rules.check(scenario) if options and armies.whole else ():
        if fault.placement is None:
            armies.problems.append(Problem(path, fault.message, warning=fault.warning))
        else:
            armies.blame(armies.objects[fault.placement], fault.message, fault.warning)
    # Faults of a whole army come last, since mending an object may mend them too.
    problems += sorted(armies.problems, key=lambda each: (each.object is None, each.object or 0))
    return scenario


def _warnings(tiled: TiledMap) -> list[Problem]:
    found: list[tuple[str | None, str]] = [
        (layer, phrase("image-missing", image=image))
        for image, layer in tiled.artwork.images.items()
        if not is_file(image)
    ]
    found += tiled.artwork.differences
    if tiled.grid.disputed:
        found.append((None, phrase("odd-hexes")))
    return [Problem(tiled.path, message, layer, warning=True) for layer, message in found]
