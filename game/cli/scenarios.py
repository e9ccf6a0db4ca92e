"""The commands that read and make scenarios."""

from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Any

from game.cli.output import print_error, print_json, print_table, print_warnings, print_words
from game.engine.text import decimal
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.scenario.catalogue import find, folder_troubles, listings
from game.scenario.checker import check
from game.scenario.inspection import inspection
from game.scenario.packs.opening import map_of
from game.scenario.problems import Problem
from game.scenario.tiled import read_map


def list_all(arguments: Namespace) -> None:
    print_warnings(folder_troubles())
    rows: list[dict[str, Any]] = []
    for listing in listings():
        report = check(listing.path)
        if report.errors or (scenario := report.scenario) is None:
            print_error(phrase("left-out", problem=str(report.errors[0])))
            continue
        rows.append(
            {
                "id": listing.id,
                "title": scenario.title,
                "rules": scenario.rules.id,
                "path": str(listing.path),
                "sides": [side.name for side in scenario.sides],
                "turns": listing.turns,
            }
        )
    if arguments.json:
        print_json(rows)
        return
    print_table(
        ("id", "title", "rules", "sides", "turns"),
        ((r["id"], r["title"], r["rules"], _versus(*r["sides"]), r["turns"]) for r in rows),
    )


def _versus(first: str, second: str) -> str:
    return phrase("versus", first=first, second=second)


def new(arguments: Namespace) -> None:
    from game.scenario.kit import make_kit

    scenario, project = make_kit(arguments.folder, arguments.rules)
    print_words(
        phrase("kit-open", project=project, map=scenario.name), phrase("kit-preview", map=scenario)
    )


def pack(arguments: Namespace) -> None:
    from game.scenario.packs.making import make_pack

    report = make_pack(find(arguments.scenario), arguments.output)
    for warning in report.problems:
        print_error(str(warning))
    print(arguments.output)


def unpack(arguments: Namespace) -> None:
    from game.scenario.packs import installing

    print(installing.unpack(arguments.pack, arguments.folder))


def check_all(arguments: Namespace) -> int:
    problems = [problem for name in arguments.maps for problem in _problems(name)]
    errors = sum(not problem.warning for problem in problems)
    if arguments.json:
        rows = [
            {
                "severity": "warning" if problem.warning else "error",
                "file": str(problem.file),
                "layer": problem.layer,
                "object": problem.object,
                "hex": problem.hex,
                "message": problem.message,
            }
            for problem in problems
        ]
        print_json({"problems": rows})
    else:
        counts = phrase("fault-counts", errors=errors, warnings=len(problems) - errors)
        print_words(*map(str, problems), counts if problems else phrase("no-faults"))
    return int(errors > 0)


def _problems(name: str) -> list[Problem]:
    from game.ui.map.warnings import check_and_draw

    try:
        return check_and_draw(find(name)).problems
    except BadInput as error:
        return [Problem(Path(name), error.reason_in(name))]


def inspect(arguments: Namespace) -> None:
    found = inspection(read_map(map_of(find(arguments.map))))
    if arguments.json:
        print_json(found)
        return
    terrains = Counter(str(cell["terrain"] or "") for cell in found["hexes"])
    counts = [
        joined(" ", n, name or phrase("without-terrain")) for name, n in terrains.most_common()
    ]
    print_words(phrase("hex-counts", total=terrains.total(), counts=counts))
    print_table(
        ("id", "name", "class", "hex", "rotation", "properties"),
        (
            (
                each["id"],
                each["name"],
                each["class"],
                f"{each['col']},{each['row']}",
                decimal(f"{each['rotation']:g}"),
                ", ".join(f"{key}={value}" for key, value in each["properties"].items()),
            )
            for each in found["objects"]
        ),
    )
